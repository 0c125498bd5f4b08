// A tour of every page, well filled, on the narrowest phone.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { LAST_LAP, PARKED, PARKING } from "./positions.js";
import { ME, OPEN } from "./visitor.js";

/** Runs in the page: what sticks out of it, or out of its open dialog. */
export function overflowing() {
  const frame = document.querySelector("dialog[open]") ?? document.documentElement;
  if (frame.scrollWidth <= frame.clientWidth) return [];
  const start = Math.max(0, frame.getBoundingClientRect().left);
  const out = [...frame.querySelectorAll(":not(svg *)")].filter((it) => {
    const { left } = it.getBoundingClientRect();
    const right = left + Math.max(it.offsetWidth, it.scrollWidth);
    return left < start - 1 || right > start + frame.clientWidth + 1;
  });
  const innermost = out.filter((it) => !out.some((other) => other.parentElement === it));
  return [innermost.slice(0, 4).map((it) => `${it.localName}#${it.id}.${it.className}`)];
}

/** Runs in the page: the controls and headings whose words do not fit in them. */
export function cutOff() {
  const labelled = document.querySelectorAll(".button, .tab, .pick > span, h1, h2, h3, th, legend");
  const isShortened = (it) => getComputedStyle(it).textOverflow === "ellipsis";
  const isTooSmall = (it) => it.clientWidth > 1 && it.scrollWidth > it.clientWidth + 1;
  const cut = [...labelled].filter((it) => isTooSmall(it) && !isShortened(it));
  return cut.map((it) => `no room for ${it.textContent}`);
}

