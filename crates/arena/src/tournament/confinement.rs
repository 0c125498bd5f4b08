//! Keeping a tournament's bots from each other's files.

use std::path::{Path, PathBuf};

use anyhow::{bail, ensure};

use super::plan::Plan;
use crate::files::real;
use crate::ugi::{Contestant, Sandbox};

/// The plan's engines, with all but this program's own in the sandbox. Results go to `output`.
pub fn confined(plan: &Plan, output: &Path) -> anyhow::Result<Vec<Contestant>> {
    let bots = plan.entrants.iter().filter(|entrant| entrant.is_foreign);
    let folders: Vec<PathBuf> = bots.clone().map(|bot| real(bot.folder())).collect();
    for (bot, folder) in bots.clone().zip(&folders) {
        let name = &bot.contestant.name;
        ensure!(bot.has_own_folder, "in the sandbox, engine \"{name}\" needs a dir of its own");
        ensure!(!real(output).starts_with(folder), "the results lie in the dir of \"{name}\"");
        let mut others = bots.clone().zip(&folders).filter(|(it, _)| it.contestant.name != *name);
        if let Some((other, _)) = others.find(|(_, theirs)| theirs.starts_with(folder)) {
            let other = &other.contestant.name;
            bail!(
                "in the sandbox, the dir of engine \"{other}\" may not lie in that of \"{name}\""
            );
        }
    }
    let sandbox = Sandbox::new(&[folders, vec![output.into(), plan.folder.clone()]].concat())?;
    let mut engines: Vec<_> = plan.entrants.iter().map(|it| it.contestant.clone()).collect();
    for (engine, _) in engines.iter_mut().zip(&plan.entrants).filter(|(_, it)| it.is_foreign) {
        engine.confine(&sandbox);
    }
    Ok(engines)
}
