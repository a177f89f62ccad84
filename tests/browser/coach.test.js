import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { points } from "./support/gomoku.js";
import { assertAccessible, button, cell, emptyCells, focused, open, openPuzzles, phone, play, reads, reply, said, settled, shows, status, stones } from "./support/page.js";
import { LOST_AT_SIX, PUZZLES } from "./support/screens.js";
import { setting } from "./support/sheets.js";

// White throws away an even game at move 4, before anything can be proven.
const THROWN_AWAY = "c3c4d4a15e5o15f6o1g7";

const numbers = (page) => page.locator(".art .number").allTextContents();
const untilReviewed = (page) => page.locator(".plot:has(.chart):not(:has(progress))").waitFor();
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
    assert.ok(idea.startsWith(await page.locator("#sentence").textContent()));
    const reach = () => page.locator(".band polyline").last().getAttribute("points");
    assert.equal(await reach(), "75,75 105,75 ", "the band stops short of the point");
    assert.equal(await page.locator("[data-mark=hint] use").count(), 0);
    await use(button(page, "Hint"));
    await said(page, "Play L8.");
    assert.deepEqual([await page.locator("[data-mark=hint] use").count(), await reach()], [1, "75,75 115,75 "]);
    await use(button(page, "Review"));
    assert.equal(await page.locator("[data-mark=hint] use").count(), 0);
    await page.locator(".chart").waitFor();
    await use(button(page, "Play"));
    await use(button(page, "Hint"));
    await use(cell(page, "L8"));
    assert.equal(await page.locator("[data-mark=hint]").count(), 0);
  });

  test(`by ${way}: a review names the losing move, shows the line, and lets it be tried again`, async (t) => {
    // Only one end of the three holds here.
    const moves = "h8i9i8h9j8o1g8f8k8";
    const page = await open(t, { hash: `#${moves}`, reducedMotion: "reduce" });
    await use(button(page, "Review"));
    await said(page, /^The review is ready/);
    assert.equal(await focused(page), "Analyse");
    await status(page, "Move 6 · Losing move");
    await untilReviewed(page);
    assert.match(await page.locator("#status span").last().evaluate((title) => getComputedStyle(title, "::after").content), /^"White · (\d) of \1"$/);
    await reads(page, "#sentence", "O1 does nothing, and loses by force. It leaves Black's open three unblocked.");
    await reads(page, ".findings [aria-current]", /^Move 6/);
    assert.deepEqual((await stones(page)).filter((label) => label.includes("marked")), ["O1, white, last move, marked", ...[..."HIJ"].map((column) => `${column}8, black, in a marked line`)]);
    assert.equal(await page.locator(".band").count(), 1);

    await use(button(page, "Show how"));
    await said(page, /^Black [GK]8, White \w+, Black \w+\.$/);
    await page.locator('[aria-label*="winning line"]').first().waitFor();
    assert.deepEqual(await numbers(page), ["1", "2", "3"]);
    assert.equal(await focused(page), "Show how");
    await assertAccessible(page);

    await use(button(page, "Try again"));
    await shows(page, "h8i9i8h9j8");
    await use(cell(page, "A15"));
    await said(page, /^A15 does nothing, and loses by force.*What follows: White A15, Black/);
    await page.locator('[aria-label*="winning line"]').first().waitFor();
    await reads(page, "#sentence", /^A15 does nothing.*open three unblocked\.$/);
    for (const [defence, words, title] of [["G8", /^G8 looks lost/, "Not that move"], ["K8", /^K8 looks as good as any move/, "Solved"]]) {
      await use(button(page, "Try again"));
      await use(cell(page, defence));
      await said(page, words);
      await status(page, title);
    }
    await use(button(page, "Back to the review"));
    await use(button(page, "Play"));
    await shows(page, moves);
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
    await use(button(page, "Play"));
    await shows(page, "a1b2");
    assert.doesNotMatch(await page.evaluate(() => JSON.stringify(localStorage)), /a1b2/);
  });
}

test("a forced line and a solution are paused and stepped by the arrows and the keys", async (t) => {
  const page = await open(t, { hash: `#${LOST_AT_SIX}`, prepare: (page) => page.clock.install() });
  const added = async () => (await settled(page).then(() => numbers(page))).length;
  for (const [place, start] of [["Review", "Show how"], ["Learn", "Show solution"]]) {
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
    await said(page, "The position before those moves.");
  }
});

