//! Rehearses the members' install, their updates and each loss, on a pool of some size.

use super::Survive;
use super::failure::Failure;
use super::members::Members;
use super::placed::Placed;
use super::pool::Pool;
use crate::cluster::{Cluster, NodeSet, count};
use crate::finding::{self, Finding};
use crate::k8s::Resources;
use crate::k8s::well_known::ZONE;
use crate::policy::Runs;
use crate::schedule::{Cause, InUse, Rehearsal};
use crate::settings::Settings;
use crate::workload::UpdateStrategy;

/// Orders are tried until about so many pods have been installed, within these numbers of orders.
const PODS_INSTALLED: usize = 10_000;
const ORDERS: (usize, usize) = (1, 100);
/// Nearly any pool can be packed badly by ill luck, so one in so many orders may fail.
const ORDERS_PER_FAILURE: usize = 50;
/// The nodes are alike, so more drains than these would show nothing new.
const NODES_DRAINED: usize = 12;
const ZONE_LOST: &str = " once a zone is lost";

pub struct Trials<'t> {
    pub settings: &'t Settings,
    pub members: &'t Members,
    pub pool: &'t Pool,
    pub survive: Survive,
}

/// Some nodes, and the words for their loss.
type Loss = (NodeSet, &'static str);

impl Trials<'_> {
    /// What goes wrong on so many nodes, if anything does.
    pub fn failure(&self, nodes: usize) -> finding::Result<Option<Failure>> {
        let (Self { settings, members, .. }, mut inventory) = (self, self.pool.of(nodes));
        let failure = Placed::with(
            settings,
            members,
            &inventory,
            |pods| pods.min,
            |it| self.rehearse(it).err(),
        )?;
        if failure.is_some() || members.autoscaled().is_empty() {
            return Ok(failure);
        }
        // As in a placement, an autoscaler's maximum must meet the hard rules, but needs no resources.
        for node in &mut inventory.nodes {
            node.allocatable = Resources::default();
        }
        Placed::with(settings, members, &inventory, Members::most_pods, |placed| {
            InUse::with(
                placed.cluster,
                &placed.cohorts,
                |_| true,
                |in_use| {
                    let mut rehearsal = Rehearsal::new(in_use, 0);
                    rehearsal.settle();
                    self.check_all_run(
                        placed,
                        &rehearsal,
                        &(placed.cluster.none(), " at its autoscaler's maximum"),
                    )
                    .err()
                },
            )
        })
    }

    /// What all pods on so many nodes request, and the drains that no number of nodes would let through.
    pub fn outcome(&self, nodes: usize) -> finding::Result<(Resources, Vec<Finding>)> {
        Placed::with(
            self.settings,
            self.members,
            &self.pool.of(nodes),
            |pods| pods.min,
            |placed| {
                let tight =
                    if self.survive == Survive::None { Vec::new() } else { placed.tight_budgets() };
                (placed.requested(), tight.into_iter().map(|(finding, _)| finding).collect())
            },
        )
    }

    fn rehearse(&self, placed: &Placed<'_>) -> Result<(), Failure> {
        let Placed { cluster, cohorts, .. } = placed;
        let on_each_node = placed.requested_by_bound_pods();
        if !on_each_node.is_within(&cluster.allocatable(&cluster.all()).or(&on_each_node)) {
            let what = "the pods that run on every node request more than a node has".to_owned();
            return Err(Failure { what, advice: "give larger nodes with --node" });
        }
        if self.survive != Survive::None
            && let Some((finding, _)) =
                placed.tight_budgets().into_iter().find(|(_, is_counted)| *is_counted)
        {
            return Err(Failure { what: finding.headline(), advice: "relax that budget" });
        }

        let orders = (PODS_INSTALLED / (self.members.pods + 1)).clamp(ORDERS.0, ORDERS.1);
        InUse::with(
            cluster,
            cohorts,
            |_| true,
            |in_use| {
                let rehearsals = (0..orders).map(|seed| Rehearsal::new(in_use, seed as u64));
                let mut failures = rehearsals.filter_map(|it| self.follow(placed, it).err());
                failures.nth(orders / ORDERS_PER_FAILURE).map_or(Ok(()), Err)
            },
        )
    }

    /// The install and the updates, each loss by itself, and then the drains in turn.
    fn follow(&self, placed: &Placed<'_>, mut installed: Rehearsal<'_>) -> Result<(), Failure> {
        let (drains, zones) = self.losses(placed.cluster);
        installed.settle();
        self.check_all_run(placed, &installed, &(placed.cluster.none(), ""))?;
        check_extra_pods(placed, &mut installed)?;
        for loss in drains.iter().chain(&zones) {
            let mut after = installed.clone();
            after.lose(&loss.0);
            self.check_all_run(placed, &after, loss)?;
        }
        for drain in &drains {
            installed.lose(&drain.0);
            self.check_all_run(placed, &installed, drain)?;
            installed.uncordon();
        }
        Ok(())
    }

    /// The single nodes and the zones to lose.
    fn losses(&self, cluster: &Cluster<'_>) -> (Vec<Loss>, Vec<Loss>) {
        let set_of = |members: &[usize]| {
            let mut nodes = cluster.none();
            nodes.extend(members.iter().copied());
            nodes
        };
        let drained =
            if self.survive == Survive::None { 0 } else { NODES_DRAINED.min(cluster.nodes.len()) };
        let drains = (0..drained).map(|node| (set_of(&[node]), " while one is drained"));
        let zones = cluster.values(ZONE).filter(|_| self.survive == Survive::Zone);
        (drains.collect(), zones.map(|(_, nodes)| (set_of(nodes), ZONE_LOST)).collect())
    }

    /// A router is meant to lose the pods of the lost nodes, but not all. And no number of nodes
    /// helps a pod whose volume is in a lost zone.
    fn check_all_run(
        &self,
        placed: &Placed<'_>,
        rehearsal: &Rehearsal<'_>,
        (lost, event): &Loss,
    ) -> Result<(), Failure> {
        for (at, pending) in rehearsal.pending() {
            let (cohort, shortage) = (&placed.cohorts[at], rehearsal.shortage(at));
            let is_spare_router = cohort.owner.is_some_and(|it| placed.placements[it].is_counted)
                && shortage.cause != Cause::Resources
                && pending <= count(lost)
                && rehearsal.ready(at) > 0;
            let waits_for_its_zone = *event == ZONE_LOST
                && !cohort.workload.admission.volumes.is_empty()
                && rehearsal.eligible(at).is_subset(lost);
            if !is_spare_router && !waits_for_its_zone {
                return Err(Failure::of(placed, at, &shortage, event));
            }
        }
        for cohort in placed.cohorts.iter().filter(|it| it.is_of_its_node() && !it.pods.is_empty())
        {
            if cohort.owner.is_some_and(|at| self.members.all[at].has_role)
                && cohort.nodes().all(|it| lost.contains(it))
            {
                let what = format!("{} has no pod left{event}", cohort.workload.id);
                return Err(Failure {
                    what,
                    advice: "relax its selector, or survive less with --survive",
                });
            }
        }
        Ok(())
    }
}

/// The pods that must start beside all others: a Job's, and those of an update that podplace cannot
/// make stop an old pod first.
fn check_extra_pods(placed: &Placed<'_>, rehearsal: &mut Rehearsal<'_>) -> Result<(), Failure> {
    for (at, cohort) in
        placed.cohorts.iter().enumerate().filter(|(_, it)| it.is_replaced_elsewhere())
    {
        let (update, pods) = (cohort.workload.controller.update, cohort.pods.len());
        let (extra, event) = match (cohort.workload.runs(), update) {
            (Runs::Jobs | Runs::Once, _) => (1, ""),
            (_, UpdateStrategy::BlueGreen) => (pods, " in an update"),
            _ => {
                let must_surge =
                    update.starts_first(pods) && (pods == 1 || !update.is_adjustable());
                (usize::from(must_surge).min(pods), " in an update")
            }
        };
        if let Some(shortage) = rehearsal.lack_of_room(at, extra) {
            return Err(Failure::of(placed, at, &shortage, event));
        }
    }
    Ok(())
}
