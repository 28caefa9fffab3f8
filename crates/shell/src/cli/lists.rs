//! `arcade history` and `arcade stats`.

use anyhow::Result;
use serde_json::json;

use super::saved::store;
use crate::game::Column;
use crate::lobby::any_game::{Games, named, title_of};
use crate::lobby::climb;
use crate::store::{Clock, Listed, Tally, tallies};
use crate::text::print;

pub fn history(games: Games, is_json: bool) -> Result<()> {
    let games = store(games).list();
    if games.is_empty() {
        if !is_json {
            print("No games yet.")?;
        }
        return Ok(());
    }
    let line = if is_json { game_in_json } else { game_in_words };
    let lines: Vec<_> = games.iter().map(|game| line(game)).collect();
    Ok(print(lines.join("\n"))?)
}

fn game_in_json(game: &Listed) -> String {
    let Listed { id, label, summary, .. } = game;
    let fields = json!({
        "id": id,
        "game": summary.game,
        "difficulty": label.difficulty,
        "settings": summary.settings,
        "status": game.status(),
        "over": summary.over,
        "left": game.is_left(),
        "moves": summary.moves,
        "score": summary.score,
        "seconds": summary.clock_ms as f64 / 1000.0,
        "assisted": game.is_assisted(),
        "code": summary.code,
        "daily": label.daily,
        "played": label.played,
    });
    fields.to_string()
}

fn game_in_words(game: &Listed) -> String {
    let Listed { id, label, summary, .. } = game;
    let copy = game.is_second_line().then(|| format!("counts as one with {}", game.game_id()));
    let notes = [
        label.daily.map(|_| "daily"),
        game.is_assisted().then_some("assisted"),
        summary.code.as_deref(),
        copy.as_deref(),
    ];
    format!(
        "{id}  {}  {:11}  {:19}  {:7}  {:>14}  {:>12}  {}",
        game.when(),
        summary.game,
        game.level(),
        game.state(),
        game.progress(),
        game.moves(),
        notes.into_iter().flatten().collect::<Vec<_>>().join("  ")
    )
}

pub fn stats(games: Games, is_json: bool) -> Result<()> {
    let tallies = tallies(&store(games).list(), Clock::SYSTEM.present());
    let climb_in = |tally: &Tally| named(games, &tally.game).ok()?.info().climb;
    if is_json {
        for tally in &tallies {
            print(tally_in_json(tally, climb_in(tally)))?;
        }
        return Ok(());
    }
    if tallies.is_empty() {
        return Ok(print("No finished games yet.")?);
    }
    let widths = Tally::column_widths(&tallies);
    let longest_name = tallies.iter().map(|tally| tally.name().len()).max().unwrap_or(0);
    let name_width = longest_name.max(12) + 2;
    let row = |name: &str, cells: [String; 6], settings: &str| {
        let cells = cells.iter().zip(widths).map(|(cell, width)| format!("{cell:>width$}"));
        print(format_args!("{name:name_width$}{}  {settings}", cells.collect::<String>()))
    };
    for of_game in tallies.chunk_by(|a, b| a.game == b.game) {
        let headings = Tally::HEADINGS.map(String::from);
        row(title_of(games, &of_game[0].game), headings, "")?;
        for tally in of_game {
            row(&format!("  {}", tally.name()), tally.cells(), &tally.settings)?;
            if let Some(line) = climb_in(tally).and_then(|column| climb::in_words(column, tally)) {
                print(format_args!("    {line}"))?;
            }
        }
    }
    Ok(())
}

fn tally_in_json(tally: &Tally, climb: Option<Column>) -> serde_json::Value {
    let figure = |result: Option<u64>| {
        if tally.for_points { json!(result) } else { json!(result.map(|ms| ms as f64 / 1000.0)) }
    };
    json!({
        "game": tally.game,
        "difficulty": tally.difficulty,
        "settings": tally.settings,
        "assisted": tally.assisted,
        "played": tally.games.len(),
        "won": tally.won,
        "streak": tally.streak,
        "best_streak": tally.best_streak,
        "unit": if tally.for_points { "points" } else { "seconds" },
        "best": figure(tally.best()),
        "median": figure(tally.median()),
        "trend": tally.trend(),
        "reached": climb.map(|column| climb::reached(column, tally)),
    })
}
