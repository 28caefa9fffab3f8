//! The analysis board on the full screen.

use std::time::Instant;

use arcade_engine::{Game, Spot};
use arcade_minesweeper::{Minesweeper, Move, Tile};
use ratatui::layout::{Rect, Size};

use super::Opened;
use super::board::{AnalysisBoard, Hinted, NO_HINT};
use crate::game::Hosted;
use crate::games::minesweeper::MinesweeperView;
use crate::games::minesweeper::options::{FLAG, MINE_COUNT};
use crate::keys::action::*;
use crate::keys::{Action, Binding};
use crate::play::{CoachResult, StepDirection};
use crate::tui::board::{BoardWidget, HINTS, PaneSource, lesson_key, why_key};
use crate::tui::screens::sharing::{self, Errand};
use crate::tui::screens::{Context, Go, Manual, Screen};
use crate::tui::view::{MOVING, Scene, View};
use crate::tui::widgets::{Canvas, Input, Message, Tone};

/// The most digits in a count of mines.
const MAX_DIGITS: usize = 5;
/// In a lower window, a remark that is always there could hide a part of the board.
const ROOMY_HEIGHT: u16 = 20;

pub(super) struct AnalysisScreen {
    analysis: AnalysisBoard,
    board: BoardWidget<MinesweeperView>,
    /// The count of mines left, while it is being typed.
    typed_count: Option<String>,
    /// Whether the player has just been told that leaving drops their edits.
    is_warned: bool,
}

fn scene<'a>(analysis: &'a AnalysisBoard, cx: &'a Context) -> Scene<'a, Minesweeper> {
    Scene {
        game: analysis.game(),
        diagram: analysis.diagram(),
        odds: analysis.coach.odds(),
        options: &cx.config.game(Minesweeper::NAME).options,
        is_live: true,
        best: None,
    }
}

impl AnalysisScreen {
    pub(super) fn new(opened: Opened, cx: &Context) -> Self {
        let mut board = BoardWidget::default();
        board.message = Message::plain(opened.remark());
        let mut analysis = AnalysisBoard::new(opened, cx.workers.clone());
        analysis.switch_odds();
        Self { analysis, board, typed_count: None, is_warned: false }
    }

    fn cursor(&self) -> Spot {
        self.board.view.cursor_on(self.analysis.game())
    }

