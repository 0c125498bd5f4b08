import { readPosition, writePosition } from "../board/position.js";
import { addressOf, keepAddress, readAddress, seatingOf } from "../learn/address.js";
import { situationAt } from "../learn/desk.js";
import { Editing } from "../learn/editing.js";
import { playOn } from "../learn/play-on.js";
import { RulesForm } from "../learn/rules-form.js";
import { beSomeone, describeRules, post } from "../lib/api.js";
import { button, byId, fill, html } from "../lib/dom.js";
import { layoutOf } from "../lib/pictures.js";
import { drawPrompt, tool } from "../lib/prompt.js";
import { site } from "../lib/site.js";
import { announce, explain, failPage, sentence } from "../lib/tell.js";
import { capital, gameName } from "../lib/words.js";

/** @import {Pieces} from "../board/position.js" */
/** @import {Seating} from "../learn/desk.js" */
/** @import {Rules} from "../lib/api.js" */
/** @import {Prompt} from "../lib/prompt.js" */

const form = byId("setup", HTMLFormElement);

/** A position with any pieces, if it is written exactly for this board. @param {Rules} rules @param {string} text */
function readLoosely(rules, text) {
  const layout = layoutOf(rules);
  const player = `[${rules.players.map(({ player }) => player).join("")}]`;
  const shape = new RegExp(`^(${player}|/|\\d\\d?(?!\\d))+ ${player} \\d+$`);
  const read = shape.test(text) ? readPosition(layout, text) : undefined;
  const exact = read && writePosition(layout, read.pieces, read.turn, read.round) === text;
  return exact ? read : undefined;
}

class Editor {
  #rulesForm = new RulesForm(form);
  #checks = 0;
  #told = "";
  #rules;
  #seating;
  #editing;

  /** @param {Rules} rules @param {Seating} seating */
  constructor(rules, seating) {
    this.#rules = rules;
    this.#seating = seating;
    this.#editing = this.#lay();
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("change", ({ target }) => reporting(() => this.#fieldChanged(target)));
    fill(
      byId("actions"),
      tool("undo", "Start position", () => this.load(this.#rules.start)),
      tool("bin", "Clear", () => this.#show(new Map())),
      tool("turn", "Turn", () => this.#editing.board.turn()),
    );
    this.load(rules.start);
  }

  get #position() {
    const { pieces } = this.#editing.board;
    return writePosition(layoutOf(this.#rules), pieces, form.turn.value, form.round.value);
  }

  /** Takes any position that fits the board, playable or not. @param {string} text */
  async load(text) {
    // The server reads what this page cannot, or else says what is wrong with it.
    const read =
      readLoosely(this.#rules, text) ??
      readPosition(
        layoutOf(this.#rules),
        (await situationAt({ rules: this.#rules.rules, position: text })).position,
      );
    form.turn.value = read.turn;
    form.round.value = read.round;
    this.#show(read.pieces);
  }

  #lay() {
    const { colours } = this.#seating;
    const turns = Object.keys(colours).map((value) =>
      html("option", { value }, capital(colours[value])),
    );
    fill(form.turn, turns);
    fill(byId("about"), gameName(this.#rules.rules));
    this.#rulesForm.show(this.#rules);
    return new Editing(this.#rules, this.#seating, () => this.#check());
  }

  /** @param {EventTarget | null} field */
  async #fieldChanged(field) {
    if (field === form.position) return this.load(form.position.value.trim());
    if (field === form.turn || field === form.round) return this.#check();
    const [before, position] = [this.#rules, this.#position];
    const rules = await describeRules(this.#rulesForm.read(field));
    this.#rules = rules;
    // A rule that changes no camp keeps what has been set up.
    if (rules.start === before.start) {
      this.#rulesForm.show(rules);
      return this.load(position);
    }
    this.#seating = seatingOf(rules);
    this.#editing = this.#lay();
    return this.load(rules.start);
  }

  /** @param {Pieces} pieces */
  #show(pieces) {
    this.#editing.show(pieces);
    this.#check();
  }

  async #check() {
    const check = ++this.#checks;
    const subject = { position: this.#position, seating: this.#seating };
    form.position.value = subject.position;
    fill(byId("problem"));
    keepAddress(() => ({ address: addressOf("/editor", this.#rules, subject) }));
    const { prompt, cells } = await this.#judge().catch((error) => ({
      prompt: { title: "Not checked", detail: explain(error), urgent: true },
      cells: [],
    }));
    if (check !== this.#checks) return;
    const marks = cells.map((cell) => ({ kind: /** @type {const} */ ("barred"), cell }));
    this.#editing.board.mark("faults", marks);
    drawPrompt(prompt);
    const words = `${prompt.title}. ${prompt.detail}`;
    if (words !== this.#told) announce(words);
    this.#told = words;
  }

  /** @returns {Promise<{prompt: Prompt, cells: string[]}>} */
  async #judge() {
    const { rules } = this.#rules;
    const { colours } = this.#seating;
    const pieces = Object.fromEntries(this.#editing.board.pieces);
    const round = Math.min(Math.max(0, Math.trunc(form.round.value)), 1e6);
    await beSomeone();
    const setup = { rules, pieces, turn: form.turn.value, round };
    const { position, faults } = await post("/api/setup", {}, setup);
    if (position) return { prompt: this.#ready(), cells: [] };
    /** @param {string} text */
    const byColour = (text) =>
      text.replace(/player ([a-f])\b/gi, (all, one) => colours[one] ?? all);
    const detail = faults.map((fault) => sentence(byColour(fault.detail))).join(" ");
    return {
      prompt: { title: "Not playable", detail, urgent: true },
      cells: faults.flatMap(({ cells }) => cells),
    };
  }

  /** @returns {Prompt} */
  #ready() {
    const subject = { position: this.#position, seating: this.#seating };
    const href = addressOf("/analysis", this.#rules, subject);
    const play = () => playOn(this.#rules, this.#position, this.#seating.colours);
    return {
      title: "Ready",
      detail: `${capital(this.#seating.colours[form.turn.value])} to move.`,
      buttons: [button("Play on", play), html("a", { class: "button primary", href }, "Analyse")],
      style: "yours",
    };
  }
}

/** Says under the form why something was not taken. @param {() => Promise<unknown>} action */
function reporting(action) {
  return action().catch((error) => fill(byId("problem"), explain(error)));
}

async function open() {
  const { rules, seating, position } = await readAddress();
  const editor = new Editor(rules, seating);
  await reporting(() => editor.load(position));
}

site.start();
open().catch(failPage);
