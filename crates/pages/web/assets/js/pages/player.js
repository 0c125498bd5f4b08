import { last } from "../board/position.js";
import { block, report } from "../club/complaints.js";
import { GameFilter } from "../game/filter.js";
import { lineGraph } from "../game/line-graph.js";
import { showHistory } from "../game/list.js";
import { get, post, session } from "../lib/api.js";
import { botMark } from "../lib/bot.js";
import { button, byId, fill, html, set } from "../lib/dom.js";
import { say } from "../lib/say.js";
import { site } from "../lib/site.js";
import { attempt, failPage } from "../lib/tell.js";
import { gameName, momentIn, ratingText } from "../lib/words.js";

/** @import {Got} from "../lib/api.js" */

const asked = decodeURIComponent(location.pathname.split("/")[2]);
const filter = new GameFilter(() => attempt(showPast));

/** @param {{at: number, rating: number}[]} history */
function ratingGraph(history) {
  const ratings = history.map(({ rating }) => rating);
  const figures = { first: ratings[0], last: last(ratings), best: Math.max(...ratings) };
  const points = history.map(({ at, rating }) => ({ at, value: rating }));
  return lineGraph(points, { label: say("rating-graph", figures), step: 50 });
}

/** @param {Got<"/api/players/{name}">["ratings"][number]} rating */
function ratingCard(rating) {
  const title = [
    html("h2", {}, gameName(rating.game)),
    html("small", {}, say("profile-rated-games", { games: rating.games })),
  ];
  const figure = rating.games > 0 && html("p", { class: "rating" }, ratingText(rating));
  return html(
    "section",
    { class: "card stack" },
    html("div", { class: "row apart" }, html("div", {}, title), figure),
    rating.history.length > 0 && ratingGraph(rating.history),
  );
}

/** Whether to challenge them, block them or report them. @param {Got<"/api/players/{name}">} player */
async function showConduct(player) {
  const [{ name, banned, holiday_left }, { user }] = [player, await session()];
  const { blocks } = user ? await get("/api/me/blocks") : { blocks: [] };
  const id = blocks.find((block) => block.account && block.name === name)?.id;
  const subject = { name, whom: { name }, blocked: () => showConduct(player) };
  const lift = () => post("/api/me/blocks/{id}/lift", { id }).then(subject.blocked);
  const isOther = user?.name !== name && !banned;
  byId("challenge").hidden = !isOther || id !== undefined;
  fill(
    byId("conduct"),
    id === undefined
      ? button(say("block"), () => attempt(() => block(subject)), "quiet")
      : button(say("block-lift"), () => attempt(lift)),
    button(say("report"), () => report(subject), "quiet"),
  ).hidden = !isOther || !user;
  const away = holiday_left != null && say("holiday-until", { until: momentIn(holiday_left) });
  const state = banned ? say("profile-banned") : away;
  fill(byId("state"), state).hidden = !state;
}

async function show() {
  const player = await get("/api/players/{name}", { name: asked });
  const { name, bot, created, ratings } = player;
  site.setTitle(name);
  fill(byId("name"), name, bot && " ", botMark({ bot }));
  fill(byId("since"), say("profile-since", { date: new Date(created) }));
  set(byId("challenge"), { href: `/new?invite=${encodeURIComponent(name)}` });
  await showConduct(player);
  fill(byId("ratings"), ratings.map(ratingCard)).hidden = ratings.length === 0;
  await showPast();
}

/** @returns {Promise<void>} */
function showPast() {
  const chosen = { ...filter.parameters, name: asked };
  /** @param {string | number} [before] */
  const fetchPage = async (before) =>
    filter.note(await get("/api/players/{name}/history", { ...chosen, before }));
  filter.link("/api/players/{name}/export", asked);
  const none = say(filter.isSet ? "filter-no-games" : "profile-no-games");
  return showHistory(byId("history"), fetchPage, none);
}

site.addEventListener("user", () => attempt(show));
site.start();
show().catch(failPage);
