//! `podplace init`: a first policy for a cluster, with comments that say why each key is there.

mod advice;
mod draft;
mod pool;

use crate::inventory::{Growth, Node};
use crate::k8s::well_known::{self, CONTROL_PLANE, MASTER};
use crate::k8s::{Effect, Taint};
use crate::policy::{BUILT_IN_ROLES, CONTROLLER, INFRA, ROUTER, WORKER};
use crate::roles::Roles;
use draft::{Draft, RoleDraft};
use pool::Pool;

const OS: &str = "kubernetes.io/os";

pub fn policy(all: &[Node], roles: &Roles) -> String {
    let nodes_of = |name| -> Vec<&Node> {
        let nodes = roles.get(name).and_then(|role| role.nodes.as_ref());
        nodes.iter().flat_map(|nodes| nodes.ones()).map(|at| &all[at]).collect()
    };
    let given =
        |name| roles.get(name).filter(|role| role.has_own_selector).map(|role| role.definition());
    let (control_plane, labelled) = (nodes_of(CONTROLLER), nodes_of(INFRA));
    let others = without(&Vec::from_iter(all), &control_plane);

    let found = labelled.is_empty() && given(INFRA).is_none();
    let infra = match found.then(|| pool::named_infra(&others)).flatten() {
        Some((selector, nodes)) => Some(Infra { selectors: vec![selector], nodes }),
        None if found => None,
        None => roles.get(INFRA).map(|role| Infra {
            selectors: role.selectors.iter().map(ToString::to_string).collect(),
            nodes: labelled,
        }),
    };
    let workers = without(&others, infra.as_ref().map_or(&[], |infra| &infra.nodes));

    let mut draft = Draft::default();
    draft.comment(
        "A podplace policy for this cluster. Save it, and see what it does to a release:\n  \
         podplace explain -i NODES -p policy.yaml -f manifests.yaml\n\
         It builds on the rules that `podplace defaults` prints.",
    );
    draft.line("apiVersion: podplace/v1\nkind: Policy");
    if all.iter().any(|node| !is_linux(node)) && all.iter().any(is_linux) {
        draft.gap();
        draft.comment("Some nodes do not run Linux. A workload that names no OS stays off them.");
        draft.line(&format!("defaultNodeSelector: {{{OS}: linux}}"));
    }
    if infra.is_none() {
        advice::no_infra_nodes(&mut draft, &workers);
    }

    let mut drafts = vec![controller(&control_plane, &others, given(CONTROLLER))];
    drafts.extend(infra.map(|infra| infra.draft(&workers)));
    drafts.extend(given(ROUTER).map(|selector| router(&nodes_of(ROUTER), &selector)));
    drafts.push(worker(&workers));
    drafts.extend(pool::all(&workers).iter().filter_map(tainted_pool));
    draft.roles(&drafts);
    draft.into_text()
}

/// The nodes for routers and the platform.
struct Infra<'a> {
    /// Several if the nodes differ in which of the default labels they have.
    selectors: Vec<String>,
    nodes: Vec<&'a Node>,
}

impl Infra<'_> {
    fn draft(&self, workers: &[&Node]) -> RoleDraft {
        let mut role = RoleDraft::new(INFRA);
        role.about = format!("Routers and the platform go on {}.", advice::listed(&self.nodes));
        let growth = self.nodes.iter().map(|node| node.growth).min().unwrap_or_default();
        let selector = &self.selectors[0];
        if self.selectors.len() == 1 {
            // With its selector given, the policy fails on a cluster that has no such nodes.
            role.selector(selector);
        } else {
            role.about += &format!("\nThey have the label {}.", self.selectors.join(" or "));
        }
        if growth == Growth::AnySize && selector.contains("node-role.kubernetes.io/") {
            role.about += "\nKarpenter 1.8 and older add no node for that label: select by the pool's instead.";
        }
        if workers.is_empty() {
            role.key("No other nodes are left for applications.", "dedicated: false");
        } else if !self.nodes.is_empty() && shared_taints(&self.nodes).is_empty() {
            role.about += &advice::how_to_taint(&self.selectors);
        }
        role.tolerations(
            "Their taints, listed so that agents such as log collectors tolerate them too.",
            &beyond(&[well_known::INFRA], &self.nodes),
        );
        match growth {
            Growth::AnySize => role.key("Karpenter adds these nodes.", "elastic: true"),
            // A wrong `true` would pin pods to nodes that have no room and never get more.
            Growth::LikeNodes => {
                role.key("Say true if an autoscaler grows their pool.", "elastic: false");
            }
            Growth::None => {}
        }
        role
    }
}

