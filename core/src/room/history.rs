//! A game's earlier states, which a room does not save but plays again from its log.

use std::sync::Arc;

use super::deal::Deal;
use super::game::Entry;
use crate::save::memo::Memo;
use crate::{GameState, Result, new_game};

/// The state before the room's latest change to the game, whose events every viewer is about to ask for.
#[derive(Clone, PartialEq, Eq)]
pub(super) struct Checkpoint {
    pub(super) state: GameState,
    /// How many entries of the log led to it.
    pub(super) played: usize,
}

struct Played {
    deal: Deal,
    log: Vec<Entry>,
    state: GameState,
}

impl Checkpoint {
    /// Goes on from where an earlier load of this game got to, if that is remembered.
    pub(super) fn of(deal: Deal, log: &[Entry]) -> Result<Self> {
        static GAMES: Memo<Played> = Memo::new();
        let latest = log.last().map_or(0, |last| last.version);
        let log = &log[..log.partition_point(|entry| entry.version < latest)];
        let earlier = GAMES.find(|played| played.deal == deal && log.starts_with(&played.log));
        let (start, played) = match &earlier {
            Some(earlier) => (earlier.state.clone(), earlier.log.len()),
            None => (new_game(&deal.config()?)?, 0),
        };
        let state = retrace(start, &log[played..], &mut |_, _| Ok(()))?;
        if earlier.is_none() || played < log.len() {
            let bytes = deal.saved_size() + size_of::<u32>() * log.len();
            GAMES.keep(Arc::new(Played { deal, log: log.into(), state: state.clone() }), bytes, earlier.as_ref());
        }
        Ok(Self { state, played: log.len() })
    }
}

/// Plays entries of a log, showing `visit` each with the state before it.
pub(super) fn retrace(
    mut state: GameState,
    log: &[Entry],
    visit: &mut dyn FnMut(&GameState, Entry) -> Result<()>,
) -> Result<GameState> {
    for &entry in log {
        visit(&state, entry)?;
        state.play_number(entry.seat, entry.number)?;
    }
    Ok(state)
}
