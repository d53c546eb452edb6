"""How long a search may go on."""

from time import perf_counter

_CLOCK_SHARE = 0.94  # the rest is for the move under way, and for a pause of the machine
_FIRST_WORLDS = 16  # enough to show how fast this machine is today
_MOST_PLAYOUTS = 512  # at once: more would be no quicker


class Budget:
    """A number of play-outs if one is given, and otherwise the time from now."""

    def __init__(self, seconds: float = 0, playouts: int | None = None) -> None:
        self._deadline = perf_counter() + seconds * _CLOCK_SHARE
        self._playouts = playouts
        self._last: tuple[float, int] | None = None  # when a batch began, and its worlds

    @property
    def is_overdue(self) -> bool:
        return self._playouts is None and perf_counter() > self._deadline

    def next_worlds(self, options: int) -> int:
        """In how many worlds the next batch may try that many options. None ends the search."""
        most = max(1, _MOST_PLAYOUTS // options)
        if self._playouts is not None:
            worlds = min(most, self._playouts // options)
            self._playouts -= worlds * options
            return worlds
        now, worlds = perf_counter(), _FIRST_WORLDS
        if self._last:
            began, before = self._last
            worlds = min(most, int(before * (self._deadline - now) / (now - began)))
        self._last = now, worlds
        return worlds if now < self._deadline else 0
