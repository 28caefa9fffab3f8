//! How the commands get on with the programs around them: pipes, editors and shells.

use std::io::Write;
use std::process::Command;

use crate::pipes::output_of;
use crate::sandbox::Sandbox;

#[test]
fn a_closed_error_stream_ends_a_tool() {
    let sandbox = Sandbox::new();
    let mut child = sandbox.command("sudoku solve").spawn().unwrap();
    drop(child.stderr.take());
    let mut input = child.stdin.take().unwrap();
    let lines = (0..1_000_000).take_while(|_| writeln!(input, "{}", "1".repeat(200)).is_ok());
    assert!(lines.count() < 1_000_000);
    assert_eq!(output_of(child).status.code(), Some(1));
}

#[test]
fn autoplay_on_a_large_board_warns_before_it_starts() {
    let sandbox = Sandbox::new();
    sandbox.open("2048 autoplay --size 8").sees("hours").sees("--max-moves");
    assert_eq!(sandbox.run("2048 autoplay --size 8 --games 1 --max-moves 5", "").err, "");
}

#[test]
fn the_editor_is_a_shell_command_or_a_path_and_ctrl_c_is_its_own() {
    let mut sandbox = Sandbox::new();
    sandbox.write(
        "my editor",
        "#!/bin/sh\ntrap 'exit 0' INT\necho editing\nwhile :; do sleep 1; done",
    );
    let path = sandbox.home.path().join("my editor");
    assert!(Command::new("chmod").arg("+x").arg(&path).status().unwrap().success());
    for editor in [path.to_str().unwrap(), "A=1 \"$HOME/my editor\" --wait"] {
        sandbox.env.push(("EDITOR", editor.into()));
        sandbox.open("config edit").sees("editing").press("\x03").sees("right");
    }
    sandbox.env.push(("EDITOR", "no-such-editor".into()));
    let run = sandbox.run("config edit", "");
    assert!(run.status == Some(1) && run.err.contains("set $EDITOR"), "{run:?}");
}

#[test]
fn bash_completes_a_flag_with_its_words() {
    let sandbox = Sandbox::new();
    sandbox.write("arcade.bash", sandbox.run("completions bash", "").out);
    let table = [
        ("sudoku --difficulty", "hard"),
        ("sudoku generate --symmetry", "none"),
        ("mines --mode", "classic"),
        ("export --format", "mbf"),
        ("2048 --seed", ""),
    ];
    for (typed, word) in table {
        let script = format!(
            ". ./arcade.bash; COMP_WORDS=(arcade {typed} ''); COMP_CWORD=$((${{#COMP_WORDS[@]}} - 1))
            _arcade arcade '' ${{COMP_WORDS[COMP_CWORD - 1]}}; echo ${{COMPREPLY[@]}}"
        );
        let bash = Command::new("bash").args(["-c", &script]).current_dir(&sandbox.home).output();
        let offered = String::from_utf8(bash.unwrap().stdout).unwrap();
        assert!(offered.contains(word) && !offered.contains("arcade.bash"), "{typed}: {offered}");
    }
}
