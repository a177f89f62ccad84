import { host } from "./host.js";

const port = Number(process.env.PORT ?? 8080);
try {
  const { url } = await host("dist", { port });
  console.log(`Play at ${url} (Ctrl+C stops the server)`);
} catch (error) {
  console.error(`Cannot serve on port ${port}; set PORT to choose another. ${error}`);
  process.exitCode = 1;
}
