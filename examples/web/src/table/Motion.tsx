// The table always shows the newest view. Motion is drawn over it, from the events that led there.

import { createComputed, createEffect, createSignal, For, type JSX, on, onMount } from "solid-js";
import { paced } from "../settings";

/** Places are the `data-place`s of the page. One that is not there falls back to its zone: `hand:0:3` to `hand:0`. */
export type Cue =
  | { kind: "fly"; from: string; to: string; face: () => JSX.Element; showOff?: boolean }
  | { kind: "float"; to: string; text: string; tone: "good" | "bad" };

interface Sprite {
  cue: Cue;
  from: DOMRect;
  to: DOMRect;
  delay: number;
  duration: number;
}

const SPRITE = { width: 100, height: 144 };
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

export function motionMs(ms: number): number {
  return reducedMotion.matches ? 0 : paced(ms);
}

function places(): Map<string, HTMLElement> {
  const elements = [...document.querySelectorAll<HTMLElement>("[data-place]")];
  return new Map(elements.map((element) => [element.dataset.place ?? "", element]));
}

function nearest<Value>(known: Map<string, Value>, place: string): Value | undefined {
  return known.get(place) ?? (place.includes(":") ? nearest(known, place.replace(/:[^:]*$/, "")) : undefined);
}

export function Motion(props: { cues: Cue[] }): JSX.Element {
  const [sprites, setSprites] = createSignal<Sprite[]>([]);
  let before = new Map<string, DOMRect>();

  // A computed runs before the page changes, and an effect after.
  createComputed(() => {
    if (props.cues.length === 0 || motionMs(1) === 0) return;
    before = new Map([...places()].map(([place, element]) => [place, element.getBoundingClientRect()]));
  });

  function launch(cues: Cue[]): void {
    if (cues.length === 0 || motionMs(1) === 0) return;
    const after = places();
    const launched = cues.flatMap((cue, index): Sprite[] => {
      const target = nearest(after, cue.to);
      const to = target?.getBoundingClientRect();
      const from = cue.kind === "fly" ? nearest(before, cue.from) : to;
      if (!from || !to) return [];
      const delay = motionMs(index * Math.min(110, 700 / cues.length));
      const duration = motionMs(cue.kind === "float" ? 1300 : cue.showOff ? 1800 : 480);
      if (cue.kind === "fly" && target?.matches(".card")) target.animate({ opacity: [0, 0] }, delay + duration);
      return [{ cue, from, to, delay, duration }];
    });
    setSprites([...sprites(), ...launched]);
  }
  createEffect(on(() => props.cues, launch, { defer: true }));

  return (
    <div class="motion" aria-hidden="true">
      <For each={sprites()}>
        {(sprite) => {
          let element!: HTMLDivElement;
          onMount(() => {
            const animation = element.animate(keyframes(sprite), { delay: sprite.delay, duration: sprite.duration });
            animation.onfinish = () => setSprites(sprites().filter((other) => other !== sprite));
          });
          const { cue } = sprite;
          return (
            <div ref={element} class={cue.kind === "fly" ? "sprite" : `sprite float ${cue.tone}`}>
              {cue.kind === "fly" ? cue.face() : cue.text}
            </div>
          );
        }}
      </For>
    </div>
  );
}

function over(box: DOMRect, scale = Math.min(box.width / SPRITE.width, box.height / SPRITE.height)): Keyframe {
  const [x, y] = [box.x + (box.width - SPRITE.width) / 2, box.y + (box.height - SPRITE.height) / 2];
  return { translate: `${x}px ${y}px`, scale, opacity: 1, easing: "ease-in-out" };
}

function keyframes({ cue, from, to }: Sprite): Keyframe[] {
  if (cue.kind === "float") return [over(to, 0.4), { ...over(to, 1.2), offset: 0.2 }, { ...over(to, 1.6), opacity: 0 }];
  if (!cue.showOff) return [over(from), over(to)];
  const centre = over(new DOMRect(0, 0, innerWidth, innerHeight * 0.9), 2.1);
  return [over(from), { ...centre, offset: 0.18 }, { ...centre, offset: 0.82 }, over(to)];
}
