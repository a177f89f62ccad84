import assert from "node:assert/strict";
import { test } from "node:test";
import { labelsOf, points } from "./support/gomoku.js";
import { button, labels, open, play, reads, reply, settled, site, stones, twoPlayers, unfold, untilLive } from "./support/page.js";

const remember = (page) => page.getByLabel("Remember my game on this device");
const stored = (page) => settled(page).then(() => page.evaluate(() => ({ ...localStorage })));

async function reload(page) {
  await settled(page);
  await page.reload();
  await untilLive(page);
  await unfold(page, "Settings");
}

async function remembered(t, moves) {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, moves);
  await unfold(page, "Settings");
  await page.getByLabel("Show threats").check();
  assert.deepEqual(await stored(page), {});
  await remember(page).check();
  return page;
}

async function secondTab(page, hash = "") {
  await settled(page);
  const tab = await page.context().newPage();
  await tab.goto(site.url + hash);
  await untilLive(tab);
  return tab;
}

test("the game and settings survive a reload, and turning it off erases them", async (t) => {
  const page = await remembered(t, "h8i9");
  await play(page, "g7");
  await reload(page);
  assert.deepEqual(await labels(page), labelsOf(points("h8i9g7")));
  assert.ok(await page.getByLabel("Show threats").isChecked());
  await remember(page).uncheck();
  assert.deepEqual(await stored(page), {});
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

for (const [save, message] of [["gomoku 1\ngame comp", /damaged/], ["gomoku 2\n?", /newer version/]]) {
  test(`a save that is ${message.source} is kept until the player says`, async (t) => {
    const page = await open(t);
    await page.evaluate((save) => localStorage.setItem("gomoku", save), save);
    await reload(page);
    await reads(page, ".notice", message);
    await play(page, "h8");
    await reply(page);
    assert.deepEqual(await stored(page), { gomoku: save });
    await remember(page).check();
    assert.match((await stored(page)).gomoku, /^gomoku 1\n.*h8/s);
  });
}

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
    await unfold(page, "Settings");
    await remember(page).click();
    await reads(page, ".notice", /blocked or full/);
    assert.equal(await remember(page).isChecked(), false);
    await play(page, "h8");
    await reply(page);
  });
}

test("two tabs each save a whole game, and turning it off in one stops both", async (t) => {
  const first = await remembered(t, "h8i9");
  const second = await secondTab(first);
  await play(second, "a1");
  await settled(second);
  await play(first, "o15");
  await settled(first);
  await reload(second);
  assert.deepEqual(await labels(second), labelsOf(points("h8i9o15")));
  await remember(second).uncheck();
  await first.waitForFunction(() => !document.querySelector("[name^=Remember]").checked);
  await play(first, "b2");
  assert.deepEqual(await stored(first), {});
});

test("a stale tab that changes a setting keeps the other tab's game", async (t) => {
  const stale = await remembered(t, "h8");
  const active = await secondTab(stale);
  await play(active, "i9g7");
  await settled(active);
  await stale.getByLabel("Confirm moves").check();
  assert.match((await stored(stale)).gomoku, /on confirm.*h8i9g7/s);
});

test("storage that fills up later is announced once", async (t) => {
  const page = await remembered(t, "h8");
  await settled(page);
  await page.evaluate("void (Storage.prototype.setItem = () => { throw new DOMException('', 'QuotaExceededError') })");
  await play(page, "i9");
  await reads(page, "#announcer", /could not be saved/);
  await play(page, "g7");
  await settled(page);
  await reads(page, "#announcer", "Black G7.");
});
