// The HTTP API. Paths, bodies and answers are checked against types made from its description.

/** @import {components, paths} from "../../../api.d.ts" */

/** @template T @typedef {T extends {content: {"application/json": infer Json}} ? Json : never} JsonOf */
/** @template Op @typedef {Op extends {responses: infer R} ? JsonOf<R[keyof R & (200 | 201)]> : never} Answer */
/** @template Op @typedef {Op extends {requestBody?: infer B} ? JsonOf<NonNullable<B>> : never} Body */
/** @template {keyof paths} Path @typedef {Answer<paths[Path]["get"]>} Got */
/** @template {keyof paths} Path @typedef {Body<paths[Path]["post"]>} BodyFor */
/** @typedef {components["schemas"]} Schemas */
/** @typedef {Record<string, string | number | null | undefined>} Parameters */

/** @typedef {Got<"/api/games/{id}">} Game */
/** @typedef {Got<"/api/me/games">["games"][number]} Summary */
/** @typedef {Game["seats"][number]} Seat */
/** @typedef {Got<"/api/board">} Rules */
/** @typedef {Got<"/api/games/{id}/chat">} Chat */
/** @typedef {Body<paths["/api/games"]["post"]>} NewGame */
/** @typedef {components["schemas"]["Signal"]} Signal */

const PATIENCE = 15_000;

export class ApiError extends Error {
  /** @param {number} status 0 if no answer came @param {string} message */
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

/** Whether the same request may well succeed later. @param {unknown} error */
export function isPassing(error) {
  return error instanceof ApiError && ([0, 429].includes(error.status) || error.status > 500);
}

/**
 * Parameters that the path does not name go in the query.
 * @param {string} path
 * @param {Parameters} parameters
 */
function address(path, parameters) {
  const url = new URL(
    path.replace(/{(\w+)}/g, (_, name) => encodeURIComponent(`${parameters[name]}`)),
    location.origin,
  );
  for (const [name, value] of Object.entries(parameters)) {
    if (value != null && !path.includes(`{${name}}`)) url.searchParams.set(name, `${value}`);
  }
  return url;
}

/** @returns {never} */
function unreachable() {
  throw new ApiError(0, "The server cannot be reached. Check your connection and try again.");
}

/** An answer that is no refusal. @param {URL | string} url @param {RequestInit} [options] */
export async function request(url, options = {}) {
  const signal = options.signal ?? AbortSignal.timeout(PATIENCE);
  const response = await fetch(url, { ...options, signal }).catch(unreachable);
  if (response.ok) return response;
  const problem = await response.json().catch(() => ({}));
  throw new ApiError(response.status, problem.detail ?? `The server answered ${response.status}.`);
}

/** @param {unknown} body @returns {RequestInit} */
export function withBody(body) {
  const headers = { "content-type": "application/json" };
  return { method: "POST", headers, body: JSON.stringify(body ?? {}) };
}

/** @param {URL} url @param {RequestInit} options @returns {Promise<any>} */
async function send(url, options) {
  const response = await request(url, options);
  return response.status === 204 ? undefined : response.json().catch(unreachable);
}

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Parameters} [parameters]
 * @returns {Promise<Got<Path>>}
 */
export function get(path, parameters = {}) {
  return send(address(path, parameters), {});
}

/**
 * @template {keyof paths} Path
 * @param {Path} path
 * @param {Parameters} [parameters]
 * @param {Body<paths[Path]["post"]>} [body]
 * @returns {Promise<Answer<paths[Path]["post"]>>}
 */
export function post(path, parameters = {}, body) {
  return send(address(path, parameters), withBody(body));
}

/** @type {Promise<Got<"/api/session">> | undefined} */
let knownSession;

/** Who the visitor is and how others reach this server, as of the page's loading. */
export function session() {
  knownSession ??= get("/api/session").catch((error) => {
    knownSession = undefined;
    throw error;
  });
  return knownSession;
}

/** Makes a visitor a guest, unless they are someone already, perhaps by way of another tab. */
export async function becomeSomeone() {
  knownSession = undefined;
  const current = await session();
  current.user ??= (await post("/api/session")).user;
}

/** @type {Promise<void> | undefined} */
let becoming;

/** Like `becomeSomeone`, but once a page, for requests that are made often. */
export function beSomeone() {
  becoming ??= becomeSomeone().catch((error) => {
    becoming = undefined;
    throw error;
  });
  return becoming;
}

/** @type {Map<string, Promise<Rules>>} */
const knownRules = new Map();

/** The board and limits of a rules string. @param {string} rules */
export function describeRules(rules) {
  const description = knownRules.get(rules) ?? get("/api/board", { rules });
  knownRules.set(rules, description);
  description.catch(() => knownRules.delete(rules));
  return description;
}
