//! Slots, their files and their versions.

use std::{
    collections::{BTreeMap, BTreeSet, HashMap},
    fs,
};

use kineo::{Error, input::AnyButton};
use proptest::prelude::*;
use serde::{Deserialize, Serialize};
use tempfile::{TempDir, tempdir};

use crate::support::*;

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Hero {
    name: String,
    coins: u32,
}

const HERO: &str = "// Kineo save: format 1, version 1
(
    data: (
        name: \"Zoë\",
        coins: 7,
    ),
)
";

fn hero() -> Hero {
    Hero { name: "Zoë".into(), coins: 7 }
}

fn saves() -> (Saves, TempDir) {
    let folder = tempdir().unwrap();
    (Saves::new(SaveFolder::at(folder.path())), folder)
}

#[test]
fn slots_are_written_read_listed_and_deleted() {
    let root = tempdir().unwrap();
    let folder = root.path().join("not/yet");
    let saves = Saves::new(SaveFolder::at(&folder));
    saves.delete("slot1").unwrap();
    assert!(saves.read::<Hero>("slot1").unwrap().is_none() && saves.list().unwrap().is_empty() && !folder.exists());

    saves.write("slot2", &3).and(saves.write("slot2", &4)).and(saves.write("slot1", &hero())).unwrap();
    assert_eq!(fs::read_to_string(folder.join("slot1.ron")).unwrap(), HERO);
    assert_eq!((saves.read("slot1").unwrap(), saves.read("slot2").unwrap()), (Some(hero()), Some(4)));

    let strangers = ["notes.txt", "Copy of slot1.ron", "%zz.ron", "%61.ron", ".hidden.backup"];
    strangers.iter().chain(&[".slot1.ron.a1B2c3"]).for_each(|file| fs::write(folder.join(file), "").unwrap());
    assert_eq!(saves.list().unwrap(), ["slot1", "slot2"]);
    saves.delete("slot1").and(saves.write("slot2", &5)).unwrap();
    assert_eq!(saves.list().unwrap(), ["slot2"]);
    assert!(strangers.iter().all(|file| folder.join(file).exists()) && !folder.join(".slot1.ron.a1B2c3").exists());
}

#[test]
fn awkward_values_and_our_own_types_survive() {
    type Awkward = (Vec<f32>, BTreeMap<(i32, i32), Option<Option<u64>>>, String);
    type Ours = (HashMap<Key, AnyButton>, Color, Transform, Rect);
    let (saves, _folder) = saves();
    let floats = vec![f32::NAN, f32::INFINITY, -0.0, 0.1, f32::MIN_POSITIVE, f32::MAX];
    let awkward: Awkward = (floats, [((-1, 2), Some(None)), ((0, 0), Some(Some(u64::MAX)))].into(), "\"\r\n\0".into());
    let ours: Ours = ([(Key::W, MouseButton::Left.into())].into(), Color::ORANGE, Transform::at(1.0, 2.0), Rect::UNIT);
    saves.write("awkward", &awkward).and(saves.write("ours", &ours)).unwrap();
    assert_eq!(format!("{:?}", saves.read::<Awkward>("awkward").unwrap().unwrap()), format!("{awkward:?}"));
    assert_eq!(saves.read("ours").unwrap(), Some(ours));
}

#[test]
fn a_file_that_an_editor_has_saved_reads_the_same() {
    let (saves, folder) = saves();
    let windows = format!("\u{feff}{}", HERO.trim().replace('\n', "\r\n"));
    for bytes in [windows.clone().into_bytes(), windows.encode_utf16().flat_map(u16::to_le_bytes).collect()] {
        fs::write(folder.path().join("slot.ron"), bytes).unwrap();
        assert_eq!(saves.read("slot").unwrap(), Some(hero()));
    }
}

#[test]
fn a_damaged_or_newer_file_is_reported_and_never_overwritten_unasked() {
    let (saves, folder) = saves();
    let path = folder.path().join("slot.ron");
    let cut = (0..HERO.len() - 1).map(|end| HERO.as_bytes()[..end].to_vec());
    let deep = HERO.replace("coins: 7", &format!("coins: 7, deep: {}", "[".repeat(100_000)));
    let damaged = cut.chain([vec![0xff; 99], vec![0; 99], HERO.replace('7', "-7").into(), deep.into()]);
    let newer = [HERO.replace("version 1", "version 2"), "// Kineo save: format 2; <unheard of>".into()];
    for (bytes, is_newer) in damaged.map(|bytes| (bytes, false)).chain(newer.map(|text| (text.into(), true))) {
        fs::write(&path, &bytes).unwrap();
        for error in [saves.write("slot", &hero()).unwrap_err(), saves.read::<Hero>("slot").unwrap_err()] {
            assert!(matches!((&error, is_newer), (Error::DamagedSave { .. }, false) | (Error::NewerSave { .. }, true)));
            assert!(error.to_string().starts_with(path.to_str().unwrap()), "{error}");
        }
        assert_eq!(fs::read(&path).unwrap(), bytes);
    }
    saves.overwrite("slot", &hero()).unwrap();
    assert_eq!(fs::read_to_string(&path).unwrap(), HERO);

    fs::write(&path, HERO.replace('7', "many")).unwrap();
    assert!(saves.read::<Hero>("slot").unwrap_err().to_string().contains("damaged: 5:"), "it gives the line");
}

