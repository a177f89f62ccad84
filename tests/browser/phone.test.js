import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { assertNoSidewaysScroll, button, cell, isInView, open, openPuzzles, phone, play, reads, reply, settled, status, stones, twoPlayers } from "./support/page.js";
import { closeSheet, menu, setting } from "./support/sheets.js";

async function showsWhole(page, point) {
  const [box, view] = [await cell(page, point).boundingBox(), await page.locator(".scroller").boundingBox()];
  return box.x >= view.x - 0.5 && box.x + box.width <= view.x + view.width + 0.5;
}

/** Drags a finger sideways across the board. */
async function swipe(page, distance) {
  const { y, height } = await page.locator(".scroller").boundingBox();
  const touch = await page.context().newCDPSession(page);
  const at = (step) => [{ x: 195 + (distance * (step - 5)) / 10, y: y + height / 2 }];
  await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: at(0) });
  for (let step = 1; step <= 10; step++) await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: at(step) });
  await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
}

test("at 390x844 the status, the board's height and Undo show, with cells of 32 px", async (t) => {
  const page = await open(t, phone());
  for (const part of [page.locator("#status"), page.locator(".board"), button(page, "Undo")]) {
    const box = await part.boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= 844, `${part} is cut off`);
  }
  const centre = await cell(page, "H8").boundingBox();
  assert.ok(centre.width >= 32 && centre.height >= 32);
  const view = await page.locator(".scroller").boundingBox();
  assert.ok(Math.abs(centre.x + centre.width / 2 - (view.x + view.width / 2)) <= 1, "the board starts centred");
  await assertNoSidewaysScroll(page);
});

test("a swipe reaches both edges, shows where there is more, and places nothing", async (t) => {
  const page = await open(t, phone());
  await page.locator(".scroller[data-more-left][data-more-right]").waitFor();
  await swipe(page, 300);
  await page.locator(".scroller[data-more-right]:not([data-more-left])").waitFor();
  assert.deepEqual([await showsWhole(page, "A8"), await showsWhole(page, "O8")], [true, false]);
  await swipe(page, -300);
  await page.locator(".scroller[data-more-left]:not([data-more-right])").waitFor();
  assert.deepEqual([await showsWhole(page, "A8"), await showsWhole(page, "O8")], [false, true]);
  assert.ok((await page.locator(".numbers").boundingBox()).x >= 0, "the row numbers stay in view");
  assert.deepEqual(await stones(page), []);
});

test("the computer's move is brought into view, and the page stays still", async (t) => {
  const page = await open(t, { ...phone(), reducedMotion: "reduce", prepare: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, "A8").tap();
  await status(page, "The computer is thinking");
  const board = await page.locator(".board").boundingBox();
  await page.locator(".scroller").evaluate((scroller) => (scroller.scrollLeft = 999));
  await page.clock.runFor(1000);
  const answer = await reply(page);
  await settled(page);
  assert.match(answer, /^[A-D]/);
  assert.ok(await showsWhole(page, answer));
  assert.deepEqual(await page.locator(".board").boundingBox(), board);
});

for (const [width, height, least] of [[360, 740, 24], [320, 568, 21], [412, 700, 26]]) {
  test(`Fit board shows the whole board at ${width}x${height}`, async (t) => {
    const page = await open(t, phone(width, height));
    await assertNoSidewaysScroll(page);
    await button(page, "Fit board").scrollIntoViewIfNeeded();
    const fit = await button(page, "Fit board").boundingBox();
    await button(page, "Fit board").tap();
    assert.deepEqual(await button(page, "Fit board").boundingBox(), fit);
    const [board, corner] = [await page.locator(".board").boundingBox(), await cell(page, "O15").boundingBox()];
    assert.ok(board.width <= width && board.height <= height && corner.width >= least && corner.height >= least, JSON.stringify([board, corner]));
    assert.deepEqual([await showsWhole(page, "A1"), await showsWhole(page, "O15")], [true, true]);
    await cell(page, "O15").tap();
    await reply(page);
    await assertNoSidewaysScroll(page);
  });
}

test("Fit board is not offered where the board shows whole", async (t) => {
  for (const window of [{}, phone(844, 340), phone(568, 320), phone(412, 600)]) {
    const page = await open(t, window);
    assert.equal(await button(page, "Fit board").count(), 0);
    assert.deepEqual([await showsWhole(page, "A1"), await showsWhole(page, "O15"), await isInView(page.locator(".board"))], [true, true, true]);
  }
});

test("the last move stays in view through Fit board, a visit to Learn and a turn of the phone", async (t) => {
  const page = await open(t, { ...phone(390, 664), reducedMotion: "reduce" });
  await twoPlayers(page);
  await cell(page, "O8").click();
  for (const change of [
    () => button(page, "Fit board").click().then(() => button(page, "Fit board").click()),
    () => button(page, "Learn").click().then(() => button(page, "Play").click()),
    () => page.setViewportSize({ width: 664, height: 390 }).then(() => page.setViewportSize({ width: 390, height: 664 })),
  ]) {
    await change();
    await page.evaluate(() => new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve))));
    assert.deepEqual([await showsWhole(page, "O8"), await isInView(page.locator("#status"))], [true, true]);
  }
});

