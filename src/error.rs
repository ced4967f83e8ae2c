//! What can go wrong.

use std::{
    panic::{AssertUnwindSafe, catch_unwind},
    path::PathBuf,
};

/// Any error, as the cause of another.
pub type Cause = Box<dyn std::error::Error + Send + Sync>;

/// A failure to start, or to read or write a file. Its message names the cause and, where it can, the cure.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// An asset is in none of the places where assets are kept.
    #[error("{path}: not found; looked for {}", list(searched))]
    NotFound {
        /// The path that the game asked for.
        path: String,
        /// Each file that was tried.
        searched: Vec<PathBuf>,
    },
    /// A file could not be read, understood or written.
    #[error("{}: {cause}", path.display())]
    File {
        /// The file.
        path: PathBuf,
        /// What went wrong.
        cause: Cause,
    },
    /// A save cannot be read as the type that was asked for.
    #[error("{}: the save is damaged: {cause}", path.display())]
    DamagedSave {
        /// The file.
        path: PathBuf,
        /// What is wrong, and where.
        cause: String,
    },
    /// A save was written by a later version of the game.
    #[error("{}: the save needs a newer version of the game: it is of {found}", path.display())]
    NewerSave {
        /// The file.
        path: PathBuf,
        /// Its version or format, and the one that this game has.
        found: String,
    },
    /// A slot's name is empty or too long.
    #[error("{name:?} cannot name a save: a name has 1 to {most} bytes")]
    SlotName {
        /// The name.
        name: String,
        /// The most bytes that it may have.
        most: usize,
    },
    /// Bytes are not a picture.
    #[error("not a usable image: {0}")]
    Image(Cause),
    /// Bytes are not a font.
    #[error("not a usable font: {0}")]
    Font(Cause),
    /// A mesh's indices do not fit its vertices.
    #[error("index {index}, at place {place} in the list, names none of the mesh's {vertices} vertices")]
    MeshIndex {
        /// The index that is too high.
        index: u32,
        /// Where it is among the indices.
        place: usize,
        /// How many vertices there are.
        vertices: usize,
    },
    /// A height map has the wrong size.
    #[error("not a usable height map: {0}")]
    HeightMap(String),
    /// A shader does not compile.
    #[error("{file}:{line}:{column}: {message}")]
    Shader {
        /// The shader's file or name.
        file: String,
        /// The line of the fault, from 1.
        line: usize,
        /// Its column, from 1.
        column: usize,
        /// What is wrong.
        message: String,
    },
    /// There is no GPU to draw with.
    #[error(
        "no usable GPU: {0}\nInstall a Vulkan or OpenGL driver. On Debian and Ubuntu, \
         `apt install mesa-vulkan-drivers libvulkan1` brings one that needs no graphics card. \
         If WGPU_BACKEND is set, check its value."
    )]
    NoGpu(Cause),
    /// There is nowhere to open a window.
    #[error(
        "cannot open a window: {0}\nSet DISPLAY or WAYLAND_DISPLAY (on Debian and Ubuntu, X11 also needs \
         `apt install libxkbcommon-x11-0 libxcursor1 libxi6 libx11-xcb1`), or set KINEO_HEADLESS=1 to run without one."
    )]
    NoDisplay(Cause),
    /// The picture could not be read back from the GPU.
    #[error("cannot read the frame back: {0}")]
    Capture(Cause),
    /// An environment variable has a value that means nothing.
    #[error("{name} is {value:?}, but must be {expected}")]
    Variable {
        /// The variable.
        name: &'static str,
        /// What it holds.
        value: String,
        /// What it may hold.
        expected: &'static str,
    },
}

impl Error {
    /// A failure of the file at `path`.
    pub fn file(path: impl Into<PathBuf>, cause: impl Into<Cause>) -> Self {
        Self::File { path: path.into(), cause: cause.into() }
    }
}

/// Runs a library over the content of a file. One that panics on a damaged file must not end the game.
pub(crate) fn contained<T>(decode: impl FnOnce() -> T) -> Result<T, Cause> {
    catch_unwind(AssertUnwindSafe(decode)).map_err(|_| "its decoder panicked".into())
}

fn list(paths: &[PathBuf]) -> String {
    paths.iter().map(|path| path.display().to_string()).collect::<Vec<_>>().join(", ")
}
