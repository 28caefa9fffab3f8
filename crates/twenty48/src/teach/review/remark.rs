//! What a review says of one move.

use arcade_engine::{Assessment, Explanation, Idea, Mark, Step};

use super::cost::Costed;
use super::sequel::Sequel;
use crate::solver::share_lost;
use crate::solver::steady::{Steady, next_big_tile};
use crate::teach::reasons::Reason;
use crate::teach::reasons::trap::Trap;
use crate::teach::reasons::words::{capital, percent};
use crate::teach::{Diagram, Preview, hint, ideas};
use crate::{Direction, Twenty48};

// Rises in danger.
const MISTAKE: f32 = 0.05;
/// From here a mistake is marked even without a reason to give.
const PLAIN_MISTAKE: f32 = 0.1;
const BLUNDER: f32 = 0.2;
const BAD_LUCK: f32 = 0.25;
/// A new tile that adds this much to a mistake has a part in it.
const SOME_LUCK: f32 = 0.05;
/// A new tile that leaves this much less danger than the average one is lucky.
const GOOD_LUCK: f32 = 0.08;
/// A smaller change in a chance is not worth a player's attention.
const NOTABLE: f32 = 0.05;

/// A mistake is marked even when bad luck follows, since it invited that luck. So is a needless
/// trap that closed, however small the chance was.
pub(super) fn mark(one: &Costed) -> Option<Mark> {
    let cost = one.cost();
    let bad_luck = one.bad_luck().max(0.0);
    let is_felt = || Prospect::of(one).is_none_or(|prospect| prospect.has_fallen());
    let is_clear =
        || cost >= PLAIN_MISTAKE || cost >= MISTAKE && is_felt() && one.reason().is_some();
    if one.better.is_some() && (one.is_forced || is_clear()) {
        Some(mistake(one))
    } else if bad_luck >= BAD_LUCK || one.is_forced && (one.had_way_out || bad_luck >= SOME_LUCK) {
        Some(Mark { label: "unlucky tile", mistake: false, weight: bad_luck })
    } else {
        None
    }
}

pub(super) fn mistake(one: &Costed) -> Mark {
    let label = if one.cost() >= BLUNDER { "blunder" } else { "mistake" };
    let invited = if one.is_forced { one.bad_luck().max(0.0) } else { 0.0 };
    Mark { label, mistake: true, weight: one.cost() + invited }
}

pub(super) fn assess(one: &Costed, mark: Option<Mark>, sequel: Sequel) -> Assessment<Twenty48> {
    // The root spreads out the small dangers in which the adviser spends most of a game.
    let danger = if one.is_steady { one.danger_left } else { one.danger_left.sqrt() };
    let assessment = Assessment::new(1.0 - danger);
    let is_unlucky = mark.is_some_and(|mark| !mark.mistake);
    let mut remark = match one.better.filter(|_| !is_unlucky) {
        Some(better) => fault(one, better),
        None if is_unlucky => bad_luck(one),
        None => sound(one),
    };
    if mark.is_some_and(|mark| mark.mistake) {
        remark.afterword.push(luck_in(one).into());
    }
    if let Some(verdict) = sequel.verdict {
        remark.what = format!("{verdict} {}", remark.what);
    }
    remark.remedy = remark.remedy.or(sequel.way_out);
    remark.afterword.extend(sequel.outcome);
    let explanation = remark.explanation(one);
    match mark {
        Some(mark) => assessment.marked(mark, explanation),
        None => assessment.explained(explanation),
    }
}

struct Remark {
    idea: Idea,
    /// What happened, which the small boards show.
    what: String,
    /// What to do instead, such as `slide up`, to the end of its sentences.
    remedy: Option<String>,
    /// Sentences on luck, and on what came of it.
    afterword: Vec<String>,
    previews: Vec<Preview>,
    better: Option<Direction>,
}

impl Remark {
    fn explanation(self, one: &Costed) -> Explanation<Twenty48> {
        let Self { idea, what, remedy, afterword, previews, better } = self;
        let diagram = |pointer, previews| Diagram::new(&one.advice, pointer, previews);
        let remedy = remedy.map(|remedy| format!("What you could do: {remedy}"));
        let afterword = (!afterword.is_empty()).then(|| afterword.join(" "));
        let later = [remedy, afterword].into_iter().flatten();
        let later = later.map(|text| Step::new(text, diagram(better, Vec::new())));
        let explanation =
            Explanation::new(idea, Step::new(what, diagram(None, previews))).then(later);
        match better {
            Some(better) => explanation.advising(better),
            None => explanation,
        }
    }
}

fn sound(one: &Costed) -> Remark {
    let name = capital(one.played);
    let (idea, text) = match one.had_choice() {
        true => (ideas::SOUND_MOVE, format!("{name} was as good as any slide, or nearly.")),
        false => (ideas::ONLY_MOVE, format!("{name} was the only move.")),
    };
    Remark {
        idea,
        what: text,
        remedy: None,
        afterword: Vec::new(),
        previews: Vec::new(),
        better: None,
    }
}

