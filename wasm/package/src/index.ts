// The main entry.

import base64 from "../build/dreamduel.inlined.js";
import { setCompiler } from "./engine.js";
import { compileInlined } from "./inline.js";

export * from "./api.js";

setCompiler(() => compileInlined(base64));
