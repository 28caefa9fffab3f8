//! Mangled files through each parser. None may panic, and no control code gets out.
//!
//! A format joins by having a file in `tests/samples`. What is typed in plain mode or piped to a
//! tool is in `tests/e2e/mangled.rs`.

use std::fs;
use std::path::Path;

use arcade_engine::Cancel;
use crossterm::event::Event;
use proptest::prelude::*;

use super::config::{read, schemas};
use super::player::Player;
use super::properties::{mangled, seeded};
use crate::config::Themes;
use crate::games::ALL;
use crate::lobby::any_game::named;
use crate::lobby::import::{self, Import, identify, recognise};
use crate::play::Start;
use crate::store::{Clock, Folders, Label, SavedGame, Store};
use crate::text::decode;
use crate::tui::app::Lobby;

const CONFIGS: &[&str] = &[
    include_str!("../../../../assets/config.toml"),
    "theme='light'\n[2048]\nsize=5\ntarget=64\n[mines]\ndifficulty='a'\n[mines.presets.a]\ndensity=0.2\n[keys]\nhint=['x','ctrl-y']",
];
const THEMES: &[&str] =
    &[include_str!("../../../../assets/themes/light.toml"), "base='mono'\ntext=7\nbad='#ff0000'"];
const LOGBOOKS: &[&str] = &[
    include_str!("../../../../tests/saves/learn-1/log.jsonl"),
    include_str!("../../../../tests/saves/learn-2/log.jsonl"),
];
/// What is pasted, besides the boards among the samples.
const PASTES: &[&str] =
    &["211K-8", "9x9x10", "1,,,4\n,4,1,\n,1,4,\n4,,,1", "'file:///no/such%20file.sdk'"];

/// The files in a folder under `tests` whose names are `wanted`, in order.
fn files(folder: &str, wanted: fn(&str) -> bool) -> Vec<(String, Vec<u8>)> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests").join(folder);
    let names = fs::read_dir(&folder).unwrap().map(|file| file.unwrap().file_name());
    let mut names: Vec<String> = names.map(|name| name.into_string().unwrap()).collect();
    names.retain(|name| wanted(name));
    names.sort_unstable();
    names.into_iter().map(|name| (name.clone(), fs::read(folder.join(name)).unwrap())).collect()
}

fn is_save(name: &str) -> bool {
    name.ends_with(".toml")
}

fn is_binary(name: &str) -> bool {
    name.starts_with("replay") || name.ends_with(".mbf")
}

fn saves() -> Vec<String> {
    let files = ["saves/format-1", "saves/format-2", "saves/format-3", "samples"]
        .map(|folder| files(folder, is_save));
    files.concat().iter().map(|(_, bytes)| decode(bytes)).collect()
}

fn boards() -> Vec<String> {
    let files = files("samples", |name| !is_save(name) && !is_binary(name));
    let texts = files.into_iter().map(|(_, bytes)| decode(&bytes));
    texts.chain(PASTES.iter().map(ToString::to_string)).collect()
}

/// The number in `FILE, line 3:`.
fn named_line(complaint: &str, file: &str) -> Option<usize> {
    complaint.split_once(&format!("{file}, line "))?.1.split_once(':')?.0.parse().ok()
}

/// Whether a complaint names a line that `text` has, and shows how that line starts.
fn quotes_its_line(complaint: &str, file: &str, text: &str) -> bool {
    let line = named_line(complaint, file).and_then(|line| text.split('\n').nth(line - 1));
    let start =
        |line: &str| line.trim().chars().take_while(char::is_ascii_graphic).collect::<String>();
    line.zip(complaint.lines().nth(1))
        .is_some_and(|(line, shown)| shown.trim().starts_with(&start(line)))
}

/// What the editor keeps of a killer and of a puzzle with regions.
fn drafts() -> Vec<String> {
    let draft_of = |sample: &str| {
        let mut player = Player::new("");
        player.click_on("Open a code").press("enter").send(Event::Paste(sample.into()));
        player.app.cx.library.store.memo("sudoku-draft").unwrap()
    };
    vec![
        draft_of(include_str!("../../../../tests/samples/sudoku-solo-killer.txt")),
        draft_of(include_str!("../../../../tests/samples/sudoku-jigsaw-plain.txt")),
    ]
}

fn has_control_codes(screens: &str) -> bool {
    screens.contains(|c: char| c.is_control() && c != '\n')
}

