//! Exercises, their grading, drills and occurrences.

use std::collections::BTreeSet;
use std::time::Duration;

use arcade_engine::{Course, Drill, Exercise, Game, Grade, Idea, Session, Spot, Teach};
use arcade_minesweeper::{Minesweeper, Mode, Move, Tile};
use proptest::prelude::*;

use crate::support::{all_spots, deal, game, mines, never, review, seeded, settings, spot};

const BASICS: [&str; 5] = ["all-mines", "all-found", "chord", "one-number", "wrong-flag"];
const GUESSES: [&str; 2] = ["best-guess", "coin-toss"];

fn idea(id: &str) -> Idea {
    Minesweeper::ideas().into_iter().find(|idea| idea.id == id).unwrap()
}

fn lessons() -> Vec<Idea> {
    let mut ideas = Minesweeper::ideas();
    ideas.retain(|idea| !["first-click", "efficiency"].contains(&idea.id));
    ideas
}

fn exercises(idea: Idea, count: u64) -> impl Iterator<Item = Exercise<Minesweeper>> {
    (0..count).map(move |seed| Minesweeper::exercise(idea, seed, &never()).unwrap())
}

fn verdict(game: &Minesweeper, idea: Idea, answer: Move) -> &'static str {
    game.clone().play(&answer).unwrap();
    match game.grade(idea, &answer, &never()) {
        Grade::Right(_) => "right",
        Grade::Wrong(_) => "wrong",
        Grade::Beside { .. } => "beside",
        _ => "working",
    }
}

fn covered(game: &Minesweeper) -> impl Iterator<Item = Spot> {
    all_spots(game).filter(|&spot| game.tile(spot) == Tile::Covered)
}

fn around(game: &Minesweeper, centre: Spot) -> impl Iterator<Item = Spot> {
    let away =
        move |spot: Spot| spot.row.abs_diff(centre.row).max(spot.column.abs_diff(centre.column));
    all_spots(game).filter(move |&spot| away(spot) == 1)
}

#[test]
fn every_lesson_has_many_exercises_and_their_solutions_pass() {
    for idea in lessons() {
        let mut boards = BTreeSet::new();
        for Exercise { position, solution, .. } in exercises(idea, 12) {
            let answer = *solution.action().unwrap();
            assert_eq!(solution.idea(), idea);
            assert_eq!(verdict(&position, idea, answer), "right", "{}\n{position}", idea.id);
            assert!(boards.insert(position.to_string()), "{} repeats a board", idea.id);
            let mut after = position.clone();
            after.play(&answer).unwrap();
            assert!(all_spots(&after).all(|spot| after.tile(spot) != Tile::Fatal));
        }
    }
}

#[test]
fn any_cell_of_the_pattern_passes_and_no_unproved_one_does() {
    for idea in lessons().into_iter().filter(|idea| !GUESSES.contains(&idea.id)) {
        for Exercise { position, solution, .. } in exercises(idea, 3) {
            let odds = position.position().odds(&never()).unwrap();
            let proved = &solution.conclusion().diagram;
            for spot in covered(&position) {
                for (answer, true_at) in [(Move::Open(spot), 0.0), (Move::Flag(spot), 1.0)] {
                    let verdict = verdict(&position, idea, answer);
                    let is_true = odds.at(spot) == Some(true_at);
                    assert_eq!(verdict != "wrong", is_true, "{answer}\n{position}");
                    let is_shown = proved.safe.contains(&spot) || proved.mines.contains(&spot);
                    if is_true && is_shown && !["chord", "wrong-flag"].contains(&idea.id) {
                        assert_eq!(verdict, "right", "{} {answer}\n{position}", idea.id);
                    }
                }
            }
        }
    }
}

#[test]
fn beyond_the_basics_no_number_helps_by_itself() {
    for idea in lessons().into_iter().filter(|idea| !BASICS.contains(&idea.id)) {
        for Exercise { position, .. } in exercises(idea, 6) {
            for spot in all_spots(&position) {
                let Tile::Open(number) = position.tile(spot) else { continue };
                let count =
                    |tile| around(&position, spot).filter(|&s| position.tile(s) == tile).count();
                let need = usize::from(number) - count(Tile::Flag);
                let room = count(Tile::Covered);
                assert!(room == 0 || (1..room).contains(&need), "{spot}\n{position}");
            }
            let hardest = ["1-3-1-corner", "2-2-2-corner", "chain", "mine-count"];
            if hardest.contains(&idea.id) {
                let hint = position.explain(None, &never()).unwrap();
                assert!(hardest.contains(&hint.idea().id), "{}\n{position}", hint.text());
            }
        }
    }
}

