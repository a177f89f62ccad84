import assert from "node:assert/strict";
import { test } from "node:test";
import { labelsOf, points } from "./support/gomoku.js";
import { button, chosenLevel, labels, open, play, reads, reply, said, secondTab, settled, shows, stones, twoPlayers, untilLive } from "./support/page.js";
import { chooseLevel, closeSheet, menu, setting } from "./support/sheets.js";

const REMEMBER = "Remember my game on this device";
const remember = (page) => page.getByLabel(REMEMBER);
const stored = (page) => settled(page).then(() => page.evaluate(() => ({ ...localStorage })));

async function reload(page) {
  await settled(page);
  await page.reload();
  await untilLive(page);
}

async function remembered(t, moves) {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, moves);
  await setting(page, "Show threats");
  assert.deepEqual(await stored(page), {});
  await setting(page, REMEMBER);
  return page;
}

test("the game and settings survive a reload, and turning it off erases them", async (t) => {
  const page = await remembered(t, "h8i9");
  await play(page, "g7");
  await reload(page);
  assert.deepEqual(await labels(page), labelsOf(points("h8i9g7")));
  await menu(page, "Settings");
  assert.ok(await page.getByLabel("Show threats").isChecked());
  await remember(page).uncheck();
  assert.deepEqual([await stored(page), await page.evaluate(() => sessionStorage.length)], [{}, 0]);
  await reload(page);
  assert.deepEqual(await stones(page), []);
});

test("a remembered game that a link displaced can be restored, even after a reload", async (t) => {
  const tab = await secondTab(await remembered(t, "h8i9"), "#a1");
  await reload(tab);
  assert.deepEqual(await stones(tab), ["A1, black, last move"]);
  await button(tab, "Restore previous game").click();
  assert.deepEqual(await labels(tab), labelsOf(points("h8i9")));
});

for (const [save, message] of [["gomoku 1\ngame comp", /damaged/], ["gomoku 4\n?", /newer version/]]) {
  test(`a save that is ${message.source} is kept until the player says`, async (t) => {
    const page = await open(t);
    await page.evaluate((save) => localStorage.setItem("gomoku", save), save);
    await reload(page);
    await reads(page, ".notice", message);
    await play(page, "h8");
    await reply(page);
    assert.deepEqual(await stored(page), { gomoku: save });
    await setting(page, REMEMBER);
    assert.match((await stored(page)).gomoku, /^gomoku 3\n.*h8/s);
  });
}

test("a tab that once met a damaged save does not erase the good one that replaced it", async (t) => {
  const first = await open(t);
  await first.evaluate(() => localStorage.setItem("gomoku", "damaged"));
  await reload(first);
  const second = await secondTab(first);
  await menu(second, "Settings");
  await setting(first, REMEMBER);
  await twoPlayers(first);
  await play(first, "h8i9");
  await second.waitForFunction(() => localStorage.gomoku?.includes("h8i9"));
  await remember(second).check();
  assert.match((await stored(second)).gomoku, /h8i9/);
});

for (const [name, sabotage] of [
  ["blocked", () => Object.defineProperty(window, "localStorage", { get: () => { throw new DOMException("", "SecurityError"); } })],
  ["full", () => {
    for (let size = 1 << 23, key = 0; size > 0; ) {
      try { localStorage.setItem(key++, "x".repeat(size)); } catch { size >>= 1; }
    }
  }],
]) {
  test(`storage that is ${name} gets a message and a working game`, async (t) => {
    const page = await open(t, { prepare: (page) => page.addInitScript(sabotage) });
    await menu(page, "Settings");
    await remember(page).click();
    await reads(page, ".notice", /blocked or full/);
    assert.equal(await remember(page).isChecked(), false);
    await closeSheet(page);
    await play(page, "h8");
    await reply(page);
  });
}

test("two tabs each keep their own game and list the other's, and turning it off in one stops both", async (t) => {
  const first = await remembered(t, "h8i9");
  const second = await secondTab(first);
  await play(second, "a1");
  await settled(second);
  await play(first, "o15");
  await settled(first);
  await reload(second);
  await shows(second, "h8i9a1");
  await menu(second, "My games");
  await button(second, "Open: Two players, 3 moves, stopped at O15").click();
  await shows(second, "h8i9o15");
  await menu(first, "Settings");
  assert.ok(await remember(first).isChecked());
  await setting(second, REMEMBER, false);
  await first.getByRole("checkbox", { name: REMEMBER, checked: false }).waitFor();
  await closeSheet(first);
  await play(first, "b2");
  assert.deepEqual(await stored(first), {});
});

test("turning Remember on in a second tab keeps the first one's game and level", async (t) => {
  const first = await open(t);
  const second = await secondTab(first);
  await menu(second, "Settings");
  await setting(first, REMEMBER);
  await chooseLevel(first, 4);
  await play(first, "h8");
  const answer = await reply(first);
  await settled(first);
  await second.waitForFunction((moves) => localStorage.gomoku.includes(moves), `h8${answer.toLowerCase()}`);
  await remember(second).check();
  const reopened = await secondTab(second);
  await shows(reopened, `h8${answer}`);
  assert.equal(await chosenLevel(reopened), "Expert");
});

test("a setting changed in one tab reaches the other", async (t) => {
  const first = await remembered(t, "h8");
  const second = await secondTab(first);
  for (const tab of [first, second]) await menu(tab, "Settings");
  await first.getByLabel("Confirm moves").check();
  await second.getByRole("checkbox", { name: "Confirm moves", checked: true }).waitFor();
  await second.getByLabel("Move numbers").check();
  await first.getByRole("checkbox", { name: "Move numbers", checked: true }).waitFor();
  assert.match((await stored(first)).gomoku, /on confirm\non numbers/);
});

test("a stale tab that changes a setting keeps the other tab's game", async (t) => {
  const stale = await remembered(t, "h8");
  const active = await secondTab(stale);
  await play(active, "i9g7");
  await settled(active);
  await setting(stale, "Confirm moves");
  assert.match((await stored(stale)).gomoku, /on confirm.*h8i9g7/s);
});

test("storage that fills up later is announced once", async (t) => {
  const page = await remembered(t, "h8");
  await settled(page);
  await page.evaluate("void (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') })");
  await play(page, "i9");
  await said(page, /could not be saved/);
  await play(page, "g7");
  await settled(page);
  await said(page, "Black G7.");
});
