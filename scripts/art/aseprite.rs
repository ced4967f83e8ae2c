//! Writes Aseprite files, for the art and for the tests.

use std::io::Write;

use kineo::prelude::*;

/// Little-endian fields, one after another.
#[derive(Default)]
pub struct Chunk(pub Vec<u8>);

impl Chunk {
    pub fn bytes(mut self, bytes: &[u8]) -> Self {
        self.0.extend(bytes);
        self
    }

    pub fn zeros(self, count: usize) -> Self {
        self.bytes(&vec![0; count])
    }

    pub fn words(self, words: &[i32]) -> Self {
        words.iter().fold(self, |chunk, word| chunk.bytes(&word.to_le_bytes()[..2]))
    }

    pub fn dwords(self, dwords: &[i32]) -> Self {
        dwords.iter().fold(self, |chunk, dword| chunk.bytes(&dword.to_le_bytes()))
    }

    pub fn text(self, text: &str) -> Self {
        self.words(&[text.len() as i32]).bytes(text.as_bytes())
    }

    pub fn zlib(self, bytes: &[u8]) -> Self {
        let mut encoder = flate2::write::ZlibEncoder::new(self.0, flate2::Compression::best());
        encoder.write_all(bytes).and_then(|()| encoder.finish()).map(Self).expect("a `Vec` takes any bytes")
    }

    pub fn of(kind: i32) -> Self {
        Self::default().words(&[kind])
    }

    /// `kind` is 0 for pixels, 1 for a group and 2 for tiles.
    pub fn layer(name: &str, visible: bool, [kind, level, mode]: [i32; 3], opacity: u8) -> Self {
        Self::of(0x2004).words(&[visible.into(), kind, level, 0, 0, mode]).bytes(&[opacity]).zeros(3).text(name)
    }

    /// All of a cel that comes before its content.
    pub fn cel_head(layer: i32, at: IVec2, kind: i32, z: i32) -> Self {
        Self::of(0x2005).words(&[layer, at.x, at.y]).bytes(&[255]).words(&[kind, z]).zeros(5)
    }

    pub fn cel(layer: i32, at: IVec2, image: &Image) -> Self {
        Self::cel_head(layer, at, 2, 0).words(&image.size().as_ivec2().to_array()).zlib(image.pixels().as_flattened())
    }

    /// Each has its first and last frames, its direction and its repeats.
    pub fn tags(tags: &[(&str, [i32; 4])]) -> Self {
        tags.iter().fold(
            Self::of(0x2018).words(&[tags.len() as i32]).zeros(8),
            |chunk, &(name, [from, to, way, repeats])| {
                chunk.words(&[from, to]).bytes(&[way as u8]).words(&[repeats]).zeros(10).text(name)
            },
        )
    }

    pub fn slice(name: &str, bounds: [i32; 4], pivot: IVec2) -> Self {
        Self::of(0x2022).dwords(&[1, 2, 0]).text(name).dwords(&[0]).dwords(&bounds).dwords(&pivot.to_array())
    }

    fn sized(self) -> Vec<u8> {
        Self::default().dwords(&[self.0.len() as i32 + 4]).bytes(&self.0).0
    }
}

/// A file of frames, each with its milliseconds and its chunks. A pixel has `bits`.
pub fn file(size: IVec2, bits: i32, frames: Vec<(i32, Vec<Chunk>)>) -> Vec<u8> {
    let header = Chunk::of(0xa5e0).words(&[frames.len() as i32, size.x, size.y, bits]).dwords(&[1]).zeros(110);
    let frames = frames.into_iter().flat_map(|(millis, chunks)| {
        let head = Chunk::of(0xf1fa).words(&[chunks.len() as i32, millis]).zeros(6);
        head.bytes(&Vec::from_iter(chunks.into_iter().flat_map(Chunk::sized))).sized()
    });
    header.bytes(&Vec::from_iter(frames)).sized()
}
