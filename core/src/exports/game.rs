//! The calls that play a game.

use super::entropy;
use crate::boundary::guard;
use crate::error::Within;
use crate::game::not_negative;
use crate::{
    BotOptions, CardInfo, GameAction, GameConfig, GameEvent, GameOutcome, GameView, Replay, Result, Seat, Seed,
    TutorialHint,
};

/// A whole game, secrets included, so it stays with the host. It is a value: keeping an old one is undo.
#[derive(uniffi::Record)]
struct GameState {
    /// Opaque text that counts as a save, in this and every other host. Never show or log it.
    text: String,
}

impl GameState {
    fn open(&self) -> Result<crate::GameState> {
        crate::GameState::from_text(&self.text)
    }
}

impl From<crate::GameState> for GameState {
    fn from(state: crate::GameState) -> Self {
        Self { text: state.to_text() }
    }
}

/// An accepted action: the state after it, and enough to tell each viewer what happened.
#[derive(uniffi::Record)]
struct Step {
    /// The state after the action.
    state: GameState,
    /// The state before it.
    previous: GameState,
    /// Who acted.
    seat: Seat,
    /// What they did.
    action: GameAction,
}

fn to_seat(seat: i32) -> Result<Seat> {
    Seat::try_from(seat).within("seat")
}

fn to_viewer(viewer: Option<i32>) -> Result<Option<Seat>> {
    viewer.map(Seat::try_from).transpose().within("viewer")
}

fn unsigned(number: i32, field: &str) -> Result<u32> {
    not_negative(number, field).map(i32::cast_unsigned)
}

/// Deals a game. A config with no seed gets a secure random one.
#[uniffi::export]
fn new_game(config: GameConfig) -> Result<GameState> {
    guard(|| {
        let config = if config.seed().is_some() { config } else { config.with_seed(entropy()?) };
        crate::new_game(&config).map(GameState::from)
    })
}

/// Checks a config, fills in its defaults and draws a seed if it has none, so that the game can be replayed.
#[uniffi::export]
fn resolve_config(config: GameConfig) -> Result<GameConfig> {
    guard(|| crate::resolve_config(&config, entropy()?))
}

/// The cards of the config's edition or card set, with rules text made from their data.
#[uniffi::export]
fn card_catalog(config: GameConfig) -> Result<Vec<CardInfo>> {
    guard(|| crate::card_catalog(&config))
}

/// Applies a seat's action. `state` is left as it is.
#[uniffi::export]
fn apply_action(state: GameState, seat: i32, action: GameAction) -> Result<Step> {
    guard(|| {
        let (mut next, seat) = (state.open()?, to_seat(seat)?);
        next.play(seat, &action)?;
        Ok(Step { state: next.into(), previous: state, seat, action })
    })
}

/// Every action that the seat may take, but for conceding, in a stable order. Empty if it has no decision.
#[uniffi::export]
fn legal_actions(state: GameState, seat: i32) -> Result<Vec<GameAction>> {
    guard(|| crate::legal_actions(&state.open()?, to_seat(seat)?))
}

/// The seats that have a decision, in ascending order. Empty exactly when the game is over.
#[uniffi::export]
fn to_act(state: GameState) -> Result<Vec<Seat>> {
    guard(|| Ok(crate::to_act(&state.open()?).iter().collect()))
}

/// Who won, once the game is over.
#[uniffi::export]
fn game_outcome(state: GameState) -> Result<Option<GameOutcome>> {
    guard(|| Ok(crate::game_outcome(&state.open()?)))
}

/// What a seat sees; with no seat, what a spectator sees. This is what may be sent to that player.
#[uniffi::export]
fn sanitize(state: GameState, viewer: Option<i32>) -> Result<GameView> {
    guard(|| crate::sanitize(&state.open()?, to_viewer(viewer)?))
}

/// What happened in a step, in order, as a seat may know it; with no seat, as a spectator may.
#[uniffi::export]
fn sanitize_events(step: Step, viewer: Option<i32>) -> Result<Vec<GameEvent>> {
    guard(|| {
        let step = crate::apply_action(&step.previous.open()?, step.seat, &step.action)?;
        crate::sanitize_events(&step, to_viewer(viewer)?)
    })
}

/// The game as compact bytes, secrets included. Equal states give equal bytes on every platform.
#[uniffi::export]
fn save_game(state: GameState) -> Result<Vec<u8>> {
    guard(|| Ok(crate::save_game(&state.open()?)))
}

/// Opens a save, checking its checksum and every invariant of the game.
#[uniffi::export]
fn load_game(bytes: Vec<u8>) -> Result<GameState> {
    guard(|| crate::load_game(&bytes).map(GameState::from))
}

/// The state after a replay's first `upTo` actions, or after all of them. An error names the action that failed.
#[uniffi::export(default(up_to = None))]
fn replay_game(replay: Replay, up_to: Option<i32>) -> Result<GameState> {
    guard(|| {
        let up_to = up_to.map(|count| unsigned(count, "upTo")).transpose()?;
        crate::replay_game(&replay, up_to.map(|count| count as usize)).map(GameState::from)
    })
}

/// The number of an action that is legal in this state. It holds for this state only.
#[uniffi::export]
fn encode_action(state: GameState, action: GameAction) -> Result<i32> {
    guard(|| crate::encode_action(&state.open()?, &action).map(u32::cast_signed))
}

/// The action that is legal in this state under that number.
#[uniffi::export]
fn decode_action(state: GameState, number: i32) -> Result<GameAction> {
    guard(|| crate::decode_action(&state.open()?, unsigned(number, "number")?))
}

/// A random state that the seat cannot tell from this one, with a fresh seed of its own.
#[uniffi::export]
fn determinize(state: GameState, seat: i32, seed: Seed) -> Result<GameState> {
    guard(|| crate::determinize(&state.open()?, to_seat(seat)?, &seed).map(GameState::from))
}

/// Plays uniformly random actions, lowest seat first, until the game ends or `maxActions` have been applied.
#[uniffi::export]
fn playout(state: GameState, seed: Seed, max_actions: i32) -> Result<GameState> {
    guard(|| crate::playout(&state.open()?, &seed, unsigned(max_actions, "maxActions")?).map(GameState::from))
}

/// The move that a bot makes for a seat that has a decision, from only what that seat knows. It never concedes.
#[uniffi::export]
fn bot_action(state: GameState, seat: i32, options: BotOptions) -> Result<GameAction> {
    guard(|| crate::bot_action(&state.open()?, to_seat(seat)?, &options))
}

/// Deals the Tarot Duel tutorial. The learner has seat 0, and the Veil seat 1.
#[uniffi::export]
fn new_tutorial_game() -> Result<GameState> {
    guard(|| Ok(crate::new_tutorial_game().into()))
}

/// The config of the tutorial game, for its replay or its card catalog.
#[uniffi::export]
fn tutorial_config() -> Result<GameConfig> {
    guard(|| Ok(crate::tutorial_config()))
}

/// The Veil's move, when seat 1 has a decision.
#[uniffi::export]
fn tutorial_opponent_move(state: GameState) -> Result<GameAction> {
    guard(|| crate::tutorial_opponent_move(&state.open()?))
}

/// What to tell the learner now. Off the script, it suggests what a `normal` bot would do.
#[uniffi::export]
fn tutorial_hint(state: GameState) -> Result<TutorialHint> {
    guard(|| crate::tutorial_hint(&state.open()?))
}
