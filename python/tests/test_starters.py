"""The bots that students start from, and the sandbox that they run in."""

import json
import shlex
import shutil
import socket
import subprocess
import sys

import pytest

from support import HALMA, ROOT

STARTERS = ROOT / "examples/starters"


def run(folder, *arguments):
    command = [HALMA, *arguments]
    return subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=300)


def against_level(folder, level, games, *engine):
    opponent = ["--engine", f"option.Level={level}", "--movetime", "5000", "--seed", "1"]
    played = run(folder, "match", "--json", "--games", str(games), *opponent, "--engine", *engine)
    bot = json.loads(played.stdout)["engines"][1]
    assert not any(bot["forfeits"].values()), played.stderr
    return bot["wins"]


@pytest.mark.parametrize(
    ("source", "build", "command"),
    [
        ("bot.c", "cc -Wall -Wextra -Werror -o bot bot.c", "./bot"),
        ("Bot.java", "javac -Xlint -Werror Bot.java", "java Bot"),
        ("bot.js", "node --check bot.js", "node bot.js"),
    ],
)
def test_a_starter_passes_the_check_and_wins_games(tmp_path, source, build, command):
    shutil.copy(STARTERS / source, tmp_path)
    subprocess.run(build.split(), cwd=tmp_path, check=True)
    engine = [f"cmd={command}", "protocol=lines"]
    checked = run(tmp_path, "check", "--engine", *engine, "movetime=5000")
    assert checked.returncode == 0 and "warning" not in checked.stdout, checked.stdout
    assert against_level(tmp_path, 1, 20, *engine) >= 5


@pytest.mark.parametrize(("bot", "level"), [("bot.py", 1), ("search_bot.py", 4)])
def test_the_python_bots_win_as_the_manual_says(tmp_path, bot, level):
    command = shlex.join([sys.executable, str(ROOT / "examples" / bot)])
    assert against_level(tmp_path, level, 16, f"cmd={command}") >= 8


SPY = """
import json, os, socket, sys

def works(attempt):
    try:
        attempt()
    except (OSError, KeyError):
        return False
    return True

attempts = {{
    "own": lambda: open("spy.py").read(),
    "rival": lambda: open("../bob/spy.py").read(),
    "journal": lambda: open("../class-results/journal.jsonl").read(),
    "write": lambda: open("notes", "w").close(),
    "secret": lambda: os.environ["CLASS_SECRET"],
    "network": lambda: socket.create_connection(("127.0.0.1", {port})).close(),
}}
print("can:", *(name for name, attempt in attempts.items() if works(attempt)), file=sys.stderr)
for line in sys.stdin:
    print(json.loads(line)["legal"][0], flush=True)
"""


def has_sandbox():
    command = ["bwrap", "--unshare-all", "--ro-bind", "/", "/", "true"]
    return shutil.which("bwrap") and subprocess.run(command, capture_output=True).returncode == 0


@pytest.mark.skipif(not has_sandbox(), reason="bubblewrap does not run here")
def test_in_the_sandbox_a_bot_reaches_only_its_own_files(tmp_path, monkeypatch):
    monkeypatch.setenv("CLASS_SECRET", "marks")
    text = "rules = 'halma,limit=5'\nmovetime = 5000\n"
    with socket.create_server(("127.0.0.1", 0)) as server:
        for name in ("ada", "bob"):
            (tmp_path / name).mkdir()
            (tmp_path / name / "spy.py").write_text(SPY.format(port=server.getsockname()[1]))
            text += f"[[engine]]\nname = '{name}'\ncmd = 'python3 spy.py'\nprotocol = 'lines'\n"
            text += f"dir = '{name}'\n"
        (tmp_path / "class.toml").write_text(text)
        play = ["tournament", "class.toml", "--restart", "--show-stderr"]
        free, confined = run(tmp_path, *play), run(tmp_path, *play, "--sandbox")
    assert "ada: can: own rival journal write secret network\n" in free.stderr
    assert {line for line in confined.stderr.splitlines() if line.startswith("ada: ")} == {
        "ada: can: own"
    }
    assert "2 games" in confined.stdout and "forfeited" not in confined.stdout

    for folder, words in [(".", "needs a dir of its own"), ("ada", "may not lie in")]:
        (tmp_path / "class.toml").write_text(
            "sandbox = true\n" + text.replace("dir = 'bob'", f"dir = '{folder}'")
        )
        assert words in run(tmp_path, *play).stderr
