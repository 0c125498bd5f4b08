//! Noticing that a bot's files have changed.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use sha2::{Digest, Sha256};
use walkdir::{DirEntry, WalkDir};

const MOST_FILES: usize = 200;
/// Of a larger file, only so many bytes and its length count.
const MOST_BYTES: u64 = 16 << 20;
/// What tools fill by themselves.
const SKIPPED: [&str; 4] = ["__pycache__", "node_modules", "target", "venv"];

/// By each file's path from the bot's folder.
pub type Checksums = BTreeMap<String, String>;

/// Empty if there is no such file.
fn checksum(path: &Path) -> String {
    let read = || {
        let (file, mut bytes) = (File::open(path)?, Vec::new());
        let length = file.metadata()?.len();
        file.take(MOST_BYTES).read_to_end(&mut bytes)?;
        io::Result::Ok(
            Sha256::new().chain_update(bytes).chain_update(length.to_le_bytes()).finalize(),
        )
    };
    let digest = path.is_file().then(read).and_then(Result::ok).into_iter().flatten();
    digest.take(8).map(|byte| format!("{byte:02x}")).collect()
}

/// Of the files that `command` names in `folder`, and of all the rest if the folder `is_own`. Any
/// word of the command may name a file that is handed in later.
pub fn of(command: &[String], folder: &Path, is_own: bool) -> Checksums {
    let is_kept = |entry: &DirEntry| {
        let name = entry.file_name().to_string_lossy();
        entry.depth() == 0 || !name.starts_with('.') && !SKIPPED.contains(&&*name)
    };
    let walk = WalkDir::new(folder).max_depth(if is_own { usize::MAX } else { 0 });
    let entries = walk.sort_by_file_name().into_iter().filter_entry(is_kept).flatten();
    let named = command.iter().map(|word| folder.join(word));
    let others = entries.map(DirEntry::into_path).filter(|path| path.is_file());
    let with_checksum = |path: PathBuf| {
        (path.strip_prefix(folder).unwrap_or(&path).display().to_string(), checksum(&path))
    };
    named.chain(others.take(MOST_FILES)).map(with_checksum).collect()
}

/// The files that are no longer as they were.
pub fn changed<'a>(old: &'a Checksums, folder: &Path) -> Vec<&'a str> {
    let changed = old.iter().filter(|&(name, sum)| checksum(&folder.join(name)) != *sum);
    changed.map(|(name, _)| &**name).collect()
}
