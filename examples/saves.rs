//! A garden that is still there on the next run. Click to plant, and press N for night.
//!
//! Keys 1 to 3 load a slot. With Shift held they save to it, and with Delete held they empty it.

use std::f32::consts::TAU;

use kineo::{
    prelude::*,
    serde::{Deserialize, Serialize},
};

const SLOTS: [(Key, &str); 3] = [(Key::Digit1, "slot1"), (Key::Digit2, "slot2"), (Key::Digit3, "slot3")];
const BED: Rect = Rect::new(40.0, 470.0, 1200.0, 230.0);

#[derive(Resource, Default, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
struct Settings {
    night: bool,
}

#[derive(Resource, Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
struct Garden(Vec<Flower>);

#[derive(Serialize, Deserialize)]
#[serde(crate = "kineo::serde")]
struct Flower {
    root: Vec2,
    color: Color,
}

/// What each slot holds, so that drawing reads no files.
#[derive(Resource, Default)]
struct Previews([Option<Garden>; 3]);

impl Garden {
    fn plant(&mut self, root: Vec2, random: &mut Random) {
        self.0.push(Flower { root, color: Color::hsv(random.range(260.0..410.0), random.range(0.2..0.7), 1.0) });
        self.0.sort_by(|a, b| a.root.y.total_cmp(&b.root.y));
    }
}

impl FromWorld for Garden {
    fn from_world(_: &mut World) -> Self {
        let (mut garden, mut random) = (Self(Vec::new()), Random::seeded(5));
        (0..36).for_each(|_| garden.plant(random.point_in(BED), &mut random));
        garden
    }
}

fn main() -> AppExit {
    App::new()
        .add_plugins(DefaultPlugins)
        .save_in(SaveFolder::named("Kineo Garden"))
        .keep_saved::<Settings>("settings")
        .keep_saved::<Garden>("garden")
        .init_resource::<Previews>()
        .add_systems(Startup, look_at_slots)
        .add_systems(Update, (tend, use_slots, paint).chain())
        .run()
}

fn tend(
    (input, cursor, mut random): (Res<Input>, Res<Cursor>, ResMut<Random>),
    (mut garden, mut settings): (ResMut<Garden>, ResMut<Settings>),
) {
    if input.pressed(MouseButton::Left) {
        garden.plant(cursor.world.clamp(BED.min, BED.max), &mut random);
    }
    if input.pressed(Key::N) {
        settings.night ^= true;
    }
}

fn use_slots(mut commands: Commands, input: Res<Input>, saves: Res<Saves>, mut garden: ResMut<Garden>) -> Result {
    for (_, slot) in SLOTS.into_iter().filter(|(key, _)| input.pressed(*key)) {
        if input.held(Key::ShiftLeft) || input.held(Key::ShiftRight) {
            saves.write(slot, &*garden)?;
        } else if input.held(Key::Delete) {
            saves.delete(slot)?;
        } else if let Some(saved) = saves.read(slot)? {
            *garden = saved;
        }
        commands.run_system_cached(look_at_slots);
    }
    Ok(())
}

fn look_at_slots(saves: Res<Saves>, mut previews: ResMut<Previews>) {
    previews.0 = SLOTS.map(|(_, slot)| saves.read(slot).inspect_err(|error| eprintln!("{error}")).ok().flatten());
}

fn paint(mut draw: Draw, garden: Res<Garden>, previews: Res<Previews>, settings: Res<Settings>, time: Res<Time>) {
    let lit = |rgb| Color::hex(rgb).mix(Color::hex(0x141335), if settings.night { 0.75 } else { 0.0 });
    draw.rect(Rect::new(0.0, 0.0, 1280.0, 720.0), lit(0x9fdcf2));
    draw.circle(vec2(1090.0, 150.0), 84.0, Color::WHITE.with_alpha(0.25));
    draw.circle(vec2(1090.0, 150.0), 60.0, Color::hex(0xfff3c4));
    for (x, y, color) in [(1000.0, 620.0, 0x8fd0a8), (200.0, 660.0, 0x6dbd86), (700.0, 700.0, 0x49a066)] {
        draw.ellipse(vec2(x, y), vec2(y * 6.5 - 3400.0, 290.0), lit(color));
    }
    for &Flower { root, color } in &garden.0 {
        let size = (root.y - 300.0) / 24.0;
        let head = root + vec2((time.elapsed_secs() + root.x / 150.0).sin() * 0.6, -6.0) * size;
        draw.line(root, head, size / 3.5, lit(0x23694a));
        draw.ellipse(root.lerp(head, 0.35) + vec2(size * 0.8, 0.0), vec2(0.8, 0.3) * size, lit(0x23694a));
        for petal in 0..6 {
            draw.circle(head + Vec2::from_angle(root.x + petal as f32 * TAU / 6.0) * size * 1.2, size * 0.75, color);
        }
        draw.circle(head, size * 0.7, Color::hex(0xffc233));
    }
    for (index, preview) in previews.0.iter().enumerate() {
        let center = vec2(140.0 + index as f32 * 220.0, 84.0);
        let card = Shape::rounded_rect(200.0, 88.0, 14.0).with_fill(Color::hex(0x141335).with_alpha(0.35));
        draw.shape(&card.with_stroke(3.0, Color::WHITE), center);
        for pip in 0..=index {
            draw.circle(center + vec2(pip as f32 * 14.0 - 82.0, -28.0), 4.0, Color::WHITE);
        }
        for flower in preview.iter().flat_map(|garden| &garden.0) {
            draw.circle(center + vec2(0.0, 10.0) + (flower.root - BED.center()) * 0.15, 3.5, flower.color);
        }
    }
}
