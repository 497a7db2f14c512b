//! Cards, the piles that hold them, and where each observer thinks a hidden card may be.

use serde::{Deserialize, Serialize};
use smallvec::SmallVec;

use super::{Audience, CardId, Fields, Name, Observer, PileId, Set, State, Value, Viewer};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Card {
    pub name: Name,
    /// What shows when it lies face down.
    pub back: Name,
    pub owner: Value,
    #[serde(rename = "zone")]
    pub pile: PileId,
    /// The first card of this name. Cards are listed by it, so that no order tells one copy from another.
    pub first_copy: CardId,
    /// Public marks on the card as it lies. They fall off when it moves.
    pub fields: Fields,
}

/// A deck, hand, market or bag. It has no order, apart from cards put on its top or bottom.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Pile {
    pub name: Name,
    pub seen_by: Audience,
    pub cards: Set<CardId>,
    /// The last is drawn first.
    pub top: Vec<Stacked>,
    /// The last is drawn last.
    pub bottom: Vec<Stacked>,
    /// Picks the order of draws. It changes whenever a card is shuffled in.
    pub shuffles: u64,
    /// For each observer who cannot see the pile, the cards that it may hold.
    pub suspects: SmallVec<[Set<CardId>; 5]>,
    pub fields: Fields,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Stacked {
    pub card: CardId,
    pub known_to: Audience,
}

impl Pile {
    pub fn is_open_to(&self, viewer: Viewer) -> bool {
        viewer.is_in(self.seen_by)
    }

    /// The cards that the pile may hold, for all that this observer knows.
    pub fn suspects_of(&self, observer: Observer) -> &Set<CardId> {
        if self.seen_by.includes(observer) { &self.cards } else { &self.suspects[observer.index()] }
    }

    pub fn stacked(&self) -> impl Iterator<Item = &Stacked> {
        self.top.iter().chain(&self.bottom)
    }
}

impl State {
    pub fn add_pile(&mut self, name: Name, seen_by: Audience) -> PileId {
        self.piles.push(Pile {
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

    /// Brings a card into the game. Everyone knows which pile it starts in.
    pub fn add_card(&mut self, name: Name, back: Name, owner: Value, pile: PileId) -> CardId {
        let first_copy = self.cards.find(|card| card.name == name).unwrap_or(self.cards.len().into());
        let card = self.cards.push(Card { name, back, owner, pile, first_copy, fields: Fields::default() });
        let pile = &mut self.piles[pile];
        pile.cards.insert(card);
        pile.suspects.iter_mut().for_each(|suspects| suspects.insert(card));
        card
    }

    pub fn cards_where(&self, among: &Set<CardId>, test: impl Fn(&Card) -> bool) -> Set<CardId> {
        let cards = self.cards.shared();
        among.keeping(|card| test(&cards[usize::from(card)]))
    }

    /// Moves a card. Those who see either pile see which card it is, as do `shown_to`. The rest learn its
    /// back and, if `among` is given, that it has one of those names. Returns who learnt its face by this.
    pub fn move_card(
        &mut self,
        card: CardId,
        to: PileId,
        shown_to: Audience,
        among: Option<&[Name]>,
    ) -> Audience {
        let Card { name, back, pile: from, .. } = &self.cards[card];
        let (name, back, from) = (name.clone(), back.clone(), *from);
        let stacked = self.piles[from].stacked().find(|stacked| stacked.card == card);
        let shown_to = shown_to.union(stacked.map_or(Audience::NOBODY, |stacked| stacked.known_to));
        let (seen_from, seen_to) = (self.piles[from].seen_by, self.piles[to].seen_by);
        let witnesses = seen_from.union(seen_to).union(shown_to);

        let source = &mut self.piles[from];
        source.cards.remove(card);
        source.top.retain(|stacked| stacked.card != card);
        source.bottom.retain(|stacked| stacked.card != card);
        let back_is_gone = !self.piles[from].cards.iter().any(|other| self.cards[other].back == back);

        for observer in self.observers() {
            let nth = observer.index();
            if witnesses.includes(observer) {
                if !seen_from.includes(observer) {
                    self.find_card(observer, card, from);
                }
                self.piles[from].suspects[nth].remove(card);
                self.piles[to].suspects[nth].insert(card);
            } else {
                let fits =
                    |card: &Card| card.back == back && among.is_none_or(|names| names.contains(&card.name));
                let moved = self.cards_where(&self.piles[from].suspects[nth], fits);
                self.piles[to].suspects[nth].add_all(&moved);
            }
            if back_is_gone && from != to && !seen_from.includes(observer) {
                let gone = self.cards_where(&self.piles[from].suspects[nth], |card| card.back == back);
                self.piles[from].suspects[nth].remove_all(&gone);
            }
        }

        let target = &mut self.piles[to];
        target.cards.insert(card);
        target.shuffles += 1;
        let moved = &mut self.cards[card];
        moved.pile = to;
        moved.fields = Fields::default();
        let told = witnesses.without(seen_from);
        self.note_sighting(told, name);
        if let Some(names) = among {
            self.note_sighting(Audience::EVERYONE.without(witnesses), names);
        }
        told
    }

    /// The observer sees a card come out of a hidden pile, but cannot tell it from its copies.
    fn find_card(&mut self, observer: Observer, card: CardId, from: PileId) {
        let (nth, name) = (observer.index(), self.cards[card].name.clone());
        let mut copies = self.cards_where(&self.piles[from].suspects[nth], |other| other.name == name);
        copies.insert(card);
        let suspected = self.piles.iter().filter(|(_, pile)| pile.suspects[nth].overlaps(&copies));
        for pile in suspected.map(|(id, _)| id).collect::<SmallVec<[_; 16]>>() {
            let suspects = &mut self.piles[pile].suspects[nth];
            suspects.add_all(&copies);
            suspects.remove(card);
        }
    }

    /// Has two hidden cards change places unseen. Whoever suspected one of them somewhere now suspects both.
    pub fn exchange_cards(&mut self, one: CardId, other: CardId) {
        let (here, there) = (self.cards[one].pile, self.cards[other].pile);
        for (id, gone, come) in [(here, one, other), (there, other, one)] {
            let pile = &mut self.piles[id];
            pile.cards.remove(gone);
            pile.cards.insert(come);
            pile.top
                .iter_mut()
                .chain(&mut pile.bottom)
                .filter(|it| it.card == gone)
                .for_each(|it| it.card = come);
            pile.suspects.iter_mut().for_each(|suspects| suspects.insert(come));
            self.cards[come].pile = id;
        }
        let marks = std::mem::take(&mut self.cards[one].fields);
        self.cards[one].fields = std::mem::replace(&mut self.cards[other].fields, marks);
    }

    /// Shows a pile's cards once. Returns who could not see them already.
    pub fn show_pile(&mut self, id: PileId, to: Audience) -> Audience {
        let told = to.without(self.piles[id].seen_by);
        let cards = self.piles[id].cards.clone();
        for observer in self.observers().filter(|observer| told.includes(*observer)) {
            cards.iter().for_each(|card| self.find_card(observer, card, id));
            self.piles[id].suspects[observer.index()] = cards.clone();
        }
        let mut names: Vec<_> = cards.iter().map(|card| self.cards[card].name.fingerprint()).collect();
        names.sort_unstable();
        self.note_sighting(told, names);
        told
    }
}
