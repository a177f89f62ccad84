// From a lost game to its lesson and its exercise, and back to a game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { DESKTOP, assertAccessible, button, cell, front, isInView, open, phone, play, reads, said, settled, status, untilLive } from "./support/page.js";
import { LOST_AT_SIX, loseByAThree } from "./support/screens.js";
import { closeSheet } from "./support/sheets.js";

const DAY = 86_400_000;
const stored = (page) => settled(page).then(() => page.evaluate(() => Object.entries(localStorage).join("\n")));

async function openMistake(page) {
  await button(page, "Learn").click();
  await page.getByText(/^\d to retry$/).waitFor();
  await button(page, "Your mistakes").click();
  return reads(page, "#sentence", /you played/i);
}

/** By its hints, which would spoil a clean solve. */
const hinted = async (page) => {
  await button(page, "Hint").click();
  await said(page, /Press Hint again/);
  await button(page, "Hint").click();
  return page.locator('[aria-label$=", hint"]').getAttribute("data-point");
};

for (const [name, device] of [["a phone", phone(375, 553)], ["a desktop", DESKTOP]]) {
  test(`on ${name}, a lost game leads to its lesson, and its mistake is tried again`, async (t) => {
    const page = await open(t, device);
    await loseByAThree(page);
    await button(page, "Play again").click();
    await button(page, "Learn").click();
    await reads(page, "#why", "It came up in your last game.");
    await reads(page, ".Recommendation h3", "The open three");
    assert.ok(await isInView(button(page, "Your mistakes")));
    await page.getByText("Not kept after a refresh").waitFor();
    await assertAccessible(page);

    assert.match(await openMistake(page), /^Against Casual, you played A1\./);
    await assertAccessible(page);
    await play(page, await hinted(page));
    await status(page, "Solved");
    await reads(page, "#sentence", /^\w+ is better\. In the game: A1 .*open three/);
    await reads(page, "#mistake", /It comes back tomorrow/);
    assert.doesNotMatch(await stored(page), /h8|mistake/);

    await button(page, "See all").click();
    await assertAccessible(page);
    await button(page, /^Dismiss: /).press("Enter");
    await said(page, "Dismissed.");
    await page.keyboard.press("Enter");
    await said(page, "It is back in the list.");
  });
}

test("reviews have a worker of their own", async (t) => {
  const page = await open(t, { hash: "#h8h9" });
  await button(page, "Analyse").click();
  await page.locator(".chart").waitFor();
  await reads(page, "#sentence", /Best for/);
  assert.equal(page.workers().length, 2);
});

test("a kept exercise comes back the next day, turned, and offline", async (t) => {
  const now = Date.UTC(2030, 0, 1, 12);
  const page = await open(t, { serviceWorkers: "allow", timezoneId: "UTC", prepare: (page) => page.clock.setFixedTime(now) });
  await page.evaluate(() => navigator.serviceWorker.ready);
  await page.context().setOffline(true);
  await page.reload();
  await untilLive(page);
  await loseByAThree(page);
  await button(page, "Keep").click();
  await openMistake(page);
  await button(page, "Show solution").click();
  await reads(page, "#sentence", /^In the game: A1/);
  await button(page, "Continue").click();
  await page.getByText("Enough for today").waitFor();

  await page.clock.setFixedTime(now + DAY);
  await page.reload();
  await untilLive(page);
  assert.match(await openMistake(page), /turned round, and you played O1\./);
});

test("a game from a link joins when its side is chosen", async (t) => {
  const page = await open(t, { ...phone(), hash: `#${LOST_AT_SIX}` });
  await page.getByRole("radiogroup", { name: /Was one side yours/ }).getByRole("radio", { name: "White" }).check();
  await said(page, /^You had White\./);
  assert.match(await openMistake(page), /^You played O1\./);
});

test("a newcomer finds a step in five positions, and a returning player sees the ladder and the chart", async (t) => {
  const page = await open(t, phone());
  await button(page, "Learn").click();
  await button(page, "Find your step").click();
  for (let number = 1; number <= 5; number++) {
    await said(page, new RegExp(`^Position ${number} of 5`));
    await button(page, "Show solution").click();
    await button(page, number < 5 ? "Next puzzle" : "Continue").click();
  }
  await reads(page, ".Recommendation h3", "A game against Beginner");
  assert.equal(await page.locator("#trend").count(), 0);
  await button(page, "Start the game").click();
  await reads(page, "#terms b", "Beginner");

  await page.evaluate(() => {
    localStorage["gomoku beaten 2.2"] = "";
    [4, 3, 4, 2, 1, 2].forEach((count, game) => (localStorage[`gomoku reviewed 1a0000000000000${game}`] = `${game + 1} 1 black${" other".repeat(count)}`));
  });
  await page.reload();
  await untilLive(page);
  await button(page, "Learn").click();
  await reads(page, "#standing", "You have beaten Casual 2: step 5 of 15.");
  await reads(page, "#trend", "About 2 now, and 4 before.");
  await front(page).getByRole("img", { name: "From the earliest game: 4, 3, 4, 2, 1, 2." }).waitFor();
  await assertAccessible(page);
  await closeSheet(page);
});

test("a lesson's board has large cells and bands, and the keyboard can still reach every point", async (t) => {
  const page = await open(t, { ...phone(390, 664), hash: "#lesson-double-three" });
  await said(page, /Marked: Black's F8 and G8; Black's H6 and H7/);
  const [ring, board] = await Promise.all([cell(page, "H8").boundingBox(), page.locator(".board").boundingBox()]);
  assert.ok(ring.width >= 40, `${ring.width}`);
  assert.equal(await page.locator(".art .band").count(), 2);
  await cell(page, "H8").press("Control+Home");
  await settled(page);
  const corner = await cell(page, "A15").boundingBox();
  assert.ok(corner.x >= board.x && corner.y >= board.y - 1);
  assert.deepEqual(await page.locator(".board").boundingBox(), board);
});
