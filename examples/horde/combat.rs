//! What hurts monsters, and the gems that they leave.

use kineo::prelude::*;

use super::{
    Crowd, Hero, Night, Step, Tonight, Upgrade,
    art::{AQUA, Art, Spell},
    monsters::Monster,
};

/// Hurts all monsters within a circle, and adds `shove` pixels a second to their speed away from its middle.
#[derive(Message)]
pub struct Strike {
    pub at: Vec2,
    pub radius: f32,
    pub damage: f32,
    pub shove: f32,
}

/// Strikes all the time, by so much a second. Its radius is multiplied by its entity's scale.
#[derive(Component)]
#[require(Tonight)]
pub struct Aura {
    pub radius: f32,
    pub damage: f32,
    pub shove: f32,
}

/// A step towards the next level.
#[derive(Component)]
#[require(Tonight)]
pub struct Gem;

pub fn plugin(app: &mut App) {
    app.add_message::<Strike>().add_systems(Update, (radiate, strike, collect).chain().in_set(Step::Resolve));
}

fn radiate(auras: Query<(&Aura, &Transform)>, time: Res<Time>, mut strikes: MessageWriter<Strike>) {
    for (aura, place) in &auras {
        let [damage, shove] = [aura.damage, aura.shove].map(|rate| rate * time.delta_secs());
        strikes.write(Strike { at: place.position, radius: aura.radius * place.scale.y, damage, shove });
    }
}

fn strike(
    mut commands: Commands,
    mut strikes: MessageReader<Strike>,
    (mut monsters, hero): (Query<&mut Monster>, Single<&Hero>),
    (crowd, art): (Res<Crowd>, Res<Art>),
    (mut night, mut random, mut audio): (ResMut<Night>, ResMut<Random>, ResMut<Audio>),
) {
    let (might, slain) = (1.0 + 0.3 * hero.rank(Upgrade::Fury) as f32, night.slain);
    let puff = art.spell(Spell::Puff, 18.0);
    for strike in strikes.read() {
        for (at, entity) in crowd.0.within(strike.at, strike.radius) {
            let Some(mut monster) = monsters.get_mut(entity).ok().filter(|it| it.health > 0.0) else { continue };
            monster.velocity += (at - strike.at).normalize_or_zero() * strike.shove;
            monster.health -= strike.damage * might;
            if monster.health > 0.0 {
                continue;
            }
            commands.entity(entity).despawn();
            commands.spawn((puff.clone(), Transform::from(at - Vec2::Y * 6.0), Layer(1), Tonight));
            night.slain += 1;
            // Gems grow rarer as monsters fall faster.
            if random.chance((night.slain as f32).powf(-0.38)) {
                let light = Light::point(20.0).with_color(AQUA).with_intensity(0.3);
                commands.spawn((Gem, art.spell(Spell::Gem, 12.0), light, Transform::from(at), fade_away(25.0, 2.0)));
            }
        }
    }
    if night.slain > slain && (slain < 300 || night.every(0.08)) {
        audio.play(Cue::new("horde/pop.wav").with_pitch(random.range(0.7..1.3)));
    }
}

fn collect(
    mut commands: Commands,
    mut gems: Query<(Entity, &mut Transform), With<Gem>>,
    hero: Single<(&mut Hero, &Transform), Without<Gem>>,
    (time, mut audio): (Res<Time>, ResMut<Audio>),
) {
    let (mut hero, &Transform { position, .. }) = hero.into_inner();
    let (pull, before) = (40.0 + 30.0 * hero.rank(Upgrade::Lure) as f32, hero.gems);
    for (entity, mut gem) in &mut gems {
        // Far ones only drift.
        let speed = 70.0 * (pull / gem.position.distance(position).max(pull / 2.0)).powi(2);
        gem.position = gem.position.move_towards(position, speed * time.delta_secs());
        if gem.position.distance(position) < 6.0 {
            commands.entity(entity).despawn();
            hero.gems += 1;
        }
    }
    if hero.gems > before {
        audio.play(Cue::new("horde/gem.wav").with_pitch(1.0 + hero.gems as f32 / hero.level_cost() as f32 * 0.5));
    }
}
