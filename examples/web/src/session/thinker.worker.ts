import { analyze, botAction } from "dreamduel";

const CALLS = { analyze, botAction };
export type Calls = typeof CALLS;

addEventListener("message", ({ data, ports }: MessageEvent<{ name: keyof Calls; args: unknown[] }>) => {
  ports[0]?.postMessage(Reflect.apply(CALLS[data.name], undefined, data.args));
});
