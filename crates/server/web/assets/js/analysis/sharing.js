// The ways to take an analysis away: a link, the position, the record and a picture.

import { pngOf, svgOf } from "../board/snapshot.js";
import { openForm } from "../learn/dialog.js";
import { beSomeone, post, session } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { button, html, icon } from "../lib/dom.js";
import { attempt, explain } from "../lib/tell.js";

/** @import {Board} from "../board/board.js" */
/** @import {Tree} from "./tree.js" */

/** @param {string} name @param {Blob} content */
function download(name, content) {
  const href = URL.createObjectURL(content);
  html("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** @param {string} thing @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} value */
function copyable(thing, field, value) {
  const id = `share-${thing}`;
  Object.assign(field, { id, value, readOnly: true, className: "input" });
  const take = button("Copy", () => copy(field, thing));
  take.setAttribute("aria-label", `Copy the ${thing}`);
  return html(
    "div",
    { class: "field" },
    html("label", { for: id }, `The ${thing}`),
    html("div", { class: "joined" }, field, take),
  );
}

/** @param {{tree: Tree, position: string, address: string, board: Board}} subject */
export async function share({ tree, position, address, board }) {
  await beSomeone();
  const [origin, { record, problem }] = await Promise.all([
    session().then((known) => known.address),
    post("/api/records/write", {}, tree.write()).then(
      ({ record }) => ({ record, problem: "" }),
      (error) => ({ record: "", problem: explain(error) }),
    ),
  ]);
  const name = tree.rules.split(",")[0];
  /** @param {string} label @param {string} extension @param {() => Blob | Promise<Blob>} content */
  const file = (label, extension, content) =>
    button([icon("download"), label], () =>
      attempt(async () => download(`${name}.${extension}`, await content())),
    );
  openForm("Export", [
    copyable("link", html("input"), origin + address),
    copyable("position", html("input"), position),
    problem
      ? html("p", { class: "problem" }, `The record cannot be written. ${problem}`)
      : copyable("record", html("textarea", { rows: 5 }), record),
    html(
      "div",
      { class: "files" },
      !problem && file("Record", "hgn", () => new Blob([record], { type: "text/plain" })),
      file("SVG", "svg", () => new Blob([svgOf(board)], { type: "image/svg+xml" })),
      file("PNG", "png", () => pngOf(board)),
    ),
  ]);
}
