//! Hints and explanations.

use arcade_engine::{Cancel, Game, Spot, Step, Teach};
use arcade_sudoku::{
    Colour, Deal, Digit, MarkedCandidate, Move, Progress, Role, Settings, Strength, Sudoku,
    Symmetry, Technique,
};
use proptest::prelude::*;

use crate::support::*;

/// Follows hints to the end, and gives their titles.
fn finish(game: Sudoku) -> Vec<&'static str> {
    let mut titles = Vec::new();
    for (game, hint) in by_hints(game) {
        assert!(hint.steps().len() >= 3);
        for Step { text, .. } in hint.steps() {
            let words = text.split(" In Eureka notation").next().unwrap();
            assert!(text.is_ascii() && text.ends_with('.') && words.len() <= 320, "{text}");
        }
        assert_eq!(hint.conclusion().diagram.mistake, !game.is_on_track());
        assert_eq!(
            game.parse_move(&hint.action().unwrap().to_string()).as_ref(),
            Ok(hint.action().unwrap())
        );
        titles.push(hint.idea().title);
    }
    titles
}

fn any_move() -> impl Strategy<Value = Move> {
    (0..9_usize, 0..9_usize, 1..=9_u8, 0..16).prop_map(|(row, column, number, kind)| {
        let spot = Spot::new(row, column);
        let digit = Digit::new(number).unwrap();
        match kind {
            0 => Move::fill_notes(),
            1 => Move::erase(spot),
            2 | 3 => Move::place(spot, digit, kind == 2),
            4 => Move::corner_note(spot, digit),
            5 => Move::paint(spot, Some(digit), Colour::Blue),
            6 => Move::note(spot, digit).across(&[spot, Spot::new(column, row)]),
            7 if row < 4 => Move::bookmark(),
            7 => Move::return_to_bookmark(),
            _ => Move::note(spot, digit),
        }
    })
}

proptest! {
    #![proptest_config(cases(2))]

    #[test]
    fn no_step_contradicts_the_solution(difficulty in 2..5_usize, seed: u64) {
        let puzzle = deal(level(difficulty), seed);
        let mut placed = 0;
        for step in Progress::from(puzzle.givens()).explain().unwrap() {
            prop_assert!(is_sound(&step, &puzzle.solution()), "{puzzle}: {}", step.text());
            placed += step.placed().len();
        }
        prop_assert_eq!(placed, puzzle.givens().to_string().matches('.').count());
    }
}

proptest! {
    #![proptest_config(cases(4))]

    #[test]
    fn hints_alone_finish_any_position(
        difficulty in 0..5_usize,
        seed: u64,
        moves in prop::collection::vec(any_move(), 0..60),
    ) {
        let mut game = Sudoku::start(&deal(level(difficulty), seed));
for action in &moves {
            _ = game.play(action);
        }
        finish(game);
    }
}

#[test]
fn a_medium_puzzle_needs_no_notes() {
    for seed in 0..10 {
        for (_, hint) in by_hints(Sudoku::start(&deal(level(1), seed))) {
            assert_eq!(hint.conclusion().diagram.notes, None, "{}", hint.idea().title);
        }
    }
}

#[test]
fn a_step_that_needs_notes_shows_them_and_writes_only_those_that_it_changes() {
    let puzzle = deal(Settings::practice(Technique::Pointing, Symmetry::default()), 1);
    let mut path = by_hints(Sudoku::start(&puzzle)).into_iter();
    let (mut game, pointing) = path.find(|(_, hint)| hint.idea().title == "Pointing").unwrap();
    game.play(pointing.action().unwrap()).unwrap();
    let shown = pointing.conclusion().diagram.notes.clone().unwrap();
    for &MarkedCandidate { spot, digit, role } in &pointing.conclusion().diagram.candidates {
        assert!(shown[spot.row * 9 + spot.column].contains(digit));
        assert!(!game.notes(spot).contains(digit));
        assert_eq!(game.notes(spot).is_empty(), role != Role::Remove);
    }
}

#[test]
fn mistakes_come_first() {
    let wrong_digit = explain(&after(&["notes", "r1c2+3", "r9c8=7"])).unwrap();
    assert_eq!(wrong_digit.idea().title, "Wrong digit");
    assert_eq!(wrong_digit.action().unwrap().to_string(), "r9c8=0");
    let lost_note = explain(&after(&["notes", "r1c2+3"])).unwrap();
    assert_eq!(lost_note.idea().title, "Missing note");
    assert_eq!(lost_note.action().unwrap().to_string(), "r1c2+3");
}

