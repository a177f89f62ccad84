// What is kept on the device. `tests/library` has the cases that need no browser.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { KEEP, inDatabase, items, listed, records, reload, row } from "./support/library.js";
import { assertAccessible, button, chosenLevel, isInView, open, phone, play, reads, reply, said, secondTab, settled, shows, stones, twoPlayers, untilLive } from "./support/page.js";
import { chooseLevel, closeSheet, menu, setting } from "./support/sheets.js";

const BLACK_WINS = "h8a1i8a2j8a3k8a4l8";

async function keeping(t, moves, options) {
  const page = await open(t, options);
  await twoPlayers(page);
  await play(page, moves);
  await setting(page, KEEP);
  return page;
}

async function downloaded(page, control) {
  const [file] = await Promise.all([page.waitForEvent("download"), control.click()]);
  return readFileSync(await file.path(), "utf8");
}

test("by default the settings and the step are kept, and no move is", async (t) => {
  const page = await open(t);
  await chooseLevel(page, 1);
  await setting(page, "Move numbers");
  await play(page, "h8");
  await reply(page);
  assert.deepEqual([await items(page), await records(page)], [{ "gomoku level": "1", "gomoku on numbers": "" }, []]);
  await reload(page);
  assert.deepEqual([await stones(page), await chosenLevel(page)], [[], "Beginner"]);
});

test("it is offered once, clear of the five, and asks for persistent storage", async (t) => {
  const page = await open(t, { ...phone(390, 664), prepare: (page) => page.addInitScript("navigator.storage.persist = () => (window.isAsked = true)") });
  const offer = page.getByRole("group", { name: "Keep your games on this device?" });
  await twoPlayers(page);
  for (const moves of ["h1a1h2a2h3a3h4a4h5", "h15a1h14a2h13a3h12a4h11"]) {
    await page.evaluate(() => localStorage.clear());
    await reload(page);
    await twoPlayers(page);
    await play(page, moves);
    const [card, five] = [await offer.boundingBox(), await page.locator("[data-mark=five]").boundingBox()];
    assert.ok((await isInView(offer)) && (card.y > five.y + five.height || card.y + card.height < five.y));
  }
  await assertAccessible(page);
  await button(page, "Keep").tap();
  await said(page, "Your games are now kept on this device.");
  assert.deepEqual([(await records(page)).length, await page.evaluate("isAsked"), await offer.count()], [1, true, 0]);
  await setting(page, KEEP, false);
  await button(page, "Play again").tap();
  await play(page, BLACK_WINS);
  assert.equal(await offer.count(), 0);
});

test("games survive a reload, and turning it off says how many go and can be undone", async (t) => {
  const page = await keeping(t, "a1b2");
  await button(page, "New game").click();
  await play(page, "h8i9g7");
  await reload(page);
  await shows(page, "h8i9g7");
  await menu(page, "My games");
  assert.deepEqual(await listed(page), ["Two players, Unfinished, I11 Shagetsu, 3 moves", "Two players, Unfinished, 2 moves"]);
  const before = await records(page);
  await page.getByLabel(KEEP).uncheck();
  await reads(page, ".notice", /^2 games will go/);
  assert.deepEqual([await items(page), await records(page)], [{ "gomoku keep": "no" }, []]);
  await button(page, "Undo that").click();
  assert.deepEqual(await records(page), before);
});

test("one control erases everything, and can be undone", async (t) => {
  const page = await keeping(t, "h8i9");
  await setting(page, "Sound");
  await menu(page, "Settings");
  const before = await records(page);
  await button(page, "Erase everything").click();
  await said(page, /are erased/);
  assert.deepEqual([await items(page), await records(page), await stones(page)], [{}, [], []]);
  await button(page, "Undo erasing").click();
  assert.deepEqual([await records(page), await page.getByLabel("Sound").isChecked()], [before, true]);
});

test("a kept game that a link displaced can be restored, even after a reload", async (t) => {
  const tab = await secondTab(await keeping(t, "h8i9"), "#a1");
  await reload(tab);
  await shows(tab, "a1");
  await button(tab, "Restore previous game").click();
  await shows(tab, "h8i9");
});

