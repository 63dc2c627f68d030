//! Python literals: what the values of an INI inventory are read as, and how values print.

use serde_json::{Map, Number, Value};

/// Python's own limit on nested brackets.
const MAX_DEPTH: usize = 200;

/// As `ast.literal_eval`, with tuples and sets as lists. `None` if the text is no literal.
pub fn parse(text: &str) -> Option<Value> {
    let mut parser = Parser { rest: text, depth: 0 };
    let first = parser.value()?;
    let value = if parser.eat(',') { parser.sequence(vec![first], None)? } else { first };
    parser.peek().is_none().then_some(value)
}

/// As Python's `str`, for all but lists and dicts.
pub fn print(value: &Value) -> Option<String> {
    Some(match value {
        Value::Null => "None".to_owned(),
        Value::Bool(true) => "True".to_owned(),
        Value::Bool(false) => "False".to_owned(),
        Value::Number(number) if number.is_f64() => {
            let text = format!("{:?}", number.as_f64()?);
            match text.split_once('e') {
                Some((digits, power)) => format!("{digits}e{:+03}", power.parse::<i32>().ok()?),
                None => text,
            }
        }
        Value::Number(number) => number.to_string(),
        Value::String(text) => text.clone(),
        Value::Array(_) | Value::Object(_) => return None,
    })
}

struct Parser<'a> {
    rest: &'a str,
    depth: usize,
}

impl<'a> Parser<'a> {
    /// The next character that is neither space nor comment.
    fn peek(&mut self) -> Option<char> {
        self.rest = self.rest.trim_start();
        self.rest.chars().next().filter(|&c| c != '#')
    }

    fn eat(&mut self, expected: char) -> bool {
        self.peek() == Some(expected) && self.next().is_some()
    }

    fn next(&mut self) -> Option<char> {
        self.take(self.rest.chars().next()?.len_utf8())?.chars().next()
    }

    fn take(&mut self, length: usize) -> Option<&'a str> {
        let (taken, rest) = self.rest.split_at_checked(length)?;
        self.rest = rest;
        Some(taken)
    }

    fn value(&mut self) -> Option<Value> {
        if self.at_string() {
            let mut text = String::new();
            while self.at_string() {
                self.string(&mut text)?;
            }
            return Some(text.into());
        }
        let Some(open) = ['[', '(', '{'].into_iter().find(|&open| self.eat(open)) else {
            return self.word();
        };
        self.depth = Some(self.depth + 1).filter(|&depth| depth <= MAX_DEPTH)?;
        let value = match open {
            '[' => self.sequence(Vec::new(), Some(']')),
            '(' => self.parentheses(),
            _ => self.braces(),
        };
        self.depth -= 1;
        value
    }

    /// The items up to `close`, or up to the end of the text.
    fn sequence(&mut self, mut items: Vec<Value>, close: Option<char>) -> Option<Value> {
        while self.peek() != close {
            items.push(self.value()?);
            self.separator(close)?;
        }
        close.map(|close| self.eat(close));
        Some(items.into())
    }

    fn separator(&mut self, close: Option<char>) -> Option<()> {
        (self.eat(',') || self.peek() == close).then_some(())
    }

    fn parentheses(&mut self) -> Option<Value> {
        if self.eat(')') {
            return Some(Value::Array(Vec::new()));
        }
        let first = self.value()?;
        if self.eat(',') {
            return self.sequence(vec![first], Some(')'));
        }
        self.eat(')').then_some(first)
    }

    fn braces(&mut self) -> Option<Value> {
        let mut entries = Map::new();
        while !self.eat('}') {
            let key = self.value()?;
            let name = print(&key)?;
            if !self.eat(':') {
                self.separator(Some('}')).filter(|()| entries.is_empty())?;
                return self.sequence(vec![key], Some('}'));
            }
            entries.insert(name, self.value()?);
            self.separator(Some('}'))?;
        }
        Some(entries.into())
    }

    fn at_string(&mut self) -> bool {
        self.peek();
        let unprefixed = self.rest.strip_prefix(['u', 'U', 'r', 'R', 'b', 'B']);
        unprefixed.unwrap_or(self.rest).starts_with(['\'', '"'])
    }

    fn string(&mut self, text: &mut String) -> Option<()> {
        let raw = self.take(self.rest.find(['\'', '"'])?)?.eq_ignore_ascii_case("r");
        let triple = self.rest.starts_with("'''") || self.rest.starts_with("\"\"\"");
        let quote = self.take(if triple { 3 } else { 1 })?;
        while !self.rest.starts_with(quote) {
            match self.next()? {
                '\\' if raw => text.extend(['\\', self.next()?]),
                '\\' => self.escape(text)?,
                c => text.push(c),
            }
        }
        self.take(quote.len()).map(drop)
    }

    fn escape(&mut self, text: &mut String) -> Option<()> {
        let octal = self.rest.bytes().take(3).take_while(|b| matches!(b, b'0'..=b'7')).count();
        let (length, radix) = match if octal > 0 { '0' } else { self.next()? } {
            '0' => (octal, 8),
            'x' => (2, 16),
            'u' => (4, 16),
            'U' => (8, 16),
            c => {
                match "\\'\"abfnrtv".find(c) {
                    Some(index) => text.push(b"\\'\"\x07\x08\x0c\n\r\t\x0b"[index].into()),
                    None => text.extend(['\\', c]),
                }
                return Some(());
            }
        };
        text.push(char::from_u32(u32::from_str_radix(self.take(length)?, radix).ok()?)?);
        Some(())
    }

    fn word(&mut self) -> Option<Value> {
        let end = self.rest.find(|c: char| !c.is_ascii_alphanumeric() && !"_.+-".contains(c));
        match self.take(end.unwrap_or(self.rest.len()))? {
            "True" => Some(true.into()),
            "False" => Some(false.into()),
            "None" => Some(Value::Null),
            word => number(word),
        }
    }
}

