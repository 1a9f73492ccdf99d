// Turns whatever was thrown into what a client may be told.

import { DreamduelError } from "dreamduel";
import type { ProtocolError, ServerErrorCode } from "./protocol.js";
import { DatabaseFailure } from "./storage/database.js";

/** One of the server's own refusals. */
export class Refusal extends Error {
  constructor(
    readonly code: ServerErrorCode,
    message: string,
    readonly field: string | null = null,
  ) {
    super(message);
  }
}

/** Clients never supply a save, so these are the server's fault. */
const FAULTS: readonly string[] = ["internal", "invalid_save", "unsupported_version"];

/** Anything that is not the client's fault is logged, and its details stay in the log. */
export function toProtocolError(error: unknown): ProtocolError {
  if (error instanceof Refusal) {
    return { code: error.code, reason: error.code, field: error.field, actionIndex: null, message: error.message };
  }
  if (error instanceof DreamduelError && !FAULTS.includes(error.code)) {
    const info = error.toJSON();
    // The one field that has another name on the wire.
    return info.field === "hostName"
      ? { ...info, field: "name", message: info.message.replace("hostName", "name") }
      : info;
  }
  report(error);
  return toProtocolError(
    error instanceof DatabaseFailure
      ? new Refusal("unavailable", "the database did not answer; try again")
      : new Refusal("internal", "the server met a bug"),
  );
}

/** Logs a failure that the server outlives. */
export function report(error: unknown): void {
  console.error(error instanceof DatabaseFailure ? error.message : error);
}
