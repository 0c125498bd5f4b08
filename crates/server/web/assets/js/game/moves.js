// The list of moves, stepping through it, and typing the next one.

import { shared } from "../board/playback.js";
import { ends, pathOf } from "../board/position.js";
import { token } from "../board/sprites.js";
import { byId, html, set } from "../lib/dom.js";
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
  /** @type {string[]} */
  #listed = [];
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
    this.#update(moves);
    const current = this.#buttons[shownCount - 1];
    if (current !== this.#current) {
      if (this.#current) set(this.#current, { "aria-current": false, tabindex: -1 });
      if (current) set(current, { "aria-current": "true", tabindex: 0 });
      // Not scrollIntoView, which on a phone would scroll the board out of sight.
      requestAnimationFrame(() => {
        this.#list.scrollTop = (current?.offsetTop ?? 0) - this.#list.clientHeight / 2;
      });
      this.#current = current;
    }
    const [atStart, atEnd] = [shownCount === 0, shownCount === moves.length];
    const spent = { first: atStart, previous: atStart, next: atEnd, last: atEnd };
    for (const [id, disabled] of Object.entries(spent)) byId(id).ariaDisabled = `${disabled}`;
  }

  /** Changes only the list's end, so that a long game costs no more than a short one. @param {string[]} moves */
  #update(moves) {
    for (const gone of this.#buttons.splice(shared(this.#listed, moves))) {
      (gone.previousSibling ? gone : gone.closest("li"))?.remove();
    }
    for (const move of moves.slice(this.#buttons.length)) this.#append(move);
    this.#listed = moves;
  }

  /** @param {string} move */
  #append(move) {
    const index = this.#buttons.length;
    const { seat, round, words } = entry(this.#play.table, move, index);
    const hops = pathOf(move).length - 1;
    const onclick = () => this.#play.goTo(index + 1);
    const element = html(
      "button",
      { type: "button", class: "move", tabindex: -1, title: move, onclick },
      move !== "agreed" && token(seat.colour, "flat"),
      words ?? ends(move),
      hops > 1 && html("small", {}, `×${hops}`),
    );
    this.#buttons.push(element);
    const row = this.#list.lastElementChild;
    if (row?.firstChild?.textContent === round) {
      row.lastElementChild?.append(element);
    } else {
      const number = html("small", {}, round);
      this.#list.append(html("li", { class: "round" }, number, html("div", {}, element)));
    }
  }
}
