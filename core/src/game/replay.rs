//! A whole game as its config and its actions.

use serde::ser::{Serialize, SerializeStruct, Serializer};

use crate::base::error::{Within, in_range};
use crate::base::version::{FIRST, LATEST, Version, Versioned};
use crate::json::{Node, Read, input_record, strict_input, unknown_name};
use crate::save::envelope::newer_format;
use crate::{ErrorReason, GameAction, GameConfig, GameState, Result, Seat, limits, new_game};

const FORMAT: &str = "dreamduel-replay";

/// A whole game as its config and its actions. It holds the seed, and so every secret.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct Replay {
    /// Always `dreamduel-replay`.
    #[cfg_attr(feature = "schema", schemars(extend("const" = FORMAT)))]
    #[cfg_attr(feature = "uniffi", uniffi(default = "dreamduel-replay"))]
    pub format: String,
    /// The version of the replay format.
    #[cfg_attr(feature = "schema", schemars(extend("default" = FIRST)))]
    #[cfg_attr(feature = "uniffi", uniffi(default = 1))]
    pub version: i32,
    /// The config, with its seed.
    pub config: GameConfig,
    /// Every action, in order.
    pub actions: Vec<ReplayAction>,
}

input_record! {
    /// One action of a replay.
    pub struct ReplayAction {
        /// Who acted.
        pub seat: Seat,
        /// What they did.
        pub action: GameAction,
    }
}

impl Replay {
    /// A replay with no actions yet. The config needs its seed.
    pub fn new(config: GameConfig) -> Self {
        Self { format: FORMAT.into(), version: lowest_version(&config), config, actions: Vec::new() }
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

/// A config that holds an `Unknown` name is refused when the replay is played.
fn lowest_version(config: &GameConfig) -> i32 {
    config.version_needed().unwrap_or(FIRST).into()
}

fn check_header(format: &str, version: i64) -> Result<()> {
    if format != FORMAT {
        return Err(unknown_name(ErrorReason::UnknownName, format, &[FORMAT]).within("format"));
    }
    if version > LATEST.into() {
        return Err(newer_format(version, LATEST.into()).within("version"));
    }
    in_range(version, 1..=LATEST.into()).within("version").map(drop)
}

/// Raises a `version` that is too low for the config, so that an older release says why it cannot read the replay.
impl Serialize for Replay {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let Self { format, version, config, actions } = self;
        let mut fields = serializer.serialize_struct("Replay", 4)?;
        fields.serialize_field("format", format)?;
        fields.serialize_field("version", &lowest_version(config).max(*version))?;
        fields.serialize_field("config", config)?;
        fields.serialize_field("actions", actions)?;
        fields.end()
    }
}

impl Versioned for Replay {
    fn version_needed(&self) -> Result<Version> {
        self.config.version_needed().within("config")
    }
}

/// By hand, since its header comes first and its list of actions is longer than any other.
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
            let action = limits::check_size(item.len(), limits::ACTION_BYTES).and_then(|()| ReplayAction::read(item));
            replay.actions.push(action.map_err(|error| error.with_action_index(replay.actions.len()))?);
            Ok(())
        };
        object.node("actions")?.each_item(&mut read_one).within("actions")?;
        Ok(replay)
    }
}

strict_input!(Replay, limits::REPLAY_BYTES);
