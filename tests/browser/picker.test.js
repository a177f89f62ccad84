// Going from one language to another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deployment, untilCached } from "./support/deployment.js";
import { until } from "./support/desktop.js";
import { points } from "./support/gomoku.js";
import { button, chosenLevel, front, open, openLesson, openPuzzles, phone, play, reads, said, settled, shows, site, status, twoPlayers, untilLive } from "./support/page.js";
import { LOST_AT_SIX, OPEN_GAME, PUZZLES } from "./support/screens.js";
import { chooseLevel, closeSheet, menu, setting } from "./support/sheets.js";
import { TRANSLATIONS, words } from "./support/words.js";

/** How many items on the device, and in the tab, are not settings or progress. */
const stored = (page) => settled(page).then(() => page.evaluate(() => [localStorage, sessionStorage].map((area) => Object.keys(area).filter((name) => !/^gomoku (language|level|on|keep|place|last-lesson)\b/.test(name)).length)));
const taken = (page) => settled(page).then(() => page.locator("[data-taken]").evaluateAll((cells) => cells.map((cell) => cell.dataset.point)));

async function change(page, tag, link = page.locator("footer").getByRole("link", { name: words(tag).text("language-name") })) {
  await link.press("Enter");
  await page.locator(`html[lang=${tag}]`).waitFor();
  await untilLive(page);
}

for (const keeps of [false, true]) {
  test(`a change of language keeps the game, its mode, the settings and My games, with Keep my games ${keeps ? "on" : "off"}`, async (t) => {
    const page = await open(t);
    await chooseLevel(page, 4);
    await twoPlayers(page);
    await play(page, "a1b2");
    await button(page, "New game").click();
    await play(page, "h8i9g7");
    await setting(page, "Move numbers");
    await setting(page, "Keep my games", keeps);
    for (const tag of [...TRANSLATIONS, "en"]) {
      await change(page, tag);
      await status(page, words(tag).is("side-to-play", { side: "white" }));
      assert.deepEqual(await taken(page), ["G7", "H8", "I9"]);
      if (!keeps) assert.deepEqual(await stored(page), [0, 0]);
    }
    await menu(page, "Settings");
    const ticked = await Promise.all(["Two players", "Move numbers", "Keep my games"].map((name) => page.getByLabel(name).isChecked()));
    assert.deepEqual(ticked, [true, true, keeps]);
    await menu(page, "My games");
    assert.match(await page.locator("ul.games").textContent(), /3 moves.*2 moves/);
    await closeSheet(page);
    await page.getByRole("radio", { name: "Play computer" }).check();
    assert.equal(await chosenLevel(page), "Expert");
    await play(page, "c3");
    await said(page, /White/);
    await page.reload();
    await untilLive(page);
    assert.equal((await taken(page)).length, keeps ? 2 : 0);
  });
}

test("Back and Forward across a change of language keep the moves played since", async (t) => {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "h8");
  await change(page, "ja");
  for (const [move, go, tag, count] of [["i9", "goBack", "en", 2], ["g7", "goForward", "ja", 3]]) {
    await play(page, move);
    await page[go]();
    await page.locator(`html[lang=${tag}]`).waitFor();
    await untilLive(page);
    assert.equal((await taken(page)).length, count);
  }
  await page.reload();
  await untilLive(page);
  assert.deepEqual([await taken(page), await stored(page)], [[], [0, 0]]);
});

test("with storage blocked, a change of language that would lose a game is refused", async (t) => {
  const block = (page) => page.addInitScript(() => (Storage.prototype.setItem = () => window.missing()));
  const page = await open(t, { prepare: block });
  await change(page, "ja");
  await change(page, "en");
  await twoPlayers(page);
  await play(page, "h8");
  await page.locator("footer a[lang=ja]").click();
  await said(page, /^The language was not changed/);
  await shows(page, "h8");
});

test("a link to a game, a lesson or a puzzle opens in any language", async (t) => {
  const { folder, has } = words("ko");
  const page = await open(t, { url: site.url + folder, hash: "#renju:h8i9" });
  assert.deepEqual(await taken(page), ["H8", "I9"]);
  await page.goto(`${site.url}${folder}#lesson-fours`);
  await status(page, has("lesson-title", { topic: "fours" }));
});

