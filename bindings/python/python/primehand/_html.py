"""How a range and an equity report show themselves in a notebook. `_tag` escapes all text."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape
from typing import TYPE_CHECKING

from ._primehand import CARDS, COMBOS, Range, starting_hands

if TYPE_CHECKING:
    from ._equity import ClassEquity, EquityReport, NextCard, PlayerEquity

_RANKS = 13
# See-through, so that it suits light and dark themes alike.
_FILL = "rgba(46,160,96,{:.2f})"
_CELL = "text-align:center;padding:3px 4px;border:1px solid rgba(128,128,128,0.3);background:"


class _Markup(str):
    """Text that is HTML already."""


def _tag(name: str, *children: str, **attributes: str) -> _Markup:
    inside = "".join(child if isinstance(child, _Markup) else escape(child) for child in children)
    settings = "".join(f' {key}="{escape(value)}"' for key, value in attributes.items())
    return _Markup(f"<{name}{settings}>{inside}</{name}>")


def _table(caption: str, heads: Sequence[str], rows: Iterable[Sequence[str]]) -> _Markup:
    """The first cell of each row is its label."""

    def cell(content: str) -> str:
        return content if isinstance(content, _Markup) else _tag("td", content)

    head = _tag("tr", *(_tag("th", text) for text in heads))
    body = (_tag("tr", _tag("th", label), *map(cell, cells)) for label, *cells in rows)
    return _tag("table", _tag("caption", caption), _tag("thead", head), _tag("tbody", *body))


def _shaded(text: str, fraction: float, title: str) -> _Markup:
    fill = _FILL.format(0.1 + 0.7 * fraction if fraction else 0)
    return _tag("td", text, title=title, style=_CELL + fill)


def range_grid(hands: Range) -> str:
    """The 169 starting hands, each shaded by its combos' mean weight."""

    def cell(name: str, combos: list[int]) -> _Markup:
        weight = sum(hands.weight(COMBOS[combo]) for combo in combos)
        return _shaded(name, weight / len(combos), f"{name}: {weight:g} of {len(combos)} combos")

    cells = [cell(*hand) for hand in starting_hands()]
    rows = (_tag("tr", *cells[at : at + _RANKS]) for at in range(0, len(cells), _RANKS))
    grid = _tag("table", *rows, style="border-collapse:collapse;font-size:11px")
    summary = _tag("p", f"{len(hands):,} combos: ", _tag("code", str(hands)))
    return str(_tag("div", grid, summary, *(_tag("p", note) for note in hands.notes)))


def report_tables(report: "EquityReport") -> str:
    """The players' equities, and then whatever else was asked for but the combos."""
    names = [f"player {seat + 1}" for seat in range(len(report.players))]
    players = dict(zip(names, report.players, strict=True))
    method = f"{report.trials:,} trials, seed {report.seed}" if report.trials else "exact"
    rows = ([name, *_shares(player).values()] for name, player in players.items())
    parts = [_table(method, ["", *_shares(report.players[0])], rows)]
    made = [player.categories | player.lows for player in report.players]
    if made[0]:
        rows = ([name, *(f"{own[name]:.2%}" for own in made)] for name in made[0])
        parts.append(_table("categories", ["", *names], rows))
    for name, player in players.items():
        if player.made:
            parts.append(_classes(name, player.made | player.draws))
    if report.next_cards:
        parts.append(_next_cards(report.next_cards))
    return str(_tag("div", *parts, *(_tag("p", note) for note in report.notes)))


def _shares(player: "PlayerEquity") -> dict[str, str]:
    """The cell under each heading."""

    def cell(figure: float | None, form: str, error: float | None = None) -> str:
        return " ± ".join(format(part, form) for part in (figure, error) if part is not None)

    cells = {
        "equity": cell(player.equity, ".2%", player.std_error),
        "high": cell(player.high, ".2%"),
        "low": cell(player.low, ".2%"),
        "win": cell(player.win, ".2%"),
        "tie": cell(player.tie, ".2%"),
        "expected payout": cell(player.expected_payout, ",.2f", player.payout_std_error),
    }
    return {heading: text for heading, text in cells.items() if text}


def _classes(player: str, classes: Mapping[str, "ClassEquity"]) -> _Markup:
    rows = ([name, f"{one.frequency:.2%}", f"{one.equity:.2%}"] for name, one in classes.items())
    return _table(f"{player} by class", ["", "frequency", "equity"], rows)


def _next_cards(next_cards: Sequence["NextCard"]) -> _Markup:
    equities = {next_card.card: next_card.equities[0] for next_card in next_cards}

    def cell(card: str) -> str:
        return _shaded(f"{equities[card]:.0%}", equities[card], card) if card in equities else ""

    ranks, suits = (list(dict.fromkeys(card[at] for card in reversed(CARDS))) for at in (0, 1))
    rows = ([suit, *(cell(rank + suit) for rank in ranks)] for suit in suits)
    return _table("player 1's equity after each next card", ["", *ranks], rows)
