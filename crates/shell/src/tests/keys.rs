//! Which key does what: scopes, the player's own keys, and other keyboards.

use crossterm::event::{Event, KeyCode, KeyEvent, KeyModifiers};

use super::config::{read, schemas};
use super::player::Player;
use super::playing::moves;
use crate::keys::action::{DIGITS, ERASE, LEFT, PREVIOUS, UNDO};
use crate::keys::{Binding, Key, Keyboard};

#[test]
fn no_two_defaults_that_can_meet_share_a_key() {
    let usual = read("").unwrap();
    for (action, keys) in usual.keymap.all().filter(|(_, keys)| !keys.is_empty()) {
        let keys: Vec<_> = keys.iter().map(|key| key.to_string()).chain(["f12".into()]).collect();
        let chosen = read(&format!("[keys]\n{} = {keys:?}", action.name)).unwrap();
        assert_eq!(chosen.keymap.remarks(), [""; 0]);
    }
}

#[test]
fn a_players_key_beats_a_default_and_the_check_says_so() {
    let cases = [
        ("hint = 'm'", "`m` is your key for `hint`, so in Sudoku `notes` has no key."),
        ("flag = 't'", "`t` is your key for `flag`, so in Minesweeper `hint` has no key."),
        ("undo = '<'", "`<` is your key for `undo`, so `step_back` keeps `,`."),
        ("undo = 'ctrl-i'", "`tab` is your key for `undo`, so `next` keeps `]`."),
        ("undo = 'ctrl-1'", "Most terminals cannot send `ctrl-1`, your key for `undo`."),
        ("review = 'left'", "`left` is your key for `review`, so `left` keeps `h` and `a`."),
        ("flag = 'm'", ""),
        ("faster = 'u'", ""),
    ];
    for (line, remark) in cases {
        let config = read(&format!("[keys]\n{line}")).unwrap();
        assert_eq!(config.keymap.remarks().concat(), remark);
        assert!(read(&config.to_toml(&schemas())).unwrap().keymap.all().eq(config.keymap.all()));
    }
}

#[test]
fn a_games_key_displaces_a_shared_one_in_that_game_alone() {
    let mut player = Player::new("[keys]\nflag = 't'");
    player.press("1").sees("t hint").press("esc 3").sees("t flag");
    player.does_not_see("hint");
}

#[test]
fn keys_that_arrive_under_another_name_work() {
    for (written, arrives) in [("ctrl-]", '5'), ("ctrl-/", '7'), ("ctrl-_", '7')] {
        let mut player = Player::new(&format!("[keys]\npause = '{written}'"));
        let key = KeyEvent::new(KeyCode::Char(arrives), KeyModifiers::CONTROL);
        player.press("1").send(Event::Key(key)).sees("Paused");
    }
}

#[test]
fn each_keyboard_has_its_digits_and_letters() {
    let table = [Binding::new(&DIGITS, ""), Binding::new(&[ERASE, LEFT, UNDO, PREVIOUS], "")];
    let cases = [
        ("en_US.UTF-8", "!&(-_'\"§+", ""),
        (
            "en_US.UTF-8",
            "Éèçřž٣۴５",
            "digit_2 digit_7 digit_9 digit_5 digit_6 digit_3 digit_4 digit_5",
        ),
        ("en_US.UTF-8", "фГхα०", "left undo previous left erase"),
        ("fr_FR.UTF-8", "&(_à", "digit_1 digit_5 digit_8 erase"),
        ("nl_BE.UTF-8", "§!", "digit_6 digit_8"),
        ("fr_CA.UTF-8", "&!", ""),
        ("cs_CZ.UTF-8", "+ěé!", "digit_1 digit_2 erase"),
        ("lt_LT.UTF-8", "ąčš", "digit_1 digit_2 digit_6"),
    ];
    for (locale, typed, meant) in cases {
        let keys = read("").unwrap().keymap.within(&table, Keyboard::of_locale(locale));
        let action = |c| keys.action(Key::from(KeyEvent::from(KeyCode::Char(c))));
        let names: Vec<_> = typed.chars().filter_map(action).map(|action| action.name).collect();
        assert_eq!(names.join(" "), meant, "{locale} {typed}");
    }
    Player::new("keyboard = 'azerty'").press("&").sees("Score");
}

#[test]
fn alt_and_a_key_does_nothing() {
    let mut player = Player::new("");
    let alt = |c| Event::Key(KeyEvent::new(KeyCode::Char(c), KeyModifiers::ALT));
    player.press("2").send(alt('i')).send(alt('1')).sees("SUDOKU");
    assert_eq!(moves(&player), 0);
}

#[test]
fn the_first_press_of_a_key_that_helps_only_asks() {
    for key in ["t", "o", "g", "u"] {
        let mut player = Player::new("");
        player.press("1 left down").press_until_asked(key).sees(&format!("Press {key} again"));
        player.press("right").press_until_asked(key).press("esc").sees("Score");
        assert!(!player.saved()[0].is_assisted(), "{key}");
        player.press_until_asked(key).press(key);
        assert!(player.saved()[0].is_assisted(), "{key}");
    }
}

#[test]
fn enter_starts_the_difficulty_just_chosen_and_keeps_the_other_game() {
    let mut player = Player::new("");
    player.press("3 space esc").sees("Continue beginner").press("right left").sees("Continue");
    player.press("right right enter").sees("expert");
    let games = player.saved().into_iter().map(|game| game.label.difficulty);
    assert_eq!(Vec::from_iter(games), ["expert", "beginner"]);
}
