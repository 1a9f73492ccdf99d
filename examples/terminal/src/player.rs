//! Who sits in a seat.

use std::fmt;
use std::str::FromStr;

use anyhow::{Context, Result, anyhow, ensure};
use dreamduel::{BotLevel, BotOptions, GameAction, GameState, Seat, Seed, bot_action, legal_actions};

/// A player that needs no keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Bot {
    /// Picks any legal action. It is the floor that the levels are measured against.
    Random,
    Level(BotLevel),
}

impl Bot {
    /// One `seed` serves a whole game.
    pub(crate) fn decide(
        self,
        state: &GameState,
        seat: Seat,
        seed: u64,
        iterations: Option<i32>,
    ) -> Result<GameAction> {
        match self {
            Self::Level(level) => {
                let mut options = BotOptions::new(level).with_seed(Seed::from(seed));
                options.iterations = iterations;
                Ok(bot_action(state, seat, &options)?)
            }
            Self::Random => {
                let mut dice = fastrand::Rng::with_seed(seed.rotate_left(32) ^ u64::from(state.action_count()));
                dice.fork().choice(legal_actions(state, seat)?).context("the seat has no decision")
            }
        }
    }
}

impl FromStr for Bot {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "random" => Ok(Self::Random),
            _ => name.parse().map(Self::Level).map_err(|_| anyhow!("the bots are random, easy, normal and hard")),
        }
    }
}

impl fmt::Display for Bot {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Random => formatter.pad("random"),
            Self::Level(level) => level.fmt(formatter),
        }
    }
}

/// One player for each seat of the game. The last one named takes the seats that are left.
pub(crate) fn fill_seats<T: Copy>(named: &[T], state: &GameState) -> Result<Vec<T>> {
    let seat_count = usize::from(state.seat_count());
    ensure!(named.len() <= seat_count, "{} players are named, but the game has {seat_count} seats", named.len());
    let last = *named.last().context("no player is named")?;
    Ok(named.iter().copied().chain(std::iter::repeat(last)).take(seat_count).collect())
}

/// `hard`'s budget, as an option of the commands that have bots.
#[derive(Clone, Copy, clap::Args)]
pub(crate) struct Budget {
    /// How many simulations `hard` runs for a move
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(i32).range(1..=1_000_000))]
    pub(crate) iterations: Option<i32>,
}
