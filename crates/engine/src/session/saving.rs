//! A session as a [`Record`], and back.

use std::fmt::Write;
use std::time::Duration;

use super::Session;
use crate::annotations::Annotations;
use crate::{BadText, Finish, Game, Help, Outcome, Record, Summary};

impl<G: Game> Session<G> {
    pub fn summary(&self) -> Summary {
        Summary {
            game: G::NAME.into(),
            settings: G::settings(&self.deal).to_string(),
            code: self.code().map(|code| code.to_string()),
            moves: self.move_count,
            score: self.position.score(),
            clock_ms: self.clock.as_millis() as u64,
            wasted_clicks: self.wasted_clicks,
            help: self.help.clone(),
            given_up: self.given_up,
            over: self.is_over(),
            finish: self.finish,
        }
    }

    pub fn record(&self) -> Record {
        let mut turns = String::new();
        let mut since = Duration::ZERO;
        for timed in self.history.iter() {
            let took = (timed.time - since).as_millis() as u64;
            let _ = writeln!(turns, "{took} {}", timed.action);
            since = timed.time;
        }
        let annotations = self.annotations.text().into();
        Record { deal: self.deal.to_string(), turns, annotations, summary: self.summary() }
    }

    /// Replays a record, and checks that the moves lead to what its summary says.
    pub fn resume(record: &Record) -> Result<Self, BadText> {
        let summary = &record.summary;
        let mut session = Self::unplayed(record.deal::<G>()?);
        for (number, line) in (1..).zip(record.turns.lines()) {
            session.replay(line).map_err(|why| {
                BadText::at(number, format!("move {number}: {}", why.trim_end_matches('.')))
            })?;
        }
        let first_made = session.move_at(0).map(|(action, _)| action);
        let opens = G::first_move(&session.deal).is_none_or(|first| Some(&first) == first_made);
        let last_move = first_made.map(|_| session.clock);
        let is_borne_out = is_borne_out::<G>(summary, session.finish, last_move);
        if opens {
            session.go_to(summary.moves);
        }
        session.set_clock(Duration::from_millis(summary.clock_ms));
        session.wasted_clicks = summary.wasted_clicks;
        session.annotations = Annotations::from_text(&record.annotations);
        session.help = summary.help.clone();
        session.given_up = summary.given_up;
        session.finish = summary.finish;
        let agrees = opens
            && is_borne_out
            && summary.game == G::NAME
            && summary.moves == session.move_count
            && summary.score == session.position.score()
            && summary.over == session.is_over();
        agrees.then_some(session).ok_or_else(|| BadText::new("its moves do not match its summary"))
    }

    fn replay(&mut self, line: &str) -> Result<(), String> {
        let (took, text) = line.trim().split_once(' ').unwrap_or_default();
        let took: u64 = took.parse().map_err(|_| "it has no time")?;
        let clock = (self.clock.as_millis() as u64).checked_add(took).ok_or("it took too long")?;
        self.clock = Duration::from_millis(clock);
        let action = self.position.parse_move(text).map_err(|why| why.message)?;
        self.play_as_saved(action).map_err(|why| why.to_string())
    }
}

/// Whether a stored first outcome is the one that the stored moves show, or one that was undone
/// and played over by the time of the `last_move`.
fn is_borne_out<G: Game>(
    summary: &Summary,
    shown: Option<Finish>,
    last_move: Option<Duration>,
) -> bool {
    let Some(stored) = summary.finish else { return shown.is_none() && !summary.given_up };
    let may_have_undone = !G::UNDO_IS_HELP || summary.help.contains(&Help::Undo);
    let is_before_last_move =
        last_move.is_some_and(|last| Duration::from_millis(stored.time_ms) <= last);
    let may_be_played_over = may_have_undone && is_before_last_move;
    // Help may have stopped the score from growing.
    let is_shown = shown.is_some_and(|shown| {
        stored.outcome == shown.outcome
            && stored.time_ms == shown.time_ms
            && stored.score <= shown.score
    });
    let is_resigned =
        summary.given_up && stored.outcome == Outcome::Lost && stored.score == summary.score;
    may_be_played_over || is_shown || (is_resigned && shown.is_none())
}
