//! The threads that do the disk's work in the order asked, so that a key never waits for it.
//!
//! One writes. The other lists, which can take long, and must not hold up a save.

use std::path::Path;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, Sender};
use std::{iter, thread};

use super::catalogue::Catalogue;
use super::clock::Clock;
use super::entry::Entry;
use super::folder::Folders;
use super::listed::{Examiner, Listed};
use super::logbook::{Logbook, Revision};
use super::memo::Memos;
use super::notices::Notices;
use super::open_games::{OpenGames, Unopened, Unsaved};
use super::saved::{SavedGame, Unreadable};

type ListReply = Box<dyn FnOnce(Vec<Arc<Listed>>) + Send>;

/// What the writing thread owns.
struct Writer {
    games: OpenGames,
    logbook: Logbook,
}

impl Writer {
    fn flush(&mut self) -> Result<(), Unsaved> {
        let logbook = self.logbook.flush();
        self.games.flush().and(logbook)
    }
}

enum Task {
    Save { id: String, game: Box<dyn FnOnce() -> SavedGame + Send> },
    List(ListReply),
    Other(Box<dyn FnOnce(&mut Writer) + Send>),
}

/// A handle on the saved games and the logbook. Dropping the last one waits until all is written.
#[derive(Clone)]
pub struct Store {
    queue: Arc<Queue>,
    clock: Clock,
    memos: Memos,
    index: Arc<Path>,
}

impl Store {
    /// `say` gets each warning for the player, once.
    pub fn new(
        folders: Folders,
        clock: Clock,
        examine: Examiner,
        say: impl Fn(String) + Send + Sync + 'static,
    ) -> Self {
        let (tasks, queue) = mpsc::channel();
        let index = folders.index().into();
        let notices = Notices::new(folders.clone(), say);
        let catalogue = Catalogue::new(folders.clone(), clock, examine, notices.clone());
        let games = OpenGames::new(folders.clone(), notices.clone());
        let logbook = Logbook::new(folders.clone(), notices.clone());
        let memos = Memos::new(folders, notices);
        thread::spawn(move || serve(Writer { games, logbook }, catalogue, &queue));
        Self { queue: Arc::new(Queue { tasks }), clock, memos, index }
    }

    /// The store of the user who runs the program.
    pub fn of_user(examine: Examiner, say: impl Fn(String) + Send + Sync + 'static) -> Self {
        Self::new(Folders::of_user(), Clock::SYSTEM, examine, say)
    }

    /// Whether there are so many games that a screen should not wait for their list.
    pub(super) fn has_many_games(&self) -> bool {
        const LARGE_INDEX_BYTES: u64 = 256 << 10;
        self.index.metadata().is_ok_and(|index| index.len() > LARGE_INDEX_BYTES)
    }

    pub fn clock(&self) -> Clock {
        self.clock
    }

    /// Takes the sole right to a new game.
    pub fn claim_new(&self) -> Claim {
        Claim { id: self.queue.ask(|writer| writer.games.claim_new()), store: self.clone() }
    }

    /// Takes the sole right to the game with this id. Unless it is opened, it starts afresh.
    pub fn claim(&self, id: &str) -> Result<Claim, Unopened> {
        let wanted = id.to_string();
        self.queue.ask(move |writer| writer.games.claim(&wanted))?;
        Ok(Claim { id: id.into(), store: self.clone() })
    }

    /// Reads a game in order to look at it. If that fails, the player has been told why.
    pub fn read(&self, game: &Listed) -> Option<SavedGame> {
        let file = game.file.clone();
        let mut saved = self.queue.ask(move |writer| writer.games.read(&file).ok())?;
        saved.label.id = game.game_id().into();
        Some(saved)
    }

    /// Every game, the last played first.
    pub fn list(&self) -> Vec<Arc<Listed>> {
        let (reply, answer) = mpsc::channel();
        self.list_to(move |games| drop(reply.send(games)));
        answer.recv().unwrap_or_default()
    }

    /// Gives `reply` what [`Store::list`] would return, on another thread.
    pub fn list_to(&self, reply: impl FnOnce(Vec<Arc<Listed>>) + Send + 'static) {
        self.queue.send(Task::List(Box::new(reply)));
    }

    /// What this installation remembers under `name`.
    pub fn memo(&self, name: &str) -> Option<String> {
        self.memos.get(name)
    }

    /// Remembers `text` under `name`, or with None forgets it.
    pub fn set_memo(&self, name: &str, text: Option<String>) {
        self.memos.set(name, text);
        let memos = self.memos.clone();
        let name = name.to_string();
        self.queue.tell(move |_| memos.write(&name));
    }

    /// Adds an entry to the logbook.
    pub fn log(&self, entry: Entry) {
        self.queue.tell(move |writer| writer.logbook.add(entry));
    }

