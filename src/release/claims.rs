//! Works out where the volumes of a workload's claims are, or will be.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::storage::Storage;
use crate::workload::{Admission, Claim, Origin, Volume, Workload};

/// The claims of a StatefulSet's later pods are not looked for.
const MOST_ORDINALS: usize = 1000;

/// Finds the objects that the pods of one namespace name.
pub struct Claims<'a> {
    /// Each object is looked for in these, from first to last.
    pub known: Vec<&'a Storage>,
    pub namespace: Option<&'a str>,
    /// Whether a cluster is among them. Without one, a claim that looks new may be bound already.
    pub sees_cluster: bool,
}

impl Claims<'_> {
    /// The part of a workload's admission that is about its volumes.
    pub fn admit(&self, workload: &Workload) -> Admission {
        let needs = &workload.needs;
        let shared = Vec::from_iter(needs.claims.iter().map(|name| self.volume(name, None)));
        let by_ordinal = self.volumes_by_ordinal(workload);
        let mut all = shared.iter().chain(by_ordinal.iter().flatten()).peekable();
        let is_known = |it: &Option<Arc<Volume>>| {
            it.as_ref().is_some_and(|it| it.exists() || self.sees_cluster)
        };
        let knows_claims = all.peek().is_some() && all.all(is_known);

        let mut volumes = Vec::from_iter(shared.into_iter().flatten());
        volumes.extend(needs.ephemeral_claims.iter().filter_map(|claim| self.volume_to_be(claim)));
        let mut own_volumes = BTreeMap::new();
        if by_ordinal.iter().flatten().flatten().any(|volume| volume.exists()) {
            let known = by_ordinal.into_iter().map(|own| Vec::from_iter(own.into_iter().flatten()));
            own_volumes.extend(known.enumerate().filter(|(_, own)| !own.is_empty()));
        } else {
            // No pod has a volume yet, so they are all alike.
            volumes.extend(by_ordinal.into_iter().take(1).flatten().flatten());
        }

        let claims_that = |holds: fn(&Claim) -> bool| {
            needs.claims.iter().filter(move |name| self.claim(name).is_some_and(holds))
        };
        Admission {
            volumes,
            own_volumes,
            knows_claims,
            single_node_claims: claims_that(Claim::is_for_one_node).cloned().collect(),
            single_pod_claim: claims_that(Claim::is_for_one_pod)
                .next()
                .map(|it| it.as_str().into()),
            ..Admission::default()
        }
    }

    /// What a new object of an operator's will get. Its claims and their class are not known, so
    /// every class must be able to serve every node, and no claim be left from an earlier install.
    pub fn volume_for_operator(&self, workload: &Workload) -> Option<Arc<Volume>> {
        let is_open = |it: &&Storage| {
            it.serves_all_nodes() && !it.has_claim_named_after(self.namespace, &workload.id.name)
        };
        self.volume_to_be(&Claim::default()).filter(|_| self.known.iter().all(is_open))
    }

    /// For each pod of a StatefulSet, the volume of each of its templates.
    fn volumes_by_ordinal(&self, workload: &Workload) -> Vec<Vec<Option<Arc<Volume>>>> {
        let templates = &workload.needs.claim_templates;
        let pods = if templates.is_empty() { 0 } else { workload.pods(&workload.spec).min };
        let mut all = Vec::new();
        for ordinal in (workload.controller.first_ordinal..).take(pods.min(MOST_ORDINALS)) {
            let own = templates.iter().map(|(name, template)| {
                self.volume(&format!("{name}-{}-{ordinal}", workload.id.name), Some(template))
            });
            all.push(own.collect());
        }
        all
    }

    fn claim(&self, name: &str) -> Option<&Claim> {
        self.known.iter().find_map(|it| it.claim(self.namespace, name))
    }

    /// `template` stands for the claim while that does not exist.
    fn volume(&self, claim: &str, template: Option<&Claim>) -> Option<Arc<Volume>> {
        match self.known.iter().find_map(|it| it.volume_name(self.namespace, claim)) {
            Some(name) => self.known.iter().find_map(|it| it.volume(name)).cloned(),
            None => self.volume_to_be(self.claim(claim).or(template)?),
        }
    }

    /// What its class will make for a claim, or else the free volumes that it may be bound to.
    fn volume_to_be(&self, claim: &Claim) -> Option<Arc<Volume>> {
        let default = || self.known.iter().find_map(|it| it.default_class());
        let class = claim.class.as_deref().or_else(default).unwrap_or_default();
        if let Some(made) = self.known.iter().find_map(|it| it.made_by(class)) {
            return Some(Arc::clone(made));
        }
        let free =
            Vec::from_iter(self.known.iter().flat_map(|it| it.free_volumes_for(claim, class)));
        let driver = free.first()?.driver.clone();
        let name = format!("from the free ones of class {class:?}");
        let origin = Origin::OneOf(free);
        Some(Volume { name, node_terms: Vec::new(), zones: Vec::new(), driver, origin }.into())
    }
}
