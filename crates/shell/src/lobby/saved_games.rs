//! The saved games: unfinished ones to pick up or throw away, and finished ones to replay.

use std::collections::HashMap;
use std::sync::Arc;

use arcade_engine::{Outcome, counted};
use ratatui::layout::Rect;
use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::about;
use super::any_game::{Games, named, title_of};
use crate::jobs::{GRACE, Job};
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, CLEAR, ERASE, LEFT, NEXT, PREVIOUS, REVIEW, RIGHT};
use crate::play::Start;
use crate::store::{Listed, Store};
use crate::tui::screens::{AnswerSlot, Context, Dialog, Go, Screen};
use crate::tui::widgets::{Canvas, Input, List, Message, Page};

type Rows = Vec<Arc<Listed>>;

/// The names of the filter by state, each with whether the games that it shows are over.
const STATES: [(&str, Option<bool>); 3] =
    [("Any", None), ("Unfinished", Some(false)), ("Finished", Some(true))];

pub struct SavedGamesScreen {
    games: Games,
    all: Rows,
    /// The games of `all` that the two filters let through.
    rows: Rows,
    /// The filter by game: 0 for every game, and then each in turn.
    game: usize,
    /// The filter by state, as an index into `STATES`.
    state: usize,
    list: List,
    news: Option<String>,
    /// The games that the player has agreed to throw away.
    doomed: AnswerSlot<Rows>,
    /// The job that throws games away. It gives what became of them, and the games that are left.
    throwing: Option<Job<(String, Rows)>>,
}

fn throw_away(games: Games, doomed: &[Arc<Listed>], store: &Store) -> String {
    let mut gone = 0;
    let mut given_up = 0;
    let mut trouble = None;
    for listed in doomed {
        let Ok(game) = named(games, &listed.summary.game) else { continue };
        match game.throw_away(store, listed) {
            Ok(true) => given_up += 1,
            Ok(false) => gone += 1,
            Err(why) => trouble = Some(why.to_string()),
        }
    }
    let sentence = |count: usize, fate: &str| match count {
        0 => None,
        1 if doomed.len() == 1 => Some(format!("The game is {fate}.")),
        _ => Some(format!("{} {fate}.", counted(count, "game"))),
    };
    let news = [
        sentence(gone, "gone"),
        sentence(given_up, "given up, and can still be replayed"),
        trouble,
    ];
    Vec::from_iter(news.into_iter().flatten()).join(" ")
}

impl SavedGamesScreen {
    /// Lists every saved game, with the unfinished ones first.
    pub fn new(games: Games, cx: &Context) -> Self {
        let (mut all, over): (Rows, Rows) =
            cx.library.games().iter().cloned().partition(|game| !game.summary.over);
        all.extend(over);
        let list = List::selecting_first();
        let rows = all.clone();
        let doomed = AnswerSlot::default();
        Self { games, all, rows, game: 0, state: 0, list, news: None, doomed, throwing: None }
    }

    fn filter(&mut self) {
        let name = self.game.checked_sub(1).map(|index| self.games[index].name());
        let (_, over) = STATES[self.state];
        let is_shown = |game: &&Arc<Listed>| {
            name.is_none_or(|name| game.summary.game == name)
                && over.is_none_or(|over| game.summary.over == over)
        };
        self.rows = self.all.iter().filter(is_shown).cloned().collect();
    }

    /// Changes a filter if `input` is for one, and says whether it was.
    fn turn_filter(&mut self, input: &Input) -> bool {
        let games = self.games.len() + 1;
        let states = STATES.len();
        match *input {
            Input::Action(RIGHT) => self.game = (self.game + 1) % games,
            Input::Action(LEFT) => self.game = (self.game + games - 1) % games,
            Input::Action(NEXT) => self.state = (self.state + 1) % states,
            Input::Action(PREVIOUS) => self.state = (self.state + states - 1) % states,
            Input::Tab(tab) if tab < games => self.game = tab,
            Input::Tab(tab) => self.state = tab - games,
            _ => return false,
        }
        self.list.selected = 0;
        self.news = None;
        self.filter();
        true
    }

    fn unfinished(&self) -> impl Iterator<Item = &Arc<Listed>> {
        self.rows.iter().filter(|game| !game.summary.over)
    }

    /// Asks before `doomed` are thrown away.
    fn ask(&self, doomed: Rows) -> Go {
        let dialog = if doomed.len() == 1 {
            let text =
                "It counts as a loss if it is a daily game, or has had five moves or a hint.";
            Dialog::new("Throw this game away?", text)
                .choice("Keep it", Go::Back)
                .choice("Throw it away", self.doomed.give(doomed))
        } else {
            let title = format!("Throw {} away?", counted(doomed.len(), "unfinished game"));
            let text = "Daily games, and those with five moves or a hint, count as losses. \
                        Finished games stay, since the records are made from them.";
            Dialog::new(title, text)
                .choice("Keep them", Go::Back)
                .choice("Throw them away", self.doomed.give(doomed))
        };
        Go::to(dialog)
    }

