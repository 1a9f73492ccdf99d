//! Which Dreamcats cards a seat cannot know.

use crate::Seat;
use crate::base::random::{Dice, Key, Random};
use crate::dreamcats::cards::{Card, MAX_DECK, census};
use crate::dreamcats::state::State;
use crate::dreamcats::table::{Stage, Table};
use crate::rules::knowledge::Secrets;

impl Secrets for State {
    fn forget(&mut self, seat: Seat) {
        self.table.key = Key::default();
        self.table.rearrange_hidden(seat, |cards| {
            let counts = census(cards.iter().copied());
            let sorted = Card::ALL.iter().flat_map(|&card| std::iter::repeat_n(card, counts[card as usize].into()));
            cards.iter_mut().zip(sorted).for_each(|(place, card)| *place = card);
        });
    }

    fn guess(&mut self, seat: Seat, dice: &mut Dice) {
        self.table.key = dice.next_key();
        self.table.rearrange_hidden(seat, |cards| dice.shuffle(cards));
    }
}

impl Table {
    fn rearrange_hidden(&mut self, seat: Seat, rearrange: impl FnOnce(&mut [Card])) {
        let mut hidden = [Card::Zero; MAX_DECK];
        let mut count = 0;
        self.each_hidden(seat, |card| {
            hidden[count] = *card;
            count += 1;
        });
        rearrange(&mut hidden[..count]);
        self.each_hidden(seat, |card| {
            count -= 1;
            *card = hidden[count];
        });
    }

    fn each_hidden(&mut self, seat: Seat, mut visit: impl FnMut(&mut Card)) {
        self.piles.draw_pile_mut().iter_mut().for_each(&mut visit);
        for dream in &mut self.dreams[..self.settings.players.into()] {
            let slots = dream.cards.iter_mut().zip(dream.seen_by);
            slots.filter(|(_, seen_by)| !seen_by.include(Some(seat))).for_each(|(card, _)| visit(card));
        }
        match &mut self.stage {
            _ if seat == self.current => {}
            Stage::Holding { card, source } if !source.is_face_up() => visit(card),
            Stage::Take2 { first, second } => [first].into_iter().chain(second).for_each(visit),
            _ => {}
        }
    }
}
