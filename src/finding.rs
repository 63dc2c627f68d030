//! What podplace has to say: every note, warning and error is a [`Finding`] under a stable id.

use std::fmt;
use std::sync::Arc;

const RULE_HELP: &str = "help: add the rule ";

/// A failure is a finding too, so that it is printed and reported like any other.
pub type Result<T> = std::result::Result<T, Box<Finding>>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, serde::Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Severity {
    Note,
    Warning,
    Error,
}

impl fmt::Display for Severity {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Note => "note",
            Self::Warning => "warning",
            Self::Error => "error",
        })
    }
}

macro_rules! ids {
    ($($severity:ident: [$($variant:ident = $name:literal,)*])*) => {
        /// The names are part of the interface, and `docs/findings.md` explains each.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
        #[derive(serde::Serialize, serde::Deserialize, schemars::JsonSchema)]
        #[schemars(rename = "FindingId", description = "The id of a finding.")]
        pub enum Id {
            $($(#[serde(rename = $name)] $variant,)*)*
        }

        impl Id {
            pub const ALL: &[Self] = &[$($(Self::$variant,)*)*];

            pub fn name(self) -> &'static str {
                match self {
                    $($(Self::$variant => $name,)*)*
                }
            }

            fn severity(self) -> Severity {
                match self {
                    $($(Self::$variant)|* => Severity::$severity,)*
                }
            }
        }
    };
}

ids! {
    Error: [
        Usage = "usage",
        Io = "io",
        InvalidText = "invalid-text",
        InvalidManifest = "invalid-manifest",
        InvalidInventory = "invalid-inventory",
        InvalidPolicy = "invalid-policy",
        LimitExceeded = "limit-exceeded",
        Internal = "internal",
        NoEligibleNodes = "no-eligible-nodes",
        TooFewNodes = "too-few-nodes",
        HostPortConflict = "host-port-conflict",
        HostPortForbidden = "host-port-forbidden",
        InsufficientResources = "insufficient-resources",
        QuotaExceeded = "quota-exceeded",
        FieldConflict = "field-conflict",
        ExportStale = "export-stale",
        EditionRemoved = "edition-removed",
    ]
    Warning: [
        VariableConflict = "variable-conflict",
        VariableMisspelled = "variable-misspelled",
        VariableIgnored = "variable-ignored",
        HostLeftOut = "host-left-out",
        LabelRefused = "label-refused",
        LabelUnknown = "label-unknown",
        NamespaceUnknown = "namespace-unknown",
        HasVolumes = "has-volumes",
        ImmutableTemplate = "immutable-template",
        SingleNode = "single-node",
        Unschedulable = "unschedulable",
        NodesUnavailable = "nodes-unavailable",
        TaintNotTolerated = "taint-not-tolerated",
        ProjectSelector = "project-selector",
        OutsideLoadBalancer = "outside-load-balancer",
        RouterLowered = "router-lowered",
        ReplicasNotCounted = "replicas-not-counted",
        RuntimeStrandsAgent = "runtime-strands-agent",
        UpdateHasDowntime = "update-has-downtime",
        UpdateStuck = "update-stuck",
        UpdateWaits = "update-waits",
        CannotScale = "cannot-scale",
        SnapshotIncomplete = "snapshot-incomplete",
        PodsPending = "pods-pending",
        RolloutStuck = "rollout-stuck",
        GoesDown = "goes-down",
        NoRoomAfterLoss = "no-room-after-loss",
        BlocksDrain = "blocks-drain",
        CannotSpread = "cannot-spread",
        CannotExpress = "cannot-express",
        KindUnknown = "kind-unknown",
        NotPlaced = "not-placed",
        ChangedSincePlaced = "changed-since-placed",
        AntiAffinityIneffective = "anti-affinity-ineffective",
        RoleUnknown = "role-unknown",
        WrongNode = "wrong-node",
        PiledUp = "piled-up",
        RouterCount = "router-count",
        RoleTooSmall = "role-too-small",
        InventoryDrift = "inventory-drift",
    ]
    Note: [
        SelectorReplaced = "selector-replaced",
        RoleHasNoNodes = "role-has-no-nodes",
        OwnPlacementKept = "own-placement-kept",
        Tied = "tied",
        PlacementKept = "placement-kept",
        PoolCannotShrink = "pool-cannot-shrink",
        ReplicasAutoscaled = "replicas-autoscaled",
        ReplicasKept = "replicas-kept",
        RolloutAdjusted = "rollout-adjusted",
        AgentMissesNodes = "agent-misses-nodes",
        NamespaceStrandsAgent = "namespace-strands-agent",
        TolerationForbidden = "toleration-forbidden",
        OsUnstated = "os-unstated",
        KarpenterRestrictedLabel = "karpenter-restricted-label",
        WorkloadsHidden = "workloads-hidden",
        HostPortNeedsPrivilege = "host-port-needs-privilege",
        RuleUnused = "rule-unused",
        Skipped = "skipped",
        NeedsSnapshot = "needs-snapshot",
        ClusterNotRead = "cluster-not-read",
        NotJudged = "not-judged",
        PoolMustGrow = "pool-must-grow",
        NamespaceSelector = "namespace-selector",
    ]
}

impl Id {
    /// Whether the run could not be carried out at all (exit status 2), as against a refusal.
    pub fn is_fatal(self) -> bool {
        matches!(
            self,
            Self::Usage
                | Self::Io
                | Self::InvalidText
                | Self::InvalidManifest
                | Self::InvalidInventory
                | Self::InvalidPolicy
                | Self::LimitExceeded
                | Self::Internal
        )
    }
}

impl fmt::Display for Id {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

/// A file as the user named it, or `stdin`, and a line counted from 1. For an object in a cluster,
/// the Helm release that it comes from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Location {
    pub file: Arc<str>,
    pub line: Option<usize>,
}

impl Location {
    pub fn new(file: impl Into<Arc<str>>, line: usize) -> Self {
        Self { file: file.into(), line: Some(line) }
    }

    pub fn file(file: impl Into<Arc<str>>) -> Self {
        Self { file: file.into(), line: None }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line {
            Some(line) => write!(f, "{}:{line}", self.file),
            None => f.write_str(&self.file),
        }
    }
}

/// A value, and the words that tell a user where it was set.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sourced<T> {
    pub value: T,
    /// Completes "comes from ...": `--infra-selector`, `openshift_router_selector (hosts.ini:9)`.
    pub source: String,
}

