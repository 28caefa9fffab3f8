//! Random keys, clicks and window sizes, starting from every screen.

use crossterm::event::{Event, MouseButton, MouseEventKind};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::select;

use super::player::Player;
use super::seeded;
use crate::games::ALL;
use crate::lobby::any_game::named;

const CONFIGS: &[&str] = &[
    "glyphs = 'ascii'\n[2048]\nsize = 3\n[minesweeper]\nwidth = 2\nheight = 2\nmines = 1\nmode = 'classic'",
    "glyphs = 'ascii'\ncolors = 'none'\n[2048]\nsize = 8\n[minesweeper]\nwidth = 120\nheight = 50\nmines = 900",
    "animation = 'slow'\nconfirm_help = false\n[sudoku]\ncheck = true\n[minesweeper]\nquestion_marks = true\nwrap = true",
    "colors = '16'\n[2048]\nwidth = 3\nheight = 8\n[minesweeper]\nwidth = 30\nheight = 16\nmines = 90\nmode = 'classic'",
];

/// The keys that lead from the menu to each screen, and words that show that it was reached.
const ROUTES: &[(&str, &str)] = &[
    ("", "Saved games"),
    ("1", "Score"),
    ("2 i", "SUDOKU"),
    ("down m enter i", "killer"),
    ("down m m enter", "jigsaw"),
    ("down m m m enter", "diagonal"),
    ("down m m m m m enter", "6x6 killer"),
    ("down m m m m m m enter", "4x4"),
    ("3 f", "MINESWEEPER"),
    ("1 p up enter left enter", "a new 32768"),
    ("1 p up enter left enter up p down down enter down enter", "Made 0 of 1"),
    ("down down down enter end up enter n", "Your turn"),
    ("down down down enter end enter", "a new 16384"),
    ("1 ?", "HELP"),
    ("2 p", "Paused"),
    ("left left enter", "2048: "),
    ("down down left enter", "Minesweeper: "),
    ("down down down enter", " passed"),
    ("down down down enter enter enter", "Example"),
    ("down down down enter enter n", "Your turn"),
    ("down down down enter right down down down down down down down down enter n", "Your turn"),
    ("down down down enter left down down down down enter n", "Your turn"),
    (
        "2 1 right 1 right 1 right 1 right 1 p down down enter down enter esc down down enter home enter",
        "DRILL",
    ),
    ("2 t t t y", "LEARN"),
    ("down down down down enter", "Your five minutes"),
    ("down down down down enter enter", "Your turn"),
    ("down down down down enter tab", "PROGRESS"),
    ("down down down down enter end enter", "PUZZLE"),
    ("down down down down enter end up r", "RUSH"),
    ("1 left down right up p down down enter down enter v", "REPLAY"),
    ("2 1 right 2 right 3 p down down enter down enter v", "REPLAY"),
    ("3 space f left f p down down enter down enter v", "REPLAY"),
    ("1 left down esc 2 i p down down enter down enter esc end up up up enter", "SAVED GAMES"),
    ("1 left down p down down enter down enter esc end up up enter", "RECORDS"),
    ("1 left down p down down enter down enter esc end up up enter enter", "Played"),
    ("up up enter", "Paste or type"),
    ("up up enter enter", "givens"),
    ("up up enter enter tab down 9 right", "1 cage"),
    ("up up enter enter backtab 4 backtab right down", "0 of 4 regions"),
    ("up up enter 9 x 9 x 9 enter enter 1 right 2", "analysis"),
    ("up up enter 9 x 9 x 9 enter enter 1 right f2", "Nothing proves"),
    ("up up enter 9 x 9 x 9 enter enter =", "Mines left:"),
    ("1 f2 f2", "Why?"),
    ("2 f2 f2", "Why?"),
    ("2 f2 f2 1", "assisted"),
    ("3 space left left left f2 f2", "assisted"),
    ("2 1 p down down enter down enter v f2", "Why?"),
    ("2 t t tab", "assisted"),
    ("2 \\", "Highlight"),
    ("1 left down p down down enter down enter e", "Export"),
    ("down down down down enter down enter", "daily"),
    ("up enter", "SETTINGS"),
];

