//! Chains: if the first candidate is false the second is true, so the third is false, and so on
//! to a last one that is true. One of the two ends is therefore true, and whatever conflicts with
//! both is false.
//!
//! If the ends conflict with each other, the chain closes into a loop. It can then be cut at any
//! of its conflicts, and each cut removes candidates of its own.

use arcade_engine::listed;

use super::inference::{Fact, LinkKind, Trace, all_candidates, length_penalty};
use super::narration::{Node, TRUE_OR_FALSE, eureka, follow};
use crate::rules::board::{Board, Candidate};
use crate::rules::cell::{Cell, Cells};
use crate::rules::house::House;
use crate::solver::argument::{Argument, Point, one_of};
use crate::solver::deduction::{Deduction, Effect};
use crate::solver::technique::Technique;
use crate::teach::diagram::Strength;

/// The chains that rate lowest.
pub(crate) fn find(board: &Board) -> Vec<Deduction> {
    let mut found = shortest_chains(board, LinkKind::Places);
    found.extend(shortest_chains(board, LinkKind::Cells));
    // A mixed chain is harder to follow, so it has to rate lower to be worth showing.
    let best = found.iter().map(|chain| chain.tenths).fold(u8::MAX, u8::min);
    if best > Technique::MixedChain.tenths() {
        let mixed = shortest_chains(board, LinkKind::Both);
        found.extend(mixed.into_iter().filter(|chain| chain.tenths < best));
    }
    found
}

/// The shortest useful chain from each candidate.
fn shortest_chains(board: &Board, links: LinkKind) -> Vec<Deduction> {
    let chain_from = |first: Candidate| {
        let trace = Trace::fixed(board, Fact::off(first), links);
        useful_chains(board, &trace, first).find_map(|chain| deduce(board, chain))
    };
    all_candidates(board).into_iter().filter_map(chain_from).collect()
}

/// The shortest chain of one kind between any two candidates, and from any back to itself.
pub(crate) fn every(board: &Board, technique: Technique) -> Vec<Deduction> {
    let links = match technique {
        Technique::XChain => LinkKind::Places,
        Technique::XyChain => LinkKind::Cells,
        _ => LinkKind::Both,
    };
    let mut found = Vec::new();
    for first in all_candidates(board) {
        let trace = Trace::fixed(board, Fact::off(first), links);
        let chains = useful_chains(board, &trace, first).filter(|chain| is_plain(chain));
        found.extend(chains.filter_map(|chain| deduce(board, chain)));
        if trace.proves(Fact::on(first)) {
            found.extend(self_proving(trace.proof([Fact::on(first)])));
        }
    }
    found
}

/// The chains from `first` that close a loop or have something to remove, shortest first.
fn useful_chains(
    board: &Board,
    trace: &Trace,
    first: Candidate,
) -> impl Iterator<Item = Vec<Fact>> {
    let is_useful = move |last: Candidate| {
        board.geometry.are_rivals(first, last)
            || !conflicts_with_both(board, first, last).is_empty()
    };
    (trace.facts())
        .filter(move |fact| fact.holds && fact.candidate != first && is_useful(fact.candidate))
        .map(|end| trace.proof([end]))
}

/// Whether a chain has several links and takes no candidate twice, which would be baffling.
fn is_plain(chain: &[Fact]) -> bool {
    let is_new = |(index, fact): (usize, &Fact)| {
        chain[..index].iter().all(|earlier| earlier.candidate != fact.candidate)
    };
    chain.len() > 2 && chain.iter().enumerate().all(is_new)
}

fn conflicts_with_both(board: &Board, one: Candidate, other: Candidate) -> Vec<Candidate> {
    if one.digit == other.digit {
        board.candidates(
            board.geometry.peers(one.cell) & board.geometry.peers(other.cell),
            one.digit,
        )
    } else if one.cell == other.cell {
        board.candidates(one.cell, board.options(one.cell) - one.digit - other.digit)
    } else if board.geometry.sees(one.cell, other.cell) {
        [board.candidates(one.cell, other.digit), board.candidates(other.cell, one.digit)].concat()
    } else {
        Vec::new()
    }
}

/// Two candidates of which one is true.
struct Cut {
    one: Candidate,
    other: Candidate,
}

impl Cut {
    /// The cuts of a chain: its two ends, and in a loop every other conflict as well.
    fn all(board: &Board, chain: &[Fact]) -> Vec<Self> {
        let [first, inner @ .., last] = chain else { return Vec::new() };
        let inner =
            inner.chunks(2).filter(|_| is_loop(board, chain)).map(|pair| (&pair[0], &pair[1]));
        inner
            .chain([(first, last)])
            .map(|(one, other)| Self { one: one.candidate, other: other.candidate })
            .collect()
    }

