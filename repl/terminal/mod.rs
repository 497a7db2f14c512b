//! Play at a terminal: draw the game, read a command, obey it.

mod editor;
pub mod explanations;
mod keyboard;
mod live;
pub mod pages;
mod timer;

use std::process::ExitCode;

use anyhow::{Result, ensure};

pub use self::editor::Editor;
use self::keyboard::Waivers;
use self::live::Live;
use self::timer::Countdown;
use crate::command::{Command, Vocabulary};
use crate::draw::{self, Page, Question, Row};
use crate::interrupt;
use crate::session::{MOST_ANSWERS_UNASKED, Role, Session};

struct Terminal {
    session: Session,
    editor: Editor,
    live: Live,
    waivers: Waivers,
    countdown: Option<Countdown>,
    /// A rule's failure that the player has not been offered yet.
    failure: Option<huntmaster::Error>,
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
    let mut terminal = Terminal {
        session,
        editor: Editor::new()?,
        live: Live::new(),
        waivers: Waivers::default(),
        countdown: None,
        failure: None,
    };
    // The editor handles Ctrl-C while it reads. This covers the time between. In a pipe, it ends the program.
    if terminal.editor.is_interactive() {
        ctrlc::set_handler(interrupt::raise)?;
    }
    terminal.watch_the_rules();
    let mut next = if terminal.session.role == Role::Shared { terminal.hand_over()? } else { Next::Play };
    loop {
        next = match next {
            Next::Play => terminal.advance_and_render().and_then(|board| terminal.show(&board))?,
            Next::Draw => terminal.render().and_then(|board| terminal.show(&board))?,
            Next::Read => terminal.read()?,
            Next::Leave => return terminal.close(),
        };
    }
}

impl Terminal {
    fn advance_and_render(&mut self) -> Result<String> {
        self.failure = self.answer_the_obvious().err();
        self.render()
    }

    /// Answers for bots, for those who have waived, and where the keyboard's holder has one option.
    fn answer_the_obvious(&mut self) -> huntmaster::Result<()> {
        for _ in (0..MOST_ANSWERS_UNASKED).take_while(|_| !interrupt::is_raised()) {
            self.session.let_bots_play()?;
            let Some(prompt) = self.session.game.prompt()? else { break };
            match (self.waivers.answer(&prompt), &prompt.options[..]) {
                (Some(id), _) => self.session.choose(id)?,
                (None, [only]) if self.session.is_asked() => self.session.choose(&only.id)?,
                _ if !self.session.is_asked() && self.may_share_screen(&prompt.seat)? => {
                    self.waivers.end(&prompt.seat);
                    self.session.viewer = Some(prompt.seat);
                }
                _ => break,
            }
        }
        Ok(())
    }

    /// Saves first, so that all that a player is shown is safe.
    fn render(&mut self) -> Result<String> {
        if let Err(error) = self.session.save() {
            self.session.notices.push(format!("{error} The game goes on, and is saved once that is mended."));
        }
        let (page, (log, unread)) = (Page::of_stdout(), self.session.read_log()?);
        let mut notices = std::mem::take(&mut self.session.notices);
        notices.extend(self.failure.clone().map(|error| self.failure_notice(error)));
        notices.extend(self.keep_time());
        let trace = explanations::trace(&self.session.read_trace()?);
        let rows = self.board(&page, log.lines(), unread, &notices, trace).unwrap_or_else(|error| {
            notices.push(self.failure_notice(error.clone()));
            self.failure = Some(error);
            draw::paragraph(&notices.join("\n"), draw::WARNING, page.width)
        });
        Ok(page.fresh_screen(&rows))
    }

    fn board(
        &self,
        page: &Page,
        log: &[String],
        unread: usize,
        notices: &[String],
        trace: Vec<Row>,
    ) -> huntmaster::Result<Vec<Row>> {
        let (session, game) = (&self.session, &self.session.game);
        let ending = game.ending();
        let question = match (&ending, game.waiting_for()) {
            (Some(ending), _) => Question::words(format!(
                "{}\n'undo' takes the last choice back, and 'quit' leaves.",
                pages::result(ending, game.setup().seed)
            )),
            _ if let Some(next) = session.pause() => Question::words(format!(
                "Paused before {next}. Enter goes on by one step, and 'go' for good."
            )),
            _ if session.is_asked() => game.prompt()?.map(Question::from).unwrap_or_default(),
            (_, seat) if session.role == Role::Shared => {
                Question::words(keyboard::next_up(&seat.unwrap_or_default()))
            }
            _ if let Some(words) = session.waits_for_a_person() => Question::words(words),
            _ => Question::words("The game waits for a bot. Enter has it try again.".into()),
        };
        if !trace.is_empty() {
            return Ok([trace, question.after(notices).rows(page.width, usize::MAX)].concat());
        }
        // Once the game is over, there is nothing left to hide.
        let viewer = session.viewer.as_deref().filter(|_| ending.is_none());
        let title = format!("{} · {}", game.contract().about().title, viewer.unwrap_or("referee"));
        Ok(draw::board(page, &title, &game.screen(viewer)?, log, unread, &question.after(notices)))
    }

