//! Scripted players, from blind to perfect, and what their reviews make of them.

use arcade_engine::{Cancel, Course, Dice, Game, Session, Spot};
use arcade_sudoku::{Digit, Move, Sudoku};

use crate::support::*;

fn blanks(game: &Sudoku) -> Vec<Spot> {
    Spot::all(9, 9).filter(|&spot| game.digit(spot).is_none()).collect()
}

fn right_digit(game: &Sudoku, spot: Spot) -> Move {
    Move::place(spot, game.revealed().digit(spot).unwrap(), true)
}

/// Fills each cell with any digit.
fn blind(difficulty: usize, seed: u64) -> Session<Sudoku> {
    let mut session = Session::new(deal(level(difficulty), seed));
    let mut dice = Dice::new(seed, 0);
    for spot in blanks(session.position()) {
        let digit = Digit::new(dice.below(9) as u8 + 1).unwrap();
        session.play(Move::place(spot, digit, true)).unwrap();
    }
    session
}

/// Copies the solution along the rows.
fn copier(difficulty: usize, seed: u64) -> Session<Sudoku> {
    let mut session = Session::new(deal(level(difficulty), seed));
    for spot in blanks(session.position()) {
        session.play(right_digit(session.position(), spot)).unwrap();
    }
    session
}

/// Makes the easiest step, but so many times in a hundred guesses among the digits that fit some
/// cell. A wrong guess is put right at once.
fn guesser(difficulty: usize, seed: u64, percent: usize) -> Session<Sudoku> {
    let mut session: Session<Sudoku> = Session::new(deal(level(difficulty), seed));
    let mut dice = Dice::new(seed, 0);
    session.play(Move::fill_notes()).unwrap();
    for _ in 0..1000 {
        let game = session.position().clone();
        let Some(hint) = explain(&game) else { return session };
        if !game.is_on_track() || dice.below(100) >= percent {
            session.play(hint.action().unwrap().clone()).unwrap();
            continue;
        }
        let blanks = blanks(&game);
        let spot = blanks[dice.below(blanks.len())];
        let notes = game.notes(spot);
        let digit = notes.iter().nth(dice.below(notes.len())).unwrap();
        session.play(Move::place(spot, digit, true)).unwrap();
    }
    panic!("the game never ends");
}

fn mean_accuracy(player: impl Fn(u64) -> Session<Sudoku>) -> f64 {
    const GAMES: u64 = 4;
    let accuracies = (0..GAMES).map(|seed| review(&player(seed)).accuracy().unwrap());
    accuracies.sum::<f64>() / GAMES as f64
}

#[test]
fn accuracy_rises_with_skill_at_every_difficulty() {
    for difficulty in 0..5 {
        let mut accuracies = vec![mean_accuracy(|seed| blind(difficulty, seed))];
        for percent in [50, 15, 0] {
            accuracies.push(mean_accuracy(|seed| guesser(difficulty, seed, percent)));
        }

        let rises = accuracies.windows(2).all(|pair| pair[1] > pair[0] + 0.03);
        assert!(rises && accuracies[0] < 0.05 && accuracies[3] == 1.0, "{accuracies:?}");
    }
}

#[test]
fn copying_the_solution_is_not_strong_play() {
    for difficulty in 0..5 {
        let accuracy = mean_accuracy(|seed| copier(difficulty, seed));
        assert!(accuracy < 0.4, "{accuracy} at difficulty {difficulty}");
    }
}

#[test]
fn a_faulty_game_names_a_lesson_and_a_flawless_one_does_not() {
    for difficulty in 0..5 {
        for game in [blind(difficulty, 1), guesser(difficulty, 1, 30)] {
            let focus = review(&game).focus().unwrap();
            assert!(Sudoku::exercise(focus, 1, &Cancel::default()).is_some(), "{}", focus.id);
        }
        assert_eq!(review(&guesser(difficulty, 1, 0)).focus(), None);
    }
}
