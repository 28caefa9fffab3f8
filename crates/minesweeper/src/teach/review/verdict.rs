//! Judging a move by the whole board: was it proved, a gamble, or a slip?

use arcade_engine::{Mark, Spot};

use super::certainty::{Certainty, Lead, safe_alternative};
use super::marks::{self, Finding};
use super::suspect::Suspect;
use crate::rules::{Cell, Cover, Move};
use crate::solver::BestGuess;
use crate::solver::guess::{ROUNDING, is_coin_toss, win_chance};
use crate::solver::logic::Knowledge;
use crate::teach::diagram::guess_at;
use crate::teach::hint::Tutor;
use crate::teach::ideas;
use crate::teach::wording::chance;

/// How far above the least risk a guess has to be for a mistake. The best guess is often not the
/// safest.
const WIDE_GAP: f64 = 0.1;

/// What a move was, in the light of the whole board.
pub(super) enum Verdict {
    /// The numbers proved it right.
    Proved,
    /// It was the best guess, or one known to be as good.
    BestGuess(Finding),
    /// It was a guess, neither the best nor a mistake.
    FairGuess(Finding),
    Mistake(Finding),
}

impl Verdict {
    pub(super) fn into_finding(self) -> Option<Finding> {
        match self {
            Self::Proved => None,
            Self::BestGuess(finding) | Self::FairGuess(finding) | Self::Mistake(finding) => {
                Some(finding)
            }
        }
    }
}

/// A suspect move, with the odds of the position that it was made in.
pub(super) struct Case<'a> {
    pub suspect: &'a Suspect<'a>,
    pub tutor: &'a Tutor<'a>,
    /// Whether there is time to find the best guess for a move that is no mistake anyway.
    pub is_thorough: bool,
}

/// The riskiest cell that a move opened.
#[derive(Clone, Copy)]
struct Gamble {
    cell: Cell,
    spot: Spot,
    risk: f64,
}

