"""One table's bets, folds and rake, as the native module takes them."""

from collections.abc import Iterable, Mapping, Set
from numbers import Rational, Real
from typing import NamedTuple

from ._types import Amount

# A real number stands for money with no more decimal places, so 0.1 + 0.2 is 30 cents.
_PLACES = 9


class Betting(NamedTuple):
    bets: list[Amount] | None
    dead_money: Amount
    folded: list[int]
    rake: Amount
    rake_by_pot: list[Amount] | None
    chip: Amount | None
    button: int | None


def betting(
    bets: Iterable[Amount] | None,
    dead_money: Amount | None,
    folded: Iterable[int] | None,
    rake: Amount | Iterable[Amount] | None,
    chip: Amount | None = None,
    button: int | None = None,
) -> Betting:
    if not has_order(bets):
        raise TypeError(f"bets: expected chips in seat order, not {type(bets).__name__}")
    if _gives_labels(folded):
        raise TypeError(f"folded: expected players' numbers, not {type(folded).__name__}")
    chips = None if bets is None else list(bets)
    dead, folds = 0 if dead_money is None else dead_money, [] if folded is None else list(folded)
    if isinstance(rake, str) or not isinstance(rake, Iterable):
        return Betting(chips, dead, folds, 0 if rake is None else rake, None, chip, button)
    if not has_order(rake):
        raise TypeError(f"rake: expected an amount, or one for each pot, not {type(rake).__name__}")
    return Betting(chips, dead, folds, 0, list(rake), chip, button)


def expected_betting(
    bets: Iterable[Amount | float] | None,
    dead_money: Amount | float | None,
    folded: Iterable[int] | None,
    rake: Amount | float | Iterable[Amount | float] | None,
    chip: Amount | float | None,
) -> Betting | None:
    """The same for an equity, whose answer is a float, so that its amounts may be too."""
    # Most calls have no chips, and the quickest take only microseconds.
    if bets is None and dead_money is None and folded is None and rake is None and chip is None:
        return None
    given = betting(bets, dead_money, folded, rake)  # type: ignore[arg-type]
    return given._replace(
        bets=given.bets and [_exact(bet) for bet in given.bets],
        dead_money=_exact(given.dead_money),
        chip=None if chip is None else _exact(chip),
        rake=_exact(given.rake),
        rake_by_pot=given.rake_by_pot and [_exact(rake) for rake in given.rake_by_pot],
    )


def _exact(amount: Amount | float) -> Amount:
    # By way of its text, NumPy's `float32` is 4.24 and not 4.2399998.
    if isinstance(amount, float) or (isinstance(amount, Real) and not isinstance(amount, Rational)):
        return repr(round(float(str(amount)), _PLACES))
    return amount


def has_order(values: object) -> bool:
    """Whether iterating gives the items themselves, in an order that the caller chose."""
    return not (isinstance(values, Set | str) or _gives_labels(values))


def _gives_labels(values: object) -> bool:
    """Whether iterating would give a mapping's keys, or the labels of a table's columns."""
    return isinstance(values, Mapping) or hasattr(type(values), "columns")
