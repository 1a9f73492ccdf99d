//! The path with no JSON, for search loops, and the calls that lead to and from it.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use dreamduel::{GameAction, GameOutcome, Seed};

use crate::call::{answer, bytes, null_argument, required, run, to_count, to_seat};
use crate::{Buffer, Refusal, State, Status};

/// No game has more seats than this.
pub const DREAMDUEL_MAX_SEATS: usize = 8;

/// How a game ended. While it is being played, every field is 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(C)]
pub struct Outcome {
    /// 1 once the game is over.
    pub is_over: i32,
    /// Bit `n` is set if seat `n` won. Dreamcats can have several winners, and Tarot Duel none.
    pub winners: u32,
    /// How many of `scores` are filled in.
    pub seat_count: i32,
    /// Each seat's final score: cats in Dreamcats, life in Tarot Duel.
    pub scores: [i32; DREAMDUEL_MAX_SEATS],
}

impl From<GameOutcome> for Outcome {
    fn from(outcome: GameOutcome) -> Self {
        let mut scores = [0; DREAMDUEL_MAX_SEATS];
        scores[..outcome.scores.len()].copy_from_slice(&outcome.scores);
        let winners = outcome.winners.iter().fold(0, |mask, seat| mask | 1 << seat.0);
        Self { is_over: 1, winners, seat_count: outcome.scores.len() as i32, scores }
    }
}

/// The seats that have a decision: bit `n` is set for seat `n`. It is 0 exactly when the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_to_act(
    state: Option<&State>,
    out: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        Ok(dreamduel::to_act(state).bits().into())
    })
}

/// Who won, and the scores, once the game is over.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_game_outcome(
    state: Option<&State>,
    out: Option<&mut MaybeUninit<Outcome>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        Ok(dreamduel::game_outcome(state).map(Outcome::from).unwrap_or_default())
    })
}

/// Writes the numbers of the seat's legal actions, in the order of `dreamduel_legal_actions`. It allocates nothing.
///
/// As with `snprintf`, `count` receives how many there are, and only the first `capacity` are written.
/// `numbers` may be NULL if `capacity` is 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_legal_numbers(
    state: Option<&State>,
    seat: i32,
    numbers: *mut u32,
    capacity: usize,
    count: Option<&mut MaybeUninit<usize>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    run(error, || {
        let state = &required(state, "state")?.0;
        let count = required(count, "count")?;
        if numbers.is_null() && capacity > 0 {
            return Err(null_argument("numbers"));
        }
        let mut found = 0;
        state.each_legal_number(to_seat(seat)?, |number| {
            if found < capacity {
                // SAFETY: the caller's array has room for `capacity` numbers.
                unsafe { numbers.add(found).write(number) };
            }
            found += 1;
        })?;
        count.write(found);
        Ok(())
    })
}

/// Applies a seat's action by its number, with every check. The next state is the only allocation.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_apply_number(
    state: Option<&State>,
    seat: i32,
    number: u32,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        let seat = to_seat(seat)?;
        let mut next = State::boxed_copy(state);
        next.0.play_number(seat, number)?;
        Ok(next)
    })
}

/// The number, below 2^31, of a `GameAction` that is legal in this state. It holds for this state only.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_encode_action(
    state: Option<&State>,
    action: *const c_char,
    action_len: usize,
    out: Option<&mut MaybeUninit<u32>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        // SAFETY: the caller passes a pointer with its length.
        let action = GameAction::from_json(unsafe { bytes(action, action_len, "action") }?)?;
        dreamduel::encode_action(state, &action)
    })
}

/// The `GameAction` that is legal in this state under that number.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_decode_action(
    state: Option<&State>,
    number: u32,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        dreamduel::decode_action(state, number).map(Buffer::json)
    })
}

/// A random state that the seat cannot tell from this one, with a fresh seed of its own.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_determinize(
    state: Option<&State>,
    seat: i32,
    seed: u64,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        dreamduel::determinize(state, to_seat(seat)?, &seed.into()).map(State::boxed)
    })
}

/// `dreamduel_determinize` with a `Seed` in JSON: a number, or a string of 64 hex digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_determinize_json(
    state: Option<&State>,
    seat: i32,
    seed: *const c_char,
    seed_len: usize,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        // SAFETY: the caller passes a pointer with its length.
        let seed = read_seed(unsafe { bytes(seed, seed_len, "seed") }?)?;
        dreamduel::determinize(state, to_seat(seat)?, &seed).map(State::boxed)
    })
}

/// Plays uniformly random actions, lowest seat first, until the game ends or `max_actions` have been applied.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_playout(
    state: Option<&State>,
    seed: u64,
    max_actions: i32,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        dreamduel::playout(state, &seed.into(), to_count(max_actions, "maxActions")?).map(State::boxed)
    })
}

/// `dreamduel_playout` with a `Seed` in JSON: a number, or a string of 64 hex digits.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_playout_json(
    state: Option<&State>,
    seed: *const c_char,
    seed_len: usize,
    max_actions: i32,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        // SAFETY: the caller passes a pointer with its length.
        let seed = read_seed(unsafe { bytes(seed, seed_len, "seed") }?)?;
        dreamduel::playout(state, &seed, to_count(max_actions, "maxActions")?).map(State::boxed)
    })
}

fn read_seed(json: &[u8]) -> dreamduel::Result<Seed> {
    Seed::from_json(json).map_err(|error| error.within("seed"))
}
