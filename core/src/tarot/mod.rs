//! Tarot Duel: two players, each with a 78-card tarot deck, in which every card's effect is data.

mod action;
mod board;
mod bot;
mod cards;
mod choice;
mod combat;
mod config;
mod effects;
mod event;
mod field;
mod invariants;
mod legal;
mod log;
mod moves;
mod permissions;
mod resolve;
mod save;
mod secrets;
mod state;
mod step;
mod table;
mod turn;
pub(crate) mod tutorial;
mod view;
mod zones;

pub use action::Action;
pub use cards::{
    CardDefinition, CardEffects, CardOp, CardSet, CardSetSource, OpDuration, OpPhase, OpTarget, OpVerb, OpWho,
    TarotCardInfo, TarotKeyword, TarotSuit, TarotTrigger,
};
pub use choice::{TarotChoice, TarotOption};
pub use config::TarotConfig;
pub use event::{TarotCause, TarotCounter, TarotEvent, TarotPlace, TarotZone};
pub use permissions::{TarotFieldPermission, TarotHandPermission, TarotPermissions};
pub use state::State;
pub use view::{
    TarotAttack, TarotCombatStep, TarotEndReason, TarotFieldCard, TarotPhase, TarotPlayer, TarotPublicConfig,
    TarotResult, TarotView,
};
