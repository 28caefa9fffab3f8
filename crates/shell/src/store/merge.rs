//! From the files of any number of installations to the games that a player is shown.
//!
//! A file holds one line of play. A game has several once it is continued on another machine, or a
//! sync tool keeps both of two versions. Nothing here depends on a file's time, or on the order in
//! which files arrived.

use std::cmp::Reverse;
use std::collections::HashMap;
use std::sync::Arc;

use arcade_engine::{Help, Record};
use jiff::Timestamp;

use super::clock::Present;
use super::listed::Listed;

type Lines = Vec<Arc<Listed>>;

/// The lines of play to show, the last played first. `read` gives the record in a line's file.
pub fn merge(
    mut lines: Lines,
    present: Present,
    read: impl Fn(&Listed) -> Option<Record>,
) -> Lines {
    unite_renamed_copies(&mut lines);
    lines.sort_unstable_by(|a, b| game_key(a).cmp(&game_key(b)));
    let rehearsals = Rehearsals::of(&lines, present);
    let mut shown = Vec::with_capacity(lines.len());
    for of_game in lines.chunk_by(|a, b| game_key(a) == game_key(b)) {
        // Held lines give evidence too, or a longer line's arrival could make a result clean.
        let result = last_result(of_game);
        let is_helped = result.is_some_and(|result| was_helped(of_game, result, present));
        for mut line in settle_game(without_held(of_game, &read), present) {
            if (is_helped && !line.is_second_line()) || rehearsals.spoil(&line, result) {
                mark_assisted(&mut line);
            }
            shown.push(line);
        }
    }
    shown.sort_by_key(|line| Reverse(present.order(line.label.played)));
    shown
}

fn game_key(line: &Listed) -> (&str, &str) {
    (line.game_id(), &line.summary.game)
}

/// Files that hold no id are of one game, whatever their names, if they have the same deal and
/// ended at the same instant.
fn unite_renamed_copies(lines: &mut Lines) {
    let mut unnamed: Vec<_> = lines.iter_mut().filter(|line| line.is_named_by_file).collect();
    // A file whose name is just an id is more likely the original.
    unnamed.sort_by_cached_key(|line| (line.file.len() != 8, line.file.clone()));
    let mut ids: HashMap<_, String> = HashMap::new();
    for line in unnamed {
        let key = (line.fingerprint, line.label.finished.unwrap_or(line.label.played));
        let id = ids.entry(key).or_insert_with(|| line.label.id.clone());
        if *id != line.label.id {
            let line = Arc::make_mut(line);
            line.label.id.clone_from(id);
            line.id.clone_from(id);
        }
    }
}

/// The lines of one game that no other holds whole.
fn without_held(lines: &[Arc<Listed>], read: impl Fn(&Listed) -> Option<Record>) -> Lines {
    let mut longest_first = lines.to_vec();
    longest_first.sort_by_cached_key(|line| {
        let summary = &line.summary;
        let ending = (summary.finish.is_some(), summary.over, summary.help.len());
        Reverse((line.length, ending, line.label.revision, line.label.played, line.play_hash))
    });
    let holds = |longer: &Listed, line: &Listed| {
        let holds_play = || read(longer).zip(read(line)).is_some_and(|(a, b)| a.holds_play_of(&b));
        longer.length >= line.length
            && longer.summary.holds(&line.summary)
            && !would_hide_result(longer, line)
            && (longer.play_hash == line.play_hash || holds_play())
    };
    let mut kept: Lines = Vec::new();
    for line in longest_first {
        if !kept.iter().any(|longer| holds(longer, &line)) {
            // Of two lines with the same moves, either may have the other's help and result.
            kept.retain(|other| !holds(&line, other));
            kept.push(line);
        }
    }
    kept
}

