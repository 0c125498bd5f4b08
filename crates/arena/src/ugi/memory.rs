//! How much memory an engine holds.
//!
//! It is watched, since a limit on address space would keep Java and Node.js from starting.

use std::fs;

use super::limits::up_to;

/// Reads a limit in megabytes.
pub fn megabytes(text: &str) -> Result<u64, String> {
    if cfg!(target_os = "linux") {
        up_to(1_000_000, text)
    } else {
        Err("memory can be limited only on Linux".into())
    }
}

/// The resident megabytes of a process and all its descendants.
pub fn in_use(root: u32) -> u64 {
    let (mut kilobytes, mut open) = (0, vec![root.to_string()]);
    // A process may end at any moment, and then counts for nothing.
    while let Some(id) = open.pop() {
        let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap_or_default();
        let resident = status.split_whitespace().skip_while(|&word| word != "VmRSS:").nth(1);
        kilobytes += resident.and_then(|number| number.parse::<u64>().ok()).unwrap_or(0);
        for thread in fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten() {
            let children = fs::read_to_string(thread.path().join("children")).unwrap_or_default();
            open.extend(children.split_whitespace().map(String::from));
        }
    }
    kilobytes / 1024
}
