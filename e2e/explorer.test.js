// The analysis board's explorer, its engine's options, and saved analyses.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useApp } from "./static-app.js";
import { ME, OPEN } from "./visitor.js";

const app = useApp();
const { site } = app;

async function analyst(visitor, address = "/analysis") {
  await visitor.page.addInitScript(() => (localStorage.engine ??= "false"));
  await visitor.page.goto(address);
  await visitor.mayMove();
  return visitor;
}

async function saveAs(visitor, name, button = "Save") {
  await visitor.page.locator("#actions").getByRole("button", { name: "Save" }).click();
  await visitor.page.getByLabel("A name for this analysis").fill(name);
  await visitor.page.locator("dialog").getByRole("button", { name: button, exact: true }).click();
}

async function savedLink(visitor) {
  const link = await visitor.page.getByLabel("The link", { exact: true }).inputValue();
  await visitor.press("Done");
  return link;
}

test("the explorer has the book and people's games, whose moves can be played", async () => {
  const [ann, ben] = [await site.visitor(), await site.visitor()];
  await ben.register("Ben");
  const id = await ann.create({ seats: [ME, OPEN], public: true });
  await ben.api(`games/${id}/join`, {});
  await ann.api(`games/${id}/moves`, { ply: 0, move: "f1-e2" });
  await ben.api(`games/${id}/moves`, { ply: 1, move: "c8-d7" });
  await ben.api(`games/${id}/resign`, {});
  await analyst(ann);
  await ann.page.getByText("Opening explorer").click();
  await ann.sees("Lead in moves", "#explored");
  await ann.page.locator("[name=source]").selectOption("public");
  await ann.sees(/f1-e2.*100%/, "#explored");
  await ann.press("f1-e2");
  await ann.sees(/c8-d7.*0%/, "#explored");
  await ann.page.locator("[name=source]").selectOption("player");
  await ann.page.locator("[name=player]").fill("ben");
  await ann.page.locator("[name=side]").selectOption("a");
  await ann.sees("No game went on from here", "#explored");
  await ann.page.locator("[name=side]").selectOption("b");
  await ann.page.locator("#explored a").click();
  await ann.sees("resigns", "#tree");
});

test("the engine gives the lines asked for and the threat, until it is stopped", async () => {
  const ann = await analyst(await site.visitor());
  await ann.page.getByText("Options", { exact: true }).click();
  await ann.page.locator("[name=lines]").selectOption("5");
  await ann.page.locator("[name=time]").selectOption("infinite");
  await ann.page.getByLabel("Show the threat").check();
  await ann.page.locator("#engine").check();
  await ann.sees("Blue threatens", "#lines");
  assert.equal(await ann.page.locator(".line").count(), 5);
  await ann.press("Stop");
  await ann.button("Go deeper").waitFor();
  assert.doesNotMatch(await ann.page.locator("#engine-state").textContent(), /thinking/);
  assert.equal(await ann.page.locator(".line").count(), 5);
});

test("an analysis is saved, shared by its link, and never overwritten by a stale tab", async () => {
  const ann = await analyst(await site.visitor(), "/analysis?moves=h3-g4,c8-d7&at=1");
  await ann.type("a6-b5");
  await ann.sees("a6-b5", "#tree");
  await saveAs(ann, "<i>Ideas</i>");
  const link = await savedLink(ann);
  const ben = await analyst(await site.visitor(), link);
  await ben.sees(/c8-d7.*a6-b5/, "#tree");
  await ben.sees("<i>Ideas</i>", "#about");

  const other = await analyst(await ann.newTab(), link);
  await saveAs(other, "Plans");
  await savedLink(other);
  await saveAs(ann, "Stale");
  await ann.sees("saved elsewhere", "dialog .problem");
  await ann.press("Save as a copy");
  assert.notEqual(await savedLink(ann), link);
  await ann.press("Open");
  await ann.page.getByRole("button", { name: "Delete “Stale”" }).click();
  await ann.confirm("Delete");
  await ann.page.getByRole("link", { name: "Stale" }).waitFor({ state: "hidden" });
  await ann.page.getByRole("link", { name: "Plans" }).click();
  await ann.sees("Plans", "#about");
});

test("with no server the book works, and an analysis is saved on the device", async () => {
  const ann = await analyst(await app.visitor(), "analysis.html");
  await ann.page.getByText("Opening explorer").click();
  const first = ann.page.locator("#explored .move").first();
  const move = await first.textContent();
  await first.click();
  await ann.sees(move, "#tree");
  await saveAs(ann, "Mine");
  const ben = await analyst(await app.visitor(), await savedLink(ann));
  await ben.sees(move, "#tree");
  await ann.page.goto("analysis.html");
  await ann.press("Open");
  await ann.page.getByRole("link", { name: "Mine" }).click();
  await ann.sees(move, "#tree");
});
