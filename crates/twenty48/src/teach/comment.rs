//! What practice says of a slide once it is made, and of the board that it starts from.

use arcade_engine::{Comment, capitalised};

use super::reasons::words::chance;
use super::{Verdict, Verdicts};
use crate::solver::steady::Steady;
use crate::{Direction, Twenty48};

impl Verdicts {
    /// The verdict on a slide that has been made. None if it moved nothing.
    pub(super) fn comment(&self, slide: Direction) -> Option<Comment> {
        let best = self.best()?;
        let verdict = self.of(slide)?;
        let name = capitalised(slide);
        let (title, mut text) = match verdict {
            _ if self.directions().count() == 1 => {
                ("Forced.", format!("{name} was the only slide."))
            }
            Verdict::Best => ("Best.", format!("A hint would have said {slide} too.")),
            Verdict::Fine => ("Fine.", format!("{name} was nearly as good as {best}.")),
            Verdict::Slip => ("A slip.", self.fault(slide, best)?),
            Verdict::Mistake => ("A mistake.", self.fault(slide, best)?),
            Verdict::Blunder => ("A blunder.", self.fault(slide, best)?),
        };
        if !verdict.is_fault()
            && !self.is_steady()
            && let Some((goal, left)) =
                self.advice().goal().zip(self.advice().rating(slide)?.chance)
        {
            text += &format!(" The chance of {goal} was {}.", chance(left));
        }
        Some(Comment { is_sound: !verdict.is_fault(), title, text })
    }

    fn fault(&self, slide: Direction, best: Direction) -> Option<String> {
        let reason = self.compare(best, slide)?.reason();
        let mut sentences = vec![match &reason {
            Some(reason) => format!("{} {} was better.", reason.flaw, capitalised(best)),
            None => format!("{} was better than {slide}, for no simple reason.", capitalised(best)),
        }];
        sentences.extend(self.loss(slide, reason.as_ref()).map(|loss| capitalised(loss) + "."));
        Some(sentences.join(" "))
    }
}

/// A sentence on how often the goal is made from the start of a practice, where that is known.
pub(super) fn par(start: &Twenty48) -> Option<String> {
    let verdicts = Verdicts::for_game(start);
    let goal = start.settings.target();
    let best =
        chance(verdicts.advice().best_chance_of(&start.board, verdicts.four_chance(), goal)?);
    let usual =
        verdicts.best().filter(|_| Steady::foretells(&start.board, verdicts.four_chance(), goal));
    Some(match usual.and_then(|slide| verdicts.chance_of(goal, slide)) {
        Some(usual) => {
            format!("Par is {} for a typical player, and {best} with the best play.", chance(usual))
        }
        None => format!("Par is {best}, with the best play."),
    })
}
