//! The players' own deck lists.

use std::sync::Arc;

use super::config::RoomConfig;
use super::state::{Member, Room};
use crate::save::memo::Memo;
use crate::{Error, ErrorReason, Result};

impl Member {
    /// Empty unless a person has set one.
    pub(super) fn deck(&self) -> &[String] {
        self.person().map_or(&[], |person| &person.deck)
    }
}

impl Room {
    pub(super) fn check_deck(&self, cards: &[String]) -> Result<()> {
        let faults = self.config.deck_faults(cards)?;
        if let Some(field) = self.config.stacked_field() {
            return Err(Error::new(ErrorReason::FixedDeal, format!("cannot be given: the room's config has {field}")));
        }
        faults.into_iter().next().filter(|_| !cards.is_empty()).map_or(Ok(()), Err)
    }

    /// Each seat's own list, or nothing if nobody has one.
    pub(super) fn own_decks(&self) -> Vec<Vec<String>> {
        let decks: Vec<_> = self.members.iter().map(|member| member.deck().to_vec()).collect();
        if decks.iter().all(Vec::is_empty) { Vec::new() } else { decks }
    }

    pub(super) fn decks_fit(&self, in_game: bool) -> bool {
        let mut decks = self.members.iter().map(Member::deck).chain(self.dealt_decks.iter().map(Vec::as_slice));
        let dealt_fit =
            in_game && self.dealt_decks.len() == self.members.len() && !self.dealt_decks.iter().all(Vec::is_empty);
        decks.all(|deck| deck.is_empty() || self.is_legal(deck)) && (self.dealt_decks.is_empty() || dealt_fit)
    }

    /// Checking a list takes checking the whole set, which a load should do once and not at every command.
    fn is_legal(&self, deck: &[String]) -> bool {
        static LEGAL: Memo<(RoomConfig, Vec<String>)> = Memo::new();
        if LEGAL.find(|(config, known)| known == deck && *config == self.config).is_some() {
            return true;
        }
        let bytes = self.config.saved_size() + deck.iter().map(String::len).sum::<usize>();
        self.check_deck(deck).map(|()| LEGAL.keep(Arc::new((self.config.clone(), deck.into())), bytes, None)).is_ok()
    }
}
