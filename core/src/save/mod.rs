//! The bytes of saved games and rooms.

pub(crate) mod codec;
pub(crate) mod envelope;
pub(crate) mod memo;
