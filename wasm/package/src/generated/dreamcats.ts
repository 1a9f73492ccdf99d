// Generated from the Rust source by bindings/generator. Do not edit.

export {
  analyze,
  botAction,
  cardCatalog,
  decodeAction,
  determinize,
  encodeAction,
  gameOutcome,
  legalActions,
  loadGame,
  newGame,
  playout,
  replayGame,
  resolveConfig,
  revealState,
  sanitize,
  saveGame,
  toAct,
} from "./calls.js";
