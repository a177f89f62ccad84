// The weights of a rule other than freestyle are kept offline after one visit, and reach the worker when the rule is first used.
import { test } from "node:test";
import { deployment, untilCached } from "./support/deployment.js";
import { until } from "./support/desktop.js";
import { button, open, reads, shows, untilLive } from "./support/page.js";

const RENJU = "#renju:h8i9";
const weightsAsked = (site) => site.asked.flatMap((path) => /network-(\w+)\.bin$/.exec(path)?.[1] ?? []);

async function getsAHint(page) {
  await button(page, "Hint").click();
  await reads(page, "#sentence", /Press Hint again/);
}

async function reopen(page, url) {
  await page.goto("about:blank");
  await page.goto(url);
  await untilLive(page);
}

test("after one visit every rule works offline, in that page and in the next", async (t) => {
  const held = [];
  let isHeld = true;
  const site = await deployment(t, (request, _response, next) => (isHeld && request.url.includes("/sw-") ? held.push(next) : next()));
  const page = await open(t, { url: site.url, hash: "#h8i9", serviceWorkers: "allow" });
  // So the worker is older than the offline cache.
  await getsAHint(page);
  isHeld = false;
  for (const next of held) next();
  await untilCached(page);
  site.close();
  await page.goto(site.url + RENJU);
  await getsAHint(page);
  await reopen(page, `${site.url}#standard:h8i9`);
  await getsAHint(page);
});

for (const [fault, answer, wait] of [
  ["are missing", (response) => response.writeHead(404).end()],
  ["are another file", (response) => response.end("Please sign in to this network.")],
  ["never arrive", () => {}, (page) => page.clock.runFor(1000)],
]) {
  test(`if weights ${fault}, the page says so and keeps the game, and the next job tries again`, async (t) => {
    let isBroken = true;
    const site = await deployment(t, (request, response, next) => (isBroken && request.url.endsWith(".bin") ? answer(response) : next()));
    const page = await open(t, { url: site.url, hash: RENJU, expected: /404/, prepare: (page) => wait && page.clock.install() });
    await button(page, "Hint").click();
    await until("the request", () => weightsAsked(site).length > 0);
    await until("the notice", async () => {
      await wait?.(page);
      return page.locator(".notice").count();
    });
    await shows(page, "h8i9");
    isBroken = false;
    await getsAHint(page);
  });
}

test("a job that is asked for during a slow download has its own time to wait", async (t) => {
  const held = [];
  const site = await deployment(t, (request, _response, next) => (request.url.endsWith(".bin") ? held.push(next) : next()));
  const page = await open(t, { url: site.url, hash: RENJU, prepare: (page) => page.clock.install() });
  await button(page, "Hint").click();
  await until("the request", () => held.length > 0);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  // The two waits together are longer than one job may take.
  await page.clock.runFor(10_000);
  for (const name of ["Undo", "Hint"]) await button(page, name).press("Enter");
  await page.clock.runFor(11_000);
  held.forEach((next) => next());
  await page.clock.resume();
  await reads(page, "#sentence", /Press Hint again/);
});
