//! A save is RON. Its first line is a comment with two numbers: that of this format, and the game's own version.

use std::{
    any::{Any, TypeId},
    collections::BTreeMap,
    sync::Arc,
};

use ron::ser::PrettyConfig;
use serde::{Deserialize, Serialize};

use super::Savable;

const HEADER: &str = "// Kineo save: format ";
const VERSION: &str = ", version ";
const FORMAT: u32 = 1;

/// What is wrong with a slot, in a form that a recording can hold.
#[derive(Clone, Serialize, Deserialize, PartialEq)]
pub enum Fault {
    Failed(String),
    Damaged(String),
    Newer(String),
}

/// Its closing bracket shows that the file is whole, even if the data is just a number.
#[derive(Serialize, Deserialize)]
struct Save<T> {
    data: T,
}

/// Reads text of the version that it is given, which is older than its own.
type Migration = Arc<dyn Fn(&Versions, &str, u32) -> Result<Box<dyn Any>, Fault> + Send + Sync>;

/// The migrations, by the type and the version that they lead to.
#[derive(Clone, Default)]
pub struct Versions(BTreeMap<(TypeId, u32), Migration>);

impl Versions {
    pub fn add<Old: Savable, New: Savable>(&mut self, version: u32, migrate: fn(Old) -> New) {
        assert!(version >= 2, "saves start at version 1, so the first migration leads to 2, not to {version}");
        let migration = move |versions: &Self, text: &str, found| {
            Ok(Box::new(migrate(versions.parse(text, found, version - 1)?)) as Box<dyn Any>)
        };
        let taken = self.0.insert((TypeId::of::<New>(), version), Arc::new(migration)).is_some();
        assert!(!taken, "two migrations lead to version {version} of {}: renumber one", std::any::type_name::<New>());
    }

    pub fn encode<T: Savable>(&self, value: &T) -> Result<String, Fault> {
        let config = PrettyConfig::new().new_line("\n").compact_arrays(true);
        let body = ron::ser::to_string_pretty(&Save { data: value }, config);
        let body = body.map_err(|cause| Fault::Failed(cause.to_string()))?;
        Ok(format!("{HEADER}{FORMAT}{VERSION}{}\n{body}\n", self.latest::<T>()))
    }

    pub fn decode<T: Savable>(&self, text: &str) -> Result<T, Fault> {
        let damaged = || Fault::Damaged(format!("its first line is not like `{HEADER}{FORMAT}{VERSION}1`"));
        let numbers = text.lines().next().and_then(|line| line.trim().strip_prefix(HEADER)).ok_or_else(damaged)?;
        // A later format may go on in another way.
        let (format, rest) = numbers.split_at(numbers.find(|c: char| !c.is_ascii_digit()).unwrap_or(numbers.len()));
        let (version, latest) = (rest.strip_prefix(VERSION).and_then(|number| number.parse().ok()), self.latest::<T>());
        match (format.parse(), version) {
            (Ok(format), _) if format > FORMAT => Err(Fault::Newer(format!("format {format}, not {FORMAT}"))),
            (Ok(FORMAT), Some(found)) if found > latest => Err(Fault::Newer(format!("version {found}, not {latest}"))),
            (Ok(FORMAT), Some(found)) => self.parse(text, found, latest),
            _ => Err(damaged()),
        }
    }

    fn latest<T: Savable>(&self) -> u32 {
        let id = TypeId::of::<T>();
        self.0.range((id, 0)..=(id, u32::MAX)).next_back().map_or(1, |((_, version), _)| *version)
    }

    /// Reads text of version `found` as version `wanted`, which is a `T`.
    fn parse<T: Savable>(&self, text: &str, found: u32, wanted: u32) -> Result<T, Fault> {
        if found == wanted {
            let save = ron::from_str::<Save<T>>(text);
            return save.map(|save| save.data).map_err(|cause| Fault::Damaged(cause.to_string()));
        }
        let missing = || Fault::Failed(format!("it is of version {found}, and no migration leads to {wanted} from it"));
        let value = self.0.get(&(TypeId::of::<T>(), wanted)).ok_or_else(missing)?(self, text, found)?;
        Ok(*value.downcast().expect("a migration is filed under the type that it gives"))
    }
}

/// The text of a file, however an editor has encoded it.
pub fn text(bytes: &[u8]) -> Result<String, Fault> {
    match encoding_rs::UTF_8.decode(bytes) {
        (text, _, false) => Ok(text.replace("\r\n", "\n")),
        _ => Err(Fault::Damaged("it is not UTF-8 text".into())),
    }
}
