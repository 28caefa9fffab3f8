//! The [`Hosted`] trait: a game's words, settings, files and tools.

use arcade_engine::{BadSetting, BadText, Course, Explanation, Outcome, Session, counted};

use super::{Ending, Export, Finding, GameInfo, Measure, Upload};
use crate::config::Values;
use crate::tools::Tool;

/// What the shell needs of a game beyond its rules, whatever the front end. All of it must be
/// quick, except where a method says otherwise.
pub trait Hosted: Course {
    const INFO: GameInfo;

    /// Values of the game's knobs from which [`Hosted::tune`] makes these settings again.
    fn values(settings: &Self::Settings) -> Values;

    /// The settings `base`, with some of their knobs changed.
    fn tune(base: &Self::Settings, changes: &Values) -> Result<Self::Settings, BadSetting>;

    /// A warning, where settings that were tuned from `base` are allowed but hardly meant.
    fn caution(_base: &Self::Settings, _tuned: &Self::Settings) -> Option<String> {
        None
    }

    /// A move that `options` ask to be made as a new game begins.
    fn opening(_options: &Values) -> Option<Self::Move> {
        None
    }

    /// What to expect of these settings, in up to 38 columns of a player's own words.
    fn in_brief(settings: &Self::Settings) -> String {
        settings.to_string()
    }

    /// The help's paragraph on the rules, as they hold for this board.
    fn rules(&self) -> String {
        Self::INFO.rules.into()
    }

    /// A word or two after the difficulty's name, such as `4×4`.
    fn caption(deal: &Self::Deal) -> String {
        Self::settings(deal).to_string()
    }

    /// What is said of a game that the rules have ended, or that has just been won. What takes a
    /// solver belongs in `Teach::post_mortem`.
    fn ending(session: &Session<Self>) -> Ending {
        let is_won = session.position().outcome() == Some(Outcome::Won);
        let moves = counted(session.move_count(), "move");
        let title = if is_won { "You won" } else { "You lost" };
        Ending::new(title, format!("It took {moves}."))
    }

    /// How far the player has got, for the card of a game that has no score and was not won.
    fn progress(&self) -> Option<Measure> {
        None
    }

    /// The expert's figures, which a card shows once the player has asked for them.
    fn figures(_session: &Session<Self>) -> Vec<Measure> {
        Vec::new()
    }

    /// A value for each of the game's [`columns`](GameInfo::columns).
    fn column_values(_session: &Session<Self>) -> Vec<f64> {
        Vec::new()
    }

    /// One of `Teach::alternatives` in a short line: its idea, a colon, and what it proves.
    fn outline(hint: &Explanation<Self>) -> String {
        hint.idea().title.into()
    }

    /// The odds as plain mode says them.
    fn odds_in_words(&self, _odds: &Self::Odds) -> String {
        String::new()
    }

    /// What a diagram shows that its step's text does not say, for those who cannot see it.
    fn spell_out(_diagram: &Self::Diagram) -> Option<String> {
        None
    }

    /// What a diagram's picture shows, for a pane that is too small for it.
    fn spell_out_briefly(diagram: &Self::Diagram) -> Option<String> {
        Self::spell_out(diagram)
    }

    /// The boards of this game in a file or a paste.
    fn find(_upload: &Upload) -> Finding {
        Finding::default()
    }

    /// Reads a file whose extension is among the game's [`replays`](GameInfo::replays).
    fn read_replay(_extension: &str, _bytes: &[u8]) -> Result<Session<Self>, BadText> {
        Err(BadText::new(format!("{} has no replays to open.", Self::NAME)))
    }

    /// The deal in the formats that other programs read.
    fn exports(_session: &Session<Self>) -> Vec<Export> {
        Vec::new()
    }

    /// This position as text for other programs, with nothing that the player cannot see.
    fn positions(&self) -> Vec<Export> {
        Vec::new()
    }

    /// The game's subcommands, such as `solve`.
    fn tools() -> Vec<Tool<Self::Settings>> {
        Vec::new()
    }
}
