//! The calls that run a room.

use super::entropy;
use crate::boundary::guard;
use crate::room::{self, Match, RoomCommand, RoomInfo, RoomOptions, RoomView, UserStats};
use crate::{CardInfo, GameEvent, Result};

/// A lobby and its game, secrets and credentials included, so it stays with the host. It is a value.
#[derive(uniffi::Record)]
struct Room {
    /// Opaque text that counts as a save, in this and every other host. Never show or log it.
    text: String,
}

impl Room {
    fn open(&self) -> Result<room::Room> {
        room::Room::from_text(&self.text)
    }
}

impl From<room::Room> for Room {
    fn from(room: room::Room) -> Self {
        Self { text: room.to_text() }
    }
}

/// A room after a command or a tick.
#[derive(uniffi::Record)]
struct RoomStep {
    /// The room now.
    room: Room,
    /// Whether the command was a retry of one that had been applied, so that nothing changed.
    duplicate: bool,
}

impl From<room::RoomStep> for RoomStep {
    fn from(step: room::RoomStep) -> Self {
        Self { room: step.room.into(), duplicate: step.duplicate }
    }
}

/// Opens a room, with the host in seat 0 and a secure random secret from which every deal is derived.
#[uniffi::export]
fn new_room(options: RoomOptions, now_ms: i64) -> Result<Room> {
    guard(|| room::new_room(&options, now_ms, entropy()?).map(Room::from))
}

/// Applies a player's command. `room` is left as it is.
#[uniffi::export]
fn apply_command(room: Room, player_id: String, command: RoomCommand, now_ms: i64) -> Result<RoomStep> {
    guard(|| room::apply_command(&room.open()?, &player_id, &command, now_ms).map(RoomStep::from))
}

/// Brings presence up to date, and makes at most one bot move. Before the room's `wakeAt` it changes nothing.
#[uniffi::export]
fn tick_room(room: Room, now_ms: i64) -> Result<RoomStep> {
    guard(|| room::tick_room(&room.open()?, now_ms).map(RoomStep::from))
}

/// What a player sees. No player, or one without a seat, is a spectator.
#[uniffi::export]
fn sanitize_room(room: Room, player_id: Option<String>) -> Result<RoomView> {
    guard(|| room::sanitize_room(&room.open()?, player_id.as_deref()))
}

/// What has happened in the current game after `sinceVersion`, as that player may know it.
#[uniffi::export]
fn room_events(room: Room, player_id: Option<String>, since_version: i64) -> Result<Vec<GameEvent>> {
    guard(|| room::room_events(&room.open()?, player_id.as_deref(), since_version))
}

/// The cards that the room plays with. Anyone may see them.
#[uniffi::export]
fn room_catalog(room: Room) -> Result<Vec<CardInfo>> {
    guard(|| room::room_catalog(&room.open()?))
}

/// What a host needs in order to store and schedule a room.
#[uniffi::export]
fn room_info(room: Room) -> Result<RoomInfo> {
    guard(|| Ok(room::room_info(&room.open()?)))
}

/// The room's finished game, once it is over.
#[uniffi::export]
fn room_match(room: Room) -> Result<Option<Match>> {
    guard(|| room::room_match(&room.open()?))
}

/// A user's statistics, if they have any, with one more match, in which they must have played.
#[uniffi::export]
fn add_match(stats: Option<UserStats>, r#match: Match, user_id: String) -> Result<UserStats> {
    guard(|| room::add_match(stats.as_ref(), &r#match, &user_id))
}

/// The room as compact bytes, secrets and credentials included.
#[uniffi::export]
fn save_room(room: Room) -> Result<Vec<u8>> {
    guard(|| Ok(room::save_room(&room.open()?)))
}

/// Opens a saved room, checking its checksum and its invariants, and replaying its game.
#[uniffi::export]
fn load_room(bytes: Vec<u8>) -> Result<Room> {
    guard(|| room::load_room(&bytes).map(Room::from))
}
