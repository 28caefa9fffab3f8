use std::time::Duration;

use arcade_engine::{Explanation, Game, Teach};

use super::*;
use crate::rules::board::Candidate;
use crate::rules::cell::{Cell, Cells};
use crate::rules::digit::{Digit, Digits};
use crate::rules::settings::Settings;
use crate::solver::deduction::{Deduction, Effect};
use crate::solver::survey;
use crate::teach::diagram::Diagram;
use crate::teach::ideas::{GUESS, MISSING_NOTE, WRONG_DIGIT};

fn techniques() -> impl Iterator<Item = Technique> {
    Technique::all().filter(|technique| taught(technique.idea()).is_some())
}

fn exercise(idea: Idea, seed: u64) -> Exercise<Sudoku> {
    Sudoku::exercise(idea, seed, &Cancel::default()).unwrap()
}

fn grade(game: &Sudoku, idea: Idea, answer: &Move) -> Grade<Sudoku> {
    let answer = game.amend(answer.clone());
    game.clone().play(&answer).unwrap();
    game.grade(idea, &answer, &Cancel::default())
}

/// The kind of grade, and what it says.
fn told(game: &Sudoku, idea: Idea, answer: &str) -> String {
    match grade(game, idea, &answer.parse().unwrap()) {
        Grade::Right(why) => format!("right: {}", why.text()),
        Grade::Wrong(why) => format!("wrong: {}", why.text()),
        Grade::Beside { remark, stands: false } => format!("beside: {remark}"),
        Grade::Beside { remark, .. } => format!("stands: {remark}"),
        _ => "working".into(),
    }
}

fn passes(game: &Sudoku, idea: Idea, answer: &Move) -> bool {
    matches!(grade(game, idea, answer), Grade::Right(why) if why.idea() == idea)
}

fn solves(Exercise { position, solution, .. }: &Exercise<Sudoku>) -> bool {
    !position.is_over() && passes(position, solution.idea(), solution.action().unwrap())
}

/// Each part of an effect as a move of its own.
fn answers(effect: &Effect) -> Vec<Move> {
    let placed = effect.placed().iter().map(|one| Move::place(one.cell.spot(), one.digit, true));
    placed
        .chain(effect.removed().iter().map(|one| Move::rule_out(one.cell.spot(), one.digit)))
        .collect()
}

/// If possible, one that clashes with nothing.
fn wrong_option(game: &Sudoku) -> Candidate {
    let blanks = game.grid().blanks().iter();
    let all = blanks.flat_map(|cell| Digit::all().map(move |digit| Candidate { cell, digit }));
    let board = game.board();
    all.filter(|&one| !game.is_true(one)).min_by_key(|&one| !board.has(one)).unwrap()
}

#[test]
fn any_use_of_a_technique_passes_and_a_false_move_does_not() {
    for (technique, seed) in techniques().flat_map(|one| (0..4).map(move |seed| (one, seed))) {
        let idea = technique.idea();
        let exercise = exercise(technique.idea(), seed);
        let game = &exercise.position;
        assert!(exercise.solution.idea() == idea && solves(&exercise), "{technique} {seed}");
        let mut uses = survey::find(technique, &game.board());
        uses.retain(finder::is_in_reach);
        for answer in uses.iter().flat_map(|one| answers(&one.effect)).take(5) {
            assert!(passes(game, idea, &answer), "{technique} {seed}: {answer}");
        }
        let Candidate { cell, digit } = wrong_option(game);
        let truth = game.solution()[cell].unwrap();
        for answer in [format!("{cell}={digit}"), format!("{cell}-{truth}")] {
            assert!(told(game, idea, &answer).starts_with("wrong"), "{technique} {seed}: {answer}");
        }
    }
}

