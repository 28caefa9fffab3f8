//! A page for each game: the rating, the weakest and strongest ideas, and how the games have gone.

use arcade_engine::Idea;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::any_game::Games;
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, LEFT, NEXT, PREVIOUS, RIGHT};
use crate::learn::{Overview, Series, Syllabus};
use crate::tui::screens::{Context, Go, Manual, Screen};
use crate::tui::widgets::{Canvas, Input, List, Page, width_of, wrap};

/// A smaller window gets the page as a list of sentences.
const FULL_PAGE: Size = Size::new(70, 20);
/// The rows of the page that are not curves.
const TEXT_ROWS: u16 = 16;
const GUTTER: u16 = 2;

pub struct ProgressScreen {
    games: Games,
    courses: Vec<Syllabus>,
    /// The index of the game on show. It is None until the one that needs most is known.
    course: Option<usize>,
    overview: Option<Overview>,
    /// The lessons that can be opened, or in a small window the lines of text.
    list: List,
    /// The page as lines of text, in a small window.
    lines: Option<Vec<String>>,
    body: Rect,
}

impl ProgressScreen {
    pub fn new(games: Games, course: Option<usize>) -> Self {
        Self {
            games,
            courses: games.iter().map(|game| game.syllabus()).collect(),
            course,
            overview: None,
            list: List::default(),
            lines: None,
            body: Rect::ZERO,
        }
    }

    fn update(&mut self, cx: &Context) {
        let progress = cx.learner.progress();
        let course = *self.course.get_or_insert_with(|| progress.neediest(&self.courses));
        let syllabus = &self.courses[course];
        self.overview = Some(Overview::of(progress, syllabus, cx.library.tallies(syllabus.game)));
    }

    /// The ideas whose lessons can be opened: the weakest, and then the next.
    fn lessons(&self) -> Vec<Idea> {
        let Some(overview) = &self.overview else { return Vec::new() };
        overview.weakest.iter().map(|&(idea, _)| idea).chain([overview.next_lesson]).collect()
    }

    fn row_count(&self) -> usize {
        self.lines.as_ref().map_or_else(|| self.lessons().len(), Vec::len)
    }

    fn draw_page(&self, canvas: &mut Canvas, overview: &Overview) {
        let look = canvas.look;
        let half = (self.body.width - GUTTER) / 2;
        let curve_rows = self.body.height - TEXT_ROWS;
        let left = Rect::new(self.body.x, self.body.y + 2, half, 2 + curve_rows);
        let right = Rect { x: left.right() + GUTTER, ..left };
        draw_series(canvas, inset(left), &overview.rating);
        match &overview.games {
            Some(series) => draw_series(canvas, inset(right), series),
            None => {
                canvas.line(inset(row(right, 0)), "Your games".bold());
                canvas.line(inset(row(right, 1)), "No games without hints yet.".fg(look.dim));
                draw_chart(canvas, inset(right), &[], 0.0);
            }
        }

        let left = Rect { y: left.bottom() + 1, ..left };
        let right = Rect { y: left.y, ..right };
        for (area, heading, verb, ideas) in [
            (left, "Weakest", "missed", &overview.weakest),
            (right, "Strongest", "found", &overview.strongest),
        ] {
            canvas.line(inset(row(area, 0)), heading.bold());
            if ideas.is_empty() {
                canvas.line(inset(row(area, 1)), "Nothing stands out yet.".fg(look.dim));
            } else {
                canvas.line(inset(row(area, 0)), verb.fg(look.dim).into_right_aligned_line());
            }
        }
        for (index, &(idea, counts)) in overview.weakest.iter().enumerate() {
            let area = self.list.draw_row(canvas, row(left, 1 + index), index);
            draw_idea(canvas, area, idea, counts.missed, counts.seen());
        }
        for (index, &(idea, counts)) in overview.strongest.iter().enumerate() {
            draw_idea(canvas, inset(row(right, 1 + index)), idea, counts.found, counts.seen());
        }

        let facts = Rect { y: left.y + 5, ..self.body };
        let fact = |label: &str, text: &str| {
            format!("{label:17}").fg(look.dim) + Span::raw(text.to_string())
        };
        let next = self.list.draw_row(canvas, row(facts, 0), overview.weakest.len());
        canvas.line(next, fact("Next lesson", overview.next_lesson.title));
        for (index, (label, text)) in overview.facts.iter().enumerate() {
            canvas.line(inset(row(facts, 1 + index)), fact(label, text));
        }
    }
}

fn row(area: Rect, index: usize) -> Rect {
    Rect { y: area.y + index as u16, height: 1, ..area }
}

