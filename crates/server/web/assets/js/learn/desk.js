// A board to learn on. It shows a line of moves and takes the next one, with no table behind it.

import { Board } from "../board/board.js";
import { Mover } from "../board/mover.js";
import { Playback } from "../board/playback.js";
import { afterMove, ends, last, pathOf, readPosition } from "../board/position.js";
import { get } from "../lib/api.js";
import { byId, fill } from "../lib/dom.js";
import { wireTyping } from "../lib/move-list.js";
import { soundHops, tellPick, whyNotPlayable, whyRefused } from "../lib/moving.js";
import { layoutOf } from "../lib/pictures.js";
import { chainPrompt, drawPrompt } from "../lib/prompt.js";
import { boardSettings, settingsEvents } from "../lib/settings.js";
import { tap } from "../lib/sound.js";
import { announce, explain } from "../lib/tell.js";
import { capital } from "../lib/words.js";

/** @import {Mark} from "../board/marks.js" */
/** @import {Got, Rules} from "../lib/api.js" */
/** @import {Prompt} from "../lib/prompt.js" */

/** @typedef {Got<"/api/position">} Situation */
/** @typedef {{colours: Record<string, string>, facing?: string}} Seating */
/** @typedef {{moves: string[], positions: string[]}} Line the start, then a position after each move */
/**
 * @typedef {object} Listener
 * @property {(move: string, before: Situation) => unknown} moved it should show what follows; if
 *   it fails, the move is taken back
 * @property {() => string} idle why no move is invited
 */

/** What may be done in a position, or after a move in it. @param {{rules: string, position: string}} at @param {string} [move] */
export function situationAt({ rules, position }, move) {
  return get("/api/position", { rules, position, move });
}

/** @param {string} move @param {string} style @returns {Mark} */
export function arrow(move, style) {
  return { kind: "arrow", path: pathOf(move), colour: style };
}

/** Puts a board on the page, in place of any other. @param {Rules} rules @param {Seating} seating */
export function layBoard(rules, seating) {
  const board = new Board(layoutOf(rules), { ...seating, ...boardSettings() });
  fill(byId("board"), board.element);
  const fit = () => {
    byId("main").style.setProperty("--aspect", board.element.style.getPropertyValue("--aspect"));
  };
  settingsEvents.addEventListener("change", () => {
    if (!board.element.isConnected) return;
    board.restyle(boardSettings());
    fit();
  });
  fit();
  return board;
}

/** Has screen readers tell of the keys, once the board takes input. @param {Board} board */
export function describeKeys(board) {
  board.element.querySelector(".cells")?.setAttribute("aria-describedby", "keys");
}

export class Desk {
  /** @type {Line} */
  #line = { moves: [], positions: [] };
  /** What the visitor may do, once the board has come to rest. @type {Situation | undefined} */
  #situation;
  /** @type {Prompt} */
  #prompt = { title: "", detail: "" };
  #refusal = "";
  /** Counts what the visitor does, so that a late explanation is dropped. */
  #actions = 0;
  #listener;
  #parts;

