// Chromium, Firefox and WebKit behind one driver, which can visit an address, click a selector and evaluate an expression.
import assert from "node:assert/strict";
import puppeteer from "puppeteer-core";
import { launchChromium } from "../../../scripts/lib/chromium.js";
import { host } from "../../../scripts/lib/host.js";
import { desktop, needs, until, which } from "./desktop.js";

const FIREFOX = which("firefox-esr") ? "firefox-esr" : "firefox";
const viewport = { width: 1366, height: 768 };

const driverOf = (page) => ({ visit: (url) => page.goto(url), click: (selector) => page.click(selector), evaluate: (code) => page.evaluate(code) });

async function chromium(t) {
  const browser = await launchChromium();
  t.after(() => browser.close());
  return driverOf(await browser.newPage({ viewport }));
}

async function firefox(t) {
  const browser = await puppeteer.launch({ browser: "firefox", executablePath: which(FIREFOX), defaultViewport: viewport, timeout: 120_000 });
  t.after(() => browser.close());
  return driverOf(await browser.newPage());
}

async function webkit(t) {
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
  return {
    visit: (url) => send(`${session}/url`, { url }),
    evaluate: (code) => send(`${session}/execute/sync`, { script: `return ${code}`, args: [] }),
    async click(value) {
      // The driver's own scrolling leaves a control at the window's very edge, and then misses it.
      await send(`${session}/execute/async`, { script: "document.querySelector(arguments[0]).scrollIntoView({ block: 'center' }); requestAnimationFrame(() => requestAnimationFrame(arguments[1]))", args: [value] });
      const [element] = Object.values(await send(`${session}/element`, { using: "css selector", value }));
      await send(`${session}/element/${element}/click`, {});
    },
  };
}

/** Each with its test's options, and a way to start it on an empty profile. */
export const BROWSERS = [
  ["Chromium", {}, chromium],
  ["Firefox", needs(FIREFOX), firefox],
  ["WebKit", needs("WebKitWebDriver", "Xvfb", "dbus-daemon"), webkit],
];

/** Runs in the page, since the drivers can only click a selector. */
function markControl(names) {
  document.querySelector("[data-wanted]")?.removeAttribute("data-wanted");
  const controls = (document.querySelector("dialog[open]") ?? document).querySelectorAll("button, label, input, summary");
  return [...controls].find((it) => it.getClientRects().length > 0 && names.includes(it.ariaLabel ?? it.textContent.trim()))?.toggleAttribute("data-wanted");
}

/** What a player does, through a driver. */
export function player(browser) {
  const attribute = (selector, name) => browser.evaluate(`document.querySelector('${selector}')?.getAttribute("${name}")`);
  const text = (selector) => browser.evaluate(`document.querySelector('${selector}')?.textContent ?? ""`);
  const says = (selector, pattern) => until(pattern, async () => pattern.test(await text(selector)));
  /** Clicks the control that has one of these names, in the open sheet or else in the page. */
  const press = async (...names) => {
    await until(names, () => browser.evaluate(`(${markControl})(${JSON.stringify(names)})`));
    await browser.click("[data-wanted]");
  };
  /** A sheet has an entry in the history, which the page leaves a moment after it closes. */
  const inSheet = async (opener, use) => {
    const entry = await browser.evaluate("history.state");
    await browser.click(opener);
    await until("the sheet", () => browser.evaluate('document.querySelector("dialog").open && document.querySelector("dialog").getAnimations().length === 0'));
    await use();
    await until("the page", () => browser.evaluate(`!document.querySelector("dialog").open && history.state === ${JSON.stringify(entry)}`));
  };
  const fromMenu = (name, use) => inSheet("[aria-label=Menu]", () => press(name).then(use).then(() => press("Close")));
  const untilLive = () => until("the widget", async () => (await attribute("[role=grid]", "aria-busy")) === "false");
  const visit = (url) => browser.visit("about:blank").then(() => browser.visit(url)).then(untilLive);
  const place = async (point) => {
    await browser.click(`[data-point=${point}]`);
    await until(`a stone on ${point}`, async () => /black|white/.test(await attribute(`[data-point=${point}]`, "aria-label")));
  };
  const reply = () => until("a reply", () => attribute('[aria-label*="white, last move"]', "data-point"));
  /** From now on a file is caught on its way to the disk, as `saved`. */
  const catchFiles = () => browser.evaluate(`((address) => {
    const files = new Map();
    URL.createObjectURL = (file) => ((url) => (files.set(url, file), url))(address(file));
    HTMLAnchorElement.prototype.click = function () { window.saved = files.get(this.href) };
  })(URL.createObjectURL)`);
  /** Presses a button in My games, and returns its file. */
  const download = async (name) => {
    await catchFiles();
    await fromMenu("My games", () => press(name).then(() => says(".notice", /^Saving gomoku-/)));
    return browser.evaluate("saved.text()");
  };
  /** `contents` is an expression. */
  const drop = (contents) => browser.evaluate(`((files) => (files.items.add(new File([${contents}], "games.sgf")), dispatchEvent(Object.assign(new Event("drop"), { dataTransfer: files }))))(new DataTransfer())`);
  return { attribute, text, says, press, inSheet, fromMenu, untilLive, visit, place, reply, catchFiles, download, drop };
}
