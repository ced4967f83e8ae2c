//! A ruined garden, as a Tiled map with its tilesets.

use kineo::prelude::*;

use crate::{
    noise::{grain, speckle},
    paint::{AQUA, FIRE},
    relief::{Point, bevel, relief, within_box},
};

const SIDE: f32 = 32.0;
/// `#` is wall, `.` paving, `T` a tree, `f` flowers and `L` a lamp.
const PLAN: [&str; 17] = [
    "T  T      T           T     T ",
    "     f              T     T   ",
    "  ###### ####  T         f    ",
    "  #.........#      f         T",
    "T #..#...#..#                 ",
    "  #....L....#         T    T  ",
    "  #..#...#..     L            ",
    "  #.........     f            ",
    "  #####..####                 ",
    " T     ..      #   #          ",
    "   f   ..        L          T ",
    "       ........#...#          ",
    "T   L  ..............  L      ",
    "   T             ..           ",
    "         T  f    ..   f    T  ",
    " f    T          ..  T        ",
    "T           T    ..      T   T",
];

fn grass(at: Vec2) -> (Color, f32) {
    let blades = grain(at * vec2(1.0, 0.5), 2.0);
    (Color::hex(0x3f7d3c).mix(Color::hex(0x74a84c), 0.45 + blades * 0.5), blades * 0.5)
}

/// Tiles 0 to 15 have water in the corners of their bits. Then come paving, wall, flowers and four frames of a lamp.
fn ground(index: u32, at: Vec2) -> Point {
    let (middle, noise) = (at - SIDE / 2.0, grain(at + index as f32 * 32.0, 4.0));
    match index {
        0..16 => {
            let (wet, share) = (|bit: u32| (index >> bit & 1) as f32, (at / SIDE).map(|t| t * t * (3.0 - 2.0 * t)));
            let depth = Vec2::new(wet(3), wet(2)).lerp(vec2(wet(0), wet(1)), share.x).dot(vec2(1.0 - share.y, share.y));
            let ripple =
                ((at.y + (at.x * std::f32::consts::TAU / SIDE).sin() * 2.0) * std::f32::consts::TAU / 16.0).sin();
            Some(match depth + grain(at, 4.0) * 0.06 {
                ..0.28 => grass(at),
                bank @ ..0.5 => (Color::hex(0xb59a68).times(1.2 - bank * 0.8), (0.28 - bank) * 14.0),
                deep => (Color::hex(AQUA[3]).mix(Color::hex(AQUA[2]), (deep * 2.4 - 1.2).min(1.0)), ripple * 0.4 - 3.0),
            })
        }
        16 | 17 => {
            let (size, stone) = if index == 16 { (vec2(16.0, 16.0), 0x8d8798) } else { (vec2(16.0, 8.0), 0xd6b9a0) };
            let at = at + Vec2::X * 8.0 * (at.y / size.y).floor();
            let depth = within_box(at.rem_euclid(size) - size / 2.0, size / 2.0 - 0.4, 2.5);
            let tone = 0.8 + speckle((at.rem_euclid(Vec2::splat(SIDE)) / size).as_ivec2()) * 0.2 + noise * 0.1;
            Some((Color::hex(stone).times(if depth > 0.0 { tone } else { 0.4 }), bevel(depth, 2.0) + noise * 0.4))
        }
        18 => {
            let (spot, cell) = (at.rem_euclid(Vec2::splat(8.0)) - 4.0, (at / 8.0).as_ivec2());
            let out = spot.length() / (2.6 + (spot.to_angle() * 5.0).cos() * 0.7);
            let petal = [0xfff0f5, 0xff9ec4][((cell.x + cell.y) & 1) as usize];
            (speckle(cell) > 0.6 && out < 1.0).then(|| (Color::hex(if out < 0.4 { FIRE[4] } else { petal }), 2.0 - out))
        }
        _ => {
            let flame = middle.length() / (5.5 + (middle.to_angle() * 3.0 + index as f32 * 1.57).sin());
            let bowl = (middle.length() < 9.0).then(|| (Color::hex(0x44304f), bevel(9.0 - middle.length(), 3.0)));
            (flame < 1.0).then(|| (Color::hex(FIRE[5]).mix(Color::hex(FIRE[3]), flame * flame), 3.0)).or(bowl)
        }
    }
}

pub fn tiles() -> [Image; 2] {
    // A margin that goes on with each tile keeps the normals of its edges from seeing the next.
    relief(8 * 36, 3 * 36, |at| {
        let cell = (at / 36.0).as_uvec2();
        ground(cell.y * 8 + cell.x, at - cell.as_vec2() * 36.0 - 2.0)
    })
}

