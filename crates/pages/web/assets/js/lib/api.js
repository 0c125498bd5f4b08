// The API, as the server or this device answers it. Paths, bodies and answers are checked against
// types made from its description.

import { fillRoute, HAS_SERVER } from "./addresses.js";
import { request, send, serverOr, withBody } from "./http.js";
import { askDevice, isLocal } from "./local/requests.js";

export { ApiError, isTemporary, isUnreachable } from "./http.js";

/** @import {components, paths} from "../../../api.d.ts" */
/** @import {Parameters} from "./addresses.js" */

/** @template T @typedef {T extends {content: {"application/json": infer Json}} ? Json : never} JsonOf */
/** @template Op @typedef {Op extends {responses: infer R} ? JsonOf<R[keyof R & (200 | 201)]> : never} Answer */
/** @template Op @typedef {Op extends {requestBody?: infer B} ? JsonOf<NonNullable<B>> : never} Body */
/** @template {keyof paths} Path @typedef {Answer<paths[Path]["get"]>} Got */
/** @template {keyof paths} Path @typedef {Body<paths[Path]["post"]>} BodyFor */
/** @template T @typedef {{[Path in keyof paths]: Answer<paths[Path]["post"]> extends T ? Path : never}[keyof paths]} PathGiving */
/** @typedef {components["schemas"]} Schemas */

/** @typedef {Got<"/api/games/{id}">} Game */
/** @typedef {Got<"/api/me/games">["games"][number]} Summary */
/** @typedef {Game["seats"][number]} Seat */
/** @typedef {Got<"/api/board">} Rules */
/** @typedef {Got<"/api/options">} Menus */
/** @typedef {Got<"/api/session">} Session */
/** @typedef {Got<"/api/games/{id}/chat">} Chat */
/** @typedef {Body<paths["/api/games"]["post"]>} NewGame */
/** @typedef {components["schemas"]["Signal"]} Signal */

/** The routes that this device answers when the server cannot be reached. */
const WORK_OFFLINE =
  /^\/api\/(board|options|check|position|setup|records|strength|puzzles|solitaire|insights)\b/;
const RECHECK_MILLISECONDS = 5000;

/** @param {"GET" | "POST"} method @param {string} path @param {Parameters} parameters @param {unknown} [body] */
function ask(method, path, parameters, body) {
  const fromDevice = () => askDevice(`${method} ${path}`, parameters, body);
  const fromServer = () =>
    send(fillRoute(path, parameters), method === "GET" ? {} : withBody(body));
  if (isLocal(parameters.id)) return fromDevice();
  return WORK_OFFLINE.test(path) || !HAS_SERVER ? serverOr(fromServer, fromDevice) : fromServer();
}

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Parameters} [parameters]
 * @returns {Promise<Got<Path>>}
 */
export function get(path, parameters = {}) {
  return ask("GET", path, parameters);
}

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Parameters} [parameters]
 * @param {Body<paths[Path]["post"]>} [body]
 * @returns {Promise<Answer<paths[Path]["post"]>>}
 */
export function post(path, parameters = {}, body) {
  return ask("POST", path, parameters, body);
}

/** The text of a game's `.hgn` file. @param {string} id @returns {Promise<string>} */
export async function recordOf(id) {
  const path = "/api/games/{id}/record";
  return isLocal(id) ? ask("GET", path, { id }) : (await request(fillRoute(path, { id }))).text();
}

/** Fires `change` when the visitor has become someone else, in any tab or from elsewhere. */
export const sessionEvents = new EventTarget();
const otherTabs = new BroadcastChannel("session");

/** @type {Session | undefined} */
let knownSession;
/** @type {Promise<Session> | undefined} */
let latestCheck;

/** In place of a session, while no server can be reached. */
export const NO_SERVER = /** @type {Session} */ ({
  admin: null,
  club: { name: null, holiday_days: 0, registration: "open" },
  loopback: false,
  user: null,
  address: globalThis.location?.origin,
  claim_after: { friendly: 0, contest: 0 },
});

