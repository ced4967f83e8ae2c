use std::{env, path::PathBuf};

use bevy_ecs::prelude::*;

use crate::Error;

/// How this run was asked to behave. By default it is read from the environment.
///
/// To decide in code, insert this resource before adding the default plugins.
#[derive(Resource, Clone, Debug)]
pub struct RunOptions {
    /// `KINEO_HEADLESS=1`: no window, a fixed clock and seed, and loads that finish before the frame goes on.
    pub headless: bool,
    /// `KINEO_FRAMES=N`: exit after this many frames.
    pub frames: Option<u64>,
    /// `KINEO_SCREENSHOT=FILE`: write the last frame there as a PNG.
    pub screenshot: Option<PathBuf>,
    /// `KINEO_RECORD=FILE`: record all that enters the game from outside.
    pub record: Option<PathBuf>,
    /// `KINEO_REPLAY=FILE`: play such a recording, and exit at its end.
    pub replay: Option<PathBuf>,
}

impl RunOptions {
    /// A headless run with no end, whatever the environment says.
    pub const HEADLESS: Self = Self { headless: true, frames: None, screenshot: None, record: None, replay: None };

    /// Reads the `KINEO_` variables. One that is empty counts as unset.
    pub fn from_env() -> Result<Self, Error> {
        let switch = |text: &str| ["0", "1"].contains(&text).then_some(text == "1");
        let path = |name| env::var_os(name).filter(|path| !path.is_empty()).map(PathBuf::from);
        Ok(Self {
            headless: variable("KINEO_HEADLESS", "0 or 1", switch)?.unwrap_or(false),
            frames: variable("KINEO_FRAMES", "a whole number above 0", |text| text.parse().ok().filter(|&n| n > 0))?,
            screenshot: path("KINEO_SCREENSHOT"),
            record: path("KINEO_RECORD"),
            replay: path("KINEO_REPLAY"),
        })
    }
}

/// Reads the environment, and ends the process with a message if a variable is wrong.
impl Default for RunOptions {
    fn default() -> Self {
        Self::from_env().unwrap_or_else(refuse)
    }
}

pub(super) fn refuse<T>(error: Error) -> T {
    eprintln!("error: {error}");
    std::process::exit(2)
}

fn variable<T>(name: &'static str, expected: &'static str, parse: fn(&str) -> Option<T>) -> Result<Option<T>, Error> {
    let Some(value) = env::var_os(name).filter(|value| !value.is_empty()) else { return Ok(None) };
    let value = value.to_string_lossy();
    parse(value.trim()).map(Some).ok_or_else(|| Error::Variable { name, value: value.into(), expected })
}
