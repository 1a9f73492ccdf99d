import type { DreamcatsEvent, DreamcatsView } from "dreamduel";
import { Index, type JSX, Show } from "solid-js";
import { Sheet } from "../table/Sheet";

export function ScoreSheet(props: { view: DreamcatsView; history: DreamcatsEvent[] }): JSX.Element {
  const rounds = () => props.history.flatMap((event) => (event.type === "round_ended" ? [event.result] : []));
  return (
    <Sheet
      caption={`Scores · the game ends at ${props.view.config.targetScore}`}
      total="Total"
      totals={props.view.players.map((player) => player.score)}
    >
      <Index each={rounds()}>
        {(round, index) => (
          <tr>
            <th scope="row">Round {index + 1}</th>
            <Index each={round().cats}>
              {(cats, seat) => (
                <td>
                  {cats()}
                  <Show when={round().penalties[seat]}>{(penalty) => <span class="bad"> +{penalty()}</span>}</Show>
                </td>
              )}
            </Index>
          </tr>
        )}
      </Index>
    </Sheet>
  );
}
