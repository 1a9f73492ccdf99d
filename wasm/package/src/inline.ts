// An engine whose bytes are inside the script, so that no bundler or server has a file to lose.

import { inflateSync } from "fflate/browser";

/** The bytes are deflated before they become base64, which would otherwise compress a third worse than they do. */
export function compileInlined(base64: string): WebAssembly.Module {
  const characters = atob(base64);
  const deflated = new Uint8Array(characters.length);
  for (let index = 0; index < deflated.length; index++) deflated[index] = characters.charCodeAt(index);
  return new WebAssembly.Module(inflateSync(deflated) as Uint8Array<ArrayBuffer>);
}
