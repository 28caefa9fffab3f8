//! How things look on this terminal: a theme, brought down to the colours and glyphs that it has.

mod abilities;
mod color;
mod glyphs;
mod locale;

use std::ops::Deref;

use ratatui::buffer::Buffer;
use ratatui::style::{Color, Modifier, Style};

pub use abilities::Abilities;
pub use color::{Depth, mix, palette_index};
pub use glyphs::Glyphs;

use crate::config::{Config, Theme};
use crate::text::is_control_code;

/// The tiles' colours from 2 up, where there are only sixteen. Neighbours differ in hue, since the
/// Linux console has no bright backgrounds.
const TILES_IN_SIXTEEN: [Color; 15] = [
    Color::Gray,
    Color::Cyan,
    Color::Yellow,
    Color::Green,
    Color::Magenta,
    Color::Red,
    Color::Blue,
    Color::White,
    Color::LightCyan,
    Color::LightGreen,
    Color::LightYellow,
    Color::LightMagenta,
    Color::LightRed,
    Color::LightBlue,
    Color::DarkGray,
];

pub struct Look {
    theme: Theme,
    depth: Depth,
    glyphs: Glyphs,
    /// Whether any glyph can be drawn. If not, a drawing must make sense in its stand-ins.
    pub unicode: bool,
    /// The background of cells that the player has selected.
    pub selection: Color,
}

impl Look {
    pub fn new(config: &Config, detected: Abilities) -> Self {
        let Abilities { depth, glyphs, .. } = detected.overruled_by(&config.options);
        let theme = reduced(&config.theme, depth);
        let selection = match (depth, theme.background) {
            (Depth::Sixteen, Color::Black) => Color::DarkGray,
            (Depth::Sixteen, Color::White) => Color::Gray,
            _ => theme.covered,
        };
        Self { theme, depth, glyphs, unicode: glyphs == Glyphs::Unicode, selection }
    }

    /// Puts a stand-in for each glyph that the terminal lacks, and takes out control codes.
    pub fn fit_glyphs(&self, buffer: &mut Buffer) {
        for cell in &mut buffer.content {
            let symbol = cell.symbol();
            let is_unsafe = symbol.contains(is_control_code);
            let needs_stand_in = !self.unicode && !symbol.is_ascii();
            if is_unsafe || needs_stand_in {
                let glyph = symbol.chars().find(|&glyph| !is_control_code(glyph));
                cell.set_char(self.glyphs.fit(glyph.unwrap_or(' ')));
            }
        }
    }

    /// Whether there are no shades of the background, so that lines and glyphs must do their work.
    pub fn is_flat(&self) -> bool {
        self.surface == self.background
    }

    /// The nearest that this terminal has to a colour that is not the theme's. A theme without
    /// colours stays without.
    pub fn fit(&self, color: Color) -> Color {
        if self.accent == Color::Reset { Color::Reset } else { self.depth.reduce(color) }
    }

    /// A background with some of `hue` in it. None where there are no shades of the background.
    pub fn shade(&self, hue: Color) -> Option<Color> {
        let mixed = match self.depth {
            // Among 256 colours, faint pastels would all come out alike.
            Depth::Indexed => mix(self.background, color::saturated(hue)?, 38),
            _ => mix(self.background, hue, 24),
        };
        Some(self.depth.reduce_tint(mixed.filter(|_| !self.is_flat())?))
    }

    /// Bold text on a block of `color`, or reversed where there is no colour.
    pub fn chip(&self, color: Color) -> Style {
        match color::ink_on(color) {
            Some(ink) => Style::new().bg(color).fg(self.depth.reduce(ink)).bold(),
            None => Style::new().add_modifier(Modifier::REVERSED | Modifier::BOLD),
        }
    }
}

impl Deref for Look {
    type Target = Theme;

    fn deref(&self) -> &Theme {
        &self.theme
    }
}

