//! An engine's process, spoken to in lines.
//!
//! The caller's own thread writes and reads, which keeps a move's overhead to two system calls. A
//! watchdog ends a process that is overdue, and that frees a caller who is blocked on it.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::Path;
use std::process::{Child, ChildStdin, ChildStdout, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::{Arc, Mutex};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use super::error_output::last_lines;
use super::fault::{Fault, FaultKind};
use super::memory;
use crate::lock;

/// Holds a bot's password, which is no business of an engine's.
pub const PASSWORD_VARIABLE: &str = "HALMA_BOT_PASSWORD";

const LONGEST_LINE: u64 = 65_536;
/// How many lines may come before an answer.
const MOST_LINES: usize = 100_000;
const WATCH_INTERVAL: Duration = Duration::from_millis(50);
const TIME_TO_QUIT: Duration = Duration::from_secs(1);

pub struct Process {
    /// None once it has been closed.
    input: Option<Arc<ChildStdin>>,
    output: BufReader<ChildStdout>,
    watch: Arc<Mutex<Watchdog>>,
    /// Ends with the last lines on standard error, which often explain a crash.
    errors: Option<JoinHandle<String>>,
}

struct Watchdog {
    /// None once it has been ended.
    child: Option<Child>,
    deadline: Option<Instant>,
    /// In megabytes.
    most_memory: Option<u64>,
    /// Why it was ended, if for its memory.
    excess: Option<Fault>,
}

impl Process {
    /// Starts a process that is ended when an answer is overdue, it holds more than `most_memory`,
    /// or `stop` is set. Its error output is shown if there is a `label` to show it under.
    pub fn spawn(
        words: &[String],
        folder: Option<&Path>,
        most_memory: Option<u64>,
        label: Option<String>,
        stop: Arc<AtomicBool>,
    ) -> io::Result<Process> {
        let program = Path::new(&words[0]);
        // Systems differ on which folder a relative path would start from.
        let mut command = match folder {
            Some(folder) if program.components().count() > 1 => Command::new(folder.join(program)),
            _ => Command::new(program),
        };
        if let Some(folder) = folder {
            command.current_dir(folder);
        }
        command
            .env_remove(PASSWORD_VARIABLE)
            .args(&words[1..])
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        // In a group of its own it is spared Ctrl-C, and can be ended with all that it started.
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        let mut child = command.spawn()?;
        let pipes = (child.stdin.take(), child.stdout.take(), child.stderr.take());
        let (Some(input), Some(output), Some(errors)) = pipes else {
            unreachable!("all three were piped");
        };
        let watch = Watchdog { child: Some(child), deadline: None, most_memory, excess: None };
        let watch = Arc::new(Mutex::new(watch));
        let (input, output) = (Some(Arc::new(input)), BufReader::new(output));
        let mut process = Process { input, output, watch: watch.clone(), errors: None };
        if let Err(error) = thread::Builder::new().spawn(move || keep_watch(&watch, &stop)) {
            lock(&process.watch).end();
            return Err(error);
        }
        let listen = move || last_lines(errors, label.as_deref());
        process.errors = Some(thread::Builder::new().spawn(listen)?);
        Ok(process)
    }

    /// For writing to it from another thread, while this one waits for an answer.
    pub fn input(&self) -> Option<Arc<ChildStdin>> {
        self.input.clone()
    }

    /// Lets it read to the end of its input. Nothing more is sent.
    pub fn close_input(&mut self) {
        self.input = None;
    }

    /// Sends `request`, then hands each line to `read` until that gives the answer. After a fault
    /// the process has been ended.
    pub fn ask<T>(
        &mut self,
        request: &str,
        limit: Duration,
        read: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        lock(&self.watch).deadline = Some(Instant::now() + limit);
        let answer = self.exchange(request, read);
        let mut watch = lock(&self.watch);
        watch.deadline = None;
        if let Some(excess) = watch.excess.take() {
            return Err(excess);
        } else if watch.child.is_none() {
            let seconds = limit.as_secs_f64();
            return Err(FaultKind::Hang.because(format!("no answer within {seconds:.1} s")));
        } else if let Ok(Some(answer)) = answer {
            return Ok(answer);
        }
        let status = watch.end();
        drop(watch);
        answer?;
        Err(self.describe_crash(status))
    }

    /// `None` if the process closes a pipe first.
    fn exchange<T>(
        &mut self,
        request: &str,
        mut read: impl FnMut(&str) -> Option<T>,
    ) -> Result<Option<T>, Fault> {
        if self
            .input
            .as_deref()
            .is_some_and(|mut input| input.write_all(request.as_bytes()).is_err())
        {
            return Ok(None);
        }
        let mut line = Vec::new();
        for _ in 0..MOST_LINES {
            line.clear();
            let length = self.output.by_ref().take(LONGEST_LINE + 1).read_until(b'\n', &mut line);
            if length.unwrap_or(0) == 0 {
                return Ok(None);
            } else if line.len() as u64 > LONGEST_LINE {
                return Err(
                    FaultKind::Flood.because(format!("a line of over {LONGEST_LINE} bytes"))
                );
            } else if let Some(answer) = read(String::from_utf8_lossy(&line).trim()) {
                return Ok(Some(answer));
            }
        }
        Err(FaultKind::Flood.because(format!("{MOST_LINES} lines without an answer")))
    }

    fn describe_crash(&mut self, status: Option<ExitStatus>) -> Fault {
        let status = status.map(|status| format!(" ({status})")).unwrap_or_default();
        let words = self.errors.take().and_then(|errors| errors.join().ok()).unwrap_or_default();
        let saying = if words.is_empty() { "" } else { ", saying: " };
        FaultKind::Crash.because(format!("it ended{status}{saying}{words}"))
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.ask("quit\n", TIME_TO_QUIT, |_| None::<()>);
    }
}

impl Watchdog {
    fn check_memory(&self) -> Option<Fault> {
        let (most, used) = (self.most_memory?, memory::in_use(self.child.as_ref()?.id()));
        let detail = || format!("it held {used} MB and may hold {most}");
        (used > most).then(|| FaultKind::Memory.because(detail()))
    }

    fn end(&mut self) -> Option<ExitStatus> {
        let mut child = self.child.take()?;
        // The child has not been waited for, so its id cannot have passed to another process.
        #[cfg(unix)]
        {
            use rustix::process::{Pid, Signal, kill_process_group};
            let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
        }
        let _ = child.kill();
        child.wait().ok()
    }
}

fn keep_watch(watch: &Mutex<Watchdog>, stop: &AtomicBool) {
    loop {
        thread::sleep(WATCH_INTERVAL);
        let mut watch = lock(watch);
        let is_overdue = watch.deadline.is_some_and(|deadline| Instant::now() > deadline);
        watch.excess = watch.check_memory();
        if is_overdue || watch.excess.is_some() || stop.load(Relaxed) || watch.child.is_none() {
            watch.end();
            return;
        }
    }
}
