use super::{Area, Frame, Image, ImageOptions, Sheet, codec, exports, packer, sheet::split_number};
use crate::{Cause, Error, asset::AssetFile};

pub const EXTENSIONS: &[&str] = &[
    "png", "apng", "bmp", "jpg", "jpeg", "jfif", "tga", "gif", "webp", "qoi", "dds", "ktx2", "aseprite", "ase", "json",
    "xml",
];

impl Image {
    /// Reads a picture, an animation or a sheet, for a loader whose own files name one.
    pub fn load(file: AssetFile) -> Result<Self, Cause> {
        load(file)
    }
}

pub fn load(file: AssetFile) -> Result<Image, Cause> {
    let (options, lower) = (file.options::<ImageOptions>().cloned().unwrap_or_default(), file.path.to_lowercase());
    let mut image = match () {
        () if lower.ends_with(".json") || lower.ends_with(".xml") => {
            exports::load(&file, lower.ends_with(".xml"), &options.suffix)?
        }
        () if options.numbered => numbered(&file, &options)?,
        () => codec::decode(file.bytes, Some(file.path), &options.layers)?,
    };
    if !options.keys.is_empty() || options.alpha != 1.0 {
        let keys: Vec<_> = options.keys.iter().map(|key| key.to_bytes()).collect();
        for pixel in image.pixels_mut() {
            let keyed = keys.iter().any(|key| key[..3] == pixel[..3]);
            pixel[3] = if keyed { 0 } else { (f32::from(pixel[3]) * options.alpha + 0.5) as u8 };
        }
    }
    if let Some(grid) = options.grid {
        let sheet = grid.cut(image.size())?;
        image = image.with_sheet(sheet);
    }
    Ok(image.with_sampling(options.sampling))
}

/// The file, and each that follows it with the next number, until one is missing.
fn numbered(file: &AssetFile, options: &ImageOptions) -> Result<Image, Cause> {
    let (before, digits, after) =
        split_number(file.path).ok_or("to be the first of numbered files, its name must end in a number")?;
    let frames = (digits.parse::<u32>()?..u32::MAX).map_while(|number| {
        let path = format!("{before}{number:0width$}{after}", width = digits.len());
        let read = Some(file.read(&path)).filter(|read| !matches!(read, Err(Error::NotFound { .. })))?;
        let picture = read.and_then(|bytes| {
            codec::decode(&bytes, Some(&path), &options.layers).map_err(|cause| Error::file(&path, cause))
        });
        let name = path.rsplit('/').next().unwrap_or_default();
        Some(
            picture
                .map(|picture| (Frame::new(name, Area::whole(picture.size())), picture))
                .map(|(frame, picture)| (picture, frame))
                .map_err(Cause::from),
        )
    });
    let image = packer::join(frames, Sheet::default())?;
    let mut sheet = image.sheet().map(|sheet| Sheet::clone(sheet)).unwrap_or_default();
    sheet.tag_numbered_frames();
    Ok(image.with_sheet(sheet))
}
