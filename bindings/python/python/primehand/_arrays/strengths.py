"""The categories of many strengths."""

from functools import cache

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._primehand import CATEGORIES, MISSING, Game


def categories(
    strengths: ArrayLike, *, game: str = "holdem", rules: str = "standard", wild: str | None = None
) -> NDArray[np.uint8]:
    """Indices into `CATEGORIES`, in the shape of `strengths`, with 255 for a strength of 0."""
    given, table = np.asarray(strengths), _by_strength(game, rules, wild)
    if given.size and given.dtype.kind not in "iu":
        raise TypeError(f"strengths: expected integers, not {given.dtype}")
    if given.size and not 0 <= int(given.min()) <= int(given.max()) < len(table):
        place = np.argwhere((given < 0) | (given >= len(table)))[0].tolist()
        raise ValueError(
            f"strengths{place} is {given[tuple(place)]}, "
            f"but those of {game} run from 0 to {len(table) - 1}"
        )
    return np.asarray(table[given] if given.size else np.empty(given.shape), np.uint8)


@cache
def _by_strength(game: str, rules: str, wild: str | None) -> NDArray[np.uint8]:
    names = Game(game, rules).categories(wild)
    return np.array([MISSING, *map(CATEGORIES.index, names)], np.uint8)
