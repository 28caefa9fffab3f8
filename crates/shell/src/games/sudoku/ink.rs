//! The styles of a diagram's marks and of the player's colours, and the legend for the first.

use arcade_engine::Spot;
use arcade_sudoku::{Colour, Diagram, Legend, Role};
use ratatui::style::{Color, Style};

use crate::tui::look::Look;
use crate::tui::widgets::{Swatch, small_digits};

/// The style of a role. Each differs from the others by more than its colour.
pub fn of_role(role: Role, look: &Look) -> Style {
    match role {
        Role::Pattern if look.is_flat() => Style::new().fg(look.good).bold().underlined(),
        Role::Pattern | Role::Place => look.chip(look.good),
        Role::Opposite if is_small(role, look) => look.chip(look.accent),
        Role::Opposite => Style::new().fg(look.accent).bold(),
        Role::Remove => look.chip(look.bad).crossed_out(),
    }
}

/// Whether a marked candidate is drawn small, because at full size it would be taken for a given.
pub fn is_small(role: Role, look: &Look) -> bool {
    role == Role::Opposite && look.is_flat()
}

/// The style of a player's colour. It is called by name, so no theme changes it. These hues suit
/// colour-blind players.
pub fn of_colour(colour: Colour, look: &Look) -> Style {
    look.chip(look.fit(hue(colour)))
}

/// The hue of the latest almost locked set that has a cell.
fn set_hue(diagram: &Diagram, spot: Spot) -> Option<Color> {
    const COLOURS: [Colour; 3] = [Colour::Purple, Colour::Yellow, Colour::Blue];
    let sets = diagram.links.iter().map(|link| &link.set).filter(|set| !set.is_empty());
    let (_, colour) =
        sets.zip(COLOURS.iter().cycle()).filter(|(set, _)| set.contains(&spot)).last()?;
    Some(hue(*colour))
}

/// The shade of a cell's almost locked set, on a terminal that has shades.
pub fn of_set(diagram: &Diagram, spot: Spot, look: &Look) -> Option<Color> {
    look.shade(set_hue(diagram, spot)?)
}

/// The style of a cell's letter. Where a set has no shade, its letters have its colour.
pub fn of_letter(diagram: &Diagram, spot: Spot, look: &Look) -> Style {
    let own = set_hue(diagram, spot).filter(|_| look.is_flat());
    look.chip(own.map_or(look.accent, |hue| look.fit(hue)))
}

fn hue(colour: Colour) -> Color {
    match colour {
        Colour::Blue => Color::Rgb(0x56, 0xb4, 0xe9),
        Colour::Green => Color::Rgb(0x3c, 0xc8, 0x8c),
        Colour::Yellow => Color::Rgb(0xf0, 0xe4, 0x42),
        Colour::Purple => Color::Rgb(0xd9, 0x8c, 0xe0),
    }
}

/// The letter that tells a colour apart where there are few colours or none.
pub fn initial(colour: Option<Colour>, look: &Look) -> &'static str {
    colour.filter(|_| look.is_flat()).map_or("", |colour| &colour.name()[..1])
}

pub fn legend(diagram: &Diagram, look: &Look) -> Vec<Swatch> {
    let unnamed = Legend { pattern: "the pattern", opposite: "plays a part" };
    let Legend { pattern, opposite } = diagram.legend.unwrap_or(unnamed);
    let meanings = [
        (Role::Pattern, pattern),
        (Role::Opposite, opposite),
        (Role::Place, "goes here"),
        (Role::Remove, "cannot stay"),
    ];
    let swatch = |(role, meaning)| {
        let digit = diagram.candidates.iter().rfind(|mark| mark.role == role)?.digit;
        let sample = match role {
            Role::Place => format!("={digit}="),
            _ if is_small(role, look) && look.unicode => small_digits(&digit.to_string()),
            _ => digit.to_string(),
        };
        Some(Swatch::new(sample, of_role(role, look), meaning))
    };
    // A chain's letters say what its cells are, and its steps need the rows.
    let shades = shades(diagram, look).filter(|_| diagram.links.is_empty());
    shades
        .chain(meanings.into_iter().filter_map(swatch))
        .chain(rest_of_a_set(diagram, look))
        .collect()
}

/// What the lower-case letter of the latest set means, where one is shown.
fn rest_of_a_set(diagram: &Diagram, look: &Look) -> Option<Swatch> {
    let link = diagram.links.iter().rfind(|link| link.set.len() > link.cells.len())?;
    let style = of_letter(diagram, link.set[0], look);
    let meaning = format!("in {}'s set", link.letter);
    look.is_flat().then(|| Swatch::new(link.letter.to_lowercase().to_string(), style, meaning))
}

pub fn is_only_area(diagram: &Diagram) -> bool {
    diagram.cells.is_empty() && diagram.candidates.is_empty()
}

/// The shade of a diagram's area: bright while there is nothing else to see, and then faint.
pub fn of_area(diagram: &Diagram, look: &Look) -> Option<Color> {
    if is_only_area(diagram) {
        Some(look.info_tint)
    } else {
        (!look.is_flat() || !has_pattern(diagram)).then_some(look.surface)
    }
}

/// Whether a diagram marks candidates to reason from. Without shades those are underlined, so that
/// its area cannot be.
fn has_pattern(diagram: &Diagram) -> bool {
    diagram.candidates.iter().any(|mark| matches!(mark.role, Role::Pattern | Role::Opposite))
}

/// The style that sets the key cells apart from an area that, for want of shades, is underlined.
pub fn of_key_cells(diagram: &Diagram, look: &Look) -> Option<Style> {
    let is_underlined = look.is_flat() && !diagram.area.is_empty() && !has_pattern(diagram);
    let color = if diagram.mistake { look.bad } else { look.good };
    is_underlined.then(|| look.chip(color))
}

fn shades(diagram: &Diagram, look: &Look) -> impl Iterator<Item = Swatch> {
    let swatch = |color, meaning| {
        let style = Style::new().bg(color);
        let style = if look.is_flat() { style.underlined() } else { style };
        Swatch::new("  ", style, meaning)
    };
    let area = of_area(diagram, look).filter(|_| !diagram.area.is_empty());
    let cells = (!diagram.cells.is_empty()).then(|| {
        let color = if diagram.mistake { look.bad_tint } else { look.good_tint };
        let meaning = if diagram.mistake { "the mistake" } else { "the key cells" };
        match of_key_cells(diagram, look) {
            Some(style) => Swatch::new("  ", style, meaning),
            None => swatch(color, meaning),
        }
    });
    area.map(|color| swatch(color, "where to look")).into_iter().chain(cells)
}
