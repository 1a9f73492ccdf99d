//! Everything on a Tarot Duel table.

use std::ops::{Index, IndexMut};

use super::cards::{CardId, TarotTrigger as Trigger};
use super::field::{FIELD_SIZE, FieldCard, FieldId, Spot};
use super::view::TarotEndReason;
use super::zones::Zones;
use crate::pile::Pile;
use crate::random::Key;
use crate::{Seat, SeatSet};

pub(super) const SEATS: [Seat; 2] = [Seat(0), Seat(1)];
pub(super) const HAND_LIMIT: usize = 7;
pub(super) const MAX_LIFE: i16 = 9999;
/// The most `plays`, and the most delayed draws.
pub(super) const MAX_COUNT: u8 = 99;
pub(super) const MAX_PLACEMENTS: u8 = 8;
/// Eight attackers' abilities, the death of a card revived by each of their ops, and the death of two full fields.
pub(super) const QUEUE_SIZE: usize = FIELD_SIZE + FIELD_SIZE * 4 + 2 * FIELD_SIZE;

#[inline]
pub(super) fn opponent(seat: Seat) -> Seat {
    Seat(seat.0 ^ 1)
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Table {
    pub(super) key: Key,
    pub(super) rng_step: u32,
    pub(super) action_count: u32,
    pub(super) starting_life: i16,
    pub(super) turn: u16,
    pub(super) next_field_id: FieldId,
    pub(super) active: Seat,
    pub(super) stage: Stage,
    pub(super) prevent_combat: bool,
    /// Follows from the rest, and is kept so that a step need not work it out again.
    pub(super) choice: Option<OpenChoice>,
    /// How far the first ability of the queue has got.
    pub(super) progress: Progress,
    pub(super) players: [Player; 2],
    pub(super) attacks: Pile<Attack, FIELD_SIZE>,
    pub(super) queue: Pile<Ability, QUEUE_SIZE>,
}

const _: () = assert!(size_of::<Table>() <= 768);

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(u8)]
pub(super) enum Stage {
    #[default]
    Main,
    Attackers,
    Blockers,
    Response {
        priority: Seat,
        other_passed: bool,
    },
    End,
    Over {
        winner: Option<Seat>,
        reason: TarotEndReason,
    },
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Player {
    pub(super) life: i16,
    pub(super) shield: i16,
    pub(super) plays: u8,
    pub(super) placed_this_turn: u8,
    pub(super) delayed_draws: u8,
    pub(super) combat_placement: bool,
    pub(super) skip_draw: bool,
    pub(super) skip_combat: bool,
    pub(super) extra_turn: bool,
    pub(super) zones: Zones,
    pub(super) field: Pile<FieldCard, FIELD_SIZE>,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Attack {
    pub(super) attacker: FieldId,
    pub(super) blocker: Option<FieldId>,
    /// Stays true if the blocker leaves.
    pub(super) blocked: bool,
}

/// A triggered ability that waits in the queue, in four bytes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Ability {
    /// The card on which it is printed.
    pub(super) source: CardId,
    trigger_and_controller: u8,
    pub(super) source_card: Option<FieldId>,
}

crate::codec::struct_codec!(Ability { source, trigger_and_controller, source_card });

impl Ability {
    #[inline]
    pub(super) fn new(source: CardId, trigger: Trigger, controller: Seat, source_card: Option<FieldId>) -> Self {
        Self { source, trigger_and_controller: (trigger as u8) << 1 | controller.0, source_card }
    }

    #[inline]
    pub(super) fn trigger(self) -> Trigger {
        Trigger::ALL[usize::from(self.trigger_and_controller >> 1 & 3)]
    }

