//! The name and place of an object.

use std::fmt;

use crate::finding::{Finding, Id, Location};
use crate::policy::{self, Policy};
use crate::yaml::Node;

pub const ROLE_ANNOTATION: &str = "podplace/role";

/// An unknown namespace may be any, since Helm does not say where a release goes.
pub fn may_be_same(one: Option<&str>, other: Option<&str>) -> bool {
    one.zip(other).is_none_or(|(one, other)| one == other)
}

/// Names an object, and says where it is.
#[derive(Clone, Debug)]
pub struct Identity {
    pub kind: String,
    /// Its own, else `--namespace`, else unknown.
    pub namespace: Option<String>,
    pub name: String,
    /// Which of the object's workloads this is, where it has several.
    pub part: Option<String>,
    pub location: Location,
}

impl Identity {
    /// `namespace` is for an object that names none.
    pub fn of(kind: &str, object: Node<'_>, namespace: Option<&str>, location: Location) -> Self {
        let metadata = |key| object.str_at(&["metadata", key]);
        let name = metadata("name").or(metadata("generateName"));
        let own_namespace = metadata("namespace").filter(|name| !name.is_empty());
        Self {
            kind: kind.to_owned(),
            namespace: own_namespace.or(namespace).map(str::to_owned),
            name: name.unwrap_or_default().to_owned(),
            part: None,
            location,
        }
    }

    pub fn finding(&self, id: Id, message: impl Into<String>) -> Finding {
        Finding::new(id, message).about(self).at(self.location.clone())
    }

    /// Whether both may name one workload, wherever each is written.
    pub fn is_same(&self, other: &Self) -> bool {
        (&self.name, &self.kind, &self.part) == (&other.name, &other.kind, &other.part)
            && may_be_same(self.namespace.as_deref(), other.namespace.as_deref())
    }

    /// That its annotation names a role which the policy lacks.
    pub fn unknown_role(&self, id: Id, name: &str, policy: &Policy) -> Finding {
        let Finding { message, details, .. } = policy::unknown_role(id, name, policy.role_names());
        let message = format!("has an {message} in its annotation {ROLE_ANNOTATION}");
        self.finding(id, message).details(details)
    }
}

impl fmt::Display for Identity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} ", self.kind)?;
        if let Some(namespace) = &self.namespace {
            write!(f, "{namespace}/")?;
        }
        f.write_str(&self.name)?;
        self.part.iter().try_for_each(|part| write!(f, "[{part}]"))
    }
}
