import * as raw from "../build/bindings.js";
import { call } from "./engine.js";

/** The version of this library. */
export function version(): string {
  return call(raw.version);
}
