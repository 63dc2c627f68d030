//! A cluster, and the account with which to read it.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// It has no `Debug`, since it may hold a token.
#[derive(Clone, Default)]
pub struct Target {
    /// The files that kubectl merges. With none, it looks where it usually does.
    pub(super) kubeconfigs: Vec<PathBuf>,
    /// Options of kubectl, such as `--context=staging`. Each is one word, so that a value which
    /// begins with a dash stays a value.
    pub(super) options: Vec<OsString>,
    /// It goes into a file, since anyone on the machine can read a process's arguments.
    pub(super) token: Option<String>,
    /// What goes into that file beside the token.
    pub(super) user: serde_json::Map<String, serde_json::Value>,
    /// Values from Helm's command line, which no message may repeat.
    pub(super) private_words: Vec<String>,
}

impl Target {
    /// What `kubectl --kubeconfig FILE --context NAME` reaches.
    pub fn named(kubeconfig: Option<&Path>, context: Option<&str>) -> Self {
        let mut target = Self::default();
        if let Some(file) = kubeconfig {
            target.add_option("kubeconfig", file);
        }
        if let Some(name) = context {
            target.add_option("context", name);
        }
        target
    }

    pub(super) fn add_option(&mut self, name: &str, value: impl Into<OsString>) {
        self.options.push(OsString::from_iter([format!("--{name}=").into(), value.into()]));
    }

    /// What kubectl or the API server said, without the private words.
    pub(super) fn redact(&self, text: &str) -> String {
        let mut words = Vec::from_iter(self.private_words.iter().chain(&self.token));
        // One may be part of another.
        words.sort_by_key(|word| std::cmp::Reverse(word.len()));
        words.into_iter().fold(text.to_owned(), |text, word| without_word(&text, word))
    }
}

/// A context may be named `a`, which must not take that letter out of every other word.
fn without_word(text: &str, word: &str) -> String {
    let (mut result, mut copied) = (String::new(), 0);
    for (start, _) in text.match_indices(word) {
        let end = start + word.len();
        let is_part = text[..start].ends_with(char::is_alphanumeric)
            || text[end..].starts_with(char::is_alphanumeric);
        if !is_part {
            result.extend([&text[copied..start], "..."]);
            copied = end;
        }
    }
    result + &text[copied..]
}
