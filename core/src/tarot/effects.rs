//! What each verb does.

use super::board::Running;
use super::cards::{OpPhase, OpVerb as Verb};
use super::choice::Pick;
use super::event::{TarotCause as Cause, TarotEvent as Event};
use super::field::{FIELD_SIZE, FieldId, Flag, MAX_POWER, Spot};
use super::step::Step;
use super::table::{MAX_COUNT, MAX_LIFE, opponent};
use super::zones::Zone;
use crate::Seat;
use crate::pile::Pile;
use crate::random::Random;

impl Step<'_> {
    /// Does the part of an op that needs no choice, for one seat.
    pub(super) fn perform(&mut self, running: Running) {
        let Running { ability, op, subject: seat } = running;
        let amount = op.amount * op.per.map_or(1, |suit| self.board().count_suit(ability.controller(), suit));
        let count = amount as usize;
        let player = &mut self.table[seat];
        match op.verb {
            Verb::Damage => self.damage(seat, amount),
            Verb::Heal => self.heal(seat, amount),
            Verb::Shield => player.shield = MAX_LIFE.min(player.shield + amount),
            Verb::BalanceLife => {
                let [first, second] = &mut self.table.players;
                first.life = (first.life + second.life + 1) / 2;
                second.life = first.life;
            }
            Verb::Draw => self.draw(seat, count),
            Verb::DelayedDraw => player.delayed_draws = MAX_COUNT.min(player.delayed_draws + amount as u8),
            Verb::DiscardRandom => (0..count).for_each(|_| self.discard_at_random(seat)),
            Verb::HandRefresh => {
                let held = player.zones.count(Zone::Hand);
                self.move_first(seat, Zone::Hand, held, Zone::Deck, Cause::Refresh);
                self.shuffle_deck(seat);
                self.draw(seat, held);
            }
            Verb::RevealHand => self.reveal_hand(seat),
            Verb::Seize => self.reveal_hand(opponent(seat)),
            Verb::Scry | Verb::Dig => {
                player.zones.get_mut(Zone::Deck).iter_mut().take(count).for_each(|card| card.set_mark(true));
            }
            Verb::Search => {
                let mut deck = player.zones.get(Zone::Deck).iter();
                if let Some(index) = deck.position(|card| Some(self.cards.stats(card.card()).suit) == op.suit) {
                    self.move_card(seat, Zone::Deck, index, Zone::Hand, Cause::Search);
                }
            }
            Verb::ShuffleDeck => self.shuffle_deck(seat),
            Verb::Mill => self.move_first(seat, Zone::Deck, count, Zone::Graveyard, Cause::Mill),
            Verb::ExileGraveyard => self.move_first(seat, Zone::Graveyard, usize::MAX, Zone::Exile, Cause::Exile),
            Verb::ExtraPlay => player.plays = MAX_COUNT.min(player.plays + amount as u8),
            Verb::SkipPhase if op.phase == OpPhase::Draw => player.skip_draw = true,
            Verb::SkipPhase => player.skip_combat = true,
            Verb::PreventCombat => self.table.prevent_combat = true,
            Verb::ExtraTurn => player.extra_turn = true,
            _ if op.target.is_some_and(|target| !target.is_chosen()) => {
                let spots = self.board().targets(running);
                let ids: Pile<FieldId, { 2 * FIELD_SIZE }> = spots.iter().map(|&spot| self.table[spot].id).collect();
                self.each_still_on_field(&ids, |step, spot| step.perform_on_field_card(running, spot));
            }
            // The rest do nothing until a card is chosen.
            _ => {}
        }
    }

    /// Does what an op does to the card that was chosen for it.
    pub(super) fn perform_on_pick(&mut self, running: Running, pick: Pick) {
        let op = running.op;
        let (seat, zone, index) = match pick {
            Pick::Zoned { seat, zone, index } => (seat, zone, index),
            Pick::Field(spot) => {
                if op.target.is_some() && !op.verb.is_mimic() {
                    self.table.progress.same = Some(self.table[spot].id);
                }
                return self.perform_on_field_card(running, spot);
            }
        };
        match op.verb {
            Verb::Scry => _ = self.move_card(seat, zone, index, Zone::Deck, Cause::Scry),
            Verb::Dig => {
                let looked_at = (op.amount as usize).min(self.table[seat].zones.count(Zone::Deck));
                self.move_card(seat, zone, index, Zone::Hand, Cause::Dig);
                self.move_first(seat, Zone::Deck, looked_at - 1, Zone::Deck, Cause::Dig);
            }
            Verb::Recover => _ = self.move_card(seat, zone, index, Zone::Hand, Cause::Recover),
            Verb::Revive => _ = self.enter_field(seat, zone, index, Cause::Revive),
            _ => _ = self.move_card(seat, zone, index, Zone::Graveyard, Cause::Discard),
        }
    }

    fn perform_on_field_card(&mut self, Running { ability, op, .. }: Running, spot: Spot) {
        let card = &mut self.table[spot];
        match op.verb {
            Verb::Destroy => self.destroy(spot, Cause::Destroy),
            Verb::Sacrifice => self.destroy(spot, Cause::Sacrifice),
            Verb::Exile => _ = self.leave_field(spot, Zone::Exile, Cause::Exile),
            Verb::ReturnToHand => _ = self.leave_field(spot, Zone::Hand, Cause::ReturnToHand),
            Verb::StealControl => self.steal(spot),
            Verb::AddPower => {
                let change = &mut card.power_changes[op.duration as usize];
                *change = (*change + op.amount).clamp(-MAX_POWER, MAX_POWER);
            }
            Verb::Grant => card.grants[op.duration as usize] = card.grants[op.duration as usize].with(op.keyword),
            Verb::Tap => card.set(Flag::Tapped, true),
            Verb::Untap => card.set(Flag::Tapped, false),
            Verb::Freeze => {
                card.set(Flag::Tapped, true);
                card.set(Flag::Frozen, true);
            }
            // What is left are the mimic verbs.
            _ => {
                let face = card.face;
                if let Some(mimic) = ability.source_card.and_then(|id| self.table.find(id)) {
                    self.table[mimic].face = face;
                    self.table[mimic].set(Flag::Mimic, true);
                }
            }
        }
    }

    pub(super) fn damage(&mut self, seat: Seat, amount: i16) {
        let player = &mut self.table[seat];
        let absorbed = amount.min(player.shield);
        player.shield -= absorbed;
        player.life -= amount - absorbed;
        if amount > 0 {
            self.note(|_, _| Event::DamageDealt { seat, amount: amount.into(), absorbed: absorbed.into() });
        }
    }

    pub(super) fn heal(&mut self, seat: Seat, amount: i16) {
        let life = &mut self.table[seat].life;
        let gained = amount.min(MAX_LIFE - *life);
        *life += gained;
        if gained > 0 {
            self.note(|_, _| Event::Healed { seat, amount: gained.into() });
        }
    }

    fn discard_at_random(&mut self, seat: Seat) {
        let mut stream = self.next_stream();
        let held = self.table[seat].zones.count(Zone::Hand);
        if held > 0 {
            self.move_card(seat, Zone::Hand, stream.index(held), Zone::Graveyard, Cause::Discard);
        }
    }
}
