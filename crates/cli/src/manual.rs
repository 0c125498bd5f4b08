//! `halma completions` and `halma manual`, both made from the definitions that `--help` shows.

use std::fs;
use std::io::{self, Write};
use std::path::PathBuf;

use anyhow::Context;
use clap::Command;
use clap_complete::Shell;
use clap_mangen::Man;
use clap_mangen::roff::{Roff, roman};

const COMPLETIONS_EXAMPLES: &str = "Examples:
  halma completions bash > ~/.local/share/bash-completion/completions/halma
  halma completions zsh > ~/.zfunc/_halma
  halma completions fish > ~/.config/fish/completions/halma.fish";

const MANUAL_EXAMPLES: &str = "Examples:
  halma manual ~/.local/share/man/man1";

/// Print a script that completes commands and options in a shell
#[derive(clap::Args)]
#[command(after_help = COMPLETIONS_EXAMPLES)]
pub struct CompletionsArgs {
    /// The shell
    shell: Shell,
}

/// Write the manual pages: halma.1, and one for each command
#[derive(clap::Args)]
#[command(after_help = MANUAL_EXAMPLES)]
pub struct ManualArgs {
    /// The folder to put them in, which is made if need be
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn completions(args: CompletionsArgs, mut command: Command) -> anyhow::Result<()> {
    // The generator panics if it cannot write, as to a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut command, "halma", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

pub fn manual(args: ManualArgs, command: Command) -> anyhow::Result<()> {
    let cannot = || format!("cannot write to {}", args.folder.display());
    fs::create_dir_all(&args.folder).with_context(cannot)?;
    let mut command = command.disable_help_subcommand(true);
    command.build();
    let mut waiting = vec![command];
    while let Some(command) = waiting.pop() {
        waiting.extend(command.get_subcommands().cloned());
        let (name, page) = page(command)?;
        fs::write(args.folder.join(name), page).with_context(cannot)?;
    }
    Ok(())
}

/// A command's page, and its file's name.
fn page(command: Command) -> io::Result<(String, Vec<u8>)> {
    let examples = command.get_after_help().map(ToString::to_string);
    let title = command.get_display_name().unwrap_or(command.get_name()).to_uppercase();
    let man = Man::new(command.after_help(None::<&str>))
        .title(title)
        // An empty date is left out, and the source would then be read as the date.
        .date(" ")
        .source(concat!("halma ", env!("CARGO_PKG_VERSION")))
        .manual("User Commands");
    let mut page = Vec::new();
    man.render(&mut page)?;
    // Left to the generator, the examples' lines would be run together.
    if let Some(examples) = examples {
        let mut roff = Roff::new();
        roff.control("SH", ["EXAMPLES"]).control("nf", []);
        for line in examples.lines().filter(|&line| line != "Examples:") {
            roff.text([roman(line)]);
        }
        roff.control("fi", []).to_writer(&mut page)?;
    }
    Ok((man.get_filename(), page))
}
