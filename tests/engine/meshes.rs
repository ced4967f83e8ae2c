//! Each topology and each kind of shading.

use crate::{model::*, support::*};

/// Draws a mesh, and gives the picture as rows of `#` and `.`.
fn drawn(topology: Topology, points: &[(f32, f32)], indices: Option<&[u32]>) -> Vec<String> {
    let (mut game, mesh) = (stage(6, 4), Mesh::new(topology, points.iter().map(|&point| Vec2::from(point))));
    let mesh = indices.map_or(Ok(mesh.clone()), |indices| mesh.with_indices(indices.to_vec())).unwrap();
    game.spawn(Model::new(game.add(mesh)).with_tint(Color::WHITE.with_alpha(0.5)));
    let picture = game.step(1).picture();
    let letter = |pixel: &[u8; 4]| ['.', '#', '2'][(usize::from(pixel[0]) + 10) / 96];
    (0..4).map(|y| picture.row(y).iter().map(letter).collect()).collect()
}

#[test]
fn each_topology_covers_its_pixels_once() {
    let points = [(0.5, 0.5), (2.5, 1.5), (5.5, 3.5)];
    assert_eq!(drawn(Topology::Points, &points, None), ["#.....", "..#...", "......", ".....#"]);
    assert_eq!(drawn(Topology::Points, &points, Some(&[2, 2, 0])), ["#.....", "......", "......", ".....2"]);
    let points = [(0.0, 0.5), (4.0, 0.5), (5.5, 1.0), (5.5, 4.0), (0.0, 3.0)];
    assert_eq!(drawn(Topology::Lines, &points, None), ["####..", ".....#", ".....#", ".....#"]);
    let points = [(0.0, 2.5), (2.0, 2.5), (5.0, 2.5), (3.0, 2.5)];
    assert_eq!(drawn(Topology::LineStrip, &points, None), ["......", "......", "###22.", "......"]);
    assert_eq!(drawn(Topology::LineStrip, &points, Some(&[3, 1, 0])), ["......", "......", "###...", "......"]);

    let points = [(0.0, 0.0), (0.0, 4.0), (3.0, 0.0), (3.0, 4.0), (6.0, 0.0)];
    assert_eq!(drawn(Topology::Triangles, &points, None), ["###...", "##....", "#.....", "......"]);
    assert_eq!(
        drawn(Topology::Triangles, &points, Some(&[1, 2, 3, 4, 3, 2])),
        ["...###", "..###.", ".###..", "###..."]
    );
    assert_eq!(drawn(Topology::TriangleStrip, &points, None), ["######", "#####.", "####..", "###..."]);
    assert_eq!(drawn(Topology::TriangleFan, &points, Some(&[2, 0, 1, 3])), ["###...", "###...", "###...", "###..."]);
    assert_eq!(drawn(Topology::TriangleFan, &points, Some(&[0, 1])), ["......"; 4]);
    assert_eq!(drawn(Topology::TriangleStrip, &[], None), ["......"; 4]);
    assert_eq!(
        drawn(Topology::TriangleStrip, &[(f32::NAN, 0.0), (0.0, 0.0), (0.0, 4.0), (3.0, 0.0)], None),
        ["###...", "##....", "#.....", "......"]
    );
}

#[test]
fn an_index_out_of_range_is_an_error() {
    let error = Mesh::new(Topology::Triangles, [Vec2::ZERO; 3]).with_indices([0, 1, 3]).unwrap_err();
    assert_eq!(error.to_string(), "index 3, at place 2 in the list, names none of the mesh's 3 vertices");
}

#[test]
fn lines_and_points_keep_their_width_whatever_the_scale() {
    let mut game = stage(16, 16);
    let line = Mesh::new(
        Topology::Lines,
        [Vertex::at(0.0, 0.0).with_color(Color::BLACK), Vertex::at(1.0, 0.0).with_color(Color::RED)],
    );
    game.spawn((Model::new(game.add(line.with_width(2.0))), Transform::at(0.0, 2.0).with_scale(16.0)));
    game.spawn((
        Model::new(game.add(Mesh::new(Topology::Points, [Vec2::ONE]).with_width(4.0))),
        Transform::IDENTITY.with_scale(10.0),
    ));
    assert_pixels(&game.step(1).picture(), 1, |x, y| match (x, y) {
        (_, 1..3) => [(x * 16 + 8) as u8, 0, 0, 255],
        (8..12, 8..12) => WHITE,
        _ => BLACK,
    });
}