    /// Does what a key asks, if it is one of this screen's own and not the view's.
    fn act(&mut self, action: Action, cx: &mut Context) -> Option<Result<(), &'static str>> {
        let cursor = self.cursor();
        match action {
            _ if let Some(number) = action.digit() => {
                return Some(self.analysis.set_tile(cursor, Tile::Open(number)));
            }
            CHOOSE | ERASE => {
                let is_covered = self.analysis.game().tile(cursor) == Tile::Covered;
                let tile = if is_covered { Tile::Open(0) } else { Tile::Covered };
                return Some(self.analysis.set_tile(cursor, tile));
            }
            FLAG => return Some(self.analysis.switch_flag(cursor)),
            UNDO => return Some(self.analysis.undo()),
            HINT if self.board.has_more() => self.turn(StepDirection::Forward),
            HINT => return Some(self.hint()),
            WHY => self.analysis.ask_why(Move::Open(cursor)),
            NEW => {
                self.board = BoardWidget::default();
                return Some(self.analysis.next_position());
            }
            ODDS => self.analysis.switch_odds(),
            MINE_COUNT => self.typed_count = Some(String::new()),
            COPY | EXPORT => {
                let export = self.analysis.game().positions().pop()?;
                let errand =
                    if action == COPY { Errand::Copy(export) } else { Errand::Write(export) };
                self.board.message = sharing::run(Minesweeper::NAME, errand, cx);
            }
            _ => return None,
        }
        Some(Ok(()))
    }

    fn hint(&mut self) -> Result<(), &'static str> {
        match self.analysis.hint(Some(self.cursor()))? {
            Hinted::Open(spot) => {
                self.board.view.follow(&Move::Open(spot));
                let advice =
                    format!("Open {spot} in your game, and type the number that it shows.");
                self.board.message = Message::plain(advice);
            }
            Hinted::Turned => self.look(),
            Hinted::Thinking | Hinted::Edited => {}
        }
        Ok(())
    }

    fn turn(&mut self, direction: StepDirection) {
        if !self.board.turn_page(direction) && self.analysis.turn(direction) {
            self.look();
        }
    }

    /// Brings the step on show into view.
    fn look(&mut self) {
        if let Some(hint) = &self.analysis.coach.hint {
            self.board.view.look_at(&hint.step().diagram);
        }
    }

    /// Takes input for the count of mines, of which `typed` has been typed so far.
    fn type_count(&mut self, mut typed: String, input: &Input) -> Result<(), &'static str> {
        match *input {
            Input::Action(CHOOSE) => return self.analysis.set_mines_left(&typed),
            Input::Action(ERASE) => _ = typed.pop(),
            Input::Typed(digit @ '0'..='9') if typed.len() < MAX_DIGITS => typed.push(digit),
            _ => {}
        }
        self.typed_count = Some(typed);
        Ok(())
    }

    /// Lets the view move the cursor. Of its moves only a right click's is made.
    fn point(&mut self, input: &Input, cx: &Context) -> Result<(), &'static str> {
        match self.board.view.handle(input, &scene(&self.analysis, cx)) {
            Some(Move::Flag(spot) | Move::Clear(spot) | Move::Question(spot)) => {
                self.analysis.switch_flag(spot)
            }
            Some(Move::Open(_) | Move::Chord(_)) | None => Ok(()),
        }
    }

    /// What the message says for as long as it is so.
    fn status(&self, area: Rect) -> Option<Message> {
        if let Some(typed) = &self.typed_count {
            let text = format!("{typed}_  Leave it empty if it is not known.");
            Some(Message::new(Tone::Plain, "Mines left:", text))
        } else if self.analysis.coach.is_thinking() {
            Some(Message::plain("Thinking…"))
        } else if !self.board.message.is_empty() {
            None
        } else if let Some(fault) = self.analysis.fault() {
            Some(Message::new(Tone::Bad, "✗", fault))
        } else {
            let coach = &self.analysis.coach;
            let is_rough = coach.shows_odds() && !self.analysis.game().has_count();
            let has_room = !coach.has_hint() && area.height >= ROOMY_HEIGHT;
            (is_rough && has_room)
                .then(|| Message::plain("With no count of mines, odds are rough."))
        }
    }
}

