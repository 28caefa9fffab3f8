//! The ways into a game, which the full screen and plain mode share.

use std::sync::Arc;

use arcade_engine::{Cancel, NoDeal, Session, ShareCode};
use jiff::civil::Date;
use rand::TryRng;
use rand::rngs::SysRng;

use super::command::{Greeting, Jump};
use super::saved_session::SavedSession;
use super::stored::{load, open};
use crate::config::Difficulty;
use crate::game::{Hosted, ImportedBoard, difficulty_of, settings_of};
use crate::store::{Claim, Label, SavedGame, Store, Unopened, Wanted, daily};

const NO_PRACTICE: &str = "There is no practice from this position.";

/// Of 32 bits, to keep share codes short.
pub fn fresh_seed() -> u64 {
    let from_clock = |_| jiff::Timestamp::now().subsec_nanosecond() as u32;
    SysRng.try_next_u32().unwrap_or_else(from_clock).into()
}

#[derive(Clone)]
pub enum Start {
    New(Difficulty, u64),
    /// A new game, skipped ahead to the idea that it is dealt to practise.
    AtItsIdea(Difficulty, u64),
    /// A new game, for which the one with this id is left.
    Instead(String, Difficulty, u64),
    /// The unfinished game that was played last, or else a new one. With `insist`, the unfinished
    /// one will do only if it has this difficulty.
    Latest {
        otherwise: Difficulty,
        seed: u64,
        insist: bool,
    },
    Saved(String),
    /// At the built-in difficulty of this name.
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

pub struct Begun<G: Hosted> {
    pub game: SavedSession<G>,
    pub greeting: Greeting,
}

impl<G: Hosted> Begun<G> {
    fn anew(session: Session<G>, label: Label, claim: Claim) -> Self {
        Self::of(SavedSession::new(session, label, claim), true)
    }

    fn of(mut game: SavedSession<G>, is_new: bool) -> Self {
        game.pick_up();
        Self { game, greeting: Greeting { is_new, remark: None } }
    }

    fn remarking(mut self, remark: Option<&str>) -> Self {
        self.greeting.remark = remark.map(String::from).or(self.greeting.remark);
        self
    }
}

type Failure = NoDeal<Difficulty>;

fn refusal(reason: impl Into<String>) -> Failure {
    NoDeal::Unmet { reason: reason.into(), instead: None }
}

impl Start {
    /// May take seconds. `known` are the difficulties whose names a share code's deal may take.
    pub fn begin<G: Hosted>(
        self,
        store: &Store,
        known: &[Difficulty],
        cancel: &Cancel,
    ) -> Result<Begun<G>, Failure> {
        let named = |name: &str| Label { difficulty: name.into(), ..Label::default() };
        let caution =
            if let Self::New(difficulty, _) = &self { difficulty.caution.clone() } else { None };
        let (session, label) = match self {
            Self::Saved(id) => return resume(store, id).map_err(|why| refusal(why.to_string())),
            Self::Latest { otherwise, seed, insist } => {
                let mut remark = None;
                for game in store.find(Wanted::Unfinished(G::NAME)) {
                    if insist && game.summary.settings != otherwise.text {
                        break;
                    }
                    match resume(store, game.id.clone()) {
                        Ok(begun) => return Ok(begun.remarking(remark)),
                        Err(Unopened::InUse) => {
                            remark = Some("Your last game is open in another window.")
                        }
                        Err(Unopened::Unreadable) => {}
                    }
                }
                return Ok(Self::New(otherwise, seed)
                    .begin(store, known, cancel)?
                    .remarking(remark));
            }
            Self::AtItsIdea(difficulty, seed) => {
                let mut begun = Self::New(difficulty, seed).begin(store, known, cancel)?;
                begun.game.skip();
                return Ok(begun.remarking(Some(Jump::Skip.news())));
            }
            Self::Instead(id, difficulty, seed) => {
                let mut begun = Self::New(difficulty, seed).begin(store, known, cancel)?;
                let remark = open::<G>(store, id).ok().and_then(SavedSession::leave);
                // So that the new game is the one that was played last.
                begun.game.pick_up();
                return Ok(begun.remarking(remark));
            }
            Self::New(difficulty, seed) => {
                let settings =
                    settings_of::<G>(&difficulty).map_err(|bad| refusal(bad.to_string()))?;
                let deal = G::deal(&settings, seed, cancel);
                (Session::new(deal.map_err(explain::<G>)?), named(&difficulty.name))
            }
            Self::Daily(date, level) => return begin_daily(date, level, store, cancel),
            Self::Code(code) => {
                let unknown = "This code is of no game that this version of arcade can deal.";
                let deal = code.deal::<G>(cancel).ok_or_else(|| refusal(unknown))?;
                let label = named(name_of::<G>(&G::settings(&deal), known));
                (Session::new(deal), label)
            }
            Self::Imported(board, difficulty, seed) => {
                let deal =
                    board.deal(&difficulty, seed, cancel).map_err(|bad| refusal(bad.message))?;
                let deal = deal.downcast().map_err(|_| refusal("The board is of another game."))?;
                (Session::new(*deal), Label { imported: true, ..named("imported") })
            }
            Self::Branch(saved, move_count) => {
                let session = Session::resume(&saved.record).map_err(|bad| refusal(bad.message))?;
                let (session, Label { imported, difficulty, .. }) =
                    (session.branch(move_count), saved.label);
                let won_before = session.finish().is_some();
                (session, Label { imported, won_before, ..named(&difficulty) })
            }
            Self::Practice { of, move_count, seed } => {
                let session =
                    Session::<G>::resume(&of.record).map_err(|bad| refusal(bad.message))?;
                let deal = session.position_at(move_count).practice(seed);
                (Session::new(deal.ok_or_else(|| refusal(NO_PRACTICE))?), named("practice"))
            }
        };
        if cancel.is_raised() {
            return Err(NoDeal::Cancelled);
        }
        // Like a board that the player brings, it did not come from a fair deal.
        let is_practice = G::is_practice(session.deal());
        let label = Label { imported: label.imported || is_practice, ..label };
        let remark =
            is_practice.then_some("This is practice, and in no record.").or(caution.as_deref());
        Ok(Begun::anew(session, label, store.claim_new(fresh_seed())).remarking(remark))
    }

