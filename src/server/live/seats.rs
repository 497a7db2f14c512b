//! Taking seats, and handing them on.

use super::chat::typed;
use super::letters::{Outcome, only};
use super::{Live, SocketId};
use crate::error::{Error, Result};
use crate::save::Handover;
use crate::server::keys::Key;
use crate::server::limits;
use crate::server::roster::{Entry, Holder, Remark, Role};
use crate::server::wire::{Claim, Reply, forbidden};
use crate::table::{Action, Refusal, Updates};

/// A shorter one could be guessed, and would then give away a seat's key.
const SHORTEST_TICKET: usize = 32;

impl Live {
    /// Stores changes to the keys, and closes the sockets of those that have lost a seat.
    fn change_keys(&mut self, entries: Vec<Entry>) -> Result<()> {
        self.roster.record(entries)?;
        self.hall.learn(&self.path, &self.roster);
        self.screens.retain(|screen| {
            let is_current = self.roster.role_of(&screen.key) == Some(&screen.role);
            if !is_current {
                self.table.stand_up(screen.chair);
            }
            is_current
        });
        Ok(())
    }

    /// `resume` at a terminal may have given a seat to a bot.
    pub(super) fn drop_keys_of_bots_seats(&mut self) -> Result<()> {
        let seats = self.table.game().seats().into_iter().map(|seat| seat.name);
        let of_bots: Vec<_> = seats.filter(|seat| !self.table.seating().people.contains(seat)).collect();
        let entries = self.roster.vacating(&of_bots);
        if entries.is_empty() { Ok(()) } else { self.change_keys(entries) }
    }

    pub(super) fn check_host(&self, nth: usize) -> Result<(), Refusal> {
        (self.screens[nth].role == Role::Host)
            .then_some(())
            .ok_or_else(|| forbidden("Only the host can do that."))
    }

    pub(super) fn claim(
        &mut self,
        nth: usize,
        Claim { seats: wanted, name, is_shared, ticket }: Claim,
    ) -> Outcome {
        if !matches!(self.screens[nth].role, Role::Guest | Role::Host) {
            return Err(forbidden("A seat is taken with the join link."));
        }
        let ticket = ticket.filter(|ticket| (SHORTEST_TICKET..=2 * SHORTEST_TICKET).contains(&ticket.len()));
        if let Some((key, _)) =
            self.roster.holders().find(|(_, holder)| ticket.is_some() && holder.ticket == ticket)
        {
            return only(Reply::with_key(key.clone()));
        }
        let name = typed(&name, "A name", limits::NAME_CHARACTERS)?;
        let company = self.company_for(&self.screens[nth]).seats;
        let is_free = |seat: &String| company.iter().any(|it| it.seat == *seat && it.is_free);
        if let Some(seat) = wanted.iter().find(|seat| !is_free(seat)) {
            return Err(Error::new(format!("The seat {seat} is not free.")).into());
        }
        let seats: Vec<_> =
            company.into_iter().map(|it| it.seat).filter(|seat| wanted.contains(seat)).collect();
        if seats.is_empty() {
            return Err(Error::new("Choose a seat.").into());
        }
        self.spend_a_remark(nth)?;
        let text = format!(
            "{name} takes {} {}.",
            if seats.len() == 1 { "the seat" } else { "the seats" },
            seats.join(" and ")
        );
        let (key, mut entries) = (Key::new()?, self.roster.vacating(&seats));
        let holder = Holder { seats, name: Some(name), is_shared, is_unused: false, ticket };
        entries.push(Entry::Pass(key.clone(), Role::Player(holder)));
        entries.push(Entry::Chat(Remark { from: None, seat: None, for_seats: None, text }));
        self.change_keys(entries)?;
        only(Reply::with_key(key))
    }

    pub(super) fn hand_over(&mut self, nth: usize, seat: String, bot: Option<String>) -> Outcome {
        self.check_host(nth)?;
        if bot.is_some() {
            self.table.game().contract().check_takes_bots()?;
        }
        self.pass_on(Handover { seat, bot: bot.as_deref().map(str::parse).transpose()? })
    }

    fn pass_on(&mut self, handover: Handover) -> Outcome {
        // The key goes first. If the server dies in between, the seat is free and no old link opens it.
        self.change_keys(self.roster.vacating(std::slice::from_ref(&handover.seat)))?;
        self.act_as_the_host(Action::HandOver(handover))
    }

    pub(super) fn leave(&mut self, nth: usize, (socket, id): (SocketId, Option<u32>)) -> Outcome {
        let seats = self.screens[nth].role.seats().to_vec();
        if seats.is_empty() {
            return Err(Error::new("You have no seat.").into());
        }
        self.roster.record(self.roster.vacating(&seats))?;
        self.publish(Updates::new(), Some((socket, Reply::done().to(id))))?;
        for seat in seats {
            let (updates, _) = self.pass_on(Handover { seat, bot: None })?;
            self.publish(updates, None)?;
        }
        Ok((Updates::new(), None))
    }

    /// Everyone is told when it is used.
    pub(super) fn referee_key(&mut self, nth: usize) -> Outcome {
        self.check_host(nth)?;
        let key = self.roster.key_of(&Role::Referee).cloned().map_or_else(Key::new, Ok)?;
        self.change_keys(vec![Entry::Pass(key.clone(), Role::Referee)])?;
        only(Reply::with_key(key))
    }
}
