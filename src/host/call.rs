//! One call from a script into the core: its checked arguments, its results, and its right to read or write.

use std::rc::Rc;

use smallvec::SmallVec;

use super::raw::{Slot, Stack};
use super::run::Run;
use super::world::{Access, World};
use crate::spelling;
use crate::state::{Audience, CardId, Fields, Handle, Name, PieceId, PlaceId, SeatId, SecretId};
use crate::state::{PileId, Set, State, Value};

const DEEPEST_VALUE: usize = 8;
const MOST_ITEMS_IN_A_VALUE: usize = 10_000;
/// Writes and values written, in one game: a hundred times what a long one takes. It bounds the state's memory.
const MOST_STORED: usize = 1_500_000;
const BYTES_PER_VALUE: usize = 16;
const TOO_MUCH_STORED: &str = "The scripts keep adding to the game without end, so they were stopped.";

/// How many results a native has pushed, or a message for the script's author.
pub(super) type Reply = Result<usize, String>;

pub(super) struct Call<'a> {
    pub stack: Stack<'a>,
    pub world: &'a mut World,
}

impl Call<'_> {
    #[inline]
    pub fn arg<T: Argument>(&mut self, index: i32) -> Result<T, String> {
        T::read(&mut self.stack, &self.world.run.state, index)
    }

    #[inline]
    pub fn reply(&mut self, result: impl Push) -> Reply {
        result.push(&mut self.stack);
        Ok(1)
    }

    #[inline]
    pub fn read(&self) -> Result<&State, String> {
        match self.world.access {
            Access::Loading | Access::Settings => Err(NO_GAME_YET.into()),
            Access::Play | Access::Look(_) => Ok(&self.world.run.state),
        }
    }

    #[inline]
    pub fn run(&mut self) -> Result<&mut Run, String> {
        match self.world.access {
            Access::Play if self.world.pure == 0 => {
                let run = &mut self.world.run;
                let text = std::mem::take(&mut self.stack.copied_text);
                run.monitor.stored += 1 + std::mem::take(&mut self.stack.copied) + text / BYTES_PER_VALUE;
                if run.monitor.stored > MOST_STORED { Err(TOO_MUCH_STORED.into()) } else { Ok(run) }
            }
            Access::Loading => Err(NO_GAME_YET.into()),
            _ => Err("This changes the game, but it is in a function that may only look at it.".into()),
        }
    }

    #[inline]
    pub fn write(&mut self) -> Result<&mut State, String> {
        Ok(&mut self.run()?.state)
    }
}

const NO_GAME_YET: &str = "There is no game yet while a script loads. Put this inside a rule's function.";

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
    #[inline]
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

        impl Push for $id {
            fn push(self, stack: &mut Stack<'_>) {
                stack.push_handle(self.into());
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
    #[inline]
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

pub(super) trait Push {
    fn push(self, stack: &mut Stack<'_>);
}

impl Push for bool {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_bool(self);
    }
}

impl Push for usize {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_number(self as f64);
    }
}

impl Push for Name {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_name(&self);
    }
}

impl Push for &Name {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_name(self);
    }
}

impl Push for Handle {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_handle(self);
    }
}

impl Push for &str {
    fn push(self, stack: &mut Stack<'_>) {
        stack.push_text(self);
    }
}

impl<T: Push> Push for Option<T> {
    fn push(self, stack: &mut Stack<'_>) {
        match self {
            Some(value) => value.push(stack),
            None => stack.push_nil(),
        }
    }
}

/// Pushes its items as a list.
pub(super) struct List<I>(pub I);

impl<I: IntoIterator<Item: Push>> Push for List<I> {
    fn push(self, stack: &mut Stack<'_>) {
        // Gathering first gives Luau the exact size, which spares it from growing the table.
        let mut items = self.0.into_iter().collect::<SmallVec<[_; 16]>>().into_iter();
        stack.push_list(items.len(), |stack| items.next().map(|item| item.push(stack)).is_some());
    }
}

impl Push for &Value {
    fn push(self, stack: &mut Stack<'_>) {
        match self {
            Value::Nil => return stack.push_nil(),
            Value::Bool(value) => return stack.push_bool(*value),
            Value::Number(number) => return stack.push_number(*number),
            Value::Name(name) => return stack.push_name(name),
            Value::Handle(handle) => return stack.push_handle(*handle),
            Value::List(items) => List(items.iter()).push(stack),
            Value::Record { fields } => {
                let mut fields = fields.sorted().into_iter();
                stack.push_record(fields.len(), |stack| {
                    let Some((name, value)) = fields.next() else { return false };
                    stack.push_name(name);
                    value.push(stack);
                    true
                });
            }
        }
        // The table is a copy, so a write to it would be lost without a word.
        stack.freeze_top();
    }
}
