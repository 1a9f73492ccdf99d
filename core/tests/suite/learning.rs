//! The layouts of `docs/learning.md`, at the offsets that it gives.

use dreamduel::GameAction::*;
use dreamduel::*;
use serde_json::json;

use crate::support::{after, arrays, deal};

fn hot(bytes: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&at| bytes[at] != 0).collect()
}

fn sizes(state: &GameState) -> (i32, i32) {
    (learning_layout(state).observation_size, learning_layout(state).mask_size)
}

#[test]
fn dreamcats_has_its_own_seat_first_and_remembers_cards_through_a_swap() {
    let players = json!([
        {"score": 40, "dream": ["1", "2", "3", "4"], "seenBy": [[0], [0], [], []]},
        {"score": 300, "dream": ["9", "8", "7", "6"], "seenBy": [[1], [], [], []]}]);
    let position = json!({"currentSeat": 1, "discardPile": ["5"], "drawPile": ["swap_2", "0"], "players": players});
    let start = deal(json!({"game": "dreamcats", "seed": 1, "targetScore": 500, "position": position}));
    assert_eq!(sizes(&start), (336, 25));
    let holding = after(&start, &[DrawFromDeck]);
    let (own, mask) = arrays(&holding, Seat(1));
    assert_eq!((hot(&own[..10]), hot(&mask)), (vec![2], vec![8, 9, 10, 11, 12, 13]));
    assert_eq!((hot(&own[178..198]), own[193]), (vec![14, 15, 16], 7));
    assert_eq!(hot(&arrays(&holding, Seat(0)).0[178..198]), [16]);
    assert_eq!(own[318..326], [44, 1, 40, 0, 1, 0, 244, 1]);

    let mut swapped = after(&holding, &[UseSpecialAction]);
    // Its own first slot, and its rival's third.
    [17, 17 + 4 + 2].into_iter().for_each(|index| swapped.play_index(Seat(1), index).unwrap());
    let (own, _) = arrays(&swapped, Seat(1));
    let slot = |seat: usize, slot: usize| &own[10 + 84 * seat + 4 + 20 * slot..][..20];
    assert_eq!((hot(slot(0, 0)), hot(slot(1, 0))), (vec![], vec![17]));
    assert_eq!((hot(slot(1, 2)), slot(1, 2)[15]), (vec![9, 15, 16], 9));
    assert_eq!((own[230 + 14], own[261], &own[262..264]), (1, 1, &[15, 6][..]));
}

#[test]
fn tarot_duel_names_cards_and_pays_with_the_weakest_pentacles() {
    let coins = ["ten_of_pentacles", "two_of_pentacles", "six_of_pentacles"].map(|uid| json!({"cardUid": uid}));
    let mine = json!({"life": 7, "hand": ["seven_of_cups", "the_star", "seven_of_cups"], "field": coins,
        "deck": ["death", "the_sun", "justice"]});
    let position = json!({"activeSeat": 1, "players": [{"life": 3, "hand": ["the_moon"]}, mine]});
    let state = deal(json!({"game": "tarot_duel", "seed": 1, "position": position}));
    assert_eq!(sizes(&deal(json!({"game": "tarot_duel", "seed": 1}))), (3108, 285));
    assert_eq!(sizes(&state), (3108, 285 + 104));
    let cards = learning_layout(&state).cards;
    let card = |uid: &str| cards.iter().position(|known| known == uid).unwrap();
    let (seven, star) = (card("seven_of_cups"), card("the_star"));

    let (own, mask) = arrays(&state, Seat(1));
    let (side, secrets) = (344 + 12 * 78, 13 + 2 * (344 + 12 * 78));
    assert_eq!((own[13], own[13 + side], own[13 + side + 4]), (7, 3, 1));
    assert_eq!((hot(&own[secrets..][..78]), own[secrets + seven]), (vec![star, seven], 2));
    assert_eq!(hot(&own[13 + 16 + 4 * 78 + (41 + 78) + 41..][..78]), [card("two_of_pentacles")]);
    assert_eq!(hot(&mask), [0, 1, 129 + star, 129 + seven, 285 + 2]);
    let cast = index_to_action(&state, Seat(1), 129 + star as u32).unwrap();
    assert_eq!(cast, PlayInstant { hand_index: 1, pentacles: vec![2] });

    let scrying = after(&state, &[PlaceCard { hand_index: 0 }]);
    let (own, mask) = arrays(&scrying, Seat(1));
    assert_eq!([own[secrets + 2 * 78 + card("death")], own[secrets + 2 * 78 + card("the_sun")]], [1, 2]);
    assert_eq!(mask[129 + 78 + card("death")], 1);
    assert_eq!(hot(&arrays(&scrying, Seat(0)).0[secrets..][..3 * 78]), [card("the_moon")]);
}

#[test]
fn what_has_no_index_or_does_not_fit_is_refused() {
    let state = deal(json!({"game": "tarot_duel", "seed": 1}));
    let refusal = |error: Error| format!("{} {}", error.reason(), error.field().unwrap_or_default());
    assert_eq!(refusal(action_to_index(&state, Seat(0), &Concede).unwrap_err()), "unknown_action ");
    assert_eq!(refusal(action_to_index(&state, Seat(0), &Decline).unwrap_err()), "no_choice_open ");
    assert_eq!(refusal(index_to_action(&state, Seat(0), 285).unwrap_err()), "out_of_range index");
    assert_eq!(refusal(index_to_action(&state, Seat(0), 2).unwrap_err()), "no_such_option index");
    assert_eq!(refusal(observe(&state, Seat(2), &mut [0; 3108]).unwrap_err()), "no_such_seat seat");
    assert_eq!(refusal(action_mask(&state, Seat(0), &mut [0; 286]).unwrap_err()), "out_of_range out");
}
