// The engine's best lines for the position in view, as a list and as arrows.

import { ends } from "../board/position.js";
import { token } from "../board/sprites.js";
import { teamOf } from "../board/teams.js";
import { placeName } from "../learn/sides.js";
import { arrow } from "../learn/study-board.js";
import { analyse } from "../learn/study-engine.js";
import { holdClicks } from "../lib/clicks.js";
import { byId, html, pause, refill, set } from "../lib/dom.js";
import { dotted, say } from "../lib/say.js";
import { recall, remember } from "../lib/storage.js";
import { announce, explain } from "../lib/tell.js";
import { moveInWords } from "../play/moving.js";
import { percent } from "../review/grades.js";

/** @import {StudyBoard} from "../learn/study-board.js" */
/** @import {Schemas} from "../lib/api.js" */

/** @typedef {Schemas["AnalysisEvent"]} Event */
/** @typedef {Extract<Event, {type: "lines"}>["lines"][number]} Line */
/** @typedef {{rules: string, position: string, moves: string[], turn: string, place: number}} Question */
/**
 * @typedef {object} Findings
 * @property {Line[]} lines
 * @property {Extract<Event, {type: "home"}>[]} homes
 * @property {Extract<Event, {type: "threat"}>} [threat]
 * @property {number} [depth]
 * @property {boolean} [done]
 * @property {string} [failure]
 */

const ARROWS = ["better", "second", "third"];
/** Stepping through a game should not start a search at every move. */
const SETTLE_MILLISECONDS = 250;

/** @param {Line} line @param {number} [open] the place that is being raced for */
function worth({ win_in, loss_in, lead }, open = 1) {
  const place = placeName(open);
  if (win_in != null)
    return say(open > 1 ? "engine-takes-place" : "engine-wins", { place, moves: win_in });
  if (loss_in != null)
    return say(open > 1 ? "engine-loses-place" : "engine-loses", { place, moves: loss_in });
  return leadInWords(lead ?? 0);
}

/** @param {number} lead in moves */
export function leadInWords(lead, decimals = 1) {
  const moves = Number(lead.toFixed(decimals));
  return say(moves < 0 ? "engine-behind" : "engine-ahead", { moves: Math.abs(moves) });
}

/** @param {number} index of a line */
function rankOf(index) {
  return ARROWS[Math.min(index, ARROWS.length - 1)];
}

export class EnginePane {
  #switch = byId("engine", HTMLInputElement);
  #form = byId("engine-options", HTMLFormElement);
  #button = byId("engine-stop");
  /** What is shown. @type {Findings | undefined} */
  #findings;
  /** Finished searches, so that going back to a position costs nothing. @type {Map<string, Findings>} */
  #known = new Map();
  #search = new AbortController();
  /** @type {Question | undefined} */
  #question;
  #controller;

  /** @param {StudyBoard} controller */
  constructor(controller) {
    this.#controller = controller;
    this.#switch.checked = recall("engine") ?? true;
    this.#switch.addEventListener("change", () => {
      remember("engine", this.#switch.checked);
      this.consider(this.#question);
    });
    const { lines, time, threat } = this.#form;
    const chosen = recall("engine options") ?? {};
    [lines.value, time.value] = [chosen.lines ?? lines.value, chosen.time ?? time.value];
    threat.checked = chosen.threat ?? false;
    this.#form.addEventListener("change", () => {
      remember("engine options", { lines: lines.value, time: time.value, threat: threat.checked });
      this.consider(this.#question);
    });
    set(this.#button, { onclick: () => this.#stopOrGoOn() });
  }

