//! The threads that do the disk's work in the order asked, so that a key never waits for it.
//!
//! One writes. The other lists, which can take long, and must not hold up a save.

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{iter, thread};

use super::catalogue::Catalogue;
use super::folder::Folder;
use super::listed::{Examiner, Listed};
use super::logbook::Entry;
use super::lookup::{Leads, Wanted};
use super::notices::Notices;
use super::save_dir::{SaveDir, Unopened, Unsaved};
use super::saved::{SavedGame, Unreadable};

type Reply = Box<dyn FnOnce(Vec<Arc<Listed>>) + Send>;

enum Task {
    Save(String, Box<dyn FnOnce() -> SavedGame + Send>),
    List(Reply),
    Other(Box<dyn FnOnce(&mut SaveDir) + Send>),
}

/// A handle on the saved games. Dropping the last one waits until all of them are written.
#[derive(Clone)]
pub struct Store(Arc<Queue>);

struct Queue(Sender<Task>);

/// The sole right to write one game, until it is dropped.
pub struct Claim {
    id: String,
    store: Store,
}

impl Claim {
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// `game` is called on the store's thread, and not at all if a later save overtakes it.
    pub fn save(&self, game: impl FnOnce() -> SavedGame + Send + 'static) {
        let _ = self.store.0.0.send(Task::Save(self.id.clone(), Box::new(game)));
    }

    /// Later saves through this claim are dropped.
    pub fn remove(&self) {
        let id = self.id.clone();
        self.store.0.tell(move |dir| dir.remove(&id));
    }

    pub fn set_aside(self, why: String) -> Unopened {
        let id = self.id.clone();
        self.store.0.ask(move |dir| dir.refuse(&id, Unreadable::Damaged(why)))
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let id = std::mem::take(&mut self.id);
        self.store.0.tell(move |dir| dir.release(&id));
    }
}

impl Store {
    /// `say` gets each warning for the player, once.
    pub fn new(
        root: PathBuf,
        examine: Examiner,
        say: impl Fn(String) + Send + Sync + 'static,
    ) -> Self {
        let (tasks, queue) = mpsc::channel();
        let (folder, notices) = (Folder(root), Notices::new(say));
        let catalogue = Catalogue::new(folder.clone(), examine.clone(), notices.clone());
        thread::spawn(move || write(SaveDir::new(folder, notices, examine), catalogue, &queue));
        Self(Arc::new(Queue(tasks)))
    }

    pub fn claim_new(&self, seed: u64) -> Claim {
        Claim { id: self.0.ask(move |dir| dir.claim_new(seed)), store: self.clone() }
    }

    /// With the game that has this id, if one does.
    pub fn claim(&self, id: String) -> Result<(Claim, Option<SavedGame>), Unopened> {
        let copy = id.clone();
        let saved = self.0.ask(move |dir| dir.claim(&copy))?;
        Ok((Claim { id, store: self.clone() }, saved))
    }

    pub fn read(&self, id: String) -> Option<SavedGame> {
        self.0.ask(move |dir| dir.read(&id).ok())
    }

    /// The last played first.
    pub fn list(&self) -> Vec<Arc<Listed>> {
        let (reply, answer) = mpsc::channel();
        self.list_to(move |games| drop(reply.send(games)));
        answer.recv().unwrap_or_default()
    }

    /// The same without waiting.
    pub fn list_to(&self, reply: impl FnOnce(Vec<Arc<Listed>>) + Send + 'static) {
        let _ = self.0.0.send(Task::List(Box::new(reply)));
    }

    /// The last played first. The first few take no longer however many games there are, and one
    /// may come twice after those.
    pub fn find(&self, wanted: Wanted) -> impl Iterator<Item = Arc<Listed>> {
        let Leads { ids, has_more } = self.0.ask(move |dir| dir.leads(wanted));
        let led = ids.into_iter().flat_map(|id| match self.0.ask(move |dir| dir.listed(&id)) {
            Ok(game) => Vec::from_iter(game.map(Arc::new)),
            // The list says what is wrong with it.
            Err(_) => self.list(),
        });
        let rest = has_more.then_some(self).into_iter().flat_map(Self::list);
        led.chain(rest).filter(move |game| wanted.matches(game))
    }

    pub fn note(&self, entry: Entry) {
        self.0.tell(move |dir| dir.logbook.add(entry));
    }

    /// All that the player has done in Learn, the oldest first.
    pub fn logbook_to(&self, reply: impl FnOnce(Vec<Entry>) + Send + 'static) {
        self.0.tell(move |dir| reply(dir.logbook.read()));
    }

    /// The board that was being typed in for a game, if one was left unfinished.
    pub fn draft(&self, game: &'static str) -> Option<String> {
        self.0.ask(move |dir| dir.read_draft(game))
    }

    /// Keeps the board that is being typed in for a game, or with None forgets it.
    pub fn set_draft(&self, game: &'static str, text: Option<String>) {
        self.0.tell(move |dir| dir.write_draft(game, text.as_deref()));
    }

    /// Waits until every move so far is on the disk, or has been refused by it.
    pub fn flush(&self) -> Result<(), Unsaved> {
        self.0.ask(SaveDir::flush)
    }
}

impl Queue {
    fn tell(&self, task: impl FnOnce(&mut SaveDir) + Send + 'static) {
        let _ = self.0.send(Task::Other(Box::new(task)));
    }

    fn post<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut SaveDir) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (reply, answer) = mpsc::channel();
        self.tell(move |dir| drop(reply.send(task(dir))));
        answer
    }

    fn ask<T: Send + 'static>(&self, task: impl FnOnce(&mut SaveDir) -> T + Send + 'static) -> T {
        self.post(task).recv().expect("the thread outlives every store")
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        let _ = self.post(SaveDir::flush).recv();
    }
}

fn write(mut dir: SaveDir, mut catalogue: Catalogue, queue: &Receiver<Task>) {
    let (lister, requests) = mpsc::channel::<(_, Reply)>();
    thread::spawn(move || {
        for (unwritten, reply) in requests {
            reply(catalogue.list(unwritten));
        }
    });
    while let Ok(first) = queue.recv() {
        let mut tasks = iter::once(first).chain(queue.try_iter()).collect::<Vec<_>>().into_iter();
        while let Some(task) = tasks.next() {
            match (task, tasks.as_slice().first()) {
                (Task::Save(id, _), Some(Task::Save(next, _))) if id == *next => {}
                (Task::Save(id, game), _) => dir.write(&id, game()),
                (Task::List(reply), _) => _ = lister.send((dir.unwritten(), reply)),
                (Task::Other(task), _) => task(&mut dir),
            }
        }
    }
}
