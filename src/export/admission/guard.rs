//! `export guard`: policies that tell of pods which tolerate a dedicated role's taint without
//! that role.
//!
//! The API server gives a warning about a pod only to the controller that creates it. So a second
//! policy looks at workloads, where the warning reaches a person.

use serde_json::{Value, json};

use super::cel::{self, Condition};
use super::rules::{self, Origin, Program};
use super::subject::Subject;
use super::{API_GROUP, record_guard};
use crate::export::{Export, stream};
use crate::finding::{Finding, Id, Result};
use crate::k8s::{Comparison, Effect, PodSpec, Taint, Toleration, Version};
use crate::plan::Context;
use crate::policy::{AGENT, NONE, Rule, WORKER};
use crate::roles::Role;
use crate::workload::ROLE_ANNOTATION;

/// The first with ValidatingAdmissionPolicy in `v1`.
const FIRST_VERSION: Version = Version::v1(30);
/// Stands for a role where a built-in rule gives `none`. Nodes or DNS may wait for such a pod, so
/// it is never denied.
const EXEMPT: &str = "(exempt)";
const WARN: &[&str] = &["Warn", "Audit"];

/// A taint that reserves a role's nodes.
struct Reserved<'a> {
    role: &'a str,
    /// Tolerates just that taint. Where the nodes do not show it, the value or effect may be open.
    taint: Toleration,
    /// The roles that may tolerate it.
    allowed: Vec<&'a str>,
}

pub fn guard(cx: &Context<'_>, enforce: bool) -> Result<Export> {
    let version = cx.settings.kube_version;
    if version < FIRST_VERSION {
        let message =
            format!("the guard needs Kubernetes {FIRST_VERSION}, and this run is for {version}");
        return Err(Finding::new(Id::Usage, message).into());
    }
    let dedicated = cx.roles.iter().filter(|role| role.dedicated);
    let reserved = Vec::from_iter(dedicated.flat_map(|role| reserved(cx, role)));
    let mut objects = Vec::new();
    let findings = if reserved.is_empty() {
        let warning = Finding::new(Id::CannotExpress, "no dedicated role has a taint to guard");
        vec![warning.help("give a role `dedicated: true`, and taint its nodes")]
    } else {
        let actions = if enforce { &["Deny"][..] } else { WARN };
        for (name, subject) in
            [("podplace-guard", Subject::Pod), ("podplace-guard-workloads", Subject::Workload)]
        {
            objects.extend(with_binding(name, spec(cx, subject, &reserved)?, actions));
        }
        unseen_ways(cx, &reserved, enforce)
    };
    // A rollback drops the record too, so this one never denies.
    objects.extend(with_binding("podplace-guard-record", record_guard::spec(cx), WARN));
    let comment = format!(
        "Written by `podplace export guard`. It {} pods and workloads that tolerate the taint of a\n\
         dedicated role, unless the rules give them that role. It warns of an update that skips podplace.",
        if enforce { "denies" } else { "warns of" }
    );
    Ok(Export { text: stream(&comment, &objects), findings, advice: String::new() })
}

fn with_binding(name: &str, policy: Value, actions: &[&str]) -> [Value; 2] {
    let object = |kind, spec| {
        let api_version = format!("{API_GROUP}/v1");
        json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": name}, "spec": spec})
    };
    let binding = json!({"policyName": name, "validationActions": actions});
    [
        object("ValidatingAdmissionPolicy", policy),
        object("ValidatingAdmissionPolicyBinding", binding),
    ]
}

