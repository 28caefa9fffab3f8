//! Laying puzzles and answers out on pages. Lengths are in points, of which an inch has 72.

use arcade_engine::Session;
use arcade_sudoku::{Deal, Geometry, Sudoku, Variant};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, TextStr};

use super::grid::{self, Face};
use super::outline::first_of_each_piece;
use super::pen::{BLACK, Font, Lettering, Pen, Point};

const MARGIN: f32 = 42.0;
/// The least room between two grids side by side.
const GAP: f32 = 24.0;
/// The room above a grid for its caption.
const ABOVE_GRID: f32 = 16.0;
/// The room below a grid for its share code, and before the next caption.
const BELOW_GRID: f32 = 28.0;
/// Answers are only looked up, so they can be small.
const MIN_ANSWERS_PER_PAGE: usize = 6;

const CAPTION: Lettering = Lettering { font: Font::Bold, size: 10.0, grey: BLACK };
const CODE: Lettering = Lettering { font: Font::Fixed, size: 8.5, grey: BLACK };
const RULE: Lettering = Lettering { font: Font::Regular, size: 8.5, grey: 0.25 };
const RULE_HEIGHT: f32 = 11.5;

#[derive(Clone, Copy)]
pub(super) struct Paper {
    width: f32,
    height: f32,
}

impl Paper {
    pub(super) const A4: Self = Self { width: 595.28, height: 841.89 };
    pub(super) const LETTER: Self = Self { width: 612.0, height: 792.0 };
}

/// How the pages are to look.
pub(super) struct Style {
    pub(super) paper: Paper,
    pub(super) per_page: usize,
    pub(super) has_answers: bool,
}

/// The whole file.
pub(super) fn pdf(puzzles: &[Deal], style: &Style) -> Vec<u8> {
    let mut pages = draw_pages(puzzles, style.paper, style.per_page, Face::Puzzle);
    if style.has_answers {
        let per_page = style.per_page.max(MIN_ANSWERS_PER_PAGE);
        pages.extend(draw_pages(puzzles, style.paper, per_page, Face::Answer));
    }
    bind(&pages, style.paper)
}

/// The content of each page.
fn draw_pages(puzzles: &[Deal], paper: Paper, per_page: usize, face: Face) -> Vec<Vec<u8>> {
    let mut pages = Vec::new();
    for (page_index, on_page) in puzzles.chunks(per_page).enumerate() {
        let mut pen = Pen::new(paper.height);
        let rules = match face {
            Face::Puzzle => rules(on_page),
            Face::Answer => Vec::new(),
        };
        let foot = paper.height - MARGIN - rules.len() as f32 * RULE_HEIGHT;
        let layout = Layout::best(per_page, paper.width - 2.0 * MARGIN, foot - MARGIN);
        for (index, puzzle) in on_page.iter().enumerate() {
            let number = page_index * per_page + index + 1;
            draw_puzzle(&mut pen, layout.corner(index), layout.grid_width, number, puzzle, face);
        }
        for (line, rule) in (1..).zip(rules) {
            let start = Point::new(layout.first_corner.x, foot + line as f32 * RULE_HEIGHT);
            pen.write(start, &rule, RULE);
        }
        pages.push(pen.finish());
    }
    pages
}

fn draw_puzzle(pen: &mut Pen, corner: Point, width: f32, number: usize, puzzle: &Deal, face: Face) {
    let caption = match face {
        Face::Puzzle => {
            format!("{number}. {}, {}", name(puzzle.geometry()), puzzle.rating().difficulty())
        }
        Face::Answer => format!("Answer {number}"),
    };
    pen.write(corner.moved(0.0, -7.0), &caption, CAPTION);
    grid::draw(pen, corner, width, puzzle, face);
    if let Face::Puzzle = face
        && let Some(code) = Session::<Sudoku>::new(puzzle.clone()).code()
    {
        let command = format!("arcade play {code}");
        let size = CODE.size.min(width / (command.len() as f32 * Font::FIXED_WIDTH));
        pen.write(corner.moved(0.0, width + 12.0), &command, Lettering { size, ..CODE });
    }
}

