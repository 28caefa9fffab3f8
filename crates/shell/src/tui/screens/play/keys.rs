//! The key tables of a game: in play, under autoplay, and at its end.
//!
//! The footer gets only the few keys that matter at the moment. The help lists them all.

use arcade_engine::{Game, Outcome};

use crate::game::{Hosted, OddsInfo};
use crate::keys::action::*;
use crate::keys::{Action, Binding};
use crate::play::{Command, Controller};
use crate::tui::board::{BoardWidget, HINTS, lesson_key, why_key};
use crate::tui::screens::card::{self, Figures};
use crate::tui::view::View;

const GAME: &str = "This game";

/// The keys of the moment. `last_key` gave the last command, and may have to be pressed again.
pub fn table<V: View>(
    controller: &Controller<V::Game>,
    board: &BoardWidget<V>,
    figures: &Figures,
    last_key: Option<Action>,
) -> Vec<Binding> {
    if controller.is_dealing() {
        Vec::new()
    } else if board.is_listening {
        board.listening_keys()
    } else if controller.is_autoplaying() {
        vec![
            Binding::new(&[AUTOPLAY], "Stop autoplay, as any other key does").footer("stop"),
            Binding::new(&[SLOWER], "Play more slowly").footer("slower"),
            Binding::new(&[FASTER], "Play faster").footer("faster"),
        ]
    } else if controller.session().is_over() {
        at_the_end(controller, board, figures)
    } else if let Some(action) = last_key.filter(|_| controller.is_asking()) {
        let confirm = |binding: Binding| binding.footer_if(binding.actions == [action], "go on");
        in_play(controller, board).into_iter().map(confirm).collect()
    } else {
        in_play(controller, board)
    }
}

/// The key that gives a command which may need confirming. A move has none: its key is the view's.
pub fn key_for<G: Game>(command: &Command<G>) -> Option<Action> {
    match command {
        Command::Hint(_) => Some(HINT),
        Command::Why(_) => Some(WHY),
        Command::Odds => Some(ODDS),
        Command::Autoplay => Some(AUTOPLAY),
        Command::Undo => Some(UNDO),
        Command::Restart => Some(RESTART),
        Command::Review => Some(REVIEW),
        Command::Skip => Some(SKIP),
        _ => None,
    }
}

fn odds<G: Hosted>(controller: &Controller<G>) -> Option<Binding> {
    let OddsInfo { show, hide, help, .. } = G::INFO.odds?;
    let odds = Binding::new(&[ODDS], help).under(HINTS);
    if controller.shows_odds() {
        return Some(odds.footer(hide));
    }
    // A player who has asked for one kind of help may want the other.
    Some(odds.footer_if(controller.hint().is_some() && !controller.is_looking_back(), show))
}

fn in_play<V: View>(controller: &Controller<V::Game>, board: &BoardWidget<V>) -> Vec<Binding> {
    let session = controller.session();
    let is_playing = controller.hint().is_none();
    let mut keys = board.view.keys();
    if !is_playing {
        for binding in &mut keys {
            binding.label = None;
        }
    }
    keys.extend(hints(controller, board).into_iter().map(|binding| binding.under(HINTS)));
    let can_redo = session.move_count() < session.redo_limit();
    keys.extend([
        Binding::new(&[UNDO], "Undo").footer_if(is_playing, "undo"),
        Binding::new(&[REDO], "Redo").footer_if(is_playing && can_redo, "redo"),
    ]);
    let is_practice = controller.game().is_practice();
    let give_up = if is_practice { "Give up" } else { "Give up, which is a loss" };
    let game = [
        Binding::new(&[PAUSE], "Pause, with restart, give up and other games")
            .footer_if(is_playing && !can_redo && !controller.shows_odds(), "pause"),
        Binding::new(&[NEW], "New game; this one is kept"),
        Binding::new(&[COPY], "Copy the share code; again for the position"),
        Binding::new(&[EXPORT], "Write the position to a file"),
        Binding::new(&[RESTART], "Start this deal again"),
        Binding::new(&[GIVE_UP], give_up),
    ];
    let review = session.finish().map(|_| Binding::new(&[REVIEW], "Review the game so far"));
    keys.extend(game.into_iter().chain(review).map(|binding| binding.under(GAME)));
    keys
}

