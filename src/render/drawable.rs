use bevy_app::prelude::*;
use bevy_ecs::prelude::*;

use super::{Cut, DrawList, Lineage, Look, Material, Pen, Picks, Placing, Quad, Rows, Surface, Textures};
use crate::{
    app::Stage,
    asset::Handle,
    camera::View,
    image::Image,
    math::{Affine2, Mat2, Rect, Vec2, nearest},
    parallel::{self, JOB_SIZE},
    table::{BLOCK, DENSE, full_mask, pieces},
    transform::Hierarchy,
};

/// A component that draws with a [`Pen`]. [`AddDrawable::add_drawable`] turns it on.
///
/// It is culled, sorted, lit and batched with everything else, and obeys `Layer`, `Z`, `YSort`, `Visible`, `Opacity`,
/// `Parallax`, `Unlit`, `Mask`, `Surface`, `Params`, `Billboard`, `Elevation` and `Tilt`.
/// Give it `#[require(Transform)]`.
pub trait Drawable: Component {
    /// The image that [`Setting::look`] is to show. By default that is plain white.
    fn image(&self) -> Option<&Handle<Image>> {
        None
    }

    /// A rectangle of the world that holds all that it draws at a world transform.
    fn bounds(&self, world: Affine2) -> Rect;

    /// Draws it, once for each camera that sees its bounds. Several threads may do so at once.
    fn draw(&self, pen: &mut Pen, setting: &Setting);
}

/// Where and how a [`Drawable`] is to be drawn.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    /// From its own space to the world, after parallax.
    pub world: Affine2,
    /// Its image and material.
    pub look: Look,
    /// What to multiply its alpha by.
    pub opacity: f32,
    /// The side of a screen pixel, in the world. In perspective, it is that near the drawable, roughly.
    pub pixel: f32,
    /// The corner of a screen pixel, if those are upright squares.
    grid: Option<Vec2>,
}

impl Setting {
    /// Plain white at the origin of the world, in a view.
    pub fn new(view: &View) -> Self {
        let (axes, pixel) = (view.axes(), view.pixel_size());
        let square = view.frustum().is_none() && (axes * pixel).abs_diff_eq(Mat2::IDENTITY, 2e-3);
        let grid = square.then(|| view.center() - view.pixels().center().fract() * pixel);
        Self { world: Affine2::IDENTITY, look: Look::SOLID, opacity: 1.0, pixel, grid }
    }

    /// The same view, with another place, look and opacity.
    #[inline]
    pub fn with(&self, world: Affine2, look: Look, opacity: f32) -> Self {
        Self { world, look, opacity, ..*self }
    }

    /// The nearest corner of a screen pixel to a place in the world, unless the camera is turned or stretched.
    #[inline]
    pub fn snap(&self, place: Vec2) -> Vec2 {
        self.grid.map_or(place, |grid| grid + nearest((place - grid) / self.pixel + 0.001) * self.pixel)
    }

    /// A colour after the opacity, as a [`Quad::tint`].
    #[inline]
    pub fn tint(&self, color: crate::Color) -> [u8; 4] {
        color.with_alpha(color.a * self.opacity).to_bytes()
    }
}

/// Teaches an app a new kind of [`Drawable`].
pub trait AddDrawable {
    /// Draws every entity that has a `D`.
    fn add_drawable<D: Drawable>(&mut self) -> &mut Self;
}

impl AddDrawable for App {
    fn add_drawable<D: Drawable>(&mut self) -> &mut Self {
        self.add_systems(PostUpdate, bake::<D>.in_set(Stage::Bake))
    }
}

fn bake<D: Drawable>(
    drawables: Query<(&D, Option<&Surface>, Placing)>,
    (lineage, hierarchy): (Res<Lineage>, Res<Hierarchy>),
    (mut list, mut textures): (ResMut<DrawList>, ResMut<Textures>),
) {
    let (white, plain) = (Handle::<Image>::default(), Handle::<Material>::default());
    let tables = drawables.contiguous_iter().expect(DENSE).map(|(drawables, surfaces, placing)| {
        let looks = drawables.iter().enumerate().map(|(row, drawable)| {
            let material = surfaces.map_or(&plain, |surfaces| &surfaces[row].0);
            textures.prepare_cel(drawable.image().unwrap_or(&white), Cut::WHOLE, 0, material).map(|cel| cel.look)
        });
        (drawables, looks.collect::<Vec<_>>(), Rows::new(placing, &lineage, &hierarchy))
    });
    let tables: Vec<_> = tables.collect();
    let total: usize = tables.iter().map(|(drawables, ..)| drawables.len()).sum();

    for list in list.views_mut().iter_mut().filter(|_| total > 0) {
        let (view, layers, pixel) = (list.view, list.camera.layers, list.view.pixel_size());
        // One may be a whole paragraph, so even a few hundred make several jobs.
        let (setting, job) = (Setting::new(&view), (total / 16).next_multiple_of(BLOCK).clamp(BLOCK, JOB_SIZE));
        let jobs = tables.iter().flat_map(|table| pieces(0..table.0.len(), job).map(move |rows| (table, rows, 0)));
        let mut jobs: Vec<_> = jobs.collect();
        let runs = list.add_runs(jobs.len());
        parallel::for_each(jobs.iter_mut().zip(runs), |(((drawables, looks, rows), range, drawn), run)| {
            let mut masks = Picks::default();
            masks.iter_mut().zip(pieces(range.clone(), BLOCK)).for_each(|(mask, block)| *mask = full_mask(block.len()));
            rows.bake(range.clone(), &mut masks, (&view, layers), run, drawables, |drawable, world| {
                // Smooth edges reach a little further.
                Quad::covering(drawable.bounds(world.affine()).grown(pixel * 2.0), [255; 4], Look::SOLID)
            });
            let look_of = |row: usize, _| looks[row];
            rows.redraw(range.clone(), &masks, run, &textures, look_of, |row, quad @ Quad { look, .. }, pen| {
                let Some(placed) = rows.placed(row, &view) else { return };
                let look = if placed.unlit { look.unlit() } else { look };
                let mut setting = setting.with(placed.world, look, placed.opacity);
                if view.frustum().is_some() {
                    let bounds = quad.bounds();
                    let middle = rows.plane(row, &view).point(bounds.center());
                    setting.pixel /= view.magnification(middle, bounds.size().length() / 2.0);
                }
                drawables[row].draw(pen, &setting);
                *drawn += 1;
            });
        });
        list.culled += total - jobs.iter().map(|job| job.2).sum::<usize>();
    }
}
