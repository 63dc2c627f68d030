//! Reads what places a pod, from wherever its kind keeps it.

use serde::de::DeserializeOwned;

use super::Layout;
use super::fields::{Fields, Read};
use crate::finding::Result;
use crate::k8s::{PodSpec, Port};
use crate::policy::Field;

pub(super) const REQUIRED: &str = "/requiredDuringSchedulingIgnoredDuringExecution";
pub(super) const PREFERRED: &str = "/preferredDuringSchedulingIgnoredDuringExecution";
pub(super) const NODE_TERMS: &str =
    "/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms";

pub(super) struct Pod {
    pub spec: PodSpec,
    pub images: Vec<String>,
    /// The fields that cannot be written, mostly because a parameter holds them.
    pub locked: Vec<Field>,
}

/// Without a layout, `fields` is itself a pod's spec.
pub(super) fn read(layout: Option<&Layout>, fields: Fields<'_>) -> Result<Pod> {
    let mut reader = Reader { layout, fields, locked: Vec::new() };
    let at = layout.map_or_else(String::new, |layout| layout.bind(&layout.kind().pod_spec));
    let mut spec = PodSpec {
        node_name: fields.get(&format!("{at}/nodeName"))?.filter(|n: &String| !n.is_empty()),
        host_network: fields.read(&format!("{at}/hostNetwork"))?.or_default(),
        node_selector: Vec::from_iter(reader.field(Field::NodeSelector, "", Fields::labels)?),
        node_terms: reader.list(Field::NodeAffinity, NODE_TERMS)?,
        tolerations: reader.list(Field::Tolerations, "")?,
        affinity: reader.list(Field::PodAffinity, REQUIRED)?,
        anti_affinity: reader.list(Field::PodAntiAffinity, REQUIRED)?,
        preferred_anti_affinity: reader.list(Field::PodAntiAffinity, PREFERRED)?,
        constraints: reader.list(Field::TopologySpreadConstraints, "")?,
        ports: Vec::new(),
    };

    let containers = reader.field(Field::Containers, "", Fields::len)?;
    if containers == 0 {
        reader.locked.push(Field::Containers);
    }
    let mut images = Vec::with_capacity(containers);
    for index in 0..containers {
        spec.ports.extend(reader.list::<Port>(Field::Containers, &format!("/{index}/ports"))?);
        images.push(reader.field(Field::Containers, &format!("/{index}/image"), Fields::read)?);
    }
    images.retain(|image: &String| !image.is_empty());
    images.sort();

    let init = format!("{at}/initContainers");
    for index in 0..fields.len(&init)?.or_default() {
        if fields.text(&format!("{init}/{index}/restartPolicy")) == Some("Always") {
            let ports = fields.read::<Vec<_>>(&format!("{init}/{index}/ports"))?;
            spec.ports.extend(ports.or_default());
        }
    }
    Ok(Pod { spec, images, locked: reader.locked })
}

struct Reader<'a> {
    layout: Option<&'a Layout>,
    fields: Fields<'a>,
    locked: Vec<Field>,
}

impl<'a> Reader<'a> {
    fn list<T: DeserializeOwned>(&mut self, field: Field, below: &str) -> Result<Vec<T>> {
        self.field(field, below, Fields::read)
    }

    fn field<T: Default>(
        &mut self,
        field: Field,
        below: &str,
        read: fn(&Fields<'a>, &str) -> Result<Read<T>>,
    ) -> Result<T> {
        let pointer = match self.layout {
            Some(layout) if layout.kind().lacks.contains(&field) => return Ok(T::default()),
            Some(layout) => layout.pointer(field),
            None => field.path().to_owned(),
        };
        let value = read(&self.fields, &[&pointer, below].concat())?;
        if matches!(value, Read::Parameter) {
            self.locked.push(field);
        }
        Ok(value.or_default())
    }
}
