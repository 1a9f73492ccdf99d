//! The game that a room is playing, with its log and the age of each seat's decision.

use crate::{GameAction, GameConfig, GameState, Result, Seat, game_outcome, new_game, to_act};

/// A game this long ends with no winner, so that a room cannot grow without limit.
pub(super) const MAX_ACTIONS: usize = 20_000;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Game {
    pub(super) state: GameState,
    pub(super) log: Vec<Entry>,
    /// For each seat, when its decision last changed.
    pub(super) decisions: Vec<Moment>,
    pub(super) ended_at: Option<i64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Entry {
    pub(super) seat: Seat,
    pub(super) number: u32,
    /// The version of the room that this action made.
    pub(super) version: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Moment {
    pub(super) version: i64,
    pub(super) time: i64,
}

impl Game {
    pub(super) fn deal(config: &GameConfig, now: Moment) -> Result<Self> {
        let state = new_game(config)?;
        Ok(Self { decisions: vec![now; state.seat_count().into()], state, log: Vec::new(), ended_at: None })
    }

    pub(super) fn play(&mut self, seat: Seat, action: &GameAction, now: Moment) -> Result<()> {
        let before = self.state.clone();
        let number = self.state.play(seat, action)?;
        self.log.push(Entry { seat, number, version: now.version });
        for (other, decision) in (0..).map(Seat).zip(&mut self.decisions) {
            if other == seat || legal_numbers(&before, other)? != legal_numbers(&self.state, other)? {
                *decision = now;
            }
        }
        self.ended_at = self.is_finished().then_some(now.time);
        Ok(())
    }

    pub(super) fn is_finished(&self) -> bool {
        to_act(&self.state).is_empty() || self.log.len() >= MAX_ACTIONS
    }

    /// The seats that the room is waiting for.
    pub(super) fn waiting_for(&self) -> impl Iterator<Item = Seat> {
        to_act(&self.state).iter().filter(|_| self.ended_at.is_none())
    }

    pub(super) fn winners(&self) -> Option<Vec<Seat>> {
        self.ended_at.map(|_| game_outcome(&self.state).map(|outcome| outcome.winners).unwrap_or_default())
    }
}

/// Plays a log from the deal, showing `visit` each entry with the state before it.
pub(super) fn retrace(
    config: &GameConfig,
    log: &[Entry],
    visit: &mut dyn FnMut(&GameState, Entry) -> Result<()>,
) -> Result<GameState> {
    let mut state = new_game(config)?;
    for &entry in log {
        visit(&state, entry)?;
        state.play_number(entry.seat, entry.number)?;
    }
    Ok(state)
}

fn legal_numbers(state: &GameState, seat: Seat) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    state.each_legal_number(seat, |number| numbers.push(number)).map(|()| numbers)
}
