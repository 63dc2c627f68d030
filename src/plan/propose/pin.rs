//! Puts a workload on its role's nodes, or says why not.

use super::tolerate::tolerate;
use super::{Step, defer, platform, project};
use crate::cluster::{NodeSet, minus};
use crate::finding::{Finding, Id, Severity};
use crate::k8s::{PodSpec, Requirement, Selector};
use crate::plan::{Authority, Context, Edit, Pinning, Placement};
use crate::policy::{CONTROLLER, Field, Mode, NONE, Runs, Spread, WORKER};
use crate::rules::{Alternatives, MAX_TERMS, Role};
use crate::schedule::Pod;
use crate::workload::{ROLE_ANNOTATION, Volume, parameter};

const ROOM_BY_PARAMETER: &str = "a template parameter decides how many nodes it needs";

/// `taken_back` is the harm that this very guess was found to do.
pub fn pin(cx: &Context<'_>, placement: &mut Placement<'_>, taken_back: Option<&str>) {
    if let Err(reason) = try_pin(cx, placement, taken_back) {
        if reason.id == Id::HasVolumes {
            placement.pinning = Pinning::Unpinned;
        }
        // `push` alone would allocate four slots, and every workload may be left with this one note.
        placement.findings.reserve_exact(1);
        placement.findings.push(*reason);
    }
}

fn try_pin(cx: &Context<'_>, p: &mut Placement<'_>, taken_back: Option<&str>) -> Step {
    let (role, stated) = (p.assignment.role, p.assignment.stated);
    check_applies(cx, p, taken_back)?;
    platform::check_role(cx, p)?;

    let mut pod = PodSpec::clone(&p.spec.pod);
    let mut findings = select(cx, p, &mut pod)?;
    platform::add_defaults(cx, p.workload, &mut pod);
    findings.extend(tolerate(p, &mut pod));

    let eligible = cx.eligible(p.workload, &pod).filter(|_| !role.is_elastic());
    if stated {
        findings.extend(unknown_label(cx, p, "is placed, but its nodes are not known for sure"));
        findings.extend(nowhere(cx, p, &pod, eligible.as_ref()));
        if eligible != p.eligible && p.workload.needs_room_by_parameter() {
            let message = format!("is placed, but may not fit: {ROOM_BY_PARAMETER}");
            findings.push(p.finding(Id::CannotExpress, message));
        }
    } else {
        check_guess(cx, p, &pod, eligible.as_ref())?;
    }
    findings.extend(project::check(cx, p, &pod, eligible.as_ref())?);

    if pod != p.spec.pod {
        p.change(Edit::Pin, Authority::stated_if(stated)).pod = pod;
    }
    (p.eligible, p.pinning) = (eligible, Pinning::Placed);
    p.findings.extend(findings);
    Ok(())
}

/// Whether the role has anything to do for this workload.
fn check_applies(cx: &Context<'_>, p: &Placement<'_>, taken_back: Option<&str>) -> Step {
    let role = p.assignment.role;
    let stays = |id, why: &str| Err(p.finding(id, format!("is not moved: {why}")).into());
    if role.name == NONE {
        return stays(Id::Skipped, &format!("its role is none ({})", p.assignment.reason));
    }
    let is_anywhere = role.name == WORKER && role.selectors.is_empty() && role.avoids.is_empty();
    if is_anywhere
        && role.tolerations_for(&p.spec.pod).is_empty()
        && platform::missing_defaults(cx, p.workload, &p.spec.pod).is_empty()
    {
        return stays(Id::RoleHasNoNodes, "there are no dedicated nodes to keep it off");
    }
    if p.assignment.stated {
        return Ok(());
    }
    if let Some((cluster, nodes)) = cx.cluster.as_ref().zip(role.nodes.as_ref())
        && !role.is_elastic()
    {
        let nodes = cluster.open(nodes);
        if nodes.is_clear() {
            return stays(Id::RoleHasNoNodes, &format!("there are no {} nodes", role.name));
        }
        let controllers = cx.roles.get(CONTROLLER).and_then(|role| role.nodes.as_ref());
        if role.name == WORKER && controllers.is_some_and(|them| minus(nodes, them).is_clear()) {
            return stays(Id::RoleHasNoNodes, "only control-plane nodes would be left for it");
        }
    }
    if p.workload.layout.kind().stated_only {
        return stays(Id::Skipped, "its kind is placed only when its role is stated");
    }
    let Some(why) = taken_back else { return Ok(()) };
    let is_hard = p.assignment.spread.and_then(Spread::mode) == Some(Mode::Required);
    if p.assignment.replicas.is_none() && !is_hard {
        return Err(kept(p, why));
    }
    // The user's own rule may be what costs it its role, which must not go unseen.
    let advice = "add nodes, or relax its rule's replicas or spread";
    Err(kept(p, why).severity(Severity::Warning).help(advice).into())
}

