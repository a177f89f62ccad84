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
