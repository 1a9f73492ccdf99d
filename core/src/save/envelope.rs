//! What surrounds every saved game and room: a magic, a format version and a checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use twox_hash::XxHash32;

use super::codec::{Codec, Flaw, LEFT_OUT, Reader, Writer, ensure};
use crate::base::version::{FIRST, Version};
use crate::limits::{SAVE_BYTES, check_size};
use crate::{Error, ErrorReason, Result};

/// A value that can be saved.
pub(crate) trait Saved: Codec {
    const MAGIC: [u8; 4];
    /// The latest version of its format. Every version up to this one is read.
    const NEWEST: Version;
    /// What a message calls it.
    const NOUN: &'static str;
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    XxHash32::oneshot(0, bytes).to_le_bytes()
}

/// Writes the lowest version that holds the value, so that the oldest release that could play on can open it.
pub(crate) fn seal<T: Saved>(value: &T) -> Vec<u8> {
    let mut version = FIRST;
    loop {
        let mut out = Writer::new(version);
        out.extend(T::MAGIC);
        out.push(version);
        value.encode(&mut out);
        if out.needed <= version {
            out.extend(checksum(&out.bytes));
            return out.bytes;
        }
        version = out.needed;
        assert!(version <= T::NEWEST, "a format's newest version is raised with its first addition");
    }
}

pub(crate) fn open<T: Saved>(bytes: &[u8]) -> Result<T> {
    let mut body = body(bytes, T::MAGIC, T::NEWEST, T::NOUN)?;
    let value = T::decode(&mut body).map_err(broken)?;
    ensure(body.bytes.is_empty(), "bytes are left over").map_err(broken)?;
    Ok(value)
}

fn body<'a>(bytes: &'a [u8], magic: [u8; 4], newest: Version, noun: &str) -> Result<Reader<'a>> {
    check_size(bytes.len(), SAVE_BYTES)?;
    if !bytes.starts_with(&magic) {
        return Err(not_a_save(noun));
    }
    // The checksum comes first, and keeps its place in every version, so that damage is never taken for a newer format.
    match bytes.split_last_chunk() {
        Some((summed @ [_, _, _, _, version, body @ ..], sum)) if checksum(summed) == *sum => match *version {
            0 => Err(broken(Flaw("its format version is 0"))),
            later if later > newest => Err(newer_format(later.into(), newest.into())),
            version => Ok(Reader { bytes: body, version }),
        },
        _ => Err(ErrorReason::BadChecksum.into()),
    }
}

pub(crate) fn seal_text<T: Saved>(value: &T) -> String {
    URL_SAFE_NO_PAD.encode(seal(value))
}

pub(crate) fn open_text<T: Saved>(text: &[u8]) -> Result<T> {
    check_size(text.len(), (SAVE_BYTES * 4).div_ceil(3))?;
    open(&URL_SAFE_NO_PAD.decode(text).map_err(|_| not_a_save(T::NOUN))?)
}

fn not_a_save(noun: &str) -> Error {
    Error::new(ErrorReason::NotASave, format!("this is not a saved dreamduel {noun}"))
}

fn broken(flaw: Flaw) -> Error {
    if flaw == LEFT_OUT {
        return Error::new(ErrorReason::WrongGame, flaw.0);
    }
    Error::new(ErrorReason::BrokenInvariant, format!("the save is impossible: {}", flaw.0))
}

pub(crate) fn newer_format(found: i64, supported: i64) -> Error {
    let message = format!("format version {found} is from a later release; this one reads up to {supported}");
    Error::new(ErrorReason::NewerFormat, message)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::ErrorCode;
    use crate::base::named::named_enum;
    use crate::save::codec::struct_codec;

    mod shipped {
        use super::*;

        #[derive(Debug, PartialEq)]
        pub(super) struct Spell {
            pub(super) verb: u8,
        }
        struct_codec!(Spell { verb });

        impl Saved for Spell {
            const MAGIC: [u8; 4] = *b"TEST";
            const NEWEST: Version = 1;
            const NOUN: &'static str = "spell";
        }
    }

    #[allow(unreachable_pub, reason = "named enums are public")]
    mod later {
        use super::*;

        named_enum! {
            pub enum Verb {
                /// As shipped.
                Old = "old",
                /// Added.
                New = "new" since 3,
            }
        }

        #[derive(Debug, PartialEq)]
        pub(super) struct Spell {
            pub(super) verb: Verb,
            pub(super) cost: Option<u8>,
        }
        struct_codec!(Spell { verb, cost since 2 });

        impl Saved for Spell {
            const MAGIC: [u8; 4] = *b"TEST";
            const NEWEST: Version = 3;
            const NOUN: &'static str = "spell";
        }
    }

    #[test]
    fn a_value_is_written_in_the_lowest_version_that_holds_it() {
        use later::Verb::{New, Old};
        for (verb, cost, version) in [(Old, None, 1), (Old, Some(0), 2), (New, None, 3), (New, Some(9), 3)] {
            let spell = later::Spell { verb, cost };
            let bytes = seal(&spell);
            assert_eq!(bytes[4], version);
            assert_eq!(open(&bytes), Ok(spell));
            match open::<shipped::Spell>(&bytes) {
                Ok(old) => assert_eq!((version, seal(&old)), (1, bytes)),
                Err(error) => assert_eq!((version > 1, error.code()), (true, ErrorCode::UnsupportedVersion)),
            }
        }
    }

    #[test]
    fn a_version_cannot_hold_a_later_variant() {
        let forged = seal(&shipped::Spell { verb: later::Verb::New as u8 });
        assert_eq!(open::<later::Spell>(&forged).unwrap_err().code(), ErrorCode::InvalidSave);
    }
}