#[test]
fn partial_notes_do_not_mislead() {
    let with_notes = explain(&after(&["r1c2+6", "r2c1+1", "r9c2+5"])).unwrap();
    assert_eq!(with_notes.steps(), explain(&after(&[])).unwrap().steps());
}

#[test]
fn the_nearest_of_the_easiest_steps_is_chosen() {
    let game = Sudoku::start(&deal(level(0), 3));
    let target = |near| {
        game.explain(Some(near), &Cancel::default()).unwrap().action().unwrap().spot().unwrap()
    };
    let first = target(spot("r1c1"));
    let last = target(spot("r9c9"));
    assert!(first.row + first.column < last.row + last.column);
    assert_eq!((target(first), target(last)), (first, last));
}

#[test]
fn a_cancelled_hint_is_none() {
    let cancel = Cancel::default();
    cancel.raise();
    assert!(after(&[]).explain(None, &cancel).is_none());
}

#[test]
fn past_the_ladder_a_cell_is_revealed() {
    let puzzle =
        import(".1......24..6.......7..5.....5..9.6.....3.7...8.2....4..61...48..9...3......7....");
    assert!(puzzle.rating().at_least() && puzzle.rating().value() >= 9.0);
    assert!(finish(Sudoku::start(&puzzle)).contains(&"Reveal"));
    let steps = Progress::from(puzzle.givens()).explain().unwrap();
    let reveal = steps.iter().find(|step| step.technique() == Technique::Reveal).unwrap();
    assert!(reveal.text().starts_with("This is no deduction: it reveals"));
}

#[test]
fn each_step_shows_only_what_it_says() {
    let explanation = after(&[]).explain(None, &Cancel::default()).unwrap();
    let [look, pattern, conclusion] = explanation.steps() else { panic!("not three steps") };
    assert!(!look.diagram.area.is_empty() && look.diagram.cells.is_empty());
    assert!(!pattern.diagram.cells.is_empty() && pattern.diagram.candidates.is_empty());
    assert!(matches!(
        conclusion.diagram.candidates[..],
        [MarkedCandidate { role: Role::Place, .. }]
    ));
}

#[test]
fn an_idea_has_the_name_that_chooses_its_technique() {
    for technique in Technique::all() {
        assert_eq!(technique.idea().id, technique.name().to_lowercase().replace(' ', "-"));
        assert_eq!(technique.idea().id.parse(), Ok(technique));
    }
}

/// Each position of a solve by hints whose hint has something to remove.
fn hard_positions(puzzle: &Deal) -> Vec<Sudoku> {
    let mut game = Sudoku::start(puzzle);
    game.play(&Move::fill_notes()).unwrap();
    let mut path = by_hints(game);
    path.retain(|(_, hint)| hint.action().unwrap().to_string().contains('-'));
    path.into_iter().map(|(game, _)| game).collect()
}

#[test]
fn every_technique_finds_steps_and_none_contradicts_the_solution() {
    let mut unseen: Vec<_> = Technique::all().filter(|&one| one != Technique::Reveal).collect();
    let practice = |technique| deal(Settings::practice(technique, Symmetry::default()), 1);
    let rare = [
        Technique::Bug,
        Technique::UniqueLoop,
        Technique::AvoidableRectangle,
        Technique::Outies,
        Technique::Leftovers,
        Technique::DiagonalPointing,
    ]
    .map(practice);
    for puzzle in (0..u64::from(cases(32).cases)).map(|seed| deal(level(4), seed)).chain(rare) {
        for (game, hint) in by_hints(Sudoku::start(&puzzle)) {
            // Every hard position, and a sample of the easy ones.
            let is_tried = hint.conclusion().diagram.notes.is_some()
                || hint.action().unwrap().spot().unwrap().row == 0;
            for technique in Technique::all().filter(|_| is_tried) {
                for step in game.steps(Some(technique)).unwrap() {
                    assert!(is_sound(&step, &puzzle.solution()), "{game}\n{}", step.text());
                    unseen.retain(|&other| other != step.technique());
                }
            }
        }
    }
    assert_eq!(unseen, []);
}

#[test]
fn a_lettered_step_names_its_cell_and_shades_the_way_to_it() {
    let mut links = 0;
    for game in (0..4).flat_map(|seed| hard_positions(&deal(level(4), seed))) {
        for hint in game.alternatives(&Cancel::default()) {
            for step in hint.steps().iter().filter(|step| step.letter.is_some()) {
                let link = step.diagram.links.last().unwrap();
                assert_eq!((Some(link.letter), &link.cells), (step.letter, &step.diagram.focus));
                assert!(
                    link.cells.iter().all(|cell| step.text.contains(&cell.to_string())),
                    "{}",
                    step.text
                );
                assert!(
                    link.from.iter().all(|cell| step.diagram.area.contains(cell)),
                    "{}",
                    step.text
                );
                links += 1;
            }
        }
    }
    assert!(links > 500);
}