/// Reads `Deployment ns/name (stdin:14) MESSAGE` with an object, and `hosts.ini:9: MESSAGE`
/// without. The text may hold anything a user typed: it is escaped when printed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Finding {
    pub id: Id,
    pub severity: Severity,
    pub message: String,
    pub object: Option<String>,
    pub location: Option<Location>,
    /// Further lines: the evidence, then the `help:`.
    pub details: Vec<String>,
}

impl Finding {
    pub fn new(id: Id, message: impl Into<String>) -> Self {
        let (severity, message) = (id.severity(), message.into());
        Self { id, severity, message, object: None, location: None, details: Vec::new() }
    }

    pub fn at(self, location: Location) -> Self {
        Self { location: Some(location), ..self }
    }

    pub fn about(self, object: impl fmt::Display) -> Self {
        Self { object: Some(object.to_string()), ..self }
    }

    pub fn severity(self, severity: Severity) -> Self {
        Self { severity, ..self }
    }

    pub fn detail(self, line: impl Into<String>) -> Self {
        self.details([line.into()])
    }

    pub fn details(mut self, lines: impl IntoIterator<Item = String>) -> Self {
        self.details.extend(lines);
        self
    }

    pub fn help(self, advice: impl fmt::Display) -> Self {
        self.detail(format!("help: {advice}"))
    }

    /// A help that gives a policy's rule for this one object, and says what that does.
    pub fn rule_help(self, rule: &str, purpose: &str) -> Self {
        self.detail(format!("{RULE_HELP}{rule} {purpose}"))
    }

    /// Its details without those that are for this one object.
    pub fn general_details(&self) -> Vec<&String> {
        self.details.iter().filter(|line| !line.starts_with(RULE_HELP)).collect()
    }

    /// The first line, without severity and id.
    pub fn headline(&self) -> String {
        let message = &self.message;
        match (&self.object, &self.location) {
            (Some(object), Some(location)) => format!("{object} ({location}) {message}"),
            (Some(object), None) => format!("{object} {message}"),
            (None, Some(location)) => format!("{location}: {message}"),
            (None, None) => message.clone(),
        }
    }
}

/// The candidate that `typed` is most likely a misspelling of.
pub fn nearest<'a>(typed: &str, candidates: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let typed = typed.to_lowercase();
    candidates
        .into_iter()
        .map(|candidate| (strsim::jaro(&typed, &candidate.to_lowercase()), candidate))
        .filter(|(likeness, _)| *likeness > 0.7)
        .max_by(|a, b| a.0.total_cmp(&b.0))
        .map(|(_, candidate)| candidate)
}

/// `a, b, c, d, e and 7 more`.
pub fn listed<T: AsRef<str>>(names: impl IntoIterator<Item = T>) -> String {
    const SHOWN: usize = 5;
    let mut names = names.into_iter();
    let shown: Vec<_> = names.by_ref().take(SHOWN).collect();
    let shown = shown.iter().map(T::as_ref).collect::<Vec<_>>().join(", ");
    match names.count() {
        0 => shown,
        more => format!("{shown} and {more} more"),
    }
}

/// `1 node`, `2 nodes`.
pub fn plural(number: usize, noun: &str) -> String {
    format!("{number} {noun}{}", if number == 1 { "" } else { "s" })
}
