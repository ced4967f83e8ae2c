use bevy_ecs::prelude::*;

use super::{
    Look, Quad, Run, SortKey,
    order::{Order, Piece},
};
use crate::{
    Color,
    camera::{Camera, ClearColor, View},
    math::{Rect, Vec2},
    parallel::JOB_SIZE,
    transform::SpawnOrder,
    window::Window,
};

/// What is to be drawn in this frame: a list of quads for each camera.
///
/// The lists are emptied in `Stage::Prepare`, filled in `Stage::Bake`, and can be read in order after `Stage::Order`.
///
/// ```
/// # use kineo::{prelude::*, render::*};
/// fn underline(mut list: ResMut<DrawList>) {
///     for view in list.views_mut() {
///         let quad = Quad::covering(Rect::new(0.0, 700.0, 1280.0, 2.0), Color::RED.to_bytes(), Look::SOLID);
///         view.push(quad, SortKey::one_frame(Layer(0), 0));
///     }
/// }
/// # App::new().add_systems(PostUpdate, underline.in_set(Stage::Bake));
/// ```
#[derive(Resource, Default)]
pub struct DrawList {
    views: Vec<ViewList>,
    /// What the whole frame starts as.
    pub(super) clear: Color,
    /// In screen pixels.
    pub(super) window_size: Vec2,
}

impl DrawList {
    /// The list of each camera that sees anything, in the order that they draw.
    pub fn views(&self) -> &[ViewList] {
        &self.views
    }

    /// The same, to add to.
    pub fn views_mut(&mut self) -> &mut [ViewList] {
        &mut self.views
    }
}

/// What one camera is to draw.
pub struct ViewList {
    /// The camera's entity.
    pub entity: Entity,
    /// The camera's settings.
    pub camera: Camera,
    /// What it sees.
    pub view: View,
    /// How many drawables were left out. Whoever leaves them out adds to this.
    pub culled: usize,
    bounds: Rect,
    /// How many quads are the camera's own background.
    pub(super) backgrounds: usize,
    /// Those past `used` are empty, and kept for their memory.
    runs: Vec<Run>,
    used: usize,
    order: Order,
}

impl ViewList {
    /// Adds a quad, unless it is out of view or on a layer that the camera does not show.
    #[inline]
    pub fn push(&mut self, quad: Quad, key: SortKey) {
        if self.camera.layers.contains(key.layer()) && quad.bounds().overlaps(self.bounds) {
            self.tail().push(quad, key);
        } else {
            self.culled += 1;
        }
    }

    /// Adds `count` empty runs, which different threads can fill. They take every quad, so cull before you push.
    pub fn add_runs(&mut self, count: usize) -> &mut [Run] {
        self.used += count;
        self.runs.resize_with(self.runs.len().max(self.used), Run::default);
        &mut self.runs[self.used - count..self.used]
    }

    /// How many quads there are.
    pub fn len(&self) -> usize {
        self.runs().iter().map(Run::len).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The quads from back to front, as of `Stage::Order`.
    pub fn quads(&self) -> impl Iterator<Item = &Quad> {
        self.pieces().flat_map(|piece| (0..piece.len()).map(move |index| piece.quad(index)))
    }

    pub(super) fn runs(&self) -> &[Run] {
        &self.runs[..self.used]
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.order.pieces(&self.runs)
    }

    #[inline]
    fn tail(&mut self) -> &mut Run {
        if self.runs().last().is_none_or(|run| run.len() >= JOB_SIZE) {
            self.add_runs(1);
        }
        &mut self.runs[self.used - 1]
    }
}

/// Gives each camera an empty list, but for its background.
pub(super) fn open(
    mut list: ResMut<DrawList>,
    cameras: Query<(Entity, &Camera, &View, &SpawnOrder)>,
    clear: Res<ClearColor>,
    window: Res<Window>,
) {
    let mut cameras: Vec<_> = cameras.iter().filter(|(_, _, view, _)| !view.is_empty()).collect();
    cameras.sort_by_key(|&(_, camera, _, spawn)| (camera.order, spawn));
    let whole = Rect { min: Vec2::ZERO, max: window.pixels().as_vec2() };

    let mut spare = std::mem::take(&mut list.views).into_iter();
    (list.clear, list.window_size) = (Color::BLACK, whole.max);
    for (entity, camera, &view, _) in cameras {
        let (mut runs, mut order) = <(Vec<Run>, Order)>::default();
        if let Some(old) = spare.next() {
            (runs, order) = (old.runs, old.order);
            runs.truncate(old.used * 2 + 8);
            runs.iter_mut().for_each(Run::clear);
            order.clear();
        }
        let mut new = ViewList {
            entity,
            camera: camera.clone(),
            view,
            bounds: view.bounds(),
            culled: 0,
            backgrounds: 0,
            runs,
            used: 0,
            order,
        };

        let background = camera.background.unwrap_or(clear.0);
        if list.views.is_empty() && (view.pixels() == whole || background == Color::BLACK) {
            list.clear = Color::BLACK.mix(background, background.a).with_alpha(1.0);
        } else if background.a > 0.0 {
            let area = view.bounds().grown(view.bounds().size().max_element() / 16.0);
            new.add_runs(1)[0].push(Quad::covering(area, background.to_bytes(), Look::SOLID), SortKey::BACK);
            new.backgrounds = 1;
        }
        list.views.push(new);
    }
}

pub(super) fn order(mut list: ResMut<DrawList>) {
    for view in &mut list.views {
        view.order.sort(&view.runs[..view.used]);
    }
}
