//! File names that mean the same on every file system.

use std::fmt::Write;

pub const EXTENSION: &str = ".ron";

/// With each byte escaped, and as a temporary file, a name is still shorter than the usual limit of 255.
pub const MOST_BYTES: usize = 64;

/// Writes as `%xx` all but small letters, digits, `-` and `_`, and the first letter of a Windows device.
pub fn escape(name: &str) -> String {
    let is_device = matches!(
        name.as_bytes(),
        b"con" | b"prn" | b"aux" | b"nul" | [b'c', b'o', b'm', b'0'..=b'9'] | [b'l', b'p', b't', b'0'..=b'9']
    );
    let mut escaped = String::new();
    for byte in name.bytes() {
        match byte {
            b'a'..=b'z' | b'0'..=b'9' | b'-' | b'_' if !(is_device && escaped.is_empty()) => escaped.push(byte.into()),
            _ => _ = write!(escaped, "%{byte:02x}"),
        }
    }
    escaped
}

/// The file of a slot, unless its name is empty or too long.
pub fn file(slot: &str) -> Option<String> {
    (1..=MOST_BYTES).contains(&slot.len()).then(|| escape(slot) + EXTENSION)
}

/// The slot whose file has this name, if there is one.
pub fn slot(name: &str) -> Option<String> {
    let mut parts = name.strip_suffix(EXTENSION)?.split('%');
    let mut bytes = Vec::from(parts.next()?);
    for part in parts {
        let (code, rest) = part.split_at_checked(2)?;
        bytes.push(u8::from_str_radix(code, 16).ok()?);
        bytes.extend(rest.bytes());
    }
    String::from_utf8(bytes).ok().filter(|slot| file(slot).is_some_and(|file| file == name))
}
