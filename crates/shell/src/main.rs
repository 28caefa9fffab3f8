//! `arcade`: puzzle games for the terminal. `docs/architecture.md` is the map of these modules.

mod cli;
mod config;
mod disk;
mod game;
mod games;
mod jobs;
mod keys;
mod learn;
mod lobby;
mod plain;
mod play;
mod store;
#[cfg(test)]
mod tests;
mod text;
mod tools;
mod tui;

fn main() -> std::process::ExitCode {
    cli::run(games::ALL)
}