test("with nothing concrete to say, a finding sets two lines side by side, and plays either", async (t) => {
  const page = await open(t, { hash: `#${THROWN_AWAY}`, reducedMotion: "reduce" });
  await button(page, "Review").click();
  await said(page, /The review is ready/);
  await page.locator("progress").waitFor({ state: "detached" });
  await page.locator(".findings [data-tone=opinion]", { hasText: "Move 2," }).click();
  const [, played, better] = (await reads(page, "#sentence", /looks/)).match(/(\w+) looks weak\. Compare it with (\w+)/);
  for (const point of [played, better]) assert.match(await cell(page, point).getAttribute("aria-label"), /marked$/);
  const lines = page.locator(".two-lines button");
  const [left, right] = [await lines.first().boundingBox(), await lines.last().boundingBox()];
  assert.ok(left.y === right.y && left.x + left.width <= right.x);
  await assertAccessible(page);
  await lines.last().click();
  await said(page, new RegExp(`^White ${better}, Black`));
  await button(page, "Try again").click();
  await play(page, better);
  await status(page, "Solved");
});

test("a forced line has a caption at each step, and another defence is shown to lose", async (t) => {
  const page = await open(t, { ...phone(390, 664), hash: "#setup:e8f8g8h6h7-d8g7f9i6j10-w:a1h8i8", reducedMotion: "reduce" });
  await button(page, "Review").tap();
  await reads(page, "#sentence", /It leaves H8 to Black, where two lines meet, for a four-three\.$/);
  assert.equal(await page.locator(".band").count(), 2);
  await button(page, "Show how").tap();
  await page.locator("[data-mark=five]").waitFor({ state: "attached" });
  for (const caption of [/It blocks/, /Open four: it cannot be stopped/, /It blocks/, /Four-three: only one can be stopped\. Choose a point/]) {
    await button(page, "Previous").tap();
    await reads(page, "#sentence", caption);
    await said(page, caption);
  }
  assert.equal(await page.locator(".threat").count(), 2);
  await cell(page, "H9").tap();
  await said(page, /^H9 loses by force.*What follows: White H9, Black I8\.$/);
  await page.locator("[data-mark=five]").waitFor({ state: "attached" });
});

test("Why not here? answers for a point chosen after it, before it, or at the cursor", async (t) => {
  const page = await open(t, { hash: "#h8h9i8i9j8", reducedMotion: "reduce" });
  await button(page, "Analyse").click();
  await button(page, "Why not here?").click();
  await reads(page, "#sentence", /^Choose a point/);
  await play(page, "j9");
  await reads(page, "#sentence", /^J9 loses by force: Black wins in 2 moves\. It leaves Black's open three unblocked\.$/);
  await said(page, /Marked: Black's H8, I8 and J8\.$/);
  await assertAccessible(page);
  await button(page, "Main line").click();
  await play(page, "k8");
  await button(page, "Why not here?").click();
  await reads(page, "#sentence", /^K8 looks as good as any move/);
  await button(page, "Main line").click();
  await cell(page, "A1").press("y");
  await said(page, /^A1 does nothing/);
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
  const chart = page.locator(".chart");
  await chart.click({ position: { x: (await chart.boundingBox()).width / 3, y: 20 } });
  await shows(page, "h8h9i8");
  for (let step = 0; step < 3; step++) await slider(page).press("ArrowRight");
  await shows(page, "h8h9i8i7j8o1");
  assert.equal(await slider(page).getAttribute("aria-valuetext"), "Move 6: Black has a forced win.");
  await reads(page, "#summary", /Black/);
  await assertAccessible(page);
});

/** Each gives a pointer's press, move and lift. */
const POINTERS = [
  ["mouse", {}, ({ mouse }) => [(x, y) => mouse.move(x, y).then(() => mouse.down()), (x, y) => mouse.move(x, y, { steps: 3 }), () => mouse.up()]],
  ["finger", phone(390, 664), async (page) => {
    const touch = await page.context().newCDPSession(page);
    return ["touchStart", "touchMove", "touchEnd"].map((type) => (x, y) => touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y }] : [] }));
  }],
];

for (const [name, window, pointer] of POINTERS) {
  test(`the board follows a ${name} that drags along the graph, even off it, until it lifts`, async (t) => {
    const page = await open(t, { hash: `#${LOST_AT_SIX}`, ...window });
    await button(page, "Review").click();
    await status(page, "Move 6 · Losing move");
    const { x, y, width, height } = await page.locator(".chart").boundingBox();
    const at = (moves, below = 0) => [x + (width * moves) / 9, y + height / 2 + below];
    const showsMoves = async (count, title) => {
      await status(page, title);
      await shows(page, points(LOST_AT_SIX).slice(0, count).join(""));
      assert.equal(await slider(page).inputValue(), String(count));
    };
    const [press, move, lift] = await pointer(page);
    await press(...at(1));
    await showsMoves(1, "Move 1 of 9");
    for (const [place, count, title] of [[at(3), 3, "Move 3 of 9"], [at(6), 6, "Move 6 · Losing move"], [at(9.6), 9, "Black wins"], [at(-0.3), 0, "Move 0 of 9"], [at(5, height), 5, "Move 5 of 9"]]) {
      await move(...place);
      await showsMoves(count, title);
    }
    await lift();
    await page.mouse.move(...at(8));
    await settled(page);
    await showsMoves(5, "Move 5 of 9");
    assert.equal(await page.evaluate(() => scrollY), 0);
  });
}

