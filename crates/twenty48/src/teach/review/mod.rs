//! A whole game: a verdict on every slide, marks on those that mattered, and a word on the player.

mod player;
mod remark;
mod sequel;
mod slide;

use arcade_engine::{Assessment, Idea, Mark, Report, Turn, Walk, counted};

use super::{Verdict, Verdicts, ideas};
use crate::Twenty48;
use player::Player;
use sequel::Sequel;
use slide::Slide;

/// The most marks of one game.
const MAX_MARKS: usize = 20;
/// The fewest faults that are marked in a lost game, if it has so many.
const MIN_MARKS: usize = 3;
/// The least weight of a slip that is marked because the game never got over it.
const LASTING_SLIP: f32 = 0.03;
/// The most marks that go to undone slides, unless they lost the game.
const MAX_UNDONE_MARKS: usize = 8;
/// The last moves of a game, in which what goes wrong is how it ends, and seldom why.
const LAST_MOVES: usize = 6;
/// The difference within which two dangers read as the same.
const SAME_DANGER: f32 = 0.01;

/// A marked slide that stands.
#[derive(Clone, Copy)]
struct Marked {
    index: usize,
    mark: Mark,
}

/// What the walk has met so far.
#[derive(Default)]
struct Reviewer {
    /// The slides that stand, in order.
    slides: Vec<Slide>,
    player: Player,
    /// The verdicts on the board that the last slide led to, which the next one needs again.
    next: Option<Verdicts>,
    undone_marks: usize,
    /// The mistakes and blunders that have no mark.
    unmarked: usize,
}

pub(super) fn review(walk: &Walk<Twenty48>) -> Option<Report<Twenty48>> {
    let mut reviewer = Reviewer::default();
    let mut report = walk.assess(|turn| reviewer.assess(turn))?;
    let Reviewer { slides, player, undone_marks, mut unmarked, .. } = reviewer;

    let board = &walk.session.position().board;
    let mut marks = marks(&slides, board.is_stuck());
    let turning_point = if board.is_stuck() { turning_point(&marks, &slides) } else { None };
    sort_by_importance(&mut marks, &slides, turning_point);
    let room = MAX_MARKS - undone_marks.min(MAX_UNDONE_MARKS);
    for (rank, Marked { index, mark }) in marks.into_iter().enumerate() {
        if rank < room {
            let sequel = Sequel::of(index, &slides, turning_point);
            report.set_assessment(index, remark::assess(&slides[index], Some(mark), sequel));
        } else if slides[index].verdict >= Verdict::Mistake {
            unmarked += 1;
        }
    }
    if let Some(index) = turning_point {
        report.set_turning_point(index);
    }

    if let Some(accuracy) = player.accuracy() {
        let percent = (100.0 * accuracy).round();
        report.add_remark(format!("Accuracy: {percent}%, where random slides get 0%."));
        report.add_measure("accuracy", accuracy);
    }
    if let Some(habit) = player.habit() {
        report.set_focus(habit.idea);
        report.add_remark(habit.text);
    } else if report.focus() == Some(ideas::SEARCH)
        && let Some(idea) = heaviest_reason(&slides)
    {
        // Nobody can work on what only a search shows.
        report.set_focus(idea);
    }
    if unmarked > 0 {
        report.add_remark(format!("The marks leave out {}.", counted(unmarked, "more mistake")));
    }
    report.add_measure("largest_tile", board.largest() as f64);
    Some(report)
}

impl Reviewer {
    fn assess(&mut self, turn: &Turn<Twenty48>) -> Assessment<Twenty48> {
        let known = self.next.take().filter(|next| *next.board() == turn.before.board);
        let before = known.unwrap_or_else(|| Verdicts::for_game(turn.before));
        let next = Verdicts::for_game(turn.after);
        let slide = Slide::new(before, *turn.action, turn.after, &next);
        self.next = Some(next);
        self.player.add(&slide);
        if turn.is_undone {
            let mark = self.mark_undone(&slide);
            return remark::assess(&slide, mark, Sequel::default());
        }
        // Its mark waits until the whole game is known.
        let assessment = remark::assess(&slide, None, Sequel::default());
        self.slides.push(slide);
        assessment
    }

