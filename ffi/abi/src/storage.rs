//! What goes to and comes from files and networks: saves, their text form, replays and other JSON.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use dreamduel::room::{self, Match, RoomCommand, RoomOptions, UserStats};
use dreamduel::tarot::CardSet;
use dreamduel::{BotOptions, Error, ErrorReason, GameAction, GameConfig, GameState, Replay};

use crate::call::{answer, bytes, required, to_count};
use crate::{Buffer, Refusal, Room, State, Status};

/// The `up_to` that plays a whole replay.
pub const DREAMDUEL_ALL_ACTIONS: i32 = i32::MAX;

/// The types that `dreamduel_normalize_json` reads.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[repr(i32)]
pub enum InputKind {
    /// A `GameConfig`.
    Config = 1,
    /// A `CardSet`.
    CardSet = 2,
    /// A `GameAction`.
    Action = 3,
    /// A `RoomCommand`.
    Command = 4,
    /// A `Replay`.
    Replay = 5,
    /// A `Match`.
    Match = 6,
    /// A `RoomOptions`.
    RoomOptions = 7,
    /// A `BotOptions`.
    BotOptions = 8,
    /// A `UserStats`.
    UserStats = 9,
}

/// The game as compact bytes, secrets included. Equal states give equal bytes on every platform.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_save_game(
    state: Option<&State>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        Ok(Buffer::boxed(dreamduel::save_game(state)))
    })
}

/// Opens a saved game, checking its checksum and every invariant.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_load_game(
    save: *const u8,
    save_len: usize,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        dreamduel::load_game(unsafe { bytes(save, save_len, "save") }?).map(State::boxed)
    })
}

/// The save as URL-safe base64, which is how JavaScript, C#, Kotlin and Swift hold a state.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_state_to_text(
    state: Option<&State>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let state = &required(state, "state")?.0;
        Ok(Buffer::boxed(state.to_text()))
    })
}

/// Opens the text form of a state, with every check of `dreamduel_load_game`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_state_from_text(
    text: *const c_char,
    text_len: usize,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        GameState::from_text(unsafe { bytes(text, text_len, "text") }?).map(State::boxed)
    })
}

/// The room as compact bytes, secrets and credentials included.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_save_room(
    room: Option<&Room>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        Ok(Buffer::boxed(room::save_room(room)))
    })
}

/// Opens a saved room, checking its checksum and its invariants, and replaying its game.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_load_room(
    save: *const u8,
    save_len: usize,
    out: Option<&mut MaybeUninit<Box<Room>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        room::load_room(unsafe { bytes(save, save_len, "save") }?).map(Room::boxed)
    })
}

/// The save as URL-safe base64, which is how JavaScript, C#, Kotlin and Swift hold a room.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_room_to_text(
    room: Option<&Room>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        Ok(Buffer::boxed(room.to_text()))
    })
}

/// Opens the text form of a room, with every check of `dreamduel_load_room`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_room_from_text(
    text: *const c_char,
    text_len: usize,
    out: Option<&mut MaybeUninit<Box<Room>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        room::Room::from_text(unsafe { bytes(text, text_len, "text") }?).map(Room::boxed)
    })
}

/// The state after a `Replay`'s first `up_to` actions, or after `DREAMDUEL_ALL_ACTIONS`.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_replay_game(
    replay: *const c_char,
    replay_len: usize,
    up_to: i32,
    out: Option<&mut MaybeUninit<Box<State>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        let replay = Replay::from_json(unsafe { bytes(replay, replay_len, "replay") }?)?;
        let up_to = (up_to != DREAMDUEL_ALL_ACTIONS).then(|| to_count(up_to, "upTo")).transpose()?;
        dreamduel::replay_game(&replay, up_to.map(|count| count as usize)).map(State::boxed)
    })
}

/// Reads JSON as strictly as the other calls do, and writes it back as compact UTF-8. `kind` is a `dreamduel_input`.
///
/// It checks names and types. Whether a value is in range or legal is for the call that uses it to say.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_normalize_json(
    kind: i32,
    json: *const c_char,
    json_len: usize,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        let json = unsafe { bytes(json, json_len, "json") }?;
        // `kind` is a plain integer because an enum that holds an unknown number is undefined behaviour.
        match kind {
            _ if kind == InputKind::Config as i32 => GameConfig::from_json(json).map(Buffer::json),
            _ if kind == InputKind::CardSet as i32 => CardSet::from_json(json).map(Buffer::json),
            _ if kind == InputKind::Action as i32 => GameAction::from_json(json).map(Buffer::json),
            _ if kind == InputKind::Command as i32 => RoomCommand::from_json(json).map(Buffer::json),
            _ if kind == InputKind::Replay as i32 => Replay::from_json(json).map(Buffer::json),
            _ if kind == InputKind::Match as i32 => Match::from_json(json).map(Buffer::json),
            _ if kind == InputKind::RoomOptions as i32 => RoomOptions::from_json(json).map(Buffer::json),
            _ if kind == InputKind::BotOptions as i32 => BotOptions::from_json(json).map(Buffer::json),
            _ if kind == InputKind::UserStats as i32 => UserStats::from_json(json).map(Buffer::json),
            _ => Err(Error::new(ErrorReason::OutOfRange, format!("{kind} is not a dreamduel_input")).within("kind")),
        }
    })
}
