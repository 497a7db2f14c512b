//! How a script's values are checked and read by the core.

use std::rc::Rc;

use super::raw::{Slot, Stack};
use crate::spelling;
use crate::state::{
    Audience, CardId, Fields, Handle, Name, PieceId, PileId, PlaceId, SeatId, SecretId, Set, State, Value,
};

const DEEPEST_VALUE: usize = 8;
const MOST_ITEMS_IN_A_VALUE: usize = 10_000;

#[cold]
fn wrong_type(stack: &mut Stack<'_>, index: i32, wanted: &str) -> String {
    let found = match stack.slot(index) {
        Slot::Nil => "nothing".into(),
        Slot::Bool(value) => value.to_string(),
        Slot::Number(number) => format!("the number {number}"),
        Slot::Text => format!("the text '{}'", stack.name(index).ok().flatten().unwrap_or_default()),
        Slot::Handle(handle) => format!("a {}", handle.class()),
        Slot::Table => "a table".into(),
        Slot::Function => "a function".into(),
        Slot::Other => "something else".into(),
    };
    format!("Expected {wanted}, but got {found}.")
}

pub(super) trait Argument: Sized {
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String>;
}

impl Argument for Handle {
    #[inline(always)]
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        let handle = stack.handle(index).filter(|handle| state.has(*handle));
        handle.ok_or_else(|| wrong_type(stack, index, "a piece, place, card or pile of this game"))
    }
}

macro_rules! ids {
    ($($id:ident: $class:ident, $wanted:literal;)+) => {$(
        impl Argument for $id {
            #[inline]
            fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
                match stack.handle(index) {
                    Some(handle @ Handle::$class(id)) if state.has(handle) => Ok(id),
                    _ => Err(wrong_type(stack, index, $wanted)),
                }
            }
        }
    )+};
}

ids! {
    SeatId: Seat, "a seat";
    PlaceId: Place, "a place";
    PieceId: Piece, "a piece";
    CardId: Card, "a card";
    PileId: Pile, "a pile";
    SecretId: Secret, "a secret";
}

impl Argument for Name {
    #[inline(always)]
    fn read(stack: &mut Stack<'_>, _: &State, index: i32) -> Result<Self, String> {
        stack.name(index)?.ok_or_else(|| wrong_type(stack, index, "a name in quotes"))
    }
}

impl Argument for i32 {
    fn read(stack: &mut Stack<'_>, _: &State, index: i32) -> Result<Self, String> {
        match stack.slot(index) {
            Slot::Number(number) if f64::from(number as i32) == number => Ok(number as i32),
            _ => Err(wrong_type(stack, index, "a whole number")),
        }
    }
}

impl Argument for usize {
    fn read(stack: &mut Stack<'_>, _: &State, index: i32) -> Result<Self, String> {
        match stack.slot(index) {
            Slot::Number(number) if number >= 0.0 && number == number.trunc() => Ok(number as usize),
            _ => Err(wrong_type(stack, index, "a whole number from 0 up")),
        }
    }
}

/// Both nil and false mean "none", since an unset field reads as false.
impl<T: Argument> Argument for Option<T> {
    #[inline]
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        match stack.slot(index) {
            Slot::Nil | Slot::Bool(false) => Ok(None),
            _ => T::read(stack, state, index).map(Some),
        }
    }
}

fn each_item<T: Argument>(
    stack: &mut Stack<'_>,
    state: &State,
    list: i32,
    mut take: impl FnMut(T),
) -> Result<(), String> {
    stack.length(list).ok_or_else(|| wrong_type(stack, list, "a list"))?;
    stack.each_pair(list, |stack, _, item| {
        stack.count_copy()?;
        T::read(stack, state, item).map(&mut take)
    })
}

impl<T: Argument> Argument for Vec<T> {
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        let mut items = Vec::new();
        each_item(stack, state, index, |item| items.push(item))?;
        Ok(items)
    }
}

impl Argument for Set<PlaceId> {
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        let mut places = Self::default();
        each_item(stack, state, index, |place| places.insert(place))?;
        Ok(places)
    }
}

/// True for everyone, false for nobody, a seat, a team's name, or a list of these.
impl Argument for Audience {
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        match stack.slot(index) {
            Slot::Bool(true) => Ok(Self::EVERYONE),
            Slot::Nil | Slot::Bool(false) => Ok(Self::NOBODY),
            Slot::Text => {
                let team = Name::read(stack, state, index)?;
                let seats = state.seats.iter().filter(|(_, seat)| seat.team == team);
                seats.map(|(id, _)| Self::from(id)).reduce(Self::union).ok_or_else(|| {
                    let hint = spelling::hint(&team, state.seats.iter().map(|(_, seat)| seat.team.as_str()));
                    format!("There is no team '{team}'.{hint}")
                })
            }
            Slot::Table => {
                let seats = Vec::<SeatId>::read(stack, state, index)?;
                Ok(seats.into_iter().map(Self::from).fold(Self::NOBODY, Self::union))
            }
            _ => SeatId::read(stack, state, index).map(Self::from),
        }
    }
}

impl Argument for Value {
    #[inline]
    fn read(stack: &mut Stack<'_>, state: &State, index: i32) -> Result<Self, String> {
        read_value(stack, state, index, 0)
    }
}

impl Stack<'_> {
    fn count_copy(&mut self) -> Result<(), String> {
        self.copied += 1;
        if self.copied > MOST_ITEMS_IN_A_VALUE {
            Err(format!("A list may hold {MOST_ITEMS_IN_A_VALUE} items in all."))
        } else {
            Ok(())
        }
    }
}

fn read_value(stack: &mut Stack<'_>, state: &State, index: i32, depth: usize) -> Result<Value, String> {
    Ok(match stack.slot(index) {
        Slot::Nil => Value::Nil,
        Slot::Bool(value) => Value::Bool(value),
        Slot::Number(number) if number.is_finite() => Value::Number(number),
        Slot::Text => {
            let name = Name::read(stack, state, index)?;
            stack.copied_text += name.len();
            Value::Name(name)
        }
        Slot::Handle(_) => Value::Handle(Handle::read(stack, state, index)?),
        Slot::Table if depth >= DEEPEST_VALUE => {
            return Err(format!("A stored table may be {DEEPEST_VALUE} deep."));
        }
        Slot::Table => {
            let (mut list, mut fields) = (Vec::new(), Fields::default());
            stack.each_pair(index, |stack, key, item| {
                stack.count_copy()?;
                let item = read_value(stack, state, item, depth + 1)?;
                match (stack.name(key)?, stack.slot(key)) {
                    (Some(name), _) if list.is_empty() => fields.set(name, item),
                    (_, Slot::Number(nth)) if nth == list.len() as f64 + 1.0 && fields.is_empty() => {
                        list.push(item)
                    }
                    _ => return Err("A stored table must be either a list or a set of named fields.".into()),
                }
                Ok(())
            })?;
            if fields.is_empty() {
                Value::List(Rc::new(list))
            } else {
                Value::Record { fields: Rc::new(fields) }
            }
        }
        _ => return Err(wrong_type(stack, index, "a number, text, list or thing in the game")),
    })
}
