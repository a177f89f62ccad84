import assert from "node:assert/strict";
import { readdirSync, readFileSync } from "node:fs";
import { test } from "node:test";
import { open } from "./support/page.js";

test("minifying changes no style rule", async (t) => {
  const page = await open(t);
  const rules = (text) =>
    page.evaluate((text) => {
      const sheet = new CSSStyleSheet();
      sheet.replaceSync(text);
      // A value that holds a variable keeps its own spacing.
      return [...sheet.cssRules].map((rule) => rule.cssText.replace(/\s+/g, " ").replace(/ ?([,/*]) ?/g, "$1").replace(/\( /g, "(").replace(/ \)/g, ")"));
    }, text);
  const source = readdirSync("styles").map((name) => readFileSync(`styles/${name}`, "utf8"));
  const built = await page.locator("head style").first().textContent();
  assert.deepEqual((await rules(built)).sort(), (await rules(source.join(""))).sort());
});

test("the browser takes every rule of the components, and each has a class of its own", async (t) => {
  const page = await open(t);
  const [written, taken] = await page.locator("head style").last().evaluate(({ textContent, sheet }) => {
    const count = (rules = []) => [...rules].reduce((sum, rule) => sum + 1 + count(rule.cssRules), 0);
    return [textContent.split("{").length - 1, count(sheet.cssRules)];
  });
  assert.ok(written > 100);
  assert.equal(taken, written);
  const files = readdirSync("src/components", { recursive: true }).filter((path) => path.endsWith(".rs"));
  const classes = files.flatMap((path) => {
    const [markup, name] = readFileSync(`src/components/${path}`, "utf8").split(/^style!\(\s*"(\w+)/m);
    if (name) assert.match(markup, new RegExp(`"([\\w-]+ )*${name}"`), `${path} never uses its class`);
    return name ?? [];
  });
  assert.ok(classes.length >= 25);
  assert.equal(new Set(classes).size, classes.length);
});
