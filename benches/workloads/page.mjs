// What a page needs to play Dreamcats against the bots. It is bundled, to be weighed.

export { applyAction, botAction, legalActions, newGame, sanitize, sanitizeEvents, toAct } from "dreamduel/dreamcats";
