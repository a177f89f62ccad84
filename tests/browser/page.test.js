import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";
import { assertAccessible, button, cell, open, phone, play, reads, reply, site, twoPlayers, untilLive } from "./support/page.js";
import { closeSheet, menu } from "./support/sheets.js";

test("with scripts off, the board and the text show and the page says why it is still", async (t) => {
  const page = await open(t, { javaScriptEnabled: false, live: false });
  assert.equal(await page.getByRole("gridcell").count(), 225);
  assert.equal(await page.getByRole("grid").getAttribute("aria-busy"), "true");
  assert.ok(await page.locator("noscript p").isVisible());
  assert.ok(await page.getByRole("heading", { name: "Does six in a row win?" }).isVisible());
  assert.ok(await page.getByRole("img", { name: /Black on D8, E8, F8 and G8/ }).isVisible());
});

test("the page says why it cannot start", async (t) => {
  const blocked = await open(t, { live: false, expected: /ERR_FAILED/, prepare: (page) => page.route("**/*.wasm", (route) => route.abort()) });
  await reads(blocked, "#trouble", /did not load/);
  const old = await open(t, { live: false, prepare: (page) => page.addInitScript("delete window.WebAssembly") });
  await reads(old, "#trouble", /needs WebAssembly/);
  assert.equal(await old.getByRole("grid").getAttribute("aria-busy"), "true");
});

test("hydration keeps the prerendered cells", async (t) => {
  let release;
  const gate = new Promise((resolve) => (release = resolve));
  const page = await open(t, { live: false, prepare: (page) => page.route("**/*.wasm", (route) => gate.then(() => route.continue())) });
  const prerendered = await cell(page, "H8").elementHandle();
  release();
  await untilLive(page);
  await prerendered.click();
  assert.match(await prerendered.getAttribute("aria-label"), /^H8, black/);
});

test("a cell's text is its name, and stays inside a cell of the drawing's size", async (t) => {
  const page = await open(t, phone());
  await twoPlayers(page);
  await play(page, "a1a2b1b2c1c2d1d2e1");
  assert.equal(await cell(page, "E1").textContent(), "E1, black, last move, winning line");
  const side = (await page.locator(".art").boundingBox()).width / 15;
  const misfits = await page.locator("[role=gridcell]").evaluateAll((cells, side) => {
    const fits = (cell) => {
      const range = new Range();
      range.selectNodeContents(cell);
      const [box, text] = [cell.getBoundingClientRect(), range.getBoundingClientRect()];
      const inside = text.left >= box.left && text.right <= box.right && text.top >= box.top && text.bottom <= box.bottom;
      return inside && box.width === side && box.height === side && cell.textContent === cell.ariaLabel;
    };
    return cells.filter((cell) => !fits(cell)).map((cell) => cell.ariaLabel);
  }, side);
  assert.deepEqual(misfits, []);
});

test("no text stays skipped after the start, even one that fails or never comes", async (t) => {
  const blocked = { live: false, expected: /ERR_FAILED/, prepare: (page) => page.route("**/*.wasm", (route) => route.abort()) };
  const visibility = (page) => page.locator("#faq").evaluate((section) => getComputedStyle(section).contentVisibility);
  for (const options of [{}, blocked]) {
    const page = await open(t, options);
    await page.locator("body:not(.starting)").waitFor();
    assert.equal(await visibility(page), "visible");
  }
  assert.equal(await visibility(await open(t, { javaScriptEnabled: false, live: false })), "visible");
});

test("the game starts in a background tab, which draws no frames", async (t) => {
  const hide = (page) => page.addInitScript('Object.defineProperty(document, "hidden", { value: true }); requestAnimationFrame = () => 0');
  const page = await open(t, { prepare: hide });
  assert.equal(await page.getByRole("grid").getAttribute("aria-busy"), "false");
});

test("neither the prose nor a message is in the module", async (t) => {
  const page = await open(t);
  const module = await readFile(`dist/${await page.locator("#app").getAttribute("data-release")}/app_bg.wasm`, "latin1");
  const headings = await page.locator(".prose h3").allTextContents();
  assert.ok(headings.length > 4 && module.includes("aria-busy"));
  assert.deepEqual([...headings, "pulldown", "Two players", "Repeat the last move"].filter((text) => module.includes(text)), []);
});

test("nothing is uploaded or stored", async (t) => {
  const requests = [];
  const page = await open(t, { prepare: (page) => page.context().on("request", (request) => requests.push(request)) });
  await play(page, "h8");
  await reply(page);
  assert.ok(requests.length >= 3);
  const strays = requests.filter((request) => request.method() !== "GET" || !request.url().startsWith(site.url) || request.url().includes("?"));
  assert.deepEqual(strays.map((request) => request.url()), []);
  assert.deepEqual(await page.context().storageState({ indexedDB: true }), { cookies: [], origins: [] });
  assert.equal(await page.evaluate(() => sessionStorage.length), 0);
  assert.equal(page.url(), site.url);
});

test("the policy stops a request to another origin", async (t) => {
  const page = await open(t, { expected: /Content Security Policy/ });
  // The test's own server under its other name.
  const elsewhere = site.url.replace("127.0.0.1", "localhost");
  assert.equal(await page.evaluate((url) => fetch(url, { mode: "no-cors" }).then(() => "sent", () => "stopped"), elsewhere), "stopped");
});

test("at 1366x768 the board, the status and the controls show without scrolling", async (t) => {
  const page = await open(t);
  for (const part of [page.locator(".board"), page.locator("#status"), button(page, "Undo"), button(page, "New game")]) {
    const box = await part.boundingBox();
    assert.ok(box.y >= 0 && box.y + box.height <= 768 && box.x + box.width <= 1366, `${part} is cut off`);
  }
  assert.ok(await page.locator(".scroller").evaluate((scroller) => scroller.scrollWidth === scroller.clientWidth));
});

test("a ghost stone follows the pointer, on empty points only", async (t) => {
  const page = await open(t);
  const ghost = (point) => cell(page, point).evaluate((cell) => getComputedStyle(cell, "::before").content !== "none");
  await twoPlayers(page);
  await cell(page, "H8").hover();
  assert.deepEqual([await ghost("H8"), await ghost("H9")], [true, false]);
  await play(page, "h8");
  assert.equal(await ghost("H8"), false);
});

for (const colorScheme of ["light", "dark"]) {
  test(`axe finds nothing in the ${colorScheme} scheme`, async (t) => {
    const page = await open(t, { colorScheme });
    await assertAccessible(page);
    await twoPlayers(page);
    await play(page, "a1a2b1b2c1c2d1d2e1");
    await assertAccessible(page);
  });

  test(`axe finds nothing in any sheet in the ${colorScheme} scheme`, async (t) => {
    const page = await open(t, { colorScheme, reducedMotion: "reduce" });
    const check = async (name) => {
      await page.getByRole("dialog", { name }).waitFor();
      await assertAccessible(page);
      await closeSheet(page);
    };
    await page.locator("#terms").click();
    await page.locator("dialog summary").click();
    await check("New game");
    await twoPlayers(page);
    await play(page, "a1a2");
    await button(page, "New game").click();
    await play(page, "h8");
    await page.locator("#terms").click();
    await check("New game");
    await button(page, "Menu").click();
    await check("Menu");
    for (const name of ["My games", "Import", "Share and export", "Settings", "Type a move", "Language"]) await menu(page, name).then(() => check(name));
    await button(page, "Analyse").click();
    await button(page, "More actions").click();
    await check("More actions");
  });
}
