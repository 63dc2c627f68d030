//! One way to recognise a component's workload.

use wildmatch::WildMatch;

use super::{Class, Life, Subject};

/// Any one of these will do. With none, the condition is not asked for.
type Choices = &'static [&'static str];

/// Conditions that must all hold.
#[derive(Debug)]
pub struct Sign {
    pub class: Class,
    pub kinds: Choices,
    /// Names of its application or chart.
    pub apps: Choices,
    /// The values may have wildcards.
    pub labels: &'static [(&'static str, Choices)],
    /// Images, of which some container runs one.
    pub runs: Choices,
    /// Images, of which every container runs one. For programs that applications have as sidecars.
    pub runs_only: Choices,
}

impl Sign {
    pub fn is_shown_by(&self, subject: &Subject<'_>) -> bool {
        let has_label = |(key, globs): &(&str, Choices)| {
            subject.values(key).any(|value| globs.iter().any(|g| WildMatch::new(g).matches(value)))
        };
        (self.kinds.is_empty() || self.kinds.contains(&subject.kind))
            && (self.apps.is_empty() || subject.apps().any(|app| self.apps.contains(&app)))
            && self.labels.iter().all(has_label)
            && self.admits_images(subject)
    }

    /// How telling it is: labels count for more than images, and then more conditions for more.
    pub fn weight(&self) -> (bool, usize) {
        let given = [self.kinds, self.apps, self.runs, self.runs_only].map(|list| !list.is_empty());
        (self.asks_for_labels(), given.into_iter().filter(|&is| is).count() + self.labels.len())
    }

    /// An application's Job may run a component's image for the command-line client in it, so
    /// images alone say nothing of a task.
    pub fn fits_tasks(&self) -> bool {
        self.asks_for_labels() || self.runs.is_empty() && self.runs_only.is_empty()
    }

    fn asks_for_labels(&self) -> bool {
        !self.apps.is_empty() || !self.labels.is_empty()
    }

    fn admits_images(&self, subject: &Subject<'_>) -> bool {
        if self.runs.is_empty() && self.runs_only.is_empty() {
            return true;
        }
        let images = || subject.images.iter();
        (subject.life != Life::Task || self.fits_tasks())
            && !subject.images.is_empty()
            && (self.runs.is_empty() || images().any(|image| is_among(image, self.runs)))
            && (self.runs_only.is_empty() || images().all(|image| is_among(image, self.runs_only)))
    }
}

/// Only the end of an image's path counts, since mirrors put their own host and folders before it.
fn is_among(image: &str, paths: Choices) -> bool {
    let mut prefixes = paths.iter().filter_map(|path| image.strip_suffix(path));
    prefixes.any(|prefix| prefix.is_empty() || prefix.ends_with('/'))
}
