//! Screens and what is sent to them. A screen is a key's chair, with all the sockets that have that key.

use std::time::Duration;

use axum::extract::ws::Utf8Bytes;

use super::bots::Errand;
use super::chat::Heard;
use super::{Live, SceneNews, SocketId, Visitor};
use crate::error::{Error, Result};
use crate::server::keys::Key;
use crate::server::limits::{self, Allowance};
use crate::server::roster::{Entry, Holder, Role};
use crate::server::socket::{Outbox, UNKNOWN_KEY};
use crate::server::wire::{Asked, Company, Extras, Greeting, Message, News, Reply, forbidden};
use crate::table::{Chair, ChairId, Habits, Request, Scenery, Standing, Update, Updates, Wait};
use crate::view::Scene;

pub(super) struct Screen {
    pub key: Key,
    pub role: Role,
    pub chair: ChairId,
    pub sockets: Vec<Socket>,
    /// As its sockets have it.
    pub standing: Box<Standing>,
    pub company: Option<Company>,
    pub heard: Heard,
    pub remarks: Allowance,
    /// A hint that is being worked out, with the socket that waits for it.
    pub hint: Option<(SocketId, Errand)>,
}

pub(super) struct Socket {
    pub id: SocketId,
    pub outbox: Outbox,
    follows_company: bool,
}

impl Socket {
    /// Returns false if it is gone, or too far behind.
    pub fn send(&self, text: impl Into<Utf8Bytes>) -> bool {
        self.outbox.try_send(text.into()).is_ok()
    }
}

fn chair_for(role: &Role) -> Chair {
    match role {
        Role::Player(Holder { seats, is_shared: true, .. }) if seats.len() > 1 => {
            Chair::Shared(seats.clone())
        }
        Role::Player(holder) => Chair::Player(holder.seats.clone()),
        Role::Referee => Chair::Referee,
        Role::Host | Role::Guest | Role::Onlooker => Chair::Onlooker,
    }
}

fn scene_of(standing: &Standing) -> Option<&Scene> {
    standing.scene.as_ref()?.as_ref().ok()
}

/// `before` is the scene that the socket has.
pub(super) fn news<'a>(
    standing: &'a Standing,
    before: Option<&'a Scene>,
    update: &'a Update,
    now: Duration,
) -> News<'a> {
    let (token, log) = (standing.token.as_str(), update.log.as_ref());
    let lacks_a_scene = standing.scene.as_ref().and_then(|scene| scene.as_ref().err());
    News {
        log: log.iter().flat_map(|log| &log.lines).map(|line| line.text.as_str()).collect(),
        result: standing.result.as_ref().map(|(ending, _)| ending),
        prompt: standing.prompt.as_ref().map(|prompt| Asked { prompt, token }),
        waiting_for: &standing.waiting_for,
        token,
        seat: standing.seat.as_deref(),
        held: standing.held.as_deref(),
        preview: &standing.preview,
        wait: standing.wait.as_ref(),
        take_back: standing.take_back.as_ref(),
        sees_all: standing.sees_all,
        scene: scene_of(standing).map(|now| SceneNews { now, before, log }),
        extras: Extras {
            milliseconds_left: standing.deadline.map(|ends| ends.saturating_sub(now).as_millis() as u64),
            shortcuts: standing.shortcuts.as_deref(),
            planned: Some(&standing.planned[..]).filter(|planned| !planned.is_empty()),
            waiver: standing.waiver,
            seed: standing.result.as_ref().map(|(_, seed)| seed.to_string()),
            digest: standing.digest.as_deref(),
            paused_before: if let Some(Wait::Pause(step)) = &standing.wait { Some(step) } else { None },
            notices: Some(update.notices.clone()).filter(|notices| !notices.is_empty()),
            fault: update.fault.as_ref().or(lacks_a_scene).map(Error::to_string),
            trace: Some(&update.trace[..]).filter(|trace| !trace.is_empty()),
            ..Extras::default()
        },
    }
}

impl Screen {
    pub fn into_visitors(self) -> impl Iterator<Item = Visitor> {
        self.sockets.into_iter().map(move |Socket { id, outbox, follows_company }| Visitor {
            id,
            greeting: Greeting { key: self.key.clone(), follows_company },
            outbox,
        })
    }

    pub fn scene(&self) -> Option<&Scene> {
        scene_of(&self.standing)
    }

    /// The seats whose secrets whoever looks at it now may know.
    pub fn known_seats(&self) -> &[String] {
        match chair_for(&self.role) {
            Chair::Shared(_) => self.standing.seat.as_slice(),
            _ => self.role.seats(),
        }
    }
}

impl Live {
    pub(super) fn screen_of(&self, socket: SocketId) -> Option<usize> {
        self.screens.iter().position(|screen| screen.sockets.iter().any(|it| it.id == socket))
    }

