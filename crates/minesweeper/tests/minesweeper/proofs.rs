//! Every step of every explanation, held to a checker that sees only what the step shows.

use std::collections::BTreeMap;

use arcade_engine::{Explanation, Game, Spot, Teach};
use arcade_minesweeper::{Diagram, Minesweeper, Mode, Move, Tile};
use proptest::prelude::*;

use crate::oracle::{Cells, covered, touch};
use crate::support::*;

/// Whether a cell is a mine.
type Facts = BTreeMap<Spot, bool>;

fn facts(mines: &[Spot], safe: &[Spot]) -> Facts {
    mines.iter().map(|&spot| (spot, true)).chain(safe.iter().map(|&spot| (spot, false))).collect()
}

/// So many mines in these cells.
struct Rule {
    cells: Vec<Spot>,
    mines: usize,
}

fn rules(game: &Minesweeper, numbers: &[Spot], counts_mines: bool) -> Vec<Rule> {
    let covered = covered(game);
    let of_number = |&spot: &Spot| {
        let Tile::Open(number) = game.tile(spot) else { panic!("{spot} shows no number") };
        let cells = covered.iter().copied().filter(|&cell| touch(spot, cell)).collect();
        Rule { cells, mines: number.into() }
    };
    let total =
        counts_mines.then(|| Rule { cells: covered.clone(), mines: game.settings().mines() });
    numbers.iter().map(of_number).chain(total).collect()
}

/// Whether any way to fill in the other cells meets all of the rules.
fn can_be_met(rules: &[Rule], facts: &mut Facts) -> bool {
    let mut next = None;
    for (index, rule) in rules.iter().enumerate() {
        let mines = rule.cells.iter().filter(|cell| facts.get(cell) == Some(&true)).count();
        let free: Vec<&Spot> = rule.cells.iter().filter(|cell| !facts.contains_key(cell)).collect();
        if mines > rule.mines || mines + free.len() < rule.mines {
            return false;
        }
        // The last rule can be met by itself, once the others have no free cell.
        if index + 1 < rules.len() {
            next = next.or(free.first().map(|&&cell| cell));
        }
    }
    next.is_none_or(|cell| {
        let met = [false, true].into_iter().any(|mine| {
            facts.insert(cell, mine);
            can_be_met(rules, facts)
        });
        facts.remove(&cell);
        met
    })
}

fn follows(rules: &[Rule], given: &Facts, (spot, mine): (Spot, bool)) -> bool {
    let mut opposite = given.clone();
    opposite.insert(spot, !mine) == Some(mine) || !can_be_met(rules, &mut opposite)
}

/// Reads steps as a careful player would, who believes only the right flags.
struct Reader<'a> {
    game: &'a Minesweeper,
    proved: Facts,
    /// What a chain has supposed and drawn from that. The first is the supposition itself.
    supposed: Vec<(Spot, bool)>,
    contradicted: bool,
}

impl Reader<'_> {
    fn read(&mut self, diagram: &Diagram) {
        let rules = rules(self.game, &diagram.clues, diagram.counts_mines);
        let mut given = facts(&diagram.known_mines, &diagram.known_safe);
        assert!(given.iter().all(|(spot, mine)| self.proved.get(spot) == Some(mine)), "unproved");
        given.extend(self.supposed.iter().copied());

        let mut supposed = facts(&diagram.supposed_mines, &diagram.supposed_safe);
        supposed.retain(|&spot, &mut mine| !self.supposed.contains(&(spot, mine)));
        if self.supposed.is_empty() {
            assert!(supposed.len() <= 1, "one supposition at a time");
        } else {
            assert!(supposed.iter().all(|(&spot, &mine)| follows(&rules, &given, (spot, mine))));
            let met = can_be_met(&rules, &mut given);
            assert!(diagram.broken.is_none() || !met, "the broken number can be met");
            self.contradicted |= !met;
        }
        for reduced in &diagram.reduced {
            let earlier = diagram.supposed_mines.iter().filter(|spot| !supposed.contains_key(spot));
            let shown = diagram.known_mines.iter().chain(earlier);
            let taken_off = shown.filter(|&&spot| touch(spot, reduced.spot));
            assert_eq!(
                self.game.tile(reduced.spot),
                Tile::Open(reduced.to + taken_off.count() as u8)
            );
        }
        self.supposed.extend(supposed);

        let claims = facts(&diagram.mines, &diagram.safe);
        if !claims.is_empty()
            && let Some(&(spot, mine)) = self.supposed.first()
        {
            assert!(std::mem::take(&mut self.contradicted), "the chain ends in no contradiction");
            assert_eq!(claims, Facts::from([(spot, !mine)]));
            self.supposed.clear();
        } else {
            assert!(claims.iter().all(|(&spot, &mine)| follows(&rules, &given, (spot, mine))));
        }
        self.proved.extend(claims);
    }
}