test("keyboard advice shows only where there is a keyboard", async (t) => {
  const advice = (page) => page.locator("kbd:visible, .for-keyboards:visible").count();
  const page = await open(t, phone());
  await menu(page, "Type a move");
  await page.locator("#typed").waitFor();
  assert.equal(await advice(page), 0);
  await page.keyboard.press("Tab");
  assert.ok((await advice(page)) > 20 && (await advice(await open(t))) > 10);
});

for (const [width, height] of [[320, 568], [1366, 768]]) {
  test(`with 200% text, neither the page nor a sheet spills at ${width} px`, async (t) => {
    const page = await open(t, { viewport: { width, height }, hash: "#h8i9g7" });
    await page.addStyleTag({ content: "html { font-size: 200% }" });
    await button(page, "Play the computer from here").click();
    await assertNoSidewaysScroll(page);
    const spilt = [];
    const look = async (name) => {
      if (await page.getByRole("dialog", { name }).evaluate((sheet) => sheet.scrollWidth > sheet.clientWidth)) spilt.push(name);
      await assertNoSidewaysScroll(page);
      await closeSheet(page);
    };
    await page.locator("#terms").click();
    await page.locator("dialog summary").click();
    await look("New game");
    await button(page, "Menu").click();
    await look("Menu");
    for (const name of ["My games", "Import", "Share and export", "Settings", "Type a move", "Language"]) await menu(page, name).then(() => look(name));
    assert.deepEqual(spilt, []);
  });
}

test("with 200% text a hint comes into view, and so does the board for a move in the list", async (t) => {
  const page = await open(t, { ...phone(390, 664), hash: "#h8i9g7" });
  await page.addStyleTag({ content: "html { font-size: 200% }" });
  await button(page, "Hint").tap();
  await page.locator("p.hint").waitFor();
  assert.ok(await isInView(page.locator("p.hint")));
  await button(page, "1. H8, black").tap();
  assert.ok(await isInView(cell(page, "A15")));
});

test("with Confirm moves, the first tap shows a ghost and the second plays", async (t) => {
  const page = await open(t, phone());
  await setting(page, "Confirm moves");
  await cell(page, "G7").tap();
  await cell(page, "H8").tap();
  await reads(page, "#sentence", "H8 chosen. Choose it again to play.");
  assert.deepEqual([await stones(page), await page.locator(".unconfirmed use").count()], [[], 1]);
  await cell(page, "H8").tap();
  assert.match(await cell(page, "H8").getAttribute("aria-label"), /^H8, black/);
  assert.equal(await page.locator(".unconfirmed use").count(), 0);
});

for (const [width, size] of [[320, 100], [360, 100], [320, 200], [390, 150], [390, 200]]) {
  test(`at ${width} px with ${size}% text, the status never moves the board`, async (t) => {
    const page = await open(t, { ...phone(width), prepare: (page) => page.clock.install() });
    await page.clock.pauseAt(Date.now() + 60_000);
    await page.addStyleTag({ content: `html { font-size: ${size}% }` });
    const top = () => page.locator(".board").evaluate((board) => board.getBoundingClientRect().top + scrollY);
    const before = await top();
    await cell(page, "M12").tap();
    await status(page, "The computer is thinking");
    assert.equal(await top(), before);
    assert.ok(await page.locator("#status").evaluate((status) => status.scrollWidth <= status.clientWidth));
  });
}

test("a new game is centred again, and another puzzle opens in view", async (t) => {
  const page = await open(t, { ...phone(390, 664), reducedMotion: "reduce" });
  await cell(page, "A8").tap();
  await button(page, "New game").tap();
  await settled(page);
  assert.deepEqual([await showsWhole(page, "A8"), await showsWhole(page, "O8")], [false, false]);
  await openPuzzles(page, (control) => control.tap());
  await button(page, "Next puzzle").tap();
  assert.deepEqual([await isInView(page.locator(".board")), await isInView(page.locator(".buttons"))], [true, true]);
});

test("a five is brought wholly into view", async (t) => {
  const page = await open(t, { ...phone(390, 664), reducedMotion: "reduce" });
  await twoPlayers(page);
  await play(page, "c8h1b8h3a8h5d8m7e8");
  await settled(page);
  assert.deepEqual([await showsWhole(page, "A8"), await showsWhole(page, "E8")], [true, true]);
});

test("a reply that comes while the board is held is shown once the finger lifts", async (t) => {
  const page = await open(t, { ...phone(), reducedMotion: "reduce", prepare: (page) => page.clock.install() });
  await page.clock.pauseAt(Date.now() + 60_000);
  await cell(page, "A8").tap();
  await status(page, "The computer is thinking");
  const { y, height } = await page.locator(".scroller").boundingBox();
  const touch = await page.context().newCDPSession(page);
  const send = (type, x) => touch.send("Input.dispatchTouchEvent", { type, touchPoints: x ? [{ x, y: y + height / 2 }] : [] });
  await send("touchStart", 350);
  for (let x = 330; x > 150; x -= 20) await send("touchMove", x);
  await page.clock.runFor(1000);
  const answer = await reply(page);
  await settled(page);
  for (let x = 150; x > 20; x -= 20) await send("touchMove", x);
  await until("the reply to be off the screen", async () => !(await showsWhole(page, answer)));
  await send("touchEnd");
  await page.clock.resume();
  await until("the reply to be shown", () => showsWhole(page, answer));
});
