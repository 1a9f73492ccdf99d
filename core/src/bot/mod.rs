//! Bots. They are given only what their seat knows, so they cannot cheat.

mod search;
mod strategy;

use serde::Serialize;
pub(crate) use strategy::{Best, SURE_WIN, Strategy, fork, prospect};

use crate::error::{Within, in_range};
use crate::game::each_game;
use crate::json::{Node, Read, strict_input};
use crate::knowledge::Knowledge;
use crate::named::named_enum;
use crate::random::Dice;
use crate::rules::may_act;
use crate::{GameAction, GameState, Result, Rules, Seat, Seed, limits};

/// The largest `iterations`, so that no option makes a call run for minutes.
const MAX_ITERATIONS: i32 = 1_000_000;

named_enum! {
    /// How well a bot plays.
    pub enum BotLevel {
        /// A believable beginner.
        Easy = "easy",
        /// A sound heuristic.
        Normal = "normal",
        /// Information-set Monte Carlo search.
        Hard = "hard",
    }
}

/// How a bot decides.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct BotOptions {
    /// How well it plays.
    pub level: BotLevel,
    /// The same knowledge and seed give the same move everywhere. One seed serves a whole game. The default is 0.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub seed: Option<Seed>,
    /// For `hard`: how many simulations to run, 1 to 1,000,000.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub iterations: Option<i32>,
}

impl BotOptions {
    /// A bot of this level, with the default seed and budget.
    pub fn new(level: BotLevel) -> Self {
        Self { level, seed: None, iterations: None }
    }

    /// Sets [`seed`](Self::seed).
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Seed>) -> Self {
        Self { seed: Some(seed.into()), ..self }
    }

    /// Sets [`iterations`](Self::iterations).
    #[must_use]
    pub fn with_iterations(self, iterations: i32) -> Self {
        Self { iterations: Some(iterations), ..self }
    }
}

impl Read for BotOptions {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        object.only(&["level", "seed", "iterations"])?;
        Ok(Self {
            level: object.required("level")?,
            seed: object.optional("seed")?,
            iterations: object.optional("iterations")?,
        })
    }
}

strict_input!(BotOptions, limits::ACTION_BYTES);

/// The move that a bot makes for a seat that has a decision. It never concedes.
pub fn bot_action(state: &GameState, seat: Seat, options: &BotOptions) -> Result<GameAction> {
    let key = options.seed.as_ref().unwrap_or(&Seed::Number(0)).key().within("seed")?;
    options.iterations.map(|count| in_range(count, 1..=MAX_ITERATIONS)).transpose().within("iterations")?;
    each_game!(state, |game| {
        let knowledge = Knowledge::of(game, seat)?;
        may_act(game.to_act(), seat)?;
        game.to_game_action(seat, decide(&knowledge, options, &Dice::new(&key, 0)))
    })
}

/// From here on, the real state is out of reach.
fn decide<G: Strategy>(knowledge: &Knowledge<G>, options: &BotOptions, dice: &Dice) -> G::Action {
    match options.level {
        BotLevel::Easy => G::beginner_move(knowledge, dice),
        BotLevel::Normal => knowledge.state().sound_move(knowledge.seat()),
        BotLevel::Hard => {
            let iterations = options.iterations.map_or(G::ITERATIONS, i32::unsigned_abs);
            search::best_move(knowledge, iterations, &mut fork(dice, knowledge.state().action_count()))
        }
    }
}
