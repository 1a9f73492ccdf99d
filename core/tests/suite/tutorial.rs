//! The tutorial, on and off its script.

use dreamduel::TutorialStep::*;
use dreamduel::*;
use serde_json::json;

use crate::support::{Chooser, deal, for_all};

/// Plays to the end. `learner` is given each hint that has an action. Returns the steps that were shown.
fn play(mut learner: impl FnMut(&GameState, GameAction) -> GameAction) -> Vec<TutorialStep> {
    let (mut state, mut steps) = (new_tutorial_game(), Vec::new());
    loop {
        let hint = tutorial_hint(&state).unwrap();
        assert!(hint.text.ends_with('.'));
        steps.push(hint.step_id);
        let (seat, action) = match (hint.step_id, hint.action) {
            (Won | Lost, None) => return steps,
            (Wait, None) => (Seat(1), tutorial_opponent_move(&state).unwrap()),
            (_, action) => {
                assert!(legal_actions(&state, Seat(0)).unwrap().contains(action.as_ref().unwrap()));
                (Seat(0), learner(&state, action.unwrap()))
            }
        };
        state = load_game(&save_game(&apply_action(&state, seat, &action).unwrap().state)).unwrap();
    }
}

#[test]
fn following_the_hints_teaches_every_lesson_and_wins() {
    let mut steps = play(|_, suggested| suggested);
    steps.retain(|step| !matches!(step, Wait | Respond));
    #[rustfmt::skip]
    assert_eq!(steps, [
        PlaceCard, SummoningSickness, PlacePentacle, EnterCombat, Attack, ConfirmAttack, Block, ConfirmBlock,
        PlaceMimic, Mimic, PayWithPentacles, Choice, PressTheAttack, Attack, ConfirmAttack, Finish, Won,
    ]);
}

#[test]
fn a_learner_who_strays_can_still_finish() {
    let strayed = std::cell::Cell::new(0);
    for_all(60, (proptest::num::u64::ANY, 1..6usize), |(seed, one_in)| {
        let mut chooser = Chooser::new(seed);
        let steps = play(
            |state, suggested| {
                if chooser.below(one_in) == 0 { chooser.lively_move(state).unwrap().1 } else { suggested }
            },
        );
        strayed.set(strayed.get() + usize::from(steps.contains(&FreePlay)));
    });
    assert!(strayed.get() > 30);
}

#[test]
fn the_tutorial_refuses_another_game_and_a_move_out_of_turn() {
    let dreamcats = deal(json!({"game": "dreamcats", "seed": 1}));
    assert_eq!(tutorial_hint(&dreamcats).unwrap_err().reason(), ErrorReason::WrongGame);
    assert_eq!(tutorial_opponent_move(&new_tutorial_game()).unwrap_err().code(), ErrorCode::NotYourTurn);
    assert_eq!(new_game(&tutorial_config()).unwrap(), new_tutorial_game());
}
