import type { GameConfig } from "dreamduel";

/** Deals a new duel 6 cards and 7, since the library's 4 and 7 leave the first player behind. */
export function withEvenHands(config: GameConfig): GameConfig {
  if (config.game !== "tarot_duel" || config.openingHands || config.position) return config;
  return { ...config, openingHands: [6, 7] };
}
