//! What has been played, as a file that is only ever added to: a line of JSON for each entry.
//!
//! An entry counts once its line has ended, so a run that is killed in mid-write loses that game
//! and nothing else.

use std::collections::{BTreeMap, HashMap};
use std::fs::{self, File, TryLockError};
use std::io::{self, BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use serde::{Deserialize, Serialize};

use super::checksums::Checksums;
use super::plan::{Key, Settings};
use crate::arena::TimeUsed;

const FILE_NAME: &str = "journal.jsonl";
/// The journal itself is not locked, since on Windows nothing else could then read it.
const LOCK_NAME: &str = ".lock";

/// Entries are stored, so their names and fields must stay.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Entry {
    /// The tournament begins, and nothing before this counts.
    Begin {
        seed: u64,
        terms: Settings,
    },
    /// An engine enters, and none of its games before this count.
    Enter {
        name: String,
        settings: Settings,
        #[serde(default)]
        files: Checksums,
    },
    Game(Finished),
    /// These files changed while an engine played, so they are taken for its own notes.
    Ignore {
        name: String,
        files: Vec<String>,
    },
}

#[derive(Serialize, Deserialize)]
pub struct Finished {
    /// Which opening it was played from, counted from 0.
    pub set: usize,
    /// In turn order.
    pub seats: Vec<Seat>,
    pub record: String,
}

#[derive(Serialize, Deserialize)]
pub struct Seat {
    pub name: String,
    /// Why it forfeited, if it did.
    pub fault: Option<String>,
    pub moves: u32,
    pub seconds: f64,
    /// In seconds. Release 0.1.0 kept neither this nor the overruns.
    #[serde(default)]
    pub longest: f64,
    #[serde(default)]
    pub overruns: u32,
}

impl Seat {
    pub fn time_used(&self) -> TimeUsed {
        let time = |seconds| Duration::try_from_secs_f64(seconds).unwrap_or_default();
        let (moves, overruns) = (self.moves.into(), self.overruns.into());
        TimeUsed { moves, total: time(self.seconds), longest: time(self.longest), overruns }
    }

    /// The last answer of one who forfeits may not have been played.
    pub fn has_moved(&self) -> bool {
        self.moves > u32::from(self.fault.is_some())
    }
}

/// All that counts, after some entries.
#[derive(Default)]
pub struct State {
    pub begun: Option<(u64, Settings)>,
    pub engines: BTreeMap<String, Settings>,
    pub files: BTreeMap<String, Checksums>,
    pub games: HashMap<Key, Finished>,
}

impl State {
    /// The state in `folder` as it is now, which another run may be adding to.
    pub fn read(folder: &Path) -> anyhow::Result<State> {
        let path = folder.join(FILE_NAME);
        let file = File::open(&path).with_context(|| format!("cannot open {}", path.display()))?;
        Ok(State::load(&file, &path)?.0)
    }

    /// The state, and the length of the whole lines that gave it.
    fn load(file: &File, path: &Path) -> anyhow::Result<(State, u64)> {
        let (mut state, mut length) = (State::default(), 0);
        let (mut reader, mut line) = (BufReader::new(file), Vec::new());
        for number in 1.. {
            line.clear();
            let read = reader.read_until(b'\n', &mut line);
            read.with_context(|| format!("cannot read {}", path.display()))?;
            if !line.ends_with(b"\n") {
                break;
            }
            length += line.len() as u64;
            let text = line.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&line).trim_ascii();
            match serde_json::from_slice(text) {
                Ok(entry) => state.apply(entry),
                Err(_) if text.is_empty() => {}
                Err(_) => bail!(
                    "{}, line {number} is damaged, or from a newer halma: if it is a game, delete \
                     the line and the game is played again",
                    path.display()
                ),
            }
        }
        Ok((state, length))
    }

    pub fn seed(&self) -> u64 {
        self.begun.as_ref().map_or(0, |begun| begun.0)
    }

    pub fn apply(&mut self, entry: Entry) {
        match entry {
            Entry::Begin { seed, terms } => {
                *self = State { begun: Some((seed, terms)), ..State::default() };
            }
            Entry::Enter { name, settings, files } => {
                self.games.retain(|(_, names), _| !names.contains(&name));
                self.files.insert(name.clone(), files);
                self.engines.insert(name, settings);
            }
            Entry::Ignore { name, files } => {
                self.files.entry(name).or_default().retain(|file, _| !files.contains(file));
            }
            Entry::Game(game) => {
                let names = game.seats.iter().map(|seat| seat.name.clone()).collect();
                self.games.insert((game.set, names), game);
            }
        }
    }
}

/// The file, held by one run at a time.
pub struct Journal {
    file: File,
    path: PathBuf,
    _lock: File,
    pub state: State,
}

impl Journal {
    pub fn open(folder: &Path) -> anyhow::Result<Journal> {
        let path = folder.join(FILE_NAME);
        let cannot = || format!("cannot write to {}", path.display());
        fs::create_dir_all(folder).with_context(cannot)?;
        let file = File::options().read(true).append(true).create(true).open(&path);
        let file = file.with_context(cannot)?;
        let _lock = lock(folder)?;
        let (state, length) = State::load(&file, &path)?;
        if file.metadata().with_context(cannot)?.len() > length {
            let writable = File::options().write(true).open(&path);
            writable.and_then(|file| file.set_len(length)).with_context(cannot)?;
        }
        Ok(Journal { file, path, _lock, state })
    }

    /// Returns once the entries are on disk.
    pub fn add(&mut self, entries: Vec<Entry>) -> anyhow::Result<()> {
        self.write(&entries).with_context(|| format!("cannot write to {}", self.path.display()))?;
        entries.into_iter().for_each(|entry| self.state.apply(entry));
        Ok(())
    }

    fn write(&mut self, entries: &[Entry]) -> io::Result<()> {
        for entry in entries {
            self.file.write_all((serde_json::to_string(entry)? + "\n").as_bytes())?;
        }
        self.file.sync_data()
    }
}

/// Keeps other runs out of the folder until the file is closed, however this run ends.
fn lock(folder: &Path) -> anyhow::Result<File> {
    let path = folder.join(LOCK_NAME);
    let file = File::options().write(true).create(true).truncate(false).open(&path);
    let file = file.with_context(|| format!("cannot write to {}", path.display()))?;
    // Some network file systems have no locks, which is no reason not to play.
    if let Err(TryLockError::WouldBlock) = file.try_lock() {
        bail!("another run is playing in {}: --report shows how far it is", folder.display());
    }
    Ok(file)
}