    fn removed(&self, board: &Board) -> Vec<Candidate> {
        conflicts_with_both(board, self.one, self.other)
    }

    fn cells(&self) -> Cells {
        Cells::from(self.one.cell) | self.other.cell
    }

    /// The reason given by the ends of an open chain.
    fn reason(&self, board: &Board) -> String {
        let &Self { one, other } = self;
        let Some(house) =
            board.geometry.house_between(one.cell, other.cell).filter(|_| one.digit != other.digit)
        else {
            return one_of(board, self.cells(), one.digit);
        };
        let mut sentences = vec![format!("Either {} or {}", Fact::on(one), Fact::on(other))];
        for (Candidate { cell, digit }, loser) in [(one, other), (other, one)] {
            if board.options(loser.cell).contains(digit) {
                sentences.push(format!(
                    "If {cell} is {digit}, {} is not, as they share {house}. If {}, it is not \
                     {digit} either",
                    loser.cell,
                    Fact::on(loser)
                ));
            }
        }
        sentences.join(". ")
    }

    /// The reason given by a link of a loop, whose cells have letters in `argument`.
    fn reason_in_loop(&self, argument: &Argument, houses: &[House]) -> String {
        let &Self { one, other } = self;
        let name = |cell: Cell| match argument.letter(cell.into()) {
            Some(letter) => format!("{letter} ({cell})"),
            None => cell.to_string(),
        };
        if one.cell == other.cell {
            return format!("{} is either {} or {}", name(one.cell), one.digit, other.digit);
        }
        let digit = one.digit;
        let houses = listed(houses, "and");
        format!(
            "Either {} or {} is {digit}. That is the {digit} of {houses}",
            name(one.cell),
            name(other.cell)
        )
    }
}

fn is_loop(board: &Board, chain: &[Fact]) -> bool {
    board.geometry.are_rivals(chain[0].candidate, chain[chain.len() - 1].candidate)
}

fn deduce(board: &Board, chain: Vec<Fact>) -> Option<Deduction> {
    let mut removed: Vec<_> =
        Cut::all(board, &chain).iter().flat_map(|cut| cut.removed(board)).collect();
    removed.sort_unstable();
    removed.dedup();
    let (technique, harder_by) = classify(&chain, is_loop(board, &chain));
    let size = chain.len();
    let teach = move |board: &Board| {
        if is_loop(board, &chain) {
            loop_argument(board, &chain, technique)
        } else {
            open_argument(board, &chain, technique)
        }
    };
    Some(Deduction::removing(technique, removed, teach)?.harder_by(harder_by).of_size(size))
}

/// A candidate that is true even if it is supposed false.
fn self_proving(chain: Vec<Fact>) -> Option<Deduction> {
    let Fact { candidate, .. } = chain[0];
    let (technique, _) = classify(&chain, false);
    let size = chain.len();
    let is_plain = is_plain(&chain[1..]);
    let teach = move |board: &Board| Argument {
        reason: format!("Supposing that {} contradicts itself", chain[0]),
        ..argument(board, &chain, technique)
    };
    is_plain.then(|| Deduction::placing(technique, candidate, teach).of_size(size))
}

/// A chain's technique, and the tenths that it adds. Sudoku Explainer counts the removed candidate
/// at both ends of an open chain, and rates an open XY-chain as a mixed one.
fn classify(chain: &[Fact], is_loop: bool) -> (Technique, u8) {
    let length = length_penalty(chain.len() + if is_loop { 0 } else { 2 });
    let has_one_digit = chain.iter().all(|fact| fact.candidate.digit == chain[0].candidate.digit);
    let is_in_pairs = chain.chunks(2).all(|link| link[0].candidate.cell == link[1].candidate.cell);
    match (has_one_digit, is_in_pairs) {
        (true, _) => (Technique::XChain, length + u8::from(!is_loop)),
        (_, true) => (Technique::XyChain, length + if is_loop { 0 } else { 5 }),
        _ => (Technique::MixedChain, length),
    }
}

