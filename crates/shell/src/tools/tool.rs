//! A game's subcommand, such as `solve`. The command line adds the flags that all of them have.

use anyhow::Result;
use clap::{Arg, ArgMatches};

use super::batch::Batch;

/// How a tool is asked for.
pub struct Usage {
    pub name: &'static str,
    pub about: &'static str,
    /// What follows the tool's name in its example.
    pub example: &'static str,
    pub source: Source,
    /// Whether the tool prints answers, which can be had as JSON.
    pub has_json: bool,
    pub flags: Vec<Arg>,
}

/// Where a tool's games come from.
#[derive(Clone, Copy)]
pub enum Source {
    /// A file, or standard input.
    Read,
    /// They are dealt. The tool's `flag` says how many, which is otherwise `default`.
    Dealt { flag: &'static str, default: &'static str },
    /// A file if one is named. Otherwise they are dealt, by default so many.
    Either { default: &'static str },
}

/// The games that a tool is to deal.
#[derive(Clone, Copy)]
pub struct Deals {
    pub count: u64,
    /// The seed that the games' own seeds come from.
    pub seed: u64,
}

/// What a tool was asked to do.
pub struct Order<'a, Settings> {
    pub batch: Batch,
    pub settings: Settings,
    pub games: Deals,
    pub flags: &'a ArgMatches,
}

type Run<Settings> = fn(&Order<Settings>) -> Result<()>;

pub struct Tool<Settings> {
    pub usage: Usage,
    pub run: Run<Settings>,
}

impl<Settings> Tool<Settings> {
    /// A tool that reads boards from a file.
    pub fn reading(name: &'static str, about: &'static str, run: Run<Settings>) -> Self {
        let source = Source::Read;
        let usage = Usage { name, about, example: "", source, has_json: true, flags: Vec::new() };
        Self { usage, run }
    }

    /// A tool that writes a file of boards, which it reads or else deals: by default `count`.
    pub fn writing(
        name: &'static str,
        about: &'static str,
        count: &'static str,
        run: Run<Settings>,
    ) -> Self {
        let mut tool = Self::reading(name, about, run);
        tool.usage.source = Source::Either { default: count };
        tool.usage.has_json = false;
        tool
    }

    /// The tool that deals boards and prints them.
    pub fn generate(about: &'static str, run: Run<Settings>) -> Self {
        Self::reading("generate", about, run).dealing("count", "1")
    }

    /// The tool that plays whole games, by default `games` of them.
    pub fn autoplay(games: &'static str, run: Run<Settings>) -> Self {
        Self::reading("autoplay", "Let the adviser play whole games, and report how it did", run)
            .dealing("games", games)
    }

    fn dealing(mut self, flag: &'static str, default: &'static str) -> Self {
        self.usage.source = Source::Dealt { flag, default };
        self
    }

    pub fn example(mut self, example: &'static str) -> Self {
        self.usage.example = example;
        self
    }

    pub fn flag(mut self, flag: Arg) -> Self {
        self.usage.flags.push(flag);
        self
    }
}

/// A flag that takes a number from 1 up.
pub fn count_flag(name: &'static str, help: &'static str) -> Arg {
    let count = |text: &str| match text.parse::<u64>() {
        Ok(count @ 1..) => Ok(count),
        _ => Err("it takes a whole number from 1 up"),
    };
    Arg::new(name).long(name).value_name("N").value_parser(count).help(help)
}