test("Previous and Next mistake go through the findings in order, from any move, and stop at each end", async (t) => {
  const page = await open(t, { hash: `#${THROWN_AWAY}` });
  await button(page, "Review").click();
  await untilReviewed(page);
  const findings = await page.locator(".findings button").allTextContents();
  assert.ok(findings.length > 2);
  const moveOf = (finding) => Number(finding.match(/^Move (\d+)/)[1]);
  const reach = async (way, finding) => {
    await button(page, way).press("Enter");
    await status(page, new RegExp(`^Move ${moveOf(finding)} · (Slip|Mistake|Losing move)$`));
    await reads(page, ".findings [aria-current]", finding);
    assert.ok((await said(page, new RegExp(`^Move ${moveOf(finding)},`))).startsWith(finding));
    assert.ok(finding.endsWith(await page.locator("#sentence").textContent()));
    await shows(page, points(THROWN_AWAY).slice(0, moveOf(finding)).join(""));
    assert.equal(await focused(page), way);
  };
  for (const [start, way, order] of [["First", "Next mistake", findings], ["Latest", "Previous mistake", findings.toReversed()]]) {
    await button(page, start).click();
    for (const finding of order) await reach(way, finding);
    assert.ok(await button(page, way).isDisabled());
    await page.keyboard.press("Enter");
    await said(page, "There is no other mistake that way.");
    await reads(page, ".findings [aria-current]", order.at(-1));
  }
  // The last two findings have a move between them.
  const [before, after] = findings.slice(-2);
  for (const finding of findings.slice(1, -1)) await reach("Next mistake", finding);
  for (const [way, finding] of [["Previous mistake", before], ["Next mistake", after]]) {
    await button(page, "Next").click();
    await status(page, `Move ${moveOf(before) + 1} of 9`);
    await reach(way, finding);
  }
});

test("a review shows its progress and can be cancelled", async (t) => {
  // The real worker, held back from sending any finding.
  const stall = "const post = postMessage.bind(self); self.postMessage = (bytes) => bytes.length < 9 && post(bytes);";
  const page = await open(t, {
    hash: `#${LOST_AT_SIX}`,
    prepare: (page) => page.context().route("**/worker.js", async (route) => route.fulfill({ contentType: "text/javascript", body: stall + (await (await route.fetch()).text()) })),
  });
  await button(page, "Review").click();
  await page.waitForFunction(() => document.querySelector("progress").value > 5);
  await button(page, "Play").press("Enter");
  await status(page, "Black wins");
  assert.equal(page.workers().length, 1);
});

test("threats are off at first, then marked by shape and said", async (t) => {
  const page = await open(t, { hash: "#h8a1i8a2j8a3o15" });
  const marks = async () => [await page.locator('[href="#three-mark"]').count(), await page.locator('[href="#four-mark"]').count()];
  assert.deepEqual(await marks(), [0, 0]);
  await setting(page, "Show threats");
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
  await button(page, "Play").click();
  await reply(page);
  assert.equal((await stones(page)).length, 2);
});

test("a coach or puzzles that cannot load say so, and the game goes on", async (t) => {
  const page = await open(t, { expected: /ERR_FAILED|Failed to fetch/, prepare: (page) => page.context().route(/worker|puzzle|lesson/, (route) => route.abort()) });
  await button(page, "Hint").click();
  await reads(page, ".notice", /coach is not working/);
  await button(page, "Learn").click();
  for (const [way, notice] of [["Start lesson", /^The lessons could not be loaded/], ["Puzzles", /^The puzzles could not be loaded/]]) {
    await button(page, way).click();
    await reads(page, ".notice", notice);
    await until("the history to be back at Learn's home", () => page.evaluate(() => navigation.currentEntry.index === 1));
  }
  assert.equal(await page.evaluate(() => navigation.entries().length), 3, "Back is not trapped");
  await page.goBack();
  await status(page, "Your move");
  await play(page, "h8");
  await reply(page);
});

test("a first visit shows few controls", async (t) => {
  const page = await open(t);
  // The field for typed moves is unseen until it has the focus.
  const controls = await page.locator("#app :is(button, label, summary):not(form:has(#entry) *):visible").allTextContents();
  assert.deepEqual(controls, [
    "Play", "Learn", "Analyse", "My games", "Menu",
    "Play computer", "Two players", "Opponent Casual Step 4 of 15", "Lesson: Making five", "Today's puzzle", "How to play",
    "Undo", "Hint", "New game",
  ]);
});