/// Writes the pin into the fields that the workload has. Returns notes on what it replaced.
fn select(cx: &Context<'_>, p: &Placement<'_>, pod: &mut PodSpec) -> Step<Vec<Finding>> {
    let (role, layout) = (p.assignment.role, &p.workload.layout);
    let (labels, demands) = match &role.exact_labels {
        Some(exact) if !layout.has(Field::NodeAffinity) => (exact, &[][..]),
        _ => (&role.labels, role.demands.as_slice()),
    };
    let notes = replace_contradictions(cx, p, pod, labels, demands)?;

    let mut by_affinity = Vec::new();
    for (key, value) in labels {
        match pod.node_selector.iter().find(|(own, _)| own == key) {
            Some((_, own)) if own == value => {}
            None if layout.has(Field::NodeSelector) => {
                pod.node_selector.push((key.clone(), value.clone()));
            }
            _ => by_affinity.push(Requirement::equals(key, value)),
        }
    }
    if !demands.is_empty() && !role.constrain(pod, parameter::is_known_requirement) {
        let message =
            format!("is not moved: its node affinity would pass the limit of {MAX_TERMS} terms");
        let severity = if p.assignment.stated { Severity::Error } else { Severity::Warning };
        let finding =
            p.finding(Id::CannotExpress, message).severity(severity).detail(role.origin());
        return Err(finding.help("select each dedicated role by a single label").into());
    }
    if !by_affinity.is_empty() {
        pod.require_any(&[by_affinity], parameter::is_known_requirement);
    }

    if pod.node_terms != p.spec.pod.node_terms && !layout.has(Field::NodeAffinity) {
        let why = layout.why_not(Field::NodeAffinity);
        let message = format!("is not moved: a nodeSelector cannot say where it goes, and {why}");
        return Err(p.finding(Id::CannotExpress, message).detail(role.origin()).into());
    }
    Ok(notes)
}

/// Drops the entries of the `nodeSelector` that rule out all of a stated role's nodes.
fn replace_contradictions(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pod: &mut PodSpec,
    labels: &[(String, String)],
    demands: &[Alternatives],
) -> Step<Vec<Finding>> {
    let role = p.assignment.role;
    let contradicts = |(key, value): &&(String, String)| {
        let refuses = |wanted: &Requirement| wanted.key == *key && !wanted.admits(Some(value));
        let excluded = |any: &Alternatives| any.iter().all(|all| all.iter().any(refuses));
        // A worker that asks for a dedicated node is an error, not a value to replace.
        let demanded = role.is_pinned() && demands.iter().any(excluded);
        let pinned = labels.iter().any(|(wanted, other)| wanted == key && other != value);
        let renamed =
            p.assignment.stated && role.is_contradicted_by(key, value, cx.cluster.as_ref());
        let may_replace =
            p.workload.layout.may_replace(key, value) && !platform::is_platform_key(key);
        may_replace && (pinned || demanded || renamed)
    };
    let mut notes = Vec::new();
    for entry @ (key, value) in p.spec.pod.node_selector.iter().filter(contradicts) {
        if !p.assignment.stated {
            return Err(kept(p, &format!("its selector {key}={value} could not be met")));
        }
        pod.node_selector.retain(|own| own != entry);
        let message = format!("no longer selects {key}={value}");
        notes.push(p.finding(Id::SelectorReplaced, message).detail(role.origin()));
    }
    Ok(notes)
}

