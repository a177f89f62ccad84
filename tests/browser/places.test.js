// Moving between the places, and a player who is quicker than the page.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { assertAccessible, button, cell, chosenLevel, focused, front, isInView, open, openLesson, openPuzzles, phone, play, reads, reply, said, settled, shows, site, status, stones, twoPlayers, untilLive } from "./support/page.js";
import { LOST_AT_SIX } from "./support/screens.js";
import { closeSheet, menu, setting, startGame, untilClosed } from "./support/sheets.js";

const isIn = (page, place) => reads(page, "nav [aria-current]", place);
const isAt = (page, heading) => reads(page, "#heading", heading);
const sheetIs = (page, title) => reads(page, "#sheet-title", title);

/** Does something after which the page goes back in the history by itself, and waits for that. */
async function goingBack(page, act) {
  const popped = await page.evaluateHandle(() => ({ done: new Promise((resolve) => addEventListener("popstate", () => resolve(), { once: true })) }));
  await act();
  await popped.evaluate(({ done }) => done);
  await settled(page);
}

test("Back and Forward move between the places, and each is found as it was left", async (t) => {
  const page = await open(t, { hash: `#${LOST_AT_SIX}` });
  await openPuzzles(page);
  await button(page, "Next puzzle").click();
  await button(page, "Analyse").click();
  await page.locator(".findings [data-tone=proof]").click();
  await button(page, "Try again").click();
  await isAt(page, "Try move 6 again");
  for (const [way, heading] of [["goBack", "Analyse"], ["goForward", "Try move 6 again"], ["goBack", "Analyse"], ["goBack", "Puzzle 2"], ["goBack", "Learn"]]) {
    await page[way]();
    await isAt(page, heading);
  }
  await page.goBack();
  await isIn(page, "Play");
  await shows(page, LOST_AT_SIX);
  await page.goForward();
  await isAt(page, "Learn");
  await page.reload();
  await untilLive(page);
  await isIn(page, "Play");
});

test("a screen's own way back is the browser's, and adds nothing to the history", async (t) => {
  const page = await open(t, { hash: `#${LOST_AT_SIX}` });
  await button(page, "Review").click();
  for (const [enter, heading, back] of [
    [() => button(page, "Try again").click(), "Try move 6 again", "Back to the review"],
    [() => page.getByRole("link", { name: "open three", exact: true }).click(), "Lesson 3", "Back to the review"],
    [() => button(page, "More actions").click().then(() => button(page, "Set up a position").click()), "Set up", "Cancel"],
  ]) {
    await enter();
    await isAt(page, heading);
    await goingBack(page, () => button(page, back).click());
    await status(page, "Move 6 · Losing move");
    await page.goForward();
    await isAt(page, heading);
    await page.goBack();
    await status(page, "Move 6 · Losing move");
  }
  await page.goBack();
  await isIn(page, "Play");
});

test("Back, Escape, Close and the backdrop each close a sheet, and Forward opens it again", async (t) => {
  const page = await open(t);
  await button(page, "Learn").click();
  for (const close of [() => page.goBack(), () => page.keyboard.press("Escape"), () => button(page, "Close").click(), () => page.mouse.click(5, 400)]) {
    await menu(page, "Settings");
    await sheetIs(page, "Settings");
    await goingBack(page, close);
    await untilClosed(page);
    assert.equal(await focused(page), "Menu");
    await page.goForward();
    await sheetIs(page, "Settings");
    await goingBack(page, () => closeSheet(page));
  }
  await isIn(page, "Learn");
  await page.goBack();
  await isIn(page, "Play");
});

test("a link opened in Learn leads to Play, and one to a lesson has Learn behind it", async (t) => {
  const page = await open(t, { hash: "#lesson-fours" });
  await isAt(page, "Lesson 8");
  await page.goBack();
  await isAt(page, "Learn");
  await page.goto(`${site.url}#h8`);
  await shows(page, "h8");
  await page.goBack();
  await isIn(page, "Learn");

  await button(page, "Start lesson").or(button(page, "Continue")).click();
  await page.goto(`${site.url}#a1`);
  await shows(page, "a1");
  await play(page, "b2");
  await page.goBack();
  await isIn(page, "Learn");
  await button(page, "Play").click();
  await shows(page, "a1b2");
});

test("How to play is reached from any place", async (t) => {
  const page = await open(t, phone(390, 664));
  await openLesson(page);
  assert.equal(await page.locator("#how-to-play").isVisible(), false);
  await menu(page, "How to play");
  await isIn(page, "Play");
  assert.ok(await isInView(page.locator("#how-to-play h2")));
  await goingBack(page, () => page.goBack());
  assert.ok(await isInView(page.locator(".board")));

  await page.locator("#card").getByRole("link").click();
  assert.ok(await isInView(page.locator("#how-to-play h2")));
  await goingBack(page, () => page.goBack());
  assert.ok(await isInView(page.locator(".board")));
});

