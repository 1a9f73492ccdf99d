import type { BotLevel, RoomView } from "dreamduel";
import { createSignal, Index, type JSX, Match, Show, Switch } from "solid-js";
import type { ClientCommand } from "../../../server/src/protocol";
import { LEVELS, TITLES } from "../games";
import { lastReplay } from "../session/http";
import { createOnlineRoom, type OnlineRoom } from "../session/online";
import { watch } from "../session/saved";
import { settings } from "../settings";
import { Table } from "../table/Table";
import { Alert, Form, NameField, Options } from "../ui/fields";
import { Page, Trouble } from "../ui/Page";
import { capitalized, messageOf } from "../ui/text";

interface RoomProps {
  room: OnlineRoom;
  view: RoomView;
}

export function OnlinePlay({ code }: { code: string }): JSX.Element {
  const room = createOnlineRoom(code);
  const connecting = (
    <Page title="Online">
      <p class="panel" role="status">
        Looking for the room…
      </p>
    </Page>
  );
  return (
    <Switch fallback={connecting}>
      <Match when={room.status() === "refused"}>
        <Trouble title="Online" message={capitalized(room.error() || "the server closed the connection.")} />
      </Match>
      <Match when={room.view()}>
        {(view) => (
          <Show when={room.session()} keyed fallback={<Lobby room={room} view={view()} />}>
            {(session) => (
              <Table
                session={session}
                banner={<RoomBar room={room} view={view()} />}
                buttons={<Afterwards room={room} view={view()} />}
              />
            )}
          </Show>
        )}
      </Match>
    </Switch>
  );
}

function isHost({ seat, hostSeat }: RoomView): boolean {
  return seat !== null && seat === hostSeat;
}

function Command(props: {
  room: OnlineRoom;
  command: ClientCommand;
  look?: string;
  children: JSX.Element;
}): JSX.Element {
  return (
    <button type="button" class={`button ${props.look ?? ""}`} onClick={() => props.room.send(props.command)}>
      {props.children}
    </button>
  );
}

function Problems({ room }: { room: OnlineRoom }): JSX.Element {
  return <Alert message={room.status() === "connecting" ? "Reconnecting…" : capitalized(room.error())} />;
}

function Lobby(props: RoomProps): JSX.Element {
  const { room } = props;
  const [level, setLevel] = createSignal<BotLevel>("normal");
  const hasRoom = () => props.view.players.length < props.view.mostSeats;
  return (
    <Page title={TITLES[props.view.gameKind]}>
      <div class="panel stack lobby">
        <p class="note">Share this page’s address, or the room code</p>
        <h2 class="code">{props.view.code}</h2>
        <ul aria-label="Players" aria-live="polite">
          <Index each={props.view.players}>
            {(player) => (
              <li class="plate">
                <bdi class="name">{player().name}</bdi>
                <small class={`tag ${player().presence}`}>{player().bot ? "bot" : player().presence}</small>
                <Show when={player().seat === props.view.hostSeat}>
                  <small class="tag">host</small>
                </Show>
                <Show when={player().seat === props.view.seat}>
                  <Command room={room} command={{ type: "leave" }} look="quiet">
                    Leave
                  </Command>
                </Show>
                <Show when={isHost(props.view) && player().seat !== props.view.seat}>
                  <Command room={room} command={{ type: "remove_player", seat: player().seat }} look="quiet">
                    Remove
                  </Command>
                </Show>
              </li>
            )}
          </Index>
        </ul>
        <Problems room={room} />
        <Switch fallback={<p class="note">Waiting for the host to start.</p>}>
          <Match when={isHost(props.view)}>
            <Show when={hasRoom()}>
              <div class="row">
                <Options label="Bot" options={LEVELS} value={level()} onChange={setLevel} />
                <Command room={room} command={{ type: "add_bot", level: level() }}>
                  Add bot
                </Command>
              </div>
            </Show>
            <Command room={room} command={{ type: "start" }} look="primary">
              Start
            </Command>
          </Match>
          <Match when={props.view.seat === null && hasRoom()}>
            <Form class="row" onSubmit={() => room.send({ type: "join", name: settings.name })}>
              <NameField />
              <button type="submit" class="button primary">
                Take a seat
              </button>
            </Form>
            <p class="note">Or stay as you are, and watch.</p>
          </Match>
        </Switch>
      </div>
    </Page>
  );
}

function RoomBar(props: RoomProps): JSX.Element {
  const { room } = props;
  return (
    <div class="banner">
      <span class="note">
        Room <b>{props.view.code}</b>
      </span>
      <Problems room={room} />
      <Switch fallback={<span class="note">You are watching.</span>}>
        <Match when={room.me()?.bot}>
          <Command room={room} command={{ type: "join", name: room.me()?.name ?? settings.name }} look="primary">
            Take my seat back
          </Command>
        </Match>
        <Match when={room.me()}>
          <Command room={room} command={{ type: "leave" }} look="quiet">
            Leave my seat to a bot
          </Command>
        </Match>
      </Switch>
    </div>
  );
}

function Afterwards(props: RoomProps): JSX.Element {
  const { room } = props;
  const [error, setError] = createSignal("");
  async function watchReplay(): Promise<void> {
    watch({
      replay: await lastReplay(),
      seats: props.view.players.map(({ name, botLevel }) => ({ name, level: botLevel })),
    });
  }
  return (
    <Show when={props.view.status === "game_over" && room.me()}>
      <Alert message={error()} />
      <button type="button" class="button" onClick={() => watchReplay().catch((thrown) => setError(messageOf(thrown)))}>
        Watch the replay
      </button>
      <Show when={isHost(props.view)}>
        <Command room={room} command={{ type: "return_to_lobby" }}>
          Lobby
        </Command>
        <Command room={room} command={{ type: "restart" }} look="primary">
          Play again
        </Command>
      </Show>
    </Show>
  );
}
