from pathlib import Path

import pytest

from primehand import EulerTally, score_euler

DEAL = "5H 5C 6S 7S KD 2C 3S 8S 8D TD\n"


@pytest.mark.parametrize(
    "form", [Path, Path.read_text, Path.read_bytes, lambda path: memoryview(path.read_bytes())]
)
def test_player_one_wins_376(data, form):
    tally = score_euler(form(data / "p054_poker.txt"))
    assert (tally, tally.deals) == (EulerTally(376, 624, 0, ()), 1000)


def test_a_skipped_title_is_reported():
    assert score_euler("My deals\n" + DEAL) == EulerTally(0, 1, 0, (1,))


def test_only_the_first_titles_are_kept():
    tally = score_euler("My deals\n" * 1500 + DEAL)
    assert (tally.title_lines, tally.more_titles) == (tuple(range(1, 1001)), 500)


def test_a_files_name_is_escaped(tmp_path):
    path = tmp_path / "no\x1b[31m"
    path.write_text(DEAL.replace("TD", "TX"))
    with pytest.raises(ValueError, match=r"no\\u\{1b\}\[31m, line 1"):
        score_euler(path)


def test_a_shared_card_needs_multi_deck(data):
    path = data / "euler-copies" / "hash_comments.txt"
    with pytest.raises(ValueError, match=r"hash_comments\.txt, line 1, .*multi_deck=True"):
        score_euler(path)
    assert score_euler(path, multi_deck=True).player1 == 386


def test_a_bad_card_is_placed():
    with pytest.raises(ValueError, match=r"^line 2, column 28"):
        score_euler(DEAL + DEAL.replace("TD", "TX"))


def test_a_name_is_not_taken_for_a_file():
    with pytest.raises(ValueError, match=r"pass a pathlib\.Path"):
        score_euler("poker.txt")


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(FileNotFoundError) as raised:
        score_euler(tmp_path / "none")
    assert raised.value.filename == str(tmp_path / "none")


def test_a_number_is_no_file():
    with pytest.raises(TypeError, match="not int"):
        score_euler(5)
