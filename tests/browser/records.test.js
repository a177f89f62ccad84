import assert from "node:assert/strict";
import { mkdtempSync, rmSync, truncateSync, writeFileSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { test } from "node:test";
import { assertAccessible, button, cell, focused, isInView, open, phone, play, reads, reply, said, shows, site, status, stones, twoPlayers, untilLive } from "./support/page.js";
import { closeSheet, menu, setting } from "./support/sheets.js";


async function importing(t) {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "a1");
  await menu(page, "Import");
  return page;
}

async function load(page, text) {
  await page.getByLabel("Game record").fill(text);
  await button(page, "Load").press("Enter");
}

async function drop(page, bytes) {
  const dataTransfer = await page.evaluateHandle((bytes) => {
    const transfer = new DataTransfer();
    transfer.items.add(new File([Uint8Array.from(bytes)], "dropped"));
    return transfer;
  }, bytes);
  await page.locator("footer").dispatchEvent("drop", { dataTransfer });
}

async function download(page, label) {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).press("Enter")]);
  return { name: file.suggestedFilename(), mimeType: "", buffer: await readFile(await file.path()) };
}

async function exported(page, label) {
  await menu(page, "Share and export");
  return download(page, label);
}

test("a link opens in Two players, and can be played on against the computer", async (t) => {
  const page = await open(t, { hash: "#h8i9g7" });
  await shows(page, "h8i9g7");
  assert.ok(await page.getByRole("radio", { name: "Two players" }).isChecked());
  await button(page, "Play the computer from here").click();
  await status(page, "Your move");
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
  await said(page, "Loaded a game of 1 move. Your move, as White. Rule: Freestyle.");
  await button(page, "Restore previous game").click();
  await menu(page, "Share and export");
  await button(page, "Share a link").press("Enter");
  await said(page, "Link copied.");
  assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}#a1b2`);
});

test("Share opens the share sheet where there is one, and names an earlier position", async (t) => {
  const sheet = "navigator.share = async ({ url }) => { window.shared = url; if (window.refusal) throw new DOMException('', window.refusal) }";
  const page = await open(t, { hash: "#h8i9g7", permissions: ["clipboard-read", "clipboard-write"], prepare: (page) => page.addInitScript(sheet) });
  await button(page, "Previous").click();
  await menu(page, "Share and export");
  for (const refusal of ["", "AbortError"]) {
    await page.evaluate((refusal) => Object.assign(window, { refusal, shared: "" }) && 0, refusal);
    await button(page, "Share move 2").press("Enter");
    await page.waitForFunction((link) => window.shared === link, `${site.url}#h8i9`);
    assert.equal(await page.locator(".notice").count(), 0);
  }
  await page.evaluate(() => (window.refusal = "NotAllowedError"));
  await button(page, "Share move 2").press("Enter");
  await reads(page, ".notice", "Link to move 2 copied.");
});