#[test]
fn each_shading_matches_the_model() {
    // The last two corners are far out of view, and a light that reaches no pixel reaches one of them.
    let vertices = [
        Vertex::at(-1.0, -1.0).with_color(Color::rgb(1.0, 0.6, 0.2)).with_normal(vec3(0.6, 0.1, 2.0)),
        Vertex::at(150.0, -1.0).with_color(Color::WHITE).with_normal(vec3(-0.4, 0.2, 1.0)),
        Vertex::at(-1.0, 150.0).with_color(Color::rgb(0.2, 0.6, 1.0)).with_normal(vec3(0.0, -1.0, -0.2)),
    ];
    let lights = [
        (Light::ambient(gray(0.1)), Transform::IDENTITY),
        (Light::point(60.0), Transform::at(15.0, 10.0)),
        (Light::point(30.0).with_color(Color::GREEN), Transform::at(150.0, 4.0)),
    ];
    let material = Material::default().with_specular(gray(0.3), 6.0);
    let mut game = stage(48, 48);
    game.world().spawn_batch(lights.clone());
    let mesh = game.add(Mesh::new(Topology::Triangles, vertices));
    game.spawn((Model::new(mesh.clone()), surface(&game, material.clone())));
    for shading in [Shading::PerPixel, Shading::PerVertex, Shading::Flat] {
        game.resource::<Assets>().replace(&mesh, Mesh::new(Topology::Triangles, vertices).with_shading(shading));
        assert_pixels(&game.step(1).picture(), 2, |x, y| {
            let far = (middle(x, y) + 1.0) / 151.0;
            let weights =
                if shading == Shading::Flat { [1.0, 0.0, 0.0] } else { [1.0 - far.element_sum(), far.x, far.y] };
            let blend = |value: &dyn Fn(&Vertex) -> Vec3| {
                vertices.iter().zip(weights).map(|(vertex, weight)| value(vertex) * weight).sum::<Vec3>()
            };
            let color = Color::from(blend(&|vertex| vertex.color.to_rgb()).extend(1.0));
            let lit = match shading {
                Shading::PerPixel => shade(
                    &lights,
                    &material,
                    color,
                    middle(x, y),
                    blend(&|vertex| vertex.normal.normalize()).normalize(),
                )
                .to_rgb(),
                _ => blend(&|vertex| {
                    shade(&lights, &material, color, vertex.position, vertex.normal.normalize()).to_rgb()
                }),
            };
            Color::from(lit.extend(1.0)).to_bytes()
        });
    }
}

#[test]
fn a_textured_mesh_is_lit_as_the_same_sprite_is() {
    let at = Transform::at(24.0, 24.0).with_rotation(0.9).with_scale_xy(-2.2, 2.2);
    let pictures = [false, true].map(|as_mesh| {
        let mut game = stage(40, 40);
        game.spawn(Light::ambient(gray(0.2)));
        game.spawn((Light::point(70.0), Transform::at(5.0, 9.0)));
        let (image, bumps) =
            (game.add(numbered(16, 16)), surface(&game, Material::default().with_normal_map(game.add(dome(32)))));
        let corners = Rect::UNIT.corners().map(|unit| Vertex::from((unit - 0.5) * 32.0).with_uv(unit.x, unit.y));
        let model = Model::new(game.add(Mesh::new(Topology::TriangleFan, corners))).with_image(image.clone());
        _ = if as_mesh {
            game.spawn((model, at, bumps))
        } else {
            game.spawn((Sprite::new(image).with_size(32.0, 32.0), at, bumps))
        };
        game.step(1).picture()
    });
    assert_same(&pictures[0], &pictures[1], 1);
}

#[test]
fn a_huge_mesh_has_no_cracks_and_keeps_its_place_among_sprites() {
    let (mut game, side) = (stage(64, 64), 200);
    let vertices = (0..(side + 1) * (side + 1)).map(|i| uvec2(i % (side + 1), i / (side + 1)).as_vec2() * 0.61 - 60.0);
    let indices = (0..side * side)
        .map(|i| i + i / side)
        .flat_map(|i| [i, i + 1, i + side + 1, i + 1, i + side + 2, i + side + 1]);
    let mesh = game.add(Mesh::new(Topology::Triangles, vertices).with_indices(indices).unwrap());
    game.spawn((square(Color::RED, 4.0, 0.0, 0.0), Z(1.0)));
    game.spawn((Model::new(mesh).with_tint(Color::BLUE.with_alpha(0.5)), Transform::at(32.0, 32.0).with_rotation(0.3)));
    game.spawn((floor(Color::GREEN), Z(-1.0)));
    assert_pixels(&game.step(1).picture(), 1, |x, y| if x < 2 && y < 2 { RED } else { [0, 127, 128, 255] });
    assert_eq!((game.stats().drawn, game.stats().draw_calls), (80_002, 1));
}
