//! Text and bytes on their way to the caller.

use std::ffi::c_char;
use std::ptr;

use serde::Serialize;

/// Text or bytes that a call has returned.
pub struct Buffer(Vec<u8>);

impl Buffer {
    /// Appends a NUL, so that text is also a C string.
    pub(crate) fn new(contents: impl Into<Vec<u8>>) -> Self {
        let mut bytes = contents.into();
        bytes.push(0);
        Self(bytes)
    }

    pub(crate) fn boxed(contents: impl Into<Vec<u8>>) -> Box<Self> {
        Box::new(Self::new(contents))
    }

    pub(crate) fn json(value: impl Serialize) -> Box<Self> {
        Self::boxed(dreamduel::to_json(&value))
    }

    pub(crate) fn packed(value: impl Serialize) -> Box<Self> {
        Self::boxed(dreamduel::boundary::pack(&value))
    }
}

/// The contents as text, with a NUL after them, until the buffer is freed. NULL gives NULL.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_buffer_text(buffer: Option<&Buffer>) -> *const c_char {
    dreamduel_buffer_bytes(buffer).cast()
}

/// The contents as bytes, until the buffer is freed. NULL gives NULL.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_buffer_bytes(buffer: Option<&Buffer>) -> *const u8 {
    buffer.map_or(ptr::null(), |buffer| buffer.0.as_ptr())
}

/// The length of the contents in bytes, without the NUL. NULL gives 0.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_buffer_len(buffer: Option<&Buffer>) -> usize {
    buffer.map_or(0, |buffer| buffer.0.len() - 1)
}

/// Releases a buffer.
#[unsafe(no_mangle)]
pub extern "C" fn dreamduel_buffer_free(buffer: Option<Box<Buffer>>) {
    drop(buffer);
}
