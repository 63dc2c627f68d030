//! Host patterns: `web[01:10:2].example:2200` and the names that it stands for.

use super::invalid;
use crate::finding::{Location, Result};
use crate::inventory::{MAX_HOSTS, too_many_hosts};

const LETTERS: &str = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";

/// Well over the longest DNS name. A range multiplies whatever surrounds it.
const MAX_LENGTH: usize = 512;

pub fn expand(pattern: &str, at: &Location) -> Result<Vec<String>> {
    let mut rest = without_port(pattern);
    if rest.is_empty() || rest.len() > MAX_LENGTH {
        return Err(invalid(format!("a host name needs 1 to {MAX_LENGTH} characters"), at).into());
    }
    let bad = |why: &str| {
        invalid(format!("bad host range: {why}"), at)
            .help("ranges look like [1:3], [01:10], [a:f] or [1:9:2]")
    };
    let mut names = vec![String::new()];
    while let Some((head, tail)) = rest.split_once('[') {
        let (range, tail) = tail.split_once(']').ok_or_else(|| bad("it has no closing ]"))?;
        let range = Range::parse(range).map_err(bad)?;
        if range.len().saturating_mul(names.len()) > MAX_HOSTS {
            return Err(too_many_hosts(at));
        }
        let extend = |name| range.items().map(move |item| format!("{name}{head}{item}"));
        names = names.iter().flat_map(extend).collect();
        rest = tail;
    }
    names.iter_mut().for_each(|name| name.push_str(rest));
    Ok(names)
}

/// Takes the port from `host:22` and `[2001:db8::1]:22`, but no group from a bare IPv6 address.
fn without_port(pattern: &str) -> &str {
    let is_port = |text: &str| !text.is_empty() && text.bytes().all(|b| b.is_ascii_digit());
    let Some((host, _)) = pattern.rsplit_once(':').filter(|(_, port)| is_port(port)) else {
        return pattern;
    };
    if let Some(address) = host.strip_prefix('[').and_then(|host| host.strip_suffix(']')) {
        return address;
    }
    let mut outside_ranges = host.split(['[', ']']).step_by(2);
    if outside_ranges.any(|part| part.contains(':')) { pattern } else { host }
}

struct Range {
    first: usize,
    last: usize,
    step: usize,
    /// The width that numbers are padded to; `None` counts in letters.
    width: Option<usize>,
}

impl Range {
    fn parse(text: &str) -> std::result::Result<Self, &'static str> {
        let (begin, end, step) = match text.split(':').collect::<Vec<_>>()[..] {
            [begin, end] => (begin, end, "1"),
            [begin, end, step] => (begin, end, step),
            _ => return Err("it must be [begin:end] or [begin:end:step]"),
        };
        let step = step.parse().ok().filter(|&step| step > 0);
        let step = step.ok_or("its step must be a number above 0")?;
        let letter = |text: &str| LETTERS.find(text).filter(|_| text.len() == 1);
        let number = |text: &str| match text.parse::<usize>() {
            Ok(number) => Ok(number),
            Err(_) => Err("its ends must be two numbers or two letters"),
        };
        let (first, last, width) = match (letter(begin), letter(end)) {
            (Some(first), Some(last)) => (first, last, None),
            _ if begin.is_empty() => (0, number(end)?, Some(0)),
            _ if begin.len() == 1 || !begin.starts_with('0') => {
                (number(begin)?, number(end)?, Some(0))
            }
            _ if begin.len() == end.len() => (number(begin)?, number(end)?, Some(begin.len())),
            _ => return Err("with a leading zero, both ends must have the same length"),
        };
        if first > last {
            return Err("it ends before it begins");
        }
        Ok(Self { first, last, step, width })
    }

    fn len(&self) -> usize {
        ((self.last - self.first) / self.step).saturating_add(1)
    }

    fn items(&self) -> impl Iterator<Item = String> {
        (self.first..=self.last).step_by(self.step).map(|index| match self.width {
            Some(width) => format!("{index:0width$}"),
            None => LETTERS[index..=index].to_owned(),
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn names(pattern: &str) -> std::result::Result<String, String> {
        expand(pattern, &Location::file("hosts")).map(|n| n.join(" ")).map_err(|e| e.message)
    }

    #[test]
    fn ranges_and_ports() {
        for (pattern, expected) in [
            ("a[08:11]", "a08 a09 a10 a11"),
            ("a[:2]", "a0 a1 a2"),
            ("a[9:10]", "a9 a10"),
            ("a[1:7:3].b", "a1.b a4.b a7.b"),
            ("[a:e:2]x", "ax cx ex"),
            ("[z:B]x", "zx Ax Bx"),
            ("r[1:2]n[a:b]:2200", "r1na r1nb r2na r2nb"),
            ("host:2200", "host"),
            ("[2001:db8::1]:2201", "2001:db8::1"),
            ("2001:db8::1", "2001:db8::1"),
        ] {
            assert_eq!(names(pattern).as_deref(), Ok(expected));
        }
    }

    #[test]
    fn bad_ranges_name_the_cause() {
        for (pattern, cause) in [
            ("a[1:3", "no closing"),
            ("a[1-3]", "[begin:end]"),
            ("a[1:]", "two numbers"),
            ("a[1:c]", "two numbers"),
            ("a[3:1]", "ends before"),
            ("a[1:3:0]", "step"),
            ("a[01:100]", "same length"),
            ("a[0:18446744073709551615]", "100,000"),
            ("a[1:1000][1:1000]", "100,000"),
        ] {
            let error = names(pattern).unwrap_err();
            assert!(error.contains(cause), "{pattern}: {error}");
        }
    }
}
