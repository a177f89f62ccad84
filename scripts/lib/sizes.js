// The download budgets, measured on dist/ in its largest language.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { gzipSync } from "node:zlib";
import { report } from "./report.js";

const files = readdirSync("dist", { recursive: true, encoding: "utf8" }).filter((path) => statSync(`dist/${path}`).isFile());

const sizes = new Map(files.map((path) => [path, gzipSync(readFileSync(`dist/${path}`)).length]));
const folders = files.filter((path) => basename(path) === "index.html").map((path) => path.slice(0, -"index.html".length));

/** @type {(path: string, folder: string) => boolean} A visitor gets these three files of one language only. */
const isForeign = (path, folder) => /(index\.html|\.webmanifest|lessons\.bin)$/.test(path) && path.replace(/^[0-9a-f]{12}\//, "") !== folder + basename(path);

/** @type {(counts: (path: string) => boolean) => number} In the language where that is the most. */
const kilobytes = (counts) =>
  Math.max(...folders.map((folder) => files.filter((path) => counts(path) && !isForeign(path, folder)).reduce((sum, path) => sum + (sizes.get(path) ?? 0), 0))) / 1000;

report("page, KB gzipped", kilobytes((path) => /\.(html|css|js|svg|wasm)$/.test(path) && !/worker|puzzle/.test(path)), "at most", 400);
for (const [build, other] of [["simd", "scalar"], ["scalar", "simd"]]) {
  console.log(`${build} worker, KB gzipped: ${kilobytes((path) => path.includes("worker") && !path.includes(other)).toFixed(0)}`);
  report(`everything (${build}), KB gzipped`, kilobytes((path) => !path.includes(other)), "at most", 900);
}
