//! What there is to say about a pin that was written.

use crate::checks::subject::Subject;
use crate::finding::{Finding, Id, Severity, plural};
use crate::k8s::Selector;
use crate::plan::reason::{NoNode, PinNote, ProjectNodes};
use crate::policy::Field;

pub const ROOM_BY_PARAMETER: &str = "a template parameter decides how many nodes it needs";

pub fn word(subject: Subject<'_>, note: &PinNote) -> Finding {
    let Subject { p, .. } = subject;
    match note {
        PinNote::SelectorReplaced { key, value } => subject
            .finding(Id::SelectorReplaced, format!("no longer selects {key}={value}"))
            .detail(p.assignment.role.origin()),
        PinNote::NoFieldForTolerations => {
            let why = p.workload.layout.why_not(Field::Tolerations);
            subject.finding(Id::CannotExpress, format!("gets no tolerations for its role: {why}"))
        }
        PinNote::TolerationsForbidden(keys) => {
            let names = keys.iter().map(|key| if key.is_empty() { "every taint" } else { key });
            let message = format!("gets no toleration for {}", Vec::from_iter(names).join(", "));
            subject
                .finding(Id::TolerationForbidden, message)
                .detail("its Namespace's tolerationsWhitelist would refuse its pods")
                .help("add the toleration to that list before you taint the nodes")
        }
        PinNote::UnknownLabels(keys) => {
            unknown_labels(subject, "is placed, but its nodes are not known for sure", keys)
        }
        PinNote::NoNode(why) => no_eligible_nodes(subject, why),
        PinNote::NoNodeUnderNamespaceSelector(why) => {
            let mut finding = no_eligible_nodes(subject, why).severity(Severity::Warning);
            finding.message += " if the API server has the PodNodeSelector plugin on";
            finding
        }
        PinNote::RoomByParameter => subject
            .finding(Id::CannotExpress, format!("is placed, but may not fit: {ROOM_BY_PARAMETER}")),
        PinNote::ProjectSelector(nodes) => project_selector(subject, "can use", *nodes),
    }
}

pub fn unknown_labels(subject: Subject<'_>, outcome: &str, keys: &[String]) -> Finding {
    let message = format!("{outcome}: no node in the inventory has its label {}", keys.join(", "));
    subject
        .finding(Id::LabelUnknown, message)
        .help("add the label to the inventory, or use `kubectl get nodes -o yaml` as one")
}

pub fn project_selector(subject: Subject<'_>, opening: &str, nodes: ProjectNodes) -> Finding {
    let Subject { cx, p, .. } = subject;
    let message = format!(
        "{opening} {} of its {} unless project {} has a node selector",
        nodes.usable,
        plural(nodes.total, &format!("{} node", p.assignment.role.name)),
        p.workload.namespace().unwrap_or_default(),
    );
    let default = cx.settings.variables().and_then(|given| given.project_selector.as_ref());
    subject
        .finding(Id::ProjectSelector, message)
        .details(default.map(|it| format!("without one it gets {}, from {}", it.value, it.source)))
        .help("give the Namespace the annotation openshift.io/node-selector: \"\"")
}

pub fn word_no_node(why: &NoNode) -> &str {
    match why {
        NoNode::Refused(account) => account,
        NoNode::Contradiction => {
            "its selector, its node affinity and its namespace's selector cannot all hold"
        }
    }
}

fn no_eligible_nodes(subject: Subject<'_>, why: &NoNode) -> Finding {
    let (workload, role) = (subject.p.workload, subject.p.assignment.role);
    let by_operator = workload.given_node_labels().next().filter(|_| !role.has_no_nodes());
    subject
        .finding(Id::NoEligibleNodes, format!("cannot run on any {} node", role.name))
        .detail(role.origin())
        .detail(word_no_node(why))
        .details(by_operator.map(|key| format!("its operator asks for nodes by their label {key}")))
        .help(advice_for_no_node(subject))
}

fn advice_for_no_node(Subject { cx, p, .. }: Subject<'_>) -> String {
    let (role, pod) = (p.assignment.role, &p.workload.spec.pod);
    let own = Selector::from_iter(pod.selected());
    match (&cx.cluster, &pod.node_name) {
        (Some(cluster), _) if role.has_no_nodes() => role.hint(cluster),
        (_, Some(name)) => {
            format!("its own nodeName is {name}: change that, or give it another role")
        }
        _ if !own.is_empty() => {
            format!("its own nodeSelector is {own}: change that, or give it another role")
        }
        (Some(cluster), None) => role.hint(cluster),
        (None, None) => "give it another role, or change its node affinity".to_owned(),
    }
}
