// The English for a move of Dreamcats that is yet to be made.

import type { DreamcatsCard, DreamcatsView, GameAction } from "dreamduel";
import type { Names } from "../table/context";
import type { Lookup } from "./catalog";

export function dreamMove(action: GameAction, view: DreamcatsView, { whose }: Names, info: Lookup): string {
  const the = (card: DreamcatsCard | null | undefined): string => `the ${info(card)?.name ?? "card"}`;
  const slot = (index: number, seat = view.viewer ?? 0): string => `${whose(seat)} card ${index + 1}`;
  switch (action.type) {
    case "peek_card":
      return `look at ${slot(action.slot)}`;
    case "finish_peeking":
      return "finish looking";
    case "draw_from_deck":
      return "draw from the draw pile";
    case "draw_from_discard":
      return `take ${the(view.discardPile.at(-1))} from the discard pile`;
    case "take_discard":
      return `take ${the(view.discardPile[action.index])} from the discard pile`;
    case "call_pobudka":
      return "call Pobudka";
    case "swap_held_card":
      return `replace ${slot(action.slot)} with ${the(view.held?.card)}`;
    case "discard_held_card":
      return `discard ${the(view.held?.card)}`;
    case "use_special_action":
      return `use ${the(view.held?.card)}`;
    case "keep_card":
      return `keep ${the(view.offered?.[action.index])}`;
    case "select_card":
      return view.phase === "action_peek_1"
        ? `look at ${slot(action.slot, action.seat)}`
        : `pick ${slot(action.slot, action.seat)} to swap`;
    case "start_new_round":
      return "start the next round";
    default:
      return action.type.replaceAll("_", " ");
  }
}
