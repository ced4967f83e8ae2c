//! `kineo pack`: one archive that players can run.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs::{self, File},
    io::{self, BufReader, Write},
    path::{Path, PathBuf},
    process::{Command, Stdio},
};

use atomic_write_file::AtomicWriteFile;
use cargo_metadata::{Message, MetadataCommand, Package};
use kineo::{Cause, Error};
use walkdir::WalkDir;
use zip::{ZipWriter, write::SimpleFileOptions};

use crate::licences;

#[derive(clap::Args)]
pub struct Arguments {
    /// The game's folder
    #[arg(value_name = "DIR", default_value = ".")]
    folder: PathBuf,
    /// Which of its programs to pack, if it has several
    #[arg(long, value_name = "NAME")]
    bin: Option<String>,
    /// Where to write the archive [default: target/NAME-VERSION-SYSTEM.zip]
    #[arg(long, value_name = "FILE.zip")]
    out: Option<PathBuf>,
}

pub fn run(Arguments { folder, bin, out }: Arguments) -> Result<(), Cause> {
    fs::read_dir(&folder).map_err(|cause| Error::file(&folder, cause))?;
    let this_system = ["--filter-platform", "host-tuple"].map(String::from);
    let metadata = MetadataCommand::new().current_dir(&folder).other_options(this_system).exec()?;
    let game = metadata.root_package().ok_or("this is a workspace; name the folder of the game within it")?;
    let (name, home) = (program(game, bin)?, licences::folder(game));

    let title = format!("{name}-{}-{OS}-{ARCH}", game.version);
    let out = out.unwrap_or_else(|| metadata.target_directory.join(format!("{title}.zip")).into());
    out.parent().map_or(Ok(()), fs::create_dir_all).map_err(|cause| Error::file(&out, cause))?;

    eprintln!("Building {name} for release");
    let executable = build(&folder, &name)?;

    let mut files = assets(home)?;
    files.retain(|path| fs::canonicalize(path).ok() != fs::canonicalize(&out).ok());
    eprintln!("Packing it, with {} assets and the licences", files.len());
    let is_named = |folder: &Path| {
        folder.file_name().unwrap_or_default().display().to_string().to_lowercase().starts_with("licen")
    };
    let is_own = |path: &PathBuf| path.parent().is_some_and(|folder| folder == home || is_named(folder));
    files.extend(licences::files(home, 2).filter(is_own));

    let mut archive = ZipWriter::new(AtomicWriteFile::open(&out).map_err(|cause| Error::file(&out, cause))?);
    let options = |mode| SimpleFileOptions::default().unix_permissions(mode);
    let mut add = |inside: &Path, path: &Path, mode| -> Result<(), Cause> {
        archive.start_file_from_path(Path::new(&title).join(inside), options(mode))?;
        let copied = File::open(path).and_then(|mut file| io::copy(&mut file, &mut archive));
        Ok(copied.map(drop).map_err(|cause| Error::file(path, cause))?)
    };
    add(format!("{name}{EXE_SUFFIX}").as_ref(), &executable, 0o755)?;
    files.iter().try_for_each(|path| add(path.strip_prefix(home)?, path, 0o644))?;
    archive.start_file(format!("{title}/THIRD-PARTY-LICENSES.txt"), options(0o644))?;
    archive.write_all(licences::of_libraries(&metadata, game)?.as_bytes())?;
    archive.finish()?.commit().map_err(|cause| Error::file(&out, cause))?;
    println!("{} ({:.1} MB)", out.display(), fs::metadata(&out)?.len() as f64 / 1e6);
    Ok(())
}

/// The one that is asked for, the one that `cargo run` runs, or the only one.
fn program(game: &Package, wanted: Option<String>) -> Result<String, Cause> {
    let all: Vec<_> = game.targets.iter().filter(|target| target.is_bin()).map(|target| &target.name).collect();
    match (wanted.or(game.default_run.clone()), &all[..]) {
        (_, []) => Err(format!("{} has no program to pack", game.name).into()),
        (None, [only]) => Ok(only.to_string()),
        (Some(name), _) if all.contains(&&name) => Ok(name),
        _ => Err(format!("choose one of {}'s programs with --bin: {all:?}", game.name).into()),
    }
}

/// Lets Cargo show its progress, and returns where it put the executable.
fn build(folder: &Path, name: &str) -> Result<PathBuf, Cause> {
    let mut cargo = Command::new(std::env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["build", "--release", "--message-format=json-render-diagnostics", &format!("--bin={name}")]);
    let mut cargo = cargo.current_dir(folder).stdout(Stdio::piped()).spawn()?;
    let messages = Message::parse_stream(BufReader::new(cargo.stdout.take().expect("it was piped")));
    let executables = messages.filter_map(|message| match message {
        Ok(Message::CompilerArtifact(artifact)) => artifact.executable,
        _ => None,
    });
    let (executable, built) = (executables.last(), cargo.wait()?.success());
    Ok(executable.filter(|_| built).ok_or("the build failed, so nothing was packed")?.into())
}

/// All but hidden files, such as editors and file managers leave behind.
fn assets(home: &Path) -> Result<Vec<PathBuf>, Cause> {
    let folder = Some(home.join("assets")).filter(|folder| folder.exists());
    let all = folder.into_iter().flat_map(|folder| {
        let walk = WalkDir::new(folder).follow_links(true).sort_by_file_name().into_iter();
        walk.filter_entry(|entry| !entry.file_name().as_encoded_bytes().starts_with(b"."))
    });
    let files = all.filter(|entry| entry.as_ref().is_ok_and(|entry| entry.file_type().is_file()) || entry.is_err());
    files.map(|entry| Ok(entry?.into_path())).collect()
}