    /// Draws the filters as tabs. A narrow window gets only the ones that are chosen.
    fn draw_filters(&self, canvas: &mut Canvas, row: Rect) {
        let games =
            Vec::from_iter(["All"].into_iter().chain(self.games.iter().map(|game| game.title())));
        let states = STATES.map(|(name, _)| name);
        if row.width >= 64 {
            let x = canvas.tabs(row, &games, self.game, 0);
            let right = Rect { x: (x + 2).max(row.right() - 28), ..row };
            canvas.tabs(right, &states, self.state, games.len());
        } else {
            let x =
                canvas.tabs(row, &games[self.game..=self.game], 0, (self.game + 1) % games.len());
            let next = games.len() + (self.state + 1) % states.len();
            canvas.tabs(Rect { x: x + 1, ..row }, &states[self.state..=self.state], 0, next);
        }
    }

    fn line(&self, game: &Listed, width: u16, canvas: &Canvas) -> Line<'static> {
        let look = canvas.look;
        let color = match game.outcome() {
            Some(Outcome::Won) => look.good,
            Some(Outcome::Lost) => look.bad,
            None => look.info,
        };
        let title = title_of(self.games, &game.summary.game);
        let kind = game.kind();
        let moves = format!("{:>14}", game.moves());
        let when = format!("{:>18}", game.when());
        let mut columns = vec![
            format!("{title:13.11}").into(),
            format!("{kind:21.19}").into(),
            format!("{:7}", game.state()).fg(color),
            format!("{:>14}", game.progress()).into(),
        ];
        if width < 55 {
            columns.remove(1);
        }
        if width >= 87 {
            columns.push(moves.fg(look.dim));
        }
        if width >= 73 {
            columns.push(when.fg(look.dim));
        }
        let spare = usize::from(width).saturating_sub(columns.iter().map(Span::width).sum());
        let gap = Span::raw(" ".repeat(spare / (columns.len() - 1)));
        let mut line =
            Line::from_iter(columns.into_iter().flat_map(|column| [column, gap.clone()]));
        line.spans.pop();
        line
    }
}

impl Screen for SavedGamesScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        let mut keys = Vec::new();
        if let Some(game) = self.rows.get(self.list.selected) {
            let choose = Binding::new(&[CHOOSE], "Continue the game, or replay it if it is over");
            keys.push(choose.footer(if game.summary.over { "replay" } else { "continue" }));
            if game.summary.finish.is_some() {
                keys.push(Binding::new(
                    &[REVIEW],
                    "Review the game. One that goes on is then assisted",
                ));
            }
            if !game.summary.over {
                keys.push(Binding::new(&[ERASE], "Throw the game away").footer("throw away"));
            }
        }
        if self.unfinished().next().is_some() {
            keys.push(Binding::new(&[CLEAR], "Throw away all the unfinished games in this list"));
        }
        keys.extend([
            Binding::new(&[LEFT, RIGHT], "Show only one kind of game").footer("game"),
            Binding::new(&[PREVIOUS, NEXT], "Show only unfinished or finished games"),
        ]);
        List::keys(keys)
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        if self.throwing.is_some() {
            return Go::Stay;
        }
        if self.turn_filter(&input) {
            return Go::Stay;
        }
        let row = self.list.selected;
        let is_chosen = self.list.handle(&input, self.rows.len()).is_some();
        let Some(game) = self.rows.get(self.list.selected).cloned() else { return Go::Stay };
        if row != self.list.selected {
            self.news = None;
        }
        match (input, named(self.games, &game.summary.game)) {
            (Input::Action(ERASE), _) => self.ask(vec![game]),
            (Input::Action(CLEAR), _) => self.ask(self.unfinished().cloned().collect()),
            (_, Ok(known)) if is_chosen && !game.summary.over => {
                Go::Play(known.name(), Start::Saved(game.id.clone()))
            }
            (input, _) if is_chosen || input == Input::Action(REVIEW) => {
                let saved = cx.library.store.read(&game);
                saved.map_or(Go::Stay, |saved| Go::Replay(Box::new(saved)))
            }
            _ => Go::Stay,
        }
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if let Some(doomed) = self.doomed.take() {
            let games = self.games;
            let store = cx.library.store.clone();
            let work = move |_: &_| (throw_away(games, &doomed, &store), store.list());
            self.throwing = Some(cx.workers.start(GRACE, work));
            self.news = Some("Clearing…".into());
        }
        if let Some((news, now)) = Job::collect(&mut self.throwing) {
            let now = HashMap::<_, _>::from_iter(now.iter().map(|game| (&game.id, game)));
            self.all =
                self.all.iter().filter_map(|game| now.get(&game.id).copied().cloned()).collect();
            self.news = Some(news);
            self.filter();
        }
        Go::Stay
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let page = Page::of_list(area);
        self.list.lay_out(page.below(if page.body.height > 12 { 2 } else { 1 }), self.rows.len());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let page = Page::of_list(area);
        let list = self.list.area();
        canvas.title_bar(page.bar, "Saved games", &[counted(self.rows.len(), "game")], "");
        self.draw_filters(canvas, Rect { x: list.x + 1, y: page.body.y, ..list });
        for (index, row) in self.list.draw(canvas) {
            canvas.line(row, self.line(&self.rows[index], row.width, canvas));
        }
        if self.rows.is_empty() {
            let text = if self.all.is_empty() { "No games yet." } else { "No such games." };
            canvas.centre(list, text, canvas.look.dim);
        }
        let about = self.rows.get(self.list.selected).map(|game| about::game(self.games, game, cx));
        Message::plain(self.news.clone().or(about).unwrap_or_default()).draw(canvas, page.message);
    }
}
