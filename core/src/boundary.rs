//! What the language bindings share. Not part of the public API.

use std::panic::{AssertUnwindSafe, catch_unwind};

use crate::{Error, ErrorReason, Result};

/// Turns a panic into an `internal` error. States are immutable, so nothing can be left half changed.
#[inline]
pub fn guard<T>(call: impl FnOnce() -> Result<T>) -> Result<T> {
    catch_unwind(AssertUnwindSafe(call)).unwrap_or_else(|_| Err(Error::from(ErrorReason::Panic)))
}

/// Lets each binding's tests prove that a panic is contained.
pub fn force_panic() -> Result<()> {
    panic!("dreamduel: a panic was forced for a test")
}
