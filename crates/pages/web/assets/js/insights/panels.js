// What a player's games have in common, as cards.

import { lineGraph } from "../game/line-graph.js";
import { addressOf } from "../learn/address.js";
import { pageAddress } from "../lib/addresses.js";
import { describeRules } from "../lib/api.js";
import { html } from "../lib/dom.js";
import { dotted, isolate, say } from "../lib/say.js";
import { gameName } from "../lib/words.js";
import { percent } from "../review/grades.js";

/** @import {Schemas} from "../lib/api.js" */
/** @import {Child} from "../lib/dom.js" */

/** @typedef {Schemas["Insights"]} Insights */
/** A game that has been reviewed, and one player's part in it. @typedef {{id: string, at: number, review: Schemas["Review"], player: Schemas["PlayerReview"]}} Part */

const MOST_ROWS = 6;

/** @param {string} heading @param {...(Child | Child[])} content */
function card(heading, ...content) {
  return html("section", { class: "card stack" }, html("h2", {}, heading), ...content);
}

/** @param {{name: Child, detail: string, figure: string, share: number}[]} rows */
function bars(rows) {
  const items = rows.map(({ name, detail, figure, share }) => {
    const bar = html("span", { class: "progress" });
    bar.style.setProperty("--progress", `${share}`);
    const words = html("div", {}, name, html("small", {}, detail));
    return html("li", {}, words, html("b", {}, figure), bar);
  });
  return items.length
    ? html("ul", { class: "bars" }, items)
    : html("p", {}, say("insights-nothing"));
}

/** @param {Insights} insights @param {Part[]} parts */
function overTime({ over_time: points, accuracy, score }, parts) {
  if (accuracy == null) return undefined;
  const figures = { accuracy: percent(accuracy / 100), score: percent(score ?? 0) };
  const history = points.map(({ game, accuracy }) => ({ at: parts[game].at, value: accuracy }));
  const label = say("insights-time.label", {
    figures: points.map(({ accuracy }) => percent(accuracy / 100)),
  });
  return card(
    say("insights-time"),
    html("p", { class: "soft" }, say("insights-time.detail", figures)),
    lineGraph(history, { label, step: 10, most: 100, write: (value) => percent(value / 100) }),
  );
}

/** @param {Insights} insights */
function phases({ phases }) {
  const rows = phases.map(({ phase, moves, accuracy }) => ({
    name: say("insights-phase", { phase }),
    detail: say("count-moves", { moves }),
    figure: percent(accuracy / 100),
    share: accuracy / 100,
  }));
  return card(say("insights-phases"), bars(rows));
}

/** The review of the dearest move of a kind. @param {Part[]} parts @param {string} kind */
function worstOf(parts, kind) {
  const moves = parts.flatMap(({ id, review, player }) =>
    review.moves
      .filter((move) => move.player === player.player && move.reasons[0]?.kind === kind)
      .map(({ index, loss }) => ({ id, index, loss })),
  );
  const [{ id, index }] = moves.sort((one, other) => other.loss - one.loss);
  return pageAddress("/game/{id}/review", { id, at: index });
}

/** @param {Insights} insights @param {Part[]} parts */
function habits({ habits }, parts) {
  const rows = habits.slice(0, MOST_ROWS).map(({ kind, moves, games }) => ({
    name: html("a", { href: worstOf(parts, kind) }, say("habit-kind", { kind })),
    detail: say("count-games", { games }),
    figure: say("count-moves", { moves }),
    share: moves / habits[0].moves,
  }));
  return card(say("insights-habits"), bars(rows));
}

/** @param {Insights} insights @param {Part[]} parts */
async function openings({ openings }, parts) {
  const rows = openings.slice(0, MOST_ROWS).map(async ({ rules, moves, games, score }) => {
    const part = parts.find((it) => it.review.rules === rules && it.player.opening === moves);
    const own = part?.review.moves.filter(({ player }) => player === part.player.player);
    const line = part?.review.moves.slice(0, (own?.[1].ply ?? 0) + 1).map(({ move }) => move);
    const href = addressOf("/analysis", await describeRules(rules), { moves: line });
    return {
      name: html("a", { href }, isolate(moves)),
      detail: dotted([gameName(rules), say("count-games", { games })]),
      figure: percent(score ?? 0),
      share: score ?? 0,
    };
  });
  return card(say("insights-openings"), bars(await Promise.all(rows)));
}

/** @param {Insights} insights @param {Part[]} parts those that it was made from, in the same order */
export async function insightCards(insights, parts) {
  return [
    overTime(insights, parts),
    phases(insights),
    habits(insights, parts),
    await openings(insights, parts),
  ];
}