/// The area without the columns that a list keeps for its selection.
fn inset(area: Rect) -> Rect {
    Rect { x: area.x + 2, width: area.width.saturating_sub(4), ..area }
}

fn draw_series(canvas: &mut Canvas, area: Rect, series: &Series) {
    let look = canvas.look;
    let value = Span::styled(series.value.as_str(), Style::new().fg(look.accent).bold());
    canvas.line(row(area, 0), series.name.as_str().bold() + Span::raw("  ") + value);
    canvas.line(row(area, 1), series.remark.as_str().fg(look.dim));
    draw_chart(canvas, area, &series.curve, series.span);
}

/// Draws a curve under the two rows of text in `area`.
fn draw_chart(canvas: &mut Canvas, area: Rect, curve: &[f64], span: f64) {
    let chart = Rect { y: area.y + 2, height: area.height - 3, ..area };
    canvas.curve(chart, curve, span, canvas.look.info);
    if curve.len() < 2 {
        canvas.centre(chart, "No chart yet.", canvas.look.dim);
    }
    canvas.rule(Rect { y: chart.bottom(), ..chart });
}

fn draw_idea(canvas: &mut Canvas, area: Rect, idea: Idea, times: u32, seen: u32) {
    let counts = format!("  {times} of {seen}");
    canvas.line(Rect { width: area.width.saturating_sub(width_of(&counts)), ..area }, idea.title);
    canvas.line(area, counts.fg(canvas.look.dim).into_right_aligned_line());
}

impl Screen for ProgressScreen {
    fn keys(&self, _: &Context) -> Vec<Binding> {
        List::keys([
            Binding::new(&[CHOOSE], "Take the lesson on the selected idea").footer("lesson"),
            Binding::new(&[LEFT, RIGHT], "Show another game").footer("game"),
            Binding::new(&[PREVIOUS, NEXT], "Show another game too"),
        ])
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        let course = self.course.unwrap_or(0);

        if let Some(index) = self.list.handle(&input, self.row_count()) {
            let lessons = self.lessons();
            let idea = lessons.get(index).filter(|_| self.lines.is_none()).or(lessons.last());
            let open = |idea: &Idea| cx.lesson(self.courses[course].game, *idea);
            return idea.map_or(Go::Stay, open);
        }
        let Some(course) = input.tab(course, self.courses.len()) else { return Go::Stay };
        self.course = Some(course);
        self.list.selected = 0;
        self.update(cx);
        Go::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if cx.learner.keep_up(&cx.library, self.games) {
            self.update(cx);
        }
        Go::Stay
    }

    fn set_active(&mut self, active: bool, cx: &mut Context) {
        if active {
            cx.library.refresh();
            cx.learner.read();
            self.update(cx);
        }
    }

    fn manual(&self) -> Manual {
        let text = "The rating comes from your first tries at puzzles, on arcade's own scale. The \
                    ideas are those of your last 20 games and 100 puzzles. Accuracy is 0% for blind \
                    play and 100% for the best. A drill is mastered once you have had it right three \
                    times in a row.";
        Manual { title: "Progress", text: text.into(), ..Manual::default() }
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let top = 1 + u16::from(area.height > FULL_PAGE.height);
        let foot = u16::from(area.height > FULL_PAGE.height + 4);
        // The tabs stand where those of Records and Learn do.
        let column = Page::of_list(area).body;
        self.body = Rect { y: area.y + top, height: area.height - top - foot, ..column };
        let is_small = self.body.width < FULL_PAGE.width || self.body.height < FULL_PAGE.height;
        let wrapped = |line: String| -> Vec<String> {
            wrap(&line, self.body.width.saturating_sub(4)).into_iter().map(Into::into).collect()
        };
        let lines = self.overview.iter().flat_map(Overview::lines).flat_map(wrapped);
        self.lines = is_small.then(|| lines.collect());
        let list =
            Rect { y: self.body.y + 1, height: self.body.height.saturating_sub(1), ..self.body };
        self.list.lay_out(list, self.row_count());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, _: &Context) {
        let course = self.course.unwrap_or(0);
        let details = [self.games[course].title().into()];
        canvas.title_bar(Rect { height: 1, ..area }, "Progress", &details, "");
        let titles: Vec<_> = self.games.iter().map(|game| game.title()).collect();
        canvas.tabs(Rect { x: self.body.x + 1, ..self.body }, &titles, course, 0);
        match (&self.lines, &self.overview) {
            (Some(lines), _) => {
                for (index, row) in self.list.draw(canvas) {
                    canvas.line(row, lines[index].as_str());
                }
            }
            (None, Some(overview)) => self.draw_page(canvas, overview),
            (None, None) => {}
        }
    }
}
