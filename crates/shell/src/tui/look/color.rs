//! Arithmetic on colours: contrast, and the nearest one that a terminal has.

use ratatui::style::Color;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Depth {
    None,
    Sixteen,
    Indexed,
    Rgb,
}

/// The sixteen named colours, in the order of the palette.
const SIXTEEN: [Color; 16] = {
    use Color::*;
    [
        Black,
        Red,
        Green,
        Yellow,
        Blue,
        Magenta,
        Cyan,
        Gray,
        DarkGray,
        LightRed,
        LightGreen,
        LightYellow,
        LightBlue,
        LightMagenta,
        LightCyan,
        White,
    ]
};

impl Depth {
    /// The nearest to `color` that a terminal of this depth has.
    pub fn reduce(self, color: Color) -> Color {
        match (self, color, rgb(color)) {
            (Self::None, ..) => Color::Reset,
            (Self::Indexed, Color::Rgb(..), Some(rgb)) => nearest_indexed(rgb, true),
            (Self::Sixteen, Color::Rgb(..) | Color::Indexed(_), Some(rgb)) => by_hue(rgb),
            _ => color,
        }
    }

    /// Like [`Depth::reduce`], but never a grey. A tint is dark or pale, and its hue is its meaning.
    pub fn reduce_tint(self, color: Color) -> Color {
        match (self, color) {
            (Self::Indexed, Color::Rgb(red, green, blue)) => {
                nearest_indexed([red, green, blue], false)
            }
            _ => self.reduce(color),
        }
    }
}

/// Near-black or white, whichever reads better on `color`. None on the terminal's own background.
pub fn ink_on(color: Color) -> Option<Color> {
    let (dark, light) = match color {
        Color::Reset => return None,
        Color::Rgb(..) | Color::Indexed(_) => (Color::Rgb(16, 16, 20), Color::Rgb(255, 255, 255)),
        _ => (Color::Black, Color::White),
    };
    Some(if contrast(dark, color) >= contrast(light, color) { dark } else { light })
}

/// `ground` with some percent of `hue` in it. None if either is the terminal's own colour.
pub fn mix(ground: Color, hue: Color, percent: u16) -> Option<Color> {
    let ground = rgb(ground)?.map(u16::from);
    let hue = rgb(hue)?.map(u16::from);
    let channel = |index: usize| (ground[index] * (100 - percent) + hue[index] * percent) / 100;
    Some(Color::Rgb(channel(0) as u8, channel(1) as u8, channel(2) as u8))
}

/// The purest and brightest colour of the same hue. None for a grey.
pub fn saturated(color: Color) -> Option<Color> {
    let channels = rgb(color)?.map(u16::from);
    let low = channels.into_iter().min()?;
    let high = channels.into_iter().max()?;
    let stretch =
        |index: usize| Some(((channels[index] - low) * 255).checked_div(high - low)? as u8);
    Some(Color::Rgb(stretch(0)?, stretch(1)?, stretch(2)?))
}

/// The WCAG contrast ratio of two colours, from 1 to 21.
pub fn contrast(a: Color, b: Color) -> f32 {
    let a = luminance(a) + 0.05;
    let b = luminance(b) + 0.05;
    a.max(b) / a.min(b)
}

fn luminance(color: Color) -> f32 {
    let [red, green, blue] = rgb(color).unwrap_or_default().map(|channel| {
        let level = f32::from(channel) / 255.0;
        if level <= 0.04045 { level / 12.92 } else { ((level + 0.055) / 1.055).powf(2.4) }
    });
    0.2126 * red + 0.7152 * green + 0.0722 * blue
}

/// A colour's index in the terminal's palette.
pub fn palette_index(color: Color) -> Option<u8> {
    match color {
        Color::Indexed(number) => Some(number),
        Color::Rgb(..) | Color::Reset => None,
        named => SIXTEEN.iter().position(|&known| known == named).map(|number| number as u8),
    }
}

/// A colour's red, green and blue. Numbered and named colours get xterm's usual values.
fn rgb(color: Color) -> Option<[u8; 3]> {
    if let Color::Rgb(red, green, blue) = color {
        return Some([red, green, blue]);
    }
    let number = palette_index(color)?;
    let step = |level: u8| if level == 0 { 0 } else { 55 + 40 * level };
    Some(match number {
        8 => [127; 3],
        0..16 => [1, 2, 4].map(|bit| match (number & bit > 0, number > 8) {
            (true, true) => 255,
            (true, false) => 205,
            (false, bright) => 85 * u8::from(bright),
        }),
        16..232 => [36, 6, 1].map(|weight| step((number - 16) / weight % 6)),
        232.. => [8 + 10 * (number - 232); 3],
    })
}

fn nearest_indexed(wanted: [u8; 3], may_be_grey: bool) -> Color {
    let distance = |color: &Color| -> u32 {
        let channels = rgb(*color).unwrap_or_default().into_iter().zip(wanted);
        channels.map(|(have, want)| u32::from(have.abs_diff(want)).pow(2)).sum()
    };
    let has_hue =
        |color: &Color| rgb(*color).is_some_and(|[red, green, blue]| red != green || green != blue);
    let choices = (16..=255).map(Color::Indexed).filter(|color| may_be_grey || has_hue(color));
    choices.min_by_key(distance).unwrap_or_default()
}

/// The one of the sixteen with this hue. By distance alone every pastel would become grey.
fn by_hue([red, green, blue]: [u8; 3]) -> Color {
    let low = red.min(green).min(blue);
    let high = red.max(green).max(blue);
    if high - low < 56 {
        return match high {
            0..70 => Color::Black,
            70..150 => Color::DarkGray,
            150..215 => Color::Gray,
            215.. => Color::White,
        };
    }
    let bit = |channel: u8| usize::from(u16::from(channel - low) * 2 > u16::from(high - low));
    let hue = bit(red) + 2 * bit(green) + 4 * bit(blue);
    let brightness = if high > 210 { 8 } else { 0 };
    SIXTEEN[hue + brightness]
}
