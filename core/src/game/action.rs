//! Actions as hosts and replays write them.

use serde::Serialize;

use crate::error::{Within, in_range};
use crate::json::{Node, Object, Read, strict_input, unknown_name};
use crate::{ErrorReason, Result, Seat, limits};

/// A move in either game.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(tag = "type", rename_all = "snake_case", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum GameAction {
    /// Dreamcats: look at one of your own cards at the start of a round.
    PeekCard {
        /// 0 to 3.
        slot: i32,
    },
    /// Dreamcats: after two peeks, turn the cards face down again.
    FinishPeeking,
    /// Dreamcats: hold the top card of the draw pile.
    DrawFromDeck,
    /// Dreamcats: hold the top card of the discard pile.
    DrawFromDiscard,
    /// Dreamcats: end the round.
    CallPobudka,
    /// Dreamcats: put the held card into your dream, and discard the one that was there.
    SwapHeldCard {
        /// 0 to 3.
        slot: i32,
    },
    /// Dreamcats: discard the held card.
    DiscardHeldCard,
    /// Dreamcats: discard the held special card and take its action.
    UseSpecialAction,
    /// Dreamcats: keep one of the cards that a Take 2 offers.
    KeepCard {
        /// Its index in the view's `offered`.
        index: i32,
    },
    /// Dreamcats: select a card of any dream, for a Peek 1 or a Swap 2.
    SelectCard {
        /// Whose dream.
        seat: Seat,
        /// 0 to 3.
        slot: i32,
    },
    /// Dreamcats: hold any card of the discard pile, for a Choose 1.
    TakeDiscard {
        /// Its index in the view's `discardPile`.
        index: i32,
    },
    /// Dreamcats: deal the next round.
    StartNewRound,
    /// Tarot Duel: put a Minor Arcana card from your hand on the field.
    PlaceCard {
        /// Its index in your hand.
        hand_index: i32,
    },
    /// Tarot Duel: cast a Major Arcana card from your hand.
    PlayInstant {
        /// Its index in your hand.
        hand_index: i32,
        /// The `fieldId`s of the Pentacles that are tapped to pay for it, in any order.
        pentacles: Vec<i32>,
    },
    /// Tarot Duel: declare an attacker.
    Attack {
        /// The card that attacks.
        field_id: i32,
    },
    /// Tarot Duel: declare a blocker.
    Block {
        /// The `fieldId` of your card.
        blocker: i32,
        /// The `fieldId` of the attacker.
        attacker: i32,
    },
    /// Tarot Duel: close the phase or combat step, or pass priority.
    AdvancePhase,
    /// Tarot Duel: go from the main phase to the response phase, with no combat.
    PassTurn,
    /// Tarot Duel: make the open choice.
    Choose {
        /// An index into the choice's `options`.
        option: i32,
    },
    /// Tarot Duel: stop choosing in an optional choice.
    Decline,
    /// Tarot Duel: give up, at any time.
    Concede,
}

type ReadFields = fn(&Object<'_>) -> Result<GameAction>;

/// Each action's `type`, its fields, and how they are read.
const SHAPES: [(&str, &[&str], ReadFields); 21] = {
    use GameAction::*;
    [
        ("peek_card", &["type", "slot"], |fields| Ok(PeekCard { slot: fields.required("slot")? })),
        ("finish_peeking", &["type"], |_| Ok(FinishPeeking)),
        ("draw_from_deck", &["type"], |_| Ok(DrawFromDeck)),
        ("draw_from_discard", &["type"], |_| Ok(DrawFromDiscard)),
        ("call_pobudka", &["type"], |_| Ok(CallPobudka)),
        ("swap_held_card", &["type", "slot"], |fields| Ok(SwapHeldCard { slot: fields.required("slot")? })),
        ("discard_held_card", &["type"], |_| Ok(DiscardHeldCard)),
        ("use_special_action", &["type"], |_| Ok(UseSpecialAction)),
        ("keep_card", &["type", "index"], |fields| Ok(KeepCard { index: fields.required("index")? })),
        ("select_card", &["type", "seat", "slot"], |fields| {
            Ok(SelectCard { seat: fields.required("seat")?, slot: fields.required("slot")? })
        }),
        ("take_discard", &["type", "index"], |fields| Ok(TakeDiscard { index: fields.required("index")? })),
        ("start_new_round", &["type"], |_| Ok(StartNewRound)),
        ("place_card", &["type", "handIndex"], |fields| Ok(PlaceCard { hand_index: fields.required("handIndex")? })),
        ("play_instant", &["type", "handIndex", "pentacles"], |fields| {
            Ok(PlayInstant { hand_index: fields.required("handIndex")?, pentacles: fields.required("pentacles")? })
        }),
        ("attack", &["type", "fieldId"], |fields| Ok(Attack { field_id: fields.required("fieldId")? })),
        ("block", &["type", "blocker", "attacker"], |fields| {
            Ok(Block { blocker: fields.required("blocker")?, attacker: fields.required("attacker")? })
        }),
        ("advance_phase", &["type"], |_| Ok(AdvancePhase)),
        ("pass_turn", &["type"], |_| Ok(PassTurn)),
        ("choose", &["type", "option"], |fields| Ok(Choose { option: fields.required("option")? })),
        ("decline", &["type"], |_| Ok(Decline)),
        ("concede", &["type"], |_| Ok(Concede)),
    ]
};

impl Read for GameAction {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        let name = object.node("type")?.string().within("type")?;
        match SHAPES.iter().find(|(known, ..)| *known == name) {
            Some((_, fields, read)) => read(object.only(fields)?),
            None => Err(unknown_name(ErrorReason::UnknownAction, &name, &SHAPES.map(|shape| shape.0)).within("type")),
        }
    }
}

strict_input!(GameAction, limits::ACTION_BYTES);

pub(crate) fn not_negative(number: i32, field: &str) -> Result<i32> {
    in_range(number, 0..=i32::MAX).within(field)
}

/// An index in one byte. No list is as long as 255, so anything larger stays an index that is not there.
pub(crate) fn small_index(number: i32, field: &str) -> Result<u8> {
    Ok(not_negative(number, field)?.try_into().unwrap_or(u8::MAX))
}
