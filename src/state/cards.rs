//! Cards, the zones that hold them, and where each observer thinks a hidden card may be.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Audience, CardId, Fields, Name, Observer, Set, State, Value, ZoneId};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Card {
    pub name: Name,
    /// What shows when it lies face down.
    pub back: Name,
    pub owner: Value,
    pub zone: ZoneId,
    /// The first card of this name. Cards are listed by it, so that no order tells one copy from another.
    pub first_copy: CardId,
    /// Public marks on the card as it lies. They fall off when it moves.
    pub fields: Fields,
}

/// A deck, hand, market or bag. It has no order, apart from cards put on its top or bottom.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Zone {
    pub name: Name,
    pub seen_by: Audience,
    pub cards: Set<CardId>,
    /// The last is drawn first.
    pub top: Vec<Stacked>,
    /// The last is drawn last.
    pub bottom: Vec<Stacked>,
    /// Picks the order of draws. It changes whenever a card is shuffled in.
    pub shuffles: u64,
    /// For each observer who cannot see the zone, the cards that it may hold.
    pub suspects: SmallVec<[Set<CardId>; 5]>,
    pub fields: Fields,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stacked {
    pub card: CardId,
    pub known_to: Audience,
}

impl Zone {
    pub fn is_open_to(&self, viewer: Option<Observer>) -> bool {
        viewer.is_none_or(|viewer| self.seen_by.includes(viewer))
    }

    /// The cards that the zone may hold, for all that this observer knows.
    pub fn suspects_of(&self, observer: Observer) -> &Set<CardId> {
        if self.seen_by.includes(observer) { &self.cards } else { &self.suspects[observer.index()] }
    }

    pub fn stacked(&self) -> impl Iterator<Item = &Stacked> {
        self.top.iter().chain(&self.bottom)
    }
}

impl State {
    pub fn add_zone(&mut self, name: Name, seen_by: Audience) -> ZoneId {
        self.zones.push(Zone {
            name,
            seen_by,
            cards: Set::default(),
            top: Vec::new(),
            bottom: Vec::new(),
            shuffles: 0,
            suspects: self.observers().map(|_| Set::default()).collect(),
            fields: Fields::default(),
        })
    }

    /// Brings a card into the game. Everyone knows which zone it starts in.
    pub fn add_card(&mut self, name: Name, back: Name, owner: Value, zone: ZoneId) -> CardId {
        let first_copy = self.cards.find(|card| card.name == name).unwrap_or(self.cards.len().into());
        let card = self.cards.push(Card { name, back, owner, zone, first_copy, fields: Fields::default() });
        let zone = &mut self.zones[zone];
        zone.cards.insert(card);
        zone.suspects.iter_mut().for_each(|suspects| suspects.insert(card));
        card
    }

    pub fn cards_where(&self, among: &Set<CardId>, test: impl Fn(&Card) -> bool) -> Set<CardId> {
        among.iter().filter(|card| test(&self.cards[*card])).collect()
    }

    /// Moves a card. Those who see either zone see which card it is, as do `shown_to`. The rest learn its
    /// back and, if `among` is given, that it has one of those names. Returns who learnt its face by this.
    pub fn move_card(
        &mut self,
        card: CardId,
        to: ZoneId,
        shown_to: Audience,
        among: Option<&[Name]>,
    ) -> Audience {
        let Card { name, back, zone: from, .. } = self.cards[card];
        let stacked = self.zones[from].stacked().find(|stacked| stacked.card == card);
        let shown_to = shown_to.and(stacked.map_or(Audience::NOBODY, |stacked| stacked.known_to));
        let (seen_from, seen_to) = (self.zones[from].seen_by, self.zones[to].seen_by);
        let witnesses = seen_from.and(seen_to).and(shown_to);

        let source = &mut self.zones[from];
        source.cards.remove(card);
        source.top.retain(|stacked| stacked.card != card);
        source.bottom.retain(|stacked| stacked.card != card);
        let back_is_gone = !self.zones[from].cards.iter().any(|other| self.cards[other].back == back);

        for observer in self.observers() {
            let nth = observer.index();
            if witnesses.includes(observer) {
                if !seen_from.includes(observer) {
                    self.find_card(observer, card, from);
                }
                self.zones[from].suspects[nth].remove(card);
                self.zones[to].suspects[nth].insert(card);
            } else {
                let fits =
                    |card: &Card| card.back == back && among.is_none_or(|names| names.contains(&card.name));
                let moved = self.cards_where(&self.zones[from].suspects[nth], fits);
                self.zones[to].suspects[nth].add_all(&moved);
            }
            if back_is_gone && from != to && !seen_from.includes(observer) {
                let gone = self.cards_where(&self.zones[from].suspects[nth], |card| card.back == back);
                self.zones[from].suspects[nth].remove_all(&gone);
            }
        }

        let target = &mut self.zones[to];
        target.cards.insert(card);
        target.shuffles += 1;
        let moved = &mut self.cards[card];
        moved.zone = to;
        moved.fields = Fields::default();
        let told = witnesses.without(seen_from);
        self.note_sighting(told, name);
        if let Some(names) = among {
            self.note_sighting(Audience::EVERYONE.without(witnesses), names);
        }
        told
    }

    /// The observer sees a card come out of a hidden zone, but cannot tell it from its copies.
    fn find_card(&mut self, observer: Observer, card: CardId, from: ZoneId) {
        let (nth, name) = (observer.index(), self.cards[card].name);
        let mut copies = self.cards_where(&self.zones[from].suspects[nth], |other| other.name == name);
        copies.insert(card);
        for zone in self.zones.ids() {
            if self.zones[zone].suspects[nth].overlaps(&copies) {
                let suspects = &mut self.zones[zone].suspects[nth];
                suspects.add_all(&copies);
                suspects.remove(card);
            }
        }
    }

    /// Has two hidden cards change places unseen. Whoever suspected one of them somewhere now suspects both.
    pub fn exchange_cards(&mut self, one: CardId, other: CardId) {
        let (here, there) = (self.cards[one].zone, self.cards[other].zone);
        for (id, gone, come) in [(here, one, other), (there, other, one)] {
            let zone = &mut self.zones[id];
            zone.cards.remove(gone);
            zone.cards.insert(come);
            zone.top
                .iter_mut()
                .chain(&mut zone.bottom)
                .filter(|it| it.card == gone)
                .for_each(|it| it.card = come);
            zone.suspects.iter_mut().for_each(|suspects| suspects.insert(come));
            self.cards[come].zone = id;
        }
        let marks = std::mem::take(&mut self.cards[one].fields);
        self.cards[one].fields = std::mem::replace(&mut self.cards[other].fields, marks);
    }

    /// Shows a zone's cards once. Returns who could not see them already.
    pub fn show_zone(&mut self, id: ZoneId, to: Audience) -> Audience {
        let told = to.without(self.zones[id].seen_by);
        let cards = self.zones[id].cards.clone();
        for observer in self.observers().filter(|observer| told.includes(*observer)) {
            cards.iter().for_each(|card| self.find_card(observer, card, id));
            self.zones[id].suspects[observer.index()] = cards.clone();
        }
        let mut names: Vec<_> = cards.iter().map(|card| self.cards[card].name.precomputed_hash()).collect();
        names.sort_unstable();
        self.note_sighting(told, names);
        told
    }
}
