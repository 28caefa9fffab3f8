//! The answer to "why not this slide?".

use arcade_engine::{Explanation, Step, capitalised};

use super::reasons::with_warning;
use super::{Diagram, Preview, Verdict, Verdicts, ideas};
use crate::{Direction, Twenty48};

impl Verdicts {
    /// The verdict on a slide, beside the best one. None if it moves nothing.
    pub(super) fn why_not(&self, slide: Direction) -> Option<Explanation<Twenty48>> {
        let best = self.best()?;
        match self.of(slide)? {
            Verdict::Best => self.is_the_best(slide),
            Verdict::Fine => self.is_fine(slide, best),
            Verdict::Slip | Verdict::Mistake | Verdict::Blunder => self.falls_short(slide, best),
        }
    }

    fn is_the_best(&self, slide: Direction) -> Option<Explanation<Twenty48>> {
        let hint = self.hint()?;
        let mut step = hint.conclusion().clone();
        step.text.insert_str(0, "That is the best slide. ");
        Some(Explanation::new(hint.idea(), step).advising(slide))
    }

    fn is_fine(&self, slide: Direction, best: Direction) -> Option<Explanation<Twenty48>> {
        let text = format!(
            "{} is fine. A hint would say {best}, but there is next to nothing between them.",
            capitalised(slide)
        );
        let text = with_warning(text, self.board(), slide);
        let (after, _) = self.board().slide(slide)?;
        let diagram = Diagram::new(self, Some(slide), vec![Preview::after(slide, &after)]);
        Some(Explanation::new(ideas::SOUND_MOVE, Step::new(text, diagram)).advising(slide))
    }

    fn falls_short(&self, slide: Direction, best: Direction) -> Option<Explanation<Twenty48>> {
        let comparison = self.compare(best, slide)?;
        let reason = comparison.reason();
        let price = self.price(slide, reason.as_ref())?;
        let (idea, text, mut previews) = match reason {
            Some(reason) => {
                let better = format!("{} is better: it {}.", capitalised(best), reason.merit);
                (reason.idea, format!("{} {price} {better}", reason.flaw), reason.previews)
            }
            None => {
                let flaw = format!("A search prefers {best} to {slide}, for no simple reason.");
                (ideas::SEARCH, format!("{flaw} {price}"), comparison.previews())
            }
        };
        // The words begin with the slide that was asked about, and so do the boards.
        if idea != ideas::FORCED_MOVE {
            previews.reverse();
        }
        let diagram = Diagram::new(self, Some(best), previews);
        Some(Explanation::new(idea, Step::new(text, diagram)).advising(best))
    }
}
