//! Reads the labels, selector and annotations of a workload and of its pods.

use super::fields::Fields;
use super::row::Row;
use crate::finding::Result;
use crate::k8s::{Labels, Selector};
use crate::workload::KindLayout;

const LONGEST_LABEL_VALUE: usize = 63;

/// A workload's pods, as others find them.
pub struct PodLabels {
    pub labels: Labels,
    pub selector: Selector,
}

pub fn pod_labels(row: &Row, layout: &KindLayout, fields: Fields<'_>) -> Result<PodLabels> {
    let of_operator = operator_labels(layout, fields);
    let mut labels = match &row.kind.pod_labels {
        Some(pointer) => fields.labels(&layout.bind(pointer))?.or_default(),
        None => Labels::new(),
    };
    let selector = match (&row.kind.selector, &row.facts.selector) {
        (Some(pointer), _) => selector(fields, &layout.bind(pointer))?,
        (None, Some(known)) => known.clone(),
        (None, None) => Selector::from(&of_operator),
    };
    labels.extend(of_operator);
    Ok(PodLabels { labels, selector })
}

fn operator_labels(layout: &KindLayout, fields: Fields<'_>) -> Labels {
    let mut labels = Labels::new();
    for (key, template) in &layout.kind().operator_labels {
        // An operator shortens a value that is too long, each in its own way.
        if let Some(value) = layout.fill(template, fields.value)
            && value.len() <= LONGEST_LABEL_VALUE
        {
            labels.insert(key.0.clone(), value);
        }
    }
    labels
}

/// The object's own, and those that its Template gives to all of its objects.
pub fn labels(fields: Fields<'_>) -> Result<Labels> {
    let mut labels = fields.labels("/metadata/labels")?.or_default();
    if !fields.base.is_empty() {
        let template = Fields::new(fields.object, "", fields.object.node, fields.id);
        labels.extend(template.labels("/labels")?.or_default());
    }
    Ok(labels)
}

pub fn is_from_helm(labels: &Labels, fields: Fields<'_>) -> bool {
    let managers = ["app.kubernetes.io/managed-by", "heritage"].map(|key| labels.get(key));
    managers.into_iter().flatten().any(|manager| matches!(manager.as_str(), "Helm" | "Tiller"))
        || labels.contains_key("helm.sh/chart")
        || fields.object.has_helm_source()
        || fields.has_annotation("postrenderer.helm.sh/postrender-filename")
        || fields.has_annotation("meta.helm.sh/release-name")
}

/// On the object, else on its pod template, which is often all that a chart's values can reach.
pub fn role_annotation(layout: &KindLayout, fields: Fields<'_>) -> Result<Option<Box<str>>> {
    let read = |metadata| fields.get(&[metadata, "/annotations/podplace~1role"].concat());
    let labels = layout.kind().pod_labels.as_ref().map(|pointer| layout.bind(pointer));
    match (read("/metadata")?, labels.as_deref().and_then(|labels| labels.strip_suffix("/labels")))
    {
        (None, Some(of_pods)) => read(of_pods),
        (own, _) => Ok(own),
    }
}

/// A label selector, or the flat map that older kinds have.
fn selector(fields: Fields<'_>, pointer: &str) -> Result<Selector> {
    let has = |key| fields.lookup(pointer).is_some_and(|map| map.get(key).is_some());
    Ok(if has("matchLabels") || has("matchExpressions") {
        fields.read(pointer)?.or_default()
    } else {
        Selector::from(&fields.labels(pointer)?.or_default())
    })
}
