//! The quick reader either gives up or agrees with libyaml, down to each span.

use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

use crate::yaml::Dialect::Kubernetes;
use crate::yaml::fuzz::assert_readers_agree;
use crate::yaml::{libyaml, quick};

const EVERYDAY: &str = r#"# é
a:
  b: x:y#z # c
  'c''': "\"\n"
  d:
  - -e

  - f: |
      g

       # h

    i: {}
  - - |-
     j
  -
k:
    - [l m, "n" , { o: [], p: 1 }]
    -
      q
    - {
  s: t:1, # u
        "v": [
          w,
        ]}
"r":
"#;

const PIECES: &[&str] = &[
    " ", "  ", "\n", "\n  ", "\t", "\r", ":", ": ", "-", "- ", "?", "? ", ",", "[", "]", "{", "}",
    "#", " #", "'", "\"", "\\", "|", "+", ">", "&a ", "*a", "!", "%", "<<: ", "\n---", "\n...",
    "a", "é", "\u{85}", "\u{feff}",
];

#[test]
fn everyday_yaml_is_read_quickly() {
    for text in [EVERYDAY, &EVERYDAY.replace('\n', "\r\n")] {
        assert_eq!(quick::read(text, Kubernetes), Some(libyaml::read(text, Kubernetes).unwrap()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: ProptestConfig::default().cases * 10,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn it_never_disagrees(typos in vec((any::<Index>(), 0..4_usize, select(PIECES)), 1..4)) {
        let mut text = EVERYDAY.to_owned();
        for (at, len, piece) in typos {
            let start = text.floor_char_boundary(at.index(text.len()));
            text.replace_range(start..text.floor_char_boundary(start + len), piece);
        }
        assert_readers_agree(&text);
        assert_readers_agree(&text.replace('\n', "\r\n"));
    }
}
