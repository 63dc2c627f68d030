//! The catalogue in CEL: the variables `component` and `class`, which are "" for an application,
//! and `parents`, the components whose charts may have brought it along.

use super::cel::{self, Condition, Variable};
use super::subject::Subject;
use crate::catalog::{APP_KEYS, CHART_KEYS, Component, Life, RELEASE_KEYS, Sign};

/// Keeps each expression far below the API server's limit on its length.
const COMPONENTS_PER_VARIABLE: usize = 40;

/// Each image with a `/` before it, and without its tag and digest.
const IMAGES: &str = r#"variables.pod.spec.containers.map(c, "/" + c.?image.orValue("").split("@")[0])
  .map(i, i.lastIndexOf(":") > i.lastIndexOf("/") ? i.substring(0, i.lastIndexOf(":")) : i)"#;

pub fn variables(subject: Subject) -> Vec<Variable> {
    let mut variables = vec![Variable::new("apps", apps(subject)), Variable::new("images", IMAGES)];
    let all = Vec::from_iter(Component::all().map(|component| first_sign(component, subject)));
    let lists = all.chunks(COMPONENTS_PER_VARIABLE).enumerate().map(|(at, chunk)| {
        Variable::new(format!("signs{}", at + 1), format!("[{}]", chunk.join(",\n")))
    });
    let lists = Vec::from_iter(lists);
    let shown = cel::join(lists.iter().map(Variable::reference), " + ");
    // "~" sorts after every rank, and has an empty name and empty classes.
    let best = format!(r#"(({shown}).filter(s, s != "") + ["~,,,"]).min().split(",")"#);
    variables.extend(lists);
    variables.extend([
        Variable::new("sign", best),
        Variable::new("component", "variables.sign[1]"),
        Variable::new("class", "variables.sign[variables.isTask ? 3 : 2]"),
    ]);
    variables.extend(parents());
    variables
}

/// Only the rest of its release tells whether a Redis is Argo CD's or an application's.
fn parents() -> [Variable; 2] {
    let entry =
        |it: &Component| format!("{}: {}", cel::string(it.name), cel::strings(it.subcharts));
    let entries = Component::all().filter(|it| it.has_subcharts()).map(entry);
    let parents = format!(
        r#"variables.subcharts.filter(c, variables.class == "" && {}.exists(k, k in variables.labels) &&
  variables.subcharts[c].exists(chart, chart in variables.apps))"#,
        cel::strings(RELEASE_KEYS)
    );
    [
        Variable::new("subcharts", format!("{{{}}}", cel::join(entries, ",\n"))),
        Variable::new("parents", parents),
    ]
}

/// The names that the labels give to its application, and to its chart less the version.
fn apps(subject: Subject) -> String {
    let values = |keys: &[&str]| {
        let keys = cel::strings(keys);
        let of = |labels| format!("{keys}.filter(k, k in {labels}).map(k, string({labels}[k]))");
        cel::join(subject.labels().iter().map(of), " +\n")
    };
    let (apps, charts) = (values(&APP_KEYS), values(&CHART_KEYS));
    format!(
        "{apps} +\n({charts})\n  .map(c, c.substring(0, size(c) - size(c.find(\"-v?[0-9]+[.].*\"))))"
    )
}

/// The first of its signs that shows, as "RANK,NAME,CLASS,CLASS OF A TASK", or else "". The most
/// telling sign has the lowest rank, so the least of these strings is the one that wins.
fn first_sign(component: &Component, subject: Subject) -> String {
    let branch = |sign: &Sign| {
        let (has_labels, conditions) = sign.weight();
        let rank = (if has_labels { 149 } else { 199 }) - conditions;
        let [service, task] = [Life::Service, Life::Task].map(|life| sign.class.for_life(life));
        let result = cel::string(&format!("{rank},{},{service},{task}", component.name));
        format!("{} ? {result} :\n  ", is_shown(sign, subject))
    };
    component.signs.iter().map(branch).chain([cel::string("")]).collect()
}

fn is_shown(sign: &Sign, subject: Subject) -> Condition {
    let ends_in = |paths: &[&str]| {
        let test = |path| format!("i.endsWith({})", cel::string(&format!("/{path}")));
        Condition::any(paths.iter().map(test).map(Condition::Test))
    };
    let asked = |choices: &[&str], text| Condition::any([Condition::Is(choices.is_empty()), text]);
    let over = |list: &str, test: Condition| Condition::Test(format!("variables.{list}, {test})"));
    let labels = sign.labels.iter().map(|(key, globs)| {
        let has = |labels: &&str| cel::has_label(labels, key, |it| cel::matches_glob(it, globs));
        Condition::any(subject.labels().iter().map(has))
    });
    let others = [
        asked(sign.kinds, cel::is_among("variables.kind", sign.kinds)),
        asked(sign.apps, over("apps.exists(a", cel::is_among("a", sign.apps))),
        asked(sign.runs, over("images.exists(i", ends_in(sign.runs))),
        asked(sign.runs_only, over("images.all(i", ends_in(sign.runs_only))),
        Condition::any([Condition::Is(sign.fits_tasks()), Condition::test("!variables.isTask")]),
    ];
    Condition::all(labels.chain(others))
}
