//! All the cards that a config offers, of which a game takes only those that it can meet.

use super::compiled::{Cards, STANDARD_NAME};
use super::definition::{CardDefinition, CardSet, CardSetSource};
use crate::json::unknown_name;
use crate::{ErrorReason, Result};

/// A checked set, with the cards that it extends, in the order from which decks are shuffled.
pub(crate) struct Pool<'a> {
    /// `None` for the built-in set.
    pub(crate) custom: Option<&'a CardSet>,
    pub(crate) cards: Vec<&'a CardDefinition>,
}

impl<'a> Pool<'a> {
    pub(crate) fn of(source: Option<&'a CardSetSource>) -> Result<Self> {
        match source {
            Some(CardSetSource::Custom(set)) => Self::of_set(set),
            Some(CardSetSource::Named(name)) if name != STANDARD_NAME => {
                Err(unknown_name(ErrorReason::UnknownName, name, &[STANDARD_NAME]))
            }
            Some(CardSetSource::Named(_)) | None => Ok(Self { custom: None, cards: standard_cards().iter().collect() }),
        }
    }

    pub(super) fn of_set(set: &'a CardSet) -> Result<Self> {
        set.validate()?;
        let base = if set.extends.is_some() { standard_cards() } else { &[] };
        let mut cards: Vec<_> = base.iter().collect();
        for card in &set.cards {
            match base.iter().position(|old| old.card_uid == card.card_uid) {
                Some(index) => cards[index] = card,
                None => cards.push(card),
            }
        }
        Ok(Self { custom: Some(set), cards })
    }

    pub(crate) fn tokens(&self) -> &'a [CardDefinition] {
        self.custom.map_or(&[], CardSet::tokens)
    }

    /// A token's index in the pool follows those of the cards.
    pub(crate) fn with_tokens(&self) -> impl Iterator<Item = &'a CardDefinition> {
        self.cards.iter().copied().chain(self.tokens())
    }

    pub(crate) fn get(&self, index: usize) -> &'a CardDefinition {
        self.cards.get(index).copied().unwrap_or_else(|| &self.tokens()[index - self.cards.len()])
    }

    /// Adds the tokens that these can make, and those that the tokens can.
    pub(crate) fn add_tokens_made(&self, met: &mut Vec<usize>) {
        if self.tokens().is_empty() {
            return;
        }
        let mut next = 0;
        while let Some(&maker) = met.get(next) {
            let ops = self.get(maker).effects.iter().flat_map(|(_, ops)| ops);
            for token in ops.filter_map(|op| Some(self.cards.len() + op.token_in(self.tokens())?)) {
                if !met.contains(&token) {
                    met.push(token);
                }
            }
            next += 1;
        }
    }

    /// The index of a card or a token.
    pub(crate) fn find_with_tokens(&self, uid: &str) -> Result<usize> {
        self.with_tokens().position(|card| card.card_uid == uid).map_or_else(|| self.find(uid), Ok)
    }

    /// A card's index in the pool.
    pub(crate) fn find(&self, uid: &str) -> Result<usize> {
        let uids = || self.cards.iter().map(|card| card.card_uid.as_str());
        let unknown = || unknown_name(ErrorReason::UnknownCard, uid, &uids().collect::<Vec<_>>());
        uids().position(|known| known == uid).ok_or_else(unknown)
    }
}

pub(super) fn standard_cards() -> &'static [CardDefinition] {
    &Cards::or_standard(&None).set().cards
}
