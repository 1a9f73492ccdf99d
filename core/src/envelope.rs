//! What surrounds every saved game and room: a magic, a format version and a checksum.

use base64::Engine;
use base64::engine::general_purpose::URL_SAFE_NO_PAD;
use twox_hash::XxHash32;

use crate::codec::{Codec, Flaw, ensure};
use crate::limits::{SAVE_BYTES, check_size};
use crate::{Error, ErrorReason, Result};

const FORMAT_VERSION: u8 = 1;

/// A value that can be saved.
pub(crate) trait Saved: Codec {
    const MAGIC: [u8; 4];
    /// What a message calls it.
    const NOUN: &'static str;
}

fn checksum(bytes: &[u8]) -> [u8; 4] {
    XxHash32::oneshot(0, bytes).to_le_bytes()
}

pub(crate) fn seal<T: Saved>(value: &T) -> Vec<u8> {
    let mut out = Vec::with_capacity(512);
    out.extend_from_slice(&T::MAGIC);
    out.push(FORMAT_VERSION);
    value.encode(&mut out);
    let sum = checksum(&out);
    out.extend_from_slice(&sum);
    out
}

pub(crate) fn open<T: Saved>(bytes: &[u8]) -> Result<T> {
    let mut body = body(bytes, T::MAGIC, T::NOUN)?;
    let value = T::decode(&mut body).map_err(broken)?;
    ensure(body.is_empty(), "bytes are left over").map_err(broken)?;
    Ok(value)
}

fn body<'a>(bytes: &'a [u8], magic: [u8; 4], noun: &str) -> Result<&'a [u8]> {
    check_size(bytes.len(), SAVE_BYTES)?;
    if !bytes.starts_with(&magic) {
        return Err(not_a_save(noun));
    }
    // The checksum comes first, and keeps its place in every version, so that damage is never taken for a newer format.
    match bytes.split_last_chunk() {
        Some((summed @ [_, _, _, _, version, body @ ..], sum)) if checksum(summed) == *sum => match *version {
            FORMAT_VERSION => Ok(body),
            0 => Err(broken(Flaw("its format version is 0"))),
            later => Err(newer_format(later.into(), FORMAT_VERSION.into())),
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

fn broken(Flaw(flaw): Flaw) -> Error {
    Error::new(ErrorReason::BrokenInvariant, format!("the save is impossible: {flaw}"))
}

pub(crate) fn newer_format(found: i64, supported: i64) -> Error {
    let message = format!("format version {found} is from a later release; this one reads up to {supported}");
    Error::new(ErrorReason::NewerFormat, message)
}
