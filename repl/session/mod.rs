//! A game, and who answers for each of its seats.

mod referee;
mod rules;
mod seating;
mod start;

use std::collections::HashMap;
use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result, bail, ensure};
use huntmaster::unstable::{GameCommand, LogReader, Section, Undo, did_you_mean};
use huntmaster::{Bot, BotKind, Choice, Game, Library, Seat};

pub use self::seating::{Role, Seating, seats_named};
use crate::command::Vocabulary;
use crate::interrupt;

/// After this many automatic answers in a row, the player gets the prompt back.
pub const MOST_ANSWERS_UNASKED: usize = 2_000;

pub struct Session {
    pub game: Game,
    pub role: Role,
    pub library: Library,
    /// Who has each seat now, and who had it when the save last said.
    seating: Seating,
    stored_seating: Seating,
    pub save: Option<PathBuf>,
    /// What to tell the player with the next prompt.
    pub notices: Vec<String>,
    /// The seat through whose eyes the game is shown. None for the referee.
    pub viewer: Option<String>,
    pub is_stepping: bool,
    /// If the trace is on, the number of answers up to which it has been shown.
    traced: Option<usize>,
    /// How many answers each undo took back, the latest last.
    undos: Vec<usize>,
    /// The log as each reader last saw it.
    read: HashMap<String, Rc<LogReader>>,
}

impl Session {
    pub fn of(library: Library, game: Game, role: Role) -> Self {
        let viewer = match &role {
            Role::Referee => None,
            Role::Player(own) => own.first().cloned(),
            Role::Shared => game.waiting_for().or_else(|| Some(game.seats().first()?.name.clone())),
        };
        Self {
            seating: Seating::new(&game, role.clone()),
            stored_seating: Seating::new(&game, role.clone()),
            game,
            role,
            library,
            save: None,
            notices: Vec::new(),
            viewer,
            is_stepping: false,
            traced: None,
            undos: Vec::new(),
            read: HashMap::new(),
        }
    }

    /// Whether the open question is for whoever is at the keyboard now.
    pub fn is_asked(&self) -> bool {
        self.game.waiting_for().is_some_and(|seat| self.viewer.as_ref().is_none_or(|viewer| *viewer == seat))
    }

    pub fn choose(&mut self, id: &str) -> huntmaster::Result<()> {
        let seat = self.asked_seat();
        self.game.choose(id)?;
        self.undos.clear();
        let handover = seat.and_then(|seat| self.stored_seating.catch_up(&self.seating, &seat));
        handover.into_iter().for_each(|handover| self.game.hand_over(handover));
        Ok(())
    }

    /// Writes what has happened to the save, if there is one.
    pub fn save(&mut self) -> huntmaster::Result<()> {
        let saved = self.game.save();
        self.notices.extend(self.game.take_news_of_the_save());
        saved
    }

    fn asked_seat(&self) -> Option<Seat> {
        let name = self.game.waiting_for()?;
        self.game.seats().into_iter().find(|seat| seat.name == name)
    }

    /// What to say if the seat that is asked is a person's who is not at this keyboard.
    pub fn waits_for_a_person(&self) -> Option<String> {
        let is_away = |seat: &String| matches!(&self.role, Role::Player(own) if !own.contains(seat));
        let seat = self.game.waiting_for().filter(|seat| is_away(seat) && !self.is_a_bot(seat))?;
        Some(format!(
            "The game waits for {seat}, which is a person's seat. Leave, and resume with --as {seat} for them, or with \
             --bot {seat}=greedy to hand it to a bot."
        ))
    }

    /// Has the bots answer until a person must, unless they are being stepped through.
    pub fn let_bots_play(&mut self) -> huntmaster::Result<()> {
        for _ in 0..MOST_ANSWERS_UNASKED {
            if self.is_stepping || !self.let_a_bot_answer()? {
                break;
            }
        }
        if let (Role::Player(own), Some(seat)) = (&self.role, self.game.waiting_for())
            && own.contains(&seat)
        {
            self.viewer = Some(seat);
        }
        Ok(())
    }

    fn is_a_bot(&self, seat: &String) -> bool {
        matches!(&self.role, Role::Player(_)) && !self.seating.people.contains(seat)
    }

    /// Returns false if no bot is asked, or Ctrl-C has called it off.
    fn let_a_bot_answer(&mut self) -> huntmaster::Result<bool> {
        if !self.game.waiting_for().is_some_and(|seat| self.is_a_bot(&seat)) {
            return Ok(false);
        }
        let id = match self.game.answer_without_a_table() {
            Some(id) => id.to_owned(),
            None => self.bot(None).pick_until(&self.game, &interrupt::is_raised)?,
        };
        if interrupt::is_raised() { Ok(false) } else { self.choose(&id).map(|()| true) }
    }

    /// The bot for the seat that is asked. It is seeded by the position, so that neither an undo nor a save makes
    /// it choose anew.
    fn bot(&self, kind: Option<BotKind>) -> Bot {
        let kind =
            kind.or(self.asked_seat().map(|seat| self.seating.bots.kind_for(&seat))).unwrap_or_default();
        Bot::new(kind, self.game.setup().seed ^ (self.game.answers() as u64).rotate_right(24))
    }

