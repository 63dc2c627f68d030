use super::*;
use crate::k8s::Amount;
use crate::workload::UpdateStrategy::{BlueGreen, ByNode, Never, Recreate, StartFirst, StopFirst};
use crate::workload::{CanaryWeights, RollingUpdate};

const ORDERED: UpdateStrategy = UpdateStrategy::ByOrdinal { is_parallel: false, partition: 0 };
const PARALLEL: UpdateStrategy = UpdateStrategy::ByOrdinal { is_parallel: true, partition: 0 };
const FROM_ONE: UpdateStrategy = UpdateStrategy::ByOrdinal { is_parallel: false, partition: 1 };

fn rolling(surge: usize, unavailable: usize) -> UpdateStrategy {
    UpdateStrategy::Rolling(RollingUpdate {
        max_surge: Amount::Pods(surge),
        max_unavailable: Amount::Pods(unavailable),
        pointer: None,
        canary: CanaryWeights::default(),
    })
}

/// A controller of two replicas. `pods` has a word for each ordinal: `old` for a ready installed
/// pod, `down` for one that is not ready, `pending`, `new`, or `-` for none.
fn controller(strategy: UpdateStrategy, pods: &str) -> Controller<'static> {
    let mut controller = Controller { strategy, ..Controller::starting(0, 0, 2) };
    for (ordinal, word) in pods.split_whitespace().enumerate() {
        let status = match word {
            "old" => PodStatus::Ready { node: 0 },
            "down" => PodStatus::NotReady { node: 0 },
            "pending" => PodStatus::Pending,
            _ => PodStatus::Deleted,
        };
        controller.installed.push(InstalledPod { name: "", ordinal, set: 1, status });
        if word == "new" {
            controller.started.push(ordinal);
        }
    }
    controller
}

fn actions(controller: &Controller<'_>) -> String {
    let mut words = Vec::new();
    for action in controller.actions() {
        words.push(match action {
            Action::Start { ordinal } => format!("start {ordinal}"),
            Action::Retry { pod } => format!("retry {pod}"),
            Action::Stop { pod } => format!("stop {pod}"),
        });
    }
    words.join(", ")
}

#[test]
fn each_strategy_allows_its_own_actions() {
    for (case, strategy, pods, expected) in [
        ("an install", Never, "", "start 0"),
        ("a scale-up", Never, "old", "start 1"),
        ("a scale-down", Never, "old old old", "stop 0, stop 1, stop 2"),
        ("nothing to do", Never, "old old", ""),
        ("a Pending pod is retried", Never, "old pending", "retry 1"),
        ("a surge comes first", rolling(1, 0), "old old", "start 0"),
        ("then any old pod stops", rolling(1, 0), "old old new", "stop 0, stop 1"),
        ("but one that is down first", rolling(1, 0), "old down new", "stop 1"),
        ("no surge", rolling(0, 1), "old old", "stop 0, stop 1"),
        ("no more than maxUnavailable", rolling(0, 1), "old -", "start 0"),
        ("both limits", rolling(1, 1), "old old", "start 0, stop 0, stop 1"),
        ("neither limit", rolling(0, 0), "old old", "stop 0, stop 1"),
        ("a finished update", rolling(1, 1), "new new", ""),
        ("one extra pod", StartFirst, "old old new", "stop 0, stop 1"),
        ("as many again", BlueGreen, "old old new", "start 1, stop 0, stop 1"),
        ("all stop first", Recreate, "old -", "stop 0"),
        ("and then start", Recreate, "- -", "start 0"),
        (
            "a DaemonSet",
            ByNode { surges: false, max_unavailable: crate::k8s::Amount::Pods(1) },
            "old old",
            "stop 0, stop 1",
        ),
        (
            "one that surges",
            ByNode { surges: true, max_unavailable: crate::k8s::Amount::Pods(1) },
            "old old",
            "start 0",
        ),
        ("ordinals fill from the bottom", ORDERED, "", "start 0"),
        ("or all at once", PARALLEL, "", "start 0, start 1"),
        ("and are replaced from the top", ORDERED, "old old", "stop 1"),
        ("one at a time", PARALLEL, "old -", "start 1"),
        ("those past the end go first", ORDERED, "old old old old", "stop 3"),
        ("a pod that is down blocks", ORDERED, "down old", ""),
        ("and so does a Pending one", ORDERED, "pending old", "retry 0"),
        ("but not in parallel", PARALLEL, "down old", "stop 1"),
        ("nor for an operator", StopFirst, "down old", "stop 1"),
        ("a partition is kept", FROM_ONE, "old new", ""),
    ] {
        assert_eq!(actions(&controller(strategy, pods)), expected, "{case}");
    }
}

#[test]
fn an_unchanged_template_only_scales() {
    for (case, strategy, pods, expected) in [
        ("a Deployment", rolling(1, 1), "old old", ""),
        ("one that grows", Recreate, "old", "start 1"),
        ("a StatefulSet still shrinks from the top", ORDERED, "old old old", "stop 2"),
        ("and keeps the rest", StopFirst, "old old", ""),
    ] {
        let unchanged = controller(strategy, pods).with_unchanged_template();
        assert_eq!(actions(&unchanged), expected, "{case}");
    }
}

#[test]
fn a_controller_counts_what_is_left_to_do() {
    for (case, strategy, pods, [pending, outdated, ready]) in [
        ("before an update", rolling(1, 0), "old down", [2, 2, 1]),
        ("half way", rolling(1, 0), "old new", [1, 1, 2]),
        ("kept pods count if they have a node", Never, "down pending", [1, 0, 0]),
        ("a partition", FROM_ONE, "old old", [1, 1, 2]),
    ] {
        let it = controller(strategy, pods);
        assert_eq!([it.pending(), it.outdated(), it.ready()], [pending, outdated, ready], "{case}");
    }
}
