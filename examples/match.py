"""Plays bot.py against level 3 with `halma match`, then reads the games back.

It needs the program `halma`, on PATH or named by the variable HALMA.
"""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import halma

bot = shlex.join([sys.executable, str(Path(__file__).with_name("bot.py"))])

with TemporaryDirectory() as folder:
    records = Path(folder, "games.hgn")
    command = [os.environ.get("HALMA", "halma"), "match", "--games", "4", "--seed", "1", "--json"]
    command += ["--engine", f"cmd={bot}", "--engine", "name=Level 3", "option.Level=3"]
    command += ["--movetime", "5000", "--records", str(records)]
    report = json.loads(subprocess.run(command, stdout=subprocess.PIPE, check=True).stdout)

    for record in halma.read_records(records):
        board, tags = record.board(), record.tags
        print(f"{tags['PlayerA']} - {tags['PlayerB']}: {board.result()} after {board.ply} plies")

for engine in report["engines"]:
    print(f"{engine['name']}: {engine['wins']} wins, {sum(engine['forfeits'].values())} forfeits")
