//! The words of a hint: the slide, the main reason for it, and the plan.

use arcade_engine::{Explanation, Idea, Step, listed};

use super::reasons::words::percent;
use super::reasons::{Reason, facts, plan, warning};
use super::{Diagram, Preview, Verdict, Verdicts, ideas};
use crate::solver::RISK_MOVES;
use crate::{Direction, Twenty48};

/// The least risk that is worth a warning.
const NOTABLE_RISK: f32 = 0.01;
/// The most characters of a hint that has a plan. More would push the small boards off a small
/// screen.
const MAX_LENGTH: usize = 230;

/// The argument for the advised slide.
struct Case {
    idea: Idea,
    /// The sentences that follow `Slide left: `.
    text: String,
    previews: Vec<Preview>,
}

impl Verdicts {
    /// The slide to make and why. None if no move is left.
    pub fn hint(&self) -> Option<Explanation<Twenty48>> {
        let best = self.best()?;
        let (after, _) = self.board().slide(best)?;
        let faults = self.faults();
        let case =
            if faults.is_empty() { self.free_choice(best) } else { self.against(best, &faults) }?;

        let mut sentences = vec![format!("Slide {best}: {}", case.text)];
        if let Some(tile) = after.milestone_since(self.board()) {
            sentences.push(format!("Sliding {best} makes {tile}, a new largest tile."));
        }
        let risk = self.advice().rating(best)?.risk;
        if risk >= NOTABLE_RISK && case.idea != ideas::DEAD_END {
            let risk = percent(risk.into());
            sentences
                .push(format!("Even so, the risk of losing within {RISK_MOVES} moves is {risk}."));
        }
        sentences.extend(warning(self.board(), best));
        if !faults.is_empty() {
            sentences.extend(self.also_fine());
        }
        let mut text = sentences.join(" ");
        // In danger the only plan is to last.
        if risk < NOTABLE_RISK
            && let Some(plan) = plan::next_tile(&after)
            && text.len() + plan.len() < MAX_LENGTH
        {
            text += &format!(" {plan}");
        }
        let diagram = Diagram::new(self, Some(best), case.previews);
        Some(Explanation::new(case.idea, Step::new(text, diagram)).advising(best))
    }

    /// The case on a board where no slide is a fault.
    fn free_choice(&self, best: Direction) -> Option<Case> {
        let (after, _) = self.board().slide(best)?;
        let plain = vec![Preview::after(best, &after)];
        let rivals = Vec::from_iter(self.directions().filter(|&rival| rival != best));
        if rivals.is_empty() {
            let text = "no other slide moves a tile.".into();
            return Some(Case { idea: ideas::ONLY_MOVE, text, previews: plain });
        }
        let is_safe =
            self.advice().rating(best)?.risk < NOTABLE_RISK && !facts::is_forced(self.board());
        let all = if is_safe {
            "Every slide is fine here."
        } else {
            "No slide is much better than another."
        };
        let reasons = rivals.into_iter().filter_map(|rival| self.compare(best, rival)?.reason());
        let visible = reasons.filter(|reason| !reason.sides().0.is_empty());
        let case = match visible.max_by_key(|reason| reason.stake) {
            Some(reason) => Case {
                idea: ideas::SOUND_MOVE,
                text: format!("it {}. {all}", reason.merit),
                previews: reason.sides().0.to_vec(),
            },
            None => Case {
                idea: ideas::SOUND_MOVE,
                text: format!("a search just prefers it. {all}"),
                previews: plain,
            },
        };
        Some(case)
    }

    /// The case against the costliest fault. One that plainly gives up the corner tempts nobody, so
    /// it gives way to a fault that keeps the corner and has a weighty reason.
    fn against(&self, best: Direction, faults: &[Direction]) -> Option<Case> {
        let with_reason = |&rival: &Direction| Some((rival, self.compare(best, rival)?.reason()?));
        let reasons = Vec::from_iter(faults.iter().filter_map(with_reason));
        let is_weighty = |(rival, reason): &&(Direction, Reason)| {
            !reason.is_petty() || self.of(*rival) >= Some(Verdict::Blunder)
        };
        let is_tempting =
            |(rival, _): &&(Direction, Reason)| !facts::gives_up_corner(self.board(), *rival);
        let mut weighty = reasons.iter().filter(is_weighty);
        let main = weighty.clone().find(is_tempting).or(weighty.next()).or(reasons.first());
        let Some((_, reason)) = main else {
            let rival = *faults.first()?;
            let text = format!("a search prefers it to {rival}, for no simple reason.");
            let previews = self.compare(best, rival)?.previews();
            return Some(Case { idea: ideas::SEARCH, text, previews });
        };
        let text = format!("it {}. {}", reason.merit, reason.flaw);
        Some(Case { idea: reason.idea, text, previews: reason.previews.clone() })
    }

    /// A sentence that names the fine slides, if there are any.
    fn also_fine(&self) -> Option<String> {
        let fine =
            Vec::from_iter(self.directions().filter(|&it| self.of(it) == Some(Verdict::Fine)));
        (!fine.is_empty()).then(|| format!("Sliding {} is fine too.", listed(fine, "or")))
    }
}