impl Case<'_> {
    /// The verdict on the move. None if the work was cancelled.
    pub(super) fn verdict(&self) -> Option<Verdict> {
        match self.suspect.action {
            Move::Flag(spot) => Some(Verdict::Mistake(self.wrong_flag(spot)?)),
            Move::Chord(spot) if self.suspect.is_fatal() => {
                Some(Verdict::Mistake(self.fatal_chord(spot)?))
            }
            _ => self.opening(),
        }
    }

    fn wrong_flag(&self, spot: Spot) -> Option<Finding> {
        let tutor = self.tutor;
        let cell = tutor.cell(spot);
        let risk = tutor.odds.risk(cell)?;
        if risk == 0.0 {
            let safe = Certainty::new(cell, tutor.prove([cell])?, tutor);
            let finding = safe.finding(marks::WRONG_FLAG, &Lead::default(), tutor);
            return Some(finding.advising(Move::Open(spot)));
        }
        let chance = chance(risk, &tutor.odds);
        let text =
            format!("The flag at {spot} was a wrong guess: its chance of a mine was {chance}.");
        Some(Finding::new(marks::WRONG_FLAG, ideas::WRONG_FLAG, guess_at(spot, text)))
    }

    /// Names the wrong flag, and then what could have been opened.
    fn fatal_chord(&self, spot: Spot) -> Option<Finding> {
        let tutor = self.tutor;
        let board = self.suspect.board;
        let grid = tutor.position.grid();
        let is_mine = |cell: &Cell| board.layout().is_mine(*cell);
        let mine = tutor.nearest(self.suspect.targets.iter().copied().filter(is_mine))?;
        let mut wrong = grid.around(grid.cell(spot)).to_vec();
        wrong.retain(|cell| board.cover(*cell) == Cover::Flag && !is_mine(cell));

        let is_certain = |cell: &Cell| tutor.odds.risk(*cell) == Some(0.0);
        if let Some(argument) = tutor.prove(wrong.iter().copied().filter(is_certain)) {
            let cell = *wrong.iter().find(|cell| argument.proof.safe.contains(cell))?;
            let flag = grid.spot(cell);
            let text =
                format!("The flag at {flag} was wrong, so the chord opened the mine at {mine}.");
            let lead = Lead { text, wrong_flag: Some(cell) };
            let finding =
                Certainty::new(cell, argument, tutor).finding(marks::FATAL_CHORD, &lead, tutor);
            return Some(finding.advising(Move::Clear(flag)));
        }

        let cell = *wrong.first()?;
        let flag = grid.spot(cell);
        let text = format!(
            "The flag at {flag} was a wrong guess, so the chord opened the mine at {mine}."
        );
        let lead = Lead { text, wrong_flag: Some(cell) };
        let finding = |verdict| Finding::new(marks::FATAL_CHORD, ideas::WRONG_FLAG, verdict);
        if let Some(safe) = safe_alternative(tutor, grid.cell(spot)) {
            let finding = finding(safe.verdict(&lead, tutor)).then(safe.proof(tutor));
            return Some(finding.advising(tutor.opening(grid.spot(safe.cell))));
        }
        let best = tutor.best_guess()?;
        let text = format!(
            "{} No cell was certain to be safe, and {}.",
            lead.text,
            was_best(&best, tutor)
        );
        let finding = finding(guess_at(best.spot, text)).then(best.reasons());
        Some(finding.advising(tutor.opening(best.spot)))
    }

    /// Weighs the riskiest of the cells that the move opened against what else there was.
    fn opening(&self) -> Option<Verdict> {
        let tutor = self.tutor;
        let gamble = self.gamble()?;
        let Gamble { cell, spot, risk } = gamble;
        if risk == 0.0 {
            return Some(Verdict::Proved);
        }
        if risk == 1.0 {
            return Some(Verdict::Mistake(self.missed_mine(gamble)?));
        }
        if is_coin_toss(&tutor.position, &tutor.odds, cell) {
            let text = format!(
                "No number could ever have told whether {spot} was a mine, so you had to take that \
                 even chance."
            );
            let finding = Finding::new(
                self.weighed(marks::FORCED, risk),
                ideas::COIN_TOSS,
                guess_at(spot, text),
            );
            return Some(Verdict::BestGuess(finding));
        }
        let Some(safe) = safe_alternative(tutor, cell) else { return self.forced_guess(gamble) };
        let kind = if self.suspect.is_fatal() { "a guess" } else { "a lucky guess" };
        let chance = chance(risk, &tutor.odds);
        let lead = Lead::plain(format!("{spot} was {kind}: its chance of a mine was {chance}."));
        let finding = safe.finding(self.weighed(marks::NEEDLESS, risk), &lead, tutor);
        Some(Verdict::Mistake(finding.advising(safe.opening(tutor))))
    }

    fn gamble(&self) -> Option<Gamble> {
        let (cell, risk) = self.tutor.riskiest(&self.suspect.targets)?;
        Some(Gamble { cell, spot: self.tutor.spot(cell), risk })
    }

    /// A guess's mark, weighed by its risk. A fatal one is where the game turned, whatever its odds.
    fn weighed(&self, mark: Mark, risk: f64) -> Mark {
        Mark { weight: if self.suspect.is_fatal() { 1.0 } else { risk as f32 }, ..mark }
    }

    /// Proves the mine. Where that takes a long argument and a safe cell was plain to see, the lesson
    /// is that cell.
    fn missed_mine(&self, Gamble { cell, spot, .. }: Gamble) -> Option<Finding> {
        let tutor = self.tutor;
        let plain = tutor.prove_at_a_glance([cell]);
        if plain.is_none()
            && let Some(safe) = safe_alternative(tutor, cell)
            && safe.argument.is_seen_at_a_glance()
        {
            let lead = Lead::plain(format!("{spot} was a mine, and there was no need to try it."));
            return Some(
                safe.finding(marks::MISSED_MINE, &lead, tutor).advising(safe.opening(tutor)),
            );
        }
        let mine = Certainty::new(cell, plain.or_else(|| tutor.prove([cell]))?, tutor);
        Some(mine.finding(marks::MISSED_MINE, &Lead::default(), tutor).advising(Move::Flag(spot)))
    }

    /// Judges a guess where no cell was safe. The only fault is to run far more risk than need be.
    fn forced_guess(&self, gamble: Gamble) -> Option<Verdict> {
        let tutor = self.tutor;
        let Gamble { spot, risk, .. } = gamble;
        let stake = chance(risk, &tutor.odds);
        let none_safe = if tutor.odds.is_exact() {
            "No cell was certain to be safe"
        } else {
            "No safe cell was found"
        };
        let is_risky = risk > tutor.odds.least_risk() + WIDE_GAP;
        let forced =
            |verdict| Finding::new(self.weighed(marks::FORCED, risk), ideas::BEST_GUESS, verdict);
        let kind = if self.suspect.is_fatal() { "a fair but unlucky" } else { "a fair" };
        let fair =
            format!("{none_safe}, and {spot} was {kind} guess: its chance of a mine was {stake}.");
        if !is_risky && !self.is_thorough {
            return Some(Verdict::FairGuess(forced(guess_at(spot, fair))));
        }

        let best = tutor.best_guess()?;
        if best.spot == spot {
            let luck = if self.suspect.is_fatal() { " This was bad luck." } else { "" };
            let text = format!("{none_safe}, and {}.{luck}", was_best(&best, tutor));
            return Some(Verdict::BestGuess(forced(guess_at(spot, text)).then(best.reasons())));
        }
        let named =
            format!("The best guess was {}, at {}", best.spot, chance(best.risk, &tutor.odds));
        let named = if best.is_flagged {
            format!("{named}, despite your flag.")
        } else {
            format!("{named}.")
        };
        let wins_as_often = self.wins_as_often(gamble, &best);
        if is_risky && !wins_as_often && !self.is_beside(gamble, &best) {
            let text = format!(
                "{none_safe}, but {spot} was a risky guess: its chance of a mine was {stake}. {named}"
            );
            let mark = self.weighed(marks::RISKY, risk);
            let finding = Finding::new(mark, ideas::BEST_GUESS, guess_at(best.spot, text));
            return Some(Verdict::Mistake(
                finding.then(best.reasons()).advising(tutor.opening(best.spot)),
            ));
        }
        if wins_as_often {
            let text = format!("{fair} It wins as often as the best guess, {}.", best.spot);
            return Some(Verdict::BestGuess(
                forced(guess_at(best.spot, text)).then(best.reasons()),
            ));
        }
        let verdict = guess_at(best.spot, format!("{fair} {named}"));
        Some(Verdict::FairGuess(forced(verdict).then(best.reasons())))
    }

    /// Whether perfect play is known to win as often from the gamble as from the best guess.
    fn wins_as_often(&self, gamble: Gamble, best: &BestGuess) -> bool {
        best.win_chance.is_some_and(|best| {
            let wins = win_chance(&self.tutor.position, &self.tutor.odds, gamble.cell);
            wins.is_some_and(|wins| wins >= best - ROUNDING)
        })
    }

    /// Whether the gamble is as risky as the best guess, and beside the same number. That a hint would
    /// run a high risk in one part of the board excuses none elsewhere.
    fn is_beside(&self, gamble: Gamble, best: &BestGuess) -> bool {
        let grid = self.tutor.position.grid();
        let knowledge = Knowledge::of(&self.tutor.position);
        let mut clues = knowledge.clues_round(grid.cell(best.spot));
        (best.risk - gamble.risk).abs() <= ROUNDING
            && clues.any(|clue| grid.touch(clue, gamble.cell))
    }
}

/// A clause that names the best guess and its risk.
pub(super) fn was_best(best: &BestGuess, tutor: &Tutor) -> String {
    let flag = if best.is_flagged { ", despite your flag" } else { "" };
    let chance = chance(best.risk, &tutor.odds);
    format!("{} was the best guess{flag}: its chance of a mine was {chance}", best.spot)
}
