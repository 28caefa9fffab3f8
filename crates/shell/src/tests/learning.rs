//! Lessons and drills, as a player meets them.

use arcade_engine::{Cancel, Game};
use arcade_minesweeper::Minesweeper;
use arcade_sudoku::Sudoku;
use arcade_twenty48::Twenty48;
use crossterm::event::MouseButton;
use insta::assert_snapshot;
use jiff::civil::date;

use super::fourth_game::PILE;

use super::player::Player;
use super::screens::at_three_sizes;
use crate::game::Hosted;
use crate::jobs::Workers;
use crate::learn::{Stage, Status, Syllabus, Topic, Trainer, TrainerCommand};

fn take_the_course<G: Hosted>(fewest_lessons: usize) {
    let syllabus = Syllabus::of::<G>();
    let mut player = Player::new("");
    assert!(syllabus.lessons.len() >= fewest_lessons && (3..=5).contains(&syllabus.answers));
    for idea in G::ideas() {
        assert!(syllabus.teaching(idea.id).is_some(), "no lesson teaches {}", idea.id);
    }
    let learner = &mut player.app.cx.learner;
    for (index, lesson) in syllabus.lessons.iter().enumerate() {
        let id = lesson.idea.id;
        let workers = Workers::InTurn(Cancel::default());
        let texts = [&lesson.chapter, &lesson.task, &lesson.text];
        assert!(texts.iter().all(|text| !text.is_empty()), "{id}");
        assert_eq!(syllabus.teaching(id), Some(index), "{id}");
        let mut trainer = Trainer::<G>::new(Topic::Lesson(id), learner.progress(), workers, 1);
        trainer.poll(learner);
        assert_eq!(trainer.round().map(|round| round.stage()), Some(Stage::Text), "{id}");
        for _ in 0..learner.progress().lesson(&syllabus, index).needed {
            trainer.apply(TrainerCommand::Next, learner);
            let answer = trainer.round().unwrap().solution().action().unwrap().clone();
            trainer.apply(TrainerCommand::Answer(answer), learner);
        }
        assert!(learner.progress().lesson(&syllabus, index).status == Status::Passed, "{id}");
    }
    assert!(player.saved().is_empty());
}

#[test]
fn the_course_in_2048_can_be_passed() {
    take_the_course::<Twenty48>(7);
}

#[test]
fn the_course_in_sudoku_can_be_passed() {
    take_the_course::<Sudoku>(25);
}

#[test]
fn the_course_in_minesweeper_can_be_passed() {
    take_the_course::<Minesweeper>(12);
}

fn at_the_first_exercise() -> Player {
    let mut player = Player::of(&[PILE], "");
    player.click_on("Learn").sees("0 of 1 passed").press("enter").sees("Count.");
    player.press("enter").sees("Take 3.").press("enter").sees("Took 3.");
    player.press("enter").sees("Leave an even pile.");
    player
}

/// The keys for the right answer and for the wrong one.
pub fn answers(player: &mut Player) -> [&'static str; 2] {
    let screen = player.screen();
    let stones = screen.split(" stones").next().unwrap().rsplit(' ').next().unwrap();
    if stones.parse::<u32>().unwrap() % 2 == 0 { ["2", "3"] } else { ["3", "2"] }
}

#[test]
fn a_fourth_game_gets_a_lesson_that_three_right_answers_pass() {
    let mut player = at_the_first_exercise();
    for verdict in ["2 more to pass", "1 more to pass", "Lesson passed"] {
        let [right, _] = answers(&mut player);
        player.press(right).sees(verdict).press(">").sees("That leaves").press("enter");
    }
    player.press("esc").sees("1 of 1 passed");
}

#[test]
fn a_second_try_and_a_hinted_answer_do_not_count() {
    let mut player = at_the_first_exercise();
    let [right, wrong] = answers(&mut player);
    player.press(wrong).sees("Not that").sees("That leaves").press(right).sees("first try");
    let [right, _] = answers(player.press("enter"));
    player.press("t").sees("Take").press(right).sees("first try");
    player.press("enter t t").sees("first try").sees("0 of 4 in a row").sees("It now takes 4");
}

