// A served table in a folder of its own, and browsers that sit at it.

import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { chromium } from "playwright-core";

const BINARY = process.env.SPACEPAPER ?? join(import.meta.dirname, "../../target/debug/spacepaper");
export const LAPTOP = { viewport: { width: 1280, height: 800 } };
export const PHONE = { viewport: { width: 390, height: 800 }, hasTouch: true, isMobile: true };

export function launch() {
  const executablePath = process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim();
  return chromium.launch({ executablePath, args: ["--disable-gpu", "--disable-quic"] });
}

export class Table {
  folder = mkdtempSync(join(tmpdir(), "table-"));
  options = { cwd: this.folder, env: { ...process.env, SPACEPAPER_HOME: this.folder, LC_ALL: "C", LANGUAGE: "" } };
  /** What the pages' consoles and the server complained of. */
  complaints = [];
  pages = [];

  run(...words) {
    return execFileSync(BINARY, words, this.options).toString();
  }

  async serve(...words) {
    this.server = spawn(BINARY, ["serve", ...words, "--json"], this.options);
    this.said = "";
    this.server.stderr.on("data", (text) => (this.said += text));
    const lines = createInterface(this.server.stdout)[Symbol.asyncIterator]();
    const { value } = await lines.next();
    if (!value) throw new Error(this.said);
    const { seats, spectator } = JSON.parse(value);
    [this.links, this.spectator] = [seats.map((seat) => seat.link), spectator.link];
  }

  start(rules, players = "me,me", ...more) {
    const names = ["Ann", "Bo", "Cy", "Di"].slice(0, players.split(",").filter((it) => it === "me").length).join();
    return this.serve(rules, "--players", players, "--names", names, "--seed", "3", "--port", "0", "--save", "g.save", ...more);
  }

  async kill() {
    this.server.kill("SIGKILL");
    await once(this.server, "exit");
  }

  type(line) {
    this.server.stdin.write(`${line}\n`);
  }

  async sit(browser, link, device = LAPTOP) {
    const page = await browser.newPage(device);
    page.setDefaultTimeout(15_000);
    page.on("pageerror", (error) => this.complaints.push(error.message));
    page.on("console", (message) => /net::ERR_|WebSocket|status of 4/.test(message.text()) || this.complaints.push(message.text()));
    page.on("request", (request) => request.url().startsWith(new URL(link).origin) || this.complaints.push(request.url()));
    await page.goto(link);
    await page.waitForSelector("#question h2");
    this.pages.push(page);
    return page;
  }

  async close() {
    await Promise.all(this.pages.map((page) => page.close()));
    await this.kill();
    rmSync(this.folder, { recursive: true });
  }
}

/** Does something that answers a question, and waits for the page to move on. */
export async function answering(page, act) {
  const ticket = await page.getAttribute("body", "data-ticket");
  await act();
  await page.waitForFunction((old) => document.body.dataset.ticket !== old, ticket);
}

/** The first of the pages to have a question, or nothing once the game is over. */
export async function asked(pages) {
  for (const deadline = Date.now() + 30_000; Date.now() < deadline; ) {
    for (const page of pages) {
      if (await page.locator(".outcome").count()) return undefined;
      if (await page.locator(".ask").count()) return page;
    }
  }
  throw new Error("nobody is asked");
}

/** Clicks what is lit on the board or in the hand, if anything is, and otherwise one of the options. Says which. */
export async function clickOn(page, turn) {
  const [lit, options] = [page.locator(".target.lit, .card.lit"), page.locator("#question .option")];
  const nth = async (all) => all.nth(turn % (await all.count()));
  const way = (await page.locator(".amount").count()) ? "amount" : (await lit.count()) ? "lit" : "option";
  await answering(page, async () => {
    if (way === "amount") return page.click(".amount button");
    const posted = page.waitForRequest(/\/(answer|about)/);
    await (await nth(way === "lit" ? lit : options)).click();
    // Several options stand at that place.
    if ((await posted).method() === "GET") await page.locator("#about .option").first().click();
  });
  return way;
}
