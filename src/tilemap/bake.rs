//! Puts the tiles that a camera sees on its list.

use std::time::Duration;

use bevy_ecs::prelude::*;
use bevy_time::Time;

use super::{Tile, TileImage, TileLayer, Tileset};
use crate::{
    Color,
    asset::AssetId,
    math::{Affine2, IVec2, Mat2, Rect, Vec2, vec2},
    render::{
        Blend, Cut, DrawList, Lineage, Look, Part, Placed, Placing, Plane, Quad, Rows, Surface, Textures, ViewList,
        YSort,
    },
    sprite::Sprite,
    table::DENSE,
    transform::Hierarchy,
};

/// How many tiles' quads are remembered while a layer is baked.
const REMEMBERED: usize = 1024;

#[derive(Default)]
pub(super) struct Memory {
    /// The bits of the tile that each stamp is of.
    tiles: Vec<u32>,
    stamps: Vec<Option<Quad>>,
    line: Vec<Quad>,
}

/// One entity, in one view.
struct Subject<'a> {
    rows: &'a Rows<'a>,
    row: usize,
    placed: Placed,
    plane: Plane,
    surface: Option<&'a Surface>,
    time: Duration,
}

pub(super) fn bake(
    layers: Query<(&TileLayer, Option<&Surface>, Option<&YSort>, Placing)>,
    images: Query<(&TileImage, Option<&Surface>, Placing), Without<Sprite>>,
    (lineage, hierarchy, time): (Res<Lineage>, Res<Hierarchy>, Res<Time>),
    (mut list, mut textures): (ResMut<DrawList>, ResMut<Textures>),
    mut memory: Local<Memory>,
) {
    let mut each = |rows: Rows, surfaces: Option<&[Surface]>, draw: &mut dyn FnMut(Subject, &mut ViewList)| {
        for list in list.views_mut() {
            for row in 0..rows.entities().len() {
                let seen = |placed: &Placed| placed.opacity > 0.0 && placed.world.inverse().is_finite();
                if let Some(placed) = rows.placed(row, &list.view).filter(seen) {
                    draw(
                        Subject {
                            rows: &rows,
                            row,
                            placed,
                            plane: rows.plane(row, &list.view),
                            surface: surfaces.map(|all| &all[row]),
                            time: time.elapsed(),
                        },
                        list,
                    );
                }
            }
        }
    };
    for (layers, surfaces, y_sorts, placing) in layers.contiguous_iter().expect(DENSE) {
        each(Rows::new(placing, &lineage, &hierarchy), surfaces, &mut |subject, list| {
            subject.layer(&layers[subject.row], y_sorts.map(|all| all[subject.row]), list, &mut textures, &mut memory);
        });
    }
    for (images, surfaces, placing) in images.contiguous_iter().expect(DENSE) {
        each(Rows::new(placing, &lineage, &hierarchy), surfaces, &mut |subject, list| {
            subject.image(&images[subject.row], list, &mut textures);
        });
    }
}

