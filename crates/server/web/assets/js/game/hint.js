// Hints in a game with no other person: first the piece, then its path.

import { pathOf } from "../board/position.js";
import { post } from "../lib/api.js";
import { moveInWords } from "../lib/moving.js";
import { announce } from "../lib/tell.js";

/** @import {Mark} from "../board/marks.js" */
/** @import {Play} from "./play.js" */

/** Fires `change`. */
export class Hint extends EventTarget {
  /** The hint for a turn, from when it is asked for. @type {{turn: string, move?: string, whole?: boolean} | undefined} */
  #given;
  #play;

  /** @param {Play} play */
  constructor(play) {
    super();
    this.#play = play;
    play.addEventListener("change", () => this.#mark());
  }

  /** Whether this game has hints at all. */
  get offered() {
    const { seats, you, status } = this.#play.table.game;
    const people = seats.filter(({ kind }) => kind !== "computer");
    return status === "playing" && people.length === 1 && you.length === 1;
  }

  get possible() {
    const { table, toMove, mustPass, rewound } = this.#play;
    return table.game.can.includes("hint") && toMove && !mustPass && rewound === undefined;
  }

  /** What the hint says so far. */
  get words() {
    const given = this.#current;
    if (!given) return "";
    if (!given.move) return "Looking for a good move…";
    return given.whole
      ? `Hint: move ${moveInWords(given.move)}.`
      : `Hint: move the ${this.#play.board.pieceWord} on ${pathOf(given.move)[0]}. Ask again for its path.`;
  }

  /** Gives the next part of the hint. */
  async more() {
    const given = this.#current;
    if (!this.possible || (given && !given.move)) return;
    if (given) given.whole = true;
    else await this.#fetch();
    this.#changed();
    if (this.words) announce(this.words);
  }

  async #fetch() {
    const asked = { turn: this.#turn };
    this.#given = asked;
    this.#changed();
    try {
      const { move } = await post("/api/games/{id}/hint", { id: this.#play.table.id });
      Object.assign(asked, { move });
    } catch (error) {
      if (this.#current !== asked) return;
      this.#given = undefined;
      this.#changed();
      throw error;
    }
  }

  get #turn() {
    const { ply, position } = this.#play.table.game;
    return `${ply} ${position}`;
  }

  get #current() {
    return this.possible && this.#given?.turn === this.#turn ? this.#given : undefined;
  }

  #mark() {
    const path = pathOf(this.#current?.move ?? "");
    /** @type {Mark[]} */
    const marks = path.length ? [{ kind: "noted", cell: path[0] }] : [];
    if (this.#current?.whole) marks.push({ kind: "arrow", path, colour: "better" });
    this.#play.board.mark("advice", marks);
  }

  #changed() {
    this.#mark();
    this.dispatchEvent(new Event("change"));
  }
}
