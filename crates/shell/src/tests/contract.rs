//! What holds for every game in the list, a new one included.

use arcade_engine::{Cancel, Session, Spot, Teach};
use arcade_minesweeper::Minesweeper;
use arcade_sudoku::Sudoku;
use arcade_twenty48::Twenty48;
use crossterm::event::Event;

use super::fourth_game::{PILE, Pile};
use super::player::Player;
use crate::config::Values;
use crate::games::ALL;
use crate::lobby::any_game::Games;

fn with_pile() -> Games {
    [ALL, &[PILE]].concat().leak()
}

/// Calls `check` with each game open, and with the key that opens it.
fn for_each_game(check: impl Fn(&mut Player, &str)) {
    for key in (1..=with_pile().len()).map(|number| number.to_string()) {
        check(Player::of(with_pile(), "[2048]\nsize = 3").press(&key), &key);
    }
}

/// Presses the hint key until a move is made.
fn make_a_move(player: &mut Player) {
    let moves = |player: &Player| player.saved()[0].summary.moves;
    let before = moves(player);
    assert!((0..10).any(|_| moves(player.press("t")) > before), "{}", player.screen());
}

/// The board's rows, in a window too narrow for a panel, and without the message.
fn board(player: &mut Player) -> Vec<String> {
    player.size = (33, 23);
    player
        .screen()
        .lines()
        .skip(1)
        .take(19)
        .map(|row| row.replace(['[', ']', '·', ' '], ""))
        .collect()
}

#[test]
fn undo_and_redo_restore_and_a_save_resumes() {
    for_each_game(|player, key| {
        make_a_move(player);
        let before = board(player.press("esc").press(key));
        make_a_move(player);
        let after = board(player.press("esc").press(key));
        assert_ne!(before, after);
        assert_eq!(board(player.press("u esc").press(key)), before);
        assert_eq!(board(player.press("r esc").press(key)), after);
    });
}

#[test]
fn hints_finish_a_game_which_then_replays_and_counts_as_assisted() {
    for_each_game(|player, _| {
        player
            .follow_hints()
            .press("v")
            .sees("REPLAY")
            .sees("the end")
            .press("home right")
            .sees("move");
        assert!(player.saved()[0].summary.finish.is_some_and(|finish| finish.assisted));
    });
}

#[test]
fn a_copied_code_deals_the_same_game() {
    for_each_game(|player, _| {
        make_a_move(player);
        let copied = player.press("c").app.cx.outside.clipboard.take().unwrap();
        player.press("esc").send(Event::Paste(copied));
        let [new, old] = &player.saved()[..] else { panic!("{}", player.screen()) };
        assert_eq!((&new.summary.game, &new.summary.code), (&old.summary.game, &old.summary.code));
    });
}

#[test]
fn pausing_hides_the_board_and_giving_up_is_a_loss() {
    for_each_game(|player, _| {
        make_a_move(player);
        let paused = player.press("p").screen();
        assert!(paused.lines().skip(1).take(3).all(str::is_empty), "{paused}");
        player.give_up().sees("You gave up");
        assert_eq!(player.saved()[0].status(), "lost");
    });
}

#[test]
fn settings_survive_the_trip_through_their_values() {
    for schema in with_pile().iter().map(|game| game.schema()) {
        for difficulty in &schema.built_in {
            assert_eq!((schema.tune)(difficulty, &Values::default()).as_ref(), Ok(difficulty));
        }
    }
}

#[test]
fn a_hint_has_steps_that_go_both_ways_and_works_at_the_end_and_in_a_replay() {
    for_each_game(|player, _| {
        make_a_move(player);
        let first = player.press("t").sees("esc close").screen();
        // A hint may have only one step.
        assert_eq!(player.press_blindly("> <").screen().lines().nth(19), first.lines().nth(19));
        player.press("esc p").give_up().press("t").sees("before the end").press("esc");
        // A replay has no position before a first move that completed the deal.
        player.sees("You gave up").press("v").press_blindly("home").press("t").sees("esc close");
    });
}

/// The label of the mistake that a review finds at the move with this index, and whether that move
/// was undone.
fn mistake_at<G: Teach>(session: &Session<G>, index: usize) -> Option<(&'static str, bool)> {
    let report = session.review(&Cancel::default(), &|_| ()).unwrap();
    let moments = report.moments();
    let moment = moments.iter().find(|moment| moment.index == index && moment.mark.mistake)?;
    Some((moment.mark.label, moment.undone.is_some()))
}

fn play_a_hint<G: Teach>(session: &mut Session<G>) {
    let hint = session.position().explain(None, &Cancel::default()).unwrap();
    session.play(hint.action().unwrap().clone()).unwrap();
}

/// Follows hints until one of `moves` would be a mistake. It then makes that one, undoes it, and
/// plays on. Returns the game's name.
fn keeps_an_undone_mistake<G: Teach>(moves: &[String]) -> &'static str {
    let cancel = Cancel::default();
    let (_, settings) = G::difficulties().swap_remove(0);
    let deal = G::deal(&settings, 1, &cancel).unwrap();
    let mut session = Session::<G>::new(G::complete(&deal, None, &cancel).unwrap());
    for _ in 0..300 {
        let index = session.move_count();
        for text in moves {
            let mut tried = session.clone();
            let Ok(action) = tried.position().parse_move(text) else { continue };
            if tried.play(action).is_err() {
                continue;
            }
            let Some((label, _)) = mistake_at(&tried, index) else { continue };
            assert!(tried.go_to(index));
            play_a_hint(&mut tried);
            tried.give_up();
            let saved = Session::<G>::resume(&tried.record()).unwrap();
            assert_eq!(mistake_at(&saved, index), Some((label, true)), "{}: {text}", G::NAME);
            return G::NAME;
        }
        play_a_hint(&mut session);
    }
    panic!("{} has no mistake to make", G::NAME);
}

#[test]
fn a_mistake_that_was_undone_is_still_in_the_review() {
    let spots = || (0..81).map(|index| Spot::new(index / 9, index % 9));
    let cells: Vec<_> = spots().map(|spot| spot.to_string()).collect();
    let digits: Vec<_> = spots().map(|spot| format!("{spot}=1")).collect();
    let checked = [
        keeps_an_undone_mistake::<Twenty48>(&["left", "down", "right", "up"].map(String::from)),
        keeps_an_undone_mistake::<Sudoku>(&digits),
        keeps_an_undone_mistake::<Minesweeper>(&cells),
        keeps_an_undone_mistake::<Pile>(&["2", "3"].map(String::from)),
    ];
    let all: Vec<_> = with_pile().iter().map(|game| game.name()).collect();
    assert_eq!(all, checked, "a new game needs a line here");
}

#[test]
fn the_fourth_game_gets_a_config_section_a_review_and_records() {
    let mut player = Player::of(with_pile(), "[pile]\nsize = 5");
    player.click_on("Pile");
    let slip = if player.screen().contains("5 stones") { "2 2" } else { "3" };
    player.press(slip).sees("You lost").press("v").sees("1 slip in");
    player.press("esc esc").click_on("Records").sees("small").sees("No wins yet");
}
