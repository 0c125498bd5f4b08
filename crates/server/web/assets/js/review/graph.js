// The course of a game: winning chances for two players, and each one's progress otherwise.

import { line } from "../board/geometry.js";
import { last } from "../board/position.js";
import { sprite } from "../board/sprites.js";
import { set, svg } from "../lib/dom.js";
import { gradeOf, percent } from "./grades.js";

/** @import {Subject} from "./subject.js" */

const [WIDTH, HEIGHT] = [372, 124];
const [LEFT, RIGHT, TOP, BOTTOM] = [30, 362, 20, 116];

/** @param {Subject} subject @param {number} index @param {number} share */
function point({ moves }, index, share) {
  const x = LEFT + (index / Math.max(1, moves.length)) * (RIGHT - LEFT);
  return { x, y: BOTTOM - share * (BOTTOM - TOP) };
}

/** @param {Subject} subject */
function chances(subject) {
  const { colours, facing = "a" } = subject.seating;
  const other = facing === "a" ? "b" : "a";
  /** @param {string} player @param {number} chance */
  const seen = (player, chance) => (player === facing ? chance : 1 - chance);
  /** By position: the chance after the move before it. @type {Map<number, number>} */
  const shares = new Map();
  const graded = [...subject.graded.values()].sort((a, b) => a.index - b.index);
  for (const { index, player, chance, loss } of graded) {
    if (!shares.has(index)) shares.set(index, seen(player, Math.min(1, chance + loss)));
    shares.set(index + 1, seen(player, chance));
  }
  // A resignation or an agreed draw is not graded.
  if (subject.review && shares.size) shares.set(subject.moves.length, last([...shares.values()]));
  const points = [...shares].map(([index, share]) => point(subject, index, share));
  const values = [...shares.values()];
  /** @param {string} player @param {number} edge */
  const side = (player, edge) =>
    svg("path", { class: `side ${colours[player]}`, d: `${line(points)}V${edge}H${points[0].x}Z` });
  const span = values.length
    ? `, from ${percent(values[0])} to ${percent(last(values))}, at best ${percent(Math.max(...values))} and at worst ${percent(Math.min(...values))}`
    : "";
  return {
    title: `${subject.nameOf(facing)}’s winning chances`,
    span,
    shapes: points.length
      ? [side(facing, BOTTOM), side(other, TOP), svg("path", { class: "chance", d: line(points) })]
      : [],
    /** @param {number} index */
    shareAt: (index) => shares.get(index) ?? 0.5,
  };
}

/** @param {Subject} subject */
function progress(subject) {
  const { positions, seating } = subject;
  const players = Object.keys(seating.colours);
  /** @param {number} index @param {string} player */
  const shareAt = (index, player) => positions[index].progress[players.indexOf(player)];
  const shapes = players.flatMap((player) => {
    const colour = seating.colours[player];
    const present = positions.filter(({ position }) => position.split(" ")[0].includes(player));
    const points = present.map((_, index) => point(subject, index, shareAt(index, player)));
    if (!points.length) return [];
    const transform = `translate(${last(points).x} ${last(points).y}) scale(.36)`;
    return [
      svg("path", { class: "casing", d: line(points) }),
      svg("path", { class: `course ${colour}`, d: line(points) }),
      sprite(`mark-${colour}`, { class: `ending ${colour}`, transform }),
    ];
  });
  const reached = players.map(
    (player) => `${subject.nameOf(player)} ${percent(shareAt(positions.length - 1, player))}`,
  );
  return { title: "Progress across the board", span: `: ${reached.join(", ")}`, shapes, shareAt };
}

/**
 * @param {Subject} subject
 * @param {number} at the index of the move in view
 * @param {(index: number) => void} choose
 */
export function drawGraph(subject, at, choose) {
  const { title, span, shapes, shareAt } =
    subject.rules.players.length === 2 ? chances(subject) : progress(subject);
  const rules = [0, 0.5, 1].flatMap((share) => {
    const { y } = point(subject, 0, share);
    return [
      svg("path", { class: "rule", d: `M${LEFT} ${y}H${RIGHT}` }),
      svg("text", { x: LEFT - 4, y: y + 3, "text-anchor": "end", class: "scale" }, percent(share)),
    ];
  });
  const dots = subject.turningPoints.map((graded) => {
    const { index, player } = graded;
    const { x, y } = point(subject, index, shareAt(index, player));
    return svg("circle", { class: `grade ${gradeOf(graded).name}`, cx: x, cy: y, r: 4.5 });
  });
  const graph = svg(
    "svg",
    { class: "graph", viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": title + span },
    svg("text", { x: LEFT, y: 11 }, title),
    rules,
    shapes,
    svg("path", { class: "cursor", d: `M${point(subject, at, 0).x} ${TOP}V${BOTTOM}` }),
    dots,
  );
  /** A press close to a turning point means that point. @param {MouseEvent} event */
  const onclick = ({ clientX }) => {
    const box = graph.getBoundingClientRect();
    const x = ((clientX - box.x) / box.width) * WIDTH;
    const near = subject.turningPoints.find(
      ({ index }) => Math.abs(point(subject, index, 0).x - x) < 5,
    );
    choose(near?.index ?? Math.round(((x - LEFT) / (RIGHT - LEFT)) * subject.moves.length));
  };
  return set(graph, { onclick });
}
