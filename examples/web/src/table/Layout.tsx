import type { GameAction } from "dreamduel";
import { createEffect, Index, type JSX, Show } from "solid-js";
import { HintButton, HintText } from "../analysis/Hint";
import { WinBar } from "../analysis/WinBar";
import { isSame, useTable } from "./context";
import { keepFocus } from "./focus";

export interface Prompt {
  /** Whose decision it is. */
  title: string;
  /** What is asked. */
  text: string;
}

export interface LogLine {
  text: string;
  heading?: boolean;
}

/** What both tables share: a board, a bar that says what is asked, and a column with the scores and the log. */
export function Layout(props: {
  prompt: Prompt;
  /** Said in place of the prompt's text, about the card that was last picked up. */
  detail?: JSX.Element;
  buttons: JSX.Element;
  side: JSX.Element;
  log: LogLine[];
  children: JSX.Element;
}): JSX.Element {
  const { session, legal } = useTable();
  const view = () => session.frame().view;
  const state = () => (view().toAct.length === 0 ? "over" : legal().length > 0 ? "asking" : "waiting");
  const hint = () => (state() === "waiting" ? undefined : session.hint?.());
  // A lesson names the very move that is asked for. Any other hint stands beside the prompt.
  const isLesson = () => !!hint()?.action && hint()?.stepId !== "free_play";
  return (
    <div class="table" data-state={state()} data-actions={view().actionCount}>
      <div class="play" ref={(play) => keepFocus(play, legal)}>
        <WinBar />
        <section class={`board ${view().game}`} aria-label="Table">
          {props.children}
        </section>
        <section class="prompt" aria-label="Your decision">
          <div class="words" role="status">
            <h2>{props.prompt.title}</h2>
            <HintText />
            <p>{props.detail || (isLesson() ? "" : props.prompt.text)}</p>
            <Show when={hint()}>
              <p class="hint">{hint()?.text}</p>
            </Show>
          </div>
          <div class="buttons">
            <HintButton />
            {props.buttons}
          </div>
        </section>
      </div>
      <aside>
        {props.side}
        <Log lines={props.log} />
      </aside>
    </div>
  );
}

function Log(props: { lines: LogLine[] }): JSX.Element {
  let log!: HTMLDivElement;
  // Measuring at once would lay the page out at every step of a dragged slider.
  createEffect(() => props.lines.length && requestAnimationFrame(() => log.scrollTo(0, log.scrollHeight)));
  return (
    <div ref={log} class="panel log" role="log" aria-label="What has happened">
      <Index each={props.lines}>{(line) => <p classList={{ heading: line().heading }}>{line().text}</p>}</Index>
    </div>
  );
}

/** A button that is there only while its action is legal. */
export function ActionButton(props: { action: GameAction; primary?: boolean; children: JSX.Element }): JSX.Element {
  const { session, find, suggested } = useTable();
  return (
    <Show when={find(props.action)}>
      <button
        type="button"
        class="button ready"
        classList={{ primary: props.primary, suggested: isSame(props.action, suggested()) }}
        onClick={() => session.act(props.action)}
      >
        {props.children}
      </button>
    </Show>
  );
}

/** A player's name, lit while the game waits for them. */
export function NamePlate(props: { seat: number; children?: JSX.Element }): JSX.Element {
  const { session, who } = useTable();
  const player = () => session.players()[props.seat];
  const note = () => {
    if (player()?.bot) return "bot";
    if (who(props.seat) !== player()?.name) return "you";
    return player()?.presence;
  };
  return (
    <div class="plate" classList={{ deciding: session.frame().view.toAct.includes(props.seat) }}>
      <bdi class="name">{player()?.name}</bdi>
      <Show when={note()}>
        <small class={`tag ${note()}`}>{note()}</small>
      </Show>
      {props.children}
    </div>
  );
}
