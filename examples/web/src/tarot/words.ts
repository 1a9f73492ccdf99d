// The English for Tarot Duel's views.

import type { ErrorReason, GameAction, OpVerb, TarotChoice, TarotEndReason, TarotView } from "dreamduel";
import type { Names } from "../table/context";
import type { Prompt } from "../table/Layout";
import { capitalized } from "../ui/text";
import type { Lookup } from "./catalog";
import type { Face } from "./face";

const REASONS: Partial<Record<ErrorReason, string>> = {
  not_your_turn: "It is not your decision now.",
  wrong_phase: "It cannot be used in this phase.",
  choice_open: "Make the open choice first.",
  no_plays_left: "You have no placement left this turn.",
  no_combat_placement: "You may place in combat only after a turn in which you placed nothing.",
  field_full: "Your field is full.",
  not_enough_pentacles: "You have too few untapped Pentacles to pay for it.",
  tapped: "It is tapped.",
  summoning_sick: "It is summoning sick, and cannot attack until your next turn.",
  guard: "A guard cannot attack.",
  nothing_to_block: "There is no attacker that it can block.",
};

export function reasonText(reason: ErrorReason): string {
  return REASONS[reason] ?? `${capitalized(reason.replaceAll("_", " "))}.`;
}

const CHOICES: Partial<Record<OpVerb, string>> = {
  discard: "to discard",
  discard_and_redraw: "to discard and replace",
  seize: "for your opponent to discard",
  scry: "to put under your deck",
  dig: "for your hand",
  seek: "for your hand",
  recover: "to return to your hand",
  return_to_hand: "to return to its owner’s hand",
  steal_control: "to take control of",
  mimic_opponent: "to mimic",
  mimic_self: "to mimic",
  mimic_sword: "to mimic",
};

export function wanted({ verb, op }: TarotChoice): string {
  if (verb === "choose_mode") return "what it does";
  if (verb === "add_power" && op?.times) return "a card whose power changes";
  if (verb === "add_power") return `a card to get ${(op?.amount ?? 0) > 0 ? "+" : ""}${op?.amount} power`;
  if (verb === "grant") return `a card to become ${op?.keyword}`;
  return `a card ${CHOICES[verb] ?? `to ${verb}`}`;
}

export const STEPS = { main: "Main", attackers: "Attack", blockers: "Block", response: "Response", end: "End" };

/** For each step: what the one who decides is asked, and what the other is told. */
const ASKED: Partial<Record<string, [string, string]>> = {
  mulligan: [
    "Mulligan: choose any cards to put back. Your deck is then shuffled, and you draw as many.",
    "Choosing an opening hand.",
  ],
  main: ["Place a card or cast an instant, then go to combat.", "Playing cards."],
  attackers: ["Pick the cards that attack.", "Picking attackers."],
  blockers: ["Pick a card to block with, then the attacker that it stops.", "Picking blockers."],
  response: ["Cast an instant before the turn ends, or pass.", "May respond with an instant."],
};

const ENDINGS: Record<TarotEndReason, string> = {
  life: "Life ran out.",
  deck_out: "A deck ran out.",
  concede: "The game was conceded.",
};

export function ending(reason: TarotEndReason, { isForfeited }: Names): string {
  return reason === "concede" && isForfeited?.() ? "The game was forfeited." : ENDINGS[reason];
}

export function prompt(view: TarotView, asking: boolean, names: Names, info: Lookup): Prompt {
  const { who, whose } = names;
  const { result, choice } = view;
  if (result)
    return {
      title: result.winner === null ? "Nobody won" : `${who(result.winner)} won`,
      text: ending(result.reason, names),
    };
  const [asked, told] =
    choice && view.phase !== "mulligan"
      ? [`${info(choice.source)?.name ?? "Hand limit"}: choose ${wanted(choice)}.`, "Making a choice."]
      : (ASKED[view.combatStep ?? view.phase] ?? ["", ""]);
  if (asking) return { title: "Your move", text: asked };
  const seat = view.toAct[0] ?? view.activeSeat;
  return { title: capitalized(`${whose(seat)} move`), text: whose(seat) === "your" ? "Nothing to do but pass." : told };
}

export function advanceLabel({ combatStep, phase, attacks }: TarotView): string {
  if (combatStep === "attackers") return attacks.length > 0 ? "Confirm attack" : "No attack";
  if (combatStep === "blockers") return attacks.some((attack) => attack.blocked) ? "Confirm blocks" : "No block";
  return phase === "main" ? "Go to combat" : "Pass";
}

/** The button that confirms what a picked card was picked for. */
export function confirmLabel({ type }: GameAction, { choice, phase }: TarotView): string {
  if (type === "place_card") return "Place it";
  if (type === "play_instant") return "Cast it";
  if (type === "attack") return "Attack with it";
  if (type === "block") return "Block";
  if (phase === "mulligan") return "Put it back";
  return choice?.verb.startsWith("discard") ? "Discard it" : "Choose it";
}

/** A card in words, for screen readers and for screens too small to show its text. */
export function describe(face: Face | null): string {
  if (!face) return "Face-down card";
  const { info, now } = face;
  const number = info.suit === "major" ? `cost ${now?.cost ?? info.cost}` : `power ${now?.power ?? info.power}`;
  const gained = now?.keywords?.filter((keyword) => !info.keywords.includes(keyword)) ?? [];
  const states = [now?.tapped && "tapped", now?.frozen && "frozen"].filter(Boolean);
  return `${[info.name, number, ...gained, ...states].join(", ")}. ${info.text.replaceAll("\n", " ")}`.trim();
}
