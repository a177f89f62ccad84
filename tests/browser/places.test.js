// Moving between the places, and a player who is quicker than the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { button, cell, chooseLevel, chosenLevel, open, openPuzzles, phone, play, reads, reply, said, settled, shows, site, status, stones, twoPlayers, unfold, untilLive } from "./support/page.js";
import { LOST_AT_SIX } from "./support/screens.js";

const isIn = (page, place) => reads(page, "nav [aria-current]", place);

test("Back and Forward move between the places, and each is found as it was left", async (t) => {
  const page = await open(t, { hash: `#${LOST_AT_SIX}` });
  await openPuzzles(page);
  await button(page, "Next puzzle").click();
  await page.getByRole("link", { name: "How to play", includeHidden: true }).evaluate((link) => link.click());
  await button(page, "Analyse").click();
  await page.locator(".findings .proof").click();
  await button(page, "Try again").click();
  for (const [way, place] of [["goBack", "Learn"], ["goBack", "Learn"], ["goBack", "Play"], ["goForward", "Learn"]]) {
    await page[way]();
    await isIn(page, place);
    await (place === "Learn" ? reads(page, "#heading", "Puzzle 2") : shows(page, LOST_AT_SIX));
  }
  await page.reload();
  await untilLive(page);
  await isIn(page, "Play");
  await button(page, "Analyse").click();
  await button(page, "Back to the game").click();
  await isIn(page, "Play");
});

test("a link opened in Learn leads to Play", async (t) => {
  const page = await open(t);
  await button(page, "Learn").click();
  await page.goto(`${site.url}#h8`);
  await shows(page, "h8");
  await page.goBack();
  await isIn(page, "Learn");
});

for (const [way, window, twice] of [
  ["click", {}, (control) => control.dblclick({ delay: 30 })],
  ["tap", phone(390, 664), async (control) => {
    // As iOS sends it: two first clicks, with no count.
    const { x, y, width, height } = await control.boundingBox();
    await control.page().evaluate(async ([clientX, clientY]) => {
      const taps = [0, 1].map(() => new PointerEvent("click", { bubbles: true, cancelable: true, detail: 1, pointerType: "touch", clientX, clientY }));
      for (const tap of taps) {
        document.elementFromPoint(clientX, clientY).dispatchEvent(tap);
        await new Promise((resolve) => setTimeout(resolve, 30));
      }
    }, [x + width / 2, y + height / 2]);
  }],
]) {
  test(`a double ${way} is one action, except where pressing twice is meant`, async (t) => {
    const page = await open(t, { ...window, reducedMotion: "reduce" });
    await twoPlayers(page);
    await play(page, LOST_AT_SIX);
    await twice(button(page, "Play again"));
    assert.deepEqual(await stones(page), []);
    await twice(button(page, "Restore previous game"));
    await shows(page, LOST_AT_SIX);
    await button(page, "Review").press("Enter");
    await twice(button(page, "Try again"));
    await settled(page);
    await status(page, "White to defend");
    await openPuzzles(page, (control) => control.press("Enter"));
    await button(page, "Next puzzle").scrollIntoViewIfNeeded();
    await twice(button(page, "Next puzzle"));
    await said(page, /^Puzzle 2 of/);
    await button(page, "Back to the game").press("Enter");
    await twice(button(page, "Undo"));
    assert.equal((await stones(page)).length, 7);
  });
}

/** Opens the page with its program held back until `arrive` is called. */
async function openSlowly(t, options) {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const page = await open(t, { ...options, live: false, prepare: (page) => page.route("**/app_bg.wasm", (route) => gate.then(() => route.continue())) });
  return { page, arrive: () => Promise.resolve(release()).then(() => untilLive(page)) };
}

test("on a slow link the page says that it is loading, and then does what was asked", async (t) => {
  const { page, arrive } = await openSlowly(t, phone(390, 664));
  const loading = () => page.locator("#last-move").evaluate((line) => getComputedStyle(line, "::after").content);
  assert.equal(await loading(), '"Loading…"');
  await chooseLevel(page, 5);
  await play(page, "g7h8");
  assert.deepEqual(await page.locator("[data-early]").allTextContents(), ["H8, empty"]);
  await Promise.all([page.waitForEvent("worker"), arrive()]);
  await reply(page);
  assert.deepEqual([(await stones(page)).length, await chosenLevel(page), await loading()], [2, "Master", "none"]);
});

test("a mode chosen while loading is taken up, but an early tap is not played in a link's game", async (t) => {
  const fresh = await openSlowly(t);
  await twoPlayers(fresh.page);
  await cell(fresh.page, "H8").press("Enter");
  await fresh.arrive();
  await status(fresh.page, "White to play");

  const linked = await openSlowly(t, { hash: "#a1" });
  await play(linked.page, "h8");
  await linked.arrive();
  await shows(linked.page, "a1");
});

test("sound is off at first, and then marks each stone and the end", async (t) => {
  const count = "window.notes = 0; const start = OscillatorNode.prototype.start; OscillatorNode.prototype.start = function (when) { window.notes++; start.call(this, when) }";
  const page = await open(t, { prepare: (page) => page.addInitScript(count) });
  const notesOf = async (act) => {
    await page.evaluate(() => (window.notes = 0));
    await act();
    await settled(page);
    return page.evaluate(() => window.notes);
  };
  await twoPlayers(page);
  await unfold(page, "Settings");
  assert.equal(await notesOf(() => play(page, "a1a2b1b2c1c2d1")), 0);
  const stone = await notesOf(() => page.getByLabel("Sound").check());
  assert.ok(stone > 0);
  assert.equal(await notesOf(() => play(page, "d2")), stone);
  assert.ok((await notesOf(() => play(page, "e1"))) > stone);
  await reads(page, "#sentence", "The score is Black 1, White 0.");
  assert.equal(await notesOf(() => button(page, "Undo").click()), 0);
});

test("the line through a five is drawn in, unless motion is reduced", async (t) => {
  for (const [reducedMotion, expected] of [["no-preference", "draw"], ["reduce", "none"]]) {
    const page = await open(t, { reducedMotion, hash: `#${LOST_AT_SIX}` });
    assert.equal(await page.locator(".five path").last().evaluate((line) => getComputedStyle(line).animationName), expected);
  }
});

test("a program that stalls is said to in time, and can be loaded again or waited for", async (t) => {
  for (const waits of [true, false]) {
    const held = [];
    const page = await open(t, { hash: "#h8", live: false, prepare: (page) => page.clock.install().then(() => page.route("**/app_bg.wasm", (route) => held.push(route), { times: 1 })) });
    await until("the request", () => held.length > 0);
    await page.clock.fastForward(15_000);
    await page.getByText("The game is taking a long time to load.").waitFor();
    await (waits ? held[0].continue() : button(page, "Load it again").click());
    await untilLive(page);
    await shows(page, "h8");
    await page.locator("#slow").waitFor({ state: "hidden" });
  }
});

test("with the puzzles out of reach, the lessons still work", async (t) => {
  const page = await open(t, { expected: /ERR_FAILED/, prepare: (page) => page.route("**/puzzles.txt", (route) => route.abort()) });
  await openPuzzles(page);
  await reads(page, ".notice", /could not be loaded/);
  await button(page, "Learn").press("Enter");
  await status(page, /^Making five/);
});
