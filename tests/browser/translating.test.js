// Adding a language, with a generated one that has no Latin letters, so that any English stands out.
import assert from "node:assert/strict";
import { appendFileSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { Transformer, parse, serialize } from "@fluent/syntax";
import { host } from "../../scripts/lib/host.js";
import { prerender, rebuild, sources } from "./support/rebuild.js";
import { tour } from "./support/tour.js";
import { TRANSLATIONS, words } from "./support/words.js";

const TAG = "bg";
const CYRILLIC = "абцдефгхийклмнопярстувшжыз";
const pseudo = (text) => text.replace(/[a-z]/g, (letter) => CYRILLIC[parseInt(letter, 36) - 10]).replace(/[A-Z]/g, (letter) => pseudo(letter.toLowerCase()).toUpperCase());

class Pseudo extends Transformer {
  visitTextElement(node) {
    return Object.assign(node, { value: node.value === "en" ? TAG : node.value.replace(/(\]\(.*?\))|[A-Za-z]/g, (letter, target) => target ?? pseudo(letter)) });
  }
}

/** Points, link targets and the names of fields are not words. */
const markdown = (text) => text.replace(/(\b[A-O]\d+|\]\(.*?\)|\{.*?\}|^(?:```.*|(?:black|white|mark):.*|(?:caption|hint|other|solved|right|wrong)[^:]*:))|[A-Za-z]/gm, (match, kept) => kept ?? pseudo(match));
const lesson = (text) => markdown(text.replace(/^(black|white|mark|band|best|line|turn|rule):.*\n/gm, ""));

/** Each new file, by its path. */
const TRANSLATION = Object.fromEntries(
  [
    ["messages.ftl", (text) => serialize(new Pseudo().visit(parse(text)))],
    ...readdirSync("content").filter((name) => name.endsWith(".md")).map((name) => [name, markdown]),
    ...readdirSync("content/lessons").map((name) => [`lessons/${name}`, lesson]),
  ].map(([name, translate]) => [`content/${TAG}/${name}`, () => translate(readFileSync(`content/${name}`, "utf8"))]),
);

const modules = (folder) => readdirSync(folder, { recursive: true }).filter((path) => path.endsWith(".wasm")).sort().map((path) => readFileSync(join(folder, path)));

test("a new language is new files alone, and later changes to the English are reported", async (t) => {
  const scratch = sources(t, TRANSLATION);
  assert.throws(() => prerender(scratch, "wasm", "site"), /scripts\/translated bg/);
  for (const tag of [TAG, ...TRANSLATIONS]) prerender(scratch, "--translated", tag);
  const catalogue = join(scratch, "content/messages.ftl");
  writeFileSync(catalogue, readFileSync(catalogue, "utf8").replace("Nothing to undo", "No move to undo"));
  appendFileSync(join(scratch, "content/tips.md"), "\nTake your time.\n");
  const warnings = prerender(scratch, "wasm", "site");
  assert.deepEqual([...warnings.matchAll(/the English of (\S+) has changed since bg /g)].map(([, name]) => name), ["nothing-to-undo", "tips.md"]);

  const folder = join(scratch, "site");
  assert.deepEqual(modules(folder), modules("dist"));
  assert.match(readFileSync(join(folder, "index.html"), "utf8"), /<a href="\.\/bg\/" hreflang="bg"/);
  const site = await host(folder);
  t.after(site.close);
  const texts = await tour(t, site.url, words(TAG, join(scratch, "content")));
  assert.ok(texts.length > 500);
  assert.deepEqual(texts.filter((text) => /[A-Za-z]{2}/.test(text)), []);
});

test("a translation with a missing file, or a missing, unused or wrongly filled message, fails the build by name", (t) => {
  const undo = (replacement) => (text) => text.replace(/^nothing-to-undo =.*/m, replacement);
  for (const [name, edit, cause] of [
    ["messages.ftl", undo(""), /ru\/messages.ftl[^]*nothing-to-undo is missing/],
    ["messages.ftl", undo("spare = Spare\n$&"), /spare is never used/],
    ["messages.ftl", undo("$& { $$points }"), /nothing-to-undo\s+1: there is no argument \$points/],
    ["tips.md", () => null, /content\/ru\/tips\.md/],
    ["lessons/fours.md", () => null, /content\/ru\/lessons\/fours\.md/],
  ]) {
    assert.throws(() => rebuild(t, { [`content/ru/${name}`]: edit }), cause);
  }
});
