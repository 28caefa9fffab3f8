//! A game's board with all that stands round it: its panel, the explanation pane and a message.
//! Play, replays and lessons are all drawn by this.

use arcade_engine::{Game, Teach};
use crossterm::event::MouseEventKind::{ScrollDown, ScrollUp};
use ratatui::layout::{Position, Rect, Size};

use super::board_layout::{BoardLayout, Wants};
use super::look::Look;
use super::view::{Scene, View};
use super::widgets::{Canvas, Input, Message, Pane, PaneContent, Panel, Tone};
use crate::game::Hosted;
use crate::keys::Binding;
use crate::keys::action::{COPY, LESSON, STEP_BACK, STEP_ON, WHY};
use crate::play::{StepDirection, Walkthrough};

/// The help's heading for the keys that explain.
pub const HINTS: &str = "Getting help";

#[derive(Default)]
pub struct BoardWidget<V: View> {
    pub view: V,
    /// What has just happened.
    pub message: Message,
    /// What is going on, which is shown instead of the message for as long as it is so.
    pub status: Option<Message>,
    /// Whether the player's next move is a question, and is not to be made.
    pub is_listening: bool,
    layout: BoardLayout,
    pane: Pane,
    /// Whether the message hides a part of the board or the pane.
    is_covered: bool,
}

/// What the pane is to hold: a heading, and the steps of an explanation if there is one.
pub struct PaneSource<'a, V: View> {
    pub content: PaneContent,
    pub walkthrough: Option<&'a Walkthrough<V::Game>>,
}

impl<'a, V: View> PaneSource<'a, V> {
    pub fn hint(walkthrough: &'a Walkthrough<V::Game>) -> Self {
        let content = PaneContent { title: walkthrough.title().into(), ..PaneContent::default() };
        Self { content, walkthrough: Some(walkthrough) }
    }
}

impl<V: View> BoardWidget<V> {
    /// The smallest window for this game's board, with the title bar, a message and the footer.
    pub fn needs(game: &V::Game, has_graph: bool) -> Size {
        let board = V::needs(game);
        let frame_rows = if board.height < 8 { 3 } else { 4 };
        let graph_rows = if has_graph { 2 } else { 0 };
        Size::new(board.width, board.height + frame_rows + graph_rows)
    }

    pub fn lay_out(
        &mut self,
        area: Rect,
        scene: &Scene<V::Game>,
        source: Option<PaneSource<V>>,
        has_graph: bool,
        look: &Look,
    ) {
        let wants = Wants { panel: V::PANEL, pane: source.is_some(), graph: has_graph };
        self.layout = BoardLayout::of(area, wants, |room| V::size(scene.game, room));
        if scene.is_live && source.as_ref().is_some_and(|source| source.walkthrough.is_none()) {
            self.layout.put_pad_under_pane(Size::new(V::PANEL.1, V::PAD_ROWS));
        }
        let BoardLayout { room, board, pane, margin, message, .. } = self.layout;
        self.view.lay_out(room, board, scene);
        match source.zip(pane) {
            Some((source, pane)) => {
                let mut content = content(source, scene.game, pane.width, look);
                if !content.steps.is_empty() {
                    content.legend.extend(self.view.board_legend(scene, look));
                }
                if let Some(odds) = self.odds_for_the_pane(scene) {
                    content.inset_rows = V::ODDS_ROWS;
                    content.inset_in_words = scene.game.odds_in_words(odds);
                }
                self.pane.lay_out(content, pane, margin, look);
            }
            None => self.pane = Pane::default(),
        }
        let extent = self.message.extent(message, look);
        let covered = [board, self.pane.area(), self.layout.graph];
        self.is_covered = covered.iter().any(|area| area.intersects(extent) && !area.is_empty());
    }

