// Where analysis and reviews are made: on this device if it can, where they go deeper and cost the
// host nothing, and else on the server. Either way the server's check of fair play comes first.

import { HAS_SERVER } from "../lib/addresses.js";
import { ApiError, beSomeone, post } from "../lib/api.js";
import { serverOr } from "../lib/http.js";
import { isLocal } from "../lib/local/requests.js";
import { analyseHere, reviewHere, tryAgainHere } from "../lib/local/study.js";
import { stream } from "../lib/stream.js";

/** @import {BodyFor, Schemas} from "../lib/api.js" */
/** @import {Moves} from "../lib/local/study.js" */

/** @param {BodyFor<"/api/fair-play">} subject */
export async function checkFairPlay(subject) {
  await beSomeone();
  await serverOr(
    () => post("/api/fair-play", {}, subject),
    async () => {},
  );
}

/** @param {BodyFor<"/api/fair-play">} subject @param {() => Promise<void>} here @param {() => Promise<void>} onServer */
async function study(subject, here, onServer) {
  await checkFairPlay(subject);
  await here().catch((error) => {
    if (HAS_SERVER && error instanceof ApiError && error.code === "no-module") return onServer();
    throw error;
  });
}

/** @param {Moves} moves @param {{lines: number}} options @param {(event: Schemas["AnalysisEvent"]) => void} take @param {AbortSignal} signal */
export function analyse(moves, options, take, signal) {
  const body = { ...moves, ...options };
  return study(
    moves,
    () => analyseHere(body, take, signal),
    async () => (signal.aborted ? undefined : stream("/api/analysis", body, take, signal)),
  );
}

/** @param {Moves} moves @param {string | undefined} id of their game @param {(event: Schemas["ReviewEvent"]) => void} take @param {AbortSignal} [signal] */
export function review(moves, id, take, signal) {
  const game = isLocal(id) ? undefined : id;
  return study(
    { ...moves, whole: true, game },
    () => reviewHere(moves, take, signal),
    () =>
      game
        ? stream(`/api/games/${game}/review`, {}, take, signal)
        : stream("/api/reviews", moves, take, signal),
  );
}

/** The finished review. @param {{rules: string, start: string, moves: string[], id?: string}} game @param {AbortSignal} [signal] */
export async function reviewOf({ rules, start, moves, id }, signal) {
  /** @type {Schemas["Review"][]} */
  const done = [];
  const take = (/** @type {Schemas["ReviewEvent"]} */ event) =>
    event.type === "done" && done.push(event);
  await review({ rules, position: start, moves }, id, take, signal);
  return done[0];
}

/** @param {{rules: string, position: string}} at @param {string} move */
export async function gradeMove({ rules, position }, move) {
  return (await reviewOf({ rules, start: position, moves: [move] })).moves[0];
}

/** @param {string} id of a review @param {Schemas["Retry"]} retry @returns {Promise<Schemas["GradedMove"]>} */
export function tryAgain(id, retry) {
  return isLocal(id) ? tryAgainHere(id, retry) : post("/api/reviews/{id}/try", { id }, retry);
}
