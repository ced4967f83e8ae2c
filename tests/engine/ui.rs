//! Laying out and drawing the UI.

use kineo::ui::{AddWidget, Description, Painter, Role, Widget};

use crate::support::*;

pub fn block(color: Color, width: f32, height: f32) -> (Panel, Node) {
    (Panel::new(Skin::new(color, 0.0)), Node::default().with_size(width, height).with_padding(0.0).with_gap(0.0))
}

pub fn rect(game: &Harness, entity: Entity) -> Rect {
    game.resource::<Ui>().rect(entity).unwrap()
}

pub fn children(game: &Harness, entity: Entity) -> Vec<Entity> {
    game.get::<Children>(entity).to_vec()
}

#[test]
fn rows_columns_grids_and_pins_put_nodes_where_they_say() {
    let mut game = stage(200, 100);
    let cell = || Node::default().with_size(20.0, 10.0);
    let base = Node::default().with_size(100.0, 60.0).with_padding(5.0).with_gap(2.0);
    for (node, last, expected) in [
        (base, cell(), Rect::new(55.0, 49.0, 20.0, 10.0)),
        (base.with_justify(Align::End), Node::default().with_height(4.0), Rect::new(55.0, 71.0, 90.0, 4.0)),
        (Node { flow: Node::row().flow, ..base }, cell().growing(), Rect::new(99.0, 45.0, 46.0, 10.0)),
        (Node { flow: Node::grid(2).flow, ..base }, Node::default().with_height(4.0), Rect::new(55.0, 37.0, 44.0, 4.0)),
        (base, cell().pinned(Anchor::BOTTOM_RIGHT, 3.0), Rect::new(127.0, 67.0, 20.0, 10.0)),
        (base.with_width(Length::Share(1.0)).pinned(Anchor::TOP, 0.0), cell(), Rect::new(5.0, 29.0, 20.0, 10.0)),
    ] {
        let root = game.spawn((node, children![cell(), (cell(), Visible(false)), cell(), last]));
        let last = children(game.step(1), root)[3];
        assert_eq!(rect(&game, last), expected, "{node:?}");
    }
}

#[test]
fn it_is_unlit_over_cameras_and_effects_and_grows_with_the_window() {
    let mut game = stage(40, 20);
    game.spawn((Camera::default().with_zoom(5.0), Effects::default().then(Vignette::default())));
    game.spawn(Light::ambient(Color::BLACK));
    game.spawn((square(Color::GREEN, 99.0, 0.0, 0.0), Layer(127)));
    let front = game.spawn((block(Color::RED, 10.0, 4.0), Z(1.0), Transform::at(3.0, 0.0)));
    game.spawn((block(Color::BLUE, 30.0, 10.0), children![(block(Color::WHITE, 2.0, 2.0), Opacity(0.2))]));
    let picture = game.step(1).picture();
    assert_eq!((extent(&picture, RED), picture.pixel(5, 5)), (Rect::new(18.0, 8.0, 10.0, 4.0), [51, 51, 255, 255]));
    assert_eq!(extent(&game.resize(80, 60, 1.5).step(1).picture(), RED), Rect::new(36.0, 26.0, 20.0, 8.0));
    game.world().despawn(front);
    assert!(!game.step(1).picture().pixels().contains(&RED) && game.resource::<Ui>().rect(front).is_none());
}

#[test]
fn labels_wrap_and_only_a_change_of_size_is_laid_out() {
    let mut game = stage(400, 300);
    let words = "one two three four five six seven";
    let root = game.spawn((
        Panel::default(),
        Node::default().with_width(200.0),
        children![Label::new(words), Button::new("OK"), ProgressBar::new(0.2)],
    ));
    let [label, button, bar] = children(game.step(1), root)[..] else { panic!() };
    let expected = game.resource_mut::<Fonts>().measure(&Text::new(words).with_size(20.0).with_wrap(156.0));
    assert!(expected.y > 40.0 && (rect(&game, label).size() - vec2(156.0, expected.y)).length() < 0.01);
    let (layouts, before) = (game.resource::<Ui>().layouts(), rect(&game, button));
    game.get_mut::<ProgressBar>(bar).value = 0.9;
    game.get_mut::<Label>(label).color = Color::RED;
    game.get_mut::<Transform>(bar).position.x = 5.0;
    assert!(
        game.point_at(before.center()).step(5).picture().pixels().iter().any(|pixel| pixel[0] > 200 && pixel[1] < 30)
    );
    assert_eq!((game.resource::<Ui>().layouts(), game.stats().draw_calls), (layouts, 1));
    game.get_mut::<Label>(label).set("one");
    assert!(rect(game.step(1), button).min.y < before.min.y && game.resource::<Ui>().layouts() == layouts + 1);
    game.resource_mut::<Theme>().text_size = 40.0;
    assert!(rect(game.step(1), button).size().y > before.size().y + 20.0);
}

#[test]
fn a_label_that_fits_is_one_line_tall_whatever_its_width_rounds_to() {
    let mut game = logic(|_| ());
    for index in 0..60 {
        let text = Text::new(format!("Shell at {index}")).with_size(17.0 + index as f32 / 7.0);
        let line = game.resource_mut::<Fonts>().measure(&text).y;
        let row = (Node::row(), children![Node::default().with_size(34.0, 1.0), Label::new(text)]);
        let root = game.spawn((Node::column().with_width(300.0), children![row]));
        assert!((rect(game.step(1), root).size().y - line).abs() < 0.01, "label {index}");
    }
}

