//! Reading the config, complaining about it, and writing to it.

use std::fs;

use super::player::Player;
use crate::config::{Config, ConfigFile, Schema, Themes};
use crate::games::ALL;
use crate::text::{Document, decode};

pub fn schemas() -> Vec<Schema> {
    ALL.iter().map(|game| game.schema()).collect()
}

pub fn read(text: &str) -> Result<Config, String> {
    Config::read(&Document::new("config.toml", text), &schemas(), &Themes::default())
        .map_err(|why| why.to_string())
}

#[test]
fn each_setting_reaches_its_difficulty() {
    let cases = [
        ("[2048]\ndifficulty = 'easy'\nwidth = 6", "2048", "6x5, target 2048, 10% fours"),
        (
            "[2048]\ndifficulty = 'mini'\n[2048.presets.mini]\ntarget = 64",
            "2048",
            "4x4, target 64, 10% fours",
        ),
        (
            "[mines]\ndifficulty = 'fiendish'\n[mines.presets.fiendish]\nmines = 20",
            "minesweeper",
            "9x9, 20 mines, no-guess",
        ),
        ("[2048]\nsize = 3", "2048", "3x3, target 1024, 10% fours"),
        ("[2048]\nFour-Chance = '25%'", "2048", "4x4, target 2048, 25% fours"),
        (
            "[Sudoku]\nmin_rating = 3\nmax_rating = \"4,2\"",
            "sudoku",
            "rated 3.0 to 4.2, rotational",
        ),
        (
            "[minesweeper]\ndifficulty = “Hard”\nmode = 'CLASSIC'",
            "minesweeper",
            "30x16, 99 mines, classic",
        ),
        (
            "[mines]\nwidth = '20'\nheight = 10\ndensity = 0.2",
            "minesweeper",
            "20x10, 40 mines, no-guess",
        ),
        (
            "[minesweeper]\ndifficulty = 'tea_time'\n[minesweeper.presets.Tea-Time]\nmines = 12",
            "minesweeper",
            "9x9, 12 mines, no-guess",
        ),
    ];
    for (text, game, settings) in cases {
        assert_eq!(read(text).unwrap().game(game).chosen().text, settings, "{text}");
    }
}

#[test]
fn only_the_mode_reaches_the_other_difficulties() {
    let config = read("[minesweeper]\nmines = 20\nmode = 'opening'").unwrap();
    assert_eq!(config.game("minesweeper").difficulties[2].text, "30x16, 99 mines, opening");
}

#[test]
fn a_presets_own_mode_beats_its_sections_and_is_shown() {
    let text = "[mines]\nmode = 'opening'\n[mines.presets.expert]\nmode = 'classic'\n[mines.presets.tea]\nmines = 12";
    let config = read(text).unwrap();
    let settings = |config: &Config| -> Vec<String> {
        config.game("minesweeper").difficulties.iter().map(|known| known.text.clone()).collect()
    };
    assert_eq!(settings(&config)[2], "30x16, 99 mines, classic");
    assert_eq!(settings(&config).last().unwrap(), "9x9, 12 mines, opening");
    assert_eq!(settings(&read(&config.to_toml(&schemas())).unwrap()), settings(&config));
}

#[test]
fn a_mistake_is_named_with_its_line() {
    let cases = [
        ("\n[sudoku]\ndificulty = 'hard'", "Did you mean `difficulty`?"),
        ("\n[sudoku]\ndifficulty = 'hrad'", "Did you mean `hard`? Allowed: easy, medium"),
        ("\n[2048]\nsize = 2", "from 3 to 8"),
        ("\n[2048]\ntarget = 1000", "power of two"),
        ("\n[2048]\ntheme = 'light'", "at the top"),
        ("\n\ndifficulty = 'hard'", "under a game's heading"),
        ("\n[minesweeper]\nmines = 500\nmode = 'classic'", "`mines` must be"),
        ("[minesweeper]\nmines = 5\ndensity = 0.1", "left out"),
        ("[2048]\nsize = 5\nSize = 6", "twice"),
        ("mouse = true\n[general]\nmouse = false", "twice"),
        ("\n[general]\ndifficulty = 'hard'", "under a game's heading"),
        ("\n\ntheme = dark", "quotes"),
        ("\n\ntheme = 'drak'", "Did you mean `dark`?"),
        ("[keys]\nflag = 'x'\nhint = 'x'", "both `hint` and `flag`"),
        ("\n[keys]\nhint = 'entre'", "Did you mean `enter`?"),
    ];
    for (text, complaint) in cases {
        let found = read(text).unwrap_err();
        let line = text.lines().nth(2).unwrap();
        assert!(
            found.starts_with(&format!("config.toml, line 3:\n    {line}\n"))
                && found.contains(complaint),
            "{found}"
        );
    }
}

