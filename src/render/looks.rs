//! The lasting part of the table that shaders read: a row for each frame, and the records of materials.

use std::{
    ops::Range,
    sync::{Arc, Weak},
};

use bevy_platform::collections::HashMap;
use bytemuck::{Pod, Zeroable};

use super::{
    Look, Material, Shader,
    material::{Fields, record},
    source::Features,
};
use crate::{
    Color,
    image::Area,
    math::{Vec2, Vec4},
};

/// Four words: the unit of the table.
pub(super) type Texel = [u32; 4];

/// Texels in each line of the table's texture, and lines in each of its layers. Every device can make one that large.
pub(super) const LINE: usize = 2048;
/// They take at most half of the first layer.
pub(super) const MAX_ROWS: usize = LINE * LINE / 4;
/// Past this, which is 1 GiB, the table does not grow.
const MAX_LAYERS: u32 = 16;
/// Where the record of the default material is, after the rows of `Look::SOLID` and of a blank.
pub(super) const PLAIN_MATERIAL: u32 = 4;

/// How many texels the table can have, on a device whose arrays can have so many layers.
pub(super) fn table_size(layers: u32) -> usize {
    LINE * LINE * layers.min(MAX_LAYERS) as usize
}

#[inline]
pub(super) fn texel(floats: Vec4) -> Texel {
    bytemuck::cast(floats)
}

#[inline]
pub(super) fn color_word(color: Color) -> u32 {
    u32::from_le_bytes(color.to_bytes())
}

/// One frame. The rows of its material's maps follow it.
#[repr(C)]
#[derive(Clone, Copy, Pod, Zeroable)]
pub(super) struct Row {
    /// Corner and size on the page, in texels.
    pub cell: [u16; 4],
    /// The page; in bits 8 and 9, whether the right and bottom edges are the image's, which are padded; in bit 10,
    /// whether alpha is straight; in the next four, the last mipmap level; and in the upper half, the array.
    pub place: u32,
    /// Where its material's record is.
    pub material: u32,
    /// These two are as `Outline::filtered` gives them.
    pub ink: [u16; 4],
    pub core: [u16; 4],
}

impl Row {
    pub fn first_texel(&self) -> Texel {
        bytemuck::cast::<_, [Texel; 2]>(*self)[0]
    }

    pub fn size(&self) -> Vec2 {
        Vec2::new(self.cell[2].into(), self.cell[3].into())
    }

    /// What reading it needs. Straight alpha is multiplied in before filtering, as addressing can.
    pub fn features(&self) -> Features {
        Features::ADDRESSING.when(self.place & 1 << 10 != 0)
    }

    pub fn array(&self) -> u32 {
        self.place >> 16
    }
}

/// What a row needs of the draw call that it is in.
#[derive(Clone, Copy, Default)]
pub(super) struct Needs {
    pub features: Features,
    /// An index of [`Looks::kits`].
    pub kit: u32,
}

/// Textures and a shader. A change of kit ends a batch.
pub(super) struct Kit {
    pub arrays: Vec<u32>,
    pub shader: Weak<Shader>,
    /// The shader's. Threads that all upgraded it would wait for one another.
    pub fields: Option<Arc<Fields>>,
}

/// It only grows, until it is started afresh.
#[derive(Default)]
pub(super) struct Looks {
    pub rows: Vec<Row>,
    pub needs: Vec<Needs>,
    /// For each row, the squares of the screen sizes below which it needs mipmaps: twice across, and twice down.
    pub least: Vec<Vec4>,
    /// For each row, the pixels of its image that it shows.
    pub areas: Vec<Area>,
    pub kits: Vec<Kit>,
    kit_numbers: HashMap<(Vec<u32>, u64), u32>,
    /// Whether every row needs the same.
    pub uniform: bool,
    /// The rows that the GPU has not seen.
    pub unsent: Range<usize>,
    /// Whether it has been logged as full.
    overflowed: bool,
}

