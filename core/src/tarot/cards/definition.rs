//! A card set as its author writes it. Nothing here is checked beyond its shape.

use serde::Serialize;

use super::vocabulary::{OpDuration, OpPhase, OpTarget, OpVerb, OpWho, TarotKeyword, TarotSuit, TarotTrigger};
use crate::codec::struct_codec;
use crate::json::{Node, Read, strict_input};
use crate::named::Named;
use crate::{Result, limits};

/// The cards that a game of Tarot Duel is played with.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
#[serde(untagged)]
pub enum CardSetSource {
    /// A built-in set. There is one: `standard-1`.
    Named(String),
    /// A whole set of your own.
    Custom(CardSet),
}

/// A set of Tarot Duel cards. Each player's deck is one of each.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct CardSet {
    /// 1 to 64 bytes.
    pub name: String,
    /// 1 to 78 cards; a game needs at least 8.
    pub cards: Vec<CardDefinition>,
}

/// One card of a set.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CardDefinition {
    /// What views and events call it: 1 to 40 of `a-z`, `0-9` and `_`, unique in the set.
    pub card_uid: String,
    /// What players call it: 1 to 64 bytes.
    pub name: String,
    /// Its suit.
    pub suit: TarotSuit,
    /// 0 to 21. No rule reads it.
    pub rank: i32,
    /// For a major: how many Pentacles pay for it, 0 to 8.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub cost: Option<i32>,
    /// For a minor: 0 to 99.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub power: Option<i32>,
    /// For a minor: its keywords, none twice.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub keywords: Option<Vec<TarotKeyword>>,
    /// Its abilities.
    pub effects: CardEffects,
}

/// A card's abilities, each a list of 1 to 4 ops. A major has none but `on_play`.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[non_exhaustive]
pub struct CardEffects {
    /// When the card is placed or cast.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub on_play: Option<Vec<CardOp>>,
    /// When it attacks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub on_attack: Option<Vec<CardOp>>,
    /// When it blocks.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub on_block: Option<Vec<CardOp>>,
    /// When it is destroyed.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub on_death: Option<Vec<CardOp>>,
    /// For as long as it is on a field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub on_field: Option<Vec<CardOp>>,
}

/// One instruction of an ability: a verb, and the fields that the verb takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
#[cfg_attr(feature = "uniffi", derive(uniffi::Record))]
#[serde(rename_all = "camelCase")]
#[non_exhaustive]
pub struct CardOp {
    /// What it does.
    pub verb: OpVerb,
    /// The seats that it acts on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub who: Option<OpWho>,
    /// The field cards that it acts on.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub target: Option<OpTarget>,
    /// How much, or how many.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub amount: Option<i32>,
    /// Multiplies `amount` by the number of cards of this suit on your field.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub per: Option<TarotSuit>,
    /// Narrows the target to a suit; for `search`, the suit to find.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub suit: Option<TarotSuit>,
    /// Narrows the target to cards of at least this power.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub min_power: Option<i32>,
    /// Narrows the target to cards of at most this power.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub max_power: Option<i32>,
    /// The keyword that `grant` gives.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub keyword: Option<TarotKeyword>,
    /// How long `add_power` or `grant` lasts.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub duration: Option<OpDuration>,
    /// The phase that `skip_phase` skips.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "uniffi", uniffi(default = None))]
    pub phase: Option<OpPhase>,
}

impl CardSet {
    /// A set of these cards. Starting a game with it, or [`validate`](Self::validate), checks it.
    pub fn new(name: impl Into<String>, cards: Vec<CardDefinition>) -> Self {
        Self { name: name.into(), cards }
    }
}

impl CardDefinition {
    /// An instant with no effect yet.
    pub fn major(card_uid: impl Into<String>, name: impl Into<String>, cost: i32) -> Self {
        let (card_uid, name, effects) = (card_uid.into(), name.into(), CardEffects::default());
        Self { card_uid, name, suit: TarotSuit::Major, rank: 0, cost: Some(cost), power: None, keywords: None, effects }
    }

    /// A field card with no keyword or ability yet.
    pub fn minor(card_uid: impl Into<String>, name: impl Into<String>, suit: TarotSuit, power: i32) -> Self {
        Self { suit, cost: None, power: Some(power), keywords: Some(Vec::new()), ..Self::major(card_uid, name, 0) }
    }
}

