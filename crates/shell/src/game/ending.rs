//! What is said at the end of a game.

/// What happened, in plain words.
#[derive(Clone)]
pub struct Ending {
    pub title: String,
    pub text: String,
}

impl Ending {
    pub fn new(title: impl Into<String>, text: impl Into<String>) -> Self {
        Self { title: title.into(), text: text.into() }
    }

    /// Adds a sentence to the text.
    pub fn add(&mut self, sentence: &str) {
        self.text = format!("{} {sentence}", self.text).trim().into();
    }
}

/// A figure about a whole game, such as its time.
#[derive(Clone, PartialEq)]
pub struct Measure {
    pub label: &'static str,
    pub text: String,
    /// For a share of a whole, from 0 to 1, which is drawn as a bar too.
    pub share: Option<f32>,
}

impl Measure {
    pub fn new(label: &'static str, text: impl Into<String>) -> Self {
        Self { label, text: text.into(), share: None }
    }

    /// The measures as sentences, such as `Time 01:12.30. 3BV 41.`
    pub fn in_words(measures: &[Self]) -> String {
        let sentence = |measure: &Self| format!("{} {}.", measure.label, measure.text);
        Vec::from_iter(measures.iter().map(sentence)).join(" ")
    }

    /// A share of a whole. It is never rounded up to all of it.
    pub fn share(label: &'static str, share: f32) -> Self {
        Self { label, text: format!("{}%", (100.0 * share).floor()), share: Some(share) }
    }
}
