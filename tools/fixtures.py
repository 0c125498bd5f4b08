"""Makes the fixtures that every later version must open: all that this one stores.

    .ci/python
    .ci/with-postgres target/python/bin/python tools/fixtures.py target/debug/halma \\
        crates/cli/tests/stored/NAME

Run it when a stored format changes, into a new folder. Never make an old folder again.
"""

import argparse
import json
import os
import pickle
import re
import shutil
import subprocess
import tempfile
import time
import urllib.request
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import halma as package

ROOT = Path(__file__).parent.parent
PASSWORD = "correct horse"
ME, OPEN = {"kind": "me"}, {"kind": "open"}
LAST_LAP = "aaaaa5/aaaa6/aaa7/1aa7/a9/9b/7bb1/7bbb/6bbbb/5bbbbb a 44"
CLASS = """rules = "halma,size=8"
depth = 1

[[engine]]
name = "Zoë"
options = { Level = 2 }

[[engine]]
name = "Level 1"
options = { Level = 1 }

[[engine]]
name = "Absent"
cmd = "./absent"
"""
# These follow from the day or the code, not from what was stored.
NOT_STORED = {
    *("can", "claim_in", "jumps", "legal", "losing", "progress", "time_left"),
    *("notices", "shut_in", "shut_out"),
    *("best_known", "daily", "daily_streak", "grade", "next", "puzzles", "situation"),
}


@dataclass
class Person:
    url: str
    token: str = ""

    def ask(self, path: str, body: object = None) -> Any:
        data = None if body is None else json.dumps(body).encode()
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        request = urllib.request.Request(f"{self.url}/api/{path}", data, headers)
        with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(request) as answer:
            text = answer.read().decode()
            return (
                json.loads(text) if answer.headers["Content-Type"] == "application/json" else text
            )

    def sign_in(self, path: str, **body: object) -> "Person":
        return Person(self.url, self.ask(path, body)["token"])

    def create(self, *seats: object, **settings: object) -> str:
        usual = {"rules": "halma", "seats": seats, "order": "given"}
        return f"games/{self.ask('games', usual | settings)['id']}"

    def act(self, game: str, route: str, /, **body: object) -> Any:
        return self.ask(f"{game}/{route}", body)

    def play(self, game: str, move: str | None = None) -> None:
        now = self.ask(game)
        self.act(game, "moves", ply=now["ply"], move=move or now["legal"][0])