test("a change of language keeps the lesson or the puzzle that is open, and the game behind it", async (t) => {
  const page = await open(t);
  await twoPlayers(page);
  await play(page, "a1b2");
  await page.goto(`${site.url}#lesson-fours`);
  await status(page, words("en").has("lesson-title", { topic: "fours" }));
  await change(page, "ru");
  await status(page, words("ru").has("lesson-title", { topic: "fours" }));
  await change(page, "en");
  await button(page, "Back to Learn").click();
  await button(page, "Puzzles").click();
  await button(page, "Show solution").waitFor();
  const stones = await taken(page);
  await change(page, "en");
  assert.deepEqual([await taken(page), await stored(page)], [stones, [0, 0]]);
  await change(page, "vi");
  await until("the same puzzle", async () => String(await taken(page)) === String(stones));
  await button(page, words("vi").is("tab-play")).click();
  assert.deepEqual(await taken(page), ["A1", "B2"]);
});

/** Each stone that is drawn, with its colour. */
const position = (page) => settled(page).then(() => page.locator(".stones").innerHTML());

/** Changes from English through the menu, and waits for the same stones. Returns the new language. */
async function changeInPlace(page, tag) {
  const [language, before] = [words(tag), await position(page)];
  await menu(page, "Language");
  await change(page, tag, front(page).getByRole("link", { name: language.text("language-name") }));
  await until("the same position", async () => (await position(page)) === before);
  assert.deepEqual([await page.locator("dialog[open]").count(), await stored(page)], [0, [0, 0]]);
  return language;
}

test("the menu's change of language keeps a later part of a lesson, and the move tried in it", async (t) => {
  const page = await open(t, { reducedMotion: "reduce" });
  await openLesson(page);
  await button(page, "Next position").click();
  await status(page, "Making five, 2 of 5");
  await play(page, "i10");
  await status(page, "Not that move");
  const { has, is } = await changeInPlace(page, "ru");
  await status(page, is("lesson-wrong", { "is-advice": "no" }));
  await reads(page, "#heading", is("lesson-heading", { number: 1 }));
  await button(page, is("try-again")).click();
  await status(page, has("lesson-status", { number: 2, total: 5 }));
  await button(page, is("back-to-learn")).click();
  await reads(page, "#heading", is("tab-learn"));
});

test("the menu's change of language keeps a puzzle, and the move made in it", async (t) => {
  const page = await open(t, { reducedMotion: "reduce" });
  const [first, ...fives] = points(PUZZLES[0][2]);
  await openPuzzles(page);
  await reads(page, "#heading", "Puzzle 1");
  await play(page, first);
  await said(page, /wins by force.*answers/);
  const { has, is } = await changeInPlace(page, "ja");
  await reads(page, "#heading", is("puzzle-heading", { number: 1 }));
  await reads(page, "#sentence", has("ruling-wins", { attempt: first }));
  await page.locator(fives.map((point) => `[data-point=${point}]:not([data-taken])`).join()).click();
  await status(page, is("solved"));
});

test("the menu's change of language keeps a review on its finding", async (t) => {
  const page = await open(t, { hash: "#c3c4d4a15e5o15f6o1g7" });
  await button(page, "Review").click();
  const number = async () => (await status(page, /^Move \d · /)).match(/\d/)[0];
  const opensOn = await number();
  await page.locator("progress").waitFor({ state: "detached" });
  await button(page, "Previous mistake").click();
  await status(page, new RegExp(`^Move (?!${opensOn})`));
  const earlier = await number();
  const { has, is } = await changeInPlace(page, "ko");
  await status(page, is("finding-title", { number: earlier }));
  await reads(page, "#sentence", has("ruling-looks-worse"));
  await button(page, is("next-mistake")).click();
  await status(page, is("finding-title", { number: opensOn }));
});

test("the menu's change of language keeps Try again, its answer and its way back", async (t) => {
  const page = await open(t, { hash: `#${LOST_AT_SIX}`, reducedMotion: "reduce" });
  await button(page, "Review").click();
  await button(page, "Try again").click();
  await play(page, "k8");
  await status(page, "Solved");
  const { is } = await changeInPlace(page, "vi");
  await status(page, is("solved"));
  await reads(page, "#heading", is("try-move-again", { number: 6 }));
  await button(page, is("back-to-review")).click();
  await status(page, is("finding-title", { number: 6, severity: "losing" }));
  await button(page, is("tab-play")).click();
  assert.deepEqual((await taken(page)).sort(), points(LOST_AT_SIX).sort());
});

