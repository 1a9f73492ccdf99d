//! What a player can ask of a room.

use serde::Serialize;

use crate::error::Within;
use crate::json::{Node, Read, strict_input, unknown_name};
use crate::{BotLevel, ErrorReason, GameAction, Result, Seat, limits};

/// What a player can ask of a room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum RoomCommand {
    /// Takes the lowest free seat in the lobby, or reclaims the player's own at any time.
    Join {
        /// 1 to 40 characters of any script, without control characters.
        name: String,
        /// Ties the seat to statistics. A server sets this itself, and never takes it from a client.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        user_id: Option<String>,
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Host, in the lobby: seats a bot.
    AddBot {
        /// How well it plays.
        level: BotLevel,
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Host, in the lobby: frees a seat.
    RemovePlayer {
        /// That seat.
        seat: Seat,
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Host, in the lobby: closes the gaps between seats, and deals.
    Start {
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Applies one action, or a list of them.
    Act {
        /// The action.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        action: Option<GameAction>,
        /// In its place, attacks or blocks and a last `advance_phase`, applied all or nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        actions: Option<Vec<GameAction>>,
        /// The `version` that the player saw. The command is refused if the seat's decision has changed since.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        version: Option<i64>,
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Says that the player is still there. Any accepted command does that too.
    Heartbeat {
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Frees the seat in the lobby. In a game, a bot plays it until the player joins again.
    Leave {
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Host, once the game is over: deals a new one for the same seats.
    Restart {
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
    /// Host, once the game is over or between rounds of Dreamcats: goes back to the lobby.
    ReturnToLobby {
        /// Makes a retry of this command change nothing.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[cfg_attr(feature = "uniffi", uniffi(default = None))]
        key: Option<String>,
    },
}

impl RoomCommand {
    /// A `join` with only a name.
    pub fn join(name: impl Into<String>) -> Self {
        Self::Join { name: name.into(), user_id: None, key: None }
    }

    /// An `act` with only an action.
    pub fn act(action: GameAction) -> Self {
        Self::Act { action: Some(action), actions: None, version: None, key: None }
    }

    /// The command's retry key.
    pub fn key(&self) -> Option<&str> {
        use RoomCommand::*;
        let (Join { key, .. }
        | AddBot { key, .. }
        | RemovePlayer { key, .. }
        | Start { key }
        | Act { key, .. }
        | Heartbeat { key }
        | Leave { key }
        | Restart { key }
        | ReturnToLobby { key }) = self;
        key.as_deref()
    }
}

/// Each command's `type`, and its fields.
const SHAPES: [(&str, &[&str]); 9] = [
    ("join", &["type", "key", "name", "userId"]),
    ("add_bot", &["type", "key", "level"]),
    ("remove_player", &["type", "key", "seat"]),
    ("act", &["type", "key", "action", "actions", "version"]),
    ("start", &["type", "key"]),
    ("heartbeat", &["type", "key"]),
    ("leave", &["type", "key"]),
    ("restart", &["type", "key"]),
    ("return_to_lobby", &["type", "key"]),
];

impl Read for RoomCommand {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        let name = object.node("type")?.string().within("type")?;
        let Some(&(name, fields)) = SHAPES.iter().find(|(known, _)| *known == name) else {
            return Err(unknown_name(ErrorReason::UnknownName, &name, &SHAPES.map(|shape| shape.0)).within("type"));
        };
        let key = object.only(fields)?.optional("key")?;
        Ok(match name {
            "join" => Self::Join { name: object.required("name")?, user_id: object.optional("userId")?, key },
            "add_bot" => Self::AddBot { level: object.required("level")?, key },
            "remove_player" => Self::RemovePlayer { seat: object.required("seat")?, key },
            "act" => Self::Act {
                action: object.optional("action")?,
                actions: object.optional("actions")?,
                version: object.optional("version")?,
                key,
            },
            "start" => Self::Start { key },
            "heartbeat" => Self::Heartbeat { key },
            "leave" => Self::Leave { key },
            "restart" => Self::Restart { key },
            _ => Self::ReturnToLobby { key },
        })
    }
}

strict_input!(RoomCommand, limits::ACTION_BYTES);
