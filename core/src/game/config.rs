//! Which game to play, and how.

use serde::Serialize;

use super::HAS_TAROT;
use crate::base::error::Within;
use crate::base::version::{Version, Versioned};
use crate::dreamcats::{self, DreamcatsConfig};
use crate::json::{Node, Read, Record, strict_input};
use crate::rules::Hosted;
use crate::save::codec::LEFT_OUT;
use crate::tarot::{self, TarotConfig};
use crate::{Error, ErrorReason, GameAction, GameKind, GameState, Result, Rules, Seat, Seed, limits};

/// Which game to play, and how.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(tag = "game", rename_all = "snake_case")]
#[non_exhaustive]
pub enum GameConfig {
    /// A game of Dreamcats.
    Dreamcats(DreamcatsConfig),
    /// A game of Tarot Duel.
    #[cfg_attr(all(feature = "dreamcats-only", target_arch = "wasm32"), serde(skip_serializing))]
    TarotDuel(TarotConfig),
}

/// Evaluates `$body` with `$config` bound to the config inside, and `$game` to the type of its state.
macro_rules! each_config {
    ($either:expr, |$game:ident, $config:pat_param| $body:expr) => {
        match $either {
            GameConfig::Dreamcats($config) => {
                type $game = dreamcats::State;
                $body
            }
            GameConfig::TarotDuel(_) if !HAS_TAROT => unreachable!(),
            GameConfig::TarotDuel($config) => {
                type $game = tarot::State;
                $body
            }
        }
    };
}

impl GameConfig {
    /// Which game this sets up.
    pub fn kind(&self) -> GameKind {
        match self {
            Self::Dreamcats(_) => GameKind::Dreamcats,
            Self::TarotDuel(_) => GameKind::TarotDuel,
        }
    }

    /// The seed, if there is one.
    pub fn seed(&self) -> Option<&Seed> {
        each_config!(self, |_Game, config| config.seed.as_ref())
    }

    /// The same config with this seed.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Seed>) -> Self {
        each_config!(self, |_Game, config| config.with_seed(seed).into())
    }

    pub(super) fn deal(&self) -> Result<GameState> {
        each_config!(self, |Game, config| Game::new(config).map(GameState::from))
    }

    /// Checks the config, and fills in every default but the seed.
    pub(crate) fn with_defaults(&self) -> Result<Self> {
        self.seed().map(Seed::key).transpose().within("seed")?;
        each_config!(self, |Game, config| Game::with_defaults(config).map(Self::from))
    }

    /// The name of a field that fixes the deal, if one is set.
    pub(crate) fn fixed_deal_field(&self) -> Option<&'static str> {
        self.seed().map(|_| "seed").or(self.stacked_field())
    }

    /// The name of a field that deals in the seed's place, if one is set.
    pub(crate) fn stacked_field(&self) -> Option<&'static str> {
        each_config!(self, |Game, config| Game::fixed_deal_field(config))
    }

    pub(crate) fn most_seats(&self) -> u8 {
        each_config!(self, |Game, config| Game::most_seats(config))
    }

    pub(crate) fn with_seats(self, seat_count: u8) -> Self {
        each_config!(self, |Game, config| Game::with_seats(config, seat_count).into())
    }

    /// A position says for itself whose turn it is, and so stays as it is.
    pub(crate) fn with_first_seat(self, seat: Seat) -> Self {
        each_config!(self, |_Game, config| if config.position.is_some() {
            config
        } else {
            config.with_first_seat(seat)
        }
        .into())
    }

    /// All that is wrong with a deck list.
    pub(crate) fn deck_faults(&self, list: &[String]) -> Result<Vec<Error>> {
        each_config!(self, |Game, config| Game::deck_faults(config, list))
    }

    /// `lists` is empty, or has a checked list for each seat, which is empty if the seat brings none.
    pub(crate) fn with_own_decks(self, lists: &[Vec<String>]) -> Result<Self> {
        if lists.is_empty() {
            return Ok(self);
        }
        each_config!(self, |Game, config| Game::with_own_decks(config, lists).map(Self::from))
    }

    pub(crate) fn may_be_batched(&self, action: &GameAction, is_last: bool) -> bool {
        each_config!(self, |Game, _| Game::may_be_batched(action, is_last))
    }
}

impl GameKind {
    pub(crate) fn low_score_wins(self) -> bool {
        match self {
            Self::Dreamcats => dreamcats::State::LOW_SCORE_WINS,
            Self::TarotDuel => tarot::State::LOW_SCORE_WINS,
            Self::Unknown => false,
        }
    }
}

impl Versioned for GameConfig {
    fn version_needed(&self) -> Result<Version> {
        Ok(self.kind().version_needed()?.max(each_config!(self, |_Game, config| config.version_needed())?))
    }
}

impl From<DreamcatsConfig> for GameConfig {
    fn from(config: DreamcatsConfig) -> Self {
        Self::Dreamcats(config)
    }
}

impl From<TarotConfig> for GameConfig {
    fn from(config: TarotConfig) -> Self {
        Self::TarotDuel(config)
    }
}

impl Read for GameConfig {
    fn read(node: Node<'_>) -> Result<Self> {
        let mut object = node.object()?;
        if object.find("game").is_none() && object.find("cards").is_some() {
            let advice = r#"is missing; this is a card set, so give it as {"game": "tarot_duel", "cardSet": ...}"#;
            return Err(Error::new(ErrorReason::MissingField, advice).within("game"));
        }
        match GameKind::read(object.tag("game")?).within("game")? {
            GameKind::Dreamcats => DreamcatsConfig::read_fields(&object).map(Self::from),
            GameKind::TarotDuel if !HAS_TAROT => Err(Error::new(ErrorReason::WrongGame, LEFT_OUT.0).within("game")),
            GameKind::TarotDuel => TarotConfig::read_fields(&object).map(Self::from),
            GameKind::Unknown => Err(ErrorReason::UnknownName.into()),
        }
    }
}

strict_input!(GameConfig, limits::CONFIG_BYTES);
