import csv

import pytest

from primehand import Range, equity

ENDLESS = 2**60


def test_an_exact_answer_has_the_known_figures():
    report = equity("AhKh", ["Qs", "Qc"])
    assert (report.trials, report.seed, report.deals) == (None, None, 1_712_304)
    assert report.players[0].equity == pytest.approx(0.462145, abs=1e-6)
    assert report.players[0].std_error is None


def test_one_player_alone_plays_a_random_hand(data):
    with (data / "preflop-vs-random.csv").open() as file:
        aces = next(row for row in csv.DictReader(file) if row["name"] == "AA")
    wins, splits, losses = (int(aces[column]) for column in ("wins", "splits", "losses"))
    player = equity(Range("AA"), exact=True).players[0]
    total = wins + splits + losses
    assert (player.win, player.tie) == pytest.approx((wins / total, splits / total))


def test_board_dead_cards_and_categories():
    # Of 43 rivers, eight are hearts and six more pair the ace or the king.
    report = equity("AhKh", "QsQc", board="7h 4h 2c 9d", dead="3h", categories=True)
    assert report.players[0].equity == pytest.approx(14 / 43)
    assert report.players[0].categories["flush"] == pytest.approx(8 / 43)


def test_each_combo_has_its_own_equity():
    combos = equity("AhKh,AsKs:0.5", "QsQc", board="7h4h2h9d3c", combos=True).players[0].combos
    assert [combos[cards].equity for cards in ("AhKh", "AsKs")] == [1, 0]
    assert combos["AhKh"].frequency == pytest.approx(2 / 3)


@pytest.mark.parametrize(("rules", "share"), [("standard", 1), ("trips-beat-straight", 0)])
def test_the_game_and_its_rules_decide(rules, share):
    report = equity("As6d", "KsKh", board="7c8d9hKdQs", game="short-deck", rules=rules)
    assert report.players[0].equity == share


def test_a_sample_is_near_the_truth_and_repeats():
    report = equity("AhKh", "QsQc", trials=200_000, seed=7)
    assert (report.trials, report.seed) == (200_000, 7)
    assert report.players[0].equity == pytest.approx(0.462145, abs=4 * 0.5 / 200_000**0.5)
    for threads in (1, 3):
        assert equity("AhKh", "QsQc", trials=200_000, seed=7, threads=threads) == report
    assert equity("AhKh", "QsQc", trials=200_000, seed=8).players != report.players


def test_a_seed_is_drawn_and_reported():
    first, second = (equity("AK", "22", trials=1000) for _ in range(2))
    assert first.seed != second.seed
    assert equity("AK", "22", trials=1000, seed=first.seed) == first


def test_sampling_reaches_a_precision():
    assert 0.0005 < equity("AK", "22", precision=0.001).players[0].std_error <= 0.001


def test_notes_name_their_player():
    with pytest.warns(UserWarning, match="AKs-T9s") as warned:
        report = equity("AA", "T9s+", trials=10)
    assert report.notes[0].startswith("player 2: ")
    assert warned[0].filename == __file__


def test_trials_may_be_a_whole_float():
    assert equity("AA", "KK", trials=1e3).trials == 1000
    with pytest.raises(TypeError, match="expected an integer"):
        equity("AA", "KK", trials=1.5)


def test_progress_ends_at_one():
    told = []
    equity("AK", "22", trials=100_000, progress=told.append)
    assert (told[-1], told.count(1)) == (1, 1)


def test_progress_stops_the_work_by_raising():
    with pytest.raises(ZeroDivisionError):
        equity("AK", "22", trials=ENDLESS, progress=lambda done: done / 0)


@pytest.mark.parametrize(
    ("players", "keywords", "message"),
    [
        ([], {}, "2 to 10 players, not 0"),
        (["AA", "KKs"], {}, "player 2, column 1"),
        (["AA", [0, 52]], {}, "player 2's hand, card 2 is 52"),
        (["AA", "AA", "AA"], {}, "cannot be dealt together"),
        (["AA"], {"dead": "2c 2c"}, "2c appears twice among the dead cards"),
        (["AA"], {"exact": True, "trials": 10}, "at most one of"),
        (["AA"], {"trials": 0}, "at least one trial"),
        (["AA"], {"trials": -1}, "trials: expected an integer from 0"),
        (["AA"], {"precision": float("nan")}, "the precision is a fraction"),
        (["AA"], {"seed": 2**64}, "seed: expected an integer from 0"),
        (["AA"], {"threads": 0}, "threads: expected at least 1"),
        (["random"] * 6, {"exact": True}, "sample it instead"),
        ([Range("AA")], {"game": "omaha"}, "a hand is two cards"),
    ],
)
def test_bad_questions_are_refused(players, keywords, message):
    with pytest.raises(ValueError, match=message):
        equity(*players, **keywords)
