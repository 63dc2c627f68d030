//! What an upgrade through podplace does to one workload.

use crate::checks::{self, Purpose};
use crate::cluster::{Installed, count};
use crate::finding::{Finding, Id, Severity};
use crate::plan::reason::{Harm, NotMoved, Reason, RunningTie, Tie, Trouble};
use crate::plan::{Context, Pinning, Placement, Plan};
use crate::policy::Runs;
use crate::schedule::{Cause, Pod};
use crate::survey::sources::{Obstacle, Origin, Sources};
use crate::workload::Written;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Action {
    /// It loses nodes that it could use.
    Move,
    /// It gets an edit that moves nothing.
    Change,
    Keep,
    /// Its role would have it otherwise, but it stays as it is.
    Hold,
    /// An error stops its release.
    Refuse,
}

#[derive(Clone, serde::Serialize)]
pub struct Step {
    pub object: String,
    pub role: String,
    pub action: Action,
    /// How many of its installed pods are replaced.
    pub restarts: usize,
    /// Goes on from its name.
    pub reason: String,
    /// For one that a tie holds, the rule that places it all the same.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub rule: Option<String>,
    /// Its position among the sources.
    #[serde(skip)]
    pub source: usize,
    /// With the severity that the user wants.
    #[serde(skip)]
    pub findings: Vec<Finding>,
    /// How many pods it is to have.
    #[serde(skip)]
    pub pods: usize,
    #[serde(skip)]
    pub changes_cluster: bool,
    /// Whether one of its pods is on a node that it may no longer use.
    #[serde(skip)]
    pub evicts: bool,
    #[serde(skip)]
    waits_for_agent: bool,
    /// Whether it is held or refused for want of nodes.
    #[serde(skip)]
    pub lacks_room: bool,
}

/// One for each placement. `members` are the positions of their workloads among the sources.
pub fn steps(
    cx: &Context<'_>,
    plan: &Plan<'_>,
    sources: &Sources,
    members: impl IntoIterator<Item = usize>,
) -> Vec<Step> {
    let found = checks::of_workloads(cx, plan, Purpose::Place);
    let mut steps = Vec::with_capacity(found.len());
    for ((p, found), source) in plan.placements.iter().zip(found).zip(members) {
        let origin = &sources.origins[source];
        let mut findings = Vec::from_iter(found.into_iter().map(|it| cx.settings.as_wanted(it)));
        if !origin.is_given {
            findings = findings.into_iter().map(|it| origin.release.locate(it)).collect();
        }
        steps.push(Step::new(cx, p, origin, source, findings));
    }
    steps
}

impl Step {
    /// `findings` begin with one for each of the placement's reasons.
    fn new(
        cx: &Context<'_>,
        p: &Placement<'_>,
        origin: &Origin,
        source: usize,
        findings: Vec<Finding>,
    ) -> Self {
        let is_restarted = p.replaces_template() || origin.is_given && has_other_requests(p);
        let installed_pods =
            p.installed.map_or(0, |it| it.cohorts.iter().map(|it| it.pods.len()).sum());
        let pods = match (p.workload.runs(), p.installed) {
            (Runs::PerNode, _) => p.eligible.as_ref().map_or(0, count),
            (_, Some(installed)) => installed.pods_after(p.workload, &p.spec),
            (_, None) => p.pods().min,
        };
        let changes = changes(p, is_restarted, pods);
        let hold =
            p.reasons.iter().zip(&findings).find_map(|(it, finding)| Some((holding(it)?, finding)));
        let error = findings.iter().find(|it| it.severity == Severity::Error);

        let (action, reason) = if let Some(error) = error {
            (Action::Refuse, error.message.clone())
        } else if is_restarted && takes_nodes_away(cx, p) {
            (Action::Move, [vec![destination(p)], changes.clone()].concat().join(", "))
        } else if let Some((_, finding)) = hold {
            (Action::Hold, finding.message.clone())
        } else if !changes.is_empty() {
            (Action::Change, changes.join(", "))
        } else if is_restarted {
            (Action::Change, "has a new pod template".to_owned())
        } else {
            (Action::Keep, "stays as it is installed".to_owned())
        };
        let why = hold.map(|(why, _)| why);
        let mut old_nodes = p.installed.into_iter().flat_map(Installed::nodes);
        let mut step = Self {
            object: p.workload.id.to_string(),
            role: p.assignment.role.name.clone(),
            action,
            restarts: if is_restarted {
                p.workload.controller.update.replaces(installed_pods)
            } else {
                0
            },
            reason,
            rule: why.filter(|why| yields_to_rule(cx, p, why)).map(|_| checks::role_rule(p, &[])),
            source,
            pods,
            changes_cluster: is_restarted || !changes.is_empty(),
            evicts: p
                .eligible
                .as_ref()
                .is_some_and(|own| old_nodes.any(|node| !own.contains(node))),
            waits_for_agent: why.is_some_and(is_for_agent),
            lacks_room: why.is_some_and(is_for_room)
                || error.is_some_and(|it| {
                    [Id::InsufficientResources, Id::TooFewNodes].contains(&it.id)
                }),
            findings,
        };
        if let Some(obstacle) = &origin.obstacle {
            step.stop_at(obstacle);
        }
        step
    }

