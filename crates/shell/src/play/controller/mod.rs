//! The one place where a game is played: commands go in, and events come out.

mod dealing;
mod ending;
mod help;
mod judging;

use std::mem::{self, Discriminant};
use std::time::{Duration, Instant};

use arcade_engine::{Dice, Help, Refusal, Session, Spot};

use self::dealing::Dealt;
use crate::game::Hosted;
use crate::jobs::{GRACE, Job, Workers};
use crate::play::autoplay::{Autoplay, Turn};
use crate::play::coach::{Coach, CoachResult, NO_HINT, NO_LIST};
use crate::play::command::{Command, Event, Jump};
use crate::play::earlier_play::{EarlierPlay, Occasion};
use crate::play::end::GameOver;
use crate::play::past_results::PastResults;
use crate::play::preferences::Preferences;
use crate::play::saved_session::SavedSession;
use crate::play::start::{Begun, NoStart, Start};

pub struct Controller<G: Hosted> {
    game: SavedSession<G>,
    pub preferences: Preferences,
    workers: Workers,
    /// The source of the seeds of the games that follow.
    dice: Dice,
    coach: Coach<G>,
    autoplay: Option<Autoplay<G>>,
    /// Where the last run of moves began, for as long as one undo takes all of it back.
    run: Option<usize>,
    dealing: Option<Job<Result<Dealt<G>, NoStart>>>,
    /// The search for another play of this deal.
    earlier_play: Option<Job<Option<EarlierPlay>>>,
    /// Whether the game had been won or lost before the last change.
    had_result: bool,
    judging: Option<Job<judging::Judgement<G>>>,
    /// Whether the player has used the idea that this game is to practise.
    has_found: bool,
    /// The kind of the last command, if the player has to give it once more.
    asked: Option<Discriminant<Command<G>>>,
    end: Option<GameOver<G>>,
    past: Option<PastResults>,
    looking_up_past: Option<Job<PastResults>>,
    /// In practice, the sentence on how often the goal is made.
    par: Option<String>,
    finding_par: Option<Job<Option<String>>>,
    suggestion: Option<String>,
    events: Vec<Event<G>>,
}

impl<G: Hosted> Controller<G> {
    /// Takes charge of a game. The first [`Controller::poll`] tells of its beginning.
    pub fn new(begun: Begun<G>, preferences: Preferences, workers: Workers, seed: u64) -> Self {
        let mut controller = Self {
            game: begun.game,
            preferences,
            coach: Coach::new(workers.clone()),
            workers,
            dice: Dice::new(seed, 0),
            autoplay: None,
            run: None,
            dealing: None,
            earlier_play: None,
            had_result: false,
            judging: None,
            has_found: false,
            asked: None,
            end: None,
            past: None,
            looking_up_past: None,
            par: None,
            finding_par: None,
            suggestion: None,
            events: Vec::new(),
        };
        controller.begin(begun.greeting);
        controller
    }

    /// Obeys `command`, unless it is help that the player has to ask for twice.
    pub fn apply(&mut self, command: Command<G>) -> Vec<Event<G>> {
        let kind = mem::discriminant(&command);
        if let Some(help) = self.help_to_confirm(&command)
            && self.asked != Some(kind)
            && !self.is_dealing()
        {
            self.asked = Some(kind);
            self.events.push(Event::Asked(help));
            return self.collect();
        }
        self.apply_confirmed(command)
    }

    /// Obeys `command` without a question, for a front end that has asked already.
    pub fn apply_confirmed(&mut self, command: Command<G>) -> Vec<Event<G>> {
        self.asked = None;
        match command {
            Command::Cancel => self.cancel(),
            _ if self.is_dealing() => {}
            Command::Play(action) => self.play_and_judge(action),
            command => self.obey(command),
        }
        self.collect()
    }

    /// Takes in what the workers have finished, and lets autoplay move near `near`.
    pub fn poll(&mut self, near: Option<Spot>) -> Vec<Event<G>> {
        let pause = self.autoplay_pause();
        if let Some(autoplay) = self.autoplay.as_mut().filter(|_| self.dealing.is_none()) {
            match autoplay.turn(self.game.session().position(), near, pause, &self.workers) {
                Turn::Wait => {}
                Turn::Play(action) => {
                    self.run = Some(autoplay.start);
                    self.play(action);
                }
                Turn::Stuck => self.stop_autoplay(),
            }
        }
        self.collect()
    }

