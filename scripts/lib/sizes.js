// The download budgets, measured on dist/.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { report } from "./report.js";

const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => statSync(`dist/${path}`).isFile());

/** @type {(counts: (path: string) => boolean) => number} */
const kilobytes = (counts) => files.filter(counts).reduce((sum, path) => sum + gzipSync(readFileSync(`dist/${path}`)).length, 0) / 1000;

/** @type {(path: string) => boolean} The weights that a freestyle player never downloads. */
const isOnDemand = (path) => /network-\w+\.bin$/.test(path);

report("page, KB gzipped", kilobytes((path) => /\.(html|css|js|svg|wasm)$/.test(path) && !/worker|puzzle/.test(path)), "at most", 250);
for (const [build, other] of [["simd", "scalar"], ["scalar", "simd"]]) {
  report(`${build} worker, KB gzipped`, kilobytes((path) => path.includes("worker") && !path.includes(other)), "at most", 220);
  report(`everything (${build}), KB gzipped`, kilobytes((path) => !path.includes(other) && !isOnDemand(path)), "at most", 490);
}
for (const file of files.filter(isOnDemand)) console.log(`${basename(file)}, only under its rule, KB gzipped: ${kilobytes((path) => path === file).toFixed(0)}`);
