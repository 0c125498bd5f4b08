// The computer's levels.

import { html } from "../lib/dom.js";

const NAMES = ["Beginner", "Easy", "Casual", "Steady", "Keen", "Strong", "Expert", "Master"];

export const USUAL_LEVEL = 3;

/** @param {number} chosen @param {string} label */
export function levelMenu(chosen, label) {
  const options = NAMES.map((name, index) =>
    html("option", { value: index + 1, selected: index + 1 === chosen }, `${index + 1} · ${name}`),
  );
  return html("select", { class: "input", "aria-label": label }, options);
}
