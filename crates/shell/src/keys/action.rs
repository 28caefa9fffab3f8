//! What a key can ask for. These are the actions of every game; a view may add its own.

// The kinds of screen, as bits. Actions that share none may share a key.
const LISTS: u8 = 1;
const UNHINTED: u8 = 2;
/// A game with a hint on show.
const HINTED: u8 = 4;
const EXERCISE: u8 = 8;
const REPLAY: u8 = 16;
/// Autoplay, and a replay that is being played back.
const PLAYBACK: u8 = 32;
const ENDED: u8 = 64;
const GAME: u8 = UNHINTED | HINTED | ENDED;
const PLAY: u8 = GAME | EXERCISE;
const BOARDS: u8 = PLAY | REPLAY;
const STILL: u8 = LISTS | BOARDS;
const ANY: u8 = STILL | PLAYBACK;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Action {
    /// The action's name in the config's `[keys]`.
    pub name: &'static str,
    /// The default keys, with spaces between them.
    pub(super) keys: &'static str,
    screens: u8,
}

impl Action {
    /// A game's own action, which is asked for only while that game is played.
    pub const fn new(name: &'static str, keys: &'static str) -> Self {
        Self::on(PLAY & !ENDED, name, keys)
    }

    const fn on(screens: u8, name: &'static str, keys: &'static str) -> Self {
        Self { name, keys, screens }
    }

    /// Whether there is a screen on which both actions can be asked for.
    pub(super) fn meets(self, other: Self) -> bool {
        self.screens & other.screens != 0
    }

    /// The number on a digit key, from 1 to 9.
    pub fn digit(self) -> Option<u8> {
        DIGITS.iter().position(|&digit| digit == self).map(|index| index as u8 + 1)
    }
}

pub const LEFT: Action = Action::on(STILL, "left", "left h a");
pub const RIGHT: Action = Action::on(STILL, "right", "right l d");
pub const UP: Action = Action::on(STILL, "up", "up k w");
pub const DOWN: Action = Action::on(STILL, "down", "down j s");
pub const ARROWS: [Action; 4] = [LEFT, DOWN, UP, RIGHT];

pub const LEAP_LEFT: Action = Action::on(LISTS | PLAY, "leap_left", "shift-left ctrl-left");
pub const LEAP_RIGHT: Action = Action::on(LISTS | PLAY, "leap_right", "shift-right ctrl-right");
pub const LEAP_UP: Action = Action::on(LISTS | PLAY, "leap_up", "shift-up ctrl-up");
pub const LEAP_DOWN: Action = Action::on(LISTS | PLAY, "leap_down", "shift-down ctrl-down");
pub const LEAPS: [Action; 4] = [LEAP_LEFT, LEAP_DOWN, LEAP_UP, LEAP_RIGHT];

pub const HOME: Action = Action::on(STILL, "home", "home");
pub const END: Action = Action::on(STILL, "end", "end");
pub const PAGE_UP: Action = Action::on(STILL, "page_up", "pageup");
pub const PAGE_DOWN: Action = Action::on(STILL, "page_down", "pagedown");
pub const JUMPS: [Action; 4] = [HOME, END, PAGE_UP, PAGE_DOWN];

/// The digits 1 to 9. Their other keys are the unshifted top row of French and Belgian keyboards.
pub const DIGITS: [Action; 9] = [
    Action::on(LISTS | PLAY, "digit_1", "1 &"),
    Action::on(LISTS | PLAY, "digit_2", "2 é"),
    Action::on(LISTS | PLAY, "digit_3", "3 \""),
    Action::on(LISTS | PLAY, "digit_4", "4 '"),
    Action::on(LISTS | PLAY, "digit_5", "5 ("),
    Action::on(LISTS | PLAY, "digit_6", "6 - §"),
    Action::on(LISTS | PLAY, "digit_7", "7 è"),
    Action::on(LISTS | PLAY, "digit_8", "8 _ !"),
    Action::on(LISTS | PLAY, "digit_9", "9 ç"),
];

