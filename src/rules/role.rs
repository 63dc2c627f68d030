//! Each role's nodes, and what pins a pod to them and lets it in.

use crate::cluster::{Cluster, NodeSet, and, minus};
use crate::finding::{Sourced, nearest};
use crate::k8s::well_known::{self, CONTROL_PLANE, MASTER};
use crate::k8s::{Effect, PodSpec, Requirement, Selector, Taint, Toleration};
use crate::policy::{CONTROLLER, INFRA, NONE, ROUTER, RoleSpec, WORKER};
use crate::settings::Settings;

const AGENT: &str = "agent";

/// The most terms of node affinity that a pin may make of fewer. To stay off a role's nodes, a pod
/// may miss any one of its labels, so each role with two labels doubles the terms.
pub const MAX_TERMS: usize = 64;

/// Ways to meet a demand, each a list of requirements that must all hold.
pub type Alternatives = Vec<Vec<Requirement>>;

#[derive(Clone, Debug)]
pub struct Role {
    pub name: String,
    /// A node that any of these matches is the role's. Empty for every node.
    pub selectors: Vec<Selector>,
    /// Where the selectors came from, unless they are the default ones.
    pub source: Option<String>,
    /// Whether the user gave this very role's selector, which states the role of its workloads.
    pub stated: bool,
    /// Whether workers are kept off its nodes.
    pub dedicated: bool,
    /// Whether its pool grows on demand, if the policy says.
    pub elastic: Option<bool>,
    /// `None` without an inventory, and for the built-in `agent`.
    pub nodes: Option<NodeSet>,
    /// The dedicated roles whose nodes it stays off.
    pub avoids: Vec<String>,
    /// The part of the pin that a `nodeSelector` can say.
    pub labels: Vec<(String, String)>,
    /// The rest of it, for node affinity. All must be met.
    pub demands: Vec<Alternatives>,
    /// The same, by one label for each role that it avoids, where one tells that role's nodes apart.
    brief_demands: Vec<Alternatives>,
    /// Labels that select just its nodes today, for kinds that have no node affinity.
    pub exact_labels: Option<Vec<(String, String)>>,
    /// Each with the taints that it is there for.
    tolerations: Vec<(Toleration, Vec<Taint>)>,
}

pub struct Roles {
    all: Vec<Role>,
    /// Infra, on the inventory's registry selector.
    pub registry: Option<Role>,
}

impl Roles {
    pub fn new(settings: &Settings, cluster: Option<&Cluster<'_>>) -> Self {
        let builder = Builder { settings, cluster };
        // The order decides that of a worker's terms. A policy's own `agent` sorts among its roles.
        let fixed = [CONTROLLER, INFRA, ROUTER, NONE];
        let own = settings.selectors.keys().map(String::as_str);
        let names = fixed.into_iter().chain(own.filter(|it| *it != WORKER && !fixed.contains(it)));
        let mut all: Vec<_> =
            names.map(|name| builder.role(name, settings.selectors.get(name))).collect();
        let worker = builder.worker(&all);
        all.insert(all.iter().position(|role| role.name == NONE).unwrap_or_default(), worker);
        all.extend((!settings.selectors.contains_key(AGENT)).then(|| builder.agent()));
        let registry = settings.variables().and_then(|given| given.registry_selector.as_ref());
        Self { all, registry: registry.map(|selector| builder.role(INFRA, Some(selector))) }
    }

    pub fn get(&self, name: &str) -> Option<&Role> {
        self.all.iter().find(|role| role.name == name)
    }

    /// The names of the roles that a node is for.
    pub fn of_node(&self, node: usize) -> impl Iterator<Item = &str> {
        let own =
            self.iter().filter(move |role| role.nodes.as_ref().is_some_and(|it| it.contains(node)));
        own.map(|role| role.name.as_str())
    }

    /// All but `none`.
    pub fn iter(&self) -> impl Iterator<Item = &Role> {
        self.all.iter().filter(|role| role.name != NONE)
    }
}

impl Role {
    /// Whether its workloads are drawn to its nodes, rather than only kept off others.
    pub fn is_pinned(&self) -> bool {
        !matches!(self.name.as_str(), WORKER | NONE) && !self.is_agent()
    }

    /// Whether it is the built-in `agent`, which has no nodes of its own and follows the others.
    pub fn is_agent(&self) -> bool {
        self.name == AGENT && self.selectors.is_empty()
    }

    /// Whether the policy says that its pool grows on demand, so that its nodes are not counted.
    pub fn is_elastic(&self) -> bool {
        self.elastic == Some(true)
    }

