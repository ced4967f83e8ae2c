//! Pictures of what is not one: a font's glyphs, and a sound's waveform.

use kineo::prelude::*;

use crate::subject::Subject;

const WAVEFORM: UVec2 = uvec2(960, 320);
/// A font for Chinese has tens of thousands.
const MOST_GLYPHS: usize = 4096;

/// Makes them anew whenever the file has loaded. The subject's image then gives their size.
pub fn update(
    mut commands: Commands,
    subject: Res<Subject>,
    assets: Res<Assets>,
    mut fonts: ResMut<Fonts>,
    mut known: Local<(u32, Option<Entity>)>,
) {
    let version = subject.font.version() + subject.sound.version();
    if std::mem::replace(&mut known.0, version) == version {
        return;
    }
    if let Some(sound) = subject.sound.get() {
        assets.replace(&subject.image, waveform(&sound));
    }
    if let Some(font) = subject.font.get() {
        let glyphs: Vec<_> = font
            .characters()
            .into_iter()
            .filter(|letter| !letter.is_control() && !letter.is_whitespace())
            .take(MOST_GLYPHS)
            .collect();
        let lines = glyphs
            .chunks((glyphs.len().isqrt() * 3 / 2).max(16))
            .map(|line| line.iter().flat_map(|&glyph| [glyph, ' ']).collect::<String>());
        let text =
            Text::new(Vec::from_iter(lines).join("\n")).with_font(subject.font.clone()).with_align(TextAlign::Left);
        let size = (fonts.measure(&text).as_uvec2() / 2 * 2 + 16).min(UVec2::splat(Image::MAX_SIDE));
        assets.replace(&subject.image, Image::filled(size.x, size.y, Color::TRANSPARENT));
        let entity = *known.1.get_or_insert_with(|| commands.spawn_empty().id());
        commands.entity(entity).insert((text, Layer(2)));
    }
}

/// The left channel is above the right.
fn waveform(sound: &Sound) -> Image {
    let (mut extremes, count) = (vec![(Vec2::ZERO, Vec2::ZERO); WAVEFORM.x as usize], sound.sample_count().max(1));
    for (index, sample) in sound.samples().take(count).enumerate() {
        let first = index * extremes.len() / count;
        let last = ((index + 1) * extremes.len() / count).max(first + 1);
        extremes[first..last]
            .iter_mut()
            .for_each(|(low, high)| (*low, *high) = (low.min(sample.into()), high.max(sample.into())));
    }
    let (mut image, reach) = (Image::filled(WAVEFORM.x, WAVEFORM.y, Color::hex(0x10121f)), WAVEFORM.y as f32 / 4.0);
    for (x, (low, high)) in (0..).zip(extremes) {
        for (channel, color) in [0x4fd6c4, 0xffd166].into_iter().enumerate() {
            let [a, b] = [low, high].map(|level| {
                ivec2(x, (reach * (1.0 + channel as f32 * 2.0 - level[channel].clamp(-1.0, 1.0) * 0.95)) as i32)
            });
            image.line(a, b, Color::hex(color));
        }
    }
    image
}

/// Plays a sound once it has loaded, and again on Space.
pub fn listen(
    subject: Res<Subject>,
    input: Res<Input>,
    mut audio: ResMut<Audio>,
    mut playing: Local<Option<(u32, Voice)>>,
) {
    let version = subject.sound.version();
    if subject.sound.get().is_some() && (playing.is_none_or(|old| old.0 != version) || input.pressed(Key::Space)) {
        let voice = audio.play(subject.sound.clone());
        playing.replace((version, voice)).into_iter().for_each(|old| audio.stop(old.1));
    }
}
