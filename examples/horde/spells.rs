//! The spells, which cast themselves, and the sun.

use std::f32::consts::TAU;

use kineo::prelude::*;

use super::{
    Crowd, DAWN, Dialog, Hero, Night, Step, Tonight, Upgrade,
    art::{AQUA, Art, FLAME, GOLD, INK, STEEL, Spell},
    combat::{Aura, Strike},
};

/// Flies to a point, and bursts there.
#[derive(Component)]
#[require(Tonight, Layer(2))]
struct Missile {
    to: Vec2,
    speed: f32,
    radius: f32,
    damage: f32,
    leaves_fire: bool,
}

/// Circles the hero, on one of several rings.
#[derive(Component)]
struct Wisp {
    ring: u32,
    angle: f32,
}

/// What every spell needs.
#[derive(SystemParam)]
struct Caster<'w, 's> {
    commands: Commands<'w, 's>,
    hero: Single<'w, 's, (&'static Hero, &'static Transform)>,
    crowd: Res<'w, Crowd>,
    night: Res<'w, Night>,
    art: Res<'w, Art>,
    random: ResMut<'w, Random>,
    audio: ResMut<'w, Audio>,
}

impl Caster<'_, '_> {
    /// The hero's place and rank, if this spell is known and its time has come round.
    fn due(&self, spell: Upgrade, period: f32) -> Option<(Vec2, u32)> {
        let (hero, transform) = *self.hero;
        Some((transform.position, hero.rank(spell))).filter(|&(_, rank)| rank > 0 && self.night.every(period))
    }

    /// A monster near a point that is `distance` from another, in any direction.
    fn target(&mut self, from: Vec2, distance: f32, reach: f32) -> Option<Vec2> {
        Some(self.crowd.0.nearest(from + self.random.direction() * distance, reach)?.0)
    }

    fn launch(&mut self, missile: Missile, from: Vec2, size: f32) {
        let place = Transform::from(from).with_rotation((missile.to - from).to_angle());
        let light = Light::point(size * 1.5).with_color(FLAME).with_intensity(size / 100.0);
        self.commands.spawn((missile, self.art.spell(Spell::Comet, size), light, place));
    }

    /// A ring that spreads from the hero, and strikes all within it.
    fn wave(&mut self, aura: Aura, color: Color, seconds: f32) {
        let spread = Tween::between(|own: &mut Transform| &mut own.scale, Vec2::ONE, Vec2::splat(aura.radius), seconds);
        let ring = (self.art.ring.clone().with_tint(color), Unlit, Layer(2), Transform::from(self.hero.1.position));
        let light = Light::point(1.5).with_color(color).with_intensity(0.15);
        let mut wave =
            self.commands.spawn((Aura { radius: 1.0, ..aura }, ring, light, fade_away(seconds * 0.7, seconds * 0.3)));
        wave.tween(spread);
    }
}

pub fn plugin(app: &mut App) {
    app.add_systems(Update, (sparks, meteors, fly, wisps, circle, bell, storm, sun).chain().in_set(Step::Cast));
}

fn sparks(mut caster: Caster) {
    let Some((from, rank)) = caster.due(Upgrade::Sparks, 0.5) else { return };
    for index in 0..rank * 2 - 1 {
        let Some(to) = caster.target(from, index as f32 * 14.0, 170.0) else { continue };
        let (radius, damage) = (12.0 + 2.0 * rank as f32, 2.5 + rank as f32);
        caster.launch(Missile { to, speed: 340.0, radius, damage, leaves_fire: false }, from - Vec2::Y * 12.0, 22.0);
        if index == 0 {
            caster.audio.play("horde/spark.wav");
        }
    }
}

fn meteors(mut caster: Caster) {
    let Some((from, rank)) = caster.due(Upgrade::Meteors, 1.1) else { return };
    for index in 1..rank * 2 {
        let Some(to) = caster.target(from, 40.0 + index as f32 * 75.0, 120.0) else { continue };
        let sky = to + vec2(-0.5, -1.0) * caster.random.range(250.0..550.0);
        caster.launch(Missile { to, speed: 520.0, radius: 36.0, damage: 30.0, leaves_fire: true }, sky, 80.0);
    }
}