#[test]
fn the_commented_default_is_the_default_and_so_are_its_comments() {
    let text = include_str!("../../../../assets/config.toml");
    assert_eq!(read(text).unwrap().to_toml(&schemas()), read("").unwrap().to_toml(&schemas()));
    let first_setting = text.lines().find(|line| line.starts_with(char::is_alphabetic));
    assert!(first_setting.unwrap().starts_with("difficulty = "));
    let is_setting = |line: &&str| line.starts_with('[') || line.split(' ').nth(1) == Some("=");
    let lines = text.lines().map(|line| line.strip_prefix("# ").filter(is_setting).unwrap_or(line));
    let written = read(&lines.collect::<Vec<_>>().join("\n")).unwrap();
    let usual = read("").unwrap();
    for (written, usual) in written.games.iter().zip(&usual.games) {
        assert_eq!(written.chosen(), usual.chosen());
        assert_eq!(written.options, usual.options);
    }
}

#[test]
fn utf16_without_its_mark_is_named() {
    for text in ["# Mine\nmouse = true", "mouse = true", "\n[sudoku]"] {
        for bytes in [u16::to_le_bytes, u16::to_be_bytes] {
            let saved = decode(&Vec::from_iter(text.encode_utf16().flat_map(bytes)));
            assert!(read(&saved).unwrap_err().ends_with("save the file as UTF-8."), "{text}");
        }
    }
}

#[test]
fn a_general_option_is_written_where_the_file_has_it_and_a_new_file_chooses_no_difficulty() {
    let folder = tempfile::tempdir().unwrap();
    let file = ConfigFile::at(folder.path().join("config.toml"), schemas());
    file.set(None, "theme", "light".into()).unwrap();
    let config = file.load().unwrap();
    assert!(
        config.theme_name == "light" && config.games.iter().all(|game| game.requested().is_none())
    );

    fs::write(&file.path, "mouse = true\n[General]\n").unwrap();
    for key in ["mouse", "clock"] {
        file.set(None, key, false.into()).unwrap();
    }
    let written = fs::read_to_string(&file.path).unwrap();
    assert_eq!(written, "mouse = false\n[General]\nclock = false\n");
}

#[test]
fn a_minefield_that_grows_without_its_mines_is_remarked_on() {
    for (text, is_remarked) in [
        ("[mines]\nwidth = 30", true),
        ("[mines]\ndifficulty = 'big'\n[mines.presets.big]\nwidth = 20\nheight = 20", true),
        ("[mines]\nwidth = 10", false),
        ("[mines]\nwidth = 30\nmines = 5", false),
        ("[mines]\nwidth = 30\ndensity = 0.15", false),
    ] {
        assert_eq!(
            Player::new(text).press("3").screen().contains("few mines"),
            is_remarked,
            "{text}"
        );
    }
    Player::new("[mines]\nwidth = 30\nheight = 16").press("3").sees("mines to about 80");
}

#[test]
fn what_is_shown_reads_back_the_same() {
    let text = "mouse = false\n[2048]\ndifficulty = 'big'\n[2048.presets.big]\nsize = 7\n[keys]\nundo = 'r'\nredo = 'u'";
    let shown = read(text).unwrap().to_toml(&schemas());
    assert_eq!(read(&shown).unwrap().to_toml(&schemas()), shown);
    assert!(shown.contains("width = 7") && shown.contains("undo = [\"r\"]"), "{shown}");
}

#[test]
fn settings_are_written_with_comments_spelling_and_line_ends_kept() {
    let before =
        "# mine\r\nTheme = 'dark'  # for the night\r\nanimation = 'off'\r\nconfirm_help = true\r\n";
    let mut player = Player::new(before);
    player.click_on("Settings").press("right up enter");
    let after = fs::read_to_string(player.home.path().join("config.toml")).unwrap();
    assert_eq!(
        after,
        before.replace("'dark'", "\"light\"") + "\r\n[minesweeper]\r\nwrap = true\r\n"
    );
    assert_eq!(player.buffer()[(0, 5)].bg, Themes::default().load("light").unwrap().background);
}

#[test]
fn an_edit_is_picked_up_in_the_menu_and_a_wrong_one_changes_nothing() {
    let mut player = Player::new("");
    let path = player.home.path().join("config.toml");
    fs::write(&path, "[2048]\nsize = 6").unwrap();
    player.press("2 esc").sees("6×6");
    fs::write(&path, "[2048]\nsize = 60").unwrap();
    player.press("2 esc").sees("size = 60").press("enter").sees("6×6");
}

#[test]
fn a_wrong_config_at_launch_can_be_passed_over() {
    Player::new("[sudoku]\nchek = true")
        .sees("Did you mean `check`?")
        .press("enter 2")
        .sees("SUDOKU");
}

#[test]
fn the_open_menu_takes_an_edit_in_at_the_next_key() {
    let mut player = Player::new("");
    fs::write(player.home.path().join("config.toml"), "[2048]\nsize = 6").unwrap();
    player.press("down").sees("6×6");
}
