// Analyses that are kept under a name: on the server, or where there is none, on this device.

import { pageAddress } from "../lib/addresses.js";
import { ApiError, beSomeone, get, NO_SERVER, post, session } from "../lib/api.js";
import { openForm } from "../lib/dialog.js";
import { button, fill, html, icon, set } from "../lib/dom.js";
import { isLocal, randomText } from "../lib/local/requests.js";
import { list, read, remove, write } from "../lib/local/store.js";
import { say } from "../lib/say.js";
import { ask, attempt } from "../lib/tell.js";
import { date } from "../lib/words.js";
import { copyable, readRecord, wholeAddress } from "./records.js";

/** @import {Schemas} from "../lib/api.js" */
/** @import {Entry} from "../lib/local/store.js" */
/** @import {Written} from "./tree.js" */

/** @typedef {Schemas["AnalysisHead"] & {own: boolean}} Saved */

const LONGEST_NAME = 80;

/** @param {Entry} entry @returns {Saved} */
function headOf({ id, revision = 0, updated = 0, stored }) {
  return { id, name: stored.name, version: revision, updated, own: true };
}

/** @param {string} id @returns {Promise<Saved & {tree: Written}>} */
export async function loadSaved(id) {
  if (!isLocal(id)) return get("/api/analyses/{id}", { id });
  const entry = await read(id);
  if (entry?.list !== "analyses") throw new ApiError(404, say("refusal-no-such-analysis"));
  const { tree, fault } = await readRecord({ text: entry.stored.record });
  if (!tree) throw new Error(fault?.detail);
  return { ...headOf(entry), tree };
}

/** @param {string} id */
export function savedAddress(id) {
  return pageAddress("/analysis", { saved: id });
}

/** Others cannot reach this device, so its link has the whole record in it. @param {string} name @param {Written} tree @param {Saved} [known] */
async function saveHere(name, tree, known) {
  const { record } = await post("/api/records/write", {}, tree);
  const { id = `local-${randomText()}`, version: revision = 0 } = known ?? {};
  const entry = { id, revision, list: "analyses", updated: Date.now(), stored: { name, record } };
  if (!(await write([entry]))) throw new Error(say("refusal-analysis-changed"));
  const link = `${pageAddress("/analysis")}#record=${encodeURIComponent(record)}`;
  return { saved: headOf({ ...entry, revision: revision + 1 }), link };
}

/** @param {string} name @param {Written} tree @param {Saved} [known] the one to replace */
async function save(name, tree, known) {
  await beSomeone();
  const isHere = known ? isLocal(known.id) : (await session()) === NO_SERVER;
  if (isHere) return saveHere(name, tree, known);
  const head = await (known
    ? post("/api/analyses/{id}", { id: known.id }, { name, tree, version: known.version })
    : post("/api/analyses", {}, { name, tree }));
  return { saved: { ...head, own: true }, link: savedAddress(head.id) };
}

/** @param {Written} tree @param {Saved | undefined} known @param {(saved: Saved) => void} done */
export function askToSave(tree, known, done) {
  const attributes = { class: "input", required: true, maxlength: LONGEST_NAME };
  const name = html("input", { ...attributes, value: known?.name, dir: "auto" });
  /** @param {Saved} [replaced] */
  const action = async (replaced) => {
    if (!name.value.trim()) throw new Error(say("saved-no-name"));
    const { saved, link } = await save(name.value.trim(), tree, replaced);
    done(saved);
    openForm(say("saved-done"), [
      html("p", {}, say(isLocal(saved.id) ? "saved-done.here" : "saved-done.detail")),
      copyable("link", html("input"), await wholeAddress(link)),
    ]);
  };
  const own = known?.own ? known : undefined;
  const remedy = own && button(say("saved-as-copy"), () => run(() => action()));
  const field = html("label", { class: "field" }, say("saved-name"), name);
  const submit = { label: say("saved-save"), action: () => action(own), remedy };
  const { run } = openForm(say("saved-save"), [field], submit);
}

/** A list of the visitor's saved analyses, which fills itself. */
export function savedList() {
  const section = html("section", { hidden: true });
  /** @param {Schemas["AnalysisHead"]} head */
  const item = ({ id, name, updated }) => {
    const discard = async () => {
      const question = { title: say("saved-delete", { name }), text: say("saved-delete.text") };
      if (
        !(await ask({
          ...question,
          yes: say("tree-delete-question.yes"),
          no: say("tree-delete-question.no"),
        }))
      )
        return;
      await (isLocal(id) ? remove(id) : post("/api/analyses/{id}/delete", { id }));
      await show();
    };
    const bin = button(icon("bin"), () => attempt(discard), "small quiet");
    const link = html("a", { href: savedAddress(id), dir: "auto" }, name);
    return html(
      "li",
      {},
      html("div", {}, link, html("small", {}, date(updated))),
      set(bin, { "aria-label": say("saved-delete", { name }) }),
    );
  };
  const show = async () => {
    const { analyses } = (await session()).user ? await get("/api/me/analyses") : { analyses: [] };
    const all = [...analyses, ...(await list("analyses")).map(headOf)];
    const items = all.sort((one, other) => other.updated - one.updated).map(item);
    fill(
      section,
      html("h3", {}, say("saved-list")),
      html("ul", { class: "entries to-open" }, items),
    );
    section.hidden = all.length === 0;
  };
  attempt(show);
  return section;
}
