//! What both front ends say about a lesson, a drill or a puzzle.

use std::time::Duration;

use arcade_engine::counted;

use super::rush::Rush;
use super::{Mode, Trainer};
use crate::game::Hosted;
use crate::learn::lessons::Status;
use crate::learn::progress::Progress;
use crate::learn::round::{Round, Stage};
use crate::store::local_date;
use crate::text::clock;

impl<G: Hosted> Trainer<G> {
    /// What kind of thing is being done, in a word.
    pub fn title(&self) -> &'static str {
        match self.mode {
            _ if self.part.is_some() => "Today",
            Mode::Lesson { .. } => "Learn",
            Mode::Drills { .. } => "Drill",
            Mode::Puzzles { .. } => "Puzzle",
            Mode::Rush(_) => "Rush",
        }
    }

    /// What the board on show is about. A puzzle names no idea.
    pub fn subject(&self, progress: &Progress) -> String {
        match (&self.mode, self.round()) {
            (Mode::Puzzles { .. }, _) => match progress.rating(G::NAME) {
                rating if rating.answered() == 0 => "Your first puzzle".into(),
                rating => format!("Your rating {}", rating.in_brief()),
            },
            (Mode::Rush(rush), _) => format!("{} solved", rush.solved),
            (_, round) => round.map(|round| round.idea().title.into()).unwrap_or_default(),
        }
    }

    /// What it takes to pass the lesson.
    pub fn aim(&self, progress: &Progress) -> String {
        match self.lesson_index().map(|index| progress.lesson(&self.syllabus, index)) {
            Some(lesson) if lesson.status != Status::Passed => {
                format!(
                    "Now you: {} in a row pass the lesson.",
                    counted(lesson.needed, "right answer")
                )
            }
            _ => "Now you.".into(),
        }
    }

    /// The heading over the task.
    pub fn heading(&self) -> String {
        match &self.mode {
            Mode::Drills { current: Some(due), .. } => {
                format!("Your game of {}", local_date(due.played).strftime("%-d %b"))
            }
            _ => "Your turn".into(),
        }
    }

    /// What is asked of the player.
    pub fn task(&self) -> String {
        let Some(round) = self.round() else { return String::new() };
        let task = match (&round.puzzle, self.syllabus.teaching(round.idea().id)) {
            (None, Some(index)) => &self.syllabus.lessons[index].task,
            _ => &self.syllabus.puzzle_task,
        };
        let moves =
            round.puzzle.as_ref().filter(|puzzle| puzzle.moves.len() + puzzle.moves_left > 1);
        let moves = moves.map(|puzzle| {
            let made = puzzle.moves.len();
            format!("This is move {} of {}.", made + 1, made + puzzle.moves_left)
        });
        let parts = [Some(task.as_str()), round.cue(), moves.as_deref()];
        parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
    }

    /// How far the player has got, in a few words.
    pub fn tally(&self, progress: &Progress) -> String {
        match (&self.mode, self.boards_left(progress)) {
            (Mode::Lesson { .. }, Some(left @ 1..)) => format!("up to {left} more"),
            (Mode::Lesson { .. }, Some(0)) => "last one".into(),
            (Mode::Lesson { index, .. }, _) => match progress.lesson(&self.syllabus, *index) {
                lesson if lesson.status == Status::Passed => "passed".into(),
                lesson => format!("{} of {} in a row", lesson.run, lesson.needed),
            },
            (Mode::Rush(rush), None) => {
                clock(Duration::from_secs_f64(rush.time_left().as_secs_f64().ceil()))
            }
            (Mode::Rush(_), Some(left)) => format!("{left} to go over"),
            (_, Some(0)) => format!("last one in {}", G::INFO.title),
            (_, Some(left)) => format!("{left} more in {}", G::INFO.title),
            (_, None) => match progress.rating(G::NAME).left_to_place() {
                0 => format!("{} answered", progress.rating(G::NAME).answered()),
                left => format!("{left} more to get a rating"),
            },
        }
    }

    /// A title for what the last answer, or the end of a rush, has come to.
    pub fn verdict_title(&self) -> &'static str {
        match self.round().map(Round::stage) {
            Some(Stage::TimeUp) if self.rush().is_some_and(is_new_best) => "New best!",
            Some(Stage::TimeUp) => "The rush is over",
            Some(Stage::Wrong | Stage::Failed) => "Not that",
            _ if self.has_just_passed() => "Lesson passed",
            Some(Stage::Solved(Some(_))) => "Correct",
            _ => "That is it",
        }
    }

    /// What the last answer, or the end of a rush, has come to.
    pub fn verdict(&self, progress: &Progress) -> String {
        let Some(round) = self.round() else { return String::new() };
        let paragraphs = match (&self.mode, round.stage()) {
            (Mode::Rush(rush), Stage::TimeUp) => rush_result(rush),
            (Mode::Puzzles { .. }, Stage::Failed) => vec![self.new_rating(progress)],
            (Mode::Puzzles { .. }, Stage::Solved(took)) => {
                let idea = format!("The idea: {}.", round.idea().title);
                let how = took.map_or("A hint counts as a miss.".into(), found_in);
                vec![format!("{how} {idea}"), self.new_rating(progress)]
            }
            (_, Stage::Solved(Some(took))) => vec![found_in(took), self.onward(progress)],
            (mode, Stage::Solved(None)) => {
                let is_drill = matches!(mode, Mode::Drills { .. });
                let fate = if is_drill { "It comes back tomorrow." } else { "Try another." };
                let rule = format!("Only a first try without a hint counts. {fate}");
                [rule].into_iter().chain(self.longer_run(progress)).collect()
            }
            _ => Vec::new(),
        };
        paragraphs.join("\n\n")
    }

    /// Why a lesson asks for more right answers than it did at first, if it does.
    fn longer_run(&self, progress: &Progress) -> Option<String> {
        let lesson = progress.lesson(&self.syllabus, self.lesson_index()?);
        (lesson.needs_more && lesson.status != Status::Passed).then(|| {
            format!("It now takes {} in a row, so that luck cannot pass the lesson.", lesson.needed)
        })
    }

    fn new_rating(&self, progress: &Progress) -> String {
        let rating = progress.rating(G::NAME);
        if matches!(self.mode, Mode::Puzzles { is_repeat: true }) {
            return "Another window answered this one first, so it does not count.".into();
        }
        let mut text = format!("Your rating: {} ({:+}).", rating.in_brief(), rating.last_change());
        let ready_now = rating.placed().and_then(|value| self.syllabus.ready_for(value));
        let ready_now = ready_now.filter(|_| rating.is_on_the_scale());
        let ready_before = self.syllabus.ready_for(rating.value() - rating.last_change());
        let has_risen = ready_now != ready_before && rating.last_change() > 0;
        if let Some(level) = ready_now.filter(|_| has_risen || rating.is_just_placed()) {
            text += &format!(" You are ready for {level}.");
        }
        text
    }

    /// What follows a right answer in a lesson or a drill.
    fn onward(&self, progress: &Progress) -> String {
        let Some(index) = self.lesson_index() else {
            return match self.boards_left(progress) {
                Some(left @ 1..) => format!("{} to go.", counted(left, "drill")),
                _ => format!("That is the last drill in {}.", G::INFO.title),
            };
        };
        let lesson = progress.lesson(&self.syllabus, index);
        if lesson.status != Status::Passed {
            return format!("{} more to pass.", lesson.needed.saturating_sub(lesson.run));
        }
        if !self.has_just_passed() || self.part.is_some() {
            return format!("That makes {} in a row.", lesson.run);
        }
        let game = self.syllabus.game_after(index).map(|_| "This chapter ends in a whole game. ");
        match self.following() {
            Some(next) => {
                format!("{}The next lesson is {}.", game.unwrap_or_default(), next.idea.title)
            }
            None => format!("{}That was the last lesson.", game.unwrap_or_default()),
        }
    }
}

fn found_in(took: Duration) -> String {
    format!("You found it in {:.1} seconds.", took.as_secs_f64())
}

fn is_new_best<G: Hosted>(rush: &Rush<G>) -> bool {
    matches!(rush.earlier_bests, Some((_, Some(best))) if rush.solved > best)
}

fn rush_result<G: Hosted>(rush: &Rush<G>) -> Vec<String> {
    let (today, ever) = rush.earlier_bests.unwrap_or_default();
    let best = |earlier: Option<u32>| rush.solved.max(earlier.unwrap_or(0));
    vec![
        format!("You solved {}, and missed {}.", rush.solved, rush.misses),
        format!("Best today: {}.\nBest ever: {}.", best(today), best(ever)),
    ]
}
