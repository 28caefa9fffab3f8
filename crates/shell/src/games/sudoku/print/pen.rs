//! Lines and text on one page of a PDF. Distances run right and down, as rows and columns do.

use pdf_writer::{Content, Name, Str};

/// A font that every PDF reader has, so that none is embedded.
#[derive(Clone, Copy)]
pub(super) enum Font {
    Regular,
    Bold,
    /// For what is to be typed.
    Fixed,
}

impl Font {
    pub(super) const ALL: [Self; 3] = [Self::Regular, Self::Bold, Self::Fixed];

    /// The width of a digit in [`Font::Regular`] and [`Font::Bold`], as a share of the font's size.
    pub(super) const DIGIT_WIDTH: f32 = 0.556;
    /// The height of a digit, as a share of the font's size.
    pub(super) const DIGIT_HEIGHT: f32 = 0.71;
    /// The width of any character in [`Font::Fixed`], as a share of the font's size.
    pub(super) const FIXED_WIDTH: f32 = 0.6;

    pub(super) fn name(self) -> Name<'static> {
        Name(match self {
            Self::Regular => b"Helvetica",
            Self::Bold => b"Helvetica-Bold",
            Self::Fixed => b"Courier",
        })
    }
}

/// A shade of grey, from 0 for black to 1 for white.
pub(super) type Grey = f32;

pub(super) const BLACK: Grey = 0.0;
pub(super) const WHITE: Grey = 1.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Point {
    pub(super) x: f32,
    pub(super) y: f32,
}

impl Point {
    pub(super) fn new(x: f32, y: f32) -> Self {
        Self { x, y }
    }

    pub(super) fn moved(self, right: f32, down: f32) -> Self {
        Self::new(self.x + right, self.y + down)
    }
}

/// How a line is drawn.
#[derive(Clone, Copy)]
pub(super) struct Stroke {
    pub(super) width: f32,
    pub(super) grey: Grey,
    /// The length of a dash and of the gap after it. A solid line has none.
    pub(super) dashes: &'static [f32],
}

/// How text is set.
#[derive(Clone, Copy)]
pub(super) struct Lettering {
    pub(super) font: Font,
    pub(super) size: f32,
    pub(super) grey: Grey,
}

pub(super) struct Pen {
    content: Content,
}

impl Pen {
    /// A pen for a page of this height, whose origin is its top left corner.
    pub(super) fn new(page_height: f32) -> Self {
        let mut content = Content::new();
        content.transform([1.0, 0.0, 0.0, 1.0, 0.0, page_height]);
        Self { content }
    }

    /// Draws with the origin moved, and every distance multiplied by `scale`.
    pub(super) fn scaled(&mut self, origin: Point, scale: f32, draw: impl FnOnce(&mut Self)) {
        self.content.save_state().transform([scale, 0.0, 0.0, scale, origin.x, -origin.y]);
        draw(self);
        self.content.restore_state();
    }

    pub(super) fn fill(&mut self, corner: Point, width: f32, height: f32, grey: Grey) {
        self.content.set_fill_gray(grey).rect(corner.x, -corner.y, width, -height).fill_nonzero();
    }

    /// Draws a line through the points, and back to the first if there are more than two.
    pub(super) fn trace(&mut self, points: &[Point], stroke: Stroke) {
        let [first, rest @ ..] = points else { return };
        self.content.set_line_width(stroke.width).set_stroke_gray(stroke.grey);
        self.content.set_dash_pattern(stroke.dashes.iter().copied(), 0.0);
        self.content.move_to(first.x, -first.y);
        for point in rest {
            self.content.line_to(point.x, -point.y);
        }
        if rest.len() > 1 {
            self.content.close_path();
        }
        self.content.stroke();
    }

    /// Writes ASCII text, whose baseline begins at `start`.
    pub(super) fn write(&mut self, start: Point, text: &str, lettering: Lettering) {
        self.content.set_fill_gray(lettering.grey).begin_text();
        self.content.set_font(lettering.font.name(), lettering.size);
        self.content.next_line(start.x, -start.y).show(Str(text.as_bytes())).end_text();
    }

    pub(super) fn finish(self) -> Vec<u8> {
        self.content.finish().into_vec()
    }
}
