import { botAction } from "dreamduel";

addEventListener("message", ({ data, ports }: MessageEvent<Parameters<typeof botAction>>) => {
  ports[0]?.postMessage(botAction(...data));
});
