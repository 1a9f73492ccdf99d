//! The byte encoding of saves: little-endian numbers, and lists that begin with their length.

use crate::named::Named;
use crate::pile::Pile;
use crate::random::Key;
use crate::{Seat, SeatSet};

/// What is wrong with a save whose checksum is right.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Flaw(pub(crate) &'static str);

pub(crate) type Decoded<T> = Result<T, Flaw>;

#[inline]
pub(crate) fn ensure(condition: bool, flaw: &'static str) -> Decoded<()> {
    if condition { Ok(()) } else { Err(Flaw(flaw)) }
}

/// A value with exactly one encoding, so that equal states give equal bytes.
pub(crate) trait Codec: Sized {
    fn encode(&self, out: &mut Vec<u8>);

    /// Reads one value from the front of `input`.
    fn decode(input: &mut &[u8]) -> Decoded<Self>;
}

#[inline]
pub(crate) fn decode<T: Codec>(input: &mut &[u8]) -> Decoded<T> {
    T::decode(input)
}

#[inline]
pub(crate) fn take<'a>(input: &mut &'a [u8], length: usize) -> Decoded<&'a [u8]> {
    input.split_off(..length).ok_or(Flaw("it ends early"))
}

#[inline]
fn take_array<const N: usize>(input: &mut &[u8]) -> Decoded<[u8; N]> {
    let (bytes, rest) = input.split_first_chunk().ok_or(Flaw("it ends early"))?;
    *input = rest;
    Ok(*bytes)
}

/// Encodes a struct as the listed fields, in that order: the list is the save format. Fields after a semicolon are
/// not saved, and load as their default.
macro_rules! struct_codec {
    ($name:ident { $($field:tt),+ $(,)? $(; $($unsaved:ident),+)? }) => {
        impl $crate::codec::Codec for $name {
            fn encode(&self, out: &mut Vec<u8>) {
                $($crate::codec::Codec::encode(&self.$field, out);)+
            }

            fn decode(input: &mut &[u8]) -> $crate::codec::Decoded<Self> {
                Ok(Self { $($field: $crate::codec::decode(input)?,)+ $($($unsaved: Default::default()),+)? })
            }
        }
    };
}
pub(crate) use struct_codec;

macro_rules! number_codec {
    ($($number:ty),+) => {$(
        impl Codec for $number {
            #[inline]
            fn encode(&self, out: &mut Vec<u8>) {
                // Not as a slice: in WebAssembly that is a call out of the module, for a byte or two.
                self.to_le_bytes().into_iter().for_each(|byte| out.push(byte));
            }

            #[inline]
            fn decode(input: &mut &[u8]) -> Decoded<Self> {
                take_array(input).map(Self::from_le_bytes)
            }
        }
    )+};
}
number_codec!(u8, u16, u32, u64, i16, i32, i64);

struct_codec!(Seat { 0 });
struct_codec!(SeatSet { 0 });

impl Codec for bool {
    #[inline]
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(u8::from(*self));
    }

    #[inline]
    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        let byte = u8::decode(input)?;
        ensure(byte <= 1, "a flag is neither 0 nor 1").map(|()| byte == 1)
    }
}

impl Codec for Key {
    fn encode(&self, out: &mut Vec<u8>) {
        out.extend_from_slice(&self.0);
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        take_array(input).map(Self)
    }
}

impl<T: Named> Codec for T {
    #[inline]
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(self.ordinal());
    }

    #[inline]
    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        T::VARIANTS.get(usize::from(u8::decode(input)?)).copied().ok_or(Flaw("a card or name is unknown"))
    }
}

impl<T: Codec> Codec for Option<T> {
    fn encode(&self, out: &mut Vec<u8>) {
        self.is_some().encode(out);
        self.iter().for_each(|value| value.encode(out));
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        bool::decode(input)?.then(|| T::decode(input)).transpose()
    }
}

impl<T: Codec + Copy + Default, const N: usize> Codec for [T; N] {
    fn encode(&self, out: &mut Vec<u8>) {
        self.iter().for_each(|item| item.encode(out));
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        let mut items = [T::default(); N];
        for item in &mut items {
            *item = T::decode(input)?;
        }
        Ok(items)
    }
}

impl<T: Codec + Copy + Default, const N: usize> Codec for Pile<T, N> {
    fn encode(&self, out: &mut Vec<u8>) {
        out.push(self.len() as u8);
        self.iter().for_each(|item| item.encode(out));
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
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
    fn encode(&self, out: &mut Vec<u8>) {
        let mut rest = self.0;
        while rest >= 0x80 {
            out.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        out.push(rest as u8);
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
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
    fn encode(&self, out: &mut Vec<u8>) {
        Varint(self.len() as u64).encode(out);
        self.iter().for_each(|item| item.encode(out));
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        // Nothing is reserved: the length is untrusted, and each item uses up input.
        let mut items = Self::new();
        for _ in 0..Varint::decode(input)?.0 {
            items.push(T::decode(input)?);
        }
        Ok(items)
    }
}

impl Codec for String {
    fn encode(&self, out: &mut Vec<u8>) {
        Varint(self.len() as u64).encode(out);
        out.extend_from_slice(self.as_bytes());
    }

    fn decode(input: &mut &[u8]) -> Decoded<Self> {
        let length = Varint::decode(input)?.0.try_into().unwrap_or(usize::MAX);
        str::from_utf8(take(input, length)?).map(Self::from).map_err(|_| Flaw("a text is not UTF-8"))
    }
}
