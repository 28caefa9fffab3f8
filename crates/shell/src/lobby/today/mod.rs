//! Today: the day's five minutes, the games of the day, and the player's ratings.

mod calendar;
mod layout;
mod paint;

use std::sync::Arc;

use jiff::ToSpan;
use jiff::civil::{Date, date};
use ratatui::layout::Rect;

use self::layout::Layout;
use super::any_game::{AnyGame, Games};
use super::progress::ProgressScreen;
use crate::keys::Binding;
use crate::keys::action::{
    CHOOSE, DOWN, END, HOME, LEFT, MODE, NEXT, PAGE_DOWN, PAGE_UP, RIGHT, RUSH, UP,
};
use crate::learn::{Days, Plan, Syllabus, Topic};
use crate::play::Start;
use crate::store::Listed;
use crate::tui::screens::{AnswerSlot, Context, Dialog, Go, Manual, Screen};
use crate::tui::widgets::{Canvas, Input, List};

/// The calendar goes back no further than this.
const FIRST_DAY: Date = date(2000, 1, 1);

#[derive(Clone, Copy, PartialEq)]
enum TodayRow {
    FiveMinutes,
    /// The game of the day, in the game with this index.
    Daily(usize),
    Rating(usize),
}

pub struct TodayScreen {
    games: Games,
    courses: Vec<Syllabus>,
    rows: Vec<TodayRow>,
    list: List,
    plan: Plan,
    days: Days,
    /// The day whose games are offered, if it is a past one.
    past_day: Option<Date>,
    /// The level of each game of the day.
    levels: Vec<String>,
    /// Whether the five minutes were asked for, and wait for the latest games to be studied.
    is_starting: bool,
    wants_progress: AnswerSlot<()>,
    layout: Layout,
}

/// The line of play that stands for a day's game.
pub fn daily_game<'a>(
    dailies: &'a [Arc<Listed>],
    day: Date,
    game: &str,
    level: &str,
) -> Option<&'a Listed> {
    let is_it =
        |listed: &&Arc<Listed>| listed.is_daily(day, game, level) && !listed.is_second_line();
    dailies.iter().find(is_it).map(AsRef::as_ref)
}

/// How a day's game stands, in a few words.
pub fn daily_status(listed: Option<&Listed>) -> String {
    listed.map_or("new".into(), |game| format!("{} · {}", game.state(), game.progress()))
}

impl TodayScreen {
    pub fn new(games: Games, cx: &Context) -> Self {
        let indices = 0..games.len();
        let rows = indices.clone().map(TodayRow::Daily).chain(indices.map(TodayRow::Rating));
        let level = |game: &&dyn AnyGame| {
            cx.config.file.schema(game.name()).daily_name(cx.next_difficulty(game.name()), None)
        };
        Self {
            games,
            courses: games.iter().map(|game| game.syllabus()).collect(),
            rows: [TodayRow::FiveMinutes].into_iter().chain(rows).collect(),
            list: List::default(),
            plan: Plan::default(),
            days: Days::default(),
            past_day: None,
            levels: games.iter().map(level).collect(),
            is_starting: false,
            wants_progress: AnswerSlot::default(),
            layout: Layout::default(),
        }
    }

    /// The screen with the selection on the first game's puzzles.
    pub fn on_puzzles(mut self) -> Self {
        self.list.selected = 1 + self.games.len();
        self
    }

    fn selected(&self) -> TodayRow {
        self.rows[self.list.selected]
    }

    fn day(&self, cx: &Context) -> Date {
        self.past_day.unwrap_or_else(|| cx.learner.progress().today())
    }

    fn update(&mut self, cx: &Context) {
        let progress = cx.learner.progress();
        self.plan = Plan::of(progress, &self.courses, cx.library.games());
        self.days = Days::of(progress, cx.library.dailies());
    }

    /// Goes to the next part of the five minutes, or to their result.
    fn go_on(&mut self, cx: &mut Context) -> Go {
        self.is_starting = !self.plan.is_begun() && !cx.learner.is_up_to_date();
        if self.is_starting {
            return Go::Stay;
        }
        self.plan.begin(&mut cx.learner);
        match self.plan.next() {
            Some((part, game)) => Go::Learn(game, Topic::Today(part), cx.outside.dice.seed()),
            None => Go::to(self.result(cx)),
        }
    }

    fn result(&self, cx: &Context) -> Dialog {
        let progress = cx.learner.progress();
        let mut lines = self.plan.result(progress);
        lines.extend(
            self.days.streak_in_words(progress.today()).map(|streak| format!("\n{streak}.")),
        );
        Dialog::new("Done for today", lines.join("\n"))
            .choice("Close", Go::Back)
            .choice("See your progress", self.wants_progress.give(()))
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        match self.selected() {
            TodayRow::FiveMinutes => self.go_on(cx),
            TodayRow::Daily(index) => {
                let start = Start::Daily(self.day(cx), self.levels[index].clone());
                Go::Push(self.games[index].play(start, cx))
            }
            TodayRow::Rating(index) => {
                Go::Learn(self.games[index].name(), Topic::Puzzles, cx.outside.dice.seed())
            }
        }
    }

