//! The byte encoding of saves: little-endian numbers, and lists that begin with their length.

use std::sync::OnceLock;

use super::memo::same_bytes;
use crate::base::named::Named;
use crate::base::pile::Pile;
use crate::base::random::Key;
use crate::base::version::{FIRST, LATEST, Version};
use crate::{Seat, SeatSet};

/// What is wrong with a save whose checksum is right.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Flaw(pub(crate) &'static str);

/// Nothing is wrong with it, but this build cannot play it.
pub(crate) const LEFT_OUT: Flaw = Flaw("dreamduel/dreamcats plays only Dreamcats; import dreamduel for Tarot Duel");

pub(crate) type Decoded<T> = Result<T, Flaw>;

#[inline]
pub(crate) fn ensure(condition: bool, flaw: &'static str) -> Decoded<()> {
    if condition { Ok(()) } else { Err(Flaw(flaw)) }
}

/// The bytes of a save, in one version of its format.
pub(crate) struct Writer {
    pub(super) bytes: Vec<u8>,
    version: Version,
    /// The lowest version that holds all that was written. If it is past `version`, the bytes are of no use.
    pub(super) needed: Version,
}

impl Writer {
    pub(super) fn new(version: Version) -> Self {
        Self { bytes: Vec::with_capacity(512), version, needed: FIRST }
    }

    #[inline]
    pub(crate) fn push(&mut self, byte: u8) {
        self.bytes.push(byte);
    }

    #[inline]
    pub(crate) fn extend(&mut self, bytes: impl IntoIterator<Item = u8>) {
        self.bytes.extend(bytes);
    }

    #[inline]
    pub(crate) fn write(&mut self, bytes: &[u8]) {
        self.bytes.extend_from_slice(bytes);
    }

    /// Writes a large value that seldom changes, from the bytes that it gave last time.
    pub(crate) fn reuse(&mut self, value: &impl Codec, encodings: &Encodings) {
        self.write(encodings.get(value, self.version));
    }

    /// Says that no version before this one can hold the value.
    #[inline]
    pub(crate) fn require(&mut self, version: Version) {
        self.needed = self.needed.max(version);
    }

    /// Writes a field that came with `version`. An earlier version leaves it out, and so holds only its default.
    #[inline]
    pub(crate) fn since<T: Codec + Default + PartialEq>(&mut self, version: Version, value: &T) {
        if self.version >= version {
            value.encode(self);
        } else if *value != T::default() {
            self.require(version);
        }
    }
}

/// What is left to read of a save.
#[derive(Clone, Copy)]
pub(crate) struct Reader<'a> {
    pub(super) bytes: &'a [u8],
    pub(super) version: Version,
}

impl<'a> Reader<'a> {
    /// Refuses what the save's version cannot hold.
    #[inline]
    pub(crate) fn require(&self, version: Version) -> Decoded<()> {
        ensure(self.version >= version, "it holds something that its version does not have")
    }

    /// Reads what [`Writer::since`] wrote.
    #[inline]
    pub(crate) fn since<T: Codec + Default>(&mut self, version: Version) -> Decoded<T> {
        if self.version >= version { T::decode(self) } else { Ok(T::default()) }
    }

    pub(crate) fn left(&self) -> usize {
        self.bytes.len()
    }

    #[inline]
    pub(crate) fn take(&mut self, length: usize) -> Decoded<&'a [u8]> {
        self.bytes.split_off(..length).ok_or(Flaw("it ends early"))
    }

    /// Reads past the value, if that is what comes next. No encoding begins with another, so then it is.
    pub(crate) fn skip_if_next(&mut self, value: &impl Codec, encodings: &Encodings) -> bool {
        let known = encodings.get(value, self.version);
        self.bytes.get(..known.len()).is_some_and(|next| same_bytes(next, known)) && self.take(known.len()).is_ok()
    }

    #[inline]
    fn take_array<const N: usize>(&mut self) -> Decoded<[u8; N]> {
        let (bytes, rest) = self.bytes.split_first_chunk().ok_or(Flaw("it ends early"))?;
        self.bytes = rest;
        Ok(*bytes)
    }
}

/// One value's bytes in each version, as they are asked for. Those of a version too early for it are of no use.
#[derive(Default)]
pub(crate) struct Encodings([OnceLock<Vec<u8>>; LATEST as usize]);

impl Encodings {
    fn get(&self, value: &impl Codec, version: Version) -> &[u8] {
        self.0[usize::from(version - FIRST)].get_or_init(|| {
            let mut out = Writer::new(version);
            value.encode(&mut out);
            out.bytes
        })
    }
}

/// A value with exactly one encoding, so that equal states give equal bytes.
pub(crate) trait Codec: Sized {
    fn encode(&self, out: &mut Writer);

