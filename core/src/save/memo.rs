//! What earlier loads worked out. A host loads the same few card sets all day, and each room again at every command.
//!
//! An entry is found by comparing all that it was made from, never by a hash, so a memo cannot change a result.

use std::sync::{Arc, Mutex};

const MOST_ENTRIES: usize = 1024;
/// In the bytes of the saves that the entries stand for. In memory they are a few times as large.
const MOST_BYTES: usize = 2 << 20;

/// The entries that were used last, with their sizes. A thread that finds it busy does without, and so never waits.
pub(crate) struct Memo<T>(Mutex<Vec<(Arc<T>, usize)>>);

impl<T> Memo<T> {
    pub(crate) const fn new() -> Self {
        Self(Mutex::new(Vec::new()))
    }

    pub(crate) fn find(&self, mut fits: impl FnMut(&T) -> bool) -> Option<Arc<T>> {
        let mut entries = self.0.try_lock().ok()?;
        let index = entries.iter().rposition(|(entry, _)| fits(entry))?;
        let found = entries.remove(index);
        entries.push(found.clone());
        Some(found.0)
    }

    /// Adds an entry, in place of one that it has outdated.
    pub(crate) fn keep(&self, entry: Arc<T>, bytes: usize, outdated: Option<&Arc<T>>) {
        let Ok(mut entries) = self.0.try_lock() else { return };
        if let Some(index) = outdated.and_then(|old| entries.iter().rposition(|(entry, _)| Arc::ptr_eq(entry, old))) {
            entries.remove(index);
        }
        entries.push((entry, bytes));
        let mut total: usize = entries.iter().map(|(_, bytes)| bytes).sum();
        while total > MOST_BYTES || entries.len() > MOST_ENTRIES {
            total -= entries.remove(0).1;
        }
    }
}

/// Compares eight bytes at a time, since WebAssembly's own comparison takes them one by one.
pub fn same_bytes(first: &[u8], second: &[u8]) -> bool {
    let ((first_words, first_rest), (second_words, second_rest)) = (first.as_chunks(), second.as_chunks());
    let same_word = |(a, b): (&[u8; 8], &[u8; 8])| u64::from_ne_bytes(*a) == u64::from_ne_bytes(*b);
    first.len() == second.len() && first_words.iter().zip(second_words).all(same_word) && first_rest == second_rest
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_entries_unused_for_longest_go_when_there_are_too_many_or_they_are_too_large() {
        let memo = Memo::new();
        let has = |number| memo.find(|&entry| entry == number).is_some();
        (0..MOST_ENTRIES).for_each(|number| memo.keep(Arc::new(number), 1, None));
        assert!(has(0));
        memo.keep(Arc::new(5000), 1, None);
        assert_eq!([0, 1, 2].map(has), [true, false, true]);
        memo.keep(Arc::new(5001), MOST_BYTES - 1, memo.find(|&entry| entry == 5000).as_ref());
        assert_eq!([5000, 0, 2, 5001].map(has), [false, false, true, true]);
    }
}
