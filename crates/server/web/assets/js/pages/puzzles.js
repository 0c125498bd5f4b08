import { showStanding, taskOf } from "../learn/puzzle-words.js";
import { get } from "../lib/api.js";
import { byId, fill, html, icon, set } from "../lib/dom.js";
import { picture } from "../lib/pictures.js";
import { site } from "../lib/site.js";
import { failPage } from "../lib/tell.js";
import { capital } from "../lib/words.js";

/** @import {Got} from "../lib/api.js" */

/** @typedef {Got<"/api/puzzles">["puzzles"]} Listed */

const KINDS = {
  home: ["Get home in N", "Fill your goal in the fewest moves. Any shortest way is right."],
  best: ["Find the best move", "One move is clearly ahead of all the others."],
};

/** @param {string} heading @param {string} id */
async function feature(heading, id) {
  const puzzle = await get("/api/puzzles/{id}", { id });
  const { rules, position } = puzzle.situation;
  const board = await picture(rules, { colours: { a: "red", b: "blue" } }, position);
  const solved = puzzle.state === "solved";
  const words = solved ? "Solved" : "Solve it";
  const link = {
    class: `button ${solved ? "" : "primary"}`,
    href: `/puzzles/${id}`,
    "aria-label": `${words}: ${heading}`,
  };
  return html(
    "section",
    { class: "feature card", "aria-label": heading },
    html("div", { class: "picture" }, board.element),
    html(
      "div",
      { class: "stack" },
      html("h2", {}, heading),
      html("p", { class: "soft" }, `${taskOf(puzzle)} · ${capital(puzzle.grade)}`),
      html("a", link, solved && icon("tick"), words),
    ),
  );
}

/** @param {string} grade @param {Listed} puzzles */
function shelf(grade, puzzles) {
  const solved = puzzles.filter(({ state }) => state === "solved").length;
  const links = puzzles.map(({ id, state }, index) => {
    const link = { class: state, href: `/puzzles/${id}`, "aria-label": `${index + 1}, ${state}` };
    return html("li", {}, html("a", link, index + 1));
  });
  const bar = html("span", { class: "progress" });
  bar.style.setProperty("--progress", `${solved / puzzles.length}`);
  const tally = html("small", {}, `${solved} of ${puzzles.length}`);
  return html(
    "details",
    { class: "shelf" },
    html("summary", {}, html("span", {}, capital(grade), bar, tally)),
    html("ol", {}, links),
  );
}

/** @param {Listed} puzzles */
function sets(puzzles) {
  return Object.entries(KINDS).map(([name, [heading, about]]) => {
    const own = puzzles.filter(({ kind }) => kind === name);
    const shelves = [...new Set(own.map(({ grade }) => grade))].map((grade) =>
      shelf(
        grade,
        own.filter((puzzle) => puzzle.grade === grade),
      ),
    );
    const head = html("div", {}, html("h2", {}, heading), html("p", { class: "soft" }, about));
    return html("section", { class: "card stack" }, head, shelves);
  });
}

async function show() {
  const game = new URLSearchParams(location.search).get("game") ?? "halma";
  const { puzzles, daily, next, standing } = await get("/api/puzzles", { game });
  for (const tab of document.querySelectorAll("[data-game]")) {
    set(tab, { "aria-current": tab.getAttribute("data-game") === game && "page" });
  }
  const features = [feature("Daily puzzle", daily), next ? feature("Next up", next) : undefined];
  fill(byId("features"), await Promise.all(features));
  showStanding(standing);
  fill(byId("sets"), sets(puzzles));
}

site.start();
// Coming back from a puzzle, the page may be just as it was left.
addEventListener("pageshow", ({ persisted }) => persisted && show().catch(failPage));
show().catch(failPage);
