//! Forcing chains: try a candidate and reach a dead end, or try every case and reach one result.

use arcade_engine::listed;

use super::inference::{Cause, Choice, Fact, LinkKind, Trace, all_candidates, length_penalty};
use super::narration::TRUE_OR_FALSE;
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::Cells;
use crate::solver::argument::{Argument, Point};
use crate::solver::deduction::Deduction;
use crate::solver::technique::Technique;

/// A candidate that leaves its own digit no place in some house.
pub(crate) fn nishio(board: &Board) -> Vec<Deduction> {
    let refuted = |tried| refute(board, tried, LinkKind::Places, Technique::Nishio);
    all_candidates(board).into_iter().filter_map(refuted).collect()
}

/// A candidate whose singles lead to any dead end.
pub(crate) fn dynamic(board: &Board) -> Vec<Deduction> {
    all_candidates(board).into_iter().filter_map(|tried| contradiction(board, tried)).collect()
}

/// The dead end that one candidate's singles lead to.
pub(crate) fn contradiction(board: &Board, tried: Candidate) -> Option<Deduction> {
    refute(board, tried, LinkKind::Both, Technique::DynamicChains)
}

fn refute(
    board: &Board,
    tried: Candidate,
    links: LinkKind,
    technique: Technique,
) -> Option<Deduction> {
    let trace = Trace::dynamic(board, Fact::on(tried), links);
    let dead_end = trace.dead_end?;
    let proof = trace.proof(dead_end.candidates(board).into_iter().map(Fact::off));
    let teach = move |board: &Board| dead_end_argument(board, tried, links, dead_end);
    let deduction = Deduction::removing(technique, vec![tried], teach)?;
    Some(deduction.harder_by(length_penalty(proof.len() + 2)).of_size(proof.len()))
}

fn dead_end_argument(
    board: &Board,
    tried: Candidate,
    links: LinkKind,
    dead_end: Choice,
) -> Argument {
    let Candidate { cell, digit } = tried;
    let trace = Trace::dynamic(board, Fact::on(tried), links);
    let proof = trace.proof(dead_end.candidates(board).into_iter().map(Fact::off));
    let mut points = vec![supposition(tried, format!("Suppose that {cell} is {digit}."))];
    points.extend(forced_digits(board, &trace, &proof));
    points.push(narrowing(board, &trace, dead_end, None));
    Argument {
        look: format!(
            "Try {digit} in {cell}, in your head, and follow the singles that it leaves."
        ),
        area: cell.into(),
        pattern: "Each digit forces the next, until the grid cannot be finished.".into(),
        legend: TRUE_OR_FALSE,
        points,
        reason: format!("With {digit} in {cell} the grid cannot be finished"),
        ..Argument::default()
    }
}

/// A candidate that every digit of a cell, or every place of a digit, rules out by a plain chain.
pub(crate) fn cases(board: &Board) -> Vec<Deduction> {
    cases_against(board, |_| true)
}

/// For each cell or digit, its shortest proof by cases against a candidate that is `wanted`.
pub(crate) fn cases_against(board: &Board, wanted: impl Fn(Candidate) -> bool) -> Vec<Deduction> {
    let candidates = all_candidates(board);
    let traces: Vec<Trace> = candidates
        .iter()
        .map(|&case| Trace::fixed(board, Fact::on(case), LinkKind::Both))
        .collect();
    let order = |candidate: &Candidate| (candidate.digit, candidate.cell);
    let trace_of = |case: &Candidate| {
        Some(&traces[candidates.binary_search_by_key(&order(case), order).ok()?])
    };
    let mut found = Vec::new();
    for choice in Choice::all(board) {
        let cases = choice.candidates(board);
        let traces = Vec::from_iter(cases.iter().filter_map(trace_of));
        // With two cases it is an ordinary chain.
        let [first, others @ ..] = &traces[..] else { continue };
        let shared = first.facts().filter(|&fact| {
            !fact.holds && others.len() > 1 && others.iter().all(|trace| trace.proves(fact))
        });
        let shared = shared.filter(|fact| wanted(fact.candidate));
        let proofs = shared.map(|fact| (fact, traces.iter().map(|t| t.proof([fact])).collect()));
        let length = |proofs: &Vec<Vec<Fact>>| proofs.iter().map(Vec::len).sum::<usize>();
        if let Some((fact, proofs)) = proofs.min_by_key(|(_, proofs)| length(proofs)) {
            let size = length(&proofs);
            let teach = move |board: &Board| cases_argument(board, choice, fact.candidate);
            let removed = vec![fact.candidate];
            let deduction = Deduction::removing(Technique::ForcingChains, removed, teach);
            found.extend(
                deduction.map(|deduction| deduction.harder_by(length_penalty(size)).of_size(size)),
            );
        }
    }
    found
}