/** Gives each page in turn, once it is filled. The two members' names are all the text that people write. */
export async function* tour(site, [bensName, annsName], options) {
  const [ann, ben, stranger] = [
    await site.visitor(options),
    await site.visitor(options),
    await site.visitor(options),
  ];
  await ann.register(annsName);
  await ben.register(bensName);
  const together = async (settings) => {
    const id = await ann.create({ seats: [ME, OPEN], public: true, ...settings });
    await ben.api(`games/${id}/join`, {});
    await ann.api(`games/${id}/moves`, { ply: 0, move: "h3-g4" });
    await ben.api(`games/${id}/moves`, { ply: 1, move: "c8-d7" });
    return id;
  };
  const finished = await together({ rated: true, clock: { days: 1 } });
  await ben.api(`games/${finished}/resign`, {});
  const playing = await together({ clock: { days: 14 } });
  await ben.api(`games/${playing}/draw`, {});
  await ben.api(`games/${playing}/chat`, { text: annsName.repeat(4) });
  site.admin("grant", annsName);
  await ann.api("reports", { whom: { game: playing, line: 1 }, reason: bensName.repeat(4) });
  await ann.api("admin/invitations", { note: bensName.repeat(4) });
  await ben.api("me/holiday", { days: 7 });
  const waiting = await ann.create({ seats: [ME, OPEN], public: true });
  const crowded = (players, options = "") =>
    ann.create({
      rules: `chinese-checkers,players=${players}${options}`,
      seats: Array(players).fill({ ...ME, name: annsName }),
      clock: { days: 14 },
    });
  const pairs = await crowded(6, ",teams=3");
  for (const player of "ab") await ann.api(`games/${pairs}/resign`, { player });
  const parked = await ann.create({ ...PARKED, seats: Array(2).fill({ ...ME, name: annsName }) });
  for (const [ply, move] of PARKING.entries())
    await ann.api(`games/${parked}/moves`, { ply, move });
  const competition = async (format) => {
    const { id } = await ann.api("competitions", { name: annsName.repeat(4), format });
    for (const player of [ann, ben]) await player.api(`competitions/${id}/join`, {});
    await ann.api(`competitions/${id}/start`, {});
    return `/competition/${id}`;
  };
  const study = `position=${LAST_LAP.position}&moves=c7-d6,h4-j4&at=0`;

  /** Who looks, where, what shows that the page is filled, and what they then click. */
  const visits = [
    [stranger, "/", "#welcome"],
    [stranger, "/account", "#register"],
    [stranger, `/game/${waiting}`, "#invite"],
    [stranger, "/lobby", ".game-card"],
    [stranger, `/player/${annsName}`, ".game-card"],
    [stranger, "/nothing", "h1", "#open-menu"],
    [stranger, "/nothing", "h1", "#open-menu", "#menu [data-settings]"],
    [stranger, "/nothing", "h1", "[data-languages]"],
    [ann, "/", ".game-card"],
    [ann, "/account", "#choices input"],
    [ann, "/notices", ".notice-list"],
    [stranger, "/password", "#outcome"],
    [stranger, "/mail#unsubscribe/secret", "#unsubscribe"],
    [ann, "/new?game=chinese-checkers&with=open", "#preview .board, .seat", "#count-6", "summary"],
    [ann, "/new?game=chinese-checkers&named=partners", "#seats h3", "#more summary"],
    [ann, "/new?game=chinese-checkers&named=three-colours", ".more-colours", "summary"],
    [ann, `/game/${pairs}`, "#standings li"],
    [ann, `/game/${parked}`, "#offers .button"],
    [ann, "/games", "#finished .game-card"],
    [ann, "/leaderboard", "#boards a"],
    [ann, "/members", ".entries"],
    [ann, "/admin", ".report"],
    [ann, "/admin#people", "#members .button"],
    [ann, "/admin#club", "#invitations li"],
    [ann, `/game/${playing}/try`, ".cells .live"],
    [ann, await competition("league"), "#cross a"],
    [ann, await competition("knockout"), ".tie", "#fixtures .button"],
    [ann, "/competitions", "#mine .card"],
    [ann, "/competitions/new", "#format-help:not(:empty)", "summary"],
    [ann, "/rules", "[data-diagram=corner] .board"],
    [ann, `/game/${waiting}`, "#invite"],
    [ann, `/game/${playing}`, "#offers .notice", "#chat-tab"],
    [ann, `/game/${await crowded(4)}`, ".cells .live"],
    [ann, `/game/${await crowded(6)}`, ".cells .live"],
    [ann, `/game/${finished}`, ".prompt.ended"],
    [stranger, `/game/${finished}/review`, ".accuracy"],
    [stranger, "/learn", ".feature .board"],
    [stranger, "/learn/chinese-checkers", ".lesson"],
    [stranger, "/puzzles", ".shelf"],
    [stranger, "/puzzles/daily", ".cells .live"],
    [stranger, "/solitaire", ".feature"],
    [stranger, "/editor?rules=chinese-checkers,players=6", ".prompt.yours", "summary"],
    [stranger, `/review?${study}`, ".point"],
    [stranger, `/analysis?${study}`, ".line", ".engine-options summary", "#explorer summary"],
    [ann, "/insights", "#state:not(:empty)", "summary"],
    [stranger, "/practice", "#prompt .button"],
  ];

  const shells = readFileSync(
    new URL("../crates/pages/src/shells/mod.rs", import.meta.url),
    "utf8",
  );
  const listed = shells.split("NOT_FOUND")[0].matchAll(/(?:anywhere|on_server)\("(.*?)"/g);
  const routes = [...listed].map(([, route]) => route);
  assert.ok(routes.includes("/rules"));
  for (const route of routes) {
    const pattern = new RegExp(`^${route.replace(/{\w+}/g, "[^/]+")}($|[?#])`);
    assert.ok(
      visits.some(([, path]) => pattern.test(path)),
      `${route} is not visited`,
    );
  }

  for (const [{ page }, path, ready, ...clicks] of visits) {
    await page.setViewportSize({ width: 320, height: 568 });
    await page.goto(path);
    await page.locator(ready).filter({ visible: true }).first().waitFor();
    for (const control of clicks) await page.locator(control).first().dispatchEvent("click");
    yield page;
  }
}
