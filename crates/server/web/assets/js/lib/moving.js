// What is said and heard while a move is made.

import { HOP_MILLISECONDS } from "../board/board.js";
import { last, pathOf } from "../board/position.js";
import { get } from "./api.js";
import { prefersStillness } from "./dom.js";
import { tap } from "./sound.js";
import { announce, explain, sentence } from "./tell.js";
import { count } from "./words.js";

/** @import {Board} from "../board/board.js" */
/** @import {Picker} from "../board/picker.js" */

/** @typedef {{rules: string, position: string, turn: string}} Moment */

/** Why the rules refuse a move; nothing if they do not. @param {Moment} moment @param {string} move */
async function whyIllegal({ rules, position }, move) {
  try {
    const { why } = await get("/api/check", { rules, position, move });
    return why ? sentence(why) : "";
  } catch (error) {
    return explain(error);
  }
}

/** Why typed text cannot be played; nothing if it can. @param {Moment} moment @param {string} text */
export async function whyNotPlayable(moment, text) {
  const why = await whyIllegal(moment, text);
  const [origin, landing] = pathOf(text);
  return why || (origin && !landing ? `Type ${origin}, a dash, and where it goes.` : "");
}

/**
 * Why choosing a cell did nothing.
 * @param {Moment} moment
 * @param {{board: Board, picker: Picker, path: string[]}} attempt
 * @param {(player: string) => string} nameOf
 */
export async function whyRefused(moment, { board, picker, path }, nameOf) {
  const owner = board.pieces.get(last(path));
  const piece = board.pieceWord;
  if (path.length === 1 && owner !== moment.turn) {
    const whose = owner ? `That ${piece} is ${nameOf(owner)}’s. ` : "";
    return `${whose}Pick a ${board.look.colours[moment.turn]} ${piece} first.`;
  }
  const stuck = owner === moment.turn && last(path) !== last(picker.path);
  const why = await whyIllegal(moment, stuck ? last(path) : path.join("-"));
  return why || "That jump leads nowhere new.";
}

/** Says where the chosen piece is and where it can go. @param {Picker} [picker] */
export function tellPick(picker) {
  if (!picker?.path.length) return;
  const cells = [...picker.destinations().keys()];
  if (picker.midChain) tap(1, HOP_MILLISECONDS / 1000);
  const stop = picker.canStop ? " Choose it again to stop." : "";
  announce(
    `On ${last(picker.path)}.${stop} ${count(cells.length, "destination")}: ${cells.join(", ")}.`,
  );
}

/** Such as "j5 to f5, in 2 jumps". @param {string} move */
export function moveInWords(move) {
  const path = pathOf(move);
  const by = path.length > 2 ? `, in ${path.length - 1} jumps` : "";
  return path.length ? `${path[0]} to ${last(path)}${by}` : move;
}

/** @param {string[]} path */
export function soundHops(path) {
  if (prefersStillness()) tap(Math.min(path.length, 1), 0);
  else tap(path.length - 1, HOP_MILLISECONDS / 1000);
}
