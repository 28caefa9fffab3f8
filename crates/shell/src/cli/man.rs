//! The man page, made from the command line's definition.

use std::io;

use clap::Command;
use clap_mangen::Man;

use super::command::definition;
use crate::lobby::any_game::Games;

const LAST_SECTIONS: &str = "\
.SH FILES
.TP
$XDG_CONFIG_HOME/arcade/config.toml
The config, with themes in the folder themes beside it.
.TP
$XDG_DATA_HOME/arcade
The saved games.
.SH ENVIRONMENT
ARCADE_CONFIG names another config.
NO_COLOR, COLORTERM, TERM and the locale choose colours and glyphs.
.SH EXIT STATUS
0 when done, 1 for bad input or config, and 2 for wrong usage.
";

/// One page, with a section for each command at any depth.
pub fn page(games: Games) -> io::Result<String> {
    let mut root = definition(games).disable_help_subcommand(true);
    root.build();
    let man = Man::new(root.clone());
    let mut roff = Vec::new();
    man.render_title(&mut roff)?;
    man.render_name_section(&mut roff)?;
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    let mut page = String::from_utf8_lossy(&roff).into_owned();
    for command in root.get_subcommands() {
        add_section(&mut page, command)?;
    }
    Ok(page + LAST_SECTIONS)
}

/// Adds the section of `command`, and then those of the commands below it.
fn add_section(page: &mut String, command: &Command) -> io::Result<()> {
    let man = Man::new(command.clone());
    let mut roff = Vec::new();
    man.render_synopsis_section(&mut roff)?;
    man.render_description_section(&mut roff)?;
    man.render_options_section(&mut roff)?;
    man.render_extra_section(&mut roff)?;
    let name = command.get_bin_name().unwrap_or_default().to_uppercase();
    page.push_str(&format!(".SH \"{name}\"\n"));
    for line in String::from_utf8_lossy(&roff).lines() {
        // The page has defined its apostrophe already.
        if line.contains(".ds Aq") {
            continue;
        }
        page.push_str(if line.starts_with(".SH") { ".PP" } else { line });
        page.push('\n');
    }
    for below in command.get_subcommands() {
        add_section(page, below)?;
    }
    Ok(())
}