    /// What a bot would choose, knowing only what the seat that is asked knows.
    pub fn hint(&self, kind: Option<&str>) -> Result<(BotKind, Choice)> {
        ensure!(self.is_asked(), "There is no question for you now.");
        let mut bot = self.bot(kind.map(str::parse).transpose()?);
        let id = bot.pick_until(&self.game, &interrupt::is_raised).map_err(|error| self.censored(error))?;
        ensure!(!interrupt::is_raised(), "The hint was called off.");
        let prompt = self.game.prompt().map_err(|error| self.censored(error))?;
        let choice = prompt.into_iter().flat_map(|prompt| prompt.options).find(|option| option.id == id);
        Ok((bot.kind(), choice.context("The bot's choice is not on the menu.")?))
    }

    /// What can be typed now. It has no options or panels while a rule keeps the game from being shown.
    pub fn vocabulary(&self) -> Vocabulary {
        let prompt = self.game.prompt().ok().flatten().filter(|_| self.is_asked());
        let panels = self.game.screen(self.viewer.as_deref()).into_iter().flat_map(|screen| screen.panels);
        Vocabulary {
            options: prompt.map(|it| it.options).unwrap_or_default(),
            panels: panels.map(|it| it.title).collect(),
            commands: self.commands(),
        }
    }

    pub fn commands(&self) -> Vec<GameCommand> {
        self.game.contract().commands().unwrap_or_default()
    }

    /// The way back to the last answer given at this keyboard.
    pub fn plan_undo(&self, decisions_only: bool) -> Result<Undo> {
        let seats = match &self.role {
            Role::Referee => self.game.seats().into_iter().map(|seat| seat.name).collect(),
            Role::Player(own) => own.clone(),
            Role::Shared => self.viewer.iter().cloned().collect(),
        };
        let Some(mut undo) = self.game.plan_undo(&seats, decisions_only)? else {
            bail!("There is nothing to undo.")
        };
        undo.crosses_news &= self.role != Role::Referee;
        Ok(undo)
    }

    pub fn undo(&mut self, undo: Undo) -> Result<()> {
        let mut left = undo.answers;
        while left > 0 {
            let before = self.game.answers();
            self.game.undo()?;
            left = left.saturating_sub(before.saturating_sub(self.game.answers()).max(1));
        }
        self.undos.push(undo.answers);
        if let Some(seat) = self.viewer.as_ref().filter(|_| undo.crosses_news) {
            self.game.note(&format!("The seat {seat} takes back a choice after seeing what came of it."));
        }
        Ok(())
    }

    pub fn redo(&mut self) -> Result<()> {
        let Some(answers) = self.undos.pop() else { bail!("There is nothing to redo.") };
        for _ in 0..answers {
            self.game.redo()?;
        }
        Ok(())
    }

    /// Whose view the command `view` shows. Only the referee may name a seat that is not their own.
    pub fn eyes(&self, seat: Option<String>) -> Result<Option<String>> {
        let is_allowed = match (&self.role, &seat) {
            (Role::Referee, _) | (_, None) => true,
            (Role::Player(own), Some(seat)) => own.contains(seat),
            (Role::Shared, _) => seat == self.viewer,
        };
        if let Some(seat) = &seat {
            seats_named(&self.game.seats(), seat)?;
        }
        ensure!(is_allowed, "Only the referee may look through the eyes of another seat.");
        Ok(seat.or_else(|| self.viewer.clone()))
    }

    /// The glossary's entry with this name, or the only one that begins so.
    pub fn look_up(&self, name: &str) -> Result<Section> {
        let (glossary, wanted) = (self.game.contract().glossary()?, name.to_lowercase().replace('’', "'"));
        let begin_so: Vec<_> =
            glossary.iter().filter(|entry| entry.title.to_lowercase().starts_with(&wanted)).collect();
        let exact = begin_so.iter().find(|entry| entry.title.to_lowercase() == wanted);
        if let Some(entry) = exact.or(begin_so.first().filter(|_| begin_so.len() == 1)) {
            return Ok((*entry).clone());
        }
        let near = did_you_mean(name, glossary.iter().map(|entry| entry.title.as_str()));
        bail!("There is no card '{name}'.{}", near.unwrap_or_default())
    }

    pub fn team_of(&self, seat: &str) -> String {
        self.game.seats().into_iter().find(|it| it.name == seat).map(|it| it.team).unwrap_or_default()
    }

    /// The viewer's log, and how many of its last lines they have not been shown yet.
    pub fn read_log(&mut self) -> Result<(Rc<LogReader>, usize)> {
        let name = match (&self.role, &self.viewer) {
            (Role::Player(_), Some(seat)) => self.team_of(seat),
            (_, viewer) => viewer.clone().unwrap_or_default(),
        };
        let reader = self.read.entry(name).or_default();
        let unread = Rc::make_mut(reader).catch_up(&self.game, self.viewer.as_deref())?;
        Ok((reader.clone(), unread))
    }
}
