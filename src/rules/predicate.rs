//! A rule's `match` as a tree of conditions, with nothing left implied.

use crate::catalog::Class;
use crate::k8s::Selector;
use crate::policy::{AGENT, Backs, ComponentName, Globs, Match, Pattern, Rule, Runs};
use crate::workload::{Recognition, Workload};

#[derive(Debug)]
pub enum Predicate<'a> {
    /// With none, it always holds.
    All(Vec<Self>),
    /// With none, it never holds.
    Any(Vec<Self>),
    Not(Box<Self>),
    Kind(&'a Globs),
    /// Its kind is this very one.
    KindIs(String),
    Name(&'a Globs),
    NameRegex(&'a Pattern),
    Namespace(&'a Globs),
    /// Met by the workload's labels, or by its pods'.
    Labels(&'a Selector),
    Backs(Backs),
    Component(&'a str),
    Class(Class),
    /// It has a pod on each node, as a DaemonSet does.
    PerNode,
}

impl<'a> Predicate<'a> {
    /// The conditions that cost least come first.
    pub fn of(rule: &'a Rule) -> Self {
        let Match { kind, name, namespace, name_regex, labels, backs, component, class } =
            &rule.matcher;
        let given = |globs: &'a Globs| Some(globs).filter(|globs| !globs.is_empty());
        let any = |choices: Vec<_>| (!choices.is_empty()).then_some(Self::Any(choices));
        let conditions = [
            any(class.iter().copied().map(Self::Class).collect()),
            any(component.iter().map(|ComponentName(name)| Self::Component(name)).collect()),
            backs.map(Self::Backs),
            given(name).map(Self::Name),
            given(namespace).map(Self::Namespace),
            given(kind).map(Self::Kind),
            labels.as_ref().map(|selection| Self::Labels(&selection.0)),
            name_regex.as_ref().map(Self::NameRegex),
            Some(Self::is_meant_by(rule)),
        ];
        Self::All(conditions.into_iter().flatten().collect())
    }

    /// Keeps a broad rule from DaemonSets, which its author is unlikely to have thought of.
    ///
    /// `{component: longhorn}` with `role: infra` must not pin Longhorn's DaemonSet, which every
    /// node needs. A router's DaemonSet is safe to pin, and the role `agent` pins nothing.
    fn is_meant_by(rule: &'a Rule) -> Self {
        let Match { kind, class, .. } = &rule.matcher;
        let mut meant = vec![Self::Not(Self::PerNode.into())];
        if rule.matcher.uses_catalog() {
            let is_for_agents =
                class.contains(&Class::Agent) || rule.role.as_deref() == Some(AGENT);
            meant.push(Self::Class(Class::Router));
            meant.extend(is_for_agents.then_some(Self::Class(Class::Agent)));
        }
        meant.extend(kind.iter().filter_map(|glob| glob.literal()).map(Self::KindIs));
        Self::Any(meant)
    }

    /// Like kubectl, it takes an object without a namespace to be in `default`.
    pub fn holds(&self, workload: &Workload) -> bool {
        self.holds_in(Some(workload.namespace().unwrap_or("default")), workload)
    }

    /// Whether it would hold if the workload were in the right namespace.
    pub fn holds_but_for_namespace(&self, workload: &Workload) -> bool {
        self.holds_in(None, workload)
    }

    fn holds_in(&self, namespace: Option<&str>, workload: &Workload) -> bool {
        let holds = |part: &Self| part.holds_in(namespace, workload);
        let Workload { id, labels, pod_labels, recognition, .. } = workload;
        match self {
            Self::All(parts) => parts.iter().all(holds),
            Self::Any(parts) => parts.iter().any(holds),
            Self::Not(part) => !holds(part),
            Self::Kind(globs) => globs.admits(&id.kind),
            Self::KindIs(kind) => *kind == id.kind,
            Self::Name(globs) => globs.admits(&id.name),
            Self::NameRegex(pattern) => pattern.0.is_match(id.name.as_bytes()),
            Self::Namespace(globs) => namespace.is_none_or(|name| globs.admits(name)),
            Self::Labels(selector) => selector.matches(labels) || selector.matches(pod_labels),
            Self::Backs(backs) => workload.links.backs.contains(backs),
            Self::Component(name) => {
                recognition.and_then(Recognition::component).is_some_and(|it| it.name == *name)
            }
            Self::Class(class) => recognition.is_some_and(|found| found.class == *class),
            Self::PerNode => workload.runs() == Runs::PerNode,
        }
    }
}
