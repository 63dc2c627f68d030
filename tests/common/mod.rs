//! Runs the binary from the crate's root, with no variables but those that a test sets.
#![allow(dead_code, reason = "each test crate uses a part")]

use std::process::Output;

pub struct Run(assert_cmd::Command);

pub fn podplace(args: &[&str]) -> Run {
    let mut command = assert_cmd::cargo::cargo_bin_cmd!("podplace");
    command.env_clear().args(args);
    Run(command)
}

/// The manifests of a folder under `testdata/`.
pub fn case(name: &str) -> String {
    std::fs::read_to_string(format!("testdata/{name}/manifests.yaml")).unwrap()
}

impl Run {
    pub fn args(mut self, args: &[&str]) -> Self {
        self.0.args(args);
        self
    }

    pub fn folder(mut self, folder: &std::path::Path) -> Self {
        self.0.current_dir(folder);
        self
    }

    pub fn env(mut self, name: &str, value: &str) -> Self {
        self.0.env(name, value);
        self
    }

    pub fn stdin(mut self, text: impl AsRef<[u8]>) -> Self {
        self.0.write_stdin(text.as_ref());
        self
    }

    /// Returns stdout.
    #[track_caller]
    pub fn succeeds(self) -> String {
        String::from_utf8(self.ends_with(0).stdout).unwrap()
    }

    #[track_caller]
    pub fn json(self) -> serde_json::Value {
        serde_json::from_str(&self.succeeds()).unwrap()
    }

    /// Returns stderr, once it has seen that stdout is empty.
    #[track_caller]
    pub fn fails(self, status: i32) -> String {
        let output = self.ends_with(status);
        assert_eq!(String::from_utf8_lossy(&output.stdout), "");
        String::from_utf8(output.stderr).unwrap()
    }

    /// Returns stdout, which holds a diff.
    #[track_caller]
    pub fn differs(self) -> String {
        String::from_utf8(self.ends_with(1).stdout).unwrap()
    }

    #[track_caller]
    fn ends_with(mut self, status: i32) -> Output {
        let output = self.0.output().unwrap();
        let stderr = String::from_utf8_lossy(&output.stderr);
        assert_eq!(output.status.code(), Some(status), "{stderr}");
        output
    }
}