    /// Adds its demands to a pod's node affinity. Returns false if they would take too many terms.
    pub fn constrain(&self, pod: &mut PodSpec, trusts: fn(&Requirement) -> bool) -> bool {
        let (own, most) = (pod.node_terms.clone(), pod.node_terms.len().max(MAX_TERMS));
        [&self.demands, &self.brief_demands].into_iter().any(|demands| {
            pod.node_terms.clone_from(&own);
            demands.iter().all(|alternatives| {
                pod.require_any(alternatives, trusts);
                pod.node_terms.len() <= most
            })
        })
    }

    /// The tolerations that `pod` lacks.
    pub fn tolerations_for(&self, pod: &PodSpec) -> Vec<Toleration> {
        let mut missing = Vec::new();
        for (wanted, taints) in &self.tolerations {
            let own = || pod.tolerations.iter().chain(&missing);
            let tolerated = |taint| own().any(|own| own.tolerates(taint));
            if !(own().any(|own| own.covers(wanted))
                || !taints.is_empty() && taints.iter().all(tolerated))
            {
                missing.push(wanted.clone());
            }
        }
        missing
    }

    /// Whether a `nodeSelector` entry is another way to name a role, and misses all of its nodes:
    /// `master` where they have `control-plane`, or `region=primary` where they have `region=infra`.
    pub fn is_contradicted_by(
        &self,
        key: &str,
        value: &str,
        cluster: Option<&Cluster<'_>>,
    ) -> bool {
        let Some((cluster, nodes)) = cluster.zip(self.nodes.as_ref()) else { return false };
        let names_it = |own: &Requirement| {
            own.key == key && (own.equality().is_none() || nodes.is_subset(&cluster.meeting(own)))
        };
        self.source.is_none()
            && !self.is_elastic()
            && !nodes.is_clear()
            && default_selectors(&self.name).iter().flat_map(Selector::requirements).any(names_it)
            && nodes.is_disjoint(&cluster.meeting(&Requirement::equals(key, value)))
    }

    /// Its nodes, in words.
    pub fn definition(&self) -> String {
        let selectors: Vec<_> = self.selectors.iter().map(Selector::to_string).collect();
        match (selectors.join(" or "), self.avoids.join(", ")) {
            (selectors, avoids) if avoids.is_empty() && selectors.is_empty() => "any node".into(),
            (selectors, avoids) if avoids.is_empty() => selectors,
            (selectors, avoids) if selectors.is_empty() => format!("not {avoids}"),
            (selectors, avoids) => format!("{selectors} and not {avoids}"),
        }
    }

    /// Its nodes, and who said so.
    pub fn origin(&self) -> String {
        match &self.source {
            Some(source) => format!("selector {} comes from {source}", self.definition()),
            None => format!("{} nodes are, by default: {}", self.name, self.definition()),
        }
    }

    /// Advice for nodes that spell a default label otherwise, as RKE1's `controlplane` does.
    fn other_spelling(&self, cluster: &Cluster<'_>) -> Option<String> {
        let stem = |key: &str| Some(key.strip_prefix("node-role.kubernetes.io/")?.replace('-', ""));
        let own = stem(&self.selectors.first()?.requirements().first()?.key)?;
        let is_like = |key: &&str| stem(key).is_some_and(|stem| stem.starts_with(&own));
        let key = cluster.keys().filter(is_like).min()?;
        let is_empty = self.nodes.as_ref()?.is_clear();
        is_empty.then(|| format!("some nodes have {key}: try --{}-selector {key}", self.name))
    }

    /// What to look at when its selector matches nothing.
    pub fn hint(&self, cluster: &Cluster<'_>) -> String {
        let mut requirements = self.selectors.iter().flat_map(Selector::requirements);
        let unmet = requirements.find(|wanted| cluster.meeting(wanted).is_clear());
        let Some(Requirement { key, .. }) = unmet.filter(|_| self.source.is_some()) else {
            let general = "`podplace nodes` shows each node's labels, taints and roles";
            return self.other_spelling(cluster).unwrap_or_else(|| general.to_owned());
        };
        let values: Vec<_> = cluster.values(key).map(|(value, _)| value).take(10).collect();
        let mut keys: Vec<_> = cluster.keys().collect();
        keys.sort_unstable();
        match (values.as_slice(), nearest(key, keys)) {
            ([], Some(meant)) => format!("no node has the label {key}; did you mean {meant}?"),
            ([], None) => format!("no node has the label {key}"),
            _ => {
                let shown =
                    values.iter().map(|value| if value.is_empty() { "\"\"" } else { value });
                format!("{key} has the values {}", shown.collect::<Vec<_>>().join(", "))
            }
        }
    }
}

