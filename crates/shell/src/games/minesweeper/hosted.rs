//! Minesweeper as the shell hosts it.

use arcade_engine::{BadSetting, BadText, Game, Outcome, Session, counted};
use arcade_minesweeper::{
    Deal, Diagram, Forecast, Logic, Minesweeper, Mode, ReplayFormat, Settings, Speed,
};

use super::options::{QUESTION_MARKS, WRAP};
use super::settings::{self, DENSITY, HEIGHT, LOGIC, MINES, MODE, WIDTH};
use super::{diagram, figures, odds};
use super::{formats, tools};
use crate::config::{Form, Value, Values};
use crate::game::{Ending, Export, Finding, GameInfo, Hosted, Measure, OddsInfo, Upload, WhyInfo};
use crate::tools::Tool;

impl Hosted for Minesweeper {
    const INFO: GameInfo = GameInfo {
        title: "Minesweeper",
        aliases: &["mines"],
        tagline: "Find the mines by logic.",
        rules: "Open every cell that has no mine. A number says how many of the eight \
        cells round it hold one. Once a number has that many flags beside it, opening it again opens \
        its other neighbours: that is a chord. The first click is safe, and in no-guess mode logic \
        alone does the rest.",
        notation: "\
r3c5           open row 3, column 5, or chord it if it is open
23             the same, by the cell's number counted along the rows
flag r3c5      set or remove a flag; on a number, flag all round it",
        lessons: include_str!("../../../../../assets/lessons/minesweeper.toml"),
        default: "beginner",
        daily: Some("intermediate"),
        newer: &["fiendish"],
        synonyms: &[("easy", "beginner"), ("medium", "intermediate"), ("hard", "expert")],
        knobs: &[WIDTH, HEIGHT, MINES, DENSITY, MODE, LOGIC],
        everywhere: &[MODE, LOGIC],
        modes: settings::modes,
        forms: &[Form { name: "custom", knobs: &[WIDTH, HEIGHT, MINES, MODE, LOGIC] }],
        options: &[(QUESTION_MARKS, Value::Switch(false)), (WRAP, Value::Switch(false))],
        columns: figures::COLUMNS,
        // The last two are listed so that they are refused by name.
        replays: &["avf", "rmv", "evf", "mvf", "rawvf"],
        odds: Some(OddsInfo {
            show: "odds",
            hide: "hide odds",
            help: "Show the chance of a mine in each cell: the taller the bar, the greater",
            option: None,
        }),
        why: Some(WhyInfo {
            help: "Ask why the cursor's cell is safe or a mine",
            prompt: "Go to a cell and choose it, or click it.",
            example: "r3c5",
        }),
        ..GameInfo::EMPTY
    };

    fn values(settings: &Settings) -> Values {
        settings::values(settings)
    }

    fn tune(base: &Settings, changes: &Values) -> Result<Settings, BadSetting> {
        settings::tune(base, changes)
    }

    fn caution(base: &Settings, tuned: &Settings) -> Option<String> {
        settings::caution(base, tuned)
    }

    fn in_brief(settings: &Settings) -> String {
        let promise = match (settings.mode(), settings.grade()) {
            (Mode::NoGuess, Some(Logic::Chains)) => "deep logic",
            (Mode::NoGuess, Some(Logic::Simple)) => "simple logic",
            (Mode::NoGuess, _) => "no guessing",
            (Mode::Strict, _) => "a guess loses",
            _ => "may need a guess",
        };
        format!(
            "{}×{}, {}, {promise}",
            settings.width(),
            settings.height(),
            counted(settings.mines(), "mine")
        )
    }

    fn caption(deal: &Deal) -> String {
        let settings = <Self as Game>::settings(deal);
        let is_imported = deal.layout().is_some() && Self::recipe(deal).is_none();
        let size = format!("{}×{}", settings.width(), settings.height());
        match settings.grade() {
            _ if is_imported => size,
            Some(logic) => format!("{size} {}, {}", settings.mode().name(), logic.name()),
            None => format!("{size} {}", settings.mode().name()),
        }
    }

    fn ending(session: &Session<Self>) -> Ending {
        let mines = counted(session.position().settings().mines(), "mine");
        match session.position().outcome() {
            _ if session.position().has_punished_a_guess() => Ending::new(
                "A guess loses",
                "Nothing proved it safe: the mines could lie as shown.",
            ),
            Some(Outcome::Lost) => Ending::new("You hit a mine", ""),
            _ if Speed::of(session).flagless => {
                Ending::new("Cleared", format!("You got round {mines} without a flag."))
            }
            _ => Ending::new("Cleared", format!("You got round {mines}.")),
        }
    }

    fn progress(&self) -> Option<Measure> {
        Some(Measure::share("Cleared", self.cleared_share() as f32))
    }

    fn figures(session: &Session<Self>) -> Vec<Measure> {
        figures::of(session)
    }

    fn column_values(session: &Session<Self>) -> Vec<f64> {
        figures::for_columns(session)
    }

    fn odds_in_words(&self, forecast: &Forecast) -> String {
        odds::in_words(self, forecast)
    }

    fn spell_out(diagram: &Diagram) -> Option<String> {
        diagram::in_words(diagram)
    }

    fn find(upload: &Upload) -> Finding {
        formats::find(upload)
    }

    fn positions(&self) -> Vec<Export> {
        formats::positions(self)
    }

    fn read_replay(extension: &str, bytes: &[u8]) -> Result<Session<Self>, BadText> {
        ReplayFormat::of_extension(extension)?.read(bytes)
    }

    fn exports(session: &Session<Self>) -> Vec<Export> {
        formats::exports(session)
    }

    fn tools() -> Vec<Tool<Settings>> {
        tools::tools()
    }
}
