//! Sudoku as the shell hosts it.

use arcade_engine::{BadSetting, Explanation, Game, Session};
use arcade_sudoku::{Deal, Kind, Move, Settings, Sudoku, Variant};

use super::options::{CHECK, CLEAR_NOTES, START_WITH_NOTES};
use super::settings::{self, MAX_RATING, MIN_RATING, SIZE, SYMMETRY, TECHNIQUE, VARIANT};
use super::{formats, tools};
use crate::config::{Form, Value, Values};
use crate::game::{Ending, Export, Finding, GameInfo, Hosted, Measure, Upload, WhyInfo};
use crate::tools::Tool;

impl Hosted for Sudoku {
    const INFO: GameInfo = GameInfo {
        title: "Sudoku",
        tagline: "One solution. Hints that teach.",
        rules: "There is exactly one solution, and logic alone finds it. Notes are the small \
        digits that a cell may still take. r3c4 is row 3, column 4.",
        notation: "\
r3c5=7         put 7 in row 3, column 5
r3c5+7         add or remove a note
r3c5=0         erase the digit, or else the notes
notes          fill in all the notes
r3c5 r3c6+7    one edit for several cells
r3c5^7         add or remove a corner note
r3c5 blue      colour a cell blue, green, yellow or purple; r3c5 7 blue, a note
uncolour       clear all colours
bookmark       remember the position; return goes back to it
finish         place all the singles, if they fill the grid",
        lessons: include_str!("../../../../../assets/lessons/sudoku.toml"),
        default: "medium",
        knobs: &[MIN_RATING, MAX_RATING, SYMMETRY, TECHNIQUE, VARIANT, SIZE],
        everywhere: &[SYMMETRY, VARIANT, SIZE],
        modes: settings::modes,
        forms: &[
            Form { name: "custom", knobs: &[MIN_RATING, MAX_RATING, SYMMETRY] },
            Form { name: "practice", knobs: &[TECHNIQUE] },
        ],
        options: &[
            (CHECK, Value::Switch(false)),
            (CLEAR_NOTES, Value::Switch(true)),
            (START_WITH_NOTES, Value::Switch(false)),
        ],
        why: Some(WhyInfo {
            help: "Then a digit: ask why it cannot go in the cursor's cell, or why it must",
            prompt: "Go to a cell and type the digit in question. It will not be entered.",
            example: "r3c5=7",
        }),
        has_alternatives: true,
        check_option: Some(CHECK),
        ..GameInfo::EMPTY
    };

    fn values(settings: &Settings) -> Values {
        settings::values(settings)
    }

    fn tune(base: &Settings, changes: &Values) -> Result<Settings, BadSetting> {
        settings::tune(base, changes)
    }

    fn in_brief(settings: &Settings) -> String {
        let is_killer = settings.kind().variant == Variant::Killer;
        match (settings.technique(), settings.min_rating(), settings.max_rating()) {
            (Some(technique), ..) => return format!("Practice: {}", technique.name()),
            (_, _, ..=1.5) if is_killer => "Gentle: some givens, and simple sums",
            (_, _, ..=2.3) if is_killer => "No givens: sums and the rule of 45",
            (_, 2.5.., ..=3.4) if is_killer => "Needs innies, outies and pairs",
            (_, 3.6.., ..=5.2) if is_killer => "Needs long sums, or wings and fish",
            (_, _, ..=1.5) => "Gentle: scanning is enough",
            (_, _, ..=2.3) => "Takes some thought, but no notes",
            (_, 2.5.., ..=3.4) => "Needs notes, and tricks like pairs",
            (_, 3.6.., ..=5.2) => "Needs patterns like wings and fish",
            (_, 5.3.., _) => "The hardest: long chains of logic",
            _ => "A mix of easier and harder puzzles",
        }
        .into()
    }

    fn rules(&self) -> String {
        let geometry = self.geometry();
        let side = geometry.size().side();
        let house = if geometry.has_regions() { "region" } else { "box" };
        let has_cages = !geometry.cages().is_empty();
        let mut sentences = Vec::new();
        if has_cages {
            sentences.push("Each cage adds up to its total and holds no digit twice.");
        }
        if geometry.has_regions() {
            sentences.push("The outlined regions replace the boxes.");
        }
        if !geometry.diagonals().is_empty() {
            sentences.push("A marked diagonal holds each digit once.");
        }
        let fill = format!(
            "Fill the grid so that every row, column and {house} holds each digit from 1 to \
             {side} once."
        );
        sentences.extend([&fill, Self::INFO.rules]);
        if has_cages || geometry.has_regions() {
            sentences.push(
                "In notes, 4-9 is every digit from 4 to 9. Three dots or a + stand for notes that a \
                 cell has no room for. Move to the cell to read them.",
            );
        }
        sentences.push("A puzzle is rated by its hardest step, from 1 for the easiest to 12.");
        sentences.join(" ")
    }

    fn caption(deal: &Deal) -> String {
        let rating = deal.rating();
        let rated =
            format!("rated {:.1}{}/12", rating.value(), if rating.at_least() { "+" } else { "" });
        let settings = Self::settings(deal);
        let aim = settings.technique().map_or(rated, |technique| technique.name().into());
        match deal.geometry().kind() {
            Kind::CLASSIC => aim,
            kind => format!("{kind} · {aim}"),
        }
    }

    fn ending(session: &Session<Self>) -> Ending {
        let hardest = session.deal().rating().technique().idea();
        let has_cages = !session.deal().geometry().cages().is_empty();
        let text = match session.deal().rating().value() {
            ..=1.5 if !has_cages => "This puzzle needs only careful scanning.".into(),
            ..=2.3 if !has_cages => "This puzzle can be done without notes.".into(),
            _ => format!("The hardest idea that it needed: {}.", hardest.title),
        };
        Ending::new("Solved", text)
    }

    fn progress(&self) -> Option<Measure> {
        Some(Measure::share("Solved", self.solved_share()))
    }

    fn outline(hint: &Explanation<Self>) -> String {
        super::outline::of(hint)
    }

    fn opening(options: &Values) -> Option<Move> {
        options.is_on(&START_WITH_NOTES).then(Move::fill_notes)
    }

    fn find(upload: &Upload) -> Finding {
        formats::find(upload)
    }

    fn positions(&self) -> Vec<Export> {
        formats::positions(self)
    }

    fn exports(session: &Session<Self>) -> Vec<Export> {
        formats::exports(session)
    }

    fn tools() -> Vec<Tool<Settings>> {
        tools::tools()
    }
}
