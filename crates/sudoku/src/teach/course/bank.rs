//! Puzzles that need a technique which takes too long to come across while a player waits.

use crate::solver::technique::Technique;

/// A line for each such technique: its id, and seeds for [`built`](super::finder::built).
const BANK: &str = include_str!("../../../data/bank.txt");

/// The seeds of puzzles that need a technique. There are none for one that is common.
pub(super) fn seeds(technique: Technique) -> Vec<u64> {
    let mut lines = BANK.lines().map(str::split_whitespace);
    let line = lines.find(|words| words.clone().next() == Some(technique.idea().id));
    line.into_iter().flatten().filter_map(|word| word.parse().ok()).collect()
}

#[cfg(test)]
mod tests {
    use arcade_engine::Cancel;

    use super::super::finder::{Need, built, ceiling, scene_in, stages};
    use super::*;
    use crate::teach::course::taught;

    const MAX_SEEDS: usize = 24;
    const PUZZLES: u64 = 280_000;

    fn is_banked(technique: Technique) -> bool {
        use Technique::*;
        let is_common = matches!(
            technique,
            LastCell | HiddenSingle | DirectPointing | DirectHiddenPair | NakedSingle | Pointing
        );
        !is_common
            && technique.variant() == crate::Variant::Classic
            && taught(technique.idea()).is_some()
    }

    fn leads_to(technique: Technique, seed: u64) -> bool {
        scene_in(technique, seed, &Cancel::default()).is_some()
    }

    #[test]
    fn every_seed_still_leads_to_its_technique() {
        let mut stale = Vec::new();
        for technique in Technique::all().filter(|&technique| is_banked(technique)) {
            assert!(seeds(technique).len() >= 3, "{technique}");
            let astray = seeds(technique).into_iter().filter(|&seed| !leads_to(technique, seed));
            stale.extend(astray.map(|seed| (technique.idea().id, seed)));
        }
        assert_eq!(stale, []);
    }

    /// Replaces the bank with a fresh one. It does not reproduce the committed bank, from which
    /// seeds have been taken out by hand as they went stale.
    ///
    /// `cargo test -p arcade-sudoku --lib remake -- --ignored`
    #[test]
    #[ignore = "it takes minutes, and rewrites data/bank.txt"]
    fn remake_the_bank() {
        let cancel = Cancel::default();
        let banked = Technique::all().filter(|&technique| is_banked(technique));
        let mut bank = Vec::from_iter(banked.map(|technique| (technique, Vec::new())));
        for seed in 0..PUZZLES {
            let mut wanted =
                Vec::from_iter(bank.iter_mut().filter(|line| line.1.len() < MAX_SEEDS));
            // Each technique slows the search, so only the rarest are looked for to the end.
            wanted.retain(|line| seed < PUZZLES / 10 || Need::of(line.0) != Need::Easiest);
            let Some(ceiling) = wanted.iter().map(|line| ceiling(line.0)).max() else { break };
            let built = built(Technique::XWing, seed);
            let stages = Vec::from_iter(stages(built.board(), ceiling, &cancel));
            for (technique, seeds) in wanted {
                let is_needed =
                    stages.iter().any(|stage| stage.scene(*technique, &built.givens).is_some());
                if is_needed && leads_to(*technique, seed) {
                    seeds.push(seed.to_string());
                }
            }
        }
        let line = |(technique, seeds): &(Technique, Vec<String>)| {
            format!("{} {}\n", technique.idea().id, seeds.join(" "))
        };
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/data/bank.txt");
        std::fs::write(path, String::from_iter(bank.iter().map(line))).unwrap();
        assert!(bank.iter().all(|(_, seeds)| seeds.len() >= 3));
    }
}
