use std::collections::HashSet;
use std::time::Duration;

use arcade_engine::{Cancel, Course, Exercise, Game, Grade, Idea, Session, Teach};
use arcade_twenty48::Direction::{Down, Left, Right};
use arcade_twenty48::{Board, Direction, Settings, Twenty48};
use proptest::prelude::*;

use crate::{TRAP, any_board, board, careless, original, practice, round_and_round, seeded};

const LESSONS: &str = include_str!("../../../../assets/lessons/2048.toml");

fn idea(id: &str) -> Idea {
    Twenty48::ideas().into_iter().find(|idea| idea.id == id).unwrap()
}

pub(crate) fn lessons() -> impl Iterator<Item = Idea> {
    LESSONS.lines().filter_map(|line| Some(idea(line.strip_prefix("idea = ")?.trim_matches('"'))))
}

fn exercises(idea: Idea) -> impl Iterator<Item = Exercise<Twenty48>> {
    (0..12).map(move |seed| Twenty48::exercise(idea, seed, &Cancel::default()).unwrap())
}

fn open(board: &Board) -> impl Iterator<Item = Direction> {
    Direction::ALL.into_iter().filter(|&direction| board.slide(direction).is_some())
}

fn grade(game: &Twenty48, idea: Idea, direction: Direction) -> (&'static str, String) {
    match game.grade(idea, &direction, &Cancel::default()) {
        Grade::Right(why) => ("right", why.text()),
        Grade::Wrong(why) => ("wrong", why.text()),
        Grade::Beside { remark, stands: false } => ("beside", remark),
        _ => panic!("no slide is made unless it is right"),
    }
}

#[test]
fn an_exercise_has_one_answer_which_a_hint_gives_too() {
    for idea in lessons() {
        let mut boards = HashSet::new();
        let mut answers = HashSet::new();
        for Exercise { position, solution, .. } in exercises(idea) {
            let board = position.board();
            let answer = *solution.action().unwrap();
            assert!(position.outcome().is_none() && open(board).count() >= 3, "{board}");
            let hint = position.explain(None, &Cancel::default()).unwrap();
            assert_eq!(hint.action(), Some(&answer), "{board}");
            for direction in open(board) {
                let (verdict, text) = grade(&position, idea, direction);
                assert_eq!(verdict, if direction == answer { "right" } else { "wrong" }, "{board}");
                assert!(text.to_lowercase().contains(&direction.to_string()), "{text}");
            }
            let (look, rest) = solution.steps().split_first().unwrap();
            assert!(look.diagram.pointer.is_none() && !look.diagram.marked.is_empty(), "{board}");
            assert!(rest.iter().all(|step| !step.diagram.previews.is_empty()), "{board}");
            assert_eq!(solution.idea(), idea);
            boards.insert(board.clone());
            answers.insert(answer);
        }
        assert!(boards.len() == 12 && answers.len() >= 3, "{}: {answers:?}", idea.id);
    }
}

#[test]
fn a_blind_answer_is_no_likelier_to_be_right_than_the_lessons_say() {
    let allowed = LESSONS.lines().find_map(|line| line.strip_prefix("blind_chance = ")).unwrap();
    let allowed: f64 = allowed.parse().unwrap();
    for idea in lessons() {
        for Exercise { position, .. } in exercises(idea).take(3) {
            let grades =
                Vec::from_iter(open(position.board()).map(|it| grade(&position, idea, it).0));
            let count = |grade| grades.iter().filter(|&&it| it == grade).count() as f64;
            assert!(count("right") <= allowed * (count("right") + count("wrong")), "{position}");
        }
    }
}

#[test]
fn every_lesson_leads_to_a_whole_game_and_later_ones_to_longer_games() {
    let targets =
        Vec::from_iter(lessons().map(|idea| Twenty48::settings_for(idea).unwrap().target()));
    assert!(targets.is_sorted() && targets[0] < 256, "{targets:?}");
}

