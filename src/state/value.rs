//! The plain data that scripts may store: no functions, no cycles.

use std::rc::Rc;

use serde::{Deserialize, Serialize, Serializer};

use super::Name;

macro_rules! handles {
    ($($(#[$stored:meta])? $class:ident($id:ident) = $word:literal),+ $(,)?) => {
        $(
            #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
            pub struct $id(pub(crate) u32);

            impl From<usize> for $id {
                fn from(index: usize) -> Self {
                    Self(index as u32)
                }
            }

            impl From<$id> for usize {
                fn from(id: $id) -> Self {
                    id.0 as usize
                }
            }

            impl From<$id> for Handle {
                fn from(id: $id) -> Self {
                    Self::$class(id)
                }
            }
        )+

        /// Names one thing in a state. Scripts hold handles, never the things themselves.
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "snake_case")]
        pub(crate) enum Handle {
            Game(()),
            $($(#[$stored])? $class($id)),+
        }

        impl Handle {
            /// The words for the sorts of things, in scripts and their errors.
            pub const CLASSES: [&str; 7] = ["game", $($word),+];

            pub fn class_number(self) -> usize {
                enum Number { Game, $($class),+ }
                match self {
                    Self::Game(()) => Number::Game as usize,
                    $(Self::$class(_) => Number::$class as usize),+
                }
            }

            pub fn class(self) -> &'static str {
                Self::CLASSES[self.class_number()]
            }
        }
    };
}

handles! {
    Seat(SeatId) = "seat",
    Place(PlaceId) = "place",
    Piece(PieceId) = "piece",
    Card(CardId) = "card",
    #[serde(rename = "zone")]
    Pile(PileId) = "pile",
    Secret(SecretId) = "secret",
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(untagged)]
pub(crate) enum Value {
    #[default]
    Nil,
    Bool(bool),
    #[serde(serialize_with = "whole_when_possible")]
    Number(f64),
    Name(Name),
    List(Rc<Vec<Value>>),
    Handle(Handle),
    Record {
        fields: Rc<Fields>,
    },
}

fn whole_when_possible<S: Serializer>(number: &f64, to: S) -> Result<S::Ok, S::Error> {
    let whole = *number as i64;
    if whole as f64 == *number { to.serialize_i64(whole) } else { to.serialize_f64(*number) }
}

impl Value {
    pub fn is_truthy(&self) -> bool {
        !matches!(self, Self::Nil | Self::Bool(false))
    }
}

/// Named values. They are few, so a scan beats a hash map.
#[derive(Clone, Debug, Default)]
pub(crate) struct Fields(Vec<(Name, Value)>);

impl Fields {
    pub fn get(&self, name: &Name) -> Option<&Value> {
        self.0.iter().find(|(key, _)| key == name).map(|(_, value)| value)
    }

    /// Like [`Self::get`], for a name that is not interned.
    pub fn named(&self, name: &str) -> Option<&Value> {
        self.0.iter().find(|(key, _)| *key == name).map(|(_, value)| value)
    }

    /// Setting nil removes the field.
    pub fn set(&mut self, name: Name, value: Value) {
        match (self.0.iter().position(|(key, _)| *key == name), value) {
            (Some(index), Value::Nil) => drop(self.0.remove(index)),
            (None, Value::Nil) => {}
            (Some(index), value) => self.0[index].1 = value,
            (None, value) => self.0.push((name, value)),
        }
    }

    pub fn iter(&self) -> impl ExactSizeIterator<Item = &(Name, Value)> {
        self.0.iter()
    }

    /// In alphabetical order, so that nothing shows which was written first.
    pub fn sorted(&self) -> Vec<&(Name, Value)> {
        let mut fields: Vec<_> = self.0.iter().collect();
        fields.sort_by(|(one, _), (other, _)| one.as_str().cmp(other));
        fields
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// The order of writing does not count: a checkpoint does not keep it.
impl PartialEq for Fields {
    fn eq(&self, other: &Self) -> bool {
        self.0.len() == other.0.len() && self.0.iter().all(|(name, value)| other.get(name) == Some(value))
    }
}

impl Serialize for Fields {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_map(self.sorted().into_iter().map(|(name, value)| (name, value)))
    }
}

impl<'de> Deserialize<'de> for Fields {
    fn deserialize<D: serde::Deserializer<'de>>(from: D) -> Result<Self, D::Error> {
        let fields = std::collections::BTreeMap::<String, Value>::deserialize(from)?;
        Ok(Self(fields.into_iter().map(|(name, value)| (name.as_str().into(), value)).collect()))
    }
}
