//! What the pane says at each position of a replay.

use arcade_engine::{Help, Mark, thousands};

use super::playback::Playback;
use crate::play::{Replayer, Walkthrough};
use crate::text::capitalised;
use crate::tui::board::PaneSource;
use crate::tui::view::View;
use crate::tui::widgets::{PaneContent, Tone};

pub fn source<'a, V: View>(
    replayer: &'a Replayer<V::Game>,
    playback: &Playback,
) -> PaneSource<'a, V> {
    if let Some(hint) = replayer.hint() {
        return PaneSource::hint(hint);
    }
    let Some(comment) = replayer.comment() else {
        let preface = match (replayer.report(), replayer.progress()) {
            (Some(report), _) if replayer.session().summary().help.contains(&Help::Autoplay) => {
                format!("{} Autoplay's moves are counted too.", report.summary())
            }
            (Some(report), _) => report.summary(),
            (None, Some(_)) => "Reviewing the game…".into(),
            (None, None) => "The review was cancelled. The moves can still be replayed.".into(),
        };
        let figures = replayer.figures().iter();
        let figures = figures.map(|figure| (figure.label, figure.text.clone())).collect();
        let content =
            PaneContent { title: "Review".into(), preface, figures, ..PaneContent::default() };
        return PaneSource { content, walkthrough: None };
    };
    let walkthrough = comment.walkthrough.as_ref().filter(|_| !playback.is_playing());
    let named = |mark: Mark| match comment.walkthrough.as_ref().map(Walkthrough::title) {
        Some(idea) if !idea.to_lowercase().contains(mark.label) => {
            format!("{}: {idea}", capitalised(mark.label))
        }
        _ => capitalised(mark.label),
    };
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
