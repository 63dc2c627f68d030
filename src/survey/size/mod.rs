//! `podplace size`: the fewest nodes on which a role's workloads run, can be updated, and outlive a
//! loss. It makes up pools of more and more like nodes, and places the workloads on each.

mod failure;
mod members;
mod placed;
mod pool;
mod trial;

use super::Progress;
use super::sources::Sources;
use crate::cluster::Snapshot;
use crate::finding::{Finding, Id, Result, plural};
use crate::k8s::Resources;
use crate::plan::{self, Context};
use crate::policy::{self, NONE};
use crate::settings::Settings;
use failure::Failure;
use members::Members;
use pool::Pool;
use trial::Trials;

/// What Kubernetes supports.
const MOST_NODES: usize = 5_000;
const MOST_PODS: usize = 150_000;
/// With zones, one more node may be worse than one fewer. So up to here, every number is tried.
const NODES_TRIED_IN_TURN: usize = 24;

pub struct Question<'q> {
    pub role: &'q str,
    /// What a node has allocatable, where that is not as on the role's smallest node.
    pub node: Resources,
    pub survive: Survive,
    pub zones: Option<usize>,
    /// What a container is taken to request if it requests nothing.
    pub assume: Option<Resources>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize, clap::ValueEnum)]
#[serde(rename_all = "lowercase")]
pub enum Survive {
    None,
    Node,
    Zone,
}

pub struct Size {
    pub role: String,
    pub nodes: usize,
    /// What each has allocatable.
    pub node: Resources,
    pub survive: Survive,
    /// What all pods on those nodes request.
    pub requested: Resources,
    /// How many workloads that is, with the DaemonSets.
    pub workloads: usize,
    /// Those of them with a container that requests nothing.
    pub without_requests: Vec<String>,
    /// Those whose requests count at their autoscaler's minimum.
    pub autoscaled: Vec<String>,
    pub assumed: Option<Resources>,
    /// What goes wrong with one node fewer.
    limit: Option<Failure>,
    pub findings: Vec<Finding>,
}

impl<'q> Question<'q> {
    /// With the defaults.
    pub fn about(role: &'q str) -> Self {
        Self { role, node: Resources::default(), survive: Survive::Node, zones: None, assume: None }
    }
}

pub fn size(
    settings: &Settings,
    snapshot: &Snapshot,
    sources: &Sources,
    question: &Question<'_>,
    progress: Progress<'_>,
) -> Result<Size> {
    let cx = Context::on(settings.inventory.as_ref(), Some(snapshot), settings, &sources.release);
    let Some(role) = cx.roles.get(question.role) else {
        return Err(
            policy::unknown_role(Id::Usage, question.role, settings.policy.role_names()).into()
        );
    };
    if role.is_agent() || role.name == NONE {
        return Err(Finding::new(
            Id::Usage,
            format!("the role {} has no nodes of its own", role.name),
        )
        .into());
    }
    let mut pool = Pool::new(&cx, role, question);
    let members = Members::new(&cx, &plan::assign(&cx)?, role, &mut pool, question)?;
    if members.pods > MOST_PODS {
        let message = format!("the {} workloads are over the limit of 150,000 pods", role.name);
        return Err(Finding::new(Id::LimitExceeded, message).into());
    }

    let trials = Trials { settings, members: &members, pool: &pool, survive: question.survive };
    let (nodes, limit) =
        if members.is_empty() { (0, None) } else { fewest(&trials, role.name.as_str(), progress)? };
    let (requested, blocked) = trials.outcome(nodes.max(1))?;
    Ok(Size {
        role: role.name.clone(),
        nodes,
        node: pool.node.allocatable.clone(),
        survive: question.survive,
        requested,
        workloads: members.lasting().count(),
        autoscaled: members.autoscaled(),
        without_requests: members.without_requests(),
        assumed: question.assume.clone(),
        limit,
        findings: [members.findings.clone(), blocked].concat(),
    })
}

/// The number of nodes, and what goes wrong with one fewer.
fn fewest(
    trials: &Trials<'_>,
    role: &str,
    progress: Progress<'_>,
) -> Result<(usize, Option<Failure>)> {
    // With a node for each pod, and as many again in each other zone, room is not what is missing.
    let most = ((2 * trials.members.pods + 2) * trials.pool.zones()).min(MOST_NODES);
    let (mut too_few, mut limit, mut enough) = (0, None, None);
    while enough != Some(too_few + 1) {
        let nodes = match enough {
            Some(enough) => usize::midpoint(too_few, enough),
            None if too_few < NODES_TRIED_IN_TURN => too_few + 1,
            None => (2 * too_few).min(most),
        };
        progress("Trying nodes", nodes, enough.unwrap_or(most));
        match trials.failure(nodes)? {
            None => enough = Some(nodes),
            Some(failure) if nodes >= most => {
                return Err(failure.into_error(role, &trials.pool.node.allocatable).into());
            }
            Some(failure) => (too_few, limit) = (nodes, Some(failure)),
        }
    }
    Ok((too_few + 1, limit))
}

impl Size {
    pub fn is_lower_bound(&self) -> bool {
        self.assumed.is_none() && !self.without_requests.is_empty()
    }

    /// How many nodes, and what decides that number.
    pub fn answer(&self) -> String {
        let (role, nodes) = (&self.role, plural(self.nodes, "node"));
        if self.nodes == 0 {
            return format!("{role} needs no node, since no workload would run there");
        }
        let least = if self.is_lower_bound() { "at least " } else { "" };
        let needs = format!("{role} needs {least}{nodes}{}", pool::describe(&self.node));
        match &self.limit {
            Some(failure) => format!("{needs}: with {}, {}", self.nodes - 1, failure.what),
            None => format!("{needs}: all of its pods fit there"),
        }
    }
}
