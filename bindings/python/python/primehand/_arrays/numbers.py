"""Rows of chips, folds and indices."""

import math
from collections.abc import Sequence
from decimal import Decimal
from numbers import Integral, Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from .._primehand import is_null
from .blocks import Rows
from .sources import Kind, Source, as_source, kind_of, spread_lists

_TOO_MANY = 2**64 - 1
# The bytes of a value on its way out of a column, in which it may become an object.
_COLUMN_COST = 64


class _Values(Rows):
    """An array with one row for each table, or just the one row."""

    def __init__(self, values: object, name: str, row: tuple[int, ...], kind: Kind | None) -> None:
        source = as_source(values, name)
        source = spread_lists(source, of_numbers=True) if row else source
        self.name = name
        self.count = source.shape[0] if len(source.shape) > len(row) else None
        if source.shape not in (row, (self.count, *row)):
            expected = f"(n, {', '.join(map(str, row))})" if row else "(n,)"
            raise ValueError(f"{name}: expected the shape {expected} or {row}, not {source.shape}")
        if kind and kind_of(source) is not kind and 0 not in source.shape:
            found = source.dtype if source.dtype != object else type(flat(source)[0]).__name__
            advice = ": fill any nulls, and convert it" if source.dtype.kind == "f" else ""
            raise TypeError(f"{name}: expected {kind.name.lower()}, not {found}{advice}")
        self._source = source if self.count is not None else whole(source)[None]
        item_size = 1 if kind is Kind.BOOLEANS else 8
        self.size, self.cost = math.prod(row) * item_size, conversion_cost(source, item_size)

    def _find(self, row: int) -> tuple[str, Any] | None:
        """The name and the value of the first item that is null, or not from 0 to 2**64 - 1."""
        for place, value in enumerate(flat(self._source[row : row + 1])):
            if is_null(value) or not 0 <= value <= _TOO_MANY:
                has_seats, seat = len(self._source.shape) > 1, place % self._source.shape[-1]
                return f"{self.name} of player {seat + 1}" if has_seats else self.name, value
        return None


class Naturals(_Values):
    """Whole numbers, as `uint64`. One that is negative or null becomes one that is too large."""

    def __init__(self, values: object, name: str, row: tuple[int, ...] = ()) -> None:
        super().__init__(values, name, row, Kind.INTEGERS)
        if isinstance(values, list | tuple) and isinstance(self._source, np.ndarray):
            _refuse_booleans(values, name)

    def read(self, rows: slice) -> NDArray[np.uint64]:
        block = self._source[rows]
        if block.dtype.kind not in "iu":
            return from_objects(block, self.name, _TOO_MANY, _TOO_MANY, np.uint64)
        dtype = np.int64 if block.dtype.kind == "i" else np.uint64
        return np.require(block, dtype, ["C", "A"]).view(np.uint64)

    def flaw(self, row: int) -> str | None:
        found = self._find(row)
        if found is None:
            return None
        name, value = found
        shown = "a null" if is_null(value) else int(value)
        return f"{name}: expected an integer from 0 to 2**63 - 1, not {shown}"


class Buttons(Naturals):
    """Players' numbers. The native module takes a byte of each, and so cannot name a larger one."""

    def flaw(self, row: int) -> str | None:
        (player,) = flat(self._source[row : row + 1])
        if not is_null(player) and player >= np.iinfo(np.uint8).max:
            return f"{self.name}: no table has a seat {player}"
        return super().flaw(row)


class Amounts(_Values):
    """Whole chips or money, as `float64`. A null becomes NaN."""

    def __init__(self, values: object, name: str, row: tuple[int, ...] = ()) -> None:
        super().__init__(values, name, row, None)
        kind = self._source.dtype.kind
        if kind not in "iufO":
            raise TypeError(f"{name}: expected numbers, not {self._source.dtype}")
        if self._source.dtype != np.float64:
            self.cost = max(self.cost, self.size)

    def are_floats(self) -> bool:
        if self._source.dtype != object:
            return self._source.dtype.kind == "f"
        return all(isinstance(item, float) for item in flat(self._source))

    def read(self, rows: slice) -> NDArray[np.float64]:
        block = self._source[rows]
        # By way of its text, a `float32` is 4.24 and not 4.2399998.
        if block.dtype.kind == "f" and block.itemsize < np.float64().itemsize:
            block = block.astype(str)
        if block.dtype == object:
            block = np.array([self._real(value) for value in flat(block)]).reshape(block.shape)
        return np.require(block, np.float64, ["C", "A"])

    def _real(self, value: Any) -> float:
        if is_null(value):
            return math.nan
        if isinstance(value, bool) or not isinstance(value, Real | Decimal):
            raise TypeError(f"{self.name}: expected numbers, not {type(value).__name__}")
        return float(value)


class Flags(_Values):
    """Booleans, as bytes."""

    def __init__(
        self, values: object, name: str, row: tuple[int, ...], noun: str = "table"
    ) -> None:
        super().__init__(values, name, row, Kind.BOOLEANS)
        self._noun = noun

    def read(self, rows: slice) -> NDArray[np.uint8]:
        block = self._source[rows]
        if block.dtype != bool:
            for at, flag in enumerate(flat(block)):
                if not isinstance(flag, bool | np.bool_):
                    place = f"{self._noun} {(rows.start or 0) + at // self.size}"
                    raise ValueError(f"{place}: {self.name}: expected a boolean, not {flag}")
        return np.ascontiguousarray(block, bool).view(np.uint8)


def _refuse_booleans(values: Sequence[Any], name: str) -> None:
    """In a list beside integers, NumPy takes them for 0 and 1."""
    items = np.array(values, object)
    if {bool, np.bool_}.isdisjoint(map(type, items.flat)):
        return
    place = next(at for at, item in np.ndenumerate(items) if isinstance(item, bool | np.bool_))
    raise TypeError(f"{name}{list(place)}: expected an integer, not bool")


def whole(source: Source) -> NDArray[Any]:
    return source if isinstance(source, np.ndarray) else source[:]


def flat(source: Source) -> list[Any]:
    items: list[Any] = whole(source).ravel().tolist()
    return items


def conversion_cost(source: Source, item_size: int) -> int:
    """`Rows.cost`, for values that the native module takes as integers of this size."""
    items = math.prod(source.shape[1:])
    if not isinstance(source, np.ndarray) or source.dtype == object:
        return items * _COLUMN_COST
    is_plain = source.dtype.isnative and source.flags.c_contiguous and source.flags.aligned
    return 0 if is_plain and source.itemsize == item_size else items * item_size


def from_objects(block: NDArray[Any], name: str, null: int, bad: int, dtype: Any) -> NDArray[Any]:
    """Integers among nulls. `bad` stands for any that the type cannot hold."""
    most = np.iinfo(dtype).max

    def convert(value: Any) -> int:
        if is_null(value):
            return null
        # Integers turn into floats beside a null.
        if isinstance(value, bool) or not (isinstance(value, Integral) or block.dtype.kind == "f"):
            raise TypeError(f"{name}: expected integers, not {type(value).__name__}")
        return int(value) if 0 <= value <= most else bad

    return np.array([convert(value) for value in flat(block)], dtype).reshape(block.shape)
