//! `export admission`: a policy that places pods as they are created.
//!
//! A mistake here can stop every pod of a cluster, whatever the failure policy. So it is one JSON
//! patch, made of maps and never of typed objects, in one policy, for CREATE only.

use serde_json::{Value, json};

use super::API_GROUP;
use super::cel::{self, Condition};
use super::recipe::Recipe;
use super::rules::{self, Origin, Program};
use super::subject::Subject;
use crate::export::{Export, stream};
use crate::finding::{Finding, Id, Result, Severity};
use crate::k8s::Version;
use crate::k8s::well_known::OS;
use crate::plan::Context;
use crate::policy::{INFRA, NONE, Rule};
use crate::roles::Role;
use crate::settings::Settings;
use crate::workload::ROLE_ANNOTATION;

const NAME: &str = "podplace";
/// In a dry run, a pod of this name gets a known role whatever the rules say.
const PROBE: &str = "podplace-probe";
/// Older API servers reject this policy's variables.
const FIRST_VERSION: Version = Version::v1(34);
/// From here on the API is `v1`, and switched on.
const STABLE_VERSION: Version = Version::v1(36);

/// What applies the policy.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Engine {
    ApiServer,
    Kyverno,
}

/// The policy cannot see nodes, so it takes only pods that any node of a role could run.
const CONDITIONS: [(&str, &str); 10] = [
    ("not-kube-system", r#"object.metadata.?namespace.orValue("") != "kube-system""#),
    ("no-node-name", r#"object.spec.?nodeName.orValue("") == """#),
    (
        "no-daemon-set",
        r#"!object.metadata.?ownerReferences.orValue([]).exists(o, o.kind == "DaemonSet")"#,
    ),
    (
        "no-node-affinity",
        "!object.spec.?affinity.?nodeAffinity.?requiredDuringSchedulingIgnoredDuringExecution.hasValue()",
    ),
    (
        "no-hard-pod-affinity",
        "size(object.spec.?affinity.?podAffinity.?requiredDuringSchedulingIgnoredDuringExecution.orValue([])) == 0 &&
size(object.spec.?affinity.?podAntiAffinity.?requiredDuringSchedulingIgnoredDuringExecution.orValue([])) == 0",
    ),
    (
        "no-hard-spread",
        r#"object.spec.?topologySpreadConstraints.orValue([]).all(c, c.whenUnsatisfiable == "ScheduleAnyway")"#,
    ),
    (
        "no-volume",
        "object.spec.?volumes.orValue([]).all(v, has(v.configMap) || has(v.secret) || has(v.projected) ||
  has(v.downwardAPI) || has(v.emptyDir) || has(v.image))",
    ),
    (
        "no-host-port",
        "!object.spec.?hostNetwork.orValue(false) &&
[object.spec.containers, object.spec.?initContainers.orValue([])].all(list, list.all(c,
  c.?ports.orValue([]).all(p, p.?hostPort.orValue(0) == 0)))",
    ),
    (
        "no-device",
        r#"size(object.spec.?resourceClaims.orValue([])) == 0 &&
[object.spec.containers, object.spec.?initContainers.orValue([])].all(list, list.all(c,
  [c.?resources.?requests.orValue({}), c.?resources.?limits.orValue({})].all(amounts,
    amounts.all(name, name in ["cpu", "memory", "ephemeral-storage"]))))"#,
    ),
    (
        "no-runtime-class-or-os",
        r#"object.spec.?runtimeClassName.orValue("") == "" && !has(object.spec.os)"#,
    ),
];

/// What the pod lacks of its role's recipe.
const MISSING: [(&str, &str); 3] = [
    ("select", "variables.recipe.select.filter(k, !(k in variables.selector))"),
    (
        "defaults",
        "variables.recipe.defaults.filter(d, !d.unless.exists(k, k in variables.selector ||
  object.spec.?affinity.?nodeAffinity.?preferredDuringSchedulingIgnoredDuringExecution.orValue([])
    .exists(t, t.?preference.?matchExpressions.orValue([]).exists(e, e.key == k))))",
    ),
    (
        "tolerations",
        r#"variables.recipe.tolerations.filter(w, !object.spec.?tolerations.orValue([]).exists(t,
  t.?key.orValue("") in ["", string(w.?key.orValue(""))] &&
  t.?effect.orValue("") in ["", string(w.?effect.orValue(""))] &&
  (t.?operator.orValue("") == "Exists" ||
    w.?operator.orValue("") != "Exists" && t.?value.orValue("") == w.?value.orValue(""))))"#,
    ),
];

