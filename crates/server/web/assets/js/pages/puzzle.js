import { ends } from "../board/position.js";
import { addressOf, seatingOf } from "../learn/address.js";
import { arrow, Desk } from "../learn/desk.js";
import { showStanding, taskOf } from "../learn/puzzle-words.js";
import { beSomeone, describeRules, get, post } from "../lib/api.js";
import { button, byId, fill, html, icon, refill } from "../lib/dom.js";
import { Rounds, wireKeys } from "../lib/move-list.js";
import { moveInWords } from "../lib/moving.js";
import { focusPrompt, tool } from "../lib/prompt.js";
import { site } from "../lib/site.js";
import { attempt, failPage } from "../lib/tell.js";
import { capital, count, gameName } from "../lib/words.js";

/** @import {Line, Situation} from "../learn/desk.js" */
/** @import {Puzzle} from "../learn/puzzle-words.js" */
/** @import {Rules} from "../lib/api.js" */

class Solving {
  /** The right moves so far, or once it is over, all of them. @type {Line} */
  #line = { moves: [], positions: [] };
  /** @type {"solved" | "shown" | undefined} */
  #ending;
  /** How many moves the board shows. */
  #at = 0;
  #rounds = new Rounds(1, (index) => this.#view(index + 1));
  #puzzle;
  #desk;

  /** @param {Puzzle} puzzle @param {Rules} rules */
  constructor(puzzle, rules) {
    this.#puzzle = puzzle;
    this.#desk = new Desk(rules, seatingOf(rules), {
      moved: (move) => this.#tried(move),
      idle: () => (this.#ending ? "Choose “Start again” to play it once more." : ""),
    });
    wireKeys({
      ArrowLeft: () => this.#view(this.#at - 1),
      ArrowRight: () => this.#view(this.#at + 1),
    });
    showStanding(puzzle.standing);
    this.#restart();
  }

  #restart() {
    const { situation, kind, length } = this.#puzzle;
    const camp = this.#desk.rules.shape === "star" ? "triangle" : "camp";
    this.#line = { moves: [], positions: [situation.position] };
    this.#ending = undefined;
    const task =
      kind === "home"
        ? `Fill the far ${camp} with red in ${count(length, "move")}. Blue stands still.`
        : "Red to move. One move is clearly better than all the others.";
    this.#ask(situation, taskOf(this.#puzzle), task);
  }

  /** @param {Situation} situation @param {string} title @param {string} detail */
  #ask(situation, title, detail) {
    this.#show(this.#line.moves.length, situation);
    this.#desk.prompt({ title, detail, style: "yours" });
  }

  /** @param {string} move */
  async #tried(move) {
    const [{ id, kind }, line] = [this.#puzzle, this.#line];
    const moves = [...line.moves, move];
    await beSomeone();
    const answer = await post("/api/puzzles/{id}/moves", { id }, { moves });
    const { verdict, situation, left, standing } = answer;
    showStanding(standing);
    if (line !== this.#line) return;
    if (verdict === "wrong") {
      const why = kind === "home" ? "is too slow" : "is not the best move";
      throw new Error(`No: ${ends(move)} ${why}. Try another.`);
    }
    this.#line = { moves, positions: [...line.positions, situation.position] };
    if (verdict === "right") return this.#ask(situation, "Right", `${count(left, "move")} to go.`);
    this.#ending = "solved";
    this.#view(moves.length);
    focusPrompt();
  }

  async #giveUp() {
    const { id, situation } = this.#puzzle;
    await beSomeone();
    const { moves, positions, standing } = await post("/api/puzzles/{id}/solution", { id });
    showStanding(standing);
    this.#line = { moves, positions: [situation.position, ...positions] };
    this.#ending = "shown";
    this.#view(0);
    focusPrompt();
  }

  /** Looks through a puzzle that is over. @param {number} at */
  #view(at) {
    const { moves } = this.#line;
    if (!this.#ending || at < 0 || at > moves.length) return;
    this.#show(at);
    const { next, game, kind } = this.#puzzle;
    const onward = {
      class: "button primary",
      href: next ? `/puzzles/${next}` : `/puzzles?game=${game}`,
    };
    const more = html("a", onward, next ? "Next puzzle" : "All puzzles", icon("next"));
    if (at < moves.length) {
      const detail = `Move ${at + 1} of ${moves.length}: ${moveInWords(moves[at])}.`;
      const buttons = [button("Play it", () => this.#view(this.#at + 1), "primary")];
      this.#desk.prompt({ title: "The solution", detail, buttons });
    } else {
      const title = this.#ending === "solved" ? "Solved!" : "That is how";
      const detail =
        kind === "home"
          ? `No way home is shorter than ${moves.length}.`
          : `${ends(moves[0])} is best.`;
      this.#desk.prompt({ title, detail, buttons: [more], style: "yours" });
    }
  }

  /** @param {number} at @param {Situation} [situation] */
  #show(at, situation) {
    const { moves, positions } = this.#line;
    const desk = this.#desk;
    this.#at = at;
    desk.show({ moves: moves.slice(0, at), positions: positions.slice(0, at + 1) }, situation);
    desk.board.mark("advice", at < moves.length ? [arrow(moves[at], "better")] : []);
    const entries = moves.map((move, index) => ({ move, player: "a", round: `${index + 1}` }));
    this.#rounds.show(entries, desk.colours, at - 1);
    const link = { class: "button quiet" };
    const analysis = addressOf("/analysis", desk.rules, { position: positions[0] });
    refill(
      byId("actions"),
      tool("undo", "Start again", () => attempt(() => this.#again()), moves.length > 0),
      this.#ending
        ? html("a", { ...link, href: analysis }, icon("search"), "Analyse")
        : tool("eye", "Show solution", () => attempt(() => this.#giveUp())),
      tool("turn", "Turn", () => desk.board.turn()),
      html(
        "a",
        { ...link, href: `/puzzles?game=${this.#puzzle.game}` },
        icon("target"),
        "All puzzles",
      ),
    );
  }

  #again() {
    this.#restart();
    focusPrompt();
  }
}

async function open() {
  const id = location.pathname.split("/")[2];
  const game = new URLSearchParams(location.search).get("game");
  const puzzle = await (id === "daily"
    ? get("/api/puzzles/daily", { game })
    : get("/api/puzzles/{id}", { id }));
  const title = puzzle.daily ? "Daily puzzle" : "Puzzle";
  const about = [
    gameName(puzzle.game),
    capital(puzzle.grade),
    puzzle.state === "solved" && "Solved before",
  ];
  site.setTitle(title);
  fill(byId("heading"), title);
  fill(byId("about"), about.filter(Boolean).join(" · "));
  return new Solving(puzzle, await describeRules(puzzle.situation.rules));
}

site.start();
open().catch(failPage);
