// The ways to take an analysis away: a link, the position, the record and a picture.

import { pngOf, svgOf } from "../board/snapshot.js";
import { beSomeone, post } from "../lib/api.js";
import { openForm } from "../lib/dialog.js";
import { button, html, icon } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { say } from "../lib/say.js";
import { attempt, explain } from "../lib/tell.js";
import { copyable, wholeAddress } from "./records.js";

/** @import {Board} from "../board/board.js" */
/** @import {Tree} from "./tree.js" */

/** @param {{tree: Tree, game: string, position: string, address: string, board: Board}} subject */
export async function share({ tree, game, position, address, board }) {
  await beSomeone();
  const [link, { record, problem }] = await Promise.all([
    wholeAddress(address),
    post("/api/records/write", {}, tree.write()).then(
      ({ record }) => ({ record, problem: "" }),
      (error) => ({ record: "", problem: explain(error) }),
    ),
  ]);

  /** @param {string} label @param {string} extension @param {() => Blob | Promise<Blob>} content */
  const file = (label, extension, content) =>
    button([icon("download"), label], () =>
      attempt(async () => download(`${game}.${extension}`, await content())),
    );
  openForm(say("export-title"), [
    copyable("link", html("input"), link),
    copyable("position", html("input"), position),
    problem
      ? html("p", { class: "problem" }, say("export-no-record", { why: problem }))
      : copyable("record", html("textarea", { rows: 5 }), record),
    html(
      "div",
      { class: "files" },
      !problem &&
        file(say("action-record"), "hgn", () => new Blob([record], { type: "text/plain" })),
      file("SVG", "svg", () => new Blob([svgOf(board)], { type: "image/svg+xml" })),
      file("PNG", "png", () => pngOf(board)),
    ),
  ]);
}
