//! A game as this program saves it: its replay, and who sits where.

use std::fmt;
use std::path::Path;
use std::str::FromStr;

use anyhow::{Result, anyhow};
use dreamduel::{GameState, Replay, limits, replay_game};
use serde::{Deserialize, Serialize};

use crate::files;
use crate::player::Bot;

#[derive(Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub(crate) enum Player {
    Human,
    Bot(Bot),
    /// The tutorial's scripted opponent.
    Veil,
}

#[derive(Serialize, Deserialize)]
#[serde(rename_all = "camelCase", deny_unknown_fields)]
pub(crate) struct Record {
    /// Empty if the file was a plain replay.
    pub(crate) seats: Vec<Player>,
    pub(crate) bot_seed: u32,
    pub(crate) replay: Replay,
}

impl Record {
    /// Opens a save or a plain replay, and checks every action by playing it.
    pub(crate) fn read(path: &Path) -> Result<(Self, GameState)> {
        files::read(path, limits::REPLAY_BYTES, |bytes| {
            let record = match Self::json_of_save(bytes) {
                Some(json) => serde_json::from_slice(json)?,
                None => Self { seats: Vec::new(), bot_seed: 0, replay: Replay::from_json(bytes)? },
            };
            let state = replay_game(&record.replay, None)?;
            Ok((record, state))
        })
    }

    /// A save is told from a replay by its `seats`.
    fn json_of_save(bytes: &[u8]) -> Option<&[u8]> {
        #[derive(Deserialize)]
        struct Marked {
            #[serde(rename = "seats")]
            _seats: serde::de::IgnoredAny,
        }
        let json = bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes);
        serde_json::from_slice::<Marked>(json).is_ok().then_some(json)
    }
}

impl FromStr for Player {
    type Err = anyhow::Error;

    fn from_str(name: &str) -> Result<Self> {
        match name {
            "human" => Ok(Self::Human),
            _ => name.parse().map(Self::Bot).map_err(|error| anyhow!("a seat has a human or a bot; {error}")),
        }
    }
}

impl fmt::Display for Player {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Human => formatter.pad("human"),
            Self::Bot(bot) => bot.fmt(formatter),
            Self::Veil => formatter.pad("veil"),
        }
    }
}

impl TryFrom<String> for Player {
    type Error = anyhow::Error;

    fn try_from(name: String) -> Result<Self> {
        if name == Self::Veil.to_string() { Ok(Self::Veil) } else { name.parse() }
    }
}

impl From<Player> for String {
    fn from(player: Player) -> Self {
        player.to_string()
    }
}
