//! What the property tests share, here and in `tests/e2e`.

use std::env;

use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

/// A property test's settings, with a fixed seed. `TEST_SCALE` multiplies `cases`.
pub fn seeded(cases: u32) -> Config {
    let scale = env::var("TEST_SCALE").map_or(1, |text| text.parse().expect("a whole number"));
    Config {
        cases: cases * scale,
        rng_seed: RngSeed::Fixed(7),
        failure_persistence: None,
        ..Config::default()
    }
}

/// A sample with a few stretches of it replaced.
pub fn mangled<T: ToString>(samples: &[T]) -> impl Strategy<Value = String> + use<T> {
    let samples: Vec<String> = samples.iter().map(T::to_string).collect();
    let odd = [
        "",
        "\n",
        "\x1b[31m",
        "\0",
        "é",
        "“",
        "\"",
        "[",
        "=",
        "\t",
        "  ",
        "#",
        "][",
        ",,note",
        "-1",
        "nan",
        "99999999999999999999",
        "9223372036854775807",
    ];
    let patch = prop_oneof![
        prop::sample::select(odd.to_vec()).prop_map(String::from),
        "[0-9]{1,3}",
        "[ -~]{1,2}"
    ];
    let edits = prop::collection::vec((any::<prop::sample::Index>(), 0..4usize, patch), 1..4);
    (prop::sample::select(samples), edits).prop_map(|(sample, edits)| {
        let mut text: Vec<char> = sample.chars().collect();
        for (index, length, patch) in edits {
            let start = index.index(text.len() + 1);
            text.splice(start..text.len().min(start + length), patch.chars());
        }
        String::from_iter(text)
    })
}
