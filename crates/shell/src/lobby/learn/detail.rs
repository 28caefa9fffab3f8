//! What stands beside the list of a course: a word on the selected lesson, or on the drills.

use arcade_engine::counted;
use ratatui::layout::{Rect, Size};
use ratatui::style::{Style, Stylize};

use super::sketch::Sketch;
use crate::learn::{Due, Lesson, LessonProgress, Syllabus};
use crate::tui::screens::Context;
use crate::tui::widgets::{Canvas, wrap};

/// What is left of `area` under its first `rows`.
fn below(area: Rect, rows: u16) -> Rect {
    Rect { y: area.y + rows, height: area.height.saturating_sub(rows), ..area }
}

/// Draws a word on a lesson. Where rows are short, its later paragraphs go, and then its sketch.
pub fn lesson(canvas: &mut Canvas, area: Rect, lesson: &Lesson, standing: &LessonProgress) {
    let look = canvas.look;
    let rows = |text: &str| wrap(text, area.width).len() as u16 + 1;
    canvas.line(Rect { height: 1, ..area }, lesson.idea.title.fg(look.accent).bold());
    let mut area = below(area, 2);
    let in_play = standing.in_words();
    let in_play_rows = in_play.as_ref().map_or(0, |(_, text)| rows(text) + 1);
    let free = (area.height + 1).saturating_sub(in_play_rows);
    let mut sketch = Sketch::small(&lesson.sketch);
    // Without shades, large tiles would be only wider gaps.
    if !look.is_flat() {
        let room = Size::new(area.width, free.saturating_sub(rows(&lesson.text) + 1));
        sketch = sketch.enlarged(room);
    }
    let sketch_rows = sketch.height() + 1;
    let summary = lesson.text.lines().next().unwrap_or("");
    let text = if sketch_rows + rows(&lesson.text) <= free { &lesson.text } else { summary };
    if sketch_rows > 1 && sketch_rows + rows(text) <= free {
        sketch.draw(canvas, area);
        area = below(area, sketch_rows);
    }
    let taken = canvas.paragraph(area, text, look.text);
    area = below(area, taken + 1);
    if let Some((heading, text)) = in_play {
        let taken = canvas.paragraph(area, &heading, look.dim);
        canvas.paragraph(below(area, taken), &text, look.text);
    }
}

pub fn drills(canvas: &mut Canvas, area: Rect, syllabus: &Syllabus, drills: &[Due], cx: &Context) {
    let today = cx.learner.progress().today();
    let drills = drills.iter().filter(|due| due.game == syllabus.game);
    let (due, later): (Vec<_>, Vec<_>) = drills.partition(|due| due.day <= today);
    let is_drilled = |lesson: &&Lesson| due.iter().any(|due| due.drill.idea == lesson.idea.id);
    let ideas = syllabus.lessons.iter().filter(is_drilled).map(|lesson| lesson.idea.title);
    let minutes = due.iter().map(|due| due.drill.seconds as usize).sum::<usize>().div_ceil(60);
    let state = match later.iter().map(|due| due.day).min() {
        _ if !due.is_empty() => {
            let mut text = format!("Today's take about {}:", counted(minutes, "minute"));
            for idea in ideas {
                text += &format!("\n· {idea}");
            }
            text
        }
        _ if !cx.learner.is_up_to_date() => "Going over your latest games…".into(),
        Some(day) if today.tomorrow().ok() == Some(day) => "That is all until tomorrow.".into(),
        Some(day) => format!("That is all until {}.", day.strftime("%-d %B")),
        None => "None yet. They come from games that you finish without autoplay.".into(),
    };
    let about = "Positions from your games in which you went wrong or got stuck. Each comes back \
                 turned or mirrored: after longer and longer while you answer rightly, and sooner \
                 when you do not.";
    describe(canvas, area, "Your own mistakes", about, &state);
}

pub fn puzzles(canvas: &mut Canvas, area: Rect, syllabus: &Syllabus, cx: &Context) {
    let about = "Positions at your level, one after another. Nothing tells you which idea each \
                 needs. Your first try moves your rating.";
    let state = format!("{}.", cx.learner.progress().outlook(syllabus));
    describe(canvas, area, "Rated puzzles", about, &state);
}

pub fn rush(canvas: &mut Canvas, area: Rect, syllabus: &Syllabus, cx: &Context) {
    let about = "Three minutes of puzzles that get harder and harder. A miss costs ten seconds, and \
                 you can go over it afterwards. It does not move your rating.";
    let (today, ever) = cx.learner.progress().best_rushes(syllabus.game);
    let today = today.map(|best| format!("Best today: {best}."));
    let ever = ever.map(|best| format!("Best ever: {best}."));
    let state = Vec::from_iter(today.into_iter().chain(ever)).join("\n");
    describe(canvas, area, "Rush", about, &state);
}

/// Draws a word on the game that follows the lesson at `index`.
pub fn chapter_game(canvas: &mut Canvas, area: Rect, syllabus: &Syllabus, index: usize) {
    let chapter = &syllabus.lessons[index].chapter;
    let about = format!(
        "A game from start to finish, dealt so that it needs the chapter \"{chapter}\". Nothing \
         tells you when the moment has come."
    );
    describe(canvas, area, "A whole game", &about, "");
}

/// Draws a title, what the thing is, and how the player stands with it.
fn describe(canvas: &mut Canvas, mut area: Rect, title: &str, about: &str, state: &str) {
    let title_style = Style::new().fg(canvas.look.accent).bold();
    for (text, style) in [(title, title_style), (about, Style::new()), (state, Style::new().bold())]
    {
        let taken = canvas.paragraph(area, text, style);
        area = below(area, taken + 1);
    }
}
