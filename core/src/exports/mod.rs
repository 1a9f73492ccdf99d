//! The UniFFI exports, from which the Kotlin and Swift packages are generated.
//!
//! Every export returns a `Result` and runs under [`guard`](crate::boundary::guard), since a panic in one that cannot
//! throw would crash a Swift app. Their doc comments become the hosts' own.

mod error;
mod game;
mod json;
mod room;

use crate::boundary::{self, guard};
use crate::{Error, ErrorReason, Result, VERSION};

/// The version of this library.
#[uniffi::export]
fn version() -> Result<String> {
    guard(|| Ok(VERSION.into()))
}

/// Lets the tests prove that a panic is contained. The generator keeps it out of the public API.
#[uniffi::export]
fn force_panic() -> Result<()> {
    guard(boundary::force_panic)
}

fn entropy() -> Result<[u8; 32]> {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).map_err(|_| Error::from(ErrorReason::NoEntropy))?;
    Ok(bytes)
}
