//! The keys of a replay, and which of them the footer offers now.

use super::ReplayScreen;
use crate::game::Hosted;
use crate::keys::Binding;
use crate::keys::action::*;
use crate::tui::board::{HINTS, lesson_key, why_key};
use crate::tui::screens::card;
use crate::tui::view::View;

impl<V: View> ReplayScreen<V> {
    pub(super) fn bindings(&self) -> Vec<Binding> {
        if self.playback.is_playing() {
            return vec![
                Binding::new(&[CHOOSE], "Stop, as any other key does").footer("stop"),
                Binding::new(&[SLOWER], "Play back more slowly").footer("slower"),
                Binding::new(&[FASTER], "Play back faster").footer("faster"),
            ];
        }
        if self.board.is_listening {
            return self.board.listening_keys();
        }
        let report = self.replayer.report();
        let has_marks = report.is_some_and(|report| !report.moments().is_empty());
        let has_turned = report.is_some_and(|report| report.turning_point().is_some());
        let is_unmarked = !self.is_at_end() && self.replayer.walkthrough().is_none();
        let mut keys = self.board.step_keys(self.replayer.walkthrough(), true).to_vec();
        let card = self.replayer.shows_card().then(|| self.replayer.card(None));
        let card_lesson = card.as_ref().and_then(card::lesson_key);
        keys.extend(card_lesson.or(lesson_key(self.replayer.walkthrough())));
        keys.extend([
            Binding::new(&[PREVIOUS], "Go to the marked move before"),
            Binding::new(&[NEXT], "Go to the next marked move").footer_if(has_marks, "next mark"),
            Binding::new(&[REWIND], "Go to the mistake that mattered most")
                .footer_if(has_turned && self.is_at_end(), "worst"),
            Binding::new(&[LEFT, RIGHT], "Go a move back or on").footer("move"),
            Binding::new(&[UP, DOWN], "Go ten moves"),
            Binding::new(&JUMPS, "Jump to the start or the end, or by a tenth of the game"),
            Binding::new(&[HINT], "A hint for this board; again for its next step")
                .under(HINTS)
                .footer_if(is_unmarked, "hint"),
        ]);
        keys.extend(why_key::<V::Game>().map(|key| key.footer_if(is_unmarked, "why")));
        let is_offered = !self.is_at_end() && !self.replayer.shows_odds();
        if V::Game::INFO.has_practice {
            let practise = Binding::new(&[PRACTISE], "Practise this position, again and again");
            keys.push(practise.footer_if(is_offered, "practise"));
        }
        keys.extend([
            Binding::new(&[CHOOSE], "Play the game back at its own pace")
                .footer_if(self.is_at_end(), "watch"),
            Binding::new(&[NEW], "Play on from here, as a new, assisted game")
                .footer_if(is_unmarked, "play on"),
        ]);

        keys.extend(self.figures.key().filter(|_| card.is_some()));
        if let Some(odds) = V::Game::INFO.odds {
            let key = Binding::new(&[ODDS], odds.help).under(HINTS);
            keys.push(key.footer_if(self.replayer.shows_odds(), odds.hide));
        }
        keys.extend([
            Binding::new(&[EXPORT], "Export the game or its board to a file").under("Sharing"),
            Binding::new(&[COPY], "Copy the share code; again for the position").under("Sharing"),
        ]);
        keys
    }
}
