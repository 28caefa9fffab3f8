//! The first screen: the games, each with its difficulty and a preview, and the ways to the rest.

mod icons;
mod paint;

use std::collections::HashMap;

use ratatui::layout::Rect;

use super::learn::{LearnScreen, LearnStart};
use super::open::OpenScreen;
use super::records::RecordsScreen;
use super::saved_games::SavedGamesScreen;
use super::settings::SettingsScreen;
use super::today::TodayScreen;
use crate::config::{Difficulty, Form};
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, DIGITS, LEFT, MODE, NEW, RIGHT};
use crate::learn::Days;
use crate::lobby::any_game::{AnyGame, Games};
use crate::play::Start;
use crate::store::Listed;
use crate::tui::app::config_dialog;
use crate::tui::screens::{Context, FormScreen, Go, Manual, Screen};
use crate::tui::widgets::{Canvas, Input, List};

#[derive(Clone, Copy)]
enum MenuItem {
    Game(&'static dyn AnyGame),
    Learn,
    Today,
    Saved,
    Records,
    Open,
    Settings,
}

pub struct Menu {
    games: Games,
    rows: Vec<MenuItem>,
    list: List,
    /// The games whose chooser stands on a form, and not on a difficulty.
    forms: HashMap<&'static str, Form>,
    /// The games whose chooser the player has turned since coming to the menu, each with the name
    /// of the difficulty that it stood on.
    turned: HashMap<&'static str, String>,
    /// The game that was played last when the menu was last on show.
    last_played: Option<&'static str>,
    config_problem: Option<String>,
    preview: Option<Rect>,
    has_logo: bool,
    drills_due: usize,
    streak: Option<String>,
}

impl Menu {
    pub fn new(games: Games, cx: &Context) -> Self {
        let others = [
            MenuItem::Learn,
            MenuItem::Today,
            MenuItem::Saved,
            MenuItem::Records,
            MenuItem::Open,
            MenuItem::Settings,
        ];
        let rows = games.iter().copied().map(MenuItem::Game).chain(others).collect();
        let mut menu = Self {
            games,
            rows,
            list: List::default(),
            forms: HashMap::new(),
            turned: HashMap::new(),
            last_played: None,
            config_problem: None,
            preview: None,
            has_logo: false,
            drills_due: 0,
            streak: None,
        };
        menu.select_last_played(cx);
        menu
    }

    /// Moves the selection to the game that was played last, if that has changed.
    fn select_last_played(&mut self, cx: &Context) {
        if self.last_played != cx.last_played {
            self.last_played = cx.last_played;
            let index = self.games.iter().position(|game| Some(game.name()) == cx.last_played);
            self.list.selected = index.unwrap_or(self.list.selected);
        }
    }

    fn reload(&mut self, cx: &mut Context) {
        match cx.config.reload() {
            Ok(true) => {
                cx.restyle();
                cx.forget_overruled_choices();
            }
            Ok(false) => {}
            Err(problem) => self.config_problem = Some(problem),
        }
    }

    fn take_in_progress(&mut self, cx: &Context) {
        let progress = cx.learner.progress();
        let days = Days::of(progress, cx.library.dailies());
        // Finding the date takes a look at the time zone, which a new player's start is spared.
        let today = (!days.is_empty()).then(|| progress.today());
        self.streak = today.and_then(|today| days.streak_in_words(today));
        // Someone who has done their bit today is not told of more.
        let has_done_some = today.is_some_and(|today| days.contains(today));
        self.drills_due = if has_done_some { 0 } else { progress.due().len() };
    }

    fn selected_game(&self) -> Option<&'static dyn AnyGame> {
        self.games.get(self.list.selected).copied()
    }