/// Checks the steps, and returns what they prove. The first of several only points the way.
fn check(game: &Minesweeper, explanation: &Explanation<Minesweeper>) -> Facts {
    let odds = game.position().odds(&never()).unwrap();
    let right = |&spot: &Spot| game.tile(spot) == Tile::Flag && odds.at(spot) == Some(1.0);
    let proved = facts(&Vec::from_iter(all_spots(game).filter(right)), &[]);
    let mut reader = Reader { game, proved, supposed: Vec::new(), contradicted: false };
    println!("{game}");
    let steps = explanation.steps();
    for step in &steps[usize::from(steps.len() > 1)..] {
        println!("{}", step.text);
        reader.read(&step.diagram);
        assert!(step.text.is_ascii() && step.text.len() <= 190 && step.text.ends_with('.'));
    }
    reader.proved
}

/// Whether a verdict's cell follows from the numbers and the known cells that it shows, where it does
/// not rest on the count of mines.
fn is_borne_out(game: &Minesweeper, verdict: &Diagram) -> bool {
    let rules = rules(game, &verdict.clues, false);
    let given = facts(&verdict.known_mines, &verdict.known_safe);
    let odds = game.position().odds(&never()).unwrap();
    facts(&verdict.mines, &verdict.safe).into_iter().all(|(spot, mine)| {
        odds.at(spot) == Some(f64::from(mine))
            && (verdict.counts_mines || follows(&rules, &given, (spot, mine)))
    })
}

/// Follows hints through a dense board, with a guess always made well, and shows each position.
fn walk(seed: u64, flagging: bool, mut visit: impl FnMut(&Minesweeper, &Explanation<Minesweeper>)) {
    let mut game = begun(&deal(settings(9, 7, 15, Mode::Opening), seed, None));
    let mines = mines(&game);
    while let Some(hint) = game.explain(None, &never()) {
        visit(&game, &hint);
        for &mine in hint.conclusion().diagram.known_mines.iter().filter(|_| flagging) {
            game.play(&Move::Flag(mine)).ok();
        }
        match *hint.action().unwrap() {
            Move::Open(spot) if mines.contains(&spot) => {
                let safe = covered(&game).into_iter().find(|spot| !mines.contains(spot));
                game.play(&Move::Open(safe.unwrap())).unwrap();
            }
            action => game.play(&action).unwrap(),
        }
    }
}

#[test]
fn hints_of_every_kind_prove_their_moves() {
    let mut seen = Vec::new();
    for seed in 0..250 {
        walk(seed, seed % 2 == 0, |game, hint| {
            // The common ideas would take all of the time.
            if seen.iter().filter(|&&idea| idea == hint.idea()).count() == 150 {
                return;
            }
            seen.push(hint.idea());
            let proved = check(game, hint);
            match *hint.action().unwrap() {
                _ if hint.conclusion().diagram.guess.is_some() => {}
                Move::Chord(spot) => assert_eq!(hint.conclusion().diagram.clues, [spot]),
                action => assert_eq!(proved[&action.spot()], matches!(action, Move::Flag(_))),
            }
        });
    }
    let unseen = Minesweeper::ideas().into_iter().filter(|idea| !seen.contains(idea));
    let unseen = Vec::from_iter(unseen.map(|idea| idea.id));
    assert_eq!(
        unseen,
        ["first-click", "all-mines", "all-found", "chord", "wrong-flag", "reduction", "efficiency"]
    );
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 32, ..seeded() })]

    #[test]
    fn a_loss_is_proved_whenever_it_could_have_been_avoided(seed: u64, pick: usize, flagging: bool) {
        walk(seed, flagging, |game, _| {
            let mut mines = mines(game);
            mines.retain(|&spot| game.tile(spot) == Tile::Covered);
            let Some(&fatal) = mines.get(pick % mines.len().max(1)) else { return };
            let assessment = assess(game, Move::Open(fatal));
            let why = assessment.explanation().unwrap();
            let proved = check(game, why);
            assert!(is_borne_out(game, &why.steps()[0].diagram), "{game}\n{}", why.text());
            match why.action() {
                Some(&Move::Flag(mine)) => assert!(mine == fatal && proved[&fatal]),
                Some(better) if assessment.mark().unwrap().label == "risky guess" => {
                    let odds = game.position().odds(&never()).unwrap();
                    assert_eq!(game.position().best(&odds), Some(better.spot()));
                }
                Some(better) if assessment.mark().unwrap().mistake => assert!(!proved[&better.spot()]),
                _ => assert!(!assessment.mark().unwrap().mistake),
            }
        });
    }

    #[test]
    fn explain_settles_just_the_certain_cells_each_from_its_own_numbers(seed: u64) {
        walk(seed, true, |game, _| {
            let mut proved = Facts::new();
            for step in game.position().explain(&never()).unwrap() {
                let rules = rules(game, &step.numbers, step.idea.id == "mine-count");
                let claims = facts(&step.mines, &step.safe);
                let sound = |(&spot, &mine)| follows(&rules, &proved, (spot, mine));
                assert!(!claims.is_empty() && claims.iter().all(sound), "{game}\n{}", step.text);
                proved.extend(claims);
            }
            let odds = game.position().odds(&never()).unwrap();
            let certain = all_spots(game).filter(|&spot| matches!(odds.at(spot), Some(0.0 | 1.0)));
            assert_eq!(Cells::from_iter(proved.into_keys()), certain.collect());
        });
    }
}
