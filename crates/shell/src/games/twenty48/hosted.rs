//! 2048 as the shell hosts it.

use arcade_engine::{BadSetting, Game, Outcome, Session, counted, listed};
use arcade_twenty48::{Deal, Diagram, Settings, Twenty48, Verdicts};

use super::settings::{self, FOUR_CHANCE, HEIGHT, PRACTICE, SIZE, TARGET, VERDICTS, WIDTH};
use super::{adviser, previews};
use super::{formats, tools};
use crate::config::{Form, Value, Values};
use crate::game::{Column, Ending, Export, Finding, GameInfo, Hosted, OddsInfo, Upload, WhyInfo};
use crate::tools::Tool;

const LARGEST: Column = Column {
    id: "largest_tile",
    heading: "Largest tile",
    width: 14,
    show: |tile| tile.to_string(),
};

impl Hosted for Twenty48 {
    const INFO: GameInfo = GameInfo {
        title: "2048",
        tagline: "Slide and merge to the big tile.",
        rules: "Slide all the tiles one way. Two equal tiles that meet merge into their \
        sum, which you score, and then a new tile appears. Make the target tile to win, and go on \
        for as long as any move is left. It helps to keep the largest tile in a corner.",
        notation: "left, right, up, down    slide the tiles; or a, d, w, s; or h, l, k, j",
        lessons: include_str!("../../../../../assets/lessons/2048.toml"),
        default: "medium",
        newer: &["mini"],
        knobs: &[SIZE, WIDTH, HEIGHT, TARGET, FOUR_CHANCE, PRACTICE],
        forms: &[
            Form { name: "custom", knobs: &[WIDTH, HEIGHT, TARGET, FOUR_CHANCE] },
            Form { name: "practice", knobs: &[PRACTICE] },
        ],
        options: &[(adviser::ALWAYS, Value::Switch(false)), (VERDICTS, Value::Switch(true))],
        verdict_option: Some(VERDICTS),
        has_practice: true,
        columns: &[LARGEST],
        climb: Some(LARGEST),
        odds: Some(OddsInfo {
            show: "adviser",
            hide: "hide adviser",
            help: "Turn the live adviser on or off. It gives a verdict on each slide",
            option: Some(adviser::ALWAYS),
        }),
        why: Some(WhyInfo {
            help: "Then a slide: ask why not that one",
            prompt: "Press the slide that you have in mind. It will not be made.",
            example: "left",
        }),
        ..GameInfo::EMPTY
    };

    fn values(settings: &Settings) -> Values {
        settings::values(settings)
    }

    fn tune(base: &Settings, changes: &Values) -> Result<Settings, BadSetting> {
        settings::tune(base, changes)
    }

    fn in_brief(settings: &Settings) -> String {
        let width = settings.width();
        let height = settings.height();
        let target = settings.target();
        let fours = match settings.four_chance() {
            _ if settings.is_practice() => {
                let formation = settings.formation().map(|it| format!(" from a {}", it.name()));
                return format!("Practise making {target}{}", formation.unwrap_or_default());
            }
            0.1 => "",
            ..0.1 => ", fewer 4s",
            _ => ", more 4s",
        };
        format!("Reach {target} on {width}×{height}{fours}")
    }

    fn caption(deal: &Deal) -> String {
        let settings = deal.settings();
        let aim = if settings.is_practice() { "to a new" } else { "to" };
        format!("{}×{} {aim} {}", settings.width(), settings.height(), settings.target())
    }

    fn ending(session: &Session<Self>) -> Ending {
        let game = session.position();
        let moves = counted(game.moves(), "move");
        let largest = game.board().largest();
        match game.outcome() {
            Some(Outcome::Won) if game.settings().is_practice() => {
                let reached = format!("You made {}", game.settings().target());
                Ending::new(reached, format!("It took {moves}."))
            }
            _ if !session.is_over() => {
                Ending::new(format!("You made {largest}"), "Play on for a higher score.")
            }
            Some(Outcome::Won) => {
                let stuck = if game.is_over() { "No move is left. " } else { "" };
                let text = format!("{stuck}You made {largest} in {moves}.");
                Ending::new("Game over", text)
            }
            _ => Ending::new(
                "No move is left",
                format!("Your largest tile was {largest}, after {moves}."),
            ),
        }
    }

    fn column_values(session: &Session<Self>) -> Vec<f64> {
        vec![session.position().board().largest() as f64]
    }

    fn odds_in_words(&self, verdicts: &Verdicts) -> String {
        adviser::in_words(verdicts)
    }

    fn spell_out(diagram: &Diagram) -> Option<String> {
        let Diagram { verdicts, previews, marked, .. } = diagram;
        if !previews.is_empty() {
            Some(previews::in_words(previews))
        } else if !marked.is_empty() {
            Some(format!("Look at {}.", listed(marked, "and")))
        } else {
            adviser::is_shown_for(diagram).then(|| adviser::in_words(verdicts))
        }
    }

    fn spell_out_briefly(diagram: &Diagram) -> Option<String> {
        diagram.previews.iter().find_map(previews::new_tile_in_words)
    }

    fn find(upload: &Upload) -> Finding {
        formats::find(upload)
    }

    fn positions(&self) -> Vec<Export> {
        formats::positions(self)
    }

    fn tools() -> Vec<Tool<Settings>> {
        tools::tools()
    }
}
