#!/usr/bin/env bash
# Installs the Python package from a wheel, and from git, each into a new virtual environment
# outside the checkout, and plays a game with it. The wheel is built from the source distribution.
# The install from git takes the last commit.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/.." && pwd)
scratch=$(mktemp -d)
trap 'rm -rf "$scratch"' EXIT
cd "$scratch"
# In a shared target folder, cargo could take an older build for a fresh one.
unset PYTHONPATH CARGO_TARGET_DIR
export PIP_DISABLE_PIP_VERSION_CHECK=1

# Installs $2 into a new environment named $1, and plays there.
install_and_play() {
    printf '\n== pip install %s\n' "$2"
    python3 -m venv "$1"
    "$1/bin/pip" install --quiet "$2"
    "$1/bin/python" - <<'PYTHON'
import sys
from importlib.resources import files

import halma

assert halma.__file__.startswith(sys.prefix), halma.__file__
assert all(files("halma").joinpath(name).is_file() for name in ("py.typed", "_halma.pyi"))
halma.env().reset()

env, player = halma.gym_env(level=3), halma.Engine(level=5)
env.reset(seed=1)
terminated = False
while not terminated:
    action = env.encoding.to_action(env.board, player.play(env.board))
    _, _, terminated, _, info = env.step(action)
assert info["reason"] != "resigned", info
print(env.board)
print(f"halma {halma.__version__}: {env.board.outcome()} after {env.board.ply} plies")
PYTHON
}

printf '== the source distribution, and the wheel from it\n'
python3 -m venv builder
builder/bin/pip install --quiet build
builder/bin/python -m build --outdir dist "$checkout" >build.log 2>&1 || { cat build.log; exit 1; }
ls dist

install_and_play from-wheel dist/halma-*-abi3-*.whl
install_and_play from-git "git+file://$checkout@$(git -C "$checkout" rev-parse HEAD)"
