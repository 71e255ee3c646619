"""One hand, accounted for in full."""

from dataclasses import dataclass

from . import _primehand
from ._primehand import Rank
from ._types import Cards


@dataclass(frozen=True)
class Hand:
    """What some cards make."""

    _LEFT_OUT = ("class", "starting_hand", "strength")

    category: str
    description: str
    best: tuple[str, ...]
    """The cards that play, the most significant first."""
    rank: Rank | None
    """None if the hand is incomplete."""
    low: "Hand | None"
    """In a hi-lo game, the low, if one qualifies."""
    made: str | None = None
    """From `describe`, for two hole cards on a board of hold'em or short deck: their class."""
    draws: tuple[str, ...] = ()
    """For those same hands: their draws."""
    wilds: int = 0
    """How many of the cards that play are wild."""
    plays_as: tuple[str, ...] = ()
    """With `wild`: what each card of `best` plays as."""


def describe(
    cards: Cards,
    board: Cards | None = None,
    *,
    game: str = "holdem",
    rules: str = "standard",
    wild: str | None = None,
) -> Hand:
    """Says what a hand is and which cards play.

    Unlike `evaluate`, it takes incomplete hands, unless cards are `wild`.
    """
    return _primehand.describe(cards, board, game, rules, wild)


def best_five(
    cards: Cards,
    board: Cards | None = None,
    *,
    game: str = "holdem",
    rules: str = "standard",
    wild: str | None = None,
) -> tuple[str, ...]:
    """The cards that play, the most significant first; a game or a hand may have under five."""
    return describe(cards, board, game=game, rules=rules, wild=wild).best
