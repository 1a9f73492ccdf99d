//! What every call does: check its arguments, contain a panic, and write either its output or its error.

use std::mem::MaybeUninit;

use dreamduel::{Error, ErrorReason, Result, Seat, boundary};

use crate::{DREAMDUEL_SPECTATOR, Refusal, Status};

/// Where a call writes a result. Signatures spell this out, because cbindgen would copy an alias into the header.
type Out<'a, T> = Option<&'a mut MaybeUninit<T>>;

/// The one panic guard. `body` writes its outputs last, once nothing can fail.
#[inline]
pub(crate) fn run(error: Out<'_, Box<Refusal>>, body: impl FnOnce() -> Result<()>) -> Status {
    match boundary::guard(body) {
        Ok(()) => Status::Ok,
        Err(refused) => refuse(refused, error),
    }
}

/// [`run`] for a call whose only output is `out`.
#[inline]
pub(crate) fn answer<T>(out: Out<'_, T>, error: Out<'_, Box<Refusal>>, body: impl FnOnce() -> Result<T>) -> Status {
    run(error, || {
        required(out, "out")?.write(body()?);
        Ok(())
    })
}

#[cold]
fn refuse(refused: Error, error: Out<'_, Box<Refusal>>) -> Status {
    if let Some(error) = error {
        error.write(Box::new(Refusal::from(&refused)));
    }
    refused.code().into()
}

#[inline]
pub(crate) fn required<T>(pointer: Option<T>, name: &str) -> Result<T> {
    pointer.ok_or_else(|| null_argument(name))
}

#[cold]
pub(crate) fn null_argument(name: &str) -> Error {
    Error::new(ErrorReason::NullArgument, "must not be null").within(name)
}

/// The bytes that a caller passed as a pointer and a length.
///
/// # Safety
///
/// `data` is null, or points to `len` bytes that stay unchanged for `'a`.
pub(crate) unsafe fn bytes<'a, T>(data: *const T, len: usize, name: &str) -> Result<&'a [u8]> {
    if data.is_null() {
        return Err(null_argument(name));
    }
    // A failed `read` or `ftell` gives -1, which is longer than a slice may be.
    if isize::try_from(len).is_err() {
        return Err(Error::from(ErrorReason::TooLarge).within(name));
    }
    // SAFETY: the pointer is not null, the length fits, and the caller vouches for the rest.
    Ok(unsafe { std::slice::from_raw_parts(data.cast(), len) })
}

/// As [`bytes`], but null with a length of 0 stands for none.
pub(crate) unsafe fn optional_bytes<'a, T>(data: *const T, len: usize, name: &str) -> Result<Option<&'a [u8]>> {
    // SAFETY: the contract is the same.
    (!data.is_null() || len > 0).then(|| unsafe { bytes(data, len, name) }).transpose()
}

pub(crate) fn utf8<'a>(bytes: &'a [u8], name: &str) -> Result<&'a str> {
    str::from_utf8(bytes).map_err(|_| Error::new(ErrorReason::BadEncoding, "must be UTF-8").within(name))
}

#[inline]
pub(crate) fn to_seat(seat: i32) -> Result<Seat> {
    Seat::try_from(seat).map_err(|error| error.within("seat"))
}

pub(crate) fn to_viewer(viewer: i32) -> Result<Option<Seat>> {
    let seat = (viewer != DREAMDUEL_SPECTATOR).then(|| Seat::try_from(viewer));
    seat.transpose().map_err(|error| error.within("viewer"))
}

/// Counts are signed, so that a caller's negative number is refused and does not wrap to a huge one.
pub(crate) fn to_count(count: i32, name: &str) -> Result<u32> {
    let negative = |_| Error::new(ErrorReason::OutOfRange, format!("must be 0 or more, not {count}")).within(name);
    count.try_into().map_err(negative)
}

/// 32 secure random bytes, which the core cannot draw for itself.
pub(crate) fn entropy() -> Result<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|_| Error::from(ErrorReason::NoEntropy))?;
    Ok(bytes)
}
