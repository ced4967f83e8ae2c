//! A font of 5×7 pixels, for the characters from space to `z`.

use kineo::prelude::*;

use crate::paint::*;

/// Each glyph is a character and then its rows from the top, as digits in base 32. An eighth is for a tail.
const GLYPHS: &str = "\
    Aehhvhhh Buhhuhhu Cfgggggf Duhhhhhu Evgguggv Fvgguggg Gfggjhhf Hhhhvhhh Iv44444v J31111he Khhisihh Lggggggv \
    Mhrlhhhh Nhpljhhh Oehhhhhe Puhhuggg Qehhhhid Ruhhuhhh Sfgge11u Tv444444 Uhhhhhhe Vhhhhaa4 Whhhhlrh Xhha4ahh \
    Yhhhe444 Zv1248gv 0ehhlhhe 14c4444e 2u11eggv 3u11e11u 4hhhf111 5vggu11u 6egguhhe 7v112444 8ehhehhe 9ehhf11e \
    !4444404 -000e000 :0040040 .0000004 ,00000448 /122488g \
    ?eh12404 '4480000 +044v440 %pp248jj (2488842 )8422248 a00e1fhf bgguhhhu c00fgggf d11fhhhf e00ehvge f698s888 \
    g00fhhf1e hgguhhhh i40c444e j206222ic kggikski lc44444e m00qllll n00uhhhh o00ehhhe p00uhhugg q00fhhf11 r00mpggg \
    s00fge1u t88u8896 u00hhhhf v00hhha4 w00hhlla x00ha4ah y00hhhf1e z00v248v";

fn is_set(letter: char, cell: IVec2) -> bool {
    let Some(glyph) = GLYPHS.split(' ').find_map(|glyph| glyph.strip_prefix(letter)) else { return false };
    let row = usize::try_from(cell.y).ok().and_then(|y| glyph.chars().nth(y)?.to_digit(32));
    (0..5).contains(&cell.x) && row.is_some_and(|bits| bits >> (4 - cell.x) & 1 == 1)
}

/// White glyphs with a shadow, in cells of 6×9.
pub fn sheet() -> Image {
    Image::from_fn(6 * 91, 9, |x, y| {
        let (letter, cell) = (char::from(b' ' + (x / 6) as u8), uvec2(x % 6, y).as_ivec2());
        let shadow = Color::hex(NIGHT[0]).with_alpha(is_set(letter, cell - 1).into());
        if is_set(letter, cell) { Color::WHITE } else { shadow }
    })
}

/// Describes [`sheet`] as a BMFont file does.
pub fn description() -> String {
    let glyphs =
        (0..91).map(|index| format!("char id={} x={} y=0 width=6 height=9 xadvance=6\n", 32 + index, index * 6));
    String::from("info size=8\ncommon lineHeight=8 base=7\npage id=0 file=\"font.png\"\n") + &String::from_iter(glyphs)
}

/// The same letters, large, bold and slanted.
pub fn logo(word: &str) -> Image {
    let left = word.len() as f32 * -13.0;
    let face = move |at: Vec2| {
        let at = vec2(at.x + (at.y / 4.0).floor() - left, at.y + 14.0);
        let letter = word.chars().nth(usize::try_from((at.x / 26.0).floor() as i32).ok()?)?;
        let set = |bold: f32| is_set(letter, (vec2(at.x % 26.0 - bold, at.y) / 4.0).floor().as_ivec2());
        (set(0.0) || set(3.0)).then_some(at.y / 28.0)
    };
    let paint = move |_, at: Vec2| {
        let lit =
            face(at).map(|down| dither(FIRE, if face(at - Vec2::Y).is_none() { 1.0 } else { 0.92 - down * 0.5 }, at));
        lit.or((1..4).find_map(|depth| face(at - Vec2::Y * depth as f32)).map(|_| shade(FIRE, 0.2)))
    };
    frames(1, word.len() as u32 * 26 + 14, 40, outlined(paint))
}
