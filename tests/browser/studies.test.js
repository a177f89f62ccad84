// A teacher's tools: annotating, study links, problems, the embed, diagrams and print.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, button, cell, front, isInView, open, openPuzzles, phone, play, reads, said, settled, site, status, stones } from "./support/page.js";
import { closeSheet, menu } from "./support/sheets.js";

const CLIPBOARD = { permissions: ["clipboard-read", "clipboard-write"] };
const MARKUP = '<img src=x onerror="document.title=1"> & </text>';
const copied = (page) => page.evaluate(() => navigator.clipboard.readText());
const more = (page, name) => button(page, "More actions").click().then(() => button(page, name).click());
const ready = (page, name) => button(page, name).and(page.locator(":not([aria-disabled])"));

/** A game with a name, a side line, and on that a comment, a triangle and a label. */
async function annotated(t, options) {
  const page = await open(t, { ...CLIPBOARD, ...options, hash: "#h8i9g7" });
  await button(page, "Analyse").click();
  await more(page, "Players and result");
  await front(page).getByLabel("Black", { exact: true }).fill(MARKUP);
  await front(page).getByLabel("Result", { exact: true }).selectOption({ index: 3 });
  await assertAccessible(page);
  await closeSheet(page);
  await more(page, "Annotate");
  await page.getByLabel("Comment", { exact: true }).fill(MARKUP);
  await button(page, "Previous").click();
  await play(page, "j10");
  await page.getByLabel("Comment", { exact: true }).pressSequentially(`${MARKUP} Why?`);
  await page.getByLabel("A point gets").selectOption("triangle");
  await play(page, "h8");
  await page.getByLabel("A point gets").selectOption("label");
  await play(page, "g9");
  await said(page, "G9, label A.");
  await assertAccessible(page);
  for (const part of [".board", "#comment", ".buttons"]) assert.ok(await isInView(page.locator(part)), part);
  await button(page, "Done").click();
  await said(page, /Keep your games on this device/);
  for (const name of ["Previous", "Next"]) await button(page, name).click();
  return page;
}

async function assertShowsTheStudy(page) {
  await reads(page, "#sentence", `${MARKUP} Why?`);
  assert.match(await cell(page, "H8").getAttribute("aria-label"), /triangle/);
  assert.equal(await page.locator("img").count(), 0);
}

test("a study is written on a phone, and its link opens it whole at the move shown", async (t) => {
  const page = await annotated(t, phone(375, 553));
  await assertShowsTheStudy(page);
  await more(page, "Share a study or problem");
  await ready(page, "Share a link: Study").click();
  await said(page, "Link copied.");
  await assertAccessible(page);
  const reader = await open(t, { url: await copied(page) });
  await assertShowsTheStudy(reader);
  await reads(reader, ".tree > .note", /^Black: <img.*Black wins by resignation/);
  await reader.reload();
  await assertShowsTheStudy(reader);
});

test("the embed shows a study in another site's frame, and stores nothing", async (t) => {
  const page = await annotated(t);
  await more(page, "Share a study or problem");
  await ready(page, "Copy for a site: Study").click();
  await said(page, /^The code is copied/);
  const code = await copied(page);
  const club = await open(t, {
    url: new URL("/club", site.url).href,
    live: false,
    serviceWorkers: "allow",
    prepare: (page) => page.route("**/club", (route) => route.fulfill({ contentType: "text/html", body: `<p style="height:200vh">Club</p>${code}` })),
  });
  const frame = club.frames()[1];
  await assertShowsTheStudy(frame);
  assert.equal(await club.evaluate(() => scrollY), 0);
  const names = await frame.getByRole("button").evaluateAll((all) => all.map((it) => it.ariaLabel));
  assert.deepEqual(names, ["First", "Previous", "Next", "Latest"]);
  await frame.getByRole("button", { name: "Previous" }).click();
  await frame.locator("[data-point=J10]:not([data-taken])").waitFor();
  await frame.locator("body:not(.starting)").waitFor();
  const kept = await frame.evaluate(async () => [localStorage, sessionStorage, await indexedDB.databases(), await caches.keys(), await navigator.serviceWorker.getRegistrations()].map((it) => it.length));
  assert.deepEqual(kept, [0, 0, 0, 0, 0]);
  assert.ok(await frame.evaluate(() => document.documentElement.scrollHeight <= innerHeight));
});

