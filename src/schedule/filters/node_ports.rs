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

#[cfg(test)]
mod tests {
    use crate::schedule::scene::open_to;

    #[test]
    fn a_node_has_each_port_once() {
        let port = |more: &str| format!("containers: [{{ports: [{{containerPort: 80, {more}}}]}}]");
        let (plain, local) = (port("hostPort: 80"), port("hostPort: 80, hostIP: 127.0.0.1"));
        for (case, own, other, conflicts) in [
            ("the same port", &plain, &plain, true),
            ("another port", &plain, &port("hostPort: 81"), false),
            ("another protocol", &plain, &port("hostPort: 80, protocol: UDP"), false),
            ("one address and all", &local, &plain, true),
            ("two addresses", &local, &port("hostPort: 80, hostIP: 10.0.0.1"), false),
            ("no host port", &plain, &port(""), false),
            ("the host's network", &plain, &format!("hostNetwork: true, {}", port("")), true),
            ("an init container", &plain, &plain.replace("containers", "initContainers"), false),
        ] {
            let open = if conflicts { "a2 b1 lone" } else { "a1 a2 b1 lone" };
            assert_eq!(open_to(own, &[("elsewhere/db", "a1", other)]), open, "{case}");
        }
    }
}
