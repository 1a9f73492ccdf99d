// Turns clicks into actions. Some take several clicks: an instant and its Pentacles, or a blocker and its attacker.

import type { ErrorReason, GameAction, TarotOption, TarotView } from "dreamduel";
import { createComputed, createMemo, createSignal, on } from "solid-js";
import { isSame, useTable } from "../table/context";

/** How one card answers a click. */
export interface Control {
  ready: boolean;
  selected: boolean;
  suggested: boolean;
  onClick(): void;
}

/** The card that was picked up, to play it or just to read it. */
export type Picked = { zone: "hand"; seat: number; index: number } | { zone: "field"; seat: number; fieldId: number };

export interface Controls {
  picked(): Picked | undefined;
  /** Why the picked card cannot be used. */
  reason(): ErrorReason | null | undefined;
  /** What playing the picked hand card would be. An instant's payment may still be incomplete. */
  play(): Extract<GameAction, { handIndex: number }> | undefined;
  /** Whether a click on an attacker is awaited. */
  blocking(): boolean;
  putBack(): void;
  hand(seat: number, index: number): Control;
  field(seat: number, fieldId: number): Control;
  /** The control that makes one action. */
  direct(action: GameAction): Control;
}

export function createControls(view: () => TarotView): Controls {
  const { session, legal, find, suggested } = useTable();
  const [picked, setPicked] = createSignal<Picked>();
  const [payment, setPayment] = createSignal<number[]>([]);
  const putBack = (): undefined => setPicked(undefined);
  const moment = createMemo(() => `${view().actionCount} ${view().viewer}`);
  createComputed(on(moment, putBack));

  const own = (card = picked()): Picked | undefined => (card?.seat === view().viewer ? card : undefined);
  const pickedIndex = (card = own()): number | undefined => (card?.zone === "hand" ? card.index : undefined);
  const pickedId = (card = own()): number | undefined => (card?.zone === "field" ? card.fieldId : undefined);
  const blocksBy = (fieldId?: number) =>
    legal().filter((action) => action.type === "block" && action.blocker === fieldId);
  const playsOf = (index?: number) =>
    legal().flatMap((action) => ("handIndex" in action && action.handIndex === index ? [action] : []));

  const play = createMemo((): ReturnType<Controls["play"]> => {
    const [first] = playsOf(pickedIndex());
    return first?.type === "play_instant" ? { ...first, pentacles: payment().toSorted((a, b) => a - b) } : first;
  });

  const direct = (action: GameAction): Control => ({
    ready: true,
    selected: false,
    suggested: isSame(action, suggested()),
    onClick: () => session.act(action),
  });

  /** Picks the card up, or puts it back. */
  function pickable(card: Picked, actions: GameAction[]): Control {
    const selected = JSON.stringify(card) === JSON.stringify(picked());
    return {
      ready: actions.length > 0,
      selected,
      suggested: !selected && actions.some((action) => isSame(action, suggested())),
      onClick: () => setPicked(selected ? undefined : card),
    };
  }

  function choosing(matches: (option: TarotOption) => boolean): GameAction | undefined {
    return find({ type: "choose", option: view().choice?.options?.findIndex(matches) ?? -1 });
  }

  function hand(seat: number, index: number): Control {
    const choice = choosing((option) => option.zone === "hand" && option.seat === seat && option.index === index);
    if (choice && seat === view().viewer) return direct(choice);
    const plays = seat === view().viewer ? playsOf(index) : [];
    const control = pickable({ zone: "hand", seat, index }, plays);
    const prepared = control.selected ? play() : undefined;
    if (prepared && find(prepared)) return { ...control, onClick: () => session.act(prepared) };
    const onClick = (): void => {
      const offered = plays.find((action) => isSame(action, suggested())) ?? plays.at(-1);
      setPayment(offered?.type === "play_instant" ? offered.pentacles : []);
      control.onClick();
    };
    return { ...control, onClick };
  }

  function paying(fieldId: number): Control | undefined {
    const cost = view().permissions?.hand[pickedIndex() ?? -1]?.cost;
    if (!play() || !cost || !view().permissions?.pentacles.includes(fieldId)) return undefined;
    const selected = payment().includes(fieldId);
    const next = selected ? payment().filter((id) => id !== fieldId) : [...payment(), fieldId].slice(-cost);
    return { ready: true, selected, suggested: false, onClick: () => setPayment(next) };
  }

  function field(seat: number, fieldId: number): Control {
    const blocks = blocksBy(fieldId);
    const action =
      choosing((option) => option.fieldId === fieldId) ??
      find({ type: "attack", fieldId }) ??
      find({ type: "block", blocker: pickedId() ?? 0, attacker: fieldId }) ??
      (blocks.length === 1 ? blocks[0] : undefined);
    return paying(fieldId) ?? (action ? direct(action) : pickable({ zone: "field", seat, fieldId }, blocks));
  }

  function reason(): ErrorReason | null | undefined {
    const { hand, field } = view().permissions ?? {};
    const permission = hand?.[pickedIndex() ?? -1] ?? field?.find(({ fieldId }) => fieldId === pickedId());
    return session.mode === "replay" ? undefined : permission?.reason;
  }

  return { picked, reason, play, blocking: () => blocksBy(pickedId()).length > 0, putBack, hand, field, direct };
}
