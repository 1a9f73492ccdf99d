//! Cards as data: how a set is written, checked, compiled for play and described in words.

mod compiled;
mod definition;
mod text;
mod validate;
mod vocabulary;

pub(super) use compiled::{CardId, Cards, Keywords, MAX_CARDS, Op, STANDARD_NAME, Stats};
pub use definition::{CardDefinition, CardEffects, CardOp, CardSet, CardSetSource};
pub use text::TarotCardInfo;
pub use vocabulary::{OpDuration, OpPhase, OpTarget, OpVerb, OpWho, TarotKeyword, TarotSuit, TarotTrigger};
