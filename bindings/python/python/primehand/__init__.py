"""A poker hand evaluator, with showdowns, ranges and equity.

>>> evaluate("As Ks Qs Js Ts")
<Rank standard 1: royal flush>
"""

from ._batch import evaluate_many
from ._cluster import equity_on_cluster
from ._equity import ComboEquity, EquityReport, PlayerEquity, equity
from ._euler import EulerTally, score_euler
from ._hand import Hand, best_five, describe
from ._outs import Outs, PlayerOuts, outs
from ._primehand import CARDS, Range, Rank, evaluate
from ._primehand import __version__ as __version__
from ._showdown import Outcome, Pot, Seat, showdown

__all__ = [
    "CARDS",
    "ComboEquity",
    "EquityReport",
    "EulerTally",
    "Hand",
    "Outcome",
    "Outs",
    "PlayerEquity",
    "PlayerOuts",
    "Pot",
    "Range",
    "Rank",
    "Seat",
    "best_five",
    "describe",
    "equity",
    "equity_on_cluster",
    "evaluate",
    "evaluate_many",
    "outs",
    "score_euler",
    "showdown",
]

# A pickle names its class's module, and the private modules are free to change.
for _result in (
    ComboEquity,
    EquityReport,
    EulerTally,
    Hand,
    Outcome,
    Outs,
    PlayerEquity,
    PlayerOuts,
    Pot,
    Seat,
):
    _result.__module__ = __name__
