//! Why a workload's nodes stay as they are.

use super::{harm, pin, running};
use crate::checks::subject::Subject;
use crate::finding::{Finding, Id, Severity};
use crate::plan::reason::{Harm, NotMoved, Tie};
use crate::policy::{Field, Mode, Spread};
use crate::roles::MAX_TERMS;
use crate::workload::ROLE_ANNOTATION;

pub fn word(subject: Subject<'_>, why: &NotMoved) -> Finding {
    let Subject { p, .. } = subject;
    let role = p.assignment.role;
    match why {
        NotMoved::RoleIsNone => {
            let source = p.assignment.source.describe(p.workload);
            not_moved(subject, Id::Skipped, &format!("its role is none ({source})"))
        }
        NotMoved::NoDedicatedNodes => {
            not_moved(subject, Id::RoleHasNoNodes, "there are no dedicated nodes to keep it off")
        }
        NotMoved::RoleHasNoNodes => {
            not_moved(subject, Id::RoleHasNoNodes, &format!("there are no {} nodes", role.name))
        }
        NotMoved::OnlyControlPlaneLeft => {
            not_moved(subject, Id::RoleHasNoNodes, "only control-plane nodes would be left for it")
        }
        NotMoved::KindNeedsStatedRole => {
            not_moved(subject, Id::Skipped, "its kind is placed only when its role is stated")
        }
        NotMoved::OtherPlatform(needed) => {
            let why = format!("it needs {needed}, unlike the {} nodes", role.name);
            not_moved(subject, Id::OwnPlacementKept, &why).detail(role.origin())
        }
        NotMoved::OwnSelector { key, value } => {
            would_fail_there(subject, &format!("its selector {key}={value} could not be met"))
        }
        NotMoved::TooManyTerms => {
            let why = format!("its node affinity would pass the limit of {MAX_TERMS} terms");
            not_moved(subject, Id::CannotExpress, &why)
                .severity(if p.assignment.is_stated() {
                    Severity::Error
                } else {
                    Severity::Warning
                })
                .detail(role.origin())
                .help("select each dedicated role by a single label")
        }
        NotMoved::NoFieldForAffinity => {
            let obstacle = p.workload.layout.why_not(Field::NodeAffinity);
            let why = format!("a nodeSelector cannot say where it goes, and {obstacle}");
            not_moved(subject, Id::CannotExpress, &why).detail(role.origin())
        }
        NotMoved::UnknownLabels(keys) => pin::unknown_labels(subject, "is not moved", keys),
        NotMoved::NoNode(why) => would_fail_there(subject, pin::word_no_node(why)),
        NotMoved::ProjectSelector(nodes) => {
            pin::project_selector(subject, "is not moved, since it can use", *nodes)
        }
        NotMoved::Tied(tie) => word_tie(subject, tie),
        NotMoved::Running(tie) => running::word(subject, tie),
        NotMoved::Needless => running::needless(subject),
        NotMoved::TakenBack(harm) => taken_back(subject, harm),
    }
}

