frog = 0
frog = frog + 2
frog = frog * 3
frog = frog - 5
frog = frog + 8
print("The frog is on", frog)
