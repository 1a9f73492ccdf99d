//! The wire types in the few shapes that every emitter needs.

mod read;

use dreamduel::room::{Match, RoomCommand, RoomInfo, RoomOptions, RoomView, UserStats};
use dreamduel::tarot::CardSet;
use dreamduel::{
    BotOptions, CardInfo, ErrorInfo, GameAction, GameConfig, GameEvent, GameOutcome, GameView, Replay, TutorialHint,
};
use schemars::generate::SchemaSettings;
use schemars::{JsonSchema, SchemaGenerator};
use serde_json::Value;

/// Every type that crosses into a host as JSON.
pub(crate) struct Model {
    /// The types that are a whole argument or result.
    pub(crate) roots: Vec<Root>,
    pub(crate) definitions: Vec<Definition>,
}

pub(crate) struct Root {
    pub(crate) name: String,
    pub(crate) direction: Direction,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Direction {
    /// The engine reads it, strictly. It may write it too.
    Input,
    /// The engine only writes it, and a later release may add to it.
    Output,
}

pub(crate) struct Definition {
    pub(crate) name: String,
    pub(crate) doc: String,
    /// Set if this is a member of a [`Shape::Family`], whose tag is then written beside its own fields.
    pub(crate) family_tag: Option<Tag>,
    pub(crate) shape: Shape,
}

/// A field with one value, such as `"game": "dreamcats"`.
#[derive(Clone)]
pub(crate) struct Tag {
    pub(crate) field: String,
    pub(crate) value: String,
}

pub(crate) enum Shape {
    /// Another name for a plain type: `Seat`.
    Alias(Type),
    Record(Vec<Field>),
    /// One of some strings: `TarotPhase`.
    Enum(Vec<Case<()>>),
    /// Objects told apart by the field `tag`, each with fields of its own: `GameAction`.
    Tagged {
        tag: String,
        cases: Vec<Case<Vec<Field>>>,
    },
    /// Named records or tagged unions, told apart by the field `tag`: `GameView`, `GameEvent`.
    Family {
        tag: String,
        members: Vec<Case<String>>,
    },
    /// Types told apart by their JSON kind: `Seed`.
    Untagged(Vec<Alternative>),
}

pub(crate) struct Case<T> {
    /// The string on the wire.
    pub(crate) name: String,
    pub(crate) doc: String,
    pub(crate) content: T,
}

pub(crate) struct Alternative {
    pub(crate) doc: String,
    pub(crate) kind: Type,
}

pub(crate) struct Field {
    /// The key on the wire.
    pub(crate) name: String,
    pub(crate) doc: String,
    pub(crate) kind: Type,
    /// Left out when it has no value. Such a field is never null, so its `kind` is not [`Type::Nullable`].
    pub(crate) optional: bool,
    /// The only value allowed.
    pub(crate) constant: Option<Value>,
    /// What a new value should hold, although the field is required.
    pub(crate) default: Option<Value>,
}

pub(crate) enum Type {
    Boolean,
    Int32,
    /// At most 2^53-1.
    Int64,
    String,
    Named(String),
    List(Box<Type>),
    Nullable(Box<Type>),
}

impl Model {
    /// Reads the types of the `dreamduel` crate.
    pub(crate) fn of_engine() -> Self {
        fn root<T: JsonSchema>(generator: &mut SchemaGenerator, direction: Direction) -> Root {
            generator.subschema_for::<T>();
            Root { name: T::schema_name().into(), direction }
        }

        // Only the serializer's contract tells a field that is left out from one that is written as null.
        let generator = &mut SchemaSettings::draft2020_12().for_serialize().into_generator();
        let roots = vec![
            root::<GameConfig>(generator, Direction::Input),
            root::<CardSet>(generator, Direction::Input),
            root::<GameAction>(generator, Direction::Input),
            root::<Replay>(generator, Direction::Input),
            root::<BotOptions>(generator, Direction::Input),
            root::<GameView>(generator, Direction::Output),
            root::<GameEvent>(generator, Direction::Output),
            root::<GameOutcome>(generator, Direction::Output),
            root::<CardInfo>(generator, Direction::Output),
            root::<TutorialHint>(generator, Direction::Output),
            root::<RoomOptions>(generator, Direction::Input),
            root::<RoomCommand>(generator, Direction::Input),
            root::<RoomView>(generator, Direction::Output),
            root::<RoomInfo>(generator, Direction::Output),
            root::<Match>(generator, Direction::Input),
            root::<UserStats>(generator, Direction::Input),
            root::<ErrorInfo>(generator, Direction::Output),
        ];
        Self { roots, definitions: read::definitions(generator.definitions()) }
    }

    pub(crate) fn definition(&self, name: &str) -> &Definition {
        let found = self.definitions.iter().find(|definition| definition.name == name);
        found.unwrap_or_else(|| panic!("{name} is not defined"))
    }

    /// The named definition and all that it refers to, each once, nearest first.
    pub(crate) fn reachable_from(&self, name: &str) -> Vec<&Definition> {
        let mut found = vec![self.definition(name)];
        let mut next = 0;
        while let Some(&definition) = found.get(next) {
            for name in definition.shape.references() {
                if found.iter().all(|known| known.name != name) {
                    found.push(self.definition(name));
                }
            }
            next += 1;
        }
        found
    }
}

impl Shape {
    fn references(&self) -> Vec<&str> {
        match self {
            Self::Alias(kind) => kind.reference().into_iter().collect(),
            Self::Record(fields) => fields.iter().filter_map(|field| field.kind.reference()).collect(),
            Self::Enum(_) => Vec::new(),
            Self::Tagged { cases, .. } => {
                cases.iter().flat_map(|case| &case.content).filter_map(|field| field.kind.reference()).collect()
            }
            Self::Family { members, .. } => members.iter().map(|member| member.content.as_str()).collect(),
            Self::Untagged(alternatives) => alternatives.iter().filter_map(|one| one.kind.reference()).collect(),
        }
    }
}

impl Type {
    fn reference(&self) -> Option<&str> {
        match self {
            Self::Named(name) => Some(name),
            Self::List(inner) | Self::Nullable(inner) => inner.reference(),
            Self::Boolean | Self::Int32 | Self::Int64 | Self::String => None,
        }
    }
}