/// The taints on a role's nodes that it tolerates, and those that it is ready for.
fn reserved<'a>(cx: &'a Context<'_>, role: &'a Role) -> Vec<Reserved<'a>> {
    let tolerations = |role: &Role| role.tolerations.missing_from(&PodSpec::default());
    // Taints of an elastic role's nodes are not read, since those nodes come and go.
    let nodes = cx.cluster.as_ref().zip(role.nodes.as_ref()).filter(|_| !role.is_elastic());
    let real = nodes.iter().flat_map(|(cluster, nodes)| {
        cluster.taints().filter(|(_, tainted)| !tainted.is_disjoint(nodes))
    });
    let real = Vec::from_iter(real);
    let workers = cx.roles.get(WORKER).and_then(|role| role.nodes.as_ref());

    let mut taints = Vec::new();
    for wanted in tolerations(role) {
        let met = Vec::from_iter(real.iter().filter(|(taint, _)| wanted.tolerates(taint)));
        // A taint that other nodes have too, such as one for an architecture, reserves nothing.
        let own = met.iter().filter(|(_, nodes)| workers.is_none_or(|it| it.is_disjoint(nodes)));
        taints.extend(own.map(|(taint, _)| Toleration {
            operator: Comparison::Equal,
            ..Toleration::only(taint)
        }));
        taints.extend(met.is_empty().then_some(wanted));
    }
    taints.retain(|taint| {
        let is_soft = taint.effect == Effect::PreferNoSchedule.name();
        !taint.key.is_empty() && !is_soft && !Taint::no_schedule(&taint.key).is_passing()
    });

    let mut all: Vec<Reserved<'_>> = Vec::new();
    for taint in taints {
        let gets_it = |role: &&Role| tolerations(role).iter().any(|own| overlaps(own, &taint));
        let allowed = cx.roles.iter().filter(|role| role.is_agent() || gets_it(role));
        let allowed = Vec::from_iter(allowed.map(|role| role.name.as_str()));
        if all.iter().all(|earlier| earlier.taint != taint) {
            all.push(Reserved { role: &role.name, taint, allowed });
        }
    }
    all
}

/// Whether some taint is tolerated by both.
fn overlaps(own: &Toleration, taint: &Toleration) -> bool {
    let agree = |a: &str, b: &str| a.is_empty() || b.is_empty() || a == b;
    agree(&own.key, &taint.key)
        && agree(&own.effect, &taint.effect)
        && (own.takes_any_value() || taint.takes_any_value() || own.value == taint.value)
}

