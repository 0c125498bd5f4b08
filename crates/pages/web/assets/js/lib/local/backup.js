// All that this device keeps, as one file.

import { ApiError } from "../http.js";
import { say } from "../say.js";
import { recall, remember } from "../storage.js";
import { askDevice, askWith, isLocal } from "./requests.js";
import { list, read, write } from "./store.js";

/** @import {Entry} from "./store.js" */

/** The file's own version. Its games and its progress have theirs. */
const FORMAT = 1;
const MOST_MEGABYTES = 200;
const GAMES_AT_ONCE = 100;
/** What `learn/welcome.js` remembers: lists of names. */
const TICKS = ["tutorials", "lessons halma", "lessons chinese-checkers"];

export async function exportAll() {
  const saved = await list("analyses");
  const analyses = saved.map(({ id, updated, stored }) => ({ id, updated, ...stored }));
  const games = [...(await list("current")), ...(await list("finished"))];
  const file = {
    halma: FORMAT,
    games: games.map(({ saved }) => saved.game),
    progress: (await read("progress"))?.stored,
    ...(analyses.length > 0 && { analyses }),
    ticks: Object.fromEntries(TICKS.map((key) => [key, recall(key)])),
    settings: recall("settings"),
  };
  return new Blob([JSON.stringify(file)], { type: "application/json" });
}

/** @param {Blob} blob */
async function readFile(blob) {
  if (blob.size > MOST_MEGABYTES << 20)
    throw new Error(say("import-too-large", { most: MOST_MEGABYTES }));
  const file = await new Response(blob).json().catch(() => undefined);
  if (file?.halma > FORMAT) throw new Error(say("import-newer"));
  if (file?.halma !== FORMAT || !Array.isArray(file.games)) throw new Error(say("import-not-ours"));
  return file;
}

/** Of two copies of a game, the one that was played last is kept. Gives how many were new or newer. @param {Entry[]} games */
async function keepNewer(games) {
  for (;;) {
    const known = await Promise.all(games.map(({ id }) => read(id)));
    const newer = games.flatMap((game, index) => {
      const own = known[index];
      const isNewer = !own || (!own.saved.sealed && (game.updated ?? 0) > (own.updated ?? 0));
      return isNewer ? [{ ...own, ...game }] : [];
    });
    if (newer.length === 0 || (await write(newer))) return newer.length;
  }
}

/** Of two copies, the one that was saved last is kept. @param {any[]} analyses */
async function keepAnalyses(analyses) {
  for (const given of analyses) {
    const { id, updated, name, record } = given ?? {};
    const isWhole = isLocal(id) && typeof name === "string" && typeof record === "string";
    const own = isWhole ? await read(id) : undefined;
    const isNewer = own ? own.list === "analyses" && updated > (own.updated ?? 0) : updated > 0;
    if (isWhole && isNewer)
      await write([{ ...own, id, list: "analyses", updated: +updated, stored: { name, record } }]);
  }
}

/** Adds what a file holds to what is here, and removes nothing. @param {Blob} blob */
export async function importAll(blob) {
  const { games, analyses, progress, ticks, settings } = await readFile(blob);
  let [added, damaged] = [0, 0];
  for (let first = 0; first < games.length; first += GAMES_AT_ONCE) {
    const reply = await askWith("POST /api/import/games", {
      body: games.slice(first, first + GAMES_AT_ONCE),
    });
    added += await keepNewer(reply.games);
    damaged += reply.answer;
  }
  await keepAnalyses(Array.isArray(analyses) ? analyses : []);
  for (const key of TICKS.filter((key) => Array.isArray(ticks?.[key]))) {
    remember(key, [...new Set([...(recall(key) ?? []), ...ticks[key].map(String)])]);
  }
  if (settings instanceof Object)
    remember("settings", { ...settings, notify: false, ...recall("settings") });
  try {
    if (progress) await askDevice("POST /api/import/progress", {}, progress);
  } catch (error) {
    if (!(error instanceof ApiError && error.code === "broken")) throw error;
    throw new Error(say("import-damaged-progress", { added }));
  }
  return { added, damaged, known: games.length - added - damaged };
}
