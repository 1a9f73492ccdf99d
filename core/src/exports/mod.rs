//! The calls that UniFFI exports to Kotlin and Swift.
