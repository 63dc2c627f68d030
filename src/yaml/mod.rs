//! YAML and JSON with spans, and edits that change no more of the text than they must.

mod build;
mod de;
mod draft;
mod edit;
mod emit;
#[cfg(any(test, fuzzing))]
pub mod fuzz;
mod json;
mod libyaml;
mod obstacle;
mod plan;
mod pointer;
mod quick;
mod scalar;
mod scan;
mod splice;
mod tree;
mod trivia;
mod verify;

use crate::finding::{Finding, Id, Location};

pub use draft::Draft;
pub use emit::{flow, is_plain};
pub use json::{json_as_yaml, parse_json, parse_valid_json};
pub use pointer::{first_step, index, steps};
pub use splice::{Splice, apply};
pub use tree::{Entry, Node, Tree};

/// Parses one document. An empty one is null.
pub fn parse(text: &str, dialect: Dialect) -> Result<Tree<'_>, Error> {
    quick::read(text, dialect).map_or_else(|| libyaml::read(text, dialect), Ok)
}

/// Whose reading of YAML to follow. They differ in scalars, tags and merge keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Dialect {
    /// go-yaml v2, as `sigs.k8s.io/yaml` turns it into JSON.
    Kubernetes,
    /// PyYAML, as Ansible loads it. `!unsafe x` reads as `{"__ansible_unsafe": x}` and `!vault x`
    /// as `{"__ansible_vault": x}`.
    Ansible,
}

/// Why a text cannot be read. The message never quotes the text, which may hold secrets.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    /// Counted from 1, in the text given.
    pub line: usize,
    pub message: String,
    cause: Cause,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Cause {
    Text,
    SeveralDocuments,
    Limit,
    Bug,
}

impl Error {
    pub fn new(line: usize, message: impl Into<String>) -> Self {
        Self { line, message: message.into(), cause: Cause::Text }
    }

    fn limit(line: usize, message: String) -> Self {
        Self { line, message, cause: Cause::Limit }
    }

    fn several_documents(line: usize) -> Self {
        let message = "expected one YAML document, not several".to_owned();
        Self { line, message, cause: Cause::SeveralDocuments }
    }

    pub fn has_several_documents(&self) -> bool {
        self.cause == Cause::SeveralDocuments
    }

    /// `id` is for faults in the text; a limit and a bug have their own.
    pub fn into_finding(self, id: Id, file: &str) -> Box<Finding> {
        let id = match self.cause {
            Cause::Text | Cause::SeveralDocuments => id,
            Cause::Limit => Id::LimitExceeded,
            Cause::Bug => Id::Internal,
        };
        Finding::new(id, self.message).at(Location::new(file, self.line)).into()
    }
}

#[cfg(test)]
mod tests;