    /// The game that Enter continues. It is none if the player has just chosen another difficulty.
    fn unfinished<'a>(&self, game: &str, cx: &'a Context) -> Option<&'a Listed> {
        if self.forms.contains_key(game) {
            return None;
        }
        let listed = cx.library.unfinished(game)?;
        let next = cx.next_difficulty(game);
        let is_wanted = !self.turned.contains_key(game) || listed.is_at(&next.name, &next.text);
        is_wanted.then_some(listed)
    }

    fn choice<'a>(&self, game: &str, cx: &'a Context) -> &'a str {
        self.forms.get(game).map_or(&cx.next_difficulty(game).name, |form| form.name)
    }

    /// Steps through a game's difficulties and then its forms, going round at the ends.
    fn turn_chooser(&mut self, game: &'static str, steps: isize, cx: &mut Context) {
        let schema = cx.config.file.schema(game);
        let mut difficulties = cx.config.game(game).difficulties.clone();
        difficulties.retain(|known| schema.ceiling_of(known).is_none());
        let forms = schema.forms;
        let mut names: Vec<&str> = difficulties.iter().map(|known| known.name.as_str()).collect();
        names.extend(forms.iter().map(|form| form.name));
        let is_choice = |name: &&str| *name == self.choice(game, cx);
        // A preset may have a form's name.
        let current = if self.forms.contains_key(game) {
            names.iter().rposition(is_choice)
        } else {
            names.iter().position(is_choice)
        };
        let index =
            (current.unwrap_or(0) as isize + steps).rem_euclid(names.len() as isize) as usize;
        let first = self.turned.entry(game).or_insert(cx.next_difficulty(game).name.clone());
        let chosen = if index < difficulties.len() {
            self.forms.remove(game);
            difficulties.get(index)
        } else {
            self.forms.insert(game, forms[index - difficulties.len()]);
            // Those that were passed on the way to a form were not chosen.
            difficulties.iter().find(|known| known.name == *first)
        };
        if let Some(difficulty) = chosen {
            cx.choose_for_good(game, difficulty.clone());
        }
    }

    /// Goes on to a game's next mode, at the nearest difficulty that exists in it.
    fn turn_mode(&mut self, game: &'static str, cx: &mut Context) {
        let schema = cx.config.file.schema(game).clone();
        let current = cx.next_difficulty(game).clone();
        self.turned.entry(game).or_insert(current.name.clone());
        let next = schema.mode_of(&current).map_or(0, |index| index + 1);
        let Some(mode) = schema.modes.get(next).or(schema.modes.first()) else { return };
        cx.config.choose(game, current);
        for &(knob, value) in &mode.values {
            cx.config.set_everywhere(game, knob, value);
        }
        let ceiling = schema.ceiling_of(cx.next_difficulty(game));
        let mut difficulties = cx.config.game(game).difficulties.iter();
        if let Some(hardest) = difficulties.find(|known| Some(known.name.as_str()) == ceiling) {
            cx.config.choose(game, hardest.clone());
        }
    }

    fn enter(&self, game: &'static str, anew: bool, cx: &mut Context) -> Go {
        let otherwise = cx.next_difficulty(game).clone();
        let seed = cx.outside.dice.seed();
        let is_another = self.turned.contains_key(game) && self.unfinished(game, cx).is_none();
        let play = move |difficulty: Difficulty, cx: &mut Context| {
            cx.config.choose(game, difficulty.clone());
            Go::Play(game, Start::New(difficulty, seed))
        };
        match self.forms.get(game) {
            Some(form) => Go::to(FormScreen::new(game, *form, play, cx)),
            None if anew && let Some(left) = self.unfinished(game, cx) => {
                Go::Play(game, Start::Instead(left.id.clone(), otherwise, seed))
            }
            None if anew || is_another => Go::Play(game, Start::New(otherwise, seed)),
            None => Go::Play(game, Start::Latest { otherwise, seed, insist: false }),
        }
    }

    fn choose(&self, cx: &mut Context) -> Go {
        if matches!(
            self.rows[self.list.selected],
            MenuItem::Today | MenuItem::Saved | MenuItem::Records
        ) {
            cx.library.wait();
        }
        match self.rows[self.list.selected] {
            MenuItem::Game(game) => self.enter(game.name(), false, cx),
            MenuItem::Learn => Go::to(LearnScreen::new(self.games, LearnStart::default())),
            MenuItem::Today => Go::to(TodayScreen::new(self.games, cx)),
            MenuItem::Saved => Go::to(SavedGamesScreen::new(self.games, cx)),
            MenuItem::Records => Go::to(RecordsScreen::new(self.games, cx)),
            MenuItem::Open => Go::to(OpenScreen::new(self.games)),
            MenuItem::Settings => Go::to(SettingsScreen::new(self.games, cx)),
        }
    }
}

