//! An effect's pass is a draw list of one quad, which shows one image with a material and is drawn on another.

use bevy_ecs::prelude::*;
use bevy_platform::collections::HashMap;

use super::Effects;
use crate::{
    asset::{Assets, Handle, LoadState},
    gpu::Gpu,
    image::{Image, Mipmaps},
    math::{Rect, UVec2, Vec2},
    render::{Cel, Cut, DrawList, Material, Quad, Shader, SortKey, Textures, ViewList},
};

/// The passes of one camera's effects, as an [`Effect`](super::Effect) adds to them.
pub struct Chain<'a> {
    scene: &'a ViewList,
    assets: &'a Assets,
    textures: &'a mut Textures,
    held: &'a mut Held,
    size: UVec2,
    hdr: bool,
    /// The picture, and the image that it was in before.
    picture: Handle<Image>,
    before: Option<Handle<Image>>,
    /// What has yet to be done to the picture. If it is the last, it is drawn straight to the camera's target.
    pending: Option<Material>,
    passes: Vec<ViewList>,
}

/// Assets are held until a frame goes by without them.
#[derive(Default)]
pub(super) struct Held {
    shaders: HashMap<&'static str, Handle<Shader>>,
    spare_images: Vec<Handle<Image>>,
    images: Vec<Handle<Image>>,
    materials: Vec<Handle<Material>>,
}

impl Chain<'_> {
    /// The size of the picture, in pixels.
    pub fn size(&self) -> UVec2 {
        self.size
    }

    /// Replaces the picture with itself, as a material draws it.
    pub fn apply(&mut self, material: Material) {
        let layers = material.layers.iter().map(|layer| layer.image.state());
        if layers.chain([material.shader.state()]).all(|state| matches!(state, LoadState::Ready)) {
            self.picture();
            self.pending = Some(material);
        }
    }

    /// The picture so far, to read from.
    pub fn picture(&mut self) -> Handle<Image> {
        if let Some(material) = self.pending.take() {
            let (source, target) = (self.picture.clone(), self.before.take().unwrap_or_else(|| self.image(self.size)));
            self.draw(&source, material, &target);
            self.passes.last_mut().into_iter().for_each(|pass| pass.afresh = true);
            (self.picture, self.before) = (target, Some(source));
        }
        self.picture.clone()
    }

    /// A transparent image for this frame, to draw on and then read.
    pub fn image(&mut self, size: UVec2) -> Handle<Image> {
        let Held { spare_images, images, .. } = self.held;
        let size = size.max(UVec2::ONE);
        let fits =
            |spare: &Handle<Image>| spare.get().is_some_and(|image| (image.size(), image.is_hdr()) == (size, self.hdr));
        let image = spare_images.iter().position(fits).map(|index| spare_images.remove(index)).unwrap_or_else(|| {
            self.assets.add(if self.hdr { Image::hdr_target(size.x, size.y) } else { Image::target(size.x, size.y) })
        });
        self.textures.prepare(&image, Cut::WHOLE);
        images.push_mut(image).clone()
    }

    /// Draws `source` with a material over the whole of `target`, blending as a sprite does.
    pub fn draw(&mut self, source: &Handle<Image>, material: Material, target: &Handle<Image>) {
        let size = target.get().map_or(Vec2::ONE, |image| image.size().as_vec2());
        self.draw_in(source, material, target, Rect { min: Vec2::ZERO, max: size });
    }

    /// A shader that is part of the program, compiled when it is first asked for by `name`.
    ///
    /// # Panics
    /// If it does not compile.
    pub fn shader(&mut self, name: &'static str, text: &str) -> Handle<Shader> {
        let compile = || self.assets.add(Shader::new(name, text).unwrap_or_else(|error| panic!("{error}")));
        self.held.shaders.entry(name).or_insert_with(compile).clone()
    }

    fn draw_in(&mut self, source: &Handle<Image>, mut material: Material, target: &Handle<Image>, pixels: Rect) {
        // Parameters may change on every frame, so they go with the quad and the material stays the same.
        let params = std::mem::take(&mut material.params);
        material.sampling.mipmaps = Mipmaps::Off;
        let material = self.held.materials.push_mut(self.assets.share(material.unlit()));
        let mut pass = self.scene.follower(target.clone(), self.scene.view.with_pixels(pixels));
        if let Some(Cel { look, .. }) = self.textures.prepare_cel(source, Cut::WHOLE, 0, material) {
            let to_world = pass.view.axes().inverse();
            let (across, down) = (to_world.x_axis * pixels.size().x, to_world.y_axis * pixels.size().y);
            let quad = Quad { across, down, origin: (across + down) * -0.5, tint: [255; 4], look };
            pass.add_runs(1)[0].draw(SortKey::BACK, |pen| pen.with_params(&params, look, self.textures).pinned(quad));
        }
        self.passes.push(pass);
    }
}

pub(super) fn apply(
    effects: Query<&Effects>,
    (assets, gpu): (Res<Assets>, Res<Gpu>),
    (mut list, mut textures): (ResMut<DrawList>, ResMut<Textures>),
    mut held: Local<Held>,
) {
    held.spare_images = std::mem::take(&mut held.images);
    let _last_materials = std::mem::take(&mut held.materials);
    for index in (0..list.views().len()).rev() {
        let scene = &list.views()[index];
        let Some(Effects(effects)) = effects.get(scene.entity).ok().filter(|effects| !effects.0.is_empty()) else {
            continue;
        };
        let size = scene.view.pixels().size().as_uvec2().min(UVec2::splat(gpu.limits.max_texture_dimension_2d));
        let mut chain = Chain {
            scene,
            assets: &assets,
            textures: &mut textures,
            held: &mut held,
            size,
            hdr: effects.iter().any(|effect| effect.needs_hdr()),
            picture: Handle::default(),
            before: None,
            pending: None,
            passes: Vec::new(),
        };
        let first = chain.image(size);
        chain.picture = first.clone();
        effects.iter().for_each(|effect| effect.apply(&mut chain));
        let (last, material) = (chain.picture.clone(), chain.pending.take().unwrap_or_default());
        chain.draw_in(&last, material, &scene.camera.target, scene.view.pixels());

        let passes = chain.passes;
        let scene = &mut list.views_mut()[index];
        (scene.camera.target, scene.view) =
            (first, scene.view.with_pixels(Rect { min: Vec2::ZERO, max: size.as_vec2() }));
        list.insert_after(index, passes);
    }
    held.spare_images.clear();
}
