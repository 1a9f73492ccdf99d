import * as dreamduel from "dreamduel";
import wasmUrl from "dreamduel/dreamduel.wasm?url";
import * as slim from "dreamduel/slim";
import { play } from "./play.js";

const worker = new Worker(new URL("worker.js", import.meta.url), { type: "module" });
worker.postMessage({ state: dreamduel.newGame({ game: "tarot_duel", seed: 1 }), seat: 0 });
const { data: move } = await new Promise((resolve) => worker.addEventListener("message", resolve));

slim.init(await WebAssembly.compileStreaming(fetch(wasmUrl)));
document.body.textContent = JSON.stringify({ main: play(dreamduel), slim: play(slim), move });