/// The name of the mode of a game's next deal, if it has modes.
fn mode<'a>(game: &str, cx: &'a Context) -> Option<&'a str> {
    let schema = cx.config.file.schema(game);
    Some(&schema.modes[schema.mode_of(cx.next_difficulty(game))?].name)
}

impl Screen for Menu {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let game = self.selected_game();
        let can_continue = game.is_some_and(|game| self.unfinished(game.name(), cx).is_some());
        let choose = match game {
            Some(game) if self.forms.contains_key(game.name()) => "set up",
            Some(_) if can_continue => "continue",
            Some(_) => "play",
            None => "open",
        };
        List::keys([
            Binding::new(&[CHOOSE], "Continue the selected game, or deal one").footer(choose),
            Binding::new(&[NEW], "Deal a new game; an unfinished one is kept")
                .footer_if(can_continue, "new game"),
            Binding::new(&[LEFT, RIGHT], "Choose the next game's difficulty")
                .footer_if(game.is_some(), "difficulty"),
            Binding::new(&[MODE], "Choose the next game's mode; Settings keeps one for good")
                .footer_if(game.is_some_and(|game| mode(game.name(), cx).is_some()), "mode"),
            Binding::new(&DIGITS[..self.games.len().min(DIGITS.len())], "Go straight to a game"),
        ])
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        // The config may have been edited in another window.
        if input.is_press() {
            self.reload(cx);
        }
        let digit = if let Input::Action(action) = input { action.digit() } else { None };
        let input = digit.map_or(input, |digit| Input::Pick(usize::from(digit) - 1));
        if self.list.handle(&input, self.rows.len()).is_some() {
            return self.choose(cx);
        }
        match (input, self.selected_game().map(AnyGame::name)) {
            (Input::Action(LEFT), Some(game)) => self.turn_chooser(game, -1, cx),
            (Input::Action(RIGHT), Some(game)) => self.turn_chooser(game, 1, cx),
            (Input::Action(MODE), Some(game)) => self.turn_mode(game, cx),
            (Input::Action(NEW), Some(game)) => return self.enter(game, true, cx),
            (Input::Pasted(text), _) => return OpenScreen::pasted(self.games, text, cx),
            _ => {}
        }
        Go::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if cx.learner.keep_up(&cx.library, self.games) {
            self.take_in_progress(cx);
        }
        match self.config_problem.take() {
            Some(problem) => {
                Go::to(config_dialog(&problem, "Keep the settings in force", Go::Back))
            }
            None => Go::Stay,
        }
    }

    fn set_active(&mut self, active: bool, cx: &mut Context) {
        if active {
            self.forms.clear();
            self.turned.clear();
            self.select_last_played(cx);
            self.reload(cx);
            cx.library.refresh();
            cx.learner.refresh();
        }
    }

    fn manual(&self) -> Manual {
        let text = "Every game is saved after every move, so you can leave at any time. Paste a \
                    share code or a puzzle here to play it. Each game has its own help.\n\n\
                    `arcade config edit` opens the file that sets difficulties, themes and keys.";
        Manual { title: "Menu", text: text.into(), ..Manual::default() }
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        self.lay_out_list(area);
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        self.paint(canvas, area, cx);
    }
}