impl Screen for AnalysisScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        if self.typed_count.is_some() {
            return vec![
                Binding::new(&[CHOOSE], "Set the count").footer("set"),
                Binding::new(&[ERASE], "Erase the last digit"),
            ];
        }
        let hint = self.analysis.coach.hint.as_ref();
        let is_editing = hint.is_none();
        let has_more = self.board.has_more() || hint.is_some_and(|hint| !hint.is_at_end());
        let mut keys = vec![
            Binding::new(&ARROWS, "Move the cursor; or click a cell"),
            Binding::new(&[HINT], "Hint; again for its next step").under(HINTS).footer(
                if has_more {
                    "next step"
                } else if is_editing {
                    "hint"
                } else {
                    "go on"
                },
            ),
        ];
        keys.extend(why_key::<Minesweeper>().map(|key| key.footer("why")));
        if self.analysis.count_in_words().is_some() {
            let next = Binding::new(&[NEW], "Go on to the next position");
            keys.push(next.footer_if(is_editing, "next position"));
        }
        keys.extend([
            Binding::new(&DIGITS[..8], "Enter the number that a cell shows")
                .footer_if(is_editing, "number"),
            Binding::new(&[CHOOSE], "Make a covered cell a zero, or cover any other"),
            Binding::new(&[ERASE], "The same"),
            Binding::new(&[FLAG], "Set or remove a flag; or right-click"),
            Binding::new(&[MINE_COUNT], "Type the count of mines left")
                .footer_if(is_editing, "mines left"),
            Binding::new(&[UNDO], "Take an edit back"),
            Binding::new(&[ODDS], "Show or hide the odds").under(HINTS),
            Binding::new(&[COPY], "Copy the position").under("Sharing"),
            Binding::new(&[EXPORT], "Write the position to a file").under("Sharing"),
        ]);
        keys.extend(self.board.view.keys().into_iter().filter(|key| key.heading == Some(MOVING)));
        if hint.is_some() {
            keys.extend(self.board.step_keys(hint, false));
            keys.extend(lesson_key(hint));
        }
        keys
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        if input.is_press() {
            self.board.message = Message::default();
            self.is_warned = false;
        }
        let done = match input {
            _ if let Some(typed) = self.typed_count.take() => self.type_count(typed, &input),
            _ if let Some(direction) = self.board.direction(&input) => {
                self.turn(direction);
                Ok(())
            }
            Input::Action(LESSON) if let Some(hint) = &self.analysis.coach.hint => {
                return cx.lesson(Minesweeper::NAME, hint.idea());
            }
            Input::Action(action) => self.act(action, cx).unwrap_or_else(|| self.point(&input, cx)),
            Input::Pasted(_) => Err("To open another position, paste it in the menu."),
            _ => self.point(&input, cx),
        };
        if let Err(refusal) = done {
            self.board.message = Message::plain(refusal);
        }
        Go::Stay
    }

    fn dismiss(&mut self, _: &mut Context) -> bool {
        if self.typed_count.is_some() {
            self.typed_count = None;
        } else if self.analysis.coach.has_hint() {
            self.analysis.coach.close_hint();
        } else if self.analysis.is_edited() && !self.is_warned {
            self.is_warned = true;
            let text = "Your edits are not saved. Copy the position, or go back again to leave.";
            self.board.message = Message::new(Tone::Plain, "Leave?", text);
        } else {
            return false;
        }
        true
    }

    fn way_out(&self) -> Option<&'static str> {
        if self.typed_count.is_some() {
            Some("cancel")
        } else {
            self.analysis.coach.has_hint().then_some("close")
        }
    }

    fn tick(&mut self, _: &mut Context) -> Go {
        self.analysis.poll();
        while let Some(result) = self.analysis.coach.collect() {
            match result {
                CoachResult::Hint | CoachResult::Answer => self.look(),
                _ if self.analysis.fault().is_some() => {}
                CoachResult::NoHint => self.board.message = Message::plain(NO_HINT),
                CoachResult::NoProof(remark) => {
                    self.board.message = Message::plain(remark.to_string());
                }
                CoachResult::Odds | CoachResult::Alternatives => {}
            }
        }
        Go::Stay
    }

    fn next_frame(&self) -> Option<Instant> {
        self.analysis.coach.next_change()
    }

    fn needs(&self) -> Size {
        BoardWidget::<MinesweeperView>::needs(self.analysis.game(), false)
    }

    fn takes_text(&self) -> bool {
        self.typed_count.is_some()
    }

    fn manual(&self) -> Manual {
        let text = "A position from any game, with hints, odds and proofs. Enter what a click has \
                    shown, and go on. Nothing here is saved or counts in a record.";
        Manual::with_ideas::<Minesweeper>("Analysis", text.into())
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        self.board.status = self.status(area);
        let source = self.analysis.coach.hint.as_ref().map(PaneSource::hint);
        self.board.lay_out(area, &scene(&self.analysis, cx), source, false, &cx.look);
    }

    fn draw(&self, canvas: &mut Canvas, _: Rect, cx: &Context) {
        let scene = scene(&self.analysis, cx);
        self.board.draw(canvas, &scene);
        self.board.draw_message(canvas);
        let settings = scene.game.settings();
        let size = format!("{}×{}", settings.width(), settings.height());
        let count = self.analysis.count_in_words().unwrap_or_default();
        let details = [self.board.headline(&scene), "analysis".into(), count, size];
        canvas.title_bar(self.board.bar(), Minesweeper::INFO.title, &details, "");
    }
}