test("what a player wants is a few taps from a phone's first window", async (t) => {
  const page = await open(t, phone(375, 553));
  const tap = async (...controls) => {
    for (const control of controls) {
      const target = typeof control === "string" ? button(page, control) : control;
      await target.waitFor();
      await page.waitForFunction(() => document.getAnimations().length === 0);
      assert.ok(await isInView(target), `${control} is not in view`);
      // A mouse, since quick taps at one spot would be a double tap.
      await target.click();
    }
  };
  for (const [choice, start] of [["Club", "Club"], ["White", "Club"]]) await tap(page.locator("#terms"), front(page).getByRole("radio", { name: choice, exact: true }), `Start against ${start}`);
  await reply(page, "black");
  await tap("Learn", "Start lesson");
  await isAt(page, "Lesson 1");
  await tap("Learn", "Today's puzzle");
  await reads(page, "#puzzle", /today's easy puzzle/);
  await tap("Menu", "Import", page.getByLabel("Game record"), "Close", "Menu", "Language");
  assert.ok(await isInView(front(page).getByRole("link", { name: "Русский" })));
  await goingBack(page, () => closeSheet(page));
  await page.evaluate((moves) => (location.hash = moves), LOST_AT_SIX);
  await tap("Review", "Try again");
  await isAt(page, "Try move 6 again");
});

test("a notice is in view, wherever its cause is", async (t) => {
  const page = await open(t, { ...phone(390, 664), hash: "#h8i9", permissions: ["clipboard-write"] });
  await button(page, "Hint").click();
  await reads(page, "#sentence", /Press Hint again/);
  await menu(page, "Share and export");
  await button(page, "Share a link").click();
  await reads(page, ".notice", "Link copied.");
  assert.ok(await isInView(page.locator(".notice")));
  await closeSheet(page);

  await button(page, "Analyse").click();
  await button(page, "Previous").click();
  await play(page, "g7");
  await button(page, "More actions").click();
  await button(page, "Make main line").click();
  await reads(page, ".notice", /This is now the main line/);
  assert.ok(await isInView(page.locator(".notice")));
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing with each sheet open, in the ${colorScheme} scheme`, async (t) => {
    const page = await open(t, { ...phone(390, 664), colorScheme, reducedMotion: "reduce", hash: "#h8i9" });
    await page.getByRole("radio", { name: "Play computer" }).check();
    await play(page, "h8");
    await reply(page);
    await page.locator("#terms").click();
    await front(page).locator("summary").click();
    await assertAccessible(page);
    await closeSheet(page);
    await button(page, "Menu").click();
    await assertAccessible(page);
    for (const name of ["My games", "Import", "Share and export", "Settings", "Type a move", "Language"]) {
      await menu(page, name);
      await sheetIs(page, name);
      await assertAccessible(page);
    }
    await closeSheet(page);
    await button(page, "Analyse").click();
    await button(page, "More actions").click();
    await assertAccessible(page);
  });
}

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
    await status(page, "White to play");
    await openPuzzles(page, (control) => control.press("Enter"));
    await button(page, "Next puzzle").scrollIntoViewIfNeeded();
    await twice(button(page, "Next puzzle"));
    await said(page, /^Puzzle 2 of/);
    await button(page, "Play").press("Enter");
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
  await play(page, "g7h8");
  assert.deepEqual(await page.locator("[data-early]").allTextContents(), ["H8, empty"]);
  await arrive();
  await reply(page);
  assert.deepEqual([(await stones(page)).length, await loading()], [2, "none"]);

  const other = await openSlowly(t, phone(390, 664));
  await other.page.locator("#terms").click();
  await other.arrive();
  await sheetIs(other.page, "New game");
  await closeSheet(other.page);
  await startGame(other.page, "Master");
  assert.equal(await chosenLevel(other.page), "Master");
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
  assert.equal(await notesOf(() => play(page, "a1a2b1b2c1c2d1")), 0);
  const stone = await notesOf(() => setting(page, "Sound"));
  assert.ok(stone > 0);
  assert.equal(await notesOf(() => play(page, "d2")), stone);
  assert.ok((await notesOf(() => play(page, "e1"))) > stone);
  await reads(page, "#sentence", "The score is Black 1, White 0.");
  assert.equal(await notesOf(() => button(page, "Undo").click()), 0);
});

test("the light under a five comes up, unless motion is reduced", async (t) => {
  for (const [reducedMotion, expected] of [["no-preference", "appear"], ["reduce", "none"]]) {
    const page = await open(t, { reducedMotion, hash: `#${LOST_AT_SIX}` });
    assert.equal(await page.locator("[data-mark=five]").evaluate((five) => getComputedStyle(five).animationName), expected);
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
  await isAt(page, "Learn");
  await button(page, "Start lesson").press("Enter");
  await status(page, /^Making five/);
});
