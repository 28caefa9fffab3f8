//! A count of mines in a player's own words, such as `4 mines left`.

/// What a line says of a position's mines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum MineCount {
    /// The mines that are not marked, which too many flags make negative.
    Left(isize),
    Total(isize),
    /// A number of mines that could be either, as in `Mines: 10`.
    Bare(isize),
}

const MINES: [&str; 4] = ["mine", "mines", "bomb", "bombs"];
const LEFT: [&str; 5] = ["left", "remain", "remains", "remaining", "more"];
const TOTAL: [&str; 3] = ["total", "all", "altogether"];
const FILLERS: [&str; 3] = ["in", "is", "are"];

impl MineCount {
    /// The count in a line, which may have other words too. One of the mines left beats any other.
    pub(super) fn read(line: &str) -> Option<Self> {
        if !line.contains(['n', 'N', 'b', 'B', 't', 'T']) {
            return None;
        }
        let line = line.to_lowercase();
        let clauses = line.split([',', ';', '.', '(', ')', '!', '?', '|']);
        let counts = Vec::from_iter(clauses.filter_map(Self::in_clause));
        let left = counts.iter().find(|count| matches!(count, Self::Left(_)));
        left.or(counts.first()).copied()
    }

    fn in_clause(clause: &str) -> Option<Self> {
        let words = clause.split(|sign: char| !sign.is_alphanumeric() && sign != '-');
        let words =
            Vec::from_iter(words.filter(|word| !word.is_empty() && !FILLERS.contains(word)));
        words.iter().enumerate().find_map(|(index, word)| {
            let number = word.parse().ok()?;
            let after = words[index + 1..].iter().take_while(|word| is_keyword(word));
            let before = words[..index].iter().rev().take_while(|word| is_keyword(word));
            Self::named(number, &Vec::from_iter(after.chain(before).copied()), words.len())
        })
    }

    /// The count that the `keywords` round a number make it, in a clause of `length` words.
    fn named(number: isize, keywords: &[&str], length: usize) -> Option<Self> {
        let has = |kind: &[&str]| keywords.iter().any(|word| kind.contains(word));
        // `4 left` is a count by itself, but not in `the 4 left of the corner`.
        if !has(&MINES) && length > 2 {
            None
        } else if has(&LEFT) {
            Some(Self::Left(number))
        } else if has(&TOTAL) {
            Some(Self::Total(number))
        } else {
            // `the 2 mines by the wall` is no count either.
            (has(&MINES) && length == 2).then_some(Self::Bare(number))
        }
    }
}

fn is_keyword(word: &str) -> bool {
    MINES.contains(&word) || LEFT.contains(&word) || TOTAL.contains(&word)
}