fn number(word: &str) -> Option<Value> {
    let sign = if word.starts_with('-') { -1 } else { 1 };
    let unsigned = word.strip_prefix(['+', '-']).unwrap_or(word);
    let digits = unsigned.replace('_', "").to_ascii_lowercase();
    let radix = match digits.get(..2) {
        Some("0x") => 16,
        Some("0o") => 8,
        Some("0b") => 2,
        _ => 10,
    };
    let is_digit = |c: char| c.is_digit(radix);
    let between_digits = unsigned.match_indices('_').all(|(at, _)| {
        (unsigned[..at].ends_with(is_digit) || radix != 10 && at == 2)
            && unsigned[at + 1..].starts_with(is_digit)
    });
    if !between_digits || !digits.starts_with(|c: char| c.is_ascii_digit() || c == '.') {
        return None;
    }
    let digits = if radix == 10 { &digits } else { &digits[2..] };
    if !digits.chars().all(is_digit) {
        let float: f64 = digits.parse().ok().filter(|_| radix == 10)?;
        return Number::from_f64(float * f64::from(sign)).map(Value::Number);
    }
    let integer = i128::from_str_radix(digits, radix).ok()? * i128::from(sign);
    // Python 3 has no `010`.
    if radix == 10 && digits.starts_with('0') && integer != 0 {
        return None;
    }
    Some(Number::from_i128(integer).map_or_else(|| integer.to_string().into(), Value::Number))
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn literals() {
        for (text, expected) in [
            ("True", json!(true)),
            ("-0x1F", json!(-31)),
            ("1_000", json!(1000)),
            ("00", json!(0)),
            ("3.10", json!(3.1)),
            ("'a' # why", json!("a")),
            (r#"u'a#' "\x62\143\n\d" r'\n'"#, json!("a#bc\n\\d\\n")),
            ("'''it's'''", json!("it's")),
            ("'a', 2", json!(["a", 2])),
            ("[(), (1), (1,), {2}, ]", json!([[], 1, [1], [2]])),
            ("{'a': {\"b\": None}, 1: [],}", json!({"a": {"b": null}, "1": []})),
        ] {
            assert_eq!(parse(text), Some(expected), "{text}");
        }
    }

    #[test]
    fn anything_else_is_no_literal() {
        let words = "true 010 1_ 1._5 1.2.3 1-2 inf 0x 0xg é 'a [1 [,] {a:b} {'a':1,2} {{'a'}}";
        for text in words.split(' ').chain(["", "1 2", "{'a': true}", &"[".repeat(100_000)]) {
            assert_eq!(parse(text), None, "{text}");
        }
    }

    #[test]
    fn prints_as_python_does() {
        for (text, printed) in [("1e3", "1000.0"), ("1.10", "1.1"), (".00001", "1e-05")] {
            assert_eq!(print(&parse(text).unwrap()).unwrap(), printed);
        }
    }
}
