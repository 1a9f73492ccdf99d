//! Runs wasm-bindgen at the version in Cargo.lock.

fn main() {}
