import { once } from "node:events";
import compression from "compression";
import express from "express";

/**
 * Serves a folder on loopback, compressed, as a static host would.
 * @param {string} folder
 * @param {{ port?: number, path?: string, before?: import("express").RequestHandler }} options
 *   `before` sees every request first.
 */
export async function host(folder, { port = 0, path = "/", before = (_request, _response, next) => next() } = {}) {
  const server = express().use(before, compression()).use(path, express.static(folder)).listen(port, "127.0.0.1");
  await once(server, "listening");
  const address = /** @type {import("node:net").AddressInfo} */ (server.address());
  return {
    url: `http://127.0.0.1:${address.port}${path}`,
    close() {
      server.close();
      server.closeAllConnections();
    },
  };
}