fn fault(one: &Costed, better: Direction) -> Remark {
    let (idea, flaw, merit, mut previews) = match one.reason() {
        Some(Reason { idea, flaw, merit, previews, .. }) => (idea, flaw, merit, previews),
        None => (
            ideas::SEARCH,
            format!("{} turns out worse.", capital(one.played)),
            "does better for no simple reason: only a search shows it".into(),
            one.comparison().map(|comparison| comparison.previews()).unwrap_or_default(),
        ),
    };
    // The words begin with the slide that was played, and so do the boards.
    if idea != ideas::FORCED_MOVE {
        previews.reverse();
    }
    let price = price(one).map(|price| format!(" {price}")).unwrap_or_default();
    let warning = hint::corner_warning(&one.before.board, better).unwrap_or_default();
    Remark {
        idea,
        what: format!("{flaw}{price}"),
        remedy: Some(format!("slide {better}, which {merit}.{warning}")),
        afterword: Vec::new(),
        previews,
        better: Some(better),
    }
}

/// The steady player's chance of the next big tile, after the better slide and the one played.
struct Prospect {
    tile: u64,
    was: f32,
    is: f32,
}

impl Prospect {
    fn of(one: &Costed) -> Option<Self> {
        let board = &one.before.board;
        let four_chance = one.before.settings.four_chance();
        // The chances were learned with the original's share of 4s.
        let tile = next_big_tile(board).filter(|_| one.is_steady && four_chance == 0.1)?;
        let chance =
            |direction| Some(Steady::after(board, direction, four_chance)?.chance_of(tile));
        Some(Self { tile, was: chance(one.better?)?, is: chance(one.played)? })
    }

    fn has_fallen(&self) -> bool {
        self.was - self.is >= NOTABLE
    }
}

/// In a player's own terms where the steady player has any, and otherwise in the adviser's.
fn price(one: &Costed) -> Option<String> {
    if !one.is_steady {
        let share = percent(share_lost(one.least_danger, one.danger).into());
        return (one.cost() > 0.0).then(|| format!("That cost {share} of the points to come."));
    }
    let (what, was, is) = match Prospect::of(one).filter(Prospect::has_fallen) {
        Some(Prospect { tile, was, is }) => (format!("chance of {tile} falls"), was, is),
        None if one.cost() < NOTABLE => return None,
        None => ("risk of losing soon rises".into(), one.least_danger, one.danger),
    };
    let [was, is] = [was, is].map(|chance| percent(chance.into()));
    Some(format!("A steady player's {what} from {was} to {is}."))
}

fn luck_in(one: &Costed) -> &'static str {
    match one.bad_luck() {
        _ if one.is_forced => "The wrong tile did come: bad luck, but invited.",
        SOME_LUCK.. => "The new tile then made it worse.",
        _ if one.good_luck() >= GOOD_LUCK.max(one.cost() / 2.0) => "A lucky tile softened it.",
        _ => "Luck had little part in it.",
    }
}

fn bad_luck(one: &Costed) -> Remark {
    let after = &one.after;
    let name = capital(one.played);
    let slid = one.before.board.slide(one.played).map(|(slid, _)| slid);
    let four_chance = after.settings.four_chance();
    let trap = slid.filter(|_| one.is_forced);
    if let Some(trap) =
        trap.and_then(|slid| Trap::after(&slid, one.played, four_chance, Some(&after.board)))
    {
        let afterword = vec![format!("The wrong tile did come. {name} was {}.", excuse(one))];
        return Remark {
            idea: ideas::FORCED_MOVE,
            what: trap.text,
            remedy: None,
            afterword,
            previews: trap.previews,
            better: None,
        };
    }
    let tile = after.new_tile.and_then(|spot| after.board.tile(spot)).unwrap_or(2);
    let harm = if after.board.is_stuck() {
        "left no move".into()
    } else if one.is_steady {
        let [was, is] = [one.danger, one.danger_left].map(|danger| percent(danger.into()));
        format!("raised a steady player's risk of losing soon from {was} to {is}")
    } else {
        let share = percent(share_lost(one.danger, one.danger_left).into());
        format!("cost {share} of the points to come")
    };
    Remark {
        idea: ideas::UNLUCKY_TILE,
        what: format!("{name} was {}, but the new {tile} {harm}.", excuse(one)),
        remedy: None,
        afterword: Vec::new(),
        previews: vec![Preview::after(one.played, &after.board).with_new_tile(after.new_tile)],
        better: None,
    }
}

fn excuse(one: &Costed) -> &'static str {
    if one.had_choice() { "a fair choice" } else { "the only move" }
}
