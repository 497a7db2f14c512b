//! Noticing that a file of the rules has been saved.

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use notify::event::ModifyKind;
use notify::{EventKind, RecommendedWatcher, RecursiveMode, Watcher as _};

/// It watches folders, since an editor that saves by renaming would end a watch on the file itself.
pub struct Watcher {
    inner: RecommendedWatcher,
    /// The names of the files, and of the folders above them that do not exist yet.
    names: HashSet<String>,
}

fn name_of(path: &Path) -> Option<String> {
    Some(path.file_name()?.to_string_lossy().to_lowercase())
}

impl Watcher {
    pub fn new(tell: impl Fn(Vec<PathBuf>) + Send + 'static) -> notify::Result<Self> {
        let inner = notify::recommended_watcher(move |event: notify::Result<notify::Event>| {
            // A reload reads the files, and must not set off another.
            let is_a_write = |kind: EventKind| {
                !kind.is_access() && !matches!(kind, EventKind::Modify(ModifyKind::Metadata(_)))
            };
            event.into_iter().filter(|event| is_a_write(event.kind)).for_each(|event| tell(event.paths));
        })?;
        Ok(Self { inner, names: HashSet::new() })
    }

    pub fn watch(&mut self, files: &[PathBuf]) -> notify::Result<()> {
        let mut folders = HashSet::new();
        for file in files.iter().flat_map(|file| [Some(file.clone()), file.canonicalize().ok()]).flatten() {
            let missing = file.ancestors().skip(1).take_while(|folder| !folder.is_dir());
            self.names.extend(missing.chain([file.as_path()]).filter_map(name_of));
            folders.extend(file.ancestors().skip(1).find(|folder| folder.is_dir()).map(Path::to_owned));
        }
        folders.iter().try_for_each(|folder| self.inner.watch(folder, RecursiveMode::NonRecursive))
    }

    /// While the rules are broken, any script may be the one that they lack.
    pub fn concerns(&self, path: &Path, are_rules_broken: bool) -> bool {
        let is_script =
            |name: &str| (name.ends_with(".lua") || name.ends_with(".toml")) && !name.starts_with(['.', '#']);
        name_of(path).is_some_and(|name| self.names.contains(&name) || are_rules_broken && is_script(&name))
    }
}
