//! Any valid card set, played to the end.
#![no_main]

use dreamduel::tarot::*;
use dreamduel::*;
use dreamduel_fuzz::{Bytes, checked_step, play_on};

fn op(bytes: &mut Bytes<'_>) -> CardOp {
    let mut op = CardOp::new(bytes.pick(OpVerb::ALL));
    op.who = Some(bytes.pick(OpWho::ALL));
    op.target = Some(bytes.pick(OpTarget::ALL));
    op.amount = Some(bytes.pick(&[1, 2, 9, 99, -1, -99]));
    op.suit = bytes.maybe(|bytes| bytes.pick(TarotSuit::ALL));
    op.per = op.suit;
    (op.min_power, op.max_power) = bytes.pick(&[(None, None), (None, None), (Some(2), None), (Some(0), Some(3))]);
    op.keyword = Some(bytes.pick(TarotKeyword::ALL));
    (op.duration, op.phase) = bytes.pick(
        &[(OpDuration::Turn, OpPhase::Draw), (OpDuration::Permanent, OpPhase::Combat)].map(|(a, b)| (Some(a), Some(b))),
    );
    op
}

/// The card with one more op, less the fields that the validator says its verb does not take.
fn with_op(card: &CardDefinition, trigger: usize, mut op: CardOp) -> Option<CardDefinition> {
    loop {
        let mut set = CardSet::new("one", vec![card.clone()]);
        let CardEffects { on_play, on_attack, on_block, on_death, on_field, .. } = &mut set.cards[0].effects;
        [on_play, on_attack, on_block, on_death, on_field][trigger].get_or_insert_default().push(op);
        let Err(error) = set.validate() else { return set.cards.pop() };
        match error.field().filter(|_| error.reason() == ErrorReason::UnknownField)?.rsplit('.').next()? {
            "who" => op.who = None,
            "target" => op.target = None,
            "amount" => op.amount = None,
            "per" => op.per = None,
            "suit" => op.suit = None,
            "minPower" | "maxPower" => (op.min_power, op.max_power) = (None, None),
            "keyword" => op.keyword = None,
            "duration" => op.duration = None,
            _ => op.phase = None,
        }
    }
}

fn card(bytes: &mut Bytes<'_>) -> CardDefinition {
    let mut card = match bytes.pick(TarotSuit::ALL) {
        TarotSuit::Major => CardDefinition::major("a", "A", bytes.pick(&[0, 1, 4, 8])),
        suit => CardDefinition::minor("a", "A", suit, bytes.pick(&[0, 1, 3, 99])),
    };
    let keywords = bytes.byte();
    let has = |keyword: &TarotKeyword| keywords >> *keyword as u8 & 1 == 1;
    card.keywords = card.keywords.map(|_| TarotKeyword::ALL.iter().copied().filter(has).collect());
    (0..bytes.below(12)).fold(card, |card, _| with_op(&card, bytes.below(5), op(bytes)).unwrap_or(card))
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut bytes = Bytes(data);
    let (size, life, seed) = (bytes.pick(&[8, 12, 24, 78]), bytes.pick(&[1, 30, 999]), u64::from(bytes.byte()));
    // Copies of a few designs reach the extremes sooner than many different cards would.
    let designs: Vec<_> = (0..=bytes.below(6)).map(|_| card(&mut bytes)).collect();
    let mut cards: Vec<_> = designs.into_iter().cycle().take(size).collect();
    cards.iter_mut().enumerate().for_each(|(index, card)| card.card_uid = index.to_string());
    let config =
        TarotConfig::default().with_seed(seed).with_starting_life(life).with_card_set(CardSet::new("fuzz", cards));
    let config = config.into();
    assert_eq!(card_catalog(&config).unwrap().len(), size);

    let mut state = new_game(&config).unwrap();
    while !bytes.0.is_empty() && !to_act(&state).is_empty() {
        state = play_on(playout(&state, &seed.into(), bytes.below(32) as u32).unwrap(), &mut bytes, 1);
    }
    // Then the first legal action each time, which places, attacks and blocks all it can.
    while let Some(seat) = to_act(&state).first() {
        let mut first = None;
        state.each_legal_number(seat, |number| first = first.or(Some(number))).unwrap();
        state.play_number(seat, first.unwrap()).unwrap();
        assert!(state.action_count() < 500_000, "the game does not end");
    }
    assert!(checked_step(&load_game(&save_game(&state)).unwrap(), &mut bytes).is_none());
});
