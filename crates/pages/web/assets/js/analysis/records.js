// What the dialogs that open, save and export an analysis have in common.

import { beSomeone, post, session } from "../lib/api.js";
import { copy } from "../lib/clipboard.js";
import { button, html } from "../lib/dom.js";
import { say } from "../lib/say.js";

/** @import {BodyFor} from "../lib/api.js" */

/** @param {BodyFor<"/api/records/read">} source */
export async function readRecord(source) {
  await beSomeone();
  return post("/api/records/read", {}, source);
}

/** As others reach it. @param {string} address of a page */
export async function wholeAddress(address) {
  return `${new URL(address, (await session()).address + location.pathname)}`;
}

/** @param {"link" | "position" | "record"} thing @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} value */
export function copyable(thing, field, value) {
  const id = `share-${thing}`;
  Object.assign(field, { id, value, readOnly: true, className: "input" });
  const take = button(say("export-copy"), () => copy(field, thing));
  take.setAttribute("aria-label", say("export-copy.label", { thing }));
  return html(
    "div",
    { class: "field" },
    html("label", { for: id }, say("export-field", { thing })),
    html("div", { class: "joined" }, field, take),
  );
}
