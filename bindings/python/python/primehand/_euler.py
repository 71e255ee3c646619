"""Project Euler's problem 54."""

import os
from dataclasses import dataclass, field

from . import _primehand


@dataclass(frozen=True)
class EulerTally:
    """How the deals came out."""

    player1: int
    player2: int
    ties: int
    title_lines: tuple[int, ...]
    """The lines before the first deal that were skipped as titles, counted from 1: the first
    thousand of them."""
    more_titles: int = field(default=0, repr=False)
    """How many were skipped after those."""

    @property
    def deals(self) -> int:
        return self.player1 + self.player2 + self.ties


def score_euler(
    deals: str | bytes | bytearray | memoryview | os.PathLike[str], *, multi_deck: bool = False
) -> EulerTally:
    """Scores lines of ten cards, five for each of two players.

    A `str` is the text itself; name a file with a `pathlib.Path`, and it is read in constant
    memory. `multi_deck` lets both players hold the same card.
    """
    if isinstance(deals, os.PathLike):
        player1, player2, ties, titles, more = _primehand.score_file(deals, multi_deck)
    elif isinstance(deals, str | bytes | bytearray | memoryview):
        data = deals.encode() if isinstance(deals, str) else bytes(deals)
        try:
            player1, player2, ties, titles, more = _primehand.score_bytes(data, multi_deck)
        except ValueError as error:
            if isinstance(deals, str) and "\n" not in deals:
                error.add_note("A str is scored as text. To read a file, pass a pathlib.Path.")
            raise
    else:
        raise TypeError(f"deals: expected text, bytes or a path, not {type(deals).__name__}")
    return EulerTally(player1, player2, ties, tuple(titles), more)