const KEYS: &str = "left right up down left right up down enter enter space esc t t t t u r f o m \
                    i b y g v c e n p ? 1 2 3 5 9 0 . < > > tab backtab home end pageup pagedown \
                    shift-left shift-down delete x f2 f2 = \\ * z / | : ; ctrl-f";

#[derive(Clone, Debug)]
enum Step {
    Key(&'static str),
    /// The mouse at a position given in hundredths of the window.
    Mouse(MouseEventKind, u16, u16),
    Resize(u16, u16),
    Paste(&'static str),
    HoldJobs,
    FinishJobs,
}

fn step() -> impl Strategy<Value = Step> {
    use MouseEventKind::*;
    let buttons = [MouseButton::Left, MouseButton::Left, MouseButton::Right, MouseButton::Middle];
    let kinds = buttons.into_iter().flat_map(|button| [Down(button), Up(button), Drag(button)]);
    let kinds: Vec<_> = kinds.chain([ScrollUp, ScrollDown]).collect();
    prop_oneof![
        20 => select(KEYS.split_whitespace().collect::<Vec<_>>()).prop_map(Step::Key),
        8 => (select(kinds), 0..105u16, 0..105u16).prop_map(|(kind, x, y)| Step::Mouse(kind, x, y)),
        4 => (20..84u16, 6..26u16).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        1 => (0..200u16, 0..60u16).prop_map(|(columns, rows)| Step::Resize(columns, rows)),
        2 => Just(Step::HoldJobs),
        1 => Just(Step::FinishJobs),
        1 => select(&["2 2 2\n. . .\n. . 4", "..*\n...\n\n*.\n..", "nonsense\x1b[2J", "211K-8", "?1?\n???\n\n?8\n0?"][..]).prop_map(Step::Paste),
    ]
}

fn take(step: Step, player: &mut Player) -> &mut Player {
    let (columns, rows) = player.size;
    match step {
        Step::Key(key) => player.press_blindly(key),
        Step::Mouse(kind, x, y) => player.mouse(kind, (x * columns / 100, y * rows / 100)),
        Step::Resize(columns, rows) => {
            player.size = (columns, rows);
            player
        }
        Step::Paste(text) => player.send(Event::Paste(text.into())),
        Step::HoldJobs => player.hold_jobs(),
        Step::FinishJobs => player.finish_jobs(),
    }
}

fn run(config: &str, keys: &str, landmark: &str, steps: Vec<Step>) {
    let mut player = Player::new(config);
    let reached = player.press_blindly(keys).screen();
    assert!(reached.contains(landmark), "`{keys}` led elsewhere, with\n{config}\n{reached}");
    for step in steps {
        let buffer = take(step, &mut player).buffer();
        let is_ascii = buffer.content.iter().all(|cell| cell.symbol().is_ascii());
        assert!(is_ascii || player.app.cx.look.unicode);
    }
    for listed in player.finish_jobs().saved() {
        let saved = player.app.cx.library.store.read(&listed).unwrap();
        let game = named(ALL, &listed.summary.game).unwrap();
        assert_eq!(game.exports(&saved).err(), None);
    }
}

/// A config and some steps for each route.
fn runs() -> impl Strategy<Value = Vec<(&'static str, Vec<Step>)>> {
    vec((select(CONFIGS), vec(step(), 40)), ROUTES.len())
}

proptest! {
    #![proptest_config(ProptestConfig { max_shrink_iters: 50, ..seeded(2) })]

    #[test]
    fn no_screen_panics_or_damages_a_save(runs in runs()) {
        for (&(keys, landmark), (config, steps)) in ROUTES.iter().zip(runs) {
            run(config, keys, landmark, steps);
        }
    }
}
