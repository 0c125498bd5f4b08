import { coloursOf } from "../board/pictures.js";
import { GameFilter } from "../game/filter.js";
import { insightCards } from "../insights/panels.js";
import { dueMistakes, keepMistakes } from "../learn/mistakes.js";
import { reviewOf } from "../learn/study-engine.js";
import { ApiError, get, NO_SERVER, post, session } from "../lib/api.js";
import { byId, fill, refill, set } from "../lib/dom.js";
import { localHistory } from "../lib/local/games.js";
import { say } from "../lib/say.js";
import { site } from "../lib/site.js";
import { explain } from "../lib/tell.js";

/** @import {Part} from "../insights/panels.js" */
/** @import {Summary} from "../lib/api.js" */

/** A game that ends sooner says nothing of its players. */
const FEWEST_ROUNDS = 4;

/** Whose games they are, if not the visitor's. */
const name = new URLSearchParams(location.search).get("name") ?? undefined;
const count = byId("count", HTMLSelectElement);
const filter = new GameFilter(restart);
let running = new AbortController();

/** @param {Summary} game */
function seatIn({ seats, you }) {
  const isNamed = (/** @type {Summary["seats"][number]} */ { account }) =>
    account?.toLowerCase() === name?.toLowerCase();
  return name ? seats.find(isNamed)?.player : you[0];
}

/** @param {(before?: number) => Promise<{games: Summary[], next?: number | null}>} fetchPage */
async function latest(fetchPage) {
  /** @type {Summary[]} */
  const found = [];
  let before;
  do {
    /** @type {{games: Summary[], next?: number | null}} */
    const { games, next } = filter.note(await fetchPage(before));
    const isWhole = (/** @type {Summary} */ { status, ply, seats }) =>
      status === "over" && ply >= FEWEST_ROUNDS * seats.length;
    found.push(...games.filter((game) => isWhole(game) && seatIn(game)));
    before = next ?? undefined;
  } while (before !== undefined && found.length < Number(count.value));
  return found;
}

/** Newest first. */
async function chosenGames() {
  const [visitor, chosen] = [await session(), filter.parameters];
  const sources = name
    ? [latest((before) => get("/api/players/{name}/history", { name, before, ...chosen }))]
    : [
        latest((before) => localHistory(before, visitor === NO_SERVER, chosen)),
        visitor.user ? latest((before) => get("/api/me/history", { before, ...chosen })) : [],
      ];
  const own = visitor.user ? "/api/me/export" : undefined;
  filter.link(name ? "/api/players/{name}/export" : own, name);
  const games = (await Promise.all(sources)).flat();
  return games.sort((one, other) => other.updated - one.updated).slice(0, Number(count.value));
}

/** Nothing, if fair play forbids it just now. @param {Summary} listed @param {AbortSignal} signal @returns {Promise<Part | undefined>} */
async function partIn(listed, signal) {
  const game = await get("/api/games/{id}", { id: listed.id });
  const review = await reviewOf(game, signal).catch((error) => {
    if (!(error instanceof ApiError && error.code === "game-in-play")) throw error;
  });
  const player = review?.players.find(({ player }) => player === seatIn(listed));
  if (!review || !player) return undefined;
  await keepMistakes(game, { colours: coloursOf(game.seats) }, review);
  return { id: game.id, at: listed.updated, review, player };
}

async function showPractice() {
  const { length } = await dueMistakes();
  const link = fill(byId("practice"), say("insights-practise", { count: length }));
  link.hidden = Boolean(name) || length === 0;
}

/** Reviews the games one by one, and shows what is known so far. @param {AbortSignal} signal */
async function show(signal) {
  const games = await chosenGames();
  /** Oldest first. @type {Part[]} */
  const parts = [];
  for (const [done, game] of games.entries()) {
    if (signal.aborted) return;
    fill(byId("state"), say("insights-working", { done, total: games.length }));
    set(byId("reviewed"), { max: games.length, value: done, hidden: false });
    const part = await partIn(game, signal);
    if (!part) continue;
    parts.unshift(part);
    const body = { games: parts.map(({ review: { rules }, player }) => ({ rules, player })) };
    const cards = await insightCards(await post("/api/insights", {}, body), parts);
    if (!signal.aborted) refill(byId("cards"), cards);
    await showPractice();
  }
  if (signal.aborted) return;
  fill(byId("state"), say("insights-done", { games: parts.length }));
}

async function restart() {
  running.abort();
  running = new AbortController();
  const { signal } = running;
  fill(byId("cards"));
  await show(signal).catch((error) => signal.aborted || fill(byId("state"), explain(error)));
  if (!signal.aborted) byId("reviewed").hidden = true;
}

if (name) fill(byId("heading"), say("insights-of", { name }));
count.addEventListener("change", restart);
site.addEventListener("user", restart);
site.start();
showPractice();
restart();
