//! Animated GIF, PNG and WebP, as browsers play them.

use std::{io::Cursor, time::Duration};

use ::image::{AnimationDecoder, ImageDecoder, codecs::webp::WebPDecoder, metadata::LoopCount};

use super::{Area, Frame, Image, Sheet, codec::MOST_PNG_EXTRAS, packer, pixels::byte_count};
use crate::{
    Cause, Color,
    math::{UVec2, uvec2},
};

/// What a frame of a GIF or a PNG paints over those before it.
struct Patch {
    picture: Image,
    corner: UVec2,
    replaces: bool,
    /// What becomes of its area afterwards.
    cleared: bool,
    restored: bool,
    seconds: f32,
}

fn play(
    size: UVec2,
    patches: impl Iterator<Item = Result<Patch, Cause>>,
) -> Result<impl Iterator<Item = Result<(Image, f32), Cause>>, Cause> {
    byte_count(size)?;
    let mut canvas = Image::filled(size.x, size.y, Color::TRANSPARENT);
    let mut patches = patches.peekable();
    Ok(std::iter::from_fn(move || {
        let patch = patches.next()?;
        let is_last = patches.peek().is_none();
        Some(patch.map(|patch| {
            let area = Area { corner: patch.corner, size: patch.picture.size() };
            let clear = |image: &mut Image| image.rows_mut(area).for_each(|row| row.fill([0; 4]));
            // The canvas may be vast, so it is copied only for a frame that is to follow.
            let before = (patch.restored && !is_last).then(|| canvas.clone());
            patch.replaces.then(|| clear(&mut canvas));
            canvas.blit(&patch.picture, patch.corner.as_ivec2());
            let mut next = before
                .unwrap_or_else(|| if is_last { Image::filled(1, 1, Color::TRANSPARENT) } else { canvas.clone() });
            (patch.cleared && !is_last).then(|| clear(&mut next));
            (std::mem::replace(&mut canvas, next), patch.seconds)
        }))
    }))
}

fn join(frames: impl Iterator<Item = Result<(Image, f32), Cause>>, repeats: u32) -> Result<Image, Cause> {
    let frames = frames.enumerate().map(|(index, frame)| {
        let (picture, seconds) = frame?;
        // Files are made to look right in browsers, which slow the shortest frames down.
        let frame = Frame {
            seconds: Some(if seconds > 0.0101 { seconds } else { 0.1 }),
            ..Frame::new(index, Area::whole(picture.size()))
        };
        Ok((picture, frame))
    });
    let image = packer::join(frames, Sheet { repeats, ..Default::default() })?;
    let is_still = image.sheet().is_some_and(|sheet| sheet.frames.len() == 1);
    Ok(if is_still { image.with_sheet(Sheet::default()) } else { image })
}

pub fn gif(file: &[u8]) -> Result<Image, Cause> {
    // Many files have no end marker, or stray zeros before it. The zero that ends the last frame must be there.
    let trimmed = file.strip_suffix(b";").unwrap_or(file);
    let end = trimmed.iter().rposition(|&byte| byte != 0).map_or(0, |last| last + 1);
    let attempts = (end + 1..=trimmed.len().min(end + 4)).map(|length| whole_gif(&[&file[..length], b";"].concat()));
    whole_gif(file).or_else(|error| attempts.into_iter().find(Result::is_ok).unwrap_or(Err(error)))
}

fn whole_gif(file: &[u8]) -> Result<Image, Cause> {
    let mut options = gif::DecodeOptions::new();
    options.set_color_output(gif::ColorOutput::RGBA);
    let mut decoder = options.read_info(file)?;
    let screen = uvec2(decoder.width().into(), decoder.height().into());
    // The count in the file is of the times after the first.
    let repeats = if let gif::Repeat::Finite(count) = decoder.repeat() { u32::from(count) + 1 } else { 0 };
    let mut next = || -> Result<Option<Patch>, Cause> {
        let Some(frame) = decoder.next_frame_info()?.cloned() else { return Ok(None) };
        let size = uvec2(frame.width.into(), frame.height.into());
        let mut bytes = vec![0; byte_count(size.max(UVec2::ONE))?];
        decoder.read_into_buffer(&mut bytes[..size.element_product() as usize * 4])?;
        Ok(Some(Patch {
            picture: Image::new(size.x.max(1), size.y.max(1), bytes)?,
            corner: uvec2(frame.left.into(), frame.top.into()),
            replaces: false,
            cleared: frame.dispose == gif::DisposalMethod::Background,
            restored: frame.dispose == gif::DisposalMethod::Previous,
            seconds: f32::from(frame.delay) / 100.0,
        }))
    };
    let first = next()?.ok_or("it has no frames")?;
    let size = screen.max(first.corner + first.picture.size());
    join(play(size, [Ok(first)].into_iter().chain(std::iter::from_fn(|| next().transpose())))?, repeats)
}

pub fn png(file: &[u8]) -> Result<Image, Cause> {
    let mut decoder = png::Decoder::new_with_limits(Cursor::new(file), png::Limits { bytes: MOST_PNG_EXTRAS });
    decoder.set_transformations(png::Transformations::ALPHA | png::Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let (size, control) =
        (UVec2::from(reader.info().size()), reader.info().animation_control.ok_or("it has no frames")?);
    let mut bytes = vec![0; byte_count(size)?];
    if reader.info().frame_control.is_none() {
        // That picture is only for programs that play no animation.
        reader.next_frame(&mut bytes)?;
    }
    let patches = (0..control.num_frames).map(|_| {
        let (read, frame) =
            (reader.next_frame(&mut bytes)?, reader.info().frame_control.ok_or("a frame has no place")?);
        let pixels = bytes[..read.buffer_size()].chunks(read.color_type.samples()).flat_map(|pixel| match *pixel {
            [r, g, b, a] => [r, g, b, a],
            [gray, a] => [gray, gray, gray, a],
            _ => [0; 4],
        });
        Ok(Patch {
            picture: Image::new(read.width, read.height, pixels.collect())?,
            corner: uvec2(frame.x_offset, frame.y_offset),
            replaces: frame.blend_op == png::BlendOp::Source,
            cleared: frame.dispose_op == png::DisposeOp::Background,
            restored: frame.dispose_op == png::DisposeOp::Previous,
            seconds: f32::from(frame.delay_num) / if frame.delay_den == 0 { 100.0 } else { f32::from(frame.delay_den) },
        })
    });
    join(play(size, patches)?, control.num_plays)
}

pub fn webp(file: &[u8]) -> Result<Image, Cause> {
    // Opaque frames that leave a part of the canvas clear are written without the flag for alpha.
    let mut file = file.to_vec();
    file[20] |= 0x10;
    let mut decoder = WebPDecoder::new(Cursor::new(file))?;
    let size = UVec2::from(decoder.dimensions());
    byte_count(size)?;
    decoder.set_background_color([0; 4].into())?;
    let repeats = if let LoopCount::Finite(count) = decoder.loop_count() { count.get() } else { 0 };
    let frames = decoder.into_frames().map(|frame| {
        let frame = frame?;
        let seconds = Duration::from(frame.delay()).as_secs_f32();
        Ok((Image::new(size.x, size.y, frame.into_buffer().into_raw())?, seconds))
    });
    join(frames, repeats)
}