    /// When there will be something to show even if nothing is asked.
    pub fn next_change(&self) -> Option<Instant> {
        let autoplay = self.autoplay.as_ref().filter(|_| !self.is_dealing());
        let autoplay = autoplay.and_then(Autoplay::next_change);
        [autoplay, self.coach.next_change()].into_iter().flatten().min()
    }

    /// Notes whether the player can see the board. The clock and autoplay run only then.
    pub fn watch(&mut self, is_watched: bool) {
        self.game.watch(is_watched);
        if !is_watched {
            self.stop_autoplay();
        }
    }

    pub fn game(&self) -> &SavedSession<G> {
        &self.game
    }

    pub fn session(&self) -> &Session<G> {
        self.game.session()
    }

    /// The position to show.
    pub fn position(&self) -> &G {
        match &self.end {
            Some(end) if self.is_looking_back() => &end.last_open,
            Some(end) => &end.last,
            None => self.session().position(),
        }
    }

    pub fn is_autoplaying(&self) -> bool {
        self.autoplay.is_some()
    }

    pub fn autoplay_pause(&self) -> Duration {
        Duration::from_secs(1) / self.preferences.moves_a_second.max(1)
    }

    /// Whether [`Command::Cancel`] has anything to do.
    pub fn can_cancel(&self) -> bool {
        let has_question = self.asked.is_some();
        let is_busy = self.is_autoplaying() || self.is_dealing();
        has_question || is_busy || self.coach.has_hint() || self.is_looking_back()
    }

    fn obey(&mut self, command: Command<G>) {
        let session = self.game.session();
        let move_count = session.move_count();
        match command {
            Command::Play(action) => {
                if session.position().is_shortcut(&action) {
                    self.game.use_help(Help::Autoplay);
                }
                let actions = self.session().position().unfold(action);
                self.run = (actions.len() > 1).then_some(move_count);
                for action in actions {
                    self.play(action);
                }
            }
            Command::Undo => {
                // A run may have been stopped or refused before its first move.
                let run = self.run.filter(|&start| start < move_count);
                self.jump(Jump::Undo, run.unwrap_or(move_count.saturating_sub(1)));
            }
            Command::Redo => self.jump(Jump::Redo, move_count + 1),
            Command::Restart if self.game.is_practice() => self.practise(0, Dealt::Again),
            Command::Practise(move_count) => self.practise(move_count, Dealt::Next),
            Command::Restart if session.finish().is_some() => {
                self.deal(Start::Branch(Box::new(self.game.saved()), 0), Dealt::Next);
            }
            Command::Restart => self.jump(Jump::Restart, 0),
            Command::Rewind if self.can_rewind() => {
                self.jump(Jump::Rewind, session.moves_on_track());
            }
            Command::Rewind => self.refuse(Jump::Rewind.refusal()),
            Command::Skip if self.game.can_skip() => {
                self.game.skip();
                self.changed(Event::Jumped(Jump::Skip));
            }
            Command::Skip => self.refuse(Jump::Skip.refusal()),
            Command::GiveUp | Command::Autoplay if session.is_over() => {
                self.refuse("The game is over.");
            }
            Command::GiveUp if !session.position().is_dealt() => {
                self.refuse("The game has not begun.");
            }
            Command::GiveUp => {
                self.game.give_up();
                self.changed(Event::GaveUp);
            }
            Command::Hint(near) => self.ask_for_hint(near),
            Command::Why(None) => self.events.push(Event::Listening),
            Command::Why(Some(question)) => self.ask_why(question),
            Command::ListHints if !G::INFO.has_alternatives || session.is_over() => {
                self.refuse(NO_LIST)
            }
            Command::ListHints => {
                self.game.use_help(Help::Hint);
                self.coach.list(self.game.session().position());
            }
            Command::ChooseHint(index) => self.choose_hint(index),
            Command::Turn(direction) => self.turn(direction),
            Command::Odds => self.switch_odds(),
            Command::Autoplay => {
                self.coach.close_hint();
                self.autoplay = Some(Autoplay::new(move_count));
                self.note_standing_help();
            }
            Command::Review if session.finish().is_none() => {
                self.refuse("A game can be reviewed once it is won or lost.");
            }
            Command::Review => {
                self.game.use_help(Help::Hint);
                self.events.push(Event::Review);
            }
            Command::Cancel => self.cancel(),
            Command::Next(difficulty) => {
                let difficulty = difficulty.unwrap_or_else(|| self.next_difficulty().clone());
                let seed = self.dice.seed();
                self.deal(Start::New(difficulty, seed), Dealt::Next);
            }
        }
    }

