import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { host } from "../../../scripts/lib/host.js";

export const untilCached = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

/** A copy of the site that a test may change, and the paths that were asked of it. `quirk` sees each request first. */
export async function deployment(t, quirk = (_request, _response, next) => next()) {
  const scratch = mkdtempSync(join(tmpdir(), "gomoku-"));
  const live = join(scratch, "live");
  cpSync("dist", live, { recursive: true });
  const asked = [];
  const before = (request, response, next) => {
    asked.push(request.url);
    quirk(request, response, next);
  };
  const server = await host(live, { path: "/play/", before });
  t.after(() => {
    server.close();
    rmSync(scratch, { recursive: true });
  });
  return { ...server, live, asked };
}
