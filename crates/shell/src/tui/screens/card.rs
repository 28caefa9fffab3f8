//! A game's card as the content of a pane, at its end and in its review.

use arcade_engine::Session;

use crate::game::{Hosted, Measure};
use crate::keys::Binding;
use crate::keys::action::{FIGURES, LESSON};
use crate::play::{Card, set_wants_figures, wants_figures};
use crate::store::Store;
use crate::tui::board::HINTS;
use crate::tui::widgets::{Block, PaneContent, Tone};

/// The expert's figures of a game, and whether the player has asked for them.
#[derive(Default)]
pub struct Figures {
    measures: Vec<Measure>,
    is_shown: bool,
}

impl Figures {
    pub fn of<G: Hosted>(session: &Session<G>, store: &Store) -> Self {
        let measures = G::figures(session);
        Self { is_shown: !measures.is_empty() && wants_figures(store), measures }
    }

    pub fn toggle(&mut self, store: &Store) {
        self.is_shown = !self.is_shown;
        set_wants_figures(store, self.is_shown);
    }

    pub fn key(&self) -> Option<Binding> {
        let key = Binding::new(&[FIGURES], "Show or hide the expert's figures, from now on");
        (!self.measures.is_empty()).then(|| key.footer("figures"))
    }
}

pub fn content(card: Card, figures: &Figures) -> PaneContent {
    let mut further = figures.measures.clone();
    further.retain(|figure| card.measures.iter().all(|own| own.label != figure.label));
    let mut blocks = vec![Block::Measures(card.measures)];
    if let Some(idea) = card.focus {
        blocks.push(Block::Advice { heading: "To work on", name: idea.title });
        blocks.push(Block::Footnote(idea.summary.into()));
    }
    blocks.extend(card.suggestion.map(Block::Text));
    // The figures come last, so that they never push advice out of view.
    if figures.is_shown {
        blocks.push(Block::Measures(further));
    }
    PaneContent {
        tone: if card.has_won || card.is_new_best { Tone::Cheer } else { Tone::Bad },
        title: card.ending.title,
        preface: card.ending.text,
        blocks,
        ..PaneContent::default()
    }
}

/// The key to the lesson on what a card says to work on.
pub fn lesson_key(card: &Card) -> Option<Binding> {
    let key = Binding::new(&[LESSON], "Take the lesson on what to work on, and come back");
    card.focus.map(|_| key.footer("lesson").under(HINTS))
}
