// pages/worker.js and plain.html are the samples of docs/javascript.md.

import assert from "node:assert/strict";
import { after, test } from "node:test";
import * as dreamduel from "dreamduel";
import { play } from "./pages/play.js";
import { tool } from "./support.mjs";

const vite = await import(tool.resolve("vite"));
const browser = await tool("playwright-core").chromium.launch({ executablePath: process.env.CHROMIUM });
after(() => browser.close());

const common = { configFile: false, logLevel: "error" };
const loopback = { host: "127.0.0.1", port: 0 };
const inNode = play(dreamduel);
const move = dreamduel.botAction(dreamduel.newGame({ game: "tarot_duel", seed: 1 }), 0, { level: "hard" });

/** Opens a page of a server, and waits until it has written its result. */
async function open(context, server, path = "") {
  const page = await browser.newPage();
  context.after(() => page.close().then(() => server.close()));
  const failure = new Promise((_, reject) => page.on("pageerror", reject));
  const url = `http://127.0.0.1:${server.httpServer.address().port}/${path}`;
  await Promise.race([failure, page.goto(url).then(() => page.waitForFunction(() => document.body.textContent))]);
  return page;
}

test("a plain page and its worker need no build step", async (context) => {
  assert.deepEqual([inNode.drawsSeeds, inNode.refusal], [true, "invalid_save"]);
  const files = await vite.preview({ ...common, root: "pages", build: { outDir: ".." }, preview: loopback });
  const page = await open(context, files, "plain.html");
  assert.equal(await page.innerText("body"), "78 cards");

  const script = `
    import * as dreamduel from "${new URL("/node_modules/dreamduel/index.js", page.url())}";
    import { play } from "${new URL("/pages/play.js", page.url())}";`;
  const results = await page.evaluate(async (imports) => {
    const moduleOf = (code) => URL.createObjectURL(new Blob([imports, code], { type: "text/javascript" }));
    const worker = new Worker(moduleOf("postMessage(play(dreamduel))"), { type: "module" });
    const message = await new Promise((resolve, reject) => {
      worker.onmessage = resolve;
      worker.onerror = reject;
    });
    return [message.data, (await import(moduleOf("export default play(dreamduel)"))).default];
  }, script);
  assert.deepEqual(results, [inNode, inNode]);
});

test("a Vite build needs no setting, for either entry or a worker", async (context) => {
  await vite.build({ ...common, root: "pages" });
  const page = await open(context, await vite.preview({ ...common, root: "pages", preview: loopback }));
  assert.deepEqual(JSON.parse(await page.innerText("body")), { main: inNode, slim: inNode, move });
});

test("nor does Vite's development server", async (context) => {
  const server = await vite.createServer({ ...common, root: "pages", server: { ...loopback, fs: { allow: [".."] } } });
  const page = await open(context, await server.listen());
  assert.deepEqual(JSON.parse(await page.innerText("body")), { main: inNode, slim: inNode, move });
});
