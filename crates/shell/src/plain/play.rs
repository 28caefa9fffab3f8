//! One game in plain mode: a line is a move in the game's notation, or a word.

use anyhow::Result;

use super::console::{Console, is_quit};
use super::{explanation, lesson, review};
use crate::config::Difficulty;
use crate::game::{Hosted, Measure, schema};
use crate::jobs::Workers;
use crate::play::{
    COST_OF_HELP, Command, Controller, Event, Greeting, NoStart, PLAYED_BEFORE, Preferences,
    Replayer, Start, StepDirection, fresh_seed, set_wants_figures, share, wants_figures,
};
use crate::text::{clock, plain_name};

const WORDS: &str = "\
undo, redo     take a move back, or make it again
hint           a hint; again for its next step, and at last to make its move
why MOVE       why that move is right or wrong, without making it
earlier, later the hint's step before or after this one
steps, step N  list the other hints, in a game that has them, and follow one
lesson         the lesson on the hint's idea, or on what to work on
odds           how each move stands, in a game that has odds
board          show the board
restart        start this deal again
give up        end the game as a loss
new [NAME]     a new game, perhaps of another difficulty; this one is kept
review         go over a finished game
figures        turn the expert's figures of a finished game on or off
code           the share code
help, quit     the game is saved after every move";

struct PlainGame<'a, G: Hosted> {
    console: &'a mut Console,
    controller: Controller<G>,
    /// The game's review, which is open until the player gives the game a command.
    review: Option<Replayer<G>>,
    /// Settings that the player may accept, in place of ones that cannot be met.
    offer: Option<Difficulty>,
}

/// Plays until the player quits. `requested` is the difficulty that the command line asked for.
pub fn play<G: Hosted>(
    start: Start,
    requested: Option<Difficulty>,
    console: &mut Console,
) -> Result<()> {
    let configured = console.config.game(G::NAME);
    let begun = start.begin::<G>(&console.store, &configured.difficulties, &console.quit)?;
    let preferences = Preferences {
        confirms_help: false,
        starts_with_odds: false,
        ..Preferences::of::<G>(&console.config, requested.or(configured.requested().cloned()))
    };
    let mut controller =
        Controller::new(begun, preferences, Workers::InTurn(console.quit.clone()), fresh_seed());
    controller.watch(true);
    let events = controller.poll(None);
    let mut plain = PlainGame { console, controller, review: None, offer: None };
    plain.tell(events)?;
    while let Some(line) = plain.console.ask(|is_running| plain.controller.watch(is_running))? {
        if !plain.answer(&line)? {
            break;
        }
    }
    drop(plain);
    Ok(console.store.flush()?)
}

