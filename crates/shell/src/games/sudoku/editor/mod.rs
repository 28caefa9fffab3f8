//! Typing a puzzle in on the board: its givens, cages, regions, size and diagonals.
//!
//! Each change is kept as a draft, which the editor opens on until it is played.

mod draft;
mod edits;
mod paint;
mod pen;
mod verdict;

use std::sync::Arc;
use std::time::Duration;

use arcade_engine::{BadText, Game, Spot};
use arcade_grids::numbered;
use arcade_sudoku::{Sudoku, read_progress};
use crossterm::event::{KeyCode, KeyEvent};
use ratatui::layout::{Rect, Size};

use self::draft::Draft;
use self::pen::{Outline, Pen};
use self::verdict::Verdict;
use super::plan::Plan;
use crate::jobs::Job;
use crate::keys::action::{ARROWS, CHOOSE, DIGITS, ERASE, JUMPS, LEAPS, NEW, NEXT, PREVIOUS, UNDO};
use crate::keys::{Binding, Key};
use crate::play::Start;
use crate::text::decode;
use crate::tui::screens::{Context, Go, Screen};
use crate::tui::widgets::{Canvas, Grid, Input, Message, Tone};

/// The memo that keeps what has been typed.
const DRAFT: &str = "sudoku-draft";

/// The first line of a draft that has been played. The editor opens blank, and undo brings it back.
const PLAYED: &str = "played\n";

/// How long counting the solutions may hold up the next key.
const COUNTING_GRACE: Duration = Duration::from_millis(20);

/// The part of a puzzle that the keys change.
#[derive(Clone, Copy, Default, PartialEq)]
enum Part {
    #[default]
    Givens,
    Cages,
    Regions,
    /// The size and the diagonals.
    Grid,
}

impl Part {
    const ALL: [Self; 4] = [Self::Givens, Self::Cages, Self::Regions, Self::Grid];

    fn name(self) -> &'static str {
        match self {
            Self::Givens => "givens",
            Self::Cages => "cages",
            Self::Regions => "regions",
            Self::Grid => "size",
        }
    }

    /// The part that is `steps` further on, going round at the end.
    fn after(self, steps: usize) -> Self {
        Self::ALL[(self as usize + steps) % Self::ALL.len()]
    }

    fn outline(self) -> Option<Outline> {
        match self {
            Self::Cages => Some(Outline::Cage),
            Self::Regions => Some(Outline::Region),
            Self::Givens | Self::Grid => None,
        }
    }
}

#[derive(Default)]
struct Editor {
    draft: Draft,
    /// The drafts that undo goes back to, each with its cursor.
    history: Vec<(Draft, Spot)>,
    part: Part,
    cursor: Spot,
    pen: Pen,
    /// Whether the last key filled a row. An Enter straight after that only ends the row.
    has_wrapped: bool,
    /// Whether the editor has been on the screen, and so has looked for a draft.
    has_opened: bool,
    /// Whether the last key asked to play, which happens as soon as the verdict allows.
    wants_to_play: bool,
    /// The latest verdict, with the draft that it is about.
    verdict: Option<(Draft, Verdict)>,
    /// A count cannot be stopped, so there is only ever one under way.
    counting: Option<Job<(Draft, Verdict)>>,
    /// What the last key has to say, which is shown instead of the verdict.
    remark: Option<Message>,
    plan: Plan,
    grid: Grid,
    board_area: Rect,
    panel_area: Option<Rect>,
}

/// The editor. None unless `first_row` is empty, or nine cells with a digit among them.
pub fn editor(first_row: &str) -> Option<Box<dyn Screen>> {
    let mut editor = Editor::default();
    if !first_row.is_empty() {
        let rows = format!("{first_row}{}", "\n.........".repeat(8));
        editor.draft = read(&rows).ok().filter(|draft| !draft.is_blank())?;
        editor.cursor.row = 1;
    }
    Some(Box::new(editor))
}

/// The first puzzle in a text.
fn read(text: &str) -> Result<Draft, BadText> {
    let first = read_progress(numbered(text)).next();
    let (_, progress) = first.ok_or_else(|| BadText::new("There is no Sudoku here."))??;
    Ok(Draft::of(&progress))
}

impl Editor {
    /// The verdict on the draft as it stands, once it is known.
    fn verdict(&self) -> Option<&Verdict> {
        let (draft, verdict) = self.verdict.as_ref()?;
        (*draft == self.draft).then_some(verdict)
    }

    /// Whether cages or regions are still being drawn, so that a verdict would be idle and slow.
    fn is_half_drawn(&self) -> bool {
        let Draft { cages, regions, size, .. } = &self.draft;
        let lacks_cages = !cages.is_empty() && self.draft.uncaged_count() > 0;
        lacks_cages || (1..size.side()).contains(&regions.len())
    }

    fn keep_draft(&self, cx: &Context) {
        let text = self.draft.to_text().filter(|_| self.draft != Draft::default());
        cx.library.store.set_memo(DRAFT, text);
    }

