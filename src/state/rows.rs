//! A list whose clones share every row until one of them writes to it.

use std::marker::PhantomData;
use std::ops::{Index, IndexMut};
use std::rc::Rc;

use serde::{Deserialize, Serialize};

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(transparent)]
pub(crate) struct Rows<Id, Row> {
    rows: Rc<Vec<Rc<Row>>>,
    #[serde(skip)]
    id: PhantomData<Id>,
}

impl<Id, Row> Default for Rows<Id, Row> {
    fn default() -> Self {
        Self { rows: Rc::default(), id: PhantomData }
    }
}

impl<Id: From<usize> + Into<usize>, Row> Rows<Id, Row> {
    pub fn push(&mut self, row: Row) -> Id {
        Rc::make_mut(&mut self.rows).push(Rc::new(row));
        Id::from(self.rows.len() - 1)
    }

    /// Whether one is a clone of the other, and neither has changed since.
    pub fn is_shared_with(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.rows, &other.rows)
    }

    /// The rows that may have changed since this was cloned from `earlier`, each with what it was.
    pub fn changed_since<'a>(
        &'a self,
        earlier: &'a Self,
    ) -> impl Iterator<Item = (Id, &'a Row, Option<&'a Row>)> {
        let rows = if self.is_shared_with(earlier) { &[] } else { &self.rows[..] };
        rows.iter().enumerate().filter_map(|(index, row)| match earlier.rows.get(index) {
            Some(was) if Rc::ptr_eq(row, was) => None,
            was => Some((Id::from(index), &**row, was.map(|was| &**was))),
        })
    }

    /// A row that someone else holds is copied before it changes, so its address tells whether it has.
    pub fn shared(&self) -> &[Rc<Row>] {
        &self.rows
    }

    pub fn len(&self) -> usize {
        self.rows.len()
    }

    pub fn has(&self, id: Id) -> bool {
        id.into() < self.rows.len()
    }

    pub fn ids(&self) -> impl Iterator<Item = Id> + use<Id, Row> {
        (0..self.rows.len()).map(Id::from)
    }

    pub fn iter(&self) -> impl Iterator<Item = (Id, &Row)> {
        self.rows.iter().enumerate().map(|(index, row)| (Id::from(index), &**row))
    }

    pub fn find(&self, test: impl Fn(&Row) -> bool) -> Option<Id> {
        self.rows.iter().position(|row| test(row)).map(Id::from)
    }
}

impl<Id: Into<usize>, Row> Index<Id> for Rows<Id, Row> {
    type Output = Row;

    fn index(&self, id: Id) -> &Row {
        &self.rows[id.into()]
    }
}

impl<Id: Into<usize>, Row: Clone> IndexMut<Id> for Rows<Id, Row> {
    fn index_mut(&mut self, id: Id) -> &mut Row {
        Rc::make_mut(&mut Rc::make_mut(&mut self.rows)[id.into()])
    }
}
