// WCAG's 3 to 1 for what is drawn on a board, which axe cannot judge. It is read off screenshots.

import assert from "node:assert/strict";
import { test } from "node:test";
import { useSite } from "./harness.js";
import { ME } from "./visitor.js";

const site = useSite();

const PIXELS = 2;

/** Runs in the page: the relative luminance of a picture at each point of each list. */
async function luminances([base64, lists]) {
  const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
  const picture = await createImageBitmap(new Blob([bytes]));
  const canvas = new OffscreenCanvas(picture.width, picture.height);
  const context = canvas.getContext("2d", { willReadFrequently: true });
  context.drawImage(picture, 0, 0);
  const linear = (byte) => (byte <= 10 ? byte / 3294.6 : ((byte / 255 + 0.055) / 1.055) ** 2.4);
  const at = ({ x, y }) => {
    const [red, green, blue] = [...context.getImageData(x, y, 1, 1).data].map(linear);
    return 0.2126 * red + 0.7152 * green + 0.0722 * blue;
  };
  return lists.map((points) => points.map(at));
}

const contrast = (one, other) => (Math.max(one, other) + 0.05) / (Math.min(one, other) + 0.05);

const BOARDS = [
  {
    rules: "chinese-checkers,players=6",
    moves: ["j4-j5", "g6-h6", "d10-e10", "h14-h13", "k12-j12", "n8-m8"],
    next: { piece: "j5", destination: "j6" },
    empty: { cell: "i9", beside: "j9", edge: [0.1, 0.25] },
  },
  {
    rules: "halma,size=16,players=4",
    moves: ["n3-m4", "c3-d4", "c14-d13", "n14-m13"],
    next: { piece: "m4", destination: "l5" },
    empty: { cell: "h8", beside: "i8", edge: [0.45, 0.55] },
  },
];

for (const { rules, moves, next, empty } of BOARDS) {
  test(`cells, pieces, their marks and destinations stand out in ${rules}`, async () => {
    const ann = await site.visitor({
      deviceScaleFactor: PIXELS,
      viewport: { width: 1000, height: 750 },
    });
    const id = await ann.create({ rules, seats: moves.map(() => ME) });
    for (const [ply, move] of moves.entries()) await ann.api(`games/${id}/moves`, { ply, move });
    await ann.open(id);
    await ann.mayMove();
    await ann.click(next.piece);
    await ann.holds(next.destination, "destination");
    const unit = (await ann.spot(empty.beside)).x - (await ann.spot(empty.cell)).x;

    /** Points on the way left from a cell's middle, between two distances in cells. */
    const ray = async (cell, from, to, down = 0) => {
      const { x, y } = await ann.spot(cell);
      return Array.from({ length: 30 }, (_, step) => ({
        x: PIXELS * (x - unit * (from + ((to - from) * step) / 29)),
        y: PIXELS * (y + unit * down),
      }));
    };
    const pieces = moves.map((move) => move.split("-")[1]);
    const edges = {
      "an empty cell": await ray(empty.cell, ...empty.edge),
      "a destination": await ray(next.destination, 0.1, 0.25),
    };
    for (const cell of pieces.slice(1)) edges[`the piece on ${cell}`] = await ray(cell, 0.3, 0.42);
    const marks = await Promise.all(pieces.map((cell) => ray(cell, 0, 0.22)));
    const lists = [await ray(empty.cell, 0.3, 0.4, 0.2), ...Object.values(edges), ...marks];

    const faint = [];
    for (const colorScheme of ["light", "dark"]) {
      await ann.page.emulateMedia({ colorScheme });
      const picture = (await ann.page.screenshot()).toString("base64");
      const [[wood], ...rays] = await ann.page.evaluate(luminances, [picture, lists]);
      const check = (name, ratio) =>
        ratio < 3 && faint.push(`${name}, ${colorScheme}: ${ratio.toFixed(2)}`);
      for (const name of Object.keys(edges)) {
        check(name, Math.max(...rays.shift().map((value) => contrast(value, wood))));
      }
      for (const [index, values] of rays.entries()) {
        check(`the mark on ${pieces[index]}`, contrast(Math.min(...values), Math.max(...values)));
      }
    }
    assert.deepEqual(faint, []);
  });
}
