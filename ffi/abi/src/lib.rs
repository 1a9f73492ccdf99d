//! The C ABI. It holds no rule: it checks pointers, calls the core, and hands results over as opaque handles.
//!
//! # Safety
//!
//! Every function has the same contract, which opens the header: a pointer is null or valid for the whole call, and
//! one that comes with a length points to that many items. Handles and outputs arrive as `Option`s of references and
//! boxes, which have the layout of C pointers, so only a pointer with a length needs an `unsafe` block.

#![expect(unsafe_code, reason = "exporting a symbol and reading a C array cannot be checked")]
#![expect(clippy::missing_safety_doc, reason = "the contract is stated once, above")]

mod call;

// In the order of the header.
mod game;

mod generated;

mod search;

mod learning;

mod room;

mod storage;

mod buffer;

mod error;

pub use buffer::*;
pub use error::*;
pub use game::*;
pub use generated::*;
pub use learning::*;
pub use room::*;
pub use search::*;
pub use storage::*;
