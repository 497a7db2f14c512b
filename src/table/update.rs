//! What each chair is sent. Every error leaves the table through here, and is censored on its way.

use std::time::Duration;

use super::{Chair, ChairId, Leg, Refusal, Reply, Scenery, Shortcut, Spot, Table, TakeBack, Tried, Waiver};
use crate::error::{Error, Result};
use crate::game::{Ending, Prompt};
use crate::state::Viewer;
use crate::view::{LogNews, LogReader, Scene, Traced, barred, trace};

/// In the order in which the chairs sat down. A chair with nothing new to see has none.
pub type Updates = Vec<(ChairId, Update)>;

/// What is new to one chair.
#[derive(Clone, Debug, Default, PartialEq)]
#[non_exhaustive]
pub struct Update {
    /// For the chair whose request this answers.
    pub reply: Option<Result<Reply, Refusal>>,
    /// None if it has not changed.
    pub standing: Option<Box<Standing>>,
    /// None if it has not changed.
    pub log: Option<LogNews>,
    /// How many lines at the end of the log are new to whoever looks at the screen now.
    pub unread: usize,
    /// News of the table itself, such as what a reload changed.
    pub notices: Vec<String>,
    /// A rule has failed in an answer that was given automatically, or in wording the prompt.
    pub fault: Option<Error>,
    /// For the referee, while the trace is on.
    pub trace: Vec<Traced>,
}

/// How the game stands for one chair.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Standing {
    /// The seat that is shown, if one is.
    pub seat: Option<String>,
    /// What the chair's next action must bring.
    pub token: String,
    /// None unless the chair is asked, or may still change a held answer.
    pub prompt: Option<Prompt>,
    /// That held answer.
    pub held: Option<String>,
    /// The answers that are not confirmed yet. If there are some and no prompt, nothing can follow them unconfirmed.
    pub preview: Vec<Tried>,
    /// The rest of a shortcut, beyond news. It follows the preview unless something turns up on the way.
    pub planned: Vec<Leg>,
    /// Those of the prompt. None if the chair takes no shortcuts.
    pub shortcuts: Option<Vec<Shortcut>>,
    /// For how long the seat that is shown lets its chances to react go by.
    pub waiver: Option<Waiver>,
    /// The seats that are asked.
    pub waiting_for: Vec<String>,
    /// Why the chair is not asked, if the game goes on.
    pub wait: Option<Wait>,
    /// When the time of one of the chair's seats is up, as [`Table::tick`] counts it.
    pub deadline: Option<Duration>,
    /// One that waits for people to agree.
    pub take_back: Option<TakeBack>,
    /// Once the game is over, how it ended and its seed.
    pub result: Option<(Ending, u64)>,
    /// A fingerprint of the position, for the referee alone.
    pub digest: Option<String>,
    /// Whether the scene shows every secret, as it does for the referee and once the game is over.
    pub sees_all: bool,
    /// None if the chair wants none. A rule may fail in working it out.
    pub scene: Option<Result<Scene>>,
}

/// What a chair that is not asked waits for.
#[derive(Clone, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "for", content = "name", rename_all = "snake_case")]
pub enum Wait {
    /// The host, who is stepping through the game. It has paused before this.
    Pause(String),
    /// The shared screen to be passed on to this seat.
    Cover(String),
    /// The person in this seat.
    Person(String),
    /// A bot.
    Bot,
}

impl Table {
    pub(super) fn tell(&mut self, chair: ChairId, notice: &str) {
        self.sitter_mut(chair).notices.push(notice.into());
    }

    pub(super) fn tell_everyone(&mut self, notice: &str) {
        self.sitters.values_mut().for_each(|sitter| sitter.notices.push(notice.into()));
    }

    pub(super) fn tell_seat(&mut self, seat: &String, notice: &str) {
        let sitters = self.sitters.values_mut().filter(|sitter| sitter.chair.seats().contains(seat));
        sitters.for_each(|sitter| sitter.notices.push(notice.into()));
    }

    /// Gives the answers that need nobody, and tells each chair what has changed, as after one has come or gone.
    pub fn catch_up(&mut self) -> Updates {
        self.play_on();
        self.updates(None)
    }

    /// A reply, and nothing else for anyone.
    pub(super) fn reply(&mut self, chair: ChairId, reply: Result<Reply, Refusal>) -> Updates {
        vec![(chair, self.censored(chair, Update { reply: Some(reply), ..Update::default() }))]
    }

    pub(super) fn updates(&mut self, granted: Option<(ChairId, Reply)>) -> Updates {
        self.updates_of(self.sitters.keys().copied().collect(), granted)
    }

    pub(super) fn updates_of(
        &mut self,
        chairs: Vec<ChairId>,
        mut granted: Option<(ChairId, Reply)>,
    ) -> Updates {
        self.renew_tokens();
        let mut updates = Updates::new();
        for chair in chairs {
            let reply = granted.take_if(|(asker, _)| *asker == chair).map(|(_, reply)| Ok(reply));
            let update = Update { reply, ..self.news_for(chair) };
            let mut update = self.censored(chair, update);
            let sent = &mut self.sitter_mut(chair).sent;
            update.standing.take_if(|standing| sent.as_ref() == Some(standing));
            update.standing.iter().for_each(|standing| *sent = Some((**standing).clone()));
            updates.extend((update != Update::default()).then_some((chair, update)));
        }
        updates
    }

