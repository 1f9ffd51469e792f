class Creature:
    sound = "..."

    def __init__(self, name):
        self.name = name

    def moves(self):
        return ["walk"]


class Flyer(Creature):
    def moves(self):
        return super().moves() + ["fly"]


class Swimmer(Creature):
    def moves(self):
        return super().moves() + ["swim"]


class Duck(Flyer, Swimmer):
    sound = "quack"

    def __init__(self):
        super().__init__("duck")


for creature in [Creature("orc"), Duck()]:
    print(creature.name, creature.sound, creature.moves(), isinstance(creature, Flyer))
print([kind.__name__ for kind in Duck.__mro__], Duck, type(creature))
