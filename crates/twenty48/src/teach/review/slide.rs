//! One slide of a game: its verdict, and what the new tile then did.

use arcade_engine::{Idea, Mark, Spot};

use crate::solver::steady::Steady;
use crate::teach::reasons::{Reason, facts};
use crate::teach::{Verdict, Verdicts, ideas};
use crate::{Board, Direction, Twenty48};

/// The rise in danger from which a new tile is an unlucky one.
const BAD_LUCK: f32 = 0.25;
/// The rise in danger from which a new tile has a part in what went wrong.
pub(super) const SOME_LUCK: f32 = 0.05;

/// A slide that was played.
pub(super) struct Slide {
    /// The verdicts on the board that it was played on.
    pub(super) before: Verdicts,
    pub(super) direction: Direction,
    pub(super) verdict: Verdict,
    /// The board with its new tile.
    pub(super) after: Board,
    pub(super) new_tile: Option<Spot>,
    /// The danger once the new tile is down.
    pub(super) danger_left: f32,
    /// The chance of the same big tile once the new tile is down, where that is known.
    pub(super) chance_left: Option<f32>,
    /// Whether the new tile left only slides that lose the corner.
    pub(super) is_forced: bool,
    /// Why the best slide was better, for a fault that has a reason.
    pub(super) reason: Option<Reason>,
}

impl Slide {
    /// `next` holds the verdicts on the board of `after`.
    pub(super) fn new(
        before: Verdicts,
        direction: Direction,
        after: &Twenty48,
        next: &Verdicts,
    ) -> Self {
        let board = &after.board;

        let is_forced = facts::minds_corner(board) && facts::is_forced(board);
        let verdict = before.of(direction).unwrap_or(Verdict::Fine);
        let best = before.best().filter(|_| verdict.is_fault());
        let reason = best.and_then(|best| before.compare(best, direction)).and_then(|comparison| {
            // A trap that closed is the reason, whatever else is true.
            let sprung = if is_forced { comparison.forced_by(Some(board)) } else { None };
            sprung.or_else(|| comparison.reason())
        });
        let rating = next.best().and_then(|best| next.advice().rating(best));
        let has_same_goal = next.advice().goal() == before.advice().goal();
        Self {
            chance_left: rating.and_then(|rating| rating.chance).filter(|_| has_same_goal),
            before,
            direction,
            verdict,
            after: board.clone(),
            new_tile: after.new_tile,
            danger_left: next.least_danger(),
            is_forced,
            reason,
        }
    }

    pub(super) fn cost(&self) -> f32 {
        self.before.cost(self.direction).unwrap_or(0.0)
    }

    /// How much a fault mattered: its cost, but no more than there was left to lose.
    pub(super) fn weight(&self) -> f32 {
        self.cost().min(1.0 - self.before.least_danger())
    }

    /// The idea that a fault overlooked. None for a slide that is no fault.
    pub(super) fn missed_idea(&self) -> Option<Idea> {
        let idea = self.reason.as_ref().map_or(ideas::SEARCH, |reason| reason.idea);
        self.verdict.is_fault().then_some(idea)
    }

    pub(super) fn had_choice(&self) -> bool {
        self.before.directions().count() > 1
    }

    /// How well the game stands after the slide, from 0 to 1.
    pub(super) fn evaluation(&self) -> f32 {
        // The root spreads out the small dangers in which the adviser spends most of a game.
        let danger =
            if self.before.is_steady() { self.danger_left } else { self.danger_left.sqrt() };
        1.0 - danger
    }

    /// The danger that the new tile added, which is negative after a kind one.
    pub(super) fn bad_luck(&self) -> f32 {
        self.danger_left - self.before.danger(self.direction)
    }

    /// How much less danger the new tile left than the average one would have. The danger before a
    /// tile is no yardstick for the steady player, since it allows for a slip on the next move.
    pub(super) fn good_luck(&self) -> f32 {
        let slid = self.before.board().slide(self.direction).filter(|_| self.before.is_steady());
        let Some((slid, _)) = slid else { return -self.bad_luck() };
        let four_chance = self.before.four_chance();
        let share = |fall: facts::Fall| {
            let after = |direction| Steady::after(&fall.board, direction, four_chance);
            let dangers = Direction::ALL.into_iter().filter_map(after).map(Steady::danger);
            fall.chance as f32 * dangers.fold(1.0, f32::min)
        };
        facts::falls(&slid, four_chance).map(share).sum::<f32>() - self.danger_left
    }

    /// Whether the new tile forced the corner, though another slide would have ruled that out.
    pub(super) fn is_needless_trap(&self) -> bool {
        let board = self.before.board();
        let is_safe =
            |after: &Board| facts::keeps_corner(board, after) && !facts::can_be_forced(after);
        self.is_forced && facts::slides(board).any(|(_, after)| is_safe(&after))
    }

    /// The mark that this slide deserves: for a mistake or a blunder, and for a slip or a sound
    /// slide that the new tile punished.
    pub(super) fn mark(&self) -> Option<Mark> {
        let bad_luck = self.bad_luck().max(0.0);
        let is_punished = bad_luck >= BAD_LUCK
            || self.is_forced && bad_luck >= SOME_LUCK
            || self.is_needless_trap()
            || self.after.is_stuck() && (self.verdict.is_fault() || bad_luck >= SOME_LUCK);
        match self.verdict {
            Verdict::Mistake | Verdict::Blunder => Some(self.fault_mark()),
            Verdict::Slip => is_punished.then(|| self.fault_mark()),
            Verdict::Best | Verdict::Fine => is_punished.then_some(Mark {
                label: "unlucky tile",
                mistake: false,
                weight: bad_luck,
            }),
        }
    }

    /// The mark of a fault, which bears its verdict's name.
    pub(super) fn fault_mark(&self) -> Mark {
        let invited = if self.is_forced { self.bad_luck().max(0.0) } else { 0.0 };
        Mark {
            label: self.verdict.name(),
            mistake: true,
            weight: (self.weight() + invited).min(1.0),
        }
    }
}
