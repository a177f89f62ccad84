// The page in each of its languages.
import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { assertAccessible, open, phone, said, site, status } from "./support/page.js";
import { tour } from "./support/tour.js";
import { TRANSLATIONS, words } from "./support/words.js";

const wordsIn = (text) => text.toLowerCase().match(/(?<!\p{L})[a-z]{2,}(?!\p{L})/gu) ?? [];
const ENGLISH = new Set(wordsIn(readFileSync("content/messages.ftl", "utf8")));
/** Names, and what is written on keys. */
const EVERYWHERE = wordsIn("Gomoku Swap SGF PSQ RenLib MB MIT Apache JavaScript WebAssembly Shift Tab Enter End Page Up Down");
/** Words that a language spells as English does. */
const OWN = { vi: ["caro", "renju", "soosyrv", "taraguchi", "do", "in", "menu"] };

for (const tag of TRANSLATIONS) {
  test(`in ${tag} a game, a hint, a review, a lesson and a puzzle show and say no English`, async (t) => {
    const texts = await tour(t, site.url, words(tag));
    assert.ok(texts.length > 500);
    const english = new Set(texts.flatMap((text) => wordsIn(text.replaceAll("Yixin-Board", ""))).filter((word) => ENGLISH.has(word)));
    assert.deepEqual([...english].filter((word) => ![...EVERYWHERE, ...(OWN[tag] ?? [])].includes(word)), []);
  });

  test(`the ${tag} page says what it is, and names the others`, async (t) => {
    const { folder, text } = words(tag);
    const page = await open(t, { url: site.url + folder });
    const head = await page.evaluate(async () => ({
      about: [document.documentElement.lang, document.title, document.querySelector("meta[name=description]").content],
      others: Object.fromEntries([...document.querySelectorAll("link[hreflang]")].map((link) => [link.hreflang, link.getAttribute("href")])),
      manifest: await (await fetch(document.querySelector("link[rel=manifest]").href)).json(),
    }));
    assert.deepEqual(head.about, [tag, text("page-title"), text("page-description")]);
    assert.deepEqual(head.others, { en: site.url, "x-default": site.url, ...Object.fromEntries(TRANSLATIONS.map((other) => [other, `${site.url}${other}/`])) });
    const { lang, name, start_url: start, icons } = head.manifest;
    assert.deepEqual([lang, name, new URL(start, page.url()).href], [tag, text("site-name"), page.url()]);
    for (const { src } of icons) assert.ok((await page.request.get(new URL(src, page.url()).href)).ok(), src);
    assert.ok((await page.locator("footer").textContent()).includes(text("page-translated")));
    await assertAccessible(page);
  });

  test(`in ${tag} no lesson's text moves the buttons of a small phone`, async (t) => {
    const { folder, has, text } = words(tag);
    const page = await open(t, { ...phone(360, 640), url: site.url + folder, locale: tag, hash: "#lesson-five" });
    await status(page, has("lesson-title", { topic: "five" }));
    const files = readdirSync(`content/${tag}/lessons`).map((name) => readFileSync(`content/${tag}/lessons/${name}`, "utf8"));
    const texts = files.join("\n").split("\n").map((line) => line.replace(/^hint: (.*)/, `$1 ${text("hint-press-again")}`).replace(/^(right|wrong|other|solved)[^:]*: /, ""));
    const tooLong = await page.evaluate((texts) => {
      const top = () => document.querySelector(".buttons").offsetTop;
      const first = top();
      return texts.filter((text) => ((document.querySelector("#sentence").textContent = text), top() !== first));
    }, texts);
    assert.ok(texts.length > 300);
    assert.deepEqual(tooLong, []);
  });
}

async function typing(t, tag) {
  const language = words(tag);
  const page = await open(t, { url: site.url + language.folder });
  await page.getByRole("radio", { name: language.text("two-players") }).check();
  await page.locator("#entry").focus();
  return { ...language, page };
}

test("the Enter that ends a composition plays nothing, however the input method reports it", async (t) => {
  const { page } = await typing(t, "ja");
  const input = await page.context().newCDPSession(page);
  const enter = (type, code) => input.send("Input.dispatchKeyEvent", { type, key: "Enter", code: "Enter", windowsVirtualKeyCode: code, text: type === "keyDown" ? "\r" : "" });
  for (const [index, [text, isPassedOn]] of [["ｈ８", false], ["ｉ９", true]].entries()) {
    await input.send("Input.imeSetComposition", { text, selectionStart: 2, selectionEnd: 2 });
    await enter("rawKeyDown", 229);
    await input.send("Input.insertText", { text });
    if (isPassedOn) await enter("keyDown", 13);
    await enter("keyUp", 13);
    assert.equal(await page.locator("#entry").inputValue(), text);
    assert.equal(await page.locator("[data-taken]").count(), index);
    await page.keyboard.press("Enter");
    await page.locator("[data-taken]").nth(index).waitFor();
  }
});

for (const tag of TRANSLATIONS) {
  test(`in ${tag} commands are read as they are typed, and in English too`, async (t) => {
    const { page, has, text } = await typing(t, tag);
    for (const [entry, answer] of [
      [`${text("column-keys")[7]}8`, has("played", { side: "black", point: "H8" })],
      [`${text("word-lines")}h8`, has("lines-through", { point: "H8" })],
      [text("word-undo").toUpperCase().normalize("NFD"), has("took-back")],
      ["Redo", has("put-back")],
    ]) {
      await page.locator("#entry").fill(entry);
      await page.keyboard.press("Enter");
      await said(page, answer);
    }
  });
}
