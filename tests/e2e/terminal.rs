//! The ways out, and the kinds of terminal.

use std::fs::File;
use std::io::{Read, Write};
use std::process::Command;
use std::thread;
use std::time::{Duration, Instant};

use portable_pty::PtySize;
use rustix::fs::OFlags;
use rustix::termios::{Action, tcflow};
use vt100::MouseProtocolMode;

use crate::pipes::{in_time, output_of};
use crate::sandbox::{PATIENCE, Sandbox, Window};

pub fn signal(window: &Window, name: &str) {
    kill(name, window.child.process_id().unwrap());
}

fn kill(name: &str, process: u32) {
    let kill = format!("kill -{name} {process}");
    assert!(Command::new("sh").args(["-c", &kill]).status().unwrap().success());
}

fn is_restored(screen: &vt100::Screen) -> bool {
    let has_mouse = screen.mouse_protocol_mode() != MouseProtocolMode::None;
    !(screen.alternate_screen() || screen.hide_cursor() || screen.bracketed_paste() || has_mouse)
}

#[test]
fn every_way_out_saves_and_restores_the_terminal() {
    for way in ["q", "\x03", "TERM", "HUP", "INT"] {
        let sandbox = Sandbox::new();
        let mut window = sandbox.open("sudoku");
        let cooked = window.sees("Digits").press("i").sees("notes").master.get_termios();
        window.press("m").sees("note  m digits");
        if way.len() == 1 {
            window.press(way);
        } else {
            signal(&window, way);
        }
        assert!(
            window.until("a restored terminal", is_restored).wait_for_exit().success(),
            "{way}"
        );
        assert_ne!(window.master.get_termios(), cooked, "{way} left raw mode on");
        assert_eq!(sandbox.history()[0]["moves"], 1, "{way}");
    }
}

/// A shell with job control, in which `$ARCADE` is the program.
fn shell(sandbox: &mut Sandbox) -> Window {
    let arcade = std::mem::replace(&mut sandbox.binary, "/bin/sh".into());
    sandbox.env.extend([("ARCADE", arcade.display().to_string()), ("PS1", "ready:".into())]);
    let mut window = sandbox.open("-i");
    sandbox.binary = arcade;
    window.sees("ready:");
    window
}

pub fn eventually(what: &str, mut holds: impl FnMut() -> bool) {
    let deadline = Instant::now() + PATIENCE;
    while !holds() {
        assert!(Instant::now() < deadline, "never {what}");
        thread::sleep(Duration::from_millis(10));
    }
}

#[test]
fn ctrl_z_gives_the_terminal_back_until_fg_even_under_a_script() {
    for command in ["\"$ARCADE\" 2048\n", "/bin/sh -c '\"$ARCADE\" 2048; true'\n"] {
        let mut sandbox = Sandbox::new();
        let mut window = shell(&mut sandbox);
        window.press(command).sees("Score").press("\x1a").sees("Stopped");
        assert!(is_restored(window.terminal.screen()));
        window.press("fg\n").sees("Score").press("p").sees("Paused");
    }
}

#[test]
fn ctrl_z_does_nothing_where_no_shell_could_continue() {
    let sandbox = Sandbox::new();
    sandbox.open("2048").sees("Score").press("\x1ap").sees("Paused");
    sandbox.open("2048 --plain").sees(">").press("\x1a").press("help\n").sees("share code");
}

#[test]
fn a_suspended_game_can_be_killed() {
    for (flag, ready) in [("", "Digits"), ("--plain", "A new game")] {
        let mut sandbox = Sandbox::new();
        let mut window = shell(&mut sandbox);
        window.press(&format!("\"$ARCADE\" sudoku {flag}\n"));
        window.sees(ready).press("\x1a").sees("Stopped");
        window.press("kill %1; kill -CONT %1\n");
        eventually("ended", || {
            window.press("jobs\n");
            window.settle(Duration::from_millis(50));
            String::from_utf8_lossy(&window.bytes).contains("Done")
        });
        assert!(is_restored(window.terminal.screen()), "{flag}");
    }
}

