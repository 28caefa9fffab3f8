//! The ways into a game, which the full screen and plain mode share.

use std::sync::Arc;

use arcade_engine::{BadSetting, BadText, Cancel, NoDeal, Session, ShareCode};
use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;
use thiserror::Error;

use super::command::{Greeting, Jump};
use super::saved_session::SavedSession;
use super::stored::{open, open_by_id};
use crate::config::Difficulty;
use crate::game::{Hosted, ImportedBoard, difficulty_of, schema, settings_of};
use crate::store::{Claim, Label, SavedGame, Store, Unopened, daily};

/// A random seed of 32 bits, which keeps share codes short.
pub fn fresh_seed() -> u64 {
    let from_clock = |_| jiff::Timestamp::now().subsec_nanosecond() as u32;
    SysRng.try_next_u32().unwrap_or_else(from_clock).into()
}

#[derive(Clone)]
pub enum Start {
    New(Difficulty, u64),
    /// A new game that practises an idea. With `skips_ahead` it begins where the idea is needed.
    ForLesson {
        difficulty: Difficulty,
        seed: u64,
        skips_ahead: bool,
    },
    /// A new game, for which the one with this id is left.
    Instead(String, Difficulty, u64),
    /// The unfinished game that was played last, or else a new one. With `insist`, the unfinished
    /// one will do only if it has this difficulty.
    Latest {
        otherwise: Difficulty,
        seed: u64,
        insist: bool,
    },
    /// The saved game with this id.
    Saved(String),
    /// A day's game, at the one of `Schema::dailies` that has this name.
    Daily(Date, String),
    Code(ShareCode),
    /// A board of the player's own, with what it needs of a difficulty and a seed.
    Imported(Arc<dyn ImportedBoard>, Difficulty, u64),
    /// A new game with the first moves of a saved one.
    Branch(Box<SavedGame>, usize),
    /// Practice from a saved game's position after so many moves.
    Practice {
        of: Box<SavedGame>,
        move_count: usize,
        seed: u64,
    },
}

