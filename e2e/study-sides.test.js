// Teams, places and the last reply on the pages for study.

import assert from "node:assert/strict";
import { test } from "node:test";
import { TUTORIALS } from "../crates/pages/web/assets/js/learn/lessons.js";
import { assertAccessible } from "./accessible.js";
import { PHONE, useSite } from "./harness.js";
import { LAST_LAP } from "./positions.js";

const site = useSite("--think-ms", "50");

const TEAMS = "chinese-checkers,players=4,teams=2";
/** Yellow has finished. Red can with g13-f14, and purple with h6-g6. */
const FOR_SECOND = {
  rules: "chinese-checkers,players=3,places=on",
  position: "a/aa/aaa/a1aa/6a6/12/11/10/9/c8b/cc7bb/cc1c5bbb/cccc5bbbb/4/3/2/1 a 40 b",
};
/** Blue has finished for red's team, and purple for green's. Red can with g13-f14, and green with i13-j13. */
const LAST_PARTNERS = {
  rules: TEAMS,
  position: "a/aa/aaa/a1aa/6a1b1bbb/9bbb/9bb/9b/9/d9/dd9/ddd9/dddd9/cccc/ccc/cc/c a 40 dc",
};

async function visiting(page, query, options) {
  const ann = await site.visitor(options);
  await ann.page.goto(`${page}?${new URLSearchParams(query)}`);
  return ann;
}

test("partners stand on bases of one shape, and a screen reader is told their team", async () => {
  const ann = await visiting("/editor", { rules: "chinese-checkers,players=6" });
  await ann.sees("Ready");
  assert.equal(await ann.page.locator(".stage .piece-base").count(), 0);
  await ann.page.getByText("More rules").click();
  await ann.page.locator("#option-teams").selectOption("3");
  await ann.holds("m1", "red peg, team 1");
  await ann.holds("e17", "blue peg, team 1");
  await ann.holds("e5", "green peg, team 2");
  for (const team of [1, 2, 3]) {
    assert.equal(await ann.page.locator(`.stage [href="#base-${team}"]`).count(), 20);
  }
  await ann.page.goto("/rules");
  const label = "Team 1: red and blue, Team 2: green and purple";
  await ann.page.locator(`[data-diagram=partners] [aria-label$="${label}"]`).waitFor();
  await ann.page.locator("[data-diagram=fifteen] .board").waitFor();
  assert.equal(await ann.page.locator("[data-diagram=fifteen] .camp.goal").count(), 3);
});

test("the editor orders those who have finished, and keeps the order through a reload", async () => {
  const ann = await visiting("/editor", LAST_PARTNERS, PHONE);
  const written = ann.page.getByLabel("Position string");
  await ann.sees("Finished: Purple and Blue.", "#prompt");
  await ann.page.getByLabel("1st to finish").selectOption("Blue");
  await ann.sees("Finished: Blue and Purple.", "#prompt");
  assert.match(await written.inputValue(), / a 40 cd$/);
  await ann.page.waitForURL(/cd$/);
  await ann.page.reload();
  await ann.sees("Finished: Blue and Purple.", "#prompt");
  await assertAccessible(ann);
  await ann.page.getByLabel("3rd to finish").selectOption("Red");
  await ann.sees("Red is listed as finished but has not filled the goal.", "#prompt");
  await ann.press("Undo");
  await ann.sees("Ready", "#prompt");
  await ann.page.getByText("More rules").click();
  await ann.page.locator("#option-teams").selectOption("off");
  await ann.sees("has filled the goal, so the game is already over", "#prompt");
  assert.match(await written.inputValue(), / a 40$/);
});

test("Play on seats people here, a friend by link and Match me", async () => {
  const ann = await visiting("/editor", LAST_PARTNERS, PHONE);
  await ann.press("Play on");
  const seat = (name) => ann.page.getByRole("dialog").getByRole("group", { name, exact: true });
  await seat("Green").getByRole("combobox").first().selectOption("open");
  await seat("Blue").getByRole("combobox").first().selectOption("me");
  await seat("Blue").getByRole("textbox").fill("Gran");
  await assertAccessible(ann);
  await ann.press("Start the game");
  await ann.page.waitForURL(/\/game\//);
  const { start, you, seats } = await ann.game();
  assert.deepEqual([start, you], [LAST_PARTNERS.position, ["a", "c"]]);
  assert.deepEqual([seats[1].kind, seats[2].name, seats[3].matched], ["open", "Gran", true]);
});

test("the analysis board tells of places, of a team's win and of the last reply", async () => {
  const ann = await visiting("/analysis", FOR_SECOND);
  await ann.sees("Finished: Yellow.", "#prompt");
  await ann.sees("2nd in 1", "#lines");
  await ann.move("g13-f14");
  await ann.sees(/Yellow wins.*Places: 1st Yellow, 2nd Red, 3rd Purple\./, "#prompt");

  await ann.page.goto(`/analysis?${new URLSearchParams(LAST_PARTNERS)}`);
  await ann.sees("For team 1", "#engine-state");
  await ann.move("g13-f14");
  await ann.sees(/Team 1 wins.*Red and Blue have filled their goals\./, "#prompt");

  await ann.page.goto(`/analysis?${new URLSearchParams({ ...LAST_LAP, rules: "halma,reply=on" })}`);
  await ann.move("c7-a7");
  await ann.sees("Red has arrived, and this is the last reply.", "#prompt");
  await ann.move("h4-j4");
  await ann.sees(/A draw.*Both goals are full/, "#prompt");
});

test("a review's chances are a team's, or those of the place that is open", async () => {
  const ann = await visiting("/review", { ...LAST_PARTNERS, moves: "g13-g12,i13-j13" });
  await ann.press("Show the first");
  await ann.sees(/g13-g12 cost Team 1 .* g13-f14 would have won at once\./, "#prompt");
  await ann.page.getByRole("img", { name: /Team 1’s winning chances/ }).waitFor();

  await ann.page.goto(`/review?${new URLSearchParams({ ...FOR_SECOND, moves: "g13-g12,h6-g6" })}`);
  await ann.press("Show the first");
  await ann.sees(/g13-g12 cost Red .* of coming 2nd\..*second place at once\./, "#prompt");
});

test("a lesson's move opens the chain that it then draws for the partner", async () => {
  const ann = await site.visitor();
  const lessons = [...TUTORIALS.values()].flat().filter(({ opens }) => opens);
  assert.equal(lessons.length, TUTORIALS.size);
  for (const { rules, position, move, opens } of lessons) {
    const after = await ann.api("position", { rules, position, moves: [move] });
    const isLegal = async (at) => {
      const query = { rules, position: at.replace(/ [ab] /, " c "), move: opens };
      return (await ann.api(`check?${new URLSearchParams(query)}`)).legal;
    };
    assert.deepEqual([await isLegal(position), await isLegal(after.position)], [false, true]);
  }
});
