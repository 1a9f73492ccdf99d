//! The calls on a game.

use dreamduel::{BotOptions, GameAction, GameConfig, Replay, Seed, to_json};
use wasm_bindgen::prelude::*;

use crate::boundary::{Reply, entropy, to_seat, to_unsigned, to_viewer};
use crate::packed::pack;
use crate::text::{change_state, read_state, write_state};

/// Randomness is drawn only when it is needed: some edge runtimes have none while a module loads.
fn read_seeded(config: &str) -> dreamduel::Result<GameConfig> {
    let config = GameConfig::from_json(config)?;
    Ok(if config.seed().is_some() { config } else { config.with_seed(entropy()?) })
}

fn read_seed(seed: &str) -> dreamduel::Result<Seed> {
    Seed::from_json(seed).map_err(|error| error.within("seed"))
}

/// See [`dreamduel::new_game`].
#[wasm_bindgen(js_name = newGame)]
pub fn new_game(config: &str) -> Reply<String> {
    Ok(write_state(dreamduel::new_game(&read_seeded(config)?)?))
}

/// See [`dreamduel::resolve_config`].
#[wasm_bindgen(js_name = resolveConfig)]
pub fn resolve_config(config: &str) -> Reply<String> {
    let unused_entropy = [0; 32];
    Ok(to_json(&dreamduel::resolve_config(&read_seeded(config)?, unused_entropy)?))
}

/// See [`dreamduel::card_catalog`].
#[wasm_bindgen(js_name = cardCatalog)]
pub fn card_catalog(config: &str) -> Reply<String> {
    Ok(to_json(&dreamduel::card_catalog(&GameConfig::from_json(config)?)?))
}

/// The state after the action.
#[wasm_bindgen(js_name = applyAction)]
pub fn apply_action(state: Vec<u8>, seat: f64, action: &str) -> Reply<String> {
    Ok(change_state(state, |state| state.play(to_seat(seat)?, &GameAction::from_json(action)?).map(drop))?)
}

/// See [`dreamduel::legal_actions`].
#[wasm_bindgen(js_name = legalActions)]
pub fn legal_actions(state: Vec<u8>, seat: f64) -> Reply<String> {
    Ok(pack(&dreamduel::legal_actions(&*read_state(state)?, to_seat(seat)?)?))
}

/// A mask, in which bit `n` stands for seat `n`.
#[wasm_bindgen(js_name = toAct)]
pub fn to_act(state: Vec<u8>) -> Reply<u8> {
    Ok(dreamduel::to_act(&*read_state(state)?).bits())
}

/// See [`dreamduel::game_outcome`].
#[wasm_bindgen(js_name = gameOutcome)]
pub fn game_outcome(state: Vec<u8>) -> Reply<String> {
    Ok(to_json(&dreamduel::game_outcome(&*read_state(state)?)))
}

/// See [`dreamduel::sanitize`].
#[wasm_bindgen]
pub fn sanitize(state: Vec<u8>, viewer: Option<f64>) -> Reply<String> {
    Ok(pack(&dreamduel::sanitize(&*read_state(state)?, to_viewer(viewer)?)?))
}

/// Takes the step again, since JavaScript holds only what it was made from.
#[wasm_bindgen(js_name = sanitizeEvents)]
pub fn sanitize_events(previous: Vec<u8>, seat: f64, action: &str, viewer: Option<f64>) -> Reply<String> {
    let previous = read_state(previous)?;
    let step = dreamduel::apply_action(&previous, to_seat(seat)?, &GameAction::from_json(action)?)?;
    Ok(pack(&dreamduel::sanitize_events(&step, to_viewer(viewer)?)?))
}

/// See [`dreamduel::save_game`].
#[wasm_bindgen(js_name = saveGame)]
pub fn save_game(state: Vec<u8>) -> Reply<Vec<u8>> {
    Ok(dreamduel::save_game(&*read_state(state)?))
}

/// See [`dreamduel::load_game`].
#[wasm_bindgen(js_name = loadGame)]
pub fn load_game(bytes: &[u8]) -> Reply<String> {
    Ok(write_state(dreamduel::load_game(bytes)?))
}

/// See [`dreamduel::replay_game`].
#[wasm_bindgen(js_name = replayGame)]
pub fn replay_game(replay: &str, up_to: Option<f64>) -> Reply<String> {
    let up_to = up_to.map(|count| to_unsigned(count, "upTo")).transpose()?;
    Ok(write_state(dreamduel::replay_game(&Replay::from_json(replay)?, up_to.map(|count| count as usize))?))
}

/// See [`dreamduel::encode_action`].
#[wasm_bindgen(js_name = encodeAction)]
pub fn encode_action(state: Vec<u8>, action: &str) -> Reply<u32> {
    Ok(dreamduel::encode_action(&*read_state(state)?, &GameAction::from_json(action)?)?)
}

/// See [`dreamduel::decode_action`].
#[wasm_bindgen(js_name = decodeAction)]
pub fn decode_action(state: Vec<u8>, number: f64) -> Reply<String> {
    Ok(to_json(&dreamduel::decode_action(&*read_state(state)?, to_unsigned(number, "number")?)?))
}

/// See [`dreamduel::determinize`].
#[wasm_bindgen]
pub fn determinize(state: Vec<u8>, seat: f64, seed: &str) -> Reply<String> {
    Ok(write_state(dreamduel::determinize(&*read_state(state)?, to_seat(seat)?, &read_seed(seed)?)?))
}

/// See [`dreamduel::playout`].
#[wasm_bindgen]
pub fn playout(state: Vec<u8>, seed: &str, max_actions: f64) -> Reply<String> {
    let max_actions = to_unsigned(max_actions, "maxActions")?;
    Ok(write_state(dreamduel::playout(&*read_state(state)?, &read_seed(seed)?, max_actions)?))
}

/// See [`dreamduel::bot_action`].
#[wasm_bindgen(js_name = botAction)]
pub fn bot_action(state: Vec<u8>, seat: f64, options: &str) -> Reply<String> {
    let options = BotOptions::from_json(options)?;
    Ok(to_json(&dreamduel::bot_action(&*read_state(state)?, to_seat(seat)?, &options)?))
}

/// See [`dreamduel::new_tutorial_game`].
#[wasm_bindgen(js_name = newTutorialGame)]
pub fn new_tutorial_game() -> String {
    write_state(dreamduel::new_tutorial_game())
}

/// See [`dreamduel::tutorial_config`].
#[wasm_bindgen(js_name = tutorialConfig)]
pub fn tutorial_config() -> String {
    to_json(&dreamduel::tutorial_config())
}

/// See [`dreamduel::tutorial_opponent_move`].
#[wasm_bindgen(js_name = tutorialOpponentMove)]
pub fn tutorial_opponent_move(state: Vec<u8>) -> Reply<String> {
    Ok(to_json(&dreamduel::tutorial_opponent_move(&*read_state(state)?)?))
}

/// See [`dreamduel::tutorial_hint`].
#[wasm_bindgen(js_name = tutorialHint)]
pub fn tutorial_hint(state: Vec<u8>) -> Reply<String> {
    Ok(to_json(&dreamduel::tutorial_hint(&*read_state(state)?)?))
}