#[test]
fn no_easier_step_gives_the_answer() {
    for (technique, seed) in techniques().flat_map(|one| (4..7).map(move |seed| (one, seed))) {
        let Exercise { position, solution, .. } = exercise(technique.idea(), seed);
        let board = position.board();
        let action = solution.action().unwrap();
        let found = survey::find(technique, &board).into_iter();
        let steps = found.filter(|step| Move::applying(&step.effect) == *action);
        let step = steps.min_by_key(survey::effort).unwrap();
        let gives_it = |other: &Deduction| {
            other.technique != technique
                && other.technique != Technique::DynamicChains
                && (other.effect == step.effect
                    || step
                        .effect
                        .removed()
                        .iter()
                        .any(|&gone| other.effect.rules_out(gone, &board.geometry)))
        };
        let easier =
            survey::easiest(&board, survey::effort(&step) - 1, gives_it, &Cancel::default());
        assert!(easier.is_empty(), "{technique} {seed}: {}", easier[0].technique);
    }
}

#[test]
fn exercises_differ_and_have_notes_only_where_they_are_needed() {
    for technique in techniques().filter(|technique| technique.tenths() <= 32) {
        let [one, other] = [1, 2].map(|seed| exercise(technique.idea(), seed).position);
        assert_ne!(one.solution(), other.solution());
        let is_noted = |cell: Cell| !one.notes(cell.spot()).is_empty();
        assert!(one.grid().blanks().iter().all(|cell| is_noted(cell) == technique.needs_notes()));
    }
}

#[test]
fn the_digit_that_an_elimination_leaves_passes_but_a_lucky_one_does_not() {
    let idea = Technique::XyWing.idea();
    let mut seen = [false; 2];
    for seed in 0..8 {
        let game = exercise(idea, seed).position;
        let wings = survey::find(Technique::XyWing, &game.board());
        for (cell, digit) in
            game.solution().entries().filter(|&(cell, _)| game.grid()[cell].is_none())
        {
            let follows = wings.iter().any(|wing| {
                let mut board = game.board();
                wing.effect.apply(&mut board);
                board.is_single(cell)
            });
            assert_eq!(passes(&game, idea, &Move::place(cell.spot(), digit, true)), follows);
            seen[usize::from(follows)] = true;
        }
    }
    assert_eq!(seen, [true; 2]);
}

#[test]
fn another_idea_is_named_and_marks_are_no_answer() {
    let Exercise { position: game, solution, .. } = exercise(Technique::NakedSingle.idea(), 1);
    let answer = solution.action().unwrap();
    let idea = Technique::XWing.idea();
    let cell = answer.spot().unwrap();
    assert_eq!(
        told(&game, idea, &answer.to_string()),
        "beside: True, but by another idea: Naked single."
    );
    for mark in
        ["notes", "bookmark", &format!("{cell}+1"), &format!("{cell}^1"), &format!("{cell} blue")]
    {
        assert_eq!(told(&game, idea, mark), "working");
    }
}

/// What a beginner can check against a digit that clashes with nothing, from the digits alone.
fn still_open(
    single: Technique,
    game: &Sudoku,
    Candidate { cell, digit }: Candidate,
) -> Vec<String> {
    let grid = game.grid();
    game.geometry()
        .houses_of(cell)
        .map(|house| {
            let empty = grid.blanks() & house;
            let name = house.shape().name();
            let mut places =
                (empty - cell).iter().filter(|&it| !game.seen_from(it).contains(digit));
            match single {
                Technique::LastCell if name == "box" => format!("has {} empty cells", empty.len()),
                Technique::LastCell => format!("its {name} {}", empty.len()),
                Technique::HiddenSingle => format!("the {name} ({}", places.next().unwrap()),
                _ => format!("take {}.", (Digits::ALL - game.seen_from(cell)).listed("or")),
            }
        })
        .collect()
}