    /// The message of a script's error may hold a secret, so only the referee gets more than its place.
    fn censored(&mut self, chair: ChairId, mut update: Update) -> Update {
        let sitter = self.sitter_mut(chair);
        let of_the_scene =
            update.standing.as_mut().and_then(|standing| standing.scene.as_mut()?.as_mut().err());
        let of_the_reply = update.reply.as_mut().and_then(|reply| Some(&mut reply.as_mut().err()?.error));
        for error in [of_the_scene, update.fault.as_mut(), of_the_reply].into_iter().flatten() {
            if error.is_a_fault() && !sitter.is_referee() {
                sitter.last_fault = Some(error.clone());
                *error = error.clone().without_secrets();
            }
        }
        update
    }

    fn news_for(&mut self, chair: ChairId) -> Update {
        let name = self.sitter(chair).log_name();
        let mut reader = self.sitter_mut(chair).logs.remove(&name).unwrap_or_default();
        let (standing, fault, news) = self.look_at_the_stage(chair, &mut reader);
        let traced = self.sitter(chair).traced.filter(|_| !self.game.is_paused());
        let (trace, answers) =
            (traced.map(|since| trace(&self.game, since)).transpose(), self.game.answers());

        let sitter = self.sitter_mut(chair);
        sitter.traced = traced.map(|_| answers).or(sitter.traced);
        let unread = news.as_ref().map_or(0, |news| news.lines.len());
        let log = if sitter.sent_log.as_ref() == Some(&name) { news } else { Some(reader.whole()) };
        sitter.sent_log = Some(name.clone());
        sitter.logs.insert(name, reader);
        Update {
            reply: None,
            standing: Some(Box::new(standing)),
            log,
            unread,
            notices: std::mem::take(&mut sitter.notices),
            fault: sitter.new_fault.take().or(fault).or(trace.as_ref().err().cloned()),
            trace: trace.ok().flatten().unwrap_or_default(),
        }
    }

    fn look_at_the_stage(
        &self,
        chair: ChairId,
        reader: &mut LogReader,
    ) -> (Standing, Option<Error>, Option<LogNews>) {
        let (sitter, stage) = (self.sitter(chair), self.stage_of(chair));
        let game = stage.as_ref().map_or(&self.game, |stage| stage.game());
        let prompt = stage.as_ref().map_err(Error::clone).and_then(|stage| stage.prompt());
        let (fault, prompt) = (prompt.as_ref().err().cloned(), prompt.ok().flatten());
        let held = match stage.as_ref().map(|stage| &stage.spot) {
            Ok(Some((_, Spot::Early { held, .. }))) if sitter.preview.is_empty() => held.clone(),
            _ => None,
        };
        let result = self.game.ending().map(|ending| (ending, self.game.setup().seed));
        // Once the game is over, there is nothing left to hide.
        let sees_all = sitter.is_referee() || result.is_some() && !self.settings.is_a_replay;
        let viewer = self.viewer_of(chair);
        let scene = (sitter.habits.scenery != Scenery::Nothing).then(|| {
            let mut scene = Scene::with(
                game,
                if sees_all { Viewer::Referee } else { viewer },
                sitter.habits.scenery != Scenery::WithoutPanels,
            )?;
            if prompt.is_none() {
                scene.options.clear();
            } else if sitter.habits.scenery != Scenery::WithoutBars {
                // A player can do without the reasons, so a failure here holds nothing up.
                scene.barred = barred(game, viewer).unwrap_or_default();
            }
            Ok(scene)
        });
        let standing = Standing {
            seat: sitter.front.clone(),
            token: self.token_of(chair),
            wait: self.wait_of(chair).filter(|_| result.is_none()),
            // A player can do without shortcuts, so a failure here holds nothing up.
            shortcuts: sitter
                .habits
                .takes_shortcuts
                .then(|| stage.as_ref().ok().and_then(|stage| stage.shortcuts().ok()).unwrap_or_default()),
            prompt,
            held,
            preview: sitter.preview.tried.clone(),
            planned: sitter.preview.planned.clone(),
            waiver: sitter.front.as_ref().and_then(|seat| self.waiver_of(seat)),
            waiting_for: self.awaited(),
            deadline: self.deadline_for(|seat| sitter.is_referee() || sitter.chair.seats().contains(seat)),
            take_back: self.take_back.as_ref().map(|(take_back, _)| take_back.clone()),
            result,
            digest: sitter.is_referee().then(|| self.game.digest()),
            sees_all,
            scene,
        };
        let seats = sitter.known_seats().iter().filter_map(|seat| game.viewer(seat).ok());
        let (lines, viewers) = (reader.len(), seats.chain([viewer]).collect::<Vec<_>>());
        let news = reader.catch_up(game, &viewers);
        (standing, fault, (news.kept < lines || !news.lines.is_empty()).then_some(news))
    }

    fn wait_of(&self, chair: ChairId) -> Option<Wait> {
        let bot = self.due_bot().filter(|_| self.is_stepping).map(|seat| format!("the answer of {seat}"));
        // The name of a step may tell what a secret has set off.
        let may_name = self.sitter(chair).is_referee() || self.other_people(chair).is_empty();
        let step = self
            .game
            .paused_before()
            .map(|step| if may_name { format!("the step “{step}”") } else { "a step".into() });
        if let Some(pause) = step.or(bot) {
            return Some(Wait::Pause(pause));
        }
        let awaited = self.awaited();
        if self.answering_seat(chair).is_some_and(|seat| awaited.contains(&seat)) {
            return None;
        }
        let covered = match &self.sitter(chair).chair {
            Chair::Shared(seats) => awaited.iter().find(|seat| seats.contains(seat)),
            _ => None,
        };
        let person = awaited.iter().find(|seat| !self.is_a_bot(seat));
        Some(covered.cloned().map(Wait::Cover).or(person.cloned().map(Wait::Person)).unwrap_or(Wait::Bot))
    }
}
