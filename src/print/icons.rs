//! The icons, which `build.rs` has bundled.

use std::collections::{BTreeSet, HashMap};
use std::sync::LazyLock;

use crate::error::Result;
use crate::game::Contract;
use crate::spelling;

/// The outline of each icon, by its name.
pub(crate) static ICONS: LazyLock<HashMap<&str, &str>> = LazyLock::new(|| {
    include_str!(concat!(env!("OUT_DIR"), "/icons.tsv"))
        .lines()
        .filter_map(|line| line.split_once('\t'))
        .collect()
});

/// A sentence for each icon that a contract names and the page lacks.
pub fn unknown_icons(contract: &Contract) -> Result<Vec<String>> {
    let named: Vec<(String, String)> = contract.host.icons()?;
    let unknown = named.into_iter().filter(|(_, icon)| !ICONS.contains_key(icon.as_str()));
    let sentence = |(owner, icon): (String, String)| {
        let names: BTreeSet<_> = ICONS.keys().copied().collect();
        let shares_a_word = |name: &&str| name.split('-').any(|word| icon.split('-').any(|it| it == word));
        let alike: Vec<_> = names.iter().copied().filter(shares_a_word).take(8).collect();
        let listed = (!alike.is_empty()).then(|| format!(" There are {}.", alike.join(", ")));
        let near = spelling::did_you_mean(&icon, names).or(listed);
        format!("'{icon}', for {owner}.{}", near.unwrap_or_default())
    };
    Ok(unknown.map(sentence).collect())
}