def use_everything(visitor: Person, halma: Path) -> list[str]:
    """Stores every kind of event and row, and gives the paths that show them to ann."""
    ann, ben = (visitor.sign_in("register", name=n, password=PASSWORD) for n in ("ann", "ben"))
    bot = visitor.sign_in("register", name="bot", password=PASSWORD, bot=True)

    rated = ann.create(ME, OPEN, rated=True, public=True, clock={"initial": 600, "increment": 5})
    ben.act(rated, "join")
    for player in (ann, ben, ann):
        player.play(rated)
    ben.act(rated, "takeback")
    ann.act(rated, "takeback", accept=False)
    for player in (ann, ben):
        player.act(rated, "takeback")
    ann.act(rated, "draw")
    ben.act(rated, "draw", accept=False)
    ben.act(rated, "chat", text='Schön gespielt! <b>"6"</b> 🎲')
    ben.act(rated, "resign")
    rematch = f"games/{ann.act(rated, 'rematch')['id']}"

    guest = visitor.sign_in("session")
    star = ann.create(ME, OPEN, OPEN, rules="chinese-checkers,players=3", clock={"days": 3})
    guest.act(star, "join", name="Zoë")
    bot.act(star, "join")
    for player in (ann, guest, bot, ann):
        player.play(star)
    guest.sign_in("login", name="ben", password=PASSWORD)
    ann.act(star, "takeback")
    ben.act(star, "takeback")

    drawn = ann.create(ME, OPEN, rules="halma,size=8,jumps=long")
    ben.act(drawn, "join")
    for player in (ann, ben):
        player.play(drawn)
    for player in (ann, ben):
        player.act(drawn, "draw")

    aborted = ann.create(ME, OPEN)
    ann.act(aborted, "abort")
    computer = ann.create(ME, {"kind": "computer", "level": 3})
    challenge = ben.create(ME, OPEN | {"invite": "ann"})

    rivals = [{"kind": "computer", "strength": 37}, {"kind": "computer", "match_me": True}]
    partners = "chinese-checkers,players=4,teams=2"
    family = ann.create(ME | {"head_start": 3}, rivals[0], ME, rivals[1], rules=partners)
    ann.act(family, "resign")
    pairs = ann.create(ME, OPEN, ME, OPEN, rules=partners, whole_teams=True, rated=True)
    ben.act(pairs, "join")
    ben.act(pairs, "resign")

    declined = ann.create(ME, OPEN | {"invite": "ben"})
    ben.act(declined, "decline")

    gone = visitor.sign_in("register", name="gone", password=PASSWORD)
    left = ben.create(ME, OPEN, OPEN, rules="chinese-checkers,players=3", rated=True)
    for player in (gone, ann):
        player.act(left, "join")
    gone.ask("me/delete", {"password": PASSWORD})

    won = ann.create(ME, ME, position=LAST_LAP)
    for move in ("c7-d6", "h4-j4"):
        ann.play(won, move)
    review = json.loads(ann.act(won, "review").splitlines()[-1])["id"]

    puzzle = f"puzzles/{ann.ask('puzzles')['next']}"
    ann.act(puzzle, "moves", moves=ben.act(puzzle, "solution")["moves"][:1])
    ann.act(puzzle, "solution")
    alone = "halma,size=8,players=1"
    way = subprocess.check_output([halma, "solve", "--rules", alone, "--time", "1", "--json"])
    ann.ask("solitaire", {"rules": alone, "moves": json.loads(way)["moves"]})

    hinted = ben.create(ME, rules=alone)
    ben.act(hinted, "hint")

    tree = ann.ask("records/read", {"text": "1. h3-g4 {Solid.} (1. j2-h4!) c8-d7"})["tree"]
    analysis = f"analyses/{ann.ask('analyses', {'name': 'Eröffnung', 'tree': tree})['id']}"
    study = [analysis, "me/analyses", "explorer", "explorer?mine=true", f"reviews/{review}", puzzle]

    games = [rated, rematch, star, drawn, aborted, computer, challenge, declined, left, won]
    games += [family, pairs]
    lists = ["me/games", "me/history", "players/ann", "players/bot", "leaderboard", "solitaire"]
    return [*games, *lists, "me/data", f"{rated}/chat", *study]


def use_the_club(visitor: Person, admin: list[str]) -> list[str]:
    """Like `use_everything`, for competitions, correspondence and moderation."""
    ann, ben = (visitor.sign_in("login", name=n, password=PASSWORD) for n in ("ann", "ben"))
    cat, pest = (visitor.sign_in("register", name=n, password=PASSWORD) for n in ("cat", "pest"))
    subprocess.check_call([*admin, "grant", "ann"])

    competitions = []
    for kind in ("league", "knockout", "ladder"):
        settings = {"name": f"Winter {kind}", "format": kind, "clock": {"days": 3}}
        competition = f"competitions/{ann.ask('competitions', settings)['id']}"
        for player in (ben, cat, pest):
            player.act(competition, "join")
        ann.act(competition, "start")
        competitions.append(competition)
    league, _, ladder = competitions
    first, second, third, *_ = ann.ask(league)["games"]
    ann.act(league, "decide", game=first, places=[1, 2])
    ann.act(league, "void", game=second)
    ann.act(league, "add-time", game=third, seconds=86_400)
    ben.act(ladder, "challenge", name="cat")

    bank = ann.create(ME, OPEN, clock={"days": 7, "increment_hours": 12})
    cat.act(bank, "join")
    ann.play(bank)
    ann.act(bank, "give-time")
    ann.ask("me/holiday", {"days": 2})
    ann.ask("me/holiday/end", {})
    ann.ask("me/blocks", {"name": "pest"})
    cat.ask("reports", {"whom": {"name": "pest"}, "reason": "Rude."})
    ann.ask("admin/ban", {"name": "pest", "note": "Warned twice."})
    ann.ask("admin/club", {"name": "Sternhalma-Freunde", "holiday_days": 21})
    ann.ask("me/notices/choices", {"mail": {"turn": False}})

    jurgen = visitor.sign_in("register", name="Jürgen", password=PASSWORD)
    jurgen.ask("me/language", {"language": "de"})

    exported = json.loads((ROOT / "crates/browser/stored/1/export.json").read_text())
    offline = f"games/{ann.ask('me/local-games', exported['games'][-1])['id']}"
    # What follows a change is done a moment after it.
    time.sleep(2)
    rest = ["me/blocks", "me/notices/choices", "admin/bans", "admin/log", "admin/reports"]
    return [*competitions, bank, offline, "players/J%C3%9CRGEN", *rest]


