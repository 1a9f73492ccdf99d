import { type CardInfo, cardCatalog, type GameConfig } from "dreamduel";
import { createMemo, createSignal, For, type JSX } from "solid-js";
import { CatCard } from "../dreamcats/CatCard";
import { TarotCard } from "../tarot/TarotCard";
import { Field, Options } from "../ui/fields";
import { Page } from "../ui/Page";

const LABELS = { classic: "Dreamcats", hourglass: "Hourglass", tarot: "Tarot Duel" };
const DECKS: Record<keyof typeof LABELS, GameConfig> = {
  classic: { game: "dreamcats", edition: "classic" },
  hourglass: { game: "dreamcats", edition: "hourglass" },
  tarot: { game: "tarot_duel" },
};

export function CardBrowser(): JSX.Element {
  const [deck, setDeck] = createSignal<keyof typeof DECKS>("tarot");
  const [search, setSearch] = createSignal("");
  const catalog = createMemo(() => cardCatalog(DECKS[deck()]));
  const found = () =>
    catalog().filter((info) => `${info.name} ${info.text}`.toLowerCase().includes(search().trim().toLowerCase()));
  return (
    <Page title="The cards" class="browser">
      <div class="row">
        <Options label="Deck" options={LABELS} value={deck()} onChange={setDeck} />
        <Field label="Search" type="search" value={search()} onInput={setSearch} />
      </div>
      <ul class="gallery">
        <For each={found()} fallback={<li class="note">No card matches.</li>}>
          {(info) => (
            <li>
              <AnyCard info={info} />
              {info.game === "dreamcats" && (
                <p class="note">
                  <b>{info.name}</b> · {info.copies} in the deck
                  <br />
                  {info.text}
                </p>
              )}
            </li>
          )}
        </For>
      </ul>
    </Page>
  );
}

export function idOf(info: CardInfo): string {
  return info.game === "dreamcats" ? info.card : info.cardUid;
}

export function AnyCard({ info }: { info: CardInfo }): JSX.Element {
  return <div class="card">{info.game === "dreamcats" ? <CatCard info={info} /> : <TarotCard info={info} />}</div>;
}
