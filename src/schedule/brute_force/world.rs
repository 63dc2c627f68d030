//! Random nodes and pod templates, and the scheduler's filters on them, as plainly as they can be put.

use super::dice::Dice;

#[derive(Debug)]
pub struct World {
    pub nodes: Vec<Node>,
    pub templates: Vec<Template>,
}

#[derive(Debug)]
pub struct Node {
    pub zone: Option<usize>,
    pub cpu: usize,
}

#[derive(Clone, Debug)]
pub struct Template {
    /// Its label, which the revisions of one workload share.
    pub app: usize,
    pub cpu: usize,
    pub zone: Option<usize>,
    pub has_port: bool,
    pub near: Option<Term>,
    pub apart: Option<Term>,
    pub spread: Option<Term>,
}

#[derive(Clone, Copy, Debug)]
pub struct Term {
    pub key: Key,
    /// The app that it selects.
    pub app: usize,
}

#[derive(Clone, Copy, Debug)]
pub enum Key {
    Host,
    Zone,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Pod {
    pub template: usize,
    /// 0 for all but a StatefulSet's pods.
    pub ordinal: usize,
    /// The node that a DaemonSet's pod is for.
    pub only_node: Option<usize>,
    pub node: Option<usize>,
    pub is_ready: bool,
}

impl Pod {
    pub fn pending(template: usize) -> Self {
        Self { template, ordinal: 0, only_node: None, node: None, is_ready: false }
    }

    fn bound_to(self, node: usize) -> Self {
        Self { node: Some(node), is_ready: true, ..self }
    }
}

pub fn count_pending(pods: &[Pod], template: usize) -> usize {
    pods.iter().filter(|pod| pod.template == template && pod.node.is_none()).count()
}

impl Template {
    pub fn random(dice: &mut Dice, app: usize, apps: usize) -> Self {
        Self {
            app,
            cpu: dice.pick(&[0, 0, 1, 2, 3]),
            zone: dice.one_in(5).then(|| dice.below(2)),
            has_port: dice.one_in(5),
            near: Term::sometimes(dice, 5, apps),
            apart: Term::sometimes(dice, 3, apps),
            spread: Term::sometimes(dice, 4, apps),
        }
    }
}

impl Term {
    fn sometimes(dice: &mut Dice, odds: usize, apps: usize) -> Option<Self> {
        let term = Self { key: dice.pick(&[Key::Host, Key::Zone]), app: dice.below(apps) };
        dice.one_in(odds).then_some(term)
    }
}

impl World {
    /// With one to three apps, each with the template at its own position.
    pub fn random(dice: &mut Dice) -> Self {
        let mut nodes = Vec::new();
        for _ in 0..2 + dice.below(3) {
            let zone = dice.pick(&[Some(0), Some(0), Some(1), Some(1), Some(2), None]);
            nodes.push(Node { zone, cpu: 2 + dice.below(4) });
        }
        let apps = 1 + dice.below(3);
        Self { nodes, templates: (0..apps).map(|app| Template::random(dice, app, apps)).collect() }
    }

    /// Adds the pod on a random one of the nodes that admit it, or else as it is.
    pub fn place(&self, dice: &mut Dice, pods: &mut Vec<Pod>, pod: Pod) {
        let nodes = self.open_nodes(pods, pod);
        pods.push(if nodes.is_empty() { pod } else { pod.bound_to(dice.pick(&nodes)) });
    }

    /// Each state that the scheduler can make by binding one Pending pod.
    pub fn bindings(&self, pods: &[Pod], lost: &[usize]) -> Vec<Vec<Pod>> {
        let mut states = Vec::new();
        for (at, &pod) in pods.iter().enumerate() {
            // Binding either of two equal pods makes the same state.
            if pod.node.is_some() || pods[..at].contains(&pod) {
                continue;
            }
            for node in self.open_nodes(pods, pod) {
                if !lost.contains(&node) {
                    let mut next = pods.to_vec();
                    next[at] = pod.bound_to(node);
                    states.push(next);
                }
            }
        }
        states
    }

    fn open_nodes(&self, pods: &[Pod], pod: Pod) -> Vec<usize> {
        let mut nodes = Vec::from_iter(0..self.nodes.len());
        nodes.retain(|&node| pod.only_node.is_none_or(|only| only == node));
        nodes.retain(|&node| self.admits(pods, &self.templates[pod.template], node));
        nodes
    }

    fn admits(&self, pods: &[Pod], new: &Template, node: usize) -> bool {
        let mut cpu = new.cpu;
        for pod in pods {
            let Some(its_node) = pod.node else { continue };
            let other = &self.templates[pod.template];
            if its_node == node {
                cpu += other.cpu;
            }
            if its_node == node && new.has_port && other.has_port
                || self.repels(new, other, node, its_node)
                || self.repels(other, new, its_node, node)
            {
                return false;
            }
        }
        self.selects(new, node)
            && cpu <= self.nodes[node].cpu
            && new.near.is_none_or(|term| self.is_near(pods, new, term, node))
            && new.spread.is_none_or(|term| self.is_level(pods, new, term, node))
    }

    pub fn selects(&self, template: &Template, node: usize) -> bool {
        template.zone.is_none() || template.zone == self.nodes[node].zone
    }

    fn repels(&self, one: &Template, other: &Template, node: usize, other_node: usize) -> bool {
        let Some(term) = one.apart else { return false };
        term.app == other.app && self.share_domain(term.key, node, other_node)
    }

    fn is_near(&self, pods: &[Pod], new: &Template, term: Term, node: usize) -> bool {
        let mut targets = self.nodes_of(pods, term.app);
        targets.retain(|&target| self.domain(term.key, target).is_some());
        if targets.is_empty() && term.app == new.app {
            return self.domain(term.key, node).is_some();
        }
        targets.iter().any(|&target| self.share_domain(term.key, node, target))
    }

    fn is_level(&self, pods: &[Pod], new: &Template, term: Term, node: usize) -> bool {
        let mut counted = self.nodes_of(pods, term.app);
        counted.retain(|&its_node| self.selects(new, its_node));
        let (mut here, mut least) = (None, usize::MAX);
        for other in 0..self.nodes.len() {
            if self.selects(new, other) && self.domain(term.key, other).is_some() {
                let around = counted.iter().filter(|&&it| self.share_domain(term.key, it, other));
                let around = around.count();
                least = least.min(around);
                if other == node {
                    here = Some(around);
                }
            }
        }
        here.is_some_and(|here| here + usize::from(term.app == new.app) <= least + 1)
    }

    fn nodes_of(&self, pods: &[Pod], app: usize) -> Vec<usize> {
        let own = pods.iter().filter(|pod| self.templates[pod.template].app == app);
        own.filter_map(|pod| pod.node).collect()
    }

    fn share_domain(&self, key: Key, one: usize, other: usize) -> bool {
        self.domain(key, one).is_some() && self.domain(key, one) == self.domain(key, other)
    }

    fn domain(&self, key: Key, node: usize) -> Option<usize> {
        match key {
            Key::Host => Some(node),
            Key::Zone => self.nodes[node].zone,
        }
    }
}
