//! Reads Helm's command line as its flag library, pflag, does.

use std::ffi::OsString;

/// The flags of `install`, `upgrade` and `template` that take the next word as their value, in
/// Helm 3.19 and 4.2. Any other flag is a switch, or has its value after an `=`.
#[rustfmt::skip]
const WITH_VALUE: &[&str] = &[
    "api-versions", "burst-limit", "ca-file", "cert-file", "color", "colour", "content-cache",
    "description", "history-max", "key-file", "keyring", "kube-apiserver", "kube-as-group",
    "kube-as-user", "kube-ca-file", "kube-context", "kube-tls-server-name", "kube-token",
    "kube-version", "kubeconfig", "labels", "name-template", "namespace", "output", "output-dir",
    "password", "post-renderer", "post-renderer-args", "qps", "registry-config", "repo",
    "repository-cache", "repository-config", "set", "set-file", "set-json", "set-literal",
    "set-string", "show-only", "timeout", "username", "values", "version",
    // Helm hides these, which it takes from its logging library.
    "log-backtrace-at", "log-dir", "log-file", "log-file-max-size", "stderrthreshold", "v", "vmodule",
];
/// A switch of `install`, which in `upgrade` takes a value.
const SERVER_SIDE: &str = "server-side";

/// It has no `Debug`, since it may hold passwords.
#[derive(Default)]
pub struct CommandLine {
    /// Each by its long name, in their order. A switch has no value.
    flags: Vec<(String, Option<String>)>,
    /// The subcommand, the release and the chart.
    pub words: Vec<String>,
    /// Whether a word may have been read otherwise than Helm reads it.
    pub is_ambiguous: bool,
    /// Whether any word could be the flag for the namespace, however the words are read.
    pub may_name_namespace: bool,
}

impl CommandLine {
    /// `arguments` are without the program's name.
    pub fn parse(arguments: &[OsString]) -> Self {
        let may_name_namespace = arguments.iter().any(|word| match word.as_encoded_bytes() {
            [b'-', b'-', name @ ..] => name.starts_with(b"namespace"),
            [b'-', letters @ ..] => letters.contains(&b'n'),
            _ => false,
        });
        let mut line = Self { may_name_namespace, ..Self::default() };
        let mut rest = arguments.iter().map(|word| word.to_string_lossy().into_owned());
        while let Some(word) = rest.next() {
            if word == "--" {
                line.words.extend(rest.by_ref());
            } else if let Some(flag) = word.strip_prefix("--") {
                line.add_long(flag, &mut rest);
            } else if let Some(letters) = word.strip_prefix('-').filter(|it| !it.is_empty()) {
                line.add_short(letters, &mut rest);
            } else {
                line.words.push(word);
            }
        }
        line
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.flags.iter().map(|(name, _)| name.as_str())
    }

    /// Each value that the flag was given. A bare switch counts as `true`.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let own = self.flags.iter().filter(move |(own, _)| own == name);
        own.map(|(_, value)| value.as_deref().unwrap_or("true"))
    }

    /// The last one wins.
    pub fn value(&self, name: &str) -> Option<&str> {
        self.values(name).last()
    }

    fn add_long(&mut self, flag: &str, rest: &mut impl Iterator<Item = String>) {
        let is_upgrade = self.words.first().is_some_and(|word| word == "upgrade");
        match flag.split_once('=') {
            Some((name, value)) => self.flags.push((name.to_owned(), Some(value.to_owned()))),
            None if WITH_VALUE.contains(&flag) || flag == SERVER_SIDE && is_upgrade => {
                self.add_with_next_word(flag, rest);
            }
            None => self.flags.push((flag.to_owned(), None)),
        }
    }

    /// Switches may be joined, and a value may follow at once: `-in shop`, `-nshop`, `-n=shop`.
    fn add_short(&mut self, letters: &str, rest: &mut impl Iterator<Item = String>) {
        for (at, letter) in letters.char_indices() {
            let name = match letter {
                'a' => "api-versions",
                'f' => "values",
                'l' => "labels",
                'n' => "namespace",
                'o' => "output",
                's' => "show-only",
                'v' => "v",
                '=' => return,
                _ => continue,
            };
            return match &letters[at + 1..] {
                "" => self.add_with_next_word(name, rest),
                value => {
                    let value = value.strip_prefix('=').unwrap_or(value);
                    self.flags.push((name.to_owned(), Some(value.to_owned())));
                }
            };
        }
    }

    fn add_with_next_word(&mut self, name: &str, rest: &mut impl Iterator<Item = String>) {
        let value = rest.next().unwrap_or_default();
        // macOS does not show an empty argument, so this may be the flag that followed one.
        let looks_like_a_flag = value.starts_with("--") || value.starts_with("-n");
        self.is_ambiguous |= looks_like_a_flag && name != "post-renderer-args";
        self.flags.push((name.to_owned(), Some(value)));
    }
}
