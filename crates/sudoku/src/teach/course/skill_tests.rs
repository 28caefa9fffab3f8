//! Puzzles and lessons tell a player who knows from one who guesses.

use arcade_engine::{Game, Teach};

use super::*;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::Digit;
use crate::teach::ideas::{MISSING_NOTE, WRONG_DIGIT};

const RATINGS: [u16; 6] = [400, 800, 1200, 1600, 2000, 2400];

fn puzzle(rating: u16, seed: u64) -> Puzzle<Sudoku> {
    Sudoku::puzzle(rating, seed, &Cancel::default()).unwrap()
}

fn grade_puzzle(game: &Sudoku, answer: &Move) -> Grade<Sudoku> {
    game.grade_puzzle(&game.amend(answer.clone()), &Cancel::default())
}

fn is_right(game: &Sudoku, answer: &Move) -> bool {
    matches!(grade_puzzle(game, answer), Grade::Right(_))
}

/// Each legal move that `write` makes of a digit and one of the cells.
fn moves(game: &Sudoku, cells: Cells, write: impl Fn(Cell, Digit) -> Option<Move>) -> Vec<Move> {
    let all = cells.iter().flat_map(|cell| Digit::all().map(move |digit| (cell, digit)));
    let written = all.filter_map(|(cell, digit)| write(cell, digit));
    written.map(|one| game.amend(one)).filter(|one| game.clone().play(one).is_ok()).collect()
}

/// What a guesser can do in some cells: place a digit, of those noted if any are, or take one off.
fn blind_moves(game: &Sudoku, cells: Cells) -> [Vec<Move>; 2] {
    let cells = cells & game.grid().blanks();
    let place = |cell: Cell, digit| {
        let notes = game.notes(cell.spot());
        (notes.is_empty() || notes.contains(digit)).then(|| Move::place(cell.spot(), digit, true))
    };
    let remove = |cell: Cell, digit| Some(Move::rule_out(cell.spot(), digit));
    [moves(game, cells, place), moves(game, cells, remove)]
}

#[test]
fn a_puzzle_is_near_the_wanted_rating_and_its_hint_solves_it() {
    for (rating, seed) in (400..=2400).step_by(100).zip(0..) {
        let found = puzzle(rating, seed);
        let game = &found.position;
        assert!(found.rating.abs_diff(rating) <= 150, "{rating}: {}", found.rating);
        assert_eq!(*game, puzzle(rating, seed).position);
        let hint = game.explain(None, &Cancel::default()).unwrap();
        assert_eq!(ideas::lesson_for(hint.idea()), found.idea);
        assert!(is_right(game, hint.action().unwrap()), "{game}");

        let printed = game.to_string();
        let lines = (1..).zip(printed.lines().map(String::from));
        let (_, read) = crate::read_progress(lines).next().unwrap().unwrap();
        assert_eq!(read.position().unwrap().board(), game.board());
    }
}

#[test]
fn a_blind_answer_is_seldom_right_and_is_shown_the_step() {
    for rating in RATINGS {
        let mut dice = Dice::new(rating.into(), 0);
        let mut right = [0; 2];
        for seed in 0..6 {
            let game = puzzle(rating, seed).position;
            for (kind, answers) in blind_moves(&game, Cells::ALL).iter().enumerate() {
                for _ in 0..10 {
                    match grade_puzzle(&game, &answers[dice.below(answers.len())]) {
                        Grade::Right(_) => right[kind] += 1,
                        Grade::Wrong(why) => assert!(is_right(&game, why.action().unwrap())),
                        _ => panic!("an answer was not judged"),
                    }
                }
            }
        }
        assert!(right.iter().all(|&count| count < 15), "{rating}: {right:?} of 60");
    }
}