/// What a puzzle is called, such as `Sudoku`, `Killer` or `6x6 killer`.
fn name(geometry: &Geometry) -> String {
    if geometry.is_classic() {
        return "Sudoku".into();
    }
    let kind = geometry.kind();
    let mut name = kind.to_string();
    if kind.variant == Variant::Classic {
        name += " Sudoku";
    }
    name[..1].make_ascii_uppercase();
    name
}

/// The rules of a page's puzzles, a sentence for each.
fn rules(puzzles: &[Deal]) -> Vec<String> {
    let geometries = || puzzles.iter().map(Deal::geometry);
    let cages = || geometries().flat_map(|geometry| geometry.cages());
    let has_regions = geometries().any(|geometry| geometry.has_regions());
    let house = if has_regions { "outlined region" } else { "box" };
    let mut sides = Vec::from_iter(geometries().map(|geometry| geometry.size().side()));
    sides.dedup();
    let digits = match sides[..] {
        [side] => format!("the digits 1 to {side}"),
        _ => "each digit".into(),
    };
    let mut rules = vec![format!("Every row, column and {house} holds {digits} once.")];
    if geometries().any(|geometry| !geometry.diagonals().is_empty()) {
        rules.push("A shaded diagonal holds each digit once.".into());
    }
    if cages().next().is_some() {
        rules.push("The digits in a dashed cage all differ, and add up to its total.".into());
    }
    if cages().any(|cage| first_of_each_piece(&cage.spots()).len() > 1) {
        rules.push("Pieces with the same letter are one cage.".into());
    }
    rules
}

/// Where the grids of a page stand.
struct Layout {
    columns: usize,
    grid_width: f32,
    first_corner: Point,
    /// The distance from one row of grids to the next.
    row_height: f32,
}

impl Layout {
    /// The layout in which `count` grids are largest, in an area that starts at the margins.
    fn best(count: usize, width: f32, height: f32) -> Self {
        let mut best = Self::in_columns(1, count, width, height);
        for columns in 2..=count {
            let layout = Self::in_columns(columns, count, width, height);
            if layout.grid_width > best.grid_width {
                best = layout;
            }
        }
        best
    }

    fn in_columns(columns: usize, count: usize, width: f32, height: f32) -> Self {
        let row_height = height / count.div_ceil(columns) as f32;
        let column_width = (width + GAP) / columns as f32;
        let grid_width = (column_width - GAP).min(row_height - ABOVE_GRID - BELOW_GRID);
        let spare_width = (column_width - GAP - grid_width) * columns as f32;
        let spare_height = row_height - ABOVE_GRID - BELOW_GRID - grid_width;
        let left = MARGIN + spare_width / 2.0;
        let top = MARGIN + ABOVE_GRID + spare_height / 2.0;
        Self { columns, grid_width, first_corner: Point::new(left, top), row_height }
    }

    /// The top left corner of a grid, counted along the page's rows.
    fn corner(&self, index: usize) -> Point {
        let right = (index % self.columns) as f32 * (self.grid_width + GAP);
        let down = (index / self.columns) as f32 * self.row_height;
        self.first_corner.moved(right, down)
    }
}

/// Makes a file of the pages' contents.
fn bind(pages: &[Vec<u8>], paper: Paper) -> Vec<u8> {
    let mut pdf = Pdf::new();
    let mut next_id = Ref::new(1);
    let tree_id = next_id.bump();
    pdf.catalog(next_id.bump()).pages(tree_id);
    pdf.document_info(next_id.bump()).title(TextStr("Sudoku")).producer(TextStr("arcade"));
    let fonts = Font::ALL.map(|font| (font.name(), next_id.bump()));
    for (name, id) in fonts {
        pdf.type1_font(id).base_font(name).encoding_predefined(Name(b"WinAnsiEncoding"));
    }
    let mut page_ids = Vec::new();
    for content in pages {
        let page_id = next_id.bump();
        let content_id = next_id.bump();
        pdf.stream(content_id, content);
        let mut page = pdf.page(page_id);
        page.parent(tree_id).contents(content_id);
        page.media_box(Rect::new(0.0, 0.0, paper.width, paper.height));
        page.resources().fonts().pairs(fonts);
        page.finish();
        page_ids.push(page_id);
    }
    pdf.pages(tree_id).count(page_ids.len() as i32).kids(page_ids);
    pdf.finish()
}
