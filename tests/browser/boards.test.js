// Other sizes of board, Caro, X and O, and a head start.
import assert from "node:assert/strict";
import { test } from "node:test";
import { KEEP, listed, reload } from "./support/library.js";
import { assertAccessible, assertNoSidewaysScroll, button, cell, focused, isInView, open, phone, play, reads, reply, said, site, status, stones, twoPlayers } from "./support/page.js";
import { WINDOWS } from "./support/screens.js";
import { chooseTerms, menu, setting, startGame } from "./support/sheets.js";
import { TRANSLATIONS, words } from "./support/words.js";

const cells = (page) => page.locator("[role=gridcell]").count();
const width = async (page) => (await cell(page, "A1").boundingBox()).width;
const scrolls = (page) => page.locator(".scroller").evaluate((it) => it.scrollWidth > it.clientWidth);

async function choose(page, name) {
  await chooseTerms(page, [name]);
  await assertAccessible(page);
  await button(page, /^Start /).click();
}

test("a game on 20x20 is played by keyboard, hinted, kept and analysed", async (t) => {
  const page = await open(t);
  await setting(page, KEEP);
  await choose(page, "20");
  assert.equal(await cells(page), 400);
  await cell(page, "K11").focus();
  await page.keyboard.press("Control+End");
  assert.equal(await focused(page), "T1");
  await page.keyboard.press("Enter");
  await reply(page);
  await button(page, "Hint").click();
  await said(page, /looks best/);
  await reload(page);
  assert.deepEqual([await cells(page), (await stones(page)).length], [400, 2]);
  await button(page, "Analyse").click();
  await page.locator(".candidate").first().waitFor();
  await assertAccessible(page);
  await menu(page, "My games");
  assert.deepEqual(await listed(page), ["Casual, Unfinished, 20×20, 2 moves"]);
});

test("in every window each size shows with its buttons, and a small board does not scroll", async (t) => {
  for (const [window] of WINDOWS) {
    const page = await open(t, window);
    const usual = await width(page);
    for (const lines of [9, 13, 19, 20]) {
      await page.evaluate((lines) => (location.hash = `${lines}:e5f6`), lines);
      await page.locator(`[data-lines="${lines}"]`).waitFor();
      for (const [tab, name] of [["Analyse", "Previous mistake"], ["Play", "Hint"]]) {
        await button(page, tab).click();
        const where = `${tab} on ${lines} at ${window.viewport.width}`;
        assert.ok((await isInView(button(page, name))) && (await isInView(page.locator(".board"))), where);
        assert.ok((lines > 15 && tab === "Play") || !(await scrolls(page)), where);
        await assertNoSidewaysScroll(page);
      }
      if (lines === 9) assert.ok((await width(page)) > usual);
    }
  }
});

test("a tap on a cell under 24 px is confirmed, and one on a larger cell is not", async (t) => {
  for (const [window, taps] of [[phone(390, 664), 2], [phone(390, 780), 1]]) {
    const page = await open(t, { ...window, hash: "#20:k11" });
    assert.equal((await width(page)) < 24, taps === 2);
    for (let tap = 0; tap < taps; tap++) {
      assert.equal((await stones(page)).length, 1);
      await cell(page, "L12").tap();
    }
    assert.equal((await stones(page)).length, 2);
  }
});

test("Caro explains a closed five, and the computer plays it with the worker", async (t) => {
  const page = await open(t);
  await startGame(page, "Expert", "Caro");
  await play(page, "h8");
  await reply(page);
  await twoPlayers(page);
  await play(page, "d8c8e8i8f8a1g8a3h8");
  await reads(page, "#sentence", /blocked at both ends/);
  await status(page, "White to play");
});

test("the Vietnamese page offers Caro with X and O in one tap, and no other does", async (t) => {
  const { folder, text } = words("vi");
  const page = await open(t, { ...phone(360, 640), url: site.url + folder, locale: "vi" });
  assert.ok(await isInView(button(page, text("caro-offer"))));
  await button(page, text("caro-offer")).tap();
  await reads(page, "#terms small", "Caro");
  await cell(page, "H8").tap();
  await page.getByLabel(/^H8, X/).waitFor();
  await assertAccessible(page);
  assert.equal(await (await open(t)).locator(".PlayStatus button").count(), 0);
});

for (const tag of ["en", ...TRANSLATIONS]) {
  test(`in ${tag} paper has X and O in place of stones, to see and to hear`, async (t) => {
    const language = words(tag);
    const page = await open(t, { url: site.url + language.folder, hash: "#h8i9" });
    const names = () => Promise.all(["H8", "I9"].map((point) => cell(page, point).getAttribute("aria-label")));
    const inks = () => page.locator(".art .lines.ink").evaluate((it) => getComputedStyle(it).display);
    const before = await names();
    assert.equal(await inks(), "none");
    await menu(page, language.is("settings"), language);
    await page.getByLabel(language.text("x-and-o")).check();
    await reload(page);
    const [x, o] = await names();
    assert.equal(await inks(), "inline");
    assert.ok(/X|крестик/.test(x) && /O|нолик/.test(o) && !/X|крестик/.test(before[0]), `${x}; ${o}`);
  });
}

test("a head start sets out the player's stones, and New game keeps it", async (t) => {
  const page = await open(t);
  await choose(page, "2");
  await play(page, "h8");
  await reply(page);
  await button(page, "New game").click();
  assert.deepEqual(await stones(page), ["F9, black", "J10, black"]);
});
