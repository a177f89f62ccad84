import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { test } from "node:test";
import { host } from "../../scripts/lib/host.js";
import { button, chooseLevel, emptyCells, open, play, reads, reply, stones, untilLive } from "./support/page.js";

const release = (page) => page.locator("#app").getAttribute("data-release");
const cacheNames = (page) => page.evaluate(() => caches.keys());
const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function playsInTheWorker(page) {
  await chooseLevel(page, 3);
  await emptyCells(page).first().click();
  await reply(page);
  assert.equal(await page.locator(".notice").count(), 0);
}

/** A copy of the site that a test may change, and the paths that were asked of it. */
async function deployment(t) {
  const scratch = mkdtempSync(join(tmpdir(), "gomoku-"));
  const live = join(scratch, "live");
  cpSync("dist", live, { recursive: true });
  const asked = [];
  const before = (request, _response, next) => {
    asked.push(request.url);
    next();
  };
  const server = await host(live, { path: "/play/", before });
  t.after(() => {
    server.close();
    rmSync(scratch, { recursive: true });
  });
  return { ...server, scratch, live, asked };
}

/** Builds the site again with one more line of text. */
function secondBuild(scratch) {
  const target = resolve(process.env.CARGO_TARGET_DIR ?? "target");
  for (const source of ["index.html", "assets", "content", "styles"]) cpSync(source, join(scratch, source), { recursive: true });
  cpSync(join(target, "site"), join(scratch, "wasm"), { recursive: true });
  appendFileSync(join(scratch, "content/faq.md"), "\nThe second edition.\n");
  execFileSync(join(target, "debug/prerender"), ["wasm", "next"], { cwd: scratch });
  return join(scratch, "next");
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
    await button(page, "Puzzles").click();
    await reads(page, "#puzzle", /^Puzzle 1 of/);
    assert.deepEqual(site.asked.filter((path) => path.includes(other) || path.includes("?")), []);
  });
}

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
  const next = secondBuild(site.scratch);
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
  await playsInTheWorker(page);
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
