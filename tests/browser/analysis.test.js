// The analysis board: side lines, the engine's opinion and set-up positions.
import assert from "node:assert/strict";
import { test } from "node:test";
import { POINTS } from "./support/gomoku.js";
import { assertAccessible, assertNoSidewaysScroll, button, cell, isInView, open, phone, play, reads, reply, said, settled, shows, status, stones, tap, untilLive } from "./support/page.js";
import { LOST_AT_SIX, OPEN_GAME } from "./support/screens.js";
import { menu, setting, untilClosed } from "./support/sheets.js";

// So near the edge, no search settles it.
const LEVEL_GAME = "k14j14i13k11";

const bestMoves = (page) => page.locator(".best-moves li button");
const opinion = (page) => reads(page, "#sentence", /Best for/);
const type = (page, entry) => page.getByLabel("Move or command").fill(entry).then(() => page.keyboard.press("Enter"));

/** The move list, with side lines in brackets. */
const tree = (page) =>
  settled(page).then(() => page.locator(".move-list").evaluate(function spell(list) {
    return [...list.children].map((item) => (item.matches(".side-line") ? `(${spell(item.firstChild)})` : item.textContent.replace(/^\d+\. /, ""))).join(" ");
  }));

/** With the review in, since a finding changes the sentence and the buttons. */
async function analyse(t, moves, options) {
  const page = await open(t, { hash: `#${moves}`, ...options });
  await button(page, "Analyse").click();
  await page.locator(".chart").waitFor();
  return page;
}

async function importRecord(page, record) {
  await menu(page, "Import");
  await page.getByLabel("Or choose a file").setInputFiles({ name: "study.sgf", mimeType: "text/plain", buffer: Buffer.from(record) });
  await said(page, /^Loaded a game/);
}

async function moreActions(page, name, use) {
  await use(button(page, "More actions"));
  await use(button(page, name));
  await untilClosed(page);
}

for (const [way, window, use] of [["mouse", {}, (control) => control.click()], ["touch", phone(360, 640), tap], ["keyboard", {}, (control) => control.press("Enter")]]) {
  test(`by ${way}: side lines are tried, made main, deleted and had back, and the game stays whole`, async (t) => {
    const page = await open(t, { hash: `#${OPEN_GAME}`, ...window });
    await use(button(page, "Previous"));
    await use(button(page, "Analyse"));
    await status(page, "Move 3 of 4");
    for (const point of ["A1", "B1"]) await use(cell(page, point));
    await use(button(page, "Previous"));
    await use(cell(page, "C1"));
    assert.equal(await tree(page), "H8 H7 I7 I8 (A1 B1 (C1))");
    await opinion(page);
    await assertAccessible(page);
    await assertNoSidewaysScroll(page);

    await moreActions(page, "Make main line", use);
    assert.equal(await tree(page), "H8 H7 I7 A1 (I8) C1 (B1)");
    await use(button(page, "Undo"));
    await use(button(page, "4. A1, white"));
    await moreActions(page, "Delete line", use);
    assert.equal(await tree(page), "H8 H7 I7 I8");
    await reads(page, ".notice", "Line deleted. Undo brings it back.");
    assert.ok(await isInView(page.locator(".notice")));
    await use(button(page, "Undo"));
    await use(button(page, "5. B1, black"));
    await shows(page, "h8h7i7a1b1");
    await use(button(page, "Main line"));
    await shows(page, "h8h7i7");
    await use(button(page, "Play"));
    await shows(page, OPEN_GAME);
  });

  test(`by ${way}: a position is set up, refused when won, analysed and played on`, async (t) => {
    const page = await open(t, window);
    const tool = (name) => (way === "keyboard" ? cell(page, "A1").press({ Black: "1", White: "2", Erase: "3" }[name]) : use(page.getByRole("radio", { name, exact: true })));
    await use(button(page, "Analyse"));
    await use(button(page, "Set up a position"));
    for (const point of ["D8", "E8", "F8", "G8", "H8"]) await use(cell(page, point));
    await reads(page, ".notice", /already won: Black would have five, on D8/);
    assert.ok(await isInView(page.locator(".notice")));
    await tool("White");
    await use(cell(page, "C8"));
    await tool("Erase");
    await use(cell(page, "D8"));
    await use(button(page, "Change side"));
    await assertAccessible(page);
    await use(button(page, "Done"));
    await reads(page, "#sentence", /Best for White/);
    await use(button(page, "Play the computer from here"));
    await use(cell(page, "H8"));
    await reply(page, "black");
    assert.equal((await stones(page)).length, 6);
  });
}

