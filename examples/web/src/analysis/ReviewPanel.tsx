import { type GameAction, sanitize } from "dreamduel";
import { createSignal, For, type JSX, onCleanup, onMount, Show } from "solid-js";
import type { ReplaySession } from "../session/replay";
import { createThinker } from "../session/thinker";
import { useTable } from "../table/context";
import { Alert } from "../ui/fields";
import { createTask } from "../ui/task";
import { capitalized, counted } from "../ui/text";
import { ChanceGraph } from "./ChanceGraph";
import { COSTLY, type Mistake, type Review, review } from "./review";
import { moveInWords } from "./words";

/** Reviews a seat's game for as long as it is in the page. */
export function ReviewPanel(props: { session: ReplaySession; seat: number; onClose(): void }): JSX.Element {
  const { session, seat } = props;
  const { whose } = useTable();
  const analyze = createThinker("analyze");
  const [found, setFound] = createSignal<Review>();
  let isOpen = true;
  onCleanup(() => {
    isOpen = false;
  });
  const reviewing = createTask(async () => {
    for await (const soFar of review(session.timeline, seat, analyze)) {
      if (!isOpen) return;
      setFound(soFar);
    }
  });
  reviewing.run();
  let panel!: HTMLElement;
  onMount(() => panel.scrollIntoView({ block: "nearest" }));

  function verdict(done = found()): string {
    if (reviewing.busy()) return "Analysing…";
    if (!done || reviewing.error()) return "";
    const { mistakes, decisions, judged } = done;
    const scope =
      judged < decisions ? `${judged} evenly spread of ${decisions} decisions` : counted(judged, "decision");
    return `Judged ${scope}. ${mistakes.length > 0 ? "The costliest:" : `None cost ${COSTLY / 10} points or more.`}`;
  }

  return (
    <section ref={panel} class="panel review" aria-label="Review">
      <header>
        <h2>
          <bdi>{capitalized(whose(seat))}</bdi> chance to win
        </h2>
        <Show when={reviewing.busy()}>
          <progress aria-label="Analysed" max={found()?.planned ?? 1} value={found()?.points.length ?? 0} />
        </Show>
        <button type="button" class="button quiet" onClick={() => props.onClose()}>
          {reviewing.busy() ? "Cancel" : "Close"}
        </button>
      </header>
      <ChanceGraph
        points={found()?.points ?? []}
        marks={found()?.mistakes ?? []}
        length={session.length}
        position={session.position()}
        onSeek={session.seek}
      />
      <div class="findings">
        <p class="note" role="status">
          {verdict()}
        </p>
        <Alert message={reviewing.error()} />
        <ul>
          <For each={found()?.mistakes}>{(mistake) => <Finding session={session} seat={seat} mistake={mistake} />}</For>
        </ul>
      </div>
    </section>
  );
}

function Finding({ session, seat, mistake }: { session: ReplaySession; seat: number; mistake: Mistake }): JSX.Element {
  const names = useTable();
  const { at, played, better, cost } = mistake;
  const view = sanitize(session.timeline.state(at), seat);
  const words = (action: GameAction): string => moveInWords(action, view, names, session.catalog);
  return (
    <li>
      <button type="button" aria-current={session.position() === at} onClick={() => session.seek(at)}>
        <b class="bad">−{Math.round(cost / 10)} points</b> at {at}: {words(played)}. <b>Better: {words(better)}.</b>
      </button>
    </li>
  );
}
