// A player of a released site meets today's. scripts/compat builds that site and names it in RELEASE and RELEASED_SITE.
import assert from "node:assert/strict";
import { cpSync, mkdtempSync, readFileSync, readdirSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { host } from "../../scripts/lib/host.js";
import { BROWSERS, player } from "../browser/support/browsers.js";
import { until } from "../browser/support/desktop.js";
import { colourOf } from "../browser/support/gomoku.js";

const LINKED = ["A1", "B2", "C3"];

const hashOf = (folder) => readFileSync(join(folder, "index.html"), "utf8").match(/data-release="(\w+)"/)[1];

/** Gives a released site another hash, in every place that it has one. */
function rename(folder, hash) {
  const old = hashOf(folder);
  renameSync(join(folder, old), join(folder, hash));
  for (const name of readdirSync(folder).filter((name) => /\.(html|js)$/.test(name))) {
    writeFileSync(join(folder, name), readFileSync(join(folder, name), "utf8").replaceAll(old, hash));
  }
}

/** Fills the cache and the save, and returns the moves of the previous game. It knows only the released page's controls. */
async function playOnTheRelease(browser) {
  const { press, says, place, reply } = player(browser);
  await until("the cache", () => browser.evaluate('navigator.serviceWorker.controller?.state === "activated"'));
  for (const name of ["Settings", "Remember my game on this device", "Move numbers"]) await press(name);
  await browser.evaluate(`[...document.querySelectorAll("option")].filter((it) => /^(3\\W+)?Club$/.test(it.text)).slice(0, 1).forEach((it) => {
    it.selected = true;
    it.closest("select").dispatchEvent(new Event("change", { bubbles: true }));
  })`);

  if (process.env.RELEASE !== "b11217d") await press("Learn");
  await press("Puzzles");
  await says("#puzzle", /Puzzle 1 of/);
  await place("H11");
  await says("#announcer", /answers/);
  await place((await reply()) === "F11" ? "K11" : "F11");
  await says("#status", /Solved/);
  await press("Back to the game");

  await place("H8");
  const previous = ["H8", await reply()];
  await browser.evaluate(`location.hash = "${LINKED.join("")}"`);
  await until("the save", () => browser.evaluate('localStorage.gomoku.includes("a1b2c3")'));
  return previous;
}

/** Only each stone's point and colour count, whatever else its cell says. */
async function stones(browser) {
  const labels = await browser.evaluate('[...document.querySelectorAll("[data-taken]")].map((cell) => cell.ariaLabel)');
  return labels.map((label) => label.split(", ", 2).join(" ")).sort();
}

const untilShown = (browser, moves) =>
  until(moves, async () => String(await stones(browser)) === String(moves.map((point, index) => `${point} ${colourOf(index)}`).sort()));

/** With the test's last steps, all that is asked of today's page. */
async function assertKept(browser, url) {
  const { attribute, says, fromMenu, visit } = player(browser);
  await visit(url);
  assert.equal(await attribute("[data-release]", "data-release"), hashOf("dist"));
  await untilShown(browser, LINKED);
  await fromMenu("Settings", async () => {
    await says("dialog", /Erase everything/);
    const ticked = await browser.evaluate('[...document.querySelectorAll("dialog :checked")].map((it) => it.closest("label").textContent)');
    assert.deepEqual(ticked, ["Move numbers", "Keep my games"]);
  });
  await fromMenu("My games", () => says("ul.games", /3 moves.*Club.*2 moves/));
  await until("the old save to go", () => browser.evaluate('!("gomoku" in localStorage)'));
}

async function upgrade(t, browser) {
  const { says, press, text, place } = player(browser);
  const cacheNames = () => browser.evaluate("caches.keys()");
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

  await player(browser).visit(site.url);
  const previous = await playOnTheRelease(browser);
  const [oldCache] = await cacheNames();
  assert.ok(oldCache.includes(released));

  rmSync(live, { recursive: true });
  cpSync("dist", live, { recursive: true });
  // The browser looks for an update on every visit, but at a moment of its own choosing.
  const update = async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
    const worker = registration.installing ?? registration.waiting ?? registration.active;
    while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
    return worker.state;
  };
  assert.equal(await browser.evaluate(`(${update})()`), "activated");

  await assertKept(browser, site.url);
  await until("the old cache to go", async () => !(await cacheNames()).includes(oldCache));
  site.close();
  await assertKept(browser, site.url);

  await press("Restore previous game");
  await untilShown(browser, previous);
  await place("A1");
  await until("the computer's move", async () => (await stones(browser)).length === previous.length + 2);
  assert.deepEqual([await text("#terms b"), await text(".notice")], ["Club", ""], "today's worker replied");

  await press("Learn");
  await press("Puzzles");
  await says("#kind", /Mixed \(1 of/);
}

for (const [name, options, launch] of BROWSERS) {
  test(`in ${name}, today's build replaces a release, keeps all that its player had, and works offline`, { ...options, timeout: 300_000 }, async (t) => upgrade(t, await launch(t)));
}