test("a position goes as a problem, which the coach judges, in the page or embedded", async (t) => {
  const page = await open(t, { ...CLIPBOARD, hash: "#h8c3i8c4j8c5" });
  await menu(page, "Share and export");
  await button(page, "Share a study or problem").click();
  await button(page, "Share a link: Problem").click();
  await said(page, "Link copied.");
  const link = await copied(page);
  for (const url of [link, link.replace("#", "?embed#")]) {
    const pupil = await open(t, { url });
    await status(pupil, "Black to play and win");
    await play(pupil, "a15");
    await status(pupil, "Not that move");
    await play(pupil, "g8");
    await reads(pupil, "#sentence", /G8/);
    await pupil.locator('[aria-label*="white, last move"]').waitFor();
    await button(pupil, "Show solution").click();
    assert.equal(await button(pupil, "Continue").count(), url === link ? 1 : 0);
  }
});

test("a diagram is saved as SVG and as PNG, and its comment stays text", async (t) => {
  const page = await annotated(t);
  await more(page, "Diagram and print");
  await front(page).getByLabel("Crop to the stones").check();
  await page.locator('.Paper svg:not([viewBox^="-8"])').waitFor();
  await assertAccessible(page);
  const save = async (name) => readFileSync(await (await Promise.all([page.waitForEvent("download"), ready(page, name).click()]))[0].path());
  const words = await page.evaluate((svg) => new DOMParser().parseFromString(svg, "image/svg+xml").documentElement.textContent, String(await save("Save SVG")));
  assert.ok(words.includes("<img src=x") && words.includes("Why?"));
  const png = await save("Save PNG");
  assert.ok(png.toString("latin1", 1, 4) === "PNG" && png.readUInt32BE(16) === 1200 && png.readUInt32BE(20) > 1200);
});

/** How many sheets of A4, and of Letter. */
async function sheets(page, name) {
  await page.evaluate(() => (window.print = () => {}));
  await ready(page, name).click();
  const count = async (format) => (await page.pdf({ format })).toString("latin1").match(/\/Type \/Page\b/g).length;
  return [await count("A4"), await count("Letter")];
}

test("a game prints on one sheet, however much is written in it", async (t) => {
  const page = await open(t);
  for (const [length, comment] of [[3, MARKUP], [60, "A long remark. ".repeat(20)], [140, "五子棋".repeat(40)]]) {
    const lines = [..."abcefgijkmno"];
    const moves = Array.from({ length }, (_, move) => `;${"BW"[move % 2]}[${lines[(move * 37) % 12]}${lines[Math.floor(((move * 37) % 144) / 12)]}]C[${comment}]`);
    await menu(page, "Import");
    await page.getByLabel("Game record").fill(`(;PB[Lee]PW[Qi]${moves.join("")})`);
    await button(page, "Load").click();
    await said(page, /^Loaded/);
    await menu(page, "Share and export");
    await button(page, "Diagram and print").click();
    assert.deepEqual(await sheets(page, "Print the game"), [1, 1], `${length} moves`);
    assert.ok((await page.locator("#paper").textContent()).includes("Black: Lee"));
    assert.equal(await page.locator("#paper img").count(), 0);
  }
  await closeSheet(page);
  assert.equal(await page.locator("#paper").textContent(), "");
});

test("seven puzzles print on two sheets, and their answers on a third", async (t) => {
  const page = await open(t);
  await openPuzzles(page);
  for (let number = 1; number <= 7; number++) {
    if (number > 1) await button(page, "Next puzzle").click();
    await button(page, "Add to worksheet").click();
    await said(page, `It is problem ${number} of the worksheet.`);
  }
  await button(page, "Diagram and print").click();
  assert.deepEqual(await sheets(page, "Print worksheet (7)"), [3, 3]);
});

test("Learn lists the openings, and one that is played is named in Analyse, with ten moves and the explorer", async (t) => {
  const page = await open(t, phone(390, 664));
  await button(page, "Learn").click();
  await button(page, "Renju openings").click();
  assert.equal(await page.locator(".Openings li").count(), 26);
  await assertAccessible(page);
  await button(page, "Take White: D4 Kagetsu").click();
  await play(page, "g7");
  await page.locator('[aria-label*="black, last move"]').waitFor();
  await button(page, "Analyse").click();
  await button(page, "Previous").click();
  await button(page, "Previous").click();
  await reads(page, ".Explorer .note", "Opening: D4 Kagetsu.");
  await reads(page, ".Explorer li", "G7: 1 game. Black won 0, White 0, drawn 0");
  await button(page, "Ten").click();
  await page.locator(".candidate").nth(9).waitFor();
  await page.locator(".Explorer li button").click();
  await settled(page);
  assert.equal((await stones(page)).length, 4);
  await menu(page, "My games");
  await reads(page, ".games .open", /D4 Kagetsu/);
});
