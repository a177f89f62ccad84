import assert from "node:assert/strict";
import { cpSync, rmSync } from "node:fs";
import { test } from "node:test";
import { deployment, untilCached } from "./support/deployment.js";
import { until } from "./support/desktop.js";
import { points } from "./support/gomoku.js";
import { PUZZLES } from "./support/screens.js";
import { button, emptyCells, open, openLesson, openPuzzles, play, reads, reply, said, status, stones, untilLive } from "./support/page.js";
import { rebuild } from "./support/rebuild.js";
import { changeGame, startGame } from "./support/sheets.js";

const release = (page) => page.locator("#app").getAttribute("data-release");
const cacheNames = (page) => page.evaluate(() => caches.keys());

async function playsInTheWorker(page, choose = startGame) {
  await choose(page, "Club");
  await emptyCells(page).first().click();
  await reply(page);
  assert.equal(await page.locator(".notice").count(), 0);
}

for (const [build, other, script] of [["simd", "scalar", ""], ["scalar", "simd", "WebAssembly.validate = () => false"]]) {
  test(`after one visit everything works offline, with the ${build} worker alone`, async (t) => {
    const site = await deployment(t);
    const page = await open(t, { url: site.url, serviceWorkers: "allow", prepare: (page) => page.addInitScript(script) });
    await untilCached(page);
    assert.equal(page.workers().length, 0);
    site.close();
    await page.reload();
    await untilLive(page);
    await playsInTheWorker(page);
    await openLesson(page);
    await status(page, /^Making five, 1 of/);
    await openPuzzles(page);
    await reads(page, "#puzzle", /^Puzzle 1 of/);
    const [, position, solution] = PUZZLES.find(([, moves]) => moves.startsWith("renju:"));
    await page.getByLabel("Kind").selectOption({ index: await page.locator("#kind option", { hasText: /^Renju/ }).evaluate((option) => option.index) });
    await button(page, "Hint").click();
    await said(page, /Press Hint again/);
    assert.equal((await stones(page)).length, points(position).length);
    await play(page, points(solution)[0]);
    await said(page, /wins by/);
    assert.deepEqual(site.asked.filter((path) => path.includes(other) || path.includes("?")), []);
  });
}

async function reopen(page, url) {
  await page.goto(url);
  await untilLive(page);
}

test("a host that redirects the folder to index.html works on a second visit, and offline", async (t) => {
  const site = await deployment(t, (request, response, next) => (request.url === "/play/" ? response.redirect("index.html") : next()));
  const page = await open(t, { url: site.url, serviceWorkers: "allow" });
  await untilCached(page);
  await reopen(page, site.url);
  site.close();
  await reopen(page, site.url);
  await playsInTheWorker(page);
});

test("a cache that something else has deleted is filled again", async (t) => {
  const site = await deployment(t);
  const page = await open(t, { url: site.url, serviceWorkers: "allow" });
  await untilCached(page);
  const [name] = await cacheNames(page);
  const size = () => page.evaluate(async (name) => ((await caches.has(name)) ? (await (await caches.open(name)).keys()).length : 0), name);
  const whole = await size();
  await page.evaluate((name) => caches.delete(name), name);
  await reopen(page, site.url);
  await until("the cache", async () => (await size()) === whole);
  site.close();
  await reopen(page, site.url);
  await playsInTheWorker(page);
});

test("a host that serves the folder with no closing slash gets the page, its link and its worker", async (t) => {
  const site = await deployment(t, (request, _response, next) => next(void (request.url = request.url.replace(/^\/play$/, "/play/"))));
  const page = await open(t, { url: site.url.slice(0, -1), hash: "#h8i9", serviceWorkers: "allow", expected: /404/ });
  assert.equal(page.url(), `${site.url}#h8i9`);
  await button(page, "Play the computer from here").click();
  await changeGame(page, "Club");
  await play(page, "a1");
  await until("the reply", async () => (await stones(page)).length === 4);
  assert.equal(page.workers().length, 1);
  await untilCached(page);
});

test("the browser accepts the app's manifest", async (t) => {
  const page = await open(t, { serviceWorkers: "allow" });
  const tools = await page.context().newCDPSession(page);
  const { errors, data } = await tools.send("Page.getAppManifest");
  assert.deepEqual([errors, JSON.parse(data).display], [[], "standalone"]);
  const { installabilityErrors } = await tools.send("Page.getInstallabilityErrors");
  // Every test's browser context is a private one.
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
});

test("a new deployment replaces the old one whole, and never during a game", async (t) => {
  const site = await deployment(t);
  const next = rebuild(t, { "content/faq.md": (text) => `${text}\nThe second edition.\n` });
  const page = await open(t, { url: site.url, serviceWorkers: "allow" });
  await untilCached(page);
  await play(page, "h8");
  await reply(page);
  const old = await release(page);
  const update = () =>
    page.evaluate(async () => {
      const registration = await navigator.serviceWorker.ready;
      await registration.update();
      const worker = registration.installing ?? registration.waiting ?? registration.active;
      while (!["activated", "redundant"].includes(worker.state)) await new Promise((resolve) => (worker.onstatechange = resolve));
      return worker.state;
    });

  rmSync(site.live, { recursive: true });
  cpSync(next, site.live, { recursive: true, filter: (path) => !path.endsWith(".wasm") });
  assert.equal(await update(), "redundant", "a half-uploaded release is not taken");
  cpSync(next, site.live, { recursive: true });
  assert.equal(await update(), "activated");

  // The open game goes on, with a worker that only the old cache still has.
  await playsInTheWorker(page, changeGame);
  assert.equal((await stones(page)).length, 4);
  assert.ok(page.workers()[0].url().includes(old));

  const requests = [];
  page.on("request", (request) => requests.push(request.url()));
  await page.reload();
  await untilLive(page);
  await playsInTheWorker(page);
  const current = await release(page);
  assert.notEqual(current, old);
  assert.ok(await page.getByText("The second edition.").isVisible());
  assert.deepEqual(requests.filter((url) => url.includes(old)), []);
  // The old cache goes a moment after the start.
  for (let tries = 0; tries < 200 && (await cacheNames(page)).length > 1; tries++) await page.waitForTimeout(100);
  assert.deepEqual(await cacheNames(page), [`gomoku ${site.url} ${current}`]);
});
