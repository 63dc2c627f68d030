//! Whether the hard rules of all workloads, taken together, leave each one room for its pods.
//!
//! The scheduler places one pod at a time and never looks ahead. So a workload has room only if
//! enough domains are left when every rival has taken the ones that hurt it most.

use std::collections::{BTreeMap, HashMap};
use std::rc::Rc;

use super::{Context, Placement, capacity, plural};
use crate::fit::{Cluster, NodeSet, and, count};
use crate::k8s::well_known::HOSTNAME;
use crate::k8s::{HostPort, PodTerm};
use crate::policy::Runs;
use crate::workload::Pods;

#[derive(Debug)]
pub struct Room {
    /// How many of its pods can be up at once during an update.
    pub capacity: usize,
    pub shortage: Option<Shortage>,
    /// The workloads whose places bear on its room. It may be one of them.
    pub rivals: Rc<[usize]>,
    /// Whether an update needs a spare node that it does not have.
    pub stuck: bool,
}

#[derive(Debug)]
pub struct Shortage {
    pub why: String,
    /// If not, it depends on the order in which pods are scheduled.
    pub is_certain: bool,
    pub cause: Cause,
}

#[derive(Clone, Copy, Debug)]
pub enum Cause {
    /// A rule that keeps pods apart.
    Apart,
    /// A host port that it would have room for, if others did not want it too.
    Port(u16),
    /// It cannot follow the pods that it must be near.
    Affinity,
}

impl Shortage {
    pub fn new(why: String, is_certain: bool) -> Self {
        Self { why, is_certain, cause: Cause::Apart }
    }
}

impl Room {
    pub fn trouble(&self) -> Option<&str> {
        let stuck = self.stuck.then_some("an update would find no spare node");
        self.shortage.as_ref().map(|shortage| shortage.why.as_str()).or(stuck)
    }

    /// Keeps the first shortage, unless only a later one is certain.
    pub fn lacks(&mut self, shortage: Shortage, rivals: &Rc<[usize]>) {
        if self.shortage.as_ref().is_none_or(|known| shortage.is_certain && !known.is_certain) {
            self.shortage = Some(shortage);
            self.rivals = Rc::clone(rivals);
        }
    }
}

/// A hard rule: no holder's pod shares a domain with a target's.
struct Contest<'a> {
    key: &'a str,
    port: Option<HostPort<'a>>,
    holders: Vec<usize>,
    targets: Vec<usize>,
}

/// A workload's part in a contest.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
struct Stake {
    contest: usize,
    holds: bool,
    is_target: bool,
}

/// What the rivals in some contests can take of some domains.
struct Pressure {
    rivals: Rc<[usize]>,
    /// The domains that they can take at most, by their least and their greatest number of pods.
    taken: Pods,
    reached: NodeSet,
    reached_twice: NodeSet,
    /// The most pods of one contest that can go nowhere else.
    confined: usize,
}

pub fn measure(cx: &Context<'_>, all: &[Placement<'_>]) -> Vec<Room> {
    let nobody: Rc<[usize]> = Rc::new([]);
    let unknown = |p: &Placement<'_>| {
        // Where nodes cannot be counted, a rule that podplace adds may well leave none to spare.
        let is_blind = p.spreading.is_one_a_node() && !cx.is_certain(p.workload, &p.spec.pod);
        let capacity = if is_blind { 0 } else { usize::MAX };
        Room { capacity, shortage: None, rivals: Rc::clone(&nobody), stuck: false }
    };
    let mut rooms: Vec<_> = all.iter().map(unknown).collect();
    if let Some(cluster) = &cx.cluster {
        let mut judge = Judge::new(cx, cluster, all);
        for (at, room) in rooms.iter_mut().enumerate() {
            if all[at].pods().max > 0 && !nodes(&all[at]).is_clear() {
                let one_a_node = judge.contests_of(at, room);
                capacity::constraints(cx, cluster, all, at, one_a_node, room);
                capacity::affinity(cx, cluster, all, at, one_a_node, room);
            }
        }
    }
    rooms
}

pub fn nodes<'p>(p: &'p Placement<'_>) -> &'p NodeSet {
    static NONE: NodeSet = NodeSet::new();
    p.eligible.as_ref().unwrap_or(&NONE)
}

pub fn pods(p: &Placement<'_>) -> Pods {
    if p.workload.runs() == Runs::PerNode { Pods::exactly(count(nodes(p))) } else { p.pods() }
}