fn cases_argument(board: &Board, choice: Choice, loser: Candidate) -> Argument {
    let cases = choice.candidates(board);
    let cells: Cells = cases.iter().map(|case| case.cell).collect();
    let (look, pattern) = match choice {
        Choice::DigitFor(cell) => (
            format!("Try each digit of {cell}."),
            format!("{cell} is {}.", board.options(cell).listed("or")),
        ),
        Choice::PlaceFor(digit, house) => (
            format!("Try each place for {digit} in {house}."),
            format!("The {digit} of {house} is in {}.", cells.listed("or")),
        ),
    };
    let mut points = Vec::new();
    for (number, &case) in (1..).zip(&cases) {
        let trace = Trace::fixed(board, Fact::on(case), LinkKind::Both);
        let text = format!("Case {number} of {}: {}.", cases.len(), Fact::on(case));
        points.push(Point { begins_case: true, ..supposition(case, text) });
        points.extend(forced_digits(board, &trace, &trace.proof([Fact::off(loser)])));
        points.extend(Loss::of(&trace, loser).map(|loss| Point {
            text: format!("So {} ({}).", Fact::off(loser), loss.reason(board)),
            cells: loser.cell.into(),
            from: Cells::from(loss.winner.cell) - loser.cell,
            houses: loss.house(board),
            opposite: vec![loser],
            ..Point::default()
        }));
    }
    Argument {
        look,
        area: choice.cells(),
        pattern: format!("{pattern} Follow one case at a time."),
        cells,
        legend: TRUE_OR_FALSE,
        points,
        reason: format!("Every case keeps {} out of {}", loser.digit, loser.cell),
        ..Argument::default()
    }
}

fn supposition(tried: Candidate, text: String) -> Point {
    Point { text, cells: tried.cell.into(), marked: vec![tried], ..Point::default() }
}

/// A point for each digit that a proof places after its supposition.
fn forced_digits(board: &Board, trace: &Trace, proof: &[Fact]) -> Vec<Point> {
    let point = |&fact: &Fact| match trace.cause(fact)? {
        Cause::LastOf(choice) => Some(narrowing(board, trace, choice, Some(fact.candidate))),
        Cause::Supposed | Cause::Rival(_) => None,
    };
    proof.iter().filter_map(point).collect()
}

/// How a choice loses all its candidates, but for `last`.
fn narrowing(board: &Board, trace: &Trace, choice: Choice, last: Option<Candidate>) -> Point {
    let others = choice.candidates(board).into_iter().filter(|&other| Some(other) != last);
    let losses: Vec<Loss> = others.filter_map(|other| Loss::of(trace, other)).collect();
    let lost = |name: fn(Candidate) -> String| {
        listed(
            losses.iter().map(|loss| format!("{} ({})", name(loss.loser), loss.reason(board))),
            "or",
        )
    };
    let digits = lost(|loser| loser.digit.to_string());
    let places = lost(|loser| loser.cell.to_string());
    let text = match (choice, last) {
        (Choice::DigitFor(cell), Some(last)) => {
            format!("{cell} is not {digits}, so it is {}.", last.digit)
        }
        (Choice::DigitFor(cell), None) => {
            format!("{cell} is not {digits}, so it has no digit left.")
        }
        (Choice::PlaceFor(digit, house), Some(last)) => {
            format!("In {house}, {digit} is not in {places}, so {} is {digit}.", last.cell)
        }
        (Choice::PlaceFor(digit, house), None) => {
            format!("In {house}, {digit} is not in {places}, so it has no place left.")
        }
    };
    let cells = match (choice, last) {
        (_, Some(Candidate { cell, .. })) | (Choice::DigitFor(cell), None) => cell.into(),
        (Choice::PlaceFor(..), None) => Cells::NONE,
    };
    Point {
        text,
        cells,
        from: losses.iter().map(|loss| loss.winner.cell).collect::<Cells>() - cells,
        houses: losses.iter().map(|loss| loss.house(board)).collect::<Cells>() | choice.cells(),
        marked: Vec::from_iter(last),
        opposite: losses.iter().map(|loss| loss.loser).collect(),
        ..Point::default()
    }
}

/// A candidate that is false because another is true.
struct Loss {
    loser: Candidate,
    winner: Candidate,
}

impl Loss {
    fn of(trace: &Trace, loser: Candidate) -> Option<Self> {
        match trace.cause(Fact::off(loser))? {
            Cause::Rival(winner) => Some(Self { loser, winner }),
            Cause::Supposed | Cause::LastOf(_) => None,
        }
    }

    fn house(&self, board: &Board) -> Cells {
        board.geometry.houses_between(Cells::from(self.loser.cell), self.winner.cell.into())
    }

