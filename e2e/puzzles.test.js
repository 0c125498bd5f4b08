// Puzzles and solitaire.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { BINARY, useSite } from "./harness.js";
import { ends } from "./positions.js";

const site = useSite();

const figure = ({ page }, name) =>
  page
    .locator("#standing div", { has: page.getByText(name, { exact: true }) })
    .locator("dd")
    .textContent();

test("getting home is played out, and the streak and progress are remembered", async () => {
  const { id, moves, length } = await site.puzzle("chinese-checkers", "home");
  const ann = await site.visitor();
  await ann.page.goto(`/puzzles/${id}`);
  await ann.hears(`Get home in ${length}`);
  for (const [index, move] of moves.entries()) {
    await ann.move(move);
    await ann.hears(index + 1 < length ? `Right. ${length - index - 1} move` : "Solved!");
  }
  await ann.press("All puzzles");
  await ann.sees(/1 of \d+/, ".shelf");
  assert.deepEqual([await figure(ann, "Solved"), await figure(ann, "Streak")], ["1", "1"]);
  assert.equal(await ann.page.locator(".shelf .solved").getAttribute("href"), `/puzzles/${id}`);
});

test("a wrong best move is taken back, and the solution can be shown", async () => {
  const { id, moves, situation } = await site.puzzle("halma", "best");
  const wrong = situation.legal.find((move) => ends(move) !== ends(moves[0]));
  const ann = await site.visitor();
  await ann.page.goto(`/puzzles/${id}`);
  await ann.move(wrong);
  await ann.hears("is not the best move");
  await ann.holds(wrong.split("-")[0], "red stone");
  await ann.press("Show solution");
  await ann.sees(ends(moves[0]).replace("-", " to "), "#prompt");
  for (const _ of moves) await ann.keys("ArrowRight");
  await ann.sees("That is how");
  await ann.press("Next puzzle");
  await ann.page.waitForURL((url) => !url.pathname.endsWith(`/${id}`));
  await ann.mayMove();
  assert.equal(await figure(ann, "Solved"), "0");
});

test("the daily puzzle is on the list, and can be solved by typing", async () => {
  const ann = await site.visitor();
  await ann.page.goto("/puzzles");
  await ann.page.getByLabel("Daily puzzle").getByRole("link").click();
  await ann.mayMove();
  const { moves } = await site.solution(ann.gameId);
  for (const [index, move] of moves.entries()) {
    await ann.type(move);
    await ann.hears(
      index + 1 < moves.length ? `Right. ${moves.length - index - 1} move` : "Solved!",
    );
  }
  // At midnight another puzzle becomes the daily one.
  const { daily } = await ann.api(`puzzles/${ann.gameId}`);
  if (daily) assert.equal(await figure(ann, "Days in a row"), "1");
});

test("a crossing in solitaire is kept as the best, beside the best known", async () => {
  const rules = "halma,size=8,players=1";
  const solved = execFileSync(BINARY, ["solve", "--rules", rules, "--time", "2", "--json"]);
  const { moves } = JSON.parse(solved);
  const ann = await site.visitor();
  await ann.page.goto("/solitaire");
  const card = ann.page.getByLabel("Halma, 8 × 8");
  await card.getByRole("button", { name: "Play" }).click();
  await ann.sees(/0 moves · best known \d+/);
  for (const [ply, move] of moves.slice(0, -1).entries()) {
    await ann.api(`games/${ann.gameId}/moves`, { ply, move });
  }
  await ann.sees(`${moves.length - 1} moves`, ".crossing");
  await ann.type(moves.at(-1));
  await ann.sees(`A new best! · your best ${moves.length}`);
  await ann.page.goto("/solitaire");
  assert.equal(await card.locator("dd").first().textContent(), `${moves.length}`);
  await card.getByText("See your best").click();
  await ann.page
    .locator("#tree .move")
    .nth(moves.length - 1)
    .waitFor();
});
