import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { LONG_GAME } from "./support/gomoku.js";
import { button, cell, focused, front, open, openLesson, reads, reply, said, settled, stones } from "./support/page.js";
import { closeSheet, menu, startGame, untilClosed } from "./support/sheets.js";

const tabStops = (page) => page.locator('[role=grid] [tabindex="0"]').evaluateAll((cells) => cells.map((cell) => cell.dataset.point));

test("the grid has 15 rows, 225 cells and one tab stop that follows the focus", async (t) => {
  const page = await open(t);
  const grid = page.getByRole("grid");
  assert.deepEqual([await grid.getByRole("row").count(), await grid.getByRole("gridcell").count()], [15, 225]);
  const before = ["Play", "Learn", "Analyse", "My games", "Menu"].map((name) => button(page, name));
  before.push(page.getByRole("radio", { name: "Play computer" }), page.locator("#terms"), ...["Lesson: Making five", "Today's puzzle", "How to play"].map((name) => button(page, name)));
  for (const stop of [...before, cell(page, "H8")]) {
    await page.keyboard.press("Tab");
    assert.ok(await stop.evaluate((stop) => stop === document.activeElement), String(stop));
  }
  await said(page, "H8, empty");
  for (const [key, point] of [
    ["ArrowRight", "I8"], ["ArrowDown", "I7"], ["ArrowLeft", "H7"], ["ArrowUp", "H8"],
    ["Home", "A8"], ["ArrowLeft", "A8"], ["End", "O8"], ["ArrowRight", "O8"],
    ["Control+Home", "A15"], ["ArrowUp", "A15"], ["Control+End", "O1"], ["ArrowDown", "O1"],
    ["PageUp", "O15"], ["Meta+ArrowLeft", "A15"], ["PageDown", "A1"], ["Meta+ArrowUp", "A15"], ["Meta+ArrowRight", "O15"], ["Meta+ArrowDown", "O1"],
  ]) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), point, key);
    assert.deepEqual([await tabStops(page), await page.evaluate(() => scrollY)], [[point], 0]);
  }
  await page.keyboard.press("Tab");
  assert.equal(await focused(page), "Undo");
  await page.keyboard.press("Shift+Tab");
  assert.equal(await focused(page), "O1");
});

test("A1 is at the bottom left: its cell, its stone and its number", async (t) => {
  const page = await open(t, { hash: "#a1" });
  const middle = async (locator) => {
    const { x, y, width, height } = await locator.boundingBox();
    return { x: x + width / 2, y: y + height / 2, width };
  };
  const [a1, o15, stone, number] = await Promise.all([cell(page, "A1"), cell(page, "O15"), page.locator(".stones use"), page.locator(".numbers span", { hasText: /^1$/ })].map(middle));
  assert.ok(a1.x < o15.x && a1.y > o15.y);
  for (const offset of [stone.x - a1.x, stone.y - a1.y, number.y - a1.y]) assert.ok(Math.abs(offset) < a1.width / 4, `${offset} px`);
});

for (const key of ["Enter", "Space"]) {
  test(`${key} plays, and both moves and the undo are announced`, async (t) => {
    const page = await open(t, { prepare: (page) => page.clock.install() });
    await page.clock.pauseAt(Date.now() + 60_000);
    await cell(page, "H8").press(key);
    await settled(page);
    await page.clock.runFor(100);
    await said(page, "Black H8.");
    await page.clock.resume();
    const answer = await reply(page);
    await said(page, `White ${answer}.`);
    assert.equal(await focused(page), "H8");
    assert.equal(await page.evaluate(() => scrollY), 0);

    await button(page, "Undo").press(key);
    await said(page, `Took back H8 and ${answer}. Black to play.`);
    assert.equal(await focused(page), "Undo");
    assert.deepEqual(await stones(page), []);
  });
}

test("the same message twice changes the live region twice", async (t) => {
  const page = await open(t);
  const region = page.locator("#announcer");
  for (let time = 0; time < 2; time++) {
    const before = await region.textContent();
    await button(page, "Undo").press("Enter");
    await until("the region to change", async () => (await region.textContent()) !== before);
    await said(page, "Nothing to undo.");
  }
});

test("a new screen is announced only once its heading has the focus", async (t) => {
  const page = await open(t);
  await page.evaluate(() => document.addEventListener("focusin", ({ target }) => target.id === "heading" && (window.saidThen = document.querySelector("#announcer").textContent)));
  await button(page, "Analyse").press("Enter");
  await said(page, /\w/);
  assert.equal(await page.evaluate(() => window.saidThen), "");
});

