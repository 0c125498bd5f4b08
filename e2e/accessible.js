// What every page must pass: axe in both themes, and no scrolling sideways.

import assert from "node:assert/strict";
import axe from "axe-core";

export const sideways = (page) =>
  page.evaluate(() => document.documentElement.scrollWidth - screen.width);

export async function assertAccessible({ page }) {
  await page.evaluate(axe.source);
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    const faults = await page.evaluate(
      async (only) => {
        const { violations } = await window.axe.run({ resultTypes: ["violations"], ...only });
        return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target}`));
      },
      colorScheme === "dark" ? { runOnly: ["color-contrast", "link-in-text-block"] } : {},
    );
    assert.deepEqual(faults, [], `${page.url()} in the ${colorScheme} theme`);
  }
  assert.ok((await sideways(page)) <= 0, `${page.url()} scrolls sideways`);
}
