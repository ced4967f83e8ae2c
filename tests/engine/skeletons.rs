//! Skeletons, from DragonBones files that are written here.

use std::time::Duration;

use kineo::render::DrawList;
use serde_json::{Value, json};

use crate::{files::*, support::*};

/// The atlas has 4×2 pictures of red, green and blue. The blue one is turned, and trimmed from the right of 8×2.
fn load_all(armatures: Value) -> (Harness, Entity, Files) {
    let (mut game, files) = studio(40, 40);
    let colors = [Color::RED, Color::GREEN, Color::BLUE];
    files.save("é a_tex.png", &Image::from_fn(10, 4, |x, _| colors[x as usize / 4]));
    let frames = json!([
        { "name": "red", "width": 4, "height": 2 },
        { "name": "green", "x": 4, "width": 4, "height": 2 },
        { "name": "blue", "x": 8, "width": 2, "height": 4, "rotated": true, "frameX": -4, "frameWidth": 8, "frameHeight": 2 },
    ]);
    files.write("é a_tex.json", json!({ "imagePath": "C:\\art\\é a_tex.png", "SubTexture": frames }).to_string());
    let file = serde_json::to_string_pretty(&json!({ "version": "5.5", "frameRate": 10, "armature": armatures }));
    files.write("é a_ske.JSON", format!("\u{feff}{}", file.unwrap().replace('\n', "\r\n")));
    let rig = game.resource::<Assets>().load("é a_ske.JSON");
    let entity = game.spawn((Skeleton::new(rig), Transform::at(20.0, 20.0)));
    game.set_frame_time(Duration::from_millis(100));
    (game, entity, files)
}

fn rigged(armature: Value) -> (Harness, Entity, Files) {
    load_all(json!([armature]))
}

fn place(x: f32, y: f32, degrees: f32) -> Value {
    json!({ "x": x, "y": y, "skX": degrees, "skY": degrees })
}

#[track_caller]
fn assert_at(game: &Harness, entity: Entity, bone: &str, along: f32, expected: Vec2) {
    let found = game.get::<Skeleton>(entity).bone(bone).unwrap().transform_point2(Vec2::X * along);
    assert!(found.distance(expected) < 2e-3, "{bone} is at {found}, not {expected}");
}

#[test]
fn bones_inherit_as_they_say_in_any_order_and_carry_children() {
    let child =
        |name, flag: &str| json!({ "name": name, "parent": "arm", "transform": place(1.0, 0.0, 0.0), flag: false });
    let arm = json!({ "name": "arm", "transform": { "x": 5, "skX": 90, "skY": 90, "scX": 2, "scY": 2 } });
    let leaning = json!({ "name": "leaning", "transform": { "skX": 30 } });
    let bones = [child("all", "_"), child("unscaled", "inheritScale"), child("level", "inheritRotation"), arm, leaning];
    let (mut game, entity, _files) = rigged(json!({ "bone": bones }));
    let carried = game.spawn((OnBone("all".into()), ChildOf(entity)));
    game.step(1);
    for (bone, tip) in [("all", vec2(5.0, 8.0)), ("unscaled", vec2(5.0, 5.0)), ("level", vec2(11.0, 2.0))] {
        assert_at(&game, entity, bone, 3.0, tip);
    }
    let lean = game.get::<Skeleton>(entity).bone("leaning").unwrap().matrix2;
    assert!(lean.x_axis == Vec2::X && lean.y_axis.distance(vec2(-0.5, 0.75f32.sqrt())) < 1e-5);
    let tip = game.get::<WorldTransform>(carried).affine().transform_point2(Vec2::X * 3.0);
    assert!(tip.distance(vec2(25.0, 28.0)) < 1e-3);
}

