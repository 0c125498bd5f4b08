// Records and moves as people have them, on the page.

import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { resolve } from "node:path";
import { test } from "node:test";
import { useSite } from "./harness.js";

const site = useSite();

const sample = (name) =>
  resolve(import.meta.dirname, `../crates/rules/tests/data/records/${name}.hgn`);

async function analyst() {
  const visitor = await site.visitor();
  await visitor.page.addInitScript(() => localStorage.setItem("engine", "false"));
  await visitor.page.goto("/analysis");
  await visitor.mayMove();
  return visitor;
}

async function pick(visitor, file) {
  await visitor.press("Open");
  await visitor.page.getByLabel("Or a file").setInputFiles(file);
}

async function exported(visitor) {
  await visitor.page.locator("dialog[open]").waitFor({ state: "hidden" });
  await visitor.press("Export");
  const [download] = await Promise.all([
    visitor.page.waitForEvent("download"),
    visitor.page.getByRole("button", { name: "Record", exact: true }).click(),
  ]);
  await visitor.press("Done");
  return readFile(await download.path(), "utf8");
}

const MOVES = /^1\. h3-g4 c8-d7 2\. j5-h3-f5 a6-c8-e6\b/m;

test("files are read in any encoding, and a mirrored one on request", async () => {
  const ann = await analyst();
  await pick(ann, sample("refused-typo"));
  await ann.sees('Line 2: "a6-c8-e" is not a move', "dialog .problem");
  await ann.page.getByLabel("Or a file").setInputFiles(sample("refused-mirrored"));
  await ann.press("Read it that way");
  assert.match(await exported(ann), MOVES);
  for (const name of ["notepad-utf16", "windows-1252"]) {
    await pick(ann, sample(name));
    const record = await exported(ann);
    assert.match(record, MOVES);
    assert.match(record, /"Gäst 7"/);
  }
});

test("moves are typed in any form, and half a move is explained", async () => {
  const ann = await analyst();
  await ann.type("h3");
  await ann.hears("where it goes");
  const typed = { g4: "1.H3G4", d7: "1... c8 – d07?!,", f5: "2) j5xh3xf5", e6: "a6→e6!" };
  for (const [cell, move] of Object.entries(typed)) {
    await ann.mayMove();
    await ann.type(move);
    await ann.holds(cell, "stone");
  }
  await ann.sees("a6", "#tree");
  assert.match(await exported(ann), MOVES);
});
