import assert from "node:assert/strict";
import { test } from "node:test";
import { points } from "./support/gomoku.js";
import { assertAccessible, button, cell, emptyCells, focused, open, openPuzzles, phone, play, reads, reply, said, settled, shows, status, stones, unfold } from "./support/page.js";
import { LOST_AT_SIX, PUZZLES } from "./support/screens.js";

const numbers = (page) => page.locator(".art .number").allTextContents();
const slider = (page) => page.getByRole("slider", { name: "Who stood better" });

const WAYS = {
  mouse: { use: (control) => control.click() },
  keyboard: { use: (control) => control.press("Enter") },
};

for (const [way, { use }] of Object.entries(WAYS)) {
  test(`by ${way}: a hint gives the idea and then the point`, async (t) => {
    const page = await open(t, { hash: "#h8g8i8a1j8c1k8" });
    await use(button(page, "Hint"));
    const idea = await said(page, /Press Hint again/);
    assert.doesNotMatch(idea, /L8/);
    await reads(page, "#sentence", idea);
    assert.equal(await page.locator(".hint use").count(), 0);
    await use(button(page, "Hint"));
    await said(page, "Play L8.");
    assert.equal(await page.locator(".hint use").count(), 1);
    await use(button(page, "Review"));
    assert.equal(await page.locator(".hint use").count(), 0);
    await page.locator(".chart").waitFor();
    await use(button(page, "Back to the game"));
    await use(button(page, "Hint"));
    await use(cell(page, "L8"));
    assert.equal(await page.locator(".hint").count(), 0);
  });

  test(`by ${way}: a review names the losing move, shows the line, and lets it be tried again`, async (t) => {
    const page = await open(t, { hash: `#${LOST_AT_SIX}`, reducedMotion: "reduce" });
    await use(button(page, "Review"));
    await said(page, /^The review is ready/);
    assert.equal(await focused(page), "Analyse");
    await reads(page, "#sentence", "Move 6, White's O1, loses by force: Black wins in 2 moves with an open four. The game already looked lost.");
    await reads(page, ".findings [aria-current]", /^Move 6/);
    assert.deepEqual((await stones(page)).filter((label) => label.includes("marked")), ["O1, white, last move, marked"]);

    await use(button(page, "Show the line"));
    await said(page, /^Black [GE]8, White \w+, Black \w+\.$/);
    await page.locator('[aria-label*="winning line"]').first().waitFor();
    assert.deepEqual(await numbers(page), ["1", "2", "3"]);
    assert.equal(await focused(page), "Show the line");
    await assertAccessible(page);

    await use(button(page, "Try again"));
    await shows(page, "h8h9i8a1j8");
    await use(cell(page, "A15"));
    await said(page, /^A15 loses by force.*The line: White A15, Black/);
    await page.locator('[aria-label*="winning line"]').first().waitFor();
    await reads(page, "#sentence", /^A15 loses by force: Black wins in 2 moves\.$/);
    for (const defence of ["G8", "K8"]) {
      await use(button(page, "Try again"));
      await use(cell(page, defence));
      await said(page, new RegExp(`^${defence} stops this attack, though the game still looks lost\\.`));
      await status(page, "Solved");
    }
    await use(button(page, "Back to the review"));
    await use(button(page, "Back to the game"));
    await shows(page, LOST_AT_SIX);
  });

  test(`by ${way}: a puzzle is failed and solved, and the game is as it was`, async (t) => {
    const page = await open(t, { hash: "#a1b2" });
    const [, position, solution] = PUZZLES[0];
    await openPuzzles(page, use);
    await said(page, /^Puzzle 1 of \d+.*to play and win/);
    await shows(page, position);
    await use(emptyCells(page).first());
    await status(page, "Not that move");
    await use(cell(page, points(solution)[0]));
    await said(page, /wins by force.*answers/);
    await cell(page, "A1").press("t");
    const [, five] = (await said(page, /five at/)).match(/five at (\w+)/);
    await use(cell(page, five));
    await status(page, "Solved");
    await reads(page, "#puzzle", /, solved$/);
    await assertAccessible(page);
    await use(button(page, "Back to the game"));
    await shows(page, "a1b2");
    assert.equal(await page.evaluate(() => localStorage.length), 0);
  });
}

test("a forced line and a solution are paused and stepped by the arrows and the keys", async (t) => {
  const page = await open(t, { hash: `#${LOST_AT_SIX}`, prepare: (page) => page.clock.install() });
  const added = async () => (await settled(page).then(() => numbers(page))).length;
  for (const [place, start] of [["Review", "Show the line"], ["Learn", "Show solution"]]) {
    await (place === "Learn" ? openPuzzles(page) : button(page, place).click());
    await button(page, start).waitFor();
    await page.clock.pauseAt(await page.evaluate(() => Date.now() + 5000));
    await button(page, start).click();
    await button(page, "Next").click();
    await page.clock.runFor(3000);
    assert.equal(await added(), 2);
    await page.clock.resume();
    await cell(page, "A1").press("n");
    await said(page, /^Move 3 of 3: Black \w+\. Black wins\.$/);
    await button(page, "Previous").click();
    assert.equal(await added(), 2);
    await button(page, "First").click();
    await said(page, "The position before the line.");
  }
});

