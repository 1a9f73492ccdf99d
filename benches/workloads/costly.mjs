// A card set that is slow to search: it is all auras, watchers, activations and targets.

/** @import { CardOp, CardSet } from "dreamduel" */

/** @type {CardOp} */
const boost = { verb: "add_power", target: "any", amount: 1, duration: "turn", minPower: 1 };
/** @type {CardOp} */
const heal = { verb: "heal", who: "you", amount: 1 };
/** @type {(count: number, op: CardOp) => CardOp[]} */
const times = (count, op) => Array(count).fill(op);

/** @type {Omit<CardSet["cards"][number], "cardUid" | "name" | "rank">[]} */
const designs = [
  { suit: "major", cost: 0, effects: { on_play: times(8, boost) } },
  {
    suit: "pentacles",
    power: 1,
    keywords: ["vigilant", "swift"],
    effects: {
      on_play: [
        { verb: "extra_play", amount: 9 },
        { verb: "draw", who: "you", amount: 3 },
      ],
      on_field: times(8, { verb: "aura_power", target: "all_own", amount: 1 }),
      abilities: [
        { trigger: "on_life_gained", who: "both", ops: [...times(7, { ...boost, target: "all" }), heal] },
        { trigger: "on_activate", ops: [{ ...heal, verb: "lose_life", cost: true }, ...times(6, boost), heal] },
      ],
    },
  },
];

export const COSTLY = {
  name: "costly",
  cards: Array.from({ length: 39 }, () => designs)
    .flat()
    .map((design, index) => ({ cardUid: `c${index}`, name: `C${index}`, rank: 0, ...design })),
};