impl CardEffects {
    /// The abilities that the card has.
    pub fn iter(&self) -> impl Iterator<Item = (TarotTrigger, &[CardOp])> {
        let abilities = [&self.on_play, &self.on_attack, &self.on_block, &self.on_death, &self.on_field];
        TarotTrigger::ALL.iter().zip(abilities).filter_map(|(&trigger, ops)| Some((trigger, ops.as_deref()?)))
    }
}

impl CardOp {
    /// An op with this verb and no other field yet.
    pub fn new(verb: OpVerb) -> Self {
        Self {
            verb,
            who: None,
            target: None,
            amount: None,
            per: None,
            suit: None,
            min_power: None,
            max_power: None,
            keyword: None,
            duration: None,
            phase: None,
        }
    }

    /// Which of [`OP_FIELDS`] it has.
    pub(super) fn fields_present(&self) -> [bool; OP_FIELDS.len()] {
        [
            true,
            self.who.is_some(),
            self.target.is_some(),
            self.amount.is_some(),
            self.per.is_some(),
            self.suit.is_some(),
            self.min_power.is_some(),
            self.max_power.is_some(),
            self.keyword.is_some(),
            self.duration.is_some(),
            self.phase.is_some(),
        ]
    }
}

pub(super) const OP_FIELDS: [&str; 11] =
    ["verb", "who", "target", "amount", "per", "suit", "minPower", "maxPower", "keyword", "duration", "phase"];

impl From<CardSet> for CardSetSource {
    fn from(set: CardSet) -> Self {
        Self::Custom(set)
    }
}

impl From<&str> for CardSetSource {
    fn from(name: &str) -> Self {
        Self::Named(name.into())
    }
}

impl Read for CardSetSource {
    fn read(node: Node<'_>) -> Result<Self> {
        if node.is_string() { String::read(node).map(Self::Named) } else { CardSet::read(node).map(Self::Custom) }
    }
}

impl Read for CardSet {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        object.only(&["name", "cards"])?;
        Ok(Self { name: object.required("name")?, cards: object.required("cards")? })
    }
}

impl Read for CardDefinition {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        object.only(&["cardUid", "name", "suit", "rank", "cost", "power", "keywords", "effects"])?;
        Ok(Self {
            card_uid: object.required("cardUid")?,
            name: object.required("name")?,
            suit: object.required("suit")?,
            rank: object.required("rank")?,
            cost: object.optional("cost")?,
            power: object.optional("power")?,
            keywords: object.optional("keywords")?,
            effects: object.required("effects")?,
        })
    }
}

impl Read for CardEffects {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        object.only(TarotTrigger::NAMES)?;
        Ok(Self {
            on_play: object.optional("on_play")?,
            on_attack: object.optional("on_attack")?,
            on_block: object.optional("on_block")?,
            on_death: object.optional("on_death")?,
            on_field: object.optional("on_field")?,
        })
    }
}

impl Read for CardOp {
    fn read(node: Node<'_>) -> Result<Self> {
        let object = node.object()?;
        object.only(&OP_FIELDS)?;
        Ok(Self {
            verb: object.required("verb")?,
            who: object.optional("who")?,
            target: object.optional("target")?,
            amount: object.optional("amount")?,
            per: object.optional("per")?,
            suit: object.optional("suit")?,
            min_power: object.optional("minPower")?,
            max_power: object.optional("maxPower")?,
            keyword: object.optional("keyword")?,
            duration: object.optional("duration")?,
            phase: object.optional("phase")?,
        })
    }
}

strict_input!(CardSet, limits::CONFIG_BYTES);
strict_input!(CardDefinition, limits::CONFIG_BYTES);
strict_input!(CardEffects, limits::CONFIG_BYTES);
strict_input!(CardOp, limits::CONFIG_BYTES);

struct_codec!(CardSet { name, cards });
struct_codec!(CardDefinition { card_uid, name, suit, rank, cost, power, keywords, effects });
struct_codec!(CardEffects { on_play, on_attack, on_block, on_death, on_field });
struct_codec!(CardOp { verb, who, target, amount, per, suit, min_power, max_power, keyword, duration, phase });
