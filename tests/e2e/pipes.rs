//! The real binary through pipes.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::process::{Child, Command, Output, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::sandbox::{PATIENCE, Sandbox};

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub out: String,
    pub err: String,
}

impl Run {
    pub fn items(&self) -> Vec<Value> {
        self.out.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}

/// Closes a child's input, waits for it to end, and gives what it wrote. One that hangs is killed.
pub fn output_of(mut child: Child) -> Output {
    drop(child.stdin.take());
    let stdout = read_to_end(child.stdout.take());
    let stderr = read_to_end(child.stderr.take());
    let deadline = Instant::now() + PATIENCE;
    while Instant::now() < deadline {
        if let Some(status) = child.try_wait().unwrap() {
            let stdout = stdout.recv_timeout(PATIENCE).unwrap();
            let stderr = stderr.recv_timeout(PATIENCE).unwrap();
            return Output { status, stdout, stderr };
        }
        thread::sleep(Duration::from_millis(2));
    }
    child.kill().unwrap();
    panic!("the program never ended");
}

/// Does what may block, such as a read, and fails if that takes too long.
pub fn in_time<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(work()).is_ok());
    receiver.recv_timeout(PATIENCE).expect("it never ended")
}

/// Reads a pipe on a thread of its own, so that a full one does not hold the child up.
fn read_to_end(pipe: Option<impl Read + Send + 'static>) -> Receiver<Vec<u8>> {
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || {
        let mut bytes = Vec::new();
        if let Some(mut pipe) = pipe {
            pipe.read_to_end(&mut bytes).unwrap();
        }
        sender.send(bytes)
    });
    receiver
}

impl Sandbox {
    pub fn new() -> Self {
        Self::of(env!("CARGO_BIN_EXE_arcade"))
    }

    pub fn data(&self, path: &str) -> PathBuf {
        self.home.path().join(".local/share/arcade").join(path)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.binary);
        command.args(arguments.split_whitespace()).current_dir(self.home.path());
        command.env_clear().envs(self.env.clone());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    pub fn run(&self, arguments: &str, input: &str) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let mut stdin = child.stdin.take().unwrap();
        let input = input.to_string();
        thread::spawn(move || stdin.write_all(input.as_bytes()));
        let output = output_of(child);
        let [out, err] = [output.stdout, output.stderr]
            .map(|bytes| String::from_utf8_lossy(&bytes).into_owned());
        Run { status: output.status.code(), out, err }
    }

    pub fn history(&self) -> Vec<Value> {
        self.run("history --json", "").items()
    }
}
