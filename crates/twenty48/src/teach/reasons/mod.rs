//! Why one slide is better than another, in terms that can be checked on the two boards.
//!
//! Each reason is a fact that holds after one of the slides and not after the other. The adviser
//! decides which slide is better: a reason only says what a person could have seen.

mod chain;
pub(crate) mod facts;
mod home;
pub(super) mod late;
mod merges;
mod order;
pub(super) mod plan;
pub(super) mod trap;
pub(super) mod words;

use arcade_engine::{Idea, capitalised, counted};

use crate::solver::{RISK_MOVES, risk};
use crate::teach::{Preview, ideas};
use crate::{Board, Direction};
use facts::{Fall, Home, Tile};
use trap::Trap;
use words::percent;

/// The largest stake of a reason that is about the smallest tiles alone.
const PETTY_STAKE: u64 = 8;
/// The least tile that a player minds being lifted off its edge.
const LARGE_TILE: u64 = 64;
/// A difference in the risk of losing soon that outweighs the look of the board.
const NOTABLE_RISK: f32 = 0.03;
/// A difference in the risk of losing soon that outweighs the corner too.
const GRAVE_RISK: f32 = 0.2;

/// A fact that tells a better slide from a worse one.
pub(crate) struct Reason {
    pub(crate) idea: Idea,
    /// What the better slide does, such as `keeps the 512 in its corner`.
    pub(crate) merit: String,
    /// A sentence on the worse one. It makes sense whichever is read first.
    pub(crate) flaw: String,
    pub(crate) previews: Vec<Preview>,
    /// The size of tile that is at stake, by which the lesser reasons are ranked.
    pub(crate) stake: u64,
}

/// Some advice to make a slide, followed by the slide's [`warning`] if it has one.
pub(crate) fn with_warning(advice: String, board: &Board, direction: Direction) -> String {
    match warning(board, direction) {
        Some(warning) => format!("{advice} {warning}"),
        None => advice,
    }
}

/// A sentence to add to any advice that takes a large tile out of its corner or off its edge.
pub(crate) fn warning(board: &Board, direction: Direction) -> Option<String> {
    let largest = facts::corner(board)?;
    let (after, _) = board.slide(direction)?;
    if facts::keeps_corner(board, &after) {
        let home = Home::of(board)?;
        let lifted = home.lifted(board, direction).filter(|tile| tile.number >= LARGE_TILE)?;
        return Some(format!(
            "Sliding {direction} does lift the {lifted} off the {}.",
            home.name()
        ));
    }
    Some(if facts::is_forced(board) {
        "No slide keeps the corner.".into()
    } else if facts::corner(&after).is_some() {
        format!("Sliding {direction} gives up this corner for another.")
    } else {
        format!("Sliding {direction} costs the corner: it pulls the {largest} out.")
    })
}

impl Reason {
    /// Whether only the smallest tiles are at stake.
    pub(crate) fn is_petty(&self) -> bool {
        self.stake <= PETTY_STAKE
    }

    /// The boards that go with the merit, and those that go with the flaw. A trap needs both for
    /// its flaw.
    pub(crate) fn sides(&self) -> (&[Preview], &[Preview]) {
        self.previews.split_at(usize::from(self.idea != ideas::FORCED_MOVE))
    }
}

struct Slide {
    direction: Direction,
    /// The direction's name at the start of a sentence.
    name: String,
    after: Board,
}

impl Slide {
    fn new(board: &Board, direction: Direction) -> Option<Self> {
        let (after, _) = board.slide(direction)?;
        Some(Self { direction, name: capitalised(direction), after })
    }

    fn preview(&self, marked: impl IntoIterator<Item = Tile>) -> Preview {
        let spots = marked.into_iter().map(|tile| tile.spot);
        Preview::after(self.direction, &self.after).marking(spots)
    }

    fn room(&self) -> usize {
        self.after.empty_cells().count()
    }
}

/// Two slides of one board, of which the first is the better.
pub(crate) struct Comparison<'a> {
    board: &'a Board,
    four_chance: f64,
    good: Slide,
    bad: Slide,
}

impl<'a> Comparison<'a> {
    /// Sets two slides side by side. None unless both move something.
    pub(crate) fn new(
        board: &'a Board,
        four_chance: f64,
        better: Direction,
        worse: Direction,
    ) -> Option<Self> {
        let good = Slide::new(board, better)?;
        let bad = Slide::new(board, worse)?;
        Some(Self { board, four_chance, good, bad })
    }

    /// The main reason: survival, then the corner, and otherwise the one with the most at stake.
    pub(crate) fn reason(&self) -> Option<Reason> {
        let grave = [
            Self::likely_loss,
            Self::keep_corner,
            Self::forced_move,
            Self::keep_walls,
            Self::dead_end,
            Self::regain_corner,
        ];
        let lesser = [
            Self::extra_pair,
            Self::make_room,
            Self::wedge,
            Self::line_up,
            Self::keep_order,
            Self::trapped_tile,
            Self::full_row,
            Self::lock_walls,
            Self::stay_home,
            Self::stay_on_edge,
            Self::merge,
            Self::snake,
            Self::mend_row,
        ];
        grave.into_iter().find_map(|reason| reason(self)).or_else(|| {
            lesser.into_iter().filter_map(|reason| reason(self)).max_by_key(|reason| reason.stake)
        })
    }

