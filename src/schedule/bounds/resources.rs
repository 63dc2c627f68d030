//! The bounds on resources: how many nodes the other pods can fill, and whether all can fit.

use std::collections::HashMap;
use std::rc::Rc;

use crate::cluster::{NodeSet, count};
use crate::finding::plural;
use crate::schedule::capacity::{Amount, PLENTY};
use crate::schedule::filters::node_resources::Requests;
use crate::schedule::model::Model;
use crate::schedule::sizes::Request;

/// Shares are counted in these parts, since floats could round a bound the wrong way.
pub const PARTS: Amount = 1 << 20;

/// The sets that share some nodes, added up.
struct Pool {
    /// For each of the nodes, what it has left beside its DaemonSets' pods.
    free: Vec<Vec<Amount>>,
    free_in_all: Vec<Amount>,
    /// The most that the other pods can request here, and the least that they must.
    most: Vec<Amount>,
    least: Vec<Amount>,
    pods: usize,
    /// The largest node's size in each resource.
    unit: Vec<Amount>,
    /// The sum, over those pods, of each one's largest share of `unit`.
    shares: Amount,
}

pub struct Pools<'m> {
    model: &'m Model<'m>,
    /// Cached: most sets share their nodes, and many their requests too.
    pools: HashMap<&'m NodeSet, Rc<Pool>>,
    filled: HashMap<(&'m NodeSet, &'m [Request], Amount, Amount), usize>,
    slots: HashMap<(&'m NodeSet, &'m [Request]), Amount>,
}

impl<'m> Pools<'m> {
    pub fn new(model: &'m Model<'m>) -> Self {
        let (pools, filled, slots) = Default::default();
        Self { model, pools, filled, slots }
    }

    /// The most nodes that can be too full for a pod of the set, while `own` of its pods have one.
    ///
    /// Say a pod needs 1 CPU of a node's 4. To shut it out, others must request more than 3 there.
    /// If they request 7 in all, they can do that on two nodes and no more.
    pub fn filled(&mut self, set: usize, own: usize, requests: &'m Requests) -> usize {
        let (model, pool) = (self.model, self.pool(set, requests));
        let of_set = &model.sets[set];
        // The pool has counted all of a set's pods, and for a DaemonSet the one that is asking.
        let (asked, more) = match (of_set.is_per_node(), model.sizes.taken_by(set)) {
            (true, _) => (Amount::from(own >= of_set.pods.min), 0),
            (false, []) => (1, 0),
            (false, _) => (1, own as Amount - of_set.pods.min as Amount),
        };
        let key = (&of_set.nodes, &requests.own[..], asked, more);
        *self.filled.entry(key).or_insert_with(|| {
            let others = |&(column, amount): &Request| pool.most[column] + more * amount;
            // What others must request on a node to shut the pod out, if they can.
            let cost = |free: &[Amount], it: &Request| {
                Some(free[it.0] - asked * it.1 + 1).filter(|&cost| cost <= others(it))
            };
            let is_full =
                |free: &&Vec<Amount>| requests.own.iter().any(|it| free[it.0] < asked * it.1);
            let (full, open): (Vec<_>, Vec<_>) = pool.free.iter().partition(is_full);

            // Two ways to count, and either may be the closer: one resource at a time, or all at
            // once by each pod's largest share of a node.
            let each = |it: &Request| {
                affordable(open.iter().filter_map(|free| cost(free, it)), others(it))
            };
            let least_share = |free: &&Vec<Amount>| {
                requests
                    .own
                    .iter()
                    .filter_map(|it| Some(cost(free, it)? * PARTS / pool.unit[it.0]))
                    .min()
            };
            let shares = pool.shares + more * largest_share(&requests.own, &pool.unit);
            let at_once = affordable(open.iter().filter_map(least_share), shares);
            let pods = pool.pods.saturating_add_signed(more as isize);
            full.len() + at_once.min(requests.own.iter().map(each).sum()).min(pods)
        })
    }

