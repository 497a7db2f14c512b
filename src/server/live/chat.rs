//! Chat, and pointing at a place.

use super::Live;
use super::letters::{Outcome, only};
use super::screens::news;
use crate::error::{Error, Result};
use crate::server::limits;
use crate::server::roster::{Entry, Remark, Role};
use crate::server::wire::{ChatLine, ChatNews, Message, Pointing, Reply, forbidden};
use crate::table::{Refusal, Update};

/// How much of the chat a screen has, and for which seats.
#[derive(Default)]
pub(super) struct Heard(Option<(usize, Vec<String>)>);

impl Heard {
    pub fn all(chat: &[Remark], seats: &[String]) -> Self {
        Self(Some((chat.len(), seats.into())))
    }

    /// When a shared screen turns to another seat, its chat is replaced.
    pub fn catch_up(&mut self, chat: &[Remark], seats: &[String]) -> Option<ChatNews> {
        let kept = std::mem::replace(self, Self::all(chat, seats)).0.filter(|(_, earlier)| earlier == seats);
        let may_read = |remark: &&Remark| {
            remark.for_seats.as_ref().is_none_or(|team| seats.iter().any(|it| team.contains(it)))
        };
        let new = chat[kept.as_ref().map_or(0, |(count, _)| *count)..].iter().rev().filter(may_read);
        let mut lines: Vec<_> = new.take(limits::CHAT_LINES_ON_ARRIVAL).map(ChatLine::from).collect();
        lines.reverse();
        (kept.is_none() || !lines.is_empty()).then_some(ChatNews { is_whole: kept.is_none(), lines })
    }
}

impl From<&Remark> for ChatLine {
    fn from(remark: &Remark) -> Self {
        let Remark { from, seat, for_seats, text } = remark.clone();
        Self { from, seat, is_for_team: for_seats.is_some(), text }
    }
}

/// One line that a person has typed.
pub(super) fn typed(text: &str, what: &str, most: usize) -> Result<String> {
    let text = text.trim();
    if !(1..=most).contains(&text.chars().count()) || text.contains(char::is_control) {
        return Err(Error::new(format!("{what} is one line of 1 to {most} characters.")));
    }
    Ok(text.into())
}

impl Live {
    pub(super) fn spend_a_remark(&mut self, nth: usize) -> Result<(), Refusal> {
        self.screens[nth]
            .remarks
            .spend()
            .then_some(())
            .ok_or_else(|| forbidden("That is too much at once. Wait a moment."))
    }

    fn speaker(&self, nth: usize) -> Result<String, Refusal> {
        let screen = &self.screens[nth];
        match &screen.role {
            Role::Player(holder) => {
                Ok(holder.name.clone().or(screen.standing.seat.clone()).unwrap_or_default())
            }
            Role::Host => Ok("The host".into()),
            Role::Referee => Ok("The referee".into()),
            Role::Guest | Role::Onlooker => {
                Err(forbidden("An onlooker can read the chat, but not write in it."))
            }
        }
    }

    fn team_of(&self, nth: usize) -> Result<Vec<String>, Refusal> {
        let seats = self.table.game().seats();
        let own = seats.iter().find(|seat| Some(&seat.name) == self.screens[nth].standing.seat.as_ref());
        let team = &own.ok_or_else(|| forbidden("Only a player has a team."))?.team;
        Ok(seats.iter().filter(|seat| seat.team == *team).map(|seat| seat.name.clone()).collect())
    }

    pub(super) fn chat(&mut self, nth: usize, text: &str, is_for_team: bool) -> Outcome {
        let remark = Remark {
            from: Some(self.speaker(nth)?),
            seat: self.screens[nth].standing.seat.clone(),
            for_seats: is_for_team.then(|| self.team_of(nth)).transpose()?,
            text: typed(text, "A chat message", limits::CHAT_CHARACTERS)?,
        };
        if self.roster.chat.len() >= limits::CHAT_LINES {
            return Err(Error::new(format!(
                "A table's chat holds {} lines, and is full.",
                limits::CHAT_LINES
            ))
            .into());
        }
        self.spend_a_remark(nth)?;
        self.roster.record(vec![Entry::Chat(remark)])?;
        only(Reply::done())
    }

    pub(super) fn point(&mut self, nth: usize, place: u32) -> Outcome {
        let (pointing, team) = (Pointing { from: self.speaker(nth)?, place }, self.team_of(nth)?);
        if !self.screens[nth].scene().is_some_and(|scene| scene.places.iter().any(|it| it.number == place)) {
            return Err(Error::new(format!("There is no place {place}.")).into());
        }
        self.spend_a_remark(nth)?;
        let nothing = Update::default();
        for screen in self.screens.iter().filter(|it| it.known_seats().iter().any(|seat| team.contains(seat)))
        {
            let mut news = news(&screen.standing, screen.scene(), &nothing, self.started.elapsed());
            news.extras.point = Some(&pointing);
            let text = Message { reply: None, news: Some(news) }.text();
            screen.sockets.iter().for_each(|socket| _ = socket.send(text.as_str()));
        }
        only(Reply::done())
    }
}
