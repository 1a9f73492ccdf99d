import { defineConfig } from "vite";
import solid from "vite-plugin-solid";

const gameServer = process.env.DREAMDUEL_SERVER ?? "http://127.0.0.1:8787";

export default defineConfig({
  plugins: [solid()],
  server: { host: "127.0.0.1", proxy: { "/api": gameServer, "/ws": { target: gameServer, ws: true } } },
  // The package carries its WebAssembly inside its JavaScript.
  build: { chunkSizeWarningLimit: 1500 },
});
