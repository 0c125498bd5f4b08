// Everything by keyboard alone: after a page is opened, these tests only press keys.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { ends, LAST_LAP, wholeGame } from "./positions.js";

const site = useSite();

const focused = ({ page }) =>
  page.evaluate(() => {
    const { dataset, ariaLabel, labels, textContent, tagName } = document.activeElement;
    const words = ariaLabel ?? labels?.[0]?.textContent ?? textContent;
    return { cell: dataset.cell, words: tagName === "BODY" ? "" : words.trim() };
  });

/** Presses a key until the focus is on what is wanted. */
async function seek(visitor, key, wanted) {
  for (let presses = 0; presses < 80; presses++) {
    if (wanted(await focused(visitor))) return;
    await visitor.keys(key);
  }
  assert.fail(`${key} never leads to ${wanted}`);
}

async function activate(visitor, name) {
  await visitor.button(name).waitFor();
  await seek(visitor, "Tab", ({ words }) => words?.split(":")[0] === name);
  await visitor.keys("Enter");
}

async function moveOnBoard(visitor, move) {
  await visitor.mayMove();
  await seek(visitor, "Tab", ({ cell }) => cell);
  for (const end of ends(move).split("-")) {
    await seek(visitor, "n", ({ cell }) => cell === end);
    await visitor.keys("Enter");
  }
  if (await visitor.button("Stop here").isVisible()) await visitor.keys("Enter");
}

async function typeMove(visitor, move) {
  await visitor.mayMove();
  await seek(visitor, "Tab", ({ words }) => words === "Type a move");
  await visitor.page.keyboard.insertText(move);
  await visitor.keys("Enter");
}

for (const [rules, camp] of [
  ["halma", "stones have reached"],
  ["chinese-checkers", "pegs have reached"],
]) {
  test(`a whole game of ${rules}, on the board at both ends and typed between`, async () => {
    const ann = await site.visitor();
    await ann.page.goto(`/new?game=${rules}&with=me`);
    await activate(ann, "Start the game");
    const moves = wholeGame(rules);
    let game;
    for (const [ply, move] of moves.entries()) {
      const isTyped = ply >= 4 && ply < moves.length - 2;
      game = await ann.sending(() => (isTyped ? typeMove : moveOnBoard)(ann, move));
    }
    assert.deepEqual(game.moves.map(ends), moves.map(ends));
    await ann.hears(camp);
  });

  test(`a puzzle of ${rules} is solved, and the next one opened`, async () => {
    const { id, moves } = await site.puzzle(rules, "home");
    const ann = await site.visitor();
    await ann.page.goto(`/puzzles/${id}`);
    for (const [index, move] of moves.entries()) {
      await moveOnBoard(ann, move);
      await ann.hears(
        index + 1 < moves.length ? `Right. ${moves.length - index - 1} move` : "Solved!",
      );
    }
    await activate(ann, "Next puzzle");
    await ann.page.waitForURL((url) => !url.pathname.endsWith(`/${id}`));
  });
}

const MISSED_WINS = [
  { settings: LAST_LAP, played: ["c7-d6", "h4-j4"], better: "c7-a7" },
  {
    settings: {
      rules: "chinese-checkers",
      position: "a/aa/aaa/aaa1/7a5/12/11/10/9/10/11/12/5b7/1bbb/bbb/bb/b a 30",
    },
    played: ["h13-h12", "j5-j4"],
    better: "h13-h14",
  },
];

for (const { settings, played, better } of MISSED_WINS) {
  test(`a review of ${settings.rules ?? "halma"} is stepped through, and a blunder tried again`, async () => {
    const ann = await site.visitor();
    await ann.start(settings);
    for (const move of played) await ann.sending(() => moveOnBoard(ann, move));
    await activate(ann, "Review");
    await activate(ann, "Show the first");
    await ann.hears("is a blunder");
    await ann.keys("ArrowRight");
    await ann.hears("is the best move");
    await activate(ann, "Try again");
    await moveOnBoard(ann, better);
    await ann.hears("You found it!");
  });
}

test("the chosen piece's destinations are said, and are in the cells' names", async () => {
  const ann = await site.visitor();
  await ann.start({});
  await ann.mayMove();
  await seek(ann, "Tab", ({ cell }) => cell);
  await seek(ann, "n", ({ cell }) => cell === "j4");
  assert.equal((await focused(ann)).words, "j4, red stone, blue's goal");
  await ann.keys("Enter");
  const cells = ["h4", "i5", "j6"];
  assert.deepEqual(await ann.cellsWith("destination"), cells);
  await ann.hears(new RegExp(`On j4\\. 3 destinations: ((${cells.join("|")})[,.] ?){3}`));
});
