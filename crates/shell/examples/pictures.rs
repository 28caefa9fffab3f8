//! Makes the README's pictures from the real program:
//!
//!     cargo build --release && cargo run --example pictures

#[path = "../../../tests/e2e/sandbox.rs"]
pub mod sandbox;

use std::fmt::{self, Write};
use std::time::Duration;
use std::{error, fs, thread};

use sandbox::Sandbox;

/// Each picture's name and command, the keys to press first, and then how often to ask for a hint.
const PICTURES: [(&str, &str, &str, usize); 5] = [
    ("menu", "", "", 0),
    ("learn", "learn mines", "jjjjjj", 0),
    ("2048", "2048 --seed 1", "", 2 * 900 + 1),
    ("sudoku", "sudoku --technique xy-chain --seed 3", "y", 5),
    ("minesweeper", "mines --difficulty expert --seed 4", " ", 4 * 90 + 2),
];

fn main() -> Result<(), Box<dyn error::Error>> {
    for (name, arguments, keys, hints) in PICTURES {
        let sandbox = Sandbox::of("target/release/arcade");
        sandbox.write(".config/arcade/config.toml", "confirm_help = false");
        let mut window = sandbox.open(arguments);
        window.sees("? help").press(keys).press(&"t".repeat(hints));
        // The clock never stops drawing, so there is no quiet to wait for.
        thread::sleep(Duration::from_secs(4));
        window.settle(Duration::from_millis(50));
        fs::write(format!("assets/pictures/{name}.svg"), svg(window.terminal.screen())?)?;
    }
    Ok(())
}

fn hex(color: vt100::Color) -> String {
    match color {
        vt100::Color::Rgb(red, green, blue) => format!("#{red:02x}{green:02x}{blue:02x}"),
        _ => "none".into(),
    }
}

/// The screen as a picture, in cells of 10 by 20. Blocks are shapes, since fonts leave gaps.
fn svg(screen: &vt100::Screen) -> Result<String, fmt::Error> {
    let (rows, columns) = screen.size();
    let mut shapes = String::new();
    let mut glyphs = String::new();
    let mut rect = |x: usize, y: u16, width: usize, height: u16, color| {
        writeln!(
            shapes,
            r#"<rect x="{x}" y="{y}" width="{width}" height="{height}" fill="{}"/>"#,
            hex(color)
        )
    };
    for row in 0..rows {
        let cells: Vec<_> = (0..columns).filter_map(|column| screen.cell(row, column)).collect();
        let mut x = 0;
        let y = row * 20;
        for run in cells.chunk_by(|a, b| a.bgcolor() == b.bgcolor()) {
            rect(x, y, run.len() * 10, 20, run[0].bgcolor())?;
            x += run.len() * 10;
        }
        for (cell, x) in cells.iter().zip((0..).step_by(10)) {
            let ink = cell.fgcolor();
            match cell.contents() {
                "" | " " => {}
                "▀" => rect(x, y, 10, 10, ink)?,
                "▄" => rect(x, y + 10, 10, 10, ink)?,
                "█" => rect(x, y, 10, 20, ink)?,
                "▌" => rect(x, y, 5, 20, ink)?,
                glyph => {
                    let glyph = glyph.replace('&', "&amp;").replace('<', "&lt;");
                    let weight = if cell.bold() { r#" font-weight="bold""# } else { "" };
                    write!(
                        glyphs,
                        r#"<text x="{x}" y="{}" fill="{}"{weight}>{glyph}</text>"#,
                        y + 16,
                        hex(ink)
                    )?;
                }
            }
        }
        glyphs.push('\n');
    }
    let width = columns * 10;
    let height = rows * 20;
    Ok(format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}">
<g shape-rendering="crispEdges">
{shapes}</g>
<g font-family="DejaVu Sans Mono, Menlo, Consolas, monospace" font-size="16.6">
{glyphs}</g>
</svg>
"#
    ))
}
