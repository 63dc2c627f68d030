//! The entry points of the fuzz targets in `fuzz/`. Each takes any bytes, and panics if a promise
//! is broken. A check that needs a module's private parts is in that module's `fuzz.rs`.

use std::{fs, panic};

use tempfile::NamedTempFile;

use crate::finding::Id;
use crate::inventory;
use crate::k8s::{Labels, Operator, Quantity, Resource, Selector, check_key, check_value};

pub use crate::cli::fuzz::{record, snapshot, splicer};
pub use crate::manifest::fuzz::{skip, splitter};

/// libFuzzer aborts at any panic. Those of the YAML parser are caught, and must be let through.
pub fn init() {
    let abort = panic::take_hook();
    panic::set_hook(Box::new(move |info| {
        if !info.location().is_some_and(|place| place.file().contains("libyaml-safer")) {
            abort(info);
        }
    }));
}

/// A selector prints as text that parses to it, and a negation holds just where it does not.
pub fn selector(data: &[u8]) {
    let Ok(selector) = String::from_utf8_lossy(data).parse::<Selector>() else { return };
    assert_eq!(selector.to_string().parse().as_ref(), Ok(&selector));

    let named = selector.requirements().iter().flat_map(|requirement| &requirement.values).take(8);
    let mut values = vec![None, Some("0".to_owned()), Some("other".to_owned())];
    for value in named {
        let near = |step| Some(value.parse::<i64>().ok()?.checked_add(step)?.to_string());
        values.extend([Some(value.clone()), near(1), near(-1)]);
    }
    values.retain(|value| value.as_deref().is_none_or(|value| check_value(value).is_ok()));

    for requirement in selector.requirements() {
        let negation = requirement.negation();
        for valid in negation.iter().chain([requirement]) {
            assert_eq!(valid.to_string().parse().as_ref(), Ok(valid));
        }
        let compares = matches!(requirement.operator, Operator::Gt | Operator::Lt);
        for value in values.iter().map(Option::as_deref) {
            let holds = requirement.admits(value);
            let is_negated = negation.iter().any(|negated| negated.admits(value));
            let is_beyond_operators = compares && value.is_some_and(|v| v.parse::<i64>().is_err());
            assert!(holds != is_negated || is_beyond_operators, "{requirement} at {value:?}");
            if requirement.implies(&selector.requirements()[0]) && holds {
                assert!(selector.requirements()[0].admits(value), "{selector} at {value:?}");
            }
        }
    }
}

/// A quantity is what floating point makes of its text, rounded up; and what is printed of it reads
/// back as about the same.
pub fn quantity(data: &[u8]) {
    let text = String::from_utf8_lossy(data);
    let Ok(quantity) = text.parse::<Quantity>() else { return };
    let text = text.trim();
    let binary = ["Ki", "Mi", "Gi", "Ti", "Pi", "Ei"].into_iter().zip(1..);
    let decimal = ["n", "u", "m", " ", "k", "M", "G", "T", "P", "E"].into_iter().zip(-3..);
    let binary = binary.map(|(suffix, power)| (suffix, 1024_f64.powi(power)));
    let mut units = binary.chain(decimal.map(|(suffix, power)| (suffix, 1000_f64.powi(power))));
    let scaled = units.find_map(|(suffix, unit)| Some((text.strip_suffix(suffix)?, unit)));
    let (number, unit) = scaled.unwrap_or((text, 1.0));
    let expected = number.parse::<f64>().expect("a quantity starts with a number") * unit * 1000.0;
    // Longer ones lose digits, as they do in Kubernetes.
    if number.len() <= 18 {
        let (expected, read) = (expected.min(u64::MAX as f64), quantity.thousandths() as f64);
        let slack = expected * 1e-12;
        assert!(expected - slack <= read && read <= expected + slack + 1.0, "{text}: {read}");
    }

    let shown = Resource::Memory.show(quantity.whole());
    let again = shown.parse::<Quantity>().expect("an amount is shown as a quantity").whole();
    assert!(
        again.abs_diff(quantity.whole()) <= quantity.whole() / 19,
        "{text} is shown as {shown}"
    );
}

/// An inventory gives only what the API server would accept, and the same however its lines end.
pub fn inventory(data: &[u8]) {
    let file = NamedTempFile::new().expect("a temporary file");
    let load = |bytes: &[u8]| {
        fs::write(&file, bytes).expect("a temporary file");
        let loaded = inventory::InventoryFiles::read(&[file.path().to_owned()], None)
            .and_then(|files| files.interpret(&inventory::InstallerChoice::Detect));
        loaded.inspect_err(|error| assert_ne!(error.id, Id::Internal, "{error:?}")).ok()
    };
    let loaded = load(data);
    for node in loaded.iter().flat_map(|inventory| &inventory.nodes) {
        let taints: Labels = node.taints.iter().map(|t| (t.key.clone(), t.value.clone())).collect();
        for (key, value) in node.labels.iter().chain(&taints) {
            assert_eq!(check_key(key).and(check_value(value)), Ok(()));
        }
        assert!(!node.name.is_empty());
    }

    let Some(text) = str::from_utf8(data).ok().filter(|text| !text.contains('\r')) else { return };
    let expected = format!("{loaded:?}");
    assert_eq!(format!("{:?}", load(text.replace('\n', "\r\n").as_bytes())), expected, "CRLF");
    // In YAML, spaces count in a block scalar, after a backslash and before another kind of break.
    if !text.contains(['|', '>', '\\', '\u{85}', '\u{2028}', '\u{2029}']) {
        assert_eq!(format!("{:?}", load(text.replace('\n', " \n").as_bytes())), expected, "spaces");
    }
}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    /// The seeds are the inputs that once broke a promise, and some that show each syntax.
    fn replay(name: &str, target: fn(&[u8])) {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("testdata/fuzz").join(name);
        for seed in fs::read_dir(folder).unwrap() {
            let path = seed.unwrap().path();
            println!("{}", path.display());
            target(&fs::read(path).unwrap());
        }
    }

    #[test]
    fn the_seeds_keep_the_promises() {
        for target in [splitter, skip, splicer] {
            replay("manifests", target);
        }
        replay("records", record);
        replay("dumps", snapshot);
        replay("quantities", quantity);
        replay("selectors", selector);
        replay("inventories", inventory);
    }
}
