//! Places the members on a pool of some size, and rehearses their install, their updates and each loss.

use super::Survive;
use super::members::Members;
use super::pool::{self, Pool};
use crate::cluster::{Cluster, Cohort, CohortPod, NodeSet};
use crate::finding::{Finding, Id, Result, plural};
use crate::k8s::well_known::ZONE;
use crate::k8s::{Resource, Resources};
use crate::plan::{self, Context, Placement};
use crate::policy::Runs;
use crate::schedule::{Cause, InUse, Pod, Rehearsal, Shortage};
use crate::settings::Settings;
use crate::workload::{Pods, Spec, UpdateStrategy, Workload};

/// Orders are tried until about so many pods have been installed, within these numbers of orders.
const PODS_INSTALLED: usize = 10_000;
const ORDERS: (usize, usize) = (1, 100);
/// Nearly any pool can be packed badly by ill luck, so one in so many orders may fail.
const ORDERS_PER_FAILURE: usize = 50;
/// The nodes are alike, so more drains than these would show nothing new.
const NODES_DRAINED: usize = 12;

pub struct Trials<'t> {
    pub settings: &'t Settings,
    pub members: &'t Members,
    pub pool: &'t Pool,
    pub survive: Survive,
}

pub struct Failure {
    /// What goes wrong, as a clause.
    pub what: String,
    advice: &'static str,
}

/// Some nodes, and the words for their loss.
type Loss = (NodeSet, &'static str);

/// The members, placed on a pool.
struct Placed<'p> {
    cx: &'p Context<'p>,
    cluster: &'p Cluster<'p>,
    placements: &'p [Placement<'p>],
    /// One for each placement, and then the static pods. Only those of a node have one yet.
    cohorts: Vec<Cohort>,
}

