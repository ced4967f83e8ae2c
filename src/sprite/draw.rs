use bevy_ecs::{prelude::*, system::SystemParam};

use super::Sprite;
use crate::{
    asset::{AssetId, Handle},
    camera::Layer,
    image::Image,
    render::{DrawList, SortKey, Textures},
    transform::Transform,
};

/// Draws for this frame only, with no entity, in the same batches as everything else. Use it in `Update`.
///
/// It covers the entities on its layer, and later calls cover earlier ones.
///
/// ```
/// # use kineo::prelude::*;
/// fn crosshair(mut draw: Draw, cursor: Res<Cursor>, assets: Res<Assets>) {
///     draw.on_layer(10).sprite(&Sprite::new(assets.load("crosshair.png")), cursor.world);
/// }
/// ```
#[derive(SystemParam)]
pub struct Draw<'w, 's> {
    calls: ResMut<'w, Calls>,
    layer: Local<'s, (u64, Layer)>,
}

impl Draw<'_, '_> {
    /// Has this system's later calls in this frame draw on `layer`, in place of layer 0.
    pub fn on_layer(&mut self, layer: i8) -> &mut Self {
        *self.layer = (self.calls.frame, Layer(layer));
        self
    }

    /// Draws a sprite at a position, or with a whole [`Transform`].
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite, at: impl Into<Transform>) -> &mut Self {
        let calls = &mut *self.calls;
        let layer = if self.layer.0 == calls.frame { self.layer.1 } else { Layer(0) };
        let image = sprite.image.id();
        calls.images.resize_with(calls.images.len().max(image.index() + 1), Default::default);
        // Cloning a handle is an atomic change, so each is cloned once, however often it is drawn.
        let (held, last_drawn) = &mut calls.images[image.index()];
        if held.id() != image {
            *held = sprite.image.clone();
            calls.held.push(image);
        }
        *last_drawn = calls.frame;
        calls.sprites.push(Sprite { image: Handle::default(), ..*sprite });
        calls.calls.push(Call { image, transform: at.into(), layer });
        self
    }
}

#[derive(Resource, Default)]
pub(super) struct Calls {
    frame: u64,
    calls: Vec<Call>,
    /// The sprite of each call, without its image.
    sprites: Vec<Sprite>,
    /// By asset id, with the frame that it was last drawn in. They are held until a frame goes by without them, so a
    /// game need not keep the handles.
    images: Vec<(Handle<Image>, u64)>,
    held: Vec<AssetId>,
}

struct Call {
    image: AssetId,
    transform: Transform,
    layer: Layer,
}

pub(super) fn bake(calls: ResMut<Calls>, mut list: ResMut<DrawList>, mut textures: ResMut<Textures>) {
    let Calls { frame, calls, sprites, images, held } = calls.into_inner();
    for view in list.views_mut() {
        for ((call, sprite), number) in calls.iter().zip(&*sprites).zip(0..) {
            match textures.prepare(&images[call.image.index()].0, sprite.cut) {
                Some(frames) => {
                    view.push(sprite.bake(&frames, call.transform.affine()), SortKey::one_frame(call.layer, number))
                }
                None => view.culled += 1,
            }
        }
    }
    held.retain(|image| {
        let (handle, last_drawn) = &mut images[image.index()];
        if last_drawn != frame {
            *handle = Handle::default();
        }
        last_drawn == frame
    });
    *frame += 1;
    calls.clear();
    sprites.clear();
}