pub fn tree() -> [Image; 2] {
    relief(64, 96, |at| {
        let clumps = [
            (32.0, 22.0, 19.0),
            (19.0, 38.0, 16.0),
            (45.0, 38.0, 16.0),
            (24.0, 54.0, 14.0),
            (41.0, 54.0, 14.0),
            (32.0, 40.0, 19.0),
        ];
        let rise = |(x, y, radius): (f32, f32, f32)| radius * radius - at.distance_squared(vec2(x, y));
        let (leaves, leaf) =
            (clumps.map(rise).into_iter().fold(f32::MIN, f32::max) + grain(at, 4.0) * 70.0, grain(at + 99.0, 4.0));
        let trunk = 4.0 + ((at.y - 78.0) / 7.0).max(0.0).powi(2) - (at.x - 32.0).abs();
        let bark = (trunk > 0.0 && (50.0..90.0).contains(&at.y))
            .then(|| (Color::hex(0x6f4b38).times(1.0 + leaf * 0.3), bevel(trunk, 4.0)));
        let green = Color::hex(0x1f5c46).mix(Color::hex(0x7fbf5a), 0.85 - at.y / 110.0 + leaf * 0.3);
        (leaves > 0.0).then(|| (green, leaves.sqrt() * 0.6 + leaf * 1.5)).or(bark)
    })
}

pub fn garden() -> String {
    let cells = || (0..17).flat_map(|y| (0..30).map(move |x| ivec2(x, y)));
    let letter = |cell: IVec2| PLAN[cell.y as usize].as_bytes()[cell.x as usize];
    let layer = |name: &str, flag: &str, id: &dyn Fn(IVec2) -> u32| {
        let rows = Vec::from_iter(cells().map(|cell| format!("{}{}", if cell.x == 0 { "\n" } else { "" }, id(cell))))
            .join(",");
        let flag = format!(r#"<properties><property name="{flag}" type="bool" value="true"/></properties>"#)
            .repeat(flag.len().min(1));
        format!(
            " <layer name=\"{name}\" width=\"30\" height=\"17\">{flag}\n  \
             <data encoding=\"csv\">{rows}\n</data>\n </layer>\n"
        )
    };
    let wet = |corner: IVec2| {
        [(23.0, 9.0, 2.4), (25.5, 7.5, 1.6)]
            .iter()
            .any(|&(x, y, radius)| corner.as_vec2().distance(vec2(x, y)) < radius)
    };
    let water = |cell| {
        (0..)
            .zip([IVec2::X, IVec2::ONE, IVec2::Y, IVec2::ZERO])
            .map(|(bit, to)| u32::from(wet(cell + to)) << bit)
            .sum::<u32>()
    };
    let only = |wanted: u8, id: u32| move |cell| id * u32::from(letter(cell) == wanted);
    let layers = [
        layer("Ground", "", &|cell| 1 + water(cell)),
        layer("Paving", "", &|cell| only(b'.', 17)(cell) + only(b'f', 19)(cell) + only(b'L', 17)(cell)),
        layer("Lamps", "unlit", &only(b'L', 20)),
        layer("Walls", "y_sort", &|cell| only(b'#', 18)(cell) + only(b'T', 25)(cell)),
    ];
    let lamps = cells().filter(|&cell| letter(cell) == b'L').zip(1..).map(|(cell, id)| {
        format!(
            "  <object id=\"{id}\" type=\"Lamp\" x=\"{}\" y=\"{}\"><point/></object>\n",
            cell.x * 32 + 16,
            cell.y * 32 + 16
        )
    });
    let borders = (0..16).map(|index| {
        let colors = Vec::from_iter((0..4).map(|bit| format!("0,{}", 1 + (index >> bit & 1)))).join(",");
        format!("    <wangtile tileid=\"{index}\" wangid=\"{colors}\"/>\n")
    });
    let frames = (19..23).map(|id| format!(r#"<frame tileid="{id}" duration="110"/>"#));
    let [layers, lamps, borders, frames] = [layers.concat(), lamps.collect(), borders.collect(), frames.collect()];
    format!(
        r##"<?xml version="1.0" encoding="UTF-8"?>
<map version="1.10" orientation="orthogonal" width="30" height="17" tilewidth="32" tileheight="32">
 <tileset firstgid="1" name="ground" tilewidth="32" tileheight="32" margin="2" spacing="4" tilecount="24" columns="8">
  <properties><property name="normal_map" type="file" value="tiles_normals.png"/></properties>
  <image source="tiles.png" width="288" height="108"/>
  <tile id="17"><objectgroup><object id="1" width="32" height="32"/></objectgroup></tile>
  <tile id="19"><animation>{frames}</animation></tile>
  <wangsets>
   <wangset name="land" type="corner" tile="-1">
    <wangcolor name="grass" color="#3f7d3c" tile="-1"/>
    <wangcolor name="water" color="#17678a" tile="-1"/>
{borders}   </wangset>
  </wangsets>
 </tileset>
 <tileset firstgid="25" name="trees" tilewidth="64" tileheight="96" tilecount="1" columns="1">
  <tileoffset x="-16" y="0"/>
  <properties><property name="normal_map" type="file" value="tree_normals.png"/></properties>
  <image source="tree.png" width="64" height="96"/>
  <tile id="0"><objectgroup><object id="1" x="25" y="78" width="14" height="12"><ellipse/></object></objectgroup></tile>
 </tileset>
{layers} <objectgroup name="Things">
{lamps} </objectgroup>
</map>
"##
    )
}