/// A guess goes ahead only where it cannot break what worked.
fn check_guess(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pod: &PodSpec,
    eligible: Option<&NodeSet>,
) -> Step {
    let (workload, role) = (p.workload, p.assignment.role);
    let state_it = format!("to move it all the same, annotate it {ROLE_ANNOTATION}: {}", role.name);
    if let Some(finding) = unknown_label(cx, p, "is not moved") {
        return Err(finding.into());
    }
    if let Some(why) = why_nowhere(cx, p, pod, eligible) {
        return Err(kept(p, &why));
    }
    if *pod == p.spec.pod {
        return Ok(());
    }
    defer::check(cx, p, pod, eligible)?;
    if workload.selects_by_parameter(pod) {
        let message = "is not moved: a template parameter selects its nodes";
        return Err(p.finding(Id::LabelUnknown, message).help(state_it).into());
    }
    let narrowed = p.eligible.as_ref().zip(eligible).is_none_or(|(old, new)| !old.is_subset(new));
    let unseen =
        |term| !workload.is_selected_by(term) && cx.index.selected_by(workload, term).is_empty();
    if narrowed && pod.affinity.iter().any(unseen) {
        return Err(kept(p, "its pod affinity is to pods that are not in the stream"));
    }
    if narrowed && workload.is_labelled_by_operator() && pod.anti_affinity.iter().any(unseen) {
        let why = "its anti-affinity may select its own pods, by a label that its operator adds";
        return Err(kept(p, why).help(state_it).into());
    }
    if narrowed && workload.needs_room_by_parameter() {
        let finding = p.finding(Id::OwnPlacementKept, format!("is not moved: {ROOM_BY_PARAMETER}"));
        return Err(finding.severity(Severity::Warning).help(state_it).into());
    }
    if narrowed && let Some(why) = unseen_need(cx, p, eligible) {
        return Err(kept(p, &why));
    }
    let placed = Pod { workload, spec: pod };
    let lost = cx.cluster.as_ref().zip(eligible).and_then(|(all, it)| placed.lost_volume(all, it));
    if let Some(Volume { name, .. }) = lost {
        let message = format!("is not moved: no {} node can reach its volume {name}", role.name);
        return Err(p
            .finding(Id::HasVolumes, message)
            .help("give it the role of that volume's nodes, or none")
            .into());
    }
    let is_installed = cx.installed(workload).map(|it| it.has_pin(&p.spec.pod, pod));
    // A claim in the stream may be bound to another volume by now, which only a snapshot shows.
    let are_volumes_known = cx.snapshot().is_some()
        && workload.admission.knows_claims
        && !workload.needs.has_unclaimed_data;
    if narrowed
        && workload.has_volumes
        && role.is_pinned()
        && !are_volumes_known
        && is_installed != Some(true)
    {
        let message =
            format!("is not moved to the {} nodes: its volumes may be elsewhere", role.name);
        return Err(p.finding(Id::HasVolumes, message).help(state_it).into());
    }
    let is_immutable = workload.runs() == Runs::Once && !workload.is_hook || workload.is_immutable;
    if is_immutable && is_installed == Some(false) {
        let message = "is not moved: it is installed, and its pod template cannot change";
        return Err(p
            .finding(Id::ImmutableTemplate, message)
            .help("delete it first, and take a new snapshot")
            .into());
    }
    if workload.runs() == Runs::Once && workload.in_helm_release && is_installed.is_none() {
        let message = "is not moved: if it is installed already, the upgrade would fail half-way";
        return Err(p.finding(Id::ImmutableTemplate, message).help(state_it).into());
    }
    Ok(())
}

