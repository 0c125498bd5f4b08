// Opening a record or a position that is pasted, dropped, typed or picked.

import { openForm } from "../lib/dialog.js";
import { button, byId, fill, html } from "../lib/dom.js";
import { dotted, isolate, say } from "../lib/say.js";
import { toast } from "../lib/tell.js";
import { gameName } from "../lib/words.js";
import { isElsewhere } from "../play/move-list.js";
import { readRecord } from "./records.js";
import { savedList } from "./saved.js";

/** @import {Schemas} from "../lib/api.js" */
/** @import {Written} from "./tree.js" */

/** @typedef {{rules: () => string, opened: (tree: Written) => Promise<void>}} Listener */

/** In base64 this comes to just under the most that a request may hold. */
const MOST_BYTES = 740_000;
/** A longer list can be searched. */
const FEW_GAMES = 6;

/** The server is sent a file's bytes, as it tells the encodings apart. @param {File} file */
async function contentOf(file) {
  if (file.size > MOST_BYTES) {
    throw new Error(say("open-too-large", { kilobytes: MOST_BYTES / 1000 }));
  }
  const bytes = new Uint8Array(await file.arrayBuffer());
  return { base64: btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join("")) };
}

/** @param {Schemas["ListedRecord"]} game @param {number} index @param {(index: number) => unknown} pick */
function gameItem({ players, date, event, rules, result, plies, fault }, index, pick) {
  /** @param {string} letter */
  const nameOf = (letter) =>
    players["abcdef".indexOf(letter)] || say("player-by-letter", { player: letter });
  const names = players.map((_, seat) => isolate(nameOf("abcdef"[seat]))).join(" – ");
  const isOver = result && result !== "*";
  const ending =
    isOver && say("analysis-ending", { result, name: result === "draw" ? "" : nameOf(result) });
  const facts = [isolate(event), isolate(date)].filter((_, at) => [event, date][at]);
  const length = say("count-moves", { moves: plies });
  const about = fault ?? dotted([ending, ...facts, gameName(rules), length]);
  const content = [html("b", {}, `${index + 1}. ${names}`), html("small", {}, about)];
  return html("li", {}, html("button", { type: "button", onclick: () => pick(index) }, content));
}

/** @param {Schemas["ListedRecord"][]} list @param {number} games how many there are in all @param {(index: number) => unknown} pick */
function gameList(list, games, pick) {
  const items = list.map((game, index) => gameItem(game, index, pick));
  const search = html("input", { class: "input", type: "search" });
  search.addEventListener("input", () => {
    const wanted = search.value.trim().toLowerCase();
    for (const item of items) item.hidden = !item.textContent?.toLowerCase().includes(wanted);
  });
  return [
    html("h3", {}, say("open-which", { games })),
    games > FEW_GAMES && html("label", { class: "field" }, say("open-search"), search),
    html("ul", { class: "entries to-open" }, items),
    games > list.length && html("small", {}, say("open-first-only", { games: list.length })),
  ];
}

/** @param {Listener} listener @param {string | File} [given] read at once */
export function askToOpen(listener, given) {
  const text = html("textarea", { class: "input", rows: 6, spellcheck: "false" });
  const picker = html("input", { type: "file", class: "file" });
  const which = html("section", { class: "stack", hidden: true });
  const saved = html("div", {}, savedList());
  /** The game that was picked from the list. @type {number | undefined} */
  let index;
  const turned = button(say("open-reorient"), () => run(() => open(true)));
  turned.hidden = true;

  /** @param {number} picked */
  const pick = (picked) =>
    run(() => {
      index = picked;
      return open(false);
    });
  /** @param {boolean} reorient */
  const open = async (reorient) => {
    const file = picker.files?.[0];
    if (!file && !text.value.trim()) throw new Error(say("open-nothing"));
    const source = file ? await contentOf(file) : { text: text.value };
    const reading = await readRecord({ ...source, rules: listener.rules(), index, reorient });
    const { games, list, tree, fault, reoriented } = reading;
    if (games > 1 && index === undefined) {
      fill(which, gameList(list, games, pick)).hidden = false;
      saved.hidden = true;
      which.querySelector("button")?.focus();
      return false;
    }
    turned.hidden = !fault?.legal_if;
    if (!tree) throw new Error(fault?.detail);
    await listener.opened(tree);
    if (reoriented) toast(say("open-reoriented"));
    return true;
  };
  const forget = () => {
    index = undefined;
    which.hidden = turned.hidden = true;
  };
  text.addEventListener("input", () => {
    picker.value = "";
    forget();
  });
  picker.addEventListener("change", () => {
    text.value = "";
    forget();
    if (picker.files?.length) run(() => open(false));
  });

  const fields = [
    html("label", { class: "field" }, say("open-text"), text),
    html("label", { class: "field" }, say("open-file"), picker),
    which,
    saved,
  ];
  const submit = { label: say("open-title"), action: () => open(false), remedy: turned };
  const { run } = openForm(say("open-title"), fields, submit);
  if (given instanceof File) {
    const transfer = new DataTransfer();
    transfer.items.add(given);
    picker.files = transfer.files;
  } else {
    text.value = given ?? "";
  }
  if (given) run(submit.action);
}

/** Takes whatever is pasted or dropped on the page. @param {Listener} listener */
export function acceptDrops(listener) {
  /** @param {Event} event @param {DataTransfer | null} data */
  const take = (event, data) => {
    const given = data?.files[0] ?? data?.getData("text/plain");
    if (!given || (isElsewhere(event) && !(given instanceof File))) return;
    event.preventDefault();
    for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    askToOpen(listener, given);
  };
  /** @param {boolean} over */
  const invite = (over) => byId("main").classList.toggle("dropping", over);
  addEventListener("paste", (event) => take(event, event.clipboardData));
  addEventListener("dragover", (event) => {
    event.preventDefault();
    invite(true);
  });
  addEventListener("dragleave", () => invite(false));
  addEventListener("drop", (event) => {
    invite(false);
    take(event, event.dataTransfer);
  });
}