    /// Offers the games of another day, and puts the selection on them.
    fn select_day(&mut self, day: Date, cx: &Context) {
        self.past_day = Some(day.max(FIRST_DAY)).filter(|&day| day < cx.learner.progress().today());
        if !matches!(self.selected(), TodayRow::Daily(_)) {
            self.list.selected = 1;
        }
    }

    fn turn_level(&mut self, index: usize, cx: &Context) {
        let levels = cx.config.file.schema(self.games[index].name()).dailies();
        let current = levels.iter().position(|level| level.name == self.levels[index]);
        let next = current.map_or(0, |current| (current + 1) % levels.len());
        self.levels[index].clone_from(&levels[next].name);
    }

    fn open_progress(&self) -> Go {
        let course = match self.selected() {
            TodayRow::FiveMinutes => None,
            TodayRow::Daily(index) | TodayRow::Rating(index) => Some(index),
        };
        Go::to(ProgressScreen::new(self.games, course))
    }
}

impl Screen for TodayScreen {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let row = self.selected();
        let is_daily = matches!(row, TodayRow::Daily(_));
        let choose = match row {
            TodayRow::FiveMinutes if self.plan.next().is_none() => "result",
            TodayRow::FiveMinutes if self.plan.is_begun() => "go on",
            TodayRow::FiveMinutes => "start",
            TodayRow::Daily(_) => "play",
            TodayRow::Rating(_) => "puzzles",
        };
        let mut keys = vec![
            Binding::new(&[CHOOSE], "Start the five minutes, a day's game, or rated puzzles")
                .footer(choose),
            Binding::new(&[UP, DOWN], "Move up and down").footer_if(!is_daily, "choose"),
            Binding::new(&[LEFT, RIGHT], "Choose a past day's games; or click the day")
                .footer_if(is_daily, "day"),
            Binding::new(&[HOME, END], "Go to the first or the last row"),
            Binding::new(&[PAGE_UP, PAGE_DOWN], "Go four weeks back or on"),
        ];
        keys.extend(match row {
            TodayRow::FiveMinutes => None,
            TodayRow::Daily(index) => {
                let schema = cx.config.file.schema(self.games[index].name());
                Some(match schema.daily_modes().next() {
                    Some(_) => {
                        Binding::new(&[MODE], "Choose another level or kind").footer("level, kind")
                    }
                    None => Binding::new(&[MODE], "Choose another level").footer("level"),
                })
            }
            TodayRow::Rating(_) => {
                Some(Binding::new(&[RUSH], "Three minutes of rising puzzles").footer("rush"))
            }
        });
        keys.push(Binding::new(&[NEXT], "See your progress").footer("progress"));
        keys
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        let clicked_day = input.click().and_then(|at| self.layout.calendar.as_ref()?.day_at(at));
        let mut shift_day =
            |days: i32| self.select_day(self.day(cx).saturating_add(days.days()), cx);
        match input {
            Input::Action(LEFT) => shift_day(-1),
            Input::Action(RIGHT) => shift_day(1),
            Input::Action(PAGE_UP) => shift_day(-28),
            Input::Action(PAGE_DOWN) => shift_day(28),
            Input::Action(NEXT) => return self.open_progress(),
            Input::Action(MODE) if let TodayRow::Daily(index) = self.selected() => {
                self.turn_level(index, cx)
            }
            Input::Action(RUSH) if let TodayRow::Rating(index) = self.selected() => {
                return Go::Learn(self.games[index].name(), Topic::Rush, cx.outside.dice.seed());
            }
            _ if let Some(day) = clicked_day => self.select_day(day, cx),
            _ => {
                if self.list.handle(&input, self.rows.len()).is_some() {
                    return self.choose(cx);
                }
            }
        }
        Go::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if cx.learner.keep_up(&cx.library, self.games) {
            self.update(cx);
        }
        if self.wants_progress.take().is_some() {
            return self.open_progress();
        }
        if self.is_starting { self.go_on(cx) } else { Go::Stay }
    }

    fn set_active(&mut self, active: bool, cx: &mut Context) {
        self.is_starting = false;
        if active {
            cx.library.refresh();
            cx.learner.read();
            self.update(cx);
        }
    }

    fn manual(&self) -> Manual {
        let text = "The five minutes are your own mistakes, a few puzzles at your level, and the \
                    lesson that would help most, in the games that you play. Everyone gets the same \
                    games of the day. A day is marked once you have answered or finished anything \
                    here, won or not.\n\nA rating comes from puzzles alone, and is on arcade's own \
                    scale. It has a question mark until ten puzzles have placed you.";
        Manual { title: "Today", text: text.into(), ..Manual::default() }
    }

    fn lay_out(&mut self, area: Rect, cx: &Context) {
        let today = cx.learner.progress().today();
        let games = self.games.len() as u16;
        self.layout = Layout::of(area, games, self.selected(), today, self.day(cx));
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        self.paint(canvas, area, cx);
    }
}