    /// Goes on with the draft that was kept. One that has been played or replaced is left to undo.
    fn resume_draft(&mut self, cx: &Context) {
        let Some(text) = cx.library.store.memo(DRAFT) else { return };
        let played = text.strip_prefix(PLAYED);
        let Some(draft) = Draft::from_text(played.unwrap_or(&text)) else { return };
        if played.is_some() || !self.draft.is_blank() {
            self.history.push((draft, Spot::default()));
            let key = cx.keys(&self.keys(cx)).label(&[UNDO]);
            let offer = format!("Type a new puzzle, or press {key} to get the last one back.");
            self.remark = self.draft.is_blank().then(|| Message::plain(offer));
            return;
        }
        self.draft = draft;
        if let Some(&last) = self.draft.givens.keys().last() {
            self.cursor = last;
            self.advance();
        } else if !self.draft.cages.is_empty() {
            self.turn_to(Part::Cages);
        } else if !self.draft.regions.is_empty() {
            self.turn_to(Part::Regions);
        }
        self.remark = Some(Message::plain("This is the puzzle that you were typing."));
    }

    fn take_input(&mut self, input: Input, cx: &Context) {
        match input {
            Input::Action(action) => self.act(action),
            Input::Tab(index) => self.turn_to(Part::ALL[index]),
            Input::Typed('0') if self.part == Part::Cages => self.type_figure(0),
            Input::Typed(' ' | '.' | '0') => self.type_blank(),
            Input::Typed(letter) => {
                let key = Key::from(KeyEvent::from(KeyCode::Char(letter)));
                if let Some(action) = cx.keys(&self.keys(cx)).action(key) {
                    self.act(action);
                }
            }
            Input::Pasted(text) => match read(&decode(text.as_bytes())) {
                Ok(draft) => self.replace(draft),
                Err(bad) => {
                    self.complain(format!("Line {} of the paste: {}", bad.line, bad.message))
                }
            },
            Input::Mouse(mouse) => self.point(&mouse),
            _ => {}
        }
    }

    fn complain(&mut self, text: impl Into<String>) {
        self.remark = Some(Message::new(Tone::Bad, "!", text));
    }

    fn collect_verdict(&mut self) {
        if let Some(verdict) = Job::collect(&mut self.counting) {
            self.verdict = Some(verdict);
        }
    }
}

impl Screen for Editor {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let (digits, arrows) = match self.part {
            Part::Givens => (Some("given"), "move"),
            Part::Cages => (Some("total"), "draw"),
            Part::Regions => (None, "draw"),
            Part::Grid => (None, "change"),
        };
        let is_ready = matches!(self.verdict(), Some(Verdict::Ready(_)));
        vec![
            Binding::new(&[CHOOSE], "Play the puzzle").footer_if(is_ready, "play"),
            Binding::new(&[NEXT], "Go on to the givens, cages, regions or size")
                .footer(self.part.after(1).name()),
            Binding::new(&[PREVIOUS], "Go back among them"),
            Binding::new(&ARROWS, "Move the cursor, or draw; or use the mouse").footer(arrows),
            Binding { label: digits, ..Binding::new(&DIGITS, "Enter a given or a total") },
            Binding::new(&[UNDO], "Take a change back").footer_if(!self.history.is_empty(), "undo"),
            Binding::new(&[NEW], "Clear the grid").footer_if(!self.draft.is_blank(), "new"),
            Binding::new(&[ERASE], "Erase what is here, or what came before")
                .footer_if(self.part != Part::Grid, "erase"),
            Binding::new(&LEAPS, "Move by a box, or move without drawing"),
            Binding::new(&JUMPS, "Jump to an edge"),
        ]
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        if input.is_press() {
            let has_wrapped = std::mem::take(&mut self.has_wrapped);
            self.wants_to_play = input == Input::Action(CHOOSE) && !has_wrapped;
            self.remark = None;
        }
        let before = self.draft.clone();
        let cursor = self.pen.stroke.first().copied().unwrap_or(self.cursor);
        let depth = self.history.len();
        self.take_input(input, cx);
        if self.draft != before {
            let was_undone = self.history.len() < depth;
            if !was_undone {
                self.history.push((before, cursor));
            }
            self.keep_draft(cx);
        }
        self.tick(cx)
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        self.collect_verdict();
        let is_wanted = self.wants_to_play || !self.is_half_drawn();
        if is_wanted && self.verdict().is_none() && self.counting.is_none() {
            let draft = self.draft.clone();
            self.counting = Some(cx.workers.start(COUNTING_GRACE, move |_| {
                let verdict = Verdict::of(&draft);
                (draft, verdict)
            }));
            self.collect_verdict();
        }
        match self.verdict() {
            Some(Verdict::Ready(progress)) if self.wants_to_play => {
                let played = self.draft.to_text().map(|text| format!("{PLAYED}{text}"));
                cx.library.store.set_memo(DRAFT, played);
                let difficulty = cx.next_difficulty(Sudoku::NAME).clone();
                let progress = Arc::new(progress.as_ref().clone());
                Go::Play(Sudoku::NAME, Start::Imported(progress, difficulty, 0))
            }
            _ => Go::Stay,
        }
    }

    fn set_active(&mut self, active: bool, cx: &mut Context) {
        if !active || self.has_opened {
            return;
        }
        self.has_opened = true;
        self.resume_draft(cx);
        if !self.draft.is_blank() {
            self.keep_draft(cx);
        }
    }

    fn dismiss(&mut self, _: &mut Context) -> bool {
        let was_drawing = self.pen.is_down();
        self.drop_stroke();
        was_drawing
    }

    fn way_out(&self) -> Option<&'static str> {
        self.pen.is_down().then_some("cancel")
    }

    /// Space and 0 are blanks here, and not Enter and Backspace.
    fn takes_text(&self) -> bool {
        true
    }

    fn needs(&self) -> Size {
        Size::new(32, 10)
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        self.arrange(area);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        self.paint(canvas, area);
    }
}