#[test]
fn any_other_digit_in_a_lesson_on_singles_is_answered_in_that_lessons_terms() {
    let singles = [Technique::LastCell, Technique::HiddenSingle, Technique::NakedSingle];
    for (single, seed) in singles.into_iter().flat_map(|one| (0..4).map(move |seed| (one, seed))) {
        let idea = single.idea();
        let game = exercise(single.idea(), seed).position;
        let blanks = game.grid().blanks().iter();
        for tried in
            blanks.flat_map(|cell| Digit::all().map(move |digit| Candidate { cell, digit }))
        {
            let text = told(&game, idea, &tried.to_string());
            assert_eq!(text.starts_with("wrong"), !game.board().forces(tried), "{text}");
            if game.seen_from(tried.cell).contains(tried.digit) {
                assert!(text.contains("There is already") && !text.contains(" a 8"), "{text}");
            } else if !text.starts_with("right") {
                assert!(text.len() < 160, "{text}");
                let open = still_open(single, &game, tried);
                assert!(open.iter().all(|part| text.contains(part)), "{text}");
                assert!(Technique::all().all(|other| !text.contains(other.name())), "{text}");
            }
        }
    }
}

#[test]
fn the_lesson_on_clashes_names_the_players_digits_and_calls_on_no_technique() {
    let Exercise { position: game, cue, .. } = exercise(WRONG_DIGIT, 1);
    let cue = cue.unwrap().text;
    for (cell, _) in game.grid().entries() {
        assert_eq!(cue.contains(&cell.to_string()), !game.is_given(cell.spot()), "{cue}");
    }
    let text = told(&game, WRONG_DIGIT, &wrong_option(&game).to_string());
    assert!(text.starts_with("wrong") && text.contains("can still take"), "{text}");
}

#[test]
fn a_trial_is_not_judged() {
    let Exercise { position: mut game, solution, .. } =
        exercise(Technique::DynamicChains.idea(), 1);
    let tried = wrong_option(&game).to_string();
    game.play(&Move::bookmark()).unwrap();
    assert!(told(&game, solution.idea(), &tried).starts_with("stands"));
    game.play(&tried.parse().unwrap()).unwrap();
    assert_eq!(told(&game, solution.idea(), "return"), "working");
}

#[test]
fn a_note_of_the_pattern_itself_is_shown_to_be_one() {
    let Exercise { position, solution, .. } = exercise(Technique::NakedPair.idea(), 1);
    let cell = solution.conclusion().diagram.cells[0];
    let digit = position.solution()[Cell::at(cell).unwrap()].unwrap();
    assert!(
        told(&position, solution.idea(), &format!("{cell}-{digit}"))
            .contains("part of the pattern")
    );
}

#[test]
fn an_earlier_mistake_does_not_spoil_a_right_answer() {
    let Exercise { position, solution, .. } = exercise(Technique::XWing.idea(), 1);
    let answer = solution.action().unwrap();
    let far = |one: &Candidate| {
        let Diagram { cells, candidates, .. } = &solution.conclusion().diagram;
        one.digit != candidates[0].digit
            && !cells.contains(&one.cell.spot())
            && candidates.iter().all(|mark| mark.spot != one.cell.spot())
    };
    let options = position.board().candidates(Cells::ALL, Digits::ALL);
    let wrong = options.into_iter().find(|one| !position.is_true(*one) && far(one)).unwrap();
    let mut game = position.clone();
    game.play(&wrong.to_string().parse().unwrap()).unwrap();
    assert!(passes(&game, solution.idea(), answer));
}

#[test]
fn the_slips_are_mended_by_their_own_move_alone() {
    for (idea, seed) in [WRONG_DIGIT, MISSING_NOTE]
        .into_iter()
        .flat_map(|idea| (0..20).map(move |seed| (idea, seed)))
    {
        let exercise = exercise(idea, seed);
        let game = &exercise.position;
        assert!(solves(&exercise));
        let answer = if idea == WRONG_DIGIT {
            Move::erase((game.filled() - game.wrong_digits()).first().unwrap().spot())
        } else {
            let cell = game.wrong_notes().first().unwrap();
            Move::note(cell.spot(), game.seen_from(cell).first().unwrap())
        };
        assert!(matches!(grade(game, idea, &answer), Grade::Wrong(_)));
    }
}