#[test]
fn a_list_clips_and_scrolls_by_wheel_drag_and_bar() {
    let mut game = stage(60, 100);
    let (panel, node) = block(Color::BLACK, 60.0, 40.0);
    let rows = children![block(Color::RED, 60.0, 50.0), block(Color::BLUE, 60.0, 50.0)];
    let list = game.spawn((panel, node.scrolling(), rows));
    assert_eq!(extent(&game.step(1).picture(), RED), Rect::new(0.0, 30.0, 60.0, 40.0));
    game.point_at(vec2(10.0, 50.0)).send(kineo::input::InputEvent::Wheel(-Vec2::Y));
    assert_eq!(extent(&game.step(1).picture(), BLUE), Rect::new(0.0, 32.0, 60.0, 38.0));
    assert_eq!(game.resource::<Input>().wheel(), Vec2::ZERO);
    for (from, to, scroll) in
        [(vec2(10.0, 40.0), 60.0, 28.0), (vec2(56.0, 45.0), 49.0, 43.0), (vec2(10.0, 60.0), -90.0, 60.0)]
    {
        game.point_at(from)
            .hold(MouseButton::Left)
            .step(1)
            .point_at(from.with_y(to))
            .step(1)
            .release(MouseButton::Left)
            .step(1);
        assert_eq!(game.resource::<Ui>().scroll(list), vec2(0.0, scroll));
    }
}

#[test]
fn pictures_and_nine_slices_show_their_pixels() {
    let mut game = stage(12, 12);
    game.spawn(Camera::default());
    let sharp = |image: Image| image.with_sampling(Sampling::default().with_filter(Filter::Nearest));
    let skin = Skin::sliced(game.add(sharp(numbered(3, 3))), NineSlice::new(1.0), 2.0);
    let picture = Picture(Sprite::new(game.add(plain(8, 2, Color::RED))).with_grid(2, 1));
    game.spawn((
        Panel::new(skin),
        Node::row().with_size(12.0, 12.0).with_padding(0.0).with_justify(Align::Center),
        children![picture],
    ));
    let part = |at: u32| u32::from(at >= 2) + u32::from(at >= 10);
    assert_pixels(&game.step(1).picture(), 1, |x, y| {
        if (4..8).contains(&x) && (5..7).contains(&y) { RED } else { number(part(x), part(y)) }
    });
}

#[test]
fn a_tooltip_comes_after_a_rest_and_stays_in_the_window() {
    let mut game = stage(200, 100);
    game.resource_mut::<Theme>().tooltip = Skin::new(Color::RED, 0.0);
    game.spawn((Node::default().with_size(10.0, 10.0).pinned(Anchor::BOTTOM_RIGHT, 0.0), Tooltip::new("Hello")));
    assert!(!game.step(1).point_at(vec2(195.0, 95.0)).step(25).picture().pixels().contains(&RED));
    assert_eq!(extent(&game.step(10).picture(), RED).max, vec2(200.0, 84.0));
    assert!(!game.point_at(Vec2::ZERO).step(1).picture().pixels().contains(&RED));
}

#[test]
fn a_game_adds_a_widget_of_its_own() {
    #[derive(Component, Clone)]
    struct Lamp(bool);
    impl Widget for Lamp {
        fn describe(&self, _: &Theme) -> Description {
            Description { size: vec2(6.0, 2.0), role: Role::Control, ..Default::default() }
        }

        fn paint(&self, painter: &mut Painter) {
            painter.rect(painter.area, 0.0, if self.0 { Color::RED } else { Color::BLUE });
        }
    }
    let mut game =
        Harness::new(|app: &mut App| _ = app.insert_resource(Window::new("test", 10, 10)).add_widget::<Lamp>());
    let lamp = game.spawn((Lamp(false), on(|_: On<Click>, mut lamp: Single<&mut Lamp>| lamp.0 = true)));
    assert_eq!(extent(&game.step(1).picture(), BLUE), Rect::new(2.0, 4.0, 6.0, 2.0));
    assert_eq!(game.click(vec2(5.0, 5.0)).step(1).picture().pixel(5, 5), RED);
    game.world().entity_mut(lamp).remove::<Lamp>();
    assert_eq!(game.step(1).picture().pixel(5, 5), BLACK);
}

#[test]
fn nonsense_and_great_depth_leave_the_rest_alone() {
    let mut game = stage(20, 20);
    for bad in [f32::NAN, f32::INFINITY, -5.0, 0.0] {
        let node = Node::grid(0).with_size(bad, bad).with_padding(bad).with_gap(bad).scrolling();
        game.spawn((
            Menu,
            node,
            children![
                Slider::new(bad).with_range(bad..=bad, bad),
                ProgressBar::new(bad),
                (TextField::new("x"), Transform::at(bad, 0.0).with_scale(bad))
            ],
        ));
    }
    let root = game.spawn(Node::default());
    (0..2000).fold(root, |parent, _| game.spawn((Node::default(), ChildOf(parent))));
    game.spawn((block(Color::RED, 20.0, 20.0), Z(1.0)));
    assert_pixels(
        &game
            .step(1)
            .tap(Key::ArrowRight)
            .tap(Key::ArrowDown)
            .click(vec2(3.0, 3.0))
            .resize(0, 0, 1.0)
            .step(2)
            .resize(20, 20, 1.0)
            .step(1)
            .picture(),
        0,
        |_, _| RED,
    );
}
