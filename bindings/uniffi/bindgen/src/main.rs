//! Runs UniFFI's generator at the version in Cargo.lock.

fn main() {}