test("friends play by link", async (t) => {
  for (const [side, received, point] of [["White", "h8", "i9"], ["Black", "h8i9", "g7"]]) {
    const page = await open(t, { ...phone(390, 664), hash: `#${received}`, permissions: ["clipboard-read", "clipboard-write"] });
    const link = received + point;
    await reads(page, "#sentence", new RegExp(`Your move, as ${side}`));
    await play(page, point);
    await page.locator("button[data-look=main]", { hasText: "Send move" }).click();
    await reads(page, ".notice", /Paste it/);
    assert.equal(await page.evaluate(() => navigator.clipboard.readText()), `${site.url}#${link}`);
    await page.goto(`${site.url}#${link}`);
    await reads(page, "#sentence", /Your friend's move will come as a link/);
  }
});

test("a notice comes into view, and goes when the player moves on", async (t) => {
  const page = await open(t, { ...phone(390, 664), hash: "#a1a2b1b2c1c2d1d2e1" });
  await reads(page, ".notice", /Black wins/);
  await button(page, "Undo").click();
  assert.equal(await page.locator(".notice").count(), 0);
  for (let time = 0; time < 2; time++) {
    await page.evaluate(() => scrollTo(0, 3000));
    await drop(page, [0x89, 0x50, 0x4e, 0x47, 0, 0, 0xff]);
    await page.waitForFunction(() => scrollY === 0);
    await reads(page, ".notice", /SGF or PSQ/);
    assert.ok(await isInView(page.locator(".notice")));
  }
});

test("a file from Notepad in UTF-16 loads, and one with no moves leaves the game", async (t) => {
  const page = await open(t);
  await drop(page, [...Buffer.from("\ufeffh8 i9\r\n", "utf16le")]);
  await said(page, /^Loaded a game of 2 moves/);
  for (const [text, cause] of [["(;SZ[15])", /no moves\.$/], ["Nice game (;)", /no moves that/]]) {
    await drop(page, [...Buffer.from(text)]);
    await said(page, cause);
  }
  await shows(page, "h8i9");
});

test("without a clipboard the link is shown", async (t) => {
  const page = await open(t, { hash: "#h8", prepare: (page) => page.addInitScript("delete Navigator.prototype.clipboard") });
  await menu(page, "Share and export");
  await button(page, "Share a link").click();
  await said(page, new RegExp(`${site.url}#h8$`));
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
  await setting(page, "Move numbers");
  assert.deepEqual(await page.locator(".art text").allTextContents(), ["1", "2"]);
});

test("Redo restores the computer's reply too", async (t) => {
  const page = await open(t);
  await play(page, "h8");
  const answer = await reply(page);
  await button(page, "Undo").click();
  await button(page, "Redo").click();
  await shows(page, `h8${answer}`);
});

test("a bad record leaves the game alone, and its text stays text", async (t) => {
  const page = await importing(t);
  for (const [record, cause] of [["h8 i9 h8", /3.*H8/], ["(;SZ[21];B[ao])", /21/], ["(;SZ[<img src=x>])", /<img/]]) {
    await load(page, record);
    await said(page, cause);
    await reads(page, "dialog .notice", cause);
    assert.equal(await page.getByLabel("Game record").inputValue(), record);
  }
  const big = join(mkdtempSync(join(tmpdir(), "gomoku-")), "big.txt");
  t.after(() => rmSync(dirname(big), { recursive: true }));
  for (const [opening, megabytes] of [["h8 i9", 4], ["(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju])", 64]]) {
    writeFileSync(big, opening);
    truncateSync(big, (megabytes << 20) + 1);
    await page.locator("[type=file]").setInputFiles(big);
    await said(page, new RegExp(` ${megabytes} MB`));
  }
  await shows(page, "a1");
  assert.equal(await page.locator("#app img").count(), 0);
  await assertAccessible(page);
});

test("every export comes back as the same game", async (t) => {
  const page = await importing(t);
  await load(page, "1. H8 i9 2. g7");
  await said(page, /^Loaded a game of 3 moves/);
  await shows(page, "h8i9g7");
  for (const [label, name] of [["Export text", "gomoku.txt"], ["Export SGF", "gomoku.sgf"], ["Export PSQ", "gomoku.psq"]]) {
    const file = await exported(page, label);
    assert.equal(file.name, name);
    await closeSheet(page);
    await button(page, "New game").click();
    await said(page, /^New game/);
    await menu(page, "Import");
    await page.locator("[type=file]").setInputFiles(file);
    await said(page, /^Loaded a game of 3 moves/);
    await shows(page, "h8i9g7");
  }
});

test("a dropped file is loaded, and its other games go to the list", async (t) => {
  const page = await open(t);
  await drop(page, [...Buffer.from("(;SZ[15];B[hh])(;SZ[15];B[ao])")]);
  await said(page, /2 games.*first.*My games/);
  await shows(page, "h8");
});

test("the picture shows the stones where they are", async (t) => {
  const page = await open(t, { hash: "#a1o15h8" });
  await menu(page, "Share and export");
  await button(page, "Save picture").click();
  await page.locator(".Paper svg").waitFor();
  const { buffer } = await download(page, "Save PNG");
  const blues = await page.evaluate(async (bytes) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
    const pen = new OffscreenCanvas(160, 160).getContext("2d");
    pen.drawImage(image, 0, 0, 160, 160);
    // Beside the numbers on A1 and O15, and between two lines.
    return [[15, 147], [155, 7], [48, 112]].map(([x, y]) => pen.getImageData(x, y, 1, 1).data[2]);
  }, [...buffer]);
  assert.deepEqual(blues.map((blue) => (blue < 80 ? "black" : blue > 200 ? "white" : "wood")), ["black", "white", "wood"]);
});

test("a study keeps its side lines, comments, rule and set-up, and PSQ says that it cannot", async (t) => {
  const page = await importing(t);
  const study = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Renju]AP[Gomoku:0.1.0]RE[?]PB[Lee]AB[gi][gh]PL[W];W[hh](;B[ig])(;B[cm]C[Too slow]))\n";
  await load(page, study);
  await said(page, /^Loaded a game of 2 moves/);
  assert.equal(String((await exported(page, "Export SGF")).buffer), study);
  assert.equal(String((await download(page, "Export text")).buffer), "renju:setup:g7g8--w:h8i9");
  await reads(page, ".notice", /only the main line/);
  await button(page, "Export PSQ").press("Enter");
  await reads(page, ".notice", /^PSQ cannot hold a set-up/);
});

test("a collection of our own that is over 4 MB goes in and comes out", async (t) => {
  const page = await importing(t);
  const games = [..."abcdefghijklmno"].map((column) => `(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Freestyle];B[${column}h]C[${"Long. ".repeat(60_000)}])`);
  await page.locator("[type=file]").setInputFiles({ name: "studies.sgf", mimeType: "", buffer: Buffer.from(games.join("")) });
  await said(page, /^Imported 15 games/);
  await reads(page, "#sheet-title", "My games");
  const { buffer } = await download(page, "Export all games");
  assert.equal(String(buffer).split("Long. ").length - 1, 900_000);
});

