//! The same JSON as [`dreamduel::to_json`], written in a way that suits WebAssembly. It is for what a host asks
//! for after every action; a type written both ways is compiled twice.

use std::cell::Cell;
use std::io::{self, Write};

use serde::Serialize;

/// JSON arrives a few bytes at a time. A copy of unknown length compiles to `memory.copy`, which V8 runs as a call out
/// of WebAssembly, so short pieces are moved as words instead.
struct Output {
    /// Kept between calls, and never shortened, so that it can be written to without being cleared first.
    buffer: Vec<u8>,
    length: usize,
}

/// Copies `WORD` to twice `WORD` bytes, as two words that may overlap.
#[inline(always)]
fn copy_ends<const WORD: usize>(to: &mut [u8], from: &[u8]) {
    if let (Some(to), Some(from)) = (to.first_chunk_mut::<WORD>(), from.first_chunk()) {
        *to = *from;
    }
    if let (Some(to), Some(from)) = (to.last_chunk_mut::<WORD>(), from.last_chunk()) {
        *to = *from;
    }
}

impl Output {
    #[inline(never)]
    fn append(&mut self, bytes: &[u8]) {
        let end = self.length + bytes.len();
        if self.buffer.len() < end {
            self.buffer.resize(2 * end, 0);
        }
        let to = &mut self.buffer[self.length..end];
        match bytes.len() {
            1 => copy_ends::<1>(to, bytes),
            2..4 => copy_ends::<2>(to, bytes),
            4..8 => copy_ends::<4>(to, bytes),
            8..=16 => copy_ends::<8>(to, bytes),
            _ => to.copy_from_slice(bytes),
        }
        self.length = end;
    }

    fn finish(self) -> String {
        let json = str::from_utf8(&self.buffer[..self.length]).expect("serde_json writes UTF-8").into();
        BUFFER.set(self.buffer);
        json
    }
}

impl Write for Output {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        self.write_all(bytes).map(|()| bytes.len())
    }

    #[inline(always)]
    fn write_all(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.append(bytes);
        Ok(())
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

thread_local! {
    static BUFFER: Cell<Vec<u8>> = const { Cell::new(Vec::new()) };
}

pub(crate) fn quick_json(value: &impl Serialize) -> String {
    let mut output = Output { buffer: BUFFER.take(), length: 0 };
    serde_json::to_writer(&mut output, value).expect("wire types have only string keys");
    output.finish()
}
