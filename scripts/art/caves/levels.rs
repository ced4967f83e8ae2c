//! Turns plans into Tiled maps.
//!
//! In a plan, `#` is rock, `=` a plank, `^` spikes and `~` lava. [`Level::object`] has the other letters, and a row of
//! `-` is the path of what stands before it.

use kineo::prelude::*;

use super::{cells, props, rock, tilesets::*, tmx};
use crate::noise::{clouds, speckle};

/// Cells of rock around each plan.
const BORDER: i32 = 3;
const SIGNS: [&str; 5] = [
    "Arrows or stick to run",
    "Space or A to jump",
    "Land on beetles",
    "Jump from\nwall to wall",
    "Down drops\nthrough planks",
];

pub struct Level {
    pub name: &'static str,
    plan: &'static str,
    sky: &'static str,
    ambient: u32,
}

pub const ALL: [Level; 4] = [
    Level { name: "camp", plan: include_str!("plans/camp.txt"), sky: "lake", ambient: 0x6068a0 },
    Level { name: "hollow", plan: include_str!("plans/hollow.txt"), sky: "lake", ambient: 0x5c6aa0 },
    Level { name: "shafts", plan: include_str!("plans/shafts.txt"), sky: "geode", ambient: 0x645ca4 },
    Level { name: "deep", plan: include_str!("plans/deep.txt"), sky: "furnace", ambient: 0x705484 },
];

impl Level {
    fn size(&self) -> IVec2 {
        let width = self.plan.lines().next().map_or(0, str::len) as i32;
        ivec2(width, self.plan.len() as i32 / (width + 1)) + BORDER * 2
    }

    fn at(&self, cell: IVec2) -> char {
        let (cell, size) = (cell - BORDER, self.size() - BORDER * 2);
        let is_inside = cell.cmpge(IVec2::ZERO).all() && cell.cmplt(size).all();
        if is_inside { self.plan.as_bytes()[(cell.y * (size.x + 1) + cell.x) as usize].into() } else { '#' }
    }

    /// How many cells in a line after this one have one of these letters.
    fn run(&self, from: IVec2, way: IVec2, letters: &str) -> i32 {
        (1..).take_while(|&step| letters.contains(self.at(from + way * step))).count() as i32
    }

    fn is_near(&self, cell: IVec2, reach: i32, wanted: impl Fn(char) -> bool) -> bool {
        let steps = cells(reach * 2 + 1, reach * 2 + 1).map(|step| step - reach);
        steps.filter(|step| step.length_squared() <= reach * reach + 1).any(|step| wanted(self.at(cell + step)))
    }

    fn rock(&self, cell: IVec2) -> Option<i32> {
        let solid = kind(cell, |cell| self.at(cell) == '#');
        let deep = kind(cell, |cell| !self.is_near(cell, 1, |letter| letter != '#'));
        let is_bare = kind(cell, |cell| "~e^".contains(self.at(cell))) > 0;
        let kind = if deep > 0 { 16 + deep } else { solid + 32 * i32::from(is_bare && solid > 0) };
        (kind > 0).then(|| ROCK + variant(kind, cell, rock::GROUND_PERIOD))
    }

    /// It has holes wherever nothing needs it, and is left out behind deep rock.
    fn wall(&self, cell: IVec2) -> Option<i32> {
        let stands = |cell: IVec2| {
            let noise = clouds(cell.as_vec2() / vec2(9.0, 7.0) + self.name.len() as f32, 64);
            let hold = [(2, "tD12345", 1.0), (4, "tBF", 0.17), (1, "#~", 0.15), (2, "#", 0.06)].map(
                |(reach, letters, hold)| f32::from(self.is_near(cell, reach, |letter| letters.contains(letter))) * hold,
            );
            noise + hold.iter().sum::<f32>() > 0.63
        };
        let kind = kind(cell, stands);
        (kind > 0 && self.is_near(cell, 2, |letter| letter != '#'))
            .then(|| WALL + variant(kind, cell, rock::WALL_PERIOD))
    }