#[test]
fn a_signal_ends_it_while_the_terminal_takes_no_output() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("2048 --seed 1");
    // Keys are read only once the first frame is out, which an answer to one proves.
    let raw = window.sees("Score").press("p").sees("Paused").master.get_termios();
    let flags = OFlags::NOCTTY;
    let tty = rustix::fs::open(window.master.tty_name().unwrap(), flags, 0.into()).unwrap();
    tcflow(&tty, Action::OOff).unwrap();
    // The first key's frame blocks. Once the last, which is no move, is read, the others are queued.
    for key in ["p", "a", "s", "d", "w", "\0"] {
        window.press(key);
        thread::sleep(Duration::from_millis(50));
        eventually("read", || rustix::io::ioctl_fionread(&tty).unwrap() == 0);
    }
    signal(&window, "TERM");
    eventually("ended", || window.child.try_wait().unwrap().is_some());
    assert_ne!(window.master.get_termios(), raw);
    let plain = Sandbox::new();
    plain.run("2048 --seed 1 --plain", "a\ns\nd\nw\n");
    assert_eq!(sandbox.history()[0]["moves"], plain.history()[0]["moves"]);
}

#[test]
fn a_signal_ends_plain_mode_while_nobody_reads_its_output() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("2048 --plain --seed 1").spawn().unwrap();
    let lines = format!("a\ns\n{}", "help\n".repeat(1000));
    child.stdin.as_ref().unwrap().write_all(lines.as_bytes()).unwrap();
    let mut stdout = child.stdout.take().unwrap();
    // The pipe stays open, and nobody reads the rest.
    let _stdout = in_time(move || stdout.read_exact(&mut [0; 4096]).map(|()| stdout)).unwrap();
    kill("TERM", child.id());
    eventually("ended", || child.try_wait().unwrap().is_some());
    assert_ne!(sandbox.history()[0]["moves"], 0);
}

#[test]
fn the_end_of_input_quits_even_with_no_hang_up_signal() {
    let sandbox = Sandbox::new();
    let pty = portable_pty::native_pty_system().openpty(PtySize::default()).unwrap();
    // Opened this way it is not the program's own terminal, so closing it sends no signal.
    let flags = OFlags::NOCTTY | OFlags::RDWR | OFlags::CLOEXEC;
    let tty =
        || File::from(rustix::fs::open(pty.master.tty_name().unwrap(), flags, 0.into()).unwrap());
    let child = sandbox.command("").stdin(tty()).stdout(tty()).spawn().unwrap();
    let mut reader = pty.master.try_clone_reader().unwrap();
    in_time(move || reader.read_exact(&mut [0])).unwrap();
    drop(pty);
    assert!(output_of(child).status.success());
}

#[test]
fn alt_and_unknown_sequences_play_nothing_and_esc_alone_goes_back() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("2048 --seed 1");
    window.sees("Score").press("\x1ba\x1b\x1b[B\x1b]11;rgb:aaaa/dddd/0000\x07\x1b[7$");
    window.press("p").sees("Paused").press("p").press("\x1b").sees("q quit");
    window.press("q").wait_for_exit();
    assert!(sandbox.history().iter().all(|game| game["moves"] == 0));
}

#[test]
fn the_cursor_rests_on_the_selection() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("sudoku --seed 1");
    let is_framed = |screen: &vt100::Screen| {
        let (row, column) = screen.cursor_position();
        let sides = [column.saturating_sub(3), column + 3].map(|side| screen.cell(row, side));
        sides.into_iter().all(|side| side.is_some_and(|side| side.contents() == "┃"))
    };
    let (row, _) = window.until("the cursor", is_framed).terminal.screen().cursor_position();
    window.press("\x1b[B");
    window.until("it move", |screen| screen.cursor_position().0 > row && is_framed(screen));
}

