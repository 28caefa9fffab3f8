//! A deal as one line, in one of three forms:
//!
//! ```text
//! 4x3x2 no-guess seed 7
//! 4x3x2 no-guess seed 7 v1 start r1c1 mines 101
//! 4x3x2 imported start r1c1 mines 101
//! ```
//!
//! A logic other than the default follows the mode, as in `no-guess/chains`, and the board
//! of another program's replay ends in `recorded`.
//! The mines are a hexadecimal digit for every four cells along the rows, the first cell highest.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

use arcade_engine::{BadText, Spot};

use super::deal::{Deal, Mines, Source};
use crate::formats::read_size;
use crate::rules::{Layout, Logic, Mode, Settings};

impl fmt::Display for Deal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let settings = self.settings;
        write!(
            f,
            "{}x{}x{} {}",
            settings.width(),
            settings.height(),
            settings.mines(),
            settings.origin()
        )?;
        if let Some(logic) = settings.grade() {
            write!(f, "/{}", logic.name())?;
        }
        match &self.mines {
            Mines::Unlaid { seed } => write!(f, " seed {seed}"),
            Mines::Laid { layout, start, source } => {
                if let Source::Generator { version, seed } = source {
                    write!(f, " seed {seed} v{version}")?;
                }
                let rules = if *source == Source::Recorded { " recorded" } else { "" };
                write!(f, " start {start} mines {}{rules}", to_hex(layout))
            }
        }
    }
}

impl FromStr for Deal {
    type Err = BadText;

    fn from_str(text: &str) -> Result<Self, BadText> {
        let text = text.to_ascii_lowercase();
        let words: Vec<&str> = text.split_whitespace().collect();
        match words[..] {
            [size, mode, "seed", seed] => Ok(Self::blank(settings(size, mode)?, number(seed)?)),
            [size, mode, "seed", seed, version, "start", start, "mines", hex] => {
                let version = number(version.strip_prefix('v').unwrap_or_default())?;
                let source = Source::Generator { version, seed: number(seed)? };
                laid(settings(size, mode)?, source, start.parse()?, hex)
            }
            [size, "imported", "start", start, "mines", hex]
            | [size, "imported", "start", start, "mines", hex, "recorded"] => {
                let recorded = words.last() == Some(&"recorded");
                let source = if recorded { Source::Recorded } else { Source::Imported };
                let settings = settings(size, Mode::Classic.name())?.imported();
                laid(settings, source, start.parse()?, hex)
            }
            _ => Err(bad("it should begin like 9x9x10 classic seed 7")),
        }
    }
}

fn bad(fault: &str) -> BadText {
    BadText::new(format!("This is not a Minesweeper deal: {fault}."))
}

fn number(word: &str) -> Result<u64, BadText> {
    word.parse().map_err(|_| bad("its seed or version is not a number"))
}

fn settings(size: &str, mode: &str) -> Result<Settings, BadText> {
    let [width, height, mines] = read_size(size).ok_or_else(|| bad("its size is unreadable"))?;
    let (mode, logic) = mode.split_once('/').unwrap_or((mode, Logic::default().name()));
    let known = Logic::ALL.into_iter().find(|known| known.name() == logic);
    let logic = known.ok_or_else(|| bad("its logic is unknown"))?;
    let known = Mode::ALL.into_iter().find(|known| known.name() == mode);
    let mode = known.ok_or_else(|| bad("its mode is unknown"))?;
    let settings =
        Settings::new(width, height, mines, mode).map_err(|fault| bad(&fault.to_string()))?;
    Ok(settings.with_logic(logic))
}

fn laid(settings: Settings, source: Source, start: Spot, hex: &str) -> Result<Deal, BadText> {
    let layout = from_hex(settings, hex).ok_or_else(|| bad("its mines do not match its size"))?;
    if settings.grid().find(start).is_none_or(|cell| layout.is_mine(cell)) {
        return Err(bad("its start is not a safe cell"));
    }
    Ok(Deal { settings, mines: Mines::Laid { layout: Arc::new(layout), start, source } })
}

fn to_hex(layout: &Layout) -> String {
    let mut digits = vec![0; layout.grid().area().div_ceil(4)];
    for (index, cell) in layout.grid().cells().enumerate() {
        digits[index / 4] |= usize::from(layout.is_mine(cell)) << (3 - index % 4);
    }
    digits.into_iter().map(|digit| char::from(b"0123456789abcdef"[digit])).collect()
}

fn from_hex(settings: Settings, hex: &str) -> Option<Layout> {
    let digits = hex.chars().map(|digit| digit.to_digit(16)).collect::<Option<Vec<u32>>>()?;
    let bits = digits.iter().flat_map(|digit| [8, 4, 2, 1].map(|bit| digit & bit != 0));
    let layout = Layout::from_cells(settings.grid(), bits);
    let whole = digits.len() == settings.grid().area().div_ceil(4);
    (whole && layout.mines().count() == settings.mines()).then_some(layout)
}
