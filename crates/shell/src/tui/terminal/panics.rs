//! What happens after a panic, on whichever thread. A release build does not unwind, so this is all.

use std::sync::{Arc, mpsc};
use std::time::Duration;
use std::{panic, process, thread};

use super::restore;
use crate::store::Store;
use crate::text::warn;

/// How long to wait for the saves. The store's own thread may be the one that has panicked.
const SAVE_TIMEOUT: Duration = Duration::from_secs(5);

/// Lends the store to the panic hook, which outlives it.
pub struct Panics {
    _store: Arc<Store>,
}

impl Panics {
    /// From here on a panic restores the terminal, waits for the saves, and ends the program.
    pub fn catch(store: Store) -> Self {
        let store = Arc::new(store);
        let report = panic::take_hook();
        let lent = Arc::downgrade(&store);
        panic::set_hook(Box::new(move |panic| {
            restore();
            report(panic);
            let (done, flushed) = mpsc::channel();
            let store = lent.upgrade();
            thread::spawn(move || done.send(store.is_none_or(|store| store.flush().is_ok())));
            let fate = match flushed.recv_timeout(SAVE_TIMEOUT) {
                Ok(true) => "Your games are saved.",
                _ => "Your last move may not be saved.",
            };
            warn(format_args!("stopped after an internal error. {fate}"));
            process::exit(1)
        }));
        Self { _store: store }
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::io::Read;
    use std::path::Path;
    use std::{env, fs, io};

    use portable_pty::{CommandBuilder, PtySize, native_pty_system};

    use super::*;
    use crate::config::ConfigFile;
    use crate::games;
    use crate::tui::app::Lobby;
    use crate::tui::event_loop::run;
    use crate::tui::screens::Go;
    use crate::tui::terminal::Terminal;

    /// The variable that is set for the copy of the test that runs on the pseudo-terminal.
    const PANIC_IN: &str = "PANIC_IN";
    /// A file that tells the copy that its screen has been seen.
    const DRAWN: &str = "drawn";

    fn panic_while_drawing() {
        let _panics = Panics::catch(Store::of_user(games::ALL.examiner(), warn));
        let mut terminal = Terminal::take().unwrap();
        terminal.set_mouse(true).unwrap();
        terminal.paint(|_| None).unwrap();
        terminal.paint(|_| panic!("on purpose")).unwrap();
    }

    fn panic_in_a_worker() {
        let games = games::ALL;
        let file = ConfigFile::find(None, games.iter().map(|game| game.schema()).collect());
        thread::spawn(|| {
            while !Path::new(DRAWN).exists() {
                thread::sleep(Duration::from_millis(5));
            }
            panic!("on purpose")
        });
        run(games, file, |_| Ok(Go::Stay)).unwrap();
    }

    #[test]
    fn a_panic_is_reported_on_a_restored_terminal() {
        match env::var(PANIC_IN).as_deref() {
            Ok("drawing") => return panic_while_drawing(),
            Ok(_) => return panic_in_a_worker(),
            Err(_) => {}
        }
        for culprit in ["drawing", "worker"] {
            let home = tempfile::tempdir().unwrap();
            let pty = native_pty_system().openpty(PtySize::default()).unwrap();
            let cooked = pty.master.get_termios();
            let mut command = CommandBuilder::new(env::current_exe().unwrap());
            command.args(["--nocapture", "a_panic_is_reported_on_a_restored_terminal"]);
            command.cwd(home.path());
            command.env_clear();
            command.env("HOME", home.path());
            command.env(PANIC_IN, culprit);
            let mut child = pty.slave.spawn_command(command).unwrap();
            drop(pty.slave);
            let mut output = pty.master.try_clone_reader().unwrap();
            let mut terminal = vt100::Parser::new(60, 200, 0);
            let mut byte = [0];
            while !terminal.screen().alternate_screen() {
                output.read_exact(&mut byte).unwrap();
                terminal.process(&byte);
            }
            fs::write(home.path().join(DRAWN), "").unwrap();
            io::copy(&mut output, &mut terminal).unwrap();
            let screen = terminal.screen();
            let text = screen.contents();
            assert!(!child.wait().unwrap().success());
            assert!(text.contains("on purpose") && text.contains("games are saved"), "{text}");
            assert!(!screen.alternate_screen() && !screen.hide_cursor(), "{culprit}");
            assert_eq!(
                screen.input_mode_formatted(),
                vt100::Parser::default().screen().input_mode_formatted()
            );
            assert_eq!(pty.master.get_termios(), cooked, "{culprit}");
        }
    }
}
