import type { TarotView } from "dreamduel";
import { createMemo, createSignal, For, type JSX, Show } from "solid-js";
import { onlyPass } from "../session/pace";
import { changeSettings } from "../settings";
import { useTable } from "../table/context";
import { ActionButton, Layout } from "../table/Layout";
import { Motion } from "../table/Motion";
import { DialogButton } from "../ui/Dialog";
import { capitalized } from "../ui/text";
import { useCatalog } from "./catalog";
import { type Controls, createControls } from "./controls";
import { cuesOf } from "./cues";
import { narrate } from "./narrate";
import { ScoreSheet } from "./ScoreSheet";
import { Playable, Side } from "./Side";
import { TarotCard } from "./TarotCard";
import { advanceLabel, describe, KEYWORDS, prompt, reasonText, STEPS } from "./words";

export function TarotTable(props: { view: TarotView; buttons: JSX.Element }): JSX.Element {
  const table = useTable();
  const info = useCatalog();
  const controls = createControls(() => props.view);
  const [lookedAt, setLookedAt] = createSignal<string>();
  const history = createMemo(() => table.session.frame().history.filter((event) => event.game === "tarot_duel"));
  const events = () => table.session.frame().events.filter((event) => event.game === "tarot_duel");
  const cues = createMemo(() => events().flatMap((event) => cuesOf(event, info)));
  const near = () => props.view.viewer ?? 0;

  const side = (position: "near" | "far", seat: () => number): JSX.Element => (
    <Show when={props.view.players[seat()]}>
      {(player) => (
        <Side
          class={position}
          view={props.view}
          seat={seat()}
          player={player()}
          controls={controls}
          onLook={setLookedAt}
        />
      )}
    </Show>
  );
  // Cards of the fields and of one's own hand are chosen where they lie, and the others from a tray.
  const tray = () =>
    (props.view.choice?.options ?? []).flatMap(({ zone, seat, cardUid }, option) => {
      const action = table.find({ type: "choose", option });
      return action && zone !== "field" && !(zone === "hand" && seat === near()) ? [{ cardUid, action }] : [];
    });

  return (
    <Layout
      prompt={prompt(props.view, table.legal().length > 0, table, info)}
      detail={controls.picked() && <Detail view={props.view} controls={controls} />}
      log={narrate(history(), table, info)}
      buttons={
        <>
          <Buttons view={props.view} controls={controls} />
          {props.buttons}
        </>
      }
      side={
        <>
          <CloseUp cardUid={lookedAt()} />
          <ScoreSheet view={props.view} history={history()} />
          <Show when={props.view.permissions?.canConcede && table.session.mode !== "replay"}>
            <DialogButton label="Concede">
              <button type="button" class="button primary" onClick={() => table.session.act({ type: "concede" })}>
                Give up this game
              </button>
            </DialogButton>
          </Show>
        </>
      }
    >
      {side("far", () => 1 - near())}
      <div class="middle">
        <Steps view={props.view} />
        <Show when={tray().length > 0}>
          <div class="tray panel">
            <For each={tray()}>
              {({ cardUid, action }) => (
                <Playable cardUid={cardUid} control={controls.direct(action)} onLook={setLookedAt} />
              )}
            </For>
          </div>
        </Show>
      </div>
      {side("near", near)}
      <Motion cues={cues()} />
    </Layout>
  );
}

function Steps(props: { view: TarotView }): JSX.Element {
  const { whose } = useTable();
  const current = () => props.view.combatStep ?? props.view.phase;
  return (
    <ol class="steps" aria-label="Phases">
      <li class="turn">
        {capitalized(whose(props.view.activeSeat))} turn {props.view.turn}
        {props.view.preventCombat && " · no fights"}
      </li>
      <For each={Object.entries(STEPS)}>
        {([step, title]) => <li aria-current={step === current() ? "step" : undefined}>{title}</li>}
      </For>
    </ol>
  );
}

function Buttons(props: { view: TarotView; controls: Controls }): JSX.Element {
  const { session, legal } = useTable();
  const otherwise = (
    <>
      <ActionButton action={{ type: "decline" }}>Done choosing</ActionButton>
      <Show when={onlyPass(legal()) && session.mode !== "tutorial"}>
        <button type="button" class="button quiet" onClick={() => changeSettings({ autoPass: "always" })}>
          Always pass for me
        </button>
      </Show>
      <ActionButton action={{ type: "pass_turn" }}>Pass turn</ActionButton>
      <ActionButton action={{ type: "advance_phase" }} primary>
        {advanceLabel(props.view)}
      </ActionButton>
    </>
  );
  return (
    <Show when={props.controls.play()} fallback={otherwise}>
      {(play) => (
        <>
          <button type="button" class="button" onClick={() => props.controls.putBack()}>
            Cancel
          </button>
          <ActionButton action={play()} primary>
            {play().type === "place_card" ? "Place it" : "Cast it"}
          </ActionButton>
        </>
      )}
    </Show>
  );
}

/** The picked card in words, and what comes next or why nothing can. */
function Detail(props: { view: TarotView; controls: Controls }): JSX.Element {
  const info = useCatalog();
  function card(picked = props.controls.picked()): string {
    const player = props.view.players[picked?.seat ?? 0];
    if (picked?.zone === "hand") return describe(info(player?.hand[picked.index]));
    const onField = player?.field.find(({ fieldId }) => fieldId === picked?.fieldId);
    return describe(info(onField?.mimicOf ?? onField?.cardUid), onField);
  }
  const paying = (play = props.controls.play(), picked = props.controls.picked()) =>
    play?.type === "play_instant" && picked?.zone === "hand" && props.view.permissions?.hand[picked.index]?.cost;
  return (
    <>
      {card()} <Show when={props.controls.reason()}>{(reason) => <b class="bad">{reasonText(reason())}</b>}</Show>
      <Show when={paying()}>{(cost) => <b>Pay with {cost()} of your Pentacles.</b>}</Show>
      <Show when={props.controls.blocking()}>
        <b>Now pick the attacker to block.</b>
      </Show>
    </>
  );
}

/** The card under the pointer or the focus, large. Its button already says all this to a screen reader. */
function CloseUp(props: { cardUid: string | undefined }): JSX.Element {
  const info = useCatalog();
  return (
    <div class="close-up" aria-hidden="true">
      <div class="card">
        <TarotCard info={info(props.cardUid)} />
      </div>
      <div class="note">
        <For each={info(props.cardUid)?.keywords} fallback={props.cardUid ? null : "Point at a card to read it."}>
          {(keyword) => (
            <p>
              <b>{capitalized(keyword)}.</b> {KEYWORDS[keyword]}
            </p>
          )}
        </For>
      </div>
    </div>
  );
}
