// Puzzles and a solver's standing, in words.

import { byId, html, refill } from "../lib/dom.js";

/** @import {Got} from "../lib/api.js" */

/** @typedef {Got<"/api/puzzles/{id}">} Puzzle */

/** @param {Puzzle} puzzle */
export function taskOf({ kind, length }) {
  return kind === "home" ? `Get home in ${length}` : "Find the best move";
}

/** @param {Puzzle["standing"]} standing */
export function showStanding({ solved, streak, best_streak, daily_streak }) {
  const figures = {
    Solved: solved,
    Streak: streak,
    "Best streak": best_streak,
    "Days in a row": daily_streak,
  };
  const terms = Object.entries(figures).map(([name, figure]) =>
    html("div", {}, html("dt", {}, name), html("dd", {}, figure)),
  );
  refill(byId("standing"), terms);
}
