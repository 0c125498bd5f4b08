//! Noticing that a bot's files have changed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

const MOST_FILES: usize = 200;
/// Of a larger file, only so many bytes and its length count.
const MOST_BYTES: u64 = 16 << 20;
/// What tools fill by themselves.
const SKIPPED: [&str; 4] = ["__pycache__", "node_modules", "target", "venv"];

/// By each file's path from the bot's folder.
pub type Checksums = BTreeMap<String, String>;

fn checksum(path: &Path) -> io::Result<String> {
    let (file, mut bytes) = (File::open(path)?, Vec::new());
    let length = file.metadata()?.len();
    file.take(MOST_BYTES).read_to_end(&mut bytes)?;
    let digest = Sha256::new().chain_update(bytes).chain_update(length.to_le_bytes()).finalize();
    Ok(digest.iter().take(8).map(|byte| format!("{byte:02x}")).collect())
}

/// Of the files that `command` names in `folder`, and of all the rest if the folder `is_own`.
pub fn of(command: &[String], folder: &Path, is_own: bool) -> Checksums {
    let is_kept = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !SKIPPED.contains(&&*name)
    };
    let walk = WalkDir::new(folder).max_depth(if is_own { usize::MAX } else { 0 });
    let entries = walk.sort_by_file_name().into_iter().filter_entry(is_kept).flatten();
    let named = command.iter().map(|word| folder.join(word));
    let files = named.chain(entries.map(DirEntry::into_path)).filter(|path| path.is_file());
    let with_checksum = |path: std::path::PathBuf| {
        let name = path.strip_prefix(folder).unwrap_or(&path).display().to_string();
        Some((name, checksum(&path).ok()?))
    };
    files.take(MOST_FILES).filter_map(with_checksum).collect()
}

/// The files that are no longer as they were. A new one may be the bot's own log, and does not count.
pub fn changed<'a>(old: &'a Checksums, folder: &Path) -> Vec<&'a str> {
    let is_same = |name: &str, sum: &String| {
        let path = folder.join(name);
        path.is_file() && checksum(&path).is_ok_and(|now| now == *sum)
    };
    old.iter().filter(|(name, sum)| !is_same(name, sum)).map(|(name, _)| &**name).collect()
}
