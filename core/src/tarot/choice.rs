//! The options of the open choice, which follow from the table and the op that is resolving.

use serde::{Deserialize, Serialize};

use super::board::{Board, Running};
use super::cards::{CardId, CardOp, OpVerb as Verb};
use super::event::TarotZone;
use super::field::{FIELD_SIZE, Spot};
use super::table::{HAND_LIMIT, OpenChoice, Stage, opponent};
use super::zones::Zone;
use crate::Seat;

/// A decision that an op, or the hand limit, is waiting for.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TarotChoice {
    /// Who chooses.
    pub seat: Seat,
    /// What the chosen card is for. The hand limit is `discard`.
    pub verb: Verb,
    /// The `cardUid` on which the ability is printed; null for the hand limit.
    pub source: Option<String>,
    /// The field card that had the ability; null for an instant and for the hand limit.
    pub source_field_id: Option<i32>,
    /// Whether `decline` is legal.
    pub optional: bool,
    /// The cards to choose from; null for everyone but the chooser.
    pub options: Option<Vec<TarotOption>>,
    /// The whole op; null for the hand limit.
    pub op: Option<CardOp>,
    /// The most cards that are still to be chosen for this op, this one included.
    pub remaining: i32,
}

/// A card that can be chosen.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct TarotOption {
    /// Where the card is.
    pub zone: TarotZone,
    /// Whose zone that is.
    pub seat: Seat,
    /// The card's index in that zone; in a deck, from the top.
    pub index: i32,
    /// The card itself, even if it is a mimic.
    pub card_uid: String,
    /// Its `fieldId`, if it is on a field.
    pub field_id: Option<i32>,
}

/// One option.
#[derive(Clone, Copy)]
pub(super) enum Pick {
    Field(Spot),
    Zoned { seat: Seat, zone: Zone, index: usize },
}

/// All the options of a choice. There may be none, and then no choice opens.
#[derive(Clone, Copy)]
pub(super) struct Options {
    pub(super) chooser: Seat,
    /// `None` for the fields.
    zone: Option<(Seat, Zone)>,
    /// One bit for each index of the zone; for the fields, the chooser's eight and then the opponent's.
    mask: u128,
    remaining: usize,
}

impl Options {
    #[inline]
    fn first(chooser: Seat, zone: Option<(Seat, Zone)>, count: usize, remaining: usize) -> Self {
        Self { chooser, zone, mask: if remaining > 0 { (1 << count) - 1 } else { 0 }, remaining: remaining.min(count) }
    }

    pub(super) fn iter(self) -> impl Iterator<Item = Pick> {
        let mut left = self.mask;
        std::iter::from_fn(move || {
            let index = (left != 0).then_some(left.trailing_zeros() as usize)?;
            left &= left - 1;
            Some(match self.zone {
                Some((seat, zone)) => Pick::Zoned { seat, zone, index },
                None => {
                    let seat = if index < FIELD_SIZE { self.chooser } else { opponent(self.chooser) };
                    Pick::Field(Spot { seat, position: (index % FIELD_SIZE) as u8 })
                }
            })
        })
    }
}

