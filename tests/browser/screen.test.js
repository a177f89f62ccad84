// One screen: every state in every window and language. SCREENSHOTS names a folder to save each in.
import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { assertNoSidewaysScroll, button, cell, open, settled, site } from "./support/page.js";
import { WINDOWS, states } from "./support/screens.js";
import { TRANSLATIONS, words } from "./support/words.js";

/** Runs in the page: what is wrong with the screen as it shows from the top. With large text the page may scroll. */
function faults(mayScroll) {
  const find = (selector) => document.querySelector(selector);
  const box = (selector) => find(selector).getBoundingClientRect();
  const within = (inner, outer) => inner.top >= outer.top - 1 && inner.bottom <= outer.bottom + 1 && inner.left >= outer.left - 1 && inner.right <= outer.right + 1;
  const view = mayScroll ? new DOMRect(0, -scrollY, innerWidth, Infinity) : new DOMRect(0, 0, innerWidth, innerHeight);
  const spills = (element) => element.scrollHeight > element.clientHeight + 2 || element.scrollWidth > element.clientWidth + 1;
  // Chinese and Japanese may break anywhere.
  const breaksAWord = (text) => [...text.data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Hangul}]+/gu)].some((word) => {
    const range = new Range();
    range.setStart(text, word.index);
    range.setEnd(text, word.index + word[0].length);
    return new Set([...range.getClientRects()].map(({ top }) => top)).size > 1;
  });
  const textsOf = (element) => [...element.childNodes].flatMap((node) => (node.data ? node : textsOf(node)));
  const controls = [...(find("dialog[open]") ?? find(".game")).querySelectorAll("button, .segmented label")].filter((control) => control.textContent && control.offsetParent && !control.closest(".sentence"));
  const wrong = {
    "the top bar is cut off": ![...document.querySelectorAll("header button")].every((button) => within(button.getBoundingClientRect(), view)),
    "a sheet scrolls sideways": find("dialog").scrollWidth > find("dialog").clientWidth,
    "more than one button is filled": controls.filter((control) => control.matches("[data-look=main]")).length > 1,
  };
  for (const control of controls) {
    wrong[`the words of "${control.textContent}" spill`] = spills(control);
    wrong[`"${control.textContent}" breaks a word`] = textsOf(control).some(breaksAWord);
  }
  if (!find(".home")) {
    Object.assign(wrong, {
      "the board is cut off": !within(box(".board"), view),
      "the board is not whole": find(".away") && !within(box(find(".window[style]") ? ".window" : "[role=grid]"), box(".board")),
      "the cells are not on the drawing": ["width", "height", "top"].some((side) => Math.abs(box("[role=grid]")[side] - box(".art")[side]) > 1),
      "the sentence is cut off": !within(box(".status-area"), view) || !within(box(".sentence"), box(".status-area")) || spills(find(".sentence")),
      "the status is hidden": !within(box("#status"), box(".status-area")),
      "the modes or the opponent are cut off": !find(".away") && !within(box(".head"), view),
      "the graph is cut off": find(".graph") && !within(box(".graph"), view),
    });
  }
  return Object.keys(wrong).filter((fault) => wrong[fault]);
}

/** Runs in the page: the kind of screen, and where its board and buttons are. */
function frame() {
  const kind = [".home", ".graph", ".away", ".head"].find((selector) => document.querySelector(selector));
  const boxes = [".board", ".buttons"].map((selector) => document.querySelector(selector)?.getBoundingClientRect());
  return [kind, boxes.map((box) => box && [box.x, box.y, box.width, box.height].map(Math.round)).join(" ")];
}

/** Runs in the page: those of `buttons` that are not wholly in the window. A hidden one gives null. */
function cutOff([buttons, mayScroll]) {
  return buttons.map((button) => {
    const { left, right, top, bottom, width } = button.getBoundingClientRect();
    return width === 0 ? null : left < 0 || right > innerWidth + 0.5 || (!mayScroll && (top < 0 || bottom > innerHeight + 0.5));
  });
}

/** Each state is reached once, and then looked at in each of `windows`, which differ only in size. */
async function looksRight(t, tag, windows, isTextLarge = false) {
  const language = words(tag);
  const page = await open(t, { ...windows[0][0], url: site.url + language.folder, locale: tag, reducedMotion: "reduce" });
  if (isTextLarge) await page.evaluate(() => (document.documentElement.style.fontSize = "130%"));
  const frames = {};
  const found = [];
  for (const [index, [state, names, reach]] of states(language).entries()) {
    await reach(page);
    await settled(page);
    const find = () => Promise.all(names.map((name) => button(page, name).elementHandle()));
    let buttons = await find();
    for (const [{ viewport }, leastCell] of index % 2 ? windows.toReversed() : windows) {
      if (viewport.width !== page.viewportSize().width) await page.setViewportSize(viewport).then(() => settled(page));
      if (index === 0) assert.ok((await cell(page, "H8").boundingBox()).width >= leastCell - 0.01);
      const wrong = await page.evaluate(faults, isTextLarge);
      let cut = await page.evaluate(cutOff, [buttons, isTextLarge]);
      if (cut.includes(null)) cut = await page.evaluate(cutOff, [(buttons = await find()), isTextLarge]);
      wrong.push(...names.filter((_, place) => cut[place] !== false).map((name) => `${name} is cut off`));
      if (!isTextLarge) {
        if ((await page.evaluate(() => scrollY)) !== 0) wrong.push("the page is scrolled");
        const [kind, boxes] = await page.evaluate(frame);
        const first = (frames[kind + viewport.width] ??= boxes);
        if (first !== boxes) wrong.push(`the board or the buttons have moved from ${first} to ${boxes}`);
      }
      found.push(...wrong.map((fault) => `${state} at ${viewport.width}: ${fault}`));
      await assertNoSidewaysScroll(page);
      for (const colorScheme of process.env.SCREENSHOTS ? ["dark", "light"] : []) {
        await page.emulateMedia({ colorScheme });
        await page.screenshot({ path: `${process.env.SCREENSHOTS}/${tag}-${viewport.width}${isTextLarge ? "-large" : ""}-${colorScheme}-${String(index).padStart(2, "0")}.png` });
      }
    }
  }
  assert.deepEqual(found, []);
}

describe("the board, the sentence and its buttons show together in every state", { concurrency: 2 }, () => {
  // The way to each state is walked in every window once. A translation changes only what is then seen.
  for (const window of WINDOWS) test(`in en at ${window[0].viewport.width}x${window[0].viewport.height}`, (t) => looksRight(t, "en", [window]));
  for (const tag of TRANSLATIONS) {
    for (const hasTouch of [true, false]) {
      test(`in ${tag} on every ${hasTouch ? "touch screen" : "desktop"}`, (t) => looksRight(t, tag, WINDOWS.filter(([window]) => Boolean(window.hasTouch) === hasTouch)));
    }
  }
  for (const tag of ["en", "ru"]) test(`in ${tag} with text at 130%, nothing is clipped or hidden`, (t) => looksRight(t, tag, [[WINDOWS[0][0], 24]], true));
});

test("on a tablet the top bar, the board and the controls share their edges", async (t) => {
  const page = await open(t, WINDOWS[4][0]);
  const edges = async (selector) => page.locator(selector).boundingBox().then(({ x, width }) => [Math.round(x), Math.round(x + width)]);
  const [left, right] = await edges(".board");
  for (const part of [".top", ".head", ".status-area", ".buttons"]) assert.deepEqual(await edges(part), [left, right], part);
});
