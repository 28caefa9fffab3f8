//! The courses: each game's lessons and drills, and where the player stands with them.

mod detail;
mod sketch;

use ratatui::layout::Rect;
use ratatui::style::{Style, Stylize};
use ratatui::text::Span;

use super::any_game::Games;
use crate::keys::Binding;
use crate::keys::action::{CHOOSE, LEFT, NEXT, PREVIOUS, RIGHT};
use crate::learn::{ChapterGame, Due, LessonProgress, Status, Syllabus, Topic};
use crate::tui::screens::{Context, Go, Manual, Screen};
use crate::tui::widgets::{Canvas, Input, List, Page};

const LIST_WIDTH: u16 = 41;
const MIN_DETAIL_WIDTH: u16 = 30;

/// Where the command line asks to begin.
#[derive(Clone, Copy, Default)]
pub struct LearnStart {
    /// The index of the game whose course is shown.
    pub course: Option<usize>,
    pub topic: Option<(Topic, u64)>,
}

#[derive(Clone, Copy, PartialEq)]
enum CourseRow {
    Drills,
    Puzzles,
    Rush,
    Gap,
    /// The heading over the lesson with this index.
    Chapter(usize),
    Lesson(usize),
    /// The whole game that ends a chapter, after the lesson with this index.
    Game(usize),
}

pub struct LearnScreen {
    games: Games,
    courses: Vec<Syllabus>,
    course: usize,
    rows: Vec<CourseRow>,
    list: List,
    /// Where the screen was asked to open. It is kept until the first key, and so long the
    /// selection follows what the study of the latest games shows.
    opening: Option<LearnStart>,
    /// The drills of every game, the soonest first.
    drills: Vec<Due>,
    lessons: Vec<LessonProgress>,
    suggested: usize,
    body: Rect,
}

impl LearnScreen {
    pub fn new(games: Games, opening: LearnStart) -> Self {
        Self {
            games,
            courses: games.iter().map(|game| game.syllabus()).collect(),
            course: 0,
            rows: Vec::new(),
            list: List::selecting_first(),
            opening: Some(opening),
            drills: Vec::new(),
            lessons: Vec::new(),
            suggested: 0,
            body: Rect::ZERO,
        }
    }

    fn syllabus(&self) -> &Syllabus {
        &self.courses[self.course]
    }

    fn selected(&self) -> CourseRow {
        self.rows[self.list.selected]
    }

    fn due(&self, course: usize, cx: &Context) -> usize {
        let game = self.courses[course].game;
        let today = cx.learner.progress().today();
        self.drills.iter().filter(|due| due.game == game && due.day <= today).count()
    }

    fn passed_count(&self) -> usize {
        self.lessons.iter().filter(|standing| standing.status == Status::Passed).count()
    }

    fn course_with_drills(&self, cx: &Context) -> Option<usize> {
        (0..self.courses.len()).find(|&course| self.due(course, cx) > 0)
    }

    fn show(&mut self, course: usize, cx: &Context) {
        let syllabus = &self.courses[course];
        let progress = cx.learner.progress();
        self.rows = vec![CourseRow::Drills, CourseRow::Puzzles, CourseRow::Rush, CourseRow::Gap];
        for (index, lesson) in syllabus.lessons.iter().enumerate() {
            if index == 0 || syllabus.lessons[index - 1].chapter != lesson.chapter {
                self.rows.push(CourseRow::Chapter(index));
            }
            self.rows.push(CourseRow::Lesson(index));
            self.rows.extend(syllabus.game_after(index).map(|_| CourseRow::Game(index)));
        }
        let standing = |lesson| progress.lesson(syllabus, lesson);
        self.lessons = (0..syllabus.lessons.len()).map(standing).collect();
        self.course = course;
        self.suggested = progress.suggestion(syllabus);
    }

    fn select(&mut self, row: CourseRow) {
        self.list.selected = self.rows.iter().position(|&other| other == row).unwrap_or(0);
    }

    /// Takes in a change to the player's progress.
    fn update(&mut self, cx: &Context) {
        let progress = cx.learner.progress();
        self.drills = progress.drills();
        let Some(LearnStart { course, topic }) = self.opening else {
            return self.show(self.course, cx);
        };
        let wants_drills = matches!(topic, Some((Topic::Drills, _)));
        let course = course.or(self.course_with_drills(cx).filter(|_| wants_drills));
        self.show(course.unwrap_or_else(|| progress.neediest(&self.courses)), cx);
        self.select(if wants_drills {
            CourseRow::Drills
        } else {
            CourseRow::Lesson(self.suggested)
        });
    }

