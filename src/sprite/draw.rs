use bevy_ecs::{prelude::*, system::SystemParam};

use super::Sprite;
use crate::{
    camera::Layer,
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
    pub fn sprite(&mut self, sprite: &Sprite, at: impl Into<Transform>) -> &mut Self {
        let calls = &mut *self.calls;
        let layer = if self.layer.0 == calls.frame { self.layer.1 } else { Layer(0) };
        // Sharing the last call's sprite spares its handle's count two atomic changes.
        if calls.sprites.last() != Some(sprite) {
            calls.sprites.push(sprite.clone());
        }
        calls.calls.push(Call { sprite: calls.sprites.len() as u32 - 1, transform: at.into(), layer });
        self
    }
}

#[derive(Resource, Default)]
pub(super) struct Calls {
    frame: u64,
    calls: Vec<Call>,
    sprites: Vec<Sprite>,
    /// These keep their images loaded for one more frame, so a game need not hold the handles.
    last_sprites: Vec<Sprite>,
}

struct Call {
    sprite: u32,
    transform: Transform,
    layer: Layer,
}

pub(super) fn bake(calls: ResMut<Calls>, mut list: ResMut<DrawList>, mut textures: ResMut<Textures>) {
    let Calls { frame, calls, sprites, last_sprites } = calls.into_inner();
    for view in list.views_mut() {
        for (call, number) in calls.iter().zip(0..) {
            let sprite = &sprites[call.sprite as usize];
            match textures.prepare(&sprite.image, sprite.cut) {
                Some(frames) => {
                    let quad = sprite.bake(&frames, call.transform.affine());
                    view.push(quad, SortKey::one_frame(call.layer, number));
                }
                None => view.culled += 1,
            }
        }
    }
    *frame += 1;
    calls.clear();
    last_sprites.clear();
    std::mem::swap(sprites, last_sprites);
}
