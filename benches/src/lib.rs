//! The games that the benchmarks play.

pub mod sparring;

use dreamduel::dreamcats::DreamcatsConfig;
use dreamduel::tarot::TarotConfig;
use dreamduel::{Rules, Seat};

/// A game with the config that is benchmarked.
pub trait Benched: Rules {
    /// Deals it.
    fn deal(seed: u64) -> Self;
}

impl Benched for dreamduel::dreamcats::State {
    fn deal(seed: u64) -> Self {
        Self::new(&DreamcatsConfig::default().with_players(4).with_seed(seed)).expect("a valid config")
    }
}

impl Benched for dreamduel::tarot::State {
    fn deal(seed: u64) -> Self {
        Self::new(&TarotConfig::default().with_seed(seed)).expect("a valid config")
    }
}

/// Picks uniformly at random. `workloads/steps.c` has the same generator, so that both play the same games.
#[derive(Default)]
pub struct Picker(u64);

impl Picker {
    /// One of `items`.
    #[inline]
    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    /// A number from 0 up to, but not including, `bound`.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        self.0 = self.0.wrapping_mul(6_364_136_223_846_793_005).wrapping_add(1_442_695_040_888_963_407);
        (((self.0 >> 32) * bound as u64) >> 32) as usize
    }
}

/// Each state of some random games, with the move made in it.
pub fn positions<G: Benched>(games: u64) -> Vec<(G, Seat, G::Action)> {
    let (mut picker, mut legal, mut positions) = (Picker::default(), Vec::new(), Vec::new());
    for mut state in (0..games).map(G::deal) {
        while let Some(seat) = state.to_act().first() {
            state.legal_actions(seat, &mut legal);
            let action = picker.pick(&legal);
            positions.push((state.clone(), seat, action));
            state.play(seat, action).expect("a legal action");
        }
    }
    positions
}