impl Board<'_> {
    /// The options of the running op, or of the hand limit when no op runs.
    pub(super) fn options(self, running: Option<Running>) -> Options {
        let table = self.table;
        let Some(running @ Running { ability, op, subject }) = running else {
            let held = table[table.active].zones.count(Zone::Hand);
            let excess = if table.stage == Stage::End { held.saturating_sub(HAND_LIMIT) } else { 0 };
            return Options::first(table.active, Some((table.active, Zone::Hand)), held, excess);
        };
        let (taken, amount) = (usize::from(table.progress.taken), op.amount as usize);
        let once = usize::from(taken == 0);
        let size = |seat: Seat, zone| table[seat].zones.count(zone);
        let from = |seat, zone, count, remaining| Options::first(subject, Some((seat, zone)), count, remaining);
        let nothing = Options::first(subject, None, 0, 0);
        match op.verb {
            Verb::Discard | Verb::DiscardAndRedraw => {
                from(subject, Zone::Hand, size(subject, Zone::Hand), amount.saturating_sub(taken))
            }
            Verb::Scry => {
                let unmoved = amount.min(size(subject, Zone::Deck)).saturating_sub(taken);
                from(subject, Zone::Deck, unmoved, unmoved)
            }
            _ if once == 0 => nothing,
            Verb::Seize => from(opponent(subject), Zone::Hand, size(opponent(subject), Zone::Hand), once),
            Verb::Dig => from(subject, Zone::Deck, amount.min(size(subject, Zone::Deck)), once),
            Verb::Sacrifice => Options::first(subject, None, table[subject].field.len(), once),
            Verb::Revive | Verb::StealControl if !table.has_room(subject) => nothing,
            Verb::Recover | Verb::Revive => {
                let graveyard = table[subject].zones.get(Zone::Graveyard).iter().enumerate();
                let minors = graveyard.filter(|(_, dead)| !self.cards.stats(dead.card()).is_major());
                let mask = minors.fold(0, |mask, (index, _)| mask | 1 << index);
                Options { chooser: subject, zone: Some((subject, Zone::Graveyard)), mask, remaining: once }
            }
            verb if verb.is_mimic() && ability.source_card.and_then(|id| table.find(id)).is_none() => nothing,
            _ if op.target.is_some_and(|target| target.is_chosen()) => {
                let bit = |spot: &Spot| usize::from(spot.position) + if spot.seat == subject { 0 } else { FIELD_SIZE };
                let mask = self.targets(running).iter().fold(0, |mask, spot| mask | 1 << bit(spot));
                Options { chooser: subject, zone: None, mask, remaining: once }
            }
            _ => nothing,
        }
    }

    /// The choice that the table calls for, if it has an option.
    #[inline]
    pub(super) fn open_choice(self, running: Option<Running>) -> Option<OpenChoice> {
        let options = self.options(running);
        (options.mask != 0).then(|| OpenChoice {
            seat: options.chooser,
            option_count: options.mask.count_ones() as u8,
            optional: running.is_some_and(|running| running.op.verb.is_optional()),
        })
    }

    pub(super) fn picked_card(self, pick: Pick) -> CardId {
        match pick {
            Pick::Field(spot) => self.table[spot].card,
            Pick::Zoned { seat, zone, index } => self.table[seat].zones.get(zone)[index].card(),
        }
    }

    pub(super) fn choice_view(self, viewer: Option<Seat>) -> Option<TarotChoice> {
        let choice = self.table.choice?;
        let running = self.running();
        let (options, ability) = (self.options(running), running.map(|running| running.ability));
        Some(TarotChoice {
            seat: choice.seat,
            verb: running.map_or(Verb::Discard, |running| running.op.verb),
            source: ability.map(|ability| self.cards.uid(ability.source).into()),
            source_field_id: ability.and_then(|ability| ability.source_card).map(i32::from),
            optional: choice.optional,
            options: (viewer == Some(choice.seat)).then(|| options.iter().map(|pick| self.option_view(pick)).collect()),
            op: ability
                .and_then(|ability| self.cards.written_op(ability.source, ability.trigger(), self.table.progress.op)),
            remaining: options.remaining as i32,
        })
    }

    pub(super) fn option_view(self, pick: Pick) -> TarotOption {
        let card_uid = self.cards.uid(self.picked_card(pick)).into();
        match pick {
            Pick::Field(spot) => {
                let field_id = Some(self.table[spot].id.into());
                TarotOption { zone: TarotZone::Field, seat: spot.seat, index: spot.position.into(), card_uid, field_id }
            }
            Pick::Zoned { seat, zone, index } => {
                TarotOption { zone: zone.into(), seat, index: index as i32, card_uid, field_id: None }
            }
        }
    }
}
