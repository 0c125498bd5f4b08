//! Reading records from files and standard input.

use std::fs::File;
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use halma_rules::{Orientation, Position, Record, RecordReader};

use crate::exit;
use crate::setup::PositionArgs;
use crate::words::{count, printable};

/// The files that a command reads records from.
#[derive(clap::Args)]
pub struct RecordArgs {
    /// Files of records, or - for standard input
    #[arg(value_name = "FILE", required = true)]
    pub files: Vec<PathBuf>,
    /// Read a game that is illegal as written with the board mirrored or turned, if that is legal
    #[arg(long)]
    reorient: bool,
    #[command(flatten, next_help_heading = "For games without a Rules tag")]
    pub assumed: PositionArgs,
}

/// A game that has been read.
pub struct Entry {
    pub record: Record,
    /// Its file and first line, in words.
    pub place: String,
    pub reoriented: Option<Orientation>,
}

impl Entry {
    /// Says on standard error how the board was seen, if not as written.
    pub fn mention_orientation(&self) {
        if let Some(orientation) = self.reoriented {
            let _ = writeln!(io::stderr(), "{}: read with the board {orientation}", self.place);
        }
    }
}

impl RecordArgs {
    /// Hands over each good game and reports each bad one, and then fails if there was any.
    pub fn for_each(&self, take: impl FnMut(Entry) -> anyhow::Result<()>) -> anyhow::Result<()> {
        self.for_each_assuming(self.assumed.position()?, take)
    }

    /// The same, with games that have no Rules tag starting from `assumed`.
    pub fn for_each_assuming(
        &self,
        assumed: Position,
        mut take: impl FnMut(Entry) -> anyhow::Result<()>,
    ) -> anyhow::Result<()> {
        let (mut good, mut bad) = (0, 0);
        for entry in self.files.iter().flat_map(|path| read(path, assumed, self.reorient)) {
            match entry {
                Ok(entry) => {
                    good += 1;
                    take(entry)?;
                }
                Err(error) => {
                    bad += 1;
                    exit::report(&error);
                }
            }
        }
        match (good, bad) {
            (_, 0) => Ok(()),
            (0, 1) => Err(exit::Reported.into()),
            _ => Err(anyhow!("{} read, {bad} refused", count(good, "game"))),
        }
    }
}

/// The games in one file. There is at least one item: a file without a game is an error.
pub fn read(
    path: &Path,
    assumed: Position,
    reorient: bool,
) -> Box<dyn Iterator<Item = anyhow::Result<Entry>>> {
    let (name, source): (String, io::Result<Box<dyn Read>>) = if path == Path::new("-") {
        ("standard input".into(), Ok(Box::new(io::stdin())))
    } else {
        // A line break in a file's name must not begin a line of ours.
        let name = printable(&path.display().to_string()).replace('\n', "\\n");
        (name, File::open(path).map(|file| Box::new(file) as _))
    };
    let mut reader = match source.with_context(|| format!("cannot open {name}")) {
        Ok(source) => RecordReader::new(source).assume(assumed).reorient(reorient),
        Err(error) => return Box::new(std::iter::once(Err(error))),
    };
    let mut is_first = true;
    Box::new(std::iter::from_fn(move || match (std::mem::take(&mut is_first), reader.next()) {
        (_, Some(Ok(record))) => {
            let place = format!("{name}, line {}", reader.line());
            Some(Ok(Entry { record, place, reoriented: reader.reoriented() }))
        }
        (_, Some(Err(error))) => {
            let advice = error.legal_if().map_or("", |_| ", and --reorient reads it that way");
            Some(Err(anyhow!("{name}, {error}{advice}")))
        }
        (true, None) => Some(Err(anyhow!("{name} holds no game: no tag or move was found"))),
        (false, None) => None,
    }))
}
