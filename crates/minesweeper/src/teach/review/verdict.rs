//! Judging a move that has been made: was it proved, a gamble, or a slip?

use std::time::Duration;

use arcade_engine::{Cancel, Idea, Mark, Spot, Step};

use crate::rules::{Board, Cell, Cover, Move};
use crate::solver::guess::is_coin_toss;
use crate::solver::logic::{Depth, Fact, Knowledge, Odds};
use crate::teach::diagram::Diagram;
use crate::teach::hint::{Advice, Tutor};
use crate::teach::ideas;
use crate::teach::proof::Argument;
use crate::teach::wording::chance;

/// How far round a move to look, before the whole board is considered.
const NEARBY: usize = 5;
/// The best guess is often not the safest, so only a gap in risk as wide as this is a mistake.
const WIDE_GAP: f64 = 0.1;
/// Chances that differ by no more than this are the same.
const ROUNDING: f64 = 1e-9;

const WRONG_FLAG: Mark = Mark { label: "wrong flag", mistake: true, weight: 0.2 };
const FATAL_CHORD: Mark = Mark { label: "fatal chord", mistake: true, weight: 1.0 };
const MISSED_MINE: Mark = Mark { label: "missed mine", mistake: true, weight: 1.0 };
const NEEDLESS: Mark = Mark { label: "needless guess", mistake: true, weight: 0.2 };
pub(crate) const RISKY: Mark = Mark { label: "risky guess", mistake: true, weight: 0.2 };
pub(crate) const FORCED: Mark = Mark { label: "forced guess", mistake: false, weight: 0.2 };
pub(crate) const UNWEIGHED: Mark = Mark { label: "guess", mistake: false, weight: 0.2 };
const SLOW: Mark = Mark { label: "slow moment", mistake: false, weight: 0.1 };

/// What a review has to say about a move. The first step gives the verdict, and any others prove it.
pub(crate) struct Finding {
    pub mark: Mark,
    pub explanation: Advice,
}

impl Finding {
    fn new(mark: Mark, idea: Idea, text: String, diagram: Diagram) -> Self {
        Self { mark, explanation: Advice::new(idea, Step::new(text, diagram)) }
    }

    fn proved_by(self, argument: &Argument, tutor: &Tutor) -> Self {
        Self { explanation: self.explanation.then(tutor.wording().argument(argument)), ..self }
    }

    fn advising(self, better: Option<Move>) -> Self {
        match better {
            Some(better) => Self { explanation: self.explanation.advising(better), ..self },
            None => self,
        }
    }
}

/// A move that was wrong, or that the numbers near it do not prove right.
pub(super) struct Suspect<'a> {
    /// As it stood before the move.
    board: &'a Board,
    action: Move,
    /// The cells that it opened.
    targets: Vec<Cell>,
    /// The covered cells near it that are safe at a glance.
    safe_nearby: Vec<Cell>,
}

impl<'a> Suspect<'a> {
    /// None for most moves, at the same small cost on a board of any size.
    pub(super) fn of(board: &'a Board, action: Move) -> Option<Self> {
        let cell = board.layout().grid().find(action.spot())?;
        let mut suspect =
            Self { board, action, targets: board.targets(action), safe_nearby: vec![] };
        if let Move::Flag(_) = action {
            return (!board.layout().is_mine(cell)).then_some(suspect);
        }
        if suspect.targets.is_empty() || board.is_untouched() {
            return None;
        }
        suspect.safe_nearby = safe_nearby(board, action.spot());
        let proved = suspect.targets.iter().all(|target| suspect.safe_nearby.contains(target));
        (!proved).then_some(suspect)
    }

    pub(super) fn is_fatal(&self) -> bool {
        self.targets.iter().any(|&target| self.board.layout().is_mine(target))
    }

