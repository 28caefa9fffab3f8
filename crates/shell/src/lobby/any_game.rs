//! A game with its type put out of sight, so that one list can hold all of them.

use std::marker::PhantomData;

use anyhow::{Result, bail};
use arcade_engine::{BadText, Cancel, Game, Session, ShareCode};
use ratatui::layout::Rect;

use crate::config::{Difficulty, Schema};
use crate::game::{self, Export, Finding, GameInfo, Hosted, Upload};
use crate::jobs::Workers;
use crate::learn::{self, Learner, Syllabus, Topic};
use crate::plain::{self, Console, Exit, ReviewFormat};
use crate::play::{self, Replayer, Start, Unmarked, share};
use crate::store::{Findings, Label, Listed, SavedGame, Store, Study, Unopened};
use crate::tools::{Order, Usage};
use crate::tui::screens::{self, Context, Screen};
use crate::tui::view::View;
use crate::tui::widgets::Canvas;

pub type Games = &'static [&'static dyn AnyGame];

/// A position that cannot be played, but that its game opens on a board for analysis.
pub trait Analysis: Send {
    fn screen(self: Box<Self>, cx: &Context) -> Box<dyn Screen>;
    fn plain(self: Box<Self>, console: &mut Console) -> Result<()>;
}

/// Reads an upload that the game has found to be a position, or says what is wrong with it. None
/// if it holds none after all.
pub type ReadAnalysis = fn(&Upload) -> Option<Result<Box<dyn Analysis>, BadText>>;

/// The object-safe face of a hosted game. It is implemented once, by [`Host`].
pub trait AnyGame: Sync {
    fn name(&self) -> &'static str;
    fn info(&self) -> GameInfo;
    fn title(&self) -> &'static str {
        self.info().title
    }
    fn in_brief(&self, difficulty: &Difficulty) -> String;
    fn schema(&self) -> Schema;
    fn tools(&self) -> Vec<Usage>;
    fn run_tool(&self, name: &str, order: Order<Difficulty>) -> Result<()>;
    fn preview(&self, canvas: &mut Canvas, area: Rect, difficulty: &Difficulty);

    fn owns(&self, code: &ShareCode) -> bool;
    /// The extensions of the files in which other programs read this game's boards.
    fn extensions(&self) -> Vec<&'static str>;
    fn read_replay(&self, extension: &str, bytes: &[u8]) -> Result<SavedGame, BadText>;
    fn find(&self, upload: &Upload) -> Finding;
    fn analysis(&self, upload: &Upload) -> Option<Result<Box<dyn Analysis>, BadText>>;
    /// A screen on which to type a board in, if the game has one, and `first_row` is empty or could
    /// be that board's.
    fn editor(&self, first_row: &str) -> Option<Box<dyn Screen>>;
    fn exports(&self, saved: &SavedGame) -> Result<Vec<Export>, BadText>;
    /// The exports that show only where a game stands.
    fn positions(&self, saved: &SavedGame) -> Result<Vec<Export>, BadText>;

    fn examine(&self, saved: &SavedGame) -> Result<Findings, BadText>;
    fn mark_as_assisted(&self, store: &Store, saved: &SavedGame) -> Result<bool, Unmarked>;
    fn throw_away(&self, store: &Store, line: &Listed) -> Result<bool, Unopened>;

    fn play(&self, start: Start, cx: &Context) -> Box<dyn Screen>;
    fn replay(&self, saved: SavedGame, cx: &Context) -> Box<dyn Screen>;
    fn play_plain(
        &self,
        start: Start,
        requested: Option<Difficulty>,
        console: &mut Console,
    ) -> Result<()>;
    fn replay_plain(&self, saved: &SavedGame, format: ReviewFormat) -> Result<()>;

    fn syllabus(&self) -> Syllabus;
    fn study(&self, saved: &SavedGame, cancel: &Cancel) -> Option<Study>;
    fn lesson(&self, topic: Topic, seed: u64, cx: &Context) -> Box<dyn Screen>;
    fn lesson_plain(
        &self,
        topic: Topic,
        seed: u64,
        learner: &mut Learner,
        console: &mut Console,
    ) -> Result<Exit>;
}

/// The game of this name. A saved game may be of one that a later release has added.
pub fn named(games: Games, name: &str) -> Result<&'static dyn AnyGame, BadText> {
    let known = games.iter().copied().find(|game| game.name() == name);
    known.ok_or_else(|| BadText::new(format!("this version of arcade has no game called {name}")))
}

pub fn title_of(games: Games, name: &str) -> &str {
    named(games, name).map_or(name, |game| game.title())
}

/// Hosts the game that the view `V` shows.
pub struct Host<V> {
    view: PhantomData<fn() -> V>,
    read_analysis: ReadAnalysis,
}

impl<V> Host<V> {
    pub const NEW: Self = Self::analysing(|_| None);

    /// The host of a game that has a board for analysis.
    pub const fn analysing(read_analysis: ReadAnalysis) -> Self {
        Self { view: PhantomData, read_analysis }
    }
}