test("a set-up position is typed, shared by link and remembered, and PSQ says that it cannot hold it", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await setting(page, "Keep my games");
  await button(page, "Analyse").click();
  for (const entry of ["set up", "h8", "black i8", "white a1", "white a2", "erase a2", "side", "done"]) await type(page, entry);
  const position = ["A1, white", "H8, black", "I8, black"];
  assert.deepEqual(await stones(page), position);
  await menu(page, "Share and export");
  await button(page, "Export PSQ").click();
  await reads(page, ".notice", /PSQ/);
  await button(page, "Share a link").click();
  await said(page, "Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.reload();
  await untilLive(page);
  for (const opened of [page, await open(t, { url: link })]) {
    await status(opened, "White to play");
    assert.deepEqual(await stones(opened), position);
  }
});

test("the three best moves are marked and listed, and a line can be stepped", async (t) => {
  const page = await analyse(t, LEVEL_GAME);
  await reads(page, ".best-moves > .note", /^Depth \d+$/);
  const [names, marked] = await page.evaluate(() => [".best-moves li button", "td[aria-label*=best]"].map((part) => [...document.querySelectorAll(part)].map((it) => it.ariaLabel ?? it.textContent)));
  assert.equal(names.length, 3);
  for (const name of names) {
    const [, point, chance] = name.match(/^(\w+) (\d+%)/);
    assert.ok(marked.some((label) => label.startsWith(`${point}, empty`) && label.endsWith(chance)), name);
  }
  await bestMoves(page).filter({ hasText: "then" }).last().click();
  const line = (await said(page, /^What follows: /)).match(/[A-O]\d+/g);
  await shows(page, LEVEL_GAME + line[0]);
  await button(page, "Latest").click();
  await shows(page, LEVEL_GAME + line.join(""));
});

test("a proof looks different from a chance, and a threat is shown on request", async (t) => {
  const page = await analyse(t, "h8h9i8a1j8");
  await button(page, "Show threat").click();
  await said(page, /^If left alone, Black wins in 2 moves, starting at [GK]8\.$/);
  await reads(page, "#best-moves", "If White passed");
  await play(page, "o1");
  await reads(page, "#sentence", /^Black has a forced win\. Best for Black: [GK]8 \(wins in 2\)/);
  await reads(page, ".best-moves li:first-child [data-prospect=wins]", "wins in 2");
  assert.ok((await page.locator(".candidate:has(circle:not([stroke-dasharray]))", { hasText: "★2" }).count()) > 0);
  await button(page, "First").click();
  await page.locator(".candidate:has(circle[stroke-dasharray])", { hasText: /^\d+%$/ }).first().waitFor();
});

test("the engine deepens in silence, stops by itself, goes deeper, rests when hidden and can be turned off", async (t) => {
  const listen = "const post = Worker.prototype.postMessage; Worker.prototype.postMessage = function (bytes) { window.rests = bytes[0] === 1; post.call(this, bytes); }";
  const page = await analyse(t, LEVEL_GAME, { prepare: (page) => page.addInitScript(listen) });
  const hide = (hidden) => page.evaluate((value) => Object.defineProperty(document, "hidden", { value, configurable: true }).dispatchEvent(new Event("visibilitychange", { bubbles: true })), hidden);
  const depth = async (pattern) => Number((await reads(page, ".best-moves > .note", pattern)).match(/\d+/)[0]);
  const first = await depth(/^Depth \d+, thinking/);
  const announced = await said(page, /^Analy/);
  assert.ok((await depth(/^Depth \d+$/)) > first);
  await said(page, announced);
  await button(page, "Go deeper").click();
  await depth(/thinking/);
  for (const hidden of [true, false]) {
    await hide(hidden);
    await page.waitForFunction((hidden) => window.rests === hidden, hidden);
  }
  await page.getByLabel("Engine").uncheck();
  await page.waitForFunction(() => window.rests);
  assert.equal((await page.locator(".candidate").count()) + (await bestMoves(page).count()), 0);
  await cell(page, "A1").press("e");
  await said(page, /Best for Black: \w+ \(\d+%\), \w+ \(\d+%\), \w+ \(\d+%\)\.$/);
});

