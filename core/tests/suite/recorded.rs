//! Whole games that other implementations played, with the expected result of every step.

use std::fs::File;
use std::io::{BufRead, BufReader};

use dreamduel::*;
use flate2::read::GzDecoder;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Deserialize)]
struct Game {
    name: String,
    config: GameConfig,
    view: Value,
    steps: Vec<RecordedStep>,
}

#[derive(Deserialize)]
struct RecordedStep {
    seat: Seat,
    legal: Vec<GameAction>,
    #[serde(default)]
    refused: Vec<Attempt>,
    action: GameAction,
    view: Value,
}

#[derive(Deserialize)]
struct Attempt {
    seat: Seat,
    action: GameAction,
}

/// The path at which `actual` departs from `expected`. Our views have more fields than the recorded ones.
fn difference(expected: &Value, actual: &Value) -> Option<String> {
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

fn view_difference(state: &GameState, expected: &Value) -> Option<String> {
    let viewer = Option::<Seat>::deserialize(&expected["viewer"]).unwrap();
    difference(expected, &json!(sanitize(state, viewer).unwrap()))
}

fn play(game: &Game) {
    let mut state = new_game(&game.config).unwrap();
    assert_eq!(view_difference(&state, &game.view), None, "{}", game.name);
    for (index, step) in game.steps.iter().enumerate() {
        let at = format!("{}, step {index}: {:?}", game.name, step.action);
        let mut legal = legal_actions(&state, step.seat).unwrap();
        let mut expected = step.legal.clone();
        // Tarot Duel's rules fix the order; the Dreamcats recordings hold a set.
        if state.kind() == GameKind::Dreamcats {
            [&mut legal, &mut expected].into_iter().for_each(|actions| actions.sort_by_key(to_json));
        }
        assert_eq!(legal, expected, "{at}");
        for Attempt { seat, action } in &step.refused {
            assert!(apply_action(&state, *seat, action).is_err(), "{at}: {action:?} was accepted");
        }
        state = apply_action(&state, step.seat, &step.action).expect(&at).state;
        assert_eq!(load_game(&save_game(&state)).expect(&at), state, "{at}");
        assert_eq!(view_difference(&state, &step.view), None, "{at}");
    }
}

fn play_file(name: &str, game_count: usize) {
    let file = File::open(format!("{}/../fixtures/recorded/{name}.jsonl.gz", env!("CARGO_MANIFEST_DIR"))).unwrap();
    let games = BufReader::new(GzDecoder::new(file)).lines().map(|line| serde_json::from_str(&line.unwrap()).unwrap());
    assert_eq!(games.inspect(play).count(), game_count);
}

#[test]
fn dreamcats_classic() {
    play_file("dreamcats-classic", 40);
}

#[test]
fn dreamcats_hourglass() {
    play_file("dreamcats-hourglass", 40);
}

#[test]
fn tarot_standard() {
    play_file("tarot-standard", 80);
}

#[test]
fn tarot_custom() {
    play_file("tarot-custom", 20);
}