pub const CHOOSE: Action = Action::on(ANY, "choose", "enter space");
pub const ERASE: Action = Action::on(LISTS | PLAY, "erase", "backspace delete 0 à");
pub const CLEAR: Action = Action::on(LISTS, "clear", "x");
pub const UNDO: Action = Action::on(PLAY, "undo", "u");
pub const REDO: Action = Action::on(GAME, "redo", "r");
pub const HINT: Action = Action::on(BOARDS, "hint", "t");
pub const WHY: Action = Action::on(GAME | REPLAY, "why", "ctrl-y f2");
pub const ODDS: Action = Action::on(GAME | REPLAY, "odds", "o");
pub const REWIND: Action = Action::on(GAME | REPLAY, "rewind", "b");
pub const SKIP: Action = Action::on(UNHINTED, "skip", "y");
pub const LESSON: Action = Action::on(HINTED | ENDED | EXERCISE | REPLAY, "lesson", "y");
pub const FIGURES: Action = Action::on(ENDED | REPLAY, "figures", "i");
pub const DROP: Action = Action::on(EXERCISE, "drop", "b");
pub const AUTOPLAY: Action = Action::on(GAME | PLAYBACK, "autoplay", "g");
pub const STEP_BACK: Action = Action::on(BOARDS, "step_back", "< ,");
pub const STEP_ON: Action = Action::on(BOARDS, "step_on", "> .");
pub const SLOWER: Action = Action::on(PLAYBACK, "slower", "<");
pub const FASTER: Action = Action::on(PLAYBACK, "faster", ">");
pub const REVIEW: Action = Action::on(LISTS | GAME, "review", "v");
pub const PRACTISE: Action = Action::on(EXERCISE | REPLAY, "practise", "r");
pub const PREVIOUS: Action = Action::on(STILL, "previous", "[ backtab");
pub const NEXT: Action = Action::on(STILL, "next", "] tab");
pub const COPY: Action = Action::on(GAME | REPLAY, "copy", "c");
pub const EXPORT: Action = Action::on(GAME | REPLAY, "export", "e");
pub const NEW: Action = Action::on(STILL, "new", "n");
pub const MODE: Action = Action::on(LISTS, "mode", "m");
pub const RUSH: Action = Action::on(LISTS, "rush", "r");
pub const PAUSE: Action = Action::on(LISTS | GAME, "pause", "p");
pub const HELP: Action = Action::on(ANY, "help", "? f1");
pub const BACK: Action = Action::on(ANY, "back", "esc");
pub const QUIT: Action = Action::on(ANY, "quit", "q");
// These two are in the pause dialog, and have no key until the config gives them one.
pub const RESTART: Action = Action::on(GAME, "restart", "");
pub const GIVE_UP: Action = Action::on(GAME, "give_up", "");

/// The actions that belong to no one game.
pub(super) fn shared() -> impl Iterator<Item = Action> {
    let others = [
        CHOOSE, ERASE, CLEAR, UNDO, REDO, HINT, WHY, ODDS, REWIND, SKIP, AUTOPLAY, STEP_BACK,
        STEP_ON, SLOWER, FASTER, REVIEW, PREVIOUS, NEXT, COPY, EXPORT, NEW, MODE, PAUSE, HELP,
        BACK, QUIT, RESTART, GIVE_UP, PRACTISE, LESSON, DROP, FIGURES, RUSH,
    ];
    [ARROWS, LEAPS, JUMPS].into_iter().flatten().chain(DIGITS).chain(others)
}

/// A row of a screen's key table. Only keys in that table reach the screen, and the footer and
/// the help are made from it, so the three cannot disagree.
#[derive(Clone, Copy)]
pub struct Binding {
    pub actions: &'static [Action],
    /// A word or two for the footer, or none to stay out of it.
    pub label: Option<&'static str>,
    pub help: &'static str,
    /// The heading that the help lists this row under. Rows with none come first.
    pub heading: Option<&'static str>,
}

impl Binding {
    pub fn new(actions: &'static [Action], help: &'static str) -> Self {
        Self { actions, label: None, help, heading: None }
    }

    pub fn under(self, heading: &'static str) -> Self {
        Self { heading: Some(heading), ..self }
    }

    pub fn footer(self, label: &'static str) -> Self {
        self.footer_if(true, label)
    }

    pub fn footer_if(self, shown: bool, label: &'static str) -> Self {
        Self { label: shown.then_some(label), ..self }
    }
}
