//! `kineo new`: the files of a small game.

use std::{
    fs::{self, File},
    io::Write,
    path::{Path, PathBuf},
};

use kineo::{Cause, Error};
use toml_writer::ToTomlValue;

const FILES: [(&str, &[u8]); 6] = [
    // The game starts with the versions that Kineo is tested with. Cargo drops those that it does not need.
    ("Cargo.lock", include_bytes!("../../../Cargo.lock")),
    (".gitignore", b"/target\n*.new.png\n"),
    ("src/main.rs", include_bytes!("template/game.rs")),
    ("assets/hero.png", include_bytes!("../../../assets/hero.png")),
    ("assets/moth.png", include_bytes!("../../../assets/moth.png")),
    ("assets/chime.wav", include_bytes!("../../../assets/sounds/chime.wav")),
];

/// Names that Cargo, Rust or Windows keep for themselves, and our own.
const TAKEN: [&str; 13] =
    ["kineo", "build", "deps", "examples", "incremental", "test", "core", "std", "alloc", "con", "prn", "aux", "nul"];

#[derive(clap::Args)]
pub struct Arguments {
    /// The folder to make it in, whose name becomes the game's
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// Get Kineo from this git repository
    #[arg(long, value_name = "URL", conflicts_with = "path")]
    git: Option<String>,
    /// Use the Kineo in this folder [default: the one that this command was built from]
    #[arg(long, value_name = "DIR")]
    path: Option<PathBuf>,
}

pub fn run(Arguments { folder, git, path }: Arguments) -> Result<(), Cause> {
    let source = match git {
        Some(url) => format!("git = {}", repository(url)?.to_toml_value()),
        None => format!("path = {}", engine(path)?.to_toml_value()),
    };
    let name = package_name(&fs::canonicalize(&folder).or_else(|_| std::path::absolute(&folder))?);
    let manifest = format!(
        "[package]\nname = \"{name}\"\nversion = \"0.1.0\"\nedition = \"2024\"\n\n[dependencies]\nkineo = {{ {source} }}\n{}",
        include_str!("template/manifest.toml"),
    );

    let files = FILES.into_iter().chain([("Cargo.toml", manifest.as_bytes())]);
    let mut files: Vec<_> = files.map(|(name, bytes)| (folder.join(name), bytes)).collect();
    // A repository that has just been made often has this one, and it can stay.
    files.retain(|(path, _)| !(path.ends_with(".gitignore") && path.exists()));
    let mut needed = files.iter().flat_map(|(path, _)| path.ancestors().enumerate());
    if let Some((_, path)) = needed.find(|&(up, path)| path.symlink_metadata().is_ok() && (up == 0 || !path.is_dir())) {
        return Err(format!("{} is there already, so nothing was made; choose another folder", path.display()).into());
    }
    for (path, bytes) in files {
        let made = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| File::create_new(&path));
        made.and_then(|mut file| file.write_all(bytes)).map_err(|cause| Error::file(&path, cause))?;
    }
    println!("Made {name} in {}, with Kineo from {source}.", folder.display());
    println!("There, `cargo run` plays it, `cargo test` tests it, and `kineo pack` makes an archive to share.");
    println!("The first build takes a few minutes.");
    Ok(())
}

/// Cargo takes only a URL.
fn repository(given: String) -> Result<String, Cause> {
    if given.contains("://") {
        return Ok(given);
    } else if !Path::new(&given).is_dir() {
        return Err(format!("{given} is not a folder or a URL; one starts with https://, ssh:// or file://").into());
    }
    let path = std::path::absolute(given)?.display().to_string();
    Ok(format!("file://{}", path.replace('%', "%25").replace('#', "%23").replace('?', "%3F")))
}

/// The whole path of a folder that has Kineo's source.
fn engine(path: Option<PathBuf>) -> Result<String, Cause> {
    let path = path.unwrap_or_else(|| env!("CARGO_MANIFEST_DIR").into());
    let manifest = fs::read_to_string(path.join("Cargo.toml")).unwrap_or_default();
    if !manifest.lines().any(|line| line == r#"name = "kineo""#) {
        let advice = "say where it is with --path DIR or --git URL";
        return Err(format!("{} does not have Kineo's Cargo.toml; {advice}", path.display()).into());
    }
    let whole = std::path::absolute(&path)?.into_os_string().into_string();
    Ok(whole.map_err(|path| format!("Cargo cannot name {}, which is not Unicode", path.display()))?)
}

/// A name that Cargo takes, from a folder's.
fn package_name(folder: &Path) -> String {
    let own = folder.file_name().unwrap_or_default().to_string_lossy().to_lowercase();
    let words = own.split(|letter: char| !letter.is_alphabetic() && !letter.is_ascii_digit() && letter != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    match name.starts_with(char::is_alphabetic) && !TAKEN.contains(&&*name) {
        true => name,
        false => format!("game-{name}").trim_end_matches('-').into(),
    }
}
