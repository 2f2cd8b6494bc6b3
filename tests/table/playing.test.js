// Two people play in two browsers, by clicking.

import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { after, test } from "node:test";
import { LAPTOP, PHONE, Table, answering, asked, clickOn, launch } from "./table.js";

const browser = await launch();
after(() => browser.close());

/** Ann at a laptop, and Bo on a phone. */
async function seated(context, rules, players = "me,me", prepare = () => {}) {
  const table = new Table();
  prepare(table);
  await table.start(rules, players);
  context.after(async () => {
    await table.close();
    assert.deepEqual(table.complaints, []);
  });
  const devices = table.links.filter(Boolean).map((link, seat) => table.sit(browser, link, [LAPTOP, PHONE][seat % 2]));
  return [table, ...(await Promise.all(devices))];
}

const starter = (sort) => (table) => table.run("new", "game", "--starter", sort);
const spills = (page) => page.evaluate(() => [document.documentElement, ...document.querySelectorAll("main, #question")].some((it) => it.scrollWidth > it.clientWidth));

async function reload(page) {
  const before = await page.innerText("#question");
  await page.reload();
  await page.waitForSelector("#question h2");
  assert.equal(await page.innerText("#question"), before);
}

async function restart(table, pages) {
  const links = table.links;
  await table.kill();
  await Promise.all(pages.map((page) => page.waitForSelector("#line.lost")));
  await table.serve("g.save");
  assert.deepEqual(table.links, links);
  await Promise.all(pages.map((page) => page.waitForSelector("#line", { state: "hidden" })));
}

/** Plays so many moves, or to the end, and gives the ways in which they were clicked. */
async function play(table, pages, moves) {
  const ways = [];
  for (let page; ways.length < moves && (page = await asked(pages)); ) {
    if (ways.length === 3) await reload(page);
    if (ways.length === 6) await restart(table, pages);
    ways.push(await clickOn(page, ways.length % 2 ? 0 : ways.length / 2));
    assert.equal(await spills(page), false);
  }
  return ways;
}

test("a starter is played to its end, and then again", async (context) => {
  const [table, ann, bo] = await seated(context, "./game", "me,me", starter("draft"));
  assert.equal(await ann.getAttribute(".seat:not(.own) .card.back", "aria-label"), "6 face down");
  // Neither waits for the other to choose.
  await clickOn(bo, 0);
  assert.match(await bo.innerText("#question"), /Waiting for.*Ann.*sealed/s);
  await clickOn(ann, 0);
  assert.ok((await play(table, [bo, ann], 100)).every((way) => way === "lit"));
  // Each of two nights has six wares each.
  assert.equal(await ann.locator("#log li", { hasText: ": keep" }).count(), 24);
  assert.match(await bo.innerText("#question"), /wins? in round 2.*Total/s);
  await ann.click("text=Play again");
  await bo.click("button:text('Agree')");
  await ann.waitForSelector("#log :text('A new game begins')");
  assert.equal(await ann.locator(".ask").count(), 1);
});

for (const game of ["spacepaper", "spacepaper-ii", "kepler-3042", "vii-legio", "microspace-empire"]) {
  test(`the opening of ${game} is played`, async (context) => {
    const [table, ...pages] = await seated(context, game, game === "microspace-empire" ? "me" : "me,me");
    if (pages.length === 1) pages.push(await table.sit(browser, table.links[0], PHONE));
    const moves = game === "microspace-empire" ? 10 : 24;
    assert.equal((await play(table, pages, moves)).length, moves);
    assert.match(await pages[1].innerText(".moment"), /^Round/);
    await pages[1].click("[data-about=rules]");
    assert.ok((await pages[1].innerText(".rulebook")).length > 2000);
  });
}

test("the keyboard alone plays, and a place is chosen where it lies", async (context) => {
  const [, ann, bo] = await seated(context, "tic-tac-toe");
  await answering(ann, () => ann.keyboard.press("5"));
  await bo.waitForSelector(".ask");
  assert.equal(await bo.locator(".target.lit").count(), 8);
  await answering(bo, () => bo.tap(".target[data-path=c1]"));
  await ann.waitForSelector(".ask");
  while (!(await ann.evaluate(() => document.activeElement.matches(".target")))) await ann.keyboard.press("Tab");
  await answering(ann, () => ann.keyboard.press("Enter"));
  assert.deepEqual(await ann.locator("#log li:not(.round, .since)").allInnerTexts(), ["Ann: Mark b2", "Bo: Mark c1", "Ann: Mark a1"]);
  assert.deepEqual(await ann.locator(".token").allTextContents().then((all) => all.map((it) => it.trim())), ["1", "2", "1"]);
  const width = () => ann.locator(".viewport svg").evaluate((it) => it.clientWidth);
  const before = await width();
  await ann.press("[data-zoom='1.5']", "Enter");
  assert.ok(Math.abs((await width()) / before - 1.5) < 0.05);
});

test("a figure gives its reasons, an action its obstacles, and each reads their own language", async (context) => {
  const [, ann, bo] = await seated(context, "spacepaper");
  while (!(await ann.innerText(".moment")).includes("Movement")) await clickOn(await asked([ann, bo]), 0);
  const page = await asked([ann, bo]);
  await page.click("text=Why not another action?");
  await page.click("[data-of=invade]");
  assert.match(await page.innerText("#about:has(p)"), /no cruiser/);
  await page.keyboard.press("Escape");
  await page.click(".seat.own h2 button");
  await page.click("[data-of^='gold_income ']");
  assert.match(await page.innerText("#about table"), /base/);
  await page.keyboard.press("Escape");
  await bo.click("[data-lang=fr]");
  await bo.waitForSelector(".moment:text('Tour 1')");
  assert.match(await ann.innerText(".moment"), /Round 1/);
});

test("a reload reaches every page, and what people write stays text", async (context) => {
  const markup = "<img src=x onerror=alert(1)>";
  const write = (table, goal) => writeFileSync(join(table.folder, "v.yaml"), `extends: pig\nname: "${markup}"\nparams: {goal: ${goal}}`);
  const [table, ann, bo] = await seated(context, "v.yaml", "me,me", (it) => write(it, 50));
  write(table, 60);
  table.type("reload");
  for (const page of [ann, bo]) assert.match(await page.innerText("#log .aside"), /rules have changed.*50.*60/);
  await ann.click("[data-open=note]");
  await ann.fill("textarea", markup);
  await ann.click("text=Pin it");
  await ann.waitForSelector("#note blockquote", { state: "attached" });
  assert.equal(await ann.textContent("#note blockquote p"), markup);
  assert.deepEqual([await ann.innerText("h1"), await ann.locator("img").count(), await bo.locator("blockquote").count()], [markup, 0, 0]);
  table.type("link Bo");
  await bo.waitForSelector("#line.gone");
});