    /// Finishes a deal that waited for the player's first move. May take seconds.
    pub fn complete<G: Hosted>(
        deal: &G::Deal,
        first: Option<&G::Move>,
        cancel: &Cancel,
    ) -> Result<G::Deal, Failure> {
        G::complete(deal, first, cancel).map_err(explain::<G>)
    }
}

fn name_of<'a, G: Hosted>(settings: &G::Settings, known: &'a [Difficulty]) -> &'a str {
    let built_in =
        G::difficulties().into_iter().find(|(_, other)| other == settings).map(|(name, _)| name);
    let own = known.iter().find(|known| known.text == settings.to_string());
    built_in.or(own.map(|own| own.name.as_str())).unwrap_or("custom")
}

fn begin_daily<G: Hosted>(
    date: Date,
    level: String,
    store: &Store,
    cancel: &Cancel,
) -> Result<Begun<G>, Failure> {
    let built_in = G::difficulties().into_iter().find(|(name, _)| *name == level);
    let (name, settings) =
        built_in.ok_or_else(|| refusal("Only a built-in difficulty has a daily game."))?;
    let seed = daily::seed(
        G::NAME,
        Some(name).filter(|&name| name != G::INFO.daily.unwrap_or(G::INFO.default)),
        date,
    );
    let begun = store.find(Wanted::Daily(date, G::NAME, name)).next();
    // Two copies that start at once agree on this id, and so only one of them deals.
    let id = begun.map_or_else(|| format!("{seed:08x}"), |game| game.id.clone());
    let claim = match store.claim(id) {
        Ok((claim, None)) => claim,
        Ok((claim, Some(saved))) => match Some(saved)
            .filter(|saved| saved.label.daily == Some(date))
            .map(|saved| load(claim, saved))
        {
            Some(Ok(game)) => return Ok(Begun::of(game, false)),
            _ => store.claim_new(fresh_seed()),
        },
        Err(why @ Unopened::InUse) => return Err(refusal(why.to_string())),
        Err(Unopened::Unreadable) => store.claim_new(fresh_seed()),
    };
    let deal = G::deal(&settings, seed, cancel).map_err(explain::<G>)?;
    let session = Session::new(Start::complete::<G>(&deal, None, cancel)?);
    Ok(Begun::anew(
        session,
        Label { daily: Some(date), difficulty: level, ..Label::default() },
        claim,
    ))
}

fn explain<G: Hosted>(failure: NoDeal<G::Settings>) -> Failure {
    match failure {
        NoDeal::Cancelled => NoDeal::Cancelled,
        NoDeal::Unmet { reason, instead } => NoDeal::Unmet {
            reason,
            instead: instead.map(|near| difficulty_of::<G>("custom", &near)),
        },
    }
}

fn resume<G: Hosted>(store: &Store, id: String) -> Result<Begun<G>, Unopened> {
    Ok(Begun::of(open(store, id)?, false))
}
