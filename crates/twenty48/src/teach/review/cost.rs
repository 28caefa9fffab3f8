//! What a move cost a person, and what the new tile then did.
//!
//! Danger is taken three times: after the slide that a hint would advise, after the slide that was
//! played, and once the new tile is down. The first rise is the player's doing and the second is
//! luck. It is the steady player's danger where that is known, and otherwise the adviser's.

use crate::solver::steady::Steady;
use crate::teach::hint;
use crate::teach::reasons::facts;
use crate::teach::reasons::{Comparison, Reason};
use crate::{Advice, Board, Direction, Effort, Twenty48, advise};

/// A smaller rise in danger is no fault.
pub(crate) const NEGLIGIBLE: f32 = 0.01;

pub(crate) struct Costed {
    pub(crate) before: Twenty48,
    pub(crate) played: Direction,
    pub(crate) after: Twenty48,
    pub(crate) advice: Advice,
    /// None if the move was as good as any.
    pub(crate) better: Option<Direction>,
    /// The danger with the better slide, with the one played, and with the new tile.
    pub(crate) least_danger: f32,
    pub(crate) danger: f32,
    pub(crate) danger_left: f32,
    /// Whether those are the steady player's.
    pub(crate) is_steady: bool,
    /// Whether the new tile left only slides that lose the corner.
    pub(crate) is_forced: bool,
    /// Whether another slide would have ruled that out.
    pub(crate) had_way_out: bool,
}

/// The danger after each slide, by the one or the other measure.
#[derive(Clone, Copy)]
pub(crate) struct Dangers([Option<f32>; 4]);

impl Dangers {
    pub(crate) fn of(game: &Twenty48, is_steady: bool, advice: impl FnOnce() -> Advice) -> Self {
        if is_steady {
            Self::steady(&game.board, game.settings.four_chance())
        } else {
            let advice = advice();
            Self(
                Direction::ALL
                    .map(|direction| advice.rating(direction).map(|_| advice.danger(direction))),
            )
        }
    }

    fn steady(board: &Board, four_chance: f64) -> Self {
        let steady = |direction| Steady::after(board, direction, four_chance);
        Self(Direction::ALL.map(|direction| steady(direction).map(Steady::danger)))
    }

    pub(crate) fn after(self, direction: Direction) -> f32 {
        self.0[direction as usize].unwrap_or(1.0)
    }

    pub(crate) fn least(self) -> f32 {
        self.0.into_iter().flatten().fold(1.0, f32::min)
    }
}

impl Costed {
    pub(crate) fn new(before: &Twenty48, played: Direction, after: &Twenty48) -> Self {
        let look =
            |game: &Twenty48, effort| advise(&game.board, game.settings.four_chance(), effort);
        let is_steady = Steady::knows(&before.board);
        let is_forced = has_corner_to_lose(&after.board) && facts::is_forced(&after.board);

        // A quick look clears most moves. None is faulted without the search that a hint would make.
        let mut advice = look(before, Effort::Fast);
        let mut dangers = Dangers::of(before, is_steady, || advice.clone());
        let danger_left = Dangers::of(after, is_steady, || look(after, Effort::Fast)).least();
        let mut better = None;
        let mut had_way_out = false;
        if is_forced || dangers.after(played) - dangers.least() >= NEGLIGIBLE {
            advice = look(before, Effort::Normal);
            if !is_steady {
                dangers = Dangers::of(before, false, || advice.clone());
            }
            let advised =
                hint::advised(&before.board, &advice).filter(|&direction| direction != played);
            better = advised.filter(|&direction| {
                dangers.after(played) - dangers.after(direction) >= NEGLIGIBLE
            });
            if is_forced && let Some(way_out) = way_out(&before.board, dangers) {
                had_way_out = true;
                // Where a hint would have taken the same chance, it was no mistake.
                better = advised.and(Some(way_out));
            }
        }
        let danger = dangers.after(played);
        let least_danger = better.map_or(danger, |direction| dangers.after(direction).min(danger));
        let before = before.clone();
        let after = after.clone();
        Self {
            before,
            played,
            after,
            advice,
            better,
            least_danger,
            danger,
            danger_left,
            is_steady,
            is_forced,
            had_way_out,
        }
    }

    pub(crate) fn cost(&self) -> f32 {
        self.danger - self.least_danger
    }

    pub(crate) fn bad_luck(&self) -> f32 {
        self.danger_left - self.danger
    }

    /// How much less danger the new tile left than the average one would have. The danger before a
    /// tile is no yardstick for that, since it allows for a slip on the next move.
    pub(crate) fn good_luck(&self) -> f32 {
        let slid = self.before.board.slide(self.played).filter(|_| self.is_steady);
        let Some((slid, _)) = slid else { return -self.bad_luck() };
        let four_chance = self.before.settings.four_chance();
        let share = |fall: facts::Fall| {
            fall.chance as f32 * Dangers::steady(&fall.board, four_chance).least()
        };
        facts::falls(&slid, four_chance).map(share).sum::<f32>() - self.danger_left
    }

    /// The better slide beside the one that was played.
    pub(crate) fn comparison(&self) -> Option<Comparison<'_>> {
        let four_chance = self.before.settings.four_chance();
        Comparison::new(&self.before.board, four_chance, self.better?, self.played)
    }

    /// Why the better slide was better. A trap that closed is the reason, whatever else is true.
    pub(crate) fn reason(&self) -> Option<Reason> {
        let comparison = self.comparison()?;
        let sprung =
            if self.is_forced { comparison.forced_by(Some(&self.after.board)) } else { None };
        sprung.or_else(|| comparison.reason())
    }

    pub(crate) fn had_choice(&self) -> bool {
        Direction::ALL.into_iter().filter_map(|direction| self.advice.rating(direction)).count() > 1
    }
}

/// Early on the corner is soon regained, and on a small board it often has to be left.
fn has_corner_to_lose(board: &Board) -> bool {
    board.largest() >= 64 && !board.is_small()
}

/// The safest slide that keeps the corner whatever tile comes.
fn way_out(board: &Board, dangers: Dangers) -> Option<Direction> {
    let is_safe =
        |after: &Board| facts::keeps_corner(board, after) && facts::traps(after, 0.5).is_empty();
    let safe =
        facts::slides(board).filter(|(_, after)| is_safe(after)).map(|(direction, _)| direction);
    safe.min_by(|&a, &b| dangers.after(a).total_cmp(&dangers.after(b)))
}
