//! Dreamcats: a memory game for 2 to 5 players, each of whom wants the fewest cats in four face-down cards.

mod action;
mod bot;
mod card;
mod config;
mod event;
mod legal;
mod piles;
mod save;
mod secrets;
mod state;
mod step;
mod table;
mod view;

pub use action::Action;
pub use card::{DreamcatsCard, DreamcatsCardInfo, DreamcatsEdition};
pub use config::DreamcatsConfig;
pub use event::{DreamcatsCause, DreamcatsEvent, DreamcatsPlace, DreamcatsZone};
pub use state::State;
pub use view::{
    DreamcatsGlimpse, DreamcatsHeld, DreamcatsPhase, DreamcatsPlayer, DreamcatsPublicConfig, DreamcatsRoundResult,
    DreamcatsSlot, DreamcatsSource, DreamcatsView,
};
