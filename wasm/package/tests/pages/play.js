/** What a few calls give, to be compared between runtimes. */
export function play({ DreamduelError, legalActions, newGame, playout, saveGame }) {
  const saves = ["dreamcats", "tarot_duel"].map((game) => [...saveGame(playout(newGame({ game, seed: 1 }), 2, 1e5))]);
  const drawsSeeds = new Set([1, 2].map(() => newGame({ game: "dreamcats" }))).size === 2;
  try {
    return legalActions("junk", 0);
  } catch (error) {
    return { saves, drawsSeeds, refusal: error instanceof DreamduelError && error.code };
  }
}
