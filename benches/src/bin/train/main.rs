//! Trains a game's network from random weights, by temporal differences over its own games: `train GAME FILE`.

mod model;

use dreamduel::dreamcats::{DreamcatsConfig, DreamcatsEdition, DreamcatsVariant};
use dreamduel::tarot::{CardSet, TarotConfig};
use dreamduel::training::{Example, Pupil, SURE_WIN, UNITS};
use dreamduel::{BotLevel, Rules, Seat, dreamcats, tarot};
use dreamduel_benches::Picker;
use dreamduel_benches::sparring::{Bot, Calling, Dreamer, Player};
use model::Model;

/// No benchmark uses a seed from here on.
const FIRST_SEED: u64 = 1 << 40;
/// More than any game's network has.
const MOST_ROWS: usize = 1024;

/// A stretch of training, over which the rate falls to 0.
#[derive(Clone, Copy)]
struct Term {
    games: u64,
    first_rate: f32,
    lessons_per_descent: usize,
    /// How much of a lesson's target is what followed it, and not the next lesson's estimate.
    lambda: f32,
    searches: bool,
}

const DREAMCATS: &[Term] =
    &[Term { games: 300_000, first_rate: 0.002, lessons_per_descent: 2048, lambda: 0.2, searches: false }];
/// Games with no search are a hundred times quicker, and teach most of what the cards are worth.
const TAROT_DUEL: &[Term] = &[
    Term { games: 300_000, first_rate: 0.002, lessons_per_descent: 1024, lambda: 0.5, searches: false },
    Term { games: 14_000, first_rate: 0.001, lessons_per_descent: 256, lambda: 0.5, searches: true },
];

/// A game to learn from. A seat with no player is the learner's.
type Class<G> = (G, Vec<Option<Box<dyn Player<G>>>>);

/// A third of the rivals are the learner itself. The bots of release 1.0 are kept for measuring.
fn dreamcats_class(seed: u64, picker: &mut Picker) -> Class<dreamcats::State> {
    use DreamcatsVariant::*;
    let edition = picker.pick(&[DreamcatsEdition::Classic, DreamcatsEdition::Classic, DreamcatsEdition::Hourglass]);
    let players = picker
        .pick(&[2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 2, 3, 4, 4, 5])
        .min(if edition == DreamcatsEdition::Classic { 5 } else { 4 });
    let mut config = DreamcatsConfig::default().with_seed(seed).with_edition(edition).with_players(players);
    if picker.below(6) == 0 {
        let variants =
            [ForgivenNines, LowestScoresZero, AllNines, LastTurn].into_iter().filter(|_| picker.below(3) == 0);
        config.variants = Some(variants.collect());
        config.wake_penalty = Some(picker.pick(&[0, 5, 5, 10, 20]));
        config.rounds = picker.pick(&[None, None, Some(1), Some(4)]);
    }
    let own = picker.below(players as usize);
    let rival = |seat: usize| -> Option<Box<dyn Player<dreamcats::State>>> {
        let dreamer = |calling| Some(Box::new(Dreamer::new(Seat(seat as u8), edition, calling)) as _);
        match picker.below(12) {
            _ if seat == own => None,
            0 => Some(Box::new(Bot::new(BotLevel::Easy, seed))),
            1 => dreamer(Calling::AtCats(4.0 + picker.below(11) as f32)),
            2..=7 => dreamer(Calling::AtLead(4.0 + picker.below(9) as f32 / 2.0)),
            _ => None,
        }
    };
    (dreamcats::State::new(&config).expect("a valid config"), (0..players as usize).map(rival).collect())
}

/// Self-play. One game in six has random decks with cards of the expansion.
fn tarot_class(seed: u64, picker: &mut Picker) -> Class<tarot::State> {
    thread_local!(static EXPANSION: CardSet = CardSet::reversed_moon());
    let mut config = TarotConfig::default().with_seed(seed);
    config.opening_hands = Some(picker.pick(&[[4, 7], [4, 7], [5, 6], [6, 5]]).into());
    if picker.below(6) == 0 {
        let (set, standard) = (EXPANSION.with(CardSet::clone), CardSet::standard());
        let pool = || set.cards.iter().chain(&standard.cards).map(|card| card.card_uid.clone());
        config.deck_lists = Some([0; 2].map(|_| pool().filter(|_| picker.below(5) < 3).take(78).collect()).into());
        config = config.with_card_set(set);
    }
    (tarot::State::new(&config).expect("a valid config"), vec![None, None])
}

