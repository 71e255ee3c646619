from collections.abc import Iterator, Mapping, Sequence
from os import PathLike
from typing import Any, Self, SupportsIndex, TypeAlias, TypeVar, final

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ._arrays.blocks import Fault
from ._betting import Betting
from ._equity import EquityReport
from ._hand import Hand
from ._outs import Outs
from ._ranges import OmahaRangeReport, RangeReport
from ._showdown import Outcome
from ._types import Cards, Player, Progress

CARDS: tuple[str, ...]
CATEGORIES: tuple[str, ...]
COMBOS: tuple[str, ...]
DRAWS: tuple[str, ...]
MADE_HANDS: tuple[str, ...]
__version__: str

@final
class Rank:
    """What a hand is worth. The greater rank wins, in low games too."""

    def __new__(
        cls,
        class_id: SupportsIndex,
        ranking: str = "standard",
        low_class_id: SupportsIndex | None = None,
    ) -> Self: ...
    @staticmethod
    def from_strength(strength: SupportsIndex, ranking: str = "standard") -> Rank:
        """The rank with this `strength`, as the calls on arrays give it."""

    @property
    def ranking(self) -> str: ...
    @property
    def class_id(self) -> int: ...
    @property
    def strength(self) -> int: ...
    @property
    def category(self) -> str: ...
    @property
    def low(self) -> Rank | None: ...
    def __lt__(self, other: Rank, /) -> bool: ...
    def __le__(self, other: Rank, /) -> bool: ...
    def __gt__(self, other: Rank, /) -> bool: ...
    def __ge__(self, other: Rank, /) -> bool: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

_Combo = TypeVar("_Combo", bound=Cards)

