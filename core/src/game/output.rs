//! What either game gives back, tagged with the game.

use serde::de::Error as _;
use serde::{Deserialize, Deserializer, Serialize};

use crate::GameKind;
use crate::dreamcats::{DreamcatsCardInfo, DreamcatsEvent, DreamcatsView};
use crate::tarot::{TarotCardInfo, TarotEvent, TarotView};

macro_rules! either_game {
    ($(#[$doc:meta])* $name:ident($dreamcats:ident, $tarot:ident)) => {
        $(#[$doc])*
        #[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
        #[serde(tag = "game", rename_all = "snake_case")]
        #[non_exhaustive]
        #[allow(clippy::large_enum_variant, reason = "a box would show in every host's type")]
        pub enum $name {
            /// Of Dreamcats.
            Dreamcats($dreamcats),
            /// Of Tarot Duel.
            #[cfg_attr(all(feature = "dreamcats-only", target_arch = "wasm32"), serde(skip_serializing))]
            TarotDuel($tarot),
        }

        impl From<$dreamcats> for $name {
            fn from(value: $dreamcats) -> Self {
                Self::Dreamcats(value)
            }
        }

        impl From<$tarot> for $name {
            fn from(value: $tarot) -> Self {
                Self::TarotDuel(value)
            }
        }
    };
}

either_game! {
    /// A game as one viewer sees it. It holds no secret from that viewer.
    GameView(DreamcatsView, TarotView)
}

either_game! {
    /// One thing that happened, as one viewer may know it.
    GameEvent(DreamcatsEvent, TarotEvent)
}

either_game! {
    /// A card, described for a card browser.
    CardInfo(DreamcatsCardInfo, TarotCardInfo)
}

/// Reads a room's view of its game, unless that game came with a later release.
pub(crate) fn view_if_known<'de, D: Deserializer<'de>>(deserializer: D) -> Result<Option<GameView>, D::Error> {
    let view = serde_json::Value::deserialize(deserializer)?;
    let is_known = view["game"].as_str().is_none_or(|game| game.parse::<GameKind>().is_ok());
    if is_known { Deserialize::deserialize(view).map_err(D::Error::custom) } else { Ok(None) }
}
