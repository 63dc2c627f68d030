//! Turns one object of the stream into the workloads and related facts that it holds.

use std::borrow::Cow;

use serde::de::DeserializeOwned;
use serde_json::Value;

use super::fields::{Fields, Read, escape, is_set, lookup};
use super::related::{self, Related};
use super::update::{self, Update};
use super::{Identity, Kinds, Layout, ROLE_ANNOTATION, Spec, Workload, unknown, write};
use crate::finding::{Finding, Id, Result};
use crate::k8s::{Labels, PodSpec, Port, Selector};
use crate::manifest::Object;
use crate::policy::Field;

pub(super) const REQUIRED: &str = "/requiredDuringSchedulingIgnoredDuringExecution";
pub(super) const PREFERRED: &str = "/preferredDuringSchedulingIgnoredDuringExecution";
pub(super) const NODE_TERMS: &str =
    "/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms";

/// Volumes whose data is bound to a node or a zone.
const PERSISTENT: [&str; 6] = [
    "persistentVolumeClaim",
    "awsElasticBlockStore",
    "azureDisk",
    "cinder",
    "gcePersistentDisk",
    "vsphereVolume",
];

#[derive(Debug)]
pub enum Item {
    Workload(Box<Workload>),
    Related(Identity, Related),
    Finding(Finding),
}

#[derive(Clone, Copy)]
pub struct Reader<'a> {
    pub kinds: &'a Kinds,
    /// For objects that name none.
    pub namespace: Option<&'a str>,
}

impl Reader<'_> {
    /// `None` if the object has no bearing on placement.
    pub fn read(&self, object: &Object<'_>) -> Result<Option<Vec<Item>>> {
        let items = self.read_as(object, (object.api_version, object.kind), object.value)?;
        Ok(Some(items).filter(|items| !items.is_empty()))
    }

    /// Reads `value`, of this API version and kind, as if it stood in the place of `object`.
    pub fn read_as(&self, object: &Object, of: (&str, &str), value: &Value) -> Result<Vec<Item>> {
        let mut items = Vec::new();
        self.read_at(object, "", of, value, &mut items)?;
        Ok(items)
    }

    fn read_at(
        &self,
        object: &Object<'_>,
        base: &str,
        (api_version, kind): (&str, &str),
        value: &Value,
        items: &mut Vec<Item>,
    ) -> Result<()> {
        let text = |pointer| lookup(value, pointer).and_then(Value::as_str);
        let name = text("/metadata/name").or(text("/metadata/generateName"));
        let namespace = text("/metadata/namespace").filter(|name| !name.is_empty());
        let id = Identity {
            kind: kind.to_owned(),
            namespace: namespace.or(self.namespace).map(str::to_owned),
            name: name.unwrap_or_default().to_owned(),
            part: None,
            location: object.location(base),
        };
        let fields = Fields { object, base, value, id: &id };
        let group = api_version.rsplit_once('/').map_or("", |(group, _)| group);

        let nested = match (group, kind) {
            ("" | "template.openshift.io", "Template") => Some("/objects"),
            ("", "List") => Some("/items"),
            _ => None,
        };
        if let Some(list) = nested {
            fields.len(list)?;
            let objects = lookup(value, list).and_then(Value::as_array).into_iter().flatten();
            for (index, inner) in objects.enumerate() {
                let text = |key| inner.get(key).and_then(Value::as_str).unwrap_or_default();
                let base = format!("{base}{list}/{index}");
                self.read_at(object, &base, (text("apiVersion"), text("kind")), inner, items)?;
            }
            return Ok(());
        }

        let rows = self.kinds.rows(group, kind);
        if let Some(related) = related::read(group, kind, fields)? {
            items.push(Item::Related(id.clone(), related));
        } else if rows.is_empty() {
            items.extend(unknown::check(group, fields).map(Item::Finding));
        }
        for row in rows {
            // These make a number for a name, and a `spec` that is no map, errors too.
            fields.get::<String>("/metadata/name")?;
            fields.get::<String>("/metadata/namespace")?;
            let layouts = Layout::find(row, base, value);
            if layouts.is_empty() && row.each.is_none() {
                fields.read::<serde::de::IgnoredAny>(&row.pod_spec)?;
                let message = format!("is not placed: it has no pod spec at {}", &*row.pod_spec);
                items.push(Item::Finding(id.finding(Id::CannotExpress, message)));
            }
            for layout in layouts {
                items.push(Item::Workload(Box::new(workload(layout, fields)?)));
            }
        }
        Ok(())
    }
}

