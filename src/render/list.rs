mod systems;

use std::collections::BTreeSet;

use bevy_ecs::prelude::*;
pub(super) use systems::{open, order};

use super::{
    Look, Pen, Plane, Quad, Run, SortKey,
    lighting::Lights,
    looks::Texel,
    order::{Order, Piece},
    pen,
    plane::Lift,
};
use crate::{
    Color,
    asset::{AssetId, Handle},
    camera::{Camera, DistanceFog, Fit, View},
    image::Image,
    math::{Affine2, Rect, Vec2, Vec3},
    parallel::{self, JOB_SIZE},
    table::pieces,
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
    /// The masks and details of all views, as of `Stage::Order`.
    pub(super) details: Vec<Texel>,
    /// In screen pixels.
    pub(super) window_size: Vec2,
    pub(super) time: f32,
    overflowed: bool,
    /// Last frame's overlay, for its memory.
    spare_overlay: Option<ViewList>,
}

impl DrawList {
    /// The list of each camera that sees anything, in the order that they draw, each followed by those of its effects.
    pub fn views(&self) -> &[ViewList] {
        &self.views
    }

    /// The same, to add to.
    pub fn views_mut(&mut self) -> &mut [ViewList] {
        &mut self.views
    }

    /// Has lists that [`ViewList::follower`] made drawn after the one at `index`. Do that in `Stage::Effects`.
    pub fn insert_after(&mut self, index: usize, followers: impl IntoIterator<Item = ViewList>) {
        self.views.splice(index + 1..index + 1, followers);
    }

    /// The list that covers the whole window, after all cameras, lights and effects. Use it in `Stage::Overlay`.
    ///
    /// Its world is the window's own pixels, from (0, 0) at the top left. It has no entity.
    pub fn overlay(&mut self) -> &mut ViewList {
        if self.views.last().is_none_or(|last| !last.is_overlay()) {
            let camera = Camera::default().with_fit(Fit::Window).with_background(Color::TRANSPARENT);
            let window = Window::new("", self.window_size.x as u32, self.window_size.y as u32);
            let view = View::new(&camera, Affine2::from_translation(self.window_size / 2.0), &window);
            let memory = self.spare_overlay.take().map(|old| old.emptied().0).unwrap_or_default();
            self.views.push(ViewList::new(Entity::PLACEHOLDER, camera, view, Lights::new(false), memory));
        }
        self.views.last_mut().expect("there is one now")
    }
}

/// What one camera is to draw.
pub struct ViewList {
    /// The camera's entity.
    pub entity: Entity,
    /// The camera's settings, with its background filled in. Changing its target redirects this frame.
    pub camera: Camera,
    /// What it sees.
    pub view: View,
    /// The camera's fog.
    pub fog: Option<DistanceFog>,
    /// How many drawables were left out. Whoever leaves them out adds to this.
    pub culled: usize,
    /// Whether its target is cleared even if an earlier list has drawn there in this frame.
    pub afresh: bool,
    /// The target that the camera had before any effect redirected it.
    pub(super) destination: AssetId,
    pub(super) lights: Lights,
    /// Three texels for each, the arrays that they read, and where they are in [`DrawList::details`].
    pub(super) masks: Vec<Texel>,
    pub(super) mask_images: BTreeSet<u32>,
    pub(super) masks_at: u32,
    /// The premultiplied colour that its target starts as, if it is the first to draw there.
    pub(super) clear: Option<Color>,
    pub(super) is_follower: bool,
    bounds: Rect,
    /// The first is for the background. Those past `used` are empty, and kept for their memory.
    runs: Vec<Run>,
    used: usize,
    order: Order,
}

impl ViewList {
    /// An empty, unlit list of the same camera, with a transparent background: a step of an effect.
    pub fn follower(&self, target: Handle<Image>, view: View) -> Self {
        let camera = Camera::default().with_target(target).with_background(Color::TRANSPARENT);
        Self {
            is_follower: true,
            ..Self::new(self.entity, camera, view.flat(), Lights::new(false), Default::default())
        }
    }

    /// Whether this is [`DrawList::overlay`], and no camera's.
    pub fn is_overlay(&self) -> bool {
        self.entity == Entity::PLACEHOLDER
    }

    /// Adds a quad, unless it is out of view or on a layer that the camera does not show.
    #[inline]
    pub fn push(&mut self, quad: Quad, key: SortKey) {
        if self.admits(quad.bounds(), key) {
            self.tail().push(quad, key);
        }
    }

    /// Adds whatever `draw` draws within `bounds`, unless that is out of view or on a layer that is not shown.
    pub fn draw(&mut self, bounds: Rect, key: SortKey, draw: impl FnOnce(&mut Pen)) {
        if self.admits(bounds, key) {
            self.tail().draw(key, draw);
        }
    }

    /// The same on a plane, where `bounds` are flat.
    pub fn draw_on(&mut self, plane: &Plane, bounds: Rect, key: SortKey, draw: impl FnOnce(&mut Pen)) {
        if *plane == Plane::GROUND {
            self.draw(bounds, key, draw);
        } else if self.camera.layers.contains(key.layer()) && plane.shows(bounds, &self.view) {
            self.tail().draw(key, |pen| draw(pen.with_plane(plane)));
        } else {
            self.culled += 1;
        }
    }

