import type { CardInfo, GameAction, GameView } from "dreamduel";
import { lookupIn as catsIn } from "../dreamcats/catalog";
import { dreamMove } from "../dreamcats/moves";
import type { Names } from "../table/context";
import { lookupIn as tarotIn } from "../tarot/catalog";
import { duelMove } from "../tarot/moves";

/** A move as an order, such as "call Pobudka". The view is the mover's, so it names no card hidden from them. */
export function moveInWords(action: GameAction, view: GameView, names: Names, catalog: CardInfo[]): string {
  return view.game === "dreamcats"
    ? dreamMove(action, view, names, catsIn(catalog))
    : duelMove(action, view, names, tarotIn(catalog));
}

/** The library's chances are thousandths. Only a certainty reads as 0 or 100. */
export function percent(chance: number): number {
  return chance % 1000 === 0 ? chance / 10 : Math.min(99, Math.max(1, Math.round(chance / 10)));
}
