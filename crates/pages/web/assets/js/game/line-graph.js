// A line graph of a rating or an accuracy, a game at a time.

import { line } from "../board/geometry.js";
import { last } from "../board/position.js";
import { svg } from "../lib/dom.js";
import { isolate } from "../lib/say.js";
import { date } from "../lib/words.js";

const [LEFT, RIGHT, TOP, BOTTOM] = [38, 394, 8, 140];

/**
 * @param {{at: number, value: number}[]} history oldest first, and not empty
 * @param {{label: string, step: number, most?: number, write?: (value: number) => string}} scale its ends are multiples of `step`
 */
export function lineGraph(history, { label, step, most = Infinity, write = String }) {
  const given = history.map(({ value }) => value);
  const low = Math.max(0, Math.floor(Math.min(...given) / step - 0.2) * step);
  const high = Math.min(most, Math.ceil(Math.max(...given) / step + 0.2) * step);
  /** @param {number} value */
  const height = (value) => BOTTOM - ((value - low) / (high - low)) * (BOTTOM - TOP);
  // A lone game is drawn as a level line.
  const values = given.length > 1 ? given : [given[0], given[0]];
  const points = values.map((value, index) => ({
    x: LEFT + (index / (values.length - 1)) * (RIGHT - LEFT),
    y: height(value),
  }));
  return svg(
    "svg",
    { class: "graph", viewBox: "0 0 400 160", role: "img", "aria-label": label },
    [low, (low + high) / 2, high].flatMap((value) => [
      svg("path", { class: "rule", d: `M${LEFT} ${height(value)}H${RIGHT}` }),
      svg("text", { x: 0, y: height(value) + 4 }, write(value)),
    ]),
    svg("path", { class: "area", d: `${line(points)}V${BOTTOM}H${LEFT}Z` }),
    svg("path", { class: "curve", d: line(points) }),
    svg("circle", { cx: RIGHT, cy: last(points).y, r: 4 }),
    svg("text", { x: LEFT, y: BOTTOM + 17 }, isolate(date(history[0].at))),
    svg(
      "text",
      { x: RIGHT, y: BOTTOM + 17, "text-anchor": "end" },
      isolate(date(last(history).at)),
    ),
  );
}
