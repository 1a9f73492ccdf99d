//! Steps. JavaScript holds only what a step was made from.

use std::cell::RefCell;

use dreamduel::boundary::{pack, same_bytes, to_seat, to_viewer};
use dreamduel::{GameAction, Result};
use wasm_bindgen::prelude::*;

use crate::boundary::{Reply, whole};
use crate::text::{change_state, read_state};

const KNOWN_ACTIONS: usize = 2048;
/// Longer than any action that is written plainly.
const LONGEST_KNOWN: usize = 96;

/// Reading an action's JSON costs more than playing it, and games repeat the same few.
fn read_action(json: &str) -> Result<GameAction> {
    type Known = Vec<Option<(Box<str>, GameAction)>>;
    // An array would be a part of the download.
    thread_local!(static KNOWN: RefCell<Known> = RefCell::new(vec![None; KNOWN_ACTIONS]));
    if json.len() > LONGEST_KNOWN {
        return GameAction::from_json(json);
    }
    let place = json.bytes().fold(0usize, |hash, byte| hash.wrapping_mul(31).wrapping_add(byte.into())) % KNOWN_ACTIONS;
    KNOWN.with_borrow_mut(|known| match &known[place] {
        Some((text, action)) if same_bytes(text.as_bytes(), json.as_bytes()) => Ok(action.clone()),
        _ => GameAction::from_json(json).inspect(|action| known[place] = Some((json.into(), action.clone()))),
    })
}

/// The state after the action.
#[wasm_bindgen(js_name = applyAction)]
pub fn apply_action(state: Vec<u8>, seat: f64, action: &str) -> Reply<String> {
    Ok(change_state(state, |state| state.play(to_seat(whole(seat))?, &read_action(action)?).map(drop))?)
}

/// Takes the step again, for its events.
#[wasm_bindgen(js_name = sanitizeEvents)]
pub fn sanitize_events(previous: Vec<u8>, seat: f64, action: &str, viewer: Option<f64>) -> Reply<String> {
    let previous = read_state(previous)?;
    let step = dreamduel::apply_action(&previous, to_seat(whole(seat))?, &read_action(action)?)?;
    Ok(pack(&dreamduel::sanitize_events(&step, to_viewer(viewer.map(whole))?)?))
}
