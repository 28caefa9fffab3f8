//! The best guess in words. Hints, odds, reviews and lessons all say it with these.

use arcade_engine::Step;

use super::Steps;
use super::odds::percent;
use crate::solver::{BestGuess, Drawback, SaferCell};
use crate::teach::diagram::{Diagram, guess_at};

impl BestGuess {
    /// The cell, its risk and the reasons for it, as one paragraph.
    pub fn text(&self) -> String {
        Vec::from_iter(self.steps().into_iter().map(|step| step.text)).join(" ")
    }

    /// The step that names the cell and its risk, and then its [`Self::reasons`].
    pub(in crate::teach) fn steps(&self) -> Steps {
        let risk = percent(self.risk, self.is_exact);
        let mut text = format!("The best guess is {}: its chance of a mine is {risk}.", self.spot);
        if self.is_flagged {
            text += " Your flag there is not proved, and may be wrong.";
        }
        let mut steps = vec![guess_at(self.spot, text)];
        steps.extend(self.reasons());
        steps
    }

    /// The chance to win, and why a safer cell is passed over. None if there is neither to tell.
    pub(in crate::teach) fn reasons(&self) -> Option<Step<Diagram>> {
        let spot = self.spot;
        let mut sentences = Vec::new();
        if let Some(wins) = self.win_chance {
            sentences.push(format!(
                "With the best play, {spot} wins {} of the time.",
                percent(wins, true)
            ));
        }
        if let Some(safer) = self.safer {
            sentences.push(self.against(safer));
        } else if self.is_coin_toss {
            sentences
                .push("No number will ever settle this 50/50, so waiting gains nothing.".into());
        }
        (!sentences.is_empty()).then(|| guess_at(self.spot, sentences.join(" ")))
    }

    fn against(&self, safer: SaferCell) -> String {
        let spot = self.spot;
        let drawback = match safer.drawback {
            Drawback::WinsLess(wins) => format!("it wins only {}", percent(wins, true)),
            Drawback::WinsNoMore => "it wins no more often".to_owned(),
            Drawback::LeavesPocket => {
                format!("the cells by {spot} need a guess whatever else you open")
            }
            Drawback::LeavesToss if self.is_coin_toss => {
                format!("no number will ever settle the 50/50 at {spot}, so waiting gains nothing")
            }
            Drawback::LeavesToss => {
                format!("the extra risk at {spot} is a 50/50 that you would have to take anyway")
            }
            Drawback::TellsLess => "its number is less likely to lead to safe cells".to_owned(),
        };
        format!(
            "{} is safer, at {}, but {drawback}.",
            safer.spot,
            percent(safer.risk, self.is_exact)
        )
    }
}