def stored_part(value: Any) -> Any:
    if isinstance(value, dict):
        return {key: stored_part(item) for key, item in value.items() if key not in NOT_STORED}
    return [stored_part(item) for item in value] if isinstance(value, list) else value


@contextmanager
def serving(halma: Path, database: str) -> Iterator[Person]:
    command = [str(halma), "serve", "--listen=127.0.0.1:0", "--rate-limit=off", "--db", database]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        assert server.stdout is not None
        try:
            yield Person(server.stdout.readline().split()[-1])
        finally:
            server.terminate()


def fill(halma: Path, database: str, answers: Path) -> str:
    """Writes what the API shows of the database, and gives ann's games as records."""
    with serving(halma, database) as visitor:
        paths = use_everything(visitor, halma)
        paths += use_the_club(visitor, [str(halma), "admin", "--db", database])
        ann = visitor.sign_in("login", name="ann", password=PASSWORD)
        lines = [json.dumps([f"/api/{path}", stored_part(ann.ask(path))]) for path in paths]
        answers.write_text("\n".join(lines) + "\n")
        return str(ann.ask("me/export"))


def pickled() -> bytes:
    """One of each kind of Python value that can be pickled."""
    board = package.Board("chinese-checkers,players=3")
    for move in ("k3-k5", "resign:b"):
        board.push(move)
    record = package.Record(board)
    record.set_tag("PlayerA", "Zoë")
    values = [board, board.position, board.rules, board.move_stack, record]
    others = [package.Outcome("a", "arrived"), package.Engine(3, seed=7), package.Encoding("halma")]
    batch = package.BatchEnv("halma", 1, version=2, reward="progress")
    batch.step([batch.encoding.to_action(batch.position(0), "h3-g4")])
    return pickle.dumps([*values, *others, batch])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("halma", type=Path)
    parser.add_argument("folder", type=Path)
    args = parser.parse_args()
    halma, folder, postgres = args.halma.resolve(), args.folder, os.environ["HALMA_TEST_POSTGRES"]
    folder.mkdir(parents=True)

    def run(*words: str, typed: str = "") -> bytes:
        return subprocess.check_output([halma, *words], input=typed.encode(), cwd=folder)

    with tempfile.TemporaryDirectory() as scratch:
        (folder / "export.hgn").write_text(fill(halma, f"{scratch}/db", folder / "sqlite.jsonl"))
        run("admin", "--db", f"{scratch}/db", "backup", "sqlite.db")
    fill(halma, postgres, folder / "postgres.jsonl")
    dump = subprocess.check_output(["pg_dump", "--inserts", "--no-owner", postgres], text=True)
    # An empty line may be part of a record.
    statements = re.sub(r";\n+", ";\n", re.sub(r"(?m)^(--|\\).*\n", "", dump))
    (folder / "postgres.sql").write_text(statements.lstrip())

    engines = ["--engine", "option.Level=2", "--engine", "option.Level=1", "--nodes=1"]
    run("match", *engines, "--rules=chinese-checkers", "--games=2", "--records=match.hgn")
    (folder / "annotated.hgn").write_bytes(run("analyze", "--annotate", "export.hgn"))
    run("play", "--seats=me,me", typed="h3-g4\nc8-d7\nsave saved.hgn\nquit\n")
    (folder / "class.toml").write_text(CLASS)
    with tempfile.TemporaryDirectory() as results:
        run("tournament", "class.toml", "--output", results)
        shutil.copyfile(f"{results}/journal.jsonl", folder / "journal.jsonl")
        shutil.copyfile(f"{results}/games.hgn", folder / "class.hgn")
    (folder / "python.pickle").write_bytes(pickled())
    for record in folder.glob("*.hgn"):
        record.with_suffix(".replayed").write_bytes(run("replay", "--json", record.name))


if __name__ == "__main__":
    main()
