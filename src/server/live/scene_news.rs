//! The parts of a scene that a chair does not have yet.

use serde::ser::{Serialize, SerializeMap, Serializer};

use crate::view::{LogNews, Scene};

pub struct SceneNews<'a> {
    pub now: &'a Scene,
    pub before: Option<&'a Scene>,
    pub log: Option<&'a LogNews>,
}

impl Serialize for SceneNews<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        let mut parts = to.serialize_map(None)?;
        // The pattern names every part, so a new one cannot be forgotten here.
        macro_rules! changed {
            ($($part:ident)*) => {
                let Scene { $($part),* } = self.now;
                $(if self.before.is_none_or(|before| before.$part != *$part) {
                    parts.serialize_entry(stringify!($part), $part)?;
                })*
            };
        }
        changed!(
            title status round calendar grid places pieces piles cards markets players goals counters notes options
            barred routes legend panels
        );
        self.log.iter().try_for_each(|log| parts.serialize_entry("log", log))?;
        parts.end()
    }
}
