//! NodePorts: a node has each host port once, whatever the namespace.

use std::collections::BTreeMap;

use super::builder::Builder;
use crate::k8s::HostPort;
use crate::k8s::well_known::HOSTNAME;
use crate::schedule::state::State;
use crate::schedule::tally::TallyId;

pub struct Port {
    pub number: u16,
    /// As in `host port 80/TCP`.
    pub name: String,
    /// The pods that hold this port, or one that conflicts with it.
    pub holders: TallyId,
}

impl Port {
    pub fn admits(&self, state: &State<'_>, node: usize) -> bool {
        state.around(self.holders, node) == Some(0)
    }

    pub fn reason(&self) -> [&str; 3] {
        ["didn't have ", &self.name, " free"]
    }
}

pub fn build(builder: &mut Builder<'_>, mut add: impl FnMut(usize, Port)) {
    let mut users: BTreeMap<HostPort<'_>, Vec<usize>> = BTreeMap::new();
    for (at, set) in builder.sets.iter().enumerate() {
        set.spec.host_ports().for_each(|port| users.entry(port).or_default().push(at));
    }
    for (&port, own) in &users {
        let alike = users.range(HostPort { ip: None, ..port }..);
        let alike = alike.take_while(|(other, _)| other.number == port.number);
        let conflicting = alike.filter(|(other, _)| other.conflicts_with(port));
        let mut holders: Vec<_> = conflicting.flat_map(|(_, users)| users).copied().collect();
        holders.sort_unstable();
        holders.dedup();
        let holders = builder.tally(HOSTNAME, &holders.into(), None);
        for &at in own {
            add(at, Port { number: port.number, name: format!("host port {port}"), holders });
        }
    }
}
