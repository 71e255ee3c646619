"""Lists, NumPy arrays and the columns of pandas, polars and Arrow, all seen as arrays.

None of those libraries is imported, and nothing that a caller already holds as an array or a
column is copied whole.
"""

import sys
from collections.abc import Iterator, Sequence
from enum import Enum, auto
from itertools import pairwise, starmap
from numbers import Integral, Number
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from .._primehand import TextColumn, is_null, text_columns

_FIRST_ROWS = 64
_MOST_ROWS = 1024


class Kind(Enum):
    """What an array holds, apart from nulls."""

    INTEGERS = auto()
    BOOLEANS = auto()
    CELLS = auto()
    """Text, or other objects that may be cards."""
    OTHER = auto()


class Columns:
    """One column, or several side by side. A slice of them is an array.

    Where a slice of integers has a null it holds floats or objects, whatever `dtype` says.
    """

    def __init__(self, columns: Sequence[Any], name: str, *, is_flat: bool = False) -> None:
        lengths = sorted({len(column) for column in columns})
        if len(lengths) != 1:
            raise ValueError(f"{name}: expected columns of one length, not of {lengths}")
        self._columns = [getattr(column, "iloc", column) for column in columns]
        self._is_flat = is_flat
        heads = [_as_array(column[:0]) for column in self._columns]
        self.shape = (*lengths, *([] if is_flat else [len(columns)]), *heads[0].shape[1:])
        # A column that was read with nothing in it is of floats.
        self.dtype = _common_type(
            [
                head.dtype
                for head, column in zip(heads, columns, strict=True)
                if head.dtype.kind != "f" or not np.isnan(_as_array(column)).all()
            ]
        )

    def __getitem__(self, rows: slice) -> NDArray[Any]:
        parts = [_as_array(column[rows]) for column in self._columns]
        if self._is_flat:
            return parts[0]
        dtype = _common_type([self.dtype, *(part.dtype for part in parts)])
        return np.stack(parts, axis=1, dtype=dtype)


class Lists:
    """A column of lists, seen as a table in which nulls fill out the short ones."""

    def __init__(self, column: NDArray[Any] | Columns, longest: int) -> None:
        self._column = column
        self.shape: tuple[int, ...] = (column.shape[0], longest)
        self.dtype = np.dtype(object)

    def __getitem__(self, rows: slice) -> NDArray[Any]:
        lists = self._column[rows]
        table = np.full((len(lists), self.shape[1]), None, object)
        for row, cells in enumerate(lists):
            for place, cell in enumerate(() if is_null(cells) else cells):
                table[row, place] = cell
        return table


class Text:
    """Arrow's columns of text, which the native module reads where they lie."""

    dtype = np.dtype(object)

    def __init__(self, columns: list[TextColumn], *, is_flat: bool) -> None:
        self.columns = columns
        self.shape = (len(columns[0]), *([] if is_flat else [len(columns)]))

    def __getitem__(self, rows: slice) -> NDArray[Any]:
        first, end, _ = rows.indices(self.shape[0])
        table = np.array([column.strings(first, end) for column in self.columns], object)
        return table.T.reshape(-1, *self.shape[1:])


Source: TypeAlias = NDArray[Any] | Columns | Lists | Text


def as_source(values: Any, name: str) -> Source:
    """A list of columns stands for those columns side by side."""
    if type(values) is np.ndarray:
        return values
    if _is_column(values):
        return _side_by_side([values], name, is_flat=True)
    if hasattr(values, "iloc"):
        return _side_by_side([column for _, column in values.items()], name)
    if hasattr(values, "get_columns"):
        return _side_by_side(values.get_columns(), name)
    if _is_arrow(values) and hasattr(values, "column_names"):
        return _side_by_side(values.columns, name)
    if hasattr(values, "__arrow_c_stream__"):
        # The result of a query, such as DuckDB's.
        columns = text_columns(values)
        if not columns:
            raise TypeError(f"{name}: a query's columns must all be text: fetch others as arrays")
        return Text(columns, is_flat=len(columns) == 1)
    if isinstance(values, list | tuple):
        if values and all(map(_is_column, values)):
            return _side_by_side(values, name)
        return _from_lists(values)
    if isinstance(values, np.ndarray) and np.ma.is_masked(values):
        where = np.argwhere(np.ma.getmaskarray(values))[0].tolist()
        raise ValueError(f"{name}{where} is masked")
    return np.asarray(values)


def spread_lists(source: Source, *, of_numbers: bool = False) -> Source:
    """Makes rows of a column of lists. Unless `of_numbers`, numbers in them are card indices."""
    if len(source.shape) != 1 or source.dtype != object or isinstance(source, Lists | Text):
        return source
    longest = 0
    for block in blocks_of(source):
        for cells in block.tolist():
            if is_null(cells):
                continue
            if not isinstance(cells, list | tuple | np.ndarray):
                return source
            if not of_numbers and any(isinstance(it, Number) and not is_null(it) for it in cells):
                return source
            longest = max(longest, len(cells))
    return Lists(source, longest) if longest else source


