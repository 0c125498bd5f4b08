// Hints during a game, and the review after it.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { LAST_LAP, THREE_SEATS, WIN_IN_ONE } from "./positions.js";
import { COMPUTER, ME, OPEN, twoAtATable } from "./visitor.js";

const site = useSite("--think-ms", "50");

test("a hint shows first the piece, then its path", async () => {
  const ann = await site.visitor();
  await ann.start({ ...WIN_IN_ONE, seats: [ME, COMPUTER] });
  await ann.press("Hint");
  await ann.hears("Hint: move the stone on b5");
  assert.deepEqual(await ann.cellsWith("pointed out"), ["b5"]);
  assert.equal(await ann.page.locator(".arrow").count(), 0);
  await ann.keys("Enter");
  await ann.sees("Hint: move b5 to a6", "#prompt");
  assert.equal(await ann.page.locator(".arrow").count(), 1);
  await ann.play("b5-a6");
  await ann.sees("You win!");
  assert.equal(await ann.page.locator(".arrow, .noted").count(), 0);
});

test("a game between people offers no hint, review or analysis while it is played", async () => {
  const { ann, id } = await twoAtATable(site);
  await ann.play("h3-g4");
  assert.equal(await ann.page.getByText(/Hint|Review|Analyse/).count(), 0);
  for (const path of [`/game/${id}/review`, `/analysis?game=${id}`]) {
    await ann.page.goto(path);
    await ann.sees("Nothing to show");
  }
});

test("a review finds the missed win, says why, and lets the player try again", async () => {
  const ann = await site.visitor();
  await ann.start(LAST_LAP);
  await ann.play("c7-d6");
  await ann.play("h4-j4");
  await ann.press("Review");
  await ann.sees("1 turning point", "#prompt");
  await ann.page.getByRole("img", { name: /Ann’s winning chances/ }).waitFor();
  const accuracies = await ann.page.locator(".accuracy b").allTextContents();
  assert.ok(Number.parseInt(accuracies[0], 10) < Number.parseInt(accuracies[1], 10), accuracies);

  await ann.press("Show the first");
  await ann.sees("c7-d6 is a blunder", "#prompt-title");
  await ann.sees(/c7-d6 cost Ann \d+% .*c7-a7 /, "#prompt");
  assert.equal(await ann.page.locator(".arrow.better, .arrow.worse").count(), 2);
  await ann.press("Show why");
  await ann.sees("After c7-a7: 0 of", "#prompt-title");
  await ann.keys("ArrowRight");
  await ann.holds("a7", "stone");
  await ann.press("Back to the game");
  await ann.keys("ArrowRight");
  await ann.hears("Ben: h4 to j4 is the best move");

  await ann.page.getByRole("button", { name: "Try again: c7-d6 in round 44" }).click();
  await ann.sees("Find a better move");
  assert.equal(await ann.page.locator(".arrow.better").count(), 0);
  await ann.move("c7-b6");
  await ann.sees("Not yet", "#prompt");
  await ann.type("c7-a7");
  await ann.hears("You found it!");
  await ann.press("Analyse");
  await ann.sees("h4-j4", "#tree");
});

test("a review of three players graphs their progress, past a resignation", async () => {
  const ann = await site.visitor();
  const id = await ann.create({ rules: "chinese-checkers,players=3", seats: THREE_SEATS });
  await ann.api(`games/${id}/moves`, { ply: 0, move: "k4-k5" });
  await ann.api(`games/${id}/resign`, { player: "b" });
  await ann.api(`games/${id}/moves`, { ply: 1, move: (await ann.api(`games/${id}`)).legal[0] });
  await ann.api(`games/${id}/resign`, { player: "c" });
  await ann.page.goto(`/game/${id}/review`);
  await ann.sees("Ann wins", "#prompt");
  await ann.page.getByRole("img", { name: /Progress.*Ann \d+%, Ben \d+%, Cat \d+%/ }).waitFor();
  await ann.press("All moves");
  assert.equal(await ann.page.locator("#moves .grade").count(), 2);
  await ann.page.locator("#moves .move").nth(1).click();
  await ann.sees("Ben resigns", "#prompt");
});

test("a line on the analysis board can be reviewed", async () => {
  const ann = await site.visitor();
  await ann.page.goto(`/analysis?position=${LAST_LAP.position}&moves=c7-d6,h4-j4`);
  await ann.sees("Blue wins");
  await ann.press("Review");
  await ann.sees("c7-d6", "#points");
  // The graph begins before the first move's blunder, and reaches the end of its scale.
  const graph = ann.page.getByRole("img", { name: /Red’s winning chances, from 100% to 0%/ });
  const width = (part) =>
    graph
      .locator(part)
      .first()
      .evaluate((path) => path.getBBox().width);
  assert.equal(await width(".chance"), await width(".rule"));
});

test("a beginner gets three lessons, and no turning point is the opponent's", async () => {
  const [ann, ben] = [await site.visitor(), await site.visitor()];
  const id = await ann.create({ seats: [ME, OPEN] });
  await ben.register("Opponent");
  await ben.api(`games/${id}/join`, {});
  // Both go to and fro, so the game stays open and each fault counts.
  const moves = "j2-h4 a9-c7 h4-j2 c7-a9 f1-e1 a6-a5 e1-f1 a5-a6".split(" ");
  for (let ply = 0; ply < 5 * moves.length; ply++)
    await [ann, ben][ply % 2].api(`games/${id}/moves`, { ply, move: moves[ply % moves.length] });
  await ann.api(`games/${id}/resign`, {});
  await ann.page.goto(`/game/${id}/review`);
  await ann.sees(/[23] lessons from this game/, "#prompt");
  const points = ann.page.locator(".point");
  assert.ok((await points.count()) <= 3);
  assert.equal(await points.getByRole("img", { name: /red/i }).count(), await points.count());
});
