class Bag:
    """Prints on each use, so one use too many shows in the output."""

    def __init__(self):
        self.items = {}

    def __getitem__(self, key):
        print("get", key)
        return self.items.get(key, 0)

    def __setitem__(self, key, value):
        print("set", key, value)
        self.items[key] = value

    def __bool__(self):
        print("bool")
        return bool(self.items)

    def __contains__(self, key):
        print("contains", key)
        return key in self.items

    def __getattr__(self, name):
        print("getattr", name)
        return name

    def __repr__(self):
        print("repr")
        return "Bag()"


bag = Bag()
if not bag:
    bag["gold"] += 5
if bag and "gold" in bag:
    print(bag.colour)
while bag or False:
    bag.items.clear()
print([bag])