/// A chain's argument, but for its conclusion.
fn argument(board: &Board, chain: &[Fact], technique: Technique) -> Argument {
    let Candidate { cell, digit } = chain[0].candidate;
    let nodes: Vec<Node> = chain.iter().map(|&fact| fact.into()).collect();
    let noun = board.geometry.box_noun();
    let nouns = board.geometry.boxes_noun();
    let pattern = match technique {
        Technique::XChain => {
            format!("Follow {digit} through lines and {nouns} where it has only two places.")
        }
        Technique::XyChain => {
            "Follow cells with two candidates, each of which sees the next.".into()
        }
        _ => {
            format!(
                "Follow cells with two candidates, and digits with two places in a line or {noun}."
            )
        }
    };
    Argument {
        look: format!("Look at the {digit} in {cell}, and at what depends on it."),
        area: cell.into(),
        pattern,
        legend: TRUE_OR_FALSE,
        points: follow(board, &nodes),
        notation: Some(eureka(&nodes)),
        ..Argument::default()
    }
}

fn open_argument(board: &Board, chain: &[Fact], technique: Technique) -> Argument {
    let ends = Cut { one: chain[0].candidate, other: chain[chain.len() - 1].candidate };
    Argument { reason: ends.reason(board), seen: ends.cells(), ..argument(board, chain, technique) }
}

