"""Annotations stay as text."""

from __future__ import annotations


class Room:
    north: Room | None = None

    def link(self, other: Room) -> list[Room]:
        self.north = other
        return [self, other]


print(len(Room().link(Room())), Room.__annotations__, Room.link.__annotations__, __doc__)
