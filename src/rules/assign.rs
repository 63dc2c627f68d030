//! Which workload gets which role: a policy rule, the annotation, `--role`, a built-in rule.

use super::{Role, Roles, RuleList, unused};
use crate::finding::{Finding, Id, Result};
use crate::manifest::parallel;
use crate::policy::{Match, NONE, Replicas, Rule, Runs, Spread};
use crate::settings::Settings;
use crate::workload::{ROLE_ANNOTATION, Workload};

pub struct Assignment<'a> {
    pub role: &'a Role,
    /// Why it has the role, for people.
    pub reason: String,
    /// A stated role overrides the manifest and may fail the run. A guess does neither.
    pub stated: bool,
    /// Whether a policy rule, the annotation or `--role` named the role, and no built-in rule.
    pub is_given: bool,
    pub replicas: Option<Replicas>,
    pub spread: Option<&'a Spread>,
}

impl Assignment<'_> {
    /// Whether the user named this role for this workload, and did not only give its selector.
    pub fn is_explicit(&self) -> bool {
        self.is_given && self.stated
    }
}

/// An assignment for each workload, and what there is to say about the rules.
pub fn assign<'a>(
    settings: &'a Settings,
    roles: &'a Roles,
    workloads: &[Workload],
) -> Result<(Vec<Assignment<'a>>, Vec<Finding>)> {
    let rules = &settings.policy.rules;
    let (own, built_in) = (RuleList::new(rules), RuleList::new(&settings.built_in.rules));
    let mut used = vec![false; rules.len()];
    let mut assignments = Vec::with_capacity(workloads.len());
    let mut findings = Vec::new();
    // Trying a rule takes about as long as parsing a few bytes.
    let firsts = parallel::map(workloads, workloads.len() * rules.len() * 4, |workload| {
        own.position(workload)
    });
    for (workload, first) in workloads.iter().zip(firsts) {
        first.inspect(|&at| used[at] = true);
        let consulted = first.map_or(rules.len(), |at| at + 1);
        findings.extend(doubt_namespace(&own, consulted, workload));
        assignments.push(decide(settings, roles, &built_in, workload, first.map(|at| &rules[at]))?);
    }
    let unused = rules.iter().zip(used).filter(|(_, used)| !used).map(|(rule, _)| rule);
    findings.extend(unused::explain(unused, workloads));
    Ok((assignments, findings))
}

fn decide<'a>(
    settings: &'a Settings,
    roles: &'a Roles,
    built_in: &RuleList<'a>,
    workload: &Workload,
    rule: Option<&'a Rule>,
) -> Result<Assignment<'a>> {
    let must_be_named = workload.runs() == Runs::PerNode;
    let by_rule = || {
        let rule = rule?;
        Some((rule.role.as_deref()?, format!("rule at {}", rule.location.as_ref()?)))
    };
    let by_annotation =
        || Some((workload.role_annotation.as_deref()?, format!("annotation {ROLE_ANNOTATION}")));
    let by_flag = || {
        let given = settings.role.as_ref().filter(|_| !must_be_named)?;
        Some((given.value.as_str(), given.source.clone()))
    };
    let by_built_in = |rule: &'a Rule| {
        Some((rule.role.as_deref()?, format!("built-in: {}", describe(&rule.matcher, workload))))
    };

    let given = by_rule().or_else(by_annotation).or_else(by_flag);
    let is_given = given.is_some();
    let built_in = if is_given { None } else { built_in.first(workload) };
    let mut is_guess = rule.into_iter().chain(built_in).any(Rule::is_guess);
    let (name, mut reason) = given.or_else(|| by_built_in(built_in?)).unwrap_or_else(|| {
        let reason = match (must_be_named, &settings.inventory) {
            (true, _) => "no rule names its kind",
            (false, Some(_)) => "no rule matches",
            (false, None) => "no rule matches, and built-in rules need an inventory",
        };
        (NONE, reason.to_owned())
    });
    if let Some(recognition) = workload.recognition.filter(|_| built_in.is_none()) {
        reason += &format!(" ({recognition})");
    }
    let Some(mut role) = roles.get(name) else {
        return Err(workload.id.unknown_role(Id::InvalidManifest, name, &settings.policy).into());
    };
    if let Some(registry) = &roles.registry
        && role.name == registry.name
        && !is_given
        && is_registry(workload)
    {
        (role, is_guess) = (registry, false);
    }

    // Opting out is total: a broad rule's replicas and spread do not reach past it.
    let rule = rule.filter(|_| !(is_given && name == NONE));
    let of_role = settings
        .spread_of(&role.name, role.is_pinned())
        .filter(|_| workload.runs() == Runs::Replicas);
    Ok(Assignment {
        role,
        reason,
        stated: !is_guess && (is_given || role.stated),
        replicas: rule.and_then(|rule| rule.replicas),
        spread: rule.and_then(|rule| rule.spread.as_ref()).or(of_role),
        is_given,
    })
}

/// What about the workload made a built-in rule match.
fn describe(wanted: &Match, workload: &Workload) -> String {
    if let Some(recognition) = workload.recognition.filter(|_| wanted.uses_catalog()) {
        recognition.to_string()
    } else if let Some(selector) = &wanted.labels {
        let value = |key| workload.pod_labels.get(key).or(workload.labels.get(key));
        let first = selector.0.requirements().first().and_then(|r| Some((&r.key, value(&r.key)?)));
        first.map(|(key, value)| format!("label {key}={value}")).unwrap_or_default()
    } else if !wanted.name.is_empty() {
        format!("named {}", workload.id.name)
    } else if !wanted.namespace.is_empty() {
        format!("in {}", workload.namespace().unwrap_or_default())
    } else {
        "user workload".to_owned()
    }
}

fn is_registry(workload: &Workload) -> bool {
    workload.id.name == "docker-registry" || workload.pod_labels.contains_key("docker-registry")
}

/// Warns where the unknown namespace of a workload decides which rule it gets.
fn doubt_namespace(rules: &RuleList<'_>, consulted: usize, workload: &Workload) -> Option<Finding> {
    if workload.namespace().is_some() {
        return None;
    }
    let rule = rules.hinging_on_namespace(consulted, workload)?;
    let message = format!(
        "names no namespace, so the rule at {} takes it to be in default",
        rule.location.as_ref()?
    );
    let finding = workload.id.finding(Id::NamespaceUnknown, message);
    Some(finding.help("give the release's namespace with --namespace or PODPLACE_NAMESPACE"))
}