fn loop_argument(board: &Board, chain: &[Fact], technique: Technique) -> Argument {
    let first = chain[0].candidate;
    let last = chain[chain.len() - 1].candidate;
    let shared = match board.geometry.house_between(first.cell, last.cell) {
        Some(house) if first.cell != last.cell => {
            format!("{} shares {house} with {}, which closes a loop.", first.cell, last.cell)
        }
        _ => format!("The chain is back in {}, which closes a loop.", first.cell),
    };
    let mut argument = argument(board, chain, technique);
    argument.points.push(Point {
        text: format!(
            "{shared} If {} after all, then {}, and the loop runs backwards with true and false swapped.",
            Fact::on(first),
            Fact::off(last)
        ),
        cells: first.cell.into(),
        from: Cells::from(last.cell) - first.cell,
        strength: Some(Strength::Weak),
        houses: board.geometry.houses_between(Cells::from(first.cell), last.cell.into()),
        ..Point::default()
    });
    for cut in Cut::all(board, chain) {
        let removed = cut.removed(board);
        if !removed.is_empty() {
            let effect = Effect::Remove(removed.clone());
            let losers = effect.cells() - cut.cells();
            let loses = |&house: &House| !(losers & house).is_empty();
            let houses: Vec<House> =
                board.geometry.common_houses(cut.cells()).filter(loses).collect();
            let reason = if losers.is_within(houses.iter().copied().collect()) {
                cut.reason_in_loop(&argument, &houses)
            } else {
                cut.reason(board)
            };
            let text = format!("{reason}, so {}.", effect.words());
            let houses = Cells::from_iter(houses) | cut.cells();
            argument.points.push(Point { text, houses, removed, ..Point::default() });
        }
    }
    Argument { reason: "The loop runs one way or the other".into(), ..argument }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::solver::techniques::example::check;

    #[test]
    fn an_x_chain() {
        check(
            find,
            "8   237 124 | 16 29 146 | 479 137 5
             39  6   149 | 5  7  14  | 2   13  8
             27  5   124 | 8  29 3   | 147 6   49
             ------------+-----------+------------
             479 79  6   | 27 1  5   | 3   8   247
             147 8   5   | 3  6  27  | 147 9   247
             12  127 3   | 4  8  9   | 5   17  6
             ------------+-----------+------------
             13  4   8   | 9  5  167 | 67  2   37
             6   13  7   | 12 4  128 | 89  5   39
             5   29  29  | 67 3  78  | 678 4   1",
            "6.8 X-chain: Follow 1 through lines and boxes where it has only two places. Suppose that r3c3 \
             is not 1. The only other place for 1 in row 3 is r3c7, so it is 1. r5c7 shares \
             column 7, so it is not 1. The only other place for 1 in the middle-right box is \
             r6c8, so it is 1. r6c2 shares row 6, so it is not 1. The only other place for 1 in \
             column 2 is r8c2, so it is 1. r8c4 shares row 8, so it is not 1. The only other \
             place for 1 in column 4 is r1c4, so it is 1. Either r1c4 or r3c3 is 1. A cell that \
             shares a row, column or box with both cannot be 1, so remove 1 from r1c3.",
        );
    }

    #[test]
    fn an_xy_chain() {
        check(
            find,
            "1357 157 8   | 123  9    4    | 12 6   57
             2    6   19  | 8    15   7    | 4  59  3
             3579 4   139 | 235  1256 26   | 12 8   579
             -------------+----------------+-----------
             6    3   49  | 1245 127  25   | 8  479 19
             1479 17  2   | 6    8    3    | 5  47  149
             147  8   5   | 14   17   9    | 6  3   2
             -------------+----------------+-----------
             345  9   346 | 25   256  2568 | 7  1   458
             8    15  7   | 9    4    15   | 3  2   6
             145  2   146 | 7    3    1568 | 9  45  458",
            "7.2 XY-chain: Follow cells with two candidates, each of which sees the next. r8c2 is \
             1 or 5. If it is not 5, it is 1. r5c2 shares column 2, so it is not 1. It is 7. r5c8 \
             shares row 5, so it is not 7. It is 4. r9c8 shares column 8, so it is not 4. It is \
             5. Either r8c2 or r9c8 is 5. A cell that shares a row, column or box with both \
             cannot be 5, so remove 5 from r9c1.",
        );
    }

    #[test]
    fn a_mixed_chain() {
        check(
            find,
            "7  25   2358 | 9  6 13 | 158 58 4
             18 9    58   | 4  7 2  | 6   3  158
             6  13   4    | 5  8 13 | 9   2  7
             -------------+---------+-----------
             3  4    89   | 1  2 5  | 7   89 6
             25 6    259  | 7  4 8  | 35  1  359
             18 15   7    | 6  3 9  | 58  4  2
             -------------+---------+-----------
             9  238  1    | 23 5 6  | 4   7  38
             25 7    235  | 8  9 4  | 123 6  135
             4  2358 6    | 23 1 7  | 238 59 589",
            "7.1 Mixed chain: Follow cells with two candidates, and digits with two places in a \
             line or box. Suppose that r1c7 is not 1. The only other place for 1 in the top-right box is \
             r2c9, so it is 1. r2c1 shares row 2, so it is not 1. It is 8. r6c1 shares column 1, \
             so it is not 8. The only other place for 8 in row 6 is r6c7, so it is 8. Either r1c7 \
             is 1 or r6c7 is 8. If r6c7 is 8, r1c7 is not, as they share column 7. If r1c7 is 1, \
             it is not 8 either, so remove 8 from r1c7.",
        );
    }

    #[test]
    fn a_loop_removes_at_every_cut() {
        check(
            find,
            "3   6  24 | 1   7   28 | 59  59  48
             5   9  24 | 3   6   28 | 178 17  1478
             78  78 1  | 9   5   4  | 3   2   6
             ----------+------------+-------------
             6   57 59 | 28  129 3  | 4   179 1789
             2   1  3  | 48  49  7  | 89  6   5
             79  4  8  | 6   19  5  | 179 3   2
             ----------+------------+-------------
             14  2  7  | 45  8   9  | 6   15  3
             189 58 59 | 7   3   6  | 2   4   19
             49  3  6  | 245 24  1  | 579 8   79",
            "7.1 Mixed chain: Follow cells with two candidates, and digits with two places in a \
             line or box. Suppose that r5c5 is not 9. The only other place for 9 in row 5 is r5c7, so it \
             is 9, and not 8. The only other place for 8 in column 7 is r2c7, so it is 8, and not \
             1. The only other place for 1 in column 7 is r6c7, so it is 1. r6c5 shares row 6, so \
             it is not 1. It is 9. r5c5 shares column 5 with r6c5, which closes a loop. If r5c5 is \
             9 after all, then r6c5 is not 9, and the loop runs backwards with true and false \
             swapped. C (r2c7) is either 8 or 1, so remove 7 from r2c7. Either A (r5c5) or E \
             (r6c5) is 9. That is the 9 of the centre box and column 5, so remove 9 from r4c5. The \
             loop runs one way or the other, so remove 7 from r2c7 and 9 from r4c5.",
        );
    }

    #[test]
    fn a_supposition_refutes_itself() {
        check(
            |board| every(board, Technique::MixedChain),
            "9  8 3 | 25 6 27 | 4  57  1
             57 4 1 | 9  3 78 | 6  578 2
             57 6 2 | 58 1 4  | 78 3   9
             -------+---------+---------
             2  3 6 | 7  9 1  | 5  4   8
             1  5 9 | 4  8 6  | 27 27  3
             8  7 4 | 3  2 5  | 1  9   6
             -------+---------+---------
             6  9 7 | 1  4 3  | 28 28  5
             4  2 8 | 6  5 9  | 3  1   7
             3  1 5 | 28 7 28 | 9  6   4",
            "7.0 Mixed chain: Follow cells with two candidates, and digits with two places in a \
             line or box. r2c1 is 5 or 7. If it is not 5, it is 7. r2c6 shares row 2, so it is not 7. \
             It is 8. r3c4 shares the top-middle box, so it is not 8. It is 5. r3c1 shares row 3, \
             so it is not 5. The only other place for 5 in column 1 is r2c1, so it is 5. \
             Supposing that r2c1 is not 5 contradicts itself, so r2c1 is 5.",
        );
    }
}
