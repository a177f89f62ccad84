// Draws the PNG icons from assets/icon.svg, and the README's screenshot from dist/.
import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.js";
import { host } from "./host.js";

const browser = await launchChromium();
for (const size of [192, 512]) {
  const page = await browser.newPage({ viewport: { width: size, height: size } });
  await page.setContent(`<style>body { margin: 0 } svg { display: block }</style>${readFileSync("assets/icon.svg", "utf8")}`);
  await page.screenshot({ path: `assets/icon-${size}.png`, omitBackground: true });
}

const site = await host("dist");
const page = await browser.newPage({ viewport: { width: 1366, height: 650 }, reducedMotion: "reduce" });
await page.goto(`${site.url}#h8i7i9g7h7h6j8i5j4j9g9f8e9h9i8k8`);
await page.getByRole("button", { name: "Play the computer from here" }).click();
await page.evaluate(() => scrollTo(0, 0));
await page.mouse.move(0, 0);
await page.screenshot({ path: "docs/screenshot.png" });
await browser.close();
site.close();
