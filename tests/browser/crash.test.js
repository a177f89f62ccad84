// A panic says what happened, and loses no game.
import assert from "node:assert/strict";
import { test } from "node:test";
import { assertAccessible, button, open, phone, play, reply, shows, site, twoPlayers, untilLive } from "./support/page.js";
import { setting } from "./support/sheets.js";
import { words } from "./support/words.js";

const PANIC = /panicked at|unreachable/;

/** Yew panics when it cannot put a node where it thinks that one belongs. */
async function crash(page) {
  await page.evaluate(() => {
    Node.prototype.insertBefore = () => {
      throw new Error("provoked");
    };
  });
  await page.locator("nav button").last().click();
}

test("a panic is logged, and the page offers a link that opens the game again", async (t) => {
  const page = await open(t, { expected: /panicked at|unreachable|provoked/ });
  const logged = page.waitForEvent("console", (message) => PANIC.test(message.text()));
  assert.ok(await page.locator("#crash").isHidden());
  await twoPlayers(page);
  await play(page, "h8i9g7");
  await shows(page, "h8i9g7");
  await crash(page);
  assert.match((await logged).text(), /panicked at .+\.rs:\d+:\d+:\s+\w/);
  const link = page.getByRole("link", { name: "Open your game again" });
  assert.equal(await link.getAttribute("href"), "#h8i9g7");
  await assertAccessible(page);
  await Promise.all([page.waitForEvent("load"), page.keyboard.press("Enter")]);
  await untilLive(page);
  await shows(page, "h8i9g7");
  await button(page, "Undo").click();
  await shows(page, "h8i9");
});

test("on a phone the message is in sight and in the page's language, even with an empty board", async (t) => {
  const page = await open(t, { ...phone(360, 640), url: `${site.url}ru/`, expected: /./ });
  await crash(page);
  const link = page.getByRole("link", { name: words("ru").is("page-reopen") });
  assert.ok((await link.boundingBox()).y >= 0);
  await Promise.all([page.waitForEvent("load"), link.tap()]);
  await untilLive(page);
  assert.ok(await page.locator("#crash").isHidden());
});

for (const keeps of [false, true]) {
  test(`a game against the computer is still one afterwards, with Keep my games ${keeps ? "on" : "off"}`, async (t) => {
    const page = await open(t, { expected: /./ });
    await setting(page, "Keep my games", keeps);
    await play(page, "h8");
    const answer = await reply(page);
    await crash(page);
    await Promise.all([page.waitForEvent("load"), page.getByRole("link", { name: "Open your game again" }).click()]);
    await untilLive(page);
    await shows(page, `h8${answer}`);
    assert.ok(await page.getByRole("radio", { name: "Play computer" }).isChecked());
    assert.equal(await button(page, "Restore previous game").count(), 0);
    assert.equal(await page.evaluate(() => sessionStorage.getItem("gomoku handover")), null);
  });
}