/// `original`, in the colours that the terminal has.
fn reduced(original: &Theme, depth: Depth) -> Theme {
    let mut theme = original.clone();
    for (key, color) in theme.by_key() {
        *color =
            if key.ends_with("tint") { depth.reduce_tint(*color) } else { depth.reduce(*color) };
    }
    if depth != Depth::Sixteen {
        return theme;
    }
    let background = theme.background;
    for shade in theme.shades_mut() {
        *shade = background;
    }
    // This one tint shows where a hint looks, so it is worth a loud colour.
    theme.info_tint = match background {
        Color::Black => Color::Blue,
        Color::White => Color::LightCyan,
        _ => background,
    };
    if theme.line == background {
        theme.line = Color::DarkGray;
    }
    // The nearest to a brown is yellow, which cannot be read on white.
    for ink in theme.numbers.iter_mut().chain([&mut theme.accent]) {
        if background == Color::White && *ink == Color::Yellow {
            *ink = Color::Magenta;
        }
    }
    // By their nearest colours, the tiles from 8 to 64 would all be red.
    let ladder = TILES_IN_SIXTEEN.into_iter().filter(|&color| color != background).cycle();
    for (rank, stand_in) in ladder.take(theme.tiles.len()).enumerate() {
        if theme.tiles[rank] != original.tiles[rank] {
            theme.tiles[rank] = stand_in;
        }
    }
    theme
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use ratatui::layout::Rect;
    use ratatui::text::Line;
    use ratatui::widgets::Widget;

    use super::color::{contrast, ink_on};
    use super::*;
    use crate::config::Themes;

    fn themes() -> impl Iterator<Item = (String, Theme)> {
        let themes = Themes::default();
        themes.names().into_iter().map(move |name| (name.clone(), themes.load(&name).unwrap()))
    }

    #[test]
    fn text_has_a_contrast_of_4_5_in_the_rgb_themes() {
        let mut weak = Vec::new();
        for (name, t) in themes().filter(|(_, theme)| matches!(theme.text, Color::Rgb(..))) {
            let mut check = |inks: &[Color], grounds: &[Color]| {
                for &ink in inks {
                    for &ground in grounds.iter().filter(|&&ground| contrast(ink, ground) < 4.5) {
                        weak.push(format!("{name}: {ink} on {ground}"));
                    }
                }
            };
            let inks = [t.text, t.dim, t.accent, t.good, t.bad, t.info];
            check(&inks, &[t.background, t.bar, t.surface, t.good_tint, t.bad_tint, t.info_tint]);
            check(&t.numbers, &[t.bar]);
            check(&[t.text, t.accent, t.good, t.bad], &[t.covered, t.covered_alt]);
            for &chip in t.tiles.iter().chain(&inks) {
                check(&[ink_on(chip).unwrap()], &[chip]);
            }
        }
        assert_eq!(weak, [""; 0]);
    }

    #[test]
    fn text_stays_apart_from_the_background_in_fewer_colours() {
        for (name, theme) in themes().filter(|(_, theme)| theme.background != Color::Reset) {
            for t in [reduced(&theme, Depth::Indexed), reduced(&theme, Depth::Sixteen)] {
                let inks = [t.text, t.dim, t.accent, t.good, t.bad, t.info, t.line, t.frame];
                for ink in inks.into_iter().chain(t.numbers) {
                    assert!(!matches!(ink, Color::Rgb(..)) && ink != t.background, "{name}: {ink}");
                }
            }
        }
    }

    fn look(theme: Theme, depth: Depth) -> Look {
        let config = Config { theme, ..Config::defaults(&[]) };
        Look::new(&config, Abilities { depth, glyphs: Glyphs::Unicode, max_copy: usize::MAX })
    }

    #[test]
    fn sixteen_colours_tell_tiles_a_selection_and_a_hint_apart() {
        for (name, theme) in themes().filter(|(_, theme)| theme.background != Color::Reset) {
            let look = look(theme, Depth::Sixteen);
            let up_to_2048: HashSet<_> = look.tiles[..11].iter().collect();
            assert!(up_to_2048.len() == 11 && !up_to_2048.contains(&look.background), "{name}");
            let grounds = HashSet::from([look.background, look.selection, look.info_tint]);
            assert_eq!(grounds.len(), 3, "{name}");
            for ink in [look.text, look.dim, look.info] {
                assert!(!grounds.contains(&ink), "{name}: {ink}");
            }
        }
    }

    #[test]
    fn the_light_theme_has_no_yellow_text_in_sixteen_colours() {
        let look = look(Themes::default().load("light").unwrap(), Depth::Sixteen);
        assert!(contrast(look.accent, look.background) > 4.0);
        assert!(!look.numbers.contains(&Color::Yellow));
    }

    #[test]
    fn shades_of_three_hues_differ_in_256_colours() {
        let hues = [Color::Rgb(217, 140, 224), Color::Rgb(240, 228, 66), Color::Rgb(86, 180, 233)];
        let look = look(Themes::default().load("dark").unwrap(), Depth::Indexed);
        let mut grounds = HashSet::from([look.background, look.good_tint, look.bad_tint]);
        grounds.extend(hues.into_iter().filter_map(|hue| look.shade(hue)));
        assert_eq!(grounds.len(), 6);
    }

    #[test]
    fn no_control_code_reaches_the_screen() {
        let mut buffer = Buffer::empty(Rect::new(0, 0, 8, 1));
        Line::raw("\u{202e}a\u{202e}b\u{2066}c\u{9b}é").render(buffer.area, &mut buffer);
        look(Theme::default(), Depth::Rgb).fit_glyphs(&mut buffer);
        let shown: String = buffer.content.iter().map(|cell| cell.symbol()).collect();
        assert_eq!(shown.replace(' ', ""), "abcé");
    }
}