#[test]
fn the_corner_and_greed_do_not_answer_a_later_lesson() {
    let later = lessons().skip_while(|idea| idea.id != "full-row");
    for idea in later.filter(|idea| idea.id != "whole-board") {
        for Exercise { position, solution, .. } in exercises(idea).take(5) {
            let board = position.board();
            let answer = *solution.action().unwrap();
            let corners = |board: &Board| {
                let spots = [(0, 0), (0, 3), (3, 0), (3, 3)];
                spots.map(|(row, column)| board.tile(arcade_engine::Spot::new(row, column)))
            };
            let home = corners(board).iter().position(|&tile| tile == Some(board.largest()));
            let look = |direction| {
                let merged = board.travels(direction).into_iter().filter(|travel| travel.merges);
                let merged = Vec::from_iter(merged.map(|travel| travel.tile));
                let after = corners(&board.slide(direction).unwrap().0);
                let keeps = home.is_none_or(|home| after[home] >= Some(board.largest()));
                (keeps, merged.len(), merged.into_iter().max())
            };
            let (_, merges, largest) = look(answer);
            let mut rivals = open(board).filter(|&direction| direction != answer).map(look);
            assert!(rivals.any(|it| it.0 && it.1 >= merges && it.2 >= largest), "{board}");
        }
    }
}

#[test]
fn an_idea_without_a_lesson_or_a_cancelled_search_has_no_exercise() {
    let cancel = Cancel::default();
    assert!(Twenty48::exercise(idea("search"), 1, &cancel).is_none());
    cancel.raise();
    assert!(lessons().all(|idea| Twenty48::exercise(idea, 1, &cancel).is_none()));
}

#[test]
fn any_sound_use_of_the_idea_is_right_and_another_sound_slide_is_beside_it() {
    let game = practice(". . . . / . . 2 . / 2 2 . . / 1024 64 16 8", 1);
    for direction in [Left, Down] {
        let (verdict, text) = grade(&game, idea("keep-corner"), direction);
        assert!(verdict == "right" && text.contains("keeps the 1024 in its corner"), "{text}");
    }
    let game = practice(". 4 2 . / 8 16 32 4 / 16 256 64 2 / 512 128 32 32", 1);
    let (verdict, text) = grade(&game, idea("keep-corner"), Right);
    assert!(
        verdict == "wrong" && text.starts_with("Right pulls the 512 out. That is a mistake"),
        "{text}"
    );

    let game = practice(". . . . / . . 2 . / 8 8 . . / 128 64 32 16", 1);
    assert_eq!(grade(&game, idea("merge"), Left).0, "right");
    let (verdict, text) = grade(&game, idea("merge"), Down);
    assert!(verdict == "beside" && text.contains("leaves the 8s waiting"), "{text}");
}

#[test]
fn a_careless_game_gives_drills_that_come_back_in_other_views() {
    let cancel = Cancel::default();
    let sizes = [(4, 4), (4, 4), (4, 4), (3, 3), (4, 3), (5, 4)];
    for (seed, (width, height)) in (1..).zip(sizes) {
        let session = round_and_round(&Settings::new(width, height, 512, 0.1).unwrap(), seed);
        let report = session.review(&cancel, &|_| ()).unwrap();
        let drills = report.moments().into_iter().filter_map(|moment| {
            let drill = session.position_at(moment.index).drill(&moment, &cancel)?;
            assert!(moment.mark.mistake && lessons().any(|idea| idea == drill.idea));
            Some(drill)
        });
        let drills = Vec::from_iter(drills.take(2));
        assert!(!drills.is_empty(), "seed {seed}");
        for drill in drills {
            let views = (0..8).map(|seed| {
                let Exercise { position, solution, .. } =
                    Twenty48::recall(drill.idea, &drill.position, seed, &cancel).unwrap();
                let verdict = |direction| grade(&position, drill.idea, direction).0;
                assert_eq!(verdict(*solution.action().unwrap()), "right");
                assert!(open(position.board()).any(|direction| verdict(direction) == "wrong"));
                position.board().clone()
            });
            assert!(HashSet::<Board>::from_iter(views).len() > 1, "{}", drill.position);
        }
    }
}

fn task(idea: Idea) -> &'static str {
    let lesson = LESSONS.split_once(&format!("idea = \"{}\"", idea.id)).unwrap().1;
    lesson.lines().find(|line| line.starts_with("task")).unwrap()
}

