"""Regenerates the engine's networks from nothing, by self-play.

Each generation plays with the last one's network and trains on from its weights. Finished steps
are kept in the work folder, so a run that is interrupted goes on where it stopped.
"""

import argparse
import shutil
import subprocess
import sys
from dataclasses import dataclass
from pathlib import Path

import torch

from fit import fit, read
from network import Network
from recipes import RECIPES, Recipe

ROOT = Path(__file__).resolve().parents[2]


@dataclass
class Workshop:
    folder: Path
    tool: Path

    def file(self, recipe: Recipe, generation: int, ending: str) -> Path:
        return self.folder / f"{recipe.name}-{generation}.{ending}"

    def last(self, recipe: Recipe) -> Path:
        return self.file(recipe, len(recipe.generations), "hnn")

    def player(self, recipe: Recipe, generation: int) -> str:
        """The settings that make `halma-train` play with a generation's network."""
        own = self.file(recipe, generation, "hnn")
        if recipe.pace is None:
            return f"pace={own}"
        return f"pace={self.last(RECIPES[recipe.pace])},contact={own}"

    def play(self, recipe: Recipe, number: int) -> None:
        out, step = self.file(recipe, number, "samples"), recipe.generations[number - 1]
        if out.exists():
            return
        player = f"{self.player(recipe, number - 1)},nodes={step.nodes}"
        partial = out.with_suffix(".partial")
        options = [f"--out={partial}", f"--samples={step.samples}", f"--seed={number}"]
        command = [str(self.tool), recipe.kind, recipe.rules, player, *options, *step.options]
        subprocess.run(command, check=True)
        partial.rename(out)

    def train(self, recipe: Recipe) -> None:
        torch.manual_seed(0)
        network = Network(recipe.cells, recipe.kind, recipe.units, smooth=recipe.cells == 256)
        network.export(self.file(recipe, 0, "hnn"))
        for number, step in enumerate(recipe.generations, 1):
            checkpoint = self.file(recipe, number, "pt")
            if checkpoint.exists():
                network.load_state_dict(torch.load(checkpoint))
                continue
            self.play(recipe, number)
            window = range(max(1, number - step.window + 1), number + 1)
            samples = read([self.file(recipe, n, "samples") for n in window])
            error = fit(network, samples, step.epochs, step.rate)
            network.export(self.file(recipe, number, "hnn"))
            torch.save(network.state_dict(), checkpoint)
            print(f"{recipe.name} {number}: {len(samples)} samples, off by {error:.3f} moves")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", help=f"any of {', '.join(RECIPES)}; all by default")
    parser.add_argument("--work", type=Path, default=ROOT / "target" / "networks")
    parser.add_argument("--tool", type=Path, help="a built halma-train; built here by default")
    args = parser.parse_args()
    if unknown := [name for name in args.names if name not in RECIPES]:
        sys.exit(f"there is no network {unknown[0]}: the networks are {', '.join(RECIPES)}")
    if args.tool is None:
        subprocess.run(["cargo", "build", "--release", "-p", "halma-train"], cwd=ROOT, check=True)
    args.work.mkdir(parents=True, exist_ok=True)
    workshop = Workshop(args.work, args.tool or ROOT / "target" / "release" / "halma-train")
    torch.set_num_threads(1)
    for recipe in [RECIPES[name] for name in args.names or RECIPES]:
        if recipe.pace is not None:
            workshop.train(RECIPES[recipe.pace])
        workshop.train(recipe)
        embedded = ROOT / "crates" / "engine" / "networks" / f"{recipe.name}.hnn"
        shutil.copyfile(workshop.last(recipe), embedded)


if __name__ == "__main__":
    main()
