// A player of a released site meets today's. scripts/compat builds that site and names it in RELEASE and RELEASED_SITE.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { host } from "../../scripts/lib/host.js";
import { until } from "../browser/support/desktop.js";
import { colourOf } from "../browser/support/gomoku.js";
import { button, chosenLevel, emptyCells, open, openPuzzles, reads, stones, untilLive } from "../browser/support/page.js";
import { closeSheet, menu } from "../browser/support/sheets.js";

const LINKED = ["A1", "B2", "C3"];

const hashOf = (folder) => readFileSync(join(folder, "index.html"), "utf8").match(/data-release="(\w+)"/)[1];
const running = (page) => page.locator("[data-release]").getAttribute("data-release");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const reload = (page) => page.reload().then(() => untilLive(page));

/** Gives a released site another hash, in every place that it has one. */
function rename(folder, hash) {
  const old = hashOf(folder);
  renameSync(join(folder, old), join(folder, hash));
  for (const name of readdirSync(folder).filter((name) => /\.(html|js)$/.test(name))) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(old, hash));
  }
}

/**
 * Fills the cache and the save, and returns the moves of the previous game. It drives the released
 * page, so it must not use the helpers that follow today's.
 */
async function playOnTheRelease(page) {
  const press = (name) => page.getByRole("button", { name, exact: true }).click();
  const place = (point) => page.locator(`[data-point=${point}]`).click();
  const lastMove = (colour) => page.locator(`[aria-label*="${colour}, last move"]`).getAttribute("data-point");
  const says = (selector, hasText) => page.locator(selector, { hasText }).textContent();

  await page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");
  await page.locator("summary", { hasText: "Settings" }).click();
  await page.getByLabel("Remember my game").check();
  await page.getByLabel("Move numbers").check();
  await page.getByLabel("Level").selectOption(process.env.RELEASE === "b11217d" ? "3" : { label: "Club" });

  if (process.env.RELEASE !== "b11217d") await press("Learn");
  await press("Puzzles");
  await says("#puzzle", "Puzzle 1 of");
  await place("H11");
  await says("#announcer", "answers");
  await place((await lastMove("white")) === "F11" ? "K11" : "F11");
  await says("#status", "Solved");
  await press("Back to the game");

  await place("H8");
  const previous = ["H8", await lastMove("white")];
  await page.evaluate((moves) => (location.hash = moves), LINKED.join(""));
  await page.waitForFunction(() => localStorage.gomoku.includes("a1b2c3"));
  return previous;
}

/** Only each stone's point and colour count, whatever else its cell says. */
async function assertShows(page, moves) {
  const shown = (await stones(page)).map((label) => label.split(", ", 2).join(" "));
  assert.deepEqual(shown.sort(), moves.map((point, index) => `${point} ${colourOf(index)}`).sort());
}

/** With the test's last steps, all that is asked of today's page. */
async function assertKept(page) {
  await assertShows(page, LINKED);
  await menu(page, "Settings");
  assert.ok(await page.getByLabel("Move numbers").isChecked());
  assert.ok(await page.getByLabel("Remember my game").isChecked());
  await closeSheet(page);
}

test("today's build replaces a release, keeps all that its player had, and works offline", { timeout: 300_000 }, async (t) => {
  const live = mkdtempSync(join(tmpdir(), "gomoku-"));
  cpSync(process.env.RELEASED_SITE, live, { recursive: true });
  const today = hashOf("dist");
  if (hashOf(live) === today) {
    t.diagnostic("Today's build is the release's own, so the release gets another hash: else nothing would be upgraded.");
    rename(live, "0".repeat(today.length));
  }
  const released = hashOf(live);
  const site = await host(live, { path: "/play/" });
  t.after(() => {
    site.close();
    rmSync(live, { recursive: true });
  });

  const page = await open(t, { url: site.url, serviceWorkers: "allow", live: false });
  const previous = await playOnTheRelease(page);
  const [oldCache] = await cacheNames(page);
  assert.ok(oldCache.includes(released));

  rmSync(live, { recursive: true });
  cpSync("dist", live, { recursive: true });
  // The browser looks for an update on every visit, but at a moment of its own choosing.
  const state = await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  });
  assert.equal(state, "activated");

  await reload(page);
  assert.equal(await running(page), today);
  await assertKept(page);
  await until("the old cache to go", async () => !(await cacheNames(page)).includes(oldCache));

  site.close();
  await reload(page);
  assert.equal(await running(page), today);
  await assertKept(page);

  await button(page, "Restore previous game").click();
  await assertShows(page, previous);
  await emptyCells(page).first().click();
  await until("the computer's move", async () => (await stones(page)).length === previous.length + 2);
  assert.ok(page.workers().some((worker) => worker.url().includes(today)));
  assert.equal(await chosenLevel(page), "Club");

  await openPuzzles(page);
  await reads(page, "#kind", /All kinds but Renju \(1 of/);
});
