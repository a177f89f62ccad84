// Exactly five, Renju, even openings and Swap2.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { assertAccessible, button, cell, isInView, open, phone, play, reads, reply, said, settled, status, stones, tap, twoPlayers, untilLive } from "./support/page.js";
import { TWO_TWOS } from "./support/screens.js";
import { changeGame, menu, setting, startGame } from "./support/sheets.js";

async function withTerms(t, names, options) {
  const page = await open(t, options);
  await startGame(page, ...names);
  return page;
}

test("the first screen names no rule, and a refresh returns to freestyle", async (t) => {
  const page = await withTerms(t, ["Renju", "Swap2"]);
  await reads(page, "#terms small", "Renju, Swap2");
  await assertAccessible(page);
  await page.reload();
  await untilLive(page);
  await reads(page, "#terms", /^Opponent Casual Step \d+ of \d+$/);
});

test("under Exactly five six in a row does nothing, and the link carries the rule", async (t) => {
  const page = await withTerms(t, ["Exactly five"], { permissions: ["clipboard-read", "clipboard-write"] });
  await twoPlayers(page);
  await play(page, "a1a3b1c3c1e3e1g3f1i3d1");
  await status(page, "White to play");
  await said(page, "Black D1. Six or more in a row do not win here.");
  await menu(page, "Share and export");
  await button(page, "Share a link").click();
  await said(page, "Link copied.");
  const friend = await open(t, { url: await page.evaluate(() => navigator.clipboard.readText()) });
  await reads(friend, "#terms b", "Exactly five");
  await changeGame(friend, "Freestyle");
  await status(friend, "Black wins");
  await changeGame(friend, "Renju");
  await reads(friend, "#sentence", /Black's D1 is a foul: an overline\.$/);
});

for (const [way, window, use] of [["touch", phone(360, 640), tap], ["keyboard", {}, (control) => control.press("Enter")]]) {
  test(`by ${way}: a foul is marked and named, and choosing it shows why`, async (t) => {
    const page = await open(t, { ...window, hash: `#renju:${TWO_TWOS}` });
    assert.equal(await cell(page, "H8").getAttribute("aria-label"), "H8, empty, forbidden for Black, double three");
    assert.equal(await page.locator("[data-mark=forbidden]").count(), 1);
    await use(cell(page, "H8"));
    await said(page, /^H8 is forbidden.*F8 to H8 and H6 to H8/);
    assert.ok(await isInView(page.locator(".notice")));
    assert.deepEqual([(await stones(page)).length, await page.locator(".foul").count()], [8, 2]);
    await use(cell(page, "I9"));
    assert.equal(await page.locator("[data-mark=forbidden], .foul").count(), 0);
  });

  test(`by ${way}: two players go through Swap2, and Undo goes back through it`, async (t) => {
    const page = await open(t, window);
    await twoPlayers(page);
    await startGame(page, "Swap2");
    await reads(page, "#sentence", /^First player: place three/);
    for (const point of ["H8", "H9", "G7"]) await use(cell(page, point));
    await said(page, /Second player: take a colour/);
    await assertAccessible(page);
    await use(button(page, "Add two"));
    for (const point of ["I9", "I10"]) await use(cell(page, point));
    await reads(page, "#sentence", /^First player: take Black/);
    assert.equal(await button(page, "Add two").count(), 0);
    await use(button(page, "Take White"));
    await reads(page, "#sentence", "The first player has White, and the second Black.");
    for (let turn = 0; turn < 4; turn++) await use(button(page, "Undo"));
    await reads(page, "#sentence", /^Second player: take a colour/);
  });
}

test("the computer opens Swap2, and the game and its choices are remembered", async (t) => {
  const page = await withTerms(t, ["Renju", "Swap2", "The computer opens"]);
  await setting(page, "Keep my games");
  await status(page, "Pick a colour");
  await cell(page, "A1").press("1");
  await reply(page);
  await settled(page);
  await page.reload();
  await untilLive(page);
  await reads(page, "#sentence", "You have Black, and the computer White.");
  assert.equal((await stones(page)).length, 4);
  await button(page, "Undo").click();
  await status(page, "Pick a colour");
});

test("on a phone, an opening that the computer sets out is in view whole", async (t) => {
  const page = await withTerms(t, ["Swap2", "The computer opens"], phone(360, 640));
  for (let game = 0; game < 6; game++) {
    await settled(page);
    await status(page, "Pick a colour");
    assert.equal((await stones(page)).length, 3);
    for (const stone of await page.locator("[data-taken]").all()) {
      const { x, width } = await stone.boundingBox();
      assert.ok(x >= 18 && x + width <= 360);
    }
    await button(page, "New game").press("Enter");
  }
});

test("the computer takes the colour that is plainly better", async (t) => {
  for (const [opening, side] of [["h8a1i9", "Black"], ["a1h8o15", "White"]]) {
    const page = await withTerms(t, ["Master", "Exactly five", "Swap2"]);
    await play(page, opening);
    await reads(page, "#sentence", new RegExp(`the computer ${side}`));
  }
});

test("an even opening differs from game to game, and a strong level plays on from it", async (t) => {
  const page = await withTerms(t, ["Expert", "Renju", "Even opening"]);
  const openings = new Set();
  for (let game = 0; game < 3; game++) {
    await button(page, "New game").press("Enter");
    await settled(page);
    await until("the opening and White's answer", async () => (await stones(page)).length === 4);
    await said(page, /^White \w+\.$/);
    openings.add(String(await stones(page)));
  }
  assert.equal(openings.size, 3);
});
