//! Which game to play, and how.

use serde::Serialize;

use crate::dreamcats::{DreamcatsConfig, DreamcatsEdition};
use crate::error::Within;
use crate::json::{Node, Read, strict_input};
use crate::named::named_enum;
use crate::tarot::TarotConfig;
use crate::{Error, ErrorReason, Result, Seed, limits};

named_enum! {
    /// One of the two games.
    pub enum GameKind {
        /// Dreamcats.
        Dreamcats = "dreamcats",
        /// Tarot Duel.
        TarotDuel = "tarot_duel",
    }
}

impl GameKind {
    /// Whether the lowest score is the best, as with cats, and not the highest, as with life.
    pub(crate) fn low_score_wins(self) -> bool {
        self == Self::Dreamcats
    }

    #[cold]
    pub(crate) fn foreign_action(self) -> Error {
        Error::new(ErrorReason::UnknownAction, format!("{self} has no such action")).within("type")
    }
}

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
    TarotDuel(TarotConfig),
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
        match self {
            Self::Dreamcats(config) => config.seed.as_ref(),
            Self::TarotDuel(config) => config.seed.as_ref(),
        }
    }

    /// The same config with this seed.
    #[must_use]
    pub fn with_seed(self, seed: impl Into<Seed>) -> Self {
        match self {
            Self::Dreamcats(config) => config.with_seed(seed).into(),
            Self::TarotDuel(config) => config.with_seed(seed).into(),
        }
    }

    /// Checks the config, and fills in every default but the seed.
    pub(crate) fn with_defaults(&self) -> Result<Self> {
        self.seed().map(Seed::key).transpose().within("seed")?;
        match self {
            Self::Dreamcats(config) => config.with_defaults().map(Self::from),
            Self::TarotDuel(config) => config.with_defaults().map(Self::from),
        }
    }

    /// The name of a field that fixes the deal, if one is set.
    pub(crate) fn fixed_deal_field(&self) -> Option<&'static str> {
        match self {
            _ if self.seed().is_some() => Some("seed"),
            Self::Dreamcats(config) => config.deck.as_ref().map(|_| "deck"),
            Self::TarotDuel(config) => config.decks.as_ref().map(|_| "decks"),
        }
    }

    pub(crate) fn most_seats(&self) -> u8 {
        match self {
            Self::Dreamcats(config) => config.edition.unwrap_or(DreamcatsEdition::Classic).most_players(),
            Self::TarotDuel(_) => 2,
        }
    }

    pub(crate) fn with_seats(self, seat_count: u8) -> Self {
        match self {
            Self::Dreamcats(config) => config.with_players(seat_count.into()).into(),
            Self::TarotDuel(_) => self,
        }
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
        let object = node.object()?;
        match object.required("game")? {
            GameKind::Dreamcats => DreamcatsConfig::read(&object).map(Self::from),
            GameKind::TarotDuel => TarotConfig::read(&object).map(Self::from),
        }
    }
}

strict_input!(GameConfig, limits::CONFIG_BYTES);
