//! Mangled lines through plain mode and the tools. None may panic, and no control code gets out.

use proptest::collection::vec;
use proptest::prelude::*;

use crate::properties::{mangled, seeded};
use crate::sandbox::Sandbox;

/// Something that reads lines.
struct Reader {
    arguments: &'static str,
    /// The lines that lead to where `samples` are understood.
    opening: &'static str,
    samples: &'static [&'static str],
}

const SUDOKU_MOVES: &[&str] =
    &["r1c2=3", "r3c5 r3c6+7", "r3c5^7", "r3c5 7 blue", "why r1c2=3", "step 2", "move 1"];
const SUDOKUS: &[&str] =
    &[include_str!("../samples/sudoku.sdm"), include_str!("../samples/sudoku-6x6.csv")];
const POSITIONS: &[&str] =
    &[include_str!("../samples/position.mine"), include_str!("../samples/position-plain.txt")];

const READERS: &[Reader] = &[
    Reader { arguments: "--plain", opening: "", samples: &["1", "learn", "mines"] },
    Reader {
        arguments: "2048 --plain --seed 1",
        opening: "",
        samples: &["left", "why not down", "new easy"],
    },
    Reader { arguments: "sudoku --plain --seed 1", opening: "steps\n", samples: SUDOKU_MOVES },
    Reader {
        arguments: "mines --plain --seed 1",
        opening: "r5c5\n",
        samples: &["flag r1c1", "23", "open r2c2", "why r9c9?"],
    },
    Reader {
        arguments: "sudoku --plain --seed 1",
        opening: "notes\ngive up\nreview\n",
        samples: SUDOKU_MOVES,
    },
    Reader {
        arguments: "learn sudoku pointing --plain --seed 1",
        opening: "",
        samples: SUDOKU_MOVES,
    },
    Reader {
        arguments: "play 9x9x10 --plain",
        opening: "",
        samples: &["r3c5=2", "flag r1c1", "mines 4", "why r3c4"],
    },
    Reader { arguments: "today --plain", opening: "", samples: &["day 2026-12-25", "4x4 easy"] },
    Reader { arguments: "2048 analyze", opening: "", samples: &["2 4 8\n4 . 2\n8 16 4\n"] },
    Reader { arguments: "sudoku solve", opening: "", samples: SUDOKUS },
    Reader { arguments: "sudoku explain", opening: "", samples: SUDOKUS },
    Reader { arguments: "mines rate", opening: "", samples: &["*..*\n.*..\n....\n"] },
    Reader { arguments: "mines analyze", opening: "", samples: POSITIONS },
    Reader { arguments: "mines explain", opening: "", samples: POSITIONS },
];

/// Some mangled lines for each reader.
fn inputs() -> impl Strategy<Value = Vec<Vec<String>>> {
    Vec::from_iter(READERS.iter().map(|reader| vec(mangled(reader.samples), 12)))
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 50, ..seeded(1) })]

    #[test]
    fn every_line_is_obeyed_or_refused(inputs in inputs()) {
        for (reader, lines) in READERS.iter().zip(inputs) {
            let input = reader.opening.to_string() + &lines.join("\n");
            let run = Sandbox::new().run(reader.arguments, &input);
            let has_panicked = run.err.contains("panicked");
            let is_control = |c: char| c.is_control() && c != '\n';
            prop_assert!(matches!(run.status, Some(0 | 1)) && !has_panicked, "{input:?}: {run:?}");
            prop_assert!(!run.out.contains(is_control) && !run.err.contains(is_control), "{run:?}");
        }
    }
}