    /// An undone slide is marked if it lost the game, or is one of the first few mistakes.
    fn mark_undone(&mut self, slide: &Slide) -> Option<Mark> {
        let has_lost = slide.after.is_stuck();
        let mark = slide.mark().filter(|mark| mark.mistake || has_lost)?;
        if has_lost || self.undone_marks < MAX_UNDONE_MARKS {
            self.undone_marks += 1;
            return Some(mark);
        }
        self.unmarked += usize::from(slide.verdict >= Verdict::Mistake);
        None
    }
}

/// The idea of the heaviest fault that has a reason.
fn heaviest_reason(slides: &[Slide]) -> Option<Idea> {
    let reasons = slides.iter().filter_map(|it| Some((it.reason.as_ref()?.idea, it.weight())));
    reasons.max_by(|a, b| a.1.total_cmp(&b.1)).map(|(idea, _)| idea)
}

/// Every mark that is deserved. A lost game with few mistakes has its costliest slips marked too,
/// so that it teaches something.
fn marks(slides: &[Slide], is_lost: bool) -> Vec<Marked> {
    let mut marks = Vec::new();
    let mut slips = Vec::new();
    for (index, slide) in slides.iter().enumerate() {
        match slide.mark() {
            Some(mark) => marks.push(Marked { index, mark }),
            None if slide.verdict.is_fault() => {
                slips.push(Marked { index, mark: slide.fault_mark() })
            }
            None => {}
        }
    }
    if is_lost {
        let mistakes = marks.iter().filter(|marked| marked.mark.mistake).count();
        slips.sort_by(|a, b| b.mark.weight.total_cmp(&a.mark.weight));
        let wanted = MIN_MARKS.saturating_sub(mistakes);
        for (rank, slip) in slips.into_iter().enumerate() {
            if rank < wanted || slip.mark.weight >= LASTING_SLIP && is_lasting(slip.index, slides) {
                marks.push(slip);
            }
        }
    }
    marks.sort_by_key(|marked| marked.index);
    marks
}

/// The turning point and the last move come first, then needless traps, then the heaviest.
fn sort_by_importance(marks: &mut [Marked], slides: &[Slide], turning_point: Option<usize>) {
    marks.sort_by(|a, b| b.mark.weight.total_cmp(&a.mark.weight));
    marks.sort_by_cached_key(|&Marked { index, .. }| {
        let is_decisive = Some(index) == turning_point || slides[index].after.is_stuck();
        (!is_decisive, !slides[index].is_needless_trap())
    });
}

/// Of the mistakes that the player never got over, the first that was not small beside the rest.
/// A game without one before its last moves was lost out of the blue, to its heaviest mistake
/// there, or else to bad luck.
fn turning_point(marks: &[Marked], slides: &[Slide]) -> Option<usize> {
    let lasting = Vec::from_iter(marks.iter().filter(|marked| is_lasting(marked.index, slides)));
    let causes = || {
        lasting
            .iter()
            .filter(|marked| marked.mark.mistake && marked.index + LAST_MOVES < slides.len())
    };
    let heaviest = causes().map(|marked| marked.mark.weight).fold(0.0, f32::max);
    let cause = causes().find(|marked| marked.mark.weight >= heaviest / 2.0);
    let blow = lasting.iter().max_by(|a, b| {
        a.mark.mistake.cmp(&b.mark.mistake).then(a.mark.weight.total_cmp(&b.mark.weight))
    });
    cause.or(blow).map(|marked| marked.index)
}

/// Whether the game never again stood as well as before this slide, by any figure that is shown.
fn is_lasting(index: usize, slides: &[Slide]) -> bool {
    let slide = &slides[index];
    let danger = slide.before.least_danger();
    let is_as_safe = |later: &Slide| later.danger_left < danger + SAME_DANGER;
    if slide.danger_left < danger || slides[index + 1..].iter().any(is_as_safe) {
        return false;
    }
    let Some(prospect) = slide.before.prospect(slide.direction) else { return true };
    slides[index + 1..].iter().all(|later| {
        let chance =
            later.before.best().and_then(|best| later.before.chance_of(prospect.tile, best));
        chance <= Some(prospect.from)
    })
}