/// Opens a file as the menu would.
fn open(name: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let folder = tempfile::tempdir()?;
    let path = folder.path().join(name);
    fs::write(&path, bytes)?;
    start(import::read(ALL, &path)?)
}

/// Deals the first board of an import, or takes its game. That must then replay.
fn start(brought: Import) -> anyhow::Result<()> {
    let saved = match brought {
        Import::Boards(boards) => {
            let start = boards.start(0, &boards.game(0).schema().built_in[0], 1)?;
            let Start::Imported(board, difficulty, seed) = start else { panic!("no import") };
            let dealt = board.deal(&difficulty, seed, &Cancel::default());
            let record = dealt.map_err(|bad| anyhow::anyhow!("Not dealt: {bad}"))?;
            SavedGame::new(Label::default(), record)
        }
        Import::Finished(saved) | Import::Replay(saved) => *saved,
        Import::Code(..) | Import::Analysis(_) => return Ok(()),
    };
    named(ALL, &saved.record.summary.game)?.exports(&saved).unwrap();
    Ok(())
}

fn games_in(folder: &Path) -> usize {
    Store::new(Folders::under(folder), Clock::SYSTEM, ALL.examiner(), drop).list().len()
}

/// Fewer games would get no index.
const INDEXED_GAMES: usize = 16;

fn games_after_damage_to_the_index(damage: impl FnOnce(&mut Vec<u8>)) -> usize {
    let folder = tempfile::tempdir().unwrap();
    let save = saves().swap_remove(0);
    fs::create_dir(folder.path().join("games")).unwrap();
    for id in 0..INDEXED_GAMES {
        let text = save.replace("[label]", &format!("[label]\nid = '{id}'"));
        fs::write(folder.path().join(format!("games/{id}.toml")), text).unwrap();
    }
    assert_eq!(games_in(folder.path()), INDEXED_GAMES);
    let path = folder.path().join("state/index.jsonl");
    let mut bytes = fs::read(&path).unwrap();
    damage(&mut bytes);
    fs::write(path, bytes).unwrap();
    games_in(folder.path())
}