impl Subject<'_> {
    /// There is none while its image loads.
    fn look(&self, tileset: &Tileset, tile: Tile, blend: Blend, textures: &mut Textures) -> Option<Look> {
        let kind = tileset.shown(tileset.kind(tile)?, self.time);
        let picture = tileset.pictures.get(kind.picture?)?;
        let [[x, y], [width, height]] =
            [kind.area.corner, kind.area.size].map(|pair| pair.to_array().map(|side| side.min(65_535) as u16));
        let own = self.surface.map(|surface| &surface.0).filter(|material| material.id() != AssetId::NONE);
        let cut = Cut { x, y, width, height, ..Cut::WHOLE };
        let look =
            textures.prepare_cel(&picture.image, cut, 0, own.unwrap_or(&picture.material))?.look.with_blend(blend);
        Some(if self.placed.unlit { look.unlit() } else { look })
    }

    fn tint(&self, tint: Color, alpha: f32) -> [u8; 4] {
        tint.with_alpha(tint.a * self.placed.opacity * alpha).to_bytes()
    }

    fn image(&self, image: &TileImage, list: &mut ViewList, textures: &mut Textures) {
        let Some(place) = image.place().map(|place| self.placed.world * place) else { return };
        let Some(bounds) = self.plane.seen(&list.view) else { return list.culled += 1 };
        let (seen, repeats) = (bounds.transformed(place.inverse()), image.repeats.into());
        let min = Vec2::select(repeats, seen.min.floor(), Vec2::ZERO);
        let count = Vec2::select(repeats, seen.max.ceil(), Vec2::ONE) - min;
        if !(Rect { min, max: min + count }).transformed(place).overlaps(bounds) {
            list.culled += 1;
            return;
        }
        let Some(look) = self.look(&image.tileset, image.tile, image.blend, textures) else { return };
        let (across, down) = (place.matrix2.x_axis * count.x, place.matrix2.y_axis * count.y);
        let quad = Quad { across, down, origin: place.transform_point2(min), tint: self.tint(image.tint, 1.0), look };
        list.draw_on(&self.plane, quad.bounds(), self.rows.key_on(self.row, &self.plane, &list.view), |pen| {
            self.rows.dress(self.row, look, textures, pen);
            match image.repeats {
                [false, false] => pen.quad(quad),
                repeats => pen.part(quad, Part { area: Rect::UNIT, uv: Rect { min: Vec2::ZERO, max: count }, repeats }),
            }
        });
    }

    fn layer(
        &self,
        layer: &TileLayer,
        y_sort: Option<YSort>,
        list: &mut ViewList,
        textures: &mut Textures,
        memory: &mut Memory,
    ) {
        let (view, grid, plane) = (list.view, layer.grid(), self.plane);
        // A layer that is a billboard stands each tile up on the bottom of its cell.
        let standing = plane.billboard().filter(|_| y_sort.is_some() && view.frustum().is_some());
        let height = plane.point(self.placed.world.translation).z;
        let tallest = layer.farthest() * self.placed.world.matrix2.abs().mul_vec2(Vec2::ONE).max_element();
        let bounds = standing.map_or(plane.seen(&view), |_| Some(view.reach(height - tallest).grown(tallest)));
        let Some(bounds) = bounds else { return list.culled += 1 };
        let area = bounds.transformed(self.placed.world.inverse());
        let seen = layer.span(area).map(|span| (span, self.rows.key_on(self.row, &plane, &view)));
        let Some((span, key)) = seen.filter(|(_, key)| list.camera.layers.contains(key.layer())) else {
            list.culled += 1;
            return;
        };
        // Rounding adds up from the base, and in perspective the middle of what is seen is far away.
        let near = view.frustum().map_or(bounds.center(), |_| view.center().max(bounds.min).min(bounds.max));
        let base = grid.steps(grid.cell_at(self.placed.world.inverse().transform_point2(near)));
        let lattice = Lattice::new(self.placed.world, grid.pitch(), base, bounds);
        let (tint, foot) = (self.tint(layer.tint, 1.0), lattice.vector(grid.size * vec2(0.5, 1.0)));
        let Memory { tiles, stamps, line: quads } = memory;
        tiles.clear();
        tiles.resize(REMEMBERED, 0);
        stamps.resize(REMEMBERED, None);
        let make = |tile: Tile, textures: &mut Textures| {
            let place = layer.place(layer.tileset.kind(tile)?, tile);
            let [across, down, origin] =
                [place.matrix2.x_axis, place.matrix2.y_axis, place.translation].map(|edge| lattice.vector(edge));
            Some(Quad { across, down, origin, tint, look: self.look(&layer.tileset, tile, layer.blend, textures)? })
        };
        let mut stamp = |tile: Tile, corner: Vec2, textures: &mut Textures| {
            let slot = (tile.bits() ^ tile.bits() >> 22) as usize % REMEMBERED;
            if tiles[slot] != tile.bits() {
                std::hint::cold_path();
                (tiles[slot], stamps[slot]) = (tile.bits(), make(tile, textures));
            }
            stamps[slot].map(|quad| Quad { origin: corner + quad.origin, ..quad })
        };
        // The quads stand as deep as a cell's box that starts at `corner`.
        let mut flush = |quads: &mut Vec<Quad>, corner: Vec2, textures: &Textures| {
            let flat = corner + foot;
            let foot = standing.map_or(plane.point(flat), |_| flat.extend(height));
            let plane = standing.map_or(plane, |billboard| Plane::standing(billboard, foot, &view));
            if view.frustum().is_some() {
                plane.cull(quads, &view);
            }
            let Some(look) = quads.first().map(|quad| quad.look) else { return };
            let y = view.frustum().map_or(flat.y, |_| view.nearness(foot));
            let key = y_sort.map_or(key, |y_sort| key.with_y(y + y_sort.offset));
            list.draw_on(&plane, bounds, key, |pen| {
                self.rows.dress(self.row, look, textures, pen);
                pen.quads(quads.iter().copied());
            });
            quads.clear();
        };
        let one_by_one = y_sort.is_some() && (lattice.axes.x_axis.y != 0.0 || view.frustum().is_some());
        layer.lines(span, |line| {
            let first = lattice.point(grid.steps(line.first));
            let step = lattice.axes * (grid.steps(line.first + line.step) - grid.steps(line.first)).as_vec2();
            layer.chunks.along(line, |index, tile| {
                let corner = first + step * index as f32;
                if let Some(quad) = stamp(tile, corner, textures) {
                    quads.push(quad);
                }
                if one_by_one {
                    flush(quads, corner, textures);
                }
            });
            flush(quads, first, textures);
        });
        for decal in layer.decals_in(span) {
            let corner = lattice.point(grid.steps(decal.cell));
            let quad = stamp(decal.tile, corner + lattice.vector(decal.offset), textures);
            quads.extend(quad.map(|quad| Quad { tint: self.tint(layer.tint, decal.alpha), ..quad }));
            if y_sort.is_some() {
                flush(quads, corner, textures);
            }
        }
        flush(quads, Vec2::ZERO, textures);
    }
}

/// The corners of cells in the world, rounded so that every sum of them in view is exact. Neighbours then share their
/// vertices to the last bit, at any scale, angle and distance, and no pixel falls between them.
struct Lattice {
    /// The steps of a cell in the middle of the view, and where that is.
    base: IVec2,
    origin: Vec2,
    /// One step along each axis, in the world.
    axes: Mat2,
    pitch: Vec2,
}

impl Lattice {
    fn new(world: Affine2, pitch: Vec2, base: IVec2, view: Rect) -> Self {
        let axes = world.matrix2 * Mat2::from_diagonal(pitch);
        let farthest = view.min.abs().max(view.max.abs()) + view.size() + axes.abs() * Vec2::splat(4.0);
        let grain = f32::from_bits(farthest.max_element().to_bits() & 0x7f80_0000) * f32::EPSILON;
        let round = |vector: Vec2| (vector / grain).round() * grain;
        let origin = round(world.transform_point2(base.as_vec2() * pitch));
        Self { base, origin, axes: Mat2::from_cols(round(axes.x_axis), round(axes.y_axis)), pitch }
    }

    fn point(&self, steps: IVec2) -> Vec2 {
        self.origin + self.axes * (steps - self.base).as_vec2()
    }

    /// A vector of the layer's own space.
    fn vector(&self, local: Vec2) -> Vec2 {
        self.axes * (local / self.pitch)
    }
}
