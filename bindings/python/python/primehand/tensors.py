"""Ranks hands in JAX, PyTorch, CuPy or NumPy, on the device where they lie.

It is written on the array API, in 32-bit integers and with no branch on the data, so that it can
be traced by `jax.jit` and `vmap`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, reduce
from itertools import combinations
from operator import add, and_, or_
from typing import Any, TypeAlias, TypeVar

from ._look_up import FIELD, best_five_tables, best_of_suits, look_up, three_card_tables
from ._primehand import CARDS, MISSING, Game

__all__ = ["strengths"]

_Array = TypeVar("_Array")

# Rows at a time, as each needs 160 bytes on the way. `jax.jit` fuses the steps, and needs none.
_BLOCK = 1 << 18


@dataclass(frozen=True)
class _Card:
    """One card of each hand. For a missing card all of these are 0."""

    index: Any
    count: Any
    suit_count: Any
    """1 in the nibble of its suit."""
    clubs_and_diamonds: Any
    """A bit for its rank, in the 16 of its suit."""
    hearts_and_spades: Any


_Hand: TypeAlias = tuple[_Card, ...]
_Tables: TypeAlias = tuple[Any, ...]


@dataclass(frozen=True, eq=False)
class _Method:
    """How a game ranks hands of `fewest` to `most` cards."""

    fewest: int
    most: int
    lowest_card: int
    tables: _Tables
    rank: Callable[[Any, _Tables, _Hand], Any]
    """It takes the caller's library, and the tables in that."""


_copies: dict[tuple[_Method, str, str], _Tables] = {}


def strengths(cards: _Array, *, game: str = "holdem", rules: str = "standard") -> _Array:
    """The strengths that `evaluate_many` gives, as `int32`, of the same library and on one device.

    `cards` is integers shaped (…, 5 to 7), in which 255 or -1 is a missing card, and the result is
    shaped (…). Best five takes up to 13 cards, and three-card poker 3. Omaha and badugi raise.
    Traced code cannot raise, so a row that is no hand gives 0. In hi-lo the high hand is ranked.
    """
    given: Any = cards
    xp, method = _namespace(given), _method(game, rules)
    if not xp.isdtype(given.dtype, "integral"):
        raise TypeError(f"cards: expected integers, not {given.dtype}")
    if given.ndim == 0 or not method.fewest <= given.shape[-1] <= method.most:
        sizes = f"{method.fewest} to " * (method.fewest < method.most) + str(method.most)
        raise ValueError(f"cards: expected the shape (…, {sizes}), not {tuple(given.shape)}")

    tables = _tables(method, xp, given)
    rows = xp.reshape(given, (-1, given.shape[-1]))
    if _is_jax(xp) or rows.shape[0] <= _BLOCK:
        found = _rank(xp, method, tables, rows)
    else:
        found = xp.empty_like(rows[:, 0], dtype=xp.int32)
        for first in range(0, rows.shape[0], _BLOCK):
            block = slice(first, min(first + _BLOCK, rows.shape[0]))
            found[block] = _rank(xp, method, tables, rows[block, :])
    result: _Array = xp.reshape(found, tuple(given.shape[:-1]))
    return result


@cache
def _method(game: str, rules: str) -> _Method:
    variant = Game(game, rules)
    sizes = variant.ranked_cards, variant.most_cards
    if variant.name == "three-card":
        return _Method(*sizes, 0, three_card_tables(), _three_card)
    if variant.name == "best-five":
        return _Method(*sizes, 0, best_five_tables(), _best_five)
    facts = look_up(game, rules)
    if len(facts.by_pair):
        raise ValueError(f"only games in which any cards may play can be ranked here, not {game}")
    tables = facts.terms, facts.offsets, facts.by_sum, facts.by_flush
    return _Method(*sizes, facts.lowest_card, tables, _every_five if facts.dodges_flushes else _sum)


def _rank(xp: Any, method: _Method, tables: _Tables, rows: Any) -> Any:
    hand, checks = zip(
        *(_read(xp, method.lowest_card, rows[:, place]) for place in range(rows.shape[1])),
        strict=True,
    )
    # The sum of the cards' bits is their union only if none comes twice.
    halves = [card.clubs_and_diamonds for card in hand], [card.hearts_and_spades for card in hand]
    is_hand = reduce(and_, [*checks, *(reduce(add, bits) == reduce(or_, bits) for bits in halves)])
    is_hand = is_hand & (reduce(add, (card.count for card in hand)) >= method.fewest)
    return method.rank(xp, tables, hand) * xp.astype(is_hand, xp.int32)


