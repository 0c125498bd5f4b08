import doctest
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import halma
from support import HALMA, ROOT

MANUAL = "".join((ROOT / f"docs/{page}.md").read_text() for page in ("python", "training"))


def run(example):
    command, variables = (
        [sys.executable, ROOT / "examples" / example],
        os.environ | {"HALMA": HALMA},
    )
    return subprocess.check_output(command, env=variables, text=True, timeout=120)


def test_the_bot_plays_a_match_against_level_3():
    *games, bot, engine = run("match.py").splitlines()
    plies = [int(re.search(r": (?:a|b|draw) after (\d+) plies", game)[1]) for game in games]
    assert len(plies) == 4 and min(plies) > 50
    assert re.fullmatch(r"Greedy: \d wins, 0 forfeits", bot)
    assert re.fullmatch(r"Level 3: \d wins, 0 forfeits", engine)


def test_training_learns_to_beat_random_play():
    before, after = map(int, re.findall(r"(\d+)% of games won", run("train.py")))
    assert before < 30 and after > 85


@pytest.mark.skipif("TORCH_PYTHON" not in os.environ, reason="it names a Python with PyTorch")
def test_alphazero_learns_for_a_few_steps(tmp_path):
    (tmp_path / "halma").symlink_to(Path(halma.__file__).parent)
    command = [os.environ["TORCH_PYTHON"], ROOT / "examples/alphazero.py"]
    command += ["--minutes", "0", "--reports", "3", "--games", "1"]
    variables = os.environ | {"PYTHONPATH": str(tmp_path), "OMP_NUM_THREADS": "1"}
    said = subprocess.check_output(command, env=variables, cwd=tmp_path, text=True, timeout=300)
    assert [line.split()[1] for line in said.splitlines()[1:4]] == ["8,192", "16,384", "24,576"]
    assert all(0 < float(line.split()[2]) < 10 for line in said.splitlines()[1:4])
    assert "4 games" in said and (tmp_path / "alphazero.pt").exists()


def test_the_manual_shows_the_bot_as_it_is():
    assert (ROOT / "examples/bot.py").read_text() in (ROOT / "docs/first-bot.md").read_text()


def test_the_package_docstring():
    assert doctest.testmod(halma) == (0, 5)


def test_the_manual(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    sessions = re.findall(r"```pycon\n(.*?)```", MANUAL, re.DOTALL)
    examples = doctest.DocTestParser().get_doctest("\n".join(sessions), {}, "manual", None, 0)
    failed, attempted = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS).run(examples)
    assert (failed, attempted) == (0, MANUAL.count(">>> "))


@pytest.mark.parametrize("name", halma.__all__)
def test_the_manual_names_everything_public(name):
    assert re.search(rf"\b{name}\b", MANUAL)
