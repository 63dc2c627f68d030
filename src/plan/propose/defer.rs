//! Harm that the scheduler would not notice. A guess that would do it yields.

use super::{Step, platform};
use crate::cluster::{Cluster, NodeSet, and, not};
use crate::finding::{Id, Severity};
use crate::k8s::well_known::EXCLUDE_FROM_LOAD_BALANCERS;
use crate::k8s::{NodeTerm, PodSpec, PreferredTerm, Requirement};
use crate::plan::{Context, Placement};
use crate::workload::ROLE_ANNOTATION;

/// `pod` and `eligible` are what the guess would make of the workload.
pub fn check(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pod: &PodSpec,
    eligible: Option<&NodeSet>,
) -> Step {
    let yields = |severity, why: &str| {
        let role = &p.assignment.role.name;
        let message = format!("is not moved: the {role} nodes {why}");
        let advice = format!("to move it all the same, annotate it {ROLE_ANNOTATION}: {role}");
        Err(p.finding(Id::OwnPlacementKept, message).severity(severity).help(advice).into())
    };
    let not_preferred = "are not those that it prefers";
    if prefers_elastic_pool(cx, p) {
        return yields(Severity::Note, not_preferred);
    }
    let (Some(cluster), Some(before), Some(after)) = (&cx.cluster, &p.eligible, eligible) else {
        return Ok(());
    };
    let is_all_windows =
        |nodes| platform::unasked_windows(cx, p.workload, pod, Some(nodes)).as_ref() == Some(nodes);
    if let Some(service) = &p.workload.links.local_balancer
        && is_cut_off(cluster, after)
        && !is_cut_off(cluster, before)
    {
        let why = format!("are excluded from load balancers, so {service} would get no traffic");
        yields(Severity::Warning, &why)
    } else if loses_preference(cluster, &p.workload.needs.preferred_nodes, before, after) {
        yields(Severity::Note, not_preferred)
    } else if is_all_windows(after) && !is_all_windows(before) {
        yields(Severity::Note, "run Windows, which it does not ask for")
    } else {
        Ok(())
    }
}

/// Whether a load balancer would send traffic to none of these nodes.
pub fn is_cut_off(cluster: &Cluster<'_>, nodes: &NodeSet) -> bool {
    nodes.is_subset(&cluster.meeting(&Requirement::exists(EXCLUDE_FROM_LOAD_BALANCERS)))
}

/// Whether it prefers a pool that its role avoids, and that may have no node today.
fn prefers_elastic_pool(cx: &Context<'_>, p: &Placement<'_>) -> bool {
    let avoided = || p.assignment.role.avoids.iter().filter_map(|name| cx.roles.get(name));
    p.workload.needs.preferred_nodes.iter().any(|term| {
        let own = &term.preference.match_expressions;
        let is_implied = |wanted| own.iter().any(|own| own.implies(wanted));
        let mut pools = avoided().filter(|role| role.is_elastic()).flat_map(|role| &role.selectors);
        pools.any(|selector| selector.requirements().iter().all(is_implied))
    })
}

/// Whether a preference that some node met is met by none any more, and the best node is worse for
/// it. So a pod that keeps its first choice may lose its second.
fn loses_preference(
    cluster: &Cluster<'_>,
    terms: &[PreferredTerm],
    before: &NodeSet,
    after: &NodeSet,
) -> bool {
    let liked = |term: &PreferredTerm| {
        let NodeTerm { match_expressions, match_fields } = &term.preference;
        let named = |field: &Requirement| match field.admits(None) {
            true => not(cluster.named(&field.values)),
            false => cluster.named(&field.values),
        };
        let labelled = match_expressions.iter().map(|wanted| cluster.meeting(wanted));
        labelled.chain(match_fields.iter().map(named)).fold(before.clone(), |all, it| and(it, &all))
    };
    let liked: Vec<_> = terms.iter().map(|term| (u64::from(term.weight), liked(term))).collect();
    let best = |nodes: &NodeSet| {
        let score =
            |node| liked.iter().filter(|it| it.1.contains(node)).map(|it| it.0).sum::<u64>();
        nodes.ones().map(score).max()
    };
    liked.iter().any(|(_, nodes)| !nodes.is_clear() && nodes.is_disjoint(after))
        && best(after) < best(before)
}
