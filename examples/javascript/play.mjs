// Plays both games between bots, as a spectator sees them.
//   scripts/package npm
//   cd examples/javascript && npm install --no-save --prefix . ../../dist/dreamduel-*.tgz && node play.mjs

import { applyAction, botAction, gameOutcome, newGame, sanitizeEvents, toAct } from "dreamduel";

for (const game of ["dreamcats", "tarot_duel"]) {
  let state = newGame({ game, seed: 42 });
  while (gameOutcome(state) === null) {
    const [seat] = toAct(state);
    const step = applyAction(state, seat, botAction(state, seat, { level: "normal" }));
    const events = sanitizeEvents(step, null).map((event) => event.type);
    console.log(`seat ${seat}: ${step.action.type} -> ${events.join(", ")}`);
    state = step.state;
  }
  const { winners, scores } = gameOutcome(state);
  console.log(`${game} is over: seat ${winners.join(" and ")} won, with scores ${scores.join(" to ")}`);
}
