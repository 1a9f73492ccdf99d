import { type BotLevel, type DreamcatsEdition, type GameConfig, type GameKind, resolveConfig } from "dreamduel";
import { createSignal, Index, type JSX, Show } from "solid-js";
import { createStore } from "solid-js/store";
import { LEVELS, MODES, type SetupMode, TITLES } from "../games";
import { createRoom } from "../session/http";
import { freshGame, keep, type Seating } from "../session/saved";
import { settings } from "../settings";
import { Alert, Field, Form, NameField, Options } from "../ui/fields";
import { Page } from "../ui/Page";
import { messageOf } from "../ui/text";

const BOT_NAMES = ["Luna", "Moth", "Juniper", "Owl"];
const EDITIONS: Record<DreamcatsEdition, string> = { classic: "Classic", hourglass: "Hourglass" };

/** The form knows no limit of either game: it shows what the library says of the config. */
export function Setup(props: { game: GameKind; mode: SetupMode }): JSX.Element {
  const { game, mode } = props;
  const defaults = resolveConfig({ game });
  const [form, setForm] = createStore({
    goal: String(defaults.game === "dreamcats" ? defaults.targetScore : defaults.startingLife),
    edition: "classic" as DreamcatsEdition,
    players: "2",
    memoryAid: "on" as "on" | "off",
    level: "normal" as BotLevel,
    seed: "",
    names: {} as Record<number, string>,
  });
  const [error, setError] = createSignal("");
  const guestName = (seat: number): string => form.names[seat] ?? `Player ${seat + 1}`;
  const guests = () => Array.from({ length: Number(form.players) - 1 }, (_, index) => index + 1);

  function config(): GameConfig {
    const seed = form.seed === "" ? undefined : Number(form.seed);
    if (game === "tarot_duel") return { game, seed, startingLife: Number(form.goal) };
    const players = mode === "online" ? undefined : Number(form.players);
    return {
      game,
      seed,
      players,
      edition: form.edition,
      targetScore: Number(form.goal),
      memoryAid: form.memoryAid === "on",
    };
  }

  function seating(seat: number): Seating {
    if (mode === "hotseat") return { name: guestName(seat), level: null };
    return { name: BOT_NAMES[seat - 1] ?? "Bot", level: form.level };
  }

  async function start(): Promise<void> {
    if (mode === "online") {
      location.replace(`#/room/${await createRoom({ config: config(), name: settings.name })}`);
    } else {
      keep("game", freshGame(config(), [{ name: settings.name, level: null }, ...guests().map(seating)]));
      location.replace("#/game");
    }
  }

  return (
    <Page title={TITLES[game]}>
      <Form class="panel stack" onSubmit={() => start().catch((thrown) => setError(messageOf(thrown)))}>
        <h2>{MODES[mode]} game</h2>
        <NameField />
        <Show when={game === "dreamcats"}>
          <Options
            label="Edition"
            options={EDITIONS}
            value={form.edition}
            onChange={(value) => setForm("edition", value)}
          />
          <Show when={mode !== "online"}>
            <Options
              label="Players"
              options={tableSizes(form.edition)}
              value={form.players}
              onChange={(value) => setForm("players", value)}
            />
          </Show>
          <Options
            label="Mark the cards that I have seen"
            options={{ on: "Yes", off: "No" }}
            value={form.memoryAid}
            onChange={(value) => setForm("memoryAid", value)}
          />
        </Show>
        <Show when={mode === "solo"}>
          <Options label="Bots" options={LEVELS} value={form.level} onChange={(value) => setForm("level", value)} />
        </Show>
        <Index each={mode === "hotseat" ? guests() : []}>
          {(seat) => (
            <Field
              label={`Player ${seat() + 1}`}
              required
              value={guestName(seat())}
              onInput={(name) => setForm("names", seat(), name)}
            />
          )}
        </Index>
        <div class="row">
          <Field
            label={game === "dreamcats" ? "Target score" : "Starting life"}
            type="number"
            required
            value={form.goal}
            onInput={(value) => setForm("goal", value)}
          />
          <Show when={mode !== "online"}>
            <Field
              label="Seed (optional)"
              type="number"
              value={form.seed}
              onInput={(value) => setForm("seed", value)}
            />
          </Show>
        </div>
        <Alert message={error()} />
        <button type="submit" class="button primary">
          {mode === "online" ? "Open a room" : "Deal"}
        </button>
      </Form>
    </Page>
  );
}

function tableSizes(edition: DreamcatsEdition): Record<string, string> {
  const isAllowed = (players: number): boolean => {
    try {
      return !!resolveConfig({ game: "dreamcats", edition, players });
    } catch {
      return false;
    }
  };
  return Object.fromEntries([2, 3, 4, 5, 6].filter(isAllowed).map((players) => [players, String(players)]));
}
