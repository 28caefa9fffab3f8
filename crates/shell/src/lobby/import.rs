//! Telling what a player has brought: a share code, or a file or paste with boards of some game.

use std::fmt;
use std::path::Path;

use anyhow::{Context, Result, anyhow, bail};
use arcade_engine::{BadText, ShareCode, counted, listed};

use crate::config::Difficulty;
use crate::game::{Finding, Found, Likeness, Unplayable, Upload};
use crate::lobby::any_game::{Analysis, AnyGame, Games};
use crate::play::Start;
use crate::store::SavedGame;
use crate::text::{advice_on_encoding, dropped_file, is_garbled, one_of, read_at_most};

const MAX_MEBIBYTES: usize = 16;
/// How many of a game's boards are checked in deciding whose an upload is.
const MAX_CHECKED: usize = 20;

/// The bytes at the start of an upload from which a game can tell if it may be its own.
const GLANCE_BYTES: usize = 16 * 1024;

/// What a player has brought.
pub enum Import {
    Code(&'static dyn AnyGame, ShareCode),
    Boards(Boards),
    Analysis(Box<dyn Analysis>),
}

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

/// Reads a file of boards, or one that holds a share code.
pub fn read(games: Games, path: &Path) -> Result<Import> {
    let source = path.display().to_string();
    if super::replays::read(games, path)?.is_some() {
        bail!("{source} is a replay. `arcade replay` opens it, and can play on from any move.");
    }
    let bytes = read_at_most(path, MAX_MEBIBYTES).context(source.clone())?;
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    boards_or_code(games, source, &Upload::new(bytes, extension))
}

/// Reads what was typed or pasted: the name of a file, a share code, or a board itself.
pub fn recognise(games: Games, text: &str) -> Result<Import> {
    if let Some(path) = dropped_file(text) {
        return read(games, &path);
    }
    // The line that the copy key makes ends in the command that plays it.
    let word = text.trim().trim_matches(['\'', '"']);
    let word = word.rsplit("arcade play ").next().unwrap_or(word);
    if let Some((game, code)) = share_code(games, word) {
        return Ok(Import::Code(game, code));
    }
    let upload = Upload::new(text.into(), String::new());
    boards_or_code(games, "The text".into(), &upload).map_err(|refusal| {
        let has_codes = !codes_among_words(games, text).is_empty();
        if has_codes { refusal } else { mistake_in(word).unwrap_or(refusal) }
    })
}

/// What is wrong with a line that was hardly meant as a board: a code, a link or a file's name.
fn mistake_in(word: &str) -> Option<anyhow::Error> {
    let Err(typo) = word.parse::<ShareCode>() else {
        return Some(anyhow!("This code is of a game that this version of arcade lacks."));
    };
    if word.lines().count() != 1 {
        return None;
    }
    if word.contains("://") {
        let advice =
            "This link does not hold a board itself, and arcade fetches nothing. Copy the board.";
        return (word.len() < 81 && !word.contains('#')).then(|| anyhow!(advice));
    }
    let has_extension =
        word.rsplit_once('.').is_some_and(|(_, end)| end.starts_with(char::is_alphabetic));
    let is_path =
        word.contains(char::is_alphabetic) && (word.contains(['/', '\\']) || has_extension);
    if is_path && !word.contains(['<', '=']) {
        return Some(anyhow!("{word}: there is no such file."));
    }
    let could_be_code = word.len() < 60 && !word.contains([':', '[', ',', '/', '_', '#', '.']);
    could_be_code.then(|| anyhow!("That is no file, and no share code either. {typo}"))
}

fn share_code(games: Games, text: &str) -> Option<(&'static dyn AnyGame, ShareCode)> {
    let code: ShareCode = text.parse().ok()?;
    let game = games.iter().find(|game| game.owns(&code))?;
    Some((*game, code))
}

/// The different share codes in a text. Each must have its dashes, or a word might pass for one.
fn codes_among_words(games: Games, text: &str) -> Vec<(&'static dyn AnyGame, ShareCode)> {
    let words = text.split(|sign: char| !sign.is_ascii_alphanumeric() && sign != '-');
    let grouped = words.filter(|word| word.find('-') == Some(4));
    let mut codes: Vec<_> = grouped.filter_map(|word| share_code(games, word)).collect();
    codes.dedup_by(|(_, one), (_, other)| one == other);
    codes
}

/// The boards in an upload, or else its position to analyse, or the share code that stands among its words.
fn boards_or_code(games: Games, source: String, upload: &Upload) -> Result<Import> {
    if SavedGame::parse(&upload.text).is_ok() {
        bail!("{source} is a saved game. `arcade replay` opens it, and can play on from any move.");
    }
    let refusal = match boards(games, source.clone(), upload) {
        Ok(boards) => return Ok(Import::Boards(boards)),
        Err(refusal) => refusal,
    };
    if let Some(read) = games.iter().find_map(|game| game.analysis(upload)) {
        let analysis = read.map_err(|bad| anyhow!("{source}, line {}: {bad}", bad.line))?;
        return Ok(Import::Analysis(analysis));
    }
    match &codes_among_words(games, upload.head())[..] {
        [] => Err(refusal),
        [(game, code)] => Ok(Import::Code(*game, code.clone())),
        [(_, first), ..] => bail!("{source} has several share codes. Give one, such as {first}."),
    }
}

/// For input that a tool could make nothing of: whose it is, and words to follow "FILE is".
pub fn identify(games: Games, bytes: &[u8]) -> Option<(&'static dyn AnyGame, Unplayable)> {
    let upload = Upload::new(bytes.into(), String::new());
    let findings = findings(games, &upload);
    if let Some(&(game, _)) = findings.iter().find(|(_, finding)| playable_share(finding) > 0) {
        let description = format!("a board of {}, which `arcade play` opens.", game.title());
        return Some((game, Unplayable { description, tools: &[] }));
    }
    findings.into_iter().find_map(|(game, finding)| match finding.likeness {
        Likeness::Other(what) => Some((game, what)),
        _ => None,
    })
}

/// What each game finds. Of a large upload, only the games that see something in its start
/// read the rest.
fn findings(games: Games, upload: &Upload) -> Vec<(&'static dyn AnyGame, Finding)> {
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
fn playable_share(finding: &Finding) -> usize {
    let first = &finding.items[..finding.items.len().min(MAX_CHECKED)];
    let playable = first.iter().filter(|item| checked(item).is_ok()).count();
    let is_coincidence = finding.likeness == Likeness::None && playable * 2 < first.len();
    if is_coincidence { 0 } else { (playable * 100).div_ceil(first.len().max(1)) }
}

/// Gives an upload to the game that can play the most of it, or else to the one that it looks like.
fn boards(games: Games, source: String, upload: &Upload) -> Result<Boards> {
    let mut findings = findings(games, upload);
    let shares: Vec<usize> = findings.iter().map(|(_, finding)| playable_share(finding)).collect();
    let best = shares.iter().copied().max().unwrap_or(0);
    if best == 0 {
        findings.retain(|(_, finding)| finding.likeness != Likeness::None);
        let likeliest = findings.into_iter().rev().max_by(|a, b| a.1.likeness.cmp(&b.1.likeness));
        findings = vec![unplayable(games, &source, upload, likeliest)?];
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
    Ok(Boards { source, items, titles, is_ambiguous })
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
