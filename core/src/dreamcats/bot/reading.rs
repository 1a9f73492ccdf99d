//! What a search reads into a rival's play. Players keep low cards, so a plain shuffle of the unseen ones underrates them.

use super::prospect::Prospect;
use crate::Seat;
use crate::base::random::{Dice, Random};
use crate::bot::Network;
use crate::bot::network::Position as _;
use crate::dreamcats::table::{MAX_SEATS, Position, SLOTS, Table};

/// The most chances that a rival is thought to have had, in hundredths.
const MOST_CHANCES: i32 = 3000;
/// How many chances a reading of 1 stands for.
const CHANCES_PER_READING: i32 = 4;

impl Table {
    /// Gives each rival as many chances as the network says to trade its worst hidden card for one of the draw pile.
    pub(super) fn improve_hidden_cards(&mut self, viewer: Seat, network: Network<'_>, dice: &mut Dice) {
        let (mut readings, mut rivals) = ([0; MAX_SEATS], self.seats().filter(|&rival| rival != viewer));
        Prospect::new(self, viewer).for_reading().each_race(network.blank(), |race| {
            rivals.next().into_iter().for_each(|rival| readings[rival.index()] = race.reading());
        });
        for rival in self.seats() {
            let chances = (CHANCES_PER_READING * readings[rival.index()]).clamp(0, MOST_CHANCES) as u32;
            for _ in 0..(chances + dice.below(100)) / 100 {
                let worst = self.kept_from(viewer, rival).max_by_key(|&at| self.edition().cats_on(self.card_at(at)));
                worst.into_iter().for_each(|at| self.draw_for_better(at, dice));
            }
        }
    }

    /// The cards of its own that the rival has seen, and `viewer` has not.
    pub(super) fn kept_from(&self, viewer: Seat, rival: Seat) -> impl Iterator<Item = Position> {
        (0..SLOTS).map(move |slot| Position { seat: rival, slot }).filter(move |&at| {
            self.witnesses_at(at).include(Some(rival)) && !self.witnesses_at(at).include(Some(viewer))
        })
    }

    /// The card changes places with a random one of the draw pile, if that has fewer cats.
    fn draw_for_better(&mut self, at: Position, dice: &mut Dice) {
        let edition = self.edition();
        let (held, pile) = (&mut self.dreams[at.seat.index()].cards[usize::from(at.slot)], self.piles.draw_pile_mut());
        if pile.is_empty() {
            return;
        }
        let drawn = &mut pile[dice.index(pile.len())];
        if edition.cats_on(*drawn) < edition.cats_on(*held) {
            std::mem::swap(drawn, held);
        }
    }
}

#[cfg(test)]
mod tests {
    use crate::Rules;
    use crate::base::random::Dice;
    use crate::bot::Strategy;
    use crate::dreamcats::table::Stage;
    use crate::dreamcats::{DreamcatsConfig, State};
    use crate::rules::knowledge::Knowledge;

    #[test]
    fn imagined_rivals_hold_as_many_cats_as_real_ones_and_shuffled_rivals_hold_more() {
        let (mut turns, mut imagined_excess, mut shuffled_excess) = (0, 0, 0);
        for seed in 0..100 {
            let (mut state, mut dice) = (State::new(&DreamcatsConfig::default().with_seed(seed)).unwrap(), Dice(seed));
            while let Some(seat) = state.to_act().first() {
                if state.table.stage == Stage::Playing {
                    let (knowledge, rival) = (Knowledge::of(&state, seat).unwrap(), state.table.seat_after(seat));
                    let excess = |guess: State| i32::from(guess.table.cats(rival)) - i32::from(state.table.cats(rival));
                    imagined_excess += excess(State::imagine(&knowledge, State::NETWORK, &mut dice));
                    shuffled_excess += excess(knowledge.sample(&mut dice));
                    turns += 1;
                }
                state.play(seat, state.quick_move(seat, State::NETWORK)).unwrap();
            }
        }
        assert!(imagined_excess.abs() < turns, "{imagined_excess} cats too many in {turns} turns");
        assert!(shuffled_excess > 3 * turns, "{shuffled_excess} cats too many in {turns} turns");
    }
}
