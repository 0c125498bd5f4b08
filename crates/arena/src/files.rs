//! Whole files: text as any editor saves it, and writing that leaves no half.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, ensure};
use halma_rules::text;
use tempfile::NamedTempFile;

const MOST_TEXT: u64 = 1 << 20;

/// A small file's text, in any encoding that a record may have. `-` is standard input.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let source: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MOST_TEXT + 1).read_to_end(&mut bytes));
    let cannot_read = || format!("cannot read {}", path.display());
    read.with_context(cannot_read)?;
    ensure!(bytes.len() as u64 <= MOST_TEXT, "{} is larger than 1 MiB", path.display());
    text::from_bytes(&bytes).with_context(cannot_read)
}

/// The path with its links followed, or as it is if it leads nowhere.
pub(crate) fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

/// Whether writing to `path` would destroy something.
pub fn is_taken(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|file| file.is_file() && file.len() > 0)
}

/// Writes a file. One that was there stays whole until the new one is.
pub fn write(path: &Path, text: &str) -> io::Result<()> {
    if !is_taken(path) {
        return fs::write(path, text);
    }
    let path = path.canonicalize()?;
    let mut file = NamedTempFile::new_in(path.parent().unwrap_or(&path))?;
    file.write_all(text.as_bytes())?;
    file.as_file().set_permissions(fs::metadata(&path)?.permissions())?;
    file.as_file().sync_all()?;
    Ok(file.persist(path).map(drop)?)
}
