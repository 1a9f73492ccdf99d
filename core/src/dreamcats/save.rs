//! The bytes of a saved Dreamcats game, and the invariants that a loaded one must keep.

use super::card::{Card, Edition, MAX_DECK, census};
use super::config::{DreamcatsConfig, Settings};
use super::piles::Piles;
use super::state::State;
use super::table::{Dream, PEEKS, Position, SLOTS, Stage, Table, Witnesses};
use super::view::{DreamcatsPhase as Phase, DreamcatsSource as Source};
use crate::codec::{Codec, Decoded, Flaw, decode, ensure, struct_codec};
use crate::pile::Pile;
use crate::{Seat, SeatSet};

/// Four nines and the largest penalty.
const MOST_IN_A_ROUND: u16 = 36 + 100;

struct_codec!(Position { seat, slot });
struct_codec!(Witnesses { 0 });

impl Codec for Stage {
    fn encode(&self, out: &mut Vec<u8>) {
        self.phase().encode(out);
        match self {
            Self::Peeking { waiting } => waiting.encode(out),
            Self::Holding { card, source } => {
                card.encode(out);
                source.encode(out);
            }
            Self::Take2 { first, second } => {
                first.encode(out);
                second.encode(out);
            }
            Self::Swap2Second { first } => first.encode(out),
            Self::RoundEnd { caller } | Self::GameOver { caller } => caller.encode(out),
            Self::Playing | Self::Peek1 | Self::Swap2First | Self::Choose1 => {}
        }
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        Ok(match decode(input)? {
            Phase::Peeking => Self::Peeking { waiting: decode(input)? },
            Phase::Playing => Self::Playing,
            Phase::HoldingCard => Self::Holding { card: decode(input)?, source: decode(input)? },
            Phase::ActionTake2 => Self::Take2 { first: decode(input)?, second: decode(input)? },
            Phase::ActionPeek1 => Self::Peek1,
            Phase::ActionSwap2Select1 => Self::Swap2First,
            Phase::ActionSwap2Select2 => Self::Swap2Second { first: decode(input)? },
            Phase::ActionChoose1 => Self::Choose1,
            Phase::RoundEnd => Self::RoundEnd { caller: decode(input)? },
            Phase::GameOver => Self::GameOver { caller: decode(input)? },
        })
    }
}

impl Codec for Piles {
    fn encode(&self, out: &mut Vec<u8>) {
        for pile in [self.draw_pile(), self.discards()] {
            out.push(pile.len() as u8);
            out.extend(pile.iter().map(|&card| card as u8));
        }
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        let [draw_pile, discards]: [Pile<Card, MAX_DECK>; 2] = decode(input)?;
        Self::from_parts(&draw_pile, &discards).ok_or(Flaw("the piles hold more cards than the deck"))
    }
}

struct_codec!(Dream { cards, seen_by });

impl Codec for State {
    fn encode(&self, out: &mut Vec<u8>) {
        let Table {
            key,
            rounds_played,
            action_count,
            settings,
            starter,
            current,
            stage,
            glimpse,
            piles,
            dreams,
            scores,
        } = &self.table;
        settings.encode(out);
        key.encode(out);
        [*rounds_played, *action_count].encode(out);
        [*starter, *current].encode(out);
        stage.encode(out);
        glimpse.encode(out);
        piles.encode(out);
        for seat in self.table.seats() {
            dreams[seat.index()].encode(out);
            scores[seat.index()].encode(out);
        }
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        let settings: Settings = decode(input)?;
        ensure(DreamcatsConfig::from(settings).settings().is_ok(), "the config is out of range")?;
        let mut table = Table {
            settings,
            key: decode(input)?,
            rounds_played: decode(input)?,
            action_count: decode(input)?,
            starter: decode(input)?,
            current: decode(input)?,
            stage: decode(input)?,
            glimpse: decode(input)?,
            piles: decode(input)?,
            dreams: Default::default(),
            scores: Default::default(),
        };
        for seat in table.seats() {
            table.dreams[seat.index()] = decode(input)?;
            table.scores[seat.index()] = decode(input)?;
        }
        table.check_invariants()?;
        Ok(Self { table })
    }
}

impl Table {
    fn check_invariants(&self) -> Decoded<()> {
        ensure(self.has_seat(self.starter) && self.has_seat(self.current), "a seat is not in the game")?;

        let piles = self.piles.draw_pile().iter().chain(self.piles.discards()).copied();
        let cards = piles.chain(self.positions().map(|at| self.card_at(at))).chain(self.cards_in_hand());
        ensure(census(cards) == self.edition().contents().copies, "the cards are not the edition's deck")?;

        let seats = SeatSet::all(self.settings.players).bits();
        let witnesses_seated = |seen: Witnesses| seen == Witnesses::EVERYONE || seen.0 & !seats == 0;
        ensure(self.positions().all(|at| witnesses_seated(self.witnesses_at(at))), "an absent seat has seen a card")?;

        let over = matches!(self.stage, Stage::GameOver { .. });
        let ceiling = self.settings.target_score + MOST_IN_A_ROUND;
        ensure(self.target_reached() == over && self.scores.iter().all(|&score| score < ceiling), "a score is wrong")?;

        let glimpse_fits = |at| {
            let user = Some(self.seat_before(self.current));
            self.stage == Stage::Playing && self.has_position(at) && self.witnesses_at(at).include(user)
        };
        ensure(self.glimpse.is_none_or(glimpse_fits), "a Peek 1 is out of place")?;
        ensure(self.stage_fits(), "the phase does not fit the table")
    }

    fn has_seat(&self, seat: Seat) -> bool {
        seat.0 < self.settings.players
    }

    fn has_position(&self, at: Position) -> bool {
        self.has_seat(at.seat) && at.slot < SLOTS
    }

    fn stage_fits(&self) -> bool {
        let top_discard = self.piles.discards().last().copied();
        let can_draw = self.piles.draw_count() > 0;
        match self.stage {
            Stage::Peeking { waiting } => self.peeking_fits(waiting) && top_discard.is_some() && can_draw,
            Stage::Playing => top_discard.is_some() && (can_draw || self.edition() == Edition::Classic),
            Stage::Holding { source, .. } => source != Source::Choose1 || self.edition() == Edition::Hourglass,
            Stage::Take2 { second, .. } => top_discard == Some(Card::Take2) && (second.is_some() || !can_draw),
            Stage::Peek1 => top_discard == Some(Card::Peek1),
            Stage::Swap2First => top_discard == Some(Card::Swap2),
            Stage::Swap2Second { first } => top_discard == Some(Card::Swap2) && self.has_position(first),
            Stage::Choose1 => top_discard == Some(Card::Choose1),
            Stage::RoundEnd { caller } | Stage::GameOver { caller } => {
                let all_shown = self.positions().all(|at| self.witnesses_at(at) == Witnesses::EVERYONE);
                all_shown && caller.is_none_or(|caller| caller == self.current)
            }
        }
    }

    fn peeking_fits(&self, waiting: SeatSet) -> bool {
        let seen_by_owner_only = |at: Position| self.witnesses_at(at).0 & !SeatSet::only(at.seat).bits() == 0;
        let peeks_fit = |seat| {
            let peeks = self.peeked_slots(seat).count_ones();
            peeks == PEEKS || peeks < PEEKS && waiting.contains(seat)
        };
        !waiting.is_empty()
            && waiting.iter().all(|seat| self.has_seat(seat))
            && self.current == self.starter
            && self.positions().all(seen_by_owner_only)
            && self.seats().all(peeks_fit)
    }
}
