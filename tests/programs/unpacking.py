first, *middle, last = range(5)
(a, b), c = "xy", 3
a, b = b, a
x = y = []
x.append(1)
single = (1,)
for i, (name, age) in enumerate(zip(["Ola", "Jan"], [14, 15]), start=1):
    print(i, name, age)
del c
print(first, middle, last, a, b, y, single, [*middle, *"ab"])
