//! Amounts of CPU, memory and devices, and how a pod's add up from its containers'.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;

use litemap::LiteMap;
use serde::Deserialize;

use super::Quantity;

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Resource {
    Cpu,
    Memory,
    EphemeralStorage,
    Pods,
    /// An extended resource or huge pages: what only some nodes have.
    Device(Box<str>),
}

impl Resource {
    pub fn named(name: &str) -> Self {
        let known = [Self::Cpu, Self::Memory, Self::EphemeralStorage, Self::Pods];
        known.into_iter().find(|it| it.name() == name).unwrap_or_else(|| Self::Device(name.into()))
    }

    pub fn name(&self) -> &str {
        match self {
            Self::Cpu => "cpu",
            Self::Memory => "memory",
            Self::EphemeralStorage => "ephemeral-storage",
            Self::Pods => "pods",
            Self::Device(name) => name,
        }
    }

    pub fn is_device(&self) -> bool {
        matches!(self, Self::Device(_))
    }

    /// An amount as people write it, to one decimal place of its unit: `1500m`, `2.5Gi`.
    pub fn show(&self, amount: u64) -> String {
        let is_bytes = matches!(self, Self::Memory | Self::EphemeralStorage)
            || self.name().starts_with("hugepages-");
        let unit = [(40, "Ti"), (30, "Gi"), (20, "Mi"), (10, "Ki")]
            .into_iter()
            .find(|(bits, _)| amount >> bits > 0);
        match (self, unit) {
            (Self::Cpu, _) if amount.is_multiple_of(1000) => (amount / 1000).to_string(),
            (Self::Cpu, _) => format!("{amount}m"),
            (_, Some((bits, unit))) if is_bytes => {
                let number = format!("{:.1}", amount as f64 / (1_u64 << bits) as f64);
                format!("{}{unit}", number.trim_end_matches(".0"))
            }
            _ => amount.to_string(),
        }
    }
}

/// In the scheduler's units: thousandths of a CPU, and whole numbers of all else.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, Deserialize)]
#[serde(from = "BTreeMap<String, Quantity>")]
pub struct Resources(LiteMap<Resource, u64>);

impl Resources {
    pub fn of_pods(pods: u64) -> Self {
        Self(LiteMap::from_iter([(Resource::Pods, pods)]))
    }

    pub fn get(&self, resource: &Resource) -> Option<u64> {
        self.0.get(resource).copied()
    }

    pub fn iter(&self) -> impl Iterator<Item = (&Resource, u64)> {
        self.0.iter().map(|(resource, amount)| (resource, *amount))
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn set(&mut self, name: &str, quantity: Quantity) {
        let resource = Resource::named(name);
        let amount =
            if resource == Resource::Cpu { quantity.thousandths() } else { quantity.whole() };
        self.0.insert(resource, amount);
    }

    pub fn add(&mut self, other: &Self) {
        self.add_times(other, 1);
    }

    pub fn add_times(&mut self, other: &Self, times: usize) {
        self.merge(other, |own, other| {
            own.unwrap_or(0).saturating_add(other.saturating_mul(times as u64))
        });
    }

    /// Takes from `other` the resources that this does not name.
    pub fn or(mut self, other: &Self) -> Self {
        self.merge(other, |own, other| own.unwrap_or(other));
        self
    }

    /// What `self` has more of than `other`.
    pub fn beyond(&self, other: &Self) -> Self {
        let mut excess = Self::default();
        for (resource, amount) in self.iter() {
            if let Some(more @ 1..) = amount.checked_sub(other.get(resource).unwrap_or(0)) {
                excess.0.insert(resource.clone(), more);
            }
        }
        excess
    }

    /// Whether `self` asks for no more of anything than `other`.
    pub fn is_within(&self, other: &Self) -> bool {
        self.iter().all(|(resource, amount)| amount <= other.get(resource).unwrap_or(0))
    }

    fn has_cpu_or_memory(&self) -> bool {
        self.get(&Resource::Cpu).max(self.get(&Resource::Memory)) > Some(0)
    }

    fn raise_to(&mut self, other: &Self) {
        self.merge(other, |own, other| own.unwrap_or(0).max(other));
    }

    fn merge(&mut self, other: &Self, combine: impl Fn(Option<u64>, u64) -> u64) {
        for (resource, amount) in other.iter() {
            self.0.insert(resource.clone(), combine(self.get(resource), amount));
        }
    }
}

impl From<BTreeMap<String, Quantity>> for Resources {
    fn from(written: BTreeMap<String, Quantity>) -> Self {
        let mut resources = Self::default();
        written.into_iter().for_each(|(name, quantity)| resources.set(&name, quantity));
        resources
    }
}

/// As on a command line: `cpu=500m,memory=1Gi`.
impl FromStr for Resources {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let mut resources = Self::default();
        for entry in text.split(',') {
            let Some((name, amount)) = entry.split_once('=') else {
                return Err(format!(
                    "expected NAME=AMOUNT, as in cpu=4,memory=16Gi, not {entry:?}"
                ));
            };
            let (name, resource) = (name.trim(), Resource::named(name.trim()));
            if resource.is_device() && !name.contains('/') && !name.starts_with("hugepages-") {
                return Err(format!("{name:?} is no resource: give cpu, memory, pods or a device"));
            }
            if resources.get(&resource).is_some() {
                return Err(format!("{name} is given twice"));
            }
            resources.set(name, amount.parse().map_err(|why| format!("{name}: {why}"))?);
        }
        Ok(resources)
    }
}