#[test]
fn the_lesson_on_guessing_passes_any_single_and_no_lucky_digit() {
    for seed in 0..4 {
        let exercise = exercise(GUESS, seed);
        let game = &exercise.position;
        assert!(solves(&exercise));
        let mut lucky = 0;
        for cell in game.grid().blanks().iter() {
            let text = told(game, GUESS, &format!("{cell}={}", game.solution()[cell].unwrap()));
            assert!(text.starts_with("right") || !game.board().is_single(cell), "{text}");
            lucky += usize::from(text.starts_with("wrong") && text.contains("happens to be right"));
        }
        assert!(lucky > 25, "{lucky}");
        assert!(told(game, GUESS, &wrong_option(game).to_string()).contains("is a guess"));
    }
}

fn reviewed(session: &Session<Sudoku>) -> Report<Sudoku> {
    session.review(&Cancel::default(), &|_| ()).unwrap()
}

fn dealt(settings: Settings, seed: u64) -> Session<Sudoku> {
    Session::new(Sudoku::deal(&settings, seed, &Cancel::default()).unwrap())
}

fn drill_after_a_wrong_digit(difficulty: usize, seed: u64) -> Drill {
    let mut session = dealt(Sudoku::difficulties()[difficulty].1, seed);
    let game = session.position().clone();
    let cell = game.grid().blanks().first().unwrap();
    let wrong = Digit::new(game.solution()[cell].unwrap().get() % 9 + 1).unwrap();
    session.play(Move::place(cell.spot(), wrong, true)).unwrap();
    game.drill(&reviewed(&session).moments()[0], &Cancel::default()).unwrap()
}

#[test]
fn a_wrong_digit_becomes_a_drill_that_comes_back_in_disguise() {
    for (difficulty, seed) in
        (0..4).flat_map(|difficulty| (0..10).map(move |seed| (difficulty, seed)))
    {
        let Drill { idea, position, .. } = drill_after_a_wrong_digit(difficulty, seed);
        let [one, other] =
            [1, 2].map(|seed| Sudoku::recall(idea, &position, seed, &Cancel::default()).unwrap());
        assert!(solves(&one) && solves(&other) && one.cue.is_some(), "{position}");
        assert_ne!(one.position.grid(), other.position.grid());
    }
}

fn hint(session: &Session<Sudoku>) -> Option<Explanation<Sudoku>> {
    session.position().explain(None, &Cancel::default())
}

#[test]
fn each_step_of_a_game_is_sighted_once_and_a_hinted_one_is_missed() {
    let mut session = dealt(Settings::practice(Technique::XWing, Default::default()), 1);
    let mut expected = Vec::new();
    while let Some(step) = hint(&session) {
        let is_hinted = step.idea() == Technique::XWing.idea();
        if is_hinted {
            session.note_hint(step.idea());
        }
        session.set_clock(session.clock() + Duration::from_secs(2));
        session.play(step.action().unwrap().clone()).unwrap();
        expected.push((!is_hinted).then_some(Duration::from_secs(2)));
    }
    let occurrences = Sudoku::occurrences(&session, &reviewed(&session), &Cancel::default());
    assert!(occurrences.contains(&Occurrence::missed(Technique::XWing.idea())));
    let mut took = Vec::from_iter(occurrences.iter().map(|occurrence| occurrence.took));
    took.sort_unstable();
    expected.sort_unstable();
    assert_eq!(took, expected);
}

#[test]
fn moves_that_were_skipped_in_practice_are_not_the_players() {
    let mut session = dealt(Settings::practice(Technique::XWing, Default::default()), 1);
    for action in session.deal().lead_up() {
        session.play(action).unwrap();
    }
    session.set_clock(Duration::from_secs(9));
    session.play(hint(&session).unwrap().action().unwrap().clone()).unwrap();
    let occurrences = Sudoku::occurrences(&session, &reviewed(&session), &Cancel::default());
    assert_eq!(occurrences, [Occurrence::found(Technique::XWing.idea(), Duration::from_secs(9))]);
}
