//! A checked card set, laid out for play.

use std::sync::{Arc, LazyLock};

use super::definition::{CardDefinition, CardSet};
use super::effects::{CardAbility, CardOp, MAX_OPS, Slot, Written};
use super::op::Op;
use super::verb::OpVerb;
use super::vocabulary::{TarotKeyword, TarotSuit, TarotTrigger};
use crate::Result;
use crate::base::error::length_in;
use crate::base::version::Version;
use crate::save::codec::Encodings;

/// The different cards that one game can hold, tokens included.
pub(crate) const MOST_IN_A_GAME: usize = 1 << u8::BITS;
pub(crate) const MOST_TOKENS: usize = 48;
pub(crate) const STANDARD_NAME: &str = "standard-1";

static STANDARD: LazyLock<Cards> = LazyLock::new(|| {
    CardSet::from_json(include_str!("standard-1.json")).and_then(Cards::compile).expect("the built-in set is valid")
});

impl CardSet {
    /// A copy of `standard-1`, as a starting point for a set of your own.
    pub fn standard() -> Self {
        STANDARD.set.clone()
    }

    /// The expansion `reversed-moon`, which the other hosts ship as a file. It is too large to play without decks.
    pub fn reversed_moon() -> Self {
        Self::from_json(include_str!("../../../sets/reversed-moon.json")).expect("the expansion is well formed")
    }
}

/// A copy of `standard-1`, as a starting point for a set of your own.
pub fn standard_card_set() -> CardSet {
    CardSet::standard()
}

/// A card's index among the cards of its game. The tokens come last.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct CardId(pub(crate) u8);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Keywords(pub(crate) u8);

const _: () = assert!(TarotKeyword::ALL.len() <= 8 * size_of::<Keywords>(), "a keyword is one bit");

impl Keywords {
    #[inline]
    pub(crate) fn has(self, keyword: TarotKeyword) -> bool {
        self.0 >> keyword as u8 & 1 == 1
    }

    #[inline]
    pub(crate) fn with(self, keyword: TarotKeyword) -> Self {
        Self(self.0 | 1 << keyword as u8)
    }

    pub(crate) fn iter(self) -> impl Iterator<Item = TarotKeyword> {
        TarotKeyword::ALL.iter().copied().filter(move |&keyword| self.has(keyword))
    }
}

/// The printed numbers that are read on every step.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(8))]
pub(crate) struct Stats {
    pub(crate) suit: TarotSuit,
    /// More than can ever be paid, for a minor.
    pub(crate) cost: u8,
    pub(crate) power: u8,
    pub(crate) keywords: Keywords,
    pub(crate) has_costs: bool,
    pub(crate) has_discount: bool,
    pub(crate) has_aura: bool,
    pub(crate) acts_in_untap: bool,
}

impl Stats {
    fn of(card: &CardDefinition) -> Self {
        let continuous = |verb| card.effects.on_field.iter().flatten().filter(move |op| op.verb == verb);
        Self {
            suit: card.suit,
            cost: card.cost.map_or(u8::MAX, |cost| cost as u8),
            power: card.power.unwrap_or(0) as u8,
            keywords: card.keywords.iter().flatten().copied().fold(Keywords::default(), Keywords::with),
            has_costs: card.effects.on_play.iter().flatten().any(CardOp::is_cost),
            has_discount: continuous(OpVerb::Discount).next().is_some(),
            has_aura: continuous(OpVerb::AuraPower).next().is_some(),
            acts_in_untap: card.effects.on_field.iter().flatten().any(|op| op.verb.acts_in_untap()),
        }
    }

    #[inline]
    pub(crate) fn is_major(self) -> bool {
        self.suit == TarotSuit::Major
    }
}

const _: () = assert!(size_of::<Stats>() == 8);
const _: () = assert!(MOST_IN_A_GAME * Slot::COUNT * MAX_OPS <= u16::MAX as usize, "an op's index is a u16");
const _: () = assert!(TarotTrigger::ALL.len() <= u32::BITS as usize, "a trigger is one bit");

pub(crate) struct Cards {
    /// One entry for every byte, so that reading one needs no bounds check.
    stats: [Stats; MOST_IN_A_GAME],
    /// For each card and slot, the range of its ops.
    abilities: Vec<[(u16, u16); Slot::COUNT]>,
    ops: Vec<Op>,
    weights: [u16; MOST_IN_A_GAME],
    /// A bit for each trigger that some card has, so that a game pays only for those that it uses.
    triggers: u32,
    set: CardSet,
    /// The lowest version of a save that holds the set.
    pub(crate) version: Version,
    /// The set, as saves hold it.
    pub(crate) saved: Encodings,
}

