# ruff: noqa: UP031, UP032
items = [("apple", 3, 0.5), ("melon", 12, 2.25)]
for item, count, price in items:
    print("%-8s %3d %6.2f" % (item, count, price))
    print("{0:<8}{1:>4} {total:.2f}".format(item, count, total=count * price))
print("%(who)s has %(n)d%%" % {"who": "Jan", "n": 40})
print(format(1234.5, ",.2f"), "{!r} {}".format("a", None))
