//! Tokens, which keep a stale or repeated request from changing the game.
//!
//! Each seat has a counter that only grows. It moves when a request of that seat lands and when what the seat is asked
//! changes, so it counts nothing that the seat does not know.

use std::collections::{BTreeMap, VecDeque};

use xxhash_rust::xxh3::xxh3_64;

use super::{Action, ChairId, Refusal, RefusalKind, Spot, Table};
use crate::error::Result;
use crate::save::{Entry, Stored, Tokens};

/// The holders of tokens that are no seats.
const REFEREE: &str = "(referee)";
const ONLOOKER: &str = "(onlooker)";
/// For so many of a holder's requests, a refusal can say that they have landed.
const LANDINGS_KEPT: usize = 256;

/// A request that has a good token: the token's holder, and the token with the action.
pub(super) type Landing = (String, String);

/// It is the same for as long as a seat is asked the same thing.
pub(super) type Mark = (u64, Spot);

#[derive(Default)]
pub(super) struct TokenBook {
    used: BTreeMap<String, u64>,
    landed: BTreeMap<String, VecDeque<String>>,
    /// Of the seats that had a prompt when the tokens were last given out.
    pub marks: BTreeMap<String, Mark>,
    /// What has changed since then.
    changed: Tokens,
}

impl TokenBook {
    /// A token is used up once, however many reasons one request gives for that.
    pub fn use_up(&mut self, holder: &str) {
        if !self.changed.used.contains_key(holder) {
            self.skip(holder, 1);
        }
    }

    fn skip(&mut self, holder: &str, tokens: u64) {
        let used = self.used.entry(holder.into()).or_default();
        *used = used.wrapping_add(tokens);
        self.changed.used.insert(holder.into(), *used);
    }

    fn remember(&mut self, (holder, request): Landing) {
        let landed = self.landed.entry(holder).or_default();
        landed.push_front(request);
        landed.truncate(LANDINGS_KEPT);
    }
}

impl Table {
    fn holder_of(&self, chair: ChairId) -> &str {
        let sitter = self.sitter(chair);
        sitter.front.as_deref().unwrap_or(if sitter.is_referee() { REFEREE } else { ONLOOKER })
    }

    fn shared_token(&self, chair: ChairId) -> String {
        let holder = self.holder_of(chair);
        format!("{holder}.{}", self.tokens.used.get(holder).unwrap_or(&0))
    }

    /// A preview changes the token of its own chair alone, so that no other can tell of it.
    pub(crate) fn token_of(&self, chair: ChairId) -> String {
        let (token, sitter) = (self.shared_token(chair), self.sitter(chair));
        match sitter.preview_token.1 {
            0 => token,
            changes => {
                format!("{token}.{changes}.{:08x}", xxh3_64(sitter.preview.ids().join("\n").as_bytes()) >> 32)
            }
        }
    }

    pub(super) fn check_token(
        &self,
        chair: ChairId,
        token: &str,
        action: &Action,
    ) -> Result<Landing, Refusal> {
        let (holder, request) = (self.holder_of(chair), format!("{token} {}", action.key()));
        if token == self.token_of(chair) {
            return Ok((holder.into(), request));
        }
        // Whether another seat's request has landed is that seat's secret.
        let own = self.sitter(chair).known_seats().iter().map(String::as_str).chain([holder]);
        if own.filter_map(|holder| self.tokens.landed.get(holder)).any(|landed| landed.contains(&request)) {
            return Err(Refusal::new(RefusalKind::Repeated, "That has been done already."));
        }
        Err(Refusal::new(RefusalKind::Stale, "The game has moved on since, so nothing was done."))
    }

    pub(super) fn land(&mut self, landing: Landing) {
        self.tokens.use_up(&landing.0);
        self.tokens.changed.landed = Some(landing.clone());
        self.tokens.remember(landing);
    }

    pub(super) fn land_privately(&mut self, chair: ChairId, landing: Landing) {
        let token = self.shared_token(chair);
        let sitter = self.sitter_mut(chair);
        sitter.preview_token = (token, sitter.preview_token.1 + 1);
        self.tokens.remember(landing);
    }

    pub(super) fn marks(&self) -> BTreeMap<String, Mark> {
        let seats = self.game.seats().into_iter().map(|seat| seat.name);
        seats
            .filter_map(|seat| Some((self.spot_of(&seat)?, seat)))
            .map(|(spot, seat)| (seat, (self.upheavals, spot)))
            .collect()
    }

    /// Gives a new token to each seat that is asked something else than before, and drops the previews that this
    /// outdates.
    pub(super) fn renew_tokens(&mut self) {
        let marks = self.marks();
        let before = std::mem::take(&mut self.tokens.marks);
        for seat in before.keys().chain(marks.keys()).filter(|seat| before.get(*seat) != marks.get(*seat)) {
            self.tokens.use_up(seat);
            self.tokens.use_up(REFEREE);
        }
        self.tokens.marks = marks;
        let changed = std::mem::take(&mut self.tokens.changed);
        self.entries.extend(
            (self.settings.stores_tokens && !changed.used.is_empty()).then_some(Entry::Tokens(changed)),
        );
        for chair in self.sitters.keys().copied().collect::<Vec<_>>() {
            let token = self.shared_token(chair);
            let sitter = self.sitter_mut(chair);
            if sitter.preview_token.0 != token {
                (sitter.preview, sitter.preview_token) = (Default::default(), (token, 0));
            }
        }
    }

    /// If the game has been played on by a front end that stores no tokens, all the earlier ones are stale.
    pub(super) fn take_up_tokens(&mut self, stored: &Stored) {
        for Tokens { used, landed } in &stored.tokens {
            self.tokens.used.extend(used.clone());
            landed.iter().for_each(|landing| self.tokens.remember(landing.clone()));
        }
        let seats = self.game.seats().into_iter().map(|seat| seat.name);
        for holder in seats.chain([REFEREE.into(), ONLOOKER.into()]).filter(|_| stored.moves_since_tokens > 0)
        {
            self.tokens.skip(&holder, stored.moves_since_tokens);
        }
    }
}
