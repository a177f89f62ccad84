import assert from "node:assert/strict";
import { test } from "node:test";
import { button, chooseLevel, emptyCells, open, play, reads, reply, status, stones, twoPlayers, unfold } from "./support/page.js";

const withWorker = (body) => (page) => page.context().route("**/worker.js", (route) => route.fulfill({ contentType: "text/javascript", body }));

test("the worker starts only for levels 3 to 5, and a new level keeps the game", async (t) => {
  const page = await open(t);
  const level = page.getByLabel("Level");
  assert.equal(await level.locator(":checked").textContent(), "2 Casual");
  for (const number of [1, 2, 3, 4, 5]) {
    await chooseLevel(page, number);
    await emptyCells(page).nth(number * 40).click();
    await reply(page);
    assert.deepEqual([(await stones(page)).length, page.workers().length], [2 * number, number < 3 ? 0 : 1]);
  }
  assert.equal(await page.locator(".notice").count(), 0);
  await twoPlayers(page);
  assert.equal(await level.count(), 0);
});

test("the level list can be worked by keyboard", async (t) => {
  const level = (await open(t)).getByLabel("Level");
  for (const [key, value] of [["ArrowDown", "3"], ["ArrowDown", "4"], ["ArrowUp", "3"], ["Home", "1"]]) {
    await level.press(key);
    assert.equal(await level.inputValue(), value);
  }
});

test("the player can take White, and swap colours after a game", async (t) => {
  const page = await open(t);
  await chooseLevel(page, 3);
  await unfold(page, "Settings");
  await page.getByLabel("Play as White").check();
  await reply(page, "black");
  await button(page, "Undo").press("Enter");
  assert.equal((await stones(page)).length, 1);
  while ((await status(page, /White to play|Black wins/)) !== "Black wins") await emptyCells(page).first().click();
  await button(page, "Swap colours").click();
  await status(page, "Black to play");
  assert.deepEqual(await stones(page), []);
});

for (const action of ["Undo", "New game"]) {
  test(`${action} ends a worker that is thinking`, async (t) => {
    const page = await open(t, { prepare: withWorker("onmessage = () => {}") });
    await chooseLevel(page, 5);
    const [worker] = await Promise.all([page.waitForEvent("worker"), play(page, "h8")]);
    await Promise.all([worker.waitForEvent("close"), button(page, action).click()]);
    assert.deepEqual(await stones(page), []);
  });
}

for (const [fault, prepare] of [
  ["has no script", (page) => page.context().route("**/worker.js", (route) => route.abort())],
  ["has no module", (page) => page.context().route("**/worker*.wasm", (route) => route.abort())],
  ["crashes", withWorker("onmessage = () => { throw new Error('provoked') }")],
  ["hangs", withWorker("onmessage = () => postMessage(Uint8Array.of(0))")],
]) {
  test(`if the worker ${fault}, the page says so and goes on at Casual`, async (t) => {
    const page = await open(t, { prepare, expected: /provoked|ERR_FAILED|Failed to fetch/ });
    await chooseLevel(page, 4);
    await play(page, "h8");
    await reads(page, ".notice", /goes on at Casual/);
    await reply(page);
    assert.equal(await page.getByLabel("Level").inputValue(), "2");
  });
}
