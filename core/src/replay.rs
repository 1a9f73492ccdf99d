//! A whole game as its config and its actions.

use serde::Serialize;

use crate::envelope::newer_format;
use crate::error::{Within, in_range};
use crate::json::{Node, Read, strict_input, unknown_name};
use crate::{ErrorReason, GameAction, GameConfig, GameState, Result, Seat, limits, new_game};

const FORMAT: &str = "dreamduel-replay";
const VERSION: i32 = 1;

/// A whole game as its config and its actions. It holds the seed, and so every secret.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Replay {
    /// Always `dreamduel-replay`.
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT)))]
    #[cfg_attr(feature = "uniffi", uniffi(default = "dreamduel-replay"))]
    pub format: String,
    /// The version of the replay format.
    #[cfg_attr(feature = "schema", schemars(extend("default" = VERSION)))]
    #[cfg_attr(feature = "uniffi", uniffi(default = 1))]
    pub version: i32,
    /// The config, with its seed.
    pub config: GameConfig,
    /// Every action, in order.
    pub actions: Vec<ReplayAction>,
}

/// One action of a replay.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct ReplayAction {
    /// Who acted.
    pub seat: Seat,
    /// What they did.
    pub action: GameAction,
}

impl Replay {
    /// A replay with no actions yet. The config needs its seed.
    pub fn new(config: GameConfig) -> Self {
        Self { format: FORMAT.into(), version: VERSION, config, actions: Vec::new() }
    }

    /// Adds an action at the end. Only [`replay_game`] checks it.
    pub fn push(&mut self, seat: Seat, action: GameAction) {
        self.actions.push(ReplayAction { seat, action });
    }
}

/// The state after a replay's first `up_to` actions, or after all of them. An error names the action that failed.
pub fn replay_game(replay: &Replay, up_to: Option<usize>) -> Result<GameState> {
    check_header(&replay.format, replay.version.into())?;
    let count = in_range(up_to.unwrap_or(replay.actions.len()), 0..=replay.actions.len()).within("upTo")?;
    let mut state = new_game(&replay.config).within("config")?;
    for (index, ReplayAction { seat, action }) in replay.actions[..count].iter().enumerate() {
        state.play(*seat, action).map_err(|error| error.at_action(index))?;
    }
    Ok(state)
}

fn check_header(format: &str, version: i64) -> Result<()> {
    if format != FORMAT {
        return Err(unknown_name(ErrorReason::UnknownName, format, &[FORMAT]).within("format"));
    }
    if version > VERSION.into() {
        return Err(newer_format(version, VERSION.into()).within("version"));
    }
    in_range(version, 1..=VERSION.into()).within("version").map(drop)
}

impl Read for Replay {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        // First, since a later version may have fields that this one would refuse.
        check_header(&object.required::<String>("format")?, object.required("version")?)?;
        object.only(&["format", "version", "config", "actions"])?;
        let config = object.node("config")?;
        limits::check_size(config.len(), limits::CONFIG_BYTES).within("config")?;
        let mut replay = Self::new(GameConfig::read(config).within("config")?);
        let mut read_one = |item: Node<'_>| {
            let action = ReplayAction::read(item).map_err(|error| error.with_action_index(replay.actions.len()))?;
            replay.actions.push(action);
            Ok(())
        };
        object.node("actions")?.each_item(&mut read_one).within("actions")?;
        Ok(replay)
    }
}

impl Read for ReplayAction {
    fn read(node: Node<'_>) -> Result<Self> {
        limits::check_size(node.len(), limits::ACTION_BYTES)?;
        let object = node.object()?;
        object.only(&["seat", "action"])?;
        Ok(Self { seat: object.required("seat")?, action: object.required("action")? })
    }
}

strict_input!(Replay, limits::REPLAY_BYTES);
