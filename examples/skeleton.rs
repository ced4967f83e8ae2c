//! A DragonBones fox. Left and Right walk, Space waves, and its head follows the pointer.

use kineo::{prelude::*, skeleton::Pose};

const GROUND: f32 = 600.0;

fn main() -> AppExit {
    App::new().add_plugins(DefaultPlugins).add_systems(Startup, setup).add_systems(Update, (walk, look, dust)).run()
}

fn setup(mut commands: Commands, assets: Res<Assets>) {
    commands.spawn(Light::ambient(Color::hex(0x9a94c8)));
    commands.spawn((Sprite::solid(Color::hex(0x3d4a78), 1280.0, 720.0), Transform::at(640.0, 360.0)));
    commands.spawn((Sprite::solid(Color::hex(0x211a4d), 1280.0, 240.0), Transform::at(640.0, 720.0)));
    let lantern = (
        Shape::circle(5.0).with_fill(Color::hex(0xfff8d6)),
        Unlit,
        Light::point(170.0).with_color(Color::hex(0xd09040)),
    );
    commands.spawn((
        Skeleton::new(assets.load("skeleton/wanderer_ske.json")),
        Transform::at(640.0, GROUND).with_scale(2.6),
        children![(OnBone("near hand".into()), lantern)],
    ));
}

fn walk(fox: Single<(&mut Skeleton, &mut Transform)>, input: Res<Input>, time: Res<Time>) {
    let ((mut skeleton, mut place), way) = (fox.into_inner(), input.direction().x);
    if way != 0.0 {
        place.position.x = (place.position.x + way * 300.0 * time.delta_secs()).clamp(100.0, 1180.0);
        place.scale.x = place.scale.x.copysign(way);
        skeleton.play("walk");
    } else if input.pressed(Key::Space) {
        skeleton.play("wave");
    } else if skeleton.playing() != Some("wave") || skeleton.is_finished() {
        skeleton.play("idle");
    }
}

fn look(fox: Single<(&mut Skeleton, &Transform)>, cursor: Res<Cursor>) {
    let (mut skeleton, place) = fox.into_inner();
    let Some(head) = skeleton.bone("head").filter(|_| cursor.camera.is_some()) else { return };
    let towards = place.affine().inverse().transform_point2(cursor.world) - head.translation;
    skeleton.adjust("head", Pose::at(0.0, 0.0, (towards.normalize_or_zero().y * 0.5).clamp(-0.4, 0.4)));
}

fn dust(mut commands: Commands, mut events: MessageReader<AnimationEvent>, fox: Single<&Transform, With<Skeleton>>) {
    for _ in events.read().filter(|event| event.is_marker("step")) {
        let puff = Emitter::once(Sprite::solid(Color::hex(0xb9c8e6), 6.0, 6.0), 8).with_direction(-1.57, 2.4);
        let foot = fox.position + Vec2::X * fox.scale.x * 19.0;
        commands.spawn((puff.with_speed(30.0..90.0).with_life(0.4).with_scales([1.0, 0.0]), Transform::from(foot)));
    }
}
