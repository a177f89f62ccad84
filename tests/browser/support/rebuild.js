// The site again from changed sources, with the WebAssembly that scripts/build compiled.
import { execFileSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";

/** `edits` gives, by a source's path, a function from its text to the new one. Returns the site's folder. */
export function rebuild(t, edits) {
  const scratch = mkdtempSync(join(tmpdir(), "gomoku-"));
  t.after(() => rmSync(scratch, { recursive: true }));
  const target = resolve(process.env.CARGO_TARGET_DIR ?? "target");
  for (const source of ["index.html", "assets", "content", "styles"]) cpSync(source, join(scratch, source), { recursive: true });
  cpSync(join(target, "site"), join(scratch, "wasm"), { recursive: true });
  for (const [path, edit] of Object.entries(edits)) writeFileSync(join(scratch, path), edit(readFileSync(path, "utf8")));
  execFileSync(join(target, "debug/prerender"), ["wasm", "site"], { cwd: scratch, stdio: "pipe" });
  return join(scratch, "site");
}
