//! The heuristic: the merit of each Tarot Duel move. Doing nothing has merit 0.

use std::cell::LazyCell;
use std::ops::Deref;

use super::abilities::WARD;
use super::survey::Survey;
use crate::Seat;
use crate::tarot::cards::{CardId, OpChoice, OpVerb as Verb, Slot};
use crate::tarot::legal::action::Action;
use crate::tarot::legal::choice::Pick;
use crate::tarot::table::board::Board;
use crate::tarot::table::field::Spot;
use crate::tarot::table::zones::Zone;
use crate::tarot::table::{Stage, opponent};

/// Favours placing over casting, since a new Pentacle can pay, and a placement that is not used is lost.
const PLACE_FIRST: i32 = 22;
/// A card that promises less than this is worth changing for an unseen one.
const FAIR_CARD: i32 = 70;
/// What an instant must gain in the seat's own turn. Otherwise it waits for the opponent's, when Pentacles cost nothing.
pub(super) const PATIENCE: i32 = 45;

type Offer<'a> = &'a mut dyn FnMut(Action, i32);

/// Most decisions leave only one move, and those need no survey.
pub(super) type LazySurvey<'s, 'a> = &'s dyn Deref<Target = Survey<'a>>;

pub(super) fn rate(board: Board<'_>, seat: Seat, offer: Offer<'_>) {
    rate_with(board, seat, &LazyCell::new(|| Survey::new(board, seat)), offer);
}

/// [`rate`], for a caller that reads the survey too.
pub(super) fn rate_with<'a>(board: Board<'a>, seat: Seat, survey: LazySurvey<'_, 'a>, offer: Offer<'_>) {
    let table = board.table;
    if table.choice.is_some() {
        return survey.rate_options(offer);
    }
    let may_attack = |&spot: &Spot| board.may_attack(spot).is_ok();
    let skips_combat =
        table.stage == Stage::Main && !table[seat].combat_placement && !table.spots(seat).any(|spot| may_attack(&spot));
    offer(if skips_combat { Action::PassTurn } else { Action::AdvancePhase }, 0);

    let may_place = board.may_place(seat).is_ok();
    let means = board.may_cast().ok().map(|()| (board.funds(seat), board.discount(seat)));
    for (hand_index, card) in (0..).zip(table[seat].zones.ids(Zone::Hand)) {
        if board.may_pay_to_play(seat, card).is_err() {
            continue;
        }
        if !board.cards.stats(card).is_major() {
            if may_place {
                offer(Action::PlaceCard { hand_index }, PLACE_FIRST + survey.when_played(card));
            }
        } else if let Some((pentacles, discount)) = means
            && board.cost(card, discount) <= pentacles
        {
            let (pentacles, price) =
                cheapest_payment(board, seat, board.cost(card, discount), &|spot| survey.price_of_tapping(spot));
            let patience = if table.active == seat { PATIENCE } else { 0 };
            offer(Action::PlayInstant { hand_index, pentacles }, survey.when_cast(card) - price - patience);
        }
    }
    board.each_activation(seat, |spot, ability| {
        let merit = survey.ability(table[spot].face, Slot::listed(ability), Some(table[spot].id));
        offer(Action::Activate { position: spot.position, ability }, merit);
    });
    if table.stage == Stage::Attackers {
        let all_in = LazyCell::new(|| survey.has_lethal_attack(survey.untapped_count(opponent(seat))));
        for spot in table.spots(seat).filter(may_attack) {
            offer(Action::Attack { position: spot.position }, survey.attack_merit(spot, *all_in));
        }
    } else if table.stage == Stage::Blockers {
        let (attackers, unblocked) = (board.blockable(), LazyCell::new(|| survey.fights(None)));
        for blocker in table.spots(seat).filter(|&spot| board.may_block(spot).is_ok()) {
            for &attacker in attackers.iter() {
                let merit = survey.fights(Some((blocker, attacker))) - *unblocked;
                offer(Action::Block { blocker: blocker.position, attacker: attacker.position }, merit);
            }
        }
    }
}

/// The Pentacles that would be missed the least, as a mask, and what tapping them gives up.
pub(super) fn cheapest_payment(board: Board<'_>, seat: Seat, cost: usize, price: &dyn Fn(Spot) -> i32) -> (u8, i32) {
    let (purse, mut mask, mut total) = (board.purse(seat), 0u8, 0);
    for _ in 0..cost {
        let unspent = purse.iter().filter(|spot| mask >> spot.position & 1 == 0);
        let Some(&cheapest) = unspent.min_by_key(|&&spot| price(spot)) else { break };
        mask |= 1 << cheapest.position;
        total += price(cheapest);
    }
    (mask, total)
}

impl Survey<'_> {
    /// What a card would be worth if it were placed or cast now.
    fn when_played(&self, card: CardId) -> i32 {
        let on_play = self.ability(card, Slot::PLAY, None);
        if self.board.cards.stats(card).is_major() {
            return on_play;
        }
        let listed = self.board.cards.has_listed_abilities().then(|| self.listed_abilities(card, None));
        self.printed_body(card) + on_play + listed.unwrap_or(0)
    }

    /// Against a ward, the instant that would do the least is the one to spend.
    fn when_cast(&self, card: CardId) -> i32 {
        let worth = self.when_played(card);
        if self.board.table[opponent(self.seat)].ward { WARD + self.costs(card) - worth.max(0) / 4 } else { worth }
    }

    fn rate_options(&self, offer: Offer<'_>) {
        let running = self.board.running();
        // A card is put back in a mulligan for the reasons for which it would be discarded.
        let verb = running.map_or(Verb::Discard, |running| running.op.verb);
        for (option, pick) in (0..).zip(self.board.options(running).iter()) {
            let card = self.board.picked_card(pick);
            let merit = match (verb.choice(), running, pick) {
                (OpChoice::Target, Some(running), Pick::Field(spot)) => self.op_on_card(running, spot),
                (_, _, Pick::Mode(ability, mode)) => self.mode(ability, mode),
                (OpChoice::Deck, ..) => self.promise(card).max(1),
                (OpChoice::OwnField, _, Pick::Field(spot)) => -self[spot].worth,
                (OpChoice::DeadMinor, ..) if verb.needs_room() => self.printed_body(card),
                (OpChoice::DeadMinor | OpChoice::OneOfTop | OpChoice::OpponentsHand, ..) => self.promise(card),
                (OpChoice::Hand | OpChoice::AnyOfTop, ..) => FAIR_CARD - self.promise(card),
                (OpChoice::Nothing | OpChoice::Target | OpChoice::OwnField | OpChoice::Mode, ..) => 0,
            };
            offer(Action::Choose { option }, merit);
        }
        if self.board.table.choice.is_some_and(|choice| choice.optional) {
            offer(Action::Decline, 0);
        }
    }

    /// What a card promises in a hand. An instant can wait for its moment, but needs Pentacles.
    fn promise(&self, card: CardId) -> i32 {
        let stats = self.board.cards.stats(card);
        if !stats.is_major() {
            return self.when_played(card);
        }
        let lacking = (i32::from(stats.cost) - self.pentacles(self.seat) as i32).max(0);
        (FAIR_CARD + self.when_played(card).max(0)) / (1 + lacking)
    }
}