    /// Gives `reply` the entries of every installation's logbook, oldest first, on another thread.
    /// It gets None if the logbook is still at the `known` revision.
    pub fn logbook_to(
        &self,
        known: Option<Revision>,
        reply: impl FnOnce(Option<(Revision, Vec<Entry>)>) + Send + 'static,
    ) {
        let present = self.clock.present();
        self.queue.tell(move |writer| {
            let Some(files) = writer.logbook.read(known) else { return reply(None) };
            // Parsing a long logbook must not hold up a save.
            thread::spawn(move || reply(Some((files.revision, files.entries(present)))));
        });
    }

    /// Waits until every move and answer so far is on the disk, or has been refused by it.
    pub fn flush(&self) -> Result<(), Unsaved> {
        self.queue.ask(Writer::flush)
    }
}

/// The sole right to write one game, until it is dropped.
pub struct Claim {
    id: String,
    store: Store,
}

impl Claim {
    /// The game's id.
    pub fn id(&self) -> &str {
        &self.id
    }

    pub fn store(&self) -> &Store {
        &self.store
    }

    /// Reads the line of play from which the game goes on.
    pub fn open(&self, line: &Listed) -> Result<SavedGame, Unopened> {
        let id = self.id.clone();
        let file = line.file.clone();
        self.store.queue.ask(move |writer| writer.games.open(&id, &file))
    }

    /// Tells the player that the line which was opened is damaged.
    pub fn refuse(self, line: &Listed, why: String) -> Unopened {
        let file = line.file.clone();
        self.store.queue.ask(move |writer| writer.games.refuse(&file, Unreadable::Damaged(why)))
    }

    /// `game` is called on the store's thread, and not at all if a later save overtakes it.
    pub fn save(&self, game: impl FnOnce() -> SavedGame + Send + 'static) {
        self.store.queue.send(Task::Save { id: self.id.clone(), game: Box::new(game) });
    }

    /// Throws the game away. Later saves through this claim are dropped.
    pub fn discard(&self) {
        let id = self.id.clone();
        self.store.queue.tell(move |writer| writer.games.discard(&id));
    }
}

impl Drop for Claim {
    fn drop(&mut self) {
        let id = std::mem::take(&mut self.id);
        self.store.queue.tell(move |writer| writer.games.release(&id));
    }
}

struct Queue {
    tasks: Sender<Task>,
}

impl Queue {
    fn send(&self, task: Task) {
        let _ = self.tasks.send(task);
    }

    fn tell(&self, task: impl FnOnce(&mut Writer) + Send + 'static) {
        self.send(Task::Other(Box::new(task)));
    }

    fn post<T: Send + 'static>(
        &self,
        task: impl FnOnce(&mut Writer) -> T + Send + 'static,
    ) -> Receiver<T> {
        let (reply, answer) = mpsc::channel();
        self.tell(move |writer| drop(reply.send(task(writer))));
        answer
    }

    fn ask<T: Send + 'static>(&self, task: impl FnOnce(&mut Writer) -> T + Send + 'static) -> T {
        self.post(task).recv().expect("the thread outlives every store")
    }
}

impl Drop for Queue {
    fn drop(&mut self) {
        let _ = self.post(Writer::flush).recv();
    }
}

fn serve(mut writer: Writer, mut catalogue: Catalogue, queue: &Receiver<Task>) {
    let (lister, requests) = mpsc::channel::<(Vec<_>, ListReply)>();
    thread::spawn(move || {
        for (unwritten, reply) in requests {
            reply(catalogue.list(&unwritten));
        }
    });
    while let Ok(first) = queue.recv() {
        let waiting: Vec<Task> = iter::once(first).chain(queue.try_iter()).collect();
        let mut waiting = waiting.into_iter();
        while let Some(task) = waiting.next() {
            match (task, waiting.as_slice().first()) {
                (Task::Save { id, .. }, Some(Task::Save { id: next, .. })) if id == *next => {}
                (Task::Save { id, game }, _) => writer.games.save(&id, game()),
                (Task::List(reply), _) => drop(lister.send((writer.games.unwritten(), reply))),
                (Task::Other(task), _) => task(&mut writer),
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;
    use crate::store::Findings;

    #[test]
    fn a_memo_is_read_while_the_disk_is_busy_and_is_written_afterwards() {
        let home = tempfile::tempdir().unwrap();
        let open = || {
            let examine = Arc::new(|_: &SavedGame| Ok(Findings::default()));
            Store::new(Folders::under(home.path()), Clock::SYSTEM, examine, drop)
        };
        let store = open();
        let (release, released) = mpsc::channel();
        let was_released =
            store.queue.post(move |_| released.recv_timeout(Duration::from_secs(30)).is_ok());
        store.set_memo("mood", Some("calm".into()));
        assert_eq!(store.memo("mood").as_deref(), Some("calm"));
        release.send(()).unwrap();
        assert_eq!(was_released.recv(), Ok(true));
        drop(store);
        assert_eq!(open().memo("mood").as_deref(), Some("calm"));
    }
}
