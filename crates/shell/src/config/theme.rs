//! Themes: the built-in ones, and the player's own, which change a few colours of another.

use std::fs;
use std::path::PathBuf;

use ratatui::style::Color;

use crate::text::{Document, Entry, Problem, choose, is_same_name};

/// The name and text of each built-in theme. The first is the default.
const BUILT_IN: [(&str, &str); 5] = [
    ("dark", include_str!("../../../../assets/themes/dark.toml")),
    ("light", include_str!("../../../../assets/themes/light.toml")),
    ("terminal", include_str!("../../../../assets/themes/terminal.toml")),
    ("colour-blind", include_str!("../../../../assets/themes/colour-blind.toml")),
    ("monochrome", include_str!("../../../../assets/themes/monochrome.toml")),
];

/// The colours of the screen. `assets/themes/dark.toml` says what each is for.
///
/// `Theme::default()` has no colours at all.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Theme {
    pub background: Color,
    pub bar: Color,
    pub surface: Color,
    pub covered: Color,
    pub covered_alt: Color,
    pub good_tint: Color,
    pub bad_tint: Color,
    pub info_tint: Color,
    pub text: Color,
    pub dim: Color,
    pub accent: Color,
    pub good: Color,
    pub bad: Color,
    pub info: Color,
    pub line: Color,
    pub frame: Color,
    pub numbers: [Color; 8],
    pub tiles: [Color; 17],
}

impl Theme {
    /// The shades of the background, which sixteen colours cannot tell from it.
    pub fn shades_mut(&mut self) -> [&mut Color; 7] {
        let Self { bar, surface, covered, covered_alt, good_tint, bad_tint, info_tint, .. } = self;
        [bar, surface, covered, covered_alt, good_tint, bad_tint, info_tint]
    }

    /// Every colour, under its key in a theme's file.
    pub fn by_key(&mut self) -> Vec<(String, &mut Color)> {
        let named = [
            ("background", &mut self.background),
            ("bar", &mut self.bar),
            ("surface", &mut self.surface),
            ("covered", &mut self.covered),
            ("covered_alt", &mut self.covered_alt),
            ("good_tint", &mut self.good_tint),
            ("bad_tint", &mut self.bad_tint),
            ("info_tint", &mut self.info_tint),
            ("text", &mut self.text),
            ("dim", &mut self.dim),
            ("accent", &mut self.accent),
            ("good", &mut self.good),
            ("bad", &mut self.bad),
            ("info", &mut self.info),
            ("line", &mut self.line),
            ("frame", &mut self.frame),
        ];
        named
            .into_iter()
            .map(|(key, color)| (key.to_string(), color))
            .chain((1..).map(|number| format!("number_{number}")).zip(&mut self.numbers))
            .chain((1..).map(|rank| format!("tile_{}", 1 << rank)).zip(&mut self.tiles))
            .collect()
    }

    fn built_in(index: usize) -> Self {
        let (name, text) = BUILT_IN[index];
        Self::parse(&Document::new(name, text), None).expect("a test reads every built-in theme")
    }

    /// Reads a theme's file. Without a `base`, it changes the built-in theme at index `usual`.
    fn parse(document: &Document, usual: Option<usize>) -> Result<Self, Problem> {
        let entries = document.entries()?;
        let (bases, colors): (Vec<_>, Vec<_>) =
            entries.iter().partition(|entry| entry.key.eq_ignore_ascii_case("base"));
        let base = match bases.first() {
            Some(entry) => Some(base_index(entry)?),
            None => usual,
        };
        let mut theme = base.map(Self::built_in).unwrap_or_default();
        let (keys, mut slots): (Vec<_>, Vec<_>) = theme.by_key().into_iter().unzip();
        for entry in colors {
            // Nearly every key is spelt exactly, and this is on the way to the first frame.
            let color = color(entry)?;
            let index = match keys.iter().position(|key| *key == entry.key) {
                Some(index) => index,
                None => entry.among(&keys)?,
            };
            *slots[index] = color;
        }
        Ok(theme)
    }
}

fn base_index(entry: &Entry) -> Result<usize, Problem> {
    choose(&respelt(&entry.text()?), &BUILT_IN.map(|(name, _)| name))
        .map_err(|why| entry.problem(format!("There is no such built-in theme. {why}")))
}

fn color(entry: &Entry) -> Result<Color, Problem> {
    let allowed = "A colour is \"#rrggbb\", a number from 0 to 255, \"default\", or a name such \
                   as \"red\" or \"light-blue\".";
    match entry.text()?.trim() {
        default if default.eq_ignore_ascii_case("default") => Ok(Color::Reset),
        text => text.parse().map_err(|_| entry.problem(allowed)),
    }
}

/// A built-in theme's name, for the other ways in which people write it.
fn respelt(name: &str) -> String {
    match name.to_lowercase().replace(['-', '_', ' '], "").as_str() {
        "colorblind" | "colourblind" => "colour-blind".into(),
        "mono" => "monochrome".into(),
        _ => name.into(),
    }
}

/// Where themes are found: a file in one of `folders` comes before a built-in one of its name.
#[derive(Clone, Default)]
pub struct Themes {
    pub folders: Vec<PathBuf>,
}

impl Themes {
    pub const DEFAULT: &str = BUILT_IN[0].0;

    pub fn names(&self) -> Vec<String> {
        let mut names = BUILT_IN.map(|(name, _)| name.to_string()).to_vec();
        for (name, _) in self.files() {
            if !names.iter().any(|known| is_same_name(known, &name)) {
                names.push(name);
            }
        }
        names
    }

    /// The name of the theme that `typed` means.
    pub fn find(&self, typed: &str) -> Result<String, String> {
        let mut names = self.names();
        let index = choose(typed, &names).or_else(|_| choose(&respelt(typed), &names));
        let index = index.map_err(|why| format!("There is no such theme. {why}"))?;
        Ok(names.swap_remove(index))
    }

    pub fn load(&self, name: &str) -> Result<Theme, Problem> {
        let built_in = BUILT_IN.iter().position(|(known, _)| *known == name).unwrap_or(0);
        let own = self.files().into_iter().find(|(own, _)| is_same_name(own, name));
        if let Some((_, path)) = own
            && let Some(document) = Document::read(&path)?
        {
            return Theme::parse(&document, Some(built_in));
        }
        Ok(Theme::built_in(built_in))
    }

    pub fn has_files(&self) -> bool {
        !self.files().is_empty()
    }

    /// The name and path of each of the player's themes.
    fn files(&self) -> Vec<(String, PathBuf)> {
        let entries = self.folders.iter().flat_map(fs::read_dir).flatten().flatten();
        let mut files: Vec<_> = entries
            .map(|entry| entry.path())
            .filter(|path| path.extension().is_some_and(|end| end.eq_ignore_ascii_case("toml")))
            .filter_map(|path| Some((path.file_stem()?.to_str()?.to_string(), path)))
            .collect();
        files.sort_by(|(one, _), (other, _)| one.cmp(other));
        files
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_players_theme_changes_only_what_it_names() {
        let own = |text| Theme::parse(&Document::new("own.toml", text), Some(0));
        let accent = Color::Rgb(1, 2, 3);
        assert_eq!(own("Accent = '#010203'"), Ok(Theme { accent, ..Theme::built_in(0) }));
        assert_eq!(own("base = 'light'"), Ok(Theme::built_in(1)));
        let complaint = own("\nacent = 'red'").unwrap_err().to_string();
        assert!(complaint.contains("line 2") && complaint.contains("Did you mean `accent`?"));
    }
}
