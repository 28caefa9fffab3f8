//! The slide to advise, and the reason to give for it.

use arcade_engine::{Explanation, Idea, Step, listed};

use crate::solver::RISK_MOVES;
use crate::teach::reasons::Comparison;
use crate::teach::reasons::facts;
use crate::teach::reasons::words::percent;
use crate::teach::{Diagram, Preview, ideas};
use crate::{Advice, Board, Direction, Twenty48};

/// A smaller risk is not worth a warning.
const NOTABLE_RISK: f32 = 0.01;
/// The share of the points to come that a player's corner is worth. On a small board the largest
/// tile often has to move, and the adviser knows exactly when.
const CORNER_WORTH: f32 = 0.0101;
const SMALL_CORNER_WORTH: f32 = 0.0005;
/// Slides that differ by less than this share are as good as each other.
const AS_GOOD: f32 = 0.0003;

/// The adviser's best slide, unless one that is as good keeps the player's corner and order.
pub(super) fn advised(board: &Board, advice: &Advice) -> Option<Direction> {
    let cost = |direction| advice.cost(direction).unwrap_or(1.0);
    let corner_worth = if board.is_small() { SMALL_CORNER_WORTH } else { CORNER_WORTH };
    let mut slides = safest_first(board, advice);
    let is_loyal = |(direction, after): &(Direction, Board)| {
        cost(*direction) <= corner_worth && facts::keeps_corner(board, after)
    };
    if slides.iter().any(is_loyal) {
        slides.retain(is_loyal);
    }
    let danger = |direction| advice.danger(direction);
    let best = slides.first()?.0;
    slides.retain(|&(direction, _)| {
        danger(direction) - danger(best) <= AS_GOOD * (1.0 - danger(best))
    });
    let home = facts::Home::of(board);
    let disorder = |(direction, after): &&(Direction, Board)| {
        let lifted = home.as_ref().and_then(|home| home.lifted(board, *direction));
        let can_be_forced = !facts::traps(after, 0.5).is_empty();
        (facts::corner(after).is_none(), can_be_forced, lifted.map(|tile| tile.number))
    };
    slides.iter().min_by_key(disorder).map(|&(direction, _)| direction)
}

fn safest_first(board: &Board, advice: &Advice) -> Vec<(Direction, Board)> {
    let mut slides = Vec::from_iter(facts::slides(board));
    slides.sort_unstable_by(|&(a, _), &(b, _)| {
        advice.danger(a).total_cmp(&advice.danger(b)).then((a as u8).cmp(&(b as u8)))
    });
    slides
}

/// The slide to make and why, from the adviser's rating of this board. None if no move is left.
pub fn explain(board: &Board, four_chance: f64, advice: &Advice) -> Option<Explanation<Twenty48>> {
    let direction = advised(board, advice)?;
    let Case { idea, mut text, previews, equals } =
        case_for(direction, board, four_chance, advice)?;
    let risk = advice.rating(direction)?.risk;
    if risk >= NOTABLE_RISK && idea != ideas::DEAD_END {
        let risk = percent(risk.into());
        text += &format!(" Even so, the risk of losing within {RISK_MOVES} moves is {risk}.");
    }
    text.extend(corner_warning(board, direction));
    if !equals.is_empty() {
        text += &format!(" Sliding {} would do too.", listed(equals, "or"));
    }
    let text = format!("Slide {direction}: {text}");
    let diagram = Diagram::new(advice, Some(direction), previews);
    Some(Explanation::new(idea, Step::new(text, diagram)).advising(direction))
}

/// A sentence to add to any advice that takes the largest tile out of its corner.
pub(super) fn corner_warning(board: &Board, direction: Direction) -> Option<String> {
    let largest = facts::corner(board)?;
    let (after, _) = board.slide(direction)?;
    if facts::keeps_corner(board, &after) {
        return None;
    }
    Some(if facts::is_forced(board) {
        " No slide keeps the corner.".into()
    } else if facts::corner(&after).is_some() {
        format!(" Sliding {direction} gives up this corner for another.")
    } else {
        format!(" Sliding {direction} costs the corner: it pulls the {largest} out.")
    })
}

struct Case {
    idea: Idea,
    text: String,
    previews: Vec<Preview>,
    /// The slides that are about as good, and that the text says nothing against.
    equals: Vec<Direction>,
}

/// Argues against the rival that a player would be likeliest to choose instead: of those that keep
/// the corner, one that hides a trap, or else the best. A rival that is about as good needs no
/// argument, and gives way to the next.
fn case_for(
    direction: Direction,
    board: &Board,
    four_chance: f64,
    advice: &Advice,
) -> Option<Case> {
    let mut rivals = safest_first(board, advice);
    rivals.retain(|&(rival, _)| rival != direction);
    let repels = |after: &Board| {
        (!facts::keeps_corner(board, after), facts::traps(after, four_chance).is_empty())
    };
    let mut equals = Vec::new();
    while let Some(place) = (0..rivals.len()).min_by_key(|&place| repels(&rivals[place].1)) {
        let (rival, _) = rivals.remove(place);
        let comparison = Comparison::new(board, four_chance, direction, rival)?;
        if let Some(reason) = comparison.reason() {
            let text = format!("it {}. {}", reason.merit, reason.flaw);
            return Some(Case { idea: reason.idea, text, previews: reason.previews, equals });
        }
        if advice.cost(rival)? - advice.cost(direction)? > 5.0 * AS_GOOD {
            let text = format!("a search prefers it to {rival}, for no simple reason.");
            return Some(Case {
                idea: ideas::SEARCH,
                text,
                previews: comparison.previews(),
                equals,
            });
        }
        equals.push(rival);
    }
    let previews = vec![Preview::after(direction, &board.slide(direction)?.0)];
    let (idea, text) = match equals.is_empty() {
        true => (ideas::ONLY_MOVE, "no other slide moves a tile."),
        false => (ideas::SEARCH, "a search just prefers it, for no simple reason."),
    };
    Some(Case { idea, text: text.into(), previews, equals })
}