/// `add` needs the parent of its path, and would replace one that is there.
const PATCH: &str = r#"!variables.applies ? [] :
(has(object.spec.nodeSelector) || size(variables.select) + size(variables.defaults) == 0 ? [] :
  [JSONPatch{op: "add", path: "/spec/nodeSelector", value: {}}]) +
variables.select.map(k,
  JSONPatch{op: "add", path: "/spec/nodeSelector/" + jsonpatch.escapeKey(k), value: variables.recipe.select[k]}) +
variables.defaults.map(d,
  JSONPatch{op: "add", path: "/spec/nodeSelector/" + jsonpatch.escapeKey(d.key), value: d.value}) +
(has(object.spec.tolerations) || size(variables.tolerations) == 0 ? [] :
  [JSONPatch{op: "add", path: "/spec/tolerations", value: []}]) +
variables.tolerations.map(t, JSONPatch{op: "add", path: "/spec/tolerations/-", value: t}) +
(size(variables.recipe.terms) == 0 ? [] :
  (has(object.spec.affinity) ? [] : [JSONPatch{op: "add", path: "/spec/affinity", value: {}}]) +
  (object.spec.?affinity.?nodeAffinity.hasValue() ? [] :
    [JSONPatch{op: "add", path: "/spec/affinity/nodeAffinity", value: {}}]) +
  [JSONPatch{op: "add", path: "/spec/affinity/nodeAffinity/requiredDuringSchedulingIgnoredDuringExecution",
    value: {"nodeSelectorTerms": variables.recipe.terms}}])"#;

pub fn mutation(cx: &Context<'_>, engine: Engine) -> Result<Export> {
    let version = cx.settings.kube_version;
    if engine == Engine::ApiServer && version < FIRST_VERSION {
        let message = format!(
            "a MutatingAdmissionPolicy needs Kubernetes {FIRST_VERSION}, and this run is for {version}"
        );
        let advice = "give the cluster's --kube-version; for an older one, use --format kyverno";
        return Err(Finding::new(Id::Usage, message).help(advice).into());
    }

    let mut findings = unexpressed(cx.settings);
    let mut recipes = Vec::new();
    for role in cx.roles.iter() {
        match Recipe::of(cx, role) {
            Some(recipe) if recipe.is_empty() => {}
            Some(recipe) => recipes.push((role.name.as_str(), recipe)),
            None => findings.push(no_nodes(cx.settings, role)),
        }
    }
    let Some((probed, _)) = recipes.iter().find(|(name, _)| *name == INFRA).or(recipes.first())
    else {
        let error =
            Finding::new(Id::Usage, "there is nothing to export: no role has nodes of its own");
        return Err(error.help("`podplace init` says how to set some aside").into());
    };

    let mut program = Program::new(cx.settings, Subject::Pod);
    declare_role(&mut program, cx, probed);
    declare_changes(&mut program, &recipes);
    cel::check_lengths(&program.variables)?;
    let advice = advice(engine, version, probed);
    let comment = format!(
        "Written by `podplace export admission`. It places pods as they are created.\n{advice}"
    );
    Ok(Export { text: stream(&comment, &objects(engine, version, &program)), findings, advice })
}

/// In placement's order: a policy rule, the annotation, `--role`, a built-in rule.
fn declare_role(program: &mut Program, cx: &Context<'_>, probed: &str) {
    let settings = cx.settings;
    let named = |rule: &Rule| rule.role.as_ref().map(|role| cel::strings([role]));
    let none = cel::strings([NONE]);
    let mut fallback = match &settings.role {
        Some(given) => cel::strings([&given.value]),
        None => {
            let roles = |rule: &Rule| named(rule).unwrap_or_else(|| none.clone());
            program.first_match("builtIn", &settings.built_in.rules, roles, &none)
        }
    };
    if cx.roles.registry.is_some() {
        // It has a selector of its own, which no role's recipe holds.
        let is_registry =
            r#"variables.name == "docker-registry" || "docker-registry" in variables.labels"#;
        fallback = format!("{is_registry} ? {none} : {fallback}");
    }
    let annotation = format!("object.metadata.?annotations[?{}]", cel::string(ROLE_ANNOTATION));
    let unruled = program.declare(
        "unruled",
        format!("{annotation}.hasValue() ?\n[string({annotation}.value())] : {fallback}"),
    );
    let roles = |rule: &Rule| named(rule).unwrap_or_else(|| unruled.clone());
    let roles = program.first_match("roles", &settings.policy.rules, roles, &unruled);
    let is_probe = Condition::all([
        cel::is_among("variables.name", &[PROBE]),
        Condition::test("request.?dryRun.orValue(false)"),
    ]);
    let (probed, none) = (cel::string(probed), cel::string(NONE));
    let role = format!("{roles}.all(r, r == {roles}[0]) ? {roles}[0] : {none}");
    program.declare("role", format!("{is_probe} ? {probed} :\n{role}"));
}