test("stepping, even during the review, keeps the engine's worker and the review's", async (t) => {
  let workers = 0;
  const page = await open(t, { hash: `#${LOST_AT_SIX}`, prepare: (page) => page.on("worker", () => workers++) });
  await button(page, "Analyse").click();
  for (let step = 0; step < 6; step++) await button(page, "Previous").click();
  for (const step of ["Previous", "Next", "First"]) {
    await bestMoves(page).first().waitFor();
    await button(page, step).click();
  }
  await opinion(page);
  assert.equal(workers, 2);
});

test("keys walk the tree, from the board and from the list", async (t) => {
  const page = await analyse(t, OPEN_GAME);
  for (const key of ["p", "Enter", "g", "n"]) await cell(page, "A1").press(key);
  await said(page, /^Move 4\b.*I8.* Also tried here: A1\.$/);
  await cell(page, "A1").press("o");
  await shows(page, "h8h7i7a1");
  await button(page, "4. A1, white").press("ArrowUp");
  await shows(page, OPEN_GAME);
  await page.keyboard.press("ArrowLeft");
  await shows(page, "h8h7i7");
});

test("a review's forced line is a side line", async (t) => {
  const page = await open(t, { hash: "#h8h9i8a1j8o1o15", reducedMotion: "reduce" });
  await button(page, "Review").click();
  await page.locator(".findings [data-tone=proof]", { hasText: "Move 6" }).click();
  assert.equal(await page.locator(".candidate").count(), 0, "the answer is not given away");
  await button(page, "Show how").click();
  assert.match(await tree(page), /O1 O15 \([GK]8 \w+ \w+\)$/);
});

test("an SGF's names, comments and variations show as text, and are exported", async (t) => {
  const page = await analyse(t, OPEN_GAME);
  await importRecord(page, "(;SZ[15]PB[<b>Lee</b>]AB[ao]PL[W];W[hh]C[<img src=x> is solid](;B[ig])(;B[gi]C[Or this]))");
  await page.getByText("Black: <b>Lee</b>.", { exact: true }).waitFor();
  assert.equal(await tree(page), "H8 <img src=x> is solid I9 (G7 Or this)");
  await button(page, "2. G7, black").click();
  await reads(page, "#sentence", "Or this");
  await said(page, /Comment: Or this/);
  await menu(page, "Share and export");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export SGF").click()]);
  const exported = Buffer.concat(await (await download.createReadStream()).toArray()).toString();
  for (const part of ["PB[<b>Lee</b>]", "AB[ao]", "PL[W]", "(;B[gi]C[Or this])"]) assert.ok(exported.includes(part), exported);
});

test("a study of 19,000 moves is listed only round the position shown", async (t) => {
  const spell = (point) => point[0].toLowerCase() + String.fromCharCode(112 - Number(point.slice(1)));
  const replies = POINTS.slice(125).map((point) => `(;W[${spell(point)}];B[ao])`).join("");
  const page = await analyse(t, OPEN_GAME);
  await importRecord(page, `(;SZ[15]${POINTS.slice(1, 96).map((point) => `(;B[${spell(point)}]${replies})`).join("")})`);
  await button(page, "First").click();
  await button(page, "1. C1, black").click();
  await page.getByRole("button", { name: "2. O15, white" }).click();
  await button(page, "Next").click();
  await shows(page, "c1o15a1");
  assert.ok((await page.locator(".move-list button").count()) < 400);
});
