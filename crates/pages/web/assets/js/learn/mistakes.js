// The visitor's own mistakes, which this device keeps and asks again until they are mastered.

import { list, read, remove, write } from "../lib/local/store.js";

/** @import {Schemas} from "../lib/api.js" */
/** @import {Entry} from "../lib/local/store.js" */
/** @import {Seating} from "../play/page-board.js" */

/**
 * It is stored, so its names and fields must stay.
 * @typedef {object} Mistake
 * @property {string} rules
 * @property {string} position
 * @property {string} move the one that was played
 * @property {string} best
 * @property {Seating} seating
 * @property {string} game its id
 * @property {number} index of the move in that game
 * @property {number} solved how often in a row it has been, at the first try
 */

const DAY = 24 * 3600 * 1000;
/** The wait after so many successes in a row. After one more it is mastered. */
const WAITS = [DAY / 24, 3 * DAY, 14 * DAY];
const MOST_KEPT = 300;
const QUIET = { quietly: true, essential: false };

/** Keeps the mistakes among the visitor's turning points. @param {{id: string, you: string[]}} game @param {Seating} seating @param {Schemas["Review"]} review */
export async function keepMistakes({ id: game, you }, seating, review) {
  const own = review.players.filter(({ player }) => you.includes(player));
  const plies = own.flatMap(({ turning_points }) => turning_points);
  for (const { ply, index, player, move, best, verdict } of review.moves) {
    const [{ rules }, { position }] = [review, review.positions[index]];
    const id = `mistake ${rules} ${position}`;
    if (!plies.includes(ply) || !["mistake", "blunder"].includes(verdict) || (await read(id)))
      continue;
    /** @type {Mistake} */
    const stored = {
      ...{ rules, position, move, best, game, index },
      seating: { ...seating, facing: player },
      solved: 0,
    };
    await write([{ id, list: "mistakes", updated: Date.now(), stored }], QUIET);
  }
  for (const old of (await list("mistakes")).slice(MOST_KEPT)) await remove(old.id);
}

/** Those whose time has come, the one that has waited longest first. */
export async function dueMistakes() {
  return (await list("mistakes", { before: Date.now() + 1 })).reverse();
}

/** A mastered one stays, on no list, so that its review does not bring it back. @param {Entry} entry @param {boolean} isSolved */
export async function enterResult(entry, isSolved) {
  const solved = isSolved ? entry.stored.solved + 1 : 0;
  const later = { updated: Date.now() + WAITS[solved], stored: { ...entry.stored, solved } };
  const mastered = { list: undefined, stored: undefined };
  await write([{ ...entry, ...(solved < WAITS.length ? later : mastered) }], QUIET);
}
