// Every way to make a move, and to fail to.

import assert from "node:assert/strict";
import { test } from "node:test";
import { PHONE, useSite } from "./harness.js";
import { LADDER, NEAR_DEADLINE, NO_MOVE, PAST_DEADLINE, THROUGH_A_CORNER } from "./positions.js";

const site = useSite();

async function atBoard(settings, options) {
  const ann = await site.visitor(options);
  await ann.start(settings);
  await ann.mayMove();
  return ann;
}

test("picking a piece shows every destination, and a far one is a click away", async () => {
  const ann = await atBoard(LADDER);
  await ann.click("h3");
  const legal = (await ann.game()).legal.filter((move) => move.startsWith("h3-"));
  assert.deepEqual(
    await ann.cellsWith("destination"),
    legal.map((move) => move.split("-").at(-1)).sort(),
  );
  await ann.hears(`${legal.length} destinations`);
  assert.deepEqual((await ann.sending(() => ann.click("d7"))).moves, ["h3-f5-d7"]);
  await ann.page.locator(".trail .landing").waitFor({ state: "attached" });
});

test("a chain waits while it could go on, and ends by itself when it cannot", async () => {
  const ann = await atBoard(LADDER);
  await ann.click("h3", "f5", "d7");
  await ann.holds("d7", "red stone");
  assert.equal((await ann.game()).ply, 0);
  assert.deepEqual((await ann.sending(() => ann.click("b7"))).moves, ["h3-f5-d7-b7"]);
});

test("a chain can back out a jump and stop early", async () => {
  const ann = await atBoard(LADDER);
  await ann.click("h3", "f5", "d7");
  await ann.press("Back");
  await ann.holds("f5", "red stone");
  assert.deepEqual((await ann.sending(() => ann.press("Stop here"))).moves, ["h3-f5"]);
});

