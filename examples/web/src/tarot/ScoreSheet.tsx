import type { TarotEvent, TarotView } from "dreamduel";
import { For, Index, type JSX } from "solid-js";
import { Sheet } from "../table/Sheet";

const ROWS = [
  ["Damage taken", "damage_dealt"],
  ["Life gained", "healed"],
] as const;

export function ScoreSheet(props: { view: TarotView; history: TarotEvent[] }): JSX.Element {
  const sum = (type: (typeof ROWS)[number][1], seat: number): number =>
    props.history.reduce((total, event) => total + (event.type === type && event.seat === seat ? event.amount : 0), 0);
  return (
    <Sheet caption="Score sheet" total="Life" totals={props.view.players.map((player) => player.life)}>
      <For each={ROWS}>
        {([title, type]) => (
          <tr>
            <th scope="row">{title}</th>
            <Index each={props.view.players}>{(_, seat) => <td>{sum(type, seat)}</td>}</Index>
          </tr>
        )}
      </For>
    </Sheet>
  );
}
