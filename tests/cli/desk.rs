//! A folder in which to run the binary.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};

use serde_json::Value as Json;
use tempfile::TempDir;

/// An empty folder to work in, which is also the home of saves.
pub struct Desk(TempDir);

pub struct Output {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Output {
    pub fn json(&self) -> Json {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {}{}", self.out, self.err))
    }
}

impl Desk {
    pub fn new() -> Self {
        Desk(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        std::fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        std::fs::write(self.path(name), text).unwrap();
    }

    pub fn read(&self, name: &str) -> String {
        std::fs::read_to_string(self.path(name)).unwrap()
    }

    pub fn command(&self, args: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_spacepaper"));
        command
            .args(shlex::split(args).unwrap())
            .current_dir(self.0.path())
            .env("SPACEPAPER_HOME", self.path("home"));
        // Some CI services force colour on, and a developer's locale may be French.
        command.env_remove("CLICOLOR_FORCE").env_remove("LANGUAGE").env("LC_ALL", "C");
        command
    }

    pub fn spawn(&self, args: &str) -> Child {
        self.command(args)
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped())
            .spawn()
            .unwrap()
    }

    pub fn run(&self, args: &str) -> Output {
        self.type_in(args, &[])
    }

    pub fn type_in(&self, args: &str, lines: &[&str]) -> Output {
        let mut child = self.spawn(args);
        // The program may rightly leave before it has read everything.
        _ = child
            .stdin
            .take()
            .unwrap()
            .write_all(lines.iter().flat_map(|line| [*line, "\n"]).collect::<String>().as_bytes());
        finish(child)
    }
}

pub fn finish(child: Child) -> Output {
    let output = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Output { code: output.status.code().unwrap(), out: text(output.stdout), err: text(output.stderr) }
}
