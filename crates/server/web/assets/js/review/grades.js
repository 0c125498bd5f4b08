// Grades of moves, in words and signs.

/** @import {Schemas} from "../lib/api.js" */

/** @typedef {Schemas["GradedMove"]} Graded */

/** @type {Record<string, {sign: string, is: string}>} */
export const GRADES = {
  best: { sign: "★", is: "is the best move" },
  good: { sign: "✓", is: "is a good move" },
  slow: { sign: "↓", is: "loses time" },
  inaccuracy: { sign: "?!", is: "is an inaccuracy" },
  mistake: { sign: "?", is: "is a mistake" },
  blunder: { sign: "??", is: "is a blunder" },
};

/**
 * With little chance left to lose, as in solitaire, even a wasted move is `good`. The review then
 * gives reasons against it, and the page calls it slow.
 * @param {Graded} graded
 */
export function gradeOf({ verdict, reasons }) {
  const name = verdict === "good" && reasons.length > 0 ? "slow" : verdict;
  return { name, ...GRADES[name] };
}

/** @param {Graded} graded */
export function isFault(graded) {
  return !["best", "good"].includes(gradeOf(graded).name);
}

/** Whether a move cost enough of the winning chance to speak of. @param {Graded} graded */
export function isCostly({ verdict }) {
  return !["best", "good"].includes(verdict);
}

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}
