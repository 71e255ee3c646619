"""A game's tables, as `primehand.numba` and `primehand.tensors` take them from the native module.

`src/request/look_up_tables.rs` says how a hand is looked up in them.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ._primehand import Game

FIELD = 1 << 13
"""Each half of a key is taken modulo this, and it is also the number of sets of ranks."""


@dataclass(frozen=True, eq=False)
class LookUp:
    lowest_card: int
    dodges_flushes: bool
    terms: NDArray[np.int32]
    offsets: NDArray[np.int32]
    by_sum: NDArray[np.int16]
    by_flush: NDArray[np.int16]
    by_pair: NDArray[np.int16]


@cache
def look_up(game: str, rules: str) -> LookUp:
    lowest_card, dodges_flushes, wide, narrow = Game(game, rules).look_up_tables()
    terms, offsets = (np.array(table, np.int32) for table in wide)
    by_sum, by_flush, by_pair = (np.array(table, np.int16) for table in narrow)
    return LookUp(lowest_card, dodges_flushes, terms, offsets, by_sum, by_flush, by_pair)


@cache
def three_card_tables() -> tuple[NDArray[np.int32]]:
    """The strengths, by three cards as the digits of a number in base 52."""
    return (np.array(Game.three_card_table(), np.int32),)


@cache
def best_five_tables() -> tuple[NDArray[np.int32], ...]:
    """Those that `best_of_suits` takes."""
    highest = [ranks.bit_length() - 1 for ranks in range(FIELD)]
    return tuple(np.array(table, np.int32) for table in [*Game.best_five_tables(), highest])


def best_of_suits(
    tables: Sequence[Any],
    take: Callable[[Any, Any], Any],
    where: Callable[[Any, Any, Any], Any],
    maximum: Callable[[Any, Any], Any],
) -> Callable[[Any, Any, Any, Any], Any]:
    """A function from the ranks of each suit, as bits, to the strength of their best five cards.

    It follows `src/eval/any_size.rs`, on numbers or on arrays, as the three functions do.
    """
    by_flush, by_ranks, by_others, alone, kickers, beside_pair, highest = tables

    def strength(c: Any, d: Any, h: Any, s: Any) -> Any:
        once, twice = c | d | h | s, c & d | h & s | (c | d) & (h | s)
        thrice, four_times = c & d & (h | s) | h & s & (c | d), c & d & h & s
        group = take(highest, twice | 1) + 16
        group = where(thrice != 0, take(highest, thrice) + 32, group)
        group = where(four_times != 0, take(highest, four_times) + 48, group)

        lower = (1 << (group & 15)) - 1
        others, pairs = once & lower | once >> 1 & ~lower, twice & lower | twice >> 1 & ~lower
        found = take(alone, group) + take(by_others, 4 * others + take(kickers, group))
        pair, top = take(by_others, 4 * pairs + 1), take(by_others, 4 * others + 1)
        two_pair = 11 * pair + where(top == pair, take(by_others, 4 * others), top - 1)
        with_pair = take(beside_pair, group) + where(thrice != 0, pair, two_pair)
        found = where(pairs != 0, maximum(found, with_pair), found)

        different = take(by_ranks, once)
        found = where(twice != 0, maximum(found, different), different)
        for suit in (c, d, h, s):
            found = maximum(found, take(by_flush, suit))
        return found

    return strength
