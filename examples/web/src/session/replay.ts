import { cardCatalog } from "dreamduel";
import { createEffect, createMemo, createSignal, onCleanup } from "solid-js";
import { lingerMs } from "./pace";
import type { SavedGame } from "./saved";
import type { Frame, Session } from "./session";
import { Timeline, type Viewer } from "./timeline";

export interface ReplaySession extends Session {
  timeline: Timeline;
  length: number;
  position(): number;
  seek(position: number): void;
  viewer(): Viewer;
  setViewer(viewer: Viewer): void;
  playing(): boolean;
  togglePlaying(): void;
}

/** A recorded game, at any action and through anyone's eyes. */
export function createReplaySession({ replay, seats }: SavedGame): ReplaySession {
  const timeline = new Timeline(replay);
  const [position, setPosition] = createSignal(0);
  const [viewer, setViewer] = createSignal<Viewer>(0);
  const [playing, setPlaying] = createSignal(false);
  const frame = createMemo((last?: Frame): Frame => {
    const arrival = last?.view.actionCount === position() - 1 ? "step" : "jump";
    return { ...timeline.frame(viewer(), arrival, position()), legal: [] };
  });

  createEffect(() => {
    if (position() === timeline.length) setPlaying(false);
    if (!playing()) return;
    const timer = setTimeout(() => setPosition(position() + 1), lingerMs(frame()));
    onCleanup(() => clearTimeout(timer));
  });

  return {
    mode: "replay",
    catalog: cardCatalog(replay.config),
    frame,
    players: () => seats.map(({ name, level, forfeit }) => ({ name, bot: level !== null, forfeit })),
    passing: () => false,
    act: () => undefined,
    timeline,
    length: timeline.length,
    position,
    seek: (wanted) => setPosition(Math.max(0, Math.min(wanted, timeline.length))),
    viewer,
    setViewer,
    playing,
    togglePlaying() {
      if (position() === timeline.length) setPosition(0);
      setPlaying(!playing());
    },
  };
}
