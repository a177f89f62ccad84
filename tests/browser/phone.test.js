import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { assertNoSidewaysScroll, button, cell, isInView, open, openPuzzles, phone, play, reads, reply, settled, status, stones, tap, twoPlayers } from "./support/page.js";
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
  await page.locator("[data-tone=hint]").waitFor();
  assert.ok(await isInView(page.locator("[data-tone=hint]")));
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
  await openPuzzles(page, tap);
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

/** The box of a row's number itself, which is smaller than its row. */
const numberBox = (page, row) =>
  page.locator(".numbers").getByText(String(row), { exact: true }).evaluate((number) => {
    const range = new Range();
    range.selectNodeContents(number);
    return range.getBoundingClientRect().toJSON();
  });

test("a board either fits or hides at least a cell, and its arrow is clear of the numbers", async (t) => {
  const page = await open(t, phone(375, 553));
  for (const width of [320, 360, 375, 390, 412, 430]) {
    for (let height = 540; height <= 700; height += 13) {
      await page.setViewportSize({ width, height });
      const hidden = await page.locator(".scroller").evaluate((scroller) => scroller.scrollWidth - scroller.clientWidth);
      const [arrow, number, centre] = [await page.locator(".cue.left").evaluate((cue) => cue.getBoundingClientRect().top), await numberBox(page, 1), await cell(page, "H8").boundingBox()];
      assert.ok((hidden === 0 || hidden >= 24) && centre.width >= 24 && arrow >= number.bottom, JSON.stringify({ width, height, hidden, arrow, number, centre }));
    }
  }
});

test("at 360 px a row's number shows over a stone on column A, and lets a tap through", async (t) => {
  const page = await open(t, phone(360, 640));
  await twoPlayers(page);
  await button(page, "Fit board").tap();
  const { x, y, width, height } = await numberBox(page, 12);
  const clip = { x: x + 1, y: y + 2, width: width - 2, height: height - 4 };
  /** From 0 for black to 255 for white. */
  const lightness = async () =>
    page.evaluate(async (bytes) => {
      const picture = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
      pen.drawImage(picture, 0, 0);
      const greens = pen.getImageData(0, 0, picture.width, picture.height).data.filter((_, index) => index % 4 === 1);
      return greens.reduce((sum, green) => sum + green, 0) / greens.length;
    }, [...(await page.screenshot({ clip, animations: "disabled" }))]);
  const bare = await lightness();
  await page.touchscreen.tap(x + width / 2, y + height / 2);
  assert.deepEqual(await stones(page), ["A12, black, last move"]);
  for (const place of ["Play", "Analyse"]) {
    await button(page, place).tap();
    Object.assign(clip, await numberBox(page, 12).then((box) => ({ x: box.x + 1, y: box.y + 2 })));
    assert.ok(Math.abs((await lightness()) - bare) < 30, place);
  }
});

test("in a small phone's window the game sheet shows More above its foot", async (t) => {
  const page = await open(t, { ...phone(375, 553), reducedMotion: "reduce" });
  await page.locator("#terms").tap();
  const [more, foot] = [await page.locator("dialog summary").boundingBox(), await page.locator("dialog .foot").boundingBox()];
  assert.ok(more.y + more.height <= foot.y + 0.5);
});

test("a notice does not show the status again, and its rules are set apart", async (t) => {
  const page = await open(t, phone(375, 553));
  await menu(page, "Import");
  await page.getByLabel("Game record").fill("h8 i9 g7");
  await button(page, "Load").tap();
  await reads(page, ".status-area .notice", /White to play/);
  assert.equal((await page.locator(".status-area").innerText()).match(/White to play/g).length, 1);
  assert.notEqual(await button(page, "Use Renju").evaluate((rule) => getComputedStyle(rule).backgroundColor), "rgba(0, 0, 0, 0)");
});
