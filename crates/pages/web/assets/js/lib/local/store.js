// What this device keeps, in IndexedDB: games, progress, reviews, analyses and mistakes, each an
// entry under its id.
//
// Tabs need no lock: an entry is written only over the revision that it was made from. What the
// browser refuses to store stays with the tab, so that the game can go on.

import { recall, remember } from "../storage.js";

/**
 * It is stored, so its names and fields must stay.
 * @typedef {object} Entry
 * @property {string} id
 * @property {number} [revision]
 * @property {string} [list] `current`, `finished`, `reviews`, `analyses` or `mistakes`, in which `updated` gives the order
 * @property {number} [updated]
 * @property {number} [unsent] 1 while the server is yet to be given it
 * @property {any} [saved] a game, as `crates/browser/src/saved.rs` has it
 * @property {string | null} [account] whose history has that game
 * @property {any} [stored] the progress, a review, an analysis or a mistake
 * @property {[string, object, unknown][]} [requests] those that made the progress, for the server
 */

const NAME = "halma";
const ASK_AGAIN_MILLISECONDS = 7 * 24 * 3600 * 1000;

/** Fires `change` when an entry has changed in any tab, and `refused` when storing first fails. */
export const storeEvents = new EventTarget();
const otherTabs = new BroadcastChannel("store");
otherTabs.addEventListener("message", ({ data }) => {
  storeEvents.dispatchEvent(new CustomEvent("change", { detail: data }));
});

/** The entry that a `change` is about, unless there were several. @param {Event} event @returns {string | undefined} */
export function changedId(event) {
  return /** @type {CustomEvent} */ (event).detail ?? undefined;
}

/** Of all that a page can write, only the window's name is never refused and outlasts a reload. @returns {Record<string, Entry>} */
function unstored() {
  return window.name.startsWith(`${NAME} {`) ? JSON.parse(window.name.slice(NAME.length)) : {};
}

/** @param {Record<string, Entry | undefined>} changes */
function changeUnstored(changes) {
  const json = JSON.stringify({ ...unstored(), ...changes });
  if (json !== "{}" || hasUnstored()) window.name = json === "{}" ? "" : `${NAME} ${json}`;
}

/** Whether something will be lost with this tab. */
export function hasUnstored() {
  return Object.keys(unstored()).length > 0;
}

/** @template T @param {IDBRequest<T>} request @returns {Promise<T>} */
function result(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/** @type {Promise<IDBDatabase> | undefined} */
let opened;

async function open() {
  const request = indexedDB.open(NAME, 1);
  request.onupgradeneeded = () => {
    const entries = request.result.createObjectStore("entries", { keyPath: "id" });
    entries.createIndex("list", ["list", "updated"]);
    entries.createIndex("unsent", "unsent");
  };
  const database = await result(request);
  database.onversionchange = database.onclose = () => {
    database.close();
    opened = undefined;
  };
  return database;
}

/** @template T @param {IDBTransactionMode} mode @param {(entries: IDBObjectStore) => Promise<T>} work @returns {Promise<T>} */
async function transact(mode, work) {
  try {
    opened ??= open();
    const transaction = (await opened).transaction("entries", mode);
    const done = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    return (await Promise.all([work(transaction.objectStore("entries")), done]))[0];
  } catch (error) {
    // Safari drops the connection of a page that has been in the background.
    opened = undefined;
    throw error;
  }
}

/** @template T @param {(entries: IDBObjectStore) => Promise<T>} work */
function tryReading(work) {
  const attempt = () => transact("readonly", work);
  return attempt()
    .catch(attempt)
    .catch(() => undefined);
}

/** @param {string} id @returns {Promise<Entry | undefined>} */
export async function read(id) {
  return unstored()[id] ?? tryReading((entries) => result(entries.get(id)));
}

/** The newest first. @param {string} name @param {{before?: number, most?: number}} [page] */
export async function list(name, { before = Infinity, most = Infinity } = {}) {
  /** @type {Entry[]} */
  let found = [];
  await tryReading(async (entries) => {
    const range = IDBKeyRange.bound([name, -Infinity], [name, before], false, true);
    const request = entries.index("list").openCursor(range, "prev");
    found = [];
    for (let at = await result(request); at && found.length < most; at = await result(request)) {
      found.push(at.value);
      at.continue();
    }
  });
  const own = unstored();
  const fits = Object.values(own).filter(
    ({ list, updated = 0 }) => list === name && updated < before,
  );
  const all = [...fits, ...found.filter(({ id }) => !own[id])];
  return all.sort((one, other) => (other.updated ?? 0) - (one.updated ?? 0)).slice(0, most);
}

/** The ids of the entries that the server is yet to be given. */
export async function unsentIds() {
  const stored = await tryReading((entries) => result(entries.index("unsent").getAllKeys(1)));
  const own = Object.values(unstored()).filter(({ unsent }) => unsent);
  return [...new Set([...(stored ?? []).map(String), ...own.map(({ id }) => id)])];
}

/**
 * Writes all of them, or none if one has changed since it was read.
 * @param {Entry[]} changed each with the `revision` that it was read at
 * @param {{quietly?: boolean, essential?: boolean}} [options]
 */
export async function write(changed, { quietly = false, essential = true } = {}) {
  /** @param {(Entry | undefined)[]} known */
  const isStale = (known) =>
    known.some((entry, index) => (entry?.revision ?? 0) > (changed[index].revision ?? 0));
  const isStaleHere = () => isStale(changed.map(({ id }) => unstored()[id]));
  const next = changed.map((entry) => ({ ...entry, revision: (entry.revision ?? 0) + 1 }));
  if (hasUnstored() && isStaleHere()) return false;
  let isWritten = true;
  try {
    await transact("readwrite", async (entries) => {
      isWritten = !isStale(await Promise.all(changed.map(({ id }) => result(entries.get(id)))));
      if (isWritten) for (const entry of next) entries.put(entry);
    });
    changeUnstored(Object.fromEntries(next.map(({ id }) => [id, undefined])));
  } catch {
    if (!essential || isStaleHere()) return false;
    const isNews = !hasUnstored();
    changeUnstored(Object.fromEntries(next.map((entry) => [entry.id, entry])));
    if (isNews) storeEvents.dispatchEvent(new Event("refused"));
  }
  if (isWritten && !quietly) announce(next.length === 1 ? next[0].id : undefined);
  return isWritten;
}

/** @param {string} [id] of the one entry that has changed */
function announce(id) {
  otherTabs.postMessage(id);
  storeEvents.dispatchEvent(new CustomEvent("change", { detail: id }));
}

/** Changes an entry, or makes it. @param {string} id @param {(entry: Entry) => Partial<Entry>} change */
export async function update(id, change) {
  for (;;) {
    const entry = (await read(id)) ?? { id };
    const next = { ...entry, ...change(entry) };
    if (await write([next])) return next;
  }
}

/** @param {string} id */
export function remove(id) {
  return transact("readwrite", (entries) => result(entries.delete(id))).catch(() => {});
}

/** Asks the browser not to clear the store when it is short of room. Some ask the visitor. */
export function askToPersist() {
  if (Date.now() - (recall("asked to persist") ?? 0) < ASK_AGAIN_MILLISECONDS) return;
  remember("asked to persist", Date.now());
  navigator.storage?.persist?.().catch(() => {});
}