  get #options() {
    const { lines, time, threat } = this.#form;
    const length = time.value === "infinite" ? { infinite: true } : { time: Number(time.value) };
    return { lines: Number(lines.value), threat: threat.checked, ...length };
  }

  #stopOrGoOn() {
    const [question, findings] = [this.#question, this.#findings];
    if (!question || !findings) return;
    if (findings.done || findings.failure) {
      // Not awaited, or the button would wait for a search that only it can stop.
      this.consider(question, { ...findings, homes: [], done: false, failure: undefined });
    } else {
      this.#search.abort();
      this.#finish(JSON.stringify([question, this.#options]), findings);
      this.#show(findings, question.turn);
    }
  }

  /** Stops any search, and starts one if there is a question. @param {Question} [question] @param {Findings} [earlier] to go on from, until stopped */
  async consider(question, earlier) {
    this.#search.abort();
    this.#search = new AbortController();
    this.#question = question;
    const { signal } = this.#search;
    if (!question || !this.#switch.checked) return this.#show();
    const { rules, position, moves, turn } = question;
    const key = JSON.stringify([question, this.#options]);
    const options = { ...this.#options, ...(earlier && { infinite: true }) };
    const findings = earlier ?? this.#known.get(key) ?? { lines: [], homes: [] };
    this.#show(findings, turn);
    if (findings.done) return;
    await pause(SETTLE_MILLISECONDS);
    /** @param {Event} event */
    const take = (event) => {
      if (event.type === "lines" && event.depth >= (findings.depth ?? 0))
        Object.assign(findings, event);
      else if (event.type === "threat") findings.threat = event;
      else if (event.type === "home") findings.homes.push(event);
      else if (event.type === "done") this.#finish(key, findings);
      this.#show(findings, turn);
    };
    try {
      if (!signal.aborted) await analyse({ rules, position, moves }, options, take, signal);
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
    if (best)
      announce(
        say("engine-plays", {
          move: moveInWords(best.moves[0]),
          score: worth(best, this.#question?.place),
        }),
      );
    for (const { player, moves } of findings.homes) {
      announce(
        say("engine-home.spoken", { name: this.#controller.nameOf(player), moves: moves.length }),
      );
    }
  }

  /** @param {Findings} [findings] */
  #show(findings, turn = "") {
    const { lines = [], homes = [], threat, depth, done, failure } = findings ?? {};
    this.#findings = findings;
    const controller = this.#controller;
    const [team, place] = [teamOf(controller.rules.players, turn), this.#question?.place ?? 1];
    const state = [
      findings &&
        !failure &&
        (team
          ? say("engine-for-team", { team })
          : say("engine-for", { colour: controller.colours[turn] })),
      findings && !failure && place > 1 && say("engine-for-place", { place: placeName(place) }),
      depth && say("engine-depth", { depth }),
      findings && !done && !failure && say("engine-thinking"),
      !this.#switch.checked && say("engine-off"),
    ];
    refill(byId("engine-state"), dotted(state));
    refill(this.#button, say(done || failure ? "engine-go-on" : "engine-stop"));
    this.#button.hidden = !findings;
    const arrows = lines.map(({ moves }, index) => arrow(moves[0], rankOf(index)));
    if (threat) arrows.push(arrow(threat.line.moves[0], "worse"));
    controller.board.mark("advice", arrows.reverse());

    const pane = byId("lines");
    pane.hidden = !this.#switch.checked;
    const focused = [...pane.children].findIndex((child) => child.matches(":focus"));
    refill(
      pane,
      lines.map((line, index) => this.#line(line, index)),
      threat && this.#threat(threat),
      homes.length > 0 && html("p", { class: "homes" }, homes.map(this.#home, this)),
      failure && html("p", { class: "notice" }, failure),
    );
    const again = pane.children[focused];
    if (again instanceof HTMLElement) again.focus({ preventScroll: true });
  }

  /** @param {Line} line @param {number} index */
  #line(line, index) {
    const [first, ...rest] = line.moves;
    const onclick = () => {
      // The next position's lines may come under the pointer at once.
      holdClicks(byId("lines"));
      return this.#controller.play(first);
    };
    const players = this.#controller.rules.players.length;
    return html(
      "button",
      {
        type: "button",
        class: `line ${rankOf(index)}${players > 2 ? " crowd" : ""}`,
        title: line.moves.map(ends).join(" "),
        onclick,
      },
      html("b", {}, worth(line, this.#question?.place)),
      players > 1 && html("small", {}, percent(line.chance)),
      html(
        "span",
        {},
        html("b", {}, ends(first)),
        ...rest.flatMap((move) => [" ", html("span", {}, ends(move))]),
      ),
    );
  }

  /** @param {NonNullable<Findings["threat"]>} threat */
  #threat({ player, line }) {
    const given = { name: this.#controller.nameOf(player), move: ends(line.moves[0]) };
    return html("p", { class: "threat" }, say("engine-threat", { ...given, score: worth(line) }));
  }

  /** @param {Findings["homes"][number]} home */
  #home({ player, moves }) {
    const way = { title: moves.map(ends).join(" ") };
    return html(
      "span",
      way,
      token(this.#controller.colours[player], "flat"),
      " ",
      say("engine-home", { moves: moves.length }),
    );
  }
}
