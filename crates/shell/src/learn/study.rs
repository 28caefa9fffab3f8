//! What a finished game shows of its player: how they fared with each idea, and a few drills.

use std::collections::BTreeMap;

use arcade_engine::{Cancel, Drill, Report, Session};

use super::syllabus::Syllabus;
use crate::game::Hosted;
use crate::store::{IdeaCounts, SavedGame, StoredDrill, Study, stable_hash};

const MAX_DRILLS: usize = 3;

/// Takes as long as a review. None if it is cancelled, or the game cannot be replayed.
pub fn study<G: Hosted>(id: String, saved: &SavedGame, cancel: &Cancel) -> Option<Study> {
    let session = Session::<G>::resume(&saved.record).ok()?;
    let report = session.review(cancel, &|_| ())?;
    let mut ideas = BTreeMap::<String, IdeaCounts>::new();
    for occurrence in G::occurrences(&session, &report, cancel) {
        let showing = ideas.entry(occurrence.idea.id.into()).or_default();
        match occurrence.took {
            Some(took) => {
                showing.found += 1;
                showing.ms = showing.ms.saturating_add(took.as_millis().min(600_000) as u32);
            }
            None => showing.missed += 1,
        }
    }
    let seconds = Syllabus::of::<G>().drill_seconds;
    let stored =
        |Drill { idea, position, .. }| StoredDrill { idea: idea.id.into(), position, seconds };
    let drills: Vec<_> = drills(&session, &report, cancel).into_iter().map(stored).collect();
    // Whatever the review called the mistake, the idea that it is drilled by was missed.
    for StoredDrill { idea, .. } in &drills {
        let missed = &mut ideas.entry(idea.clone()).or_default().missed;
        *missed = 1.max(*missed);
    }
    let positions: Vec<&str> =
        drills.iter().flat_map(|drill| [&*drill.idea, &drill.position]).collect();
    let key = format!("{id}.{:04x}", stable_hash(&positions) as u16);
    (!cancel.is_raised()).then_some(Study {
        key: Some(key),
        id,
        played: saved.label.played,
        accuracy: report.accuracy(),
        ideas,
        drills,
    })
}

/// From the moments that mattered most, and no two of one idea.
fn drills<G: Hosted>(session: &Session<G>, report: &Report<G>, cancel: &Cancel) -> Vec<Drill> {
    let mut moments = report.moments();
    moments.sort_unstable_by(|a, b| {
        b.mark.weight.total_cmp(&a.mark.weight).then(a.index.cmp(&b.index))
    });
    let mut drills: Vec<Drill> = Vec::new();
    for moment in moments.iter().take(4 * MAX_DRILLS) {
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
