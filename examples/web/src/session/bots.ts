import type { botAction, GameAction } from "dreamduel";
import { onCleanup } from "solid-js";

/** `botAction` in a Web Worker, so that the page never stutters while a bot thinks. */
export function createBots(): (...call: Parameters<typeof botAction>) => Promise<GameAction> {
  const worker = new Worker(new URL("./bot.worker.ts", import.meta.url), { type: "module" });
  const failure = new Promise<never>((_, reject) => {
    worker.onerror = () => reject(new Error("The bots have stopped. Reload the page to carry on."));
  });
  onCleanup(() => worker.terminate());
  return (...call) => {
    const { port1, port2 } = new MessageChannel();
    worker.postMessage(call, [port2]);
    const answer = new Promise<GameAction>((resolve) => {
      port1.onmessage = ({ data }) => resolve(data);
    });
    return Promise.race([answer, failure]).finally(() => port1.close());
  };
}
