from typing import Generic, NamedTuple, Optional, TypeVar

T = TypeVar("T")


class Move(NamedTuple):
    cell: int
    mark: str = "X"


class Stack(Generic[T]):
    def __init__(self) -> None:
        self.items: list[T] = []

    def top(self) -> Optional[T]:  # noqa: UP045
        return self.items[-1] if self.items else None


def total(numbers: list[int], start: int = 0) -> int:
    result: int
    result = sum(numbers, start)
    return result


moves: Stack[Move] = Stack()
limit: int | None = 9
moves.items.append(Move(4))
print(moves.top(), total([1, 2]), total.__annotations__, limit)