test("a damaged record costs only itself, and is exported as it is", async (t) => {
  const page = await keeping(t, "h8i9");
  await inDatabase(page, (games) => games.put({ not: "a game" }, "0000000000000001"));
  await reload(page);
  await menu(page, "My games");
  assert.deepEqual(await listed(page), ["Two players, Unfinished, 2 moves", "Damaged game"]);
  assert.equal(await downloaded(page, row(page, "Damaged", "Export as it is")), '{"not":"a game"}');
  await row(page, "Damaged", "Delete").click();
  assert.equal((await records(page)).length, 1);
});

test("when the storage fills up, a sign with a way to export lasts until a write succeeds", async (t) => {
  const page = await keeping(t, "h8", phone(390, 664));
  await records(page);
  await page.evaluate("window.put = IDBObjectStore.prototype.put, IDBObjectStore.prototype.put = function () { this.transaction.abort() }, 0");
  await play(page, "i9");
  await said(page, /not saved/);
  await play(page, "g7");
  await said(page, "Black G7.");
  for (const part of [".unsaved", ".buttons"]) assert.ok(await isInView(page.locator(part)), part);
  await assertAccessible(page);
  assert.match(await downloaded(page, button(page, "Save a backup")), /h8i9g7/);
  await page.evaluate("IDBObjectStore.prototype.put = put, 0");
  await play(page, "f6");
  await page.locator(".unsaved").waitFor({ state: "detached" });
  assert.match(String(await records(page)), /^[^,]*,h8i9g7f6$/);
});

for (const name of ["localStorage", "indexedDB"]) {
  test(`with ${name} blocked there is the sign and a working game`, async (t) => {
    const block = (page) => page.addInitScript((name) => Object.defineProperty(window, name, { get: () => { throw new DOMException("", "SecurityError"); } }), name);
    const page = await open(t, { prepare: block });
    await setting(page, KEEP);
    await play(page, "h8");
    await reply(page);
    await reads(page, ".unsaved", /^Not saved/);
  });
}

test("the games are written again after the browser has closed the database", async (t) => {
  const page = await keeping(t, "h8");
  await records(page);
  await page.evaluate(() => new Promise((resolve) => (indexedDB.deleteDatabase("gomoku").onsuccess = () => resolve())));
  await play(page, "i9");
  await until("the record", async () => /h8i9/.test(await records(page)));
});

test("a tab that was open when the switch went on keeps its game, and each lists the other's", async (t) => {
  const first = await open(t);
  const second = await secondTab(first);
  await setting(first, KEEP);
  await menu(second, "Settings");
  await second.getByRole("checkbox", { name: KEEP, checked: true }).waitFor();
  await closeSheet(second);
  await menu(first, "My games");
  await twoPlayers(second);
  await play(second, "h8i9");
  await reload(second);
  await shows(second, "h8i9");
  await row(first, "Two players, Unfinished, 2 moves").waitFor();
});

test("two tabs that move in one game at one instant, and close, leave both versions", async (t) => {
  const first = await keeping(t, "h8i9");
  const second = await secondTab(first);
  await Promise.all([play(first, "a1"), play(second, "o15")].map((move, place) => move.then(() => settled([first, second][place]))));
  const [third, url] = [await first.context().newPage(), first.url()];
  await Promise.all([first.close(), second.close()]);
  await third.goto(url);
  await untilLive(third);
  assert.deepEqual((await records(third)).map((text) => text.split(",")[1]).sort(), ["h8i9a1", "h8i9o15"]);
});

test("a setting changed in one tab reaches the other", async (t) => {
  const first = await open(t);
  const second = await secondTab(first);
  for (const tab of [first, second]) await menu(tab, "Settings");
  await first.getByLabel("Confirm moves").check();
  await second.getByRole("checkbox", { name: "Confirm moves", checked: true }).waitFor();
  await second.getByLabel("Move numbers").check();
  await first.getByRole("checkbox", { name: "Move numbers", checked: true }).waitFor();
});
