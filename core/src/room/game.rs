//! The game that a room is playing, with its log, the age of each seat's decision, and each seat's account.

use super::forfeit::Forfeit;
use super::history::Checkpoint;
use super::options::RoomClock;
use crate::{GameAction, GameConfig, GameState, Result, Seat, SeatSet, game_outcome, limits, new_game, to_act};

/// A game this long ends with no winner, so that a room cannot grow without limit.
pub(super) const MAX_ACTIONS: usize = 20_000;

#[derive(Clone, PartialEq, Eq)]
pub(super) struct Game {
    pub(super) state: GameState,
    pub(super) log: Vec<Entry>,
    pub(super) checkpoint: Checkpoint,
    /// For each seat, when its decision last changed.
    pub(super) decisions: Vec<Moment>,
    pub(super) ended_at: Option<i64>,
    /// Those past the last seat keep their default.
    pub(super) accounts: [Account; SeatSet::MOST],
}

/// What the room holds to a seat's name in one game.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) struct Account {
    /// As it was when the seat's decision last changed; 0 in a room without a clock.
    pub(super) bank_ms: i64,
    pub(super) stand_in_actions: u16,
    pub(super) forfeit: Option<Forfeit>,
    /// Its player was gone before the deal.
    pub(super) absent: bool,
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
    pub(super) fn deal(config: &GameConfig, clock: Option<RoomClock>, now: Moment) -> Result<Self> {
        let state = new_game(config)?;
        let decisions = vec![now; state.seat_count().into()];
        let mut accounts = [Account::default(); SeatSet::MOST];
        accounts[..decisions.len()]
            .fill(Account { bank_ms: clock.map_or(0, |clock| clock.bank_ms), ..Account::default() });
        let checkpoint = Checkpoint { state: state.clone(), played: 0 };
        Ok(Self { state, log: Vec::new(), checkpoint, decisions, ended_at: None, accounts })
    }

    pub(super) fn play(
        &mut self,
        seat: Seat,
        action: &GameAction,
        clock: Option<RoomClock>,
        now: Moment,
    ) -> Result<()> {
        let mut after = self.state.clone();
        let number = after.play(seat, action)?;
        let is_new_version = self.log.last().is_none_or(|last| last.version < now.version);
        self.log.push(Entry { seat, number, version: now.version });
        for other in self.seats() {
            if other == seat || legal_numbers(&self.state, other)? != legal_numbers(&after, other)? {
                self.renew_decision(other, now);
            }
        }
        if let Some(increment) = clock.and_then(|clock| clock.increment_ms)
            && let Some(account) = self.state.turn_ended_by(&after).map(|seat| &mut self.accounts[seat.index()])
            && account.forfeit.is_none()
        {
            account.bank_ms = limits::WHOLE_NUMBER.min(account.bank_ms + increment);
        }
        let before = std::mem::replace(&mut self.state, after);
        if is_new_version {
            self.checkpoint = Checkpoint { state: before, played: self.log.len() - 1 };
        }
        self.ended_at = self.is_finished().then_some(now.time);
        Ok(())
    }

    fn renew_decision(&mut self, seat: Seat, now: Moment) {
        self.accounts[seat.index()].bank_ms = self.time_left(seat, now.time);
        self.decisions[seat.index()] = now;
    }

    pub(super) fn forfeit(&mut self, seat: Seat, why: Forfeit, now: Moment) -> Result<()> {
        self.renew_decision(seat, now);
        self.accounts[seat.index()].forfeit = Some(why);
        if self.is_won_by_forfeit() {
            self.seats().for_each(|seat| self.renew_decision(seat, now));
            self.state.concession().map_or(Ok(()), |action| self.play(seat, &action, None, now))?;
            self.ended_at = Some(now.time);
        }
        Ok(())
    }

    fn is_won_by_forfeit(&self) -> bool {
        self.state.seat_count() == 2 && self.accounts.iter().any(|account| account.forfeit.is_some())
    }

    pub(super) fn is_finished(&self) -> bool {
        to_act(&self.state).is_empty() || self.log.len() >= MAX_ACTIONS || self.is_won_by_forfeit()
    }

    pub(super) fn seats(&self) -> impl Iterator<Item = Seat> + use<> {
        (0..self.state.seat_count()).map(Seat)
    }

    pub(super) fn waits_for(&self, seat: Seat) -> bool {
        self.ended_at.is_none() && to_act(&self.state).contains(seat)
    }

    /// The seats that the room is waiting for.
    pub(super) fn waiting_for(&self) -> impl Iterator<Item = Seat> {
        self.seats().filter(|&seat| self.waits_for(seat))
    }

    pub(super) fn bank_runs(&self, seat: Seat) -> bool {
        self.waits_for(seat) && self.accounts[seat.index()].forfeit.is_none()
    }

    pub(super) fn time_left(&self, seat: Seat, now: i64) -> i64 {
        let spent = if self.bank_runs(seat) { now - self.decisions[seat.index()].time } else { 0 };
        (self.accounts[seat.index()].bank_ms - spent).max(0)
    }

    /// Each seat's place, from 1: the winners, then the others by score, and last those that forfeited.
    pub(super) fn places(&self) -> Vec<i32> {
        let winners = game_outcome(&self.state).map(|outcome| outcome.winners).unwrap_or_default();
        let (scores, scores_rank) = (self.state.scores(), self.state.kind().low_score_wins());
        let standing = |seat: Seat| match self.accounts[seat.index()].forfeit {
            Some(_) => (2, 0),
            None => (u8::from(!winners.contains(&seat)), if scores_rank { scores[seat.index()] } else { 0 }),
        };
        let place = |seat| 1 + self.seats().filter(|&other| standing(other) < standing(seat)).count() as i32;
        self.seats().map(place).collect()
    }

    /// Once the game is over. A win of a seat that forfeited goes to the best of the others.
    pub(super) fn winners(&self) -> Option<Vec<Seat>> {
        self.ended_at?;
        let is_won = self.is_won_by_forfeit() || game_outcome(&self.state).is_some_and(|end| !end.winners.is_empty());
        let places = self.places();
        let wins = |seat: &Seat| is_won && places[seat.index()] == 1 && self.accounts[seat.index()].forfeit.is_none();
        Some(self.seats().filter(wins).collect())
    }
}

fn legal_numbers(state: &GameState, seat: Seat) -> Result<Vec<u32>> {
    let mut numbers = Vec::new();
    state.each_legal_number(seat, |number| numbers.push(number)).map(|()| numbers)
}