#[test]
fn keys_hold_ease_wrap_and_turn_the_right_way() {
    let line = |name, key: Value| json!({ "name": name, "translateFrame": [key, { "duration": 0, "x": 16 }] });
    let spin = |name, clockwise| json!({ "name": name, "rotateFrame": [{ "duration": 4, "tweenEasing": 0, "clockwise": clockwise }, { "rotate": -120 }] });
    let lines = [
        line("hold", json!({ "duration": 4 })),
        line("linear", json!({ "duration": 4, "tweenEasing": 0 })),
        line("in", json!({ "duration": 4, "tweenEasing": -1 })),
        // x is then t, and y is t³.
        line("curve", json!({ "duration": 4, "curve": [1.0 / 3.0, 0, 2.0 / 3.0, 0] })),
        json!({ "name": "old", "frame": [{ "tweenEasing": 0 }, { "duration": 3, "tweenEasing": 0, "transform": { "x": 6 } }] }),
        spin("short", 0),
        spin("long", 1),
    ];
    let bones = lines.clone().map(|line| json!({ "name": line["name"] }));
    let (mut game, entity, _files) = rigged(json!({ "bone": bones, "animation": [{ "duration": 4, "bone": lines }] }));
    game.step(2);
    for (bone, x) in [("hold", 0.0), ("linear", 8.0), ("in", 4.0), ("curve", 2.0), ("old", 6.0)] {
        assert_at(&game, entity, bone, 0.0, vec2(x, 0.0));
    }
    assert_at(&game, entity, "short", 2.0, vec2(1.0, -3f32.sqrt()));
    assert_at(&game, entity, "long", 2.0, vec2(-1.0, 3f32.sqrt()));
}

#[test]
fn a_slowed_loop_heads_back_to_its_start_and_loose_numbers_are_read() {
    let keys = json!([{ "tweenEasing": 0, "x": null }, { "duration": "3", "tweenEasing": 0, "x": "6" }]);
    let clip = json!({ "duration": 4, "playTimes": 0, "scale": 2, "bone": [{ "name": "1", "translateFrame": keys }] });
    let (mut game, entity, _files) = rigged(json!({ "bone": [{ "name": "1", "length": null }], "animation": [clip] }));
    assert_at(game.step(4), entity, "1", 0.0, vec2(4.0, 0.0));
}

#[test]
fn a_deformation_moves_only_the_mesh_of_its_own_slot() {
    let mesh = json!({ "type": 2, "name": "red", "vertices": [0, 0, 4, 0, 0, 4], "uvs": [0, 0, 1, 0, 0, 1], "triangles": [0, 1, 2] });
    let shared = json!({ "type": "mesh", "name": "green", "share": "red" });
    let (mut game, entity, _files) = rigged(json!({
        "bone": [{ "name": "a" }], "slot": [{ "name": "s", "parent": "a" }, { "name": "t", "parent": "a" }],
        "skin": [{ "slot": [{ "name": "s", "display": [mesh] }, { "name": "t", "display": [mesh, shared] }] }],
        "animation": [{ "ffd": [{ "name": "red", "slot": "s", "frame": [{ "vertices": [-3] }] }] }],
    }));
    game.get_mut::<Skeleton>(entity).show("t", "green");
    let starts = game.step(1).resource::<DrawList>().views()[0].quads().map(|quad| quad.origin.x).collect::<Vec<_>>();
    assert_eq!(starts, [17.0, 20.0]);
}

#[test]
fn a_fade_is_steady_and_can_be_interrupted_and_events_come_once_in_order() {
    let clip = |name, x| json!({ "name": name, "playTimes": 0, "fadeInTime": 0.4, "bone": [{ "name": "a", "translateFrame": [{ "x": x }] }] });
    let events = json!([{ "events": [{ "name": "first" }] }, { "actions": [{ "type": 10, "name": "second" }] }]);
    let twice = json!({ "name": "twice", "duration": 2, "playTimes": 2, "frame": events });
    let clips = [clip("left", -8), clip("right", 8), clip("middle", 0), twice];
    let (mut game, entity, _files) = rigged(json!({ "bone": [{ "name": "a" }], "animation": clips }));
    for (name, frames, x) in [("left", 1, -8.0), ("right", 3, 4.0), ("middle", 1, 3.0), ("middle", 4, 0.0)] {
        game.get_mut::<Skeleton>(entity).play(name);
        assert_at(game.step(frames), entity, "a", 0.0, vec2(x, 0.0));
    }
    game.get_mut::<Skeleton>(entity).play("twice");
    let mut heard = Vec::new();
    for _ in 0..4 {
        game.set_frame_time(Duration::from_millis(250)).step(1);
        let events = game.resource_mut::<Messages<AnimationEvent>>().drain().collect::<Vec<_>>();
        heard.extend(
            events.into_iter().filter(|event| event.clip.as_deref() == Some("twice")).map(|event| event.moment),
        );
    }
    let [first, second] = ["first", "second"].map(|name| Moment::Marker(name.into()));
    assert_eq!(heard, [first.clone(), second.clone(), Moment::Looped, first, second, Moment::Finished]);
    assert!(game.get::<Skeleton>(entity).is_finished());
}

