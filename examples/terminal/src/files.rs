//! Reading files within a limit, and writing them whole or not at all.

use std::fs::File;
use std::io::{Read, Write};
use std::path::Path;

use anyhow::{Context, Result, ensure};

/// Gives a file's bytes to `parse`, and names the file in any error. No more than `limit` bytes are ever held.
pub(crate) fn read<T>(path: &Path, limit: usize, parse: impl FnOnce(&[u8]) -> Result<T>) -> Result<T> {
    let attempt = || {
        let file = File::open(path)?;
        let mut bytes = Vec::new();
        // A pipe has no length, so the read is capped as well.
        let fits =
            file.metadata()?.len() <= limit as u64 && file.take(limit as u64 + 1).read_to_end(&mut bytes)? <= limit;
        ensure!(fits, "the file is too large; the limit is {limit} bytes");
        parse(&bytes)
    };
    attempt().with_context(|| path.display().to_string())
}

/// Replaces a file in one step, so that a crash or a full disk leaves the old one as it was.
pub(crate) fn write(path: &Path, text: &str) -> Result<()> {
    let attempt = || -> Result<()> {
        // Through a symbolic link, it is the target that is replaced.
        let target = path.canonicalize().or_else(|_| std::path::absolute(path))?;
        ensure!(target.is_file() || !target.exists(), "it is not an ordinary file");
        let folder = target.parent().filter(|folder| folder.is_dir()).context("its folder does not exist")?;
        let mut draft = tempfile::NamedTempFile::new_in(folder)?;
        writeln!(draft, "{text}")?;
        draft.as_file().sync_all()?;
        draft.persist(target)?;
        Ok(())
    };
    attempt().with_context(|| format!("cannot write {}", path.display()))
}
