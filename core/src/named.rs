//! Enums whose variants are plain names on the wire.

/// The tables behind a [`named_enum!`], indexed by discriminant.
pub(crate) trait Named: Copy + 'static {
    const VARIANTS: &'static [Self];
    const NAMES: &'static [&'static str];
    const DOCS: &'static [&'static str];

    /// The number that a save holds, which is why variants are only ever added at the end.
    fn ordinal(self) -> u8;

    /// The variant's doc comment, which for some enums is the English shown to players.
    fn text(self) -> &'static str {
        Self::DOCS[usize::from(self.ordinal())].trim_ascii_start()
    }

    fn from_name(name: &str) -> Option<Self> {
        Self::NAMES.iter().position(|known| *known == name).map(|index| Self::VARIANTS[index])
    }
}

/// Declares a public enum with one wire name a variant, for serde, the schemas and UniFFI alike.
macro_rules! named_enum {
    (
        $(#[$meta:meta])*
        pub enum $name:ident { $(#[doc = $doc:literal] $(#[$variant_meta:ident])? $variant:ident = $wire:literal,)+ }
    ) => {
        $(#[$meta])*
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
        #[cfg_attr(feature = "schema", derive(schemars::JsonSchema))]
        #[cfg_attr(feature = "uniffi", derive(uniffi::Enum))]
        #[non_exhaustive]
        pub enum $name {
            $(#[doc = $doc] $(#[$variant_meta])? #[cfg_attr(feature = "schema", schemars(rename = $wire))] $variant,)+
        }

        impl $name {
            /// Every variant, in order.
            pub const ALL: &'static [Self] = &[$(Self::$variant),+];

            /// The name used in JSON.
            pub fn name(self) -> &'static str {
                <Self as $crate::named::Named>::NAMES[self as usize]
            }
        }

        impl $crate::named::Named for $name {
            const VARIANTS: &'static [Self] = Self::ALL;
            const NAMES: &'static [&'static str] = &[$($wire),+];
            const DOCS: &'static [&'static str] = &[$($doc),+];

            fn ordinal(self) -> u8 {
                self as u8
            }
        }

        impl std::fmt::Display for $name {
            fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                formatter.pad(self.name())
            }
        }

        impl std::str::FromStr for $name {
            type Err = $crate::Error;

            fn from_str(name: &str) -> $crate::Result<Self> {
                use $crate::named::Named;
                Self::from_name(name)
                    .ok_or_else(|| $crate::json::unknown_name($crate::ErrorReason::UnknownName, name, Self::NAMES))
            }
        }

        impl serde::Serialize for $name {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> std::result::Result<S::Ok, S::Error> {
                serializer.serialize_unit_variant(stringify!($name), *self as u32, self.name())
            }
        }

        impl<'de> serde::Deserialize<'de> for $name {
            fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> std::result::Result<Self, D::Error> {
                String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
            }
        }

        impl $crate::json::Read for $name {
            fn read(node: $crate::json::Node<'_>) -> $crate::Result<Self> {
                node.string()?.parse()
            }
        }
    };
}
pub(crate) use named_enum;
