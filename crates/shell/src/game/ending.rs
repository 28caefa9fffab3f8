//! What is said at the end of a game.

/// What is said when a game is won or lost.
#[derive(Clone)]
pub struct Ending {
    pub title: String,
    pub text: String,
}

impl Ending {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into() }
    }
}

/// A figure about a whole game, such as its efficiency.
#[derive(Clone, PartialEq)]
pub struct Measure {
    pub label: &'static str,
    pub text: String,
}
