"""What all the drawing libraries need: files, fonts, keys, and frames that nobody has counted."""

import _disk

SHIFTED = dict(zip('~!@#$%^&*()_+{}|:"<>?', "`1234567890-=[]\\;',./", strict=True))
MOST_UNCOUNTED_FRAMES = 10_000


def contents(name: str) -> bytes:
    return _disk.contents(_disk.inside(name))


def face(family: str, is_bold: bool = False, is_italic: bool = False) -> str:
    """The nearest of Playtrace's own fonts, which look the same on every computer."""
    family = family.lower()
    if any(sign in family for sign in ("mono", "courier", "consol", "menlo", "fixed", "monaco", "terminal")):
        return "mono"
    if is_bold or any(sign in family for sign in ("bold", "black", "impact")):
        return "bold"
    return "italic" if is_italic or "italic" in family else "regular"


def unshifted(key: str) -> str:
    """The key that a character is on, as on an American keyboard."""
    return SHIFTED.get(key, key.lower()) if len(key) == 1 else key


class Uncounted:
    """Without a window or a number of frames, a game that never ends must not run unseen for ever."""

    frames = 0

    @classmethod
    def add(cls) -> None:
        cls.frames += 1
        if cls.frames > MOST_UNCOUNTED_FRAMES:
            raise SystemExit(
                f"This is still going after {cls.frames - 1} frames: say how long to run it with --frames N"
            )
