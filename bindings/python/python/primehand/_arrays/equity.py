"""Equity for many rows: exact for all-ins, and sampled against random opponents."""

from dataclasses import replace
from decimal import Decimal
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._primehand import CARDS, Game, all_in_payouts, all_ins, new_seed, vs_random, whole_number
from .._types import ManyCards, Progress
from .blocks import count_rows, fill
from .cards import CardRows, Form, board_rows, card_rows
from .numbers import Amounts, Flags, Naturals
from .sources import Kind, as_source, kind_of

_HOLES = Form("holes", may_be_flat=False, may_be_nested=True)
_HOLES_OR_UNSHOWN = replace(_HOLES, may_be_unshown=True)


def equity_many(
    holes: ManyCards,
    boards: ManyCards | None = None,
    *,
    dead: ManyCards | None = None,
    game: str = "holdem",
    rules: str = "standard",
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """Every player's exact equity in each of many all-ins, shaped (rows, players).

    `holes` is card indices shaped (rows, players, cards), or text with a column for each player.
    Boards may differ in length. A seat with no cards is empty, and its equity is 0.
    `dead` has the cards that are out of play in each row, or in all.
    In the stud games every way to fill a short hand is counted, which can take hours for one row.
    `threads` and `progress` are as for `equity`.
    """
    variant = Game(game, rules)
    hands, starts = card_rows(holes, _HOLES), board_rows(boards, variant, "row")
    inputs = [hands, starts, _dead_rows(dead)]
    equities = np.empty((count_rows(*inputs), hands.seats))
    if equities.shape == (0, 0):
        return equities
    work = partial(all_ins, variant, threads=threads, progress=None)
    fill(work, inputs, [equities], is_long=True, progress=progress)
    return equities


def expected_payouts(
    holes: ManyCards,
    boards: ManyCards | None,
    bets: ArrayLike,
    folded: ArrayLike | None = None,
    dead_money: ArrayLike | None = None,
    dead: ManyCards | None = None,
    *,
    rake: ArrayLike | None = None,
    chip: float | Decimal | None = None,
    game: str = "holdem",
    rules: str = "standard",
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """What every player is paid on average in each of many all-ins, shaped (rows, players).

    It is exact, with side pots, and an uncalled bet is part of a payout. The cards are as for
    `equity_many`; a folded player's may be missing or "????". `bets` and `folded` (booleans) are
    shaped (rows, players), and `dead_money` and `rake` (rows,): one row's value will serve for all.
    Amounts are whole chips, or money as floats or `Decimal`s. A rake is shared among the pots in
    `chip`s: by default cents if the bets are floats or a row has a fraction, and otherwise 1.
    """
    variant = Game(game, rules)
    hands = card_rows(holes, _HOLES_OR_UNSHOWN)
    cards = [hands, board_rows(boards, variant, "row"), _dead_rows(dead)]
    if (count_rows(*cards), hands.seats) == (0, 0):
        return np.empty((0, 0))
    amounts = [
        Amounts(bets, "bets", (hands.seats,)),
        Amounts(0 if dead_money is None else dead_money, "dead_money"),
        Amounts(0 if rake is None else rake, "rake"),
    ]
    inputs = [
        *cards,
        *amounts,
        None if folded is None else Flags(folded, "folded", (hands.seats,), "row"),
    ]
    payouts = np.empty((count_rows(*inputs), hands.seats))
    smallest = None if chip is None else float(chip)
    work = partial(all_in_payouts, variant, chip=smallest, is_money=amounts[0].are_floats())
    work = partial(work, threads=threads, progress=None)
    fill(work, inputs, [payouts], is_long=True, progress=progress)
    return payouts


def _dead_rows(dead: ManyCards | None) -> CardRows:
    """A list of text has a row's cards in each item, even if each is one card."""
    given = "" if dead is None else dead
    may_be_lone = isinstance(given, str) or kind_of(as_source(given, "dead")) is Kind.INTEGERS
    form = Form("dead", holds="the dead cards", may_be_lone=may_be_lone, longest_hand=len(CARDS))
    return card_rows(given, form)


def equity_vs_random(
    holes: ManyCards,
    boards: ManyCards | None = None,
    opponents: ArrayLike = 1,
    trials: int | float = 1000,
    seed: int | None = None,
    *,
    game: str = "holdem",
    rules: str = "standard",
    threads: int | None = None,
    progress: Progress | None = None,
) -> NDArray[np.float64]:
    """Each hand's sampled equity against random opponents, shaped (rows,).

    `holes` is card indices shaped (rows, cards), or text. Rows may be on different streets, and a
    row with no hand has an equity of 0. `opponents` is a number from 1 to 9, or one for each row.
    A standard error is at most 0.5 / sqrt(trials). Within a release, a seed gives the same results
    on any number of threads. `threads` and `progress` are as for `equity`.
    """
    variant = Game(game, rules)
    hands = card_rows(holes, Form("holes", may_be_lone=True))
    inputs = [hands, board_rows(boards, variant, "row"), Naturals(opponents, "opponents")]
    equities = np.empty(count_rows(*inputs))
    trials = whole_number(trials, "trials")
    seed = new_seed() if seed is None else whole_number(seed, "seed")
    work = partial(vs_random, variant, trials=trials, seed=seed, threads=threads, progress=None)
    fill(work, inputs, [equities], is_long=True, tells_first=True, progress=progress)
    return equities