#[test]
fn a_write_that_fails_leaves_the_old_save() {
    #[derive(Serialize, Deserialize)]
    struct Forgetful(#[serde(skip_serializing_if = "Option::is_none")] Option<u8>, u8);
    let (saves, folder) = saves();
    saves.write("slot", &Forgetful(Some(1), 2)).unwrap();
    assert!(saves.write("slot", &Forgetful(None, 3)).unwrap_err().to_string().contains("could not be read back"));
    assert_eq!(saves.read::<Forgetful>("slot").unwrap().unwrap().1, 2);

    fs::create_dir(folder.path().join("blocked.ron")).unwrap();
    let under_a_file = Saves::new(SaveFolder::at(folder.path().join("slot.ron")));
    for result in [saves.write("blocked", &1), saves.overwrite("blocked", &1), under_a_file.write("slot", &1)] {
        assert!(matches!(result, Err(Error::File { .. })));
    }
}

#[test]
fn migrations_chain_and_reading_leaves_the_file_old() {
    let (first, folder) = saves();
    let mut second = first.clone();
    second.add_migration(2, |coins: u32| ("Zoë".to_owned(), coins));
    let mut fourth = first.clone();
    fourth.add_migration(4, |hero: Hero| Hero { coins: hero.coins * 100, ..hero });
    fourth.add_migration(3, |(name, coins): (String, u32)| Hero { name, coins });
    first.write("one", &7u32).and(second.write("two", &("Al".to_owned(), 2u32))).unwrap();
    assert!(fourth.write("one", &hero()).unwrap_err().to_string().contains("version 1, and no migration leads to 2"));

    fourth.add_migration(2, |coins: u32| ("Zoë".to_owned(), coins));
    assert_eq!(fourth.read("one").unwrap(), Some(Hero { name: "Zoë".into(), coins: 700 }));
    assert_eq!(fourth.read("two").unwrap(), Some(Hero { name: "Al".into(), coins: 200 }));
    assert_eq!(first.read("one").unwrap(), Some(7u32));

    fourth.write("one", &hero()).unwrap();
    assert_eq!(fs::read_to_string(folder.path().join("one.ron")).unwrap(), HERO.replace("version 1", "version 4"));
    assert_eq!(fourth.read("one").unwrap(), Some(hero()));
    assert!(matches!(first.write("one", &8u32), Err(Error::NewerSave { .. })));
}

/// Writes a slot of each name, and checks the files by the rules of the strictest file system.
fn check_names(names: BTreeSet<String>) {
    let root = tempdir().unwrap();
    let saves = Saves::new(SaveFolder::at(root.path().join("a/b")));
    names.iter().for_each(|name| saves.write(name, name).unwrap());
    assert!(names.iter().all(|name| saves.read(name).unwrap().as_ref() == Some(name)));
    assert_eq!(saves.list().unwrap(), Vec::from_iter(names.clone()));

    let files = |folder| fs::read_dir(root.path().join(folder)).unwrap().map(|file| file.unwrap().file_name());
    assert_eq!((files("").count(), files("a").count(), files("a/b").count()), (1, 1, names.len() + 1));
    for file in files("a/b").map(|file| file.into_string().unwrap()).filter(|file| file != ".lock") {
        let stem = file.strip_suffix(".ron").unwrap();
        assert!(stem.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit() || "%-_".contains(c)), "{file}");
        assert!(!["con", "nul", "com1", "lpt9"].contains(&stem));
    }
}

#[test]
fn no_name_leaves_the_folder_or_collides() {
    let names =
        "..|.|../up|../../up|/root|a\\b|c:x|slot|Slot|slot.|slot |%53lot|con|NUL|nul.txt|com1|lpt9|\0|é|e\u{301}";
    check_names(names.split('|').map(String::from).chain(["/".repeat(64)]).collect());
    let (saves, _folder) = saves();
    assert!(["", &"x".repeat(65)].iter().all(|name| matches!(saves.write(name, &1), Err(Error::SlotName { .. }))));
}

proptest! {
    #![proptest_config(seeded(10))]

    #[test]
    fn any_name_is_a_slot(names in prop::collection::btree_set(".{1,16}", 1..8)) {
        check_names(names);
    }
}

#[test]
fn a_games_folder_is_one_plain_name() {
    let folder = |game| Saves::new(SaveFolder::named(game)).folder();
    let data = folder("x").parent().unwrap().to_owned();
    let expected = ["my-game-2", "up", "kineo-game", "%63on"].map(|name| data.join(name));
    assert_eq!(["My Game: 2", "../up", "..", "Con"].map(folder), expected);
}
