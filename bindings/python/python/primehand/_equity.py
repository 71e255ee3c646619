"""Each player's expected share of the pot."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any

from ._betting import expected_betting
from ._primehand import Query
from ._types import Amount, Cards, Player, Progress


@dataclass(frozen=True)
class ComboEquity:
    """How one combo of a range fares."""

    frequency: float
    """How often the player holds it, given the other players' ranges."""
    equity: float


@dataclass(frozen=True)
class ClassEquity:
    """How the combos of one made class, or with one draw, fare."""

    frequency: float
    """How often the player holds one of them."""
    equity: float


@dataclass(frozen=True)
class NextCard:
    """How the players stand after one next card."""

    card: str
    chance: float
    """How often it comes, given what the players may hold."""
    equities: tuple[float, ...]


@dataclass(frozen=True)
class PlayerEquity:
    """One player's results, as fractions of 1 but for the payout. A folded player's are 0."""

    equity: float
    win: float
    """How often the player takes the whole pot."""
    tie: float
    """How often the player takes a part of it."""
    std_error: float | None
    """That of `equity`; None if it is exact."""
    categories: dict[str, float]
    """If asked for: how often the player ends with each category."""
    combos: dict[str, ComboEquity]
    """If asked for: each combo that was dealt."""
    made: dict[str, ClassEquity] = field(default_factory=dict)
    """With the combos, on a board: each class that some of them have made."""
    draws: dict[str, ClassEquity] = field(default_factory=dict)
    """Likewise, each draw."""
    # An older pickle lacks these three, and still equals the same answer of today.
    high: float | None = field(default=None, compare=False)
    """In hi-lo: the part of `equity` won with the high hand, which takes all if there is no low."""
    low: float | None = field(default=None, compare=False)
    """In hi-lo: the rest of `equity`."""
    lows: dict[str, float] = field(default_factory=dict, compare=False)
    """With the categories, in a game with lows: how often each is made, such as "seven low"."""
    expected_payout: float | None = None
    """With bets: the mean of what the player receives, an uncalled bet included."""
    payout_std_error: float | None = None
    """That of `expected_payout`; None if it is exact."""

    def __setstate__(self, state: dict[str, Any]) -> None:
        """An older pickle has no classes and no lows."""
        vars(self).update(
            state, **{name: state.get(name, {}) for name in ("made", "draws", "lows")}
        )


@dataclass(frozen=True)
class EquityReport:
    """The answer to an equity question."""

    _LEFT_OUT = ("method", "interrupted")

    players: tuple[PlayerEquity, ...]
    trials: int | None
    """How many random deals were played; None if the answer is exact."""
    seed: int | None
    """What repeats those deals; None if the answer is exact."""
    deals: float
    """How many deals were counted. In an exact answer each counts by its weight."""
    notes: tuple[str, ...]
    """Remarks on tokens in the players' text that other tools read differently."""
    next_cards: tuple[NextCard, ...] = ()
    """If asked for: each card that can come next (in a sample, each that came)."""

    def _repr_html_(self) -> str:
        from ._html import report_tables

        return report_tables(self)


def equity(
    *players: Player,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str = "holdem",
    rules: str = "standard",
    hole: int | None = None,
    bets: Iterable[Amount | float] | None = None,
    folded: Iterable[int] | None = None,
    dead_money: Amount | float | None = None,
    rake: Amount | float | Iterable[Amount | float] | None = None,
    chip: Amount | float | None = None,
    exact: bool = False,
    trials: int | float | None = None,
    precision: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    categories: bool = False,
    combos: bool = False,
    next_cards: bool = False,
    progress: Progress | None = None,
    wild: None = None,
) -> EquityReport:
    """Works out each player's share of the pot. One player alone plays a random hand.

    A player is cards ("AsKs"; each "?" is an unknown card), a range or "random". The answer is
    exact if that is quick and sampled if not, unless you give one of `exact`, `trials` and
    `precision` (the standard error to reach). A seed gives one result on any number of threads.
    `progress` is told now and then what fraction is done, and stops the work by raising.
    `hole` sizes Omaha's patterns and random hands, where no known hand does.

    With `bets`, each player has an `expected_payout`, side pots and all. They, `folded`,
    `dead_money`, `rake` and `chip` are as for `showdown`. A folded player is cards, or "??".

    It takes no wild cards, so `wild` is only there to say so.
    """
    if wild is not None:
        raise ValueError("equity takes no wild cards: evaluate and showdown do")
    chips = expected_betting(bets, dead_money, folded, rake, chip)
    query = Query(
        players, board, dead, game, rules, seed, categories, combos, next_cards, hole, chips
    )
    return warn_of_notes(query.run(exact, trials, precision, threads, progress))


def warn_of_notes(report: EquityReport) -> EquityReport:
    """Blames the line that called the public function."""
    for note in report.notes:
        warnings.warn(note, stacklevel=3)
    return report