/// The same as [`overlaps`], for each toleration of `pod`.
fn tolerates(pod: &str, taint: &Toleration) -> Condition {
    let field = |name| format!(r#"t.?{name}.orValue("")"#);
    let effects = match taint.effect.as_str() {
        "" => vec!["", Effect::NoSchedule.name(), Effect::NoExecute.name()],
        effect => vec!["", effect],
    };
    let overlaps = Condition::all([
        cel::is_among(&field("key"), &["", &taint.key]),
        cel::is_among(&field("effect"), &effects),
        Condition::any([
            Condition::Is(taint.takes_any_value()),
            cel::is_among(&field("operator"), &["Exists"]),
            cel::is_among(&field("value"), &[&taint.value]),
        ]),
    ]);
    Condition::Test(format!("{pod}.spec.?tolerations.orValue([]).exists(t,\n  {overlaps})"))
}

fn spec(cx: &Context<'_>, subject: Subject, reserved: &[Reserved<'_>]) -> Result<Value> {
    let settings = cx.settings;
    let mut program = Program::new(settings, subject);
    let roles = |rule: &Rule| {
        cel::strings([rule.role.as_deref().filter(|it| *it != NONE).unwrap_or(EXEMPT)])
    };
    let none = cel::strings([NONE]);
    let built_in = program.first_match("builtIn", &settings.built_in.rules, roles, &none);
    let roles =
        |rule: &Rule| rule.role.as_ref().map_or(built_in.clone(), |role| cel::strings([role]));
    let roles = program.first_match("roles", &settings.policy.rules, roles, &built_in);
    cel::check_lengths(&program.variables)?;

    let validation = |Reserved { role, taint, allowed }: &Reserved<'_>| {
        // What is already there must stay free to be labelled, scaled and deleted.
        let is_as_before = match subject {
            Subject::Pod => tolerates("oldObject", taint),
            Subject::Workload => Condition::test(
                "dyn(oldObject).spec.?jobTemplate.orValue(dyn(oldObject)).spec.template == variables.pod",
            ),
        };
        let allowed = cel::strings(allowed.iter().chain([&EXEMPT]));
        let expression = format!(
            "!{} ||\noldObject != null && {is_as_before} ||\n{roles}.all(r, r in {allowed})",
            tolerates("variables.pod", taint),
        );
        let message = format!(
            "it tolerates the taint {} of the {} nodes, but no rule of podplace's policy gives it that role",
            taint.key,
            crate::report::printable(role),
        );
        json!({"expression": expression, "message": message, "reason": "Forbidden"})
    };
    let resources = |group: &str, names: &[&str]| json!({"apiGroups": [group], "apiVersions": ["v1"], "operations": ["CREATE", "UPDATE"], "resources": names});
    let (resources, owners) = match subject {
        // A mirror pod's owner is its node.
        Subject::Pod => (vec![resources("", &["pods"])], &["DaemonSet", "Node"][..]),
        // What these own is judged with them, or by its pods.
        Subject::Workload => (
            vec![
                resources("apps", &["deployments", "replicasets", "statefulsets"]),
                resources("batch", &["cronjobs", "jobs"]),
                resources("", &["replicationcontrollers"]),
            ],
            &["CronJob", "Deployment", "DeploymentConfig", "Rollout"][..],
        ),
    };
    let is_owned = cel::is_among("o.kind", owners);
    let mut conditions = vec![
        json!({"name": "not-kube", "expression": r#"!request.namespace.startsWith("kube-")"#}),
        json!({"name": "not-owned", "expression": format!("!object.metadata.?ownerReferences.orValue([]).exists(o, {is_owned})")}),
    ];
    if subject == Subject::Pod {
        let is_mirror = r#"has(object.spec.nodeName) && object.metadata.?annotations[?"kubernetes.io/config.mirror"].hasValue()"#;
        conditions.push(json!({"name": "no-mirror", "expression": format!("!({is_mirror})")}));
    }
    Ok(json!({
        "failurePolicy": "Ignore",
        "matchConstraints": {"resourceRules": resources},
        "matchConditions": conditions,
        "variables": program.variables,
        "validations": Vec::from_iter(reserved.iter().map(validation)),
    }))
}

/// A warning for each way in which podplace gives a pod a toleration that the guard objects to.
fn unseen_ways(cx: &Context<'_>, reserved: &[Reserved<'_>], enforce: bool) -> Vec<Finding> {
    let outcome = if enforce { "denied" } else { "warned of" };
    let is_allowed = |role: &str| reserved.iter().any(|it| it.allowed.contains(&role));
    let rests_on_labels = |rule: &Rule| {
        rule.role.as_deref().is_some_and(is_allowed)
            && (rule.matcher.labels.is_some() || rule.matcher.uses_catalog())
    };
    let of_rule = |(rule, origin): (&Rule, Origin)| {
        let is_own = origin == Origin::Policy;
        let by_labels = || {
            (enforce && is_own && rests_on_labels(rule))
                .then(|| "a pod does not show its workload's labels".to_owned())
        };
        let why = rules::obstacle(rule).filter(|_| is_own || enforce).or_else(by_labels)?;
        let finding = rules::cannot_express(rule, origin, &why);
        let finding = finding.detail(format!(
            "a pod whose role rests on that is {outcome} if it tolerates a guarded taint"
        ));
        Some(finding.help("give such pods their role by their namespace or their own labels"))
    };
    let mut findings = Vec::from_iter(rules::all(cx.settings).filter_map(of_rule));
    if enforce && cx.settings.built_in.rules.iter().any(rests_on_labels) {
        let message = "the built-in rules also go by a workload's own labels, its rights and its release, which its pods do not show";
        let finding = Finding::new(Id::CannotExpress, message)
            .detail(
                "the pods of a hook Job, or of what the catalogue lacks, are often denied for that",
            )
            .help("give the namespaces of such charts their role in a rule");
        findings.push(finding);
    }
    if enforce {
        let message = format!(
            "the annotation {ROLE_ANNOTATION} and --role exempt nothing, so pods that have their role from those are denied"
        );
        let advice = format!("give them a rule; the role {AGENT} may tolerate every taint");
        findings.push(Finding::new(Id::CannotExpress, message).help(advice));
    }
    findings
}
