// The English for a move of Tarot Duel that is yet to be made.

import type { GameAction, TarotView } from "dreamduel";
import type { Names } from "../table/context";
import { listed } from "../ui/text";
import type { Lookup } from "./catalog";
import { advanceLabel, wanted } from "./words";

const ADVANCES: Record<string, string> = {
  "Confirm attack": "confirm the attack",
  "No attack": "do not attack",
  "Confirm blocks": "confirm the blocks",
  "No block": "do not block",
};

export function duelMove(action: GameAction, view: TarotView, { whose }: Names, info: Lookup): string {
  const name = (cardUid: string | null | undefined): string => info(cardUid)?.name ?? "a card";
  const inHand = (index: number): string => name(view.players[view.viewer ?? 0]?.hand[index]);
  function onField(id: number): string {
    const card = view.players.flatMap(({ field }) => field).find(({ fieldId }) => fieldId === id);
    return name(card?.cardUid) + (card?.mimicOf ? ` (as ${name(card.mimicOf)})` : "");
  }

  function chosen(index: number): string {
    const option = view.choice?.options?.[index];
    if (!view.choice || !option) return "choose a card";
    if (option.mode) return `choose “${option.text}”`;
    if (view.phase === "mulligan") return `put back ${name(option.cardUid)}`;
    const card = option.fieldId === null ? name(option.cardUid) : `${whose(option.seat)} ${onField(option.fieldId)}`;
    return `choose ${card} as ${wanted(view.choice)}`;
  }

  switch (action.type) {
    case "place_card":
      return `place ${inHand(action.handIndex)}`;
    case "play_instant": {
      const payment = listed(action.pentacles.map(onField));
      return `cast ${inHand(action.handIndex)}${payment && `, paying with ${payment}`}`;
    }
    case "activate": {
      const { fieldId, ability } = action;
      const found = view.permissions?.activations?.find((one) => one.fieldId === fieldId && one.ability === ability);
      return `activate ${onField(fieldId)}${found ? ` (“${found.text}”)` : ""}`;
    }
    case "attack":
      return `attack with ${onField(action.fieldId)}`;
    case "block":
      return `block ${onField(action.attacker)} with ${onField(action.blocker)}`;
    case "choose":
      return chosen(action.option);
    case "decline":
      return view.phase === "mulligan" ? "keep these cards" : "stop choosing";
    case "advance_phase":
      return ADVANCES[advanceLabel(view)] ?? advanceLabel(view).toLowerCase();
    case "pass_turn":
      return "pass the turn";
    default:
      return action.type.replaceAll("_", " ");
  }
}