#[test]
fn an_index_that_gives_two_games_one_id_hides_neither() {
    let games = games_after_damage_to_the_index(|bytes| {
        let text = decode(bytes);
        assert!(text.contains(r#""id":"7""#));
        *bytes = text.replace(r#""id":"7""#, r#""id":"3""#).into_bytes();
    });
    assert_eq!(games, INDEXED_GAMES);
}

/// If a sample were not read, a mangled copy would not get far into its parser.
#[test]
fn every_sample_is_read_as_it_stands() {
    for (name, bytes) in files("samples", |name| !is_save(name)) {
        if name.starts_with("position") {
            let (_, what) = identify(ALL, &bytes).unwrap();
            assert!(what.is_position, "{name}");
        }
        open(&name, &bytes).unwrap();
    }
    for saved in saves().iter().map(|text| SavedGame::parse(text).unwrap()) {
        named(ALL, &saved.record.summary.game).unwrap().exports(&saved).unwrap();
    }
}

#[test]
fn the_annotations_of_a_save_are_read_as_toml_reads_them() {
    let save = include_str!("../../../../tests/saves/format-3/minesweeper.toml");
    let with = |text: &str| SavedGame::parse(&save.replace("2 refused flag r9c9", text));
    assert!(with(r"caf\u00e9").unwrap().record.annotations.starts_with("café\n"));
    assert!(with("\x1b[31m").is_err());
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn a_binary_file_opens_or_is_refused_by_name(
        (name, mut bytes) in prop::sample::select(files("samples", is_binary)),
        edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..4),
        length in 0..1000usize,
    ) {
        edits.iter().for_each(|(index, byte)| *index.get_mut(&mut bytes) = *byte);
        bytes.truncate(length);
        if let Err(why) = open(&name, &bytes) {
            prop_assert!(why.to_string().contains(&name), "{why:#}");
        }
    }

    #[test]
    fn any_bytes_decode_to_whole_lines(bytes in prop::collection::vec(any::<u8>(), 0..40), start in 0..3usize) {
        let text = decode(&[[&[][..], b"\xff\xfe", b"\xfe\xff"][start], &bytes].concat());
        prop_assert!(!text.contains('\r') && (text.is_empty() || text.ends_with('\n')));
    }

    #[test]
    fn a_config_is_read_or_its_line_is_named(text in mangled(CONFIGS)) {
        let schemas = schemas();
        match read(&text) {
            Ok(config) => prop_assert_eq!(read(&config.to_toml(&schemas)).map(|again| again.to_toml(&schemas)), Ok(config.to_toml(&schemas))),
            Err(why) => prop_assert!(quotes_its_line(&why, "config.toml", &text), "{why}"),
        }
    }

    #[test]
    fn a_theme_is_read_or_its_line_is_named(text in mangled(THEMES)) {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("own.toml"), &text).unwrap();
        let loaded = Themes { folders: vec![folder.path().into()] }.load("own");
        if let Err(why) = loaded {
            prop_assert!(quotes_its_line(&why.to_string(), "own.toml", &text), "{why}");
        }
    }

    #[test]
    fn a_save_is_refused_or_exports_as_one_that_opens(text in mangled(&saves())) {
        let exports = |saved: &SavedGame| named(ALL, &saved.record.summary.game)?.exports(saved);
        if let Some(files) = SavedGame::parse(&text).ok().and_then(|saved| exports(&saved).ok()) {
            let again = SavedGame::parse(&String::from_utf8_lossy(&files[0].bytes));
            prop_assert!(again.is_ok_and(|saved| exports(&saved) == Ok(files)));
        }
    }

    #[test]
    fn a_board_is_refused_with_a_reason_or_starts(text in mangled(&boards())) {
        if let Err(why) = recognise(ALL, &text).and_then(start).map_err(|why| why.to_string()) {
            let names_a_line = named_line(&why, "The text").is_some_and(|line| line <= text.lines().count());
            let causes = ["no share code either", "there is no such file", "holds no board of", "This code is of", "The text is a", "fetches nothing", "a frame of #", "Not dealt"];
            prop_assert!(names_a_line || causes.iter().any(|cause| why.contains(cause)), "{why}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn a_damaged_index_loses_no_game(edits in prop::collection::vec(any::<(prop::sample::Index, u8)>(), 1..9)) {
        let games = games_after_damage_to_the_index(|bytes| {
            edits.iter().for_each(|(index, byte)| *index.get_mut(bytes) = byte & 0x7f);
        });
        prop_assert_eq!(games, INDEXED_GAMES);
    }

    #[test]
    fn nothing_from_a_file_reaches_the_screen_as_a_control_code(
        config in mangled(CONFIGS),
        save in mangled(&saves()),
        board in mangled(&boards()),
    ) {
        let mut player = Player::new(&config);
        fs::create_dir(player.home.path().join("games")).unwrap();
        fs::write(player.home.path().join("games/own.toml"), save).unwrap();
        let mut screens = player.screen();
        for keys in ["esc up enter esc", "up up enter", "esc up enter", "enter", "t t u v tab", "esc esc esc esc"] {
            screens += &player.press_blindly(keys).screen();
        }
        screens += &player.send(Event::Paste(board)).screen();
        prop_assert!(!has_control_codes(&screens));
    }

    #[test]
    fn a_logbook_is_read_as_far_as_it_goes(log in mangled(LOGBOOKS)) {
        let mut player = Player::new("");
        fs::create_dir(player.home.path().join("learn")).unwrap();
        fs::write(player.home.path().join("learn/log.jsonl"), log).unwrap();
        let mut screens = player.click_on("Learn").screen();
        for keys in ["down", "home", "enter", "t n", "n n esc", "right enter", "t n n", "esc right enter", "esc esc esc down enter", "tab", "esc enter"] {
            screens += &player.press_blindly(keys).screen();
        }
        prop_assert!(!has_control_codes(&screens));
    }

    #[test]
    fn a_memo_is_taken_up_or_passed_over_and_the_editor_takes_any_paste(
        choice in mangled(&["hard\n", "easy\nmedium size=5"]),
        draft in mangled(&drafts()),
        board in mangled(&boards()),
    ) {
        let player = Player::new("");
        let store = &player.app.cx.library.store;
        store.set_memo("2048-difficulty", Some(choice.clone()));
        store.set_memo("last-played", Some(choice));
        store.set_memo("sudoku-draft", Some(draft));
        let mut player = player.restart(|_| ());
        let mut screens = player.click_on("Open a code").press("enter").screen();
        screens += &player.press_blindly("tab right 5 tab down").screen();
        screens += &player.send(Event::Paste(board)).screen();
        prop_assert!(!has_control_codes(&screens));
    }
}
