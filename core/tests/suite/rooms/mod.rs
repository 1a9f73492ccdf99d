//! Rooms: each command and each timer by example, and then all of them at random.

mod commands;
mod random;
mod timers;

use dreamduel::room::*;
use dreamduel::*;
use serde_json::{Value, json};

const HOST: &str = "credential-host";
const GUEST: &str = "credential-guest";
const THIRD: &str = "credential-third";

fn opened(config: impl Into<GameConfig>, turn_timeout_ms: Option<i64>) -> Room {
    let mut options = RoomOptions::new(HOST, "Host", config);
    options.allow_fixed_deal = Some(true);
    options.user_id = Some("user-host".into());
    options.turn_timeout_ms = turn_timeout_ms;
    new_room(&options, 0, [0xab; 32]).unwrap()
}

/// A room in which the host and a guest have just been dealt a game, at time 0.
pub(crate) fn started(config: impl Into<GameConfig>, turn_timeout_ms: Option<i64>) -> Room {
    let room = send(&opened(config, turn_timeout_ms), GUEST, json!({"type": "join", "name": "Guest"}));
    send(&room, HOST, json!({"type": "start"}))
}

fn attempt(room: &Room, player: &str, command: Value, now: i64) -> Result<RoomStep> {
    apply_command(room, player, &RoomCommand::from_json(command.to_string())?, now)
}

/// Applies a command without moving the clock, and passes the room through a save.
fn send(room: &Room, player: &str, command: Value) -> Room {
    load_room(&save_room(&attempt(room, player, command, 0).unwrap().room)).unwrap()
}

fn act(room: &Room, player: &str, action: GameAction) -> Room {
    send(room, player, json!({"type": "act", "action": action}))
}

fn view(room: &Room, player: &str) -> RoomView {
    sanitize_room(room, Some(player)).unwrap()
}

fn action_count(room: &Room) -> i64 {
    json!(view(room, HOST).game)["actionCount"].as_i64().unwrap_or(0)
}
