import type { TarotCardInfo, TarotFieldCard } from "dreamduel";
import { type JSX, Show } from "solid-js";
import { beads, circle, crescent, rays, sparkle, star } from "../ui/shapes";
import { ARCANA, SUITS } from "./emblems";

/** What has become of a card: its cost in hand, or all about it on a field. */
export type Current = Partial<Pick<TarotFieldCard, "suit" | "power" | "keywords"> & { cost: number | null }>;

/** A card's face, or its back for null. A small one leaves out its text. */
export function TarotCard(props: { info: TarotCardInfo | null; now?: Current }): JSX.Element {
  return (
    <Show when={props.info} fallback={<Back />}>
      {(info) => {
        const suit = () => props.now?.suit ?? info().suit;
        const printed = () => info().power ?? info().cost ?? 0;
        const number = () => props.now?.power ?? props.now?.cost ?? printed();
        return (
          <div class={`tarot-card ${suit()}`}>
            <svg viewBox="-26 -10 100 68" aria-hidden="true">
              <path class="halo" d={circle(24, 24, 29) + rays(24, 24, 24, 32, 60)} />
              <path class="rank" d={beads(24, 24, suit() === "major" ? 0 : info().rank, 29)} />
              <path class="emblem" d={(suit() === "major" && ARCANA[info().rank]) || SUITS[suit()]} />
            </svg>
            <b class="number" classList={{ raised: number() > printed(), lowered: number() < printed() }}>
              {number()}
            </b>
            <span class="title">{info().name}</span>
            <span class="keywords">{(props.now?.keywords ?? info().keywords).join(" ")}</span>
            <span class="text">{info().text}</span>
          </div>
        );
      }}
    </Show>
  );
}

function Back(): JSX.Element {
  return (
    <div class="tarot-card back">
      <svg viewBox="0 0 100 144" aria-hidden="true">
        <path class="halo" d={rays(50, 72, 32, 36, 90)} />
        <path
          class="emblem"
          d={star(50, 72, 8, 24, 34) + crescent(50, 72, 14) + sparkle(50, 20, 7) + sparkle(50, 124, 7)}
        />
      </svg>
    </div>
  );
}
