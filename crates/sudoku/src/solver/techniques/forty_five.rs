//! The rule of 45: a house adds up to 45, so where its cages nearly match it, the cells that are
//! left over (*innies*) or that stick out (*outies*) add up to the difference.

use arcade_engine::{capitalised, listed};

use super::fitting::Fit;
use crate::rules::board::{Board, Candidate};
use crate::rules::cage::Cage;
use crate::rules::cell::Cells;
use crate::rules::digit::Digit;
use crate::rules::span::Span;
use crate::solver::argument::{Argument, Point};
use crate::solver::balance::{Balance, Side, Sum};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

/// The most innies or outies of a step, where their digits differ and where they may repeat.
const MAX_DISTINCT: usize = 6;
const MAX_LOOSE: usize = 4;

/// The tenths that a step adds if it takes several houses together, or has many cells.
const HARDER_BY: u8 = 8;
const MAX_EASY_CELLS: usize = 3;

/// The most cages that a sentence names one by one.
const MAX_NAMED_CAGES: usize = 5;

/// Which forms of a technique to look for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Form {
    /// One house, and few cells.
    Plain,
    Harder,
}

/// One innie or outie, whose digit is the difference.
pub(crate) fn one_cell(board: &Board, form: Form) -> Vec<Deduction> {
    let mut found = Vec::new();
    for side in [Side::Innies, Side::Outies] {
        for (balance, sum) in balances(board, side, form, |count| count == 1) {
            let Some((cell, digit)) = sum.cells.only().zip(Digit::of_total(sum.total)) else {
                continue;
            };
            let teach = move |board: &Board| Argument {
                reason: difference(board, balance, sum),
                ..argument(board, balance)
            };
            let placed = Candidate { cell, digit };
            if board.has(placed) {
                let deduction = Deduction::placing(Technique::RuleOf45, placed, teach);
                found.push(deduction.harder_by(form.tenths()));
            }
        }
    }
    found
}

/// Several innies or outies, with candidates that cannot make the difference or a digit that it needs.
pub(crate) fn several_cells(board: &Board, side: Side, form: Form) -> Vec<Deduction> {
    let technique = if side == Side::Innies { Technique::Innies } else { Technique::Outies };
    let mut found = Vec::new();
    for (balance, sum) in balances(board, side, form, |count| (2..=MAX_DISTINCT).contains(&count)) {
        if !sum.is_distinct && sum.cells.len() > MAX_LOOSE {
            continue;
        }
        let fit = Fit::of(board, sum);
        for misfit in fit.misfits(board) {
            let teach = move |board: &Board| Argument {
                reason: format!("{} {}", reminder(side, sum), misfit.reason(board, sum)),
                ..with_their_sum(board, balance, sum)
            };
            found.extend(Deduction::removing(technique, misfit.candidates(board, sum), teach));
        }
        for needed in fit.needed_digits(board) {
            let teach = move |board: &Board| {
                let argument = needed.conclude(with_their_sum(board, balance, sum), board, sum);
                let reason = format!("{} {}", reminder(side, sum), argument.reason);
                Argument { reason, ..argument }
            };
            found.extend(Deduction::removing(technique, needed.candidates(board), teach));
        }
    }
    found.into_iter().map(|deduction| deduction.harder_by(form.tenths())).collect()
}

/// The sum again, for the last step, which is read without the earlier ones in sight.
fn reminder(side: Side, sum: Sum) -> String {
    let name = if side == Side::Innies { "innies" } else { "outies" };
    format!("The {name} make {}.", sum.total)
}

/// The argument up to what several innies or outies make.
fn with_their_sum(board: &Board, balance: Balance, sum: Sum) -> Argument {
    let repeats = if sum.is_distinct {
        "They see each other, so their digits differ."
    } else {
        "Those that do not see each other may hold the same digit."
    };
    let text = format!(
        "{}, so {} make {}. {repeats}",
        difference(board, balance, sum),
        sum.cells,
        sum.total
    );
    let mut argument = argument(board, balance);
    argument.points.push(Point {
        text,
        houses: balance.span.cells | balance.caged,
        ..Point::default()
    });
    argument
}

impl Form {
    fn of(balance: &Balance) -> Self {
        let is_plain = balance.span.count == 1 && balance.cells.len() <= MAX_EASY_CELLS;
        if is_plain { Self::Plain } else { Self::Harder }
    }

    fn tenths(self) -> u8 {
        if self == Self::Plain { 0 } else { HARDER_BY }
    }
}

