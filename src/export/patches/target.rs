//! Which objects a patch applies to. To kustomize, each name in a target is a regular expression.

use std::collections::BTreeSet;

use serde_json::{Map, Value, json};

/// One object.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Target {
    group: String,
    kind: String,
    name: String,
    /// As it is rendered. Kustomize does not know the release's.
    namespace: Option<String>,
}

impl Target {
    pub fn of(object: &Value) -> Option<Self> {
        let text = |value: &Value| value.as_str().filter(|it| !it.is_empty()).map(str::to_owned);
        let api_version = object["apiVersion"].as_str()?;
        Some(Self {
            group: api_version.rsplit_once('/').map_or("", |(group, _)| group).to_owned(),
            kind: text(&object["kind"])?,
            name: text(&object["metadata"]["name"])?,
            namespace: text(&object["metadata"]["namespace"]),
        })
    }

    /// The target without its namespace, if it has one.
    pub fn in_any_namespace(&self) -> Option<Self> {
        self.namespace.is_some().then(|| Self { namespace: None, ..self.clone() })
    }

    /// A target that names no namespace matches in all. So if the object `has_namesakes` in some,
    /// it is named by `default`, where kustomize puts an object that has none.
    pub fn selector(&self, has_namesakes: bool) -> Value {
        let namespace = self.namespace.as_deref().or(has_namesakes.then_some("default"));
        let fields = [
            ("group", self.group.as_str()),
            ("kind", &self.kind),
            ("name", &self.name),
            ("namespace", namespace.unwrap_or_default()),
        ];
        let given = fields.into_iter().filter(|(_, text)| !text.is_empty());
        given
            .map(|(key, text)| (key.to_owned(), literal(text).into()))
            .collect::<Map<_, _>>()
            .into()
    }
}

/// The kinds that hold pods, as closely as two targets can name them.
///
/// A target cannot name the core group, since an empty group matches any. The other kinds need
/// their groups, or Knative's Service would match every Service. They share one target, which so
/// matches each of the kinds in each of the groups.
#[derive(Default)]
pub struct Watched<'k> {
    core_kinds: BTreeSet<&'k str>,
    groups: BTreeSet<&'k str>,
    kinds: BTreeSet<&'k str>,
}

impl<'k> Watched<'k> {
    pub fn new(groups_and_kinds: impl Iterator<Item = (&'k str, &'k str)>) -> Self {
        let mut watched = Self::default();
        for (group, kind) in groups_and_kinds {
            if group.is_empty() {
                watched.core_kinds.insert(kind);
            } else {
                watched.groups.insert(group);
                watched.kinds.insert(kind);
            }
        }
        watched
    }

    pub fn has_kind(&self, kind: &str) -> bool {
        self.core_kinds.contains(kind) || self.kinds.contains(kind)
    }

    /// Whether one of the [`selectors`](Self::selectors) does.
    pub fn matches(&self, Target { group, kind, .. }: &Target) -> bool {
        self.core_kinds.contains(&**kind)
            || self.groups.contains(&**group) && self.kinds.contains(&**kind)
    }

    pub fn selectors(&self) -> [Value; 2] {
        let any = |names: &BTreeSet<&str>| {
            Vec::from_iter(names.iter().map(|name| literal(name))).join("|")
        };
        [
            json!({"kind": any(&self.core_kinds)}),
            json!({"group": any(&self.groups), "kind": any(&self.kinds)}),
        ]
    }
}

/// The regular expression that matches just `text`. A hyphen is special only between brackets.
fn literal(text: &str) -> String {
    text.split('-').map(regex::escape).collect::<Vec<_>>().join("-")
}
