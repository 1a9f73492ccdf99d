// Generated from the Rust source by bindings/generator. Do not edit.

export {
  analyze,
  botAction,
  cardCatalog,
  gameOutcome,
  legalActions,
  loadGame,
  newGame,
  replayGame,
  resolveConfig,
  revealState,
  sanitize,
  saveGame,
  toAct,
} from "./calls.js";