#[test]
fn two_bones_reach_their_target_or_stretch_towards_it() {
    for (clockwise, knee) in [(true, vec2(1.8, -2.4)), (false, vec2(1.8, 2.4))] {
        let shin = json!({ "name": "shin", "parent": "thigh", "length": 4, "transform": place(3.0, 0.0, 20.0) });
        let bones = json!([{ "name": "thigh" }, shin, { "name": "goal", "transform": { "x": 5 } }]);
        let ik = json!([{ "bone": "shin", "target": "goal", "chain": 1, "bendPositive": clockwise }]);
        let (mut game, entity, _files) = rigged(json!({ "bone": bones, "ik": ik }));
        assert_at(game.step(1), entity, "shin", 0.0, knee);
        assert_at(&game, entity, "shin", 4.0, vec2(5.0, 0.0));
        game.get_mut::<Skeleton>(entity).pin("goal", vec2(0.0, 50.0));
        assert_at(game.step(1), entity, "shin", 4.0, vec2(0.0, 7.0));
        game.get_mut::<Skeleton>(entity).pin("goal", Vec2::ZERO);
        assert_at(game.step(1), entity, "shin", 4.0, vec2(-1.0, 0.0));
    }
}

#[test]
fn a_skinned_vertex_is_the_weighted_mean_of_where_its_bones_take_it() {
    let mesh = json!({
        "type": "mesh", "name": "green", "vertices": [0, -4, 9, 0, 9, 4], "uvs": [0, 0, 1, 0, 1, 1], "triangles": [0, 1, 2],
        "weights": [1, 0, 1, 1, 1, 1, 2, 0, 0.25, 1, 0.75], "slotPose": [1, 0, 0, 1, 1, 0],
        "bonePose": [1, 1, 0, 0, 1, 6, 0, 0, 1, 0, 0, 1, 0, 0],
    });
    let clip = json!({
        "bone": [{ "name": "b", "rotateFrame": [{ "rotate": 90 }] }],
        "ffd": [{ "name": "green", "slot": "s", "frame": [{ "offset": 2, "vertices": [2] }] }],
    });
    let (mut game, _, _files) = rigged(json!({
        "bone": [{ "name": "a" }, { "name": "b", "parent": "a", "transform": { "x": 6 } }], "slot": [{ "name": "s", "parent": "a" }],
        "skin": [{ "slot": [{ "name": "s", "display": [mesh] }] }], "animation": [clip],
    }));
    let drawn = game.step(1).resource::<DrawList>().views()[0].quads().last().unwrap();
    // Bone b turns (x, y) about (6, 0) to (6 - y, x - 6).
    let expected = [vec2(1.0, -4.0), vec2(6.0, 6.0), vec2(10.0, 4.0) * 0.25 + vec2(2.0, 4.0) * 0.75];
    let corners = [drawn.origin, drawn.across, drawn.down].map(|corner| corner - 20.0);
    assert!(corners.iter().zip(expected).all(|(a, b)| a.distance(b) < 1e-4), "{corners:?}");
    assert_eq!(game.picture().pixel(24, 23), Color::GREEN.to_bytes());
}

