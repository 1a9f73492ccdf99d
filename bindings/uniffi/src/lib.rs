//! The native library behind the Kotlin and Swift packages. Its exports are in the core, beside the types.

dreamduel::uniffi_reexport_scaffolding!();