impl Trials<'_> {
    /// What goes wrong on so many nodes, if anything does.
    pub fn failure(&self, nodes: usize) -> Result<Option<Failure>> {
        self.on(nodes, |placed| self.rehearse(placed).err())
    }

    /// What all pods on so many nodes request, and the drains that no number of nodes would let through.
    pub fn outcome(&self, nodes: usize) -> Result<(Resources, Vec<Finding>)> {
        self.on(nodes, |placed| {
            let tight =
                if self.survive == Survive::None { Vec::new() } else { placed.tight_budgets() };
            (requested(&placed.cohorts), tight.into_iter().map(|(finding, _)| finding).collect())
        })
    }

    fn on<T>(&self, nodes: usize, work: impl FnOnce(&Placed<'_>) -> T) -> Result<T> {
        let inventory = self.pool.of(nodes);
        let cx = Context::on(Some(&inventory), None, self.settings, &self.members.release);
        let (assignments, cluster) = (plan::assign(&cx)?, &Cluster::new(&inventory));
        let placements = &plan::proposal(&cx, &assignments).placements;
        let on_each =
            |nodes: NodeSet| Vec::from_iter(nodes.ones().map(|node| CohortPod::new(Some(node))));
        let mut cohorts = Vec::new();
        for (at, p) in placements.iter().enumerate() {
            let spec = Spec { pod: self.members.template(at, p), ..p.spec.clone() };
            let pods = match p.workload.runs() {
                Runs::PerNode => {
                    on_each(Pod { workload: p.workload, spec: &spec.pod }.eligible(cluster))
                }
                _ => (0..p.pods().min).map(|_| CohortPod::new(None)).collect(),
            };
            cohorts.push(Cohort {
                workload: Workload { spec, ..p.workload.clone() },
                pods,
                owner: Some(at),
            });
        }
        for workload in &self.pool.static_pods {
            cohorts.push(Cohort {
                workload: workload.clone(),
                pods: on_each(cluster.all()),
                owner: None,
            });
        }
        Ok(work(&Placed { cx: &cx, cluster, placements, cohorts }))
    }

    fn rehearse(&self, placed: &Placed<'_>) -> std::result::Result<(), Failure> {
        let Placed { cluster, cohorts, .. } = placed;
        let of_nodes = requested(cohorts.iter().filter(|it| it.is_of_its_node()));
        if !of_nodes.is_within(&cluster.allocatable(&cluster.all()).or(&of_nodes)) {
            let what = "the DaemonSets alone request more than a node has".to_owned();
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
    fn follow(
        &self,
        placed: &Placed<'_>,
        mut installed: Rehearsal<'_>,
    ) -> std::result::Result<(), Failure> {
        let (drains, zones) = self.losses(placed.cluster);
        installed.settle();
        placed.check_all_run(&installed, 0, "")?;
        placed.check_updates(&mut installed)?;
        for (nodes, event) in drains.iter().chain(&zones) {
            let mut after = installed.clone();
            after.lose(nodes);
            placed.check_all_run(&after, nodes.count_ones(..), event)?;
        }
        for (node, event) in &drains {
            installed.lose(node);
            placed.check_all_run(&installed, 1, event)?;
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
        (
            drains.collect(),
            zones.map(|(_, nodes)| (set_of(nodes), " once a zone is lost")).collect(),
        )
    }
}

impl Placed<'_> {
    /// A counted router is meant to have a pod fewer for each of the `lost` nodes, but not to have none.
    fn check_all_run(
        &self,
        rehearsal: &Rehearsal<'_>,
        lost: usize,
        event: &str,
    ) -> std::result::Result<(), Failure> {
        for (at, pending) in rehearsal.pending() {
            let shortage = rehearsal.shortage(at);
            let is_by_design = self.placements[at].is_counted
                && shortage.cause != Cause::Resources
                && pending <= lost
                && rehearsal.ready(at) > 0;
            if !is_by_design {
                return Err(self.failure(at, &shortage, event));
            }
        }
        Ok(())
    }

    /// Where a workload has several pods, podplace lets one of them stop first if it must.
    fn check_updates(&self, rehearsal: &mut Rehearsal<'_>) -> std::result::Result<(), Failure> {
        for (at, p) in self.placements.iter().enumerate() {
            let (update, pods) = (p.workload.controller.update, p.pods().min);
            let surge = match update {
                UpdateStrategy::BlueGreen => pods,
                _ => {
                    usize::from(update.starts_first(pods) && (pods == 1 || !update.is_adjustable()))
                }
            };
            if let Some(shortage) = rehearsal.lack_of_room(at, surge) {
                return Err(self.failure(at, &shortage, " in an update"));
            }
        }
        Ok(())
    }

    fn failure(&self, at: usize, shortage: &Shortage, event: &str) -> Failure {
        let workload = self.placements[at].workload;
        let (why, advice) = match shortage.cause {
            Cause::Apart | Cause::Port(_) if self.placements[at].is_counted => (
                " with room for each of its pods".to_owned(),
                "it has a pod for each node: give larger nodes with --node, or a number with --router-replicas",
            ),
            Cause::Resources => {
                let resource = self.scarcest(&workload.admission.requests);
                let wanted = workload
                    .admission
                    .requests
                    .get(&resource)
                    .map(|it| format!(" {}", resource.show(it)));
                (
                    format!(" with {}{} free", resource.name(), wanted.unwrap_or_default()),
                    "give larger nodes with --node, or lower its requests",
                )
            }
            Cause::Apart => (
                " apart from the pods that it avoids".to_owned(),
                "relax its anti-affinity, or give more --zones",
            ),
            Cause::Port(port) => {
                (format!(" with host port {port} free"), "give one of the two another port or role")
            }
            Cause::Spread => (
                " within its spread constraints".to_owned(),
                "relax those, or survive less with --survive",
            ),
            Cause::Affinity => (
                " beside the pods that it needs".to_owned(),
                "give those the same role, or relax its affinity",
            ),
            Cause::NoNode | Cause::Volume => {
                (String::new(), "relax its selector, or survive less with --survive")
            }
        };
        Failure { what: format!("{} finds no node{why}{event}", workload.id), advice }
    }

    /// Of the resources that a pod requests, the one that it or all pods take the most of.
    fn scarcest(&self, requests: &Resources) -> Resource {
        let (all, node) = (requested(&self.cohorts), &self.cluster.nodes[0].allocatable);
        let share = |resource: &Resource| {
            let on_average = all.get(resource).unwrap_or(0) / self.cluster.nodes.len() as u64;
            let taken = on_average.max(requests.get(resource).unwrap_or(0));
            match node.get(resource) {
                None if !resource.is_device() => 0,
                has => u128::from(taken) * 1000 / u128::from(has.unwrap_or(0).max(1)) + 1,
            }
        };
        let own = requests.iter().map(|(resource, _)| resource).chain([&Resource::Pods]);
        own.max_by_key(|resource| share(resource)).cloned().unwrap_or(Resource::Pods)
    }

    /// A finding for each budget that needs all of its pods, and whether more nodes would bring it more.
    fn tight_budgets(&self) -> Vec<(Finding, bool)> {
        let mut found = Vec::new();
        for (id, budget) in &self.cx.release.budgets {
            let covered = self.cx.index.select(id.namespace.as_deref(), &budget.selector);
            let mut covered = Vec::from_iter(covered.into_iter().map(|at| &self.placements[at]));
            covered.retain(|p| p.workload.runs() == Runs::Replicas);
            let pods: usize = covered.iter().map(|p| p.pods().min).sum();
            if pods > 0 && budget.needs(pods) >= pods {
                let message = format!(
                    "blocks every drain, since {id} needs all of its {}",
                    plural(pods, "pod")
                );
                let can_pass =
                    covered.iter().any(|p| p.is_counted) && budget.needs(Pods::MANY) < Pods::MANY;
                found.push((
                    Finding::new(Id::BlocksDrain, message).about(&covered[0].workload.id),
                    can_pass,
                ));
            }
        }
        found
    }
}

/// With the pods themselves as a resource.
fn requested<'c>(cohorts: impl IntoIterator<Item = &'c Cohort>) -> Resources {
    let mut all = Resources::default();
    for cohort in cohorts {
        all.add_times(&cohort.workload.admission.requests, cohort.pods.len());
        all.add_times(&Resources::of_pods(1), cohort.pods.len());
    }
    all
}

impl Failure {
    /// For a failure that more nodes do not cure.
    pub fn into_error(self, role: &str, node: &Resources) -> Finding {
        let message = format!(
            "no number of nodes{} is enough for {role}: {}",
            pool::describe(node),
            self.what
        );
        Finding::new(Id::TooFewNodes, message).help(self.advice)
    }
}
