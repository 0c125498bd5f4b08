// The engine's best lines for the position in view, as a list and as arrows.

import { ends } from "../board/position.js";
import { token } from "../board/sprites.js";
import { arrow } from "../learn/desk.js";
import { beSomeone } from "../lib/api.js";
import { byId, html, pause, refill } from "../lib/dom.js";
import { moveInWords } from "../lib/moving.js";
import { recall, remember } from "../lib/storage.js";
import { stream } from "../lib/stream.js";
import { announce, explain } from "../lib/tell.js";
import { count } from "../lib/words.js";
import { percent } from "../review/grades.js";

/** @import {Desk} from "../learn/desk.js" */
/** @import {Schemas} from "../lib/api.js" */

/** @typedef {Schemas["AnalysisEvent"]} Event */
/** @typedef {Extract<Event, {type: "lines"}>["lines"][number]} Line */
/** @typedef {{rules: string, position: string, moves: string[], turn: string}} Question */
/**
 * @typedef {object} Findings
 * @property {Line[]} lines
 * @property {Extract<Event, {type: "home"}>[]} homes
 * @property {number} [depth]
 * @property {boolean} [done]
 * @property {string} [failure]
 */

const ARROWS = ["better", "second", "third"];
/** Stepping through a game should not start a search at every move. */
const SETTLE_MILLISECONDS = 250;

/** @param {Line} line */
function worth({ win_in, loss_in, lead }) {
  if (win_in != null) return `Wins in ${win_in}`;
  if (loss_in != null) return `Loses in ${loss_in}`;
  const tenths = Math.round(10 * (lead ?? 0));
  return `${tenths < 0 ? "−" : "+"}${(Math.abs(tenths) / 10).toFixed(1)}`;
}

export class EnginePane {
  #switch = byId("engine", HTMLInputElement);
  /** Finished searches, so that going back to a position costs nothing. @type {Map<string, Findings>} */
  #known = new Map();
  #search = new AbortController();
  /** @type {Question | undefined} */
  #question;
  #desk;

  /** @param {Desk} desk */
  constructor(desk) {
    this.#desk = desk;
    this.#switch.checked = recall("engine") ?? true;
    this.#switch.addEventListener("change", () => {
      remember("engine", this.#switch.checked);
      this.consider(this.#question);
    });
  }

  /** Stops any search, and starts one if there is a question. @param {Question} [question] */
  async consider(question) {
    this.#search.abort();
    this.#search = new AbortController();
    this.#question = question;
    const { signal } = this.#search;
    if (!question || !this.#switch.checked) return this.#show();
    const { rules, position, moves, turn } = question;
    const key = JSON.stringify(question);
    const findings = this.#known.get(key) ?? { lines: [], homes: [] };
    this.#show(findings, turn);
    if (findings.done) return;
    await pause(SETTLE_MILLISECONDS);
    /** @param {Event} event */
    const take = (event) => {
      if (event.type === "lines") Object.assign(findings, event);
      else if (event.type === "home") findings.homes.push(event);
      else if (event.type === "done") this.#finish(key, findings);
      this.#show(findings, turn);
    };
    try {
      await beSomeone();
      if (!signal.aborted) await stream("/api/analysis", { rules, position, moves }, take, signal);
    } catch (error) {
      if (signal.aborted) return;
      findings.failure = explain(error);
      announce(findings.failure);
      this.#show(findings, turn);
    }
  }

  /** @param {string} key @param {Findings} findings */
  #finish(key, findings) {
    findings.done = true;
    this.#known.set(key, findings);
    const [best] = findings.lines;
    if (best) announce(`The engine plays ${moveInWords(best.moves[0])}: ${worth(best)}.`);
    for (const { player, moves } of findings.homes) {
      announce(`${this.#desk.nameOf(player)} is home in ${count(moves.length, "move")}.`);
    }
  }

  /** @param {Findings} [findings] */
  #show(findings, turn = "") {
    const { lines = [], homes = [], depth, done, failure } = findings ?? {};
    const desk = this.#desk;
    const state = [
      findings && !failure && `For ${desk.colours[turn]}`,
      depth && `depth ${depth}`,
      findings && !done && !failure && "thinking…",
      !this.#switch.checked && "Off",
    ];
    refill(byId("engine-state"), state.filter(Boolean).join(" · "));
    const arrows = lines.map(({ moves }, index) => arrow(moves[0], ARROWS[index]));
    desk.board.mark("advice", arrows.reverse());

    const pane = byId("lines");
    const focused = [...pane.children].findIndex((child) => child.matches(":focus"));
    refill(
      pane,
      lines.map((line, index) => this.#line(line, index)),
      homes.length > 0 && html("p", { class: "homes" }, homes.map(this.#home, this)),
      done && !lines.length && html("p", { class: "soft" }, "The game is over."),
      failure && html("p", { class: "notice" }, failure),
    );
    const again = pane.children[focused];
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** @param {Line} line @param {number} index */
  #line(line, index) {
    const [first, ...rest] = line.moves;
    const alone = this.#desk.rules.players.length === 1;
    return html(
      "button",
      { type: "button", class: `line ${ARROWS[index]}`, onclick: () => this.#desk.play(first) },
      html("b", {}, worth(line)),
      !alone && html("small", {}, percent(line.chance)),
      html("span", {}, html("b", {}, ends(first)), ` ${rest.slice(0, 7).map(ends).join(" ")}`),
    );
  }

  /** @param {Findings["homes"][number]} home */
  #home({ player, moves }) {
    const way = { title: moves.map(ends).join(" ") };
    return html("span", way, token(this.#desk.colours[player], "flat"), ` home in ${moves.length}`);
  }
}
