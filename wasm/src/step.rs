//! Steps. JavaScript holds only what a step was made from.

use std::cell::RefCell;

use dreamduel::boundary::{pack, to_seat, to_viewer};
use dreamduel::{GameAction, GameState};
use wasm_bindgen::prelude::*;

use crate::boundary::{Reply, whole};
use crate::text::{change_state, read_state};

thread_local! {
    /// By the numbers that the package gives them, which it keeps to a few thousand.
    static ACTIONS: RefCell<Vec<Option<GameAction>>> = const { RefCell::new(Vec::new()) };
}

/// The state after the action. The action is left out if it has been read under this number.
#[wasm_bindgen(js_name = applyAction)]
pub fn apply_action(state: Vec<u8>, seat: f64, number: usize, action: Option<String>) -> Reply<String> {
    let play = |state: &mut GameState| {
        let seat = to_seat(whole(seat))?;
        ACTIONS.with_borrow_mut(|actions| {
            if let Some(json) = action {
                actions.resize_with(actions.len().max(number + 1), || None);
                actions[number] = Some(GameAction::from_json(json)?);
            }
            state.play(seat, actions[number].as_ref().expect("it has been read")).map(drop)
        })
    };
    Ok(change_state(state, play)?)
}

/// Takes the step again, for its events.
#[wasm_bindgen(js_name = sanitizeEvents)]
pub fn sanitize_events(previous: Vec<u8>, seat: f64, action: &str, viewer: Option<f64>) -> Reply<String> {
    let previous = read_state(previous)?;
    let step = dreamduel::apply_action(&previous, to_seat(whole(seat))?, &GameAction::from_json(action)?)?;
    Ok(pack(&dreamduel::sanitize_events(&step, to_viewer(viewer.map(whole))?)?))
}
