import pytest

from primehand import Range


def test_a_range_holds_weighted_combos():
    hands = Range("AA, KK, QQ, AKs, AKo:0.5")
    assert len(hands) == len(set(hands)) == 3 * 6 + 4 + 12
    assert [hands.weight(cards) for cards in ("AsAh", ["Kd", "As"], [0, 1])] == [1, 0.5, 0]
    assert ("KhAh" in hands, "JhJd" in hands) == (True, False)
    assert repr(hands) == "Range('QQ+,AKs,AKo:0.5')"


def test_ranges_are_equal_however_they_were_written():
    by_combo = Range({f"K{suit}A{suit}": 0.25 for suit in "cdhs"})
    assert len({by_combo, Range("AKs@25")}) == 1
    assert by_combo != Range("AKs")


def test_dead_cards_remove_combos():
    assert Range("AA").without("As Ah") == Range("AdAc")
    with pytest.raises(ValueError, match="every combo"):
        Range("AA").without("As Ah Ad")


def test_an_ambiguous_token_has_a_note():
    with pytest.warns(UserWarning, match="AKs-T9s") as warned:
        notes = Range("T9s+").notes
    assert (notes, warned[0].filename) == ((str(warned[0].message),), __file__)
    assert Range("TT+").notes == ()


@pytest.mark.parametrize(
    ("hands", "error", "message"),
    [
        ("QQ+, AAs", ValueError, 'column 6: "AAs"'),
        ("", ValueError, "empty"),
        ({"AsAs": 1}, ValueError, "two different cards"),
        ({"AsKs": float("nan")}, ValueError, "a weight is a number from 0 to 1"),
        ({"AsKs": "half"}, TypeError, "AsKs's weight"),
        (["AA"], TypeError, "text or a mapping"),
    ],
)
def test_bad_ranges_are_refused(hands, error, message):
    with pytest.raises(error, match=message):
        Range(hands)