    /// Selects what comes next, for a player who is back from a lesson or from drills.
    fn come_back(&mut self, cx: &Context) {
        match self.selected() {
            CourseRow::Drills if self.due(self.course, cx) > 0 => {}
            CourseRow::Drills => self.show(self.course_with_drills(cx).unwrap_or(self.course), cx),
            CourseRow::Lesson(lesson) if self.rows.contains(&CourseRow::Game(lesson)) => {
                self.select(CourseRow::Game(lesson));
            }
            CourseRow::Lesson(lesson) => {
                let is_open = |&later: &usize| self.lessons[later].status != Status::Passed;
                let next = (lesson..self.lessons.len()).find(is_open);
                self.select(CourseRow::Lesson(next.unwrap_or(lesson)));
            }
            _ => {}
        }
    }

    fn start(&mut self, topic: Topic, seed: u64, cx: &Context) -> Go {
        match topic {
            Topic::Drills if self.due(self.course, cx) == 0 => return Go::Stay,
            Topic::Lesson(idea) => {
                self.select(CourseRow::Lesson(self.syllabus().teaching(idea).unwrap_or(0)))
            }
            _ => {}
        }
        self.opening = None;
        Go::Learn(self.syllabus().game, topic, seed)
    }

    fn choose(&mut self, cx: &mut Context) -> Go {
        let seed = cx.outside.dice.seed();
        let topic = match self.selected() {
            CourseRow::Drills => Topic::Drills,
            CourseRow::Puzzles => Topic::Puzzles,
            CourseRow::Rush => Topic::Rush,
            CourseRow::Lesson(lesson) => Topic::Lesson(self.syllabus().lessons[lesson].idea.id),
            CourseRow::Game(lesson) => {
                let game = ChapterGame::after(self.syllabus(), lesson, cx.library.games());
                let play = |game: ChapterGame| self.games[self.course].play(game.start(seed), cx);
                return game.map(play).map_or(Go::Stay, Go::Push);
            }
            CourseRow::Gap | CourseRow::Chapter(_) => return Go::Stay,
        };
        self.start(topic, seed, cx)
    }

    fn draw_row(&self, canvas: &mut Canvas, index: usize, area: Rect, cx: &Context) {
        let look = canvas.look;
        let syllabus = self.syllabus();
        let style = if index == self.list.selected {
            Style::new().fg(look.accent).bold()
        } else {
            Style::new()
        };
        let (left, right) = match self.rows[index] {
            CourseRow::Gap => return,
            CourseRow::Chapter(lesson) => {
                (syllabus.lessons[lesson].chapter.as_str().fg(look.dim).into(), Span::default())
            }
            CourseRow::Drills => {
                let count = match self.due(self.course, cx) {
                    0 => "none due".fg(look.dim),
                    due => format!("{due} due today").fg(look.accent),
                };
                (Span::styled("Your own mistakes", style.bold()).into(), count)
            }
            CourseRow::Puzzles => {
                let rating = cx.learner.progress().rating(syllabus.game).in_brief();
                (Span::styled("Rated puzzles", style.bold()).into(), rating.fg(look.dim))
            }
            CourseRow::Rush => {
                let (_, best) = cx.learner.progress().best_rushes(syllabus.game);
                let best = best.map(|best| format!("best {best}")).unwrap_or_default();
                (Span::styled("Rush", style.bold()).into(), best.fg(look.dim))
            }
            CourseRow::Game(lesson) => {
                let Some(game) = ChapterGame::after(syllabus, lesson, cx.library.games()) else {
                    return;
                };
                let sign = if game.is_won { " ✓ ".fg(look.good) } else { "   ".into() };
                (sign + Span::styled("A whole game", style.italic()), game.status().fg(look.dim))
            }
            CourseRow::Lesson(lesson) => {
                let standing = &self.lessons[lesson];
                let sign = match standing.status {
                    _ if lesson == self.suggested => " › ".fg(look.accent),
                    Status::Passed => " ✓ ".fg(look.good),
                    _ => "   ".into(),
                };
                let title =
                    Span::styled(format!("{} ", syllabus.lessons[lesson].idea.title), style);
                (sign + title, standing.in_brief().fg(look.dim))
            }
        };
        canvas.line(area, right.into_right_aligned_line());
        canvas.line(area, left);
    }
}