    fn decoration(&self, cell: IVec2) -> Option<i32> {
        let open = ".-*v";
        let (above, below) = (self.run(cell, -IVec2::Y, open), self.run(cell, IVec2::Y, open));
        let (roof, floor) = (cell - IVec2::Y * (above + 1), cell + IVec2::Y * (below + 1));
        let (luck, pick) = (speckle(roof), speckle(roof + 500));
        let is_end = |plank: IVec2| [-1, 1].iter().any(|&x| !"=#".contains(self.at(plank + IVec2::X * x)));
        let length = (2 + (pick * 3.0) as i32).min(above + below - 2);
        let tile = match () {
            _ if !open.contains(self.at(cell)) => return None,
            _ if self.at(floor) == '=' && is_end(floor) => props::CHAIN,
            _ if self.at(floor) == '#' && below == 0 && speckle(cell) < 0.55 => {
                props::STANDING[(speckle(-cell) * 6.0) as usize]
            }
            _ if self.at(roof) != '#' || above + below < 3 => return None,
            _ if luck < 0.16 && self.sky != "furnace" && above < length => {
                if above + 1 < length {
                    props::VINE
                } else {
                    props::VINE_TIP
                }
            }
            _ if (0.16..0.3).contains(&luck) && above < 2 => props::FANG[above as usize],
            _ if (0.3..0.62).contains(&luck) && above == 0 => props::HANGING[(pick * 3.0) as usize],
            _ => return None,
        };
        Some(PROPS + tile)
    }

    /// It reaches into the rock beside it, to fill the cracks.
    fn lava(&self, cell: IVec2) -> Option<i32> {
        let is_lava = |cell| "~e".contains(self.at(cell));
        let is_wet = |cell| [-1, 0, 1].iter().any(|&x| is_lava(cell + IVec2::X * x));
        if is_wet(cell - IVec2::Y) { Some(LAVA + 8) } else { is_wet(cell).then_some(LAVA) }
    }

    /// The class, name and shape of a cell's object, which stands at the middle of the cell's bottom edge.
    fn object(&self, cell: IVec2) -> Option<(&str, String, String)> {
        let line = |x: i32, y: i32| format!("<polyline points=\"0,0 {},{}\"/>", x * 16, y * 16);
        let (letter, path) = (self.at(cell), line(self.run(cell, IVec2::X, "-"), 0));
        let points =
            [('S', "Start"), ('D', "Door"), ('B', "Brazier"), ('*', "Gem"), ('J', "Toadstool"), ('b', "Beetle")];
        let lights = [('t', "Torch"), ('F', "Campfire"), ('c', "Crystals"), ('m', "Glowcaps")];
        let (class, shape) = match letter {
            'v' => ("Bat", path),
            'L' => ("Lift", path),
            'e' => {
                let speed = format!("<property name=\"speed\" type=\"float\" value=\"{}\"/>", 58 + cell.x % 4 * 5);
                ("Ember", format!("<properties>{speed}</properties>{}", line(0, -6)))
            }
            '~' if cell.x % 3 == 0 && !"~e".contains(self.at(cell - IVec2::Y)) => ("Heat", "<point/>".into()),
            '1'..='5' => return Some(("Sign", SIGNS[letter as usize - 49].replace('\n', "&#10;"), "<point/>".into())),
            _ => (points.iter().chain(&lights).find(|known| known.0 == letter)?.1, "<point/>".into()),
        };
        Some((class, String::new(), shape))
    }

    fn prop(&self, cell: IVec2) -> Option<i32> {
        let known = [('=', props::PLANK), ('^', props::SPIKES)];
        known.iter().find(|own| own.0 == self.at(cell)).map(|own| PROPS + own.1)
    }

    pub fn map(&self) -> String {
        let size = self.size();
        let objects = cells(size.x, size.y).filter_map(|cell| {
            // A lift's deck is level with the top of its cell.
            Some((cell * 16 + ivec2(8, if self.at(cell) == 'L' { 0 } else { 16 }), self.object(cell)?))
        });
        let layers = [
            tmx::skies(self.sky),
            tmx::layer("Wall", size, -8, &[], |cell| self.wall(cell)),
            tmx::layer("Decoration", size, 0, &[], |cell| self.decoration(cell)),
            tmx::layer("Planks and spikes", size, 0, &[], |cell| self.prop(cell)),
            tmx::objects(objects),
            tmx::layer("Lava", size, 0, &[tmx::UNLIT, tmx::FRONT], |cell| self.lava(cell)),
            tmx::layer("Rock", size, -8, &[tmx::FRONT], |cell| self.rock(cell)),
        ];
        tmx::map(size, self.ambient, &layers.concat())
    }
}

/// Terrain lies half a cell up and to the left, so that the corners of its tiles are the cells of the plan.
fn kind(cell: IVec2, is_set: impl Fn(IVec2) -> bool) -> i32 {
    (0..4).map(|bit| i32::from(is_set(cell - 1 + rock::CORNERS[bit])) << bit).sum()
}

fn variant(kind: i32, cell: IVec2, period: i32) -> i32 {
    (kind * period + cell.y % period) * period + cell.x % period
}
