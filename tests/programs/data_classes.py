from dataclasses import FrozenInstanceError, asdict, dataclass, field, replace


@dataclass(frozen=True, order=True)
class Item:
    weight: int
    name: str = "stone"


@dataclass
class Hero:
    name: str
    bag: list[Item] = field(default_factory=list)

    def __post_init__(self):
        self.name = self.name.title()


hero = Hero("ola")
hero.bag += [Item(5, "sword"), Item(1)]
hero.bag.sort()
print(hero, asdict(hero), replace(hero.bag[0], weight=2), Item(1) == Item(1))
try:
    hero.bag[0].weight = 9
except FrozenInstanceError as error:
    print(error)