impl Screen for LearnScreen {
    fn keys(&self, cx: &Context) -> Vec<Binding> {
        let can_start = self.selected() != CourseRow::Drills || self.due(self.course, cx) > 0;
        List::keys([
            Binding::new(&[CHOOSE], "Start what is selected").footer_if(can_start, "start"),
            Binding::new(&[LEFT, RIGHT], "Show another game's course").footer("game"),
            Binding::new(&[PREVIOUS, NEXT], "The same"),
        ])
    }

    fn handle(&mut self, input: Input, cx: &mut Context) -> Go {
        let from = self.list.selected;
        if input.is_press() {
            self.opening = None;
        }
        let is_chosen = self.list.handle(&input, self.rows.len()).is_some();
        let goes_up = self.list.selected < from && !matches!(input, Input::Select(_));
        while matches!(self.selected(), CourseRow::Gap | CourseRow::Chapter(_)) {
            self.list.selected =
                if goes_up { self.list.selected - 1 } else { self.list.selected + 1 };
        }
        if is_chosen {
            return self.choose(cx);
        }
        let Some(course) = input.tab(self.course, self.courses.len()) else { return Go::Stay };
        let row = self.selected();
        self.show(course, cx);
        self.select(match row {
            CourseRow::Drills | CourseRow::Puzzles | CourseRow::Rush => row,
            _ => CourseRow::Lesson(self.suggested),
        });
        Go::Stay
    }

    fn tick(&mut self, cx: &mut Context) -> Go {
        if cx.learner.keep_up(&cx.library, self.games) {
            self.update(cx);
        }
        match self.opening.and_then(|opening| opening.topic) {
            Some((topic, seed)) => self.start(topic, seed, cx),
            None => Go::Stay,
        }
    }

    fn set_active(&mut self, active: bool, cx: &mut Context) {
        if !active {
            return;
        }
        let had_drills = !self.drills.is_empty();
        let passed_before = self.passed_count();
        cx.library.refresh();
        cx.learner.read();
        self.update(cx);
        let has_drilled = had_drills && self.selected() == CourseRow::Drills;
        if self.opening.is_none() && (has_drilled || self.passed_count() > passed_before) {
            self.come_back(cx);
        }
    }

    fn manual(&self) -> Manual {
        let text = "A lesson is a few sentences, an example and exercises. Take them in any order: › \
                    marks the one that would help most, and ✓ those that you have passed, with your \
                    time to spot the idea. Mistakes from your finished games come back as drills.";
        Manual { title: "Learn", text: text.into(), ..Manual::default() }
    }

    fn lay_out(&mut self, area: Rect, _: &Context) {
        let page = Page::of_list(area);
        let gap = u16::from(area.height > 16);
        self.body = page.body;
        let width = match self.body.width {
            width if width >= LIST_WIDTH + MIN_DETAIL_WIDTH => LIST_WIDTH.max(width * 2 / 5),
            width => width,
        };
        let top = self.body.y + 1 + gap;
        let list = Rect::new(self.body.x, top, width, area.bottom() - top - gap);
        self.list.lay_out(list, self.rows.len());
    }

    fn draw(&self, canvas: &mut Canvas, area: Rect, cx: &Context) {
        let syllabus = self.syllabus();
        let list = self.list.area();
        let passed = cx.learner.progress().passed(syllabus);
        let details = [
            self.games[self.course].title().into(),
            format!("{passed} of {} passed", syllabus.lessons.len()),
        ];
        canvas.title_bar(Rect { height: 1, ..area }, "Learn", &details, "");
        let titles = Vec::from_iter(self.games.iter().map(|game| game.title()));
        canvas.tabs(Rect { x: list.x + 1, ..self.body }, &titles, self.course, 0);
        for (index, row) in self.list.draw(canvas) {
            self.draw_row(canvas, index, row, cx);
        }
        let left = list.right() + 2;
        let area = Rect { x: left, width: self.body.right().saturating_sub(left + 1), ..list };
        match self.selected() {
            _ if area.is_empty() => {}
            CourseRow::Lesson(at) => {
                detail::lesson(canvas, area, &syllabus.lessons[at], &self.lessons[at])
            }
            CourseRow::Puzzles => detail::puzzles(canvas, area, syllabus, cx),
            CourseRow::Rush => detail::rush(canvas, area, syllabus, cx),
            CourseRow::Game(at) => detail::chapter_game(canvas, area, syllabus, at),
            _ => detail::drills(canvas, area, syllabus, &self.drills, cx),
        }
    }
}