    fn failure_notice(&self, error: huntmaster::Error) -> String {
        format!(
            "{}\nThe step was rolled back. Mend the rule and save, or choose otherwise.",
            self.session.censored(error)
        )
    }

    fn show(&mut self, board: &str) -> Result<Next> {
        draw::print(board)?;
        let failure = self.failure.take().filter(|_| self.session.role != Role::Referee);
        if let Some(error) = failure
            && self.editor.confirm("Show the error? It may give away a secret.")?
        {
            self.say(&error.to_string())?;
        }
        Ok(Next::Read)
    }

    fn read(&mut self) -> Result<Next> {
        let cards = self
            .session
            .game
            .contract()
            .glossary()
            .into_iter()
            .flatten()
            .map(|entry| format!("card {}", entry.title));
        let vocabulary = self.session.vocabulary();
        let choices = vocabulary.options.iter().map(|option| format!("choose {}", option.id));
        self.editor.complete_with(vocabulary.first_words().into_iter().chain(choices).chain(cards).collect());
        let label = format!("{}> ", draw::printable(self.session.viewer.as_deref().unwrap_or("referee")));
        let Some(line) = self.read_line(&label)? else { return self.leave() };

        // A reload may have changed the menu in the meantime.
        let vocabulary = self.session.vocabulary();
        match vocabulary.parse(&line).and_then(|command| self.obey(command, &vocabulary)) {
            Err(error) if error.is::<std::io::Error>() => Err(error),
            Err(error) => match error.downcast::<huntmaster::Error>() {
                Ok(error) if error.script_line().is_some() => {
                    self.say(&self.session.censored(error).to_string())
                }
                Ok(error) => self.say(&error.to_string()),
                Err(error) => self.say(&format!("{error:#}")),
            },
            outcome => outcome,
        }
    }

    fn obey(&mut self, command: Command, vocabulary: &Vocabulary) -> Result<Next> {
        match command {
            Command::Board if self.session.pause().is_some() => return self.obey(Command::Step, vocabulary),
            Command::Step | Command::Go => {
                self.failure =
                    if command == Command::Go { self.session.go() } else { self.session.step() }.err();
                return Ok(if self.failure.is_some() { Next::Draw } else { Next::Play });
            }
            Command::Overrule(line) => self.session.overrule(&line)?,
            Command::Trace => self.session.toggle_trace()?,
            Command::Board if self.session.role == Role::Shared && !self.session.is_asked() => {
                return self.hand_over();
            }
            Command::Board => {}
            Command::Choose(id) => {
                self.failure = self.session.choose(&id).err();
                return Ok(if self.failure.is_some() { Next::Draw } else { Next::Play });
            }
            Command::Undo { confirmed } => self.undo(confirmed)?,
            Command::Redo => self.session.redo()?,
            Command::Reload => {
                self.session.reload(&self.session.todays_rules()?)?;
                self.watch_the_rules();
            }
            Command::Restart => self.session.restart()?,
            Command::Waive => self.waive()?,
            Command::Quit => return self.leave(),
            look => {
                let page = Page::of_stdout();
                let mut rows = pages::page(&self.session, &look, vocabulary, page.width)?;
                rows.push(Row::styled("Press Enter for the board, or answer the question.", draw::DIM));
                page.print(&rows)?;
                return Ok(Next::Read);
            }
        }
        Ok(Next::Play)
    }

    fn undo(&mut self, confirmed: bool) -> Result<()> {
        let undo = self.session.plan_undo(true)?;
        let warning = "You have seen something new since. Undo anyway, with a line in everyone's log?";
        ensure!(confirmed || !undo.crosses_news || self.editor.confirm(warning)?, "Nothing was undone.");
        self.session.undo(undo)
    }

    fn leave(&mut self) -> Result<Next> {
        let is_safe = self.session.save.is_some() && self.session.save().is_ok();
        let is_sure = is_safe
            || self.session.game.ending().is_some()
            || !self.editor.is_interactive()
            || self.editor.confirm("Leave this game? It is not saved.")?;
        Ok(if is_sure { Next::Leave } else { Next::Read })
    }

    fn close(mut self) -> Result<ExitCode> {
        self.session.save()?;
        self.session.game.save_and_close()?;
        self.session.notices.iter().try_for_each(|notice| self.say(notice).map(drop))?;
        if let Some(path) = &self.session.save {
            let how = if self.session.game.ending().is_some() {
                "`huntmaster replay` looks through it"
            } else {
                "`huntmaster resume` goes on with it"
            };
            Page::of_stdout()
                .print(&[Row::styled(&format!("Saved in {}. {how}.", path.display()), draw::DIM)])?;
        }
        Ok(ExitCode::SUCCESS)
    }

    fn say(&self, message: &str) -> Result<Next> {
        let page = Page::of_stdout();
        page.print(&draw::paragraph(message, draw::WARNING, page.width))?;
        Ok(Next::Read)
    }
}
