//! What a review says of one slide.

use arcade_engine::{Assessment, Explanation, Idea, Mark, Step, capitalised};

use super::sequel::Sequel;
use super::slide::{SOME_LUCK, Slide};
use crate::solver::share_lost;
use crate::teach::reasons::trap::Trap;
use crate::teach::reasons::words::percent;
use crate::teach::reasons::{Reason, with_warning};
use crate::teach::{Diagram, Preview, Verdict, ideas};
use crate::{Direction, Twenty48};

/// How much less danger than the average one a new tile must leave to be lucky.
const GOOD_LUCK: f32 = 0.08;

pub(super) fn assess(slide: &Slide, mark: Option<Mark>, sequel: Sequel) -> Assessment<Twenty48> {
    let mut remark = match slide.before.best().filter(|_| slide.verdict.is_fault()) {
        Some(best) => fault(slide, best),
        None if mark.is_some() => sprung_trap(slide).unwrap_or_else(|| unlucky_tile(slide)),
        None => sound(slide),
    };
    if mark.is_some_and(|mark| mark.mistake) {
        remark.afterword.extend(luck_in(slide).map(String::from));
    }
    if let Some(turn) = sequel.turn {
        remark.what = format!("{turn} {}", remark.what);
    }
    remark.afterword.extend(sequel.outcome);
    let explanation = remark.explanation(slide);
    let assessment = Assessment::new(slide.evaluation());
    match mark {
        Some(mark) => assessment.marked(mark, explanation),
        None => assessment.explained(explanation),
    }
}

struct Remark {
    idea: Idea,
    /// What happened, which the small boards show.
    what: String,
    previews: Vec<Preview>,
    /// The better slide, and the sentences that argue for it.
    remedy: Option<(Direction, String)>,
    /// Sentences on luck, and on what came of it.
    afterword: Vec<String>,
}

impl Remark {
    fn new(idea: Idea, what: String, previews: Vec<Preview>) -> Self {
        Self { idea, what, previews, remedy: None, afterword: Vec::new() }
    }

    fn explanation(self, slide: &Slide) -> Explanation<Twenty48> {
        let first = Step::new(self.what, Diagram::new(&slide.before, None, self.previews));
        let mut explanation = Explanation::new(self.idea, first);
        let pointer = self.remedy.as_ref().map(|&(better, _)| better);
        let step = |text| Step::new(text, Diagram::new(&slide.before, pointer, Vec::new()));
        if let Some((better, text)) = self.remedy {
            explanation = explanation.then([step(text)]).advising(better);
        }
        if !self.afterword.is_empty() {
            explanation = explanation.then([step(self.afterword.join(" "))]);
        }
        explanation
    }
}

fn sound(slide: &Slide) -> Remark {
    let idea = if slide.had_choice() { ideas::SOUND_MOVE } else { ideas::ONLY_MOVE };
    let mut what = format!("{}.", acquittal(slide));
    if slide.had_choice() && slide.before.faults().is_empty() && !slide.after.is_stuck() {
        what += " No slide would have cost much here.";
    }
    Remark::new(idea, what, Vec::new())
}

/// The verdict on a slide that is no fault, such as `Left was fine`.
fn acquittal(slide: &Slide) -> String {
    let verdict = match slide.verdict {
        _ if !slide.had_choice() => "the only move",
        Verdict::Best => "the best slide",
        _ => "fine",
    };
    format!("{} was {verdict}", capitalised(slide.direction))
}

fn fault(slide: &Slide, best: Direction) -> Remark {
    let mut remark = match &slide.reason {
        Some(Reason { idea, flaw, previews, .. }) => {
            Remark::new(*idea, flaw.clone(), previews.clone())
        }
        None => {
            let comparison = slide.before.compare(best, slide.direction);
            let previews = comparison.map(|comparison| comparison.previews()).unwrap_or_default();
            let what = format!("{} turns out worse.", capitalised(slide.direction));
            Remark::new(ideas::SEARCH, what, previews)
        }
    };
    // The words begin with the slide that was played, and so do the boards.
    if remark.idea != ideas::FORCED_MOVE {
        remark.previews.reverse();
    }
    if let Some(price) = slide.before.price(slide.direction, slide.reason.as_ref()) {
        remark.what += &format!(" {price}");
    }
    let merit = match &slide.reason {
        Some(reason) => &reason.merit,
        None => "does better for no simple reason: only a search shows it",
    };
    let remedy = format!("What you could do: slide {best}, which {merit}.");
    let remedy = with_warning(remedy, slide.before.board(), best);
    Remark { remedy: Some((best, remedy)), ..remark }
}

/// A sentence on the new tile's part in a fault, if it had one.
fn luck_in(slide: &Slide) -> Option<&'static str> {
    if slide.after.is_stuck() {
        Some("The new tile then left no move.")
    } else if slide.is_forced && slide.missed_idea() == Some(ideas::FORCED_MOVE) {
        Some("The wrong tile did come: bad luck, but invited.")
    } else if slide.bad_luck() >= SOME_LUCK {
        Some("The new tile then made it worse.")
    } else if slide.good_luck() >= GOOD_LUCK.max(slide.cost() / 2.0) {
        Some("A lucky tile softened it.")
    } else {
        None
    }
}

/// The remark on a sound slide after which the new tile forced the corner.
fn sprung_trap(slide: &Slide) -> Option<Remark> {
    let (slid, _) = slide.before.board().slide(slide.direction).filter(|_| slide.is_forced)?;
    let trap = Trap::after(&slid, slide.direction, slide.before.four_chance(), Some(&slide.after))?;
    let afterword = vec![format!("The wrong tile did come. {}.", acquittal(slide))];
    Some(Remark { afterword, ..Remark::new(ideas::FORCED_MOVE, trap.text, trap.previews) })
}

fn unlucky_tile(slide: &Slide) -> Remark {
    let tile = slide.new_tile.and_then(|spot| slide.after.tile(spot)).unwrap_or(2);
    let danger = slide.before.danger(slide.direction);
    let harm = if slide.after.is_stuck() {
        "left no move".into()
    } else if slide.before.is_steady() {
        let from = percent(danger.into());
        let to = percent(slide.danger_left.into());
        format!("raised a typical player's risk of losing soon from {from} to {to}")
    } else if let Some(goal) = slide.before.advice().goal() {
        match slide.chance_left.and_then(|left| slide.before.fall_to(slide.direction, left)) {
            Some(fall) => format!("cut the chance of {goal} with the best play {fall}"),
            None => "left the board far tighter".into(),
        }
    } else if slide.before.is_measured() {
        let share = percent(share_lost(danger, slide.danger_left).into());
        format!("cost {share} of the points to come")
    } else {
        "left the board far tighter".into()
    };
    let what = format!("{}, but the new {tile} {harm}.", acquittal(slide));
    let preview = Preview::after(slide.direction, &slide.after).with_new_tile(slide.new_tile);
    Remark::new(ideas::UNLUCKY_TILE, what, vec![preview])
}