fn declare_changes(program: &mut Program, recipes: &[(&str, Recipe)]) {
    let entry = |(role, recipe): &(&str, Recipe)| {
        format!("{}: {}", cel::string(role), cel::literal(&json!(recipe)))
    };
    program.declare("recipes", format!("{{{}}}", cel::join(recipes.iter().map(entry), ",\n")));
    program.declare("recipe", "variables.recipes[variables.role]");
    program.declare("selector", "object.spec.?nodeSelector.orValue({})");
    // Many charts select Linux, and mean no placement by that.
    let applies = format!(
        r#"variables.role in variables.recipes && variables.selector.all(k,
  k in {} && variables.selector[k] == "linux" && variables.recipe.hasLinux)"#,
        cel::strings(OS)
    );
    program.declare("applies", applies);
    for (name, expression) in MISSING {
        program.declare(name, expression);
    }
}

fn objects(engine: Engine, version: Version, program: &Program) -> Vec<Value> {
    let conditions = CONDITIONS.map(|(name, text)| json!({"name": name, "expression": text}));
    let pods = json!({
        "apiGroups": [""], "apiVersions": ["v1"], "operations": ["CREATE"], "resources": ["pods"],
    });
    let mut spec = json!({
        "failurePolicy": "Ignore",
        "reinvocationPolicy": "Never",
        "matchConstraints": {"resourceRules": [pods]},
        "matchConditions": conditions,
        "variables": program.variables,
        "mutations": [{"patchType": "JSONPatch", "jsonPatch": {"expression": PATCH}}],
    });
    let object = |api_version: &str, kind, spec| json!({"apiVersion": api_version, "kind": kind, "metadata": {"name": NAME}, "spec": spec});
    if engine == Engine::Kyverno {
        // Kyverno would otherwise apply it to the workloads' templates too.
        spec["autogen"] = json!({"podControllers": {"controllers": []}});
        return vec![object("policies.kyverno.io/v1", "MutatingPolicy", spec)];
    }
    let api_version =
        format!("{API_GROUP}/{}", if version < STABLE_VERSION { "v1beta1" } else { "v1" });
    vec![
        object(&api_version, "MutatingAdmissionPolicy", spec),
        object(&api_version, "MutatingAdmissionPolicyBinding", json!({"policyName": NAME})),
    ]
}

fn advice(engine: Engine, version: Version, probed: &str) -> String {
    let needs = match engine {
        Engine::Kyverno => "It needs a Kyverno that serves policies.kyverno.io/v1.\n".to_owned(),
        Engine::ApiServer if version < STABLE_VERSION => format!(
            "Every API server needs both of these flags. With only the first it does not start; with\n\
             only the second it accepts the policy, and ignores it.\n  \
             --feature-gates=MutatingAdmissionPolicy=true\n  \
             --runtime-config={API_GROUP}/v1beta1=true\n"
        ),
        Engine::ApiServer => String::new(),
    };
    format!(
        "{needs}Once it is applied, this dry run shows a pod with the placement of the role {probed}:\n  \
         kubectl run {PROBE} --image=none --namespace=default --dry-run=server --output=yaml\n",
        probed = crate::report::printable(probed),
    )
}

fn unexpressed(settings: &Settings) -> Vec<Finding> {
    let warning = |(rule, origin): (&Rule, Origin)| {
        let finding = rules::cannot_express(rule, origin, &rules::obstacle(rule)?);
        Some(match rules::is_estimated(rule, origin) {
            true => finding
                .detail("a pod that looks like a webhook or an API server is left alone; others go on to the next rule")
                .help("name such workloads in a rule of your own, and allow cannot-express"),
            false => finding
                .detail("a pod that it may match is left alone, unless the rules after it agree on the role")
                .help("match on the namespace or the pods' labels instead"),
        })
    };
    let is_used = |(_, origin): &(_, Origin)| *origin == Origin::Policy || settings.role.is_none();
    rules::all(settings).filter(is_used).filter_map(warning).collect()
}

fn no_nodes(settings: &Settings, role: &Role) -> Finding {
    let message = format!("pods of the role {} are left alone: no node could run them", role.name);
    let by_rules = settings.policy.rules.iter().filter(|rule| !rule.is_guess());
    let mut stated =
        by_rules.flat_map(|rule| &rule.role).chain(settings.role.iter().map(|it| &it.value));
    let is_stated = role.has_own_selector || stated.any(|name| *name == role.name);
    let finding = Finding::new(Id::RoleHasNoNodes, message).detail(role.origin());
    if is_stated { finding.severity(Severity::Warning) } else { finding }
}
