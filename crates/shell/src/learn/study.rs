//! What a finished game shows of its player: how they fared with each idea, and a few drills.

use std::collections::BTreeMap;
use std::time::Duration;

use arcade_engine::{Cancel, Drill, Help, Report, Session};

use super::syllabus::Syllabus;
use crate::game::Hosted;
use crate::store::{IdeaCounts, SavedGame, StoredDrill, Study, stable_hash};

const MAX_DRILLS: usize = 3;
/// So many of the moments that mattered most are tried as drills.
const MAX_MOMENTS: usize = 12;
/// A longer time over one move is a break, and not thought.
const MAX_THINKING_TIME: Duration = Duration::from_secs(600);

/// Studies a game, which takes as long as a review. None if cancelled, or if it cannot be replayed.
pub fn study<G: Hosted>(saved: &SavedGame, cancel: &Cancel) -> Option<Study> {
    let session = Session::<G>::resume(&saved.record).ok()?;
    let report = session.review(cancel, &|_| ())?;
    let syllabus = Syllabus::of::<G>();
    let seconds = syllabus.drill_seconds;
    let stored = |Drill { idea, position }| StoredDrill { idea: idea.id.into(), position, seconds };
    let drills: Vec<_> = drills(&session, &report, cancel).into_iter().map(stored).collect();
    let mut ideas = idea_counts(&session, &report, cancel);
    let lesson = report.focus().and_then(|idea| syllabus.teaching(idea.id));
    let focus = lesson.map(|index| syllabus.lessons[index].idea.id.to_string());
    // Whatever the review called the mistakes, an idea that is drilled or to be worked on was missed.
    for idea in drills.iter().map(|drill| &drill.idea).chain(&focus) {
        let counts = ideas.entry(idea.clone()).or_default();
        counts.missed = counts.missed.max(1);
    }
    let id = saved.label.id.clone();
    let content: Vec<&str> =
        drills.iter().flat_map(|it| [it.idea.as_str(), &it.position]).collect();
    let key = Some(format!("{id}.{:04x}", stable_hash(&content) as u16));
    // Moves that hints or odds supplied say nothing of the player's accuracy.
    let was_advised =
        [Help::Hint, Help::Odds].iter().any(|it| saved.record.summary.help.contains(it));
    let accuracy = report.accuracy().filter(|_| !was_advised);
    let study = Study { id, key, played: saved.label.played, accuracy, focus, ideas, drills };
    (!cancel.is_raised()).then_some(study)
}

fn idea_counts<G: Hosted>(
    session: &Session<G>,
    report: &Report<G>,
    cancel: &Cancel,
) -> BTreeMap<String, IdeaCounts> {
    let mut ideas = BTreeMap::<String, IdeaCounts>::new();
    for occurrence in G::occurrences(session, report, cancel) {
        let counts = ideas.entry(occurrence.idea.id.into()).or_default();
        match occurrence.took {
            Some(took) => {
                counts.found += 1;
                counts.ms =
                    counts.ms.saturating_add(took.min(MAX_THINKING_TIME).as_millis() as u32);
            }
            None => counts.missed += 1,
        }
    }
    ideas
}

/// Drills from the moments that mattered most, and no two of one idea.
fn drills<G: Hosted>(session: &Session<G>, report: &Report<G>, cancel: &Cancel) -> Vec<Drill> {
    let mut moments = report.moments();
    moments.sort_by(|a, b| b.mark.weight.total_cmp(&a.mark.weight));
    let mut drills: Vec<Drill> = Vec::new();
    for moment in moments.iter().take(MAX_MOMENTS) {
        let position = match moment.undone {
            Some((position, _)) => position.clone(),
            None => session.position_at(moment.index),
        };
        let is_new = |drill: &Drill| drills.iter().all(|other| other.idea != drill.idea);
        drills.extend(position.drill(moment, cancel).filter(is_new));
        if drills.len() == MAX_DRILLS {
            break;
        }
    }
    drills
}
