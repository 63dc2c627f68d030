//! A terse way for tests to make the settings and the release of a run.

use crate::cluster::Dump;
use crate::finding::Sourced;
use crate::kinds::Kinds;
use crate::manifest::{self, Feed, Interest, Source};
use crate::policy::Policy;
use crate::release::{Environment, ObjectReader, Release, RunningCluster};
use crate::schedule::scene::Scene;
use crate::settings::{Overrides, Settings};

pub struct Fixture {
    pub settings: Settings,
    pub release: Release,
}

impl Fixture {
    /// `nodes` are written as for a [`Scene`].
    pub fn new(nodes: &[&str], policy: &str, objects: &[String]) -> Self {
        Self::with_role(nodes, policy, "", objects)
    }

    /// `role` is that of `--role`, or empty.
    pub fn with_role(nodes: &[&str], policy: &str, role: &str, objects: &[String]) -> Self {
        Self::of(settings(nodes, policy, role), objects)
    }

    /// With a snapshot that holds `running`.
    pub fn on_running_cluster(
        nodes: &[&str],
        running: &[String],
        policy: &str,
        objects: &[String],
    ) -> Self {
        let mut settings = settings(nodes, policy, "");
        let (kinds, text) = (Kinds::default(), running.join("\n---\n"));
        let reader = ObjectReader { kinds: &kinds, namespace: None };
        let (_, dump) = Dump::read(vec![Feed::of("dump", text.as_bytes())], reader).expect(&text);
        let nodes = &settings.inventory.as_ref().expect("an inventory").nodes;
        settings.snapshot = Some(dump.fold(nodes, &kinds, Environment::default()));
        Self::of(settings, objects)
    }

    fn of(settings: Settings, objects: &[String]) -> Self {
        let text = objects.join("\n---\n");
        let source = Source::new("manifests", text.as_bytes()).expect("text");
        let reader = ObjectReader { kinds: &Kinds::default(), namespace: None };
        let items =
            manifest::scan(&[source], |_| Interest::Always, |it| reader.read(it)).expect(&text);
        let environment = Environment {
            cluster: settings.snapshot.as_ref().map(|it| it as &dyn RunningCluster),
            uses_catalog: settings.uses_catalog,
            ..Environment::default()
        };
        let release = Release::new(items.into_iter().flatten().collect(), environment);
        Self { settings, release }
    }
}

fn settings(nodes: &[&str], policy: &str, role: &str) -> Settings {
    let role =
        (!role.is_empty()).then(|| Sourced { value: role.to_owned(), source: "--role".to_owned() });
    let policy = Policy::parse("policy", policy).expect(policy);
    let inventory = Scene::new(nodes, &[]).inventory;
    Settings::new(Overrides { role, ..Overrides::default() }, policy, Some(inventory))
        .expect("settings")
}
