//! Rated puzzles, and how far guessing gets in them and in the lessons.

use std::collections::BTreeSet;

use arcade_engine::{Course, Game, Grade, Puzzle, Teach};
use arcade_minesweeper::{Minesweeper, Move, Position, Tile};

use crate::support::*;

const RATINGS: [u16; 6] = [400, 800, 1200, 1600, 2000, 2400];
const SEEDS: u64 = 12;

fn puzzles(rating: u16) -> impl Iterator<Item = Puzzle<Minesweeper>> {
    (0..SEEDS).map(move |seed| Minesweeper::puzzle(rating, seed, &never()).unwrap())
}

fn is_right(game: &Minesweeper, answer: Move) -> bool {
    matches!(game.grade_puzzle(&answer, &never()), Grade::Right(_))
}

fn openings(game: &Minesweeper) -> Vec<Move> {
    all_spots(game).filter(|&spot| game.tile(spot) == Tile::Covered).map(Move::Open).collect()
}

fn blind_chance(game: &Minesweeper) -> f64 {
    let openings = openings(game);
    openings.iter().filter(|&&answer| is_right(game, answer)).count() as f64 / openings.len() as f64
}

/// The chance of a player who knows these ideas, and clicks blindly when they run out.
fn chance_knowing(ideas: &[&str], game: &Minesweeper) -> f64 {
    let steps = game.position().explain(&never()).unwrap();
    let mut known = steps.iter().take_while(|step| ideas.contains(&step.idea.id));
    match known.find_map(|step| step.safe.first()) {
        Some(&safe) => f64::from(is_right(game, Move::Open(safe))),
        None => blind_chance(game),
    }
}

#[test]
fn puzzles_are_near_their_rating_and_differ_by_seed() {
    let mut ideas = BTreeSet::new();
    for rating in RATINGS {
        let mut boards = BTreeSet::new();
        for Puzzle { position, rating: measured, idea, .. } in puzzles(rating) {
            assert!(measured.abs_diff(rating) <= 150, "{measured} for {rating}");
            assert!(boards.insert(position.to_string()));
            assert_eq!(position.to_string().parse::<Position>(), Ok(position.position()));
            ideas.insert(idea.id);
        }
    }
    assert!(ideas.len() >= 6, "{ideas:?}");
    let board = || Minesweeper::puzzle(1400, 7, &never()).unwrap().position;
    assert_eq!(board(), board());
}

#[test]
fn players_who_know_more_solve_more_and_all_but_the_best_fall_off() {
    const BASICS: &[&str] = &["one-number"];
    const PAIRS: &[&str] = &["one-number", "1-1", "1-2", "1-2-1", "1-2-2-1", "hole", "two-numbers"];
    let shares = [600, 1100, 2000].map(|rating| {
        let games = Vec::from_iter(puzzles(rating).map(|puzzle| puzzle.position));
        for game in &games {
            assert!(is_right(game, advised(&game.explain(None, &never()).unwrap())), "{game}");
        }
        let share = |ideas| {
            games.iter().map(|game| chance_knowing(ideas, game)).sum::<f64>() / SEEDS as f64
        };
        [&[], BASICS, PAIRS].map(share)
    });
    let is_high = shares.map(|row| row.map(|share| share > 0.9));
    let is_low = shares.map(|row| row.map(|share| share <= 0.2));
    assert_eq!(is_high, [[false, true, true], [false, false, true], [false; 3]], "{shares:?}");
    assert_eq!(is_low, is_high.map(|row| row.map(|is_high| !is_high)), "{shares:?}");
}

#[test]
fn a_lucky_click_is_wrong_and_is_shown_a_right_move() {
    for Puzzle { position, idea, .. } in
        RATINGS.into_iter().flat_map(|rating| puzzles(rating).take(3))
    {
        assert!(Minesweeper::settings_for(idea).is_some(), "{} has no lesson", idea.id);
        assert!(blind_chance(&position) <= 0.2);
        let odds = position.position().odds(&never()).unwrap();
        let has_safe_cell = all_spots(&position).any(|spot| odds.at(spot) == Some(0.0));
        for answer in openings(&position) {
            let is_safe = odds.at(answer.spot()) == Some(0.0);
            match position.grade_puzzle(&answer, &never()) {
                Grade::Right(why) => {
                    assert!(advised(&why) == answer && (is_safe || !has_safe_cell))
                }
                Grade::Wrong(why) => assert!(!is_safe && is_right(&position, advised(&why))),
                _ => panic!("{answer} has no verdict"),
            }
            let flag = Move::Flag(answer.spot());
            assert!(matches!(position.grade_puzzle(&flag, &never()), Grade::Working));
        }
    }
}

#[test]
fn no_puzzle_can_be_solved_by_trying_chords() {
    for Puzzle { position, .. } in [400, 800, 1200].into_iter().flat_map(puzzles) {
        assert!(
            all_spots(&position).all(|spot| position.clone().play(&Move::Chord(spot)).is_err())
        );
    }
}

#[test]
fn the_ladder_climbs_the_difficulties() {
    let ladder = Minesweeper::ladder();
    let names = Minesweeper::difficulties().into_iter().map(|(name, _)| name);
    assert!(ladder.iter().map(|&(name, _)| name).eq(names));
    assert!(ladder[0].1 == 0 && ladder.is_sorted_by(|one, other| one.1 < other.1));
}

#[test]
fn the_game_that_ends_a_chapter_needs_more_than_the_chapters_before() {
    let basics = ["one-number", "mine-count"];
    for (id, least) in [("wrong-flag", 0), ("reduction", 18), ("coin-toss", 18)] {
        let idea = Minesweeper::ideas().into_iter().find(|idea| idea.id == id).unwrap();
        let needs_it = |&seed: &u64| {
            let mut game = begun(&deal(Minesweeper::settings_for(idea).unwrap(), seed, None));
            while let Some(hint) = game.explain(None, &never()) {
                let is_guess = hint.conclusion().diagram.guess.is_some();
                if is_guess || (id != "coin-toss" && !basics.contains(&hint.idea().id)) {
                    return true;
                }
                game.play(&advised(&hint)).unwrap();
            }
            false
        };
        let count = (0..20).filter(needs_it).count();
        assert!(count >= least && (least > 0 || count == 0), "{id}: {count} of 20");
    }
}
