import { ends } from "../board/position.js";
import { dueMistakes, enterResult } from "../learn/mistakes.js";
import { arrow, StudyBoard, situationAt } from "../learn/study-board.js";
import { gradeMove } from "../learn/study-engine.js";
import { pageAddress } from "../lib/addresses.js";
import { describeRules } from "../lib/api.js";
import { button, byId, fill, html } from "../lib/dom.js";
import { focusPrompt } from "../lib/prompt.js";
import { say } from "../lib/say.js";
import { site } from "../lib/site.js";
import { attempt, failPage } from "../lib/tell.js";
import { gradeInWords, isFault } from "../review/grades.js";

/** @import {Mistake} from "../learn/mistakes.js" */
/** @import {Entry} from "../lib/local/store.js" */

/** @type {StudyBoard} */
let controller;
/** The mistake that is being asked. Only its first result counts. @type {{entry: Entry, mistake: Mistake, isEntered: boolean} | undefined} */
let asked;

/** @param {boolean} isSolved */
async function enter(isSolved) {
  if (!asked || asked.isEntered) return;
  asked.isEntered = true;
  await enterResult(asked.entry, isSolved);
}

async function askNext() {
  const due = await dueMistakes();
  fill(byId("about"), say("practice-left", { count: due.length }));
  if (due.length === 0) {
    const more = { class: "button primary", href: pageAddress("/insights") };
    return controller.prompt({
      title: say("practice-none"),
      detail: say("practice-none.detail"),
      buttons: [html("a", more, say("practice-none.link"))],
    });
  }
  /** @type {Mistake} */
  const mistake = due[0].stored;
  const situation = await situationAt(mistake);
  controller.changeBoard(await describeRules(mistake.rules), mistake.seating);
  controller.show({ moves: [], positions: [mistake.position] }, situation);
  controller.board.mark("advice", [arrow(mistake.move, "worse")]);
  asked = { entry: due[0], mistake, isEntered: false };
  showTask(mistake);
  focusPrompt();
}

/** @param {Mistake} mistake */
function showTask(mistake) {
  const giveUp = () => attempt(() => finish(mistake, mistake.best, false));
  controller.prompt({
    title: say("retry-task"),
    detail: say("practice-task", { move: ends(mistake.move) }),
    buttons: [button(say("retry-give-up"), giveUp)],
    style: "yours",
  });
}

/** @param {string} move */
async function tried(move) {
  const now = asked;
  if (!now) return;
  const { mistake } = now;
  if (ends(move) === ends(mistake.move)) throw new Error(say("retry-same"));
  if (ends(move) !== ends(mistake.best)) {
    controller.prompt({ title: say("retry-checking"), detail: ends(move), style: "yours" }, "");
    const graded = await gradeMove(mistake, move).finally(() => showTask(mistake));
    if (isFault(graded)) {
      await enter(false);
      throw new Error(say("retry-missed", { grade: gradeInWords(graded, ends(move)) }));
    }
  }
  await finish(mistake, move, true);
}

/** @param {Mistake} mistake @param {string} move @param {boolean} isSolved */
async function finish({ position, best, game, index }, move, isSolved) {
  await enter(isSolved);
  asked = undefined;
  controller.show({ moves: [move], positions: [position] });
  controller.board.mark("advice", [arrow(move, "better")]);
  const isBest = ends(move) === ends(best);
  const review = pageAddress("/game/{id}/review", { id: game, at: index });
  controller.prompt({
    title: say(!isSolved ? "practice-answer" : isBest ? "retry-found" : "retry-good"),
    detail: say(isBest ? "retry-found.detail" : "retry-good.detail", {
      move: ends(move),
      best: ends(best),
    }),
    buttons: [
      html("a", { class: "button", href: review }, say("review-to-game")),
      button(say("retry-next"), () => attempt(askNext), "primary"),
    ],
    style: "yours",
  });
  focusPrompt();
}

async function open() {
  const rules = await describeRules("halma");
  controller = new StudyBoard(rules, { colours: { a: "red", b: "blue" } }, { play: tried });
  controller.show({ moves: [], positions: [rules.start] });
  await askNext();
}

site.start();
open().catch(failPage);
