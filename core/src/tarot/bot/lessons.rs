//! What the trainer learns Tarot Duel from.

use super::survey::Survey;
use crate::Seat;
use crate::base::random::Dice;
use crate::bot::training::{Example, Pupil, examples};
use crate::bot::{Network, Search, Strategy};
use crate::rules::knowledge::Knowledge;
use crate::tarot::legal::action::Action;
use crate::tarot::state::State;

impl Pupil for State {
    /// Only the chosen move, since the imagined states already vary the play.
    fn rated_moves(&self, seat: Seat, weights: &[u8], seed: Option<u64>) -> Vec<(Action, i32)> {
        let network = Network(weights);
        let searched = seed.filter(|_| self.shortlist(seat, network).len() > 1).and_then(|seed| {
            Some(Search::new(&Knowledge::of(self, seat).ok()?, network, Self::NORMAL, Dice(seed)).best_move())
        });
        vec![(searched.unwrap_or_else(|| self.quick_move(seat, network)), 0)]
    }

    fn lesson(&self, seat: Seat, action: Action, _: &[u8]) -> Option<(Seat, Vec<Example>)> {
        let mut next = self.clone();
        next.advance(seat, action);
        let active = next.table.active;
        (next.table.turn != self.table.turn && !next.table.is_over())
            .then(|| (active, examples(&Survey::new(next.board(), active))))
    }

    fn settled_chance(&self, seat: Seat) -> Option<i32> {
        self.table.is_over().then(|| self.chance(seat, Self::NETWORK))
    }
}