    /// If the set's pods cannot all fit: why, and how many at most can.
    pub fn overfull(&mut self, set: usize, requests: &'m Requests) -> Option<(String, usize)> {
        let (sizes, of_set, pool) =
            (&self.model.sizes, &self.model.sets[set], self.pool(set, requests));
        let (pods, nodes) = (of_set.pods.min, plural(count(&of_set.nodes), "node"));
        let show = |column: usize, amount: Amount| {
            sizes.resources[column].show(amount.try_into().unwrap_or(0))
        };
        let slots_on = |node: usize| {
            let each = requests.own.iter().map(|it| sizes.allocatable[node][it.0].max(0) / it.1);
            each.min().unwrap_or(0).min(PARTS)
        };
        let slots = match of_set.is_per_node() {
            true => of_set.nodes.ones().filter(|&node| slots_on(node) > 0).count() as Amount,
            false => *self
                .slots
                .entry((&of_set.nodes, &requests.own))
                .or_insert_with(|| of_set.nodes.ones().map(slots_on).sum()),
        };
        if slots < pods as Amount {
            let scarcest = |it: &&Request| {
                of_set
                    .nodes
                    .ones()
                    .map(|node| (sizes.allocatable[node][it.0].max(0) / it.1).min(PARTS))
                    .sum::<Amount>()
            };
            let &(column, amount) = requests.own.iter().min_by_key(scarcest)?;
            let (name, amount) = (sizes.resources[column].name(), show(column, amount));
            let most = show(
                column,
                of_set.nodes.ones().map(|node| sizes.allocatable[node][column]).max()?,
            );
            let room = match slots {
                0 => format!("the most that one of its {nodes} has free is {most}"),
                _ if of_set.is_per_node() => format!("only {slots} of its {nodes} have that free"),
                _ if count(&of_set.nodes) == 1 => {
                    format!("its 1 node has room for only {slots} of {pods}")
                }
                _ => format!("its {nodes} have room for only {slots} of {pods}"),
            };
            let why = format!("each of its pods requests {name} {amount}, and {room}");
            return Some((why, slots as usize));
        }

        sizes.taken_by(set).iter().find_map(|&(column, _)| {
            let free = pool.free_in_all[column];
            (pool.least[column] > free && !of_set.is_per_node()).then(|| {
                let (name, least) =
                    (sizes.resources[column].name(), show(column, pool.least[column]));
                (
                    format!(
                        "the pods that need its {nodes} request {name} {least}, and {} is free",
                        show(column, free)
                    ),
                    pods - 1,
                )
            })
        })
    }

    fn pool(&mut self, set: usize, requests: &Requests) -> Rc<Pool> {
        let (sets, sizes) = (self.model.sets, &self.model.sizes);
        let nodes = &sets[set].nodes;
        Rc::clone(self.pools.entry(nodes).or_insert_with(|| {
            let columns = 0..sizes.resources.len();
            let mut free: Vec<_> =
                nodes.ones().map(|node| sizes.allocatable[node].clone()).collect();
            let largest = |column: usize| {
                free.iter().map(|row| row[column]).filter(|&it| it < PLENTY / 2).max()
            };
            let unit: Vec<_> = columns
                .clone()
                .map(|column| largest(column).unwrap_or(PLENTY >> 30).max(1))
                .collect();
            let (mut most, mut least, mut pods, mut shares) =
                (vec![0; unit.len()], vec![0; unit.len()], 0, 0);
            for &at in requests.rivals.iter().filter(|&&at| !sizes.taken_by(at).is_empty()) {
                let (rival, taken) = (&sets[at], sizes.taken_by(at));
                if rival.is_per_node() {
                    for (row, _) in free
                        .iter_mut()
                        .zip(nodes.ones())
                        .filter(|(_, it)| rival.nodes.contains(*it))
                    {
                        taken.iter().for_each(|&(column, amount)| row[column] -= amount);
                    }
                    continue;
                }
                let (number, is_confined) =
                    (rival.pods.min as Amount, rival.nodes.is_subset(nodes));
                for &(column, amount) in taken {
                    most[column] += amount * number;
                    least[column] += amount * number * Amount::from(is_confined);
                }
                pods += rival.pods.min;
                shares += largest_share(taken, &unit) * number;
            }
            let free_in_all = columns
                .map(|it| {
                    free.iter().fold(0, |sum: Amount, row| sum.saturating_add(row[it].max(0)))
                })
                .collect();
            Rc::new(Pool { free, free_in_all, most, least, pods, unit, shares })
        }))
    }
}

/// Rounded up, and no more than it takes to fill any node.
pub fn largest_share(requests: &[Request], unit: &[Amount]) -> Amount {
    let each =
        requests.iter().map(|&(column, amount)| (amount * PARTS + unit[column] - 1) / unit[column]);
    each.max().unwrap_or(0).min(2 * PARTS)
}

/// How many of the costs a budget covers, the cheapest first.
fn affordable(costs: impl Iterator<Item = Amount>, mut budget: Amount) -> usize {
    let mut costs: Vec<_> = costs.collect();
    costs.sort_unstable();
    let is_covered = |cost: &Amount| {
        budget -= cost;
        budget >= 0
    };
    costs.into_iter().take_while(is_covered).count()
}
