//! The two games behind one set of types: the only place that tells them apart.

mod action;
mod calls;
mod config;
mod output;
mod search;
mod state;

pub use action::GameAction;
pub(crate) use action::{not_negative, small_index};
pub use calls::{
    Step, apply_action, card_catalog, determinize, game_outcome, legal_actions, load_game, new_game, resolve_config,
    sanitize, sanitize_events, save_game, to_act,
};
pub use config::{GameConfig, GameKind};
pub(crate) use output::wire_count;
pub use output::{CardInfo, GameEvent, GameView};
pub use search::{decode_action, encode_action, playout};
pub use state::GameState;
pub(crate) use state::each_game;