struct Lesson {
    seat: Seat,
    races: Vec<Example>,
    /// The chance that the learner gave up with this move, to see what a worse one leads to.
    regret: f32,
}

struct School {
    term: Term,
    model: Option<Model>,
    weights: Vec<u8>,
    picker: Picker,
    lessons_since_descent: usize,
}

impl School {
    fn choose<G: Pupil>(&mut self, state: &G, seat: Seat) -> (G::Action, f32) {
        let mut moves =
            state.rated_moves(seat, &self.weights, self.term.searches.then(|| self.picker.below(1 << 30) as u64));
        moves.sort_by_key(|&(_, chance)| -chance);
        let (action, chance) = match self.picker.below(200) {
            0 => self.picker.pick(&moves),
            1..=16 if moves.len() > 1 && moves[0].1 - moves[1].1 < SURE_WIN as i32 / 30 => moves[1],
            _ => moves[0],
        };
        (action, (moves[0].1 - chance) as f32 / SURE_WIN)
    }

    fn model(&mut self, example: &Example) -> &mut Model {
        self.model.get_or_insert_with(|| Model::new(example.rows, &mut self.picker))
    }

    fn play<G: Pupil>(&mut self, (mut state, mut rivals): Class<G>, is_zero_sum: bool) {
        let mut lessons = Vec::new();
        while let Some(seat) = state.to_act().first() {
            let action = match &mut rivals[usize::from(seat.0)] {
                Some(rival) => rival.choose(&state, seat),
                None => {
                    let (action, regret) = self.choose(&state, seat);
                    lessons.extend(state.lesson(seat, action, &self.weights).map(|(seat, races)| Lesson {
                        seat,
                        races,
                        regret,
                    }));
                    if self.picker.below(4) == 0 {
                        for (race, error) in state.misreadings(seat, &self.weights, self.picker.below(1 << 30) as u64) {
                            self.model(&race).learn_reading(&race, error);
                        }
                    }
                    action
                }
            };
            rivals.iter_mut().flatten().for_each(|rival| rival.watch(&state, seat, action));
            state.play(seat, action).expect("a legal action");
            let settled: Option<Vec<_>> =
                (0..state.seat_count()).map(|seat| state.settled_chance(Seat(seat))).collect();
            if let Some(chances) = settled {
                self.review(
                    lessons.drain(..),
                    chances.into_iter().map(|chance| chance as f32 / SURE_WIN).collect(),
                    is_zero_sum,
                );
            }
        }
    }

    /// Goes back over the lessons, from each seat's settled chance.
    fn review(&mut self, lessons: impl DoubleEndedIterator<Item = Lesson>, mut targets: Vec<f32>, is_zero_sum: bool) {
        for Lesson { seat, races, regret } in lessons.rev() {
            let seat = usize::from(seat.0);
            let estimate = self.model(&races[0]).learn_chance(&races, targets[seat]);
            targets[seat] = self.term.lambda * targets[seat] + (1.0 - self.term.lambda) * estimate + regret;
            if is_zero_sum {
                targets[1 - seat] = 1.0 - targets[seat];
            }
            self.lessons_since_descent += 1;
        }
    }
}

/// `is_zero_sum` if a lesson sees both hands, so that what one seat learns of its chance, the other does too.
fn train<G: Pupil>(terms: &[Term], is_zero_sum: bool, class: fn(u64, &mut Picker) -> Class<G>) -> Vec<u8> {
    let (weights, mut seeds) = (vec![0; MOST_ROWS * UNITS], FIRST_SEED..);
    let mut school =
        School { term: terms[0], model: None, weights, picker: Picker::default(), lessons_since_descent: 0 };
    for &term in terms {
        school.term = term;
        for (game, seed) in (0..term.games).zip(&mut seeds) {
            let class = class(seed, &mut school.picker);
            school.play(class, is_zero_sum);
            if let Some(model) =
                school.model.as_mut().filter(|_| school.lessons_since_descent >= term.lessons_per_descent)
            {
                model.descend(term.first_rate * (1.0 - game as f32 / term.games as f32));
                (school.weights, school.lessons_since_descent) = (model.bytes(), 0);
            }
        }
    }
    school.weights
}

fn main() -> std::io::Result<()> {
    let arguments: Vec<_> = std::env::args().skip(1).collect();
    let [game, file] = &arguments[..] else { panic!("usage: train GAME FILE") };
    let weights = match game.as_str() {
        "dreamcats" => train(DREAMCATS, false, dreamcats_class),
        "tarot" => train(TAROT_DUEL, true, tarot_class),
        _ => panic!("no game {game}"),
    };
    std::fs::write(file, weights)
}
