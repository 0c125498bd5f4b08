"""Times the server's opening explorer, on a database whose games it has not yet counted.

    pip install .
    python tools/explorer_benchmark.py target/release/halma

One game is played through the API, and copied in SQL with other moves. That is how a database
stands just after the upgrade that brings the explorer.
"""

import argparse
import json
import random
import sqlite3
import statistics
import subprocess
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from urllib.parse import urlencode
from urllib.request import Request, urlopen

import halma

PLIES = 30
SAMPLES = 500
SEATED = 2  # the events before the first move


@contextmanager
def server(program: Path, database: Path) -> Iterator[str]:
    command = [str(program), "serve", "--listen", "127.0.0.1:0", "--db", str(database)]
    command += ["--rate-limit", "off", "--log", "warn"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as process:
        try:
            assert process.stdout
            yield process.stdout.readline().split()[-1] + "/api/"
        finally:
            process.terminate()


def ask(url: str, body: object = None, token: str = "") -> Any:
    data = None if body is None else json.dumps(body).encode()
    with urlopen(Request(url, data, {"Authorization": f"Bearer {token}"} if token else {})) as got:
        return json.load(got)


def opening(seed: int, engine: halma.Engine) -> halma.Board:
    board = halma.Board()
    while board.ply < PLIES:
        board.push(engine.play(board.position))
    board.push(f"resign:{'ab'[seed % 2]}")
    return board


def play_first_game(api: str, board: halma.Board) -> str:
    accounts = [{"name": name, "password": "for a benchmark"} for name in ("one", "two")]
    tokens = [ask(api + "register", account)["token"] for account in accounts]
    settings = {"seats": [{"kind": "me"}, {"kind": "open"}], "order": "given", "public": True}
    game = ask(api + "games", settings, tokens[0])["id"]
    ask(f"{api}games/{game}/join", {}, tokens[1])
    for ply, move in enumerate(board.move_stack[:PLIES]):
        ask(f"{api}games/{game}/moves", {"ply": ply, "move": str(move)}, tokens[ply % 2])
    ask(f"{api}games/{game}/resign", {}, tokens[0])
    return str(game)


def copy_game(db: sqlite3.Connection, first: str, games: int, engine: halma.Engine) -> None:
    tables = {"games": "id", "seats": "game_id", "events": "game_id"}
    select = "SELECT * FROM {} WHERE {} = ?"
    rows = {it[0]: db.execute(select.format(*it), [first]).fetchall() for it in tables.items()}
    for number in range(1, games):
        moves = opening(number, engine).move_stack
        played = [json.dumps({"type": "played", "action": str(move)}) for move in moves]
        events = zip(rows["events"][SEATED:], played, strict=True)
        own = rows | {"events": rows["events"][:SEATED] + [(*it[:-1], new) for it, new in events]}
        for table, copies in own.items():
            insert = f"INSERT INTO {table} VALUES ({', '.join('?' * len(copies[0]))})"
            db.executemany(insert, [(f"{number:016}", *row[1:]) for row in copies])
    db.execute("UPDATE pulse SET explored_to = ''")
    db.commit()


def time_requests(title: str, api: str, positions: list[str], **filters: str) -> None:
    times = []
    for position in positions:
        began = time.perf_counter()
        ask(f"{api}explorer?{urlencode({'position': position, **filters})}")
        times.append(1000 * (time.perf_counter() - began))
    median, high = statistics.median(times), statistics.quantiles(times, n=100)[-1]
    print(f"{title}: median {median:.1f} ms, 99% {high:.1f} ms, longest {max(times):.1f} ms")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("halma", type=Path, help="the program")
    parser.add_argument("--games", type=int, default=200_000)
    args, engine = parser.parse_args(), halma.Engine(level=3, table_size=1)
    positions = []
    for seed in range(SAMPLES):
        board = opening(seed, engine)
        while len(board.move_stack) > seed % 8:
            board.pop()
        positions.append(board.fen())
    random.shuffle(positions)

    with TemporaryDirectory(dir=args.halma.parent) as folder:
        database = Path(folder, "explorer.db")
        with server(args.halma, database) as api:
            first = play_first_game(api, opening(0, engine))
        with closing(sqlite3.connect(database)) as db:
            copy_game(db, first, args.games, engine)
        size, began = database.stat().st_size, time.monotonic()
        with server(args.halma, database) as api:
            print(f"listening after {time.monotonic() - began:.2f} s", flush=True)
            time_requests("while it counts", api, positions)
            while ask(api + "explorer")["games"] < args.games:
                time.sleep(1)
            print(f"{args.games} games counted after {time.monotonic() - began:.0f} s")
            time_requests("all public games", api, positions)
            time_requests("one player's", api, positions, player="one")
        print(f"the database grew from {size >> 20} to {database.stat().st_size >> 20} MiB")


if __name__ == "__main__":
    main()
