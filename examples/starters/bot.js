// A bot for protocol=lines: it makes the move that gains most ground.
//
//   halma check --engine "cmd=node bot.js" protocol=lines

/**
 * One line of input. The manual lists all its fields.
 * @typedef {{legal: string[], gains: number[], time: number}} Turn
 */

/**
 * @param {Turn} turn
 * @returns {string}
 */
function choose({ legal, gains }) {
  const most = Math.max(...gains);
  const best = legal.filter((_, index) => gains[index] === most);
  return best[Math.floor(Math.random() * best.length)] ?? "pass";
}

// Imported so, it runs whether or not Node.js takes this file for a module.
import("node:readline").then(async ({ createInterface }) => {
  for await (const line of createInterface({ input: process.stdin })) {
    // Only the move goes to standard output. Use console.error for anything else.
    console.log(choose(JSON.parse(line)));
  }
});
