//! Comparing a tournament's file with what its games so far were played under.

use anyhow::{bail, ensure};

use super::checksums;
use super::journal::{Entry, State};
use super::plan::{Entrant, Plan, Settings};
use crate::words::list;

const MOST_NAMED: usize = 3;

/// The entries that bring the state in line with the plan.
pub fn entries(
    plan: &Plan,
    state: &State,
    restart: bool,
    redo: &[String],
) -> anyhow::Result<Vec<Entry>> {
    let is_named = |entrant: &Entrant, name: &String| {
        entrant.contestant.name.to_lowercase() == name.trim().to_lowercase()
    };
    for name in redo {
        let is_known = plan.entrants.iter().any(|entrant| is_named(entrant, name));
        ensure!(is_known, "--redo: no engine is named \"{name}\"");
    }
    let enter = |entrant: &Entrant| Entry::Enter {
        name: entrant.contestant.name.clone(),
        settings: entrant.settings.clone(),
        files: entrant.checksums(),
    };
    let Some((seed, terms)) = state.begun.as_ref().filter(|_| !restart && !state.games.is_empty())
    else {
        let seed = plan.seed.unwrap_or_else(|| rand::random::<u32>().into());
        let begin = Entry::Begin { seed, terms: plan.terms.clone() };
        return Ok([begin].into_iter().chain(plan.entrants.iter().map(enter)).collect());
    };

    let mut changed = differences(terms, &plan.terms);
    changed.extend(
        plan.seed.filter(|new| new != seed).map(|new| format!("seed was {seed} and is {new}")),
    );
    if !changed.is_empty() {
        bail!(
            "the file has changed since the first game: {}. Change it back, or give --restart to \
             play all games again",
            changed.join("; ")
        );
    }
    let (mut entries, mut objections) = (Vec::new(), Vec::new());
    for entrant in &plan.entrants {
        let name = &entrant.contestant.name;
        let has_played = state.games.keys().any(|(_, names)| names.contains(name));
        match state.engines.get(name) {
            _ if redo.iter().any(|name| is_named(entrant, name)) => entries.push(enter(entrant)),
            Some(old) if has_played && *old == entrant.settings => {}
            Some(old) if has_played => {
                let changed = differences(old, &entrant.settings).join("; ");
                objections
                    .push(format!("engine \"{name}\" has changed since it played: {changed}"));
            }
            _ => entries.push(enter(entrant)),
        }
    }
    ensure!(
        objections.is_empty(),
        "{}. Change it back, or give --redo NAME to play that engine's games again",
        objections.join(", and ")
    );
    Ok(entries)
}

/// For each entrant, the files that are not those that it entered with.
pub fn changed_files(plan: &Plan, state: &State) -> Vec<Vec<String>> {
    let changed = |entrant: &Entrant| {
        let old = state.files.get(&entrant.contestant.name)?;
        Some(checksums::changed(old, entrant.folder()).into_iter().map(String::from).collect())
    };
    plan.entrants.iter().map(|entrant| changed(entrant).unwrap_or_default()).collect()
}

/// A warning for each entrant with `changed` files.
pub fn warnings(plan: &Plan, changed: &[Vec<String>]) -> Vec<String> {
    let warning = |(entrant, changed): (&Entrant, &Vec<String>)| {
        let (name, more) =
            (&entrant.contestant.name, (changed.len() > MOST_NAMED).then_some("more"));
        let files = list(changed.iter().map(String::as_str).take(MOST_NAMED).chain(more));
        format!("{name} has changed since it played: {files}. --redo plays its games again.")
    };
    plan.entrants.iter().zip(changed).filter(|(_, files)| !files.is_empty()).map(warning).collect()
}

/// The entries for what has changed since `earlier`, which was before the games of this run. A file
/// that a command names stays watched.
pub fn written_in_play(plan: &Plan, state: &State, earlier: &[Vec<String>]) -> Vec<Entry> {
    let ignore = |((entrant, mut files), earlier): ((&Entrant, Vec<String>), &Vec<String>)| {
        let is_named =
            |file: &String| entrant.contestant.command.iter().any(|word| word.ends_with(file));
        files.retain(|file| !earlier.contains(file) && !is_named(file));
        (!files.is_empty()).then(|| Entry::Ignore { name: entrant.contestant.name.clone(), files })
    };
    plan.entrants.iter().zip(changed_files(plan, state)).zip(earlier).filter_map(ignore).collect()
}

fn differences(old: &Settings, new: &Settings) -> Vec<String> {
    let shown =
        |value: Option<&String>| value.map_or("not set".into(), |text| format!("\"{text}\""));
    let names = old.keys().chain(new.keys().filter(|&name| !old.contains_key(name)));
    let changed = names.filter(|&name| old.get(name) != new.get(name));
    changed
        .map(|name| format!("{name} was {} and is {}", shown(old.get(name)), shown(new.get(name))))
        .collect()
}
