//! The licences that must go with a game.

use std::{
    collections::{BTreeMap, BTreeSet},
    fmt::Write,
    fs,
    path::{Path, PathBuf},
};

use cargo_metadata::{DependencyKind, Metadata, Package};
use kineo::{Cause, Error};
use walkdir::WalkDir;

pub fn folder(package: &Package) -> &Path {
    package.manifest_path.parent().expect("a manifest is in a folder").as_std_path()
}

/// Files that look like licences, down to `depth`. Fonts keep theirs beside them, under any name.
pub fn files(folder: &Path, depth: usize) -> impl Iterator<Item = PathBuf> {
    let all = WalkDir::new(folder).max_depth(depth).sort_by_file_name().into_iter().flatten();
    all.map(|entry| entry.into_path()).filter(move |path| {
        let inside = path.strip_prefix(folder).unwrap_or(path).to_string_lossy().to_lowercase();
        let starts = ["licen", "unlicen", "copying", "copyright", "notice"];
        let is_named = inside.split(['/', '\\']).any(|part| starts.iter().any(|start| part.starts_with(start)));
        path.is_file()
            && !inside.ends_with(".rs")
            && (is_named || inside.starts_with("fonts") && inside.ends_with(".txt"))
    })
}

/// Each library that is built into the game, and then each text, once, with those that it covers.
pub fn of_libraries(metadata: &Metadata, game: &Package) -> Result<String, Cause> {
    let mut text = format!("{} is built with these libraries.\n\n", game.name);
    let mut covered = BTreeMap::<String, BTreeSet<&str>>::new();
    for library in libraries(metadata, game) {
        let terms = library.license.as_deref().unwrap_or("no licence is named");
        let source = library.repository.iter().map(|address| format!(", from {address}")).collect::<String>();
        writeln!(text, "{} {} ({terms}){source}", library.name, library.version)?;
        for path in files(folder(library), 2).chain(library.license_file().map(Into::into)) {
            let bytes = fs::read(&path).map_err(|cause| Error::file(&path, cause))?;
            covered.entry(String::from_utf8_lossy(&bytes).trim().into()).or_default().insert(&library.name);
        }
    }
    for (licence, names) in covered {
        writeln!(text, "\n{}\nFor {}:\n\n{licence}", "=".repeat(80), Vec::from_iter(names).join(", "))?;
    }
    Ok(text)
}

/// Without those that only tests and build scripts use.
fn libraries<'a>(metadata: &'a Metadata, game: &'a Package) -> impl Iterator<Item = &'a Package> {
    let (mut found, mut open) = (BTreeSet::new(), vec![&game.id]);
    while let Some(user) = open.pop() {
        let all = metadata.resolve.iter().flat_map(|resolve| &resolve[user].deps);
        let used = all.filter(|used| used.dep_kinds.iter().any(|way| way.kind == DependencyKind::Normal));
        open.extend(used.map(|used| &used.pkg).filter(|&id| found.insert(id)));
    }
    metadata.packages.iter().filter(move |package| found.contains(&package.id))
}