#[test]
fn enter_closes_the_reason_for_a_wrong_answer_and_no_message_hides_it() {
    let mut player = at_the_first_exercise();
    let [_, wrong] = answers(&mut player);
    player.press(wrong).sees("Try again").size = (40, 14);
    player.sees("That leaves").does_not_see("Try again");
    player.press("enter").sees("Your turn");
}

#[test]
fn a_hint_and_a_mark_lead_to_their_lesson_and_back() {
    for (keys, screen) in [("1 left t", "2048"), ("2 t t", "SUDOKU"), ("3 space t t", "MINES")] {
        let mut player = Player::new("");
        let before = player.press(keys).sees(screen).screen();
        player.press("y").sees("LEARN").sees("exercises");
        assert_eq!(player.press("esc").screen(), before);
    }
    let mut player = careless_sudoku();
    let before = player.press("v tab").sees("y lesson").screen();
    assert_eq!(player.press("y").sees("LEARN").press("esc").screen(), before);
}

pub fn careless_sudoku() -> Player {
    let mut player = Player::new("");
    player.press("2").press_blindly(&"1 right ".repeat(9)).press("p").give_up();
    player
}

fn due(player: &Player) -> Vec<String> {
    let cx = &player.app.cx;
    cx.learner.progress().due().into_iter().map(|due| due.game).collect()
}

#[test]
fn a_mistake_becomes_a_drill_that_comes_back_tomorrow_after_a_hint() {
    let mut player = careless_sudoku();
    player.press("esc").sees(" due").click_on("Learn").sees("due today").press("home enter");
    let drills = due(&player);
    assert!((1..=3).contains(&drills.len()) && drills.iter().all(|game| game == Sudoku::NAME));
    for _ in &drills {
        player.sees("DRILL").press_blindly(&"t ".repeat(20)).sees("tomorrow").press("enter");
    }
    player.sees("none due").sees("until tomorrow");
    player.time.set_to(date(2030, 5, 18));
    assert_eq!((due(&player), player.saved().len()), (drills, 1));
}

#[test]
fn a_dropped_drill_stays_away() {
    let mut player = careless_sudoku();
    player.press("esc").click_on("Learn").press("home enter");
    let count = due(&player).len();
    player.press(&"b enter b down enter ".repeat(count)).sees("none due");
    player.time.set_to(date(2040, 1, 1));
    assert!(due(&player).is_empty());
}

#[test]
fn learn_opens_on_the_idea_that_was_missed() {
    let mut player = careless_sudoku();
    player.press("esc").click_on("Learn").sees("Sudoku · 0 of").sees("In your last game");
    assert!(player.screen().contains("missed it"), "{}", player.screen());
}

#[test]
fn a_lesson_leads_to_practice() {
    let mut player = Player::new("");
    player.click_on("Learn").click_on("Sudoku").click_on("Pointing").press("enter r");
    player.sees("SUDOKU").sees("practice").sees("Can you find it?").press("esc").sees("LEARN");
}

#[test]
fn a_sudoku_exercise_is_answered_by_mouse() {
    for size in [(80, 23), (120, 40)] {
        let mut player = Player::new("");
        player.size = size;
        player.click_on("Learn").click_on("Sudoku").click_on("Hidden single").click_on("start");
        for _ in 0..20 {
            player.click(MouseButton::Left, (size.0 - 9, 3));
        }
        player.sees("Your turn").click_on("Write all notes").sees("u undo").sees("9 ");
    }
}

#[test]
fn the_exercise_on_a_wrong_digit_offers_the_key_that_erases() {
    let mut player = Player::new("");
    player.click_on("Learn").click_on("Sudoku").click_on("Wrong digit").click_on("start");
    let screen = player.press("n").sees("Your turn").screen();
    assert!(screen.lines().last().unwrap().contains("erase"), "{screen}");
}

#[test]
fn the_list_of_a_course() {
    assert_snapshot!(at_three_sizes(
        Player::new("").click_on("Learn").press("left down down down")
    ));
}

#[test]
fn an_exercise() {
    assert_snapshot!(at_three_sizes(Player::new("").click_on("Learn").press("enter n")));
}
