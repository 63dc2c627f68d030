//! Labels, and the API server's rules for their keys and values.

/// A sorted list, since every workload keeps two, and a tree takes 500 bytes for one label.
pub type Labels = litemap::LiteMap<String, String>;

pub mod well_known {
    pub const CONTROL_PLANE: &str = "node-role.kubernetes.io/control-plane";
    pub const MASTER: &str = "node-role.kubernetes.io/master";
    pub const INFRA: &str = "node-role.kubernetes.io/infra";
    pub const HOSTNAME: &str = "kubernetes.io/hostname";
    pub const ZONE: &str = "topology.kubernetes.io/zone";
    /// The labels by which a volume says where it is: today's two, and then their older names.
    pub const VOLUME_ZONES: [&str; 4] = [
        ZONE,
        "topology.kubernetes.io/region",
        "failure-domain.beta.kubernetes.io/zone",
        "failure-domain.beta.kubernetes.io/region",
    ];
    /// Each of these two lists has the label's name, and the older one that nodes still carry.
    pub const OS: [&str; 2] = ["kubernetes.io/os", "beta.kubernetes.io/os"];
    pub const ARCH: [&str; 2] = ["kubernetes.io/arch", "beta.kubernetes.io/arch"];
    pub const WINDOWS_BUILD: &str = "node.kubernetes.io/windows-build";
    pub const EXCLUDE_FROM_LOAD_BALANCERS: &str =
        "node.kubernetes.io/exclude-from-external-load-balancers";
}

const NAME_RULE: &str =
    "at most 63 letters, digits, '-', '_' or '.', with a letter or digit at each end";

/// Checks the key of a label or taint: a name, with an optional DNS prefix.
pub fn check_key(key: &str) -> Result<(), String> {
    let name = match key.split_once('/') {
        Some((prefix, name)) if is_subdomain(prefix) => name,
        Some(_) => {
            return Err(format!(
                "{key:?} is not a valid label key: before '/' it needs a lower-case DNS name"
            ));
        }
        None => key,
    };
    if is_name(name) {
        Ok(())
    } else {
        Err(format!("{key:?} is not a valid label key: it needs {NAME_RULE}"))
    }
}

/// Checks the value of a label or taint, which may be empty.
pub fn check_value(value: &str) -> Result<(), String> {
    if value.is_empty() || is_name(value) {
        Ok(())
    } else {
        Err(format!("{value:?} is not a valid label value: it needs {NAME_RULE}"))
    }
}

pub fn check_namespace(name: &str) -> Result<(), String> {
    if is_name(name) && is_subdomain(name) && !name.contains('.') {
        Ok(())
    } else {
        Err(format!("{name:?} is not a namespace: it needs lower-case letters, digits or '-'"))
    }
}

fn is_name(text: &str) -> bool {
    text.len() <= 63 && is_word(text, |c| c.is_ascii_alphanumeric(), "-_.")
}

fn is_subdomain(text: &str) -> bool {
    let lower = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit();
    text.len() <= 253 && text.split('.').all(|part| is_word(part, lower, "-"))
}

fn is_word(text: &str, letter: fn(char) -> bool, inner: &str) -> bool {
    text.starts_with(letter)
        && text.ends_with(letter)
        && text.chars().all(|c| letter(c) || inner.contains(c))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn keys() {
        for good in ["a", "A_b.c-1", "node-role.kubernetes.io/infra", &"x".repeat(63)] {
            assert_eq!(check_key(good), Ok(()));
        }
        for bad in ["", "-a", "a b", "a/", "/a", "a/b/c", "Big.io/a", "é", &"x".repeat(64)] {
            assert!(check_key(bad).is_err(), "{bad:?}");
        }
    }

    #[test]
    fn values() {
        assert_eq!(check_value(""), Ok(()));
        assert!(check_value("a/b").is_err());
    }
}
