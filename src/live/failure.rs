//! Why something could not be read.

use std::io;
use std::time::Duration;

use crate::finding::Finding;

pub enum Failure {
    /// kubectl could not be started.
    NoKubectl(io::Error),
    /// kubectl ended before it served, with these last words. They are empty if the user saw them.
    KubectlEnded(String),
    /// The private folder could not be set up.
    Setup(io::Error),
    NoNodes,
    NotListed {
        resource: String,
        problem: Problem,
    },
    /// An object is not one that podplace can read.
    Invalid(Box<Finding>),
}

/// What became of a request. A text is the API server's or kubectl's own.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Problem {
    /// The account is unknown, or lacks the right.
    Forbidden(String),
    NotFound(String),
    /// The list changed too much between two of its pages.
    Expired,
    Throttled,
    Silent(Duration),
    /// The answer ended early, or was not what was asked for.
    CutOff,
    Failed(String),
}

impl Problem {
    pub fn describe(&self) -> String {
        match self {
            Self::Forbidden(words) | Self::NotFound(words) | Self::Failed(words) => words.clone(),
            Self::Expired => {
                "the list expired between its pages, each time that it was tried".into()
            }
            Self::Throttled => "the API server kept answering that it has too many requests".into(),
            Self::Silent(time) => format!("there was no answer within {} s", time.as_secs()),
            Self::CutOff => "the answer was cut off, each time that it was tried".into(),
        }
    }
}
