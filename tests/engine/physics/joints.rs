use std::f32::consts::TAU;

use super::*;

/// A cube that is joined to a fixed body at the origin.
fn hung(x: f32, y: f32, joint: impl Fn(Entity) -> Joint) -> (Harness, Entity, Entity) {
    let mut game = empty();
    let pin = game.spawn(Body::fixed());
    let body = game.spawn((cube(x, y), joint(pin)));
    (game, body, pin)
}

#[test]
fn a_fixed_joint_holds_until_the_other_body_goes() {
    let (mut game, body, pin) = hung(50.0, 0.0, Joint::fixed);
    assert_close(at(game.step(60), body), (50.0, 0.0), 0.1);
    game.world().despawn(pin);
    assert_close(at(game.step(60), body), (50.0, GRAVITY / 2.0), 3.0);
    assert_eq!(physics(&game).census().joints, 0);
}

#[test]
fn a_hinge_swings_to_its_limit() {
    let (mut game, body, _) = hung(50.0, 0.0, |pin| Joint::hinge(pin).with_anchor(-50.0, 0.0).with_limits(-0.1, 0.5));
    assert_close(at(game.step(90), body), (50.0 * 0.5f32.cos(), 50.0 * 0.5f32.sin()), 0.5);
}

#[test]
fn a_motor_keeps_its_speed_as_far_as_its_strength_allows() {
    let (mut game, wheel, _) = hung(0.0, 0.0, |pin| Joint::hinge(pin).with_motor(2.0, f32::INFINITY));
    assert!((game.step(30).get::<Transform>(wheel).rotation - 1.0).abs() < 0.02);
    let inertia = 400.0 * 20.0 * 20.0 / 6.0;
    let weak = game.get::<Joint>(wheel).with_motor(-9.0, 3.0 * inertia);
    *game.get_mut(wheel) = weak;
    assert!((game.step(60).get::<Velocity>(wheel).angular + 1.0).abs() < 0.05);
}

#[test]
fn a_slider_runs_along_its_direction_to_its_limit() {
    let (mut game, body, _) = hung(10.0, 0.0, |pin| Joint::slider(pin, vec2(3.0, 4.0)).with_limits(0.0, 100.0));
    assert_close(at(game.step(90), body), (70.0, 80.0), 0.5);
}

#[test]
fn a_rope_is_slack_until_it_is_taut_and_a_spring_sags_by_its_frequency() {
    let (mut game, body, _) = hung(0.0, 10.0, |pin| Joint::rope(pin, 200.0).with_other_anchor(0.0, -20.0));
    assert_close(velocity(game.step(15), body), (0.0, GRAVITY / 4.0), 1.0);
    assert_close(at(game.step(60), body), (0.0, 180.0), 0.5);
    let (mut game, body, _) = hung(0.0, 50.0, |pin| Joint::spring(pin, 50.0, 1.0, 0.8));
    assert_close(at(game.step(180), body), (0.0, 50.0 + GRAVITY / (TAU * TAU)), 0.7);
}

#[test]
fn a_joint_on_a_child_waits_for_its_other_body() {
    let mut game = weightless();
    let (pin, body) = (game.spawn(Transform::at(0.0, -30.0)), game.spawn((cube(0.0, 0.0), Velocity::new(0.0, 60.0))));
    let joint = game.spawn((Joint::rope(pin, 100.0), Transform::at(0.0, -10.0), ChildOf(body)));
    game.step(2).world().entity_mut(pin).insert(Body::fixed());
    assert_close(at(game.step(120), body), (0.0, 80.0), 0.5);
    game.world().despawn(joint);
    assert_eq!(physics(game.step(1)).census().joints, 0);
}