def slices_of(source: Source) -> Iterator[slice]:
    """All the rows, for a search. It often ends at once, so the first block is short."""
    ends = [0, *range(_FIRST_ROWS, source.shape[0], _MOST_ROWS), source.shape[0]]
    return starmap(slice, pairwise(ends))


def blocks_of(source: Source) -> Iterator[NDArray[Any]]:
    return (source[rows] for rows in slices_of(source))


def cells_of(source: Source, rows: slice) -> list[Any] | tuple[list[TextColumn], int, int]:
    """Some rows, as the native module takes them."""
    if isinstance(source, Text):
        return source.columns, rows.start, rows.stop - rows.start
    return text_cells(source[rows])


def text_cells(block: NDArray[Any]) -> list[Any]:
    """A block's cells, in which NumPy's bytes are read as UTF-8."""
    cells: list[Any] = block.ravel().tolist()
    if block.dtype.kind != "S":
        return cells
    return [cell.decode(errors="replace") for cell in cells]


def kind_of(source: Source) -> Kind:
    """An array of objects is known by the first that is not null."""
    if isinstance(source, Text):
        return Kind.CELLS
    if source.dtype.kind != "O":
        kinds = {"i": Kind.INTEGERS, "u": Kind.INTEGERS, "b": Kind.BOOLEANS}
        return (
            Kind.CELLS if source.dtype.kind in "SUT" else kinds.get(source.dtype.kind, Kind.OTHER)
        )
    if not source.shape:
        return Kind.INTEGERS if isinstance(np.asarray(source).item(), Integral) else Kind.OTHER
    for block in blocks_of(source):
        for item in block.ravel().tolist():
            if isinstance(item, bool | np.bool_):
                return Kind.BOOLEANS
            if isinstance(item, Integral):
                return Kind.INTEGERS
            if not is_null(item):
                return Kind.OTHER if isinstance(item, Number) else Kind.CELLS
    return Kind.CELLS


def _side_by_side(columns: Sequence[Any], name: str, *, is_flat: bool = False) -> Columns | Text:
    found = [_as_text(column) for column in columns]
    texts = [text for text in found if text is not None]
    if len(texts) == len(found) and len(set(map(len, texts))) == 1:
        return Text(texts, is_flat=is_flat)
    return Columns(columns, name, is_flat=is_flat)


def _as_text(column: Any) -> TextColumn | None:
    """Nothing, unless Arrow already holds it as text."""
    if _is_arrow(column) and not hasattr(column, "chunks"):
        column = sys.modules["pyarrow"].chunked_array([column])
    # pandas would convert any other column whole.
    if hasattr(column, "iloc") and getattr(column.dtype, "storage", None) != "pyarrow":
        return None
    # Arrow has no form for polars' column of objects.
    if not hasattr(column, "__arrow_c_stream__") or str(getattr(column, "dtype", "")) == "Object":
        return None
    found = text_columns(column)
    return found[0] if found and len(found) == 1 else None


def _is_column(values: object) -> bool:
    if _is_arrow(values):
        return hasattr(values, "null_count")
    return hasattr(values, "to_frame") and hasattr(values, "dtype")


def _is_arrow(values: object) -> bool:
    return type(values).__module__.startswith("pyarrow.")


def _as_array(column: Any) -> NDArray[Any]:
    # Given a dictionary column in chunks, NumPy gets some other row's value for each null.
    if _is_arrow(column) and hasattr(column.type, "index_type"):
        column = column.cast(column.type.value_type)
    return np.asarray(column)


def _common_type(dtypes: list[np.dtype[Any]]) -> np.dtype[Any]:
    """Floats would round large integers, so unlike kinds meet as objects."""
    if dtypes and all(dtype.kind in "iuf" for dtype in dtypes):
        common = np.result_type(*dtypes)
        if common.kind != "f" or any(dtype.kind == "f" for dtype in dtypes):
            return common
    return dtypes[0] if len(set(dtypes)) == 1 else np.dtype(object)


def _from_lists(values: Sequence[Any]) -> NDArray[Any]:
    """Even rows of numbers make an array of numbers, and anything else one of objects."""
    first: object = values
    while isinstance(first, list | tuple) and first:
        first = first[0]
    if not (isinstance(first, str | bytes | list | tuple) or is_null(first)):
        try:
            numbers = np.asarray(values)
        except ValueError:
            pass
        else:
            if numbers.dtype.kind in "biu":
                return numbers
    return np.array(values, dtype=object)
