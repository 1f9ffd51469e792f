"""Cutting text up, and putting it together."""

NAMES = "join split splitTokens trim"


def split(text: str, separator: str) -> list[str]:
    return text.split(separator)


def splitTokens(text: str, separators: str = " \t\n\r\f") -> list[str]:
    for separator in separators[1:]:
        text = text.replace(separator, separators[0])
    return [piece for piece in text.split(separators[0]) if piece]


def join(pieces: list[str], separator: str) -> str:
    return separator.join(pieces)


def trim(text: str | list[str]) -> str | list[str]:
    return text.strip() if isinstance(text, str) else [piece.strip() for piece in text]
