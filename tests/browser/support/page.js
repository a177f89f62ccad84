// Opens the built site under a sub-path in Chromium. Any console error fails the test.
import assert from "node:assert/strict";
import { after } from "node:test";
import { setTimeout as sleep } from "node:timers/promises";
import axe from "axe-core";
import { launchChromium } from "../../../scripts/lib/chromium.js";
import { host } from "../../../scripts/lib/host.js";
import { labelsOf, points, seeded } from "./gomoku.js";

export const site = await host("dist", { path: "/games/gomoku/" });
export const browser = await launchChromium({ executablePath: process.env.HEADLESS_SHELL ?? process.env.CHROMIUM });
after(async () => {
  await browser.close();
  site.close();
});

export const DESKTOP = { viewport: { width: 1366, height: 768 } };
export const phone = (width = 390, height = 844) => ({ viewport: { width, height }, hasTouch: true, isMobile: true });

/** A tap, and the pause without which the next would count as its double if it fell on the same spot. */
export const tap = (control) => control.tap().then(() => sleep(400));

/** `prepare` runs before the page loads; `expected` matches console errors that the test provokes. */
export async function open(t, { url = site.url, hash = "", live = true, prepare, expected = /$^/, seed = 1, ...options } = {}) {
  const context = await browser.newContext({ ...DESKTOP, serviceWorkers: "block", ...options });
  context.setDefaultTimeout(20_000);
  const errors = [];
  context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  context.on("weberror", (error) => errors.push(String(error.error())));
  t.after(async () => {
    await context.close();
    assert.deepEqual(errors.filter((error) => !expected.test(error)), []);
  });
  await context.addInitScript(`Math.random = (${seeded})(${seed}); window.realTimeout = setTimeout.bind(window)`);
  const page = await context.newPage();
  await prepare?.(page);
  await page.goto(url + hash);
  if (live) await untilLive(page);
  return page;
}

/** After a slow render Yew runs its effects on a timer. This waits them out, even with the clock paused. */
export const settled = (page) =>
  page.evaluate(async () => {
    for (let turn = 0; turn < 3; turn++) await new Promise((resolve) => window.realTimeout(resolve));
  });
export const untilLive = (page) => page.locator('[role=grid][aria-busy="false"]').waitFor().then(() => settled(page));
export const cell = (page, point) => page.locator(`[data-point=${point}]`);
export const emptyCells = (page) => page.locator("[data-point]:not([data-taken])");
/** The open sheet, or else the page: nothing under a sheet can be used. */
export const front = (page) => page.locator("dialog[open], body:not(:has(dialog[open]))");
export const button = (page, name) => front(page).getByRole("button", { name, exact: true }).first();
export const labels = (page) => settled(page).then(() => page.locator("[role=gridcell]").evaluateAll((cells) => cells.map((cell) => cell.ariaLabel)));
export const stones = async (page) => (await labels(page)).filter((label) => !label.includes("empty"));
export const focused = (page) => settled(page).then(() => page.evaluate(() => document.activeElement.dataset.point ?? document.activeElement.textContent));
export const twoPlayers = (page) => page.getByRole("radio", { name: "Two players" }).check();
export const chosenLevel = (page) => page.locator("#terms b").textContent();

export async function openPuzzles(page, use = (control) => control.click()) {
  await use(button(page, "Learn"));
  await use(button(page, "Puzzles"));
}

export async function openLesson(page, use = (control) => control.click()) {
  await use(button(page, "Learn"));
  await use(button(page, /^(Start lesson|Continue)$/));
}

/** Waits until an element's text is `expected` (a string or a pattern), and returns the text. */
export async function reads(page, selector, expected) {
  const read = async () => (await page.locator(selector).textContent()).trim();
  const matches = (text) => (typeof expected === "string" ? text === expected : expected.test(text));
  const deadline = Date.now() + 20_000;
  let text;
  while (!matches((text = await read()))) {
    assert.ok(Date.now() < deadline, `${selector} reads "${text}", not ${expected}`);
    await page.waitForTimeout(20);
  }
  return text;
}
export const status = (page, expected) => reads(page, "#status", expected);
export const said = (page, expected) => reads(page, "dialog[open] [aria-live], body:not(:has(dialog[open])) #announcer", expected);

export async function play(page, text) {
  for (const point of points(text)) await cell(page, point).click();
}

/** Waits for the computer's move and returns it. */
export async function reply(page, colour = "white") {
  return page.locator(`[aria-label*="${colour}, last move"]`).getAttribute("data-point");
}

/** The stones and the last move, whatever else is marked. */
export async function shows(page, moves) {
  assert.deepEqual((await labels(page)).map((label) => label.replace(/, (marked|in a marked line|a line goes on here|move \d+|(best move|\w+ best), .*)/g, "")), labelsOf(points(moves)));
}

export async function secondTab(page, hash = "") {
  await settled(page);
  const tab = await page.context().newPage();
  await tab.goto(site.url + hash);
  await untilLive(tab);
  return tab;
}

export async function isInView(locator) {
  await settled(locator.page());
  const { y, height } = await locator.boundingBox();
  return y >= -1 && y + height <= locator.page().viewportSize().height + 1;
}

export async function assertAccessible(page) {
  await page.evaluate(axe.source);
  // What is fading in has yet to reach its contrast.
  await page.waitForFunction(() => document.getAnimations().every((it) => it.playState !== "running" || it.effect.getTiming().iterations === Infinity));
  const { violations } = await page.evaluate(() => window.axe.run());
  assert.deepEqual(violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`), []);
}

export async function assertNoSidewaysScroll(page) {
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), page.viewportSize().width);
}