/// The balances of one form with a wanted number of cells. Each set of cells comes once, from the
/// shortest span.
fn balances(
    board: &Board,
    side: Side,
    form: Form,
    is_wanted: impl Fn(usize) -> bool,
) -> Vec<(Balance, Sum)> {
    let mut spans = Vec::from_iter(Span::single(&board.geometry));
    if form == Form::Harder {
        spans.extend(Span::several(&board.geometry));
    }
    let mut seen: Vec<Cells> = Vec::new();
    let mut found = Vec::new();
    for balance in spans.into_iter().filter_map(|span| Balance::of(board, span, side)) {
        if is_wanted(balance.cells.len()) && !seen.contains(&balance.cells) {
            seen.push(balance.cells);
            if Form::of(&balance) == form {
                found.extend(balance.sum(board).map(|sum| (balance, sum)));
            }
        }
    }
    found
}

/// The argument up to the sum of the cages and the digits.
fn argument(board: &Board, balance: Balance) -> Argument {
    let Balance { span, side, caged, cells, .. } = balance;
    let each = board.geometry.size().house_total();
    let name = capitalised(span);
    let (whole, it) = match span.count {
        1 => (format!("{name} adds up to {each}."), "it"),
        count => (format!("{name} add up to {count} x {each} = {}.", count * each), "them"),
    };
    let odd = match (side, cells.len()) {
        (Side::Innies, 1) => format!("Only {cells} is left over: it is an innie."),
        (Side::Innies, _) => format!("{cells} are left over: they are innies."),
        (Side::Outies, 1) => format!("Only {cells} sticks out: it is an outie."),
        (Side::Outies, _) => format!("{cells} stick out: they are outies."),
    };
    let counted = caged | balance.filled_within();
    let point = |text| Point { text, houses: counted, ..Point::default() };
    Argument {
        look: format!("Look at the cages of {span}."),
        source: Some(format!("the cages of {span}")),
        area: span.cells,
        pattern: whole,
        cells,
        points: vec![point(format!("{} {odd}", addition(board, balance, it)))],
        ..Argument::default()
    }
}

/// A sentence that adds up the cages, and the digits by which they differ from the span.
fn addition(board: &Board, balance: Balance, it: &str) -> String {
    let is_counted = |cage: &&Cage| cage.cells.is_within(balance.caged);
    let cages = || board.geometry.cages().iter().filter(is_counted);
    let totals = Vec::from_iter(cages().filter_map(|cage| cage.total).map(|t| t.to_string()));
    let firsts: Cells = cages().filter_map(|cage| cage.cells.first()).collect();
    let mut terms = totals.join(" + ");
    let mut subject = match totals.len() {
        1 => format!("The cage at {firsts}"),
        ..=MAX_NAMED_CAGES => format!("The cages at {firsts}"),
        count if balance.side == Side::Innies => format!("The {count} cages within {it}"),
        count => format!("The {count} cages that cover {it}"),
    };
    let within = balance.filled_within();
    let without = balance.filled_without();
    for digit in within.iter().filter_map(|cell| board.grid()[cell]) {
        terms += &format!(" + {digit}");
    }
    for digit in without.iter().filter_map(|cell| board.grid()[cell]) {
        terms += &format!(" - {digit}");
    }
    if !within.is_empty() {
        subject += &format!(", with {}", digits_in(board, within, "other", &format!("in {it}")));
    }
    if !without.is_empty() {
        subject +=
            &format!(", less {}", digits_in(board, without, "placed", &format!("outside {it}")));
    }
    match balance.known(board) {
        Some(known) if terms.contains(' ') => format!("{subject}: {terms} = {known}."),
        _ => format!("{subject} makes {terms}."),
    }
}

/// Some filled cells in few words: `the 3 in r1c1`, or `the 4 other digits in it`.
fn digits_in(board: &Board, cells: Cells, adjective: &str, position: &str) -> String {
    if cells.len() > 2 {
        return format!("the {} {adjective} digits {position}", cells.len());
    }
    let named =
        cells.iter().filter_map(|cell| Some(format!("the {} in {cell}", board.grid()[cell]?)));
    listed(named, "and")
}

/// The subtraction that gives the sum, such as `45 - 38 = 7`.
fn difference(board: &Board, balance: Balance, sum: Sum) -> String {
    let whole = balance.whole(board);
    let total = sum.total;
    match balance.side {
        Side::Innies => format!("{whole} - {} = {total}", whole - total),
        Side::Outies => format!("{} - {whole} = {total}", whole + total),
    }
}