struct Judge<'a> {
    cluster: &'a Cluster<'a>,
    all: &'a [Placement<'a>],
    contests: Vec<Contest<'a>>,
    stakes: Vec<Vec<Stake>>,
    /// The members of a large group ask the same question.
    pressures: HashMap<(Vec<Stake>, NodeSet), Rc<Pressure>>,
}

impl<'a> Judge<'a> {
    fn new(cx: &Context<'_>, cluster: &'a Cluster<'a>, all: &'a [Placement<'a>]) -> Self {
        let mut contests = port_contests(all);
        let mut known = HashMap::new();
        for (at, p) in all.iter().enumerate() {
            let workload = p.workload;
            let terms = p.spec.pod.anti_affinity.iter();
            for term in terms.filter(|term| !workload.scopes_to_revision(term)) {
                let selector = term.selector_for(&workload.pod_labels);
                let position =
                    *known.entry((workload.namespace(), term, selector)).or_insert_with(|| {
                        let (key, targets) = (&term.topology_key, cx.selected_by(workload, term));
                        contests.push(Contest { key, port: None, holders: Vec::new(), targets });
                        contests.len() - 1
                    });
                contests[position].holders.push(at);
            }
        }

        let mut stakes = vec![Vec::new(); all.len()];
        for (contest, Contest { holders, targets, .. }) in contests.iter().enumerate() {
            for &at in holders.iter().chain(targets) {
                let holds = holders.binary_search(&at).is_ok();
                let stake = Stake { contest, holds, is_target: targets.binary_search(&at).is_ok() };
                if stakes[at].last() != Some(&stake) {
                    stakes[at].push(stake);
                }
            }
        }
        Self { cluster, all, contests, stakes, pressures: HashMap::new() }
    }

    /// Judges a workload's contests, key by key. Returns whether its pods need a node each.
    fn contests_of(&mut self, at: usize, room: &mut Room) -> bool {
        let p = &self.all[at];
        let mut by_key: BTreeMap<&str, Vec<Stake>> = BTreeMap::new();
        for &stake in &self.stakes[at] {
            by_key.entry(self.contests[stake.contest].key).or_default().push(stake);
        }
        // These keep one revision's pods apart, but leave an update free.
        let is_scoped = |term: &&PodTerm| {
            p.workload.scopes_to_revision(term) && p.workload.is_selected_by(term)
        };
        let scoped: Vec<_> =
            p.spec.pod.anti_affinity.iter().filter(is_scoped).map(|t| &*t.topology_key).collect();
        scoped.iter().for_each(|key| _ = by_key.entry(key).or_default());

        let is_mutual = |stakes: &Vec<Stake>| stakes.iter().any(|s| s.holds && s.is_target);
        let one_a_node = by_key.get(HOSTNAME).is_some_and(is_mutual) || scoped.contains(&HOSTNAME);
        for (key, stakes) in by_key {
            let blocks_update = is_mutual(&stakes);
            let is_exclusive = blocks_update || scoped.contains(&key);
            // Anti-affinity does not apply on a node that lacks its key, so only another rule can
            // limit how many pods such a node takes.
            let (mut domains, outside) = self.cluster.domains(key, nodes(p));
            if !outside.is_clear() && !one_a_node {
                continue;
            }
            domains.union_with(&outside);
            let (own, total) = (pods(p), count(&domains));
            let pressure = self.pressure(at, key, &stakes, &domains);
            let is_rival = pressure.rivals.binary_search(&at).is_ok();
            let left = |of: fn(Pods) -> usize| {
                let (own, reached) = match is_rival {
                    true => (of(own).min(total), &pressure.reached_twice),
                    false => (0, &pressure.reached),
                };
                total - (of(pressure.taken) - own).min(count(reached))
            };

            let capacity = left(|pods| pods.max);
            if blocks_update && capacity < room.capacity {
                room.capacity = capacity;
                if room.shortage.is_none() {
                    room.rivals = Rc::clone(&pressure.rivals);
                }
            }
            let is_agent = p.workload.runs() == Runs::PerNode;
            let needed = if is_exclusive || is_agent { own.min.min(total + 1) } else { 1 };
            if needed > left(|pods| pods.min) {
                let shortage = self.shortage(at, key, &stakes, total, needed, &pressure);
                room.lacks(shortage, &pressure.rivals);
            }
        }
        one_a_node
    }

    fn pressure(&mut self, at: usize, key: &str, stakes: &[Stake], own: &NodeSet) -> Rc<Pressure> {
        let Self { cluster, all, contests, pressures, .. } = self;
        let is_shared = |stake: &Stake| {
            let Contest { holders, targets, .. } = &contests[stake.contest];
            holders.iter().chain(targets).any(|&other| other != at)
        };
        let question = (stakes.iter().copied().filter(is_shared).collect(), own.clone());
        let answer = |(stakes, _): &(Vec<Stake>, NodeSet)| {
            let domains = |at: usize| {
                let (domains, outside) = cluster.domains(key, nodes(&all[at]));
                outside.is_clear().then_some(domains)
            };
            let mut rivals = Vec::new();
            let mut confined = 0;
            for stake in stakes {
                let Contest { holders, targets, .. } = &contests[stake.contest];
                rivals.extend(targets.iter().filter(|_| stake.holds));
                rivals.extend(holders.iter().filter(|_| stake.is_target));
                let must_take = |&rival: &usize| match domains(rival) {
                    Some(its) if all[rival].workload.runs() == Runs::PerNode => {
                        its.intersection_count(own)
                    }
                    Some(its) if !its.is_clear() && its.is_subset(own) => all[rival].pods().min,
                    _ => 0,
                };
                if stake.holds && stake.is_target {
                    let mutual = holders.iter().filter(|at| targets.binary_search(at).is_ok());
                    confined = mutual.map(must_take).sum::<usize>().max(confined);
                }
            }
            rivals.sort_unstable();
            rivals.dedup();

            let (mut reached, mut reached_twice) = (cluster.none(), cluster.none());
            let mut taken = Pods::exactly(0);
            rivals.retain(|&rival| {
                let shared = domains(rival).map_or_else(|| own.clone(), |its| and(its, own));
                let (pods, most) = (pods(&all[rival]), count(&shared));
                taken.min += pods.min.min(most);
                taken.max += pods.max.min(most);
                reached_twice.union_with(&and(shared.clone(), &reached));
                reached.union_with(&shared);
                most > 0
            });
            Rc::new(Pressure { rivals: rivals.into(), taken, reached, reached_twice, confined })
        };
        Rc::clone(pressures.entry(question).or_insert_with_key(answer))
    }

    fn shortage(
        &self,
        at: usize,
        key: &str,
        stakes: &[Stake],
        total: usize,
        needed: usize,
        pressure: &Pressure,
    ) -> Shortage {
        let contests = || stakes.iter().map(|stake| &self.contests[stake.contest]);
        let is_crowded = |c: &&Contest<'_>| c.targets.len() > 1 || c.holders != c.targets;
        let port = contests().find(is_crowded).or(contests().next()).and_then(|c| c.port);
        let rule = port.map_or("required anti-affinity".into(), |port| format!("host port {port}"));
        let domains = plural(total, if key == HOSTNAME { "node" } else { key });
        let own = plural(pods(&self.all[at]).min, "pod");

        let mut others = pressure.rivals.iter().filter(|&&rival| rival != at);
        let Some(&rival) = others.next().filter(|_| needed <= total) else {
            return Shortage::new(format!("{rule} keeps its {own} apart, on only {domains}"), true);
        };
        let rival = &self.all[rival].workload.id;
        let more =
            pressure.rivals.len() - 1 - usize::from(pressure.rivals.binary_search(&at).is_ok());
        let more = if more > 0 { format!(" and {more} more") } else { String::new() };
        Shortage {
            why: format!("{rule} keeps its {own} from those of {rival}{more}, on only {domains}"),
            is_certain: pressure.confined > total,
            cause: port.map_or(Cause::Apart, |port| Cause::Port(port.number)),
        }
    }
}

fn port_contests<'a>(all: &'a [Placement<'_>]) -> Vec<Contest<'a>> {
    let mut users: BTreeMap<HostPort<'a>, Vec<usize>> = BTreeMap::new();
    for (at, p) in all.iter().enumerate() {
        p.spec.pod.host_ports().for_each(|port| users.entry(port).or_default().push(at));
    }
    let contest = |(&port, holders): (&HostPort<'a>, &Vec<usize>)| {
        let alike = users.range(HostPort { ip: None, ..port }..);
        let alike = alike.take_while(|(other, _)| other.number == port.number);
        let conflicting = alike.filter(|(other, _)| other.conflicts_with(port));
        let mut targets: Vec<_> = conflicting.flat_map(|(_, users)| users).copied().collect();
        let mut holders = holders.clone();
        targets.sort_unstable();
        targets.dedup();
        holders.dedup();
        Contest { key: HOSTNAME, port: Some(port), holders, targets }
    };
    users.iter().map(contest).collect()
}
