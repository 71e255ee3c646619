"""Ranks and settles many tables at once."""

from dataclasses import dataclass, replace
from functools import partial

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._primehand import Game, rank_rows, rank_wild_rows, settle_cards
from .._types import ManyCards
from .blocks import fill
from .cards import Form, Indices, board_rows, card_rows, hand_rows
from .chips import pay

_HANDS = Form("hands", may_be_nested=True)
_HOLES = Form("holes", "table", may_be_flat=False, may_be_nested=True, may_be_unshown=True)


@dataclass(frozen=True, eq=False)
class Outcomes:
    """The results of many showdowns, each shaped (tables, players)."""

    strengths: NDArray[np.uint16]
    """In hi-lo, the high hand's; 0 for no hand. With several boards: (tables, boards, players)."""
    low_strengths: NDArray[np.uint16] | None
    """In hi-lo, the same for the lows: 0 for no low."""
    winners: NDArray[np.bool_]
    """Who gets any part of the main pot."""
    payouts: NDArray[np.int64] | None
    """With bets: the chips received, returned ones included."""


def evaluate_many(
    hands: ManyCards,
    boards: ManyCards | None = None,
    *,
    game: str = "holdem",
    rules: str = "standard",
    allow_short: bool = False,
    wild: str | None = None,
) -> NDArray[np.uint16]:
    """Checks and ranks many hands, and returns each one's `Rank.strength`.

    `hands` is card indices shaped (rows, cards) or (rows, players, cards), or text with one
    dimension less. `boards` has a board for each row, or one for them all; beside many boards, one
    hand will do. 255, "" and nulls are missing cards, and a row or a seat with none has a strength
    of 0. With `allow_short`, so has one with too few, such as a hand before the flop. With
    `wild`, the jokers are 52 and 53.
    """
    variant = Game(game, rules)
    form = replace(_HANDS, may_have_jokers=wild is not None)
    holes = hand_rows(hands, form, variant, has_boards=boards is not None)
    shared = board_rows(boards, variant, "row", may_have_jokers=form.may_have_jokers)
    if variant.has_board and boards is None and isinstance(holes, Indices):
        shape, allowed = holes.shape(holes.width), variant.sizes_without_board
        if allowed and not allow_short and (holes.is_nested or holes.width not in allowed):
            *others, last = (f"(n, {size})" for size in allowed)
            expected = f"the shape {', '.join(others)} or {last}"
            raise ValueError(f"hands: with no boards, expected {expected}, not {shape}")
    strengths = np.empty(holes.shape(beside=shared), np.uint16)
    rank = partial(rank_rows, variant) if wild is None else partial(rank_wild_rows, variant, wild)
    fill(partial(rank, allow_short=allow_short), [holes, shared], [strengths])
    return strengths


def showdown_many(
    holes: ManyCards,
    boards: ManyCards | None = None,
    bets: ArrayLike | None = None,
    folded: ArrayLike | None = None,
    dead_money: ArrayLike | None = None,
    *,
    rake: ArrayLike | None = None,
    button: ArrayLike | None = None,
    game: str = "holdem",
    rules: str = "standard",
) -> Outcomes:
    """Checks and ranks many tables, finds their winners and, with `bets`, pays their pots.

    `holes` is card indices shaped (tables, players, cards), and `boards` (tables, cards) or
    (tables, boards, cards); text has one dimension less. `bets` (whole chips) and `folded`
    (booleans) are shaped (tables, players), and `dead_money`, `rake` and `button` (tables,). In
    place of any but `holes`, one table's value will serve for all.
    """
    variant = Game(game, rules)
    hands = card_rows(holes, _HOLES)
    runs = board_rows(boards, variant, "table", may_be_nested=True)
    ranked = runs.shape(hands.seats) if runs.is_nested else hands.shape()
    strengths = np.empty(ranked, np.uint16)
    lows = np.empty(ranked, np.uint16) if variant.is_split else None
    chips = {"dead_money": dead_money, "folded": folded, "rake": rake, "button": button}
    work = partial(settle_cards, variant)
    winners, payouts = pay(work, [hands, runs], [strengths, lows], hands.seats, bets=bets, **chips)
    return Outcomes(strengths, lows, winners, payouts)
