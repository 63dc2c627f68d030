//! Each component of `catalog/components/` against its case in `testdata/components/`.
#![allow(clippy::unwrap_used)]

mod common;

use std::collections::BTreeMap;
use std::fs;

use common::podplace;
use serde::Deserialize;
use serde_json::{Value, json};

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    /// `None` for an application that only looks like the component.
    class: Option<String>,
    kind: String,
    labels: BTreeMap<String, String>,
    images: Vec<String>,
}

impl Sample {
    fn manifest(&self, namespace: &str, name: &str) -> Value {
        let container = |(at, image)| json!({"name": format!("c{at}"), "image": format!("mirror.test/hub/{image}:1")});
        let containers: Vec<_> = self.images.iter().enumerate().map(container).collect();
        let pod = json!({"metadata": {"labels": self.labels}, "spec": {"containers": containers}});
        let (group, spec) = match self.kind.as_str() {
            "Job" => ("batch", json!({"template": pod})),
            "CronJob" => ("batch", json!({"jobTemplate": {"spec": {"template": pod}}})),
            _ => ("apps", json!({"selector": {"matchLabels": self.labels}, "template": pod})),
        };
        let metadata = json!({"name": name, "namespace": namespace});
        json!({"apiVersion": format!("{group}/v1"), "kind": self.kind, "metadata": metadata, "spec": spec})
    }

    fn role(&self) -> &str {
        match self.class.as_deref() {
            Some("platform") => "infra",
            Some("bootstrap") => "none",
            Some(same) => same,
            None if self.kind == "DaemonSet" => "none",
            None => "worker",
        }
    }
}

fn names(folder: &str) -> Vec<String> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut names: Vec<_> = paths.map(|p| p.file_stem().unwrap().display().to_string()).collect();
    names.sort();
    names
}

#[test]
fn each_component_is_recognised_in_its_case_under_any_name() {
    let components = names("catalog/components");
    assert_eq!(components, names("testdata/components"));
    let mut samples = Vec::new();
    for component in &components {
        let text = fs::read_to_string(format!("testdata/components/{component}.yaml")).unwrap();
        let case: Vec<Sample> = serde_yaml::from_str(&text).unwrap();
        assert!(case.iter().any(|sample| sample.class.is_some()), "{component}");
        let namespace = format!("n{}", samples.len());
        samples.extend(case.into_iter().map(|sample| (component, namespace.clone(), sample)));
    }

    let manifests = samples.iter().enumerate().map(|(at, (_, namespace, sample))| {
        format!("{}\n", sample.manifest(namespace, &format!("w{at}")))
    });
    let report = podplace(&["explain", "-o", "json", "-i", "testdata/clusters/zoned.yaml"])
        .stdin(manifests.collect::<String>())
        .json();
    let workloads = report["workloads"].as_array().unwrap();
    assert_eq!(workloads.len(), samples.len());
    for ((component, _, sample), workload) in samples.iter().zip(workloads) {
        let reason = workload["reason"].as_str().unwrap();
        assert_eq!(workload["role"], sample.role(), "{component}: {sample:?}: {reason}");
        let is_named = reason.split([' ', ',', '(', ')']).any(|word| word == *component);
        assert_eq!(is_named, sample.class.is_some(), "{component}: {sample:?}: {reason}");
    }
}
