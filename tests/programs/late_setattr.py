class Animal:
    pass


class Cat(Animal):
    pass


class Careful:
    def __delattr__(self, name):
        print("keeping", name)


def rename(thing, times):
    for number in range(times):
        thing.name = number


def announce(thing, name, value):
    print("storing", name, value)
    object.__setattr__(thing, name, value)


cat = Cat()
rename(cat, 500)
Animal.__setattr__ = announce
rename(cat, 2)
del Animal.__setattr__
rename(cat, 500)
Animal.name = property(lambda thing: "Tom", lambda thing, value: print("refusing", value))
rename(cat, 2)
print(cat.name, vars(cat))

careful = Careful()
rename(careful, 500)
del careful.name
print(careful.name)
