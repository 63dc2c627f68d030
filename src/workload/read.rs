//! Turns one object of the stream into the workloads and related facts that it holds.

use serde::de::IgnoredAny;
use serde_json::Value;

use super::facts::Row;
use super::fields::{Fields, Read, is_set};
use super::given::{Given, Receiver};
use super::related::{self, Related};
use super::strategy;
use super::volume::holds_data;
use super::{
    Admission, Controller, Identity, Kinds, Layout, Links, Program, Spec, Workload, argo, indirect,
    needs, operator, pod, unknown,
};
use crate::finding::{Finding, Id, Result};
use crate::k8s::{Labels, Phase, Selector};
use crate::manifest::Object;
use crate::policy::{Field, UpdateStyle};
use crate::yaml::{Node, Tree};

const LONGEST_LABEL_VALUE: usize = 63;

#[derive(Debug)]
pub enum Item {
    Workload(Box<Workload>),
    Related(Box<(Identity, Related)>),
    Finding(Box<Finding>),
}

impl From<Finding> for Item {
    fn from(finding: Finding) -> Self {
        Self::Finding(Box::new(finding))
    }
}

#[derive(Clone, Copy)]
pub struct ObjectReader<'a> {
    pub kinds: &'a Kinds,
    /// For objects that name none.
    pub namespace: Option<&'a str>,
}

impl ObjectReader<'_> {
    /// `None` if the object has no bearing on placement.
    pub fn read(&self, object: &Object<'_>) -> Result<Option<Vec<Item>>> {
        let mut items = Vec::with_capacity(1);
        self.read_at(object, "", (object.api_version, object.kind), object.node, &mut items)?;
        Ok(Some(items).filter(|items| !items.is_empty()))
    }

    /// Reads `value`, of this API version and kind, as if it stood in the place of `object`.
    pub fn read_as(&self, object: &Object, of: (&str, &str), value: &Value) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        self.read_at(object, "", of, Tree::of(value).root(), &mut items)?;
        Ok(items)
    }

    fn read_at(
        &self,
        object: &Object<'_>,
        base: &str,
        (api_version, kind): (&str, &str),
        value: Node<'_>,
        items: &mut Vec<Item>,
    ) -> Result<()> {
        let id = Identity::of(kind, value, self.namespace, object.location(base));
        let fields = Fields::new(object, base, value, &id);
        let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);

        let nested = match (group, kind) {
            ("" | "template.openshift.io", "Template") => Some("/objects"),
            ("", "List") => Some("/items"),
            _ => None,
        };
        if let Some(list) = nested {
            fields.len(list)?;
            for (index, inner) in fields.items(list).enumerate() {
                let text = |key| inner.get(key).and_then(Node::as_str).unwrap_or_default();
                let base = format!("{base}{list}/{index}");
                self.read_at(object, &base, (text("apiVersion"), text("kind")), inner, items)?;
            }
            return Ok(());
        }

        let rows = self.kinds.rows(group, kind);
        if let Some(related) = related::read(group, kind, fields)? {
            items.push(Item::Related(Box::new((id.clone(), related))));
        } else if rows.is_empty() {
            let unknown = || unknown::check(group, self.kinds.naming(kind), fields);
            items.extend(indirect::check(group, &id).or_else(unknown).map(Item::from));
        }
        for row in rows {
            // These make a number for a name, and a `spec` that is no map, errors too.
            fields.get::<String>("/metadata/name")?;
            fields.get::<String>("/metadata/namespace")?;
            items.extend(operator::skips(row, fields).into_iter().map(Item::from));
            let layouts = Layout::find(row, base, value);
            if layouts.is_empty() {
                items.extend(why_no_pods(row, fields)?.map(Item::from));
            }
            for layout in layouts {
                items.push(Item::Workload(Box::new(workload(layout, fields)?)));
            }
        }
        Ok(())
    }
}

/// A place that `each` does not find is a component that is off, unless a parameter hides it.
fn why_no_pods(row: &Row, fields: Fields<'_>) -> Result<Option<Finding>> {
    let anchor = &**row.kind.anchor();
    let is_hidden = match anchor.split_once("/*") {
        Some((list, _)) => matches!(fields.len(list)?, Read::Parameter),
        None => matches!(fields.read::<IgnoredAny>(anchor)?, Read::Parameter),
    };
    let why = match (is_hidden, &row.kind.each) {
        (true, _) => format!("a template parameter holds {anchor}"),
        // A row with conditions is one of several, of which another has the object's pods.
        (false, None) if row.facts.when.is_empty() => format!("it has no pod spec at {anchor}"),
        (false, _) => return Ok(None),
    };
    Ok(Some(fields.id.finding(Id::CannotExpress, format!("is not placed: {why}"))))
}

