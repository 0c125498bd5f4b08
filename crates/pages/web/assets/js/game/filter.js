// The form that chooses among a player's finished games. Its choices are kept in the address.

import { fillRoute, pageAddress } from "../lib/addresses.js";
import { byId, html, set } from "../lib/dom.js";
import { keepInTab } from "../lib/tab-state.js";

/** @import {Parameters} from "../lib/addresses.js" */
/** @import {Summary} from "../lib/api.js" */

const TYPING_MILLISECONDS = 300;

/** A time of day in the reader's zone, as the API takes it. @param {string} day @param {string} time */
function momentOn(day, time) {
  const moment = new Date(`${day}T${time}`);
  return Number.isNaN(moment.getTime()) ? undefined : moment.toISOString();
}

export class GameFilter {
  #form = byId("filter", HTMLFormElement);
  #timer = 0;

  /** @param {() => unknown} changed */
  constructor(changed) {
    const query = new URLSearchParams(location.search);
    this.#offer(query.get("rules")?.replace(/^any /, ""));
    for (const [name, value] of query) {
      const field = this.#form.querySelector(`[name="${CSS.escape(name)}"]`);
      if (field) Object.assign(field, { value });
    }
    if (this.isSet) this.#form.closest("details")?.setAttribute("open", "");
    const change = () => {
      clearTimeout(this.#timer);
      this.#timer = setTimeout(() => {
        const query = new URLSearchParams(location.search);
        for (const [name] of new FormData(this.#form)) query.delete(name);
        keepInTab(
          {},
          fillRoute(location.pathname, { ...Object.fromEntries(query), ...this.#chosen }),
        );
        changed();
      }, TYPING_MILLISECONDS);
    };
    set(this.#form, { oninput: change, onreset: change, onsubmit: () => {} });
  }

  /** @returns {Record<string, string>} */
  get #chosen() {
    const fields = [...new FormData(this.#form)].map(([name, value]) => [name, `${value}`.trim()]);
    return Object.fromEntries(fields.filter(([, value]) => value));
  }

  get isSet() {
    return Object.keys(this.#chosen).length > 0;
  }

  /** As the API takes it. @returns {Parameters} */
  get parameters() {
    const { opponent, result, rules, since, until } = this.#chosen;
    const [, game] = rules?.match(/^any (.*)/) ?? [];
    return {
      ...{ opponent, result, game },
      rules: game ? undefined : rules,
      since: momentOn(since, "00:00"),
      until: momentOn(until, "23:59:59.999"),
    };
  }

  /** Offers the rules of games that have been listed. @template {{games: Summary[]}} Page @param {Page} page */
  note(page) {
    for (const { rules } of page.games) this.#offer(rules);
    return page;
  }

  /** Points the links beside the form at the games chosen. @param {string | undefined} download a route @param {string} [name] whose games they are, if not the visitor's */
  link(download, name) {
    const href = download && fillRoute(download, { name, ...this.parameters });
    set(byId("download"), { href, hidden: !href });
    const insights = document.getElementById("insights");
    if (insights) set(insights, { href: pageAddress("/insights", { name, ...this.#chosen }) });
  }

  /** @param {string} [rules] */
  #offer(rules) {
    const group = byId("filter-rules");
    if (!rules || [...group.children].some((option) => option.textContent === rules)) return;
    group.append(html("option", { translate: "no" }, rules));
    group.hidden = false;
  }
}
