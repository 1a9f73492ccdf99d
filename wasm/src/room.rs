//! The calls on a room.

use dreamduel::room::{self, Match, RoomCommand, RoomOptions, RoomStep, UserStats};
use dreamduel::to_json;
use wasm_bindgen::prelude::*;

use crate::boundary::{Reply, entropy};
use crate::packed::pack;
use crate::text::{read_room, write_room};

/// A room's text is base64, so it needs no escaping.
fn step_json(step: RoomStep) -> String {
    format!(r#"{{"room":"{}","duplicate":{}}}"#, write_room(step.room), step.duplicate)
}

/// See [`room::new_room`].
#[wasm_bindgen(js_name = newRoom)]
pub fn new_room(options: &str, now_ms: f64) -> Reply<String> {
    Ok(write_room(room::new_room(&RoomOptions::from_json(options)?, now_ms as i64, entropy()?)?))
}

/// See [`room::apply_command`].
#[wasm_bindgen(js_name = applyCommand)]
pub fn apply_command(room: Vec<u8>, player_id: &str, command: &str, now_ms: f64) -> Reply<String> {
    let (room, command) = (read_room(room)?, RoomCommand::from_json(command)?);
    Ok(step_json(room::apply_command(&room, player_id, &command, now_ms as i64)?))
}

/// See [`room::tick_room`].
#[wasm_bindgen(js_name = tickRoom)]
pub fn tick_room(room: Vec<u8>, now_ms: f64) -> Reply<String> {
    Ok(step_json(room::tick_room(&*read_room(room)?, now_ms as i64)?))
}

/// See [`room::sanitize_room`].
#[wasm_bindgen(js_name = sanitizeRoom)]
pub fn sanitize_room(room: Vec<u8>, player_id: Option<String>) -> Reply<String> {
    Ok(pack(&room::sanitize_room(&*read_room(room)?, player_id.as_deref())?))
}

/// See [`room::room_events`].
#[wasm_bindgen(js_name = roomEvents)]
pub fn room_events(room: Vec<u8>, player_id: Option<String>, since_version: f64) -> Reply<String> {
    Ok(pack(&room::room_events(&*read_room(room)?, player_id.as_deref(), since_version as i64)?))
}

/// See [`room::room_catalog`].
#[wasm_bindgen(js_name = roomCatalog)]
pub fn room_catalog(room: Vec<u8>) -> Reply<String> {
    Ok(to_json(&room::room_catalog(&*read_room(room)?)?))
}

/// See [`room::room_info`].
#[wasm_bindgen(js_name = roomInfo)]
pub fn room_info(room: Vec<u8>) -> Reply<String> {
    Ok(to_json(&room::room_info(&*read_room(room)?)))
}

/// See [`room::room_match`].
#[wasm_bindgen(js_name = roomMatch)]
pub fn room_match(room: Vec<u8>) -> Reply<String> {
    Ok(to_json(&room::room_match(&*read_room(room)?)?))
}

/// See [`room::add_match`].
#[wasm_bindgen(js_name = addMatch)]
pub fn add_match(stats: Option<String>, finished: &str, user_id: &str) -> Reply<String> {
    let stats = stats.map(UserStats::from_json).transpose()?;
    Ok(to_json(&room::add_match(stats.as_ref(), &Match::from_json(finished)?, user_id)?))
}

/// See [`room::save_room`].
#[wasm_bindgen(js_name = saveRoom)]
pub fn save_room(room: Vec<u8>) -> Reply<Vec<u8>> {
    Ok(room::save_room(&*read_room(room)?))
}

/// See [`room::load_room`].
#[wasm_bindgen(js_name = loadRoom)]
pub fn load_room(bytes: &[u8]) -> Reply<String> {
    Ok(write_room(room::load_room(bytes)?))
}
