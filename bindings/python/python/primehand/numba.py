"""Ranks hands inside Numba's `@njit`, also with `cache=True` and `parallel=True`.

Cards are a one-dimensional array of indices, in which 255 or -1 is a missing card. The result is
the strength that `evaluate_many` gives. Compiled code cannot raise, so what is no hand gives 0.

The tables become constants of the compiled function, so its cache stands on its own.
"""

from collections.abc import Callable
from functools import cache
from typing import Any, TypeAlias, TypeVar, cast

import numpy as np
from numba import njit
from numpy.typing import NDArray

from ._look_up import FIELD, LookUp, best_five_tables, best_of_suits, look_up, three_card_tables
from ._primehand import CARDS, MISSING, Game

__all__ = ["evaluator", "strength"]

_Cards: TypeAlias = NDArray[np.integer[Any]]
_Function = TypeVar("_Function", bound=Callable[..., Any])

# A card adds its term to the low half of a total, and above that counts in a nibble for its suit.
# The counts start at 3, so that a nibble's top bit shows five cards.
_ONE_CLUB = 1 << 36
_EACH_SUIT = 0x1111 * _ONE_CLUB
_ONE_CARD = 1 << 52
# In a set of cards, 16 bits for each suit, this marks a number that is no card.
_BAD = 1 << 14
_PAIRS = 91

# With no reference counting and no checks for division, a call leaves only arithmetic behind.
_compile = njit(forceinline=True, error_model="numpy", _nrt=False)


def _inlined(function: _Function) -> _Function:
    return cast(_Function, _compile(function))


@cache
def evaluator(game: str = "holdem", rules: str = "standard") -> Callable[..., int]:
    """A function for compiled code, which gives a hand's strength; in hi-lo, that of its high.

    It takes five to seven cards, but up to thirteen in best five and three in three-card poker.
    Omaha's takes `(hole, board)`. Make it outside the compiled function, and give it a global name.
    """
    variant = Game(game, rules)
    if variant.name == "three-card":
        return _three_card()
    if variant.name == "best-five":
        return _best_five(variant.most_cards)
    tables = look_up(game, rules)
    return _two_and_three(tables) if len(tables.by_pair) else _any_five(tables)


def _reader(tables: LookUp) -> Callable[..., tuple[int, int, int]]:
    """It gives some cards' total, their set and their number, which is -1 if they are at fault."""
    # By a number plus 1. The last row stands for all that are out of range.
    steps = np.tile(np.array([0, _BAD], np.int64), (MISSING + 3, 1))
    steps[[0, MISSING + 1]] = 0
    for card in range(tables.lowest_card, len(CARDS)):
        rank, suit = divmod(card, 4)
        term = int(tables.terms[card]) + (_ONE_CLUB << 4 * suit) + _ONE_CARD
        steps[card + 1] = term, 1 << 16 * suit + rank

    @_inlined
    def add(state: tuple[int, int, int], card: int) -> tuple[int, int, int]:
        # A float is refused as this is compiled.
        row = min(np.uint64(card | 0) + np.uint64(1), np.uint64(MISSING + 2))
        return state[0] + steps[row, 0], state[1] | steps[row, 1], state[2] + steps[row, 1]

    @_inlined
    def read(cards: _Cards) -> tuple[int, int, int]:
        state = (3 * _EACH_SUIT, 0, 0)
        if len(cards) == 7:
            for place in range(7):
                state = add(state, cards[place])
        elif len(cards) <= len(CARDS):
            for place in range(len(cards)):
                state = add(state, cards[place])
        total, held, summed = state
        # The sum of the cards' bits is their union only if none comes twice.
        is_sound = (held == summed) & (held & _BAD == 0)
        return total, held, total // _ONE_CARD if is_sound else -1

    return read


