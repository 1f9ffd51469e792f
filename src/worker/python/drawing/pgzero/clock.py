"""Calls functions later."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any


class Clock:
    def __init__(self) -> None:
        self.t = 0.0
        self.fired = False
        # When each is due, what it calls, and how often it repeats if it does.
        self.events: list[tuple[float, Callable[[], object], float | None]] = []
        self.tickers: list[Callable[[float], object]] = []

    def _add(self, callback: Callable[[], object], delay: float, repeat: float | None) -> None:
        if not callable(callback):
            raise TypeError(f"the clock needs a function, written without brackets after it; not {callback!r}")
        self.events.append((self.t + delay, callback, repeat))
        self.events.sort(key=lambda event: event[0])

    def schedule(self, callback: Callable[[], object], delay: float) -> None:
        """Calls a function once, after so many seconds."""
        self._add(callback, delay, None)

    def schedule_unique(self, callback: Callable[[], object], delay: float) -> None:
        """Calls a function once after so many seconds, and forgets any other call of it."""
        self.unschedule(callback)
        self.schedule(callback, delay)

    def schedule_interval(self, callback: Callable[[], object], delay: float) -> None:
        """Calls a function again and again, so many seconds apart."""
        self._add(callback, delay, delay)

    def unschedule(self, callback: Any) -> None:
        """Forgets every call of a function that is still to come."""
        self.events = [event for event in self.events if event[1] != callback]
        self.tickers = [ticker for ticker in self.tickers if ticker != callback]

    def each_tick(self, callback: Callable[[float], object]) -> None:
        """Calls a function in every frame, with the seconds since the last."""
        self.tickers = [*self.tickers, callback]

    def clear(self) -> None:
        self.events, self.tickers = [], []

    def tick(self, dt: float) -> None:
        self.t += dt
        self.fired = bool(self.tickers)
        for ticker in self.tickers:
            ticker(dt)
        # Sixty sixtieths do not add up to exactly one.
        for event in [event for event in self.events if event[0] <= self.t + 1e-9]:
            if event in self.events:
                self.events.remove(event)
                _, callback, repeat = event
                if repeat is not None:
                    self.schedule_interval(callback, repeat)
                self.fired = True
                callback()


clock = Clock()
tick, each_tick, unschedule = clock.tick, clock.each_tick, clock.unschedule
schedule, schedule_unique, schedule_interval = clock.schedule, clock.schedule_unique, clock.schedule_interval
