//! What podplace wrote into a workload that is installed. A guess never takes that away.

use crate::cluster::{Cluster, Installed};
use crate::k8s::PodSpec;
use crate::k8s::well_known::{ARCH, OS};
use crate::record::RecordedRole;
use crate::roles::{Role, Roles};
use crate::schedule::Pod;
use crate::workload::{Workload, Written, parameter};

pub struct Earlier {
    /// The installed pod template.
    pub template: PodSpec,
    /// As far as the template still has it.
    pub written: Written,
    pub role: Option<RecordedRole>,
    /// The installed number of pods, if podplace has set that.
    pub replicas: Option<usize>,
    /// Whether the workload's own changes restart its pods, as new images do.
    pub restarts_anyway: bool,
}

impl Earlier {
    pub(super) fn of(
        roles: &Roles,
        cluster: Option<&Cluster<'_>>,
        workload: &Workload,
        installed: &Installed<'_>,
    ) -> Self {
        let (template, own) = (installed.template(), &workload.spec.pod);
        let (written, role) = match installed.record() {
            Some(record) => {
                (record.written(&workload.layout).shared_with(&template), record.role())
            }
            None => exact_pin(roles, own, &template).unwrap_or_default(),
        };
        let has_replicas = installed.record().is_some_and(|it| it.has_replicas(&workload.layout));
        let mut earlier = Self {
            written,
            role,
            replicas: has_replicas.then(|| installed.replicas()),
            restarts_anyway: changes_images(workload, installed),
            template,
        };
        if earlier.has_new_selector(own, installed)
            || earlier.matches_no_node(roles, cluster, workload, installed)
        {
            earlier.forget_pin();
        }
        earlier
    }

    /// Whether it draws the pods to some nodes. A worker's exclusion only keeps them off others.
    pub fn has_pin(&self) -> bool {
        let mut wanted = self.written.pod.node_requirements();
        wanted.any(|it| !it.admits(None) && !OS.contains(&&*it.key) && !ARCH.contains(&&*it.key))
    }

    /// `own` with what podplace wrote, and with as much of `proposed` as is installed anyhow.
    pub fn as_installed(&self, own: &PodSpec, proposed: &PodSpec) -> PodSpec {
        let mut pod = own.clone();
        self.written.add_to(&mut pod);
        Written::between(own, proposed).shared_with(&self.template).add_to(&mut pod);
        pod
    }

    /// Whether its pods restart even if it gets just the edits that make `before`. Without a
    /// record, nothing says that an installed rule is podplace's, and that rule goes in any case.
    pub fn restarts_with(&self, workload: &Workload, before: &PodSpec) -> bool {
        let loses_rule = || Written::between(before, &self.template).has_spread();
        self.restarts_anyway || !workload.is_labelled_by_operator() && loses_rule()
    }

    /// Whether `placed` is another pod template than the installed one.
    pub fn differs_from(&self, workload: &Workload, placed: &PodSpec) -> bool {
        if *placed == self.template {
            return self.restarts_anyway;
        }
        let before = self.as_installed(&workload.spec.pod, placed);
        self.restarts_with(workload, &before)
            || !Written::between(&before, placed).is_empty()
            || !Written::between(placed, &before).is_empty()
    }

    fn has_new_selector(&self, own: &PodSpec, installed: &Installed<'_>) -> bool {
        // The pin would hide a value of the source's. That is old only if podplace replaced it.
        let is_hidden = |(key, value): &(String, String)| {
            self.written.pod.node_selector.iter().any(|it| it.0 == *key && it.1 != *value)
                && !installed.record().is_some_and(|it| it.has_replaced(key))
        };
        let mut placed = own.clone();
        self.written.add_selection_to(&mut placed);
        let installed = Vec::from_iter(self.template.node_requirements());
        own.node_selector.iter().any(is_hidden)
            || placed.node_requirements().any(|it| !installed.contains(&it))
    }

    /// The pool of an elastic role may be empty for a while. A new taint does not count while pods
    /// run behind it: a stalled update leaves them running, and a move may part them from their data.
    fn matches_no_node(
        &self,
        roles: &Roles,
        cluster: Option<&Cluster<'_>>,
        workload: &Workload,
        installed: &Installed<'_>,
    ) -> bool {
        let role = self.role.as_ref().and_then(|role| roles.get(&role.name));
        if !self.written.selects_nodes() || role.is_some_and(Role::is_elastic) {
            return false;
        }
        let mut pod = workload.spec.pod.clone();
        self.written.add_selection_to(&mut pod);
        self.written.add_tolerations_to(&mut pod);
        if installed.nodes().next().is_some() || self.role.as_ref().is_some_and(|it| it.is_stated) {
            pod = pod.tolerating_all();
        }
        cluster.is_some_and(|it| Pod { workload, spec: &pod }.eligible(it).is_clear())
    }

    fn forget_pin(&mut self) {
        let pod = &mut self.written.pod;
        pod.node_selector.clear();
        pod.node_terms.clear();
        pod.tolerations.clear();
        self.written.removed_labels.clear();
        (self.role, self.replicas, self.restarts_anyway) = (None, None, true);
    }
}

/// Without a record, only a role's very pin is taken for podplace's, with that role's tolerations.
fn exact_pin(
    roles: &Roles,
    own: &PodSpec,
    template: &PodSpec,
) -> Option<(Written, Option<RecordedRole>)> {
    for role in roles.iter().filter(|role| role.is_pinned()) {
        let mut pod = own.clone();
        pod.node_selector.extend(role.pin.labels.iter().cloned());
        role.pin.add_affinity(&mut pod, parameter::is_known_requirement);
        let pin = Written::between(own, &pod);
        if pin.selects_nodes() && pin.lacking_in(template).is_empty() {
            pod.tolerations.extend(role.tolerations.missing_from(own));
            let role = RecordedRole { name: role.name.clone(), is_stated: false };
            return Some((Written::between(own, &pod).shared_with(template), Some(role)));
        }
    }
    None
}

/// An operator's object does not show the images of its pods.
fn changes_images(workload: &Workload, installed: &Installed<'_>) -> bool {
    !workload.is_labelled_by_operator()
        && !workload.images.is_empty()
        && installed.workloads.iter().all(|it| {
            it.images.len() == workload.images.len() && it.image_tags != workload.image_tags
        })
}
