// The Lighthouse budgets, measured on dist/. The performance score needs an idle machine.
import lighthouse from "lighthouse";
import { launchChromium } from "./chromium.js";
import { host } from "./host.js";
import { report } from "./report.js";

const DEBUGGING_PORT = 9377;
/** Single runs vary, so the median one is reported. */
const RUNS = 5;

const site = await host("dist", { path: "/gomoku/" });
const browser = await launchChromium({ args: [`--remote-debugging-port=${DEBUGGING_PORT}`] });
try {
  const runs = [];
  for (let run = 0; run < RUNS; run++) {
    const result = await lighthouse(site.url, { port: DEBUGGING_PORT, logLevel: "error" });
    if (!result) throw new Error("Lighthouse gave no result");
    const { categories, environment } = result.lhr;
    console.log(`performance ${categories.performance.score}, CPU benchmark index ${environment.benchmarkIndex}`);
    runs.push(result.lhr);
  }
  runs.sort((a, b) => (a.categories.performance.score ?? 0) - (b.categories.performance.score ?? 0));
  const { categories, audits } = runs[RUNS >> 1];
  for (const { id, title, score } of Object.values(categories)) {
    report(`Lighthouse mobile: ${title}`, 100 * (score ?? 0), "at least", id === "performance" ? 90 : 100);
  }
  report("layout shift", audits["cumulative-layout-shift"].numericValue ?? NaN, "at most", 0);
} finally {
  await browser.close();
  site.close();
}
