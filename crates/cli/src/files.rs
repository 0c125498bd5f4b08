//! Whole files: text as any editor saves it, and writing that leaves no half.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use anyhow::{Context, ensure};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};
use tempfile::NamedTempFile;

const MOST_TEXT: u64 = 1 << 20;

/// A small file's text, from UTF-8, UTF-16 or Windows-1252. `-` is standard input.
pub fn read_text(path: &Path) -> anyhow::Result<String> {
    let source: io::Result<Box<dyn Read>> = if path == Path::new("-") {
        Ok(Box::new(io::stdin()))
    } else {
        File::open(path).map(|file| Box::new(file) as _)
    };
    let mut bytes = Vec::new();
    let read = source.and_then(|source| source.take(MOST_TEXT + 1).read_to_end(&mut bytes));
    read.with_context(|| format!("cannot read {}", path.display()))?;
    ensure!(bytes.len() as u64 <= MOST_TEXT, "{} is larger than 1 MiB", path.display());
    // `decode` goes by a byte order mark, if there is one.
    let likely: &Encoding = match bytes[..] {
        [0, _, ..] => UTF_16BE,
        [_, 0, ..] => UTF_16LE,
        _ if str::from_utf8(&bytes).is_ok() => UTF_8,
        _ => WINDOWS_1252,
    };
    Ok(likely.decode(&bytes).0.into_owned())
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