    /// Counts the whole board. None if that proves the move right after all.
    pub(super) fn examine(&self, cancel: &Cancel) -> Option<Finding> {
        let tutor = Tutor::new(self.board.position(), self.action.spot(), cancel)?;
        match self.action {
            Move::Flag(spot) => Some(self.wrong_flag(spot, &tutor)),
            Move::Chord(spot) if self.is_fatal() => self.fatal_chord(spot, &tutor),
            _ => self.guess(&tutor),
        }
    }

    /// What can be said from the cells near it alone.
    pub(super) fn glance(&self) -> Finding {
        let grid = self.board.layout().grid();
        let spot = self.action.spot();
        if let Move::Flag(_) = self.action {
            let text = format!("There is no mine at {spot}.");
            let diagram = Diagram { safe: vec![spot], ..Diagram::default() };
            return Finding::new(WRONG_FLAG, ideas::WRONG_FLAG, text, diagram);
        }
        let unproved = format!("No pattern near {spot} showed that it was safe");
        let others = self.safe_nearby.iter().filter(|cell| !self.targets.contains(cell));
        match others.min_by_key(|&&cell| grid.distance(cell, grid.cell(spot))) {
            Some(&safe) => {
                let safe = grid.spot(safe);
                let text = format!("{unproved}, while {safe} was provably safe.");
                let diagram = Diagram { safe: vec![safe], ..self.gamble() };
                Finding::new(NEEDLESS, ideas::BEST_GUESS, text, diagram)
            }
            None => {
                let text = format!("{unproved}.");
                Finding::new(UNWEIGHED, ideas::BEST_GUESS, text, self.gamble())
            }
        }
    }

    /// The move itself, as a gamble.
    fn gamble(&self) -> Diagram {
        Diagram { guess: Some(self.action.spot()), ..Diagram::default() }
    }

    fn wrong_flag(&self, spot: Spot, tutor: &Tutor) -> Finding {
        let cell = tutor.position.grid().cell(spot);
        let risk = tutor.odds.risk(cell).unwrap_or_default();
        match tutor.prove((risk == 0.0).then_some(cell)) {
            Some(argument) => {
                let text = format!("{spot} was provably safe.");
                Finding::new(WRONG_FLAG, argument.idea(), text, tutor.wording().outline(&argument))
                    .proved_by(&argument, tutor)
                    .advising(Some(Move::Open(spot)))
            }
            None => {
                let chance = chance(risk, &tutor.odds);
                let text = format!(
                    "{spot} was safe. The flag was a guess: a mine there had a chance of {chance}."
                );
                Finding::new(WRONG_FLAG, ideas::WRONG_FLAG, text, self.gamble())
            }
        }
    }

    fn fatal_chord(&self, spot: Spot, tutor: &Tutor) -> Option<Finding> {
        let layout = self.board.layout();
        let grid = layout.grid();
        let is_wrong =
            |&cell: &Cell| self.board.cover(cell) == Cover::Flag && !layout.is_mine(cell);
        let wrong: Vec<Cell> = grid.around(grid.cell(spot)).into_iter().filter(is_wrong).collect();
        let mine = tutor.nearest(self.targets.iter().copied().filter(|&c| layout.is_mine(c)))?;
        let certain = wrong.iter().copied().filter(|&cell| tutor.odds.risk(cell) == Some(0.0));
        let argument = tutor.prove(certain);
        let proved = argument.iter().flat_map(|argument| &argument.proof.safe);
        let flag = *proved.filter(|cell| wrong.contains(cell)).chain(&wrong).next()?;
        let risk = tutor.odds.risk(flag)?;
        let flag = grid.spot(flag);
        let deed = format!("The flag at {flag} was wrong, so the chord opened the mine at {mine}.");
        let finding = match &argument {
            Some(argument) => {
                let text = format!("{deed} The numbers proved {flag} safe.");
                Finding::new(FATAL_CHORD, argument.idea(), text, tutor.wording().outline(argument))
                    .proved_by(argument, tutor)
            }
            None => {
                let chance = chance(risk, &tutor.odds);
                let text =
                    format!("{deed} That flag was a guess: a mine there had a chance of {chance}.");
                let diagram =
                    Diagram { clues: vec![spot], guess: Some(flag), ..Diagram::default() };
                Finding::new(FATAL_CHORD, ideas::WRONG_FLAG, text, diagram)
            }
        };
        Some(finding.advising(Some(Move::Clear(flag))))
    }