@final
class Range:
    """Two-card combos with weights: `Range("QQ+,AK:0.5")`, `Range({"AKs": 0.25})`, or a file."""

    def __new__(
        cls, hands: str | Mapping[_Combo, float] | PathLike[str], game: str = "holdem"
    ) -> Self: ...
    @staticmethod
    def from_weights(weights: ArrayLike, game: str = "holdem") -> Range:
        """The range with these 1,326 weights, in the order of `COMBOS`: each 0, or 1e-20 to 1."""
    @property
    def game(self) -> str:
        """The game that it was made for: the default of `breakdown` and `keep`."""
    def weights(self) -> NDArray[np.float64]:
        """A new array of every combo's weight, in the order of `COMBOS`."""
    @property
    def notes(self) -> tuple[str, ...]: ...
    def weight(self, cards: Cards) -> float: ...
    def without(self, dead: Cards) -> Range: ...
    def breakdown(
        self,
        board: Cards | None = None,
        *,
        dead: Cards | None = None,
        game: str | None = None,
        rules: str = "standard",
    ) -> RangeReport:
        """Counts the combos that are left and, on a board, their classes."""
    def keep(
        self,
        *classes: str,
        board: Cards,
        dead: Cards | None = None,
        game: str | None = None,
        rules: str = "standard",
    ) -> Range:
        """The combos that have any of these made classes or draws on a board."""
    def __or__(self, other: Range, /) -> Range: ...
    def __and__(self, other: Range, /) -> Range: ...
    def __sub__(self, other: Range, /) -> Range: ...
    def _repr_html_(self) -> str: ...
    def __len__(self) -> int: ...
    def __contains__(self, cards: Cards, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

@final
class OmahaRange:
    """Omaha hands with weights: `OmahaRange("AA$ds,KKQQ@50")`, a mapping of hands, or a file."""

    def __new__(
        cls, hands: str | Mapping[_Combo, float] | PathLike[str], hole: int | None = None
    ) -> Self: ...
    @property
    def hole(self) -> int: ...
    @property
    def notes(self) -> tuple[str, ...]: ...
    def weight(self, cards: Cards) -> float: ...
    def breakdown(
        self, board: Cards | None = None, *, dead: Cards | None = None
    ) -> OmahaRangeReport:
        """Counts the hands that are left, by their suits and by their pairs."""
    def __len__(self) -> int: ...
    def __contains__(self, cards: Cards, /) -> bool: ...
    def __iter__(self) -> Iterator[str]: ...
    def __eq__(self, other: object, /) -> bool: ...
    def __hash__(self) -> int: ...

def evaluate(
    cards: Cards,
    board: Cards | None = None,
    *,
    game: str = "holdem",
    rules: str = "standard",
    wild: str | None = None,
) -> Rank:
    """Ranks a complete hand, with a board or without."""

# The rest is for the package's own modules.

_Tally: TypeAlias = tuple[int, int, int, list[int], int]

@final
class Query:
    def __new__(
        cls,
        players: Sequence[Player],
        board: Cards | None,
        dead: Cards | None,
        game: str,
        rules: str,
        seed: int | None,
        categories: bool,
        combos: bool,
        next_cards: bool,
        hole: int | None,
        betting: Betting | None,
    ) -> Self: ...
    def run(
        self,
        exact: bool,
        trials: float | None,
        precision: float | None,
        threads: int | None,
        progress: Progress | None,
    ) -> EquityReport: ...
    def shard_count(self, trials: float) -> tuple[int, int]: ...
    def play(self, trials: int, first: int, end: int, seconds: float) -> tuple[bytes, int]: ...
    @staticmethod
    def merge(tallies: Sequence[bytes]) -> bytes: ...
    def report(self, trials: int, tally: bytes) -> EquityReport: ...

def describe(
    cards: Cards, board: Cards | None, game: str, rules: str, wild: str | None
) -> Hand: ...
def showdown(
    hands: Sequence[Cards | None],
    board: Cards | None,
    boards: Sequence[Cards] | None,
    betting: Betting | None,
    multi_deck: bool,
    game: str,
    rules: str,
    wild: str | None,
) -> Outcome: ...
def outs(
    hands: Sequence[Cards], board: Cards | None, dead: Cards | None, game: str, rules: str
) -> Outs: ...
def score_bytes(deals: bytes, multi_deck: bool) -> _Tally: ...
def score_file(path: PathLike[str], multi_deck: bool) -> _Tally: ...
def starting_hands() -> list[tuple[str, list[int]]]: ...
def whole_number(value: object, place: str) -> int: ...

@final
class Game:
    LONGEST_BOARD: int
    LONGEST_HAND: int
    def __new__(cls, game: str, rules: str) -> Self: ...
    @property
    def has_board(self) -> bool: ...
    @property
    def is_split(self) -> bool: ...
    @property
    def usual_hole(self) -> int: ...
    def categories(self, wild: str | None) -> list[str]: ...
    @property
    def name(self) -> str: ...
    @staticmethod
    def best_five_tables() -> list[list[int]]: ...
    @staticmethod
    def three_card_table() -> list[int]: ...
    def look_up_tables(self) -> tuple[int, bool, list[list[int]], list[list[int]]]: ...
    @property
    def least_hole(self) -> int: ...
    @property
    def most_cards(self) -> int: ...
    @property
    def ranked_cards(self) -> int: ...
    @property
    def board_sizes(self) -> list[int]: ...
    @property
    def sizes_without_board(self) -> list[int]: ...

def classify(game: Game, hole: Cards, board: Cards) -> tuple[str, list[str]]: ...
def potential(game: Game, hand: Cards, board: Cards) -> tuple[float, float, float]: ...

# These are for `_arrays`.

MISSING: int
_Bytes: TypeAlias = NDArray[np.uint8]
_Shorts: TypeAlias = NDArray[np.uint16]
_Longs: TypeAlias = NDArray[np.uint64]

def card_indices(cards: Cards, place: str, jokers: bool = False) -> bytes: ...

@final
class TextColumn:
    def __len__(self) -> int: ...
    def strings(self, first: int, end: int) -> list[str | None]: ...

_Cells: TypeAlias = list[Any] | tuple[list[TextColumn], int, int]

def text_columns(source: object) -> list[TextColumn] | None: ...
def new_seed() -> int: ...
def cell_sizes(cells: _Cells) -> bytes: ...
def is_null(cell: object) -> bool: ...
def is_one_card(cell: object) -> bool: ...
def read_cells(
    cells: _Cells,
    indices: _Bytes,
    noun: str,
    first: int,
    holds: str,
    is_exact: bool,
    may_be_unshown: bool,
    jokers: bool,
) -> int: ...
def rank_wild_rows(
    game: Game, wild: str, holes: _Bytes, boards: _Bytes, strengths: _Shorts, allow_short: bool
) -> Fault | None: ...
def rank_rows(
    game: Game, holes: _Bytes, boards: _Bytes, strengths: _Shorts, allow_short: bool
) -> Fault | None: ...
def settle_cards(
    game: Game,
    holes: _Bytes,
    boards: _Bytes,
    strengths: _Shorts,
    low_strengths: _Shorts | None,
    chips: dict[str, NDArray[Any] | None],
) -> Fault | None: ...
def settle_strengths(
    high: _Shorts | _Longs, low: _Shorts | _Longs | None, chips: dict[str, NDArray[Any] | None]
) -> Fault | None: ...
def classify_rows(
    game: Game, holes: _Bytes, boards: _Bytes, made: _Bytes, draws: _Bytes, allow_short: bool
) -> Fault | None: ...
def vs_random(
    game: Game,
    holes: _Bytes,
    boards: _Bytes,
    opponents: _Longs,
    equities: NDArray[np.float64],
    first_row: int,
    trials: int,
    seed: int,
    threads: int | None,
    progress: Progress | None,
) -> Fault | None: ...
def all_ins(
    game: Game,
    holes: _Bytes,
    boards: _Bytes,
    dead: _Bytes,
    equities: NDArray[np.float64],
    threads: int | None,
    progress: Progress | None,
) -> Fault | None: ...
def all_in_payouts(
    game: Game,
    holes: _Bytes,
    boards: _Bytes,
    dead: _Bytes,
    bets: NDArray[np.float64],
    dead_money: NDArray[np.float64],
    rake: NDArray[np.float64],
    folded: _Bytes | None,
    payouts: NDArray[np.float64],
    chip: float | None,
    is_money: bool,
    threads: int | None,
    progress: Progress | None,
) -> Fault | None: ...
def board_equities(
    game: Game,
    opponent: NDArray[np.float64] | None,
    boards: _Bytes,
    equities: NDArray[Any],
    threads: int | None,
    progress: Progress | None,
) -> Fault | None: ...
def histograms(
    game: Game, boards: _Bytes, counts: _Shorts, threads: int | None, progress: Progress | None
) -> Fault | None: ...

@final
class Tables:
    def __new__(
        cls,
        game: Game,
        seed: int,
        stream: int,
        players: int,
        hole: int,
        known: Sequence[tuple[int, Cards]],
        boards: Sequence[Cards],
        dead: Cards,
    ) -> Self: ...
    @property
    def hole_cards(self) -> int: ...
    @property
    def board_cards(self) -> int: ...
    def deal(self, holes: _Bytes, boards: _Bytes) -> None: ...
    def complete(
        self, holes: _Bytes, boards: _Bytes, new_holes: _Bytes, new_boards: _Bytes, done: int
    ) -> Fault | None: ...
    def bookmark(self) -> list[int]: ...
    def go_to(self, bookmark: Sequence[int]) -> None: ...

@final
class Walk:
    def __new__(cls, game: Game, size: int, known: Cards | None, dead: Cards | None) -> Self: ...
    def counts(self) -> list[int]: ...
    def fill(self, cards: _Bytes, strengths: _Shorts) -> int: ...

@final
class PreparedRiver:
    def __new__(cls, game: Game, board: Cards) -> Self: ...
    @property
    def board(self) -> list[str]: ...
    def write_strengths(self, strengths: _Shorts) -> None: ...
    def against_f32(self, weights: NDArray[Any], results: NDArray[Any]) -> Fault | None: ...
    def against_f64(self, weights: NDArray[Any], results: NDArray[Any]) -> Fault | None: ...

@final
class Numbering:
    def __new__(cls, game: Game, rounds: Sequence[int]) -> Self: ...
    @property
    def size(self) -> int: ...
    def index(self, cards: _Bytes, indices: _Longs, threads: int | None) -> Fault | None: ...
    def cards(self, indices: _Longs, cards: _Bytes, threads: int | None) -> Fault | None: ...
    def multiplicity(
        self, indices: _Longs, counts: _Bytes, threads: int | None
    ) -> Fault | None: ...