    /// The odds that take the place of the step's picture, where a review leaves no room for the
    /// panel. In play the picture stays, since the panel is back once the hint is closed.
    fn odds_for_the_pane<'a>(
        &self,
        scene: &Scene<'a, V::Game>,
    ) -> Option<&'a <V::Game as Teach>::Odds> {
        let is_displaced = V::ODDS_ROWS > 0 && self.layout.panel.is_none();
        scene.odds.known().filter(|_| is_displaced && !scene.is_live)
    }

    /// Whether even a line of message would hide some of the pane.
    pub fn is_pane_at_the_foot(&self) -> bool {
        self.pane.area().intersects(self.layout.message)
    }

    pub fn area(&self) -> Rect {
        self.layout.board
    }

    /// Where the pane is, with its legend. It is empty while there is none.
    pub fn pane_area(&self) -> Rect {
        self.layout.pane.unwrap_or_default()
    }

    pub fn bar(&self) -> Rect {
        self.layout.bar
    }

    pub fn graph(&self) -> Rect {
        self.layout.graph
    }

    /// The game's main figure for the title bar. It is empty while the panel shows that.
    pub fn headline(&self, scene: &Scene<V::Game>) -> String {
        let is_shown = self.layout.panel.is_some_and(|panel| panel.width >= V::PANEL.1.min(9));
        if is_shown { String::new() } else { self.view.headline(scene) }
    }

    /// Draws all but the message, which goes over whatever else the screen has.
    pub fn draw(&self, canvas: &mut Canvas, scene: &Scene<V::Game>) {
        self.view.draw(canvas, self.layout.board, scene);
        if let Some(area) = self.layout.panel.or(self.layout.pad) {
            self.view.draw_panel(canvas, &mut Panel::new(area), scene);
        }
        if self.layout.pane.is_none() {
            return;
        }
        let Some(inset) = self.pane.draw(canvas) else { return };
        if let Some(odds) = self.odds_for_the_pane(scene) {
            V::draw_odds(canvas, inset, odds);
        } else if let Some(diagram) = scene.diagram {
            V::draw_inset(canvas, inset, diagram);
        }
    }

    pub fn draw_message(&self, canvas: &mut Canvas) {
        let why = V::Game::INFO.why.filter(|_| self.is_listening);
        let prompt = why.map(|why| Message::new(Tone::Plain, "Why?", why.prompt));
        let message = prompt.as_ref().or(self.status.as_ref()).unwrap_or(&self.message);
        message.draw(canvas, self.layout.message);
    }

    /// The keys while the board listens for a question: the view's own, and the why key again.
    pub fn listening_keys(&self) -> Vec<Binding> {
        let mut keys = self.view.keys();
        let mut offered = keys.iter_mut().filter(|binding| binding.label.is_some());
        if let Some(main) = offered.next() {
            main.label = Some("ask");
        }
        offered.for_each(|binding| binding.label = None);
        keys.extend(why_key::<V::Game>());
        keys
    }

    /// Takes input while the board listens, and returns the question once it is put.
    pub fn listen(
        &mut self,
        input: &Input,
        scene: &Scene<V::Game>,
    ) -> Option<<V::Game as Game>::Move> {
        let question = match input {
            Input::Action(WHY) => self.view.question(scene.game),
            _ => self.view.handle(input, scene),
        };
        self.is_listening = question.is_none();
        question
    }

    /// Takes away a message that hides something, if `input` is a key or a click.
    pub fn uncover(&mut self, input: &Input) {
        // What the key that copies does depends on the message, and it leaves one of its own.
        if self.is_covered && input.is_press() && *input != Input::Action(COPY) {
            self.message = Message::default();
        }
    }

    /// Which way `input` asks to go in the explanation, by key or by the wheel over the pane.
    pub fn direction(&self, input: &Input) -> Option<StepDirection> {
        match input {
            Input::Action(STEP_BACK) => Some(StepDirection::Back),
            Input::Action(STEP_ON) => Some(StepDirection::Forward),
            Input::Mouse(mouse)
                if self.pane.area().contains(Position::new(mouse.column, mouse.row)) =>
            {
                match mouse.kind {
                    ScrollUp => Some(StepDirection::Back),
                    ScrollDown => Some(StepDirection::Forward),
                    _ => None,
                }
            }
            _ => None,
        }
    }

    pub fn has_more(&self) -> bool {
        self.pane.has_more()
    }

    /// Turns to another page of the step on show, and says whether there was one.
    pub fn turn_page(&mut self, direction: StepDirection) -> bool {
        self.pane.turn_page(direction == StepDirection::Forward)
    }

    /// The keys that go through the pane. The footer offers each while it leads somewhere.
    pub fn step_keys(
        &self,
        walkthrough: Option<&Walkthrough<V::Game>>,
        offers_next: bool,
    ) -> [Binding; 2] {
        let has_later =
            self.has_more() || walkthrough.is_some_and(|walkthrough| !walkthrough.is_at_end());
        let has_earlier = walkthrough.is_some_and(|walkthrough| walkthrough.current() > 0)
            || (self.pane.has_pages() && !self.has_more());
        let is_under_the_board = self.pane.area().y >= self.layout.board.bottom();
        let word = if self.has_more() || is_under_the_board { "more" } else { "next step" };
        let forward =
            Binding::new(&[STEP_ON], "Read on in the explanation; or use the wheel over it");
        let back = Binding::new(&[STEP_BACK], "Go a step back in it");
        [
            forward.footer_if(has_later && offers_next, word).under(HINTS),
            back.footer_if(has_earlier, "step back").under(HINTS),
        ]
    }
}

/// The key that asks why, in a game that can say.
pub fn why_key<G: Hosted>() -> Option<Binding> {
    G::INFO.why.map(|why| Binding::new(&[WHY], why.help).under(HINTS))
}

/// The key for the lesson on an explanation's idea. The footer offers it once the idea is named.
pub fn lesson_key<G: Hosted>(walkthrough: Option<&Walkthrough<G>>) -> Option<Binding> {
    let key = Binding::new(&[LESSON], "Take the lesson on this idea, and come back");
    Some(key.footer_if(walkthrough?.is_named(), "lesson").under(HINTS))
}

fn content<V: View>(
    PaneSource { content, walkthrough }: PaneSource<V>,
    game: &V::Game,
    width: u16,
    look: &Look,
) -> PaneContent {
    let Some(walkthrough) = walkthrough else { return content };
    let diagram = &walkthrough.step().diagram;
    let inset_rows = V::inset_rows(diagram, width);
    // Steps that were read further on would push a card's measures and advice out of view.
    let has_blocks = !content.blocks.is_empty();
    let shown = walkthrough.shown();
    let shown = if has_blocks { &shown[..=walkthrough.current()] } else { shown };
    PaneContent {
        steps: shown.iter().map(|step| (step.letter, step.text.clone())).collect(),
        current: walkthrough.current(),
        total: walkthrough.explanation().steps().len(),
        inset_rows,
        inset_in_words: V::Game::spell_out_briefly(diagram)
            .filter(|_| inset_rows > 0)
            .unwrap_or_default(),
        legend: V::legend(game, diagram, look),
        ..content
    }
}
