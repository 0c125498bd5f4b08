// Analysis and reviews on this device.

import { askWith, randomText } from "./requests.js";
import { list, read, remove, write } from "./store.js";

/** @typedef {{rules: string, position: string, moves: string[]}} Moves */

const REVIEWS_KEPT = 60;

/** The reviews that this page has begun. @type {Map<string, {game: Moves, stored: unknown}>} */
const reviews = new Map();

/** @param {Moves & {lines: number}} body @param {(event: any) => void} onEvent @param {AbortSignal} [signal] */
export async function analyseHere(body, onEvent, signal) {
  await askWith("POST /api/analysis", { body }, { onEvent, signal, engine: true });
}

/** @param {Moves} game @param {(event: any) => void} take @param {AbortSignal} [signal] */
export async function reviewHere(game, take, signal) {
  // The number changes with the way of grading, as a server's ids do.
  const [id, key] = [
    `local-${randomText()}`,
    `review 2 ${game.rules} ${game.position} ${game.moves}`,
  ];
  /** @param {any} event */
  const onEvent = (event) =>
    event.type === "stored" ? reviews.set(id, { game, stored: event.stored }) : take(event);
  const known = await read(key);
  const request = { parameters: { id }, body: game, stored: known?.stored };
  const { stored } = await askWith("POST /api/reviews", request, { onEvent, signal, engine: true });
  if (!stored || game.moves.length < 2) return;
  const entry = { ...known, id: key, list: "reviews", updated: Date.now(), stored };
  await write([entry], { quietly: true, essential: false });
  for (const old of (await list("reviews")).slice(REVIEWS_KEPT)) await remove(old.id);
}

/** @param {string} id of a review that this page has begun @param {{ply: number, move: string}} retry */
export async function tryAgainHere(id, retry) {
  const { game, stored } = reviews.get(id) ?? {};
  const request = { body: { ...game, ...retry }, stored };
  return (await askWith("POST /api/reviews/{id}/try", request, { engine: true })).answer;
}
