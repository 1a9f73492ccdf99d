// The main entry. The engine's bytes are inside it, so that no bundler or server has a file to lose.

import base64 from "../build/inlined.js";
import { setCompiler } from "./engine.js";

export * from "./api.js";

setCompiler(() => {
  const characters = atob(base64);
  const bytes = new Uint8Array(characters.length);
  for (let index = 0; index < bytes.length; index++) bytes[index] = characters.charCodeAt(index);
  return new WebAssembly.Module(bytes);
});
