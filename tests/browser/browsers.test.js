// A game, and what differs between browsers, in Firefox and WebKit. The other files use Chromium.
import assert from "node:assert/strict";
import { test } from "node:test";
import puppeteer from "puppeteer-core";
import { host } from "../../scripts/lib/host.js";
import { desktop, needs, until, which } from "./support/desktop.js";
import { beatTheComputer, labelsOf, seeded } from "./support/gomoku.js";
import { words } from "./support/words.js";

const FIREFOX = which("firefox-esr") ? "firefox-esr" : "firefox";

/** Runs in the page, since the drivers can only click a selector. */
function markControl(names) {
  document.querySelector("[data-wanted]")?.removeAttribute("data-wanted");
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, label, input");
  return [...controls].find((it) => it.getClientRects().length > 0 && names.includes(it.ariaLabel ?? it.textContent))?.toggleAttribute("data-wanted");
}

/** `browser` can visit an address, click a selector and evaluate an expression. */
async function playToAWin(t, browser) {
  const site = await host("dist", { path: "/games/gomoku/" });
  t.after(site.close);
  const attribute = (selector, name) => browser.evaluate(`document.querySelector('${selector}')?.getAttribute("${name}")`);
  const reply = () => until("a reply", () => attribute('[aria-label*="white, last move"]', "data-point"));
  const place = async (point) => {
    await browser.click(`[data-point=${point}]`);
    await until(`a stone on ${point}`, async () => (await attribute(`[data-point=${point}]`, "aria-label")).includes("black"));
  };
  const text = (selector) => browser.evaluate(`document.querySelector('${selector}')?.textContent ?? ""`);
  const says = (selector, pattern) => until(pattern, async () => pattern.test(await text(selector)));
  /** Clicks the control that has one of these names, in the open sheet or else in the page. */
  const press = async (...names) => {
    await until(names, () => browser.evaluate(`(${markControl})(${JSON.stringify(names)})`));
    await browser.click("[data-wanted]");
  };
  const restart = () => press("New game", "Play again");
  /** A sheet has an entry in the history, which the page leaves a moment after it closes. */
  const inSheet = async (opener, use) => {
    const entry = await browser.evaluate("history.state");
    await browser.click(opener);
    await until("the sheet", () => browser.evaluate('document.querySelector("dialog").open && document.querySelector("dialog").getAnimations().length === 0'));
    await use();
    await until("the page", () => browser.evaluate(`!document.querySelector("dialog").open && history.state === ${JSON.stringify(entry)}`));
  };
  const fromMenu = (name, use) => inSheet("[aria-label=Menu]", () => press(name).then(use).then(() => press("Close")));

  await browser.visit(site.url);
  await until("the widget", async () => (await attribute("[role=grid]", "aria-busy")) === "false");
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
  for (const [way, selector, pattern] of [["Start lesson", "#status", /^Making five/], ["Puzzles", "#puzzle", /^Puzzle 1/]]) {
    await press(way);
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
  await until("the widget", async () => (await attribute("[role=grid]", "aria-busy")) === "false");
  assert.deepEqual([await text("#terms b"), await browser.evaluate("sessionStorage.length")], ["Expert", 0], "the handover");
  await watch();

  await fromMenu("Settings", () => press("Sound").then(() => press("Remember my game on this device")));
  await until("the save", () => browser.evaluate('localStorage.gomoku?.includes("on sound")'));
  await place("A1");
  assert.deepEqual(await browser.evaluate("errors"), []);
  await browser.visit(site.url);
  await says("[data-point=A1]", /black/);
  // A reply that came later would clear the notice.
  await says("#status", /^Your move$/);

  await fromMenu("Share and export", () => press("Share a link").then(() => says(".notice", /^Link copied|#h8/)));
  // The file is caught on its way to the disk, and dropped on the page again.
  await browser.evaluate(`((address) => {
    const files = new Map();
    URL.createObjectURL = (file) => ((url) => (files.set(url, file), url))(address(file));
    HTMLAnchorElement.prototype.click = function () { window.saved = files.get(this.href) };
  })(URL.createObjectURL)`);
  await fromMenu("My games", async () => {
    await says(".recent", /Casual, \d+ moves, you won/);
    await press("Export all games");
    await says(".notice", /^Saving gomoku-games/);
  });
  const drop = (contents) => browser.evaluate(`((files) => (files.items.add(new File([${contents}], "games.sgf")), dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: files }))))(new DataTransfer())`);
  await drop("saved");
  await says(".notice", /^Imported \d+ games/);

  // In Big5 this name's last byte is a backslash.
  const big5 = JSON.stringify([...Buffer.from("(;CA[Big5]PW[\xa6\xa8\xa5\\];B[hh];W[ii])", "latin1")]);
  await drop(`Uint8Array.from(${big5})`);
  await says(".notice", /^Loaded a game of 2 moves.*White: 成功/);
}

test("Firefox", needs(FIREFOX), async (t) => {
  const firefox = await puppeteer.launch({ browser: "firefox", executablePath: which(FIREFOX), defaultViewport: { width: 1366, height: 768 }, timeout: 120_000 });
  t.after(() => firefox.close());
  const page = await firefox.newPage();
  await playToAWin(t, { visit: (url) => page.goto(url), click: (selector) => page.click(selector), evaluate: (code) => page.evaluate(code) });
});

test("WebKit", needs("WebKitWebDriver", "Xvfb", "dbus-daemon"), async (t) => {
  const { start, close } = await desktop({ WEBKIT_DISABLE_COMPOSITING_MODE: "1", NO_AT_BRIDGE: "1" });
  t.after(close);
  // Borrows a free port for the driver.
  const spare = await host("dist");
  spare.close();
  start("WebKitWebDriver", [`--port=${new URL(spare.url).port}`, "--host=127.0.0.1"]);
  await until("the driver", () => fetch(`${spare.url}status`).catch(() => false));

  const send = async (path, body) => {
    const response = await fetch(spare.url + path, { method: "POST", body: JSON.stringify(body) });
    const { value } = await response.json();
    assert.ok(response.ok, JSON.stringify(value));
    return value;
  };
  const session = `session/${(await send("session", { capabilities: {} })).sessionId}`;
  await playToAWin(t, {
    visit: (url) => send(`${session}/url`, { url }),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    async click(value) {
      // The driver's own scrolling leaves a control at the window's very edge, and then misses it.
      await send(`${session}/execute/async`, { script: "document.querySelector(arguments[0]).scrollIntoView({ block: 'center' }); requestAnimationFrame(() => requestAnimationFrame(arguments[1]))", args: [value] });
      const [element] = Object.values(await send(`${session}/element`, { using: "css selector", value }));
      await send(`${session}/element/${element}/click`, {});
    },
  });
});
