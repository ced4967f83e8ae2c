//! Drawing that lasts for one frame, and needs no entity.

mod bake;
#[cfg(feature = "text")]
mod text;

use std::mem::ManuallyDrop;

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    Color,
    app::Stage,
    asset::{AssetId, Handle},
    camera::Layer,
    image::Image,
    math::{Rect, Vec2},
    render::{Look, Material},
    shape::{Model, Shape},
    sprite::Sprite,
    transform::Transform,
};

/// Makes [`Draw`] work.
#[derive(Default)]
pub struct DrawPlugin;

impl Plugin for DrawPlugin {
    fn build(&self, app: &mut App) {
        app.insert_resource(Calls { styles: vec![Style::default()], ..Default::default() })
            .add_systems(PostUpdate, bake::bake.in_set(Stage::Bake));
        #[cfg(feature = "text")]
        app.add_systems(PostUpdate, text::ink.after(crate::text::TextSystems).before(Stage::Bake));
    }
}

/// Draws for this frame only, with no entity, in the same batches as everything else. Use it in `Update`.
///
/// It covers the entities on its layer, and later calls cover earlier ones. The layer, material, clip and lighting
/// that a system sets hold for its later calls in the same frame.
///
/// ```
/// # use kineo::prelude::*;
/// fn crosshair(mut draw: Draw, cursor: Res<Cursor>, assets: Res<Assets>) {
///     draw.on_layer(10).sprite(&Sprite::new(assets.load("crosshair.png")), cursor.world);
///     draw.circle(cursor.world, 3.0, Color::RED);
/// }
/// ```
#[derive(SystemParam)]
pub struct Draw<'w, 's> {
    calls: ResMut<'w, Calls>,
    /// The frame in which this system last set a style, and which that was.
    style: Local<'s, (u64, u32)>,
}

impl Draw<'_, '_> {
    /// Draws on `layer`, in place of layer 0.
    pub fn on_layer(&mut self, layer: i8) -> &mut Self {
        self.restyle(|style| style.layer = Layer(layer))
    }

    /// Draws with a material. The default handle stands for none.
    pub fn with_material(&mut self, material: &Handle<Material>) -> &mut Self {
        self.restyle(|style| style.material = material.clone())
    }

    /// Draws only within a rectangle of the world, or with `None` anywhere.
    pub fn within(&mut self, area: impl Into<Option<Rect>>) -> &mut Self {
        self.restyle(|style| style.clip = area.into())
    }

    /// Says whether lights reach what is drawn, as they do by default.
    pub fn lit(&mut self, lit: bool) -> &mut Self {
        self.restyle(|style| style.unlit = !lit)
    }

    /// Draws a sprite at a position, or with a whole [`Transform`].
    #[inline]
    pub fn sprite(&mut self, sprite: &Sprite, at: impl Into<Transform>) -> &mut Self {
        let (call, calls, image) = (self.call(at.into()), &mut *self.calls, sprite.image.id());
        calls.images.resize_with(calls.images.len().max(image.index() + 1), Default::default);
        // Cloning a handle is an atomic change, so each is cloned once, however often it is drawn.
        let (held, last_drawn) = &mut calls.images[image.index()];
        if held.id() != image {
            *held = sprite.image.clone();
            calls.held.push(image);
        }
        *last_drawn = calls.frame;
        calls.sprites.push(ManuallyDrop::new(Sprite { image: Handle::default(), ..*sprite }));
        calls.sprite_calls.push((call, image));
        self
    }

    /// Draws any shape, filled or stroked.
    #[inline]
    pub fn shape(&mut self, shape: &Shape, at: impl Into<Transform>) -> &mut Self {
        self.add_shape(shape.clone(), at.into())
    }

    /// Draws a mesh.
    pub fn model(&mut self, model: &Model, at: impl Into<Transform>) -> &mut Self {
        let call = self.call(at.into());
        self.calls.models.push((call, model.clone()));
        self
    }

    /// Fills a rectangle.
    #[inline]
    pub fn rect(&mut self, rect: Rect, color: Color) -> &mut Self {
        self.add_shape(Shape::rect(rect.size().x, rect.size().y).with_fill(color), rect.center().into())
    }

    /// Fills a circle.
    #[inline]
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) -> &mut Self {
        self.ellipse(center, Vec2::splat(radius), color)
    }

    /// Fills an ellipse.
    #[inline]
    pub fn ellipse(&mut self, center: Vec2, radii: Vec2, color: Color) -> &mut Self {
        self.add_shape(Shape::ellipse(radii.x, radii.y).with_fill(color), center.into())
    }

    /// Fills a polygon.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color) -> &mut Self {
        self.add_shape(Shape::polygon(corners).with_fill(color), Transform::IDENTITY)
    }

    /// Draws a straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) -> &mut Self {
        self.add_shape(Shape::line(from, to).with_stroke(width, color), Transform::IDENTITY)
    }

    #[inline]
    fn add_shape(&mut self, shape: Shape, at: Transform) -> &mut Self {
        let call = self.call(at);
        self.calls.shapes.push((call, shape));
        self
    }

    #[inline]
    fn style(&self) -> u32 {
        if self.style.0 == self.calls.frame { self.style.1 } else { 0 }
    }

    #[inline]
    fn call(&mut self, transform: Transform) -> Call {
        let (style, calls) = (self.style(), &mut *self.calls);
        calls.count += 1;
        Call { transform, style, number: calls.count }
    }

    fn restyle(&mut self, change: impl FnOnce(&mut Style)) -> &mut Self {
        let mut style = self.calls.styles[self.style() as usize].clone();
        change(&mut style);
        if style != self.calls.styles[self.style() as usize] {
            *self.style = (self.calls.frame, self.calls.styles.len() as u32);
            self.calls.styles.push(style);
        }
        self
    }
}

#[derive(Clone, Default, PartialEq)]
struct Style {
    layer: Layer,
    material: Handle<Material>,
    clip: Option<Rect>,
    unlit: bool,
}

impl Style {
    #[inline]
    fn apply(&self, look: Look) -> Look {
        if self.unlit { look.unlit() } else { look }
    }
}

struct Call {
    transform: Transform,
    style: u32,
    number: u32,
}

#[derive(Resource, Default)]
struct Calls {
    frame: u64,
    count: u32,
    /// The first is the default.
    styles: Vec<Style>,
    sprite_calls: Vec<(Call, AssetId)>,
    /// The sprite of each of those, without its image, and so with nothing to drop.
    sprites: Vec<ManuallyDrop<Sprite>>,
    shapes: Vec<(Call, Shape)>,
    models: Vec<(Call, Model)>,
    #[cfg(feature = "text")]
    texts: text::Texts,
    /// By asset id, with the frame that it was last drawn in. They are held until a frame goes by without them, so a
    /// game need not keep the handles.
    images: Vec<(Handle<Image>, u64)>,
    held: Vec<AssetId>,
    /// Last frame's, held for the same reason.
    old: (Vec<Style>, Vec<(Call, Model)>),
}