def _any_five(tables: LookUp) -> Callable[..., int]:
    read, offsets, by_sum = _reader(tables), tables.offsets.astype(np.uint32), tables.by_sum
    has_flushes, dodges_flushes = len(tables.by_flush) > 0, tables.dodges_flushes
    by_flush = tables.by_flush if has_flushes else np.zeros(FIELD, np.int16)
    terms = tables.terms[::4].copy()

    @_inlined
    def unsuited(total: int, count: int) -> int:
        bucket = np.uint64((total >> 16) % FIELD + (FIELD if count < 7 else 0))
        return np.int64(by_sum[offsets[bucket] + np.uint64(total % FIELD)])  # type: ignore[return-value]

    @_inlined
    def best_five(held: int, count: int) -> int:
        """Tries every five of the cards."""
        best = 0
        for chosen in range(1 << count):
            total, five, size, place = 0, 0, 0, 0
            for bit in range(64):
                if held >> bit & 1:
                    if chosen >> place & 1:
                        total, five, size = total + terms[bit % 16], five | 1 << bit, size + 1
                    place += 1
            if size == 5:
                found = unsuited(total, 5)
                for suit in range(4):
                    if five == (five >> 16 * suit) % FIELD << 16 * suit:
                        found = by_flush[five >> 16 * suit]
                best = max(best, found)
        return best

    @_inlined
    def strength(cards: _Cards) -> int:
        total, held, count = read(cards)
        if not 5 <= count <= 7:
            return 0
        if has_flushes and total & 8 * _EACH_SUIT:
            if dodges_flushes:
                return best_five(held, count)
            return np.int64(by_flush[_ranks_of_suit(held, total)])  # type: ignore[return-value]
        return unsuited(total, count)

    return strength


def _three_card() -> Callable[..., int]:
    read, (by_cards,), deck = (
        _reader(look_up("holdem", "standard")),
        three_card_tables(),
        len(CARDS),
    )

    @_inlined
    def strength(cards: _Cards) -> int:
        if read(cards)[2] != 3:
            return 0
        number = 0
        for place in range(len(cards)):
            if 0 <= cards[place] < deck:
                number = deck * number + np.int64(cards[place])  # type: ignore[assignment]
        return np.int64(by_cards[number])  # type: ignore[return-value]

    return strength


def _best_five(most_cards: int) -> Callable[..., int]:
    read = _reader(look_up("holdem", "standard"))
    take = _inlined(lambda table, index: np.int64(table[np.uint64(index)]))
    where = _inlined(lambda condition, first, second: first if condition else second)
    best = _inlined(best_of_suits(best_five_tables(), take, where, max))

    @_inlined
    def strength(cards: _Cards) -> int:
        _, held, count = read(cards)
        if not 5 <= count <= most_cards:
            return 0
        found: int = best(held % FIELD, (held >> 16) % FIELD, (held >> 32) % FIELD, held >> 48)
        return found

    return strength


def _two_and_three(tables: LookUp) -> Callable[..., int]:
    read, offsets, rows, by_flush = _reader(tables), tables.offsets, tables.by_sum, tables.by_flush
    # Numba caches no function that has a constant of over a megabyte.
    early, late = map(np.copy, np.array_split(tables.by_pair.reshape(-1, _PAIRS), 2))

    @_inlined
    def best_flush(hole: int, board: int) -> int:
        """Of two ranks from one set, and three from the other."""
        best, two = 0, hole
        while two:
            three = board if _size(two) == 2 else 0
            while three:
                if _size(three) == 3:
                    best = max(best, by_flush[two | three])
                three = three - 1 & board
            two = two - 1 & hole
        return best

    @_inlined
    def strength(hole: _Cards, board: _Cards) -> int:
        (own, in_hand, hand_size), (shared, on_board, board_size) = read(hole), read(board)
        if in_hand & on_board or not (4 <= hand_size <= 6 and 3 <= board_size <= 5):
            return 0
        row, best = rows[offsets[(shared >> 16) % FIELD] + shared % FIELD], 0
        for place in range(len(hole)):
            for other in range(place):
                first, second = np.int64(hole[place]), np.int64(hole[other])
                high, low = max(first, second) >> 2, min(first, second) >> 2
                if low >= 0 and high < 13:
                    pair = high * (high + 1) // 2 + low
                    found = early[row, pair] if row < len(early) else late[row - len(early), pair]
                    best = max(best, found)
        suits = (own + 3 * _EACH_SUIT) & (shared + 2 * _EACH_SUIT)
        if suits & 8 * _EACH_SUIT:
            suited = _ranks_of_suit(in_hand, suits), _ranks_of_suit(on_board, suits)
            best = max(best, best_flush(*suited))
        return best

    return strength


@_inlined
def _ranks_of_suit(held: int, total: int) -> int:
    """Those of the suit whose count shows its top bit."""
    ranks = 0
    for suit in range(4):
        ranks |= held >> 16 * suit if total & 8 * _ONE_CLUB << 4 * suit else 0
    return ranks % FIELD


@_inlined
def _size(ranks: int) -> int:
    size = 0
    while ranks:
        ranks, size = ranks & ranks - 1, size + 1
    return size


strength = evaluator()
"""The hold'em strength of five to seven cards."""
