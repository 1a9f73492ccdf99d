//! Helpers that several test modules use.

use std::path::PathBuf;

use dreamduel::*;
use serde_json::Value;
use twox_hash::XxHash32;

pub(crate) fn fixture(name: &str) -> PathBuf {
    PathBuf::from(env!("CARGO_MANIFEST_DIR")).join("../fixtures").join(name)
}

/// Holds a fixture that the other hosts' tests read to what Rust gives. `DREAMDUEL_BLESS=1` rewrites it.
pub(crate) fn assert_fixture(name: &str, expected: &str) {
    if std::env::var_os("DREAMDUEL_BLESS").is_some() {
        std::fs::write(fixture(name), expected).unwrap();
    }
    assert!(std::fs::read_to_string(fixture(name)).unwrap() == expected, "fixtures/{name} is out of date");
}

pub(crate) fn hex(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| format!("{byte:02x}")).collect()
}

pub(crate) fn unhex(digits: &str) -> Vec<u8> {
    (0..digits.len()).step_by(2).map(|at| u8::from_str_radix(&digits[at..at + 2], 16).unwrap()).collect()
}

/// The save with its body edited and its checksum repaired.
pub(crate) fn forged(save: &[u8], edit: impl FnOnce(&mut Vec<u8>)) -> Vec<u8> {
    let mut bytes = save[..save.len() - 4].to_vec();
    edit(&mut bytes);
    let sum = XxHash32::oneshot(0, &bytes);
    [bytes, sum.to_le_bytes().into()].concat()
}

pub(crate) fn deal(config: Value) -> GameState {
    new_game(&serde_json::from_value(config).unwrap()).unwrap()
}

/// Plays each action for the lowest seat that has a decision.
pub(crate) fn after(state: &GameState, actions: &[GameAction]) -> GameState {
    let step = |state: GameState, action| apply_action(&state, to_act(&state).first().unwrap(), action).unwrap().state;
    actions.iter().fold(state.clone(), step)
}

pub(crate) fn viewers(state: &GameState) -> impl Iterator<Item = Option<Seat>> + use<> {
    seats(state).map(Some).chain([None])
}

pub(crate) fn seats(state: &GameState) -> impl Iterator<Item = Seat> + use<> {
    (0..state.seat_count()).map(Seat)
}
