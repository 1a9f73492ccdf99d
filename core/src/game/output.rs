//! What either game gives back, tagged with the game.

use serde::{Deserialize, Serialize};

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

/// Wire types hold signed numbers, which every host has.
pub(crate) fn wire_count(count: u32) -> i32 {
    count.try_into().unwrap_or(i32::MAX)
}
