//! Imports go down the layers that `lib.rs` lists, or along one without a cycle.

use std::{
    collections::{BTreeMap, BTreeSet},
    fs,
    path::Path,
};

/// The code of a file or a folder, without comments.
fn code(path: &Path) -> String {
    match fs::read_dir(path) {
        Ok(entries) => entries.map(|entry| code(&entry.unwrap().path())).collect(),
        Err(_) => {
            fs::read_to_string(path).unwrap_or_default().lines().flat_map(|line| line.split("//").next()).collect()
        }
    }
}

/// The first name of each path that begins with `crate::`.
fn imports(code: &str) -> BTreeSet<String> {
    let name = |text: &str| text.trim_start().chars().take_while(|c| c.is_alphanumeric() || *c == '_').collect();
    let mut names = BTreeSet::new();
    for rest in code.split("crate::").skip(1) {
        names.insert(name(rest));
        let mut depth = 0;
        for (at, letter) in rest.char_indices() {
            depth += i32::from(letter == '{') - i32::from(letter == '}');
            match (depth, letter) {
                (0, _) => break,
                (1, '{' | ',') => _ = names.insert(name(&rest[at + 1..])),
                _ => {}
            }
        }
    }
    names
}

#[test]
fn imports_follow_the_layers() {
    let source = Path::new(env!("CARGO_MANIFEST_DIR")).join("src");
    let root = fs::read_to_string(source.join("lib.rs")).unwrap();
    let mut modules = BTreeMap::new();
    for (layer, text) in root.split("// Layer:").enumerate() {
        for name in
            text.lines().filter_map(|line| line.trim_start_matches("pub ").strip_prefix("mod ")?.strip_suffix(';'))
        {
            modules.insert(name, (layer, code(&source.join(name)) + &code(&source.join(name).with_extension("rs"))));
        }
    }
    assert!(modules.len() > 15 && imports(&modules["sprite"].1).contains("render"));

    let mut uses = BTreeMap::new();
    for (&name, (layer, code)) in &modules {
        let used: Vec<_> =
            imports(code).into_iter().filter(|used| used != name && modules.contains_key(&**used)).collect();
        used.iter().for_each(|used| assert!(modules[&**used].0 <= *layer, "{name} imports {used}, which is above it"));
        assert_eq!(code.contains("winit"), name == "platform", "only the platform may use winit, not {name}");
        uses.insert(name, used);
    }
    assert!(!modules["render"].1.to_lowercase().contains("sprite"), "the renderer must not know its clients");
    while let Some(&leaf) =
        uses.iter().find(|(_, used)| used.iter().all(|used| !uses.contains_key(&**used))).map(|(name, _)| name)
    {
        uses.remove(leaf);
    }
    assert!(uses.is_empty(), "there is a cycle among {:?}", uses.keys());
}
