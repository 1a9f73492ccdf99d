//! Helpers that several test modules use.

use std::path::PathBuf;

use dreamduel::*;
use proptest::strategy::Strategy;
use proptest::test_runner::{Config, RngSeed, TestRunner};
use rand_chacha::ChaCha12Rng;
use rand_core::{Rng, SeedableRng};
use serde::Deserialize;
use serde_json::{Value, json};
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

pub(crate) fn config(json: Value) -> GameConfig {
    GameConfig::from_json(json.to_string()).unwrap()
}

pub(crate) fn deal(json: Value) -> GameState {
    new_game(&config(json)).unwrap()
}

/// The reason and the field with which a config is refused.
pub(crate) fn refusal_of(json: Value) -> String {
    let error =
        GameConfig::from_json(json.to_string()).and_then(|config| resolve_config(&config, [0; 32])).unwrap_err();
    assert_eq!(error.code(), ErrorCode::InvalidInput);
    format!("{} {}", error.reason(), error.field().unwrap_or_default())
}

pub(crate) fn revealed(state: &GameState) -> Value {
    json!(reveal_state(state))
}

/// Plays each action for the lowest seat that has a decision.
pub(crate) fn after(state: &GameState, actions: &[GameAction]) -> GameState {
    let step = |state: GameState, action| apply_action(&state, to_act(&state).first().unwrap(), action).unwrap().state;
    actions.iter().fold(state.clone(), step)
}

/// The seat's observation and mask, written over other bytes.
pub(crate) fn arrays(state: &GameState, seat: Seat) -> (Vec<u8>, Vec<u8>) {
    let layout = learning_layout(state);
    let (mut observation, mut mask) = (vec![7; layout.observation_size as usize], vec![7; layout.mask_size as usize]);
    observe(state, seat, &mut observation).and(action_mask(state, seat, &mut mask)).unwrap();
    (observation, mask)
}

pub(crate) fn viewers(state: &GameState) -> impl Iterator<Item = Option<Seat>> + use<> {
    seats(state).map(Some).chain([None])
}

pub(crate) fn seats(state: &GameState) -> impl Iterator<Item = Seat> + use<> {
    (0..state.seat_count()).map(Seat)
}

/// Checks a property on cases that are the same on every run.
pub(crate) fn for_all<S: Strategy>(cases: u32, strategy: S, property: impl Fn(S::Value)) {
    let config = Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        max_shrink_iters: 64,
        ..Config::default()
    };
    let outcome = TestRunner::new(config).run(&strategy, |value| {
        property(value);
        Ok(())
    });
    outcome.unwrap_or_else(|failure| panic!("{failure}"));
}

/// Seeded choices for a test's players.
pub(crate) struct Chooser(ChaCha12Rng);

impl Chooser {
    pub(crate) fn new(seed: u64) -> Self {
        Self(ChaCha12Rng::seed_from_u64(seed))
    }

    pub(crate) fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    pub(crate) fn pick<T: Clone>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())].clone()
    }

    /// A legal move that seldom ends the round or turn, so that games reach empty piles and full fields.
    pub(crate) fn lively_move(&mut self, state: &GameState) -> Option<(Seat, GameAction)> {
        use GameAction::*;
        let seats: Vec<_> = to_act(state).iter().collect();
        let seat = (!seats.is_empty()).then(|| self.pick(&seats))?;
        let legal = legal_actions(state, seat).unwrap();
        let tries = [(); 4].map(|()| self.pick(&legal));
        let lively =
            tries.iter().find(|action| !matches!(action, CallPobudka | DrawFromDiscard | PassTurn | AdvancePhase));
        Some((seat, lively.unwrap_or(&tries[0]).clone()))
    }
}

/// Each state of a lively game, with the move made in it, up to `most` moves.
pub(crate) fn walk(config: &GameConfig, seed: u64, most: usize) -> Vec<(GameState, Seat, GameAction)> {
    let (mut state, mut chooser) = (new_game(config).unwrap(), Chooser::new(seed));
    let next = || {
        let (seat, action) = chooser.lively_move(&state)?;
        let after = apply_action(&state, seat, &action).unwrap().state;
        Some((std::mem::replace(&mut state, after), seat, action))
    };
    std::iter::from_fn(next).take(most).collect()
}

/// The path at which `actual` departs from `expected`. Objects may have more fields than were recorded.
pub(crate) fn difference(expected: &Value, actual: &Value) -> Option<String> {
    match (expected, actual) {
        (Value::Object(fields), Value::Object(found)) => fields.iter().find_map(|(key, value)| {
            let inner = found.get(key).map_or(Some(" is missing".into()), |found| difference(value, found));
            inner.map(|path| format!(".{key}{path}"))
        }),
        (Value::Array(items), Value::Array(found)) if items.len() == found.len() => {
            (0..items.len()).find_map(|at| difference(&items[at], &found[at]).map(|path| format!("[{at}]{path}")))
        }
        _ => (expected != actual).then(|| format!(": expected {expected}, got {actual}")),
    }
}

pub(crate) fn view_difference(state: &GameState, expected: &Value) -> Option<String> {
    let viewer = Option::<Seat>::deserialize(&expected["viewer"]).unwrap();
    difference(expected, &json!(sanitize(state, viewer).unwrap()))
}
