"""Which keys are down."""

from pgzero.constants import keys


class Keyboard:
    """`keyboard.left` and `keyboard[keys.LEFT]` are true while that key is down."""

    _pressed: set[int] = set()

    def __getattr__(self, name: str) -> bool:
        own = "RETURN" if name.upper() == "ENTER" else name.upper()
        key = keys.__members__.get(own) or keys.__members__.get(own.removeprefix("K_"))
        if key is None:
            raise AttributeError(f'The key "{name}" does not exist')
        return key in self._pressed

    def __getitem__(self, key: int | str) -> bool:
        return bool(getattr(self, key)) if isinstance(key, str) else key in self._pressed

    def __dir__(self) -> list[str]:
        return [name.lower() for name in keys.__members__]


keyboard = Keyboard()
