import tracemalloc

import numpy as np
import pytest

from primehand import CARDS, evaluate_many

TYPES = [f"{order}{kind}{size}" for order in "<>" for kind in "iu" for size in (1, 2, 4, 8)]


def unaligned(rows):
    return np.frombuffer(b"\0" + rows.tobytes(), rows.dtype, offset=1).reshape(rows.shape)


LAYOUTS = {
    "C": np.ascontiguousarray,
    "Fortran": np.asfortranarray,
    "every other row": lambda rows: np.repeat(rows, 2, axis=0)[::2],
    "every other column": lambda rows: np.repeat(rows, 2, axis=1)[:, ::2],
    "backwards": lambda rows: rows[:, ::-1],
    "unaligned and read-only": unaligned,
    "lists": np.ndarray.tolist,
}


@pytest.fixture(scope="module", params=["six.csv", "seven.csv"])
def published(request, data):
    table = np.loadtxt(data / "vectors" / request.param, str, delimiter=",", skiprows=1)
    indices = np.vectorize(lambda name: CARDS.index(name.capitalize()))(table[:, :-1])
    return indices, 7463 - table[:, -1].astype(int)


def many(count, dtype=np.uint8):
    return np.tile(np.arange(7), (count, 1)).astype(dtype)


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_every_type_and_layout_gives_the_published_class(published, layout):
    rows, expected = published
    for dtype in TYPES:
        strengths = evaluate_many(layout(rows.astype(dtype)))
        assert strengths.dtype == np.uint16
        assert np.array_equal(strengths, expected)


def test_rows_keep_their_places_across_blocks(published):
    rows, expected = published
    assert np.array_equal(evaluate_many(np.tile(rows, (60, 1))), np.tile(expected, 60))


def test_five_cards():
    assert evaluate_many([[51, 47, 43, 39, 35], [20, 13, 8, 4, 0]]).tolist() == [7462, 1]


def test_a_row_with_no_cards_has_a_strength_of_0():
    assert evaluate_many([None, "AsKs", "", None, "Ks9s"], "QsJsTs").tolist() == [
        0,
        7462,
        0,
        0,
        7461,
    ]
    assert evaluate_many([[255, 255]], "QsJsTs").tolist() == [0]
    assert evaluate_many([[255] * 5, [51, 47, 43, 39, 35]]).tolist() == [0, 7462]


@pytest.mark.parametrize("hand", [None, "AsKs"])
def test_a_bad_board_is_named_among_rows_with_no_cards(hand):
    with pytest.raises(ValueError, match=r"^row 2: Qs appears twice"):
        evaluate_many(["AsKs", None, hand], ["QsJsTs", "QsJsTs", "QsQsTs"])


def test_no_rows_give_no_strengths():
    assert evaluate_many(many(0, np.int64)).shape == (0,)


def test_contiguous_bytes_are_not_copied():
    rows = many(200_000)
    tracemalloc.start()
    strengths = evaluate_many(rows)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert strengths.nbytes <= peak < strengths.nbytes + 10_000


@pytest.mark.parametrize("dtype", TYPES)
def test_no_number_wraps_round_to_a_card(dtype):
    limits = np.iinfo(dtype)
    near_cards = [sign * 2**bits + 10 for sign in (1, -1) for bits in (7, 8, 16, 32, 63)]
    for number in [52, -1, limits.max, *near_cards]:
        if limits.min <= number <= limits.max and number != 255:
            rows = many(100, dtype)
            rows[70, 3] = number
            with pytest.raises(ValueError, match=f"^row 70: card 4 is {number}, but"):
                evaluate_many(rows)


def test_the_first_bad_row_is_named():
    rows = many(600_000, np.int16)
    rows[599_998, 6], rows[599_999, 0] = 0, 300
    with pytest.raises(ValueError, match=r"^row 599998: 2c appears twice: as card 1 .* card 7"):
        evaluate_many(rows)


def test_a_masked_card_is_no_card():
    with pytest.raises(ValueError, match=r"hands\[0, 2\] is masked"):
        evaluate_many(np.ma.masked_equal(many(2), 2))


@pytest.mark.parametrize("shape", [(7,), (3, 4), (3, 8), (2, 3, 7), ()])
def test_other_shapes_are_refused(shape):
    with pytest.raises(ValueError, match="expected the shape"):
        evaluate_many(np.zeros(shape, np.uint8))


@pytest.mark.parametrize("dtype", [float, bool, complex])
def test_other_types_are_refused(dtype):
    with pytest.raises(TypeError, match="expected an array of integers"):
        evaluate_many(many(1, dtype))
