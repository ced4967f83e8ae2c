//! `kineo new` and `kineo pack`.

use std::{fs, io::Read, process::Command};

use crate::files::*;

/// Whether it succeeded, and what it said.
fn kineo(files: &Files, words: &[&str]) -> (bool, String) {
    let mut command = Command::new(env!("CARGO_BIN_EXE_kineo"));
    let output = command.current_dir(files.0.path()).env_remove("CARGO_TARGET_DIR").args(words).output().unwrap();
    (output.status.success(), String::from_utf8([output.stdout, output.stderr].concat()).unwrap())
}

fn package(files: &Files, folder: &str) -> cargo_metadata::Package {
    let mut command = cargo_metadata::MetadataCommand::new();
    command.current_dir(files.0.path().join(folder)).no_deps().exec().unwrap().packages.remove(0)
}

#[test]
fn help_names_the_options_and_makes_nothing() {
    let files = Files(tempfile::tempdir().unwrap());
    for (command, told) in [("new", "--git <URL>"), ("pack", "Usage: kineo pack")] {
        let (done, said) = kineo(&files, &[command, "--help"]);
        assert!(done && said.contains(told), "{said}");
    }
    assert_eq!(fs::read_dir(files.0.path()).unwrap().count(), 0);
}

#[test]
fn a_new_game_has_a_manifest_that_cargo_reads_whatever_its_folder_is_called() {
    let files = Files(tempfile::tempdir().unwrap());
    for (folder, name) in
        [("Mon Été 2", "mon-été-2"), ("a/b/2048", "game-2048"), ("kineo", "game-kineo"), ("'", "game")]
    {
        assert!(kineo(&files, &["new", folder]).0);
        let made = package(&files, folder);
        assert_eq!(
            (made.name.as_str(), made.dependencies[0].path.as_ref().unwrap().as_str()),
            (name, env!("CARGO_MANIFEST_DIR"))
        );
        assert!(files.0.path().join(folder).join("assets/hero.png").is_file());
    }
    assert!(kineo(&files, &["new", "quoted", "--git", "file:///a\"'}b"]).0);
    assert_eq!(package(&files, "quoted").dependencies[0].source.as_ref().unwrap().repr, "git+file:///a%22'%7Db");
}

#[test]
fn new_overwrites_nothing_and_makes_nothing_when_it_fails() {
    let files = Files(tempfile::tempdir().unwrap());
    files.write("Cargo.toml", "mine");
    for (words, cause) in [
        (&["new", "."][..], "Cargo.toml is there already"),
        (&["new", "Cargo.toml/b"], "Cargo.toml is there already"),
        (&["new", "b", "--git", "me@host:kineo"], "ssh://"),
        (&["new", "b", "--path", "."], "--git"),
    ] {
        let (done, said) = kineo(&files, words);
        assert!(!done && said.contains(cause), "{said}");
    }
    assert_eq!(fs::read_dir(files.0.path()).unwrap().count(), 1);
    assert_eq!(fs::read(files.0.path().join("Cargo.toml")).unwrap(), b"mine");
}

#[test]
fn pack_makes_an_archive_that_runs_and_keeps_it_when_a_later_build_fails() {
    let files = Files(tempfile::tempdir().unwrap());
    for folder in ["src", "assets/é a", "lib/src", "tool/src"] {
        fs::create_dir_all(files.0.path().join(folder)).unwrap();
    }
    let manifest = |name| format!("[package]\nname = '{name}'\nversion = '1.2.3'\nedition = '2024'\nlicense = 'MIT'\n");
    files.write(
        "Cargo.toml",
        manifest("toy") + "[dependencies]\nlib.path = 'lib'\n[dev-dependencies]\ntool.path = 'tool'",
    );
    for name in ["lib", "tool"] {
        files.write(&format!("{name}/Cargo.toml"), manifest(name));
        files.write(&format!("{name}/src/lib.rs"), "");
        files.write(&format!("{name}/LICENSE-MIT"), format!("terms of {name}"));
    }
    files.write("src/main.rs", r#"fn main() { print!("played") }"#);
    ["assets/é a/b.txt", "assets/.DS_Store", "License.md", "notes.txt"]
        .iter()
        .for_each(|name| _ = files.write(name, name));
    let (done, said) = kineo(&files, &["pack", "--out", "toy.zip"]);
    assert!(done && said.contains("Compiling toy"), "{said}");

    files.write("src/main.rs", "fn main() { oops }");
    let (done, said) = kineo(&files, &["pack", "--out", "toy.zip"]);
    assert!(!done && said.contains("oops") && said.contains("nothing was packed"), "{said}");

    let mut archive = zip::ZipArchive::new(fs::File::open(files.0.path().join("toy.zip")).unwrap()).unwrap();
    let top = format!("toy-1.2.3-{}-{}/", std::env::consts::OS, std::env::consts::ARCH);
    let names: Vec<_> = archive.file_names().map(|name| name.strip_prefix(&top).unwrap().to_owned()).collect();
    assert_eq!(names[1..], ["assets/é a/b.txt", "License.md", "THIRD-PARTY-LICENSES.txt"]);
    let mut licences = String::new();
    archive.by_index(3).unwrap().read_to_string(&mut licences).unwrap();
    assert!(licences.contains("lib 1.2.3 (MIT)") && licences.contains("terms of lib") && !licences.contains("tool"));
    archive.extract(files.0.path()).unwrap();
    assert_eq!(Command::new(files.0.path().join(top).join(&names[0])).output().unwrap().stdout, b"played");
}