/// Whether `longer` was played in the knowledge of a result, which may be that of `line`.
fn would_hide_result(longer: &Listed, line: &Listed) -> bool {
    let has_own_result = line.label.finished.is_some_and(|at| Some(at) != longer.label.finished);
    has_own_result && longer.label.after_result && !line.label.after_result
}

/// Chooses the line that stands for a game, and numbers the others.
fn settle_game(mut lines: Lines, present: Present) -> Lines {
    lines.retain(|line| !line.label.discarded);
    if lines.is_empty() {
        return lines;
    }
    // The first outcome counts, with the best score that any line made of it.
    lines.sort_by_key(|line| {
        let is_later = (line.outcome().is_none(), line.label.after_result, !line.is_left());
        (is_later, present.order(line.ended()))
    });
    let outcome = lines[0].outcome();
    let rivals = (0..lines.len()).filter(|&at| {
        lines[at].outcome() == outcome && outcome.is_some() && !lines[at].label.after_result
    });
    let score = |&at: &usize| lines[at].summary.finish.and_then(|finish| finish.score);
    let best = rivals.min_by_key(|at| Reverse(score(at))).unwrap_or(0);
    lines[..=best].rotate_right(1);

    for (number, line) in (1..).zip(&mut lines).skip(1) {
        Arc::make_mut(line).id = format!("{}-{number}", line.game_id());
    }
    lines
}

/// When a game last got a result on a machine that knew of none.
fn last_result(lines: &[Arc<Listed>]) -> Option<Timestamp> {
    lines
        .iter()
        .filter(|line| !line.label.after_result)
        .filter_map(|line| line.label.finished)
        .max()
}

/// Whether any line of a game had help before the game's result. A line that ended with help counts
/// whatever its date, since no clock can be trusted to make an assisted result clean.
fn was_helped(lines: &[Arc<Listed>], result: Timestamp, present: Present) -> bool {
    lines.iter().filter(|line| !line.label.after_result).any(|line| match line.summary.finish {
        Some(finish) => finish.assisted,
        None => line.label.helped.is_some_and(|helped| precedes(helped, result, present)),
    })
}

/// For each deal, the two games in which it was begun first.
struct Rehearsals<'a> {
    first_begun: HashMap<u64, Vec<(Timestamp, &'a str)>>,
    present: Present,
}

impl<'a> Rehearsals<'a> {
    fn of(lines: &'a [Arc<Listed>], present: Present) -> Self {
        let mut first_begun: HashMap<u64, Vec<_>> = HashMap::new();
        for line in lines.iter().filter(|line| !line.label.after_result) {
            if let Some((fingerprint, begun)) = line.fingerprint.zip(line.label.begun) {
                let first = first_begun.entry(fingerprint).or_default();
                first.push((begun, line.game_id()));
                first.sort_by_key(|&(begun, _)| present.order(begun));
                first.dedup_by_key(|&mut (_, game)| game);
                first.truncate(2);
            }
        }
        Self { first_begun, present }
    }

    /// Whether another game had begun a line's deal before its ending, or its game's last `result`.
    fn spoil(&self, line: &Listed, result: Option<Timestamp>) -> bool {
        let first = line.fingerprint.and_then(|fingerprint| self.first_begun.get(&fingerprint));
        let Some((first, ended)) = first.zip(line.label.finished.max(result)) else { return false };
        let is_rehearsal = |&(begun, game): &(Timestamp, &str)| {
            game != line.game_id() && precedes(begun, ended, self.present)
        };
        line.label.is_for_the_record() && first.iter().any(is_rehearsal)
    }
}

/// Whether `help` may have come before `result`. It may if its date came from a wrong clock.
fn precedes(help: Timestamp, result: Timestamp, present: Present) -> bool {
    help < result || !present.believes(help)
}

fn mark_assisted(line: &mut Arc<Listed>) {
    if line.summary.finish.is_some_and(|finish| !finish.assisted) {
        Arc::make_mut(line).summary.mark_assisted(Help::Retry);
    }
}
