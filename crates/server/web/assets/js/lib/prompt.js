// The line by a board that says what is happening, with the buttons that answer it.

import { button, byId, icon, refill } from "./dom.js";

/** @import {Board} from "../board/board.js" */
/** @import {Mover} from "../board/mover.js" */
/** @import {Child} from "./dom.js" */

/** @typedef {{title: string, detail: string, buttons?: Child[], style?: string, urgent?: boolean}} Prompt */

/** For a piece that is part of the way. @param {{mover: Mover, board: Board}} parts @returns {Prompt} */
export function chainPrompt({ mover, board }) {
  const back = button("Back", () => mover.back());
  if (!mover.picker?.canStop) {
    const detail = `The ${board.pieceWord} may pass through here, but not stop.`;
    return { title: "Jump on", detail, buttons: [back], style: "yours" };
  }
  const buttons = [back, button("Stop here", () => mover.stop(), "primary")];
  return { title: "Jump on?", detail: "Or stop where you are.", buttons, style: "yours" };
}

let usingKeys = false;
for (const type of ["keydown", "pointerdown"]) {
  const note = () => {
    usingKeys = type === "keydown";
  };
  addEventListener(type, note, { capture: true });
}

/** Moves the keyboard's focus to the prompt's main button, or if it has none, to the board. */
export function focusPrompt() {
  const next =
    byId("prompt-buttons").querySelector(".primary") ??
    (usingKeys && document.querySelector('.cells [tabindex="0"]'));
  if (next instanceof HTMLElement || next instanceof SVGElement) {
    next.focus({ preventScroll: true });
  }
}

/** @param {Prompt} prompt @param {string} [refusal] shown in place of the detail */
export function drawPrompt({ title, detail, buttons = [], style = "", urgent }, refusal = "") {
  const row = byId("prompt-buttons");
  const focused = row.contains(document.activeElement);
  byId("prompt").className = `prompt card ${style}`;
  refill(byId("prompt-title"), title);
  refill(byId("prompt-detail"), refusal || detail);
  byId("prompt-detail").className = refusal || urgent ? "urgent" : "soft";
  refill(row, buttons);
  if (focused && !row.contains(document.activeElement)) focusPrompt();
}

/**
 * A button for the row of actions.
 * @param {string} symbol
 * @param {string} label
 * @param {() => unknown} action
 */
export function tool(symbol, label, action, enabled = true) {
  const element = button([icon(symbol), label], action, "quiet");
  element.disabled = !enabled;
  return element;
}
