"""Things with an `image` and a `rect`, in groups."""

import math

from pygame.mask import from_surface

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterable, Iterator
    from typing import Any

    from pygame.rect import Rect
    from pygame.surface import Surface

    type Test = Callable[[Any, Any], object]


def _flat(given: Iterable[Any], kind: type) -> Iterator[Any]:
    for one in given:
        yield from [one] if isinstance(one, kind) or not hasattr(one, "__iter__") else _flat(list(one), kind)


class Sprite:
    """Something in a game that can be in groups."""

    __shown__ = True

    def __init__(self, *groups: Any) -> None:
        self.__groups__: list[Group] = []
        Sprite.add(self, *groups)

    def add(self, *groups: Any) -> None:
        for group in _flat(groups, Group):
            group.add(self)

    def remove(self, *groups: Any) -> None:
        for group in _flat(groups, Group):
            group.remove(self)

    def kill(self) -> None:
        Sprite.remove(self, self.__groups__)

    def groups(self) -> list[Group]:
        return list(self.__groups__)

    def alive(self) -> bool:
        return bool(self.__groups__)

    def update(self, *args: Any, **kwargs: Any) -> None:
        pass

    @property
    def layer(self) -> Any:
        return getattr(self, "_layer")

    @layer.setter
    def layer(self, value: object) -> None:
        self._layer = value

    def __repr__(self) -> str:
        return f"<{type(self).__name__} Sprite(in {len(self.__groups__)} groups)>"


class DirtySprite(Sprite):
    dirty, visible, blendmode, source_rect = 1, 1, 0, None


class Group:
    """Sprites that are updated, drawn and tested together, in the order in which they joined."""

    __shown__ = True

    def __init__(self, *sprites: Any) -> None:
        self.members: list[Any] = []
        # Where each was last drawn.
        self.__areas__: dict[int, Rect | None] = {}
        self.__vacated__: list[Rect] = []
        self.add(*sprites)

    def add_internal(self, sprite: Any) -> None:
        self.members.append(sprite)

    def add(self, *sprites: Any) -> None:
        for sprite in _flat(sprites, Sprite):
            if not hasattr(sprite, "__groups__"):
                raise TypeError(
                    f"a group takes a Sprite whose __init__ has called super().__init__(), not {sprite!r:.60}"
                )
            if id(sprite) not in self.__areas__:
                self.add_internal(sprite)
                self.__areas__[id(sprite)] = None
                sprite.__groups__.append(self)

    def remove(self, *sprites: Any) -> None:
        for sprite in _flat(sprites, Sprite):
            if id(sprite) in self.__areas__:
                del self.members[list(map(id, self.members)).index(id(sprite))]
                self.__vacated__ = [*self.__vacated__[-1000:], *filter(None, [self.__areas__.pop(id(sprite))])]
                sprite.__groups__.remove(self)

    def sprites(self) -> list[Any]:
        return list(self.members)

    def has(self, *sprites: Any) -> bool:
        return bool(sprites) and all(id(sprite) in self.__areas__ for sprite in _flat(sprites, Sprite))

    __contains__ = has

    def copy(self) -> Group:
        return type(self)(self.sprites())

    def empty(self) -> None:
        self.remove(self.sprites())

    def update(self, *args: Any, **kwargs: Any) -> None:
        for sprite in self.sprites():
            sprite.update(*args, **kwargs)

    def draw(self, surface: Surface, bgsurf: object = None, special_flags: int = 0) -> list[Rect]:
        areas = []
        for sprite in self.sprites():
            if not isinstance(sprite, DirtySprite) or sprite.visible:
                areas.append(surface.blit(sprite.image, sprite.rect, None, special_flags))
                self.__areas__[id(sprite)] = areas[-1]
        self.__vacated__ = []
        return areas

    def clear(self, surface: Surface, bgd: Any) -> None:
        for area in (*self.__vacated__, *filter(None, self.__areas__.values())):
            if callable(bgd):
                bgd(surface, area)
            else:
                surface.blit(bgd, area, area)

    def __iter__(self) -> Iterator[Any]:
        return iter(self.sprites())

    def __len__(self) -> int:
        return len(self.members)

    def __repr__(self) -> str:
        return f"<{type(self).__name__}({len(self)} sprites)>"


AbstractGroup = RenderPlain = RenderClear = RenderUpdates = OrderedUpdates = Group