test("with no worker our own links still open, and an import says why it cannot", async (t) => {
  const page = await open(t, { hash: "#renju:h8i9", prepare: (page) => page.addInitScript("delete window.Worker") });
  await shows(page, "h8i9");
  await drop(page, [...Buffer.from("a1")]);
  await reads(page, ".notice", /^Nothing was loaded/);
  await shows(page, "h8i9");
});

test("a link that a chat program has mangled opens", async (t) => {
  const page = await open(t, { hash: "#renju%3AH8%20i9)." });
  await said(page, /^Loaded a game of 2 moves/);
  await shows(page, "h8i9");
});

test("a record takes the selected rule, and one tap beside the notice changes it", async (t) => {
  const page = await open(t, { ...phone(390, 664), hash: "#renju:" });
  await button(page, "Menu").tap();
  await button(page, "Import").tap();
  await load(page, "a1a3b1c3c1e3e1g3f1i3d1");
  await reads(page, ".notice", /White wins\. Rule: Renju\. .*under Freestyle, Black would win/);
  await assertAccessible(page);
  await button(page, "Use Freestyle").press("Enter");
  await said(page, "Rule: Freestyle. Black wins.");
  assert.ok(await page.evaluate(() => document.activeElement !== document.body));
  await page.goto(`${site.url}#h8i9`);
  await reads(page, "#sentence", /Rule: Freestyle/);
  await button(page, "Use Renju").tap();
  await reads(page, "#terms b", "Renju");
  await shows(page, "h8i9");
});

test("a master's game shows its result, players, labels, marks and pass, and comes out whole", async (t) => {
  const page = await importing(t);
  const record = "(;FF[4]GM[4]CA[UTF-8]SZ[15]RU[Soosyrv-8]AP[Gomoku:0.1.0]RE[B+R]PB[Lee]PW[Qi]DT[2018]EV[Cup];B[hh];W[];B[ig]LB[aa:<b>][bb:2]TR[ig]ZZ[x])\n";
  await load(page, record);
  await status(page, "Black wins by resignation");
  await reads(page, ".notice", /Black: Lee, White: Qi\. Cup, 2018\.$/);
  assert.deepEqual(await page.locator(".art .sign text").allTextContents(), ["2", "<b>"]);
  assert.equal(await cell(page, "I9").getAttribute("aria-label"), "I9, black, last move, triangle");
  await assertAccessible(page);
  assert.equal(String((await exported(page, "Export SGF")).buffer), record);
  await closeSheet(page);
  await button(page, "2. pass, white").click();
  await said(page, "Move 2 of 3: White passes.");
  assert.equal(await page.locator(".art .sign").count(), 0);
  await button(page, "Latest").click();
  await reads(page, "#sentence", "Black: Lee, White: Qi. Cup, 2018.");
});

test("on a phone a long event does not hide the result", async (t) => {
  const page = await open(t, { ...phone(360, 640), hash: "#h8" });
  await button(page, "Menu").tap();
  await button(page, "Import").tap();
  await load(page, `(;RE[B+R]EV[${"Spring cup ".repeat(20)}];B[hh])`);
  const showsTheResult = async (sentence) => {
    await status(page, "Black wins by resignation");
    await reads(page, "#sentence", sentence);
    const [area, result] = await Promise.all([".status-area", "#status"].map((it) => page.locator(it).boundingBox()));
    assert.ok(result.x < area.x + area.width && result.y >= area.y - 1 && result.y + result.height <= area.y + area.height);
    await assertAccessible(page);
  };
  await showsTheResult(/^Loaded a game/);
  for (const name of ["Previous", "Latest"]) await button(page, name).tap();
  await showsTheResult(/^Spring cup/);
});

test("a .pos file is known by its name", async (t) => {
  const page = await importing(t);
  await page.locator("[type=file]").setInputFiles({ name: "Game.POS", mimeType: "", buffer: Buffer.from([2, 112, 210]) });
  await said(page, /^Loaded a game of 2 moves/);
  await shows(page, "h8o15");
});

test("an SGF file is decoded by the charset that it names", async (t) => {
  const page = await open(t);
  for (const [label, bytes, name] of [["Shift_JIS", "\x89\xc2\x94\\", "可能"], ["windows-1251", "\xc8\xe2\xe0\xed", "Иван"], ["no such", "Lee", "Lee"]]) {
    await drop(page, [...Buffer.from(`(;CA[${label}]PB[${bytes}];B[hh];W[ii])`, "latin1")]);
    await said(page, `Loaded a game of 2 moves. Black to play. Rule: Freestyle. Black: ${name}.`);
  }
});
