from enum import Enum, Flag, IntEnum, auto


class Light(Enum):
    RED = auto()
    GREEN = auto()

    def other(self):
        return Light.GREEN if self is Light.RED else Light.RED


class Door(Flag):
    OPEN = 1
    LOCKED = 2


Rank = IntEnum("Rank", "JACK QUEEN KING")
for light in Light:
    print(light, repr(light), light.name, light.value, light.other())
print(Light(2), Light["RED"], Rank.KING > Rank.JACK, Rank.KING + 1, Door.OPEN | Door.LOCKED)