test("an opinion reads differently from a proof, and marks the point that it prefers", async (t) => {
  // White throws away an even game at move 4, before anything can be proven.
  const page = await open(t, { hash: "#c3c4d4a15e5o15f6o1g7" });
  await button(page, "Review").click();
  await page.locator(".findings .opinion").click();
  const [, played, better] = (await reads(page, "#sentence", /looks/)).match(/(\w+), looks weak\. (\w+) looks better/);
  for (const point of [played, better]) assert.match(await cell(page, point).getAttribute("aria-label"), /marked$/);
  assert.equal(await button(page, "Try again").count(), 0);
  await button(page, "Next finding").click();
  await reads(page, "#sentence", /by force/);
});

test("a puzzle shows the whole board on a narrow phone, with cells of 24 px", async (t) => {
  const page = await open(t, phone(360, 640));
  await openPuzzles(page);
  await reads(page, "#puzzle", /^Puzzle 1/);
  const [first, last] = [await cell(page, "A1").boundingBox(), await cell(page, "O15").boundingBox()];
  assert.ok(first.x >= 0 && last.x + last.width <= 360 && first.width >= 24);
});

test("the chart moves the board, by pointer and by key", async (t) => {
  const page = await open(t, { hash: `#${LOST_AT_SIX}`, colorScheme: "dark" });
  await button(page, "Review").click();
  const chart = page.locator(".chart svg");
  await chart.click({ position: { x: (await chart.boundingBox()).width / 3, y: 20 } });
  await shows(page, "h8h9i8");
  for (let step = 0; step < 3; step++) await slider(page).press("ArrowRight");
  await shows(page, "h8h9i8a1j8o1");
  assert.equal(await slider(page).getAttribute("aria-valuetext"), "Move 6: Black has a forced win.");
  await reads(page, "#summary", /Black/);
  await assertAccessible(page);
});

test("a review shows its progress and can be cancelled", async (t) => {
  // The real worker, held back from sending its last message.
  const stall = "const post = postMessage.bind(self); self.postMessage = (bytes) => bytes.length < 9 && post(bytes);";
  const page = await open(t, {
    hash: `#${LOST_AT_SIX}`,
    prepare: (page) => page.context().route("**/worker.js", async (route) => route.fulfill({ contentType: "text/javascript", body: stall + (await (await route.fetch()).text()) })),
  });
  await button(page, "Review").click();
  await page.waitForFunction(() => document.querySelector("progress").value > 50);
  await button(page, "Cancel").press("Enter");
  await status(page, "Black wins");
  assert.equal(page.workers().length, 1);
});

test("threats are off at first, then marked by shape and said", async (t) => {
  const page = await open(t, { hash: "#h8a1i8a2j8a3o15" });
  const marks = async () => [await page.locator('[href="#three-mark"]').count(), await page.locator('[href="#four-mark"]').count()];
  assert.deepEqual(await marks(), [0, 0]);
  await unfold(page, "Settings");
  await page.getByLabel("Show threats").check();
  await play(page, "a4");
  assert.deepEqual(await marks(), [2, 1]);
  await said(page, /^White A4\. White has a four.*Black has an open three/);
});

test("the computer's turn waits behind the puzzles", async (t) => {
  const page = await open(t, { prepare: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await play(page, "h8");
  await openPuzzles(page);
  await reads(page, "#puzzle", /^Puzzle 1/);
  await page.clock.resume();
  await button(page, "Back to the game").click();
  await reply(page);
  assert.equal((await stones(page)).length, 2);
});

test("a coach or puzzles that cannot load say so, and the game goes on", async (t) => {
  const page = await open(t, { expected: /ERR_FAILED|Failed to fetch/, prepare: (page) => page.context().route(/worker|puzzle|lesson/, (route) => route.abort()) });
  await button(page, "Hint").click();
  await reads(page, ".notice", /coach is not working/);
  await button(page, "Learn").click();
  await reads(page, ".notice", /could not be loaded/);
  assert.equal(await page.evaluate(() => navigation.entries().length), 2, "Back is not trapped");
  await play(page, "h8");
  await reply(page);
});

test("a first visit shows few controls", async (t) => {
  const page = await open(t);
  const controls = await page.locator("#app :is(button, label, summary):visible").allTextContents();
  assert.deepEqual(controls, ["Play computer", "Two players", "Undo", "Hint", "New game", "Level", "Play", "Learn", "Analyse", "Moves and sharing", "Type a move", "Settings"]);
});