/** Who the visitor is and how others reach this server. @returns {Promise<Session>} */
export async function session() {
  if (knownSession || !HAS_SERVER) return knownSession ?? NO_SERVER;
  const check = latestCheck ?? checkSession();
  // Should it come late, it still counts.
  check.catch(() => {});
  return serverOr(
    () => check,
    async () => (knownSession ??= NO_SERVER),
  );
}

/** Asks the server again who the visitor is. @returns {Promise<Session>} */
async function checkSession() {
  const check = get("/api/session");
  latestCheck = check;
  try {
    const now = await check;
    if (latestCheck !== check) return latestCheck ?? session();
    const was = knownSession;
    knownSession = now;
    if (was === NO_SERVER || (was && JSON.stringify(was.user) !== JSON.stringify(now.user))) {
      sessionEvents.dispatchEvent(new Event("change"));
    }
    return now;
  } finally {
    if (latestCheck === check) latestCheck = undefined;
  }
}

/** Like `checkSession`, where nobody waits for the answer: sockets ask again when they return. */
export async function followSession() {
  if (HAS_SERVER) await checkSession().catch(() => {});
}

otherTabs.onmessage = followSession;
addEventListener("focus", followSession);
addEventListener("online", followSession);
setInterval(() => knownSession === NO_SERVER && followSession(), RECHECK_MILLISECONDS);
addEventListener("pageshow", ({ persisted }) => persisted && followSession());

/** For after a request that has changed who the visitor is. */
export function sessionChanged() {
  otherTabs.postMessage("changed");
  return followSession();
}

/** @type {Promise<unknown> | undefined} */
let becoming;

/** Makes a visitor a guest, unless they are someone already, perhaps by way of another tab. */
export async function becomeSomeone() {
  becoming ??= checkSession()
    .then(async ({ user }) => user ?? post("/api/session").then(sessionChanged))
    .finally(() => {
      becoming = undefined;
    });
  await becoming;
}

/** Like `becomeSomeone`, but trusting what the page knows, for requests that also work offline. */
export async function beSomeone() {
  if (!(await session()).user) await serverOr(becomeSomeone, async () => {});
}

/** @type {string | undefined} */
let idempotencyKey;

/**
 * Makes a game: on the server, or on this device if there is none and nobody is to join. If the
 * server's answer is lost, asking again gives the same game.
 * @param {NewGame} settings
 * @returns {Promise<Game>}
 */
export async function createGame(settings) {
  const mayBeLocal = settings.seats.every(({ kind }) => kind !== "open");
  const findServer = () => becomeSomeone().then(() => undefined);
  const makeHere = () => askDevice("POST /api/games", {}, settings);
  const local = await (mayBeLocal ? serverOr(findServer, makeHere) : findServer());
  if (local) return local;
  idempotencyKey ??= crypto.getRandomValues(new Uint32Array(4)).join("-");
  const options = withBody(settings, { "idempotency-key": idempotencyKey });
  const game = await send("/api/games", options);
  idempotencyKey = undefined;
  return game;
}

/** @type {Map<string, Promise<any>>} */
const knownAnswers = new Map();

/**
 * Like `get`, for an answer that never changes.
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Parameters} parameters
 * @returns {Promise<Got<Path>>}
 */
function getOnce(path, parameters) {
  const key = fillRoute(path, parameters);
  const answer = knownAnswers.get(key) ?? get(path, parameters);
  knownAnswers.set(key, answer);
  answer.catch(() => knownAnswers.delete(key));
  return answer;
}

/** The board and limits of a rules string. @param {string} rules */
export function describeRules(rules) {
  return getOnce("/api/board", { rules });
}

/** What can be chosen under some rules, after those changes that fit. @param {string} rules @param {Parameters} [changes] */
export function describeOptions(rules, changes) {
  return getOnce("/api/options", { ...changes, rules });
}
