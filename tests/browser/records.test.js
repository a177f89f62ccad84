import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { labelsOf, points } from "./support/gomoku.js";
import { assertAccessible, button, cell, focused, labels, open, play, reads, reply, said, site, status, stones, twoPlayers, unfold, untilLive } from "./support/page.js";

const shows = async (page, moves) => assert.deepEqual(await labels(page), labelsOf(points(moves)));

async function importing(t) {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "a1");
  await unfold(page, "Moves and sharing");
  await button(page, "Import").press("Enter");
  return page;
}

async function load(page, text) {
  await page.getByLabel("Game record").fill(text);
  await button(page, "Load").press("Enter");
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).press("Enter")]);
  return { name: file.suggestedFilename(), mimeType: "", buffer: await readFile(await file.path()) };
}

test("a link opens in Two players, is cleared, and can be played on against the computer", async (t) => {
  const page = await open(t, { hash: "#h8i9g7" });
  await shows(page, "h8i9g7");
  assert.ok(await page.getByRole("radio", { name: "Two players" }).isChecked());
  assert.equal(page.url(), site.url);
  await button(page, "Play the computer from here").click();
  await status(page, "White to play");
  await play(page, "f6");
  await reply(page, "black");
  await page.reload();
  await untilLive(page);
  assert.deepEqual(await stones(page), []);
});

test("a link followed in an open page displaces the game, and anchors leave it alone", async (t) => {
  const page = await open(t, { permissions: ["clipboard-read", "clipboard-write"] });
  await twoPlayers(page);
  await play(page, "a1b2");
  await page.goto(`${site.url}#faq`);
  assert.ok(await page.evaluate(() => location.hash === "#faq" && scrollY > 0));
  await page.goto(`${site.url}#h8h8`);
  await said(page, /H8/);
  await shows(page, "a1b2");
  await page.goto(`${site.url}#h8`);
  await said(page, "Loaded a game of 1 move. White to play.");
  await button(page, "Restore previous game").click();
  await button(page, "Copy link").press("Enter");
  await said(page, "Link copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}#a1b2`);
});

test("without a clipboard the link is shown", async (t) => {
  const page = await open(t, { hash: "#h8", prepare: (page) => page.addInitScript("delete Navigator.prototype.clipboard") });
  await button(page, "Copy link").click();
  await reads(page, "#announcer", new RegExp(`${site.url}#h8$`));
});

test("stepping by buttons, keys and the list loses nothing", async (t) => {
  const page = await open(t, { hash: "#h8i9g7f6" });
  await button(page, "Previous").click();
  await said(page, "Move 3 of 4: Black G7.");
  await cell(page, "A1").press("p");
  await shows(page, "h8i9");
  await page.keyboard.press("Enter");
  await said(page, /earlier position/);
  await button(page, "1. H8, black").click();
  await page.keyboard.press("ArrowDown");
  assert.equal(await focused(page), "2. I9");
  await button(page, "Latest").click();
  await shows(page, "h8i9g7f6");

  await button(page, "First").click();
  await button(page, "Next").click();
  await button(page, "Play from here").click();
  await play(page, "a1");
  await shows(page, "h8a1");
  await unfold(page, "Settings");
  await page.getByLabel("Move numbers").check();
  assert.deepEqual(await page.locator(".art text").allTextContents(), ["1", "2"]);
});

test("Redo restores the computer's reply too", async (t) => {
  const page = await open(t);
  await play(page, "h8");
  const answer = await reply(page);
  await button(page, "Undo").click();
  await unfold(page, "Moves and sharing");
  await button(page, "Redo").click();
  await shows(page, `h8${answer}`);
});

test("a bad record leaves the game alone, and its text stays text", async (t) => {
  const page = await importing(t);
  for (const [record, cause] of [["h8 i9 h8", /3.*H8/], ["(;SZ[19];B[aa])", /19/], ["(;SZ[<img src=x>])", /<img/]]) {
    await load(page, record);
    await said(page, cause);
    await reads(page, ".notice", cause);
    assert.equal(await page.getByLabel("Game record").inputValue(), record);
  }
  await page.locator("[type=file]").setInputFiles({ name: "big.txt", mimeType: "", buffer: Buffer.alloc(3_000_000, "h8 ") });
  await said(page, /1 MB/);
  await shows(page, "a1");
  assert.equal(await page.locator("#app img").count(), 0);
  await assertAccessible(page);
});

test("every export comes back as the same game", async (t) => {
  const page = await importing(t);
  await load(page, "1. H8 i9 2. g7");
  for (const [label, name] of [["Export text", "gomoku.txt"], ["Export SGF", "gomoku.sgf"], ["Export PSQ", "gomoku.psq"]]) {
    const file = await download(page, label);
    assert.equal(file.name, name);
    await button(page, "New game").click();
    await page.locator("[type=file]").setInputFiles(file);
    await said(page, /^Loaded a game of 3 moves/);
    await shows(page, "h8i9g7");
  }
});

test("a dropped file is loaded, and says which of its games", async (t) => {
  const page = await open(t);
  const dataTransfer = await page.evaluateHandle(() => {
    const transfer = new DataTransfer();
    transfer.items.add(new File(["(;SZ[15];B[hh])(;SZ[15];B[aa])"], "two.sgf"));
    return transfer;
  });
  await cell(page, "A1").dispatchEvent("drop", { dataTransfer });
  await said(page, /2 games.*first/);
  await shows(page, "h8");
});

test("the picture shows the stones where they are", async (t) => {
  const page = await open(t, { hash: "#a1o15h8" });
  const { buffer } = await download(page, "Save picture");
  const blues = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const pen = new OffscreenCanvas(166, 166).getContext("2d");
    pen.drawImage(image, 0, 0, 166, 166);
    return [13, 153, 48].map((at) => pen.getImageData(at, at, 1, 1).data[2]);
  }, [...buffer]);
  assert.deepEqual(blues.map((blue) => (blue < 80 ? "black" : blue > 200 ? "white" : "wood")), ["black", "white", "wood"]);
});
