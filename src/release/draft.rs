//! A workload as far as its own object shows it.

use super::admission;
use super::surroundings::Surroundings;
use crate::finding::Result;
use crate::k8s::{Phase, Resources, Version};
use crate::kinds::metadata::{self, PodLabels};
use crate::kinds::{Fields, Ladder, Read, Row, is_set, needs, pod, strategy, volume};
use crate::operators::gifts::{Gifts, Recipient};
use crate::operators::{argo, autoscaler, defaults, imposed};
use crate::policy::{Field, UpdateStyle};
use crate::workload::{
    Admission, Controller, HELM_RELEASE, Identity, KindLayout, Links, Program, Spec, Workload,
};
use crate::yaml::Tree;

/// Other objects and the cluster have a say in the rest, which [`Release::new`](super::Release::new)
/// fills in.
#[derive(Clone, Debug)]
pub struct Draft {
    /// It has no links to other objects, no admission and no recognition yet.
    pub workload: Workload,
    /// In a cluster, the operator's object that has made it, and whose name it is to take.
    pub maker: Option<Maker>,
    pub(super) service_account: Option<String>,
    pods_by_nodes: Option<Box<Ladder>>,
}

#[derive(Clone, Debug)]
pub struct Maker {
    pub kind: String,
    pub name: String,
}

impl Draft {
    /// Reads the workload at one of the places that `row` describes in an object.
    pub(super) fn read(row: &Row, mut layout: KindLayout, written: Fields<'_>) -> Result<Self> {
        let Row { kind, facts } = row;
        layout.defaults = defaults::active(&layout, written)?;
        let with_defaults = defaults::apply(&layout, written.value);
        let pod_spec = layout.bind(&kind.pod_spec);
        let fields = written.of(with_defaults.as_ref().map_or(written.value, Tree::root));
        let fields = fields.with_shortcut(&pod_spec);

        let mut template = pod::read(Some(&layout), &pod_spec, fields)?;
        layout.locked = template.locked;
        imposed::add(&mut layout, fields, &mut template.spec)?;

        let replicas = count(kind.replicas.as_deref(), &layout, fields)?;
        layout.replicas_locked = matches!(replicas, Read::Parameter);
        let replicas = known(replicas);
        let shards = known(count(kind.shards.as_deref(), &layout, fields)?).unwrap_or(1).max(1);

        let PodLabels { labels: pod_labels, selector } =
            metadata::pod_labels(row, &layout, fields)?;
        let labels = metadata::labels(fields)?;
        let is_hook = fields.has_annotation("helm.sh/hook");

        let gifts = Gifts::read(Recipient {
            row,
            layout: &layout,
            written: written.value,
            fields,
            selector: &selector,
            host_network: template.spec.host_network,
            replicas: replicas.unwrap_or(1),
            shards,
        })?;
        let mut needs = needs::read(&layout, &pod_spec, fields)?;
        let mut additions = None;
        if let Some(gifts) = gifts {
            let containers = gifts.containers.into_iter().map(|requests| (Phase::Main, requests));
            needs.resources.containers.extend(containers);
            additions = Some(Box::new(gifts.additions));
        }
        if kind.update == UpdateStyle::ArgoRollout && strategy::avoids_stable_pods(fields) {
            let term = argo::term_against_stable_pods(&pod_labels);
            additions.get_or_insert_default().anti_affinity.push(term);
        }

        let controller = Controller {
            fixed_pods: fixed_pods(&layout, fields),
            shards,
            first_ordinal: fields.get::<u32>("/spec/ordinals/start").ok().flatten().unwrap_or(0)
                as usize,
            update: strategy::read(row, fields)?,
            revision_label: strategy::revision_label(kind.update),
        };
        let role_annotation = metadata::role_annotation(&layout, fields)?;
        let scaler = autoscaler::read(row, fields, replicas.unwrap_or(1))?;
        let containers = fields.lookup(&layout.pointer(Field::Containers));

        let workload = Workload {
            id: Identity { part: layout.part(fields.value), ..fields.id.clone() },
            object: fields.object.id,
            role_annotation,
            in_helm_release: !is_hook && metadata::is_from_helm(&labels, fields),
            helm_release: fields.annotation(HELM_RELEASE).map(Box::from),
            is_hook,
            program: Program::read(containers, &labels, &pod_labels),
            selector: Some(selector).filter(|it| !it.is_empty() && it.matches(&pod_labels)),
            labels,
            pod_labels,
            images: template.images.into(),
            image_tags: template.image_tags,
            hides_rules: template.hides_rules,
            shares_labels: facts.shares_labels,
            has_operator_labels: !kind.operator_labels.is_empty() || !facts.labels.is_empty(),
            has_volumes: has_volumes(&layout, &pod_spec, fields),
            controller,
            links: Links { scaler, ..Links::default() },
            recognition: None,
            additions,
            is_immutable: facts.immutable_when.iter().any(|when| layout.meets(when, fields.value)),
            needs,
            admission: Admission::default(),
            spec: Spec::new(template.spec, replicas),
            layout,
        };
        // The API server still takes the older spelling.
        let keys = ["/serviceAccountName", "/serviceAccount"].into_iter();
        let mut accounts = keys.filter_map(|key| fields.text(&[&pod_spec, key].concat()));
        let service_account = accounts.find(|name| !name.is_empty());
        Ok(Self {
            workload,
            maker: None,
            service_account: service_account.map(str::to_owned),
            pods_by_nodes: facts.pods_by_nodes.clone().map(Box::new),
        })
    }

