//! Runs the real binary on files in a scratch folder, under a cap on memory and CPU time.

use std::fs;
use std::path::PathBuf;
use std::process::{Command, Output};

use tempfile::TempDir;

/// A run that passes a cap is killed, so a lost limit fails its test on a machine of any speed.
const CAPS: &str = "ulimit -v 1000000 && ulimit -t 20";

pub const POD: &str = "apiVersion: v1
kind: Pod
metadata: {name: web}
spec:
  containers: [{name: web}]
";

pub struct Folder(TempDir);

impl Folder {
    pub fn with(files: &[(&str, &str)]) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        files.iter().for_each(|(name, text)| fs::write(folder.path(name), text).unwrap());
        folder
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    /// `arguments` are shell words, and may redirect.
    pub fn command(&self, arguments: &str) -> Command {
        // Only Linux enforces a cap on memory.
        let caps = if cfg!(target_os = "linux") { CAPS } else { "ulimit -t 20" };
        let mut command = Command::new("/bin/sh");
        command.arg("-c").arg(format!("{caps} && exec \"$0\" {arguments}"));
        command.arg(env!("CARGO_BIN_EXE_podplace")).current_dir(&self.0).env_clear();
        // Each thread reserves address space, which counts against the cap.
        command.env("RAYON_NUM_THREADS", "2");
        command
    }

    pub fn run(&self, arguments: &str) -> Run {
        self.command(arguments).output().unwrap().into()
    }
}

#[derive(Debug)]
pub struct Run {
    /// `None` if it was killed.
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl From<Output> for Run {
    fn from(output: Output) -> Self {
        let [stdout, stderr] =
            [output.stdout, output.stderr].map(|b| String::from_utf8(b).unwrap());
        Self { status: output.status.code(), stdout, stderr }
    }
}

impl Run {
    /// One error, which starts with `start` and names `cause`, and nothing on stdout.
    #[track_caller]
    pub fn assert_fatal(&self, start: &str, cause: &str) {
        assert_eq!((self.status, &*self.stdout), (Some(2), ""), "{}", self.stderr);
        let unindented = self.stderr.lines().filter(|line| !line.starts_with(' '));
        assert_eq!(unindented.count(), 1, "{}", self.stderr);
        assert!(self.stderr.starts_with(start) && self.stderr.contains(cause), "{}", self.stderr);
    }

    #[track_caller]
    pub fn success(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }
}
