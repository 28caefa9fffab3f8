//! A whole game as a few episodes of trouble, each marked at the move that began it.

pub(super) mod cost;
mod remark;
mod sequel;

use arcade_engine::{Mark, Report, Walk};

use crate::Twenty48;
use crate::teach::ideas;
use cost::Costed;
use sequel::{Sequel, at_moves};

const MAX_MARKS: usize = 20;
/// A lesser slip within so many moves of one that is not mended yet belongs to the same episode.
const AFTERMATH: usize = 25;
/// Trouble is over when the danger is down to this, or to this share of what it was before.
const CALM: f32 = 0.04;
const RELIEF: f32 = 0.6;
/// A smaller rise in danger is never marked.
const SLIP: f32 = 0.025;
/// What goes wrong in a game's last moves is how it ends, and seldom why.
const LAST_MOVES: usize = 6;
/// From this danger on, the game is as good as lost and no move is worth a stop.
const HOPELESS: f32 = 0.9;
/// So many moves later, a game has turned on other things.
pub(super) const LONGEST_TROUBLE: usize = 250;

pub(super) struct Episode {
    pub(super) place: usize,
    mark: Mark,
    is_trap: bool,
    /// The place of the move that got the player out of it.
    pub(super) end: Option<usize>,
    /// The places of the mistakes that followed from it, and have no mark of their own.
    pub(super) further: Vec<usize>,
}

impl Episode {
    /// For an unlucky tile: the place of a slip just before, which invited it.
    pub(super) fn way_out(&self, moves: &[Costed]) -> Option<usize> {
        let mut earlier = (self.place.saturating_sub(2)..self.place).rev();
        earlier.find(|&at| !self.mark.mistake && moves[at].better.is_some())
    }
}

pub(super) fn review(walk: &Walk<Twenty48>) -> Option<Report<Twenty48>> {
    let mut moves = Vec::new();
    let mut report = walk.assess(|turn| {
        let costed = Costed::new(turn.before, *turn.action, turn.after);
        if turn.is_undone {
            return remark::assess(&costed, remark::mark(&costed), Sequel::default());
        }
        let assessment = remark::assess(&costed, None, Sequel::default());
        moves.push(costed);
        assessment
    })?;

    let game = walk.session.position();
    let is_lost = game.board.is_stuck();
    let mut episodes = episodes(&moves, is_lost);
    let turning_point = if is_lost { turning_point(&episodes, &moves) } else { None };
    let rank = |episode: &Episode| {
        episode.mark.weight
            + f32::from(episode.is_trap)
            + 2.0 * f32::from(Some(episode.place) == turning_point)
    };
    episodes.sort_unstable_by(|a, b| rank(b).total_cmp(&rank(a)).then(a.place.cmp(&b.place)));
    episodes.truncate(MAX_MARKS);

    for episode in &episodes {
        let sequel = Sequel::of(episode, &moves, turning_point);
        let assessment = remark::assess(&moves[episode.place], Some(episode.mark), sequel);
        report.set_assessment(episode.place, assessment);
    }
    if let Some(index) = turning_point {
        report.set_turning_point(index);
    }
    if let Some(accuracy) = accuracy(&moves) {
        let percent = (100.0 * accuracy).floor();
        report.add_remark(format!("Accuracy: {percent}% of your choices were sound."));
        report.add_measure("accuracy", accuracy);
    }
    if !episodes.is_empty() {
        report.add_remark(habit(&moves));
    }
    report.add_measure("largest_tile", game.board.largest() as f64);
    Some(report)
}

/// A game that was lost to small slips alone has the costliest marked, so that it teaches something.
fn marks(moves: &[Costed], is_lost: bool) -> Vec<Option<Mark>> {
    let mut marks = Vec::from_iter(moves.iter().map(remark::mark));
    let slips = (0..moves.len()).filter(|&place| moves[place].cost() >= SLIP);
    if is_lost
        && !marks.iter().flatten().any(|mark| mark.mistake)
        && let Some(place) = slips.max_by(|&a, &b| moves[a].cost().total_cmp(&moves[b].cost()))
    {
        marks[place] = Some(remark::mistake(&moves[place]));
    }
    marks
}