    fn reason(&self, board: &Board) -> String {
        let Self { loser, winner } = self;
        match board.geometry.house_between(loser.cell, winner.cell) {
            Some(house) if loser.cell != winner.cell => {
                format!("{} has it in {house}", winner.cell)
            }
            _ => format!("that cell is {}", winner.digit),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn a_digit_shuts_itself_out() {
        check(
            nishio,
            "5789 35 139  | 4   13  17 | 6   2    1389
             18   4  137  | 9   2   6  | 5   1378 138
             19   2  6    | 137 5   8  | 149 1347 1349
             -------------+------------+--------------
             2    6  47   | 17  9   5  | 3   18   148
             3    1  5    | 2   8   4  | 7   9    6
             47   9  8    | 36  36  17 | 14  5    2
             -------------+------------+--------------
             6    35 134  | 8   7   9  | 2   134  1345
             149  8  2    | 5   14  3  | 149 6    7
             459  7  1349 | 16  146 2  | 8   134  1359",
            "7.8 Nishio: Each digit forces the next, until the grid cannot be finished. Suppose \
             that r1c3 is 1. In the top-middle box, 1 is not in r1c5 (r1c3 has it in row 1) or \
             r1c6 (r1c3 has it in row 1), so r3c4 is 1. In column 6, 1 is not in r1c6 (r1c3 has \
             it in row 1), so r6c6 is 1. In column 1, 1 is not in r2c1 (r1c3 has it in the \
             top-left box) or r3c1 (r1c3 has it in the top-left box), so r8c1 is 1. In column 7, \
             1 is not in r3c7 (r3c4 has it in row 3), r6c7 (r6c6 has it in row 6) or r8c7 (r8c1 \
             has it in row 8), so it has no place left. With 1 in r1c3 the grid cannot be \
             finished, so remove 1 from r1c3.",
        );
    }

    #[test]
    fn every_case_agrees() {
        check(
            cases,
            "3     124  148   | 28  9  6   | 128   7     5
             28    29   7     | 1   5  4   | 6     238   2389
             12568 1259 156   | 238 7  38  | 128   4     1289
             -----------------+------------+-----------------
             7     234  346   | 68  1  9   | 2348  5     238
             56    135  9     | 4   68 2   | 7     138   138
             124   8    14    | 5   3  7   | 124   9     6
             -----------------+------------+-----------------
             1458  6    13458 | 9   2  138 | 1358  138   7
             18    7    2     | 368 4  5   | 9     368   138
             9     135  1358  | 7   68 138 | 12358 12368 4",
            "8.2 Forcing chains: The 5 of column 3 is in r3c3, r7c3 or r9c3. Follow one case at a \
             time. Case 1 of 3: r3c3 is 5. In the top-left box, 6 is not in r3c3 (that cell is \
             5), so r3c1 is 6. r5c1 is not 6 (r3c1 has it in column 1), so it is 5. So r7c1 is \
             not 5 (r5c1 has it in column 1). Case 2 of 3: r7c3 is 5. So r7c1 is not 5 (r7c3 has \
             it in row 7). Case 3 of 3: r9c3 is 5. So r7c1 is not 5 (r9c3 has it in the \
             bottom-left box). Every case keeps 5 out of r7c1, so remove 5 from r7c1.",
        );
    }

    #[test]
    fn singles_reach_a_dead_end() {
        check(
            dynamic,
            "13   8   127  | 129  4     5     | 2379  6    379
             3456 245 247  | 289  3689  36    | 1     4579 34579
             56   9   124  | 7    1236  1236  | 2345  45   8
             --------------+------------------+------------------
             2    145 148  | 168  1678  9     | 4567  3    4567
             49   7   6    | 5    23    23    | 8     1    49
             159  3   189  | 4    168   167   | 5679  579  2
             --------------+------------------+------------------
             7    14  3    | 169  169   8     | 4569  2    14569
             8    124 5    | 1269 12679 12467 | 34679 479  134679
             149  6   1249 | 3    5     1247  | 47    8    147",
            "8.8 Dynamic chains: Each digit forces the next, until the grid cannot be finished. \
             Suppose that r6c1 is 9. In the middle-left box, 5 is not in r6c1 (that cell is 9), \
             so r4c2 is 5. r5c1 is not 9 (r6c1 has it in column 1), so it is 4. r9c1 is not 4 \
             (r5c1 has it in column 1) or 9 (r6c1 has it in column 1), so it is 1. In column 2, 1 \
             is not in r4c2 (that cell is 5), r7c2 (r9c1 has it in the bottom-left box) or r8c2 \
             (r9c1 has it in the bottom-left box), so it has no place left. With 9 in r6c1 the \
             grid cannot be finished, so remove 9 from r6c1.",
        );
    }
}