  /** @param {Rules} rules @param {Seating} seating @param {Listener} listener */
  constructor(rules, seating, listener) {
    this.#listener = listener;
    this.rules = rules;
    this.#parts = this.#build(seating);
    wireTyping((text) => this.#type(text));
  }

  get board() {
    return this.#parts.board;
  }

  get colours() {
    return this.board.look.colours;
  }

  /** @param {string} player */
  nameOf(player) {
    return capital(this.colours[player]);
  }

  /** Changes to another board. @param {Rules} rules @param {Seating} seating */
  lay(rules, seating) {
    this.rules = rules;
    this.#line = { moves: [], positions: [] };
    this.#situation = undefined;
    this.#parts = this.#build(seating);
  }

  /** Shows the end of a line, and with a situation, invites a move. @param {Line} line @param {Situation} [situation] */
  show(line, situation) {
    const { mover, playback } = this.#parts;
    const unrelated = line.positions[0] !== this.#line.positions[0];
    mover.withdraw();
    this.#line = line;
    this.#situation = situation;
    playback.follow(this.#playable());
    if (unrelated) playback.hurry();
    this.#say("");
  }

  /** Shows a prompt and has it read out. @param {Prompt} prompt @param {string} [spoken] in place of its words */
  prompt(prompt, spoken) {
    const { title, detail } = prompt;
    const fresh = title !== this.#prompt.title || detail !== this.#prompt.detail;
    if (fresh && spoken !== "") announce(spoken ?? `${title.replace(/\w$/, "$&.")} ${detail}`);
    this.#prompt = prompt;
    this.#draw();
  }

  /** Says why something did not work, until the visitor next does anything. @param {string} why */
  refuse(why) {
    this.#say(why);
    if (why) announce(why);
  }

  /** Makes a legal move for the visitor. @param {string} move */
  async play(move) {
    const [line, situation] = [this.#line, this.#situation];
    if (!situation) return;
    this.show({ ...line, moves: [...line.moves, move] });
    const shown = this.#line;
    try {
      await this.#listener.moved(move, situation);
    } catch (error) {
      if (this.#line === shown) this.show(line, situation);
      this.refuse(explain(error));
    }
  }

  /** @param {Seating} seating */
  #build(seating) {
    const board = layBoard(this.rules, seating);
    const mover = new Mover(board, {
      moved: (path, arrived) => {
        arrived.then(() => tap(1, 0));
        playback.adopt(path.join("-"), arrived);
        this.play(path.join("-"));
      },
      refused: (path) => this.#explain(path),
      changed: () => {
        tellPick(mover.picker);
        this.#say("");
      },
      hurry: () => playback.hurry(),
    });
    /** @type {Playback} */
    const playback = new Playback(
      board,
      { moves: [], piecesAfter: () => new Map() },
      { hopping: soundHops, settled: () => this.#invite() },
    );
    describeKeys(board);
    return { board, mover, playback };
  }

  /** The line for the board, where the visitor's move shows before its position is known. */
  #playable() {
    const { moves, positions } = this.#line;
    const layout = layoutOf(this.rules);
    /** @param {number} count */
    const piecesAfter = (count) => {
      const { pieces } = readPosition(layout, positions[count] ?? last(positions));
      return count < positions.length ? pieces : afterMove(pieces, pathOf(last(moves) ?? ""));
    };
    return { moves, piecesAfter };
  }

  #invite() {
    const { mover, playback } = this.#parts;
    if (this.#situation?.legal.length && !playback.busy) mover.offer(this.#situation);
  }

  /** @param {string} text */
  async #type(text) {
    const situation = this.#situation;
    if (!text) return false;
    const why = situation ? await whyNotPlayable(situation, text) : this.#listener.idle();
    const shortest = situation?.legal.find((move) => ends(move) === ends(text));
    if (why || !shortest || situation !== this.#situation) {
      this.refuse(why);
      return false;
    }
    const path = pathOf(text);
    this.play(path.length > 2 ? path.join("-") : shortest);
    return true;
  }

  /** @param {string[]} path */
  async #explain(path) {
    const { board, mover } = this.#parts;
    const { picker } = mover;
    if (!picker || !this.#situation) return this.refuse(this.#listener.idle());
    const action = ++this.#actions;
    const why = await whyRefused(this.#situation, { board, picker, path }, (player) =>
      this.nameOf(player),
    );
    if (action === this.#actions) this.refuse(why);
  }

  /** @param {string} refusal */
  #say(refusal) {
    this.#actions++;
    this.#refusal = refusal;
    this.#draw();
  }

  #draw() {
    const midChain = this.#parts.mover.picker?.midChain;
    drawPrompt(midChain ? chainPrompt(this.#parts) : this.#prompt, this.#refusal);
  }
}