fn fly(
    mut caster: Caster,
    mut missiles: Query<(Entity, &Missile, &mut Transform), Without<Hero>>,
    (time, mut strikes): (Res<Time>, MessageWriter<Strike>),
) {
    let Caster { commands, art, audio, random, .. } = &mut caster;
    for (entity, &Missile { to, speed, radius, damage, leaves_fire }, mut place) in &mut missiles {
        place.position = place.position.move_towards(to, speed * time.delta_secs());
        if place.position != to {
            continue;
        }
        commands.entity(entity).despawn();
        strikes.write(Strike { at: to, radius, damage, shove: radius * 3.0 });
        let light = Light::point(radius * 3.0).with_color(FLAME).with_intensity(radius / 100.0);
        commands.spawn((
            art.glow(FLAME.with_alpha(0.6), radius * 3.0),
            light,
            Transform::from(to),
            fade_away(0.0, 0.3),
            Tonight,
        ));
        if leaves_fire {
            audio.play(Cue::new("horde/boom.wav").at(to));
            let scorch =
                (art.scorch.clone().with_tint(INK.with_alpha(0.45)), Layer(-1), Transform::IDENTITY.with_scale(radius));
            let light = Light::point(105.0).with_color(FLAME).with_intensity(1.3);
            let aura = Aura { radius, damage: 2.0, shove: 380.0 };
            let mut fire = commands.spawn((aura, light, Transform::from(to), fade_away(5.0, 1.0), children![scorch]));
            for size in [38.0, 28.0, 24.0, 20.0, 18.0, 16.0] {
                let place = Transform::from(random.direction() * (38.0 - size) - Vec2::Y * size / 3.0);
                fire.with_child((art.spell(Spell::Flame, size), place, YSort::default()));
            }
        }
    }
}

/// Adds a ring for each new rank.
fn wisps(mut caster: Caster, wisps: Query<&Wisp>) {
    let rings = wisps.iter().map(|wisp| wisp.ring + 1).max().unwrap_or(0);
    for ring in rings..caster.hero.0.rank(Upgrade::Wisps) {
        let count = 3 + 3 * ring;
        for index in 0..count {
            caster.commands.spawn((
                Wisp { ring, angle: index as f32 / count as f32 * TAU },
                Aura { radius: 14.0, damage: 24.0, shove: 0.0 },
                (caster.art.glow(AQUA, 36.0), Light::point(36.0).with_color(AQUA).with_intensity(0.3)),
                children![caster.art.glow(Color::WHITE, 16.0)],
            ));
        }
    }
}

fn circle(
    mut wisps: Query<(&Wisp, &mut Transform), Without<Hero>>,
    hero: Single<&Transform, With<Hero>>,
    night: Res<Night>,
) {
    for (wisp, mut place) in &mut wisps {
        let (radius, speed) = (34.0 + 27.0 * wisp.ring as f32, if wisp.ring % 2 == 0 { 95.0 } else { -95.0 });
        place.position = hero.position + Vec2::from_angle(wisp.angle + night.seconds * speed / radius) * radius;
    }
}

fn bell(mut caster: Caster) {
    let Some((_, rank)) = caster.due(Upgrade::Bell, 2.6) else { return };
    caster.wave(Aura { radius: 50.0 + 48.0 * rank as f32, damage: 3.0 + rank as f32, shove: 480.0 }, GOLD, 0.8);
    caster.audio.play("horde/bell.wav");
}

/// Lightning, which leaps outwards from one monster to the next.
fn storm(mut caster: Caster, mut strikes: MessageWriter<Strike>) {
    let Some((from, rank)) = caster.due(Upgrade::Storm, 0.9) else { return };
    for _ in 0..rank {
        let Some(first) = caster.target(from, 40.0, 170.0) else { continue };
        let (mut path, mut at, onward) = (Path::from(from - Vec2::Y * 16.0), first, (first - from).normalize_or_zero());
        for _ in 0..3 + 3 * rank {
            path = path.line_to(at);
            strikes.write(Strike { at, radius: 12.0, damage: 14.0, shove: 0.0 });
            let (glow, light) = (caster.art.glow(AQUA.with_alpha(0.35), 36.0), Light::point(60.0).with_color(STEEL));
            caster.commands.spawn((
                glow,
                light.with_intensity(0.15),
                Transform::from(at),
                fade_away(0.05, 0.3),
                Tonight,
            ));
            let Some(next) = caster.target(at + onward * 28.0, 22.0, 50.0) else { break };
            at = next;
        }
        let bolt = Shape::path(path).outlined(1.0 + 0.5 * rank as f32, Color::hex(0xd4fff0));
        caster.commands.spawn((bolt, Unlit, Layer(2), fade_away(0.1, 0.25), Tonight));
        caster.audio.play(Cue::new("horde/zap.wav").with_volume(1.0 / rank as f32));
    }
}

fn sun(mut caster: Caster, mut dialog: ResMut<NextState<Dialog>>) {
    if caster.night.every(DAWN) {
        caster.wave(Aura { radius: 2200.0, damage: 1e5, shove: 0.0 }, GOLD, 6.0);
    } else if caster.night.seconds > DAWN + 6.0 {
        dialog.set(Dialog::Won);
    }
}
