import { type JSX, Show } from "solid-js";
import { useTable } from "../table/context";
import { moveInWords } from "./words";

export function HintButton(): JSX.Element {
  const { session, legal } = useTable();
  return (
    <Show when={session.advisor && legal().length > 0}>
      <button type="button" class="button quiet" onClick={() => session.advisor?.askForHint()}>
        Hint
      </button>
    </Show>
  );
}

export function HintText(): JSX.Element {
  const table = useTable();
  const { advisor, frame, catalog } = table.session;
  const text = (action = advisor?.hint()): string =>
    action ? `Hint: ${moveInWords(action, frame().view, table, catalog)}.` : advisor?.error() || "Thinking…";
  return (
    <Show when={advisor?.isAsked()}>
      <p class="hint">{text()}</p>
    </Show>
  );
}
