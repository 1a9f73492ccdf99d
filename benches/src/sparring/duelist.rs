//! A Tarot Duel player that tries each action, finishes the turn greedily, and scores the table.

use std::collections::HashMap;
use std::sync::LazyLock;

use dreamduel::tarot::{
    Action, State, TarotFieldCard, TarotKeyword as Keyword, TarotSuit, TarotView, standard_card_set,
};
use dreamduel::{Rules, Seat, Seed};

use super::{Player, best};

/// The share of the damage that threatens next turn that counts as taken.
const FEAR: f32 = 0.7;

static PRINTED_POWERS: LazyLock<HashMap<String, i32>> = LazyLock::new(|| {
    standard_card_set().cards.into_iter().map(|card| (card.card_uid, card.power.unwrap_or(0))).collect()
});

/// What a [`Duelist`] thinks a point of life is worth, where a point of power is 1.
#[derive(Clone, Copy)]
pub struct Temper {
    /// Its own.
    pub own_life: f32,
    /// Its opponent's.
    pub their_life: f32,
}

/// See the module. It plays the built-in set.
pub struct Duelist {
    /// How it scores a table.
    pub temper: Temper,
    /// For guessing the hidden cards.
    pub seed: u64,
}

impl Player<State> for Duelist {
    fn choose(&mut self, state: &State, seat: Seat) -> Action {
        let guess = state.determinize(seat, &Seed::from(self.seed + u64::from(state.action_count()))).expect("a seat");
        let mut legal = Vec::new();
        state.legal_actions(seat, &mut legal);
        if let [only] = legal[..] {
            return only;
        }
        let turn = view(state, seat).turn;
        best(state, seat, |action| {
            let mut next = guess.apply(seat, action).expect("a legal action");
            loop {
                let mover = next.to_act().first();
                let table = view(&next, mover.unwrap_or(seat));
                match mover.filter(|_| table.turn == turn) {
                    Some(mover) => next.play(mover, self.greedy_move(&next, mover, &table)).expect("a legal action"),
                    None => return self.score(&table, seat),
                }
            }
        })
    }
}

impl Duelist {
    fn score(&self, table: &TarotView, seat: Seat) -> f32 {
        if let Some(result) = table.result {
            return if result.winner == Some(seat) { 1000.0 } else { -1000.0 };
        }
        let side = |seat: u8, per_life: f32| {
            let player = &table.players[usize::from(seat)];
            let life = player.life as f32;
            let life = (life - FEAR * threat(table, seat)).max(0.0);
            per_life * (life + 6.0 * life.sqrt())
                + player.field.iter().map(worth).sum::<f32>()
                + 0.8 * player.hand.len() as f32
        };
        side(seat.0, self.temper.own_life) - side(1 - seat.0, self.temper.their_life)
    }

    /// Places the strongest card, and makes the attacks and blocks that do not lose a card for nothing.
    fn greedy_move(&self, state: &State, seat: Seat, table: &TarotView) -> Action {
        let (own, theirs) = (&table.players[usize::from(seat.0)], &table.players[usize::from(1 - seat.0)]);
        let guards = || theirs.field.iter().filter(|card| !card.tapped);
        let unblocked = table.attacks.iter().filter(|attack| !attack.blocked);
        let attackers =
            unblocked.filter_map(|attack| theirs.field.iter().find(|card| card.field_id == attack.attacker));
        let is_dying = attackers.map(|card| card.power).sum::<i32>() >= own.life + own.shield;
        let is_lethal = threat(table, 1 - seat.0) >= (theirs.life + theirs.shield) as f32;
        best(state, seat, |action| match action {
            Action::PlaceCard { hand_index } => {
                100.0 + own.hand[usize::from(hand_index)].as_ref().map_or(0, |card| PRINTED_POWERS[card]) as f32
            }
            Action::Attack { position } => {
                let card = &own.field[usize::from(position)];
                let is_safe = card.keywords.contains(&Keyword::Elusive) || !guards().any(|guard| destroys(guard, card));
                if is_safe || is_lethal { 1.0 } else { -1.0 }
            }
            Action::Block { blocker, attacker } => {
                let (blocker, attacker) = (&own.field[usize::from(blocker)], &theirs.field[usize::from(attacker)]);
                let spoils = |winner, loser| if destroys(winner, loser) { worth(loser) } else { 0.0 };
                let per_life = if is_dying { 100.0 } else { self.temper.own_life };
                spoils(blocker, attacker) - spoils(attacker, blocker) + per_life * attacker.power as f32
            }
            Action::Choose { .. } | Action::Decline => {
                self.score(&view(&state.apply(seat, action).expect("a legal action"), seat), seat)
            }
            Action::AdvancePhase => 0.0,
            _ => -1.0,
        })
    }
}

fn view(state: &State, seat: Seat) -> TarotView {
    state.view(Some(seat)).expect("a seat of the game")
}

fn worth(card: &TarotFieldCard) -> f32 {
    1.5 + card.power as f32 + 0.5 * card.keywords.len() as f32 + f32::from(card.suit == TarotSuit::Pentacles)
}

fn destroys(one: &TarotFieldCard, other: &TarotFieldCard) -> bool {
    one.power >= other.power || one.keywords.contains(&Keyword::Deadly)
}

/// The damage that a seat would take from an attack by every card that can, if it blocked the strongest.
fn threat(table: &TarotView, seat: u8) -> f32 {
    let (own, theirs) = (&table.players[usize::from(seat)], &table.players[usize::from(1 - seat)]);
    let is_attacking = |card: &TarotFieldCard| table.attacks.iter().any(|attack| attack.attacker == card.field_id);
    let is_ready =
        |card: &TarotFieldCard| !card.tapped && (!card.summoning_sick || card.keywords.contains(&Keyword::Swift));
    let is_their_turn = table.active_seat.0 != seat;
    let attackers = theirs.field.iter().filter(|card| {
        !card.keywords.contains(&Keyword::Guard) && (!is_their_turn || is_ready(card) || is_attacking(card))
    });
    let (elusive, mut blockable): (Vec<_>, Vec<_>) =
        attackers.partition(|card| card.keywords.contains(&Keyword::Elusive));
    blockable.sort_by_key(|card| -card.power);
    let blockers = own.field.iter().filter(|card| !card.tapped).count();
    elusive.iter().chain(blockable.iter().skip(blockers)).map(|card| card.power as f32).sum()
}