#[test]
fn an_unproved_answer_is_shown_mines_that_fit_every_number() {
    for Exercise { position, .. } in exercises(idea("1-2"), 5) {
        let odds = position.position().odds(&never()).unwrap();
        let is_open = |spot| matches!(position.tile(spot), Tile::Open(_));
        let doubtful = covered(&position).filter(|&spot| odds.at(spot).unwrap().fract() > 0.0);
        for spot in doubtful.filter(|&spot| around(&position, spot).any(is_open)) {
            for answer in [Move::Open(spot), Move::Flag(spot)] {
                let Grade::Wrong(why) = position.grade(idea("1-2"), &answer, &never()) else {
                    panic!("{answer} passed");
                };
                let shown = &why.conclusion().diagram.supposed_mines;
                assert_eq!(shown.contains(&spot), answer == Move::Open(spot));
                let is_mine = |s: &Spot| shown.contains(s) || position.tile(*s) == Tile::Flag;
                for clue in all_spots(&position).filter(|&clue| is_open(clue)) {
                    let mines = around(&position, clue).filter(is_mine).count();
                    assert_eq!(position.tile(clue), Tile::Open(mines as u8));
                }
            }
        }
    }
}

#[test]
fn a_grade_does_not_depend_on_where_the_hidden_mines_are() {
    let told = |rows| {
        let board = game(rows, "r3c1");
        let Grade::Wrong(why) = board.grade(idea("1-1"), &Move::Open(spot("r1c1")), &never())
        else {
            panic!("a guess passed");
        };
        (board.to_string(), why.steps().to_vec())
    };
    assert_eq!(told("*. .. .."), told(".* .. .."));
}

#[test]
fn a_true_move_by_another_idea_is_told_so() {
    let board = game(".*.*. ..... .....", "r3c1");
    let open = Move::Open(spot("r1c3"));
    let Grade::Beside { remark, stands } = board.grade(idea("chain"), &open, &never()) else {
        panic!("it is not beside the point");
    };
    assert!(remark.starts_with("r1c3 is safe, but by a 1-") && !stands, "{remark}");
    let Exercise { position, solution, .. } = exercises(idea("one-number"), 1).next().unwrap();
    let mine = solution.conclusion().diagram.known_mines[0];
    assert_eq!(verdict(&position, idea("one-number"), Move::Flag(mine)), "working");
}

#[test]
fn only_the_wrong_flag_may_come_off() {
    for Exercise { position, .. } in exercises(idea("wrong-flag"), 5) {
        for flag in all_spots(&position).filter(|&spot| position.tile(spot) == Tile::Flag) {
            let expected = if mines(&position).contains(&flag) { "wrong" } else { "right" };
            assert_eq!(verdict(&position, idea("wrong-flag"), Move::Clear(flag)), expected);
        }
    }
}

#[test]
fn a_guess_is_graded_by_its_odds_and_not_its_luck() {
    for id in GUESSES {
        for Exercise { position, solution, .. } in exercises(idea(id), 2) {
            let odds = position.position().odds(&never()).unwrap();
            let best = odds.at(solution.action().unwrap().spot()).unwrap();
            let passes = |&spot: &Spot| verdict(&position, idea(id), Move::Open(spot)) == "right";
            let (right, wrong): (Vec<Spot>, Vec<Spot>) = covered(&position).partition(passes);
            assert!(right.iter().all(|&spot| (odds.at(spot).unwrap() - best).abs() < 0.05));
            assert!(wrong.len() > right.len());
            assert!(id != "coin-toss" || right.len() == 2);
        }
    }
}

#[test]
fn the_division_that_the_lesson_teaches_finds_a_right_guess() {
    for Exercise { position, .. } in exercises(idea("best-guess"), 12) {
        let odds = position.position().odds(&never()).unwrap();
        let share = |clue| {
            let Tile::Open(number) = position.tile(clue) else { return None };
            let count =
                |tile| around(&position, clue).filter(|&s| position.tile(s) == tile).count();
            Some((usize::from(number) - count(Tile::Flag)) as f64 / count(Tile::Covered) as f64)
        };
        let estimate = |spot| {
            around(&position, spot).filter_map(share).reduce(f64::max).or(odds.at(spot)).unwrap()
        };
        let least = covered(&position).map(estimate).fold(1.0, f64::min);
        for spot in covered(&position).filter(|&spot| estimate(spot) < least + 0.03) {
            let verdict = verdict(&position, idea("best-guess"), Move::Open(spot));
            assert_eq!(verdict, "right", "{spot}\n{position}");
        }
    }
}

#[test]
fn a_guess_that_can_wait_is_sent_back_to_the_two_cells() {
    let Exercise { position, .. } = exercises(idea("coin-toss"), 1).next().unwrap();
    for spot in covered(&position) {
        if let Grade::Wrong(why) = position.grade(idea("coin-toss"), &Move::Open(spot), &never()) {
            return assert!(why.text().contains("can wait for more numbers. Find two cells"));
        }
    }
    panic!("every guess passed");
}

