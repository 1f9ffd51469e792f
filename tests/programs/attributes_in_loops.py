"""The interpreter remembers where a line found an attribute, so each line here runs often before things change."""

import functools


def often(read):
    return {repr(read()) for _ in range(10)}


class Pet:
    legs = 4

    def __init__(self):
        self.name = "Rex"

    def speak(self):
        return "hello"

    @property
    def title(self):
        return self.name.upper()

    @property
    def letters(self):
        yield from self.name

    @functools.cached_property
    def length(self):
        return len(self.name)

    @classmethod
    def kind(cls):
        return cls.__name__

    @staticmethod
    def planet():
        return "Earth"


class Dog(Pet):
    pass


class Bird(Pet):
    legs = 2


pet = Dog()
DESCRIBE = """
def describe():
    try:
        return pet.legs, pet.name, pet.speak(), pet.title, list(pet.letters), pet.length, pet.kind(), pet.planet()
    except AttributeError as error:
        return str(error), error.name
"""


def new_describe():
    exec(DESCRIBE, globals())
    return globals()["describe"]


first_describe = new_describe()

for change in [
    "pass",
    "Pet.legs = 5",
    "Dog.legs = 6",
    "pet.legs = 3",
    "del pet.legs",
    "del Dog.legs",
    "Dog.speak = lambda self: 'woof'",
    "pet.speak = lambda: 'grr'",
    "vars(pet).pop('speak')",
    "pet.__dict__ = {'name': 'Fido'}",
    "vars(pet)['title'] = 'hidden by the property'",
    "Pet.name = property(lambda self: 'Spot')",
    "del Pet.name",
    "pet.__class__ = Bird",
    "del pet.name",
    "Pet.__getattr__ = lambda self, name: name",
    "del Pet.__getattr__",
    "pet.name = 'Polly'",
    "Pet.__getattribute__ = lambda self, name: 0 if name == 'legs' else object.__getattribute__(self, name)",
    "del Pet.__getattribute__",
]:
    exec(change)
    print(change, often(first_describe) | often(new_describe()))


class Point:
    __slots__ = ("x", "y")


class Place(Point):
    __slots__ = ("height",)


place = Place()
place.x, place.height = 1, 2
print(often(lambda: (place.x, place.height, hasattr(place, "y"))))


class Scores(dict):
    pass


class Whole(int):
    pass


for table, kind in [({}, int), (Scores(), Whole)]:
    print(often(lambda: (table.fromkeys("ab"), type(table.fromkeys("")).__name__, kind(3).from_bytes(b"a"))))
print(often(lambda: ((1.5).fromhex("0x10"), b"".fromhex("61"), bytearray().fromhex("61"))))


class doubled(property):
    def __get__(self, owner, kind=None):
        return 2 * super().__get__(owner, kind)


Pet.title = doubled(lambda self: self.name)
print(often(first_describe) | often(new_describe()))


class Square:
    @doubled
    def side(self):
        return 21


print(often(lambda: Square().side))
