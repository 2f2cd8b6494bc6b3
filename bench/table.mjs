// How soon every page of a full table shows a move, and in how much memory.
// Usage: node table.mjs BINARY RULES PLAYERS

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";

const [binary, rules = "spacepaper", players = "5"] = process.argv.slice(2);
const SPECTATORS = 100;
const MOVES = 400;
/** With nothing sent for this many milliseconds, a move has been shown to all who can see it. */
const QUIET = 100;

/** @param {string} link @returns {Promise<{waiting: number[], ticket: string, options: {id: string}[]}>} */
const stateOf = async (link) => /** @type {any} */ (await (await fetch(`${link}/state`)).json());

/** An update is a line, and an empty one only shows that the table is there. @param {Buffer} piece @returns {boolean} */
const endsAnUpdate = (piece) => piece.at(-1) === 10 && !piece.equals(Buffer.from("{}\n"));

const home = mkdtempSync(join(tmpdir(), "table-"));
const people = Array(Number(players)).fill("me").join();
const server = spawn(binary, ["serve", rules, "--players", people, "--seed", "1", "--port", "0", "--json"], {
  env: { ...process.env, SPACEPAPER_HOME: home },
});
/** @type {{seats: {link: string}[], spectator: {link: string}}} */
const { seats, spectator } = JSON.parse((await once(createInterface(server.stdout), "line"))[0]);

/** When each page was last sent something. @type {Map<WebSocket, number>} */
const heard = new Map();
const pages = [...seats, ...Array(SPECTATORS).fill(spectator)].map(({ link }, index) => {
  const page = new WebSocket(`${link.replace("http", "ws")}/live?lang=${index % 2 ? "fr" : "en"}`);
  return page.on("message", (/** @type {Buffer} */ piece) => endsAnUpdate(piece) && heard.set(page, performance.now()));
});
while (heard.size < pages.length) await sleep(10);

/** @type {number[]} */
const delays = [];
for (let move = 0; move < MOVES; move++) {
  const seat = seats[(await stateOf(spectator.link)).waiting[0] - 1];
  if (!seat) break;
  const { ticket, options } = await stateOf(seat.link);
  heard.clear();
  const sent = performance.now();
  await fetch(`${seat.link}/answer`, { method: "POST", body: JSON.stringify({ ticket, answer: options[move % options.length].id }) });
  while (heard.size < pages.length && performance.now() - Math.max(sent, ...heard.values()) < QUIET * (heard.size ? 1 : 50)) await sleep(2);
  // Half an action shows on its player's page alone.
  if (heard.size === pages.length) delays.push(Math.max(...heard.values()) - sent);
}

const peak = Number(readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmHWM:\s+(\d+)/)?.[1]) / 1024;
const [median, ninetyFifth, worst] = [0.5, 0.95, 1].map((share) => delays.sort((a, b) => a - b)[Math.ceil(share * delays.length) - 1].toFixed(0));
console.log(`${rules}: ${delays.length} moves seen by ${pages.length} pages; median ${median} ms, 95% ${ninetyFifth} ms, worst ${worst} ms; ${peak.toFixed(0)} MB`);
server.kill();
rmSync(home, { recursive: true });
