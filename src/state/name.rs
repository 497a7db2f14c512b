//! Interned text, which is compared and hashed as one word. A text that nothing holds any more is let go, so a
//! process may load contracts without end.

use std::borrow::Borrow;
use std::cell::RefCell;
use std::collections::HashSet;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::ops::Deref;
use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use xxhash_rust::xxh3::xxh3_64;

const FEWEST_SWEPT: usize = 1_024;

pub(crate) type NameMap<T> = FxHashMap<Name, T>;
pub(crate) type NameSet = FxHashSet<Name>;

/// A name cannot leave its thread, so two names with the same text are the same allocation.
#[derive(Clone)]
pub(crate) struct Name(Rc<Interned>);

struct Interned {
    fingerprint: u64,
    text: Box<str>,
}

#[derive(PartialEq, Eq)]
struct ByText(Name);

#[derive(Default)]
struct Interner {
    names: HashSet<ByText>,
    /// Twice what the last sweep left, so that sweeping costs a constant for each new name.
    sweep_at: usize,
}

thread_local! {
    static INTERNER: RefCell<Interner> = RefCell::default();
}

impl Interner {
    fn intern(&mut self, text: &str) -> Name {
        if let Some(ByText(known)) = self.names.get(text) {
            return known.clone();
        }
        if self.names.len() >= self.sweep_at {
            self.names.retain(|ByText(name)| Rc::strong_count(&name.0) > 1);
            self.sweep_at = FEWEST_SWEPT.max(2 * self.names.len());
        }
        let name = Name(Rc::new(Interned { fingerprint: xxh3_64(text.as_bytes()), text: text.into() }));
        self.names.insert(ByText(name.clone()));
        name
    }
}

impl Name {
    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    /// The same on every thread and machine.
    pub fn fingerprint(&self) -> u64 {
        self.0.fingerprint
    }
}

impl From<&str> for Name {
    fn from(text: &str) -> Self {
        INTERNER.with_borrow_mut(|interner| interner.intern(text))
    }
}

impl Default for Name {
    fn default() -> Self {
        Self::from("")
    }
}

impl Deref for Name {
    type Target = str;

    fn deref(&self) -> &str {
        self.as_str()
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Name {}

impl PartialEq<&str> for Name {
    fn eq(&self, other: &&str) -> bool {
        self.as_str() == *other
    }
}

impl Hash for Name {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(self.fingerprint());
    }
}

impl Hash for ByText {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.as_str().hash(hasher);
    }
}

impl Borrow<str> for ByText {
    fn borrow(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.serialize_str(self)
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        String::deserialize(from).map(|text| Self::from(text.as_str()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_that_nothing_holds_are_let_go_and_the_others_stay_equal() {
        let held = Name::from("held");
        (0..100_000).for_each(|nth| drop(Name::from(format!("name {nth}").as_str())));
        assert!(INTERNER.with_borrow(|interner| interner.names.len()) <= FEWEST_SWEPT);
        assert_eq!(held, Name::from("held"));
    }
}