impl<G: Hosted> PlainGame<'_, G> {
    /// Acts on one line of input, and says whether the player wants to go on.
    fn answer(&mut self, line: &str) -> Result<bool> {
        let word = plain_name(line);
        if review::asks_to_practise(&word)
            && let Some(replayer) = self.review.take()
        {
            self.apply(Command::Practise(replayer.branch_point()))?;
            return Ok(true);
        }
        if let Some(replayer) = &mut self.review
            && let Some(reply) = review::answer(replayer, line, self.console)?
        {
            self.console.say(reply)?;
            return Ok(true);
        }
        let game = self.controller.game();
        let offer = self.offer.take();
        match word.as_str() {
            word if is_quit(word) => return Ok(false),
            "help" | "?" => {
                let rules = self.controller.position().rules();
                self.say(format!("{rules}\n\n{}\n{WORDS}", G::INFO.notation))?
            }
            "board" => {
                self.say(format!("Time {}.", clock(game.clock())))?;
                self.apply(Command::Cancel)?;
                self.show_board()?;
                if self.controller.session().is_over() {
                    self.show_ending()?;
                }
            }
            "odds" => {
                self.apply(Command::Odds)?;
                // They are told once, and do not follow every move.
                if self.controller.shows_odds() {
                    self.apply(Command::Odds)?;
                }
            }
            "restart" => self.restart()?,
            "figures" => self.switch_figures()?,
            "lesson" => {
                self.controller.watch(false);
                lesson::detour::<G>(self.controller.lesson_idea(), self.console)?;
                self.controller.watch(true);
                self.show_board()?;
            }
            "code" => {
                let text = share::share_text(game.session(), game.label());
                self.say(text.unwrap_or_else(Into::into))?;
            }
            "yes" if offer.is_some() => self.apply(Command::Next(offer))?,
            word => match self.command(word, line) {
                Ok(command) => self.apply(command)?,
                Err(_) if self.review.is_some() => self.say(review::INVITATION)?,
                Err(why) => self.say(why)?,
            },
        }
        Ok(true)
    }

    fn command(&self, word: &str, line: &str) -> Result<Command<G>, String> {
        Ok(match word {
            "undo" => Command::Undo,
            "redo" => Command::Redo,

            "back" => Command::Rewind,
            "skip" => Command::Skip,
            "give-up" => Command::GiveUp,
            "hint" => Command::Hint(None),
            _ if let Some(question) =
                explanation::question(self.controller.open_position(), line) =>
            {
                Command::Why(Some(question?))
            }
            "steps" => Command::ListHints,
            _ if let Some(Ok(number)) = word.strip_prefix("step-").map(str::parse::<usize>) => {
                Command::ChooseHint(number.wrapping_sub(1))
            }
            "earlier" => Command::Turn(StepDirection::Back),
            "later" => Command::Turn(StepDirection::Forward),
            "review" => Command::Review,
            "new" => Command::Next(None),
            _ if let Some(name) = word.strip_prefix("new-") => {
                let known = &self.console.config.game(G::NAME).difficulties;
                let index = schema::<G>(&[]).find(name, known)?;
                Command::Next(Some(known[index].clone()))
            }
            _ => {
                let action = self.controller.session().position().parse_move(line);
                Command::Play(action.map_err(|bad| format!("{bad} Type help for more."))?)
            }
        })
    }

    /// Restarts the game. Plain mode asks no questions, so it says what that has cost.
    fn restart(&mut self) -> Result<()> {
        let was_clean = !self.controller.session().is_assisted();
        self.apply(Command::Restart)?;
        if was_clean && self.controller.session().is_assisted() {
            self.say(format!("A restart makes this an assisted game: {COST_OF_HELP}."))?;
        }
        Ok(())
    }

    fn say(&mut self, text: impl AsRef<str>) -> Result<()> {
        Ok(self.console.say(text.as_ref())?)
    }

    fn apply(&mut self, command: Command<G>) -> Result<()> {
        self.review = None;
        let events = self.controller.apply(command);
        self.tell(events)
    }

    fn tell(&mut self, events: Vec<Event<G>>) -> Result<()> {
        for event in events {
            match event {
                Event::Began(greeting) => self.greet(greeting)?,
                Event::Moved { before, action, fault } => {
                    let news = before.describe(&action, self.controller.session().position());
                    self.say(format!("{news} {}", fault.unwrap_or_default()))?;
                    self.show_board()?;
                }
                Event::Judged(comment) => {
                    self.say(format!("{} {}", comment.title, comment.text).trim())?;
                }
                Event::Jumped(jump) => {
                    self.say(jump.news())?;
                    self.show_board()?;
                }
                Event::PlayedBefore => self.say(PLAYED_BEFORE)?,
                Event::GaveUp => self.show_board()?,
                Event::Refused(reason) => self.say(reason)?,
                Event::Explained => self.explain()?,
                Event::Answered => {
                    self.mention_looking_back()?;
                    self.say(self.controller.hint().map(explanation::steps).unwrap_or_default())?;
                    // It has been read out whole, so a hint that follows is a new one.
                    self.controller.apply(Command::Cancel);
                }
                Event::Listed => self.say(explanation::list(self.controller.alternatives()))?,
                Event::Counted => {
                    self.mention_looking_back()?;
                    let odds = self.controller.odds();
                    self.say(explanation::odds(self.controller.position(), &odds))?;
                }
                Event::Won | Event::Ended => self.show_ending()?,
                Event::Review => self.review()?,
                Event::NoStart(failure) => self.offer_another(failure)?,
                Event::Asked(_) | Event::Listening | Event::AutoplayStopped { .. } => {}
            }
        }
        Ok(())
    }

    fn greet(&mut self, Greeting { is_new, remark }: Greeting) -> Result<()> {
        if let Some(remark) = remark {
            self.say(remark)?;
        }
        let game = self.controller.game();
        let name = &game.label().difficulty;
        let settings = G::settings(game.session().deal()).to_string();
        let verb = if is_new { "A new game of" } else { "Continuing" };
        let kind = if settings.ends_with(name) { settings } else { format!("{name} ({settings})") };
        self.say(format!("{verb} {}, {kind}. Type help for the moves.", G::INFO.title))?;
        if self.controller.game().can_skip() {
            self.say("Type skip to go to where the technique applies.")?;
        }
        self.show_board()
    }

    fn show_board(&mut self) -> Result<()> {
        Ok(self.console.say(self.controller.position())?)
    }

    /// Tells the game's card.
    fn show_ending(&mut self) -> Result<()> {
        let card = self.controller.card();
        let session = self.controller.session();
        let mut parts = vec![format!("{}.", card.ending.title), card.ending.text];
        if card.is_new_best {
            parts.push("That is a new best.".into());
        }
        if session.is_over() {
            parts.push(Measure::in_words(&card.measures));
            if wants_figures(&self.console.store) {
                parts.push(Measure::in_words(&G::figures(session)));
            }
            parts.extend(card.focus.map(|idea| format!("To work on: {}.", idea.title)));
            parts.extend(card.suggestion);
            let again =
                if G::is_practice(session.deal()) { "restart to try again, or " } else { "" };
            let lesson = if card.focus.is_some() { "lesson, " } else { "" };
            parts.push(format!("Type {again}{lesson}new, review or quit."));
        }
        parts.retain(|part| !part.is_empty());
        self.say(parts.join(" "))
    }

    /// Turns the expert's figures on or off, from now on.
    fn switch_figures(&mut self) -> Result<()> {
        let figures = G::figures(self.controller.session());
        if figures.is_empty() {
            return self.say("This game has no further figures.");
        }
        let is_wanted = !wants_figures(&self.console.store);
        set_wants_figures(&self.console.store, is_wanted);
        match is_wanted {
            true if self.controller.session().is_over() => self.say(Measure::in_words(&figures)),
            true => self.say("The figures will follow each game."),
            false => self.say("The figures are off."),
        }
    }

    fn mention_looking_back(&mut self) -> Result<()> {
        if self.controller.is_looking_back() {
            self.say("This is the board before the game ended.")?;
            self.show_board()?;
        }
        Ok(())
    }

    fn explain(&mut self) -> Result<()> {
        let Some(hint) = self.controller.hint() else {
            let reason = self.controller.walkthrough().map(explanation::all_steps);
            return self.say(reason.unwrap_or_default());
        };
        let step = explanation::current_step(hint);
        let is_first = hint.shown().len() == 1;
        let is_last = hint.is_at_end();
        if is_first {
            self.mention_looking_back()?;
        }
        self.say(step)?;
        if is_last && !self.controller.is_looking_back() {
            self.say("Type hint again to make that move.")?;
        }
        if self.controller.can_rewind() {
            self.say("Type back to go to before your first mistake.")?;
        }
        Ok(())
    }

    fn review(&mut self) -> Result<()> {
        let workers = Workers::InTurn(self.console.quit.clone());
        let replayer = Replayer::new(self.controller.session().clone(), &workers);
        self.say(review::in_words(&replayer))?;
        self.review = Some(replayer);
        self.say(review::INVITATION)
    }

    fn offer_another(&mut self, failure: NoStart) -> Result<()> {
        self.say(failure.to_string())?;
        if let Some(near) = failure.offer() {
            self.say(format!("Type yes to play {} instead.", near.text))?;
            self.offer = Some(near);
        }
        Ok(())
    }
}
