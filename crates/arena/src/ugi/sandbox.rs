//! Running a bot under bubblewrap: no network, and no files but the system's and its own.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, ensure};

use crate::files::real;

const SYSTEM: [&str; 8] = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/etc", "/opt"];
/// Any other variable may hold a secret.
const VARIABLES: [&str; 5] = ["PATH", "HOME", "LANG", "JAVA_HOME", "PYENV_ROOT"];

/// What all bots of one run may see.
pub struct Sandbox {
    /// The command up to the bot's own folder.
    words: Vec<String>,
}

fn text(path: &Path) -> String {
    path.display().to_string()
}

/// The folders on `PATH`, each with what lies beside it, as a virtual environment or pyenv needs.
fn installations() -> Vec<PathBuf> {
    let home = env::home_dir().unwrap_or_default();
    let is_personal = |folder: &Path| {
        home.starts_with(folder) || folder == home.join(".local") || folder == home.join(".cargo")
    };
    let path = env::var_os("PATH").unwrap_or_default();
    let programs = env::split_paths(&path).filter(|folder| folder.is_absolute());
    let widen = |folder: PathBuf| {
        let choices = folder.parent().into_iter().chain([&*folder]);
        choices.into_iter().find(|choice| !is_personal(choice)).map(Path::to_owned)
    };
    let is_system = |folder: &PathBuf| SYSTEM.iter().any(|system| folder.starts_with(system));
    let own = programs.filter_map(widen).filter(|folder| !is_system(folder));
    own.chain([home.join(".local/lib")]).filter(|folder| folder.is_absolute()).collect()
}

impl Sandbox {
    /// Checks that bubblewrap works. The `hidden` folders look empty even if they lie among programs.
    pub fn new(hidden: &[PathBuf]) -> anyhow::Result<Sandbox> {
        let fixed = "bwrap --unshare-all --die-with-parent --new-session --cap-drop ALL --clearenv \
                     --proc /proc --dev /dev --tmpfs /tmp";
        let mut words: Vec<String> = fixed.split(' ').map(String::from).collect();
        for (name, value) in VARIABLES.iter().filter_map(|name| Some((name, env::var(name).ok()?)))
        {
            words.extend(["--setenv".into(), name.to_string(), value]);
        }
        let shown: Vec<PathBuf> = SYSTEM.iter().map(PathBuf::from).chain(installations()).collect();
        for folder in &shown {
            words.extend(["--ro-bind-try".into(), text(folder), text(folder)]);
        }
        for secret in hidden.iter().filter_map(|folder| folder.canonicalize().ok()) {
            for folder in &shown {
                let inside = folder.canonicalize().ok();
                if let Some(rest) = inside.and_then(|real| secret.strip_prefix(real).ok()) {
                    words.extend(["--tmpfs".into(), text(&folder.join(rest))]);
                }
            }
        }
        let tried = Command::new(&words[0]).args(&words[1..]).arg("true").output();
        let tried = tried.context("the sandbox needs bubblewrap, and bwrap cannot be run")?;
        let complaint = String::from_utf8_lossy(&tried.stderr);
        ensure!(tried.status.success(), "the sandbox does not work here: {}", complaint.trim());
        Ok(Sandbox { words })
    }

    /// The command that runs `command` in `folder`, which it can read and cannot change.
    pub(super) fn wrap(&self, command: &[String], folder: &Path) -> Vec<String> {
        let folder = text(&real(folder));
        let own = ["--ro-bind", &folder, &folder, "--chdir", &folder, "--"].map(String::from);
        [&self.words, &own[..], command].concat()
    }
}