/// An Expert game in which the cells are opened in their order.
fn careless(seed: u64) -> Session<Minesweeper> {
    let mut session =
        Session::new(deal(settings(30, 16, 99, Mode::NoGuess), seed, Some(spot("r8c15"))));
    for spot in [spot("r8c15")].into_iter().chain(Spot::all(30, 16)) {
        let _ = session.play(Move::Open(spot));
    }
    session
}

fn drills(session: &Session<Minesweeper>) -> Vec<Drill> {
    let report = review(session);
    let moments = report.moments();
    moments.iter().filter_map(|it| session.position_at(it.index).drill(it, &never())).collect()
}

#[test]
fn a_careless_game_leaves_small_drills_that_come_back_turned() {
    for seed in 0..ProptestConfig::default().cases / 8 {
        let drills = drills(&careless(seed.into()));
        assert!(!drills.is_empty(), "seed {seed}");
        for Drill { idea, position, .. } in drills.into_iter().take(2) {
            let mut boards = BTreeSet::new();
            for seed in 0..6 {
                let Exercise { position, solution, .. } =
                    Minesweeper::recall(idea, &position, seed, &never()).unwrap();
                assert_eq!(verdict(&position, idea, *solution.action().unwrap()), "right");
                assert!(position.settings().width() <= 9 && position.settings().height() <= 9);
                boards.insert(position.to_string());
            }
            assert!(boards.len() > 1);
        }
    }
}

#[test]
fn every_drill_is_of_an_idea_that_the_game_shows_as_missed() {
    for session in (0..24).map(careless) {
        let report = review(&session);
        let occurrences = Minesweeper::occurrences(&session, &report, &never());
        for Drill { idea, .. } in drills(&session) {
            assert!(
                occurrences.iter().any(|one| one.idea == idea && one.took.is_none()),
                "{idea:?}"
            );
        }
    }
}

#[test]
fn a_mine_that_one_number_shows_counts_for_the_first_lesson() {
    for (action, is_found) in [(Move::Flag(spot("r1c3")), true), (Move::Open(spot("r1c3")), false)]
    {
        let layout = "..*.*\n..*..".parse().unwrap();
        let mut session = Session::new(arcade_minesweeper::Deal::from_layout(layout).unwrap());
        for action in [Move::Open(spot("r1c1")), action] {
            let _ = session.play(action);
        }
        let report = review(&session);
        let occurrences = Minesweeper::occurrences(&session, &report, &never());
        let seen = Vec::from_iter(occurrences.iter().map(|one| (one.idea.id, one.took.is_some())));
        assert_eq!(seen, [("all-mines", is_found)]);
    }
}

#[test]
fn a_stored_drill_reads_the_same_in_every_release() {
    let drill = Minesweeper::recall(idea("1-2-1"), "#*#*#/...../.....", 0, &never()).unwrap();
    assert_eq!(drill.solution.conclusion().diagram.mines.len(), 2);
}

#[test]
fn a_drill_keeps_no_flag_that_its_numbers_do_not_prove() {
    let drill = Minesweeper::recall(idea("best-guess"), "#..#/..#F", 0, &never()).unwrap();
    assert_eq!(drill.position.mines_left(), 1);
}

#[test]
fn a_pattern_is_sighted_once_with_its_time_and_a_misread_one_is_missed() {
    let sighted = |moves: [&str; 3]| {
        let layout = ".*.*.\n.....\n.....".parse().unwrap();
        let mut session = Session::new(arcade_minesweeper::Deal::from_layout(layout).unwrap());
        for (second, text) in (0..).step_by(2).zip(moves) {
            session.set_clock(Duration::from_secs(second));
            let _ = session.play(Move::Open(spot(text)));
        }
        let report = review(&session);
        let occurrences = Minesweeper::occurrences(&session, &report, &never());
        Vec::from_iter(occurrences.iter().map(|one| (one.idea.id, one.took)))
    };
    assert_eq!(sighted(["r3c1", "r1c3", "r1c1"]), [("1-2-1", Some(Duration::from_secs(2)))]);
    assert_eq!(sighted(["r3c1", "r1c2", "r1c1"]), [("1-2-1", None)]);
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_drill_is_refused_or_can_be_answered(
        rows in prop_oneof![
            prop::collection::vec("[.]{4}|[.#*F]{4}", 1..6).prop_map(|rows| rows.join("/")),
            "[.#*F/é ]{0,40}",
            any::<String>(),
        ],
        idea in prop::sample::select(Minesweeper::ideas()),
        seed: u64,
    ) {
        if let Some(drill) = Minesweeper::recall(idea, &rows, seed, &never()) {
            let answer = *drill.solution.action().unwrap();
            prop_assert_eq!(verdict(&drill.position, idea, answer), "right");
        }
    }
}