/// `cpu 500m, memory 1Gi`.
impl fmt::Display for Resources {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let each = self.iter().map(|(it, amount)| format!("{} {}", it.name(), it.show(amount)));
        f.write_str(&each.collect::<Vec<_>>().join(", "))
    }
}

/// When a container runs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    /// Alone but for the sidecars before it, and only at the start.
    Init,
    /// From its place among the init containers to the end.
    Sidecar,
    Main,
}

/// What a pod's spec says of resources.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PodResources {
    /// Each one's requests, else its limits. Init containers and sidecars come first, in order.
    pub containers: Vec<(Phase, Resources)>,
    /// Of the pod as a whole.
    pub requests: Resources,
    pub limits: Resources,
}

impl PodResources {
    /// What the scheduler sets aside for the pod. A container gets the `defaults` that it lacks.
    pub fn total(&self, defaults: &Resources) -> Resources {
        let (mut running, mut at_start) = (Resources::default(), Resources::default());
        for (phase, own) in &self.containers {
            let mut own = own.clone().or(defaults);
            if *phase == Phase::Init {
                own.add(&running);
                at_start.raise_to(&own);
            } else {
                running.add(&own);
            }
        }
        running.raise_to(&at_start);
        self.requests.clone().or(&running).or(&self.limits)
    }

    /// How many of the containers that keep running request neither CPU nor memory, even with the
    /// `defaults`. A pod whose containers are not known counts as one of those.
    pub fn unsized_containers(&self, defaults: &Resources) -> usize {
        if [&self.requests, &self.limits, defaults].into_iter().any(Resources::has_cpu_or_memory) {
            return 0;
        }
        let running = self.containers.iter().filter(|(phase, _)| *phase != Phase::Init);
        running.filter(|(_, own)| !own.has_cpu_or_memory()).count()
            + usize::from(self.containers.is_empty())
    }
}

#[cfg(test)]
mod tests {
    use super::Phase::*;
    use super::*;

    fn cpu(text: &str) -> Resources {
        let mut resources = Resources::default();
        text.parse().into_iter().for_each(|quantity| resources.set("cpu", quantity));
        resources
    }

    #[test]
    fn a_pod_requests_the_most_that_runs_at_once() {
        for (name, containers, [requests, limits, default], expected) in [
            ("containers add up", vec![(Main, "1"), (Main, "250m")], ["", "", ""], "cpu 1250m"),
            (
                "an init container runs alone",
                vec![(Init, "3"), (Init, "2"), (Main, "1")],
                ["", "", ""],
                "cpu 3",
            ),
            ("a sidecar keeps running", vec![(Sidecar, "1"), (Main, "1")], ["", "", ""], "cpu 2"),
            (
                "a sidecar before an init container",
                vec![(Sidecar, "1"), (Init, "3"), (Main, "1")],
                ["", "", ""],
                "cpu 4",
            ),
            (
                "a sidecar after an init container",
                vec![(Init, "3"), (Sidecar, "1"), (Main, "1")],
                ["", "", ""],
                "cpu 3",
            ),
            ("the pod's own request wins", vec![(Main, "1")], ["2", "4", ""], "cpu 2"),
            ("the pod's limit yields to containers", vec![(Main, "1")], ["", "4", ""], "cpu 1"),
            ("the pod's limit alone", vec![(Main, "")], ["", "4", ""], "cpu 4"),
            (
                "a default for each container without",
                vec![(Main, ""), (Main, ""), (Main, "0")],
                ["", "", "1"],
                "cpu 2",
            ),
        ] {
            let containers =
                containers.into_iter().map(|(phase, text)| (phase, cpu(text))).collect();
            let pod = PodResources { containers, requests: cpu(requests), limits: cpu(limits) };
            assert_eq!(pod.total(&cpu(default)).to_string(), expected, "{name}");
        }
    }

    #[test]
    fn amounts_are_shown_in_their_units() {
        assert_eq!(Resource::Memory.show(1536 << 20), "1.5Gi");
        assert_eq!(Resource::Memory.show(10 << 30), "10Gi");
        assert_eq!(Resource::named("example.com/card").show(2048), "2048");
    }
}
