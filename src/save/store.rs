use std::{io, path::PathBuf};

/// Where the bytes of saves are kept. File names have only `a-z`, `0-9` and `-_%.`, and never begin with a dot.
pub trait SaveStore: Send + Sync + 'static {
    /// The content of a file, or `None` if there is no such file.
    fn read(&self, file: &str) -> io::Result<Option<Vec<u8>>>;

    /// Replaces a file. Whatever happens, it must then hold either all of its old content or all of `bytes`.
    fn write(&self, file: &str, bytes: &[u8]) -> io::Result<()>;

    /// Removes a file, if it is there.
    fn delete(&self, file: &str) -> io::Result<()>;

    /// The names of the files, in any order. Those that are not saves are ignored.
    fn list(&self) -> io::Result<Vec<String>>;

    /// Where a player would look for the files, for messages.
    fn place(&self) -> PathBuf;
}
