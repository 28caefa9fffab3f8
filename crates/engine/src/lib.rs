//! What every game shares. Nothing here touches a terminal, a clock or a file.
//!
//! A game implements three traits, each on top of the last: [`Game`] for its rules, [`Teach`] for
//! hints and reviews, and [`Course`] for exercises. A [`Session`] plays any of them.

mod annotations;
mod cancel;
mod code;
mod course;
mod dice;
mod error;
mod explanation;
mod game;
mod history;
mod record;
mod report;
mod session;
mod spot;
mod teach;
mod walk;
mod words;

pub use cancel::Cancel;
pub use code::ShareCode;
pub use course::{Comment, Course, Drill, Exercise, Grade, Occurrence, PUZZLE_RATINGS, Puzzle};
pub use dice::Dice;
pub use error::{BadSetting, BadText, NoDeal, NoProof, Refusal};
pub use explanation::{Explanation, Idea, Step};
pub use game::{Game, Outcome};
pub use record::{Finish, Help, Record, Summary};
pub use report::{Assessment, Mark, Moment, Report};
pub use session::Session;
pub use spot::Spot;
pub use teach::Teach;
pub use walk::{Turn, Walk};
pub use words::{capitalised, counted, listed, thousands};