/// What it needs of a node, that the inputs cannot show these nodes to have.
fn unseen_need(cx: &Context<'_>, p: &Placement<'_>, eligible: Option<&NodeSet>) -> Option<String> {
    let workload = p.workload;
    if let Some(name) = workload.unknown_runtime_class() {
        return Some(format!(
            "its RuntimeClass {name}, which is not in the inputs, may rule them out"
        ));
    }
    let are_sized = cx.cluster.as_ref().zip(eligible).is_some_and(|(cluster, nodes)| {
        nodes.ones().all(|node| !cluster.nodes[node].allocatable.is_empty())
    });
    let is_unseen = workload.needs.has_resource_claims || workload.needs_device() && !are_sized;
    is_unseen.then(|| "the inputs do not show the device that it asks for".to_owned())
}

fn kept(p: &Placement<'_>, why: &str) -> Box<Finding> {
    let message = format!("is not moved: on the {} nodes, {why}", p.assignment.role.name);
    p.finding(Id::OwnPlacementKept, message).into()
}

fn unknown_label(cx: &Context<'_>, p: &Placement<'_>, outcome: &str) -> Option<Finding> {
    let keys = cx.unknown_labels(p.workload, &p.spec.pod);
    (!keys.is_empty()).then(|| {
        let message =
            format!("{outcome}: no node in the inventory has its label {}", keys.join(", "));
        let advice = "add the label to the inventory, or use `kubectl get nodes -o yaml` as one";
        p.finding(Id::LabelUnknown, message).help(advice)
    })
}

fn why_nowhere(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pod: &PodSpec,
    eligible: Option<&NodeSet>,
) -> Option<String> {
    let pod = Pod { workload: p.workload, spec: pod };
    let Some(((cluster, within), eligible)) =
        cx.cluster.as_ref().zip(p.assignment.role.nodes.as_ref()).zip(eligible)
    else {
        let why = "its selector, its node affinity and its namespace's selector cannot all hold";
        return pod.contradicts_itself().then(|| why.to_owned());
    };
    // A worker's exclusion is node affinity, which the account should name as such.
    let within = if p.assignment.role.is_pinned() { within } else { &cluster.all() };
    eligible.is_disjoint(within).then(|| pod.why_not(cluster, within))
}

fn nowhere(
    cx: &Context<'_>,
    p: &Placement<'_>,
    pod: &PodSpec,
    eligible: Option<&NodeSet>,
) -> Option<Finding> {
    let role = p.assignment.role;
    let why = why_nowhere(cx, p, pod, eligible)?;
    let mut error = p.finding(Id::NoEligibleNodes, format!("cannot run on any {} node", role.name));
    let pod_alone = Pod { workload: p.workload, spec: pod };
    if p.workload.admission.doubts_namespace_selector()
        && pod_alone
            .runs_without_namespace_selector(cx.cluster.as_ref().filter(|_| !role.is_elastic()))
    {
        error.message += " if the API server has the PodNodeSelector plugin on";
        error.severity = Severity::Warning;
    }
    let own = p.spec.pod.selected().collect::<Selector>();
    let of_operator = p.workload.given_node_labels().next().filter(|_| !has_no_nodes(role));
    let of_operator =
        of_operator.map(|key| format!("its operator asks for nodes by their label {key}"));
    Some(error.detail(role.origin()).detail(why).details(of_operator).help(
        match (&cx.cluster, &pod.node_name) {
            (_, Some(name)) if !has_no_nodes(role) => {
                format!("its own nodeName is {name}: change that, or give it another role")
            }
            (Some(cluster), _) if has_no_nodes(role) || own.is_empty() => role.hint(cluster),
            _ if own.is_empty() => "give it another role, or change its node affinity".to_owned(),
            _ => format!("its own nodeSelector is {own}: change that, or give it another role"),
        },
    ))
}

fn has_no_nodes(role: &Role) -> bool {
    role.nodes.as_ref().is_some_and(NodeSet::is_clear)
}
