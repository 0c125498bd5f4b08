// Grades of moves, in words and signs.

/** @import {Schemas} from "../lib/api.js" */

/** @typedef {Schemas["GradedMove"]} Graded */

const GRADES = {
  best: { sign: "★", is: "is the best move" },
  good: { sign: "✓", is: "is a good move" },
  inaccuracy: { sign: "?!", is: "is an inaccuracy" },
  mistake: { sign: "?", is: "is a mistake" },
  blunder: { sign: "??", is: "is a blunder" },
};

/** @param {Graded} graded */
export function isFault({ verdict }) {
  return verdict !== "best" && verdict !== "good";
}

/** @param {Graded} graded */
export function gradeOf({ verdict }) {
  return { sign: GRADES[verdict].sign, name: verdict };
}

/** @param {Graded} graded */
export function verdictOf({ verdict }) {
  return GRADES[verdict].is;
}

/** @param {number} share from 0 to 1 */
export function percent(share) {
  return `${Math.round(100 * share)}%`;
}
