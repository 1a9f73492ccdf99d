//! Whether a Tarot Duel seat can force a win in this turn: a full search of both seats' moves, with every card shown.

use dreamduel::tarot::{Action, State};
use dreamduel::{Rules, Seat};

/// What a search found.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Verdict {
    /// The attacker wins, whatever the defender does.
    Forced,
    /// It need not.
    Open,
    /// The search ran out of nodes.
    TooLarge,
}

/// A search for one seat, in the turn that is under way.
pub struct Solver {
    attacker: Seat,
    nodes_left: u32,
}

impl Solver {
    /// It gives up after this many states.
    pub fn new(attacker: Seat, nodes: u32) -> Self {
        Self { attacker, nodes_left: nodes }
    }

    /// `is_past_main` says whether the attacker's main phase is over, so that the next one is another turn's.
    pub fn solve(mut self, state: &State, is_past_main: bool) -> Verdict {
        let is_forced = self.wins(state, is_past_main, None);
        match (self.nodes_left, is_forced) {
            (0, _) => Verdict::TooLarge,
            (_, true) => Verdict::Forced,
            (_, false) => Verdict::Open,
        }
    }

    fn wins(&mut self, state: &State, is_past_main: bool, last: Option<Action>) -> bool {
        self.nodes_left = self.nodes_left.saturating_sub(1);
        let Some(mover) = state.to_act().first() else {
            return state.outcome().is_some_and(|outcome| outcome.winners == [self.attacker]);
        };
        let is_in_main = state.check(mover, Action::PassTurn).is_ok();
        if self.nodes_left == 0 || is_in_main && is_past_main {
            return false;
        }
        let mut legal = Vec::new();
        state.legal_actions(mover, &mut legal);
        // Attacks are the same in any order, and so are blocks.
        legal.retain(|action| match (last, *action) {
            (Some(Action::Attack { position: before }), Action::Attack { position }) => position > before,
            (Some(Action::Block { blocker: before, .. }), Action::Block { blocker, .. }) => blocker > before,
            _ => true,
        });
        let is_attacker = mover == self.attacker;
        let mut results = legal.into_iter().map(|action| {
            let is_past_main = is_past_main || matches!(action, Action::AdvancePhase | Action::PassTurn);
            self.wins(&state.apply(mover, action).expect("it is legal"), is_past_main, Some(action))
        });
        if is_attacker { results.any(|wins| wins) } else { results.all(|wins| wins) }
    }
}
