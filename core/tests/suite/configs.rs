//! Random configs of both games, random card sets included.

use dreamduel::GameConfig;
use dreamduel::dreamcats::{DreamcatsConfig, DreamcatsEdition};
use dreamduel::tarot::*;
use proptest::collection::vec;
use proptest::option::weighted;
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

pub(crate) fn dreamcats() -> impl Strategy<Value = GameConfig> {
    (any::<u64>(), select(DreamcatsEdition::ALL), 2..=5i32, 1..=120, 0..=100, any::<bool>()).prop_map(
        |(seed, edition, players, target, penalty, memory_aid)| {
            let players = if edition == DreamcatsEdition::Hourglass { players.min(4) } else { players };
            let config = DreamcatsConfig::default().with_seed(seed).with_edition(edition).with_players(players);
            config.with_target_score(target).with_wake_penalty(penalty).with_memory_aid(memory_aid).into()
        },
    )
}

pub(crate) fn tarot() -> impl Strategy<Value = GameConfig> {
    (any::<u64>(), prop_oneof![1..=40, Just(999)], weighted(0.6, card_set())).prop_map(|(seed, life, set)| {
        let config = TarotConfig::default().with_seed(seed).with_starting_life(life);
        set.into_iter().fold(config, TarotConfig::with_card_set).into()
    })
}

pub(crate) fn either() -> impl Strategy<Value = GameConfig> {
    prop_oneof![dreamcats(), tarot()]
}

fn minor_suit() -> impl Strategy<Value = TarotSuit> {
    select(&TarotSuit::ALL[1..])
}

/// An op with the fields of its verb, which may still be out of place in an ability.
fn op() -> impl Strategy<Value = CardOp> {
    use OpVerb::*;
    let words = (select(OpWho::ALL), select(OpTarget::ALL), select(TarotKeyword::ALL), select(OpDuration::ALL));
    let filters = (weighted(0.2, minor_suit()), weighted(0.1, 0..6), weighted(0.1, 0..6));
    let size = prop_oneof![9 => 1..=3, 1 => Just(99)];
    (select(OpVerb::ALL), words, filters, size, any::<bool>(), select(TarotSuit::ALL)).prop_map(
        |(verb, (who, target, keyword, duration), (suit, min_power, max_power), size, coin, any_suit)| {
            let mut op = CardOp::new(verb);
            let is = |verbs: &[OpVerb]| verbs.contains(&verb);
            let seated = is(&[HandRefresh, RevealHand, ShuffleDeck, ExileGraveyard, Sacrifice, SkipPhase]);
            op.who = (seated || is(&[Damage, Heal, Draw, Discard, DiscardRandom, Mill])).then_some(who);
            op.amount = match verb {
                Damage | Heal | Shield | HealPerTurn | DamagePerTurn => Some(size),
                AddPower | AuraPower => Some(if coin { size } else { -size }),
                Draw | Discard | DiscardRandom | Mill | DelayedDraw | DiscardAndRedraw => Some(size.min(9)),
                Scry | Dig | ExtraPlay | Discount => Some(size.min(9)),
                _ => None,
            };
            if is(&[Destroy, Exile, ReturnToHand, StealControl, Tap, Untap, Freeze, AddPower, Grant]) {
                op.target = Some(if verb == StealControl { OpTarget::Enemy } else { target });
                (op.suit, op.min_power, op.max_power) = (suit, min_power, max_power);
            }
            match verb {
                Damage | Heal => op.per = suit,
                AuraPower => {
                    (op.target, op.suit) =
                        (Some(if who == OpWho::You { OpTarget::AllOwn } else { OpTarget::AllEnemy }), suit)
                }
                Search => op.suit = Some(any_suit),
                AddPower => op.duration = Some(duration),
                Grant => (op.keyword, op.duration) = (Some(keyword), Some(duration)),
                SkipPhase => op.phase = Some(if coin { OpPhase::Draw } else { OpPhase::Combat }),
                _ => {}
            }
            op
        },
    )
}

fn ability(effects: &mut CardEffects, trigger: TarotTrigger) -> &mut Option<Vec<CardOp>> {
    match trigger {
        TarotTrigger::OnPlay => &mut effects.on_play,
        TarotTrigger::OnAttack => &mut effects.on_attack,
        TarotTrigger::OnBlock => &mut effects.on_block,
        TarotTrigger::OnDeath => &mut effects.on_death,
        _ => &mut effects.on_field,
    }
}

/// Each op goes to the first ability, from a random one on, in which it is valid.
fn card() -> impl Strategy<Value = CardDefinition> {
    let keywords = subsequence(TarotKeyword::ALL, 0..=2);
    (weighted(0.75, minor_suit()), 0..=6, 0..=2, keywords, vec((op(), 0..4usize), 0..6)).prop_map(
        |(suit, power, cost, keywords, ops)| {
            let mut card =
                suit.map_or(CardDefinition::major("a", "A", cost), |suit| CardDefinition::minor("a", "A", suit, power));
            card.keywords = card.keywords.map(|_| keywords);
            for (op, first) in ops {
                let mut tries = TarotTrigger::ALL.iter().cycle().skip(first).take(5).map(|&trigger| {
                    let mut longer = card.clone();
                    ability(&mut longer.effects, trigger).get_or_insert_default().push(op);
                    CardSet::new("one", vec![longer])
                });
                if let Some(mut set) = tries.find(|set| set.validate().is_ok()) {
                    card = set.cards.remove(0);
                }
            }
            card
        },
    )
}

pub(crate) fn card_set() -> impl Strategy<Value = CardSet> {
    vec(card(), 8..=78).prop_map(|mut cards| {
        cards.iter_mut().enumerate().for_each(|(index, card)| card.card_uid = format!("card_{index}"));
        CardSet::new("random", cards)
    })
}

#[test]
fn random_card_sets_use_every_verb_and_target() {
    let seen = std::cell::RefCell::new(Vec::new());
    crate::support::for_all(10, card_set(), |set| {
        seen.borrow_mut()
            .extend(set.cards.iter().flat_map(|card| card.effects.iter()).flat_map(|(_, ops)| ops.to_vec()));
    });
    let seen = seen.into_inner();
    assert!(OpVerb::ALL.iter().all(|&verb| seen.iter().any(|op| op.verb == verb)));
    assert!(OpTarget::ALL.iter().all(|&target| seen.iter().any(|op| op.target == Some(target))));
}