    /// The reason of one idea, as its lesson teaches it, whatever else may matter more.
    pub(crate) fn by(&self, idea: Idea) -> Option<Reason> {
        let reason = match idea {
            ideas::KEEP_CORNER => self.keep_corner(),
            ideas::FULL_ROW => self.full_row(),
            ideas::REGAIN_CORNER => self.regain_corner(),
            ideas::MERGE => self.merge(),
            ideas::MAKE_ROOM => self.make_room(),
            ideas::LINE_UP | ideas::CHAIN => self.line_up(),
            ideas::KEEP_ORDER => self.keep_order(),
            ideas::TRAPPED_TILE => self.trapped_tile(),
            ideas::FORCED_MOVE => self.forced_move(),
            ideas::DEAD_END => self.dead_end(),
            ideas::SNAKE => self.snake(),
            ideas::MEND_ROW => self.mend_row(),
            ideas::SMALL_SPACE => self.keep_walls(),
            _ => None,
        };
        reason.filter(|reason| reason.idea == idea)
    }

    /// Both boards, with nothing pointed out.
    pub(crate) fn previews(&self) -> Vec<Preview> {
        vec![self.good.preview([]), self.bad.preview([])]
    }

    fn keep_corner(&self) -> Option<Reason> {
        let Self { board, good, bad, .. } = self;
        let largest = facts::corner(board)?;
        if !facts::keeps_corner(board, &good.after) || facts::keeps_corner(board, &bad.after) {
            return None;
        }
        let moved = facts::moved(board, bad.direction, largest);
        Some(Reason {
            idea: ideas::KEEP_CORNER,
            merit: format!("keeps the {largest} in its corner"),
            flaw: format!("{} pulls the {largest} out.", bad.name),
            previews: vec![good.preview([largest]), bad.preview(moved)],
            stake: largest.number,
        })
    }

    fn forced_move(&self) -> Option<Reason> {
        self.forced_by(None)
    }

    /// The forced move that the worse slide allows. `fallen` is the board with the tile that did
    /// come.
    pub(crate) fn forced_by(&self, fallen: Option<&Board>) -> Option<Reason> {
        let Self { good, bad, four_chance, .. } = self;
        facts::corner(&good.after)?;
        // A player is told that there is no such tile, so a 4 counts however rare it is.
        if facts::can_be_forced(&good.after) {
            return None;
        }
        let trap = Trap::after(&bad.after, bad.direction, *four_chance, fallen)?;
        Some(Reason {
            idea: ideas::FORCED_MOVE,
            merit: "lets no new tile force you out of the corner".into(),
            flaw: trap.text,
            previews: trap.previews,
            stake: bad.after.largest(),
        })
    }

    /// A dead end that is so near that no corner matters beside it.
    fn likely_loss(&self) -> Option<Reason> {
        let risk = |slide: &Slide| risk(&slide.after, self.four_chance);
        if risk(&self.bad) - risk(&self.good) < GRAVE_RISK { None } else { self.dead_end() }
    }

    fn dead_end(&self) -> Option<Reason> {
        let Self { good, bad, four_chance, .. } = self;
        let lesser = risk(&good.after, *four_chance);
        let greater = risk(&bad.after, *four_chance);
        if greater - lesser < NOTABLE_RISK {
            return None;
        }
        let merit = match lesser {
            0.0 => format!("is sure to last {RISK_MOVES} moves, with careful play"),
            risk => {
                format!("keeps the risk of a quick loss to {}", percent(risk.into()))
            }
        };
        let room = counted(bad.room(), "empty cell");
        let risk =
            format!("a risk of {} of losing within {RISK_MOVES} moves", percent(greater.into()));
        let (flaw, shown) = match facts::fatal(&bad.after, *four_chance) {
            Some(Fall { tile, board, .. }) => {
                let is_doomed =
                    facts::falls(&bad.after, *four_chance).all(|it| it.board.is_stuck());
                let fatal = if is_doomed { "any new tile".into() } else { format!("a new {tile}") };
                let name = &bad.name;
                (
                    format!("{name} leaves {room}, where {fatal} ends the game: {risk}."),
                    Preview::after(bad.direction, &board).with_new_tile(Some(tile.spot)),
                )
            }
            None => (format!("{} leaves {room}, and {risk}.", bad.name), bad.preview([])),
        };
        Some(Reason {
            idea: ideas::DEAD_END,
            merit,
            flaw,
            previews: vec![good.preview([]), shown],
            stake: bad.after.largest(),
        })
    }

    fn regain_corner(&self) -> Option<Reason> {
        let Self { board, good, bad, four_chance } = self;
        if facts::corner(&bad.after).is_some() || facts::keeps_corner(board, &good.after) {
            return None;
        }
        let largest = facts::largest(&good.after)?;
        let stray = facts::largest(&bad.after)?;
        let (merit, flaw) = if facts::corner(&good.after).is_some() {
            let merit = format!("puts the {largest} in a corner");
            (merit, format!("{} leaves the {stray} away from the corners.", bad.name))
        } else {
            let likely = facts::chance_of_corner(&good.after, *four_chance);
            let unlikely = facts::chance_of_corner(&bad.after, *four_chance);
            if likely - unlikely < 0.1 {
                return None;
            }
            let says = |tile: Tile, lead: &str, chance: f64| match chance {
                0.0 => format!("leaves the {tile} no way into a corner next move"),
                0.999.. => format!("lets the {tile} into a corner next move, whatever tile comes"),
                _ => format!(
                    "lets the {tile} into a corner next move{lead} {} of the time",
                    percent(chance)
                ),
            };
            (
                says(largest, ",", likely),
                format!("{} {}.", bad.name, says(stray, " only", unlikely)),
            )
        };
        let previews = vec![good.preview([largest]), bad.preview([stray])];
        Some(Reason { idea: ideas::REGAIN_CORNER, merit, flaw, previews, stake: largest.number })
    }
}
