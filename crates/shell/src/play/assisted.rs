//! Why a game is assisted, and what that costs, in a player's words.

use arcade_engine::{Game, Help, Session, listed};

/// What help costs, to follow "this an assisted game".
pub const COST_OF_HELP: &str = "it cannot set a record";

/// The help that a game has had, and what that costs. None for a game without any.
pub fn why_assisted<G: Game>(session: &Session<G>) -> Option<String> {
    let name = |help: Help| match help {
        Help::Hint => "a hint or a question",
        Help::Odds => "advice on the odds",
        Help::Autoplay => "automatic moves",
        Help::Undo => "undo",
        Help::Check => "showing mistakes",
        Help::Retry => "an earlier try",
    };
    let help = listed(session.summary().help.into_iter().map(name), "and");
    // Help that comes after a win leaves that win as it was.
    let counts = session.finish().map_or(session.is_assisted(), |finish| finish.assisted);
    counts.then(|| format!("Assisted by {help}, so {COST_OF_HELP}."))
}