    /// Brings in what its operator takes from the cluster: a number of pods that grows with the
    /// nodes, and which fields its default spread constraints may have.
    pub(super) fn fit_to(&mut self, nodes: Option<usize>, version: Option<Version>) {
        let workload = &mut self.workload;
        if let (Some(ladder), Some(nodes)) = (&self.pods_by_nodes, nodes) {
            workload.controller.fixed_pods = Some(ladder.pods(nodes));
        }
        if let Some(version) = version {
            defaults::drop_unsupported(&mut workload.layout, &mut workload.spec.pod, version);
        }
    }

    /// Rules name the object that goes through podplace, so its own name becomes that of a part.
    pub(super) fn name_after_maker(&mut self) {
        let id = &mut self.workload.id;
        if let Some(Maker { kind, name }) = self.maker.take()
            && kind != id.kind
        {
            id.part = Some(std::mem::replace(&mut id.name, name));
            id.kind = kind;
        }
    }

    /// Completes a draft that was made from a running pod, which has this overhead and priority.
    pub fn into_running(
        self,
        known: &Surroundings,
        overhead: &Resources,
        priority: i32,
    ) -> Workload {
        let admission = admission::of_pod(&self.workload, known, overhead, priority);
        Workload { admission, ..self.workload }
    }
}

fn count(pointer: Option<&str>, layout: &KindLayout, fields: Fields<'_>) -> Result<Read<u32>> {
    match pointer {
        Some(pointer) => fields.read(&layout.bind(pointer)),
        None => Ok(Read::Absent),
    }
}

fn known(count: Read<u32>) -> Option<usize> {
    match count {
        Read::Is(count) => Some(count as usize),
        Read::Absent | Read::Parameter => None,
    }
}

fn fixed_pods(layout: &KindLayout, fields: Fields<'_>) -> Option<usize> {
    let pods = layout.fill_all(layout.kind().pods.as_ref()?, fields.value)?;
    pods.as_u64()?.try_into().ok()
}

fn has_volumes(layout: &KindLayout, pod_spec: &str, fields: Fields<'_>) -> bool {
    let kind = layout.kind();
    let mut volumes = fields.items(&[pod_spec, "/volumes"].concat());
    volumes.any(|volume| volume::holds_data(volume, kind.runs))
        || kind.volumes.iter().any(|pointer| is_set(fields.value, &layout.bind(pointer)))
}