#[test]
fn a_burst_is_all_handled_and_a_paste_is_no_moves() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("2048 --size 8 --seed 1");
    window.sees("Score").press("\x1b[200~asdwq\x1b[201~").sees("paste it in the menu");
    window.press(&"asdw".repeat(750)).press("q").wait_for_exit();
    let plain = Sandbox::new();
    plain.run("2048 --size 8 --seed 1 --plain", &"a\ns\nd\nw\n".repeat(750));
    assert_eq!(sandbox.history()[0]["score"], plain.history()[0]["score"]);
}

#[test]
fn a_paste_without_brackets_is_no_moves_and_opens_in_the_menu() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("2048 --seed 1");
    window.sees("Score").press("a sad quip was made").sees("paste it in the menu");
    window.press("\x1b").sees("q quit");
    assert!(sandbox.history().iter().all(|game| game["moves"] == 0));
    window.press("2 4 8 16\r0 0 0 0\r0 0 0 0\r0 0 0 2\r").sees("imported");
}

#[test]
fn a_usage_error_echoes_no_control_code() {
    let sandbox = Sandbox::new();
    for words in ["a\u{9b}2J", "2048 --seed \u{202e}1", "sudoku --\u{9b}"] {
        let run = sandbox.run(words, "");
        assert_eq!(run.status, Some(2), "{run:?}");
        assert!(run.err.contains('?') && !run.err.contains(['\u{9b}', '\u{202e}']), "{run:?}");
    }
}

#[test]
fn the_screen_comes_back_after_any_resize() {
    let sandbox = Sandbox::new();
    let mut window = sandbox.open("");
    let before = window.sees("q quit").terminal.screen().contents();
    for (cols, rows, text) in
        [(20, 5, "Needs"), (200, 60, "q quit"), (20, 5, "Needs"), (80, 23, &before)]
    {
        window.terminal.screen_mut().set_size(rows, cols);
        window.terminal.process(b"\x1b[2J");
        window.master.resize(PtySize { rows, cols, ..PtySize::default() }).unwrap();
        window.sees(text);
    }
}

#[test]
fn only_what_the_terminal_has_is_sent() {
    let output = |changes: &[(&'static str, &str)]| {
        let mut sandbox = Sandbox::new();
        sandbox.env.extend(changes.iter().map(|&(name, value)| (name, value.to_string())));
        String::from_utf8_lossy(&sandbox.open("sudoku").sees("esc menu").bytes).into_owned()
    };
    let full = output(&[]);
    assert!(full.contains("38;2;") && full.starts_with("\x1b[?2026h"));
    assert!(output(&[("LANG", "C")]).is_ascii());
    let indexed = output(&[("COLORTERM", "")]);
    assert!(indexed.contains("38;5;") && !indexed.contains("8;2;"));
    let sixteen = output(&[("COLORTERM", ""), ("TERM", "linux")]);
    assert!(sixteen.contains("40m") && !sixteen.contains("8;5;"));
    assert!(sixteen.contains('═') && !sixteen.contains('━'));
    let none = output(&[("NO_COLOR", "1")]);
    let mut styles =
        none.split("\x1b[").filter_map(|code| code.split_once('m')).map(|(style, _)| style);
    assert!(styles.all(|style| style.split(';').all(|code| !matches!(code.parse(), Ok(30..=107)))));
}

#[test]
fn without_a_terminal_one_line_points_to_plain_mode() {
    let mut sandbox = Sandbox::new();
    let run = sandbox.run("sudoku", "");
    assert!(
        run.status == Some(2) && run.err.lines().count() == 1 && run.err.contains("--plain"),
        "{run:?}"
    );
    sandbox.env.push(("TERM", "dumb".into()));
    sandbox.open("").sees("--plain");
    assert!(sandbox.history().is_empty());
}