    /// Without a reply, the socket is not new, and has the log already.
    pub(super) fn welcome(
        &mut self,
        Visitor { id, greeting, outbox }: Visitor,
        reply: Option<Reply>,
    ) -> Result<()> {
        let (key, socket) = (greeting.key, Socket { id, outbox, follows_company: greeting.follows_company });
        let Some(mut role) = self.roster.role_of(&key).cloned() else {
            socket.send(Reply::from(forbidden(UNKNOWN_KEY)).alone());
            return Ok(());
        };
        let is_public = matches!(role, Role::Guest | Role::Onlooker);
        let most = if is_public { limits::SOCKETS_PER_PUBLIC_LINK } else { limits::SOCKETS_PER_SEAT };
        let known = self.screens.iter().position(|screen| screen.key == key);
        if known.is_some_and(|nth| self.screens[nth].sockets.len() >= most) {
            socket.send(
                Reply::from(Error::new(format!("This link is open {most} times, which is its limit.")))
                    .alone(),
            );
            return Ok(());
        }
        if let Role::Player(holder @ Holder { is_unused: true, .. }) = &mut role {
            holder.is_unused = false;
            self.roster.record(vec![Entry::Pass(key.clone(), role.clone())])?;
        }
        if role == Role::Referee && known.is_none() {
            let updates = self.table.announce("The referee's view is opened. It shows every secret.");
            self.publish(updates, None)?;
        }
        let (nth, update) = match known {
            Some(nth) => (nth, self.whole_update(self.screens[nth].chair)),
            None => self.seat(key, role)?,
        };
        self.save.write(self.table.take_records(), self.table.game())?;
        self.screens[nth].sockets.push(socket);
        let company = self.company_for(&self.screens[nth]);
        let screen = &mut self.screens[nth];
        let chat = Heard::default().catch_up(&self.roster.chat, screen.known_seats());
        let mut news =
            news(update.standing.as_ref().unwrap_or(&screen.standing), None, &update, self.started.elapsed());
        (news.extras.company, news.extras.chat) = (Some(&company), chat.as_ref());
        news.log.retain(|_| reply.is_some());
        let text = Message { reply, news: Some(news) }.text();
        screen.sockets.retain(|socket| socket.id != id || socket.send(text.as_str()));
        if screen.sockets.len() == 1 {
            screen.company = Some(company);
            screen.heard = Heard::all(&self.roster.chat, screen.known_seats());
        }
        // A chair more can change who is asked at once.
        let updates = if known.is_none() { self.table.catch_up() } else { Updates::new() };
        self.publish(updates, None)
    }

    fn whole_update(&mut self, chair: ChairId) -> Update {
        self.table.handle(chair, Request::Refresh).pop().map(|(_, update)| update).unwrap_or_default()
    }

    fn seat(&mut self, key: Key, role: Role) -> Result<(usize, Update)> {
        let chair = self.table.sit(
            chair_for(&role),
            Habits { is_host: role == Role::Host, scenery: Scenery::WithoutPanels, ..Habits::default() },
        )?;
        let update = self.whole_update(chair);
        let standing = update.standing.clone().ok_or_else(|| Error::new("The table has nothing to show."))?;
        let (sockets, heard, remarks) = (Vec::new(), Heard::default(), Allowance::of_remarks());
        self.screens.push(Screen {
            key,
            role,
            chair,
            sockets,
            standing,
            company: None,
            heard,
            remarks,
            hint: None,
        });
        Ok((self.screens.len() - 1, update))
    }

    /// A player's chair stays, so that a phone that wakes finds its preview.
    pub(super) fn see_off(&mut self, socket: SocketId) -> Result<()> {
        self.last_visit = std::time::Instant::now();
        let mut has_lost_a_chair = false;
        self.screens.retain_mut(|screen| {
            screen.sockets.retain(|it| it.id != socket);
            screen.hint.take_if(|(asker, _)| *asker == socket);
            let stays = !screen.sockets.is_empty() || matches!(screen.role, Role::Player(_));
            if !stays {
                self.table.stand_up(screen.chair);
                has_lost_a_chair = true;
            }
            stays
        });
        let updates = if has_lost_a_chair { self.table.catch_up() } else { Updates::new() };
        self.publish(updates, None)
    }

    /// Sends each screen its news, if it has any, and one socket a reply with them.
    pub(super) fn deliver(&mut self, mut updates: Updates, mut reply: Option<(SocketId, Reply)>) {
        for nth in 0..self.screens.len() {
            let company = self.company_for(&self.screens[nth]);
            let screen = &mut self.screens[nth];
            let own = updates.iter().position(|(chair, _)| *chair == screen.chair);
            let mut update = own.map(|own| updates.swap_remove(own).1).unwrap_or_default();
            update.reply = None;
            if screen.role == Role::Host {
                update.notices.append(&mut self.notices);
            }
            let has_an_update = update != Update::default();
            let earlier = update.standing.take().map(|now| std::mem::replace(&mut screen.standing, now));
            let known_seats = screen.known_seats().to_vec();
            let chat = screen.heard.catch_up(&self.roster.chat, &known_seats);
            let has_new_company = screen.company.as_ref() != Some(&company);
            let text = |reply: Option<Reply>| {
                let before = scene_of(earlier.as_ref().unwrap_or(&screen.standing));
                let mut news = news(&screen.standing, before, &update, self.started.elapsed());
                (news.extras.company, news.extras.chat) =
                    (has_new_company.then_some(&company), chat.as_ref());
                Utf8Bytes::from(Message { reply, news: Some(news) }.text())
            };
            let mut for_all = None;
            screen.sockets.retain(|socket| match reply.take_if(|(asker, _)| *asker == socket.id) {
                Some((_, reply)) => socket.send(text(Some(reply))),
                None if has_an_update || chat.is_some() || has_new_company && socket.follows_company => {
                    socket.send(for_all.get_or_insert_with(|| text(None)).clone())
                }
                None => true,
            });
            screen.company = Some(company);
        }
    }

    /// What was not saved has been acknowledged to nobody.
    pub fn give_up(self, cause: &Error) {
        for screen in &self.screens {
            let cause = if screen.role == Role::Host {
                cause.to_string()
            } else {
                "The host's page says why.".into()
            };
            let last_word =
                Reply::from(Error::new(format!("The table cannot be saved, so nothing was done. {cause}")));
            let text = Utf8Bytes::from(last_word.alone());
            screen.sockets.iter().for_each(|socket| _ = socket.send(text.clone()));
        }
    }
}
