// The edges of studying: an ending by repetition, a review under way, and moves that are refused.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "./harness.js";
import { COMPUTER, ME } from "./visitor.js";

const site = useSite("--think-ms", "50");

/** Blue's peg on j4 is in its goal, and the empty holes beside it are outside. */
const LOCKED = {
  rules: "chinese-checkers",
  position: "a/aa/1aa/1a1a/7a5/7a4/6a4/10/9/10/5b5/6b5/13/bbb1/b1b/bb/b b 51",
};

test("the analysis board takes no move after a repetition, and the game can be exported", async () => {
  const ann = await site.visitor();
  await ann.page.addInitScript(() => localStorage.setItem("engine", "false"));
  const moves = "h3-g4,c8-d7,g4-h3,d7-c8,h3-g4,c8-d7,g4-h3";
  await ann.page.goto(`/analysis?rules=halma,deadline=off&moves=${moves}`);
  await ann.move("d7-c8");
  await ann.sees("third time", "#prompt");
  await ann.page.waitForFunction(() => history.state.node === 8);
  await ann.page.reload();
  await ann.sees("A draw", "#prompt");
  await ann.type("j2-h4");
  await ann.sees("The game is over", "#prompt");
  await ann.press("Export");
  assert.match(await ann.page.locator("#share-record").inputValue(), /repetition.*d7-c8\n$/s);
});

test("the game can be stepped through while it is still being graded", async () => {
  const ann = await site.visitor();
  // Grading all of these takes minutes.
  const moves = Array(400).fill("h3-g4,c8-d7,g4-h3,d7-c8");
  await ann.page.goto(`/review?rules=halma,deadline=1000,limit=1000&moves=${moves}`);
  await ann.sees("moves graded", "#prompt");
  await ann.keys("Home", "ArrowRight", "ArrowRight");
  await ann.sees("g4-h3", "#moves [aria-current], #prompt");
  assert.ok(await ann.page.locator("#reviewed").isVisible());
});

test("dragging a piece that cannot move names the rule, and others' pieces go by colour", async () => {
  const ann = await site.visitor();
  await ann.start(LOCKED);
  await ann.mayMove();
  await ann.drag("j4", "j5");
  await ann.sees("j4 cannot leave its destination triangle", "#prompt");
  await ann.drag("e17", "i9");
  await ann.sees("That peg is Ann’s.", "#prompt");
  await ann.type("h13-h12");
  await ann.sees(/h13 is red/i, "#prompt");
});

test("a finger that drags a piece that cannot move is told why", async () => {
  const ann = await site.visitor(PHONE);
  await ann.start(LOCKED);
  await ann.mayMove();
  const screen = await ann.page.context().newCDPSession(ann.page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  await touch("touchStart", [await ann.spot("j4")]);
  for (const cell of ["j5", "j6", "j7"]) await touch("touchMove", [await ann.spot(cell)]);
  await touch("touchEnd", []);
  await ann.sees("j4 cannot leave", "#prompt");
});

test("Left keeps stepping back, whichever button has the focus", async () => {
  const ann = await site.visitor();
  await ann.start({ seats: [ME, COMPUTER] });
  await ann.play("h3-g4");
  await ann.mayMove();
  for (const label of ["Turn", "Hint"]) {
    await ann.keys("End", "Tab");
    await ann.button(label).focus();
    await ann.keys("ArrowLeft", "ArrowLeft");
    await ann.sees("At the start.", "#prompt");
    await ann.page.locator("#last").focus();
  }
});