    /// Reads one value from the front of `input`.
    fn decode(input: &mut Reader<'_>) -> Decoded<Self>;
}

#[inline]
pub(crate) fn decode<T: Codec>(input: &mut Reader<'_>) -> Decoded<T> {
    T::decode(input)
}

/// Encodes a struct as the listed fields, in that order: the list is the save format. A field that came later is
/// followed by `since` and its version. Fields after a semicolon are not saved, and load as their default.
macro_rules! struct_codec {
    (@encode $out:ident $value:expr) => { $crate::save::codec::Codec::encode($value, $out) };
    (@encode $out:ident $value:expr, $since:literal) => { $out.since($since, $value) };
    (@decode $input:ident) => { $crate::save::codec::decode($input)? };
    (@decode $input:ident $since:literal) => { $input.since($since)? };
    ($name:ident { $($field:tt $(since $since:literal)?),+ $(,)? $(; $($unsaved:ident),+)? }) => {
        impl $crate::save::codec::Codec for $name {
            fn encode(&self, out: &mut $crate::save::codec::Writer) {
                $($crate::save::codec::struct_codec!(@encode out &self.$field $(, $since)?);)+
            }

            fn decode(input: &mut $crate::save::codec::Reader<'_>) -> $crate::save::codec::Decoded<Self> {
                Ok(Self {
                    $($field: $crate::save::codec::struct_codec!(@decode input $($since)?),)+
                    $($($unsaved: Default::default()),+)?
                })
            }
        }
    };
}
pub(crate) use struct_codec;

macro_rules! number_codec {
    ($($number:ty),+) => {$(
        impl Codec for $number {
            #[inline]
            fn encode(&self, out: &mut Writer) {
                // Not as a slice: in WebAssembly that is a call out of the module, for a byte or two.
                self.to_le_bytes().into_iter().for_each(|byte| out.push(byte));
            }

            #[inline]
            fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
                input.take_array().map(Self::from_le_bytes)
            }
        }
    )+};
}
number_codec!(u8, u16, u32, u64, i16, i32, i64);

struct_codec!(Seat { 0 });
struct_codec!(SeatSet { 0 });

impl Codec for bool {
    #[inline]
    fn encode(&self, out: &mut Writer) {
        out.push(u8::from(*self));
    }

    #[inline]
    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        let byte = u8::decode(input)?;
        ensure(byte <= 1, "a flag is neither 0 nor 1").map(|()| byte == 1)
    }
}

impl Codec for Key {
    fn encode(&self, out: &mut Writer) {
        out.write(&self.0);
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        input.take_array().map(Self)
    }
}

impl<T: Named> Codec for T {
    #[inline]
    fn encode(&self, out: &mut Writer) {
        out.require(T::SINCE[usize::from(self.ordinal())]);
        out.push(self.ordinal());
    }

    #[inline]
    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        let ordinal = usize::from(u8::decode(input)?);
        let variant = *T::VARIANTS.get(ordinal).ok_or(Flaw("a card or name is unknown"))?;
        input.require(T::SINCE[ordinal]).map(|()| variant)
    }
}

impl<T: Codec> Codec for Option<T> {
    fn encode(&self, out: &mut Writer) {
        self.is_some().encode(out);
        self.iter().for_each(|value| value.encode(out));
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        bool::decode(input)?.then(|| T::decode(input)).transpose()
    }
}

impl<T: Codec + Copy + Default, const N: usize> Codec for [T; N] {
    fn encode(&self, out: &mut Writer) {
        self.iter().for_each(|item| item.encode(out));
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = T::decode(input)?;
        }
        Ok(items)
    }
}

impl<T: Codec + Copy + Default, const N: usize> Codec for Pile<T, N> {
    fn encode(&self, out: &mut Writer) {
        out.push(self.len() as u8);
        self.iter().for_each(|item| item.encode(out));
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        let length = u8::decode(input)?;
        ensure(usize::from(length) <= N, "a pile is too long")?;
        let mut pile = Self::default();
        for _ in 0..length {
            pile.push(T::decode(input)?);
        }
        Ok(pile)
    }
}

/// A number that is usually small, in seven bits a byte, lowest first; a set top bit means that more follow.
pub(crate) struct Varint(pub(crate) u64);

impl Codec for Varint {
    fn encode(&self, out: &mut Writer) {
        let mut rest = self.0;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        let mut number = 0;
        for shift in (0..56).step_by(7) {
            let byte = u8::decode(input)?;
            number |= u64::from(byte & 0x7f) << shift;
            if byte < 0x80 {
                return ensure(byte > 0 || shift == 0, "a number is padded").map(|()| Self(number));
            }
        }
        Err(Flaw("a number is too large"))
    }
}

impl<T: Codec> Codec for Vec<T> {
    fn encode(&self, out: &mut Writer) {
        Varint(self.len() as u64).encode(out);
        self.iter().for_each(|item| item.encode(out));
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        // Nothing is reserved: the length is untrusted, and each item uses up input.
        let mut items = Self::new();
        for _ in 0..Varint::decode(input)?.0 {
            items.push(T::decode(input)?);
        }
        Ok(items)
    }
}

/// The bytes of a `String`, not yet checked.
pub(crate) fn text_bytes<'a>(input: &mut Reader<'a>) -> Decoded<&'a [u8]> {
    let length = Varint::decode(input)?.0.try_into().unwrap_or(usize::MAX);
    input.take(length)
}

impl Codec for String {
    fn encode(&self, out: &mut Writer) {
        Varint(self.len() as u64).encode(out);
        out.write(self.as_bytes());
    }

    fn decode(input: &mut Reader<'_>) -> Decoded<Self> {
        str::from_utf8(text_bytes(input)?).map(Self::from).map_err(|_| Flaw("a text is not UTF-8"))
    }
}