#[test]
fn slots_change_their_pictures_order_tints_and_skins_and_hold_other_armatures() {
    let shows = |slot, names: &[&str]| json!({ "name": slot, "display": Vec::from_iter(names.iter().map(|name| json!({ "name": name }))) });
    let guest =
        json!({ "name": "guest", "display": [{ "type": "armature", "name": "inner", "transform": { "y": 10 } }] });
    let slots = ["back", "front", "guest"].map(|name| json!({ "name": name, "parent": "a" }));
    let tint = json!({ "name": "back", "colorFrame": [{ "value": { "rM": 40 } }] });
    let outer = json!({
        "bone": [{ "name": "a" }], "slot": slots,
        "skin": [
            { "name": "winter", "slot": [shows("front", &["blue"])] },
            { "slot": [shows("back", &["red"]), shows("front", &["green", "gone"]), guest] },
        ],
        "animation": [{ "name": "still" }, { "name": "swap", "fadeInTime": 0, "slot": [tint], "zOrder": { "frame": [{ "zOrder": [0, 1] }] } }],
    });
    let inner = json!({
        "name": "inner", "bone": [{ "name": "a" }], "slot": [{ "name": "s", "parent": "a" }], "skin": [{ "slot": [shows("s", &["red", "green"])] }],
        "animation": [{ "slot": [{ "name": "s", "displayFrame": [{ "value": 1 }] }] }],
    });
    let (mut game, entity, _files) = load_all(json!([outer, inner]));
    let [red, green, blue] = [Color::RED, Color::GREEN, Color::BLUE].map(Color::to_bytes);
    let mut look = |change: &dyn Fn(&mut Skeleton)| {
        change(&mut game.get_mut::<Skeleton>(entity));
        game.step(1).picture()
    };
    assert_eq!(extent(&look(&|_| {}), green), Rect::new(18.0, 19.0, 4.0, 12.0));
    let picture = look(&|skeleton| skeleton.wear("winter"));
    assert_eq!(
        (extent(&picture, blue), extent(&picture, red)),
        (Rect::new(20.0, 19.0, 4.0, 2.0), Rect::new(18.0, 19.0, 2.0, 2.0))
    );
    assert_eq!(look(&|skeleton| skeleton.play("swap")).pixel(21, 20), [102, 0, 0, 255]);
    assert_eq!(look(&|skeleton| skeleton.show("back", None)).pixel(21, 20), blue);
    assert_eq!(look(&|skeleton| skeleton.show("front", "gone")).pixel(21, 20), [0, 0, 0, 255]);
    assert_eq!(look(&|skeleton| skeleton.show_as_clip_says("back")).pixel(21, 20), [102, 0, 0, 255]);
    assert_eq!(game.stats().draw_calls, 1);
}

#[test]
fn json_is_preloaded_as_a_sheet_though_maps_and_rigs_are_json_too() {
    let (mut game, _, _files) = rigged(json!({}));
    let group = game.resource::<Assets>().preload(["é a_tex.json"]);
    game.step(1);
    assert!(group.is_done() && group.errors().count() == 0);
}

#[test]
fn a_broken_file_is_refused_with_its_cause() {
    let showing = |display| json!({ "name": "me", "bone": [{ "name": "a" }], "slot": [{ "name": "s", "parent": "a" }], "skin": [{ "slot": [{ "name": "s", "display": [display] }] }] });
    for (armature, cause) in [
        (
            json!({ "bone": [{ "name": "a", "parent": "b" }, { "name": "b", "parent": "a" }] }),
            "bone \"a\" hangs on a cycle",
        ),
        (json!({ "bone": [{ "name": "a" }], "ik": [{ "bone": "a", "target": "a" }] }), "a cycle of parents or targets"),
        (json!({ "slot": [{ "parent": "hip" }] }), "there is no bone named \"hip\""),
        (showing(json!({ "type": "armature", "name": "me" })), "\"me\" is within itself"),
        (showing(json!({ "type": "mesh", "name": "red", "triangles": [0, 1, 2] })), "a vertex that is not there"),
        (
            showing(json!({ "type": "mesh", "name": "red", "vertices": [0, 0], "uvs": [0, 0], "weights": [1e30] })),
            "cut short",
        ),
    ] {
        let (mut game, entity, _files) = rigged(armature);
        let said = failure(&game.step(1).get::<Skeleton>(entity).rig);
        assert!(said.contains(cause) && said.contains("a_ske.JSON"), "{said}");
    }
}