def _is_jax(xp: Any) -> bool:
    return bool(xp.__name__.startswith("jax"))


def _namespace(array: Any) -> Any:
    if hasattr(array, "__array_namespace__"):
        return array.__array_namespace__()
    if not hasattr(array, "dtype"):
        raise TypeError(f"cards: expected an array or a tensor, not {type(array).__name__}")
    # PyTorch, CuPy and NumPy 1 follow the standard through this.
    from array_api_compat import array_namespace

    return array_namespace(array)


def _tables(method: _Method, xp: Any, cards: Any) -> _Tables:
    """They are copied to each device once."""
    # JAX places constants by itself, and one that was made while it traces must not be kept.
    if _is_jax(xp):
        return tuple(map(xp.asarray, method.tables))
    device = getattr(cards, "device", "cpu")
    place = (method, xp.__name__, str(device))
    if place not in _copies:
        _copies[place] = tuple(xp.asarray(table, device=device) for table in method.tables)
    return _copies[place]


def _read(xp: Any, lowest_card: int, numbers: Any) -> tuple[_Card, Any]:
    """A column of cards, and whether each is of the deck or missing."""
    index = xp.astype(numbers, xp.int32)
    is_card = (index >= lowest_card) & (index < len(CARDS))
    is_known = is_card | (index == MISSING) | (index == -1)
    if xp.iinfo(numbers.dtype).bits > 32:
        is_known = is_known & (xp.astype(index, numbers.dtype) == numbers)
    one = xp.astype(is_card, xp.int32)
    index = index * one
    suit = index & 3
    bit = one << (index >> 2) + 16 * (suit & 1)
    card = _Card(
        index=index,
        count=one,
        suit_count=one << 4 * suit,
        clubs_and_diamonds=bit * (1 - (suit >> 1)),
        hearts_and_spades=bit * (suit >> 1),
    )
    return card, is_known


def _halves(hand: _Hand) -> tuple[Any, Any]:
    """The bits of the clubs and diamonds, and those of the hearts and spades."""
    low = reduce(or_, (card.clubs_and_diamonds for card in hand))
    return low, reduce(or_, (card.hearts_and_spades for card in hand))


def _sum(xp: Any, tables: _Tables, hand: _Hand) -> Any:
    """The strengths of five to seven cards, by the sum of their terms."""
    terms, offsets, by_sum, by_flush = tables
    key = reduce(add, (xp.take(terms, card.index) * card.count for card in hand))
    size = reduce(add, (card.count for card in hand))
    bucket = (key >> 16 & FIELD - 1) + FIELD * xp.astype(size < 7, xp.int32)
    found = xp.take(by_sum, xp.take(offsets, bucket) + (key & FIELD - 1))
    if by_flush.shape[0]:
        # With three more, five cards of a suit reach the top bit of its nibble.
        flush = reduce(add, (card.suit_count for card in hand)) + 0x3333 & 0x8888
        low, high = _halves(hand)
        half = xp.where(flush > 0xFF, high, low)
        ranks = xp.where(flush & 0x8080 != 0, half >> 16, half) & FIELD - 1
        found = xp.where(flush != 0, xp.take(by_flush, ranks), found)
    return xp.astype(found, xp.int32) * xp.astype(size >= 5, xp.int32)


def _every_five(xp: Any, tables: _Tables, hand: _Hand) -> Any:
    return reduce(xp.maximum, (_sum(xp, tables, five) for five in combinations(hand, 5)))


def _three_card(xp: Any, tables: _Tables, hand: _Hand) -> Any:
    first, second, third = (card.index for card in hand)
    return xp.take(tables[0], (first * len(CARDS) + second) * len(CARDS) + third)


def _best_five(xp: Any, tables: _Tables, hand: _Hand) -> Any:
    low, high = _halves(hand)
    best = best_of_suits(tables, xp.take, xp.where, xp.maximum)
    return best(low & FIELD - 1, low >> 16, high & FIELD - 1, high >> 16)
