//! Lessons, drills, puzzles and progress, for any game and with no terminal in them.

mod chapter_game;
mod days;
mod drills;
mod ideas;
mod learner;
mod lessons;
mod overview;
mod plan;
mod progress;
mod rating;
mod round;
mod study;
mod syllabus;
mod trainer;

pub use chapter_game::ChapterGame;
pub use days::Days;
pub use drills::Due;
pub use learner::{Learner, Studier};
pub use lessons::{LessonProgress, Status};
pub use overview::{Overview, RATING_SPAN, Series};
pub use plan::{Part, Plan};
pub use progress::Progress;
pub use round::{Round, Stage};
pub use study::study;
pub use syllabus::{Lesson, Syllabus};
pub use trainer::{Topic, Trainer, TrainerCommand, TrainerEvent};
