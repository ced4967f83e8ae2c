//! Drawing that lasts for one frame, and needs no entity.

#[cfg(feature = "text")]
mod text;

use bevy_app::prelude::*;
use bevy_ecs::{prelude::*, system::SystemParam};

use crate::{
    Color,
    app::Stage,
    asset::{AssetId, Handle},
    camera::Layer,
    image::Image,
    math::{Affine2, Rect, Vec2},
    render::{Cut, DrawList, Drawable, Look, Mask, MaskId, Material, Setting, SortKey, Textures, ViewList},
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
            .add_systems(PostUpdate, bake.in_set(Stage::Bake));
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
        calls.sprites.push(Sprite { image: Handle::default(), ..*sprite });
        calls.sprite_calls.push((call, image));
        self
    }

    /// Draws any shape, filled or stroked.
    pub fn shape(&mut self, shape: &Shape, at: impl Into<Transform>) -> &mut Self {
        let call = self.call(at.into());
        self.calls.shapes.push((call, shape.clone()));
        self
    }

    /// Draws a mesh.
    pub fn model(&mut self, model: &Model, at: impl Into<Transform>) -> &mut Self {
        let call = self.call(at.into());
        self.calls.models.push((call, model.clone()));
        self
    }

    /// Fills a rectangle.
    pub fn rect(&mut self, rect: Rect, color: Color) -> &mut Self {
        self.shape(&Shape::rect(rect.size().x, rect.size().y).with_fill(color), rect.center())
    }

    /// Fills a circle.
    pub fn circle(&mut self, center: Vec2, radius: f32, color: Color) -> &mut Self {
        self.ellipse(center, Vec2::splat(radius), color)
    }

    /// Fills an ellipse.
    pub fn ellipse(&mut self, center: Vec2, radii: Vec2, color: Color) -> &mut Self {
        self.shape(&Shape::ellipse(radii.x, radii.y).with_fill(color), center)
    }

    /// Fills a polygon.
    pub fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>, color: Color) -> &mut Self {
        self.shape(&Shape::polygon(corners).with_fill(color), Vec2::ZERO)
    }

    /// Draws a straight line.
    pub fn line(&mut self, from: Vec2, to: Vec2, width: f32, color: Color) -> &mut Self {
        self.shape(&Shape::line(from, to).with_stroke(width, color), Vec2::ZERO)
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
    /// The sprite of each of those, without its image.
    sprites: Vec<Sprite>,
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

fn bake(calls: ResMut<Calls>, mut list: ResMut<DrawList>, mut textures: ResMut<Textures>) {
    let Calls {
        frame,
        count,
        styles,
        sprite_calls,
        sprites,
        shapes,
        models,
        images,
        held,
        old,
        #[cfg(feature = "text")]
        texts,
    } = calls.into_inner();
    for view in list.views_mut().iter_mut().filter(|_| *count > 0) {
        let clip = |style: &Style| {
            style.clip.map_or(MaskId::NONE, |area| {
                view.add_mask(&Mask::rect(area), Affine2::IDENTITY, MaskId::NONE, &mut textures)
            })
        };
        let masks: Vec<_> = styles.iter().map(clip).collect();
        for ((call, image), sprite) in sprite_calls.iter().zip(&*sprites) {
            let (style, mask) = (&styles[call.style as usize], masks[call.style as usize]);
            let Some(cel) = textures.prepare_cel(&images[image.index()].0, sprite.cut, sprite.frame, &style.material)
            else {
                view.culled += 1;
                continue;
            };
            let (mut quad, key) =
                (sprite.bake(&cel, call.transform.affine()), SortKey::one_frame(style.layer, call.number));
            quad.look = style.apply(quad.look);
            match mask {
                MaskId::NONE => view.push(quad, key),
                _ => view.draw(quad.bounds(), key, move |pen| pen.with_mask(mask).quad(quad)),
            }
        }
        bake_drawables(shapes.iter().map(|(call, shape)| (call, shape)), (styles, &masks), view, &mut textures);
        bake_drawables(models.iter().map(|(call, model)| (call, model)), (styles, &masks), view, &mut textures);
        #[cfg(feature = "text")]
        bake_drawables(texts.layouts(), (styles, &masks), view, &mut textures);
    }
    held.retain(|image| {
        let (handle, last_drawn) = &mut images[image.index()];
        if last_drawn != frame {
            *handle = Handle::default();
        }
        last_drawn == frame
    });
    *old = (styles.split_off(1), std::mem::take(models));
    (*frame, *count) = (*frame + 1, 0);
    sprite_calls.clear();
    sprites.clear();
    shapes.clear();
}

fn bake_drawables<'a>(
    calls: impl Iterator<Item = (&'a Call, &'a (impl Drawable + 'a))>,
    (styles, masks): (&[Style], &[MaskId]),
    view: &mut ViewList,
    textures: &mut Textures,
) {
    let (base, white) = (Setting::new(&view.view), Handle::default());
    for (call, drawable) in calls {
        let (style, world) = (&styles[call.style as usize], call.transform.affine());
        let Some(cel) = textures.prepare_cel(drawable.image().unwrap_or(&white), Cut::WHOLE, 0, &style.material) else {
            view.culled += 1;
            continue;
        };
        let setting = base.with(world, style.apply(cel.look), 1.0);
        view.draw(
            drawable.bounds(world).grown(base.pixel * 2.0),
            SortKey::one_frame(style.layer, call.number),
            |pen| {
                drawable.draw(pen.with_mask(masks[call.style as usize]), &setting);
            },
        );
    }
}
