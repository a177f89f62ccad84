// The list of games, and a friend by link.
import assert from "node:assert/strict";
import { test } from "node:test";
import { until } from "./support/desktop.js";
import { KEEP, inDatabase, listed, reload, row } from "./support/library.js";
import { assertAccessible, button, focused, open, phone, play, reads, reply, said, secondTab, shows, site, status, stones, twoPlayers } from "./support/page.js";
import { chooseTerms, closeSheet, menu, setting, untilClosed } from "./support/sheets.js";

const [WON, BEGUN] = ["Two players, Black won, 9 moves", "Casual, Unfinished, 2 moves"];
const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };

async function withTwoGames(t, options) {
  const page = await open(t, options);
  await play(page, "h8");
  const begun = `h8${await reply(page)}`;
  await twoPlayers(page);
  await play(page, "h8a1i8a2j8a3k8a4l8");
  await button(page, "Play again").click();
  await menu(page, "My games");
  assert.deepEqual(await listed(page), [WON, BEGUN]);
  return [page, begun];
}

test("games are filtered, deleted, put back, opened and reviewed", async (t) => {
  const [page, begun] = await withTwoGames(t, phone(390, 664));
  const dots = await page.locator("ul.games li").first().locator("svg g path").evaluateAll((paths) => paths.map((path) => path.getAttribute("d").split("M").length - 1));
  assert.deepEqual(dots, [5, 4]);
  await assertAccessible(page);
  for (const [filter, label, games] of [["Result", "Black won", [WON]], ["Opponent", "Casual", [BEGUN]], ["Rule", "Renju", []]]) {
    await page.getByRole("combobox", { name: filter }).selectOption({ label });
    assert.deepEqual(await listed(page), games);
    await page.getByRole("combobox", { name: filter }).selectOption({ label: "All" });
  }
  await row(page, WON, "Delete").dblclick();
  assert.deepEqual(await listed(page), ["Deleted: 1 game.", BEGUN]);
  await row(page, WON, "Put back").tap();
  await row(page, BEGUN).tap();
  await untilClosed(page);
  await shows(page, begun);
  await menu(page, "My games");
  await row(page, WON, "Review").tap();
  await said(page, /^The review is ready/);
});

test("by keyboard a game is renamed, found, deleted and put back, and the focus stays in its row", async (t) => {
  const [page] = await withTwoGames(t);
  const name = "<b>Gran & me</b>";
  await row(page, BEGUN, "Rename").press("Enter");
  await until("the field", () => page.evaluate(() => document.activeElement.matches("li input")));
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  assert.ok((await focused(page)).startsWith(name));
  await page.getByLabel("Find by name").fill("gran");
  await said(page, "1 game.");
  assert.deepEqual(await listed(page), [`${name}, Unfinished, Casual, 2 moves`]);
  await row(page, name, "Delete").press("Enter");
  assert.equal(await focused(page), "Put back");
  await page.keyboard.press("Enter");
  await said(page, "Back in the list: 1 game.");
});

test("a collection of 5,000 is a group of its own, whose list grows as it is scrolled", async (t) => {
  const [page] = await withTwoGames(t);
  await page.getByLabel(KEEP).check();
  const letter = (number) => String.fromCharCode(97 + (number % 15));
  const games = Array.from({ length: 5000 }, (_, number) => `(;SZ[15]PB[Lee ${number}];B[h${letter(number)}];W[a${letter(number >> 4)}])`);
  await page.locator("[type=file]").setInputFiles({ name: "Cup.sgf", mimeType: "", buffer: Buffer.from(games.join("\n")) });
  await said(page, /^Imported 5000 games/);
  await reads(page, "#games-found", "5000 games.");
  await until("the write", async () => (await inDatabase(page, (games) => games.count())) === 5002);
  await reload(page);
  await menu(page, "My games");
  await page.getByLabel("Collection").selectOption({ label: "My own games" });
  await reads(page, "#games-found", "2 games.");
  await page.getByLabel("Collection").selectOption({ label: "Cup" });
  await until("more rows", async () => {
    await page.locator("dialog").evaluate((sheet) => sheet.scrollBy(0, 1000));
    return (await listed(page)).length > 50;
  });
  await page.getByLabel("Find by name").fill("lee 4999");
  assert.deepEqual(await listed(page), ["Lee 4999, Unfinished, 2 moves"]);
  await page.getByLabel("Find by name").fill("");
  await button(page, "Delete this collection").click();
  assert.deepEqual(await listed(page), ["Deleted: 5000 games."]);
});

async function send(page) {
  await button(page, "Send move").click();
  await status(page, "Sent");
  return new URL(await page.evaluate(() => navigator.clipboard.readText())).hash;
}

test("two friends play by link, each from their own seat and in one entry", async (t) => {
  const ann = await open(t, CLIPBOARD);
  await setting(ann, KEEP);
  await twoPlayers(ann);
  await chooseTerms(ann, ["By link"]);
  await ann.getByLabel("Your name").pressSequentially("Ann Lee");
  await assertAccessible(ann);
  await button(ann, "Start the game").click();
  await untilClosed(ann);
  await play(ann, "h8i9");
  await shows(ann, "h8");
  const first = await send(ann);

  const friend = await open(t, { ...CLIPBOARD, hash: first });
  await status(friend, "Your move");
  await reads(friend, "#sentence", "You have White, against Ann Lee.");
  await play(friend, "i9");
  const later = await secondTab(ann, await send(friend));
  await status(later, "Your move");
  await menu(later, "My games");
  assert.deepEqual(await listed(later), ["By link, Your move, 2 moves"]);
  await closeSheet(later);
  await play(later, "g7");
  await send(later);

  const older = await secondTab(later, first);
  await reads(older, ".notice", /has a later position/);
  await shows(older, "h8");
  await button(older, "Go to it").click();
  await shows(older, "h8i9g7");
  await menu(older, "My games");
  assert.deepEqual(await listed(older), ["By link, Sent, I11 Shagetsu, 3 moves"]);
});

for (const [end, act] of [["the first move", (page) => play(page, "g7")], ["New game", (page) => button(page, "New game").click()]]) {
  test(`the address keeps a link until ${end}, and Back does not bring it back`, async (t) => {
    const page = await open(t, { hash: "#h8i9" });
    await menu(page, "Settings");
    await reload(page);
    await shows(page, "h8i9");
    for (const tab of ["Analyse", "Play"]) await button(page, tab).click();
    assert.equal(page.url(), `${site.url}#h8i9`);
    await act(page);
    await page.waitForURL(site.url);
    await page.goBack();
    await reads(page, "#heading", "Analyse");
    assert.equal(page.url(), site.url);
    await reload(page);
    assert.deepEqual(await stones(page), []);
  });
}