test("a click without coordinates, as a screen reader sends, plays its cell", async (t) => {
  const page = await open(t);
  await cell(page, "C12").evaluate((cell) => cell.click());
  assert.match(await cell(page, "C12").getAttribute("aria-label"), /^C12, black/);
});

test("letter keys read the position, and only from the board", async (t) => {
  const page = await open(t, { hash: "#e8a1f8c1g8" });
  await cell(page, "H8").focus();
  for (const [key, expected] of [
    ["l", "Black G8."],
    ["Shift+B", "Black has 3 stones: E8, F8 and G8."],
    ["r", /^Through H8\. Row 8: three black, E8 to G8, open at both ends\. Column H: empty/],
    ["t", /^Black has an open three, E8 to G8/],
    ["?", /^Repeat the last move: L/],
  ]) {
    await page.keyboard.press(key);
    await said(page, expected);
  }
  assert.ok(await page.getByRole("list", { name: "Keys and words" }).isVisible());
  await page.keyboard.press("Escape");
  await untilClosed(page);
  assert.equal(await focused(page), "H8");
  for (const [key, point] of [["j", "G8"], ["b", "E8"], ["w", "A1"]]) {
    await page.keyboard.press(key);
    assert.equal(await focused(page), point);
  }
  await page.keyboard.press("ArrowDown");
  await said(page, "Bottom edge.");
  await button(page, "New game").press("u");
  assert.equal((await stones(page)).length, 5);
});

test("the letter keys work on Russian and Arabic layouts, and leave other Latin ones alone", async (t) => {
  const page = await open(t, { hash: "#h8i9g7" });
  const press = (key, code, shiftKey = false) => cell(page, "H8").dispatchEvent("keydown", { key, code, shiftKey });
  for (const [key, code, shift, expected] of [
    ["д", "KeyL", false, "Black G7."],
    ["г", "KeyU", false, /^Took back G7/],
    ["م", "KeyL", false, "White I9."],
    ["Г", "KeyU", true, /^Put back G7/],
    ["؟", "Slash", true, /^Repeat the last move/],
    ["l", "KeyP", false, "Black G7."],
  ]) {
    await press(key, code, shift);
    await said(page, expected);
    await closeSheet(page);
  }
});

test("entering the board as the computer moves names the cell as it then is", async (t) => {
  const page = await open(t, { prepare: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await startGame(page, "White");
  await button(page, "Undo").focus();
  await settled(page);
  await page.clock.runFor(400);
  await page.keyboard.press("Shift+Tab");
  await page.clock.runFor(100);
  await until("the opening move", async () => (await stones(page)).length === 1);
  await page.clock.runFor(100);
  await said(page, "Black H8.");
  await page.clock.resume();
  await said(page, "H8, black, last move");
});

for (const [place, id, region] of [["page", "#entry", "#announcer"], ["sheet", "#typed", "dialog [aria-live]"]]) {
  test(`the ${place}'s field takes moves and words, and keeps a wrong entry`, async (t) => {
    const page = await open(t);
    if (place === "sheet") await menu(page, "Type a move");
    const field = front(page).getByLabel("Move or command");
    const enter = async (text) => {
      await field.fill(text);
      await field.press("Enter");
    };
    await enter("ｈ８");
    await reads(page, `${id}-last-move`, `Last move: ${await reply(page)}`);
    await enter("next black");
    await reads(page, `${id}-answer`, "H8, black");
    assert.ok(await field.evaluate((field) => field === document.activeElement && field.value === ""));
    await enter("z3");
    await reads(page, region, "That is off the board: columns run from A to O.");
    assert.equal(await field.inputValue(), "z3");
  });
}

test("another position is one change to a screen reader, and the board keeps the focus", async (t) => {
  const page = await open(t, { hash: `#${LONG_GAME}` });
  await page.evaluate(() => {
    window.changes = 0;
    new MutationObserver((all) => (window.changes += all.length)).observe(document.body, { subtree: true, characterData: true });
  });
  const changes = () => settled(page).then(() => page.evaluate(() => window.changes));
  await page.evaluate((moves) => (location.hash = moves), `o15o12${LONG_GAME}`);
  await said(page, /62 moves/);
  await openLesson(page);
  await said(page, /Making five, 1 of/);
  assert.ok((await changes()) < 40, `${await changes()} texts changed`);

  await button(page, "Analyse").click();
  await cell(page, "H9").press("s");
  await said(page, /Setting up/);
  await cell(page, "H9").press("c");
  await said(page, "The empty board.");
  assert.equal(await focused(page), "H9");
});
