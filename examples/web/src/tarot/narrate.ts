import type { TarotCause, TarotEvent } from "dreamduel";
import type { Names } from "../table/context";
import type { LogLine } from "../table/Layout";
import { capitalized } from "../ui/text";
import type { Lookup } from "./catalog";

const MOVES: Record<TarotCause, (who: string, card: string) => string> = {
  draw: (who, card) => `${who} drew ${card}.`,
  place: (who, card) => `${who} placed ${card}.`,
  cast: (who, card) => `${who} cast ${card}.`,
  discard: (who, card) => `${who} discarded ${card}.`,
  refresh: (who, card) => `${who} put back ${card}.`,
  scry: (who, card) => `${who} put ${card} under the deck.`,
  dig: (who, card) => `${who} dug up ${card}.`,
  search: (who, card) => `${who} found ${card}.`,
  mill: (who, card) => `${who} lost ${card} from the deck.`,
  recover: (who, card) => `${who} recovered ${card}.`,
  revive: (who, card) => `${who} revived ${card}.`,
  exile: (_, card) => `${card} was exiled.`,
  destroy: (_, card) => `${card} was destroyed.`,
  sacrifice: (who, card) => `${who} sacrificed ${card}.`,
  fight: (_, card) => `${card} fell in the fight.`,
  return_to_hand: (who, card) => `${who} took back ${card}.`,
  steal: (who, card) => `${who} took control of ${card}.`,
};

export function narrate(events: TarotEvent[], { who, whose }: Names, info: Lookup): LogLine[] {
  const name = (cardUid: string | null | undefined): string => info(cardUid)?.name ?? "a card";
  const onField = new Map<number, string>();
  const turn = (number: number, seat: number): LogLine => ({
    text: `Turn ${number} · ${capitalized(whose(seat))} turn`,
    heading: true,
  });

  function line(event: TarotEvent): string | undefined {
    switch (event.type) {
      case "card_moved":
        if (event.cause === "dig" && event.to.zone === "deck") return undefined;
        return MOVES[event.cause](who(event.to.seat), name(event.cardUid));
      case "card_revealed":
        return `${who(event.seat)} revealed ${name(event.cardUid)}.`;
      case "choice_made":
        return event.option?.zone === "field" ? `${who(event.seat)} chose ${name(event.option.cardUid)}.` : undefined;
      case "attack_declared":
        return `${name(onField.get(event.attacker))} attacks.`;
      case "block_declared":
        return `${name(onField.get(event.blocker))} blocks ${name(onField.get(event.attacker))}.`;
      case "damage_dealt":
        return `${who(event.seat)} took ${event.amount} damage${event.absorbed ? `, ${event.absorbed} on the shield` : ""}.`;
      case "healed":
        return `${who(event.seat)} gained ${event.amount} life.`;
      case "game_ended":
        return `${event.result.winner === null ? "Nobody" : who(event.result.winner)} won.`;
      default:
        return undefined;
    }
  }

  const lines = events.flatMap((event): LogLine[] => {
    if (event.type === "turn_started") return [turn(event.turn, event.seat)];
    if (event.type === "field_card_changed") onField.set(event.card.fieldId, event.card.mimicOf ?? event.card.cardUid);
    const text = line(event);
    return text ? [{ text }] : [];
  });
  return [{ text: "Turn 1", heading: true }, ...lines];
}