impl Looks {
    /// `solid` is the row of one white texel.
    pub fn new(solid: Row) -> Self {
        let mut looks = Self { uniform: true, ..Self::default() };
        let needs = looks.plain_needs(&solid);
        looks.push(solid, Area::new(0, 0, 1, 1), needs, Vec2::ZERO);
        looks.push(Row { ink: [0; 4], core: [0; 4], ..solid }, Area::default(), needs, Vec2::ZERO);
        looks.push_record(&record::head(&Material::default(), 0));
        looks
    }

    /// The row of a look that has no detail. One that has gone stale gives some other row.
    #[inline]
    pub fn row(&self, look: Look) -> &Row {
        self.rows.get(look.row()).unwrap_or(&self.rows[0])
    }

    pub fn texels(&self) -> &[Texel] {
        bytemuck::cast_slice(&self.rows)
    }

    /// What a frame without a material needs.
    pub fn plain_needs(&mut self, row: &Row) -> Needs {
        Needs {
            features: Features::LIGHT | Features::LIGHT_MAP | row.features(),
            kit: self.kit(vec![row.array()], None),
        }
    }

    pub fn kit(&mut self, mut arrays: Vec<u32>, shader: Option<&Arc<Shader>>) -> u32 {
        arrays.sort_unstable();
        arrays.dedup();
        *self.kit_numbers.entry((arrays, shader.map_or(0, |shader| shader.id))).or_insert_with_key(|(arrays, _)| {
            let fields = shader.map(|shader| shader.fields.clone());
            self.kits.push(Kit {
                arrays: arrays.clone(),
                shader: shader.map(Arc::downgrade).unwrap_or_default(),
                fields,
            });
            self.kits.len() as u32 - 1
        })
    }

    pub fn has_room(&mut self, rows: usize) -> bool {
        let room = self.rows.len() + rows <= MAX_ROWS;
        if !room && !std::mem::replace(&mut self.overflowed, true) {
            log::error!("over {MAX_ROWS} different frames are in use at once; the rest are not drawn");
        }
        room
    }

    /// Adds a row that needs mipmaps when it is drawn below `least` screen pixels.
    pub fn push(&mut self, row: Row, area: Area, needs: Needs, least: Vec2) {
        self.uniform &= needs.kit == 0 && !needs.features.contains(Features::MATERIALS);
        self.rows.push(row);
        self.areas.push(area);
        self.needs.push(needs);
        self.least.push(squares(least));
        self.mark(self.rows.len() - 1..self.rows.len());
    }

    /// Changes what a row needs, after its material has changed.
    pub fn renew(&mut self, row: usize, features: Features, least: Vec2) {
        // Its images may need addressing by themselves.
        self.needs[row].features = features | (self.needs[row].features & Features::ADDRESSING);
        self.least[row] = self.least[row].max(squares(least));
    }

    /// Adds an even number of texels, and returns where they begin.
    pub fn push_record(&mut self, texels: &[Texel]) -> u32 {
        let start = self.texels().len();
        bytemuck::cast_slice(texels)
            .iter()
            .for_each(|&row| self.push(row, Area::default(), Needs::default(), Vec2::ZERO));
        start as u32
    }

    pub fn rewrite_record(&mut self, start: u32, texels: &[Texel]) {
        let rows = start as usize / 2..(start as usize + texels.len()) / 2;
        self.rows[rows.clone()].copy_from_slice(bytemuck::cast_slice(texels));
        self.mark(rows);
    }

    fn mark(&mut self, rows: Range<usize>) {
        let old = if self.unsent.is_empty() { &rows } else { &self.unsent };
        self.unsent = old.start.min(rows.start)..old.end.max(rows.end);
    }
}

/// A hundredth below its size, no mipmap can be seen.
fn squares(least: Vec2) -> Vec4 {
    Vec4::new(least.x, least.x, least.y, least.y).map(|side| side * side * 0.98)
}
