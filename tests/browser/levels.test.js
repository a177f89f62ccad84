import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { button, chosenLevel, emptyCells, open, openPuzzles, play, reads, reply, said, settled, shows, status, stones, twoPlayers, untilLive } from "./support/page.js";
import { changeGame, chooseLevel, closeSheet, startGame, untilClosed } from "./support/sheets.js";

const withWorker = (body) => (page) => page.context().route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }));

/** The real worker, with a script in front. */
const before = (script) => (page) => page.context().route("**/worker.js", async (route) => route.fulfill({ contentType: "text/javascript", body: script + (await (await route.fetch()).text()) }));

/** The worker says that it has started, and holds back its answers until it is let go. */
const HOLD = "const post = postMessage.bind(self); const held = new Promise((go) => (self.go = go)); self.postMessage = (bytes) => (bytes[0] === 2 ? held.then(() => post(bytes)) : (post(bytes), (self.started = true)));";

test("the worker starts only for levels 3 to 5, and a new level keeps the game", async (t) => {
  const page = await open(t);
  assert.equal(await chosenLevel(page), "Casual");
  for (const [number, name] of [[1, "Beginner"], [2, "Casual"], [3, "Club"], [4, "Expert"], [5, "Master"]]) {
    await (number === 1 ? startGame : changeGame)(page, name);
    assert.equal(await chosenLevel(page), name);
    await emptyCells(page).nth(number * 40).click();
    await reply(page);
    // A finished game starts the reviews' worker too.
    await page.waitForTimeout(300);
    assert.deepEqual([(await stones(page)).length, page.workers().length], [2 * number, (number < 3 ? 0 : 1) + (await page.locator("[data-mark=five]").count())]);
  }
  assert.equal(await page.locator(".notice").count(), 0);
  await twoPlayers(page);
  await page.locator("#terms").click();
  await button(page, "Start the game").waitFor();
  assert.equal(await page.locator("[name=step]").count(), 0);
});

test("the ladder can be worked by keyboard, and nothing changes until the game is started", async (t) => {
  const page = await open(t);
  const step = page.locator("[name=step]:checked");
  await page.locator("#terms").press("Enter");
  await step.press("ArrowRight");
  await closeSheet(page);
  assert.equal(await chosenLevel(page), "Casual");
  for (const [keys, name] of [["Right", "Casual 2"], ["Right", "Club"], ["Left", "Casual 2"], ["Left Left Left Left", "Beginner"]]) {
    await page.locator("#terms").press("Enter");
    for (const key of keys.split(" ")) await step.press(`Arrow${key}`);
    await button(page, `Start against ${name}`).press("Enter");
    await untilClosed(page);
    assert.equal(await chosenLevel(page), name);
  }
});

test("the player can take White, and swap colours after a game", async (t) => {
  const page = await open(t);
  await startGame(page, "Club", "White");
  await reply(page, "black");
  await button(page, "Undo").press("Enter");
  assert.equal((await stones(page)).length, 1);
  while ((await status(page, /^(Your move|You lost)$/)) !== "You lost") await emptyCells(page).first().click();
  await button(page, "Swap colours").click();
  await status(page, "Your move");
  await said(page, "New game. You have Black.");
  assert.deepEqual(await stones(page), []);
});

for (const action of ["Undo", "New game"]) {
  test(`${action} while the computer thinks drops its move, and keeps the worker`, async (t) => {
    const page = await open(t, { prepare: before(HOLD) });
    await chooseLevel(page, 3);
    const [worker] = await Promise.all([page.waitForEvent("worker"), play(page, "h8")]);
    await until("the worker", () => worker.evaluate(() => self.started));
    await button(page, action).click();
    await play(page, "a1");
    await worker.evaluate(() => self.go());
    assert.match(await reply(page), /^[A-E][1-5]$/, "it answers A1, and not H8");
    assert.deepEqual([(await stones(page)).length, page.workers()], [2, [worker]]);
  });
}

