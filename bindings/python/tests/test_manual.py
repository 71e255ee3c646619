import doctest
import shutil
from pathlib import Path

import primehand

MANUAL = Path(__file__).parents[3] / "docs" / "python.md"


def test_the_examples_run(data, tmp_path, monkeypatch, client):
    shutil.copy(data / "p054_poker.txt", tmp_path)
    monkeypatch.chdir(tmp_path)
    text = MANUAL.read_text().replace("```", "")
    examples = doctest.DocTestParser().get_doctest(text, {"client": client}, MANUAL.name, None, 0)
    assert doctest.DocTestRunner().run(examples) == (0, text.count(">>> "))


def test_the_package_s_own_example_runs():
    assert doctest.testmod(primehand) == (0, 1)
