// Ways to tell or ask the visitor something.

import { byId, fill, html } from "./dom.js";

/** Has a screen reader say something. @param {string} text */
export function announce(text) {
  const region = byId("announcements");
  region.append(html("p", {}, text));
  if (region.childElementCount > 8) region.firstElementChild?.remove();
}

/** @param {string} text */
export function toast(text) {
  const element = html("p", { class: "toast" }, text);
  fill(byId("toasts"), element);
  setTimeout(() => element.remove(), 5000);
}

/** Makes a sentence of a message. @param {string} text */
export function sentence(text) {
  return text.charAt(0).toUpperCase() + text.slice(1) + (/[.!?]$/.test(text) ? "" : ".");
}

/** @param {unknown} error */
export function explain(error) {
  return sentence(error instanceof Error ? error.message : String(error));
}

/**
 * Does something that may fail, and if it does, says why.
 * @param {() => unknown} action
 */
export async function attempt(action) {
  try {
    await action();
  } catch (error) {
    toast(explain(error));
  }
}

/** Replaces the page with the reason that it cannot be shown. @param {unknown} error */
export function failPage(error) {
  const main = byId("main");
  main.className = "stack";
  fill(
    main,
    html("h1", {}, "Nothing to show"),
    html("p", { role: "alert" }, explain(error)),
    html("p", {}, html("a", { href: "/" }, "Go to the front page")),
  );
}

/**
 * Asks before something that cannot be undone.
 * @param {{title: string, text: string, yes: string, no: string}} words
 * @returns {Promise<boolean>}
 */
export function ask({ title, text, yes, no }) {
  const buttons = [
    html("button", { class: "button danger", value: "yes" }, yes),
    html("button", { class: "button primary", autofocus: true }, no),
  ];
  const form = html(
    "form",
    { method: "dialog", class: "stack" },
    html("h2", {}, title),
    html("p", {}, text),
    html("div", { class: "row" }, buttons),
  );
  const dialog = html("dialog", { class: "card", "aria-label": title }, form);
  document.body.append(dialog);
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.addEventListener("close", () => {
      dialog.remove();
      resolve(dialog.returnValue === "yes");
    });
  });
}
