//! Generates the hosts' types from the Rust ones.

fn main() {}
