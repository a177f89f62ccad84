// Going from one language to another.
import assert from "node:assert/strict";
import { test } from "node:test";
import { deployment, untilCached } from "./support/deployment.js";
import { until } from "./support/desktop.js";
import { button, chooseLevel, open, phone, play, said, settled, shows, site, status, twoPlayers, unfold, untilLive } from "./support/page.js";
import { TRANSLATIONS, words } from "./support/words.js";

const stored = (page) => settled(page).then(() => page.evaluate(() => [localStorage.length, sessionStorage.length]));
const taken = (page) => settled(page).then(() => page.locator("[data-taken]").evaluateAll((cells) => cells.map((cell) => cell.dataset.point)));

async function change(page, tag, link = page.locator("footer").getByRole("link", { name: words(tag).text("language-name") })) {
  await link.press("Enter");
  await page.locator(`html[lang=${tag}]`).waitFor();
  await untilLive(page);
}

for (const remembers of [false, true]) {
  test(`a change of language keeps the game, its mode, the settings and Recent games, with Remember ${remembers ? "on" : "off"}`, async (t) => {
    const page = await open(t);
    await chooseLevel(page, 4);
    await twoPlayers(page);
    await play(page, "a1b2");
    await button(page, "New game").click();
    await play(page, "h8i9g7");
    await unfold(page, "Settings");
    await page.getByLabel("Move numbers").check();
    await page.getByLabel("Remember my game").setChecked(remembers);
    for (const tag of [...TRANSLATIONS, "en"]) {
      await change(page, tag);
      await status(page, words(tag).is("side-to-play", { side: "white" }));
      assert.deepEqual(await taken(page), ["G7", "H8", "I9"]);
      if (!remembers) assert.deepEqual(await stored(page), [0, 0]);
    }
    await unfold(page, "Settings");
    const ticked = await Promise.all(["Two players", "Move numbers", "Remember my game"].map((name) => page.getByLabel(name).isChecked()));
    assert.deepEqual(ticked, [true, true, remembers]);
    await unfold(page, "Moves and sharing");
    await button(page, "Recent games").click();
    assert.match(await page.locator(".recent").textContent(), /Two players, 2 moves/);
    await page.getByRole("radio", { name: "Play computer" }).check();
    assert.equal(await page.locator("#level :checked").textContent(), "Expert");
    await play(page, "c3");
    await said(page, /White/);
    await page.reload();
    await untilLive(page);
    assert.equal((await taken(page)).length, remembers ? 2 : 0);
  });
}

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
    await status(page, has("lesson-title", { topic: "five" }));
  }
});
