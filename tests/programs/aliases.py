a = [1, 2]
b = a
c = a[:]
holder = {"list": a, "pair": (a, c)}
b.append(3)
a += [4]
a = a + [5]
c *= 2
holder["pair"][1].clear()
print(a, b, c, holder, a is b, holder["list"] is b)
