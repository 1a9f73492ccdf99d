//! Links the C ABI as `libdreamduel`.
//!
//! The functions are in a crate of their own, which benchmarks and fuzz targets call. An rlib of this crate would
//! clash with the core's, and would turn link-time optimisation off.

pub use dreamduel_abi::*;