class GroupSingle(Group):
    """It holds only the sprite that joined last."""

    def __init__(self, sprite: Any = None) -> None:
        super().__init__([] if sprite is None else sprite)

    def add_internal(self, sprite: Any) -> None:
        self.empty()
        self.members.append(sprite)

    sprite = property(lambda group: next(iter(group.members), None), lambda group, new: group.add(new))


class LayeredUpdates(Group):
    """Its sprites are drawn layer by layer, the lowest first."""

    def __init__(self, *sprites: Any, default_layer: int = 0, layer: int | None = None) -> None:
        self.__default__ = default_layer
        super().__init__()
        self.add(*sprites, layer=layer)

    def add(self, *sprites: Any, layer: int | None = None) -> None:
        for sprite in _flat(sprites, Sprite):
            if sprite not in self:
                sprite._layer = getattr(sprite, "_layer", self.__default__) if layer is None else layer
                super().add(sprite)

    def add_internal(self, sprite: Any) -> None:
        self.members.insert(sum(other._layer <= sprite._layer for other in self.members), sprite)

    def change_layer(self, sprite: Any, new_layer: int) -> None:
        self.remove(sprite)
        self.add(sprite, layer=new_layer)

    def get_layer_of_sprite(self, sprite: Any) -> Any:
        return sprite._layer

    def layers(self) -> list[int]:
        return sorted({sprite._layer for sprite in self.members})

    def get_top_layer(self) -> int:
        return self.layers()[-1]

    def get_bottom_layer(self) -> int:
        return self.layers()[0]

    def move_to_front(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_top_layer())

    def move_to_back(self, sprite: Any) -> None:
        self.change_layer(sprite, self.get_bottom_layer() - 1)

    def get_sprite(self, idx: int) -> Any:
        return self.members[idx]

    def get_top_sprite(self) -> Any:
        return self.members[-1]

    def get_sprites_at(self, pos: Any) -> list[Any]:
        return [sprite for sprite in self.members if sprite.rect.collidepoint(pos)]

    def get_sprites_from_layer(self, layer: int) -> list[Any]:
        return [sprite for sprite in self.members if sprite._layer == layer]


def collide_rect(left: Any, right: Any) -> bool:
    return bool(left.rect.colliderect(right.rect))


def collide_rect_ratio(ratio: float) -> Test:
    def scaled(rect: Any) -> Any:
        return rect.inflate(rect.w * ratio - rect.w, rect.h * ratio - rect.h)

    return lambda left, right: scaled(left.rect).colliderect(scaled(right.rect))


def collide_circle_ratio(ratio: float) -> Test:
    def radius(sprite: Any) -> Any:
        return sprite.radius if hasattr(sprite, "radius") else math.hypot(*sprite.rect.size) / 2

    return lambda left, right: math.dist(left.rect.center, right.rect.center) <= (radius(left) + radius(right)) * ratio


def collide_circle(left: Any, right: Any) -> bool:
    return bool(collide_circle_ratio(1)(left, right))


def collide_mask(left: Any, right: Any) -> Any:
    own, other = (sprite.mask if hasattr(sprite, "mask") else from_surface(sprite.image) for sprite in (left, right))
    return own.overlap(other, (right.rect[0] - left.rect[0], right.rect[1] - left.rect[1]))


def spritecollide(sprite: Any, group: Iterable[Any], dokill: bool, collided: Test | None = None) -> list[Any]:
    """The sprites of a group that one touches. With `dokill` they leave all their groups."""
    hit = [other for other in list(group) if (collided or collide_rect)(sprite, other)]
    for other in hit if dokill else ():
        other.kill()
    return hit


def spritecollideany(sprite: Any, group: Iterable[Any], collided: Test | None = None) -> Any:
    """The first sprite of a group that one touches, or `None`."""
    return next((other for other in group if (collided or collide_rect)(sprite, other)), None)


def groupcollide(
    groupa: Iterable[Any], groupb: Iterable[Any], dokilla: bool, dokillb: bool, collided: Test | None = None
) -> dict[Any, list[Any]]:
    """For each sprite of one group that touches some of another, those that it touches."""
    hits = {}
    for sprite in list(groupa):
        if hit := spritecollide(sprite, groupb, dokillb, collided):
            hits[sprite] = hit
            if dokilla:
                sprite.kill()
    return hits
