import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { benchInWorker, benchNatively } from "../../scripts/lib/engine-bench.js";
import { open } from "./support/page.js";

test("the native program and both workers search the same nodes", async (t) => {
  const page = await open(t);
  const { nodes } = benchNatively("debug");
  assert.ok(nodes > 0);
  for (const build of ["simd", "scalar"]) assert.equal((await benchInWorker(page, build)).nodes, nodes, build);
});

test("a build for this processor, with AVX2 if it has it, searches the same nodes", () => {
  const folder = join(process.env.CARGO_TARGET_DIR ?? "target", "this-cpu");
  const env = { ...process.env, RUSTFLAGS: "-C target-cpu=native" };
  const output = execFileSync("cargo", ["run", "--quiet", "--locked", "--release", "--target-dir", folder, "--bin", "pbrain-gomoku", "--", "bench"], { env, encoding: "utf8" });
  assert.equal(Number(output.match(/\d+/)[0]), benchNatively("debug").nodes);
});