    /// Weighs the riskiest of the cells that the move opened against what else there was.
    fn guess(&self, tutor: &Tutor) -> Option<Finding> {
        let odds = &tutor.odds;
        let grid = tutor.position.grid();
        let risks = self.targets.iter().filter_map(|&cell| Some((cell, odds.risk(cell)?)));
        let (cell, risk) = risks.max_by(|one, other| one.1.total_cmp(&other.1))?;
        if risk == 0.0 {
            return None;
        }
        if risk == 1.0 {
            return self.certain_mine(cell, tutor);
        }
        let spot = grid.spot(cell);
        let finding = if is_coin_toss(&tutor.position, odds, cell) {
            let text = format!(
                "No number could ever have told whether {spot} was a mine, so you had to take that \
                 even chance."
            );
            Finding::new(FORCED, ideas::COIN_TOSS, text, self.gamble())
        } else if let Some(argument) = safe_alternative(tutor, cell) {
            let safe = tutor.nearest(argument.proof.safe.iter().copied())?;
            let stake = stake(spot, risk, odds);
            let luck = if self.is_fatal() { "" } else { " You were lucky." };
            let text = format!("You guessed: {stake}, while {safe} was provably safe.{luck}");
            Finding::new(NEEDLESS, argument.idea(), text, tutor.wording().outline(&argument))
                .proved_by(&argument, tutor)
                .advising(Some(tutor.opening(safe)))
        } else {
            self.forced_guess(spot, risk, tutor)?
        };
        // A fatal move is where the game turned, whatever its odds were.
        let weight = if self.is_fatal() { 1.0 } else { risk as f32 };
        Some(Finding { mark: Mark { weight, ..finding.mark }, ..finding })
    }

    /// Where no cell was safe, the only fault is to run far more risk than the safest cell has.
    fn forced_guess(&self, spot: Spot, risk: f64, tutor: &Tutor) -> Option<Finding> {
        let odds = &tutor.odds;
        let none_safe = if odds.is_exact() {
            "No cell was certain to be safe"
        } else {
            "No safe cell was found"
        };
        let stake = stake(spot, risk, odds);
        let least = odds.covered().map(|(_, risk)| risk).fold(1.0, f64::min);
        let safest = odds.covered().filter(|&(_, risk)| risk <= least + ROUNDING);
        let safest = tutor.nearest(safest.map(|(cell, _)| cell))?;
        let lower = chance(least, odds);
        if risk > least + WIDE_GAP && !is_like_best_guess(spot, risk, tutor) {
            let text = format!(
                "{none_safe}, but {safest} was the safest guess: {stake}, against {lower} there."
            );
            let diagram = Diagram { guess: Some(safest), ..Diagram::default() };
            let finding = Finding::new(RISKY, ideas::BEST_GUESS, text, diagram);
            return Some(finding.advising(Some(tutor.opening(safest))));
        }
        let (against, choice) = if risk <= least + 0.005 {
            (String::new(), "No cell was safer")
        } else if lower == chance(risk, odds) {
            (String::new(), "It was a fair choice")
        } else {
            (format!(", against {lower} at {safest}"), "It was a fair choice")
        };
        let luck = if self.is_fatal() { ", so this was bad luck" } else { "" };
        let text = format!("You had to guess. {none_safe}, and {stake}{against}. {choice}{luck}.");
        Some(Finding::new(FORCED, ideas::BEST_GUESS, text, self.gamble()))
    }

