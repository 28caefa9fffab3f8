//! `arcade config`.

use std::env;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result, ensure};
use clap::ArgMatches;

use crate::config::ConfigFile;
use crate::text::print;

pub fn run(file: &ConfigFile, flags: &ArgMatches) -> Result<()> {
    let path = file.path.display();
    match flags.subcommand() {
        Some(("path", _)) => print(path)?,
        Some(("init", _)) => {
            ensure!(file.init()?, "{path} exists, and is left as it is.");
            print(format_args!("Wrote {path}"))?;
        }
        Some(("show", flags)) => {
            let toml = file.load()?.to_toml(&file.schemas);
            if flags.get_flag("json") {
                print(serde_json::to_string(&toml.parse::<toml::Table>()?)?)?;
            } else {
                print(toml)?;
            }
        }
        Some(("edit", _)) => {
            file.init()?;
            edit(file)?;
            check(file)?;
        }
        _ => check(file)?,
    }
    Ok(())
}

fn check(file: &ConfigFile) -> Result<()> {
    let config = file.load()?;
    let verdict = if file.path.exists() {
        "is right"
    } else {
        "does not exist, so the defaults are in force"
    };
    print(format_args!("{} {verdict}.", file.path.display()))?;
    for game in &config.games {
        for difficulty in &game.difficulties {
            if let Some(caution) = &difficulty.caution {
                print(format_args!(
                    "[{}] {} is {}. {caution}",
                    game.name, difficulty.name, difficulty.text
                ))?;
            }
        }
    }
    for remark in config.keymap.remarks() {
        print(remark)?;
    }
    Ok(())
}

fn edit(file: &ConfigFile) -> Result<()> {
    let variable = |name| env::var(name).ok().filter(|value| !value.trim().is_empty());
    let usual = if cfg!(windows) { "notepad" } else { "vi" };
    let editor = variable("VISUAL").or_else(|| variable("EDITOR")).unwrap_or(usual.into());
    let failure = || format!("cannot run the editor `{editor}`; set $EDITOR to another");
    let status = editor_command(&editor, &file.path)?.status().with_context(failure)?;
    // These are how a shell says that it could not run a command.
    ensure!(!matches!(status.code(), Some(126 | 127 | 9009)), failure());
    ensure!(status.success(), "the editor `{editor}` failed ({status})");
    Ok(())
}

/// The command that edits `file`. `editor` is a command for the shell, as it is for git, or else
/// the path of a program.
#[cfg(unix)]
fn editor_command(editor: &str, file: &Path) -> Result<Command> {
    use signal_hook::consts::{SIGINT, SIGQUIT};

    // Ctrl-C belongs to the editor, so we and the shell between us both sit it out.
    for signal in [SIGINT, SIGQUIT] {
        signal_hook::flag::register(signal, Default::default())?;
    }
    let program = if Path::new(editor).is_file() { r#""$0""# } else { editor.trim() };
    let mut command = Command::new("sh");
    command.args(["-c", &format!(r#"trap : INT QUIT; {program} "$@""#), editor]);
    command.arg(file);
    Ok(command)
}

/// The command that edits `file`. It goes through `cmd`, which alone finds scripts such as
/// `code.cmd` by their bare names.
#[cfg(windows)]
fn editor_command(editor: &str, file: &Path) -> Result<Command> {
    use std::os::windows::process::CommandExt;

    let editor = quoted_for_cmd(editor);
    let mut command = Command::new("cmd");
    // In a variable, a `%` in the file's name is not taken for the start of another.
    command.env("ARCADE_EDITED_FILE", file);
    command.raw_arg(format!(r#"/d /s /c "{editor} "%ARCADE_EDITED_FILE%"""#));
    Ok(command)
}

/// `editor`, with its program in the only quotes that `cmd` knows if it needs any.
#[cfg(any(windows, test))]
fn quoted_for_cmd(editor: &str) -> String {
    let editor = editor.trim();
    if Path::new(editor).is_file() {
        return format!("\"{editor}\"");
    }
    // Git for Windows has people write single quotes.
    match editor.strip_prefix('\'').and_then(|rest| rest.split_once('\'')) {
        Some((program, flags)) => format!("\"{program}\"{flags}"),
        None => editor.into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn cmd_gets_the_editor_as_it_was_written_but_for_quotes() {
        for editor in ["code --wait", r"C:\bin\vim.exe -n", r#""C:\My Apps\ed.exe" -w"#] {
            assert_eq!(quoted_for_cmd(editor), editor);
        }
        assert_eq!(quoted_for_cmd("'C:/My Apps/ed.exe' -w"), r#""C:/My Apps/ed.exe" -w"#);
        let program = tempfile::NamedTempFile::with_prefix("my editor").unwrap();
        let path = program.path().to_str().unwrap();
        assert_eq!(quoted_for_cmd(path), format!("\"{path}\""));
    }
}
