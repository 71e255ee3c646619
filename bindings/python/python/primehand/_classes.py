"""What a hand or a range has made, and what it may yet make."""

from dataclasses import dataclass

from . import _primehand
from ._primehand import Game
from ._types import Cards


@dataclass(frozen=True)
class HandClass:
    """Two hole cards on a board, as a player would describe them."""

    made: str
    """One of `MADE_HANDS`."""
    draws: tuple[str, ...]
    """Some of `DRAWS`."""


@dataclass(frozen=True)
class Potential:
    """How a hand stands against a random one. Ties count half."""

    strength: float
    """The share of hands that it beats now."""
    positive: float
    """The chance that it is ahead by the river, if it is behind now."""
    negative: float
    """The chance that it is behind by the river, if it is ahead now."""


def classify(
    hand: Cards, board: Cards, *, game: str = "holdem", rules: str = "standard"
) -> HandClass:
    """The made class and the draws of two hole cards, in hold'em or short deck."""
    made, draws = _primehand.classify(Game(game, rules), hand, board)
    return HandClass(made, tuple(draws))


def potential(
    hand: Cards, board: Cards, *, game: str = "holdem", rules: str = "standard"
) -> Potential:
    """The strength and the potential of two hole cards, in hold'em or short deck."""
    return Potential(*_primehand.potential(Game(game, rules), hand, board))
