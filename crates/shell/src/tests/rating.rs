//! Ratings and passes, tried on scripted players who know nothing, something and everything.

use arcade_engine::{Cancel, Dice};
use arcade_minesweeper::Minesweeper;
use arcade_sudoku::Sudoku;
use arcade_twenty48::Twenty48;

use super::fourth_game::Pile;
use super::player::Player;
use crate::game::Hosted;
use crate::jobs::Workers;
use crate::learn::{Learner, Status, Syllabus, Topic, Trainer, TrainerCommand};

/// The text of a move that takes no notice of the board.
type BlindMove = fn(&mut Dice) -> String;

const BLIND_SLIDE: BlindMove = |dice| ["left", "right", "up", "down"][dice.below(4)].into();
const BLIND_TAKE: BlindMove = |dice| (2 + dice.below(2)).to_string();
const BLIND_CLICK: BlindMove =
    |dice| format!("open r{}c{}", 1 + dice.below(16), 1 + dice.below(30));
const BLIND_DIGIT: BlindMove = |dice| {
    let [row, column, digit] = [(); 3].map(|()| 1 + dice.below(9));
    format!("r{row}c{column}={digit}")
};

/// A player who knows the ideas of the first lessons, and guesses at the rest.
struct Scripted {
    lessons_known: usize,
    blind_move: BlindMove,
    dice: Dice,
}

impl Scripted {
    /// Answers until `is_done`, and returns whether it came to that within `turns`.
    fn take<G: Hosted>(
        &mut self,
        topic: Topic,
        learner: &mut Learner,
        turns: usize,
        is_done: impl Fn(&Learner) -> bool,
    ) -> bool {
        let syllabus = Syllabus::of::<G>();
        let workers = Workers::InTurn(Cancel::default());
        let mut trainer = Trainer::<G>::new(topic, learner.progress(), workers, self.dice.seed());
        trainer.poll(learner);
        for _ in 0..turns {
            let round = trainer.round().unwrap();
            let is_known =
                syllabus.teaching(round.solution().idea().id).unwrap() < self.lessons_known;
            let answer = if is_known {
                round.solution().action().cloned()
            } else {
                round.position().parse_move(&(self.blind_move)(&mut self.dice)).ok()
            };
            let command = match answer {
                _ if !round.takes_answers() || round.walkthrough().is_some() => {
                    TrainerCommand::Next
                }
                Some(answer) => TrainerCommand::Answer(answer),
                None => continue,
            };
            trainer.apply(command, learner);
            if is_done(learner) {
                return true;
            }
        }
        false
    }
}

/// A scripted player's ratings after each of 30 puzzles.
fn ratings<G: Hosted>(lessons_known: usize, blind_move: BlindMove) -> Vec<f64> {
    let mut player = Player::new("");
    let learner = &mut player.app.cx.learner;
    let has_thirty = |learner: &Learner| learner.progress().rating(G::NAME).answered() == 30;
    let mut scripted = Scripted { lessons_known, blind_move, dice: Dice::new(1, 0) };
    assert!(scripted.take::<G>(Topic::Puzzles, learner, 10_000, has_thirty));
    learner.progress().rating(G::NAME).curve()
}

fn knowing_more_rates_higher<G: Hosted>(lessons_known: &[usize], blind_move: BlindMove) {
    let curves: Vec<_> =
        lessons_known.iter().map(|&known| ratings::<G>(known, blind_move)).collect();
    assert!(curves.is_sorted_by(|less, more| less[29] + 150.0 < more[29]), "{curves:.0?}");
    for curve in curves {
        assert!((curve[29] - curve[24]).abs() < 200.0, "it has not settled: {curve:.0?}");
    }
}

#[test]
fn in_2048_knowing_more_rates_higher() {
    knowing_more_rates_higher::<Twenty48>(&[0, 99], BLIND_SLIDE);
}

#[test]
fn in_sudoku_knowing_more_rates_higher() {
    knowing_more_rates_higher::<Sudoku>(&[0, 9, 99], BLIND_DIGIT);
}

#[test]
fn in_minesweeper_knowing_more_rates_higher() {
    knowing_more_rates_higher::<Minesweeper>(&[0, 7, 99], BLIND_CLICK);
}

#[test]
fn a_fourth_game_gets_a_rating_from_its_course_alone() {
    knowing_more_rates_higher::<Pile>(&[0, 1], BLIND_TAKE);
}

#[test]
fn guessing_does_not_pass_a_lesson_that_knowing_then_passes() {
    let syllabus = Syllabus::of::<Twenty48>();
    let topic = Topic::Lesson(syllabus.lessons[0].idea.id);
    let has_passed =
        |learner: &Learner| learner.progress().lesson(&syllabus, 0).status == Status::Passed;
    let mut player = Player::new("");
    let learner = &mut player.app.cx.learner;
    let mut scripted =
        Scripted { lessons_known: 0, blind_move: BLIND_SLIDE, dice: Dice::new(1, 0) };
    assert!(!scripted.take::<Twenty48>(topic, learner, 400, has_passed));
    scripted.lessons_known = 99;
    assert!(scripted.take::<Twenty48>(topic, learner, 2 * 13, has_passed));
}
