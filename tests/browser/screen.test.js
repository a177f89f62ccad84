// One screen: every state in every window and language. SCREENSHOTS names a folder to save each in.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNoSidewaysScroll, button, cell, open, settled, site } from "./support/page.js";
import { WINDOWS, states } from "./support/screens.js";
import { TRANSLATIONS, words } from "./support/words.js";

/** Runs in the page: what is wrong with the screen as it shows from the top. */
function faults(isPlay) {
  const box = (selector) => document.querySelector(selector).getBoundingClientRect();
  const within = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const view = new DOMRect(0, 0, innerWidth, innerHeight);
  const sentence = document.querySelector(".sentence");
  const spills = (element) => element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 1;
  // Chinese and Japanese may break anywhere.
  const breaksAWord = ({ lastChild: text }) => [...(text?.data ?? "").matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hangul}]+/gu)].some((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return range.getClientRects().length > 1;
  });
  // A full-width character takes the room of two.
  const isLong = sentence.textContent.replace(/[\u3000-\uffef]/g, "..").length > 70;
  return Object.entries({
    "the board is cut off": !within(box(".board"), view),
    "the board is not whole": !isPlay && !within(box("[role=grid]"), box(".board")),
    "the cells are not on the drawing": ["width", "height", "top"].some((side) => Math.abs(box("[role=grid]")[side] - box(".art")[side]) > 1),
    "the sentence is cut off": !within(box(".status-area"), view) || !within(box(".sentence"), box(".status-area")) || spills(sentence),
    "the status is hidden": !(isPlay && isLong) && !within(box("#status"), box(".status-area")),
    "a button's words spill": [...document.querySelectorAll(".buttons button")].some((button) => button.textContent && spills(button)),
    "a button breaks a word": [...document.querySelectorAll(".game button")].some(breaksAWord),
    "more than one button is filled": document.querySelectorAll("button.main").length > 1,
  }).filter(([, isWrong]) => isWrong).map(([fault]) => fault);
}

async function looksRight(t, tag, window, leastCell) {
  const { width, height } = window.viewport;
  const language = words(tag);
  const page = await open(t, { ...window, url: site.url + language.folder, locale: tag, reducedMotion: "reduce" });
  assert.ok((await cell(page, "H8").boundingBox()).width >= leastCell - 0.01);
  const frames = {};
  const found = [];
  for (const [index, [state, buttons, reach]] of states(language).entries()) {
    await reach(page);
    await settled(page);
    const isPlay = (await page.locator(".away").count()) === 0;
    const wrong = await page.evaluate(faults, isPlay);
    if ((await page.evaluate(() => scrollY)) !== 0) wrong.push("the page is scrolled");
    for (const name of buttons) {
      const box = await button(page, name).first().boundingBox();
      if (box.y < 0 || box.y + box.height > height || box.x < 0 || box.x + box.width > width) wrong.push(`${name} is cut off`);
    }
    const frame = JSON.stringify([await page.locator(".board").boundingBox(), await page.locator(".buttons").boundingBox()]);
    if ((frames[isPlay] ??= frame) !== frame) wrong.push("the board or the buttons have moved");
    found.push(...wrong.map((fault) => `${state}: ${fault}`));
    await assertNoSidewaysScroll(page);
    for (const colorScheme of process.env.SCREENSHOTS ? ["dark", "light"] : []) {
      await page.emulateMedia({ colorScheme });
      await page.screenshot({ path: `${process.env.SCREENSHOTS}/${tag}-${width}-${colorScheme}-${String(index).padStart(2, "0")}.png` });
    }
  }
  assert.deepEqual(found, []);
}

describe("the board, the sentence and its buttons show together in every state", { concurrency: 2 }, () => {
  for (const tag of ["en", ...TRANSLATIONS]) {
    for (const [window, leastCell] of WINDOWS) test(`in ${tag} at ${window.viewport.width}x${window.viewport.height}`, (t) => looksRight(t, tag, window, leastCell));
  }
});

test("on a tablet the title, the board and the controls share their edges", async (t) => {
  const page = await open(t, WINDOWS[4][0]);
  const edges = async (selector) => page.locator(selector).boundingBox().then(({ x, width }) => [Math.round(x), Math.round(x + width)]);
  const [left, right] = await edges(".board");
  for (const part of [".status-area", ".buttons", ".panels"]) assert.deepEqual(await edges(part), [left, right], part);
  assert.deepEqual([(await edges("h1"))[0], (await edges(".head"))[1]], [left, right]);
});
