// The English for Dreamcats' views and events.

import type {
  DreamcatsCard,
  DreamcatsEvent,
  DreamcatsPhase,
  DreamcatsPlace,
  DreamcatsView,
  GameAction,
} from "dreamduel";
import type { Names } from "../table/context";
import type { LogLine, Prompt } from "../table/Layout";
import { capitalized, counted, listed } from "../ui/text";

/** For each phase: what the one who decides is asked, and what the others are told. */
const PHASES: Record<DreamcatsPhase, [string, string]> = {
  peeking: ["Look at two of your cards, and remember them.", "Everyone looks at two cards."],
  playing: ["Draw from either pile, or call Pobudka if you think you have the fewest cats.", "Drawing a card."],
  holding_card: ["Pick one of your cards to replace with this one.", "Deciding what to do with the card."],
  action_take_2: ["Keep one of these cards.", "Choosing which card to keep."],
  action_peek_1: ["Pick any card to look at.", "Picking a card to look at."],
  action_swap_2_select_1: ["Pick the first of two cards to swap.", "Picking two cards to swap."],
  action_swap_2_select_2: ["Pick the card to swap it with.", "Picking the second card to swap."],
  action_choose_1: ["Take any card of the discard pile.", "Searching the discard pile."],
  round_end: ["", ""],
  game_over: ["", ""],
};

export function prompt(view: DreamcatsView, legal: GameAction[], { who, whose }: Names): Prompt {
  const { winners, roundResult, glimpse } = view;
  const asking = legal.length > 0;
  if (winners) {
    const scores = view.players.map(({ score }, seat) => `${who(seat)} ${score}`);
    return { title: `${listed(winners.map(who))} won`, text: `Final scores: ${scores.join(", ")}.` };
  }
  if (roundResult) {
    const text = roundResult.caller === null ? "The draw pile ran out." : `${who(roundResult.caller)} called Pobudka.`;
    return { title: `Round ${view.round} is over`, text };
  }
  if (glimpse && glimpse.seat === view.viewer && !asking) {
    return { title: "Remember this card", text: "It turns face down again in a moment." };
  }
  const [asked, told] = PHASES[view.phase];
  const mustKeep = view.held && !legal.some((action) => action.type === "discard_held_card");
  if (asking) return { title: "Your move", text: mustKeep ? `${asked} It cannot be discarded.` : asked };
  return { title: capitalized(`${whose(view.toAct[0] ?? view.currentSeat)} move`), text: told };
}

/** The log names only cards that were face up for everyone. Remembering the others is the game. */
export function narrate(
  events: DreamcatsEvent[],
  { who, whose }: Names,
  name: (card: DreamcatsCard) => string,
): LogLine[] {
  const slot = ({ seat, index }: DreamcatsPlace): string => `${whose(seat ?? 0)} card ${index + 1}`;

  function moved({ card, from, to, cause }: Extract<DreamcatsEvent, { type: "card_moved" }>): string | undefined {
    const [actor, shown] = [who(from.seat ?? to.seat ?? 0), card === null ? "a card" : name(card)];
    if (cause === "deal") return undefined;
    if (from.zone === "discard") return `${actor} took ${shown} from the discard pile.`;
    if (cause === "draw") return `${actor} drew a card.`;
    if (to.zone !== "discard") return undefined;
    if (cause === "swap") return `${actor} replaced card ${from.index + 1}, which was ${shown}.`;
    return `${actor} ${cause === "use" ? "used" : "discarded"} ${shown}.`;
  }

  function line(event: DreamcatsEvent): string | undefined {
    switch (event.type) {
      case "card_moved":
        return moved(event);
      case "cards_swapped":
        return `Swapped: ${slot(event.from)} and ${slot(event.to)}.`;
      case "card_peeked":
        return `${who(event.seat)} looked at ${event.seat === event.at.seat ? `card ${event.at.index + 1}` : slot(event.at)}.`;
      case "pobudka_called":
        return `${who(event.seat)} called Pobudka!`;
      case "round_ended":
        return event.result.cats.map((cats, seat) => `${who(seat)} had ${counted(cats, "cat")}.`).join(" ");
      case "game_ended":
        return `${listed(event.winners.map(who))} won.`;
      default:
        return undefined;
    }
  }

  const lines = events.flatMap((event): LogLine[] => {
    if (event.type === "round_started") return [{ text: `Round ${event.round}`, heading: true }];
    const text = line(event);
    return text ? [{ text }] : [];
  });
  return [{ text: "Round 1", heading: true }, ...lines];
}
