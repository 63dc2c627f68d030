//! Rules in CEL. A list of them gives the roles that a pod's workload may have.
//!
//! That is one role, unless a rule asks what a pod does not show. Such a rule adds its role to
//! those of the rules after it, so it is never taken to have matched, nor to have missed.

use super::cel::{self, Condition, Variable};
use super::subject::{Subject, VISIBLE_KINDS};
use super::{catalog, re2};
use crate::catalog::Class;
use crate::finding::{Finding, Id};
use crate::k8s::{Labels, Selector};
use crate::policy::{Globs, Rule};
use crate::rules::Predicate;
use crate::settings::Settings;

/// CEL nests 250 deep at most, and each `? :` is a level.
const RULES_PER_VARIABLE: usize = 25;
/// A variable is also closed at this many bytes, well below the limit on an expression.
const BYTES_PER_VARIABLE: usize = 20_000;

const BY_STRUCTURE: &str = "a pod does not show that it is an operator outside the catalogue";

/// Builds a policy's `variables`.
pub struct Program {
    subject: Subject,
    pub variables: Vec<Variable>,
}

impl Program {
    pub fn new(settings: &Settings, subject: Subject) -> Self {
        let mut variables = subject.variables();
        if settings.uses_catalog {
            variables.extend(catalog::variables(subject));
        }
        Self { subject, variables }
    }

    /// Returns how to refer to it.
    pub fn declare(&mut self, name: impl Into<String>, expression: impl Into<String>) -> String {
        let variable = Variable::new(name, expression.into());
        let reference = variable.reference();
        self.variables.push(variable);
        reference
    }

