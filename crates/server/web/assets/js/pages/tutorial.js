import { ends, pathOf } from "../board/position.js";
import { seatingOf } from "../learn/address.js";
import { arrow, Desk, situationAt } from "../learn/desk.js";
import { TUTORIALS } from "../learn/lessons.js";
import { noteTutorial } from "../learn/welcome.js";
import { describeRules } from "../lib/api.js";
import { button, byId, fill, html, icon } from "../lib/dom.js";
import { moveInWords } from "../lib/moving.js";
import { focusPrompt } from "../lib/prompt.js";
import { site } from "../lib/site.js";
import { attempt, failPage } from "../lib/tell.js";
import { gameName } from "../lib/words.js";

/** @import {Situation} from "../learn/desk.js" */
/** @import {Lesson} from "../learn/lessons.js" */
/** @import {Rules} from "../lib/api.js" */

class Tutorial {
  #at = 0;
  /** The lessons that have been done. @type {Set<number>} */
  #done = new Set();
  #game;
  #lessons;
  #desk;

  /** @param {Rules} rules @param {Lesson[]} lessons */
  constructor(rules, lessons) {
    this.#game = rules.game;
    this.#lessons = lessons;
    this.#desk = new Desk(rules, seatingOf(rules), {
      moved: (move, before) => this.#judge(move, before),
      idle: () => "",
    });
  }

  /** @param {number} at */
  async open(at) {
    const lesson = this.#lessons[at];
    const desk = this.#desk;
    const rules = await describeRules(this.#game + (lesson.options ?? ""));
    const position = lesson.position ?? rules.start;
    const situation = await situationAt({ rules: rules.rules, position });
    this.#at = at;
    history.replaceState(null, "", at ? `?lesson=${at + 1}` : location.pathname);
    if (rules.rules !== desk.rules.rules) desk.lay(rules, seatingOf(rules));
    desk.show({ moves: [], positions: [position] }, situation);
    desk.board.mark("advice", [
      arrow(lesson.move, "better"),
      ...(lesson.barred ?? []).map((cell) => ({ kind: /** @type {const} */ ("barred"), cell })),
    ]);
    const { title, task } = lesson;
    const spoken = `${title}. ${task} The arrow goes from ${moveInWords(lesson.move)}.`;
    desk.prompt({ title, detail: task }, spoken);
    this.#list();
  }

  /** @param {string} move @param {Situation} before */
  async #judge(move, before) {
    const [at, desk] = [this.#at, this.#desk];
    const lesson = this.#lessons[at];
    const after = await situationAt(before, move);
    if (at !== this.#at) return;
    if (ends(move) !== ends(lesson.move) && !lesson.accepts?.(pathOf(move), desk.board)) {
      throw new Error(lesson.miss);
    }
    this.#done.add(at);
    desk.show({ moves: [move], positions: [before.position, after.position] });
    desk.board.mark("advice", []);
    const ending = at === this.#lessons.length - 1;
    if (ending) noteTutorial(this.#game);
    desk.prompt({
      title: ending ? "You can play!" : "Well done",
      detail: lesson.praise,
      buttons: ending ? this.#waysOn() : [this.#next()],
      style: "yours",
    });
    this.#list();
    focusPrompt();
  }

  #next() {
    return button(["Next", icon("next")], () => attempt(() => this.open(this.#at + 1)), "primary");
  }

  #waysOn() {
    const play = { class: "button primary", href: `/new?game=${this.#game}&with=computer` };
    const puzzles = { class: "button", href: `/puzzles?game=${this.#game}` };
    return [html("a", puzzles, "Puzzles"), html("a", play, "Play the computer")];
  }

  #list() {
    const items = this.#lessons.map(({ title }, index) => {
      const done = this.#done.has(index);
      const attributes = {
        type: "button",
        class: `lesson ${done ? "done" : ""}`,
        "aria-current": index === this.#at && "step",
        onclick: () => attempt(() => this.open(index).then(focusPrompt)),
      };
      const number = html("span", { class: "number" }, done ? icon("tick") : index + 1);
      const state = done && html("span", { class: "unseen" }, ", done");
      return html("li", {}, html("button", attributes, number, title, state));
    });
    fill(byId("lessons"), items);
    const place = html("small", {}, ` ${this.#at + 1} of ${items.length}`);
    fill(byId("heading"), `Learn ${gameName(this.#game)}`, place);
  }
}

async function open() {
  const game = location.pathname.split("/")[2];
  const lessons = TUTORIALS.get(game);
  if (!lessons) throw new Error("there are tutorials for Halma and Chinese Checkers only");
  const asked = Number(new URLSearchParams(location.search).get("lesson")) - 1;
  site.setTitle(`Learn ${gameName(game)}`);
  noteTutorial();
  await new Tutorial(await describeRules(game), lessons).open(lessons[asked] ? asked : 0);
}

site.start();
open().catch(failPage);
