import { get, session } from "../lib/api.js";
import { botMark } from "../lib/bot.js";
import { byId, fill, html, set } from "../lib/dom.js";
import { showHistory } from "../lib/game-list.js";
import { ratingGraph } from "../lib/graph.js";
import { site } from "../lib/site.js";
import { failPage } from "../lib/tell.js";
import { count, date, gameName, ratingText } from "../lib/words.js";

/** @import {Got} from "../lib/api.js" */

/** @param {Got<"/api/players/{name}">["ratings"][number]} rating */
function ratingCard(rating) {
  const title = [
    html("h2", {}, gameName(rating.game)),
    html("small", {}, count(rating.games, "rated game")),
  ];
  const figure = rating.games > 0 && html("p", { class: "rating" }, ratingText(rating));
  return html(
    "section",
    { class: "card stack" },
    html("div", { class: "row apart" }, html("div", {}, title), figure),
    rating.history.length > 0 && ratingGraph(rating.history),
  );
}

async function show() {
  const asked = decodeURIComponent(location.pathname.split("/")[2]);
  const [{ name, bot, created, ratings }, { user }] = await Promise.all([
    get("/api/players/{name}", { name: asked }),
    session(),
  ]);
  site.setTitle(name);
  fill(byId("name"), name, bot && " ", botMark({ bot }));
  fill(byId("since"), `Playing here since ${date(created)}`);
  set(byId("challenge"), {
    href: `/new?invite=${encodeURIComponent(name)}`,
    hidden: user?.name === name,
  });
  fill(byId("ratings"), ratings.map(ratingCard)).hidden = ratings.length === 0;
  /** @param {string | number} [before] */
  const fetchPage = (before) => get("/api/players/{name}/history", { name, before });
  await showHistory(byId("history"), fetchPage, "No public or rated game has been finished yet.");
}

site.start();
show().catch(failPage);
