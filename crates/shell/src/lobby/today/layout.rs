//! Where Today's three lists and its calendar go, in a window of any size.

use jiff::civil::Date;
use ratatui::layout::{Rect, Size};

use super::TodayRow;
use super::calendar::{self, Calendar};
use crate::learn::Part;
use crate::tui::widgets::{Page, centred};

const MIN_LIST_WIDTH: u16 = 46;
/// The least that is left between the lists and the calendar.
const GUTTER: u16 = 4;
const PARTS: u16 = Part::ALL.len() as u16;

/// The sizes for a large window, where each entry of a list has several rows.
struct Scale {
    /// A day of the calendar.
    day: Size,
    rating_rows: u16,
    /// The empty rows between two lists.
    between: u16,
}

/// The scales, largest first.
const SCALES: [Scale; 3] = [
    Scale { day: Size::new(8, 3), rating_rows: 5, between: 2 },
    Scale { day: Size::new(6, 2), rating_rows: 3, between: 2 },
    Scale { day: Size::new(6, 2), rating_rows: 3, between: 1 },
];

/// A list under its heading.
#[derive(Clone, Copy, Default)]
pub struct Section {
    area: Rect,
    /// The empty rows under the heading.
    gap: u16,
    entry_rows: u16,
}

impl Section {
    /// A section at the top of `area`. Entries of several rows have an empty one between them.
    fn new(area: Rect, gap: u16, entries: u16, entry_rows: u16) -> Self {
        let mut section = Self { area, gap, entry_rows };
        section.area.height = 1 + gap + entries.saturating_sub(1) * section.pitch() + entry_rows;
        section
    }

    fn pitch(self) -> u16 {
        self.entry_rows + u16::from(self.entry_rows > 1)
    }

    pub fn heading(self) -> Rect {
        let Rect { x, y, width, height } = self.area;
        Rect::new(x + 2, y, width.saturating_sub(2), height.min(1))
    }

    pub fn entry(self, index: usize) -> Rect {
        let y = self.area.y + 1 + self.gap + index as u16 * self.pitch();
        Rect { y, height: self.entry_rows, ..self.area }.intersection(self.area)
    }
}

#[derive(Default)]
pub struct Layout {
    pub five_minutes: Section,
    pub dailies: Section,
    pub ratings: Section,
    pub calendar: Option<Calendar>,
}

impl Layout {
    pub(super) fn of(area: Rect, games: u16, row: TodayRow, today: Date, selected: Date) -> Self {
        let below_bar = Rect { y: area.y + 1, height: area.height - 1, ..area };
        let column = Rect { y: below_bar.y, height: below_bar.height, ..Page::of_list(area).body };
        let calendar = |area, day| Calendar::new(area, day, today, selected);
        for scale in SCALES {
            let width = Calendar::size(scale.day).width;
            let list_width = column.width.saturating_sub(width + GUTTER);
            let height =
                Self::large(column, list_width, games, &scale).ratings.area.bottom() - column.y;
            if list_width >= MIN_LIST_WIDTH && height + 2 <= column.height {
                let body = centred(column, Size::new(column.width, height));
                let beside = Rect { x: body.right() - width - 2, width, ..body };
                let lists = Self::large(body, list_width, games, &scale);
                return Self { calendar: Some(calendar(beside, scale.day)), ..lists };
            }
        }
        let body = centred(below_bar, Size::new((area.width / 5 * 4).clamp(78, 110), 22));
        let mut layout = Self::small(body, games, row);
        let list = layout.five_minutes.area;
        let free = body.width - list.width;
        let size = Calendar::size(calendar::SMALL_DAY);
        if free >= size.width + GUTTER && layout.ratings.area.y > body.y + size.height {
            let x = list.right() + ((free - size.width) / 2).min(8);
            layout.calendar =
                Some(calendar(Rect { x, width: size.width, ..list }, calendar::SMALL_DAY));
        }
        layout
    }

    /// The lists at a large scale, from the top of `body` down.
    fn large(body: Rect, list_width: u16, games: u16, scale: &Scale) -> Self {
        let list = Rect { width: list_width, ..body };
        let five_minutes = Section::new(list, 1, PARTS, 2);
        let y = five_minutes.area.bottom() + scale.between;
        let dailies = Section::new(Rect { y, ..list }, 1, games, 2);
        let y =
            dailies.area.bottom().max(body.y + Calendar::size(scale.day).height) + scale.between;
        let ratings = Section::new(Rect { y, ..body }, 1, games, scale.rating_rows);
        Self { five_minutes, dailies, ratings, calendar: None }
    }

    /// The lists with one row for each entry, and as much air as `body` has room for. Lists are
    /// left out from the top while the selected `row` would be out of sight.
    fn small(body: Rect, games: u16, row: TodayRow) -> Self {
        let rows_to_selection: &[u16] = match row {
            TodayRow::FiveMinutes => &[],
            TodayRow::Daily(index) => &[1 + PARTS, 2 + index as u16],
            TodayRow::Rating(index) => &[1 + PARTS, 1 + games, 2 + index as u16],
        };
        let is_out_of_sight =
            |first: &usize| rows_to_selection[*first..].iter().sum::<u16>() > body.height;
        let left_out = (0..rows_to_selection.len()).take_while(is_out_of_sight).count();
        let spare = body.height.saturating_sub(3 + PARTS + 2 * games);
        let gap = u16::from(spare >= 7);
        let between = (spare.saturating_sub(3 * gap) / 3).min(2);
        let list_width = (body.width * 3 / 5).max(MIN_LIST_WIDTH);
        let mut y = body.y + u16::from(spare > 3 * gap + 2 * between);
        let mut section = |index: usize, entries: u16, width: u16| {
            if index < left_out {
                return Section::default();
            }
            let section = Section::new(Rect { y, width, ..body }, gap, entries, 1);
            y = section.area.bottom() + between;
            Section { area: section.area.intersection(body), ..section }
        };
        Self {
            five_minutes: section(0, PARTS, list_width),
            dailies: section(1, games, list_width),
            ratings: section(2, games, body.width),
            calendar: None,
        }
    }
}
