// Copying what a field holds.

import { toast } from "./tell.js";

/** @param {HTMLInputElement | HTMLTextAreaElement} field @param {string} thing what it is called */
export async function copy(field, thing) {
  field.select();
  // The clipboard's own interface is missing on plain http, which is how a home network is served.
  const copied = await navigator.clipboard?.writeText(field.value).then(
    () => true,
    () => false,
  );
  const done = copied || document.execCommand("copy");
  toast(done ? `The ${thing} is copied.` : `The ${thing} is selected: copy it from there.`);
}
