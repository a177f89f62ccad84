// What a RenLib library costs the page in Chromium: to open, in memory, and at each step. Needs an idle Linux machine.
import { readFileSync } from "node:fs";
import { launchChromium } from "./chromium.js";
import { host } from "./host.js";
import { library } from "./renlib.js";
import { median, report } from "./report.js";

const ROUNDS = 3;
const STEPS = 200;
const site = await host("dist");

// From the press until the position is laid out. It goes to and fro along the first line.
const steps = `(async () => {
  const times = [];
  for (let step = 0; step < ${STEPS}; step++) {
    await new Promise((resolve) => setTimeout(resolve, 20));
    const start = performance.now();
    document.querySelector(step % 16 < 8 ? ".stepper [data-part=next]" : ".stepper [data-part=previous]").click();
    await new Promise((resolve) => setTimeout(resolve));
    document.body.getBoundingClientRect();
    times.push(performance.now() - start);
  }
  return times;
})()`;

/** @param {number} moves */
async function measure(moves) {
  const browser = await launchChromium({ executablePath: process.env.CHROMIUM });
  const page = await browser.newPage({ viewport: { width: 390, height: 664 } });
  await page.addInitScript('localStorage.setItem("gomoku on no-engine", "")');
  await page.goto(site.url);
  await page.locator('[aria-busy="false"]').first().waitFor();
  for (const name of ["Menu", "Import"]) await page.getByRole("button", { name }).last().click();
  const [buffer, chooser] = [library(moves), page.locator("[type=file]")];
  await page.evaluate('addEventListener("change", () => (window.chosenAt = performance.now()), true)');
  await chooser.setInputFiles({ name: "tree.lib", mimeType: "", buffer });
  await page.locator(".graph").waitFor({ timeout: 300_000 });
  const opening = Number(await page.evaluate("performance.now() - chosenAt"));
  await page.locator(".graph progress").waitFor({ state: "detached" });
  const step = median(await page.evaluate(steps));
  // The page and its workers are one process.
  const { processInfo } = await (await browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peaks = processInfo.filter(({ type }) => type === "renderer").map(({ id }) => readFileSync(`/proc/${id}/status`, "utf8").match(/VmHWM:\s*(\d+)/)?.[1]);
  await browser.close();
  return { opening, step, memory: Math.max(...peaks.map(Number)) / 1000 };
}

const sizes = [100, 100_000, 1_000_000];
/** @type {Awaited<ReturnType<typeof measure>>[][]} */
const runs = sizes.map(() => []);
for (let round = 0; round < ROUNDS; round++) for (const [place, moves] of sizes.entries()) runs[place].push(await measure(moves));
const [game, small, large] = runs.map((own, place) => {
  const [opening, step, memory] = /** @type {const} */ (["opening", "step", "memory"]).map((name) => median(own.map((run) => run[name])));
  console.log(`${sizes[place]} moves: opens in ${opening.toFixed(0)} ms, a step takes ${step.toFixed(1)} ms, the tab peaks at ${memory.toFixed(0)} MB`);
  return { opening, step, memory };
});
report("opening, a million moves / 100,000", large.opening / small.opening, "at most", 12);
// The tab's own figure counts Chromium's code, and the engine's tables.
report("memory, a million moves - 100, MB", large.memory - game.memory, "at most", 300);
report("a step, a million moves / 100", large.step / game.step, "at most", 1.2);
site.close();