    fn certain_mine(&self, cell: Cell, tutor: &Tutor) -> Option<Finding> {
        let argument = tutor.prove([cell])?;
        let spot = tutor.position.grid().spot(cell);
        let text = format!("{spot} was provably a mine.");
        let finding =
            Finding::new(MISSED_MINE, argument.idea(), text, tutor.wording().outline(&argument));
        Some(finding.proved_by(&argument, tutor).advising(Some(Move::Flag(spot))))
    }
}

/// Whether a hint would open this cell, or one as risky beside the same number. That a hint would
/// run a high risk in one place excuses none elsewhere.
fn is_like_best_guess(spot: Spot, risk: f64, tutor: &Tutor) -> bool {
    let Some(best) = tutor.position.best(&tutor.odds) else { return false };
    let grid = tutor.position.grid();
    let knowledge = Knowledge::of(&tutor.position);
    let mut clues = knowledge.clues_round(grid.cell(best));
    let is_beside = best == spot || clues.any(|clue| grid.touch(clue, grid.cell(spot)));
    is_beside && tutor.odds.at(best).is_some_and(|other| (other - risk).abs() <= ROUNDING)
}

fn stake(spot: Spot, risk: f64, odds: &Odds) -> String {
    format!("the chance of a mine at {spot} was {}", chance(risk, odds))
}

/// What was there to see during a long wait. `near` is where the player last clicked.
pub(super) fn slow_moment(
    board: &Board,
    near: Spot,
    wait: Duration,
    cancel: &Cancel,
) -> Option<Finding> {
    let tutor = Tutor::new(board.position(), near, cancel)?;
    let took = format!("This move took {:.1} s.", wait.as_secs_f64());
    let Some(argument) = safe_alternative(&tutor, tutor.position.grid().cell(near)) else {
        let guess = tutor.guess()?;
        let last = guess.conclusion();
        let text = format!("{took} No safe cell was waiting. {}", last.text);
        let finding = Finding::new(SLOW, guess.idea(), text, last.diagram.clone());
        return Some(finding.advising(guess.action().copied()));
    };
    let idea = argument.idea();
    let safe = tutor.nearest(argument.proof.safe.iter().copied())?;
    let text = format!("{took} {safe} was waiting, safe by {}.", ideas::as_means(idea));
    let finding = Finding::new(SLOW, idea, text, tutor.wording().outline(&argument));
    Some(finding.proved_by(&argument, &tutor).advising(Some(tutor.opening(safe))))
}

/// The simplest safe cell near this one, unless that takes a long argument and one elsewhere does
/// not.
fn safe_alternative(tutor: &Tutor, near: Cell) -> Option<Argument> {
    let grid = tutor.position.grid();
    let is_near = |&cell: &Cell| grid.distance(cell, near) <= NEARBY * NEARBY;
    match tutor.prove(tutor.odds.safe_cells().filter(is_near)) {
        Some(nearby) if nearby.is_seen_at_a_glance() => Some(nearby),
        nearby => match tutor.prove(tutor.odds.safe_cells()) {
            Some(anywhere) if anywhere.is_seen_at_a_glance() => Some(anywhere),
            anywhere => nearby.or(anywhere),
        },
    }
}

fn safe_nearby(board: &Board, centre: Spot) -> Vec<Cell> {
    let (window, corner) = board.window(centre, NEARBY);
    let mut knowledge = Knowledge::of(&window);
    knowledge.forget_total();
    if knowledge.deduce(Depth::Pairs).is_err() {
        return Vec::new();
    }
    let safe = window.grid().cells().filter(|&cell| knowledge.fact(cell) == Fact::Safe);
    let spots = safe.map(|cell| window.grid().spot(cell));
    let spots = spots.map(|spot| Spot::new(corner.row + spot.row, corner.column + spot.column));
    let cells = spots.map(|spot| board.layout().grid().cell(spot));
    cells.filter(|&cell| board.cover(cell) != Cover::Open).collect()
}