    /// Declares `name` as the `roles` of the first rule that matches, else as `otherwise`.
    pub fn first_match(
        &mut self,
        name: &str,
        rules: &[Rule],
        roles: impl Fn(&Rule) -> String,
        otherwise: &str,
    ) -> String {
        // A variable can use only earlier ones, so the last rules are declared first.
        let (mut rest, mut depth) = (otherwise.to_owned(), 0);
        for (at, rule) in rules.iter().enumerate().rev() {
            let Sight { surely, maybe } = Sight::of(rule, self.subject);
            let roles = roles(rule);
            let is_full = depth == RULES_PER_VARIABLE || rest.len() > BYTES_PER_VARIABLE;
            if depth > 0 && (is_full || maybe != surely) {
                (rest, depth) = (self.declare(format!("{name}From{}", at + 2), rest), 0);
            }
            if maybe != surely {
                rest = format!("({maybe} ? {roles} : []) + {rest}");
            }
            rest = match surely {
                Condition::Is(true) => roles,
                Condition::Is(false) => rest,
                _ => format!("{surely} ? {roles} :\n{rest}"),
            };
            depth += 1;
        }
        self.declare(name, rest)
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Origin {
    Policy,
    BuiltIn,
}

/// What a pod shows of whether a predicate holds for its workload.
struct Sight {
    surely: Condition,
    /// Holds wherever `surely` does.
    maybe: Condition,
}

impl Sight {
    fn of(rule: &Rule, subject: Subject) -> Self {
        let sight = Self::of_predicate(&Predicate::of(rule), subject);
        if hidden_kind(&rule.matcher.kind).is_none() {
            return sight;
        }
        // An operator chooses the names and labels of its pods, so only the namespace is left.
        let namespace = &rule.matcher.namespace;
        let maybe = if namespace.is_empty() { Condition::Is(true) } else { globs("ns", namespace) };
        Self { maybe, ..sight }
    }

    fn of_predicate(predicate: &Predicate<'_>, subject: Subject) -> Self {
        let of = |part| Self::of_predicate(part, subject);
        let joined = |parts: &[_], join: fn(Vec<Condition>) -> Condition| {
            let sights = parts.iter().map(|part| Self::of_predicate(part, subject));
            let (surely, maybe) = sights.map(|it| (it.surely, it.maybe)).unzip();
            Self { surely: join(surely), maybe: join(maybe) }
        };
        let unseen = |maybe| Self { surely: Condition::Is(false), maybe };
        let or_unseen = |surely: Condition, unseen| Self {
            maybe: Condition::any([surely.clone(), unseen]),
            surely,
        };
        let may_serve_api = || Condition::test("variables.mayServeApi");
        let has_class = |class: &str| cel::is_among("variables.class", &[class]);
        let seen = match predicate {
            Predicate::All(parts) => return joined(parts, Condition::all),
            Predicate::Any(parts) => return joined(parts, Condition::any),
            Predicate::Not(part) => {
                let Self { surely, maybe } = of(part);
                return Self { surely: maybe.negated(), maybe: surely.negated() };
            }
            Predicate::Backs(_) => return unseen(Condition::Is(true)),
            Predicate::Class(Class::Platform) => {
                let by_structure = Condition::all([has_class(""), may_serve_api()]);
                let as_subchart = Condition::test("size(variables.parents) > 0");
                let unseen = Condition::any([by_structure, as_subchart]);
                return or_unseen(has_class(&Class::Platform.to_string()), unseen);
            }
            Predicate::Component(name) => {
                let as_subchart = format!("{} in variables.parents", cel::string(name));
                let surely = cel::is_among("variables.component", &[name]);
                return or_unseen(surely, Condition::Test(as_subchart));
            }
            Predicate::Labels(selector) => {
                let surely = Condition::any(subject.labels().iter().map(|labels| {
                    Condition::all(selector.requirements().iter().map(|it| cel::meets(labels, it)))
                }));
                let by_workload = Condition::all([
                    Condition::Is(subject == Subject::Pod && asks_only_for_absence(selector)),
                    Condition::test(r#"variables.kind != "Pod""#),
                ]);
                return or_unseen(surely, by_workload);
            }
            Predicate::NameRegex(pattern) => match re2::of_regex(pattern.0.as_str()) {
                Some(expression) => cel::matches("variables.name", &expression),
                None => return unseen(Condition::Is(true)),
            },
            Predicate::Class(class) => has_class(&class.to_string()),
            Predicate::Kind(kinds) => globs("kind", kinds),
            Predicate::KindIs(kind) => cel::is_among("variables.kind", &[kind]),
            Predicate::Name(names) => globs("name", names),
            Predicate::Namespace(names) => globs("ns", names),
            // A DaemonSet's pods never get this far.
            Predicate::PerNode => Condition::Is(false),
        };
        Self { surely: seen.clone(), maybe: seen }
    }
}

fn globs(variable: &str, globs: &Globs) -> Condition {
    let patterns = Vec::from_iter(globs.iter().map(|glob| glob.pattern()));
    cel::matches_glob(&format!("variables.{variable}"), &patterns)
}

/// Such a selector, like `tier notin (db)`, holds for a workload that leaves its labels to its pod
/// template, whatever the labels of its pods are.
fn asks_only_for_absence(selector: &Selector) -> bool {
    !selector.is_empty() && selector.matches(&Labels::default())
}

/// One of `kinds` that no pod shows, unless they admit every kind anyway.
fn hidden_kind(kinds: &Globs) -> Option<String> {
    let hidden = kinds.iter().find(|glob| !VISIBLE_KINDS.iter().any(|kind| glob.matches(kind)));
    hidden.filter(|_| !VISIBLE_KINDS.iter().all(|kind| kinds.admits(kind))).map(|it| it.pattern())
}

/// Why CEL cannot tell of every pod whether `rule` matches its workload.
pub fn obstacle(rule: &Rule) -> Option<String> {
    let wanted = &rule.matcher;
    let is_foreign = |pattern: &str| re2::of_regex(pattern).is_none();
    Some(if let Some(kind) = hidden_kind(&wanted.kind) {
        format!("a pod does not show that it comes from the kind {kind}")
    } else if wanted.backs.is_some() {
        "a pod does not show what it backs".to_owned()
    } else if wanted.name_regex.as_ref().is_some_and(|it| is_foreign(it.0.as_str())) {
        "CEL's regular expressions cannot say its nameRegex".to_owned()
    } else if wanted.labels.as_ref().is_some_and(|it| asks_only_for_absence(&it.0)) {
        "a pod does not show which labels its workload lacks".to_owned()
    } else if wanted.class.contains(&Class::Platform) {
        BY_STRUCTURE.to_owned()
    } else {
        return None;
    })
}

/// A warning that `rule` is not exported whole, for the reason `why`.
pub fn cannot_express(rule: &Rule, origin: Origin, why: &str) -> Finding {
    let warning = |which: &str| {
        Finding::new(Id::CannotExpress, format!("{which} is not exported in full: {why}"))
    };
    match (&rule.location, origin) {
        (Some(location), Origin::Policy) => warning("this rule").at(location.clone()),
        _ => warning(&format!("a built-in rule for {}", rule.role.as_deref().unwrap_or_default())),
    }
}

/// The policy's rules, then the built-in ones.
pub fn all(settings: &Settings) -> impl Iterator<Item = (&Rule, Origin)> {
    let own = settings.policy.rules.iter().map(|rule| (rule, Origin::Policy));
    own.chain(settings.built_in.rules.iter().map(|rule| (rule, Origin::BuiltIn)))
}

/// Whether a rule with an [`obstacle`] goes by what a pod looks like, and so may miss some.
pub fn is_estimated(rule: &Rule, origin: Origin) -> bool {
    origin == Origin::BuiltIn || obstacle(rule).is_some_and(|why| why == BY_STRUCTURE)
}
