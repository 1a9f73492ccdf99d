//! The native library behind the Kotlin and Swift packages.
