//! The boards in an upload, and which game they belong to.

use std::fmt;

use anyhow::{Result, bail};
use arcade_engine::{BadText, counted, listed};

use crate::config::Difficulty;
use crate::game::{Finding, Found, Likeness, Upload};
use crate::lobby::any_game::{AnyGame, Games};
use crate::play::Start;
use crate::text::{advice_on_encoding, is_garbled, one_of};

/// How many of a game's boards are checked in deciding whose an upload is.
const MAX_CHECKED: usize = 20;
/// The bytes at the start of an upload from which a game can tell if it may be its own.
const GLANCE_BYTES: usize = 16 * 1024;

/// Games, each with what it makes of one upload.
type Findings = Vec<(&'static dyn AnyGame, Finding)>;

/// The boards of one file or paste. They are of several games if it could be either's, and the
/// player then chooses.
pub struct Boards {
    /// Where the boards came from, for messages.
    source: String,
    /// The boards and the faults, of which there is at least one.
    items: Vec<Item>,
    /// The titles of the games, joined by "or".
    pub titles: String,
    is_ambiguous: bool,
}

struct Item {
    game: &'static dyn AnyGame,
    found: Result<Found, BadText>,
}

/// What a list says of one board.
pub struct Caption {
    /// Where the board is in the text, and as which game's it is read.
    origin: String,
    /// What kind of board it is, or what is wrong with it.
    pub description: String,
}

impl fmt::Display for Caption {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        write!(formatter, "{}: {}", self.origin, self.description)
    }
}

impl Boards {
    /// Gives an upload to the game that can play the most of it, or else to the one that it looks like.
    pub(super) fn of(
        games: Games,
        source: &str,
        upload: &Upload,
        mut findings: Findings,
    ) -> Result<Self> {
        let shares: Vec<usize> =
            findings.iter().map(|(_, finding)| playable_share(finding)).collect();
        let best = shares.iter().copied().max().unwrap_or(0);
        if best == 0 {
            findings.retain(|(_, finding)| finding.likeness != Likeness::None);
            let likeliest =
                findings.into_iter().rev().max_by(|(_, a), (_, b)| a.likeness.cmp(&b.likeness));
            findings = vec![unplayable(games, source, upload, likeliest)?];
        } else {
            let mut shares = shares.into_iter();
            findings.retain(|_| shares.next() == Some(best));
        }
        let titles = listed(findings.iter().map(|(game, _)| game.title()), "or");
        let is_ambiguous = findings.len() > 1;
        let items = findings.into_iter().flat_map(|(game, finding)| {
            finding.items.into_iter().map(move |found| Item { game, found })
        });
        let items: Vec<_> = items.collect();
        if items.len() > Upload::MAX_BOARDS {
            bail!("{source} has more than the limit of {}.", counted(Upload::MAX_BOARDS, "board"));
        }
        Ok(Self { source: source.into(), items, titles, is_ambiguous })
    }

    pub fn count(&self) -> usize {
        self.items.len()
    }

    pub fn game(&self, index: usize) -> &'static dyn AnyGame {
        self.items[index].game
    }

    pub fn start(&self, index: usize, difficulty: &Difficulty, seed: u64) -> Result<Start> {
        match checked(&self.items[index].found) {
            Ok(found) => Ok(Start::Imported(found.board.clone(), difficulty.clone(), seed)),
            Err(bad) => bail!("{}, line {}: {bad}", self.source, bad.line),
        }
    }

    /// A line for a list of the boards.
    pub fn caption(&self, index: usize) -> Caption {
        let Item { game, found } = &self.items[index];
        let game = if self.is_ambiguous { format!("as {}, ", game.title()) } else { String::new() };
        let (line, description) = match found {
            Ok(found) => (found.line, found.board.caption()),
            Err(bad) => (bad.line, bad.to_string()),
        };
        Caption { origin: format!("{game}line {line}"), description }
    }
}

fn checked(item: &Result<Found, BadText>) -> Result<&Found, BadText> {
    let found = item.as_ref().map_err(BadText::clone)?;
    found.board.check().map(|()| found).map_err(|bad| bad.below(found.line))
}

/// What each game finds. Of a large upload, only the games that see something in its start
/// read the rest.
pub(super) fn findings(games: Games, upload: &Upload) -> Findings {
    let mut readers = games.to_vec();
    if upload.bytes.len() > GLANCE_BYTES {
        let start = Upload::new(upload.bytes[..GLANCE_BYTES].into(), upload.extension.clone());
        readers.retain(|game| {
            let finding = game.find(&start);
            finding.likeness != Likeness::None || playable_share(&finding) > 0
        });
    }
    let readers = if readers.is_empty() { games } else { &readers };
    readers.iter().map(|&game| (game, game.find(upload))).collect()
}

/// The percentage of a finding's first items that can be played. Where the text does not look like
/// the game's, a board among faults is a coincidence.
pub(super) fn playable_share(finding: &Finding) -> usize {
    let first = &finding.items[..finding.items.len().min(MAX_CHECKED)];
    let playable = first.iter().filter(|item| checked(item).is_ok()).count();
    let is_coincidence = finding.likeness == Likeness::None && playable * 2 < first.len();
    if is_coincidence { 0 } else { (playable * 100).div_ceil(first.len().max(1)) }
}

/// Says why no game can play an upload, unless it is a list in which later boards may be good.
fn unplayable(
    games: Games,
    source: &str,
    upload: &Upload,
    likeliest: Option<(&'static dyn AnyGame, Finding)>,
) -> Result<(&'static dyn AnyGame, Finding)> {
    match likeliest {
        Some((_, Finding { likeness: Likeness::Other(what), .. })) => {
            bail!("{source} is {}", what.description)
        }
        _ if has_a_frame_of_hashes(upload.head()) => {
            bail!(
                "{source} has a frame of #, which starts a comment. Draw it with | and - instead."
            )
        }
        Some((game, finding)) if finding.items.iter().skip(MAX_CHECKED).any(Result::is_ok) => {
            Ok((game, finding))
        }
        Some((game, finding)) if let Some(Err(bad)) = finding.items.first().map(checked) => {
            bail!("{source}, line {}: This looks like {}. {bad}", bad.line, game.title())
        }
        _ => {
            let titles: Vec<_> = games.iter().map(|game| game.title()).collect();
            let garbled = upload.head().lines().position(is_garbled);
            let advice = garbled.map(|index| format!(" {}", advice_on_encoding(index + 1)));
            let mut lacking = one_of(&titles);
            if upload.text.lines().nth(Upload::MAX_PREAMBLE_LINES).is_some() {
                lacking +=
                    &format!(" in its first {}", counted(Upload::MAX_PREAMBLE_LINES, "line"));
            }
            bail!("{source} holds no board of {lacking}.{}", advice.unwrap_or_default())
        }
    }
}

fn has_a_frame_of_hashes(text: &str) -> bool {
    let lines = || text.lines().map(str::trim).filter(|line| !line.is_empty());
    let framed = lines().filter(|line| line.starts_with('#') && line.ends_with('#')).count();
    framed > 2 && framed * 2 > lines().count()
}