    fn refuse(&mut self, reason: impl Into<String>) {
        self.events.push(Event::Refused(reason.into()));
    }

    /// Tells of a new position, and drops what belonged to the last one.
    fn changed(&mut self, event: Event<G>) {
        self.events.push(event);
        self.judging = None;
        let was_over = self.end.take().is_some();
        if was_over || self.session().is_over() {
            self.coach.hide_odds();
        }
        self.coach.follow(self.game.session().position());
        self.note_standing_help();
        if !self.had_result && self.session().finish().is_some() {
            self.had_result = true;
            self.look_for_earlier_play(Occasion::Finished);
        }
        if self.session().is_over() {
            self.autoplay = None;
            self.end = Some(GameOver::of(self.game.session(), &self.workers));
            self.events.push(Event::Ended);
        }
    }

    fn play(&mut self, action: G::Move) {
        let before = self.session().position().clone();
        match self.game.play(action.clone()) {
            Ok(()) => self.moved(before, action),
            Err(Refusal::Illegal(reason)) => {
                self.autoplay = None;
                self.refuse(reason);
            }
            Err(Refusal::Undealt) => {
                let deal = self.session().deal().clone();
                self.dealing = Some(self.workers.start(GRACE, move |cancel| {
                    let deal = Start::complete::<G>(&deal, Some(&action), cancel)?;
                    Ok(Dealt::Completed(deal, action))
                }));
            }
        }
    }

    fn moved(&mut self, before: G, action: G::Move) {
        let session = self.session();
        let fault = session.position().check_move(&action).filter(|_| self.preferences.is_checked);
        let has_won = before.outcome().is_none() && session.position().outcome().is_some();
        let after = self.game.session().position();
        let hint = self.coach.hint.take().and_then(|hint| hint.carried_over(&before, after));
        self.changed(Event::Moved { before, action, fault });
        self.coach.hint = hint;
        if has_won && self.end.is_none() {
            self.events.push(Event::Won);
        }
    }

    fn jump(&mut self, jump: Jump, move_count: usize) {
        self.run = None;
        let has_changed = self.game.go_to(move_count);
        if has_changed {
            self.changed(Event::Jumped(jump));
        } else {
            self.refuse(jump.refusal());
        }
    }

    fn stop_autoplay(&mut self) {
        if let Some(autoplay) = self.autoplay.take() {
            let has_moved = self.session().move_count() > autoplay.start;
            self.events.push(Event::AutoplayStopped { has_moved });
        }
    }

    fn cancel(&mut self) {
        self.stop_autoplay();
        self.dealing = None;
        self.coach.close_hint();
        if self.end.is_some() {
            self.coach.hide_odds();
        }
    }

    fn collect(&mut self) -> Vec<Event<G>> {
        if let Some(dealt) = Job::collect(&mut self.dealing) {
            self.take_deal(dealt);
        }
        if let Some(Some(earlier)) = Job::collect(&mut self.earlier_play)
            && self.game.note_earlier_play(&earlier)
        {
            self.events.push(Event::PlayedBefore);
        }
        self.collect_verdict();
        while let Some(result) = self.coach.collect() {
            match (result, &self.coach.hint) {
                (CoachResult::Hint, Some(hint)) => {
                    self.game.note_hint(hint.explanation().idea());
                    self.events.push(Event::Explained);
                }
                (CoachResult::Answer, Some(answer)) => {
                    if answer.explanation().action().is_some() {
                        self.game.note_hint(answer.idea());
                    }
                    self.events.push(Event::Answered);
                }
                (CoachResult::Hint | CoachResult::Answer | CoachResult::NoHint, _) => {
                    self.refuse(NO_HINT)
                }
                (CoachResult::NoProof(remark), _) => self.refuse(remark.to_string()),
                (CoachResult::Alternatives, _) if self.coach.alternatives.is_empty() => {
                    self.refuse(NO_LIST)
                }
                (CoachResult::Alternatives, _) => self.events.push(Event::Listed),
                (CoachResult::Odds, _) => self.events.push(Event::Counted),
            }
        }
        self.collect_ending();
        mem::take(&mut self.events)
    }
}
