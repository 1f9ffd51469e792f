class Whole:
    def __set__(self, owner, value):
        owner.__dict__["x"] = int(value)


class Point:
    x = Whole()


point = Point()
total = 0
for turn in range(300):
    point.x = turn + 0.5
    total += point.x
print(total)