    /// Whether it has perspective or fog, or anything so far that is off the ground.
    pub fn is_in_space(&self) -> bool {
        self.view.frustum().is_some() || self.fog.is_some() || self.runs().iter().any(|run| !run.lifts.is_empty())
    }

    /// Adds `count` empty runs, which different threads can fill. They take every quad, so cull before you push.
    pub fn add_runs(&mut self, count: usize) -> &mut [Run] {
        self.used += count;
        self.runs.resize_with(self.runs.len().max(self.used), Run::default);
        &mut self.runs[self.used - count..self.used]
    }

    /// How many quads there are, without the background.
    pub fn len(&self) -> usize {
        self.runs().iter().map(Run::len).sum()
    }

    /// Whether there are none.
    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// The quads from back to front, as of `Stage::Order`.
    pub fn quads(&self) -> impl Iterator<Item = Quad> {
        self.pieces().flat_map(Piece::quads)
    }

    /// The corners of each quad with their heights, in no order. A triangle has its last twice. Use it before
    /// `Stage::Order`.
    pub fn outlines(&self) -> impl Iterator<Item = [Vec3; 4]> {
        self.runs().iter().flat_map(|run| {
            Piece::Straight(run).quads().enumerate().map(|(index, quad)| {
                let flat =
                    pen::corners(&quad, quad.look.detail().and_then(|at| run.details.get(at)), self.view.center());
                run.lifts.get(index).unwrap_or(&Lift::GROUND).carry(flat, &run.details, &self.view)
            })
        })
    }

    /// All but the background's.
    pub(super) fn runs(&self) -> &[Run] {
        &self.runs[1..self.used]
    }

    pub(super) fn pieces(&self) -> impl Iterator<Item = Piece<'_>> {
        self.background().map(Piece::Straight).into_iter().chain(self.order.pieces(&self.runs[1..]))
    }

    pub(super) fn background(&self) -> Option<&Run> {
        self.runs.first().filter(|run| !run.is_empty())
    }

    fn new(entity: Entity, camera: Camera, view: View, lights: Lights, (runs, order): (Vec<Run>, Order)) -> Self {
        let mut list = Self {
            entity,
            destination: camera.target.id(),
            camera,
            view,
            fog: None,
            culled: 0,
            afresh: false,
            lights,
            masks: Vec::new(),
            mask_images: BTreeSet::new(),
            masks_at: 0,
            clear: None,
            is_follower: false,
            bounds: view.bounds(),
            runs,
            used: 0,
            order,
        };
        list.add_runs(1);
        list
    }

    fn emptied(mut self) -> ((Vec<Run>, Order), Lights) {
        self.runs.truncate(self.used * 2 + 8);
        self.runs.iter_mut().for_each(Run::clear);
        self.order.clear();
        ((self.runs, self.order), self.lights)
    }

    #[inline]
    fn admits(&mut self, bounds: Rect, key: SortKey) -> bool {
        let shown = self.camera.layers.contains(key.layer()) && bounds.overlaps(self.bounds);
        self.culled += usize::from(!shown);
        shown
    }

    #[inline]
    fn tail(&mut self) -> &mut Run {
        let last = &self.runs[self.used - 1];
        if self.used == 1 || last.len() >= JOB_SIZE || last.is_deferred() {
            self.add_runs(1);
        }
        &mut self.runs[self.used - 1]
    }

    /// Clears the target to the background if that is all it takes, and otherwise adds a quad.
    fn lay_background(&mut self, first: bool, window_size: Vec2) {
        let size = self.camera.target.get().map_or(window_size, |image| image.size().as_vec2());
        let base = if self.camera.is_on_screen() { Color::BLACK } else { Color::TRANSPARENT };
        let background = self.camera.background.unwrap_or(base);
        let cleared = first && (self.view.pixels() == Rect { min: Vec2::ZERO, max: size } || background == base);
        self.clear = first.then(|| base.mix(background.with_alpha(1.0), if cleared { background.a } else { 0.0 }));
        if !cleared && background.a > 0.0 {
            // It is drawn without perspective.
            let seen = self.view.flat().bounds();
            let area = seen.grown(seen.size().max_element() / 16.0);
            self.runs[0].push(Quad::covering(area, background.to_bytes(), Look::SOLID.unlit()), SortKey::BACK);
        }
    }

    /// Moves the masks and then the details of each run to its part of the frame's.
    fn file_details(&mut self, part: &mut [Texel]) {
        let (masks, mut rest) = part.split_at_mut(self.masks.len());
        masks.copy_from_slice(&self.masks);
        let mut end = self.masks_at as usize + masks.len();
        let jobs = self.runs[..self.used].iter_mut().filter(|run| !run.details.is_empty()).map(|run| {
            let target = rest.split_off_mut(..run.details.len()).expect("they were counted");
            end += target.len();
            (run, end - target.len(), target)
        });
        parallel::for_each(jobs, |(run, start, target)| run.file_details(start, target));
    }

    fn split_long_runs(&mut self) {
        for index in 0..self.used {
            if self.runs[index].len() > Run::MAX_LEN {
                let mut long = std::mem::take(&mut self.runs[index]);
                for range in pieces(0..long.len(), Run::MAX_LEN) {
                    long.copy_to(&mut self.add_runs(1)[0], range);
                }
                long.clear();
                self.runs[index] = long;
            }
        }
    }
}
