//! What the environment says that the terminal can show.

use super::{Depth, Glyphs, locale};
use crate::config::Values;
use crate::config::options::{COLORS, GLYPHS};

/// Parts of `TERM`, for terminals that do not say `256color`. SSH does not pass `COLORTERM` on.
const HAVE_RGB: [&str; 9] =
    ["alacritty", "contour", "direct", "foot", "ghostty", "iterm2", "kitty", "rio", "wezterm"];
const HAVE_256: [&str; 7] = ["gnome", "iterm", "konsole", "mintty", "st", "tmux", "vte"];
/// GNU screen prints the end of a control string that is over 256 bytes, or 768 in later versions.
/// This much text stays under that in base 64.
const MAX_COPY_IN_SCREEN: usize = 180;

#[derive(Clone, Copy)]
pub struct Abilities {
    pub depth: Depth,
    pub glyphs: Glyphs,
    /// The most bytes that it is safe to ask the terminal to copy.
    pub max_copy: usize,
}

impl Abilities {
    pub fn detect() -> Self {
        let detected = Self::of(|name| std::env::var(name).unwrap_or_default());
        if !cfg!(windows) {
            return detected;
        }
        let depth = if detected.depth == Depth::None { Depth::None } else { Depth::Rgb };
        Self { depth, glyphs: Glyphs::Unicode, ..detected }
    }

    /// The abilities in an environment, where `variable` is empty for a name that is not set.
    fn of(variable: impl Fn(&str) -> String) -> Self {
        let value = |name| variable(name).to_lowercase();
        let is_set = |name| !variable(name).is_empty();
        let term = value("TERM");
        let is_any = |names: &[&str]| term.split(['-', '.']).any(|part| names.contains(&part));

        let is_console = term.starts_with("linux");
        let is_dec = term.strip_prefix("vt").is_some_and(|rest| rest.starts_with(char::is_numeric));
        // GNU screen passes `COLORTERM` on, but garbles RGB. tmux may go by its name.
        let is_screen = is_set("STY") || (term.starts_with("screen") && !is_set("TMUX"));
        let claims_rgb = ["truecolor", "24bit"].contains(&value("COLORTERM").as_str());
        // xterm calls itself `xterm`, which promises only eight colours, and has 256.
        let is_stock_xterm = term == "xterm" && is_set("XTERM_VERSION");
        let claims_256 = term.contains("256") || (is_any(&HAVE_256) && !is_any(&["16color"]));
        let depth = if is_set("NO_COLOR") || is_dec || is_any(&["mono", "m"]) {
            Depth::None
        } else if is_console {
            Depth::Sixteen
        } else if claims_rgb || is_any(&HAVE_RGB) {
            if is_screen { Depth::Indexed } else { Depth::Rgb }
        } else if claims_256 || is_stock_xterm {
            Depth::Indexed
        } else {
            Depth::Sixteen
        };

        let locale_variable = ["LC_ALL", "LC_CTYPE", "LANG"].into_iter().find(|name| is_set(name));
        let glyphs = if !locale_variable.is_some_and(|name| locale::is_utf8(&variable(name))) {
            Glyphs::Ascii
        } else if is_any(&["linux"]) {
            Glyphs::Console
        } else {
            Glyphs::Unicode
        };
        let max_copy = if is_screen { MAX_COPY_IN_SCREEN } else { usize::MAX };
        Self { depth, glyphs, max_copy }
    }

    /// These abilities, changed where the config does not leave them to the environment.
    pub(super) fn overruled_by(self, options: &Values) -> Self {
        let depth = match options.word(&COLORS) {
            Some("truecolor") => Depth::Rgb,
            Some("256") => Depth::Indexed,
            Some("16") => Depth::Sixteen,
            Some("none") => Depth::None,
            _ => self.depth,
        };
        let glyphs = match options.word(&GLYPHS) {
            Some("unicode") => Glyphs::Unicode,
            Some("ascii") => Glyphs::Ascii,
            _ => self.glyphs,
        };
        Self { depth, glyphs, ..self }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn under(environment: &str) -> Abilities {
        Abilities::of(|name| {
            let mut pairs = environment.split(' ').filter_map(|pair| pair.split_once('='));
            pairs.find(|(key, _)| *key == name).map_or("", |(_, value)| value).into()
        })
    }

    #[test]
    fn colours_follow_the_environment() {
        let table = [
            ("TERM=xterm", Depth::Sixteen),
            ("TERM=xterm XTERM_VERSION=XTerm(390)", Depth::Indexed),
            ("TERM=screen XTERM_VERSION=XTerm(390)", Depth::Sixteen),
            ("TERM=xterm-256color", Depth::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor", Depth::Rgb),
            ("TERM=xterm-256color COLORTERM=truecolor NO_COLOR=1", Depth::None),
            ("TERM=xterm-kitty", Depth::Rgb),
            ("TERM=foot-extra", Depth::Rgb),
            ("TERM=vte", Depth::Indexed),
            ("TERM=screen", Depth::Sixteen),
            ("TERM=screen.xterm-256color COLORTERM=truecolor", Depth::Indexed),
            ("TERM=xterm-256color COLORTERM=truecolor STY=1.pts-0.host", Depth::Indexed),
            ("TERM=screen-256color COLORTERM=truecolor TMUX=/tmp/tmux", Depth::Rgb),
            ("TERM=linux COLORTERM=truecolor", Depth::Sixteen),
            ("TERM=vt100", Depth::None),
            ("TERM=vt320 COLORTERM=truecolor", Depth::None),
            ("TERM=xterm-mono", Depth::None),
            ("TERM=linux-m", Depth::None),
        ];
        for (environment, depth) in table {
            assert_eq!(under(environment).depth, depth, "{environment}");
        }
    }

    #[test]
    fn glyphs_follow_the_locale_and_the_terminal() {
        let table = [
            ("TERM=xterm LANG=en_GB.utf8", Glyphs::Unicode),
            ("TERM=xterm LANG=en_GB.UTF-8 LC_ALL=C", Glyphs::Ascii),
            ("TERM=linux LANG=en_GB.UTF-8", Glyphs::Console),
            ("TERM=screen.linux LANG=en_GB.UTF-8", Glyphs::Console),
            ("TERM=xterm LANG=en_IN", Glyphs::Unicode),
            ("TERM=linux", Glyphs::Ascii),
        ];
        for (environment, glyphs) in table {
            assert_eq!(under(environment).glyphs, glyphs, "{environment}");
        }
    }
}
