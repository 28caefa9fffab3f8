//! Playing what the player has brought, with a list to choose from where it is many boards.

use anyhow::Result;
use arcade_engine::counted;
use ratatui::layout::Rect;
use ratatui::style::Stylize;

use crate::keys::Binding;
use crate::keys::action::CHOOSE;
use crate::lobby::import::{Boards, Import};
use crate::play::Start;
use crate::tui::screens::{Context, Go, Screen};
use crate::tui::widgets::{Canvas, Input, List, Message, Page, Tone};

pub fn open(import: Import, cx: &mut Context) -> Result<Go> {
    match import {
        Import::Code(game, code) => Ok(Go::Play(game.name(), Start::Code(code))),
        Import::Analysis(analysis) => Ok(Go::Push(analysis.screen(cx))),
        Import::Finished(saved) | Import::Replay(saved) => Ok(Go::Replay(saved)),
        Import::Boards(boards) if boards.count() == 1 => play(&boards, 0, cx),
        Import::Boards(boards) => {
            Ok(Go::to(BoardChooser { boards, list: List::default(), refusal: None }))
        }
    }
}

fn play(boards: &Boards, index: usize, cx: &mut Context) -> Result<Go> {
    let game = boards.game(index).name();
    let seed = cx.outside.dice.seed();
    Ok(Go::Play(game, boards.start(index, cx.next_difficulty(game), seed)?))
}

struct BoardChooser {
    boards: Boards,
    list: List,
    refusal: Option<Message>,
}

impl Screen for BoardChooser {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        List::keys([Binding::new(&[CHOOSE], "Play this one").footer("play")])
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        if input.is_press() {
            self.refusal = None;
        }
        let Some(index) = self.list.handle(&input, self.boards.count()) else {
            return Go::Stay;
        };
        play(&self.boards, index, cx).unwrap_or_else(|why| {
            self.refusal = Some(Message::new(Tone::Bad, "Not playable", why.to_string()));
            Go::Stay
        })
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        self.list.lay_out(Page::of_list(area).body, self.boards.count());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let page = Page::of_list(area);
        let count = self.boards.count();
        let task = format!("choose one of {}", counted(count, "board"));
        canvas.title_bar(page.bar, &self.boards.titles, &[task], "");
        for (index, row) in self.list.draw(canvas) {
            let number = format!("{:>1$}  ", index + 1, count.ilog10() as usize + 1);
            let caption = self.boards.caption(index).to_string();
            canvas.line(row, number.bold() + caption.fg(canvas.look.dim));
        }
        // A row may have no room for all that follows its line number.
        let description = Message::plain(self.boards.caption(self.list.selected).description);
        self.refusal.as_ref().unwrap_or(&description).draw(canvas, page.message);
    }
}