fn workload(mut layout: Layout, written: Fields<'_>) -> Result<Workload> {
    layout.defaults = operator::defaults(&layout, written)?;
    let effective = operator::with_defaults(&layout, written.value);
    let pod_spec = layout.bind(&layout.kind().pod_spec);
    let fields = written.of(effective.as_ref().map_or(written.value, Tree::root));
    let fields = fields.with_shortcut(&pod_spec);
    let pod::Pod { spec: mut pod, images, locked, hides_rules } =
        pod::read(Some(&layout), &pod_spec, fields)?;
    layout.locked = locked;
    operator::add(&mut layout, fields, &mut pod)?;

    let count = |pointer: &Option<_>| match Option::as_deref(pointer) {
        Some(pointer) => fields.read::<u32>(&layout.bind(pointer)),
        None => Ok(Read::Absent),
    };
    let (replicas, shards) = (count(&layout.kind().replicas)?, count(&layout.kind().shards)?);
    layout.replicas_locked = matches!(replicas, Read::Parameter);
    let number = |read| if let Read::Is(number) = read { Some(number as usize) } else { None };

    let (replicas, shards) = (number(replicas), number(shards).unwrap_or(1).max(1));

    let (kind, facts) = (layout.kind(), layout.facts());
    let fixed_pods = kind.pods.as_ref().and_then(|pods| layout.fill_all(pods, fields.value));
    let operator_labels: Labels = (kind.operator_labels.iter())
        .filter_map(|(key, value)| Some((key.0.clone(), layout.fill(value, fields.value)?)))
        // An operator shortens a value that is too long, each in its own way.
        .filter(|(_, value)| value.len() <= LONGEST_LABEL_VALUE)
        .collect();
    let mut pod_labels = match &kind.pod_labels {
        Some(pointer) => fields.labels(&layout.bind(pointer))?.or_default(),
        None => Labels::new(),
    };
    let selector = match &kind.selector {
        Some(pointer) => selector(fields, &layout.bind(pointer))?,
        None => facts.selector.clone().unwrap_or_else(|| Selector::from(&operator_labels)),
    };
    pod_labels.extend(operator_labels);

    let mut labels = fields.labels("/metadata/labels")?.or_default();
    if !fields.base.is_empty() {
        let template = Fields::new(fields.object, "", fields.object.node, fields.id);
        labels.extend(template.labels("/labels")?.or_default());
    }
    let annotations = fields.lookup("/metadata/annotations");
    let annotated = |key| annotations.and_then(|all| all.get(key)).is_some_and(|v| !v.is_null());
    let by_helm = |key| labels.get(key).is_some_and(|by| matches!(by.as_str(), "Helm" | "Tiller"));
    let from_helm = by_helm("app.kubernetes.io/managed-by")
        || by_helm("heritage")
        || labels.contains_key("helm.sh/chart")
        || fields.object.has_helm_source()
        || annotated("postrenderer.helm.sh/postrender-filename")
        || annotated("meta.helm.sh/release-name");

    let mut volumes = fields.items(&[&pod_spec, "/volumes"].concat());
    let has_volumes = volumes.any(|volume| holds_data(volume, kind.runs))
        || kind.volumes.iter().any(|pointer| is_set(fields.value, &layout.bind(pointer)));

    let mut given = Given::read(Receiver {
        layout: &layout,
        written: written.value,
        fields,
        selector: &selector,
        host_network: pod.host_network,
        replicas: replicas.unwrap_or(1),
        shards,
    })?;
    let mut needs = needs::read(&layout, &pod_spec, fields)?;
    let made = given.iter_mut().flat_map(|given| given.containers.drain(..));
    needs.resources.containers.extend(made.map(|requests| (Phase::Main, requests)));

    let containers = fields.lookup(&layout.pointer(Field::Containers));

    let controller = Controller {
        fixed_pods: fixed_pods.and_then(|pods| pods.as_u64()?.try_into().ok()),
        shards,
        update: strategy::read(&layout, fields)?,
        revision_label: strategy::revision_label(kind.update),
    };

    let role_annotation = role_annotation(&layout, fields)?;
    let service_account = fields.text(&[&pod_spec, "/serviceAccountName"].concat());
    let links = Links {
        scaler: operator::scaler(&layout, fields, replicas.unwrap_or(1))?,
        service_account: service_account.map(str::to_owned),
        ..Links::default()
    };

    let mut workload = Workload {
        program: Program::read(containers, &labels, &pod_labels),
        id: Identity { part: layout.part(fields.value), ..fields.id.clone() },
        object: fields.object.id,
        role_annotation,
        in_helm_release: from_helm && !annotated("helm.sh/hook"),
        is_hook: annotated("helm.sh/hook"),
        selector: Some(selector).filter(|s| !s.is_empty() && s.matches(&pod_labels)),
        labels,
        pod_labels,
        images: images.into(),
        hides_rules,
        has_volumes,
        controller,
        links,
        recognition: None,
        given,
        is_immutable: facts.immutable_when.iter().any(|when| layout.meets(when, fields.value)),
        needs,
        admission: Admission::default(),
        spec: Spec::new(pod, replicas),
        layout,
    };
    if workload.layout.kind().update == UpdateStyle::ArgoRollout && argo::avoids_stable_pods(fields)
    {
        workload.avoid_stable_pods();
    }
    Ok(workload)
}

/// On the object, else on its pod template, which is often all that a chart's values can reach.
fn role_annotation(layout: &Layout, fields: Fields<'_>) -> Result<Option<Box<str>>> {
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
