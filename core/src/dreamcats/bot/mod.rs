//! How the bots play Dreamcats.

mod outlook;

use outlook::{CAT, Outlook};

use super::action::Action;
use super::state::State;
use super::table::{PEEKS, Position, SLOTS, Stage, Table, Witnesses};
use crate::Seat;
use crate::bot::{Best, SURE_WIN, Strategy, fork, prospect};
use crate::knowledge::Knowledge;
use crate::random::{Dice, Random};

/// A beginner calls Pobudka when it believes that it has this many cats or fewer, whatever the others may have.
const BEGINNER_CALLS_AT: i32 = 13 * CAT;
/// The chance in 100 that a beginner has forgotten one of its cards at the start of a round.
const FORGOTTEN_AT_FIRST: u32 = 15;
/// What each of its turns adds to that chance.
const FORGOTTEN_PER_TURN: u32 = 5;
/// How much a lead may yet swing, as a square, for each cat that is still to be scored.
const VARIANCE_PER_CAT: i32 = 10;
/// In hundredths, the chances to improve its hidden cards that a rival is taken to have had in each turn.
const CHANCES_PER_TURN: u32 = 50;
/// The same, for each card that it has come to know since its opening peeks, mostly by choosing it.
const CHANCES_PER_NEW_CARD: u32 = 80;

impl Strategy for State {
    const ITERATIONS: u32 = 2000;
    const TRUST: i32 = 5;

    #[inline]
    fn rate_moves(&self, seat: Seat, offer: &mut impl FnMut(Action, i32)) {
        Outlook::new(&self.table, seat).rate_moves(offer);
    }

    fn beginner_move(knowledge: &Knowledge<Self>, dice: &Dice) -> Action {
        let (mut table, seat) = (knowledge.state().table, knowledge.seat());
        if !matches!(table.stage, Stage::Peeking { .. }) {
            table.forget_like_a_beginner(seat, dice);
        }
        let outlook = Outlook::new(&table, seat);
        if table.stage == Stage::Playing && outlook.own_cats() <= BEGINNER_CALLS_AT {
            return Action::CallPobudka;
        }
        let mut best = Best::new();
        outlook.rate_moves(&mut |action, merit| {
            if action != Action::CallPobudka {
                best.offer(action, merit);
            }
        });
        best.action()
    }

    fn imagine(knowledge: &Knowledge<Self>, dice: &mut Dice) -> Self {
        let mut state = knowledge.sample(dice);
        for rival in state.table.seats().filter(|&rival| rival != knowledge.seat()) {
            state.table.improve_hidden_cards(rival, knowledge.seat(), dice);
        }
        state
    }

    #[inline]
    fn is_horizon(&self, _: &Self) -> bool {
        self.is_between_rounds()
    }

    fn evaluate(&self, seat: Seat) -> i32 {
        let table = &self.table;
        let score = |seat: Seat| i32::from(table.scores[seat.index()]);
        let rivals = || table.seats().filter(|&rival| rival != seat).map(score);
        let lead = rivals().min().unwrap_or(0) - score(seat);
        let to_go = i32::from(table.settings.target_score) - rivals().fold(score(seat), i32::max);
        if to_go <= 0 {
            // The margin still counts a little, so that a bot with nothing left to play for plays on sensibly.
            return (9 * SURE_WIN * lead.signum() + prospect(lead, 400)) / 10;
        }
        // The more rounds are left, the less a lead is worth.
        prospect(lead, VARIANCE_PER_CAT * (to_go + 5))
    }
}

impl Table {
    /// About how many cards each seat has drawn in this round.
    #[inline]
    fn turns_each(&self) -> u8 {
        let players = self.settings.players;
        let after_the_deal = self.edition().contents().size - players * SLOTS - 1;
        (after_the_deal.saturating_sub(self.piles.draw_count()) + players / 2) / players
    }

    /// A beginner follows no other dream, and loses track of its own as the round goes on. Each card has one roll of
    /// the dice for the round, so what is forgotten stays forgotten.
    fn forget_like_a_beginner(&mut self, seat: Seat, dice: &Dice) {
        let dice = fork(dice, self.rounds_played);
        let chance = FORGOTTEN_AT_FIRST + FORGOTTEN_PER_TURN * u32::from(self.turns_each());
        for at in self.positions() {
            let card = self.card_at(at);
            let roll = fork(&dice, u32::from_le_bytes([at.slot, card as u8, 0, 1])).below(100);
            // It remembers what it took face up. Otherwise beginners could pass the same discards round for ever.
            if at.seat != seat || roll < chance && self.witnesses_at(at) != Witnesses::EVERYONE {
                self.put(at, card, Witnesses::NOBODY);
            }
        }
    }

    /// Players keep low cards. So for each chance that the rival has had, the worst card that it has seen and `viewer`
    /// has not changes places with a card of the draw pile, if that one is better.
    fn improve_hidden_cards(&mut self, rival: Seat, viewer: Seat, dice: &mut Dice) {
        let cats = &self.edition().contents().cats;
        let seen = self.dreams[rival.index()].seen_by.iter().filter(|seen_by| seen_by.include(Some(rival))).count();
        let chances = CHANCES_PER_TURN * u32::from(self.turns_each())
            + CHANCES_PER_NEW_CARD * (seen as u32).saturating_sub(PEEKS);
        for _ in 0..(chances + dice.below(100)) / 100 {
            let kept = (0..SLOTS).map(|slot| Position { seat: rival, slot }).filter(|&at| {
                self.witnesses_at(at).include(Some(rival)) && !self.witnesses_at(at).include(Some(viewer))
            });
            let Some(worst) = kept.max_by_key(|&at| cats[self.card_at(at) as usize]) else { return };
            let (held, pile) =
                (&mut self.dreams[rival.index()].cards[usize::from(worst.slot)], self.piles.draw_pile_mut());
            if pile.is_empty() {
                return;
            }
            let drawn = &mut pile[dice.index(pile.len())];
            if cats[*drawn as usize] < cats[*held as usize] {
                std::mem::swap(drawn, held);
            }
        }
    }
}
