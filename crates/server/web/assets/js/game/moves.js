// The list of moves, stepping through it, and typing the next one.

import { ends, pathOf } from "../board/position.js";
import { token } from "../board/sprites.js";
import { byId, fill, html, set } from "../lib/dom.js";
import { seatOf } from "../lib/words.js";

/** @import {Play} from "./play.js" */
/** @import {Table} from "./table.js" */

/** @type {Record<string, string>} */
const WORDS = {
  pass: "passes",
  resign: "resigns",
  timeout: "is out of time",
  agreed: "draw agreed",
};

/**
 * An entry of a game's moves, with who made it and in which round.
 * @param {Table} table
 * @param {string} move
 * @param {number} index
 */
export function entry({ game, positions }, move, index) {
  const [, turn, round] = positions[index].split(" ");
  const [kind, player = turn] = move.split(":");
  return { seat: seatOf(game, player), round, words: WORDS[kind] };
}

export class MoveList {
  #play;
  #list = byId("moves");
  #listed = "";
  /** @type {HTMLElement[]} */
  #buttons = [];
  /** @type {HTMLElement | undefined} */
  #current;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    const { length } = play.table.game.seats;
    this.#list.style.setProperty("--columns", `${length % 3 ? Math.min(length, 2) : 3}`);
    const steps = [
      { id: "first", key: "Home", to: () => 0 },
      { id: "previous", key: "ArrowLeft", to: () => play.shownCount - 1 },
      { id: "next", key: "ArrowRight", to: () => play.shownCount + 1 },
      { id: "last", key: "End", to: () => Infinity },
    ];
    for (const { id, to } of steps) set(byId(id), { onclick: () => play.goTo(to()) });
    addEventListener("keydown", (event) => {
      const step = steps.find(({ key }) => key === event.key);
      const elsewhere =
        event.target instanceof Element && event.target.closest("input, select, dialog");
      if (!step || elsewhere || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      play.goTo(step.to());
      if (this.#list.contains(document.activeElement)) this.#current?.focus();
    });
    const form = byId("typed", HTMLFormElement);
    form.addEventListener("submit", async (event) => {
      event.preventDefault();
      const text = form.move.value.trim();
      if (!text) play.confirm();
      else if (await play.type(text)) form.reset();
    });
  }

  show() {
    const { moves, shownCount } = this.#play;
    if (this.#listed !== `${moves}`) this.#build(moves);
    const current = this.#buttons[shownCount - 1];
    if (current !== this.#current) {
      if (this.#current) set(this.#current, { "aria-current": false, tabindex: -1 });
      if (current) set(current, { "aria-current": "true", tabindex: 0 });
      // Not scrollIntoView, which on a phone would scroll the board out of sight.
      this.#list.scrollTop = (current?.offsetTop ?? 0) - this.#list.clientHeight / 2;
      this.#current = current;
    }
    for (const id of ["first", "previous"])
      set(byId(id), { "aria-disabled": `${shownCount === 0}` });
    for (const id of ["next", "last"])
      set(byId(id), { "aria-disabled": `${shownCount === moves.length}` });
  }

  /** @param {string[]} moves */
  #build(moves) {
    /** @type {Map<string, HTMLElement[]>} */
    const rounds = new Map();
    this.#buttons = moves.map((move, index) => {
      const { seat, round, words } = entry(this.#play.table, move, index);
      const hops = pathOf(move).length - 1;
      const element = html(
        "button",
        {
          type: "button",
          class: "move",
          tabindex: -1,
          title: move,
          onclick: () => this.#play.goTo(index + 1),
        },
        move !== "agreed" && token(seat.colour),
        words ?? ends(move),
        hops > 1 && html("small", {}, `×${hops}`),
      );
      rounds.set(round, [...(rounds.get(round) ?? []), element]);
      return element;
    });
    const rows = [...rounds].map(([round, buttons]) =>
      html("li", { class: "round" }, html("small", {}, round), html("div", {}, buttons)),
    );
    fill(this.#list, rows);
    this.#listed = `${moves}`;
  }
}
