return n + rest
if n == 0:
rest = add_up(n - 1)
def add_up(n):
return 0