test("picking another piece mid-chain leaves no trace", async () => {
  const ann = await atBoard(LADDER);
  const labels = () =>
    ann.page.locator("[data-cell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel));
  await ann.click("j3");
  const fresh = await labels();
  await ann.click("h3", "f5", "d7", "j3");
  assert.deepEqual(await labels(), fresh);
  assert.equal(await ann.page.locator(".board .way").count(), 0);
  assert.deepEqual((await ann.sending(() => ann.click("j4"))).moves, ["j3-j4"]);
});

test("dragging works straight and hop by hop, and a bad drop puts the piece back", async () => {
  const ann = await atBoard(LADDER);
  await ann.drag("h3", "a1");
  await ann.sees("No step or jump leads from h3 to a1.", "#prompt");
  await ann.drag("h3", "f5");
  assert.deepEqual((await ann.sending(() => ann.drag("f5", "b7"))).moves, ["h3-f5-d7-b7"]);
  await ann.mayMove();
  assert.equal((await ann.sending(() => ann.drag("f6", "g5"))).moves[1], "f6-g5");
});

test("a finger can drag", async () => {
  const ann = await atBoard(LADDER, PHONE);
  const screen = await ann.page.context().newCDPSession(ann.page);
  const touch = (type, touchPoints) =>
    screen.send("Input.dispatchTouchEvent", { type, touchPoints });
  const game = await ann.sending(async () => {
    await touch("touchStart", [await ann.spot("h3")]);
    for (const cell of ["g4", "e6", "d7"]) await touch("touchMove", [await ann.spot(cell)]);
    await touch("touchEnd", []);
  });
  assert.deepEqual(game.moves, ["h3-f5-d7"]);
});

test("a refused click says why", async () => {
  const ann = await atBoard();
  await ann.click("c8");
  await ann.sees("That stone is Ben’s.", "#prompt");
  await ann.click("h3", "f5");
  await ann.sees("nothing to jump over", "#prompt");
  await ann.click("j1");
  await ann.sees("The stone on j1 has nowhere to step or jump.", "#prompt");
  assert.equal((await ann.game()).ply, 0);
});

test("a chain may pass through another's triangle, but not stop there", async () => {
  const ann = await atBoard(THROUGH_A_CORNER);
  await ann.click("m8", "o6", "o6");
  await ann.sees("o6 is in another player's triangle", "#prompt");
  assert.equal(await ann.button("Stop here").count(), 0);
  assert.deepEqual((await ann.sending(() => ann.click("m6"))).moves, ["m8-o6-m6"]);
});

test("a forced pass is announced and played", async () => {
  const ann = await site.visitor();
  await ann.start(NO_MOVE);
  await ann.sees("Ben to move", "#prompt");
  await ann.wasTold("Ann has no move, and passes.");
  assert.deepEqual((await ann.game()).moves, ["pass"]);
});

test("the moves left to clear home are counted down", async () => {
  const ann = await atBoard(NEAR_DEADLINE);
  await ann.sees("Clear your home within 3 moves", "#prompt");
  await ann.play("j1-i1");
  await ann.sees("1 at home, 2 moves left", "#players");
});

test("a move that loses by going home is asked about", async () => {
  const ann = await atBoard(PAST_DEADLINE);
  await ann.move("h4-h3");
  await ann.press("Take it back");
  await ann.holds("h4", "red stone");
  assert.equal((await ann.game()).ply, 0);
  await ann.move("h4-h3");
  await ann.press("Move and lose");
  await ann.sees("Ann had a stone at home after move 50.", "#prompt");
});

test("with the setting on, each move waits to be confirmed", async () => {
  const ann = await atBoard();
  await ann.turn("Confirm each move", true);
  await ann.move("h3-g4");
  await ann.press("Cancel");
  await ann.holds("g4", "empty");
  await ann.move("h3-h4");
  assert.deepEqual((await ann.sending(() => ann.press("Confirm"))).moves, ["h3-h4"]);
});

test("the keyboard alone makes moves, on the board and typed", async () => {
  const ann = await atBoard({ rules: "chinese-checkers" });
  const { keyboard } = ann.page;
  const focused = () => ann.page.evaluate(() => document.activeElement.dataset.cell);
  while (!(await focused())) await keyboard.press("Tab");
  assert.equal(await focused(), "i9");
  for (let row = 0; row < 6; row++) await keyboard.press("ArrowDown");
  assert.equal(await focused(), "l3");
  for (const key of ["Enter", "n"]) await keyboard.press(key);
  const landing = await focused();
  const game = await ann.sending(() => keyboard.press("Enter"));
  assert.deepEqual(game.moves, [`l3-${landing}`]);
  await ann.hears(`Ann moves l3 to ${landing}.`);

  const typed = ann.page.getByLabel("Type a move");
  await typed.fill("e14-e12");
  await typed.press("Enter");
  await ann.sees("nothing to jump over", "#prompt");
  await typed.fill("E14 x E13");
  assert.equal((await ann.sending(() => typed.press("Enter"))).moves[1], "e14-e13");
});

test("n goes through the pieces that can move as they are read", async () => {
  const ann = await atBoard({ rules: "chinese-checkers" });
  const focused = () => ann.page.evaluate(() => document.activeElement.dataset.cell);
  while (!(await focused())) await ann.keys("Tab");
  for (const cell of ["j4", "k4", "l4", "m4", "k3", "l3", "m3", "j4"]) {
    await ann.keys("n");
    assert.equal(await focused(), cell);
  }
});

test("a move is animated through each of its landings", async () => {
  const ann = await atBoard(LADDER, { reducedMotion: "no-preference" });
  await ann.play("h3-b7");
  await ann.mayMove();
  await ann.page.keyboard.press("Home");
  await ann.holds("h3", "red stone");
  const stops = await ann.page.evaluate(async () => {
    const running = () => document.querySelector(".stage").getAnimations({ subtree: true });
    await Promise.all(running().map(({ finished }) => finished));
    await new Promise(requestAnimationFrame);
    document.getElementById("next").click();
    await Promise.resolve();
    const frames = running()[0].effect.getKeyframes();
    return frames.map(({ transform }) => transform).filter((frame) => frame.endsWith("scale(1)"));
  });
  const expected = ["250px, 250px", "50px, 50px", "-150px, -150px", "-350px, -150px"];
  assert.deepEqual(
    stops,
    expected.map((place) => `translate(${place}) scale(1)`),
  );
});
