//! Sets `replicas`: for a router, one for each eligible node.

use super::platform;
use crate::cluster::count;
use crate::finding::{Id, Severity, plural};
use crate::plan::placement::Scaling;
use crate::plan::{Authority, Context, Edit, Pinning, Placement};
use crate::policy::{ROUTER, Replicas, Runs};
use crate::schedule::large_enough;

pub fn scale(cx: &Context<'_>, p: &mut Placement<'_>, taken_back: Option<&str>) {
    let (workload, by_rule) = (p.workload, p.assignment.replicas);
    let Some(wanted) = by_rule.or_else(|| as_router(cx, p)) else { return };
    let is_guess = by_rule.is_none() && !p.assignment.stated;
    let kept = |p: &Placement<'_>, id, why: &str| p.finding(id, format!("is not scaled: {why}"));

    if wanted == Replicas::Keep || workload.runs() != Runs::Replicas && by_rule.is_none() {
        return;
    }
    if let Some(why) = taken_back.filter(|_| is_guess) {
        let finding = kept(p, Id::ReplicasKept, &format!("with the number that was given, {why}"));
        return p.findings.push(finding.severity(Severity::Warning));
    }
    let obstacle = if workload.runs() != Runs::Replicas {
        Some((Id::ReplicasKept, "its kind has no replicas".to_owned()))
    } else if let Some(scaler) = &workload.links.scaler {
        Some((Id::ReplicasAutoscaled, format!("{} decides its replicas", scaler.name)))
    } else if !workload.layout.has_replicas() {
        let why = "it has no field for replicas, or a template parameter holds it";
        Some((Id::CannotExpress, why.to_owned()))
    } else if p.spec.replicas == Some(0) {
        Some((Id::ReplicasKept, "it is scaled to 0".to_owned()))
    } else if is_guess && workload.has_volumes {
        Some((Id::ReplicasKept, "its role is a guess, and it has volumes".to_owned()))
    } else {
        None
    };
    if let Some((id, why)) = obstacle {
        return p.findings.push(kept(p, id, &why));
    }

    let nodes = platform::countable(cx, p).filter(|_| cx.is_certain(workload, &p.spec.pod));
    let nodes = cx
        .cluster
        .as_ref()
        .zip(nodes)
        .map(|(cluster, nodes)| count(&large_enough(cluster, workload, &nodes)));
    let replicas = match (wanted, nodes) {
        (Replicas::Fixed(replicas), _) => replicas,
        // That it fits nowhere is said elsewhere, and is no reason to scale it to 0.
        (Replicas::Keep, _) | (_, Some(0)) => return,
        (Replicas::Nodes { min, max }, Some(nodes)) => nodes.clamp(min, max),
        (_, None) if p.assignment.role.is_elastic() => {
            let why = format!(
                "the {} nodes come and go, so they are not counted",
                p.assignment.role.name
            );
            return p.findings.push(kept(p, Id::ReplicasKept, &why));
        }
        (_, None) => {
            let why = match cx.cluster {
                Some(_) => "the inventory does not show for sure which nodes it fits",
                None => "there is no inventory to count its nodes in",
            };
            let advice =
                "give an inventory with its labels, --router-replicas, or a rule's replicas";
            return p.findings.push(kept(p, Id::ReplicasNotCounted, why).help(advice));
        }
    };

    let own = p.spec.replicas.unwrap_or(1);
    let is_unasked = is_guess || by_rule.is_none() && wanted == Replicas::NODES;
    // A number that the user gave and that is not obeyed must not go unseen.
    let severity = if wanted == Replicas::NODES { Severity::Note } else { Severity::Warning };
    if let Some(why) = own_state(p).filter(|_| is_unasked && replicas > own) {
        let finding = kept(p, Id::ReplicasKept, &why).severity(severity);
        return p
            .findings
            .push(finding.help("to scale it all the same, give it `replicas` in a rule"));
    }
    if is_guess && replicas < own {
        let why = format!(
            "it has {}, and a guess never lowers that to {replicas}",
            plural(own, "replica")
        );
        let advice = "state its role, for one with --router-selector";
        return p.findings.push(kept(p, Id::ReplicasKept, &why).severity(severity).help(advice));
    }
    if matches!(wanted, Replicas::Nodes { .. }) && nodes.is_some_and(|nodes| replicas <= nodes) {
        p.scaling = Scaling::Counted;
    }
    if p.spec.replicas != Some(replicas) {
        p.change(Edit::Replicas, Authority::stated_if(!is_guess)).replicas = Some(replicas);
    }
}

/// Why a further pod could not share what this one keeps.
fn own_state(p: &Placement<'_>) -> Option<String> {
    let acme = "it orders its own ACME certificates, which several pods would each do anew";
    match p.workload.admission.single_node_claims.first() {
        Some(claim) => Some(format!("its claim {claim} is ReadWriteOnce")),
        None => p.workload.program.is_acme_client.then(|| acme.to_owned()),
    }
}

fn as_router(cx: &Context<'_>, p: &Placement<'_>) -> Option<Replicas> {
    if p.assignment.role.name != ROUTER {
        return None;
    }
    match &cx.settings.router_replicas {
        Some(given) => Some(Replicas::Fixed(given.value as usize)),
        None => (p.pinning == Pinning::Placed).then_some(Replicas::NODES),
    }
}
