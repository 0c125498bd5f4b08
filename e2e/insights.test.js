// Finished games together: choosing among them, what they have in common, and practice.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { ME, OPEN } from "./visitor.js";

const site = useSite();

/** Ann takes single steps along the edge, while Ben uses his jumps. */
const SLOW = "f1-e1 a9-c7 e1-d1 b10-d8 d1-c1 a8-c6 c1-b1 c10-e8 b1-a1".split(" ");

async function play(ann, ben, moves, loser) {
  const id = await ann.create({ seats: [ME, OPEN], public: true });
  await ben.api(`games/${id}/join`, {});
  for (const [ply, move] of moves.entries())
    await [ann, ben][ply % 2].api(`games/${id}/moves`, { ply, move });
  await loser.api(`games/${id}/resign`, {});
  return id;
}

async function members(...names) {
  const visitors = [await site.visitor(), await site.visitor()];
  for (const [index, visitor] of visitors.entries()) await visitor.register(names[index]);
  return visitors;
}

test("finished games are filtered, and the filter survives a reload and goes with a download", async () => {
  const [ann, ben] = await members("Ann", "Ben");
  for (const loser of [ann, ben, ben]) await play(ann, ben, SLOW.slice(0, 2), loser);
  await ben.page.goto("/player/Ann");
  const shows = (count) =>
    ben.page.waitForFunction((n) => document.querySelectorAll(".game-card").length === n, count);
  await shows(3);
  await ben.page.getByText("Filter", { exact: true }).click();
  await ben.page.locator("[name=result]").selectOption("win");
  await shows(2);
  await ben.page.reload();
  await shows(2);
  const href = await ben.page.getByRole("link", { name: "Download" }).getAttribute("href");
  assert.equal((await (await ben.page.request.get(href)).text()).match(/\[Rules /g).length, 2);
  await ben.page.getByLabel("Opponent").fill("nobody");
  await ben.sees("No game fits the filter");
  await ben.press("Clear");
  await shows(3);
});

test("insights sum up the reviews, and a mistake comes back as a puzzle", async () => {
  const [ann, ben] = await members("Anna", "Benny");
  const id = await play(ann, ben, SLOW, ann);
  await ann.page.goto("/insights");
  await ann.sees("From 1 game.");
  await ann.sees(/Opening\s*5 moves/, "#cards");
  await ann.sees(/f1-e1 e1-d1.*0%/, "#cards");
  await ann.page.getByRole("link", { name: /Practise your mistakes/ }).click();
  await ann.sees("You played f1-e1 here");
  await ann.type("j5-j6");
  await ann.sees("Not yet", "#prompt");
  await ann.press("Show me");
  await ann.sees("is the best move", "#prompt");
  await ann.page.getByRole("link", { name: "The game" }).click();
  await ann.sees(/f1-e1 is a (mistake|blunder)/, "#prompt-title");
  assert.ok(ann.page.url().includes(id));
  await ann.page.goto("/practice");
  await ann.page.locator("#about:not(:empty)").waitFor();
  assert.doesNotMatch(await ann.page.locator("#prompt").textContent(), /f1-e1/);
});
