//! Minesweeper's files.

use arcade_engine::{BadText, Cancel, Record, Session};
use arcade_grids::numbered;
use arcade_minesweeper::{
    Deal, Layout, Minesweeper, looks_like_position, read_layouts, read_positions,
};

use crate::config::Difficulty;
use crate::game::{Export, Finding, Found, ImportedBoard, Likeness, Upload};

const POSITION_TOOLS: &[&str] = &["analyze", "explain"];

pub(super) fn find(upload: &Upload) -> Finding {
    let packed = Layout::from_mbf(&upload.bytes);
    if packed.is_ok() || upload.extension == "mbf" {
        let items = vec![packed.map(|layout| Found::new(1, layout))];
        return Finding { items, likeness: Likeness::Strong };
    }
    let items = upload.read(read_layouts);
    Finding { likeness: likeness(upload, items.first()), items }
}

pub(super) fn positions(game: &Minesweeper) -> Vec<Export> {
    let export =
        Export::position("mine", "The position as you see it", &game.position().to_string());
    vec![export]
}

pub(super) fn exports(session: &Session<Minesweeper>) -> Vec<Export> {
    let export = |format, bytes| Export {
        format,
        about: "The board alone",
        bytes,
        gives_answers: true,
        opens_with: Some("play"),
    };
    let both = |layout: &Layout| {
        let text = format!("{}\n", layout.to_string().trim_end());
        [export("mbf", layout.to_mbf()), export("txt", text.into_bytes())]
    };
    session.deal().layout().into_iter().flat_map(both).collect()
}

fn likeness(upload: &Upload, first: Option<&Result<Found, BadText>>) -> Likeness {
    const POSITION: &str = "a Minesweeper position. `arcade play` opens it on a board, and \
                            `arcade minesweeper analyze` gives its odds.";
    if matches!(first, Some(Ok(_))) && has_stars_and_few_digits(upload) {
        return Likeness::Strong;
    }
    let has_fitting_numbers = looks_like_position(upload.head());
    let is_position = match read_positions(numbered(upload.head())).next() {
        Some(Ok((_, position))) => has_fitting_numbers || position.mines().is_some(),
        _ => false,
    };
    let is_whole = is_position && matches!(first, Some(Ok(_)));
    if is_whole || has_fitting_numbers && is_uncovered(upload) {
        Likeness::Strong
    } else if has_fitting_numbers {
        Likeness::position(POSITION, POSITION_TOOLS)
    } else if !is_position && let Some([one, other]) = two_other_signs(upload.head()) {
        let advice = "To play it as Minesweeper, write * for a mine and . for none.";
        Likeness::other(format!("a grid of {one} and {other}. {advice}"), &[])
    } else if !is_position && has_stars_and_few_digits(upload) {
        Likeness::Strong
    } else if is_position || starts_with_a_size(upload) && !matches!(first, Some(Ok(_))) {
        Likeness::position(POSITION, POSITION_TOOLS)
    } else if upload.sample().count() > 1 && (matches!(first, Some(Ok(_))) || is_solved(upload)) {
        // Rows of dots alone, or with a wrong number.
        Likeness::Slight
    } else {
        Likeness::None
    }
}

fn has_stars_and_few_digits(upload: &Upload) -> bool {
    let signs =
        || upload.sample().flat_map(str::chars).filter(|&c| c.is_numeric() || "*.".contains(c));
    let is_row = |line: &str| line.contains('*') && line.matches(char::is_alphabetic).count() <= 2;
    signs().filter(|c| c.is_numeric()).count() * 5 <= signs().count() && upload.sample().any(is_row)
}

/// Whether an upload shows mines, and no cell that is covered or flagged.
fn is_uncovered(upload: &Upload) -> bool {
    upload.head().contains('*') && !upload.sample().any(|line| line.contains(['H', '#', 'F', '?']))
}

/// Whether an upload's rows have mines and numbers, and no letters.
fn is_solved(upload: &Upload) -> bool {
    is_uncovered(upload) && !upload.sample().any(|line| line.contains(char::is_alphabetic))
}

/// Whether the first word is such as `30x16x99`.
fn starts_with_a_size(upload: &Upload) -> bool {
    let word = upload.sample().flat_map(str::split_whitespace).next().unwrap_or_default();
    word.split('x').map(|part| part.parse::<u16>().is_ok()).eq([true; 3])
}

/// The signs of rows that are written in only two, such as `0` and `1`, if they are not ours.
fn two_other_signs(text: &str) -> Option<[char; 2]> {
    let signs = |line: &str| line.replace([' ', '\t', ',', ';', '|', '"', '[', ']'], "");
    let lines: Vec<String> = text.lines().take(16).map(signs).filter(|row| row.len() > 1).collect();
    let width = lines.last()?.len();
    let rows = || lines.iter().filter(|row| row.len() == width);
    let mut signs: Vec<char> = rows().flat_map(|row| row.chars()).collect();
    signs.sort_unstable();
    signs.dedup();
    let is_mark = |sign: &char| sign.is_ascii_graphic() && !('2'..='9').contains(sign);
    let is_grid =
        rows().count() > 1 && rows().count() * 2 > lines.len() && signs.iter().all(is_mark);
    signs.try_into().ok().filter(|&signs| is_grid && signs != ['*', '.'])
}

impl ImportedBoard for Layout {
    fn caption(&self) -> String {
        self.to_string().chars().take(200).map(|c| if c == '\n' { ' ' } else { c }).collect()
    }

    fn check(&self) -> Result<(), BadText> {
        self.settings().map(drop)
    }

    fn deal(&self, _: &Difficulty, _: u64, _: &Cancel) -> Result<Record, BadText> {
        Ok(Session::<Minesweeper>::new(Deal::from_layout(self.clone())?).record())
    }
}
