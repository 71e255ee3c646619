"""Who wins, and who gets which chips."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from decimal import Decimal

from . import _primehand
from ._betting import betting, has_order
from ._hand import Hand
from ._types import Amount, Cards


@dataclass(frozen=True)
class Seat:
    """One player's result."""

    _LEFT_OUT = ("cards",)

    hand: Hand | None
    """None if the cards were not shown, or the hand ended before the flop."""
    folded: bool
    share: float
    """The fraction of all the chips put in, before odd ones are rounded."""
    payout: int | Decimal
    """The chips received, returned ones included; 0 with no bets."""
    returned: int | Decimal
    """The part of the player's own bet that nobody matched."""


@dataclass(frozen=True)
class Pot:
    """The main pot, or a side pot."""

    chips: int | Decimal
    """Before the rake."""
    players: tuple[int, ...]
    """Those who could win it."""
    winners: tuple[int, ...]
    """Those with the best hand; in a hi-lo game, the best high."""
    low_winners: tuple[int, ...]
    rake: int | Decimal = 0
    payouts: tuple[int | Decimal, ...] = field(default=(), compare=False)
    """What it pays to each player at the table, in seat order. An older pickle has none."""


@dataclass(frozen=True)
class Outcome:
    """The result of a showdown. Players count from 0."""

    winners: tuple[int, ...]
    """Those who get part of the main pot."""
    reason: str
    players: tuple[Seat, ...]
    pots: tuple[Pot, ...]
    """With bets: the main pot, then the side pots."""
    boards: "tuple[Outcome, ...]" = ()
    """With several boards, what is won on each. The winners and all the amounts above are then
    over all of them, and the rest describes the first."""
    notes: tuple[str, ...] = field(default=(), compare=False)
    """Each is a warning too: that chips were paid with cards still to come, for one."""


def showdown(
    *hands: Cards | None,
    board: Cards | None = None,
    boards: Iterable[Cards] | None = None,
    bets: Iterable[Amount] | None = None,
    dead_money: Amount = 0,
    folded: Iterable[int] = (),
    rake: Amount | Iterable[Amount] | None = None,
    chip: Amount | None = None,
    button: int | None = None,
    multi_deck: bool = False,
    game: str = "holdem",
    rules: str = "standard",
    wild: str | None = None,
) -> Outcome:
    """Ranks up to ten hands and divides the chips.

    `bets` are what each player has put in, and `dead_money` what is in the main pot besides: whole
    chips, or money as a `Decimal` or its text. Results are `Decimal`s once any amount has a decimal
    point, and otherwise integers. `rake` is one amount, or one for each pot. `chip` is the smallest
    amount that can be paid, and odd chips start after the `button`'s seat.

    `boards`, in place of `board`, runs the hand more than once.
    `folded` lists players, counted from 0, whose hands may be None or "????". `multi_deck` lets two
    players hold the same card. `wild` lists wild cards, such as "2" or "joker".
    """
    chips = betting(bets, dead_money, folded, rake, chip, button)
    if not has_order(boards):
        raise TypeError(f"boards: expected a list of boards, not {type(boards).__name__}")
    runs = None if boards is None else list(boards)
    outcome = _primehand.showdown(hands, board, runs, chips, multi_deck, game, rules, wild)
    for note in outcome.notes:
        warnings.warn(note, stacklevel=2)
    return outcome
