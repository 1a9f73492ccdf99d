//! How an error crosses into Kotlin and Swift.

use crate::{Error, ErrorCode, ErrorInfo, ErrorReason};

/// An error in transit. UniFFI throws only enums, so each host turns this into an error class of its own.
#[derive(Debug, thiserror::Error, uniffi::Error)]
pub enum UniffiFailure {
    #[error("{text}")]
    Refused { code: ErrorCode, reason: ErrorReason, path: Option<String>, action_index: Option<i32>, text: String },
}

// With `Error` itself as what the exports throw, a seat that is refused while an argument is read is typed too.
uniffi::custom_type!(Error, UniffiFailure, {
    lower: |error| {
        let ErrorInfo { code, reason, field, action_index, message } = error.info();
        UniffiFailure::Refused { code, reason, path: field, action_index, text: message }
    },
    try_lift: |failure| Err(failure.into()),
});
