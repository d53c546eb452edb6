"""How long a search may go on."""

from time import perf_counter

_CLOCK_SHARE = 0.94  # the rest is for the move under way, and for a pause of the machine
FEWEST_WORLDS = 16  # in a batch. With fewer, most of its time would be overhead.
_MOST_PLAYOUTS = 512  # in a batch. More would be no quicker.


class Budget:
    """A search is limited to `playouts` if that is given, and otherwise to `seconds`."""

    def __init__(self, seconds: float = 0, playouts: int | None = None) -> None:
        self._batch_began = self._trick_began = perf_counter()
        self._deadline = self._batch_began + seconds * _CLOCK_SHARE
        self._playouts = playouts
        self._worlds = 0  # of the last batch

    @property
    def is_overdue(self) -> bool:
        return self._playouts is None and perf_counter() > self._deadline

    def next_worlds(self, options: int) -> int:
        """Return in how many worlds the next batch may try the options. 0 ends the search."""
        most = _MOST_PLAYOUTS // options
        if self._playouts is not None:
            worlds = max(0, min(most, self._playouts // options))
            self._playouts -= worlds * options
            return worlds
        now, worlds = perf_counter(), FEWEST_WORLDS
        if self._worlds:
            at_that_pace = self._worlds * (self._deadline - now) / (now - self._batch_began)
            worlds = min(most, int(at_that_pace))
        self._batch_began, self._trick_began, self._worlds = now, now, worlds
        return worlds if worlds >= FEWEST_WORLDS and now < self._deadline else 0

    def next_trick(self) -> bool:
        """Tell whether there is time to play and judge another trick, at the pace of the last."""
        if self._playouts is not None:
            return True
        began, self._trick_began = self._trick_began, perf_counter()
        return self._trick_began + 2 * (self._trick_began - began) < self._deadline