fn controller(nodes: &[&Node], others: &[&Node], selector: Option<String>) -> RoleDraft {
    let mut role = RoleDraft::new(CONTROLLER);
    selector.inspect(|selector| role.selector(selector));
    if !shared_taints(nodes).is_empty() && !others.is_empty() {
        role.key("Keeps off the applications that tolerate every taint.", "dedicated: true");
    }
    role.tolerations("The control plane's other taints.", &beyond(&[CONTROL_PLANE, MASTER], nodes));
    role
}

fn router(nodes: &[&Node], selector: &str) -> RoleDraft {
    let mut role = RoleDraft::new(ROUTER);
    role.selector(selector);
    role.tolerations("Their taints.", &beyond(&[well_known::INFRA], nodes));
    role
}

fn worker(nodes: &[&Node]) -> RoleDraft {
    let mut role = RoleDraft::new(WORKER);
    // One pool that grows is enough to make room.
    match nodes.iter().map(|node| node.growth).max().unwrap_or_default() {
        Growth::AnySize => role.key("Karpenter adds these nodes.", "elastic: true"),
        Growth::LikeNodes => {
            role.key("Say false if no autoscaler grows their pools.", "elastic: true");
        }
        Growth::None => {}
    }
    role
}

/// A role for a pool that its taints reserve, since agents reach only the nodes of roles.
fn tainted_pool(pool: &Pool<'_>) -> Option<RoleDraft> {
    let taints = shared_taints(&pool.nodes);
    if taints.is_empty() || !pool.nodes.iter().all(|node| is_linux(node)) {
        return None;
    }
    let suffix = if BUILT_IN_ROLES.contains(&pool.name) { "-pool" } else { "" };
    let mut role = RoleDraft::new(&format!("{}{suffix}", pool.name));
    role.about = "A tainted pool. Agents run there too, and what you give this role.".to_owned();
    role.selector(&pool.selector());
    role.tolerations("", &taints);
    Some(role)
}

fn without<'a>(nodes: &[&'a Node], taken: &[&Node]) -> Vec<&'a Node> {
    // An inventory's nodes are sorted by name.
    let is_taken = |node: &Node| taken.binary_search_by_key(&&node.name, |own| &own.name).is_ok();
    nodes.iter().copied().filter(|node| !is_taken(node)).collect()
}

fn is_linux(node: &Node) -> bool {
    node.labels.get(OS).is_none_or(|os| os == "linux")
}

/// The lasting taints that keep pods off every one of these nodes.
fn shared_taints<'a>(nodes: &[&'a Node]) -> Vec<&'a Taint> {
    let of_first = nodes.first().into_iter().flat_map(|node| &node.taints);
    let is_shared = |taint: &&Taint| nodes.iter().all(|node| node.taints.contains(taint));
    of_first.filter(|taint| taint.repels() && !taint.is_passing()).filter(is_shared).collect()
}

/// The shared taints that a role does not tolerate unasked, as it does NoSchedule on `keys`.
fn beyond<'a>(keys: &[&str], nodes: &[&'a Node]) -> Vec<&'a Taint> {
    let mut taints = shared_taints(nodes);
    taints.retain(|taint| taint.effect != Effect::NoSchedule || !keys.contains(&&*taint.key));
    taints
}
