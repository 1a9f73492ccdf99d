import { once } from "node:events";
import { startServer } from "./server.js";
import { readSettings } from "./settings.js";

try {
  const server = await startServer(readSettings(process.env));
  const told = Promise.race([once(process, "SIGINT"), once(process, "SIGTERM")]);
  console.log(`listening on ${server.origin}`);
  await told;
  console.log("stopping");
  await server.stop();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
