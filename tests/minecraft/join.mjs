// Joins with two mineflayer bots on each version given, and prints what the first bot of each pair saw, as JSON.
import { once } from "node:events";
import process from "node:process";
import mineflayer from "mineflayer";

const [port, ...versions] = process.argv.slice(2);

/**
 * @param {string} version
 * @param {string} username
 */
async function join(version, username) {
  const bot = mineflayer.createBot({ host: "127.0.0.1", port: Number(port), version, username, auth: "offline" });
  for (const trouble of /** @type {const} */ (["error", "kicked"])) {
    bot.on(trouble, (/** @type {unknown} */ reason) => {
      console.error(version, username, trouble, reason);
      process.exit(1);
    });
  }
  await once(bot, "spawn");
  return bot;
}

/** @param {() => unknown} condition */
async function until(condition) {
  while (!condition()) await new Promise((resolve) => setTimeout(resolve, 20));
}

/**
 * @param {string} version
 * @param {number} index
 */
async function look(version, index) {
  const [watcher, walker] = await Promise.all([join(version, `Watcher${index}`), join(version, `Walker${index}`)]);
  const start = watcher.entity.position.clone();
  const other = () => watcher.players[walker.username]?.entity;
  await until(other);
  walker.setControlState("right", true);
  await until(() => other().position.x > start.x + 2);
  walker.setControlState("right", false);
  await until(() => other().position.distanceTo(walker.entity.position) < 0.01);
  watcher.chat(`hello from ${version}`);
  await watcher.waitForTicks(2);
  return {
    gameMode: watcher.game.gameMode,
    floor: watcher.blockAt(start.offset(0, -1, 0))?.name,
    heights: [watcher.entity.position.y, other().position.y],
    signs: Object.values(watcher.entities).filter((entity) => entity.name === "text_display").length,
  };
}

console.log(JSON.stringify(await Promise.all(versions.map(look))));
process.exit(0);
