//! Rooms: a lobby, retries, presence and timeouts around either game.

use std::ffi::c_char;
use std::mem::MaybeUninit;

use dreamduel::Result;
use dreamduel::room::{self, Match, RoomCommand, RoomOptions, UserStats};

use crate::call::{answer, bytes, entropy, optional_bytes, required, run, utf8};
use crate::{Buffer, Refusal, Status};

/// A room, secrets and credentials included, so it stays with the host.
pub struct Room(pub(crate) room::Room);

impl Room {
    pub(crate) fn boxed(room: room::Room) -> Box<Self> {
        Box::new(Self(room))
    }
}

fn viewer_id(player_id: Option<&[u8]>) -> Result<Option<&str>> {
    player_id.map(|id| utf8(id, "playerId")).transpose()
}

/// Opens a room from `RoomOptions`, with the host in seat 0 and a secure random secret.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_new_room(
    options: *const c_char,
    options_len: usize,
    now_ms: i64,
    out: Option<&mut MaybeUninit<Box<Room>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        let options = RoomOptions::from_json(unsafe { bytes(options, options_len, "options") }?)?;
        room::new_room(&options, now_ms, entropy()?).map(Room::boxed)
    })
}

/// Applies a player's `RoomCommand`, and writes the next room to `out`. `room` is left as it is.
///
/// Unless it is NULL, `duplicate` receives 1 if the command was a retry that changed nothing, and otherwise 0.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_apply_command(
    room: Option<&Room>,
    player_id: *const c_char,
    player_id_len: usize,
    command: *const c_char,
    command_len: usize,
    now_ms: i64,
    out: Option<&mut MaybeUninit<Box<Room>>>,
    duplicate: Option<&mut MaybeUninit<i32>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    run(error, || {
        let room = &required(room, "room")?.0;
        let out = required(out, "out")?;
        // SAFETY: the caller passes a pointer with its length.
        let player_id = utf8(unsafe { bytes(player_id, player_id_len, "playerId") }?, "playerId")?;
        // SAFETY: the caller passes a pointer with its length.
        let command = RoomCommand::from_json(unsafe { bytes(command, command_len, "command") }?)?;
        let step = room::apply_command(room, player_id, &command, now_ms)?;
        out.write(Room::boxed(step.room));
        if let Some(duplicate) = duplicate {
            duplicate.write(step.duplicate.into());
        }
        Ok(())
    })
}

/// Brings presence up to date, and makes at most one bot move. Before the room's `wakeAt` it changes nothing.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_tick_room(
    room: Option<&Room>,
    now_ms: i64,
    out: Option<&mut MaybeUninit<Box<Room>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        room::tick_room(room, now_ms).map(|step| Room::boxed(step.room))
    })
}

/// The `RoomView` of a player. A NULL `player_id` of length 0, or a player without a seat, is a spectator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_sanitize_room(
    room: Option<&Room>,
    player_id: *const c_char,
    player_id_len: usize,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        // SAFETY: the caller passes a pointer with its length.
        let viewer = viewer_id(unsafe { optional_bytes(player_id, player_id_len, "playerId") }?)?;
        room::sanitize_room(room, viewer).map(Buffer::json)
    })
}

/// What has happened in the current game after `since_version`, as that player may know it: an array of `GameEvent`.
/// A NULL `player_id` of length 0 is a spectator.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_room_events(
    room: Option<&Room>,
    player_id: *const c_char,
    player_id_len: usize,
    since_version: i64,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        // SAFETY: the caller passes a pointer with its length.
        let viewer = viewer_id(unsafe { optional_bytes(player_id, player_id_len, "playerId") }?)?;
        room::room_events(room, viewer, since_version).map(Buffer::json)
    })
}

/// The cards that the room plays with, as an array of `CardInfo`. Anyone may see them.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_room_catalog(
    room: Option<&Room>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        room::room_catalog(room).map(Buffer::json)
    })
}

/// What a host needs in order to store and schedule a room, as a `RoomInfo`.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_room_info(
    room: Option<&Room>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        Ok(Buffer::json(room::room_info(room)))
    })
}

/// The room's finished game as a `Match`, which is for the host only. Until it is over, the JSON is `null`.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_room_match(
    room: Option<&Room>,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        room::room_match(room).map(Buffer::json)
    })
}

/// A user's `UserStats` with one more `Match`. `stats` is NULL, with length 0, before their first.
#[unsafe(no_mangle)]
pub unsafe extern "C" fn dreamduel_add_match(
    stats: *const c_char,
    stats_len: usize,
    finished: *const c_char,
    finished_len: usize,
    user_id: *const c_char,
    user_id_len: usize,
    out: Option<&mut MaybeUninit<Box<Buffer>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        // SAFETY: the caller passes a pointer with its length.
        let stats = unsafe { optional_bytes(stats, stats_len, "stats") }?;
        let stats = stats.map(UserStats::from_json).transpose()?;
        // SAFETY: the caller passes a pointer with its length.
        let finished = Match::from_json(unsafe { bytes(finished, finished_len, "finished") }?)?;
        // SAFETY: the caller passes a pointer with its length.
        let user_id = utf8(unsafe { bytes(user_id, user_id_len, "userId") }?, "userId")?;
        room::add_match(stats.as_ref(), &finished, user_id).map(Buffer::json)
    })
}

/// A second handle to the same room.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_room_clone(
    room: Option<&Room>,
    out: Option<&mut MaybeUninit<Box<Room>>>,
    error: Option<&mut MaybeUninit<Box<Refusal>>>,
) -> Status {
    answer(out, error, || {
        let room = &required(room, "room")?.0;
        Ok(Room::boxed(room.clone()))
    })
}

/// Releases a room.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_room_free(room: Option<Box<Room>>) {
    drop(room);
}
