//! How the variants change the heuristic, in tenths of a cat. The network is told of them too, and simulations play by them.

use super::outlook::CAT;
use crate::dreamcats::cards::Card;
use crate::dreamcats::table::scoring::{NIGHTMARE, nines_among};
use crate::dreamcats::table::variants::Variant;
use crate::dreamcats::table::{SLOTS, Table};

/// By how many nine-cat cards a seat knows that it has: a guess at the chance in 100 that it has the most.
const HAS_THE_MOST: [i32; SLOTS as usize + 1] = [0, 40, 85, 98, 100];

impl Table {
    /// With a 0 in place of each 9 that should not count. Such dreams are too rare for the network to learn.
    pub(super) fn without_forgiven(&self, known: [Option<Card>; SLOTS as usize]) -> [Option<Card>; SLOTS as usize] {
        let are_forgiven = self.relief(known) > 9 * CAT;
        known.map(|card| if are_forgiven && card == Some(Card::Nine) { Some(Card::Zero) } else { card })
    }

    /// What the variants should take off the cats of a dream, of which these cards are known.
    #[inline]
    pub(super) fn relief(&self, known: [Option<Card>; SLOTS as usize]) -> i32 {
        if self.settings.variants.is_empty() {
            return 0;
        }
        let nines = nines_among(known.into_iter().flatten());
        let cats = 9 * CAT * i32::from(nines);
        if self.plays(Variant::AllNines) && nines == SLOTS {
            cats + CAT * i32::from(NIGHTMARE)
        } else if self.plays(Variant::ForgivenNines) {
            cats * HAS_THE_MOST[usize::from(nines)] / 100
        } else {
            0
        }
    }
}
