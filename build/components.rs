//! Turns `catalog/components/` into the tables of `src/catalog/`.
//! The types below are the format of a component's file.

use std::collections::{BTreeMap, BTreeSet};

use serde::Deserialize;

use crate::{File, Result};

/// Applications run these, or give their parts these names, as often as a platform does.
#[rustfmt::skip]
const COMMON_WORDS: &[&str] = &[
    "agent", "api", "controller", "envoy", "etcd", "gateway", "haproxy", "manager", "memcached",
    "mysql", "nginx", "operator", "postgres", "postgresql", "proxy", "redis", "server", "webhook",
];

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Component {
    /// Where its labels were read.
    source: String,
    /// Charts that it may bring, and that applications use too.
    #[serde(default)]
    subcharts: Vec<String>,
    /// Whether applications bring it for their own use, so that beside one it is the application's.
    #[serde(default)]
    bundled: bool,
    /// The setting from which the pods that its agent makes take their tolerations.
    toleration_setting: Option<String>,
    /// The first part with a sign that a workload shows gives its class.
    parts: Vec<Part>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields, rename_all = "camelCase")]
struct Part {
    class: Class,
    why: String,
    /// Of a router: whether it works with more replicas as it is installed by default.
    scales: Option<bool>,
    /// Where its own manual or chart says so.
    why_scales: Option<String>,
    signs: Vec<Sign>,
}

#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "lowercase")]
enum Class {
    Platform,
    Router,
    Agent,
    Bootstrap,
}

/// All conditions must hold, and in each list one entry will do. Where two components match, a sign
/// with labels wins over one without, and then the one with more conditions. Images alone never
/// match a Job, which may run a component's client.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields, rename_all = "camelCase")]
struct Sign {
    kind: Vec<String>,
    /// The label `app.kubernetes.io/name`, `app`, `k8s-app` or `name`, or the chart's name.
    app: Vec<String>,
    /// The object or its pods have each. A value may hold `*`.
    labels: BTreeMap<String, Values>,
    /// Some container's image ends in this path.
    runs: Vec<String>,
    /// Every container's does. This is for programs that applications have as sidecars.
    runs_only: Vec<String>,
}

#[derive(Deserialize)]
#[serde(untagged, expecting = "a label's value, or a list of them")]
enum Values {
    One(String),
    Any(Vec<String>),
}

/// The source of `COMPONENTS`, and of `INDEX`, which finds them by the words of their signs.
pub fn table(files: &[File]) -> Result<String> {
    let (mut rows, mut subcharts) = (Vec::new(), BTreeSet::new());
    let mut index: BTreeMap<String, BTreeSet<usize>> = BTreeMap::new();
    for (at, file) in files.iter().enumerate() {
        let component = parse(file).map_err(|why| format!("{}: {why}", file.path.display()))?;
        for word in component.signs().flat_map(|(_, sign)| sign.index_words()) {
            index.entry(word.to_owned()).or_default().insert(at);
        }
        rows.push(component.source_code(&file.name));
        subcharts.extend(component.subcharts);
    }
    let index = index.iter().map(|(word, ats)| format!("({word:?}, &{:?})", Vec::from_iter(ats)));
    Ok(format!(
        "static COMPONENTS: &[Component] = &[{}];\nstatic INDEX: &[(&str, &[usize])] = &[{}];\n\
         static SUBCHARTS: &[&str] = &{:?};\n",
        rows.join(",\n"),
        Vec::from_iter(index).join(",\n"),
        Vec::from_iter(subcharts),
    ))
}

fn parse(file: &File) -> Result<Component> {
    let component: Component = serde_yaml::from_str(&file.text)?;
    if !file.name.bytes().all(|b| b.is_ascii_lowercase() || b.is_ascii_digit() || b == b'-') {
        return Err("a component's name has only lower-case letters, digits and dashes".into());
    }
    let is_incomplete = |part: &Part| part.why.is_empty() || part.signs.is_empty();
    let parts = &component.parts;
    if component.source.is_empty() || parts.is_empty() || parts.iter().any(is_incomplete) {
        return Err("a component needs a source and a part, and each part a why and a sign".into());
    }
    for part in parts.iter().filter(|part| matches!(part.class, Class::Router)) {
        if part.scales.is_none() || part.why_scales.is_none() {
            return Err("a router needs `scales` and `whyScales`".into());
        }
    }
    component.signs().try_for_each(|(_, sign)| sign.check())?;
    Ok(component)
}

impl Component {
    fn signs(&self) -> impl Iterator<Item = (Class, &Sign)> {
        self.parts.iter().flat_map(|part| part.signs.iter().map(|sign| (part.class, sign)))
    }

    fn source_code(&self, name: &str) -> String {
        let Self { subcharts, bundled, toleration_setting, .. } = self;
        let scales = self.parts.iter().any(|part| part.scales == Some(true));
        let signs = Vec::from_iter(self.signs().map(|(class, sign)| sign.source_code(class)));
        format!(
            "Component {{ name: {name:?}, subcharts: &{subcharts:?}, bundled: {bundled}, scales: {scales}, \
             toleration_setting: {toleration_setting:?}, signs: &[{}] }}",
            signs.join(", ")
        )
    }
}

impl Sign {
    fn check(&self) -> Result<()> {
        let images = || self.runs.iter().chain(&self.runs_only);
        if self.index_words().is_empty() {
            return Err("a sign needs a kind, an app, an image, or a label without `*`".into());
        }
        if let Some(image) = images().find(|image| image.contains([':', '@', '*'])) {
            return Err(format!("the image {image} may have no tag, digest or wildcard").into());
        }
        let has_common_word =
            |words: &&[String]| words.iter().any(|w| COMMON_WORDS.contains(&&**w));
        let mut evidence = vec![&*self.app, &self.runs, &self.runs_only];
        evidence.extend(self.labels.values().map(Values::as_slice));
        evidence.retain(|words| !words.is_empty());
        let is_vendors = |key: &String| key.contains('/') && !key.starts_with("app.kubernetes.io/");
        let is_common = !evidence.is_empty() && evidence.iter().all(has_common_word);
        if is_common && !self.labels.keys().any(is_vendors) {
            return Err(format!("an application could show the sign {evidence:?} too").into());
        }
        Ok(())
    }

    /// A workload that shows this sign has one of these words as its kind, as the value of a label,
    /// or as the name of its chart or of an image.
    fn index_words(&self) -> Vec<&str> {
        let is_literal = |values: &&[String]| values.iter().all(|value| !value.contains('*'));
        let label = self.labels.values().map(Values::as_slice).find(is_literal).unwrap_or_default();
        let conditions = [&*self.app, &self.runs, &self.runs_only, label, &self.kind];
        let words = conditions.into_iter().find(|words| !words.is_empty()).unwrap_or_default();
        words.iter().filter_map(|word| word.rsplit('/').next()).collect()
    }

    fn source_code(&self, class: Class) -> String {
        let Self { kind, app, labels, runs, runs_only } = self;
        let labels =
            labels.iter().map(|(key, values)| format!("({key:?}, &{:?})", values.as_slice()));
        format!(
            "Sign {{ class: Class::{class:?}, kinds: &{kind:?}, apps: &{app:?}, labels: &[{}], \
             runs: &{runs:?}, runs_only: &{runs_only:?} }}",
            Vec::from_iter(labels).join(", ")
        )
    }
}

impl Values {
    fn as_slice(&self) -> &[String] {
        match self {
            Self::One(value) => std::slice::from_ref(value),
            Self::Any(values) => values,
        }
    }
}
