//! Stand-ins for the glyphs that a terminal lacks, so that drawing code can ignore the terminal.

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Glyphs {
    Ascii,
    /// What the Linux console's fonts have: light and double lines, a few blocks and arrows.
    Console,
    Unicode,
}

/// Pairs of strings. Each glyph of the first is replaced by the one at the same index of the second.
type Table = [(&'static str, &'static str)];

const ON_THE_CONSOLE: &Table = &[
    // Heavy lines become double ones, also where they meet light ones.
    ("━┃┏┓┗┛┣┫┳┻╋", "═║╔╗╚╝╠╣╦╩╬"),
    ("┠┨┯┷╂┿┝┥┰┸", "╟╢╤╧╫╪╞╡╥╨"),
    ("╭╮╰╯╴╶╌┄┈╵╷╎┆┊", "┌┐└┘─────│││││"),
    ("▆▇▉▊▪◼", "████■■"),
];
const KEPT_ON_THE_CONSOLE: &str = "─│┌┐└┘├┤┬┴┼═║╔╗╚╝╠╣╦╩╬╟╢╤╧╫╪╞╡╥╨█░▒■·•←↑→↓▲▼«»°±÷×";

const IN_ASCII: &Table = &[
    ("⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁼⁽⁾", "0123456789+-=()"),
    ("₀₁₂₃₄₅₆₇₈₉₊₋₌₍₎", "0123456789+-=()"),
    ("①②③④⑤⑥⑦⑧⑨", "123456789"),
    ("╱╲╳↖↗↘↙", "/\\X\\/\\/"),
];

/// Families of glyphs, each with its one stand-in in ASCII.
const FAMILIES: &[(&str, char)] = &[
    ("─╌┄┈╴╶‐‑–—―−↔▔", '-'),
    ("━═╍┅┉╸╺╼╾▃▄▅≡", '='),
    ("│┃║╎╏┆┇┊┋╵╷╹╻╽╿▌▍▎▏▐▕¦↕", '|'),
    ("▁▂", '_'),
    ("■▪◼▮", '#'),
    ("·∙⋅…░", '.'),
    ("▒", ':'),
    ("×✗✘✕✖", 'x'),
    ("←⇐‹«◀◂◄◁≤", '<'),
    ("→⇒↳›»▸►▷≥", '>'),
    ("↑⇑▲▴△", '^'),
    ("↓⇓▼▾", 'v'),
    ("▽○◦◯◇□▫☆°", 'o'),
    // The triangle is drawn as a flag.
    ("▶⚑⚐", 'F'),
    ("●•◉◆★✓✔", '*'),
    ("‘’‚′", '\''),
    ("“”„″", '"'),
    ("≈", '~'),
    ("≠⚠", '!'),
    ("÷", '/'),
    ("±", '+'),
];

impl Glyphs {
    /// `glyph`, or the nearest that this set has.
    pub fn fit(self, glyph: char) -> char {
        match self {
            Self::Unicode => glyph,
            _ if glyph.is_ascii() => glyph,
            Self::Console if KEPT_ON_THE_CONSOLE.contains(glyph) => glyph,
            // A console's font has the letters of its owner's language.
            Self::Console if glyph.is_alphabetic() => glyph,
            Self::Console => look_up(ON_THE_CONSOLE, glyph).unwrap_or_else(|| to_ascii(glyph)),
            Self::Ascii => to_ascii(glyph),
        }
    }
}

fn look_up(table: &Table, glyph: char) -> Option<char> {
    let mut pairs = table.iter().flat_map(|(from, to)| from.chars().zip(to.chars()));
    pairs.find(|&(from, _)| from == glyph).map(|(_, to)| to)
}

fn to_ascii(glyph: char) -> char {
    let family = FAMILIES.iter().find(|(family, _)| family.contains(glyph));
    let known = family.map(|&(_, stand_in)| stand_in).or_else(|| look_up(IN_ASCII, glyph));
    known.unwrap_or(match glyph {
        // The rest of the box drawing is corners and crossings.
        '\u{2500}'..='\u{257f}' => '+',
        // The rest of the blocks.
        '\u{2580}'..='\u{259f}' => '#',
        _ if glyph.is_whitespace() => ' ',
        _ => '?',
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_set_has_a_stand_in() {
        let fitted = |glyphs: Glyphs| -> String {
            "┏━┯┓ ╭─╮ ┃┊ █▀▂ ←⇒ ✓✗ ¹⁴₉ “é”".chars().map(|glyph| glyphs.fit(glyph)).collect()
        };
        assert_eq!(fitted(Glyphs::Console), "╔═╤╗ ┌─┐ ║│ █#_ ←> *x 149 \"é\"");
        assert_eq!(fitted(Glyphs::Ascii), "+=++ +-+ || ##_ <> *x 149 \"?\"");
    }

    #[test]
    fn the_tables_pair_up_and_give_only_what_their_set_has() {
        for (from, to) in ON_THE_CONSOLE.iter().chain(IN_ASCII) {
            assert_eq!(from.chars().count(), to.chars().count(), "{from}");
        }
        for glyph in ('\u{2000}'..'\u{2800}').filter(|glyph| !glyph.is_alphabetic()) {
            let on_console = Glyphs::Console.fit(glyph);
            assert!(on_console.is_ascii() || KEPT_ON_THE_CONSOLE.contains(on_console), "{glyph}");
            assert!(Glyphs::Ascii.fit(glyph).is_ascii(), "{glyph}");
        }
    }
}
