import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { test } from "node:test";
import { benchInWorker, benchNatively, TARGET } from "../../scripts/lib/engine-bench.js";
import { open } from "./support/page.js";

test("the native program and both workers search the same nodes", async (t) => {
  const page = await open(t);
  const { nodes } = benchNatively("debug");
  assert.ok(nodes > 0);
  for (const build of ["simd", "scalar"]) assert.equal((await benchInWorker(page, build)).nodes, nodes, build);
});

test("a build for this processor, with AVX2 if it has it, searches the same nodes", () => {
  const folder = join(TARGET, "this-cpu");
  const env = { ...process.env, RUSTFLAGS: "-C target-cpu=native" };
  execFileSync("cargo", ["build", "--quiet", "--locked", "--release", "--target-dir", folder, "--bin", "pbrain-gomoku"], { env });
  assert.equal(benchNatively("release", folder).nodes, benchNatively("debug").nodes);
});