fn episodes(moves: &[Costed], is_lost: bool) -> Vec<Episode> {
    let mut episodes: Vec<Episode> = Vec::new();
    for (place, (one, mark)) in moves.iter().zip(marks(moves, is_lost)).enumerate() {
        let Some(mark) = mark else { continue };
        let is_trap = one.is_forced && mark.mistake;
        let is_aftermath = |open: &&mut Episode| {
            open.end.is_none_or(|end| place < end)
                && place - open.place <= AFTERMATH
                && mark.weight < 2.0 * open.mark.weight
        };
        match episodes.last_mut().filter(is_aftermath) {
            Some(open) if !is_trap => open.further.extend(mark.mistake.then_some(place)),
            _ if one.least_danger >= HOPELESS && !is_trap => {}
            _ => {
                let calm = CALM.max(RELIEF * one.least_danger);
                let last = moves.len().min(place + LONGEST_TROUBLE);
                let end = (place + 1..last).find(|&later| moves[later].danger_left <= calm);
                let end = end.or((last < moves.len()).then_some(last));
                episodes.push(Episode { place, mark, is_trap, end, further: Vec::new() });
            }
        }
    }
    episodes
}

/// Of the mistakes that the player never got over, the first that lost the corner or was not
/// small beside the rest.
/// A game without one before its last moves was lost out of the blue, to its heaviest mistake
/// there, or else to bad luck, unless a marked mistake invited that.
fn turning_point(episodes: &[Episode], moves: &[Costed]) -> Option<usize> {
    let lasting = || episodes.iter().filter(|episode| episode.end.is_none());
    let causes = || lasting().filter(|it| it.mark.mistake && it.place + LAST_MOVES < moves.len());
    let heaviest = causes().map(|episode| episode.mark.weight).fold(0.0, f32::max);
    let cause = causes().find(|episode| episode.is_trap || episode.mark.weight >= heaviest / 2.0);
    let blow = || {
        lasting().max_by(|a, b| {
            a.mark.mistake.cmp(&b.mark.mistake).then(a.mark.weight.total_cmp(&b.mark.weight))
        })
    };
    let turn = cause.or_else(blow)?;
    let is_marked = |&at: &usize| episodes.iter().any(|it| it.place == at && it.mark.mistake);
    turn.way_out(moves).filter(is_marked).or(Some(turn.place))
}

/// The share of the real choices in which no other slide was clearly better.
fn accuracy(moves: &[Costed]) -> Option<f64> {
    let choices = || moves.iter().filter(|one| one.had_choice());
    let sound = choices().filter(|one| one.better.is_none()).count();
    let all = choices().count();
    (all > 0).then(|| sound as f64 / all as f64)
}

/// The idea behind the most unsound slides, marked or not. The course counts the same as misses.
fn habit(moves: &[Costed]) -> String {
    let fault = |(place, one): (usize, &Costed)| Some((place, one.reason()?.idea));
    let faults = Vec::from_iter(moves.iter().enumerate().filter_map(fault));
    let habits = ideas::HABITS.into_iter().map(|habit| {
        let own = faults.iter().filter(|(_, idea)| *idea == habit.idea);
        let places = Vec::from_iter(own.map(|&(place, _)| place));
        (habit, places)
    });
    match habits.max_by_key(|(_, places)| places.len()) {
        Some((ideas::Habit { name, cure, .. }, places)) if places.len() > 1 => {
            let times = places.len();
            let when = at_moves(&places);
            format!("Your most repeated habit: {name}, {times} times, {when}. {cure}")
        }
        _ => "No kind of mistake was repeated.".into(),
    }
}
