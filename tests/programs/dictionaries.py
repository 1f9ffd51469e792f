stock = {"apple": 3, "pear": 0}
names = stock.keys()
stock["plum"] = stock.get("plum", 0) + 2
stock["apple"] -= 1
del stock["pear"]
stock.update(fig=1, pear=4)
stock |= {"kiwi": 6}
last = stock.popitem()
stock["apple"] = stock.pop("apple")
groups = {}
for name, count in stock.items():
    groups.setdefault(count, []).append(name)
print(list(names), last, groups, dict.fromkeys("ab", 0), {**stock, "fig": 9})
