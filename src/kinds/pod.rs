//! Reads what places a pod, from wherever its kind keeps it.

use std::hash::{DefaultHasher, Hash, Hasher};

use serde::de::DeserializeOwned;

use super::fields::{Fields, Read};
use crate::finding::Result;
use crate::k8s::{PodSpec, Port};
use crate::policy::Field;
use crate::workload::KindLayout;

pub const REQUIRED: &str = "/requiredDuringSchedulingIgnoredDuringExecution";
pub const PREFERRED: &str = "/preferredDuringSchedulingIgnoredDuringExecution";
pub const NODE_TERMS: &str = "/requiredDuringSchedulingIgnoredDuringExecution/nodeSelectorTerms";

pub struct PodTemplate {
    pub spec: PodSpec,
    pub images: Vec<String>,
    pub image_tags: u64,
    /// The fields that cannot be written, mostly because a parameter holds them.
    pub locked: Vec<Field>,
    /// Whether a parameter may hold a host port, or a rule about other pods.
    pub hides_rules: bool,
}

/// `at` leads to the pod's spec. Without a layout, that is `fields` itself.
pub fn read(layout: Option<&KindLayout>, at: &str, fields: Fields<'_>) -> Result<PodTemplate> {
    let mut pod = PodReader { layout, fields, locked: Vec::new() };
    let host_network = fields.read(&[at, "/hostNetwork"].concat())?;
    let mut hides_rules = matches!(host_network, Read::Parameter);
    let mut spec = PodSpec {
        node_name: fields.get(&[at, "/nodeName"].concat())?.filter(|n: &String| !n.is_empty()),
        host_network: host_network.or_default(),
        node_selector: Vec::from_iter(pod.field(Field::NodeSelector, "", Fields::labels)?),
        node_terms: pod.list(Field::NodeAffinity, NODE_TERMS)?,
        tolerations: pod.list(Field::Tolerations, "")?,
        affinity: pod.list(Field::PodAffinity, REQUIRED)?,
        anti_affinity: pod.list(Field::PodAntiAffinity, REQUIRED)?,
        preferred_anti_affinity: pod.list(Field::PodAntiAffinity, PREFERRED)?,
        constraints: pod.list(Field::TopologySpreadConstraints, "")?,
        ports: Vec::new(),
    };

    let containers = pod.field(Field::Containers, "", Fields::len)?;
    let (mut images, mut tags) = (Vec::with_capacity(containers), DefaultHasher::new());
    for index in 0..containers {
        spec.ports.extend(pod.list::<Port>(Field::Containers, &format!("/{index}/ports"))?);
        let mut image: String =
            pod.field(Field::Containers, &format!("/{index}/image"), Fields::read)?;
        let version = image.split_off(end_of_repository(&image));
        // Admission may add a digest to a tag, or change the registry, and so neither counts.
        version.split('@').find(|part| !part.is_empty()).hash(&mut tags);
        images.push(image);
    }
    hides_rules |= pod.locked.iter().any(|field| match field {
        Field::PodAffinity | Field::PodAntiAffinity | Field::TopologySpreadConstraints => true,
        // Most parameters among ports are a container's own, which holds nothing on the node.
        Field::Containers => spec.host_network || pod.mentions_host_port(),
        _ => false,
    });
    if containers == 0 {
        pod.locked.push(Field::Containers);
    }
    images.retain(|image: &String| !image.is_empty());
    images.sort();

    let init = [at, "/initContainers"].concat();
    for index in 0..fields.len(&init)?.or_default() {
        if fields.text(&format!("{init}/{index}/restartPolicy")) == Some("Always") {
            let ports = fields.read::<Vec<_>>(&format!("{init}/{index}/ports"))?;
            spec.ports.extend(ports.or_default());
        }
    }
    Ok(PodTemplate { spec, images, image_tags: tags.finish(), locked: pod.locked, hides_rules })
}

/// Tag and digest are set apart, so that copies stay alike while they are upgraded one by one.
fn end_of_repository(image: &str) -> usize {
    let name = image.rfind('/').unwrap_or(0);
    image[name..].find([':', '@']).map_or(image.len(), |end| name + end)
}

struct PodReader<'a> {
    layout: Option<&'a KindLayout>,
    fields: Fields<'a>,
    locked: Vec<Field>,
}

impl<'a> PodReader<'a> {
    fn list<T: DeserializeOwned>(&mut self, field: Field, below: &str) -> Result<Vec<T>> {
        self.field(field, below, Fields::read)
    }

    fn pointer(&self, field: Field) -> String {
        self.layout.map_or_else(|| field.path().to_owned(), |layout| layout.pointer(field))
    }

    fn mentions_host_port(&self) -> bool {
        let containers = self.fields.lookup(&self.pointer(Field::Containers));
        containers.is_some_and(|all| all.value().to_string().contains("\"hostPort\":"))
    }

    fn field<T: Default>(
        &mut self,
        field: Field,
        below: &str,
        read: fn(&Fields<'a>, &str) -> Result<Read<T>>,
    ) -> Result<T> {
        if self.layout.is_some_and(|layout| layout.kind().lacks.contains(&field)) {
            return Ok(T::default());
        }
        let value = read(&self.fields, &(self.pointer(field) + below))?;
        if matches!(value, Read::Parameter) {
            self.locked.push(field);
        }
        Ok(value.or_default())
    }
}
