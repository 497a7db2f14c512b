//! Play at a terminal: draw the game, read a command, obey it.

mod editor;
mod keyboard;
mod pages;

use std::process::ExitCode;

use anyhow::{Result, ensure};

use self::editor::Editor;
use self::keyboard::Waivers;
use crate::command::{Command, Vocabulary};
use crate::draw::{self, Page, Question, Row};
use crate::session::{Role, Session};

struct Terminal {
    session: Session,
    editor: Editor,
    waivers: Waivers,
}

/// What the loop does after a command.
enum Next {
    Play,
    /// Draws the game again, and answers nothing by itself.
    Draw,
    Read,
    Leave,
}

pub fn play(session: Session) -> Result<ExitCode> {
    // The editor handles Ctrl-C while it reads. This covers the moments between.
    ctrlc::set_handler(|| {})?;
    let titles = session.game.contract().glossary()?.into_iter().map(|entry| entry.title).collect();
    let mut terminal = Terminal { session, editor: Editor::new(titles)?, waivers: Waivers::default() };
    let mut next = if terminal.session.role == Role::Shared { terminal.hand_over()? } else { Next::Play };
    loop {
        next = match next {
            Next::Play => terminal.play_on()?,
            Next::Draw => terminal.draw()?,
            Next::Read => terminal.read()?,
            Next::Leave => return Ok(ExitCode::SUCCESS),
        };
    }
}

impl Terminal {
    fn play_on(&mut self) -> Result<Next> {
        match self.answer_the_obvious() {
            Ok(()) => Ok(Next::Draw),
            Err(error) => {
                self.draw()?;
                self.report(&error)
            }
        }
    }

    /// Answers for bots, for those who have waived, and where the keyboard's holder has one option.
    fn answer_the_obvious(&mut self) -> huntmaster::Result<()> {
        loop {
            self.session.let_bots_play()?;
            let Some(prompt) = self.session.game.prompt()? else { return Ok(()) };
            match (self.waivers.answer(&prompt), &prompt.options[..]) {
                (Some(id), _) => self.session.choose(id)?,
                (None, [only]) if self.session.is_asked() => self.session.choose(&only.id)?,
                _ if !self.session.is_asked() && self.may_share_screen(&prompt.seat)? => {
                    self.waivers.end(&prompt.seat);
                    self.session.viewer = Some(prompt.seat);
                }
                _ => return Ok(()),
            }
        }
    }

    fn draw(&mut self) -> Result<Next> {
        let (page, (log, unread)) = (Page::of_stdout(), self.session.read_log()?);
        let game = &self.session.game;
        let ending = game.ending();
        let question = match (&ending, game.waiting_for()) {
            (Some(ending), _) => Question::notice(pages::result(ending, self.session.seed)),
            _ if self.session.is_asked() => game.prompt()?.map(Question::from).unwrap_or_default(),
            (_, seat) if self.session.role == Role::Shared => {
                Question::notice(keyboard::next_up(&seat.unwrap_or_default()))
            }
            _ => Question::notice("A bot's move failed, so the game waits.".into()),
        };
        // Once the game is over, there is nothing left to hide.
        let viewer = self.session.viewer.as_deref().filter(|_| ending.is_none());
        let title = format!("{} · {}", game.contract().about().title, viewer.unwrap_or("referee"));
        page.clear()?;
        page.print(&draw::board(&page, &title, &game.screen(viewer)?, &log, unread, &question))?;
        Ok(if ending.is_some() { Next::Leave } else { Next::Read })
    }

    fn read(&mut self) -> Result<Next> {
        let session = &self.session;
        let prompt = if session.is_asked() { session.game.prompt()? } else { None };
        let panels =
            session.game.screen(session.viewer.as_deref())?.panels.into_iter().map(|it| it.title).collect();
        let vocabulary = Vocabulary { options: prompt.map(|it| it.options).unwrap_or_default(), panels };
        let label = format!("{}> ", draw::printable(session.viewer.as_deref().unwrap_or("referee")));
        let Some(line) = self.editor.read(&label, &vocabulary)? else { return self.leave() };
        match vocabulary.parse(&line).and_then(|command| self.obey(command, &vocabulary)) {
            Err(error) if !error.is::<std::io::Error>() => self.say(&format!("{error:#}")),
            outcome => outcome,
        }
    }

    fn obey(&mut self, command: Command, vocabulary: &Vocabulary) -> Result<Next> {
        match command {
            Command::Board if self.session.role == Role::Shared && !self.session.is_asked() => {
                self.hand_over()
            }
            Command::Board => match &vocabulary.options[..] {
                [only] => self.obey(Command::Choose(only.id.clone()), vocabulary),
                _ => Ok(Next::Draw),
            },
            Command::Choose(id) => {
                self.session.choose(&id).map_or_else(|error| self.report(&error), |()| Ok(Next::Play))
            }
            Command::Undo { confirmed } => self.undo(confirmed),
            Command::Redo => self.session.redo().map(|()| Next::Play),
            Command::Waive => self.waive(),
            Command::Quit => self.leave(),
            look => {
                let page = Page::of_stdout();
                let mut rows = pages::page(&self.session, &look, page.width)?;
                rows.push(Row::styled("Press Enter for the board, or answer the question.", draw::DIM));
                page.print(&rows)?;
                Ok(Next::Read)
            }
        }
    }

    fn undo(&mut self, confirmed: bool) -> Result<Next> {
        let undo = self.session.plan_undo(true)?;
        let warning = "You have seen something new since. Undo anyway, with a line in everyone's log?";
        ensure!(confirmed || !undo.crosses_news || self.editor.confirm(warning)?, "Nothing was undone.");
        self.session.undo(undo)?;
        Ok(Next::Play)
    }

    fn leave(&mut self) -> Result<Next> {
        let is_sure =
            !self.editor.is_interactive() || self.editor.confirm("Leave this game? It is not saved.")?;
        Ok(if is_sure { Next::Leave } else { Next::Read })
    }

    /// Shows a fault in a script. Its message may hold a secret, so a player is asked first.
    fn report(&mut self, error: &huntmaster::Error) -> Result<Next> {
        if self.session.role != Role::Referee {
            let place = error.place().map(|place| format!(" at {place}")).unwrap_or_default();
            self.say(&format!("A rule failed{place}. The last answer was taken back."))?;
            if !self.editor.confirm("Show the error? It may give away a secret.")? {
                return Ok(Next::Read);
            }
        }
        self.say(&error.to_string())
    }

    fn say(&self, message: &str) -> Result<Next> {
        let page = Page::of_stdout();
        page.print(&draw::paragraph(message, draw::WARNING, page.width))?;
        Ok(Next::Read)
    }
}
