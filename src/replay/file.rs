//! A recording is text: a line with its version, and then `frame` before each frame's lines of `key<tab>RON`.
//!
//! Each line is handed to the operating system as it is made, so a crash loses at most part of one.

use std::{
    collections::HashMap,
    fs::File,
    io::{Read, Write},
    path::{Path, PathBuf},
};

use serde::{Serialize, de::DeserializeOwned};

use crate::{Cause, Error};

const HEADER: &str = "kineo recording";
const VERSION: u32 = 1;
const FRAME: &str = "frame";

pub struct Recorder {
    path: PathBuf,
    /// It is gone once a write has failed.
    file: Option<File>,
}

impl Recorder {
    pub fn create(path: &Path) -> Result<Self, Error> {
        let file = File::create(path).and_then(|mut file| writeln!(file, "{HEADER} {VERSION}").map(|()| file));
        Ok(Self { path: path.into(), file: Some(file.map_err(|cause| Error::file(path, cause))?) })
    }

    pub fn begin_frame(&mut self) {
        self.write(Ok(format!("{FRAME}\n")));
    }

    pub fn put(&mut self, key: &str, value: &impl Serialize) {
        self.write(ron::to_string(value).map(|text| format!("{key}\t{text}\n")).map_err(Cause::from));
    }

    fn write(&mut self, line: Result<String, Cause>) {
        if let Some(Err(cause)) = self.file.as_mut().map(|file| Ok::<_, Cause>(file.write_all(line?.as_bytes())?)) {
            log::error!("{}; the recording ends here", Error::file(&self.path, cause));
            self.file = None;
        }
    }
}

pub struct Player {
    path: PathBuf,
    text: String,
    /// Where the next line begins.
    next: usize,
    /// Those of this frame that have not been taken, with their line numbers.
    values: HashMap<String, (usize, String)>,
    line: usize,
    over: bool,
    complained: bool,
}

impl Player {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let read = || -> Result<_, Cause> {
            let (mut file, mut bytes) = (File::open(path)?, Vec::new());
            (&mut file).take(100).read_to_end(&mut bytes)?;
            let head = encoding_rs::UTF_8.decode(&bytes).0;
            let version = head.lines().next().and_then(|line| line.strip_prefix(HEADER)?.trim().parse().ok());
            match version {
                Some(VERSION) => {
                    file.read_to_end(&mut bytes)?;
                    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
                }
                Some(other) => {
                    Err(format!("it is a recording of version {other}, but this Kineo plays version {VERSION}").into())
                }
                None => Err("it is not a recording".into()),
            }
        };
        let text = read().map_err(|cause| Error::file(path, cause))?;
        let next = text.find('\n').map_or(text.len(), |end| end + 1);
        let mut player =
            Self { path: path.into(), text, next, values: HashMap::new(), line: 1, over: false, complained: false };
        // What comes before the first frame is for building the app.
        player.begin_frame();
        Ok(player)
    }

    pub fn is_over(&self) -> bool {
        self.over
    }

    pub fn begin_frame(&mut self) {
        if let Some(line) = std::mem::take(&mut self.values).into_values().map(|(line, _)| line).min() {
            self.complain(line, "the game did not ask for this");
        }
        while !self.over {
            let text = self.text[self.next..].split_inclusive('\n').next().unwrap_or_default();
            (self.next, self.line, self.over) = (self.next + text.len(), self.line + 1, !text.ends_with('\n'));
            match text.trim_end().split_once('\t') {
                _ if self.over || text.trim().is_empty() => {}
                Some((key, value)) => _ = self.values.insert(key.into(), (self.line, value.into())),
                None if text.trim() == FRAME => break,
                None => self.complain(self.line, "it is damaged"),
            }
        }
    }

    pub fn take<T: DeserializeOwned + Default>(&mut self, key: &str) -> T {
        let Some((line, text)) = self.values.remove(key) else { return T::default() };
        ron::from_str(&text).inspect_err(|cause| self.complain(line, &cause.code.to_string())).unwrap_or_default()
    }

    fn complain(&mut self, line: usize, cause: &str) {
        if !std::mem::replace(&mut self.complained, true) {
            log::error!(
                "{}:{line}: {cause}, so the replay may stray from here; is this the build that made it?",
                self.path.display()
            );
        }
    }
}
