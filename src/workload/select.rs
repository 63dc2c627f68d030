//! Which pods a term of pod affinity, anti-affinity or spread selects.

use super::{Workload, may_be_same};
use crate::k8s::{Operator, PodTerm, Requirement, Selector};

/// The API server puts this label on every Namespace.
const NAMESPACE_NAME: &str = "kubernetes.io/metadata.name";
const POD_NAME: &str = "statefulset.kubernetes.io/pod-name";

/// Ordered so that "and" is the least and "or" the greatest.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    No,
    /// It rests on a label that the inputs do not show.
    Unknown,
    Yes,
}

impl From<bool> for Match {
    fn from(holds: bool) -> Self {
        if holds { Self::Yes } else { Self::No }
    }
}

/// The value of a label that a controller adds to its pods.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Added<'a> {
    Is(&'a str),
    /// New with each revision, so no selector that is written today names it.
    Revision,
    /// Another for each pod.
    PerPod,
}

impl Workload {
    /// The labels that its pods get beyond those of their template.
    pub fn added_labels(&self) -> impl Iterator<Item = (&str, Added<'_>)> {
        let name = Added::Is(&self.id.name);
        let (keys, name): (&[_], _) = match self.id.kind.as_str() {
            "StatefulSet" => (
                &[
                    ("controller-revision-hash", Added::Revision),
                    (POD_NAME, Added::PerPod),
                    ("apps.kubernetes.io/pod-index", Added::PerPod),
                ],
                None,
            ),
            "DaemonSet" => (
                &[
                    ("controller-revision-hash", Added::Revision),
                    ("pod-template-generation", Added::Revision),
                ],
                None,
            ),
            "Job" => (&[], Some(name)),
            "CronJob" => (&[], Some(Added::Revision)),
            _ => (&[], None),
        };
        let of_job = name.into_iter().flat_map(|name| {
            let uid = Added::Revision;
            [
                ("job-name", name),
                ("batch.kubernetes.io/job-name", name),
                ("controller-uid", uid),
                ("batch.kubernetes.io/controller-uid", uid),
            ]
        });
        let revision = self.controller.revision_label.map(|key| (key, Added::Revision));
        let given = self.additions.iter().flat_map(|given| &given.labels);
        let given = given.map(|(key, value)| (key.as_str(), Added::Is(value)));
        let added = keys.iter().copied().chain(of_job).chain(revision).chain(given);
        added.filter(|(key, _)| !self.pod_labels.contains_key(*key))
    }

    /// Whether a term of this workload's selects the pods of `other`. `selector` is the term's,
    /// as the API server completes it for this workload.
    pub fn selects(&self, term: &PodTerm, selector: &Selector, other: &Self) -> Match {
        let each = selector.requirements().iter().map(|wanted| other.meets(wanted));
        each.fold(self.reaches(term, other), Ord::min)
    }

    /// Whether an operator labels its pods, perhaps with more labels than podplace knows of.
    pub fn is_labelled_by_operator(&self) -> bool {
        self.has_operator_labels
    }

    /// Whether a term of its own may select its own pods.
    pub fn is_selected_by(&self, term: &PodTerm) -> bool {
        term.selector_for(&self.pod_labels)
            .is_some_and(|it| self.selects(term, &it, self) != Match::No)
    }

    /// Whether a term of its own selects nothing but the pods of one of its revisions.
    pub fn scopes_to_revision(&self, term: &PodTerm) -> bool {
        self.names_revision(&term.match_label_keys)
    }

    /// Whether a term of its own passes over the pods of the same revision.
    pub fn skips_own_revision(&self, term: &PodTerm) -> bool {
        self.names_revision(&term.mismatch_label_keys)
    }

    fn names_revision(&self, keys: &[String]) -> bool {
        keys.iter().any(|key| self.added_label(key) == Some(Added::Revision))
    }

    fn added_label(&self, key: &str) -> Option<Added<'_>> {
        self.added_labels().find(|(own, _)| *own == key).map(|(_, value)| value)
    }

    fn meets(&self, wanted: &Requirement) -> Match {
        if let Some(value) = self.pod_labels.get(&wanted.key) {
            return wanted.admits(Some(value)).into();
        }
        let may_name_a_pod = || {
            wanted.key != POD_NAME
                || wanted
                    .values
                    .iter()
                    .any(|name| name.rsplit_once('-').is_some_and(|it| it.0 == self.id.name))
        };
        match (self.added_label(&wanted.key), wanted.operator) {
            (None, _) => wanted.admits(None).into(),
            (Some(Added::Is(value)), _) => wanted.admits(Some(value)).into(),
            (Some(Added::PerPod), Operator::In | Operator::NotIn) if may_name_a_pod() => {
                Match::Unknown
            }
            (Some(_), operator) => matches!(operator, Operator::Exists | Operator::NotIn).into(),
        }
    }

    /// Whether `other` is in one of the term's namespaces.
    fn reaches(&self, term: &PodTerm, other: &Self) -> Match {
        let its = other.namespace();
        if term.is_for_own_namespace() {
            return may_be_same(self.namespace(), its).into();
        }
        let meets = |wanted: &Requirement| match (its, &other.admission.namespace) {
            (Some(name), _) if wanted.key == NAMESPACE_NAME => wanted.admits(Some(name)).into(),
            (_, Some(namespace)) => wanted.matches(&namespace.labels).into(),
            _ => Match::Unknown,
        };
        let selected = term
            .namespace_selector
            .as_ref()
            .map(|it| it.requirements().iter().map(meets).fold(Match::Yes, Ord::min));
        let is_named = term.namespaces.iter().any(|name| may_be_same(Some(name), its));
        selected.unwrap_or(Match::No).max(is_named.into())
    }
}
