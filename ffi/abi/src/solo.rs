//! Bots and the tutorial.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use dreamduel::BotOptions;

use crate::call::{answer, bytes, required, to_seat};
use crate::{Buffer, Refusal, State, Status};

/// The `GameAction` of a bot with these `BotOptions`, for a seat that has a decision. It never concedes.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_bot_action(
    state: Option<&State>,
    seat: i32,
    options: *const c_char,
    options_len: usize,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        // SAFETY: the caller passes a pointer with its length.
        let options = BotOptions::from_json(unsafe { bytes(options, options_len, "options") }?)?;
        dreamduel::bot_action(state, to_seat(seat)?, &options).map(Buffer::json)
    })
}

/// Deals the Tarot Duel tutorial. The learner has seat 0, and the Veil seat 1.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_new_tutorial_game(
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || Ok(State::boxed(dreamduel::new_tutorial_game())))
}

/// The `GameConfig` of the tutorial, for its replay or its card catalog.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_tutorial_config(
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || Ok(Buffer::json(dreamduel::tutorial_config())))
}

/// The Veil's `GameAction`, when seat 1 has a decision.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_tutorial_opponent_move(
    state: Option<&State>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        dreamduel::tutorial_opponent_move(state).map(Buffer::json)
    })
}

/// What to tell the learner now, as a `TutorialHint`.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_tutorial_hint(
    state: Option<&State>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        dreamduel::tutorial_hint(state).map(Buffer::json)
    })
}
