"""Changes attributes a little in every frame."""

import builtins
import math

from pgzero.clock import clock

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    type Tween = Callable[[float], float]


def backwards(tween: Tween) -> Tween:
    return lambda share: 1 - tween(1 - share)


def at_both_ends(start: Tween) -> Tween:
    return lambda share: start(share * 2) / 2 if share < 0.5 else 1 - start(2 - share * 2) / 2


def wobble(period: float) -> Tween:
    return lambda share: 2 ** (10 * (share - 1)) * math.cos((share - 1) * math.tau / period)


def bounce(share: float) -> float:
    """A fall, and then three hops that are each a quarter as high as the one before."""
    time = share * 2.75
    middle, height = (
        (0, 1) if time < 1 else (1.5, 1 / 4) if time < 2 else (2.25, 1 / 16) if time < 2.5 else (2.625, 1 / 64)
    )
    return (time - middle) ** 2 + 1 - height


TWEEN_FUNCTIONS: dict[str, Tween] = {
    "linear": lambda share: share,
    "accelerate": lambda share: share * share,
    "decelerate": backwards(lambda share: share * share),
    "accel_decel": at_both_ends(lambda share: share * share),
    "in_elastic": wobble(0.3),
    "out_elastic": backwards(wobble(0.3)),
    "in_out_elastic": at_both_ends(wobble(0.45)),
    "bounce_end": bounce,
    "bounce_start": backwards(bounce),
    "bounce_start_end": at_both_ends(backwards(bounce)),
}
for _name, _other in {"start": "in", "end": "out", "both": "in_out"}.items():
    TWEEN_FUNCTIONS[f"{_name}_elastic"] = TWEEN_FUNCTIONS[f"{_other}_elastic"]


def between(start: Any, end: Any, share: float) -> Any:
    if isinstance(start, tuple | list):
        return type(start)(between(one, other, share) for one, other in zip(start, end, strict=False))
    return start + (end - start) * share


class Animation:
    """An animation that has begun."""

    animations: list[Animation] = []

    def __init__(
        self, object: Any, tween: str = "linear", duration: float = 1, on_finished: Any = None, **targets: Any
    ) -> None:
        if tween not in TWEEN_FUNCTIONS:
            raise KeyError(f"No tween called {tween!r} found")
        for name in targets:
            if not hasattr(object, name):
                raise ValueError(f"object {object!r} has no attribute {name} to animate")
        self.object, self.function, self.duration, self.on_finished = (
            object,
            TWEEN_FUNCTIONS[tween],
            duration,
            on_finished,
        )
        self.targets, self.initial = targets, {name: getattr(object, name) for name in targets}
        self.t, self.running = 0.0, True
        # The newest animation of an attribute takes it over.
        for other in [other for other in self.animations if other.object is object and other.targets.keys() & targets]:
            other.targets = {name: value for name, value in other.targets.items() if name not in targets}
            if not other.targets:
                other.stop()
        self.animations.append(self)
        clock.each_tick(self.update)

    def update(self, dt: float) -> None:
        if not self.running:
            return
        self.t += dt
        if self.t < self.duration - 1e-9:
            for name, target in self.targets.items():
                setattr(self.object, name, between(self.initial[name], target, self.function(self.t / self.duration)))
            return
        self.stop(complete=True)
        if self.on_finished:
            self.on_finished()

    def stop(self, complete: bool = False) -> None:
        """Stops it, where it is or at its end."""
        if self.running:
            self.running = False
            clock.unschedule(self.update)
            self.animations.remove(self)
            for name, target in self.targets.items() if complete else ():
                setattr(self.object, name, target)


def animate(
    object: builtins.object, tween: str = "linear", duration: float = 1, on_finished: Any = None, **targets: Any
) -> Animation:
    """Changes some attributes of an object smoothly, over so many seconds."""
    return Animation(object, tween, duration, on_finished, **targets)