#[test]
fn the_other_steps_are_moves_that_keep_the_game_on_track() {
    let game = hard_positions(&deal(level(4), 1)).remove(0);
    let others = game.alternatives(&Cancel::default());
    assert_eq!(others[0].idea(), explain(&game).unwrap().idea());
    assert!(others.len() > 3);
    for other in others {
        let mut next = game.clone();
        next.play(other.action().unwrap()).unwrap();
        assert!(next.is_on_track());
    }
    assert!(after(&["r1c2=6"]).alternatives(&Cancel::default()).is_empty());
    assert_eq!(after(&["r1c2=6"]).steps(None).unwrap_err().message, "The digit in r1c2 is wrong.");
}

#[test]
fn a_hint_stays_until_its_last_elimination_is_made() {
    let removals = |game: &Sudoku| -> Vec<Move> {
        let marks = explain(game).unwrap().conclusion().diagram.candidates.clone().into_iter();
        marks
            .filter(|mark| mark.role == Role::Remove)
            .map(|mark| Move::note(mark.spot, mark.digit))
            .collect()
    };
    let mut positions = hard_positions(&deal(level(2), 1)).into_iter();
    let start = positions.find(|game| removals(game).len() > 1).unwrap();
    let mut game = start.clone();
    let mut hint = explain(&start);
    for action in removals(&start) {
        let before = game.clone();
        let shown = hint.expect("the hint is still there");
        before.clone().play(shown.action().unwrap()).unwrap();
        game.play(&action).unwrap();
        hint = before.carry_over(&shown, &game);
    }
    assert!(hint.is_none());
    assert!(after(&[]).carry_over(&explain(&after(&[])).unwrap(), &after(&["r1c2=3"])).is_none());
}

#[test]
fn a_strong_link_is_in_the_house_that_its_pattern_named() {
    let mut links = 0;
    for game in (0..4).flat_map(|seed| hard_positions(&deal(level(4), seed))) {
        for technique in [Technique::WWing, Technique::TurbotFish, Technique::ThreeLinks] {
            for step in game.steps(Some(technique)).unwrap() {
                let text = step.text();
                let pattern = text.split(". ").next().unwrap();
                for link in text.split("only other place for ").skip(1) {
                    assert!(
                        pattern.contains(&link["1 in ".len()..link.find(" is ").unwrap()]),
                        "{text}"
                    );
                    links += 1;
                }
            }
        }
    }
    assert!(links > 20);
}

#[test]
fn a_hidden_single_shades_the_way_from_each_digit_that_blocks_it() {
    let mut stretches = 0;
    for (_, hint) in by_hints(Sudoku::start(&deal(level(0), 1))) {
        let house = &hint.steps()[0].diagram.area;
        let pattern = &hint.steps()[1].diagram;
        assert!(house.iter().all(|spot| pattern.area.contains(spot)));
        for spot in pattern.area.iter().filter(|spot| !house.contains(spot)) {
            let is_in_line = |one: &Spot| one.row == spot.row || one.column == spot.column;
            assert!(pattern.cells.iter().any(is_in_line), "{}", hint.text());
            stretches += 1;
        }
    }
    assert!(stretches > 50);
}

#[test]
fn a_chain_ends_in_eureka_notation_and_shows_its_sets_and_weak_links() {
    let (_, game) = practising(Technique::AlsChain);
    let hint = explain(&game).unwrap();
    let Step { text, diagram, .. } = hint.conclusion();
    let (_, notation) = text.split_once("In Eureka notation: ").unwrap();
    assert_eq!(notation.matches('=').count(), notation.matches(" - ").count() + 1, "{text}");
    assert!(diagram.links.iter().any(|link| link.set.len() > 1));
    assert!(diagram.links.iter().any(|link| link.strength == Some(Strength::Weak)));
    assert!(diagram.links.iter().any(|link| link.strength == Some(Strength::Strong)));
}

#[test]
fn a_rectangle_with_a_given_is_not_avoidable() {
    let (_, game) = practising(Technique::AvoidableRectangle);
    assert!(!game.steps(Some(Technique::AvoidableRectangle)).unwrap().is_empty());
    let digits = Spot::all(9, 9).filter_map(|spot| Some((spot, game.digit(spot)?)));
    let all_given = Progress::new(game.geometry().clone(), digits).unwrap().position().unwrap();
    assert_eq!(all_given.steps(Some(Technique::AvoidableRectangle)).unwrap(), []);
}
