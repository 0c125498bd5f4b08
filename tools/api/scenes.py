"""Hooks for schemathesis that give each request a person, and a game or puzzle that exists.

Generated text is hardly ever a move or a position, so some requests are also given real ones.
"""

import atexit
import json
import os
import random
from collections import Counter
from typing import Any
from urllib.request import ProxyHandler, Request, build_opener

import schemathesis  # type: ignore[import-not-found, unused-ignore]

PASSWORD = "correct horse"
START = "bbbbb5/bbbb6/bbb7/bb8/b9/9a/8aa/7aaa/6aaaa/5aaaaa a 1"
ME: dict[str, object] = {"kind": "me"}
OPEN: dict[str, object] = {"kind": "open"}
COMPUTER: dict[str, object] = {"kind": "computer", "level": 1}
NODES = [{"parent": None, "move": None, "comment": "", "position": ""}]

sent: Counter[str] = Counter()
accepted: Counter[str] = Counter()
opener = build_opener(ProxyHandler({}))


def ask(path: str, body: object = None, token: str = "") -> Any:
    """The answer's JSON, or the first line of it if it is a stream."""
    data = None if body is None else json.dumps(body).encode()
    request = Request(f"{os.environ['API_ADDRESS']}/api/{path}", data)
    request.add_header("Authorization", f"Bearer {token}")
    with opener.open(request) as answer:
        return json.loads(answer.read().splitlines()[0])


def register(name: str) -> str:
    """A new account's token."""
    return ask("register", {"name": name, "password": PASSWORD})["token"]


ADA, BEN = register("ada"), register("ben")
REVIEW = ask("reviews", {"moves": ["h3-g4"]}, ADA)["id"]
PUZZLE = ask("puzzles")["daily"]
SOLUTION = ask(f"puzzles/{PUZZLE}/solution", {}, ADA)["moves"]
CROSSING = json.loads(os.environ["CROSSING"])["moves"]

# What replaces parts of a body or a query, for requests that are meant to be valid.
REAL: dict[str, dict[str, object]] = {
    "/api/analysis": {"rules": "halma", "position": START, "moves": ["h3-g4"]},
    "/api/board": {"rules": "chinese-checkers,players=3"},
    "/api/check": {"rules": "halma", "position": START, "move": "h3-g4"},
    "/api/games": {"rules": "halma", "position": START, "seats": [ME, OPEN]},
    "/api/games/{id}/computer": {"player": "b"},
    "/api/games/{id}/moves": {"ply": 2, "move": "j5-h3-f5", "version": None},
    "/api/games/{id}/resign": {"player": "a"},
    "/api/games/{id}/takeback": {"version": None},
    "/api/login": {"name": "ada", "password": PASSWORD},
    "/api/me/password": {"old": PASSWORD, "new": PASSWORD},
    "/api/position": {"rules": "halma", "position": START, "move": "h3-g4"},
    "/api/puzzles": {"game": "chinese-checkers"},
    "/api/puzzles/{id}/moves": {"moves": SOLUTION[:1]},
    "/api/records/read": {"rules": "halma", "text": "c3-d4 {a} (a2-c4!)", "base64": None},
    "/api/records/write": {"rules": "halma", "start": START, "nodes": NODES},
    "/api/reviews": {"rules": "halma", "position": START, "moves": ["h3-g4"]},
    "/api/reviews/{id}/try": {"ply": 0, "move": "j2-h4"},
    "/api/setup": {"rules": "halma", "pieces": {"a1": "a"}, "turn": "a"},
    "/api/solitaire": {"rules": "halma,size=8,players=1", "position": None, "moves": CROSSING},
}


def game(action: str, turn: int) -> str:
    """A new game for Ada, in a state that suits `action` at every second turn."""
    suited = {"join": "theirs", "leave": "joined", "decline": "challenge", "computer": "waiting"}
    suited |= {"abort": "waiting", "hint": "computer", "rematch": "over", "review": "over"}
    suited |= {"claim": "contest"}
    states = ["playing", "waiting", "over", "computer", "challenge", "theirs", "joined"]
    state = suited.get(action, "playing") if turn % 2 == 0 else states[turn % len(states)]
    host = BEN if state in ("challenge", "theirs", "joined", "contest") else ADA
    others = {"playing": [ME], "over": [ME], "computer": [COMPUTER], "joined": [OPEN, OPEN]}
    seats = [ME, *others.get(state, [OPEN | {"invite": "ada"} if state == "challenge" else OPEN])]
    rules = "halma" if len(seats) == 2 else "chinese-checkers,players=3"
    clock = [None, {"days": 1}, {"initial": 600.5, "increment": 1}][turn % 3]
    settings = {"rules": rules, "seats": seats, "order": "given", "public": OPEN in seats}
    name = ask("games", settings | ({"clock": clock} if clock else {}), host)["id"]
    if state == "playing":
        for ply, move in enumerate(["h3-g4", "c8-d7"]):
            ask(f"games/{name}/moves", {"ply": ply, "move": move}, ADA)
    elif state in ("over", "joined", "contest"):
        ask(f"games/{name}/{'resign' if state == 'over' else 'join'}", {}, ADA)
    if state == "contest":
        for ply, (move, token) in enumerate([("h3-g4", BEN), ("c8-d7", ADA)]):
            ask(f"games/{name}/moves", {"ply": ply, "move": move}, token)
    return name


@schemathesis.hook
def before_call(context: Any, case: Any, kwargs: Any) -> None:
    """Sets the scene for one request."""
    path, turn = case.operation.path, sent[case.operation.label]
    sent[case.operation.label] += 1
    ends_session = path in ("/api/logout", "/api/register", "/api/me/delete")
    token = ask("session", {})["token"] if ends_session else ADA
    case.headers["Authorization"] = f"Bearer {token}"

    if "{" in path and turn % 10 != 9:
        _, _, kind, *_, action = path.split("/")
        known = {"players": "ada", "puzzles": PUZZLE, "reviews": REVIEW}
        name = game(action, turn) if kind == "games" else known[kind]
        case.path_parameters = {key: name for key in case.path_parameters}
    if turn % 4 < 2 and case.meta.generation.mode.is_positive:
        fields = case.query if case.method.upper() == "GET" else case.body
        if isinstance(fields, dict):
            fields.update(REAL.get(path, {}))


@schemathesis.hook
def after_call(context: Any, case: Any, response: Any) -> None:
    """Counts the requests that got past every refusal."""
    accepted[case.operation.label] += response.status_code < 300


@schemathesis.deserializer("application/x-ndjson")
def one_event(context: Any, response: Any) -> object:
    """The description is of one line of a stream, so any one is checked."""
    return json.loads(random.choice(response.content.splitlines()))


@atexit.register
def report() -> None:
    """Says which operations' good answers went unchecked."""
    unseen = sorted(label for label in sent if not accepted[label])
    print(f"{accepted.total()} of {sent.total()} requests were accepted.")
    print(f"Only refusals were seen from: {', '.join(unseen) or 'none'}")