#[test]
fn a_player_who_knows_more_gets_further() {
    let hardest_steps = RATINGS.map(|rating| {
        Vec::from_iter((0..8).map(|seed| Technique::of(puzzle(rating, seed).idea).unwrap()))
    });
    let solved_knowing = |known: Technique| {
        let is_known = |step: &&Technique| step.tenths() <= known.tenths();
        hardest_steps.each_ref().map(|steps| steps.iter().filter(is_known).count())
    };
    let players = [Technique::HiddenSingle, Technique::NakedPair, Technique::WWing];
    let solved = players.map(solved_knowing);
    for counts in solved {
        assert!(counts[0] == 8 && counts[5] == 0 && counts.iter().rev().is_sorted(), "{counts:?}");
    }
    let totals = solved.map(|counts| counts.iter().sum::<usize>());
    assert!(totals[0] < totals[1] && totals[1] < totals[2], "{totals:?}");
}

#[test]
fn a_note_that_is_written_back_and_taken_off_again_solves_no_puzzle() {
    let mut game = puzzle(1800, 1).position;
    let fitting = game.board().without_removals();
    let gone =
        |cell: Cell| Some((cell, (fitting.options(cell) - game.notes(cell.spot())).first()?));
    let (cell, digit) = game.grid().blanks().iter().find_map(gone).unwrap();
    let note = Move::note(cell.spot(), digit);
    assert!(matches!(grade_puzzle(&game, &note), Grade::Working));
    game.play(&note).unwrap();
    assert!(matches!(grade_puzzle(&game, &Move::rule_out(cell.spot(), digit)), Grade::Working));
}

#[test]
fn the_ladder_climbs_through_every_difficulty() {
    let expected =
        [("easy", 0), ("medium", 950), ("hard", 1216), ("expert", 1550), ("master", 2023)];
    assert_eq!(Sudoku::ladder(), expected);
}

#[test]
fn a_right_digit_on_trial_is_not_judged() {
    let idea = Technique::HiddenSingle.idea();
    let exercise = Sudoku::exercise(idea, 1, &Cancel::default()).unwrap();
    let mut game = exercise.position;
    game.play(&Move::bookmark()).unwrap();
    let grade = game.grade(idea, exercise.solution.action().unwrap(), &Cancel::default());
    assert!(matches!(grade, Grade::Beside { stands: true, .. }));
}

/// The share of right verdicts that the luckiest way of guessing gets, where the cue says to look.
fn blind_share(idea: Idea) -> f64 {
    let cancel = Cancel::default();
    let mut shares = [0.0; 2];
    let seeds = 0..3;
    for seed in seeds.clone() {
        let Exercise { position: game, cue, .. } = Sudoku::exercise(idea, seed, &cancel).unwrap();
        let cued = |spots: &[_]| spots.iter().filter_map(|&spot| Cell::at(spot)).collect();
        let cells = cue.map_or(Cells::ALL, |cue| match idea {
            MISSING_NOTE => cued(&cue.diagram.cells),
            _ => cued(&cue.diagram.area),
        });
        let ways = match idea {
            WRONG_DIGIT => vec![moves(&game, cells, |cell, _| Some(Move::erase(cell.spot())))],
            MISSING_NOTE => vec![moves(&game, cells, |cell, d| Some(Move::note(cell.spot(), d)))],
            _ => blind_moves(&game, cells).into(),
        };
        for (share, answers) in shares.iter_mut().zip(ways) {
            let grades = Vec::from_iter(answers.iter().map(|one| game.grade(idea, one, &cancel)));
            let right = grades.iter().filter(|grade| matches!(grade, Grade::Right(_))).count();
            let wrong = grades.iter().filter(|grade| matches!(grade, Grade::Wrong(_))).count();
            *share += right as f64 / (right + wrong) as f64 / seeds.end as f64;
        }
    }
    shares[0].max(shares[1])
}

#[test]
fn no_lesson_is_easier_to_guess_than_its_syllabus_says() {
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/../../assets/lessons/sudoku.toml");
    let syllabus: toml::Table = std::fs::read_to_string(path).unwrap().parse().unwrap();
    for lesson in syllabus["lesson"].as_array().unwrap() {
        let id = lesson["idea"].as_str().unwrap();
        let idea = Sudoku::ideas().into_iter().find(|idea| idea.id == id).unwrap();
        let allowed = lesson.get("blind_chance").unwrap_or(&syllabus["blind_chance"]);
        let share = blind_share(idea);
        assert!(share <= allowed.as_float().unwrap(), "{id}: {share:.2}");
    }
}
