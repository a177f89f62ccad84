// What 5,000 kept games cost the page in Chromium, beside none. Needs an idle machine.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { OFFLINE_FLAGS } from "./chromium.js";
import { host } from "./host.js";
import { median, report } from "./report.js";

const GAMES = 5000;
const ROUNDS = 15;
const SCROLL_FRAMES = 600;
const FRAME_MS = 1000 / 60;

/**
 * Forty moves, on points that can make no five.
 * @param {number} number
 */
function game(number) {
  const lines = [..."abcefgijkmno"];
  const point = (/** @type {number} */ at) => lines[at % 12] + lines[Math.floor(at / 12)];
  const moves = Array.from({ length: 40 }, (_, move) => `;${"BW"[move % 2]}[${point((number + move * 37) % 144)}]`);
  return `(;SZ[15]PB[Black ${number}]PW[White ${number}]${moves.join("")})`;
}

const site = await host("dist");
const folder = mkdtempSync(join(tmpdir(), "gomoku-"));

/**
 * A page in a profile on the disk, which keeps so many games.
 * @param {number} count
 */
async function profile(count) {
  const options = { executablePath: process.env.CHROMIUM, args: OFFLINE_FLAGS, viewport: { width: 390, height: 664 } };
  const page = await (await chromium.launchPersistentContext(join(folder, `${count}`), options)).newPage();
  await page.addInitScript(`new MutationObserver(() => document.querySelector('[aria-busy="false"]') && (window.liveAt ??= performance.now()))
    .observe(document, { subtree: true, childList: true, attributeFilter: ["aria-busy"] })`);
  await page.goto(site.url);
  await page.locator('[aria-busy="false"]').first().waitFor();
  await page.getByLabel("Two players").check();
  await openList(page);
  await page.getByLabel("Keep my games").check();
  if (count > 0) {
    const buffer = Buffer.from(Array.from({ length: count }, (_, number) => game(number)).join("\n"));
    await page.locator("[type=file]").setInputFiles({ name: "Cup.sgf", mimeType: "", buffer });
    await page.locator("#games-found", { hasText: `${count}` }).waitFor();
  }
  await page.keyboard.press("Escape");
  await page.waitForTimeout(3000);
  return page;
}

/** @param {import("playwright-core").Page} page */
async function openList(page) {
  for (const name of ["Menu", "My games"]) await page.getByRole("button", { name }).last().click();
}

// From the click until the move is drawn and its transaction has been handed to the browser.
const move = `new Promise((resolve) => {
  const [start, commit] = [performance.now(), IDBTransaction.prototype.commit];
  IDBTransaction.prototype.commit = function () {
    (IDBTransaction.prototype.commit = commit).call(this);
    document.body.getBoundingClientRect();
    resolve(performance.now() - start);
  };
  document.querySelector("[data-point]:not([data-taken])").click();
})`;

const scroll = `new Promise((resolve) => {
  const times = [];
  requestAnimationFrame(function step(time) {
    document.querySelector("dialog").scrollBy(0, 40);
    if (times.push(time) < ${SCROLL_FRAMES}) requestAnimationFrame(step);
    else resolve(times.slice(1).map((time, place) => time - times[place]));
  });
})`;

const pages = [await profile(0), await profile(GAMES)];
const [loads, moves] = /** @type {number[][][]} */ ([[[], []], [[], []]]);
for (let round = 0; round < ROUNDS; round++) {
  for (const [place, page] of pages.entries()) {
    await page.reload();
    await page.waitForTimeout(2000);
    loads[place].push(Number(await page.evaluate("liveAt")));
    await page.getByRole("button", { name: "New game" }).click();
    for (let count = 0; count < 5; count++) {
      await page.waitForTimeout(100);
      moves[place].push(Number(await page.evaluate(move)));
    }
  }
}
for (const [name, [none, many]] of Object.entries({ "first load": loads, move: moves })) {
  console.log(`${name}: ${median(none).toFixed(1)} ms with none, ${median(many).toFixed(1)} ms with ${GAMES}`);
  report(`${name}, ${GAMES} games / none`, median(many) / median(none), "at most", 1.5);
}

await openList(pages[1]);
await pages[1].getByLabel("Collection").selectOption({ label: "Cup" });
const frames = /** @type {number[]} */ (await pages[1].evaluate(scroll));
console.log(`${await pages[1].locator("ul.games li").count()} rows scrolled, the longest frame ${Math.max(...frames).toFixed(0)} ms`);
report("late frames while scrolling, %", (100 * frames.filter((time) => time > 1.5 * FRAME_MS).length) / frames.length, "at most", 5);

const [download] = await Promise.all([pages[1].waitForEvent("download"), pages[1].getByRole("button", { name: "Export all games" }).click()]);
report("games in the file of Export all games", readFileSync(await download.path(), "utf8").split("PB[Black ").length - 1, "at least", GAMES);

for (const page of pages) await page.context().close();
site.close();
rmSync(folder, { recursive: true });
