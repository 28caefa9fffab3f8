//! What the pane says at each position of a replay.

use arcade_engine::{Help, Mark, capitalised, thousands};

use super::playback::Playback;
use crate::game::Hosted;
use crate::play::{PastResults, Replayer, Walkthrough};
use crate::tui::board::PaneSource;
use crate::tui::screens::card::{self, Figures};
use crate::tui::view::View;
use crate::tui::widgets::{Block, PaneContent, Tone};

pub fn source<'a, V: View>(
    replayer: &'a Replayer<V::Game>,
    playback: &Playback,
    past: Option<&PastResults>,
    figures: &Figures,
) -> PaneSource<'a, V> {
    if let Some(hint) = replayer.hint() {
        return PaneSource::hint(hint);
    }
    let Some(comment) = replayer.comment() else {
        let mut content = card::content(replayer.card(past), figures);
        content.blocks.push(Block::Text(summary(replayer)));
        if !replayer.shows_card() {
            content.blocks.clear();
        }
        return PaneSource { content, walkthrough: replayer.walkthrough() };
    };
    let walkthrough = comment.walkthrough.as_ref().filter(|_| !playback.is_playing());
    let named = |mark| mark_title(mark, comment.walkthrough.as_ref().map(Walkthrough::title));
    let (tone, title) = match comment.mark {
        Some(mark) if mark.mistake => (Tone::Bad, format!("▼ {}", named(mark))),
        Some(mark) => (Tone::Plain, format!("○ {}", named(mark))),
        None => (Tone::Good, format!("Move {}", thousands(replayer.move_count() as u64 + 1))),
    };
    let preface = match walkthrough {
        _ if comment.was_undone => "You took this move back.".into(),
        Some(_) => String::new(),
        None => comment.description.clone(),
    };
    PaneSource {
        content: PaneContent { tone, title, preface, ..PaneContent::default() },
        walkthrough,
    }
}

/// A mark's label, and its idea unless that has the label's own noun, as "Missing note" has.
fn mark_title(mark: Mark, idea: Option<&str>) -> String {
    let label = capitalised(mark.label);
    let noun = mark.label.rsplit(' ').next().unwrap_or_default();
    match idea.filter(|idea| !idea.to_lowercase().ends_with(noun)) {
        Some(idea) => format!("{label}: {idea}"),
        None => label,
    }
}

fn summary<G: Hosted>(replayer: &Replayer<G>) -> String {
    match (replayer.report(), replayer.progress()) {
        (Some(report), _) if replayer.session().summary().help.contains(&Help::Autoplay) => {
            format!("{} Autoplay's moves are counted too.", report.summary())
        }
        (Some(report), _) => report.summary(),
        (None, Some(_)) => "Reviewing the game…".into(),
        (None, None) => "The review was cancelled. The moves can still be replayed.".into(),
    }
}
