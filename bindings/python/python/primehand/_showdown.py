"""Who wins, and who gets which chips."""

from collections.abc import Iterable, Mapping, Set
from dataclasses import dataclass

from . import _primehand
from ._hand import Hand, make_hand
from ._types import Cards


@dataclass(frozen=True)
class Seat:
    """One player's result."""

    hand: Hand | None
    """None if the cards were not shown."""
    folded: bool
    share: float
    """The fraction of all the chips, before odd ones are rounded."""
    payout: int
    """The chips received, returned ones included; 0 with no bets."""
    returned: int
    """The part of the player's own bet that nobody matched."""


@dataclass(frozen=True)
class Pot:
    """The main pot, or a side pot."""

    chips: int
    players: tuple[int, ...]
    """Those who could win it."""
    winners: tuple[int, ...]
    """Those with the best hand; in a hi-lo game, the best high."""
    low_winners: tuple[int, ...]


@dataclass(frozen=True)
class Outcome:
    """The result of a showdown. Players count from 0."""

    winners: tuple[int, ...]
    """Those who get part of the main pot."""
    reason: str
    players: tuple[Seat, ...]
    pots: tuple[Pot, ...]
    """With bets: the main pot, then the side pots."""


def showdown(
    *hands: Cards | None,
    board: Cards | None = None,
    bets: Iterable[int] | None = None,
    folded: Iterable[int] = (),
    multi_deck: bool = False,
    game: str = "holdem",
    rules: str = "standard",
) -> Outcome:
    """Ranks up to ten hands and divides the chips.

    `bets` are the chips that each player has put in. `folded` lists players, counted from 0,
    whose hands may be None. `multi_deck` lets two players hold the same card.
    """
    # Iterating would give a mapping's keys, and a set in no order of seats.
    if isinstance(bets, Mapping | Set):
        raise TypeError(f"bets: expected chips in seat order, not {type(bets).__name__}")
    if isinstance(folded, Mapping):
        raise TypeError(f"folded: expected players' numbers, not {type(folded).__name__}")
    chips = None if bets is None else list(bets)
    winners, reason, seats, pots = _primehand.showdown(
        hands, board, chips, list(folded), multi_deck, game, rules
    )
    return Outcome(tuple(winners), reason, tuple(map(_seat, seats)), tuple(map(_pot, pots)))


def _seat(row: "_primehand._Seat") -> Seat:
    hand, folded, share, payout, returned = row
    return Seat(make_hand(hand) if hand else None, folded, share, payout, returned)


def _pot(row: "_primehand._Pot") -> Pot:
    chips, players, winners, low_winners = row
    return Pot(chips, tuple(players), tuple(winners), tuple(low_winners))
