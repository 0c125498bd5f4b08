// The visitor's settings, and the dialog that changes them.

import { byId } from "./dom.js";
import { recall, remember } from "./storage.js";

const DEFAULTS = {
  theme: "auto",
  confirmMoves: false,
  notify: false,
  sound: true,
  coordinates: true,
  magnify: true,
};
const SWITCHES = /** @type {const} */ ([
  "confirmMoves",
  "notify",
  "sound",
  "coordinates",
  "magnify",
]);

/** @type {typeof DEFAULTS} */
export const settings = { ...DEFAULTS, ...recall("settings") };

/** Fires `change`. */
export const settingsEvents = new EventTarget();

/** Those that change how a board looks. */
export function boardSettings() {
  return { coordinates: settings.coordinates, magnify: settings.magnify };
}

function apply() {
  document.documentElement.dataset.theme = settings.theme;
  settingsEvents.dispatchEvent(new Event("change"));
}

/** Why notifications cannot be shown, after asking for them; nothing if they can. */
async function notificationProblem() {
  if (!("Notification" in window && isSecureContext)) {
    return "This browser offers notifications only on https sites, or not at all.";
  }
  const answer = await Notification.requestPermission();
  return answer === "granted" ? "" : "The browser blocks notifications from this site.";
}

export function wireSettings() {
  const dialog = byId("settings", HTMLDialogElement);
  const form = /** @type {HTMLFormElement} */ (dialog.firstElementChild);
  for (const opener of document.querySelectorAll("[data-settings]")) {
    opener.addEventListener("click", () => {
      form.theme.value = settings.theme;
      for (const name of SWITCHES) form[name].checked = settings[name];
      dialog.showModal();
    });
  }
  form.addEventListener("change", async ({ target }) => {
    if (target === form.notify) {
      const problem = form.notify.checked ? await notificationProblem() : "";
      byId("settings-problem").textContent = problem;
      if (problem) form.notify.checked = false;
    }
    settings.theme = form.theme.value;
    for (const name of SWITCHES) settings[name] = form[name].checked;
    remember("settings", settings);
    apply();
  });
  addEventListener("storage", ({ key }) => {
    if (key !== "settings") return;
    Object.assign(settings, recall("settings"));
    apply();
  });
}
