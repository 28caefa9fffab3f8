//! The real binary in a home folder of its own, on a pseudo-terminal.

use std::io::{Read, Write};
use std::path::{Path, PathBuf};
use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};
use std::{fs, thread};

use portable_pty::{Child, CommandBuilder, ExitStatus, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

/// The deadline of every wait. Only a failure waits this long.
pub const PATIENCE: Duration = Duration::from_secs(30);

pub struct Sandbox {
    pub binary: PathBuf,
    pub home: TempDir,
    pub env: Vec<(&'static str, String)>,
}

impl Sandbox {
    pub fn of(binary: impl AsRef<Path>) -> Self {
        let home = TempDir::new().unwrap();
        let usual = [("TERM", "xterm-256color"), ("COLORTERM", "truecolor"), ("LANG", "C.UTF-8")];
        let mut env = usual.map(|(name, value)| (name, value.to_string())).to_vec();
        env.push(("HOME", home.path().display().to_string()));
        Self { binary: fs::canonicalize(binary).unwrap(), home, env }
    }

    /// Writes a file at `path` below the home folder.
    pub fn write(&self, path: &str, content: impl AsRef<[u8]>) {
        let path = self.home.path().join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }

    /// Starts the program in a window of 80×23.
    pub fn open(&self, arguments: &str) -> Window {
        let size = PtySize { rows: 23, cols: 80, ..PtySize::default() };
        let pty = native_pty_system().openpty(size).unwrap();
        let mut command = CommandBuilder::new(&self.binary);
        command.args(arguments.split_whitespace());
        command.cwd(self.home.path());
        command.env_clear();
        for (name, value) in &self.env {
            command.env(name, value);
        }
        let (chunks, output) = mpsc::channel();
        let mut reader = pty.master.try_clone_reader().unwrap();
        thread::spawn(move || {
            let mut buffer = [0; 1 << 16];
            while let Ok(length @ 1..) = reader.read(&mut buffer) {
                let _ = chunks.send((Instant::now(), buffer[..length].to_vec()));
            }
        });
        let child = pty.slave.spawn_command(command).unwrap();
        let keyboard = pty.master.take_writer().unwrap();
        let now = Instant::now();
        let terminal = vt100::Parser::new(23, 80, 0);
        let bytes = Vec::new();
        Window {
            child,
            master: pty.master,
            keyboard,
            output,
            terminal,
            bytes,
            asked: now,
            answered: now,
        }
    }
}

pub struct Window {
    pub child: Box<dyn Child + Send + Sync>,
    pub master: Box<dyn MasterPty + Send>,
    keyboard: Box<dyn Write + Send>,
    output: Receiver<(Instant, Vec<u8>)>,
    pub terminal: vt100::Parser,
    /// All that the program has written.
    pub bytes: Vec<u8>,
    /// When the program was started or last given keys.
    pub asked: Instant,
    /// When the program last wrote.
    pub answered: Instant,
}

impl Window {
    pub fn press(&mut self, keys: &str) -> &mut Self {
        self.asked = Instant::now();
        self.keyboard.write_all(keys.as_bytes()).unwrap();
        self
    }

    /// Takes in the next output, and says whether any came within `wait`.
    pub fn read(&mut self, wait: Duration) -> bool {
        let Ok((time, chunk)) = self.output.recv_timeout(wait) else { return false };
        self.terminal.process(&chunk);
        self.bytes.extend(chunk);
        self.answered = time;
        true
    }

    pub fn until(&mut self, what: &str, holds: impl Fn(&vt100::Screen) -> bool) -> &mut Self {
        let deadline = Instant::now() + PATIENCE;
        while !holds(self.terminal.screen()) {
            let has_more = self.read(deadline.saturating_duration_since(Instant::now()));
            let is_in_time = has_more && Instant::now() < deadline;
            assert!(is_in_time, "never saw {what}:\n{}", self.terminal.screen().contents());
        }
        self
    }

    /// Takes in output until none has come for `quiet`.
    pub fn settle(&mut self, quiet: Duration) {
        let deadline = Instant::now() + PATIENCE;
        while self.read(quiet) {
            assert!(Instant::now() < deadline, "the program never stopped drawing");
        }
    }

    pub fn wait_for_exit(&mut self) -> ExitStatus {
        let deadline = Instant::now() + PATIENCE;
        while Instant::now() < deadline {
            if let Some(status) = self.child.try_wait().unwrap() {
                return status;
            }
            thread::sleep(Duration::from_millis(2));
        }
        panic!("the program never ended:\n{}", self.terminal.screen().contents());
    }

    pub fn sees(&mut self, text: &str) -> &mut Self {
        self.until(text, |screen| screen.contents().contains(text))
    }
}

impl Drop for Window {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
