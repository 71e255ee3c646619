from dataclasses import replace
from xml.etree import ElementTree

from primehand import Range, equity


def tables(shown):
    page = ElementTree.fromstring(shown._repr_html_())
    return [[list(row) for row in table.iter("tr")] for table in page.iter("table")]


def test_a_range_is_a_grid():
    (grid,) = tables(Range("AA,AKs:0.5"))
    assert [len(row) for row in grid] == [13] * 13
    assert [cell.get("title") for cell in (*grid[0][:2], grid[1][0])] == [
        "AA: 6 of 6 combos",
        "AKs: 2 of 4 combos",
        "AKo: 0 of 12 combos",
    ]


def test_a_report_is_a_table_for_each_thing_asked_for():
    (players,) = tables(equity("AcAs", "KhKd"))
    assert [cell.text for cell in players[1]] == ["player 1", "81.26%", "81.06%", "0.38%"]
    full = equity("AK", "QQ", board="Kh9h4c", categories=True, combos=True, next_cards=True)
    *others, heat_map = tables(full)
    assert len(others) == 4
    assert sum(cell.get("title") is not None for row in heat_map for cell in row) == 49


def test_text_is_escaped():
    note = '<script>alert("&")</script>'
    report = replace(equity("AK", trials=100), notes=(note,))
    page = ElementTree.fromstring(report._repr_html_())
    assert (page.find("p").text, page.find(".//script")) == (note, None)
