//! Shows a file in a window.

use std::path::Path;

use kineo::{Cause, prelude::*};

use crate::subject::Subject;

pub const CONTROLS: &str = "In the window:
  drag            pans
  wheel, + and -  zoom, and F fits the window
  Up and Down     choose a clip
  Left and Right  step through the frames, levels or armatures
  Space           pauses and plays
  R               reloads, as saving the file does
  Escape          closes it";

#[derive(Component)]
struct Shown;

/// The frame that was asked for.
#[derive(Resource)]
struct Start(Option<u32>);

pub fn run(file: &Path, frame: Option<u32>) -> Result<(), Cause> {
    let mut app = App::new();
    app.add_plugins(DefaultPlugins).insert_resource(Window::new("kineo view", 1024, 720));
    app.world().resource::<Assets>().watch(true);
    Subject::load(&mut app, file)?;
    app.insert_resource(Start(frame)).add_systems(Startup, setup);
    app.add_systems(
        Update,
        (
            crate::derived::listen,
            choose,
            crate::map::choose,
            crate::skeleton::choose.after(crate::skeleton::show),
            navigate,
            backdrop,
            describe,
        )
            .chain(),
    );
    if app.run().is_success() { Ok(()) } else { Err(format!("{} cannot be shown", file.display()).into()) }
}

fn setup(mut commands: Commands, (subject, start, assets): (Res<Subject>, Res<Start>, Res<Assets>)) {
    commands.spawn(
        Camera::default().with_fit(Fit::Window).with_filter(Filter::Nearest).with_background(Color::hex(0x1b1c24)),
    );
    let book = start.0.map_or(Flipbook::all_frames(), |frame| Flipbook::looping([frame]));
    commands.spawn((Shown, subject.bundle(&assets), book, Layer(1)));
}

/// Clip 0 is all the frames.
fn choose(
    shown: Single<(&Sprite, &mut Flipbook), With<Shown>>,
    input: Res<Input>,
    subject: Res<Subject>,
    assets: Res<Assets>,
    mut clip: Local<i32>,
) {
    let ((sprite, mut book), way) =
        (shown.into_inner(), |less: Key, more: Key| i32::from(input.pressed(more)) - i32::from(input.pressed(less)));
    if input.pressed(Key::R) {
        subject.reload(&assets);
    }
    let Some(sheet) = sprite.image.get().and_then(|image| image.sheet().cloned()) else { return };
    let (other_clip, step, stepped) =
        (way(Key::ArrowUp, Key::ArrowDown), way(Key::ArrowLeft, Key::ArrowRight), !book.follows_sheet());
    if step != 0 {
        *book = Flipbook::looping([(sprite.frame as i32 + step).rem_euclid(sheet.frames.len() as i32) as u32]);
    } else if other_clip != 0 || input.pressed(Key::Space) && (stepped || book.is_finished()) {
        *clip = (*clip + other_clip).rem_euclid(sheet.tags.len() as i32 + 1);
        *book = sheet.tags.get((*clip - 1) as usize).map_or(Flipbook::all_frames(), |tag| Flipbook::named(&tag.name));
    } else if input.pressed(Key::Space) {
        book.paused ^= true;
    }
}

fn navigate(
    camera: Single<(&mut Camera, &mut Transform)>,
    (input, cursor, window): (Res<Input>, Res<Cursor>, Res<Window>),
    (subject, start): (Res<Subject>, Res<Start>),
    mut exit: MessageWriter<AppExit>,
    (mut fitted, mut last): (Local<bool>, Local<Vec2>),
) {
    let (mut camera, mut transform) = camera.into_inner();
    match subject.frame_size(start.0.unwrap_or(0)) {
        Err(error) if !*fitted => {
            // A file that fails to load has been logged.
            if !error.is::<std::sync::Arc<kineo::Error>>() {
                eprintln!("error: {error}");
            }
            exit.write(AppExit::error());
        }
        Ok(Some(size)) if !*fitted || input.pressed(Key::F) => {
            let frames = subject.image.get().and_then(|image| image.sheet().cloned());
            let largest = frames.iter().flat_map(|sheet| &sheet.frames).fold(size, |size, frame| size.max(frame.size));
            let room = (window.size() * 0.9 / largest.as_vec2()).min_element();
            (camera.zoom, transform.position, *fitted) =
                (if room > 1.0 { room.floor() } else { room }, Vec2::ZERO, true);
        }
        _ => {}
    }
    if input.pressed(Key::Escape) {
        exit.write(AppExit::Success);
    }
    if input.held(MouseButton::Left) && !input.pressed(MouseButton::Left) {
        transform.position -= (cursor.window - *last) / camera.zoom;
    }
    *last = cursor.window;
    let notches = input.wheel().y + f32::from(input.pressed(Key::Equal)) - f32::from(input.pressed(Key::Minus));
    if notches != 0.0 {
        let zoom = (camera.zoom * (notches / 3.0).exp2()).clamp(0.01, 256.0);
        // What is under the pointer stays there.
        let anchor = if cursor.camera.is_some() { cursor.world } else { transform.position };
        (transform.position, camera.zoom) = (anchor.lerp(transform.position, camera.zoom / zoom), zoom);
    }
}

/// Chequers behind the frame show its size, and what is transparent.
fn backdrop(
    mut commands: Commands,
    (shown, camera): (Single<&Sprite, With<Shown>>, Single<&Camera>),
    (subject, assets): (Res<Subject>, Res<Assets>),
    mut made: Local<Option<(Entity, Handle<Image>)>>,
) {
    let Ok(Some(size)) = subject.frame_size(shown.frame) else { return };
    let (entity, chequers) = made.get_or_insert_with(|| {
        (
            commands.spawn_empty().id(),
            assets.add(Image::from_fn(2, 2, |x, y| Color::hex([0x3a3c48, 0x4a4c5a][((x + y) % 2) as usize]))),
        )
    });
    let sprite = Sprite::new(chequers.clone()).with_size(size.x as f32, size.y as f32);
    commands.entity(*entity).insert((sprite, Tiling::scaled(12.0 / camera.zoom)));
}

fn describe(
    shown: Single<(&Sprite, &Flipbook), With<Shown>>,
    camera: Single<&Camera>,
    (subject, skeleton): (Res<Subject>, Option<Single<&Skeleton>>),
    mut window: ResMut<Window>,
) {
    let ((sprite, book), mut title) = (*shown, subject.name.clone());
    let Some((image, Ok(Some(size)))) = sprite.image.get().map(|image| (image, subject.frame_size(sprite.frame)))
    else {
        return;
    };
    title += &format!(" · {}×{} · {:.0}%", size.x, size.y, camera.zoom * 100.0);
    if let Some(sheet) = image.sheet() {
        let frame = sheet.frames.get(sprite.frame as usize).map_or("", |frame| &frame.name);
        title += &format!(
            " · {} · frame {} of {}",
            book.playing().unwrap_or("all frames"),
            sprite.frame,
            sheet.frames.len()
        );
        title += &if frame == sprite.frame.to_string() { String::new() } else { format!(", {frame}") };
    }
    title.extend(skeleton.as_ref().and_then(|own| own.playing()).map(|clip| format!(" · {clip}")));
    if window.title != title {
        window.title = title;
    }
}
