//! The event loop: wait on one channel, take all that has come, and draw once.

use std::io;
use std::ops::ControlFlow;
use std::sync::mpsc::{self, Receiver, Sender};
use std::time::Instant;

use anyhow::{Result, bail};
use crossterm::event::{Event as Input, MouseEventKind};

use crate::config::{ConfigFile, options};
use crate::jobs::Workers;
use crate::keys::Key;
use crate::store::Store;
use crate::text::warn;
use crate::tui::app::{App, Lobby};
use crate::tui::look::Abilities;
use crate::tui::screens::{Context, Go};
use crate::tui::terminal::{self, Burst, Event, Panics, Signal, Signals, Stop, Terminal};

/// The terminal cannot show a full screen.
#[derive(Debug, thiserror::Error)]
#[error("there is no terminal that can show a full screen; --plain plays line by line")]
pub struct NoTerminal;

/// Runs the full screen until the player quits. `launch` says where to go first. If it fails, the
/// terminal is never touched.
pub fn run(
    lobby: impl Lobby + 'static,
    file: ConfigFile,
    launch: impl FnOnce(&mut Context) -> Result<Go>,
) -> Result<()> {
    let (sender, events) = mpsc::channel();
    let store = Store::of_user(lobby.examiner(), forward(&sender, Event::Notice));
    let wake = forward(&sender, |()| Event::Wake);
    let workers = Workers::new(move || wake(()));
    let mut cx = Context::new(file, store.clone(), workers, Abilities::detect());
    let launch = launch(&mut cx)?;
    if !terminal::is_usable() {
        bail!(NoTerminal);
    }
    let _panics = Panics::catch(store.clone());
    let _signals = Signals::catch(store.clone(), forward(&sender, Event::Signal))?;
    let mut terminal = Terminal::take()?;
    let mut app = App::new(lobby, cx, launch);
    let first_frame = frame(&mut app, &mut terminal);
    terminal::listen(sender);
    // An error here is the terminal closing, which is a way to quit.
    let _ = first_frame.and_then(|()| show(&mut app, &mut terminal, &events));
    drop(app);
    drop(terminal);
    let flushed = store.flush();
    for event in events.try_iter() {
        if let Event::Notice(notice) = event {
            warn(notice);
        }
    }
    Ok(flushed?)
}

/// A callback that puts what it is given on the loop's channel, for as long as the loop runs.
fn forward<T>(sender: &Sender<Event>, wrap: fn(T) -> Event) -> impl Fn(T) + use<T> {
    let sender = sender.clone();
    move |value| {
        let _ = sender.send(wrap(value));
    }
}

fn show(app: &mut App, terminal: &mut Terminal, events: &Receiver<Event>) -> io::Result<()> {
    loop {
        let first = wait(app, events);
        for event in first.into_iter().chain(events.try_iter()) {
            if handle(app, terminal, event)?.is_break() {
                return Ok(());
            }
        }
        frame(app, terminal)?;
    }
}

/// The next event that is worth a frame. None if the app wants a frame before one comes.
fn wait(app: &App, events: &Receiver<Event>) -> Option<Event> {
    loop {
        let event = match app.next_frame() {
            Some(due) => events.recv_timeout(due.saturating_duration_since(Instant::now())).ok()?,
            None => events.recv().ok()?,
        };
        if !is_bare_motion(&event) {
            return Some(event);
        }
    }
}

fn handle(app: &mut App, terminal: &mut Terminal, event: Event) -> io::Result<ControlFlow<()>> {
    match event {
        Event::Input(input) => handle_input(app, terminal, input)?,
        Event::Burst(burst) => handle_burst(app, burst),
        Event::Notice(notice) => app.notify(notice),
        Event::Wake => {}
        Event::Signal(Signal::Suspend) => suspend(app, terminal, Stop::Process)?,
        Event::Signal(Signal::Resumed) => terminal.retake()?,
        Event::Signal(Signal::Resized) => terminal.wipe()?,
        Event::Signal(Signal::Quit) => return Ok(ControlFlow::Break(())),
    }
    Ok(if app.is_done { ControlFlow::Break(()) } else { ControlFlow::Continue(()) })
}

fn handle_input(app: &mut App, terminal: &mut Terminal, input: Input) -> io::Result<()> {
    match input.as_key_press_event().map(Key::from) {
        Some(Key::SUSPEND) if terminal::has_job_control() => suspend(app, terminal, Stop::Job)?,
        // With no shell to continue us, stopping would be freezing.
        Some(Key::SUSPEND) => {}
        Some(Key::REPAINT) => {
            app.handle(input);
            terminal.wipe()?;
        }
        _ => app.handle(input),
    }
    Ok(())
}

fn handle_burst(app: &mut App, burst: Burst) {
    if app.is_paste(&burst) {
        app.handle(Input::Paste(burst.text));
        return;
    }
    for key in burst.keys() {
        app.handle(Input::Key(key));
        if app.is_done {
            break;
        }
    }
}

fn frame(app: &mut App, terminal: &mut Terminal) -> io::Result<()> {
    app.tick();
    terminal.set_mouse(app.cx.config.options.is_on(&options::MOUSE))?;
    if let Some(text) = app.cx.outside.clipboard.take() {
        terminal.copy(&text);
    }
    terminal.paint(|buffer| app.draw(buffer))
}

fn is_bare_motion(event: &Event) -> bool {
    matches!(event, Event::Input(Input::Mouse(mouse)) if mouse.kind == MouseEventKind::Moved)
}

fn suspend(app: &mut App, terminal: &mut Terminal, what: Stop) -> io::Result<()> {
    app.set_active(false);
    // A stopped process writes nothing, and may never be woken.
    let _ = app.cx.library.store.flush();
    terminal::restore();
    terminal::stop(what)?;
    terminal.retake()?;
    app.set_active(true);
    Ok(())
}
