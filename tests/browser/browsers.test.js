// A game, and what differs between browsers, in all three. The other files use Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import { host } from "../../scripts/lib/host.js";
import { BROWSERS, player } from "./support/browsers.js";
import { until } from "./support/desktop.js";
import { beatTheComputer, labelsOf, seeded } from "./support/gomoku.js";
import { words } from "./support/words.js";

/** Returns a backup. */
async function playToAWin(site, browser) {
  const { text, says, press, inSheet, fromMenu, untilLive, visit, place, reply, catchFiles, download, drop } = player(browser);
  const restart = () => press("New game", "Play again");
  await visit(site.url);
  const watch = () => browser.evaluate(`(Math.random = (${seeded})(1), window.errors = [], console.error = window.onerror = (error) => errors.push(String(error)), 0)`);
  await watch();
  const moves = await beatTheComputer({ place, reply, restart });
  assert.equal(await browser.evaluate('document.querySelector("#status").textContent'), "You win");
  assert.deepEqual(await browser.evaluate('[...document.querySelectorAll("[role=gridcell]")].map((cell) => cell.ariaLabel)'), labelsOf(moves));

  await restart();
  await inSheet("#terms", () => press("Expert").then(() => press("Start against Expert")));
  await place("H8");
  await reply();
  assert.deepEqual([await text("#terms b"), await text(".notice"), await browser.evaluate("errors")], ["Expert", "", []], "the worker replied");

  const changeLanguage = async (tag) => {
    // The footer has no fixed place until the text above it is laid out.
    await until("the whole page", () => browser.evaluate('!document.querySelector(".starting")'));
    await browser.click(`footer a[lang=${tag}]`);
  };
  await press("Learn");
  await until("the second worker's review", () => browser.evaluate('Object.keys(localStorage).some((name) => name.startsWith("gomoku reviewed"))'));
  for (const [way, selector, pattern] of [[() => browser.click(".lessons button"), "#status", /^Making five/], [() => press("Puzzles"), "#puzzle", /^Puzzle 1/]]) {
    await way();
    await says(selector, pattern);
    await browser.evaluate("(history.back(), 0)");
    await says("#heading", /^Learn$/);
  }
  await browser.evaluate("(history.back(), 0)");
  await says("#status", /^Your move$/);

  assert.deepEqual(await browser.evaluate("errors"), []);
  await changeLanguage("ru");
  await says("#status", words("ru").is("your-move"));
  await says("[data-point=H8]", /чёрн/);
  await changeLanguage("en");
  await says("[data-point=H8]", /black/);
  await untilLive();
  assert.deepEqual([await text("#terms b"), await browser.evaluate("sessionStorage.length")], ["Expert", 0], "the handover");
  await watch();

  await fromMenu("Settings", () => press("Sound").then(() => press("Keep my games")));
  await until("the save", () => browser.evaluate('"gomoku on sound" in localStorage'));
  await place("A1");
  assert.deepEqual(await browser.evaluate("errors"), []);
  await visit(site.url);
  await says("[data-point=A1]", /black/);
  // A reply that came later would clear the notice.
  await says("#status", /^Your move$/);

  await fromMenu("Share and export", () => press("Share a link").then(() => says(".notice", /^Link copied|#h8/)));
  await fromMenu("My games", () => says("ul.games", /Casual Won/));
  await catchFiles();
  await browser.click("[aria-label=Menu]");
  for (const name of ["Share and export", "Save picture"]) await press(name);
  await says(".Paper svg", /\S/);
  await press("Save PNG");
  await says(".notice", /^Saving gomoku\.png/);
  assert.equal(await browser.evaluate("createImageBitmap(saved).then(({ width }) => width)"), 1200);
  await visit(site.url);
  await drop(JSON.stringify(await download("Export all games")));
  await says(".notice", /already here: \d+ games/);

  // In Big5 this name's last byte is a backslash.
  const big5 = JSON.stringify([...Buffer.from("(;CA[Big5]PW[\xa6\xa8\xa5\\];B[hh];W[ii])", "latin1")]);
  await drop(`Uint8Array.from(${big5})`);
  await says(".notice", /^Loaded a game of 2 moves.*White: 成功/);
  return download("Save a backup");
}

async function restore(site, browser, backup) {
  const { says, fromMenu, visit, download, drop } = player(browser);
  await visit(site.url);
  await drop(JSON.stringify(backup));
  await says(".notice", /^Backup restored/);
  await fromMenu("My games", () => says("ul.games", /成功.*Expert.*Casual Won/));
  await visit(site.url);
  await says("#terms b", /Expert/);
  await fromMenu("My games", () => says("ul.games", /成功/));
  assert.equal(await download("Save a backup"), backup);
}

for (const [name, options, launch] of BROWSERS) {
  test(`${name} plays and keeps games, and an empty profile restores its backup`, options, async (t) => {
    const site = await host("dist", { path: "/games/gomoku/" });
    t.after(site.close);
    let backup;
    await t.test("at home", async (t) => void (backup = await playToAWin(site, await launch(t))));
    await t.test("elsewhere", async (t) => restore(site, await launch(t), backup));
  });
}
