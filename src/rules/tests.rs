use super::fixture::Fixture;
use super::*;
use crate::cluster::Cluster;
use crate::policy::Replicas;
use crate::roles::Roles;

/// A workload in `shop` that `fields` describe: `kind: DaemonSet`, `app: traefik` or `role: infra`.
fn workload(fields: &str) -> String {
    let value =
        |key: &str| fields.split(", ").find_map(|it| it.strip_prefix(key)?.strip_prefix(": "));
    let (kind, app) = (value("kind").unwrap_or("Deployment"), value("app").unwrap_or("web"));
    let namespace = value("namespace").unwrap_or("shop");
    let annotations =
        value("role").map(|role| format!("podplace/role: {role}")).unwrap_or_default();
    format!(
        "{{apiVersion: apps/v1, kind: {kind},
         metadata: {{name: one, namespace: {namespace}, annotations: {{{annotations}}}}},
         spec: {{template: {{metadata: {{labels: {{app.kubernetes.io/name: {app}}}}}, spec: {{}}}}}}}}"
    )
}

fn with_assignment<T>(fields: &str, policy: &str, flag: &str, read: fn(&Assignment<'_>) -> T) -> T {
    let Fixture { settings, release } =
        Fixture::with_role(&["node"], policy, flag, &[workload(fields)]);
    let cluster = settings.inventory.as_ref().map(Cluster::new);
    let roles = Roles::new(&settings, cluster.as_ref());
    read(&assign(&settings, &roles, &release.workloads).unwrap()[0])
}

fn summary(assignment: &Assignment<'_>) -> String {
    let source = match assignment.source {
        RoleSource::Record => "record",
        RoleSource::Rule(_) => "a rule",
        RoleSource::GuessingRule(_) => "a guessing rule",
        RoleSource::Annotation => "the annotation",
        RoleSource::Flag(_) => "the flag",
        RoleSource::Selector(_) => "its selector",
        RoleSource::BuiltIn(_) => "a built-in rule",
        RoleSource::Nothing(_) => "nothing",
    };
    let authority = if assignment.is_stated() { "stated" } else { "guessed" };
    format!("{}, {authority} by {source}", assignment.role.name)
}

#[test]
fn the_first_source_that_has_a_role_decides() {
    for (fields, policy, flag, expected) in [
        ("role: router", "rules: [role: infra]", "worker", "infra, stated by a rule"),
        ("role: router", "rules: [replicas: 2]", "worker", "router, stated by the annotation"),
        ("app: traefik", "", "worker", "worker, stated by the flag"),
        ("app: traefik", "", "", "router, guessed by a built-in rule"),
        ("app: cert-manager", "", "", "infra, guessed by a built-in rule"),
        ("namespace: kube-system", "", "", "none, guessed by a built-in rule"),
        ("", "", "", "worker, guessed by a built-in rule"),
        ("", "rules: [{role: infra, guess: true}]", "", "infra, guessed by a guessing rule"),
        ("", "builtinRules: false", "", "none, guessed by nothing"),
    ] {
        assert_eq!(with_assignment(fields, policy, flag, summary), expected, "{fields}; {policy}");
    }
}

#[test]
fn a_selector_states_its_own_role_unless_that_is_infra() {
    for (fields, role, expected) in [
        ("app: traefik", "router", "router, stated by its selector"),
        ("app: traefik", "infra", "router, guessed by a built-in rule"),
        ("app: cert-manager", "infra", "infra, guessed by a built-in rule"),
        ("namespace: monitoring", "infra", "infra, guessed by a built-in rule"),
    ] {
        let policy = format!("roles: {{{role}: {{selector: a=b}}}}");
        assert_eq!(with_assignment(fields, &policy, "", summary), expected, "{fields}; {role}");
    }
}

#[test]
fn a_daemon_set_is_reached_only_by_a_rule_that_means_it() {
    for (app, rule, expected) in [
        ("web", "{role: infra}", "none"),
        ("web", "{match: {kind: '*'}, role: infra}", "none"),
        ("web", "{match: {kind: DaemonSet}, role: infra}", "infra"),
        ("fluent-bit", "{match: {component: fluent-bit}, role: infra}", "agent"),
        ("traefik", "{match: {component: traefik}, role: infra}", "infra"),
    ] {
        let (fields, policy) = (format!("kind: DaemonSet, app: {app}"), format!("rules: [{rule}]"));
        let role = with_assignment(&fields, &policy, "worker", |it| it.role.name.clone());
        assert_eq!(role, expected, "{app}; {rule}");
    }
}

#[test]
fn the_role_none_opts_out_of_a_rules_replicas() {
    for (fields, expected) in [("role: infra", Some(Replicas::Fixed(2))), ("role: none", None)] {
        assert_eq!(with_assignment(fields, "rules: [replicas: 2]", "", |it| it.replicas), expected);
    }
}
