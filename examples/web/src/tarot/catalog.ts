import type { TarotCardInfo } from "dreamduel";
import { useTable } from "../table/context";

export type Lookup = (cardUid: string | null | undefined) => TarotCardInfo | null;

export function useCatalog(): Lookup {
  const cards = useTable().session.catalog.filter((info) => info.game === "tarot_duel");
  return (cardUid) => cards.find((info) => info.cardUid === cardUid) ?? null;
}
