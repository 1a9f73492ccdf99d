//! An estimate of what a move costs to choose and to play, so that no card set can make a search slow.

use crate::Seat;
use crate::tarot::cards::Slot;
use crate::tarot::table::board::Board;
use crate::tarot::table::zones::Zone;

/// What a move costs on an empty table, in ops.
const OVERHEAD: u32 = 12;

impl Board<'_> {
    /// How many ops the heuristic may weigh for the seat, and the work of one op on this table. An op may reach every
    /// field card, working out that card's power reads every continuous op, and changing it changes the fights.
    pub(super) fn workload(self, seat: Seat) -> (u32, u32) {
        let (table, mut ops, mut cards, mut continuous) = (self.table, OVERHEAD, 0, 0);
        for card in table.players.iter().flat_map(|player| player.field.iter()) {
            (ops, cards) = (ops + self.cards.weight(card.face), cards + 1);
            if self.cards.stats(card.face).has_aura {
                continuous +=
                    self.cards.ops(card.face, Slot::FIELD).iter().map(|op| u32::from(op.weight())).sum::<u32>();
            }
        }
        ops += table[seat].zones.ids(Zone::Hand).map(|card| self.cards.weight(card)).sum::<u32>();
        ops += table.choice.map_or(0, |choice| OVERHEAD * u32::from(choice.option_count) / 4);
        (ops, OVERHEAD + cards * (2 + continuous + 2 * table.attacks.len() as u32) / 2)
    }
}
