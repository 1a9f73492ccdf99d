import { createContext, type JSX, onMount, useContext } from "solid-js";
import { AUTO_PASSES, changeSettings, SPEEDS, settings } from "../settings";
import { DialogButton } from "./Dialog";
import { Alert, Options } from "./fields";
import { Tick } from "./pickers";

/** Something to keep in sight in the top bar of every page within. */
export const TopBarItem = createContext<() => JSX.Element>();

/** The bar at the top, and a screen under it. */
export function Page(props: {
  title: string;
  class?: string;
  tools?: JSX.Element;
  children: JSX.Element;
}): JSX.Element {
  let heading!: HTMLHeadingElement;
  onMount(() => {
    document.title = props.title === "dreamduel" ? props.title : `${props.title} · dreamduel`;
    scrollTo(0, 0);
    // A new screen takes the focus that the old one dropped, so that a screen reader announces it.
    if (document.activeElement === document.body) heading.focus();
  });
  return (
    <>
      <header class="top-bar">
        <a href="#/" aria-label="Home">
          <img src="/icon.svg" alt="" width="30" height="30" />
        </a>
        <h1 ref={heading} tabindex="-1">
          {props.title}
        </h1>
        {useContext(TopBarItem)?.()}
        {props.tools}
        <DialogButton label="Settings">
          <SettingsForm />
        </DialogButton>
      </header>
      <main class={props.class ?? "centred"}>{props.children}</main>
    </>
  );
}

function SettingsForm(): JSX.Element {
  return (
    <div class="stack">
      <Options label="Speed" options={SPEEDS} value={settings.speed} onChange={(speed) => changeSettings({ speed })} />
      <Options
        label="Pass for me when I can do nothing else"
        options={AUTO_PASSES}
        value={settings.autoPass}
        onChange={(autoPass) => changeSettings({ autoPass })}
      />
      <p class="note">A person across the table may guess from a quick pass that you have nothing to cast.</p>
      <Tick
        label="Show my chance to win"
        note="In solo games. It is worked out from only what you have seen."
        on={settings.winBar}
        onChange={(winBar) => changeSettings({ winBar })}
      />
    </div>
  );
}

export function Trouble(props: { title: string; message: string }): JSX.Element {
  return (
    <Page title={props.title}>
      <div class="panel stack">
        <Alert message={props.message} />
        <a class="button primary" href="#/">
          Back to the games
        </a>
      </div>
    </Page>
  );
}
