// A tournament's page, and a bot as the site shows it.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { after, test } from "node:test";
import { pathToFileURL } from "node:url";
import { assertAccessible } from "./accessible.js";
import { BINARY, PHONE, useSite } from "./harness.js";
import { PASSWORD } from "./visitor.js";

const site = useSite();
const folder = mkdtempSync(join(tmpdir(), "halma-e2e-"));
after(() => rmSync(folder, { recursive: true }));

const HOSTILE = "</script><img src=x onerror=alert(1)>";

function halma(...args) {
  return execFileSync(BINARY, args, { cwd: folder, encoding: "utf8", stdio: "pipe" });
}

/** Plays a tournament in which one engine is missing. Gives its page, and how each game ended. */
function tournament(rules) {
  const engines = `[[engine]]\nname = "Ada"\n[[engine]]\nname = "${HOSTILE}"
    [[engine]]\nname = "Missing"\ncmd = "./nothing"`;
  writeFileSync(join(folder, "class.toml"), `rules = "${rules}"\ndepth = 1\n${engines}`);
  halma("tournament", "class.toml", "--restart");
  const lines = halma("replay", "class-results/games.hgn", "--json").trim().split("\n");
  const url = pathToFileURL(join(folder, "class-results", "index.html")).href;
  return { url, endings: lines.map((line) => JSON.parse(line)) };
}

/** The board as the ranks of a position string. */
function ranksShown(page) {
  return page.evaluate(() => {
    const ranks = [];
    for (const { textContent: name } of document.querySelectorAll(".cell")) {
      const piece = document.querySelector(`.piece[data-cell="${name}"]`);
      ranks[name.slice(1)] ??= [];
      ranks[name.slice(1)][name.charCodeAt(0)] = piece?.textContent.toLowerCase() ?? ".";
    }
    const written = ranks.flatMap((rank) => rank.join("").replace(/\.+/g, (gap) => gap.length));
    return written.reverse().join("/");
  });
}

for (const [rules, device] of [
  ["halma,size=8", {}],
  ["chinese-checkers,players=3", PHONE],
]) {
  test(`a tournament of ${rules} replays each game to its true end, from one file`, async () => {
    const [{ url, endings }, ann] = [tournament(rules), await site.visitor(device)];
    const { page } = ann;
    const fetched = [];
    page.on("request", (request) => fetched.push(request.url()));
    await page.goto(url);
    for (const [index, { position }] of endings.entries()) {
      await page.locator("#game").selectOption(`${index + 1}`);
      await page.getByRole("button", { name: "End" }).click();
      assert.equal(await ranksShown(page), position.split(" ")[0], `game ${index + 1}`);
    }
    assert.equal(await page.getByRole("link", { name: HOSTILE }).count(), 1);
    assert.equal(await page.locator("img").count(), 0);
    assert.deepEqual(fetched, [url]);
    await page.locator("#game").selectOption("1");
    await assertAccessible(ann);
  });
}

test("a tournament's games are found and replayed by keyboard", async () => {
  const [{ url }, ann] = [tournament("halma,size=8"), await site.visitor()];
  const { page } = ann;
  await page.goto(url);
  const start = await ranksShown(page);
  await page.locator('.cross a[href="#engine-1-2"]').press("Enter");
  await page.locator("#board:focus").waitFor();
  assert.equal(await page.locator("#game option").count(), 2);
  await ann.sees("Ada wins by forfeit", "#ending");

  for (const key of ["ArrowRight", "ArrowRight", "ArrowLeft"]) await page.keyboard.press(key);
  await ann.sees("Move 1 of 7: Ada", "#status");
  assert.notEqual(await ranksShown(page), start);
  await page.keyboard.press("End");
  await ann.sees("cannot start ./nothing", "#status");
  await page.keyboard.press("Home");
  assert.equal(await ranksShown(page), start);

  for (const key of ["Tab", "Tab", "Tab", "Tab", "Enter"]) await page.keyboard.press(key);
  await ann.sees(/Move [2-7] of 7/, "#status");
  await page.reload();
  await ann.sees("Ada wins by forfeit", "#ending");
});

test("a bot is marked in the lobby, at the table, on its profile and on the leaderboard", async (t) => {
  const args = ["bot", "--server", site.url, "--name", "Robo", "--rated", "--depth", "1"];
  const env = { ...process.env, HALMA_BOT_PASSWORD: PASSWORD };
  const bot = spawn(BINARY, args, { env, stdio: "ignore" });
  t.after(() => bot.kill() && once(bot, "exit"));

  const ann = await site.visitor();
  await ann.register("ann");
  await ann.page.goto("/lobby");
  await ann.sees("Robo (bot)", "#open");
  await ann.press("Join");
  await ann.mayMove();
  assert.equal(await ann.page.locator(".player:has(.bot) .name").textContent(), "Robo");
  await assertAccessible(ann);
  await ann.api(`games/${ann.gameId}/resign`, {});

  await ann.page.goto("/leaderboard");
  await ann.sees("Robo bot", "#boards");
  assert.equal(await ann.page.locator(".bot").count(), 1);
  await ann.page.getByRole("link", { name: "Robo" }).click();
  await ann.sees("Robo bot", "h1");
});