fn hints<V: View>(controller: &Controller<V::Game>, board: &BoardWidget<V>) -> Vec<Binding> {
    let hint = Binding::new(&[HINT], "Hint; again for its next step, and at last for its move");
    let mut keys = vec![hint.footer(match controller.hint() {
        None => "hint",
        Some(_) if board.has_more() => "more",
        Some(walkthrough) if !walkthrough.is_at_end() => "next step",
        Some(walkthrough) if walkthrough.explanation().action().is_some() => "apply",
        Some(_) => "hint",
    })];
    if let Some(walkthrough) = controller.hint() {
        if controller.can_rewind() {
            let rewind = Binding::new(&[REWIND], "Go back to before the first mistake");
            keys.push(rewind.footer("undo all mistakes"));
        }
        keys.extend(board.step_keys(Some(walkthrough), false));
        keys.extend(lesson_key(Some(walkthrough)));
        if V::Game::INFO.has_alternatives && !controller.can_rewind() {
            keys.push(Binding::new(&[NEXT], "List the other steps there are").footer("others"));
        }
    }
    if controller.game().can_skip() && controller.hint().is_none() {
        let skip = Binding::new(&[SKIP], "Skip to where the technique applies");
        keys.push(skip.footer("skip ahead"));
    }
    keys.extend(odds(controller));
    // A hint that looks elsewhere is when a player wants to ask about their own idea.
    let is_offered = controller.hint().is_some_and(|hint| hint.current() == 0);
    keys.extend(why_key::<V::Game>().map(|key| key.footer_if(is_offered, "why")));
    keys.push(Binding::new(&[AUTOPLAY], "Autoplay, until any key"));
    keys
}

fn at_the_end<V: View>(
    controller: &Controller<V::Game>,
    board: &BoardWidget<V>,
    figures: &Figures,
) -> Vec<Binding> {
    let session = controller.session();
    let is_at_end = !controller.is_looking_back();
    let outcome = session.position().outcome().filter(|_| is_at_end);
    let is_practice = controller.game().is_practice();
    // First, so that a quick player always finds it in the same corner.
    let mut keys = vec![Binding::new(&[NEW], "New game").footer("new game")];
    if is_practice {
        keys.push(Binding::new(&[CHOOSE], "Try the same board again").footer("again"));
    }
    let before_review = keys.len();
    keys.push(Binding::new(&[REVIEW], "Review and replay this game").footer("review"));
    let card_lesson =
        controller.shows_card().then(|| card::lesson_key(&controller.card())).flatten();
    keys.extend(card_lesson.or(lesson_key(controller.walkthrough())));
    // A narrow footer keeps its first keys, and text that is cut off needs its key among them.
    let index = if board.has_more() { before_review } else { keys.len() };
    keys.splice(index..index, board.step_keys(controller.walkthrough(), true));
    keys.extend(figures.key().filter(|_| controller.shows_card()));
    if !session.is_given_up() {
        let undo = Binding::new(&[UNDO], "Undo, and go on as an assisted game");
        keys.push(undo.footer_if(outcome == Some(Outcome::Lost), "undo"));
    }
    let has_steps = controller.walkthrough().is_some();
    keys.extend([
        Binding::new(&[PAUSE], "Retry this deal, or set up another")
            .footer_if(is_at_end && !has_steps && !is_practice, "retry"),
        Binding::new(&[RESTART], "Retry this deal"),
        Binding::new(&[HINT], "A hint for the board as it was before the end").under(HINTS),
    ]);
    keys.extend(odds(controller));
    keys.extend(why_key::<V::Game>());
    let sharing = [
        Binding::new(&[COPY], "Copy the result and the share code")
            .footer_if(outcome == Some(Outcome::Won), "share"),
        Binding::new(&[EXPORT], "Export the game or its board to a file"),
    ];
    keys.extend(sharing.map(|binding| binding.under("Sharing")));
    keys
}
