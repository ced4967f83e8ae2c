use bevy_ecs::prelude::*;

use super::stamp::Stamp;
use crate::{
    Color,
    asset::Handle,
    image::{Filter, Image},
    math::{Affine2, Vec2, vec2},
    render::{Blend, Cel, Cut, Quad},
    transform::Transform,
};

/// A picture at an entity's [`Transform`].
///
/// Nothing is drawn while its image loads, and a chequered square if that fails.
///
/// ```
/// # use kineo::prelude::*;
/// # fn setup(mut commands: Commands, assets: Res<Assets>) {
/// commands.spawn(Sprite::new(assets.load("tiles.png")).with_grid(8, 4).with_frame(5).with_anchor(Anchor::BOTTOM));
/// commands.spawn((Sprite::solid(Color::RED, 100.0, 8.0), Transform::at(60.0, 20.0)));
/// # }
/// ```
#[derive(Component, Clone, Debug, PartialEq)]
#[component(summary_tick)]
#[require(Transform, Stamp)]
// Each fills one cache line.
#[repr(align(64))]
pub struct Sprite {
    /// The image. The default handle is plain white.
    pub image: Handle<Image>,
    /// How the image is cut into frames.
    pub cut: Cut,
    /// The frame to show. A number past the end shows the last.
    pub frame: u32,
    /// The size before any scaling. By default it is that of the frame.
    pub size: Option<Vec2>,
    /// The point that stays at the entity's position, from (0, 0) at the top left to (1, 1) at the bottom right.
    pub anchor: Vec2,
    /// The colour that the picture is multiplied by. Its alpha fades this sprite, but not its children.
    pub tint: Color,
    /// Mirrors left and right, about the anchor.
    pub flip_x: bool,
    /// Mirrors top and bottom, about the anchor.
    pub flip_y: bool,
    /// How the picture meets what is behind it.
    pub blend: Blend,
    /// The filter, if not the camera's.
    pub filter: Option<Filter>,
}

impl Sprite {
    /// The whole of an image, or the first frame of its sheet, at its own size and centred.
    pub fn new(image: Handle<Image>) -> Self {
        Self {
            image,
            cut: Cut::WHOLE,
            frame: 0,
            size: None,
            anchor: Anchor::CENTER,
            tint: Color::WHITE,
            flip_x: false,
            flip_y: false,
            blend: Blend::Normal,
            filter: None,
        }
    }

    /// A rectangle of one colour.
    pub fn solid(color: Color, width: f32, height: f32) -> Self {
        Self::new(Handle::default()).with_tint(color).with_size(width, height)
    }

    /// Uses only a part of the image, in pixels.
    pub fn with_region(self, x: u16, y: u16, width: u16, height: u16) -> Self {
        Self { cut: Cut { x, y, width, height, ..self.cut }, ..self }
    }

    /// Divides the image, or its region, into frames that count along rows.
    pub fn with_grid(self, columns: u16, rows: u16) -> Self {
        Self { cut: Cut { columns, rows, ..self.cut }, ..self }
    }

    /// Sets [`Sprite::frame`].
    pub fn with_frame(self, frame: u32) -> Self {
        Self { frame, ..self }
    }

    /// Sets [`Sprite::size`].
    pub fn with_size(self, width: f32, height: f32) -> Self {
        Self { size: Some(vec2(width, height)), ..self }
    }

    /// Sets [`Sprite::anchor`]. [`Anchor`] names the usual ones.
    pub fn with_anchor(self, anchor: Vec2) -> Self {
        Self { anchor, ..self }
    }

    /// Sets [`Sprite::tint`].
    pub fn with_tint(self, tint: Color) -> Self {
        Self { tint, ..self }
    }

    /// Sets [`Sprite::flip_x`] and [`Sprite::flip_y`].
    pub fn with_flip(self, flip_x: bool, flip_y: bool) -> Self {
        Self { flip_x, flip_y, ..self }
    }

    /// Sets [`Sprite::blend`].
    pub fn with_blend(self, blend: Blend) -> Self {
        Self { blend, ..self }
    }

    /// Sets [`Sprite::filter`].
    pub fn with_filter(self, filter: Filter) -> Self {
        Self { filter: Some(filter), ..self }
    }

    /// Its size before any scaling, unless that is up to an image that has not loaded.
    pub fn natural_size(&self) -> Option<Vec2> {
        self.size.or_else(|| Some(self.cut.frame_size(&*self.image.get()?, self.frame).as_vec2()))
    }

    /// Bakes the sprite at a world transform. [`Quad::vertices`] then gives its four corners in the world.
    ///
    /// `cel` comes from [`Textures`](crate::render::Textures).
    ///
    /// ```
    /// # use kineo::{prelude::*, render::Textures};
    /// fn corners(sprites: Query<(&Sprite, &WorldTransform)>, mut textures: ResMut<Textures>) {
    ///     for (sprite, world) in &sprites {
    ///         if let Some(cel) = textures.prepare_cel(&sprite.image, sprite.cut, sprite.frame, &Handle::default()) {
    ///             println!("{:?}", sprite.bake(&cel, world.affine()).vertices());
    ///         }
    ///     }
    /// }
    /// # App::new().add_systems(PostUpdate, corners.in_set(Stage::Bake));
    /// ```
    #[inline]
    pub fn bake(&self, cel: &Cel, world: Affine2) -> Quad {
        Stamp::new(self, cel).bake(world)
    }
}

/// Names for the usual values of [`Sprite::anchor`].
#[derive(Debug)]
pub enum Anchor {}

impl Anchor {
    /// The pivot that the image's file gives to each frame, or else the middle.
    pub const PIVOT: Vec2 = Vec2::MAX;
    /// The top left corner.
    pub const TOP_LEFT: Vec2 = vec2(0.0, 0.0);
    /// The middle of the top edge.
    pub const TOP: Vec2 = vec2(0.5, 0.0);
    /// The top right corner.
    pub const TOP_RIGHT: Vec2 = vec2(1.0, 0.0);
    /// The middle of the left edge.
    pub const LEFT: Vec2 = vec2(0.0, 0.5);
    /// The middle.
    pub const CENTER: Vec2 = vec2(0.5, 0.5);
    /// The middle of the right edge.
    pub const RIGHT: Vec2 = vec2(1.0, 0.5);
    /// The bottom left corner.
    pub const BOTTOM_LEFT: Vec2 = vec2(0.0, 1.0);
    /// The middle of the bottom edge, where a character's feet are.
    pub const BOTTOM: Vec2 = vec2(0.5, 1.0);
    /// The bottom right corner.
    pub const BOTTOM_RIGHT: Vec2 = vec2(1.0, 1.0);
}
