//! The model of a cluster's pods as they run, for questions in which some of them change nodes.

use super::filters::node_resources::Requests;
use super::filters::{Filter, Reading};
use super::model::Model;
use super::sizes::Sizes;
use super::state::State;
use super::{PodSet, Sets};
use crate::cluster::{Cluster, Cohort, NodeSet, count, minus};

pub struct InUse<'m> {
    /// It has one set for each cohort, in their order.
    pub(super) model: &'m Model<'m>,
    pub(super) cohorts: &'m [Cohort],
    /// With every pod on its node.
    pub(super) state: State<'m>,
    pub(super) nodes: usize,
}

impl InUse<'_> {
    /// Lends `work` the model. Only the cohorts that `may_move` get filters.
    pub fn with<T>(
        cluster: &Cluster<'_>,
        cohorts: &[Cohort],
        may_move: impl Fn(&Cohort) -> bool,
        work: impl FnOnce(&InUse<'_>) -> T,
    ) -> T {
        let mut sets = Vec::with_capacity(cohorts.len());
        for cohort in cohorts {
            sets.push(match cohort.is_replaced_elsewhere() && may_move(cohort) {
                true => PodSet::more_of(cluster, cohort, cohort.pods.len()),
                false => PodSet::running(cluster, cohort),
            });
        }
        let moving = Vec::from_iter((0..sets.len()).filter(|&set| !sets[set].is_running()));

        let mut model = Model::new(cluster, &sets, None, Reading::Matches);
        if let Some(sizes) = Sizes::new(cluster, &sets) {
            // These sets are not split into groups, so their filters need not name any rivals.
            let rivals = Sets::from([]);
            for &set in &moving {
                let requests =
                    Requests { own: sizes.requests[set].clone(), rivals: rivals.clone() };
                model.filters[set].push(Filter::NodeResources(requests));
            }
            model.sizes = sizes;
        }
        let mut state = model.state();
        for set in moving {
            for node in cohorts[set].nodes() {
                state.bind(set, node);
            }
        }
        work(&InUse { model: &model, cohorts, state, nodes: cluster.nodes.len() })
    }
}

/// A node that is lost or cordoned has a taint, so a set's constraints that honor taints stop
/// counting it.
pub fn close_domains(model: &Model<'_>, state: &mut State<'_>, set: usize, closed: &NodeSet) {
    for filter in &model.filters[set] {
        if let Filter::TopologySpread(constraint) = filter
            && constraint.honors_taints
            && let tally = &model.tallies[constraint.matching]
            && let Some(counted) = &tally.within
        {
            let left = count(&tally.topology.domains(&minus(counted.clone(), closed)));
            state.lost_domains.insert(constraint.matching, constraint.domains - left);
        }
    }
}
