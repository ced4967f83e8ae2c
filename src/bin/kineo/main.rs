//! The `kineo` command.

mod derived;
mod licences;
mod map;
mod new;
mod pack;
mod picture;
mod skeleton;
mod subject;
mod viewer;

use std::{path::PathBuf, process::ExitCode};

use clap::{Parser, Subcommand};

/// Tools for games that are made with Kineo.
#[derive(Parser)]
#[command(name = "kineo", version)]
struct Arguments {
    #[command(subcommand)]
    command: Command,
}

#[derive(Subcommand)]
enum Command {
    /// Makes a small game that runs at once, with a test. It never overwrites a file
    New(new::Arguments),
    /// Builds a game for release, and makes one archive of it, its assets and the licences
    Pack(pack::Arguments),
    /// Shows or plays a picture, an animation, a sheet, a map, a skeleton, a font, a sound or a shader, and reloads it on a change
    #[command(after_help = viewer::CONTROLS)]
    View {
        /// The file to show
        file: PathBuf,
        /// Show only this frame or LDtk level, counting from 0
        #[arg(long, value_name = "N")]
        frame: Option<u32>,
        /// Open no window, and write the frame here as a PNG or BMP, at its own size
        #[arg(long, value_name = "OUT.png")]
        picture: Option<PathBuf>,
    },
}

fn main() -> ExitCode {
    let done = match Arguments::parse().command {
        Command::New(arguments) => new::run(arguments),
        Command::Pack(arguments) => pack::run(arguments),
        Command::View { file, frame, picture: Some(out) } => picture::write(&file, frame.unwrap_or(0), &out),
        Command::View { file, frame, picture: None } => viewer::run(&file, frame),
    };
    done.map_or_else(
        |error| {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        },
        |()| ExitCode::SUCCESS,
    )
}
