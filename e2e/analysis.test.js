// The analysis board and the editor.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { LADDER, WIN_IN_ONE } from "./positions.js";

const site = useSite();

const RECORD = '[Rules "chinese-checkers"]\n1. k4-k5 {<b>calm</b>} (1. l4-l5) f14-f13';

/** The engine is off unless asked for, to save time. */
async function analyst(query = "", { engine = false } = {}) {
  const visitor = await site.visitor();
  await visitor.page.addInitScript((on) => localStorage.setItem("engine", on), `${engine}`);
  await visitor.page.goto(`/analysis${query}`);
  await visitor.mayMove();
  return visitor;
}

async function downloaded({ page }, label) {
  const [download] = await Promise.all([
    page.waitForEvent("download"),
    page.getByRole("button", { name: label, exact: true }).click(),
  ]);
  return readFile(await download.path());
}

const positionInAddress = (page, position) =>
  page.waitForURL((url) => url.searchParams.get("position") === position);

function paste({ page }, text) {
  return page.evaluate((data) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData("text/plain", data);
    document.body.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true }));
  }, text);
}

function drop({ page }, bytes) {
  return page.evaluate(
    (content) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([new Uint8Array(content)], "games.hgn"));
      document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
    },
    [...bytes],
  );
}

test("variations and comments are made, stepped through, kept and exported", async () => {
  const ann = await analyst();
  await ann.move("h3-g4");
  await ann.sees("Blue to move");
  await ann.type("c8-d7");
  await ann.hears("Blue moves c8 to d7");
  await ann.page.locator("#previous").click();
  await ann.sees("Blue to move");
  await ann.move("a9-c7");
  await ann.sees("a9-c7", ".variation");
  await ann.page.getByLabel("Comment").fill("sharper");
  await ann.page.locator("#tree [aria-current]").focus();
  await ann.keys("ArrowUp");
  await ann.holds("d7", "blue stone");
  await ann.keys("ArrowDown");
  await positionInAddress(ann.page, "bbbbb5/1bbb6/bbb7/bbb7/b9/9a/6a1aa/8aa/6aaaa/5aaaaa a 2");

  await ann.page.reload();
  await ann.sees("sharper", ".variation");
  await ann.page.getByLabel("Promote").click();
  await ann.press("Export");
  const record = `${await downloaded(ann, "Record")}`;
  assert.match(record, /1\. h3-g4 a9-c7 \{sharper\} \(.*c8-d7\)/);
  await ann.press("Done");
  await ann.page.getByLabel("Delete from").click();
  await ann.press("Delete");
  await ann.holds("a9", "blue stone");
  assert.equal(await ann.page.locator("#tree .move").count(), 2);
});

test("the engine draws three lines, one can be played, and it stops when switched off", async () => {
  const ann = await analyst(`?position=${LADDER.position}`, { engine: true });
  await ann.page.locator(".line.third").waitFor();
  assert.equal(await ann.page.locator(".arrow").count(), 3);
  await ann.page.locator(".line.better").dispatchEvent("click");
  await ann.sees("For blue", "#engine-state");
  await ann.page.getByRole("switch", { name: "Engine" }).uncheck();
  assert.equal(await ann.page.locator(".arrow").count(), 0);
});

test("a solved race says home in N, and can be played on against the computer", async () => {
  const ann = await analyst(`?position=${WIN_IN_ONE.position}`, { engine: true });
  await ann.sees("home in 1", "#lines");
  await ann.press("Play on");
  await ann.press("Start the game");
  await ann.page.waitForURL(/\/game\//);
  const { start, you, seats } = await ann.game();
  assert.deepEqual([start, you, seats[1].kind], [WIN_IN_ONE.position, ["a"], "computer"]);
});

test("pasted text opens or is refused with its cause, and Back returns", async () => {
  const ann = await analyst();
  await paste(ann, "1. h3-g4 c8-c4");
  await ann.sees("c8-c4", "dialog .problem");
  await ann.press("Cancel");
  await paste(ann, "1. c3-d4 h8-g7");
  await ann.press("Read it that way");
  await ann.sees("h3-g4", "#tree");
  await paste(ann, RECORD);
  await ann.sees("<b>calm</b>", "#tree");
  await ann.holds("m1", "red peg");
  await paste(ann, LADDER.position);
  await positionInAddress(ann.page, LADDER.position);
  await ann.page.goBack();
  await ann.sees("l4-l5", ".variation");
});

test("a dropped file of several games asks which, and the board exports as pictures", async () => {
  const ann = await analyst();
  await drop(ann, Buffer.from(`\ufeff[Rules "halma"]\n1. h3-g4\n\n${RECORD}`, "utf16le"));
  await ann.sees("This holds 2 games", "dialog");
  await ann.page.getByRole("button", { name: /^2\. .*Chinese Checkers/ }).click();
  await ann.sees("k4-k5", "#tree");
  await ann.press("Export");
  const picture = `${await downloaded(ann, "SVG")}`;
  assert.doesNotMatch(picture, /<use|class=|style=|color\(/);
  const png = await downloaded(ann, "PNG");
  const [red, green, blue] = await ann.page.evaluate(async (base64) => {
    const image = Object.assign(new Image(), { src: `data:image/png;base64,${base64}` });
    await image.decode();
    const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
    context.drawImage(image, 0, 0);
    // Beside the mark of the red peg on m1.
    return [...context.getImageData(0.52 * image.width, 0.935 * image.height, 1, 1).data];
  }, png.toString("base64"));
  assert.ok(red > 2 * green && red > 2 * blue, `the peg is ${[red, green, blue]}`);
});

test("the editor says what is wrong, takes drags and keys, and hands its position on", async () => {
  const ann = await site.visitor();
  await ann.page.goto("/editor");
  await ann.sees("Ready");
  await ann.click("e5");
  await ann.sees("Red has 16 pieces but must have 15", "#prompt");
  await ann.page.locator("[data-cell=h3]").focus();
  await ann.keys("Delete");
  await ann.hears("h3: empty");
  await ann.drag("c8", "d6");
  await ann.page.getByLabel("To move").selectOption("b");
  await ann.page.getByLabel("Round").fill("51");
  await ann.keys("Tab");
  await ann.sees("already over", "#prompt");
  await ann.page.getByText("More rules").click();
  await ann.page.getByRole("switch", { name: "The deadline" }).uncheck();
  await ann.press("Analyse");
  await ann.page.waitForURL(/analysis/);
  assert.deepEqual(Object.fromEntries(new URL(ann.page.url()).searchParams), {
    rules: "halma,deadline=off",
    position: "bbbbb5/bbbb6/bb8/bb8/b2b6/4a4a/8aa/8aa/6aaaa/5aaaaa b 51",
  });
});

test("the editor changes boards, and crosses out a peg where it may not stand", async () => {
  const ann = await site.visitor();
  await ann.page.goto("/editor?rules=chinese-checkers");
  await ann.sees("Ready");
  await ann.page.getByLabel("Players").selectOption("3");
  await ann.holds("a13", "yellow peg");
  await ann.drag("m4", "n6");
  await ann.holds("n6", "barred");
  await ann.page.getByLabel("Position string").fill("aaa/b a 1");
  await ann.keys("Enter");
  await ann.sees(/rank/, "#problem");
  await ann.holds("n6", "red peg");
});