impl Cards {
    pub(crate) fn compile(set: CardSet) -> Result<Self> {
        set.validate()?;
        length_in(set.cards.len(), 1..=MOST_IN_A_GAME - set.tokens().len(), "cards")?;
        let mut stats = [Stats::default(); MOST_IN_A_GAME];
        let mut abilities = vec![[(0, 0); Slot::COUNT]; set.cards.len() + set.tokens().len()];
        let (mut ops, mut weights, mut triggers) = (Vec::new(), [0; MOST_IN_A_GAME], 0);
        for (index, card) in set.cards.iter().chain(set.tokens()).enumerate() {
            stats[index] = Stats::of(card);
            for ability in card.effects.written() {
                let start = ops.len() as u16;
                ops.extend(ability.ops.iter().map(|op| Op::new(op, &set)));
                abilities[index][usize::from(ability.slot.0)] = (start, ops.len() as u16);
                weights[index] += ops[start.into()..].iter().map(Op::weight).sum::<u16>();
                triggers |= 1 << ability.trigger as u8;
            }
        }
        Ok(Self { stats, abilities, ops, weights, triggers, version: set.version()?, saved: Encodings::default(), set })
    }

    #[inline]
    pub(crate) fn or_standard(custom: &Option<Arc<Self>>) -> &Self {
        custom.as_deref().unwrap_or_else(|| &STANDARD)
    }

    pub(crate) fn set(&self) -> &CardSet {
        &self.set
    }

    /// How many there are, without the tokens.
    #[inline]
    pub(crate) fn len(&self) -> usize {
        self.set.cards.len()
    }

    #[inline]
    pub(crate) fn len_with_tokens(&self) -> usize {
        self.abilities.len()
    }

    pub(crate) fn has(&self, card: CardId) -> bool {
        usize::from(card.0) < self.len_with_tokens()
    }

    #[inline]
    pub(crate) fn is_token(&self, card: CardId) -> bool {
        usize::from(card.0) >= self.len()
    }

    #[inline]
    pub(crate) fn has_listed_abilities(&self) -> bool {
        self.triggers >> TarotTrigger::OnTurnStart as u8 != 0
    }

    #[inline]
    pub(crate) fn any_has(&self, trigger: TarotTrigger) -> bool {
        self.triggers >> trigger as u8 & 1 == 1
    }

    #[inline]
    pub(crate) fn stats(&self, card: CardId) -> Stats {
        self.stats[usize::from(card.0)]
    }

    /// Empty if the card has no such ability.
    #[inline]
    pub(crate) fn ops(&self, card: CardId, slot: Slot) -> &[Op] {
        let (start, end) = self.abilities[usize::from(card.0)][usize::from(slot.0)];
        &self.ops[start.into()..end.into()]
    }

    /// The sum of [`Op::weight`] over all of the card's abilities.
    #[inline]
    pub(crate) fn weight(&self, card: CardId) -> u32 {
        self.weights[usize::from(card.0)].into()
    }

    fn definition(&self, card: CardId) -> &CardDefinition {
        let index = usize::from(card.0);
        self.set.cards.get(index).unwrap_or_else(|| &self.set.tokens()[index - self.len()])
    }

    /// The entries of the card's `abilities`, with their indices.
    pub(crate) fn listed(&self, card: CardId) -> impl Iterator<Item = (u8, &CardAbility)> {
        (0..).zip(self.definition(card).effects.listed())
    }

    /// An ability that the card has, as its author wrote it.
    pub(crate) fn written(&self, card: CardId, slot: Slot) -> Written<'_> {
        self.definition(card).effects.get(slot).expect("only an ability that is there is queued or listed")
    }

    pub(crate) fn uid(&self, card: CardId) -> &str {
        &self.definition(card).card_uid
    }
}

impl PartialEq for Cards {
    fn eq(&self, other: &Self) -> bool {
        self.set == other.set
    }
}

impl Eq for Cards {}

impl std::fmt::Debug for Cards {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        formatter.debug_tuple("Cards").field(&self.set.name).finish()
    }
}