test("the menu's change of language keeps the place in a side line", async (t) => {
  const page = await open(t, { hash: `#${OPEN_GAME}` });
  await button(page, "Analyse").click();
  await button(page, "Previous").click();
  await play(page, "a1b1c1");
  await button(page, "Previous").click();
  const { is } = await changeInPlace(page, "zh-Hans");
  await reads(page, "#heading", is("tab-analyse"));
  await reads(page, ".side-line [aria-current]", /B1$/);
  await button(page, is("step-next")).click();
  assert.deepEqual(await taken(page), ["A1", "B1", "C1", "H7", "I7", "H8"]);
  await button(page, is("main-line")).click();
  await button(page, is("step-last")).click();
  assert.deepEqual(await taken(page), ["H7", "I7", "H8", "I8"]);
});

test("the menu's change of language keeps a set-up, its side to move and the game behind it", async (t) => {
  const page = await open(t, { hash: "#h8i9" });
  await button(page, "Analyse").click();
  await button(page, "More actions").click();
  await button(page, "Set up a position").click();
  await play(page, "a1");
  await page.getByRole("radio", { name: "White" }).check();
  await play(page, "b2c3");
  await button(page, "Change side").click();
  await status(page, "White to play");
  const { is } = await changeInPlace(page, "zh-Hant");
  await reads(page, "#heading", is("set-up-heading"));
  await status(page, is("side-to-play", { side: "white" }));
  await button(page, is("set-up-cancel")).click();
  await reads(page, "#heading", is("tab-analyse"));
  assert.deepEqual(await taken(page), ["H8", "I9"]);
});

test("a link's game goes along when the offer is taken before the page has loaded", async (t) => {
  const stall = (page) => page.route("**/*.wasm", () => {}, { times: 1 });
  const page = await open(t, { hash: "#h8i9", locale: "ja", live: false, prepare: stall, expected: /fetch|abort/i });
  await change(page, "ja", page.locator("#offer").getByRole("link"));
  assert.deepEqual(await taken(page), ["H8", "I9"]);
});

test("one line offers the language that the browser prefers, and nothing moves or is stored", async (t) => {
  const watch = (page) =>
    page.addInitScript(() => {
      window.shift = 0;
      new PerformanceObserver((list) => list.getEntries().forEach(({ value }) => (window.shift += value))).observe({ type: "layout-shift", buffered: true });
    });
  for (const [locale, here, offered] of [["zh-TW", "en", "zh-Hant"], ["zh-CN", "zh-Hant", "zh-Hans"], ["en-GB", "ja", "en"], ["ru", "ru"], ["de", "en"], ["en-US", "en"]]) {
    const url = site.url + words(here).folder;
    const page = await open(t, { ...phone(360, 640), url, locale, prepare: watch });
    const offer = page.locator("#offer").getByRole("link");
    assert.deepEqual(await offer.allTextContents(), offered ? [words(offered).text("language-offer")] : []);
    assert.deepEqual([page.url(), await page.evaluate(() => window.shift), await stored(page)], [url, 0, [0, 0]]);
    if (!offered) continue;
    const { y, height } = await page.locator(".buttons").boundingBox();
    assert.ok(y + height <= 640);
    await change(page, offered, offer);
    assert.equal(await offer.count(), 0);
  }
});

test("a language that was chosen is not met with the offer of another, and is offered elsewhere", async (t) => {
  const page = await open(t, { locale: "ru" });
  const offers = () => page.locator("#offer").getByRole("link").evaluateAll((links) => links.map((link) => link.lang));
  assert.deepEqual(await offers(), ["ru"]);
  await change(page, "ja");
  await page.reload();
  assert.deepEqual(await offers(), []);
  await page.goto(site.url);
  assert.deepEqual(await offers(), ["ja"]);
});

test("only the languages visited are downloaded, and each works offline", async (t) => {
  const site = await deployment(t);
  const page = await open(t, { url: `${site.url}ja/`, serviceWorkers: "allow" });
  await untilCached(page);
  const pages = () => [...new Set(site.asked.filter((path) => /(\/|webmanifest|lessons\.bin)$/.test(path)).map((path) => TRANSLATIONS.find((tag) => path.includes(`/${tag}/`)) ?? "en"))];
  assert.deepEqual(pages(), ["ja"]);
  await change(page, "ru");
  await until("the Russian page in the cache", () => page.evaluate(async () => Boolean(await caches.match(location.href))));
  assert.deepEqual(pages(), ["ja", "ru"]);
  site.close();
  for (const { tag, has, is } of ["ja", "ru"].map((tag) => words(tag))) {
    await change(page, tag);
    await button(page, is("hint")).click();
    await said(page, has("hint-press-again"));
    await button(page, is("tab-learn")).click();
    await button(page, is("start-lesson")).click();
    await status(page, has("lesson-title", { topic: "five" }));
  }
});