impl<V: View> AnyGame for Host<V> {
    fn name(&self) -> &'static str {
        V::Game::NAME
    }

    fn info(&self) -> GameInfo {
        V::Game::INFO
    }

    fn in_brief(&self, difficulty: &Difficulty) -> String {
        game::in_brief::<V::Game>(difficulty)
    }

    fn schema(&self) -> Schema {
        game::schema::<V::Game>(V::ACTIONS)
    }

    fn tools(&self) -> Vec<Usage> {
        V::Game::tools().into_iter().map(|tool| tool.usage).collect()
    }

    fn run_tool(&self, name: &str, order: Order<Difficulty>) -> Result<()> {
        let Order { batch, settings, games, flags } = order;
        let settings = game::settings_of::<V::Game>(&settings)?;
        let order = Order { batch, settings, games, flags };
        match V::Game::tools().iter().find(|tool| tool.usage.name == name) {
            Some(tool) => (tool.run)(&order),
            None => bail!("{} has no tool called {name}.", self.title()),
        }
    }

    fn preview(&self, canvas: &mut Canvas, area: Rect, difficulty: &Difficulty) {
        if let Ok(settings) = game::settings_of::<V::Game>(difficulty) {
            V::preview(canvas, area, &settings);
        }
    }

    fn owns(&self, code: &ShareCode) -> bool {
        code.is_for::<V::Game>()
    }

    fn extensions(&self) -> Vec<&'static str> {
        let (_, easiest) = V::Game::difficulties().swap_remove(0);
        let cancel = Cancel::default();
        let sample = V::Game::deal(&easiest, 0, &cancel)
            .and_then(|deal| V::Game::complete(&deal, None, &cancel));
        let session = sample.map(Session::<V::Game>::new);
        let exports = session.map(|new| share::boards(&new, new.position())).unwrap_or_default();
        exports.into_iter().map(|export| export.format).collect()
    }

    fn find(&self, upload: &Upload) -> Finding {
        V::Game::find(upload)
    }

    fn analysis(&self, upload: &Upload) -> Option<Result<Box<dyn Analysis>, BadText>> {
        (self.read_analysis)(upload)
    }

    fn editor(&self, first_row: &str) -> Option<Box<dyn Screen>> {
        V::editor(first_row)
    }

    fn read_replay(&self, extension: &str, bytes: &[u8]) -> Result<SavedGame, BadText> {
        let label = Label { difficulty: "imported".into(), imported: true, ..Label::default() };
        Ok(play::to_save(&V::Game::read_replay(extension, bytes)?, label))
    }

    fn exports(&self, saved: &SavedGame) -> Result<Vec<Export>, BadText> {
        let session = Session::<V::Game>::resume(&saved.record)?;
        Ok(share::exports(&session, &saved.label, session.position()))
    }

    fn positions(&self, saved: &SavedGame) -> Result<Vec<Export>, BadText> {
        Ok(Session::<V::Game>::resume(&saved.record)?.position().positions())
    }

    fn examine(&self, saved: &SavedGame) -> Result<Findings, BadText> {
        play::examine::<V::Game>(saved)
    }

    fn mark_as_assisted(&self, store: &Store, saved: &SavedGame) -> Result<bool, Unmarked> {
        play::mark_as_assisted::<V::Game>(store, saved)
    }

    fn throw_away(&self, store: &Store, line: &Listed) -> Result<bool, Unopened> {
        play::throw_away::<V::Game>(store, line)
    }

    fn play(&self, start: Start, cx: &Context) -> Box<dyn Screen> {
        screens::play::<V>(start, cx)
    }

    fn replay(&self, saved: SavedGame, cx: &Context) -> Box<dyn Screen> {
        screens::replay::<V>(saved, cx)
    }

    fn play_plain(
        &self,
        start: Start,
        requested: Option<Difficulty>,
        console: &mut Console,
    ) -> Result<()> {
        plain::play::<V::Game>(start, requested, console)
    }

    fn replay_plain(&self, saved: &SavedGame, mut format: ReviewFormat) -> Result<()> {
        let session = Session::<V::Game>::resume(&saved.record)?;
        let replayer = Replayer::new(session, &Workers::InTurn(Cancel::default()));
        let practise_from = plain::review(replayer, &mut format)?;
        match (practise_from, format) {
            (Some(move_count), ReviewFormat::Interactive(mut console)) => {
                let of = Box::new(saved.clone());
                let seed = play::fresh_seed();
                self.play_plain(Start::Practice { of, move_count, seed }, None, &mut console)
            }
            _ => Ok(()),
        }
    }

    fn syllabus(&self) -> Syllabus {
        Syllabus::of::<V::Game>()
    }

    fn study(&self, saved: &SavedGame, cancel: &Cancel) -> Option<Study> {
        learn::study::<V::Game>(saved, cancel)
    }

    fn lesson(&self, topic: Topic, seed: u64, cx: &Context) -> Box<dyn Screen> {
        screens::lesson::<V>(topic, seed, cx)
    }

    fn lesson_plain(
        &self,
        topic: Topic,
        seed: u64,
        learner: &mut Learner,
        console: &mut Console,
    ) -> Result<Exit> {
        plain::lesson::<V::Game>(topic, seed, learner, console)
    }
}