for (const [fault, prepare] of [
  ["has no script", (page) => page.context().route("**/worker.js", (route) => route.abort())],
  ["has no module", (page) => page.context().route("**/worker*.wasm", (route) => route.abort())],
  ["crashes", withWorker("onmessage = () => { throw new Error('provoked') }")],
  ["hangs", withWorker("onmessage = ({ data }) => postMessage(Uint8Array.of(0, data[1]))")],
]) {
  test(`if the worker ${fault}, the page says so, Casual stands in, and the level is kept`, async (t) => {
    const page = await open(t, { prepare, expected: /provoked|ERR_FAILED|Failed to fetch/ });
    await chooseLevel(page, 4);
    await play(page, "h8");
    await reads(page, ".notice", /Expert is not working just now, so Casual plays/);
    await reply(page);
    assert.equal(await chosenLevel(page), "Expert");
  });
}

test("a worker that fails to load once is tried again", async (t) => {
  const page = await open(t, { expected: /ERR_FAILED|Failed to fetch/, prepare: (page) => page.context().route("**/worker*.wasm", (route) => route.abort(), { times: 1 }) });
  await chooseLevel(page, 4);
  await play(page, "h8");
  await reply(page);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a job that is asked for during a slow download has its own time to wait", async (t) => {
  const held = [];
  const page = await open(t, { hash: "#renju:h8i9", prepare: (page) => page.clock.install().then(() => page.context().route("**/worker*.wasm", (route) => held.push(route))) });
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 60_000);
  await button(page, "Hint").press("Enter");
  await until("the request", () => held.length > 0);
  // The two waits together are longer than one job may take.
  await page.clock.runFor(10_000);
  for (const name of ["Undo", "Hint"]) await button(page, name).press("Enter");
  await page.clock.runFor(11_000);
  await held[0].continue();
  await page.clock.resume();
  await reads(page, "#sentence", /Press Hint again/);
});

test("a page that is suspended for a minute in mid-thought carries on", async (t) => {
  const page = await open(t, { prepare: (page) => page.clock.install().then(() => before(HOLD)(page)) });
  await chooseLevel(page, 5);
  const [worker] = await Promise.all([page.waitForEvent("worker"), play(page, "h8")]);
  await until("the worker", () => worker.evaluate(() => self.started));
  await page.clock.fastForward(60_000);
  await worker.evaluate(() => self.go());
  await reply(page);
  assert.equal(await page.locator(".notice").count(), 0);
});

test("a slow coach keeps saying that it is alive", async (t) => {
  // To this worker, each look at the clock takes a second.
  const slow = "let now = 0; performance.now = () => (now += 1000); const post = postMessage.bind(self); self.beats = 0; self.postMessage = (bytes) => ((self.beats += bytes.length === 1), post(bytes));";
  const page = await open(t, { hash: "#h8i9", prepare: before(slow) });
  await button(page, "Hint").click();
  await reads(page, "#sentence", /Press Hint again/);
  const [worker] = page.workers();
  const inHint = await worker.evaluate(() => self.beats);
  await openPuzzles(page);
  await reads(page, "#puzzle", /^Puzzle 1/);
  await emptyCells(page).first().click();
  await status(page, "Not that move");
  const inRuling = (await worker.evaluate(() => self.beats)) - inHint;
  assert.ok(inHint > 10 && inRuling > 1, `${inHint} and ${inRuling} beats`);
});

test("puzzles whose download stalls say so in time", async (t) => {
  const page = await open(t, { prepare: (page) => page.clock.install().then(() => page.route("**/puzzles.txt", () => {})) });
  await openPuzzles(page);
  await status(page, "Loading");
  await settled(page);
  await page.clock.fastForward(15_000);
  await reads(page, ".notice", /could not be loaded/);
});

test("when the release's files have gone, a reload keeps the game and the chosen opponent plays", async (t) => {
  const gone = (route) => route.fulfill({ status: 404 });
  const page = await open(t, { prepare: (page) => page.context().route("**/worker.js", gone), expected: /404/ });
  await chooseLevel(page, 4);
  await play(page, "h8");
  const standIn = await reply(page);
  await page.context().unroute("**/worker.js", gone);
  await Promise.all([page.waitForEvent("load"), button(page, "Reload with this game").click()]);
  await untilLive(page);
  await shows(page, `h8${standIn}`);
  await Promise.all([page.waitForEvent("worker"), emptyCells(page).first().click()]);
  await reply(page);
  assert.deepEqual([await chosenLevel(page), await page.locator(".notice").count()], ["Expert", 0]);
});