    /// Whether the upgrade of another release may let it move.
    pub(super) fn waits_for_others(&self) -> bool {
        self.waits_for_agent || self.lacks_room
    }

    pub(super) fn stop_with_its_release(&mut self) {
        if matches!(self.action, Action::Move | Action::Change) {
            (self.action, self.reason) =
                (Action::Hold, "waits, since its release is refused".to_owned());
        }
        (self.restarts, self.changes_cluster) = (0, false);
    }

    fn stop_at(&mut self, obstacle: &Obstacle) {
        if self.action != Action::Keep {
            self.action = Action::Hold;
            self.reason = match obstacle {
                Obstacle::BarePod => "is a bare Pod, which cannot be moved".to_owned(),
                Obstacle::Operator(name) => {
                    format!("comes from {name}, a kind that podplace does not know")
                }
            };
        }
        (self.restarts, self.changes_cluster, self.rule) = (0, false, None);
        self.findings.retain(|it| it.severity == Severity::Note);
    }
}

fn has_other_requests(p: &Placement<'_>) -> bool {
    let mut cohorts = p.installed.iter().flat_map(|installed| &installed.cohorts);
    let is_known = !p.workload.is_labelled_by_operator();
    is_known && cohorts.all(|it| it.workload.admission.requests != p.workload.admission.requests)
}

fn takes_nodes_away(cx: &Context<'_>, p: &Placement<'_>) -> bool {
    let Some(template) = p.installed_template() else { return false };
    match cx.eligible(p.workload, template).zip(p.eligible.as_ref()) {
        Some((from, to)) => !from.is_subset(to),
        None => Written::between(template, &p.spec.pod).selects_nodes(),
    }
}

fn destination(p: &Placement<'_>) -> String {
    let role = p.assignment.role;
    match role.avoids.as_slice() {
        [] => format!("goes to the {} nodes", role.name),
        avoided => format!("stays off the {} nodes", avoided.join(" and ")),
    }
}

/// The edits that are new, beside its nodes.
fn changes(p: &Placement<'_>, is_restarted: bool, pods: usize) -> Vec<String> {
    let Some((installed, template)) = p.installed.zip(p.installed_template()) else {
        let is_pinned = p.pinning == Pinning::Placed && p.assignment.role.is_pinned();
        return ["is new".to_owned()]
            .into_iter()
            .chain(is_pinned.then(|| destination(p)))
            .collect();
    };
    let mut changes = Vec::new();
    if is_restarted {
        let added = Written::between(template, &p.spec.pod);
        changes.extend(
            (added.has_tolerations() && !added.selects_nodes())
                .then(|| "gets tolerations".to_owned()),
        );
        changes.extend(added.has_spread().then(|| "is spread".to_owned()));
    }
    if p.workload.runs() == Runs::Replicas
        && p.spec.replicas.is_some()
        && pods != installed.replicas()
    {
        changes.push(format!("scales from {} to {pods}", installed.replicas()));
    }
    let allowed = installed.workloads[0].controller.update.written_max_unavailable(pods);
    if let Some(stopping) =
        p.spec.max_unavailable.filter(|&it| allowed.is_some_and(|own| own != it))
    {
        changes.push(format!("gets maxUnavailable {stopping}"));
    }
    changes
}

/// The reason, unless it only says that its role asks for nothing.
fn holding(reason: &Reason) -> Option<&NotMoved> {
    match reason {
        Reason::NotMoved(
            NotMoved::RoleIsNone
            | NotMoved::NoDedicatedNodes
            | NotMoved::RoleHasNoNodes
            | NotMoved::OnlyControlPlaneLeft
            | NotMoved::Needless,
        ) => None,
        Reason::NotMoved(why) => Some(why),
        _ => None,
    }
}

/// Whether it would be placed if its role were stated, and not just refused.
fn yields_to_rule(cx: &Context<'_>, p: &Placement<'_>, why: &NotMoved) -> bool {
    let pod = Pod { workload: p.workload, spec: &p.spec.pod };
    let nodes = cx.cluster.as_ref().zip(p.assignment.role.fixed_nodes());
    match why {
        NotMoved::Tied(Tie::Immutable | Tie::NeedsAgent(_))
        | NotMoved::Running(RunningTie::Quota(_)) => false,
        NotMoved::Tied(_) | NotMoved::Running(_) | NotMoved::KindNeedsStatedRole => {
            nodes.is_none_or(|(cluster, nodes)| pod.lost_volume(cluster, nodes).is_none())
        }
        _ => false,
    }
}

fn is_for_agent(why: &NotMoved) -> bool {
    matches!(why, NotMoved::Running(RunningTie::Agent(_)) | NotMoved::Tied(Tie::NeedsAgent(_)))
}

fn is_for_room(why: &NotMoved) -> bool {
    let NotMoved::TakenBack(harm) = why else { return false };
    let trouble = match &**harm {
        Harm::OnEmptyNodes { trouble, .. }
        | Harm::OnClusterNow(trouble)
        | Harm::ToAnother { trouble, .. } => trouble,
        Harm::NoRoomForRelease => return true,
    };
    match trouble {
        Trouble::PodsPending(it) | Trouble::CannotScale(it) | Trouble::UpdateStalls(it) => {
            matches!(it.cause, Cause::Resources | Cause::Apart)
        }
        Trouble::NoSpareNode | Trouble::UpdateHasDowntime => true,
    }
}
