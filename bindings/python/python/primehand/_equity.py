"""Each player's expected share of the pot."""

import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from . import _primehand
from ._primehand import Query, Range
from ._types import Cards


@dataclass(frozen=True)
class ComboEquity:
    """How one combo of a range fares."""

    frequency: float
    """How often the player holds it, given the other players' ranges."""
    equity: float


@dataclass(frozen=True)
class PlayerEquity:
    """One player's results, as fractions of 1."""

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


@dataclass(frozen=True)
class EquityReport:
    """The answer to an equity question."""

    players: tuple[PlayerEquity, ...]
    trials: int | None
    """How many random deals were played; None if the answer is exact."""
    seed: int | None
    """What repeats those deals; None if the answer is exact."""
    deals: float
    """How many deals were counted. In an exact answer each counts by its weight."""
    notes: tuple[str, ...]
    """Remarks on tokens in the players' text that other tools read differently."""


def equity(
    *players: Cards | Range,
    board: Cards | None = None,
    dead: Cards | None = None,
    game: str = "holdem",
    rules: str = "standard",
    exact: bool = False,
    trials: int | None = None,
    precision: float | None = None,
    seed: int | None = None,
    threads: int | None = None,
    categories: bool = False,
    combos: bool = False,
    progress: Callable[[float], object] | None = None,
) -> EquityReport:
    """Works out each player's share of the pot. One player alone plays a random hand.

    A player is cards ("AsKs"; each "?" is an unknown card), a range or "random". The answer is
    exact if that is quick and sampled if not, unless you give one of `exact`, `trials` and
    `precision` (the standard error to reach). A seed gives one result on any number of threads.
    `progress` is told now and then what fraction is done, and stops the work by raising.
    """
    seed = choose_seed(seed)
    query = Query(with_opponent(players), board, dead, game, rules, seed, categories, combos)
    return make_report(query.run(exact, trials, precision, threads, progress), seed)


def choose_seed(seed: int | None) -> int:
    return int.from_bytes(os.urandom(8)) if seed is None else seed


def with_opponent(players: Sequence[Cards | Range]) -> Sequence[Cards | Range]:
    return [*players, "random"] if len(players) == 1 else players


def make_report(row: "_primehand._Report", seed: int) -> EquityReport:
    rows, trials, deals, notes = row
    players = tuple(map(_player, rows))
    return EquityReport(players, trials, None if trials is None else int(seed), deals, tuple(notes))


def _player(row: "_primehand._Player") -> PlayerEquity:
    share, win, tie, std_error, categories, combos = row
    by_combo = {cards: ComboEquity(frequency, won) for cards, frequency, won in combos}
    return PlayerEquity(share, win, tie, std_error, dict(categories), by_combo)
