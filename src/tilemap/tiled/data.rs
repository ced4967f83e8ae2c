//! The encodings of a block of tile ids.

use std::io::Read;

use base64::{Engine, engine::general_purpose::STANDARD_NO_PAD};
use serde_json::Value;

use crate::Cause;

/// There must be just `count`. No more than that is ever unpacked.
pub fn decode(data: &Value, encoding: &str, compression: &str, count: usize) -> Result<Vec<u32>, Cause> {
    let bad = |index: usize, value: &dyn std::fmt::Debug| {
        format!("value {} of its data is {value:?}, and not a tile id", index + 1)
    };
    let ids: Vec<u32> = match (data, encoding) {
        (Value::Array(values), _) => {
            let id = |(index, value): (usize, &Value)| {
                let id = value.as_f64().filter(|&id| f64::from(id as u32) == id);
                id.map(|id| id as u32).ok_or_else(|| bad(index, &value.to_string()))
            };
            values.iter().enumerate().map(id).collect::<Result<_, _>>()?
        }
        (Value::String(text), "" | "csv") => {
            let values = text.trim().split_terminator(',').map(str::trim).enumerate();
            values.map(|(index, value)| value.parse().map_err(|_| bad(index, &value))).collect::<Result<_, _>>()?
        }
        (Value::String(text), "base64") => unpack(text, compression, count)?,
        (Value::String(_), _) => {
            return Err(format!("the encoding {encoding:?} is not supported; csv and base64 are").into());
        }
        _ => return Err("its data is neither a list nor text".into()),
    };
    if ids.len() == count {
        Ok(ids)
    } else {
        Err(format!("its data has {} tiles, but its size needs {count}", ids.len()).into())
    }
}

fn unpack(text: &str, compression: &str, count: usize) -> Result<Vec<u32>, Cause> {
    let damaged = |cause: &dyn std::fmt::Display| format!("its data is damaged: {cause}");
    let letters = Vec::from_iter(text.bytes().filter(|letter| !letter.is_ascii_whitespace() && *letter != b'='));
    let (packed, mut bytes) = (STANDARD_NO_PAD.decode(letters).map_err(|cause| damaged(&cause))?, Vec::new());
    let reader: Box<dyn Read> = match compression {
        "" => Box::new(&*packed),
        "zlib" => Box::new(flate2::read::ZlibDecoder::new(&*packed)),
        "gzip" => Box::new(flate2::read::GzDecoder::new(&*packed)),
        "zstd" => Box::new(ruzstd::decoding::StreamingDecoder::new(&*packed).map_err(|cause| damaged(&cause))?),
        _ => return Err(format!("the compression {compression:?} is not supported; zlib, gzip and zstd are").into()),
    };
    if reader.take(count as u64 * 4 + 1).read_to_end(&mut bytes).map_err(|cause| damaged(&cause))? > count * 4 {
        return Err(format!("its data grows past its declared size of {count} tiles").into());
    }
    Ok(bytes.as_chunks().0.iter().map(|&id| u32::from_le_bytes(id)).collect())
}