fn word_tie(subject: Subject<'_>, tie: &Tie) -> Finding {
    let role = &subject.p.assignment.role.name;
    let state_it = format!("to move it all the same, annotate it {ROLE_ANNOTATION}: {role}");
    match tie {
        Tie::PrefersOtherNodes => {
            let why = format!("the {role} nodes are not those that it prefers");
            not_moved(subject, Id::OwnPlacementKept, &why).help(state_it)
        }
        Tie::OutsideLoadBalancer { service } => {
            let why = format!(
                "the {role} nodes are excluded from load balancers, so {service} would get no traffic"
            );
            not_moved(subject, Id::OwnPlacementKept, &why)
                .severity(Severity::Warning)
                .help(state_it)
        }
        Tie::PrefersRoleNodes => {
            let why =
                format!("it prefers the {role} nodes already, and a pin would end its fallback");
            not_moved(subject, Id::OwnPlacementKept, &why).help(state_it)
        }
        Tie::FewerDomains(key) => {
            would_fail_there(subject, &format!("it could spread over fewer values of {key}"))
                .help(state_it)
        }
        Tie::LoneNodeUnderBudget(budget) => {
            let why = format!("it would have one node, whose drain {budget} would stop for good");
            would_fail_there(subject, &why).help(state_it)
        }
        Tie::LoneNodeUnderWebhook => {
            let why = "it would have one node, and its webhook refuses requests while that is down";
            would_fail_there(subject, why).help(state_it)
        }
        Tie::NeedsControlPlane => {
            let why = "it tolerates the taints of a cluster without workers, and would lose the control plane";
            not_moved(subject, Id::OwnPlacementKept, why).help(state_it)
        }
        Tie::NeedsAgent(agent) => {
            would_fail_there(subject, &format!("a taint keeps off {agent}, which it needs"))
                .help("let that agent tolerate the taint first")
        }
        Tie::TolerationSetting(setting) => {
            let why =
                format!("the pods that it makes take their tolerations from its setting {setting}");
            not_moved(subject, Id::OwnPlacementKept, &why)
                .help(format!("set that first; then, {state_it}"))
        }
        Tie::SharedClaim(claim) => {
            let why = format!("another workload mounts its ReadWriteOnce claim {claim}");
            not_moved(subject, Id::OwnPlacementKept, &why).help("state the same role for both")
        }
        Tie::WindowsNodes => {
            let why = format!("the {role} nodes run Windows, which it does not ask for");
            not_moved(subject, Id::OwnPlacementKept, &why).help(state_it)
        }
        Tie::NodesByParameter => {
            let why = "a template parameter selects its nodes";
            not_moved(subject, Id::LabelUnknown, why).help(state_it)
        }
        Tie::RoomByParameter => not_moved(subject, Id::OwnPlacementKept, pin::ROOM_BY_PARAMETER)
            .severity(Severity::Warning)
            .help(state_it),
        Tie::AffinityToUnseenPods => {
            would_fail_there(subject, "its pod affinity is to pods that are not in the stream")
        }
        Tie::AntiAffinityByOperatorLabel => {
            let why =
                "its anti-affinity may select its own pods, by a label that its operator adds";
            would_fail_there(subject, why).help(state_it)
        }
        Tie::UnknownRuntimeClass(name) => {
            let why =
                format!("its RuntimeClass {name}, which is not in the inputs, may rule them out");
            would_fail_there(subject, &why)
        }
        Tie::UnseenDevice => {
            would_fail_there(subject, "the inputs do not show the device that it asks for")
        }
        Tie::VolumeOutOfReach(name) => {
            let why = format!("no {role} node can reach its volume {name}");
            not_moved(subject, Id::HasVolumes, &why)
                .help("give it the role of that volume's nodes, or none")
        }
        Tie::UnseenVolumes => {
            let message = format!("is not moved to the {role} nodes: its volumes may be elsewhere");
            subject.finding(Id::HasVolumes, message).help(state_it)
        }
        Tie::Immutable => {
            let why = "it is installed, and its pod template cannot change";
            not_moved(subject, Id::ImmutableTemplate, why).help("delete it first")
        }
        Tie::PerhapsImmutable => {
            let why = "if it is installed already, the upgrade would fail half-way";
            not_moved(subject, Id::ImmutableTemplate, why).help(state_it)
        }
    }
}

fn taken_back(subject: Subject<'_>, harm: &Harm) -> Finding {
    let why = harm::word(subject.all, harm);
    let finding = match subject.p.installed {
        Some(_) => running::tied(
            subject,
            "availability",
            &format!("on the {} nodes, {why}", subject.p.assignment.role.name),
        ),
        None => would_fail_there(subject, &why),
    };
    let assignment = subject.p.assignment;
    let has_hard_spread = assignment.spread.and_then(Spread::mode) == Some(Mode::Required);
    if assignment.replicas.is_none() && !has_hard_spread {
        return finding;
    }
    // The user's own rule may be what costs it its role, which must not go unseen.
    finding.severity(Severity::Warning).help("add nodes, or relax its rule's replicas or spread")
}

fn not_moved(subject: Subject<'_>, id: Id, why: &str) -> Finding {
    subject.finding(id, format!("is not moved: {why}"))
}

fn would_fail_there(subject: Subject<'_>, why: &str) -> Finding {
    let role = &subject.p.assignment.role.name;
    not_moved(subject, Id::OwnPlacementKept, &format!("on the {role} nodes, {why}"))
}
