trail = []

trail.append("red")
trail.append("green")
trail.append("blue")
print("On top:", trail[-1])

lifted = trail.pop()
print("Lifted", lifted)
trail.append("gold")

while len(trail) > 0:
    print("Down goes", trail.pop())