/// Why a game did not start.
#[derive(Clone, Debug, Error)]
pub enum NoStart {
    /// The generator gave up, and may have other settings to offer.
    #[error(transparent)]
    NoDeal(NoDeal<Difficulty>),
    #[error(transparent)]
    Unopened(#[from] Unopened),
    #[error(transparent)]
    BadSetting(#[from] BadSetting),
    #[error(transparent)]
    BadText(#[from] BadText),
    #[error("This code is of no game that this version of arcade can deal.")]
    UnknownCode,
    #[error("Only a built-in difficulty has a daily game.")]
    NoDaily,
    #[error("There is no practice from this position.")]
    NoPractice,
}

impl NoStart {
    /// Settings near the unmet ones, which the player may accept instead.
    pub fn offer(self) -> Option<Difficulty> {
        match self {
            Self::NoDeal(NoDeal::Unmet { instead, .. }) => instead,
            _ => None,
        }
    }

    fn from_deal<G: Hosted>(failure: NoDeal<G::Settings>) -> Self {
        Self::NoDeal(match failure {
            NoDeal::Cancelled => NoDeal::Cancelled,
            NoDeal::Unmet { reason, instead } => {
                let instead = instead.map(|near| difficulty_of::<G>("custom", &near));
                NoDeal::Unmet { reason, instead }
            }
        })
    }
}

/// A game that is ready to be played.
pub struct Begun<G: Hosted> {
    pub game: SavedSession<G>,
    pub greeting: Greeting,
}

impl<G: Hosted> Begun<G> {
    fn dealt(session: Session<G>, label: Label, claim: Claim) -> Self {
        let mut game = SavedSession::new(session, label, claim);
        game.pick_up();
        Self { game, greeting: Greeting { is_new: true, remark: None } }
    }

    fn resumed(mut game: SavedSession<G>) -> Self {
        game.pick_up();
        Self { game, greeting: Greeting { is_new: false, remark: None } }
    }

    fn remarking(mut self, remark: Option<&str>) -> Self {
        self.greeting.remark = remark.map(String::from).or(self.greeting.remark);
        self
    }
}

impl Start {
    /// Deals or loads the game, which may take seconds. `known` are the difficulties whose names a
    /// share code's deal may take.
    pub fn begin<G: Hosted>(
        self,
        store: &Store,
        known: &[Difficulty],
        cancel: &Cancel,
    ) -> Result<Begun<G>, NoStart> {
        let starter = Starter { store, cancel };
        match self {
            Self::New(difficulty, seed) => starter.new_game(&difficulty, seed),
            Self::ForLesson { difficulty, seed, skips_ahead } => {
                let mut begun = starter.new_game(&difficulty, seed)?;
                begun.game.mark_as_detour();
                if !skips_ahead || !begun.game.can_skip() {
                    let remark = "Somewhere in this game you will need what you have learned.";
                    return Ok(begun.remarking(Some(remark)));
                }
                begun.game.skip();
                Ok(begun.remarking(Some(Jump::Skip.news())))
            }
            Self::Instead(id, difficulty, seed) => {
                let mut begun = starter.new_game(&difficulty, seed)?;
                let remark = open_by_id::<G>(store, &id).ok().and_then(SavedSession::leave);
                // The new game must be the one that was played last.
                begun.game.pick_up();
                Ok(begun.remarking(remark))
            }
            Self::Latest { otherwise, seed, insist } => starter.latest(&otherwise, seed, insist),
            Self::Saved(id) => Ok(Begun::resumed(open_by_id(store, &id)?)),
            Self::Daily(date, level) => starter.daily(date, &level),
            Self::Code(code) => {
                let deal = code.deal::<G>(cancel).ok_or(NoStart::UnknownCode)?;
                let label = named(&name_of::<G>(&G::settings(&deal), known));
                starter.save_new(Session::new(deal), label)
            }
            Self::Imported(board, difficulty, seed) => {
                let session = Session::resume(&board.deal(&difficulty, seed, cancel)?)?;
                starter.save_new(session, Label { imported: true, ..named("imported") })
            }
            Self::Branch(saved, move_count) => {
                let session = Session::resume(&saved.record)?.branch(move_count);
                let label = Label {
                    imported: saved.label.imported,
                    won_before: session.finish().is_some(),
                    ..named(&saved.label.difficulty)
                };
                starter.save_new(session, label)
            }
            Self::Practice { of, move_count, seed } => {
                let position = Session::<G>::resume(&of.record)?.position_at(move_count);
                let deal = position.practice(seed).ok_or(NoStart::NoPractice)?;
                // Another try at practice that the menu has dealt is still the menu's game.
                let detour = of.label.detour || !G::is_practice(&of.record.deal::<G>()?);
                starter.save_new(Session::new(deal), Label { detour, ..named("practice") })
            }
        }
    }

    /// Finishes a deal that waited for the player's first move. May take seconds.
    pub fn complete<G: Hosted>(
        deal: &G::Deal,
        first: Option<&G::Move>,
        cancel: &Cancel,
    ) -> Result<G::Deal, NoStart> {
        G::complete(deal, first, cancel).map_err(NoStart::from_deal::<G>)
    }
}

/// What every way into a game needs.
struct Starter<'a> {
    store: &'a Store,
    cancel: &'a Cancel,
}

impl Starter<'_> {
    fn new_game<G: Hosted>(&self, difficulty: &Difficulty, seed: u64) -> Result<Begun<G>, NoStart> {
        let settings = settings_of::<G>(difficulty)?;
        let deal = G::deal(&settings, seed, self.cancel).map_err(NoStart::from_deal::<G>)?;
        let begun = self.save_new(Session::new(deal), named(&difficulty.name))?;
        let caution = difficulty.caution.as_deref().filter(|_| begun.greeting.remark.is_none());
        Ok(begun.remarking(caution))
    }

    fn save_new<G: Hosted>(&self, session: Session<G>, label: Label) -> Result<Begun<G>, NoStart> {
        if self.cancel.is_raised() {
            return Err(NoStart::NoDeal(NoDeal::Cancelled));
        }
        // Like a board that the player brings, practice did not come from a fair deal.
        let is_practice = G::is_practice(session.deal());
        let label = Label { imported: label.imported || is_practice, ..label };
        let remark = is_practice.then_some("This is practice, and in no record.");
        Ok(Begun::dealt(session, label, self.store.claim_new()).remarking(remark))
    }

    fn latest<G: Hosted>(
        &self,
        otherwise: &Difficulty,
        seed: u64,
        insist: bool,
    ) -> Result<Begun<G>, NoStart> {
        let mut remark = None;
        for game in self.store.list().iter().filter(|game| game.can_go_on(G::NAME)) {
            if insist && game.summary.settings != otherwise.text {
                break;
            }
            match open(self.store, game) {
                Ok(game) => return Ok(Begun::resumed(game).remarking(remark)),
                Err(Unopened::InUse) => remark = Some("Your last game is open in another window."),
                Err(Unopened::Unreadable) => {}
            }
        }
        Ok(self.new_game(otherwise, seed)?.remarking(remark))
    }

    fn daily<G: Hosted>(&self, date: Date, level: &str) -> Result<Begun<G>, NoStart> {
        let dailies = schema::<G>(&[]).dailies();
        let difficulty = dailies.iter().find(|daily| daily.name == level);
        let settings = difficulty.and_then(|daily| settings_of::<G>(daily).ok());
        let settings = settings.ok_or(NoStart::NoDaily)?;
        let usual = G::INFO.daily.unwrap_or(G::INFO.default);
        let seed = daily::seed(G::NAME, Some(level).filter(|&level| level != usual), date);
        // Every window and machine gives the day's game this id, so that it counts as one game.
        let mut claim = self.store.claim(&format!("{seed:08x}"))?;
        let games = self.store.list();
        let lines = games.iter().filter(|game| game.is_daily(date, G::NAME, level));
        if let Some(line) = lines.min_by_key(|line| line.is_second_line()) {
            drop(claim);
            match open(self.store, line) {
                Ok(game) => return Ok(Begun::resumed(game)),
                Err(Unopened::InUse) => return Err(Unopened::InUse.into()),
                Err(Unopened::Unreadable) => claim = self.store.claim_new(),
            }
        }
        let deal = G::deal(&settings, seed, self.cancel).map_err(NoStart::from_deal::<G>)?;
        let session = Session::new(Start::complete::<G>(&deal, None, self.cancel)?);
        Ok(Begun::dealt(session, Label { daily: Some(date), ..named(level) }, claim))
    }
}

fn named(difficulty: &str) -> Label {
    Label { difficulty: difficulty.into(), ..Label::default() }
}

/// The name of the difficulty that has these settings, in whichever mode.
fn name_of<G: Hosted>(settings: &G::Settings, known: &[Difficulty]) -> String {
    let text = settings.to_string();
    let schema = schema::<G>(&[]);
    let in_modes = Vec::from_iter(schema.modes.iter().flat_map(|mode| schema.levels_in(mode)));
    let mut all = schema.built_in.iter().chain(known).chain(&in_modes);
    all.find(|level| level.text == text).map_or("custom", |level| &level.name).into()
}
