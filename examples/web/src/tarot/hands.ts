import type { GameConfig } from "dreamduel";

/** Deals a new duel 5 cards and 6, since the library's 4 and 7 leave the first player behind. */
export function withEvenHands(config: GameConfig): GameConfig {
  if (config.game !== "tarot_duel" || config.openingHands || config.position) return config;
  return { ...config, openingHands: [5, 6] };
}