struct Builder<'a> {
    settings: &'a Settings,
    cluster: Option<&'a Cluster<'a>>,
}

impl Builder<'_> {
    fn role(&self, name: &str, own: Option<&Sourced<Selector>>) -> Role {
        let elastic_of = |name: &str| self.settings.policy.roles.get(name)?.elastic();
        let has_infra_nodes = name == ROUTER && own.is_none();
        let elastic = elastic_of(name).or_else(|| elastic_of(INFRA).filter(|_| has_infra_nodes));
        if elastic != Some(true) {
            return Role { elastic, ..self.role_on_nodes(name, own) };
        }
        // Its nodes come and go, and nothing that is written may change with them.
        let role = Self { cluster: None, ..*self }.role_on_nodes(name, own);
        Role { elastic, nodes: self.nodes(&role.selectors), ..role }
    }

    fn nodes(&self, selectors: &[Selector]) -> Option<NodeSet> {
        self.cluster.map(|cluster| match selectors {
            [] => cluster.all(),
            any => any.iter().fold(cluster.none(), |nodes, s| &nodes | &cluster.matching(s)),
        })
    }

    fn role_on_nodes(&self, name: &str, own: Option<&Sourced<Selector>>) -> Role {
        let inherited = self.settings.selectors.get(INFRA).filter(|_| name == ROUTER);
        let given = own.or(inherited);
        let selectors = match given {
            Some(given) => vec![given.value.clone()],
            None => self.in_use(self.defaults(name)),
        };
        let nodes = self.nodes(&selectors);
        let exact_labels = nodes.as_ref().and_then(|nodes| self.exact_labels(&selectors, nodes));

        let mut labels = Vec::new();
        let mut demands = Vec::new();
        match (selectors.as_slice(), &exact_labels) {
            ([], _) => {}
            ([_], Some(exact)) if given.is_none() => labels.clone_from(exact),
            ([only], _) => {
                let mut rest = Vec::new();
                for wanted in only.requirements() {
                    match wanted.equality() {
                        Some(value) if labels.iter().all(|(key, _)| *key != wanted.key) => {
                            labels.push((wanted.key.clone(), value.to_owned()));
                        }
                        _ => rest.push(wanted.clone()),
                    }
                }
                demands.extend((!rest.is_empty()).then(|| vec![rest]));
            }
            (any, _) => {
                demands.push(any.iter().map(|selector| selector.requirements().to_vec()).collect())
            }
        }

        let spec = self.settings.policy.roles.get(name);
        Role {
            name: name.to_owned(),
            source: given.map(|given| given.source.clone()),
            stated: own.is_some(),
            dedicated: spec.and_then(RoleSpec::dedicated).unwrap_or(name == INFRA),
            tolerations: self.tolerations(name, nodes.as_ref()),
            avoids: Vec::new(),
            elastic: None,
            selectors,
            nodes,
            labels,
            brief_demands: demands.clone(),
            demands,
            exact_labels,
        }
    }

    fn worker(&self, others: &[Role]) -> Role {
        let mut worker = self.role(WORKER, self.settings.selectors.get(WORKER));
        for role in others {
            let is_empty = !role.is_elastic() && role.nodes.as_ref().is_some_and(NodeSet::is_clear);
            if !role.dedicated || is_empty {
                continue;
            }
            worker.avoids.push(role.name.clone());
            worker.nodes = worker.nodes.zip(role.nodes.as_ref()).map(|(own, its)| minus(own, its));
            // To miss a selector, it is enough to miss one of its requirements.
            for selector in &role.selectors {
                let missing = |any: &[Requirement]| {
                    any.iter().flat_map(Requirement::negation).map(|it| vec![it]).collect()
                };
                let all = selector.requirements();
                let telling = self.telling(selector).filter(|_| !role.is_elastic());
                worker.demands.push(missing(all));
                worker.brief_demands.push(missing(telling.map_or(all, std::slice::from_ref)));
            }
        }
        let nodes = worker.nodes.as_ref().filter(|_| !worker.is_elastic());
        worker.exact_labels = nodes.and_then(|nodes| self.exact_labels(&worker.selectors, nodes));
        worker
    }

    /// A requirement that by itself selects the very nodes that the whole selector does.
    fn telling<'s>(&self, selector: &'s Selector) -> Option<&'s Requirement> {
        let cluster = self.cluster?;
        let nodes = cluster.matching(selector);
        selector.requirements().iter().find(|one| cluster.meeting(one) == nodes)
    }

    /// It tolerates no taint that only the nodes show, so that a new pool restarts no agent.
    fn agent(&self) -> Role {
        let blind = Self { cluster: None, ..*self };
        let followed = self.settings.policy.role_names().filter(|name| *name != CONTROLLER);
        let tolerations = followed.flat_map(|name| blind.tolerations(name, None)).collect();
        Role { tolerations, ..blind.role_on_nodes(AGENT, None) }
    }

    fn defaults(&self, name: &str) -> Vec<Selector> {
        let installer = self.settings.inventory.as_ref().and_then(|inventory| inventory.installer);
        let own = installer.filter(|_| name == CONTROLLER).and_then(|it| it.controller_selector());
        own.map_or_else(|| default_selectors(name), |selector| vec![selector])
    }

    /// Of the default selectors, the first that alone finds all of their nodes, else all of them.
    fn in_use(&self, selectors: Vec<Selector>) -> Vec<Selector> {
        let Some(cluster) = self.cluster else { return selectors };
        let found: Vec<_> = selectors.iter().map(|selector| cluster.matching(selector)).collect();
        let all = found.iter().fold(cluster.none(), |all, nodes| &all | nodes);
        match found.iter().position(|nodes| *nodes == all) {
            Some(at) if !all.is_clear() => vec![selectors[at].clone()],
            _ => selectors,
        }
    }

    fn exact_labels(&self, of: &[Selector], nodes: &NodeSet) -> Option<Vec<(String, String)>> {
        let cluster = self.cluster?;
        let first = &cluster.nodes[nodes.minimum()?];
        let keys = of.iter().flat_map(Selector::requirements).map(|wanted| &wanted.key);
        let mut labels: Vec<_> =
            keys.filter_map(|key| Some((key.clone(), first.labels.get(key)?.clone()))).collect();
        labels.dedup();
        let equalities = labels.iter().map(|(key, value)| Requirement::equals(key, value));
        (cluster.matching(&equalities.collect()) == *nodes).then_some(labels)
    }

    fn tolerations(&self, name: &str, nodes: Option<&NodeSet>) -> Vec<(Toleration, Vec<Taint>)> {
        let known = self.cluster.zip(nodes).map(|(cluster, nodes)| (cluster, cluster.open(nodes)));
        let known = known.filter(|(_, nodes)| !nodes.is_clear());
        let taints = || {
            known.iter().flat_map(|(cluster, nodes)| {
                let met = cluster.taints().filter(|(_, with)| !nodes.is_disjoint(with));
                met.map(|(taint, with)| (taint, nodes.is_subset(with)))
            })
        };
        let carried = |key: &&str| {
            let labelled = |(cluster, nodes): &(&Cluster<'_>, NodeSet)| {
                !and(cluster.meeting(&Requirement::exists(key)), nodes).is_clear()
            };
            known.as_ref().is_none_or(labelled) || taints().any(|(taint, _)| taint.key == *key)
        };
        let keys = match name {
            CONTROLLER => [CONTROL_PLANE, MASTER].into_iter().filter(carried).collect(),
            INFRA | ROUTER => vec![well_known::INFRA],
            _ => Vec::new(),
        };

        let well_known = keys.into_iter().map(|key| {
            let wanted = Toleration::exists(key, Effect::NoSchedule);
            let real = taints().map(|(taint, _)| taint.clone()).filter(|t| wanted.tolerates(t));
            let taints = real.chain([Taint::no_schedule(key)]).collect();
            (wanted, taints)
        });
        // The router's default nodes are infra's, so what lets a pod in there applies too.
        let inherits = name == ROUTER && !self.settings.selectors.contains_key(ROUTER);
        let specs = [Some(name), inherits.then_some(INFRA)].into_iter().flatten();
        let listed = specs
            .filter_map(|name| self.settings.policy.roles.get(name))
            .flat_map(|spec| spec.tolerations().map(|wanted| (wanted, Vec::new())));
        let shared = taints()
            .filter(|(_, on_all)| *on_all && name != WORKER)
            .map(|(taint, _)| (Toleration::only(taint), vec![taint.clone()]));
        well_known.chain(listed).chain(shared).collect()
    }
}

fn default_selectors(role: &str) -> Vec<Selector> {
    let any = match role {
        CONTROLLER => vec![Requirement::exists(CONTROL_PLANE), Requirement::exists(MASTER)],
        INFRA | ROUTER => {
            vec![Requirement::exists(well_known::INFRA), Requirement::equals("region", "infra")]
        }
        _ => Vec::new(),
    };
    any.into_iter().map(|requirement| Selector::from_iter([requirement])).collect()
}