#[test]
fn a_drills_task_is_true_of_its_board_and_its_solution_does_it() {
    let cancel = Cancel::default();
    let mut cornerless = 0;
    let is_cornered = |board: &Board| {
        let tile = |(row, column)| board.tile(arcade_engine::Spot::new(row, column));
        [(0, 0), (0, 3), (3, 0), (3, 3)].map(tile).contains(&Some(board.largest()))
    };
    for session in (1..=8).map(|seed| round_and_round(&original(), seed)) {
        for moment in session.review(&cancel, &|_| ()).unwrap().moments() {
            let game = session.position_at(moment.index);
            let drill = game.drill(&moment, &cancel).filter(|_| !is_cornered(game.board()));
            let Some(drill) = drill else { continue };
            let task = task(drill.idea);
            assert!(!task.contains("the corner") && !task.contains("its corner"), "{task}");
            let Exercise { position, solution, .. } =
                Twenty48::recall(drill.idea, &drill.position, 0, &cancel).unwrap();
            let measure = |direction| {
                let merged = position.board().travels(direction).into_iter().filter(|it| it.merges);
                match drill.idea.id {
                    "merge" => merged.map(|travel| travel.tile).max(),
                    "make-room" => Some(merged.count() as u64),
                    _ => None,
                }
            };
            let most = open(position.board()).filter_map(measure).max();
            assert_eq!(measure(*solution.action().unwrap()), most, "{}", drill.position);
            cornerless += 1;
        }
    }
    assert!(cornerless > 20, "{cornerless}");
}

#[test]
fn the_drills_of_the_frozen_logbook_are_still_asked() {
    let log = include_str!("../../../../tests/saves/learn-1/log.jsonl");
    let studies = log.lines().filter(|line| line.contains(r#""game":"2048""#));
    let drills = Vec::from_iter(studies.flat_map(|line| line.split(r#"{"idea":"#).skip(1)));
    assert_eq!(drills.len(), 4);
    for drill in drills {
        let fields = Vec::from_iter(drill.split('"'));
        let exercise = Twenty48::recall(idea(fields[1]), fields[5], 0, &Cancel::default());
        assert!(exercise.is_some(), "{drill}");
    }
}

#[test]
fn a_stored_drill_is_read_in_all_eight_views() {
    let stored = "4x4 target=2048 fours=0.1 seed=0 board=2,4,2,./2,4,2,./8,32,64,8/1024,512,128,64";
    let recall = |seed| Twenty48::recall(idea("forced-move"), stored, seed, &Cancel::default());
    let views = HashSet::<Board>::from_iter(
        (0..60).map(|seed| recall(seed).unwrap().position.board().clone()),
    );
    assert_eq!(views.len(), 8);
    assert!(views.contains(&board("2 2 8 1024 / 4 4 32 512 / 2 2 64 128 / . . 8 64")));
}

#[test]
fn a_better_player_misses_a_smaller_share_of_the_ideas_that_come_up() {
    let share_missed = |session: Session<Twenty48>| {
        let report = session.review(&Cancel::default(), &|_| ()).unwrap();
        let occurrences = Twenty48::occurrences(&session, &report, &Cancel::default());
        assert!(occurrences.iter().all(|seen| lessons().any(|idea| idea == seen.idea)));
        assert!((10..session.move_count()).contains(&occurrences.len()));
        assert!(occurrences.iter().any(|seen| seen.took == Some(Duration::ZERO)));
        100 * occurrences.iter().filter(|seen| seen.took.is_none()).count() / occurrences.len()
    };
    let good = share_missed(careless(&original(), 1, 8));
    let poor = share_missed(round_and_round(&original(), 1));
    assert!(0 < good && 2 * good < poor, "{good}% and {poor}%");
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn a_mangled_drill_is_refused_or_can_be_answered(
        board in any_board(),
        lesson in prop::sample::select(Vec::from_iter(lessons())),
        (at, cut) in (0..200usize, 0..3usize),
        junk in "[0-9,./ x=]?|\\PC",
        seed: u64,
    ) {
        let rows = board.to_string().replace('\n', "/");
        let size = format!("{}x{}", board.width(), board.height());
        let target = (2 * board.largest()).max(8);
        let mut stored = format!("{size} target={target} fours=0.1 seed=0 board={rows}");
        if at + cut <= stored.len() {
            stored.replace_range(at..at + cut, &junk);
        }
        if let Some(exercise) = Twenty48::recall(lesson, &stored, seed, &Cancel::default()) {
            let answer = *exercise.solution.action().unwrap();
            prop_assert_eq!(grade(&exercise.position, lesson, answer).0, "right");
        }
    }
}

#[test]
fn an_answer_that_loses_the_game_is_told_so_whatever_the_lesson() {
    let game = practice(TRAP, 1);
    for id in ["merge", "make-room", "keep-order"] {
        let (verdict, text) = grade(&game, idea(id), Right);
        assert!(verdict == "wrong" && text.contains("ends the game"), "{id}: {text}");
    }
}
