use kineo::{
    prelude::*,
    render::{Drawable, Part, Pen, Quad, Setting},
};

use crate::palette;

const STRIPS: u32 = 96;

/// A curtain of light, whose hem runs through the entity's position and sways.
#[derive(Component, Clone)]
#[require(Transform)]
pub struct Aurora {
    /// Its colours, from the faintest to the brightest.
    pub palette: Handle<Image>,
    /// Its width and height.
    pub size: Vec2,
    /// How far the hem rises and falls.
    pub sway: f32,
    /// How far along its waves are, in radians. Time adds to it.
    pub phase: f32,
}

impl Drawable for Aurora {
    fn bounds(&self, world: Affine2) -> Rect {
        Rect::centered(vec2(0.0, -self.size.y / 2.0), self.size.abs()).grown(self.sway.abs()).transformed(world)
    }

    fn draw(&self, pen: &mut Pen, setting: &Setting) {
        let hem = |strip: u32| {
            let along = strip as f32 / STRIPS as f32;
            let wave = (along * 7.0 + self.phase).sin() * 0.7 + (along * 19.0 - self.phase * 2.0).sin() * 0.3;
            setting.world.transform_point2(vec2((along - 0.5) * self.size.x, wave * self.sway))
        };
        let (down, tint) = (setting.world.matrix2.y_axis * self.size.y, setting.tint(Color::WHITE));
        let look = setting.look.with_blend(Blend::Add);
        for strip in 0..STRIPS {
            let quad = Quad { origin: hem(strip) - down, across: hem(strip + 1) - hem(strip), down, tint, look };
            let uv = Rect::new(strip as f32 / STRIPS as f32, 0.0, 1.0 / STRIPS as f32, 1.0);
            pen.part(quad, Part { area: Rect::UNIT, uv, repeats: [false; 2] });
        }
    }
}

/// Gives each the material of its palette. Equal materials are stored once, so auroras share a batch.
pub fn dress(
    mut commands: Commands,
    auroras: Query<(Entity, &Aurora), Changed<Aurora>>,
    assets: Res<Assets>,
    mut shader: Local<Option<Handle<Shader>>>,
) {
    let compile = || Shader::new("aurora.wgsl", include_str!("aurora.wgsl")).expect("a test draws with it");
    for (entity, aurora) in &auroras {
        let material = Material::default()
            .with_shader(shader.get_or_insert_with(|| assets.add(compile())).clone())
            .with_layer(palette::layer(&aurora.palette, Filter::Linear));
        commands.entity(entity).insert(Surface(assets.share(material.unlit())));
    }
}

pub fn sway(mut auroras: Query<&mut Aurora>, time: Res<Time>) {
    for mut aurora in &mut auroras {
        aurora.bypass_change_detection().phase += time.delta_secs() * 0.3;
    }
}