    #[inline]
    pub(super) fn controller(self) -> Seat {
        Seat(self.trigger_and_controller & 1)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Progress {
    pub(super) op: u8,
    /// An op for `both` has finished with its controller.
    pub(super) second_seat: bool,
    /// How many cards have been chosen for this op and seat.
    pub(super) taken: u8,
    pub(super) same: Option<FieldId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct OpenChoice {
    pub(super) seat: Seat,
    pub(super) option_count: u8,
    pub(super) optional: bool,
}

impl Table {
    /// The one seat that must decide, unless the game is over.
    #[inline]
    pub(super) fn decider(&self) -> Option<Seat> {
        // Not one `match`, which would become a jump that the processor mispredicts several times a step.
        let in_turn = if self.stage == Stage::Blockers { opponent(self.active) } else { self.active };
        let in_stage = if let Stage::Response { priority, .. } = self.stage { priority } else { in_turn };
        (!self.is_over()).then_some(self.choice.map_or(in_stage, |choice| choice.seat))
    }

    #[inline]
    pub(super) fn deciders(&self) -> SeatSet {
        self.decider().map_or(SeatSet::EMPTY, SeatSet::only)
    }

    #[inline]
    pub(super) fn is_over(&self) -> bool {
        matches!(self.stage, Stage::Over { .. })
    }

    #[inline]
    pub(super) fn has_room(&self, seat: Seat) -> bool {
        // No game lasts long enough to use half of the ids; only a forged save can run out.
        !self[seat].field.is_full() && self.next_field_id.0.get() < u16::MAX
    }

    #[inline]
    pub(super) fn spots(&self, seat: Seat) -> impl Iterator<Item = Spot> + use<> {
        (0..self[seat].field.len() as u8).map(move |position| Spot { seat, position })
    }

    /// `test` must be safe on any card: see [`Pile::indices_where`].
    #[inline]
    pub(super) fn spots_where<F: Fn(&FieldCard) -> bool>(
        &self,
        seat: Seat,
        test: F,
    ) -> impl Iterator<Item = Spot> + use<F> {
        self[seat].field.indices_where(test).map(move |position| Spot { seat, position })
    }

    /// The seat's spots in the order of their `fieldId`s, which a stolen card can make differ from field order.
    #[inline]
    pub(super) fn in_id_order(&self, spots: impl Iterator<Item = Spot>) -> Pile<Spot, FIELD_SIZE> {
        let mut sorted = Pile::default();
        for spot in spots {
            sorted.push(spot);
            let mut at = sorted.len() - 1;
            while at > 0 && self[sorted[at - 1]].id > self[spot].id {
                sorted.swap(at - 1, at);
                at -= 1;
            }
        }
        sorted
    }

    #[inline]
    pub(super) fn find_on(&self, seat: Seat, id: FieldId) -> Option<Spot> {
        self.spots_where(seat, |card| card.id == id).next()
    }

    #[inline]
    pub(super) fn find(&self, id: FieldId) -> Option<Spot> {
        self.find_on(Seat(0), id).or_else(|| self.find_on(Seat(1), id))
    }

    #[inline]
    pub(super) fn attack_by(&self, attacker: FieldId) -> Option<usize> {
        self.attacks.indices_where(|attack| attack.attacker == attacker).next().map(usize::from)
    }

    #[inline]
    pub(super) fn attack_blocked_by(&self, blocker: FieldId) -> Option<usize> {
        self.attacks.indices_where(|attack| attack.blocker == Some(blocker)).next().map(usize::from)
    }
}

impl Index<Seat> for Table {
    type Output = Player;

    #[inline]
    fn index(&self, seat: Seat) -> &Player {
        &self.players[seat.index() & 1]
    }
}

impl IndexMut<Seat> for Table {
    #[inline]
    fn index_mut(&mut self, seat: Seat) -> &mut Player {
        &mut self.players[seat.index() & 1]
    }
}

impl Index<Spot> for Table {
    type Output = FieldCard;

    #[inline]
    fn index(&self, spot: Spot) -> &FieldCard {
        &self[spot.seat].field[usize::from(spot.position)]
    }
}

impl IndexMut<Spot> for Table {
    #[inline]
    fn index_mut(&mut self, spot: Spot) -> &mut FieldCard {
        &mut self[spot.seat].field[usize::from(spot.position)]
    }
}
