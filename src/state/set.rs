//! A set of small indices, one bit each.

use std::hash::{Hash, Hasher};
use std::marker::PhantomData;

use serde::{Deserialize, Deserializer, Serialize, Serializer};
use smallvec::SmallVec;

#[derive(Clone, Debug)]
pub(crate) struct Set<Id> {
    words: SmallVec<[u64; 2]>,
    id: PhantomData<Id>,
}

impl<Id> Default for Set<Id> {
    fn default() -> Self {
        Self { words: SmallVec::new(), id: PhantomData }
    }
}

impl<Id: Copy + Into<usize> + From<usize>> Set<Id> {
    pub fn contains(&self, id: Id) -> bool {
        let index = id.into();
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    pub fn insert(&mut self, id: Id) {
        let index = id.into();
        self.grow(index / 64 + 1);
        self.words[index / 64] |= 1 << (index % 64);
    }

    pub fn remove(&mut self, id: Id) {
        let index = id.into();
        if let Some(word) = self.words.get_mut(index / 64) {
            *word &= !(1 << (index % 64));
        }
    }

    pub fn add_all(&mut self, other: &Self) {
        self.grow(other.words.len());
        self.words.iter_mut().zip(&other.words).for_each(|(mine, theirs)| *mine |= theirs);
    }

    pub fn remove_all(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(mine, theirs)| *mine &= !theirs);
    }

    pub fn common(&self, other: &Self) -> Self {
        Self { words: self.words.iter().zip(&other.words).map(|(a, b)| a & b).collect(), id: PhantomData }
    }

    /// Those that pass a test.
    pub fn keeping(&self, test: impl Fn(Id) -> bool) -> Self {
        let mut words = self.words.clone();
        for (nth, word) in words.iter_mut().enumerate() {
            let mut rest = *word;
            while rest != 0 {
                let bit = rest.trailing_zeros() as usize;
                *word ^= u64::from(!test(Id::from(nth * 64 + bit))) << bit;
                rest &= rest - 1;
            }
        }
        Self { words, id: PhantomData }
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        self.words.iter().zip(&other.words).any(|(a, b)| a & b != 0)
    }

    pub fn len(&self) -> usize {
        self.words.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub fn is_empty(&self) -> bool {
        self.words.iter().all(|word| *word == 0)
    }

    /// In ascending order.
    pub fn iter(&self) -> impl Iterator<Item = Id> + '_ {
        self.words.iter().enumerate().flat_map(|(nth, &word)| {
            let mut rest = word;
            std::iter::from_fn(move || {
                (rest != 0).then(|| {
                    let bit = rest.trailing_zeros() as usize;
                    rest &= rest - 1;
                    Id::from(nth * 64 + bit)
                })
            })
        })
    }

    fn word(&self, nth: usize) -> u64 {
        self.words.get(nth).copied().unwrap_or(0)
    }

    fn grow(&mut self, words: usize) {
        if self.words.len() < words {
            self.words.resize(words, 0);
        }
    }
}

impl<Id> Hash for Set<Id> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.words.iter().enumerate().filter(|(_, word)| **word != 0).for_each(|word| word.hash(hasher));
    }
}

impl<Id: Copy + Into<usize> + From<usize>> FromIterator<Id> for Set<Id> {
    fn from_iter<I: IntoIterator<Item = Id>>(ids: I) -> Self {
        let mut set = Self::default();
        ids.into_iter().for_each(|id| set.insert(id));
        set
    }
}

impl<Id: Copy + Into<usize> + From<usize>> Serialize for Set<Id> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.iter().map(Into::into))
    }
}

impl<'de, Id: Copy + Into<usize> + From<usize>> Deserialize<'de> for Set<Id> {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        Ok(Vec::<u16>::deserialize(from)?.into_iter().map(|index| Id::from(index.into())).collect())
    }
}
