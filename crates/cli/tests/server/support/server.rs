//! `halma serve` as a child process.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, ExitStatus, Stdio};

use rustix::process::{Pid, Signal, kill_process};
use serde_json::json;
use tempfile::NamedTempFile;

use super::{Client, Database, eventually};

/// The binary, with none of the settings that the environment may hold.
pub fn halma(args: &[&str]) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_halma"));
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("HALMA_"))
    {
        command.env_remove(name);
    }
    command.args(args).stdin(Stdio::null());
    command
}

pub struct Server {
    process: Child,
    log: NamedTempFile,
    /// Its host and port.
    pub address: String,
    /// Kept for as long as the server, if it has one to itself.
    own_database: Option<Database>,
}

impl Server {
    pub fn start() -> Server {
        Server::start_with(&[])
    }

    pub fn start_with(flags: &[&str]) -> Server {
        let database = Database::new();
        let mut server = Server::on(&database.location, flags);
        server.own_database = Some(database);
        server
    }

    pub fn on(location: &str, flags: &[&str]) -> Server {
        let mut command = halma(&["serve", "--listen", "127.0.0.1:0", "--db", location]);
        Server::spawn(command.args(flags).env("HALMA_THINK_MS", "20"))
    }

    pub fn spawn(command: &mut Command) -> Server {
        let log = NamedTempFile::new().unwrap();
        let process = command.stdout(Stdio::piped()).stderr(log.reopen().unwrap()).spawn().unwrap();
        let mut server = Server { process, log, address: String::new(), own_database: None };
        let mut line = String::new();
        BufReader::new(server.process.stdout.take().unwrap()).read_line(&mut line).unwrap();
        server.address =
            line.trim().strip_prefix("listening on http://").expect("an address").into();
        server
    }

    pub fn visitor(&self) -> Client {
        Client::new(&self.address)
    }

    pub fn guest(&self) -> Client {
        self.visitor().sign_in("/api/session", json!({}), 201)
    }

    pub fn guests<const N: usize>(&self) -> [Client; N] {
        std::array::from_fn(|_| self.guest())
    }

    pub fn account(&self, name: &str) -> Client {
        self.visitor().register(name)
    }

    pub fn log(&self) -> String {
        std::fs::read_to_string(self.log.path()).unwrap()
    }

    pub fn pid(&self) -> Pid {
        Pid::from_child(&self.process)
    }

    pub fn signal(&self, signal: Signal) {
        kill_process(self.pid(), signal).unwrap();
    }

    pub fn stop(&mut self, signal: Signal) -> ExitStatus {
        self.signal(signal);
        eventually("the server to stop", || self.process.try_wait().unwrap())
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
        if std::thread::panicking() {
            eprintln!("the server's log:\n{}", self.log());
        } else {
            assert!(!self.log().contains("panicked"), "{}", self.log());
        }
    }
}
