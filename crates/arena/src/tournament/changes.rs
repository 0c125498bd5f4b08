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

/// A warning for each engine whose files are not those that it played with.
pub fn warnings(plan: &Plan, state: &State) -> Vec<String> {
    let warning = |entrant: &Entrant| {
        let name = &entrant.contestant.name;
        let changed = checksums::changed(state.files.get(name)?, entrant.folder());
        let more = (changed.len() > MOST_NAMED).then_some("more");
        let files = list(changed.iter().copied().take(MOST_NAMED).chain(more));
        (!changed.is_empty()).then(|| {
            format!("{name} has changed since it played: {files}. --redo plays its games again.")
        })
    };
    plan.entrants.iter().filter_map(warning).collect()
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