fn workload(mut layout: Layout, written: Fields<'_>) -> Result<Workload> {
    let effective = with_defaults(&layout, written.value);
    let fields = Fields { value: &effective, ..written };
    let (pod, images) = PodReader { layout: &mut layout, fields }.read()?;

    let count = |pointer: &Option<_>| match Option::as_deref(pointer) {
        Some(pointer) => fields.read::<u32>(&layout.bind(pointer)),
        None => Ok(Read::Absent),
    };
    let (replicas, shards) = (count(&layout.kind().replicas)?, count(&layout.kind().shards)?);
    layout.replicas_locked = matches!(replicas, Read::Parameter);
    let number = |read| if let Read::Is(number) = read { Some(number as usize) } else { None };

    let kind = layout.kind();
    let fill = |text: &String| layout.fill(text, fields.value);
    let operator_labels: Labels =
        kind.operator_labels.iter().map(|(key, value)| (key.clone(), fill(value))).collect();
    let mut pod_labels = match &kind.pod_labels {
        Some(pointer) => fields.labels(&layout.bind(pointer))?.or_default(),
        None => Labels::new(),
    };
    let selector = match &kind.selector {
        Some(pointer) => selector(fields, &layout.bind(pointer))?,
        None => Selector::from(&operator_labels),
    };
    pod_labels.extend(operator_labels);

    let mut labels = fields.labels("/metadata/labels")?.or_default();
    if !fields.base.is_empty() {
        let template = Fields { base: "", value: fields.object.value, ..fields };
        labels.extend(template.labels("/labels")?.or_default());
    }
    let annotation = |key| format!("/metadata/annotations/{}", escape(key));
    let annotated = |key| lookup(fields.value, &annotation(key)).is_some();
    let by_helm = |key| labels.get(key).is_some_and(|by| matches!(by.as_str(), "Helm" | "Tiller"));
    let from_helm = by_helm("app.kubernetes.io/managed-by")
        || by_helm("heritage")
        || labels.contains_key("helm.sh/chart")
        || fields.object.has_helm_source()
        || annotated("postrenderer.helm.sh/postrender-filename")
        || annotated("meta.helm.sh/release-name");

    let volumes = lookup(fields.value, &(layout.bind(&kind.pod_spec) + "/volumes"));
    let mut volumes = volumes.and_then(Value::as_array).into_iter().flatten();
    let has_volumes = volumes.any(|volume| PERSISTENT.iter().any(|key| !volume[key].is_null()))
        || kind.volumes.iter().any(|pointer| is_set(fields.value, &layout.bind(pointer)));

    Ok(Workload {
        id: Identity { part: kind.part.as_ref().map(fill), ..fields.id.clone() },
        object: fields.object.id,
        role_annotation: fields.get(&annotation(ROLE_ANNOTATION))?,
        in_helm_release: from_helm && !annotated("helm.sh/hook"),
        selector: Some(selector).filter(|s| !s.0.is_empty() && s.matches(&pod_labels)),
        labels,
        pod_labels,
        images,
        has_volumes,
        shards: number(shards).unwrap_or(1),
        update: Update::read(kind.update, fields)?,
        revision_label: update::revision_label(kind.update),
        scaler: None,
        backs: Vec::new(),
        spec: Spec { pod, replicas: number(replicas), rollout_adjusted: false },
        layout,
    })
}

/// The object as its operator sees it.
fn with_defaults<'v>(layout: &Layout, object: &'v Value) -> Cow<'v, Value> {
    let mut effective = Cow::Borrowed(object);
    for default in layout.defaults(object) {
        let value = layout.fill_all(&default.value, object);
        write::set(effective.to_mut(), &layout.bind(&default.path), value);
    }
    effective
}

/// A label selector, or the flat map that older kinds have.
fn selector(fields: Fields<'_>, pointer: &str) -> Result<Selector> {
    let has = |key| lookup(fields.value, pointer).is_some_and(|map| map.get(key).is_some());
    Ok(if has("matchLabels") || has("matchExpressions") {
        fields.read(pointer)?.or_default()
    } else {
        Selector::from(&fields.labels(pointer)?.or_default())
    })
}

/// Reads the pod's fields, and locks those that a parameter holds.
struct PodReader<'a> {
    layout: &'a mut Layout,
    fields: Fields<'a>,
}

impl<'a> PodReader<'a> {
    fn read(mut self) -> Result<(PodSpec, Vec<String>)> {
        let fields = self.fields;
        let spec = self.layout.bind(&self.layout.kind().pod_spec);
        let mut pod = PodSpec {
            node_name: fields.get(&format!("{spec}/nodeName"))?.filter(|n: &String| !n.is_empty()),
            host_network: fields.read(&format!("{spec}/hostNetwork"))?.or_default(),
            node_selector: Vec::from_iter(self.field(Field::NodeSelector, "", Fields::labels)?),
            node_terms: self.list(Field::NodeAffinity, NODE_TERMS)?,
            tolerations: self.list(Field::Tolerations, "")?,
            affinity: self.list(Field::PodAffinity, REQUIRED)?,
            anti_affinity: self.list(Field::PodAntiAffinity, REQUIRED)?,
            preferred_anti_affinity: self.list(Field::PodAntiAffinity, PREFERRED)?,
            constraints: self.list(Field::TopologySpreadConstraints, "")?,
            ports: Vec::new(),
        };

        let containers = self.field(Field::Containers, "", Fields::len)?;
        if containers == 0 {
            self.layout.locked.push(Field::Containers);
        }
        let mut images = Vec::new();
        for index in 0..containers {
            pod.ports.extend(self.list::<Port>(Field::Containers, &format!("/{index}/ports"))?);
            let image = self.field(Field::Containers, &format!("/{index}/image"), Fields::read)?;
            images.push(image);
        }
        images.retain(|image: &String| !image.is_empty());
        images.sort();

        let init = format!("{spec}/initContainers");
        for index in 0..fields.len(&init)?.or_default() {
            if fields.text(&format!("{init}/{index}/restartPolicy")) == Some("Always") {
                pod.ports
                    .extend(fields.read::<Vec<_>>(&format!("{init}/{index}/ports"))?.or_default());
            }
        }
        Ok((pod, images))
    }

    fn list<T: DeserializeOwned>(&mut self, field: Field, below: &str) -> Result<Vec<T>> {
        self.field(field, below, Fields::read)
    }

    fn field<T: Default>(
        &mut self,
        field: Field,
        below: &str,
        read: fn(&Fields<'a>, &str) -> Result<Read<T>>,
    ) -> Result<T> {
        if self.layout.kind().lacks.contains(&field) {
            return Ok(T::default());
        }
        let value = read(&self.fields, &(self.layout.pointer(field) + below))?;
        if matches!(value, Read::Parameter) {
            self.layout.locked.push(field);
        }
        Ok(value.or_default())
    }
}
